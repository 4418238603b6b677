//! Sharing through the real clipboard, and saving the picture.

use super::*;
use crate::pictures::decode;

/// A game that ends with this move, so its card is up.
const OVER: &str = "--board 8,16,32/64,128,0/16,8,32 --score 900 --moves R";

#[test]
fn the_window_copies_and_saves_what_the_command_gives() {
    let (sandbox, desktop) = start();
    let out = sandbox.path("expected.png");
    let text = program::text(&[&["share", path(&out)], &OVER.split(' ').collect::<Vec<_>>()[..]].concat());
    let expected = decode(&fs::read(out).unwrap());
    let clipboard = |format: &str| {
        let mut xclip = Command::new("xclip");
        xclip.args(["-selection", "clipboard", "-out", "-target", format]).env("DISPLAY", &desktop.name);
        xclip.output().unwrap().stdout
    };

    let mut window = Window::open(&desktop, sandbox.command(OVER));
    // A card ignores keys for a moment after it appears.
    assert_falls_silent(&window.process);
    window.keys("Tab Tab Tab Return");
    wait_for("the text", || {
        window.keys("ctrl+c");
        (clipboard("UTF8_STRING") == text.as_bytes()).then_some(())
    });
    window.keys("Tab Return");
    let copied =
        wait_for("the picture", || Some(clipboard("image/png")).filter(|png| png.starts_with(b"\x89PNG")));
    assert!(alike(&decode(&copied), &expected));
    assert_falls_silent(&window.process);

    // Quitting at once must not lose the picture.
    window.keys("Tab Return ctrl+q");
    assert_eq!(sandbox.exit_code(&mut window.process), Some(0));
    let saved = fs::read(sandbox.path("data/pictures/glass2048-3x3-128-900.png")).unwrap();
    assert!(alike(&decode(&saved), &expected));
}
