//! Prepares two things that the program embeds: the list of languages, and the icon font.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(folder.join("languages.rs"), languages()?)?;
    // It is a megabyte, for thirty icons; deflated, it is under half of that.
    fs::write(
        folder.join("icons.deflated"),
        miniz_oxide::deflate::compress_to_vec(lucide_icons::LUCIDE_FONT_BYTES, 9),
    )
}

/// Every file in locales/, so that adding a language is adding one file.
fn languages() -> io::Result<String> {
    let mut entries = Vec::new();
    for entry in fs::read_dir("locales")? {
        if let Some(code) = entry?.file_name().to_str().and_then(|name| name.strip_suffix(".ftl")) {
            entries.push(format!(
                r#"("{code}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{code}.ftl")))"#
            ));
        }
    }
    entries.sort();
    Ok(format!("&[{}]", entries.join(", ")))
}
