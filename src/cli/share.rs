//! `glass2048 share`: writes the picture of a game's result, and prints its text.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::Common;
use super::appearance::language;
use super::output::{Failure, Output, write_file};
use super::overwriting::Force;
use super::source::Source;
use crate::app::SharedGame;
use crate::coach::par;
use crate::locale::{self, Locale};
use crate::saved::daily_seed;
use crate::shell::{draw_shared, site};

#[derive(clap::Args)]
pub(super) struct Share {
    /// The PNG file to write; with -, it goes to standard output and the text to standard error
    out: PathBuf,
    /// The language, such as en or es
    #[arg(long, value_name = "CODE", value_parser = language, default_value = locale::ENGLISH)]
    lang: &'static str,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    source: Source,
}

impl Share {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        self.force.allow_picture(&self.out, "share")?;
        let game = SharedGame::of(&self.source.played(common)?);
        let par = game.day_of_par().map(|day| par::of(daily_seed(day)));
        let (game, locale) = (game.with_par(par), Locale::new(self.lang));
        let (picture, text) = (draw_shared(&game, &locale)?, game.text(&locale, site()));
        let mut png = Vec::new();
        picture.write_png(&mut png).map_err(Failure::other)?;
        let json = json!({
            "file": self.out.display().to_string(),
            "width": picture.width,
            "height": picture.height,
            "text": text,
        });
        if self.out == Path::new("-") {
            output.file(&self.out, &png, json)?;
            let _ = write!(io::stderr(), "{text}");
            return Ok(());
        }
        write_file(&self.out, &png)?;
        output.either(|| json, || text)
    }
}
