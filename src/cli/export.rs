//! `glass2048 export`: writes the game as one file to share.

use std::path::PathBuf;

use serde_json::json;

use super::Common;
use super::output::{Failure, Output};
use super::source::Source;
use crate::message::escaped_path;
use crate::store::format;

#[derive(clap::Args)]
pub(super) struct Export {
    /// The file to write; - is standard output
    out: PathBuf,
    #[command(flatten)]
    source: Source,
}

impl Export {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        if common.places().is_ok_and(|places| places.data.own_game(&self.out).is_some()) {
            let out = escaped_path(&self.out);
            return Err(Failure::input(format!(
                "{out} is a saved game, and would be lost; to share it, run `glass2048 export OUT {out}`"
            )));
        }
        let saved = self.source.played(common)?.on_its_own();
        let json = json!({ "file": self.out.display().to_string(), "moves": saved.game().moves(), "score": saved.game().score() });
        output.file(&self.out, format::write(&saved).as_bytes(), json)
    }
}
