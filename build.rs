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

/// Every folder in locales/, with its files joined, so that adding a language takes no code.
fn languages() -> io::Result<String> {
    let mut entries = Vec::new();
    for code in names_in("locales")? {
        let folder = format!("locales/{code}");
        let files: Vec<String> = names_in(&folder)?.iter().map(|name| embedded(&folder, name)).collect();
        entries.push(format!(r#"("{code}", concat!({}))"#, files.join(r#", "\n", "#)));
    }
    Ok(format!("&[{}]", entries.join(", ")))
}

/// In order, and without the hidden files that editors and file managers leave behind.
fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().into_string().ok().filter(|name| !name.starts_with('.')));
    }
    names.sort();
    Ok(names)
}

/// The Rust expression that embeds a file's text.
fn embedded(folder: &str, name: &str) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/{name}"))"#)
}
