//! Where a shared picture or a backup is saved.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::message::{Message, message};

/// The person's own folder for such files if they have one, and else one of ours.
#[derive(Clone, Debug)]
pub struct SaveFolder {
    pub(super) theirs: fn() -> Option<PathBuf>,
    pub(super) ours: PathBuf,
    pub(super) extension: &'static str,
}

impl SaveFolder {
    /// Writes `name.png`, or `name-2.png` and so on if that is taken. Returns the path.
    pub fn save(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Message> {
        let theirs = (self.theirs)().filter(|folder| folder.is_dir());
        let folder = theirs.as_ref().unwrap_or(&self.ours);
        write_new(folder, name, self.extension, bytes).map_err(|error| {
            message!("file-problem", path = &**folder, cause = message!("file-unwritable", cause = error))
        })
    }
}

fn write_new(folder: &Path, name: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{name}.{extension}"));
    let mut number = 1;
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                path = folder.join(format!("{name}-{number}.{extension}"));
            }
            created => break created?,
        }
    };
    if let Err(error) = file.write_all(bytes).and_then(|()| super::folder::sync(&file)) {
        drop(file);
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_in(home: &Path) -> SaveFolder {
        SaveFolder { theirs: || None, ours: home.join("data/pictures"), extension: "png" }
    }

    #[test]
    fn a_picture_never_replaces_another() {
        let home = tempfile::tempdir().unwrap();
        let paths = [b"a", b"b", b"c"].map(|bytes| folder_in(home.path()).save("game", bytes).unwrap());
        assert_eq!(paths[2], home.path().join("data/pictures/game-3.png"));
        assert_eq!(paths.map(|path| fs::read(path).unwrap()), [b"a", b"b", b"c"]);
    }

    #[test]
    fn a_failure_names_the_folder_and_the_cause() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("data"), "a file in the way").unwrap();
        let problem = folder_in(home.path()).save("game", b"a").unwrap_err().to_string();
        assert!(problem.contains("pictures: cannot write it: "), "{problem}");
    }
}
