//! `settings.toml`. Each change is laid over what the file holds when it is written, so it spoils nothing
//! that the player or another window has put there meanwhile.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use super::is_locked_out;
use crate::message::{Message, message};
use crate::settings::{Change, Settings, file};
use crate::storage::{Storage, if_found};

const NAME: &str = "settings.toml";

pub struct SettingsFile {
    storage: Arc<dyn Storage>,
    unwritten: Vec<Change>,
    /// Whether the player has been told why the latest change is not in the file.
    has_told: bool,
}

enum Failure {
    /// The file is to be left alone, so the choices last until the program ends.
    Refused(Message),
    /// It may pass, as a full disk may.
    Storage(io::Error),
}

impl SettingsFile {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, unwritten: Vec::new(), has_told: false }
    }

    pub fn place(&self) -> String {
        self.storage.locate(NAME)
    }

    /// The settings, and a warning for each thing that was passed over.
    pub fn read(&self) -> (Settings, Vec<Message>) {
        let (settings, problems) = match self.bytes() {
            Ok(bytes) => file::read(&bytes),
            Err(error) => (Settings::default(), vec![message!("file-unreadable", cause = error)]),
        };
        (settings, problems.into_iter().map(|cause| self.problem(cause)).collect())
    }

    pub(super) fn change(&mut self, change: Change) {
        self.unwritten.push(change);
        self.has_told = false;
    }

    /// Changes that cannot be written are held for the next time.
    pub(super) fn write(&mut self, takes_lock: bool, tell: impl FnOnce(Message)) -> io::Result<()> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        match self.write_changes(takes_lock) {
            Ok(()) => self.unwritten.clear(),
            Err(Failure::Storage(error)) => return Err(error),
            Err(Failure::Refused(_)) if self.has_told => {}
            Err(Failure::Refused(cause)) => {
                self.has_told = true;
                tell(self.problem(cause));
            }
        }
        Ok(())
    }

    fn write_changes(&self, takes_lock: bool) -> Result<(), Failure> {
        // A folder that takes no lock file may still hold a link to settings that can be written.
        let _lock = match takes_lock.then(|| self.storage.lock()) {
            Some(Err(error)) if is_locked_out(&error) => return Err(Failure::Storage(error)),
            lock => lock,
        };
        let old = self.bytes()?;
        let mut new = old.clone();
        for &change in &self.unwritten {
            new = file::changed(&new, change).map_err(Failure::Refused)?;
        }
        if new != old {
            self.storage.replace(NAME, &new)?;
        }
        Ok(())
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        Ok(if_found(self.storage.read(NAME, 0..file::LIMIT + 1))?.unwrap_or_else(|| file::TEMPLATE.into()))
    }

    fn problem(&self, cause: Message) -> Message {
        message!("file-problem", path = self.place(), cause = cause)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::IsADirectory => {
                Self::Refused(message!("file-unwritable", cause = error))
            }
            _ => Self::Storage(error),
        }
    }
}
