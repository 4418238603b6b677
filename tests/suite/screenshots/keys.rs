//! The Keys panel.

use glass2048::internals::HeadlessApp;

use super::{MIDGAME, after, app_at, check};

fn keys(options: &str, controls: &[&str]) -> HeadlessApp {
    after(app_at(&format!("{MIDGAME} --panel keys {options}")), |headless| {
        controls.iter().for_each(|name| assert!(headless.press(name), "{name}"));
    })
}

#[test]
fn choosing_removing_and_restoring_keys() {
    check([
        ("keys", keys("--theme glass", &[])),
        ("keys-listening", keys("--theme light", &["Undo: ⌫"])),
        ("keys-small", keys("--theme dark --window 300x400 --lang es", &["Izquierda: A"])),
        ("keys-restoring", keys("--theme contrast", &["Hint: H", "Remove", "Restore defaults"])),
    ]);
}
