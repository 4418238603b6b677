//! Files that last as long as the program does.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Stamp, Storage};

#[derive(Default)]
pub struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn list(&self, folder: &str) -> Vec<(String, Stamp)> {
        let prefix = format!("{folder}/");
        let inside =
            |(name, bytes): (&String, &Vec<u8>)| Some((name.strip_prefix(&prefix)?.into(), stamp_of(bytes)));
        self.files().iter().filter_map(inside).collect()
    }

    fn stamp(&self, name: &str) -> io::Result<Stamp> {
        Ok(stamp_of(self.files().get(name).ok_or(ErrorKind::NotFound)?))
    }

    fn read(&self, name: &str, bytes: Range<u64>) -> io::Result<Vec<u8>> {
        let files = self.files();
        let file = files.get(name).ok_or(ErrorKind::NotFound)?;
        let [start, end] = [bytes.start, bytes.end].map(|place| place.min(file.len() as u64) as usize);
        Ok(file[start..end].to_vec())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().entry(name.into()).or_default().extend(bytes);
        Ok(())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.into(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn sync(&self) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}

fn stamp_of(bytes: &[u8]) -> Stamp {
    Stamp { length: bytes.len() as u64, digest: crc32fast::hash(bytes) }
}
