//! Somewhere to keep named files, and two helpers for the lines in them.
//!
//! [`Storage`] knows nothing of what a file holds, and decides nothing. A folder fills it on the desktop, a
//! browser's storage on the web, and [`Memory`] for tests and for commands that must leave no trace.

pub mod checked_lines;
pub mod fields;
mod memory;

use std::any::Any;
use std::io;
use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use memory::Memory;

/// A name is like `records.txt` or `games/first.2048`. Folders come to be as they are needed.
pub trait Storage: Send + Sync {
    /// The files in a folder, by their names within it.
    fn list(&self, folder: &str) -> Vec<(String, Stamp)>;

    /// The error's kind is `NotFound` if there is no such file.
    fn stamp(&self, name: &str) -> io::Result<Stamp>;

    /// As many of these bytes as the file has.
    fn read(&self, name: &str, bytes: Range<u64>) -> io::Result<Vec<u8>>;

    /// It outlasts a kill at once, and a power cut after [`Storage::sync`]. A failure may leave a part.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Afterwards the file holds all of `bytes` or, whatever goes wrong, what it held before.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    fn sync(&self) -> io::Result<()>;

    /// Keeps other windows from writing until the result is dropped. It never waits: if one of them
    /// has the lock, the error's kind is `WouldBlock`.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// Where a person would look for the file.
    fn locate(&self, name: &str) -> String;
}

/// It changes whenever its file is written to or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub length: u64,
    pub digest: u32,
}

/// `None` in place of the error for a file that is not there.
pub fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}
