//! Where shared pictures are saved.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::disk;
use crate::message::{Message, message};

/// The person's own folder of pictures if they have one, and else one of ours. It is looked for only
/// when a picture is saved, so the launch does not pay for it.
#[derive(Clone, Debug)]
pub struct PictureFolder {
    /// `None` when everything is to stay in a chosen data folder.
    pub(super) user: Option<UserFolders>,
    pub(super) fallback: PathBuf,
}

#[derive(Clone, Debug)]
pub(super) struct UserFolders {
    pub home: PathBuf,
    pub config: PathBuf,
}

impl PictureFolder {
    /// Writes `name.png`, or `name-2.png` and so on if that is taken. Returns the path.
    pub fn save(&self, name: &str, png: &[u8]) -> Result<PathBuf, Message> {
        let folder =
            self.user.as_ref().and_then(UserFolders::pictures).unwrap_or_else(|| self.fallback.clone());
        write_new(&folder, name, png).map_err(|error| {
            message!("file-problem", path = &*folder, cause = message!("file-unwritable", cause = error))
        })
    }
}

impl UserFolders {
    fn pictures(&self) -> Option<PathBuf> {
        let candidates = [self.named_by_desktop(), Some(self.home.join("Pictures"))];
        candidates.into_iter().flatten().find(|folder| folder.is_dir())
    }

    /// Linux desktops name the folder in the person's language, and note the name in this file.
    fn named_by_desktop(&self) -> Option<PathBuf> {
        let text = fs::read_to_string(self.config.join("user-dirs.dirs")).ok()?;
        let value = text.lines().find_map(|line| line.strip_prefix("XDG_PICTURES_DIR="))?;
        let value = value.trim().trim_matches('"');
        let folder = self.home.join(value.strip_prefix("$HOME/").unwrap_or(value));
        // The home folder itself stands for "none".
        (folder != self.home).then_some(folder)
    }
}

fn write_new(folder: &Path, name: &str, png: &[u8]) -> io::Result<PathBuf> {
    disk::create_folder(folder)?;
    let mut path = folder.join(format!("{name}.png"));
    let mut number = 1;
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                path = folder.join(format!("{name}-{number}.png"));
            }
            created => break created?,
        }
    };
    if let Err(error) = file.write_all(png).and_then(|()| disk::sync(&file)) {
        drop(file);
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_in(home: &Path) -> PictureFolder {
        let user = UserFolders { home: home.into(), config: home.into() };
        PictureFolder { user: Some(user), fallback: home.join("data/pictures") }
    }

    #[test]
    fn a_picture_never_replaces_another() {
        let home = tempfile::tempdir().unwrap();
        let paths = [b"a", b"b", b"c"].map(|bytes| folder_in(home.path()).save("game", bytes).unwrap());
        assert_eq!(paths[2], home.path().join("data/pictures/game-3.png"));
        assert_eq!(paths.map(|path| fs::read(path).unwrap()), [b"a", b"b", b"c"]);
    }

    #[test]
    fn the_persons_own_folder_is_used_if_there_is_one() {
        let home = tempfile::tempdir().unwrap();
        let saved_in = || folder_in(home.path()).save("game", b"a").unwrap().parent().unwrap().to_owned();
        let name_it = |value: &str| {
            fs::write(home.path().join("user-dirs.dirs"), format!("XDG_PICTURES_DIR=\"{value}\"\n")).unwrap()
        };
        for name in ["Pictures", "Imágenes"] {
            fs::create_dir(home.path().join(name)).unwrap();
        }
        assert_eq!(saved_in(), home.path().join("Pictures"));
        name_it("$HOME/Imágenes");
        assert_eq!(saved_in(), home.path().join("Imágenes"));
        name_it("$HOME/");
        assert_eq!(saved_in(), home.path().join("Pictures"));
    }

    #[test]
    fn a_failure_names_the_folder_and_the_cause() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("data"), "a file in the way").unwrap();
        let problem = folder_in(home.path()).save("game", b"a").unwrap_err().to_string();
        assert!(problem.contains("pictures: cannot write it: "), "{problem}");
    }
}
