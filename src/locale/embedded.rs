//! The language files, as the desktop's program holds them.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
/// Each language's code, and its folder. Adding a language takes no code.
pub static LANGUAGES: LazyLock<Vec<(&str, &Dir)>> =
    LazyLock::new(|| FOLDERS.dirs().filter_map(|folder| Some((folder.path().to_str()?, folder))).collect());

/// The text of each of a language's files.
pub fn of(code: &str) -> impl Iterator<Item = &'static str> {
    let files = FOLDERS.get_dir(code).into_iter().flat_map(Dir::files);
    // Editors and file managers leave other files behind.
    let fluent = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "ftl"));
    fluent.filter_map(|file| file.contents_utf8())
}
