//! Keeps the architecture true.

/// A module uses only those in the rows before its own.
const ROWS: [&[&str]; 12] = [
    &["message", "text", "ticket"],
    &["color", "easing", "game", "geometry"],
    &["action", "history", "locale", "scene", "storage"],
    &["saved", "theme"],
    &["import"],
    &["coach", "moments", "motion", "render", "settings"],
    &["library", "practice", "sound", "ui"],
    &["jobs", "store"],
    &["app"],
    &["runner"],
    &["shell", "web"],
    &["cli"],
];

/// Some may use far less than their row allows: the toolkit and the renderer never hear of 2048.
const ONLY: [(&str, &[&str]); 3] = [
    ("ui", &["color", "easing", "geometry", "scene", "theme"]),
    ("render", &["color", "geometry", "scene"]),
    ("scene", &["color", "geometry"]),
];

/// The app and its jobs reach files only through effects.
const NEVER: [(&str, &str); 2] = [("app", "storage"), ("jobs", "storage")];

struct File {
    module: String,
    path: String,
    /// Less its tests and comments.
    code: String,
}

impl File {
    fn is_screen(&self) -> bool {
        ["app/modes", "app/panels", "app/widgets"].iter().any(|folder| self.path.starts_with(folder))
    }
}

fn files() -> Vec<File> {
    let mut files = Vec::new();
    for (path, text) in super::source_files() {
        let path = path.to_str().unwrap().replace('\\', "/");
        let module = path.split(['/', '.']).next().unwrap().to_owned();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        if !["lib", "main"].contains(&module.as_str()) && !path.contains("tests") {
            files.push(File { module, path, code: code.join("\n") });
        }
    }
    files
}

/// The names that follow `prefix` in `code`.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let name = |rest: &'a str| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
    code.split(prefix).skip(1).filter_map(name)
}

#[test]
fn a_module_uses_only_the_rows_before_its_own() {
    let row = |module: &str| {
        ROWS.iter().position(|row| row.contains(&module)).unwrap_or_else(|| panic!("{module:?} has no row"))
    };
    for File { module, path, code } in files() {
        for used in names_after(&code, "crate::").filter(|used| *used != module) {
            let is_allowed =
                ONLY.iter().all(|(limited, allowed)| *limited != module || allowed.contains(&used));
            assert!(
                row(used) < row(&module) && is_allowed && !NEVER.contains(&(&module, used)),
                "{path} uses {used}"
            );
        }
    }
}

#[test]
fn the_outside_world_stays_in_its_modules() {
    let homes: [(&str, &[&str]); 14] = [
        ("wgpu::", &["render", "shell/adapters", "web/canvas"]),
        ("wasm_bindgen", &["web", "text"]),
        ("block_on", &["shell"]),
        ("glyphon::", &["render"]),
        ("taffy::", &["ui"]),
        ("winit::", &["shell"]),
        ("clap", &["cli"]),
        ("arboard", &["shell"]),
        ("pulseaudio::", &["shell/speaker"]),
        ("cpal::", &["shell/speaker"]),
        ("std::thread", &["shell"]),
        ("std::env", &["shell", "cli", "render/faults"]),
        ("::now()", &["shell", "cli", "web"]),
        (
            "std::fs",
            &[
                "cli",
                "shell/adapters",
                "shell/alert",
                "shell/folder",
                "shell/save_folder",
                "shell/places",
                "shell/probe",
                "shell/speaker",
                "coach/training",
            ],
        ),
    ];
    for File { path, code, .. } in files() {
        for (name, homes) in homes {
            assert!(
                !code.contains(name) || homes.iter().any(|home| path.starts_with(home)),
                "{path} uses {name}"
            );
        }
    }
}

#[test]
fn the_toolkit_and_the_renderer_have_no_word_of_the_game() {
    for File { module, path, code } in files() {
        let words: Vec<String> =
            code.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase).collect();
        for word in ["2048", "tile", "tiles", "score", "game", "replay", "hint"] {
            let is_neutral = module != "ui" && (module != "render" || word == "2048");
            assert!(is_neutral || !words.iter().any(|used| used == word), "{path} speaks of {word}");
        }
    }
}

#[test]
fn screens_do_not_reach_into_the_app_and_views_hold_no_hidden_state() {
    for file in files() {
        let is_screen = file.is_screen();
        let File { module, path, code } = file;
        let words = || code.split(|letter: char| !letter.is_alphanumeric());
        assert!(!is_screen || words().all(|word| word != "App"), "{path} uses App");
        let has_cells = code.contains("std::cell") || code.contains("Mutex");
        assert!(!has_cells || !["app", "ui", "library"].contains(&module.as_str()), "{path} hides state");
    }
}

/// Screens lie within `app` too, so the compiler would let them call these.
#[test]
fn screens_leave_the_routers_part_of_the_context_alone() {
    let files = files();
    let context = files.iter().find(|file| file.path == "app/context.rs").unwrap();
    let reserved: Vec<&str> = names_after(&context.code, "pub(super) fn ").collect();
    assert!(reserved.contains(&"take_effects"));
    for File { path, code, .. } in files.iter().filter(|file| file.is_screen()) {
        for used in names_after(code, "context.") {
            assert!(!reserved.contains(&used), "{path} calls {used}");
        }
    }
}
