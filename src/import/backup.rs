//! One file with all of a player's games, records and practice. Each is there as the text of its own
//! format, so a backup needs no new version when one of those gets one.

use serde::{Deserialize, Serialize};

use crate::message::{Message, message};

const VERSION: u32 = 1;
/// The name of the first field.
const MARK: &str = "\"glass2048-backup\"";

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "glass2048-backup")]
    version: u32,
    pub records: String,
    /// A record to a line.
    pub practice: Vec<String>,
    pub games: Vec<BackedUpGame>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct BackedUpGame {
    /// What the records call it.
    pub name: String,
    pub text: String,
}

#[derive(Deserialize)]
struct Version {
    #[serde(rename = "glass2048-backup")]
    version: u32,
}

impl Backup {
    pub fn new(records: String, practice: Vec<String>, games: Vec<BackedUpGame>) -> Self {
        Self { version: VERSION, records, practice, games }
    }

    /// Whether `start` is how a backup begins.
    pub fn begins(start: &str) -> bool {
        start.trim_start().strip_prefix('{').is_some_and(|fields| fields.trim_start().starts_with(MARK))
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        if !Self::begins(text) {
            return Err(message!("backup-is-none"));
        }
        let damaged = |error: serde_json::Error| message!("backup-damaged", line = error.line());
        if serde_json::from_str::<Version>(text).map_err(damaged)?.version > VERSION {
            return Err(message!("backup-newer"));
        }
        serde_json::from_str(text).map_err(damaged)
    }

    pub fn text(&self) -> String {
        // Strings and numbers cannot fail to be written.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}
