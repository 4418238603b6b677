//! Lists the files in locales/, so that adding a language is adding one file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    for entry in fs::read_dir("locales")? {
        if let Some(code) = entry?.file_name().to_str().and_then(|name| name.strip_suffix(".ftl")) {
            entries.push(format!(
                r#"("{code}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{code}.ftl")))"#
            ));
        }
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("languages.rs"), format!("&[{}]", entries.join(", ")))
}
