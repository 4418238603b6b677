//! Adds the Windows resources, and rebuilds when an embedded folder changes.

use std::env;

fn main() {
    // `include_dir!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=assets/lessons");
    add_windows_resources();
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
