//! Prepares what the program embeds: the languages, the lessons, and on Windows its resources.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=assets/lessons");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(folder.join("lessons.rs"), lessons()?)?;
    add_windows_resources();
    Ok(())
}

/// The icon, the version information and the manifest. Without a resource compiler the program still
/// builds and runs, and only lacks those.
fn add_windows_resources() {
    if env::var_os("CARGO_CFG_WINDOWS").is_none() || env::var_os("CARGO_FEATURE_WINDOW").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed=packaging/windows");
    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon("packaging/windows/icon.ico")
        .set_manifest_file("packaging/windows/glass2048.manifest")
        // The task manager shows this as the program's name.
        .set("FileDescription", "glass2048")
        .set("OriginalFilename", "glass2048.exe")
        .set("LegalCopyright", "The glass2048 authors, under the MIT licence");
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the program will have no icon or manifest: {error}");
    }
}

/// The name and the text of every file in assets/lessons/, so that adding a lesson takes no code.
fn lessons() -> io::Result<String> {
    const FOLDER: &str = "assets/lessons";
    let names = names_in(FOLDER)?;
    let entries: Vec<String> =
        names.iter().map(|name| format!(r#"("{name}", {})"#, embedded(FOLDER, name))).collect();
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
