//! Storage in the browser. `web/page/files.js` keeps the files, as strings with a letter for each byte.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::ops::Range;

use wasm_bindgen::prelude::*;

use crate::message::message;
use crate::storage::{Stamp, Storage};

#[wasm_bindgen(raw_module = "../files.js")]
extern "C" {
    fn names() -> Vec<String>;
    /// The length and the digest, if there is such a file.
    fn stamp(name: &str) -> Option<Vec<u32>>;
    #[wasm_bindgen(catch)]
    fn read(name: &str, start: f64, end: f64) -> Result<String, js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn append(name: &str, letters: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn replace(name: &str, letters: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), js_sys::Error>;
    fn sync();
}

pub struct BrowserFiles;

impl Storage for BrowserFiles {
    fn list(&self, folder: &str) -> Vec<(String, Stamp)> {
        let prefix = format!("{folder}/");
        let inside = |name: &String| Some((name.strip_prefix(&prefix)?.into(), self.stamp(name).ok()?));
        names().iter().filter_map(inside).collect()
    }

    fn stamp(&self, name: &str) -> io::Result<Stamp> {
        match stamp(name).as_deref() {
            Some(&[length, digest]) => Ok(Stamp { length: length.into(), digest }),
            _ => Err(ErrorKind::NotFound.into()),
        }
    }

    fn read(&self, name: &str, bytes: Range<u64>) -> io::Result<Vec<u8>> {
        let letters = read(name, bytes.start as f64, bytes.end as f64).map_err(io_error)?;
        Ok(letters.chars().map(|letter| letter as u8).collect())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        append(name, &letters_of(bytes)).map_err(io_error)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        replace(name, &letters_of(bytes)).map_err(io_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(io_error)
    }

    fn sync(&self) -> io::Result<()> {
        sync();
        Ok(())
    }

    /// A browser has no lock that can be taken without waiting. A write is one step, and a game whose file
    /// another tab has changed goes to a copy, as it does beside a sync tool.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}

fn letters_of(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn io_error(error: js_sys::Error) -> io::Error {
    match error.name().as_string().as_deref() {
        Some("NotFoundError") => ErrorKind::NotFound.into(),
        Some("QuotaExceededError") => io::Error::new(ErrorKind::StorageFull, message!("browser-full")),
        _ => io::Error::other(message!("browser-refuses")),
    }
}
