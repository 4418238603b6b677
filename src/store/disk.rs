//! Writing so that neither a kill nor a power cut leaves half a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

/// Afterwards the file holds all of `bytes` or, whatever goes wrong, what it held before.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static WRITES: AtomicU32 = AtomicU32::new(0);

    // A link is followed, and a device or a pipe is written to, not replaced.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let number = WRITES.fetch_add(1, Ordering::Relaxed);
    let unfinished = path.with_file_name(format!(".glass2048-{}-{number}.unfinished", std::process::id()));
    let write_and_rename = || {
        let mut file = File::create(&unfinished)?;
        file.write_all(bytes)?;
        if let Some(metadata) = &existing {
            file.set_permissions(metadata.permissions())?;
        }
        // Otherwise the new name can reach the disk before the bytes, and a power cut leaves it empty.
        sync(&file)?;
        drop(file);
        fs::rename(&unfinished, path)
    };
    if let Err(error) = write_and_rename() {
        let _ = fs::remove_file(&unfinished);
        return Err(error);
    }
    sync_name(path);
    Ok(())
}

/// Creates `folder` and those above it, in a way that outlasts a power cut.
pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.is_dir()).collect();
    if !missing.is_empty() {
        fs::create_dir_all(folder)?;
        missing.into_iter().for_each(sync_name);
    }
    Ok(())
}

/// Waits until what was written to `file` is on the disk itself.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        // Some network and FUSE file systems cannot be asked to.
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => Ok(()),
        result => result,
    }
}

/// Syncs the folder that holds `path`. Not every system can, Windows for one, so failing is no error.
fn sync_name(path: &Path) {
    let folder = match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    };
    if let Ok(folder) = File::open(folder) {
        let _ = folder.sync_all();
    }
}
