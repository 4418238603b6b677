//! The settings file on the disk.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use super::{disk, replace_file};
use crate::message::{Message, message};
use crate::settings::{Change, Settings, file};

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// The settings, and a warning for each thing that was passed over.
    pub fn read(&self) -> (Settings, Vec<Message>) {
        let (settings, problems) = match self.bytes() {
            Ok(bytes) => file::read(&bytes),
            Err(cause) => (Settings::default(), vec![cause]),
        };
        (settings, problems.into_iter().map(|cause| self.problem(cause)).collect())
    }

    pub fn change(&self, change: Change) -> Result<(), Message> {
        self.rewrite(change).map_err(|cause| self.problem(cause))
    }

    fn rewrite(&self, change: Change) -> Result<(), Message> {
        let old = self.bytes()?;
        let new = file::changed(&old, change)?;
        if new == old && self.0.exists() {
            return Ok(());
        }
        self.write(&new).map_err(|error| message!("file-unwritable", cause = error))
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        // Replacing a file asks only for the folder's permission, so its own is checked here.
        if fs::metadata(&self.0).is_ok_and(|file| file.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if let Some(folder) = self.0.parent() {
            disk::create_folder(folder)?;
        }
        replace_file(&self.0, bytes)
    }

    fn bytes(&self) -> Result<Vec<u8>, Message> {
        if self.0.exists() {
            let mut bytes = Vec::new();
            let read =
                fs::File::open(&self.0).and_then(|file| file.take(file::LIMIT + 1).read_to_end(&mut bytes));
            read.map_err(|error| message!("file-unreadable", cause = error))?;
            Ok(bytes)
        } else if self.0.is_symlink() {
            // It may lead to a disk that is not there today.
            Err(message!("settings-dangling"))
        } else {
            Ok(file::TEMPLATE.into())
        }
    }

    fn problem(&self, cause: Message) -> Message {
        message!("file-problem", path = &*self.0, cause = cause)
    }
}

#[cfg(test)]
pub(super) fn parse(text: &str) -> (Settings, Vec<Message>) {
    file::read(text.as_bytes())
}

#[cfg(test)]
pub(super) fn changed(text: &str, change: Change) -> Result<String, Message> {
    file::changed(text.as_bytes(), change).map(|bytes| crate::import::decode(&bytes).into_owned())
}
