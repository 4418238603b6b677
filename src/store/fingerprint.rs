//! Telling whether a file is still as we left it, at a cost that does not grow with its length.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::time::UNIX_EPOCH;

/// How many of a file's last bytes are compared on every write.
const ENDING: usize = 4096;

/// What the file system says of a file. It changes when the file is written to or replaced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct FileVersion {
    pub length: u64,
    /// Made from the times of change and, where there is one, the file's number on its disk.
    pub digest: u32,
}

impl FileVersion {
    pub fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let mut digest = crc32fast::Hasher::new();
        digest.update(&modified.unwrap_or_default().as_nanos().to_le_bytes());
        // Sync tools set the time of modification as they please, but cannot set these.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            digest.update(&metadata.ino().to_le_bytes());
            digest.update(&metadata.ctime().to_le_bytes());
            digest.update(&metadata.ctime_nsec().to_le_bytes());
        }
        Self { length: metadata.len(), digest: digest.finalize() }
    }
}

/// The bytes that we read from a file or wrote to it, in brief.
pub(super) struct Fingerprint {
    length: u64,
    checksum: u32,
    ending: Vec<u8>,
    /// The file's version when it held just these bytes.
    version: Option<FileVersion>,
}

pub(super) enum Comparison {
    /// The file starts with our bytes, and these follow. Mostly there are none.
    Intact {
        added: Vec<u8>,
    },
    Different,
}

impl Fingerprint {
    pub fn of(bytes: &[u8], version: Option<FileVersion>) -> Self {
        let mut fingerprint = Self { length: 0, checksum: 0, ending: Vec::new(), version: None };
        fingerprint.extend(bytes, version);
        fingerprint
    }

    pub fn extend(&mut self, bytes: &[u8], version: Option<FileVersion>) {
        let mut checksum = crc32fast::Hasher::new_with_initial(self.checksum);
        checksum.update(bytes);
        self.checksum = checksum.finalize();
        self.length += bytes.len() as u64;
        self.ending.extend(&bytes[bytes.len().saturating_sub(ENDING)..]);
        self.ending.drain(..self.ending.len().saturating_sub(ENDING));
        self.version = version;
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn ends_with_line_end(&self) -> bool {
        self.ending.ends_with(b"\n")
    }

    /// The ending is always compared, because a file system's clock can be too coarse to show a change.
    /// The whole file is read only if its version has changed, so that a backup tool that merely
    /// touches it causes no copy.
    pub fn compare(&self, file: &mut File) -> io::Result<Comparison> {
        let version = FileVersion::of(&file.metadata()?);
        if version.length < self.length {
            return Ok(Comparison::Different);
        }
        let mut ending = vec![0; self.ending.len()];
        file.seek(SeekFrom::Start(self.length - ending.len() as u64))?;
        file.read_exact(&mut ending)?;
        if ending != self.ending {
            return Ok(Comparison::Different);
        }
        if self.version == Some(version) && version.length == self.length {
            return Ok(Comparison::Intact { added: Vec::new() });
        }
        if checksum_of_first(self.length, file)? != self.checksum {
            return Ok(Comparison::Different);
        }
        let mut added = Vec::new();
        file.take(super::import::GAME_LIMIT).read_to_end(&mut added)?;
        Ok(Comparison::Intact { added })
    }
}

fn checksum_of_first(length: u64, file: &mut File) -> io::Result<u32> {
    file.rewind()?;
    let mut start = file.take(length);
    let mut checksum = crc32fast::Hasher::new();
    let mut buffer = vec![0; 64 << 10];
    loop {
        match start.read(&mut buffer)? {
            0 => return Ok(checksum.finalize()),
            count => checksum.update(&buffer[..count]),
        }
    }
}
