//! Storage in a folder on a disk.

use std::any::Any;
use std::collections::BTreeSet;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

use crate::message::{Message, message};
use crate::storage::{Stamp, Storage};

pub struct Folder {
    root: PathBuf,
    /// Files with lines that the system may not yet have put on the disk.
    unsynced: Mutex<BTreeSet<PathBuf>>,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root, unsynced: Mutex::default() }
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }

    fn path_to_write(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        if let Some(folder) = path.parent() {
            create_folder(folder)?;
        }
        Ok(path)
    }

    fn unsynced(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.unsynced.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Folder {
    fn list(&self, folder: &str) -> Vec<(String, Stamp)> {
        let describe = |file: fs::DirEntry| {
            let metadata =
                if file.file_type().ok()?.is_symlink() { file.path().metadata() } else { file.metadata() };
            Some((file.file_name().to_string_lossy().into_owned(), stamp_of(&metadata.ok()?)))
        };
        fs::read_dir(self.path(folder)).into_iter().flatten().flatten().filter_map(describe).collect()
    }

    fn stamp(&self, name: &str) -> io::Result<Stamp> {
        Ok(stamp_of(&metadata(&self.path(name))?))
    }

    fn read(&self, name: &str, bytes: Range<u64>) -> io::Result<Vec<u8>> {
        let (mut file, length) = open_regular_file(&self.path(name))?;
        let mut read = Vec::with_capacity(bytes.end.min(length).saturating_sub(bytes.start) as usize);
        file.seek(SeekFrom::Start(bytes.start))?;
        file.take(bytes.end - bytes.start).read_to_end(&mut read)?;
        Ok(read)
    }

    /// It is one write, which the system does not mix with another window's.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_to_write(name)?;
        refuse_unless_writable(&path)?;
        File::options().create(true).append(true).open(&path)?.write_all(bytes)?;
        self.unsynced().insert(path);
        Ok(())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_to_write(name)?;
        refuse_unless_writable(&path)?;
        replace_file(&path, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.path(name);
        // Windows would say that it is not found, which passes for a deletion.
        if path.parent().is_some_and(Path::is_file) {
            return Err(ErrorKind::NotADirectory.into());
        }
        fs::remove_file(path)
    }

    fn sync(&self) -> io::Result<()> {
        let mut unsynced = self.unsynced();
        while let Some(path) = unsynced.first() {
            // A file that no longer opens has been deleted or replaced, so nothing of ours is in it.
            if let Ok(file) = File::options().read(true).append(true).open(path) {
                sync(&file)?;
            }
            unsynced.pop_first();
        }
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let file = File::options().create(true).append(true).read(true).open(self.path_to_write("lock")?)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(Box::new(Lock(file))),
        }
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}

/// Closing the file is not enough: a child process that is just being started shares it, and its lock.
struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Afterwards the file holds all of `bytes` or, whatever goes wrong, what it held before.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, and a device or a pipe is written to, not replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    // Not every file system keeps these, and only root may give a file away.
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        }
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    sync(draft.as_file())?;
    // Unlike the draft's own way, this works on Windows while another program reads the file.
    fs::rename(draft.path(), &path)?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// The file and its length. A pipe or a device is refused, since opening one can wait for ever.
pub fn open_regular_file(path: &Path) -> io::Result<(File, u64)> {
    let metadata = metadata(path)?;
    if !metadata.is_file() && !metadata.is_dir() {
        return Err(refusal(message!("io-not-file")));
    }
    Ok((File::open(path)?, metadata.len()))
}

/// Waits until what was written to `file` is on the disk itself.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        // Some network and FUSE file systems cannot be asked to.
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => Ok(()),
        // A Mac cannot flush the disk behind a network share, but it can hand everything to the server.
        #[cfg(target_os = "macos")]
        Err(error) if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) => {
            Ok(rustix::fs::fsync(file)?)
        }
        result => result,
    }
}

fn metadata(path: &Path) -> io::Result<Metadata> {
    path.metadata().map_err(|error| match error.kind() {
        // It may lead to a disk that is not there today, so it must not be taken for a free name.
        ErrorKind::NotFound if path.is_symlink() => refusal(message!("io-dangling")),
        ErrorKind::NotADirectory => ErrorKind::NotFound.into(),
        _ => error,
    })
}

/// Replacing a file asks only for the folder's permission, so its own is checked here.
fn refuse_unless_writable(path: &Path) -> io::Result<()> {
    match crate::storage::if_found(metadata(path))? {
        Some(metadata) if metadata.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Some(metadata) if !metadata.is_file() => Err(refusal(message!("io-not-file"))),
        _ => Ok(()),
    }
}

fn refusal(cause: Message) -> io::Error {
    io::Error::new(ErrorKind::PermissionDenied, cause)
}

/// Creates `folder` and those above it, in a way that outlasts a power cut.
fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.is_dir()).collect();
    if !missing.is_empty() {
        fs::create_dir_all(folder)?;
    }
    missing.into_iter().filter_map(Path::parent).for_each(sync_folder);
    Ok(())
}

/// Not every system can, Windows for one, so failing is no error.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// From the times of change and, where there is one, the file's number on its disk.
fn stamp_of(metadata: &Metadata) -> Stamp {
    let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let mut digest = crc32fast::Hasher::new();
    digest.update(&modified.unwrap_or_default().as_nanos().to_le_bytes());
    // Sync tools set the time of modification as they please, but cannot set these.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        digest.update(&metadata.ino().to_le_bytes());
        digest.update(&metadata.ctime().to_le_bytes());
        digest.update(&metadata.ctime_nsec().to_le_bytes());
    }
    Stamp { length: metadata.len(), digest: digest.finalize() }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_a_new_one_gets_the_usual_ones() {
        let folder = tempfile::tempdir().unwrap();
        let (usual, new) = (folder.path().join("usual"), folder.path().join("new"));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        fs::write(&usual, "").unwrap();
        replace_file(&new, b"one").unwrap();
        assert_eq!(mode(&new), mode(&usual));
        fs::set_permissions(&new, fs::Permissions::from_mode(0o640)).unwrap();
        replace_file(&new, b"two").unwrap();
        assert_eq!((mode(&new), fs::read(&new).unwrap()), (0o640, b"two".into()));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
