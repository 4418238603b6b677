//! `glass2048 export`: writes the game as one file to share.

use std::path::PathBuf;

use serde_json::json;

use super::Common;
use super::output::{Failure, Output};
use super::overwriting::Force;
use super::source::Source;
use crate::message::escaped_path;
use crate::saved::format;

#[derive(clap::Args)]
pub(super) struct Export {
    /// The file to write; - is standard output
    out: PathBuf,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    source: Source,
}

impl Export {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        if !self.force.is_given() && common.places().is_ok_and(|places| places.own_game(&self.out).is_some())
        {
            let out = escaped_path(&self.out);
            return Err(Failure::input(format!(
                "{out} is a saved game, and would be lost; to share it, run `glass2048 export OUT {out}`"
            )));
        }
        let saved = self.source.played(common)?;
        self.force.allow_game(&self.out, &saved)?;
        let json = json!({ "file": self.out.display().to_string(), "moves": saved.game().moves(), "score": saved.game().score() });
        output.file(&self.out, format::export(&saved).as_bytes(), json)
    }
}
