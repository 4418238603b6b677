//! The settings as a file that people edit. It is written as TOML and read more kindly than that:
//! a wrong line costs that line alone, and a change touches no byte but those of its value.

mod encoding;
mod lines;
mod names;
mod reading;
mod writing;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

pub(super) use reading::parse;
pub(super) use writing::changed;

use super::{disk, import, replace_file};
use crate::import::decode;
use crate::message::{Message, message};
use crate::settings::{Change, Settings};

const TEMPLATE: &str = include_str!("../../../assets/settings.toml");

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// The settings, and a warning for each thing that was passed over.
    pub fn read(&self) -> (Settings, Vec<Message>) {
        let (settings, problems) = match self.bytes() {
            Ok(bytes) => match encoding::decode_exactly(&bytes) {
                Some((text, _)) => parse(&text),
                None => parse(&decode(&bytes)),
            },
            Err(cause) => (Settings::default(), vec![cause]),
        };
        (settings, problems.into_iter().map(|cause| self.problem(cause)).collect())
    }

    pub fn change(&self, change: Change) -> Result<(), Message> {
        self.rewrite(change).map_err(|cause| self.problem(cause))
    }

    fn rewrite(&self, change: Change) -> Result<(), Message> {
        let (old, encoding) =
            encoding::decode_exactly(&self.bytes()?).ok_or(message!("settings-encoding"))?;
        let new = changed(&old, change)?;
        if new == old && self.0.exists() {
            return Ok(());
        }
        self.write(&encoding.encode(&new)).map_err(|error| message!("file-unwritable", cause = error))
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
            import::read_file(&self.0)
        } else if self.0.is_symlink() {
            // It may lead to a disk that is not there today.
            Err(message!("settings-dangling"))
        } else {
            Ok(TEMPLATE.into())
        }
    }

    fn problem(&self, cause: Message) -> Message {
        message!("file-problem", path = &*self.0, cause = cause)
    }
}
