//! `glass2048 backup` and `glass2048 restore`: all the games, records and practice in one file.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::Common;
use super::output::{Failure, Output, unwritable, warn};
use super::overwriting::Force;
use super::source::read_argument;
use crate::import::{Backup, decode};
use crate::library::{LibraryReply, LibraryRequest, Wish};
use crate::shell::{Clock, entropy, write_patiently};
use crate::store::{StoreReply, StoreRequest};

#[derive(clap::Args)]
pub(super) struct BackUp {
    /// The file to write; - is standard output
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl BackUp {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        self.force.allow_nothing(&self.out)?;
        let file = common.places()?.open_store(entropy()).back_up().map_err(Failure::other)?;
        file.warning.into_iter().for_each(warn);
        output.file(&self.out, file.text.as_bytes(), json!({ "file": self.out.display().to_string() }))
    }
}

pub(super) fn restore(file: &Path, common: &Common, output: Output) -> Result<(), Failure> {
    let backup = read_argument(file, |bytes| Backup::parse(&decode(bytes)))?;
    let (places, now) = (common.places()?, Clock::start().now());
    let mut store = places.open_store(entropy());
    for wish in [Wish::LastPlayed, Wish::Restore(Box::new(backup))] {
        store.handle(StoreRequest::Library(LibraryRequest::Switch(wish, now)));
    }
    write_patiently(&mut store).map_err(|error| unwritable(&places.data, error))?;
    let mut outcome = String::new();
    for reply in store.take_replies() {
        match reply {
            StoreReply::Library(LibraryReply::Problem(problem)) => warn(problem),
            StoreReply::Library(LibraryReply::Settled(settled)) => {
                let notice = settled.arrival.and_then(|(_, arrival)| arrival.notice);
                outcome = notice.map(|notice| notice.to_string()).unwrap_or_default();
            }
            _ => {}
        }
    }
    let games = store.library.catalog().games.len();
    output.either(|| json!({ "games": games, "outcome": outcome }), || format!("{outcome}\n"))
}
