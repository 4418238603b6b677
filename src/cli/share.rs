//! `glass2048 share`: writes the picture of a game's result, and prints its text.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::Common;
use super::output::{Failure, Output, write_file};
use super::source::Source;
use crate::app::SharedGame;
use crate::locale::{self, Locale};
use crate::message::escaped_path;
use crate::shell::draw_shared;

#[derive(clap::Args)]
pub(super) struct Share {
    /// The PNG file to write; with -, it goes to standard output and the text to standard error
    out: PathBuf,
    /// The language, such as en or es
    #[arg(long, value_name = "CODE", value_parser = language, default_value = locale::ENGLISH)]
    lang: &'static str,
    #[command(flatten)]
    source: Source,
}

impl Share {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        self.refuse_to_replace_other_files()?;
        let (game, locale) = (SharedGame::of(&self.source.played(common)?), Locale::new(self.lang));
        let (picture, text) = (draw_shared(&game, &locale)?, game.text(&locale));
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

    /// `glass2048 share game.2048` is an easy slip, and would put a picture in the game's place.
    fn refuse_to_replace_other_files(&self) -> Result<(), Failure> {
        let is_png = self.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        let holds_something = self.out.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if holds_something && !is_png {
            let out = escaped_path(&self.out);
            return Err(Failure::input(format!(
                "{out} is not a .png file, and would be lost; to share it, run `glass2048 share OUT.png {out}`"
            )));
        }
        Ok(())
    }
}

fn language(code: &str) -> Result<&'static str, String> {
    locale::language(code).ok_or_else(|| format!("the languages are {}", locale::language_codes()))
}
