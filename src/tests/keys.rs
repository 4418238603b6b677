//! The Keys panel, and the choices in Settings that came with it.

use std::fs;

use super::Rig;
use super::layout::{Screen, assert_all_fit, screen};
use crate::action::{Action, PanelName};
use crate::app::Input;
use crate::game::Direction;
use crate::settings::{
    Animation, COMMANDS, Chord, KeyPress, Keycaps, Keymap, Keystroke, Settings, SystemPreferences,
};
use crate::ui::Assistive;

const LONE_TILE: &str = "0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0";

pub fn screens() -> Vec<Screen> {
    vec![
        screen(&[], |rig| rig.act(Action::Open(PanelName::KEYS))),
        screen(&[], |rig| listen_for(rig, "⌫")),
        screen(&[], |rig| {
            listen_for(rig, "V");
            rig.keys("B");
        }),
        screen(&[], |rig| {
            listen_for(rig, "B");
            rig.keys("Alt+F4");
        }),
        screen(&[], |rig| {
            listen_for(rig, "F11");
            rig.keys("Ctrl+Alt+Shift+PageDown");
            rig.choose("keys-restore");
            // The next screen starts on the same folder, and needs the default keys.
            fs::write(rig.data().root.join("settings.toml"), "").unwrap();
        }),
    ]
}

/// Opens the panel, and chooses the key that is shown as `cap`, in any language.
fn listen_for(rig: &mut Rig, cap: &str) {
    rig.act(Action::Open(PanelName::KEYS));
    let ending = format!(" {cap}");
    let key = rig.app.tree().reachable().find(|node| node.takes_focus() && node.name.ends_with(&ending));
    let key = key.unwrap().key;
    rig.send(Input::Assistive(key, Assistive::Press));
}

fn in_panel() -> Rig {
    let mut rig = Rig::on(LONE_TILE);
    rig.act(Action::Open(PanelName::KEYS));
    rig
}

fn press(rig: &mut Rig, name: &str) {
    assert!(rig.press(name), "nothing is called {name}");
}

/// The key that types `bare` without modifiers, in the place of the US keyboard's `place`.
fn strike(rig: &mut Rig, bare: &str, place: Option<char>, symbol: Option<char>) {
    let Chord { key, modifiers } = Chord::parse(bare).unwrap();
    let press = KeyPress { key: Some(key), position: place, modifiers, is_repeat: false };
    rig.send(Input::Key(Keystroke { press, symbol }));
}

/// What the next start will read, which must be without a warning.
fn saved(rig: &Rig) -> Settings {
    let (settings, warnings) = rig.data().store(0).settings.read();
    assert_eq!(warnings, []);
    settings
}

fn saved_keys(rig: &Rig, action: Action) -> Vec<String> {
    saved(rig).keys.chords(action).map(Chord::written).collect()
}

#[test]
fn the_keys_panel_fits_every_window_in_every_language() {
    assert_all_fit(screens());
}

#[test]
fn it_opens_from_settings_and_help_and_returns_there() {
    for (opener, landmark) in [("Settings", "Theme"), ("Help", "Equal tiles")] {
        let mut rig = Rig::on(LONE_TILE);
        rig.keys("M");
        assert!(!rig.shows("Keys"));
        rig.click(opener);
        rig.click("Keys");
        assert!(rig.shows("Restore defaults") && !rig.shows(landmark));
        rig.keys("Escape");
        assert!(rig.shows(landmark));
    }
}

#[test]
fn a_key_is_replaced_added_and_removed_by_mouse_and_outlasts_a_restart() {
    let mut rig = in_panel();
    rig.click("Left: ←");
    assert!(rig.spoken().starts_with("Press a key for “Left”."));
    rig.keys("J");
    assert_eq!(rig.spoken(), "J now does “Left”.");
    rig.click("Add a key for Undo");
    rig.keys("Space");
    rig.click("Undo: ⌫");
    rig.click("Remove");
    assert_eq!(saved_keys(&rig, Action::Undo), ["Ctrl+Z", "Space"]);
    rig.keys("Escape Left Down J Backspace");
    assert_eq!(rig.saved_moves(), "DL");
    let mut restarted = rig.again(&[]);
    restarted.keys("Space Left Up J");
    assert_eq!(restarted.saved_moves(), "DUL");
}

#[test]
fn the_keyboard_alone_rebinds_and_keeps_its_place() {
    let mut rig = in_panel();
    rig.keys("Tab Enter");
    assert_eq!(rig.focused(), "Cancel");
    rig.keys("I");
    assert!(rig.focused().starts_with("Up: I"));
    rig.keys("Enter H");
    assert_eq!(rig.focused(), "Use it here");
    rig.keys("Enter");
    assert_eq!(rig.focused(), "Up: H");
    rig.keys("Enter Shift+Tab Enter");
    assert_eq!(rig.focused(), "Add a key for Up");
    assert_eq!(saved_keys(&rig, Action::Move(Direction::Up)), ["KeyW"]);
}

#[test]
fn escape_cancels_a_capture_and_only_the_next_one_closes() {
    for keys in ["Escape", "P Escape", "Enter", "Tab Escape"] {
        let mut rig = in_panel();
        press(&mut rig, "Hint: H");
        rig.keys(keys);
        rig.key("Escape", true);
        assert!(rig.shows("Choose a key") && saved(&rig).keys == Keymap::default(), "{keys}");
        rig.keys("Escape");
        assert!(!rig.shows("Choose a key"));
    }
}

#[test]
fn a_clash_is_shown_and_changes_nothing_until_it_is_accepted() {
    let mut rig = in_panel();
    press(&mut rig, "Add a key for Undo");
    rig.keys("H");
    assert!(rig.shows("H is in use for “Hint”.") && saved(&rig).keys == Keymap::default());
    press(&mut rig, "Use it here");
    assert!(rig.shows("Undo: H") && rig.shows("no key"));
    assert_eq!((saved_keys(&rig, Action::Undo).len(), saved_keys(&rig, Action::Hint).len()), (3, 0));
}

#[test]
fn a_captured_key_does_not_do_its_command_even_if_held() {
    let mut rig = in_panel();
    press(&mut rig, "Hint: H");
    rig.keys("Ctrl+Q");
    assert!(!rig.world.has_quit);
    rig.keys("PageDown");
    let before = rig.find("Up: W");
    rig.key("PageDown", true);
    assert_eq!((rig.find("Up: W"), saved_keys(&rig, Action::Hint)), (before, vec!["PageDown".into()]));
}

#[test]
fn the_moves_and_the_menu_always_keep_a_key() {
    let mut rig = in_panel();
    for name in ["Left: A", "Remove", "Menu: F10", "Remove", "Left: ←", "Remove"] {
        press(&mut rig, name);
    }
    assert!(rig.shows("“Left” must keep a key"));
    press(&mut rig, "Hint: H");
    rig.keys("M");
    assert!(rig.shows("“Menu” must keep a key") && !rig.shows("Use it here"));
    rig.keys("Escape Escape Left M");
    assert!(rig.saved_moves() == "L" && rig.shows("Board size"));
}

#[test]
fn tab_and_enter_restore_the_defaults_even_when_a_file_has_unbound_everything() {
    let first = Rig::on(LONE_TILE);
    let nothing: String = COMMANDS.map(|(name, ..)| format!("{name} = []\n")).concat();
    fs::write(first.data().root.join("settings.toml"), nothing).unwrap();
    let mut rig = first.again(&[]);
    for name in ["Menu", "Settings", "Keys", "Restore defaults", "Restore"] {
        let is_reached = (0..80).any(|_| {
            rig.keys("Tab");
            rig.focused() == name
        });
        assert!(is_reached, "{name}");
        rig.keys("Enter");
    }
    assert_eq!(saved(&rig).keys, Keymap::default());
    rig.keys("Escape Escape Escape Left");
    assert_eq!(rig.saved_moves(), "L");
}

#[test]
fn a_key_is_bound_by_what_it_types_in_any_layout() {
    let mut rig = in_panel();
    press(&mut rig, "Help: F1");
    strike(&mut rig, "Shift+/", None, Some('?'));
    press(&mut rig, "Hint: H");
    strike(&mut rig, "о", Some('j'), None);
    assert_eq!(saved_keys(&rig, Action::Hint), ["J"], "it must work in the player's Latin layout too");
    // AZERTY's Z is where W moves up.
    press(&mut rig, "Undo: ⌫");
    strike(&mut rig, "z", Some('w'), None);
    press(&mut rig, "Use it here");
    rig.keys("Escape Left");
    strike(&mut rig, "z", Some('w'), None);
    assert_eq!(rig.saved_moves(), "");
    let mut restarted = rig.again(&[]);
    strike(&mut restarted, "Shift+ß", None, Some('?'));
    assert!(restarted.shows("Help: ?"));
}

#[test]
fn animation_has_a_way_back_to_the_systems_wish() {
    let mut rig = Rig::on(LONE_TILE);
    rig.send(Input::System(SystemPreferences { reduced_motion: true, ..Default::default() }));
    rig.keys("M");
    ["Settings", "Fast"].into_iter().for_each(|name| rig.click(name));
    assert_eq!(saved(&rig).animation, Some(Animation::Fast));
    rig.press_in_group("Animation", "System");
    rig.keys("Escape Escape");
    rig.frames_until_still();
    rig.keys("Left");
    assert_eq!((rig.frames_until_still(), saved(&rig).animation), (1, None));
}

fn press_place(rig: &mut Rig, place: char, typed: char) {
    let Chord { key, modifiers } = Chord::parse(&typed.to_string()).unwrap();
    let press = KeyPress { key: Some(key), position: Some(place), modifiers, is_repeat: false };
    rig.send(Input::Key(Keystroke { press, symbol: None }));
}

#[test]
fn the_tip_and_help_name_the_letters_that_are_on_the_keys() {
    let mut rig = Rig::new(&["--seed", "1"]);
    assert!(rig.shows("Slide with the arrows, WASD"));
    rig.send(Input::Letters(vec![('w', 'z'), ('a', 'q'), ('s', 's'), ('q', 'a')]));
    assert!(rig.shows("Slide with the arrows, ZQSD"));
    rig.keys("F1");
    assert!(rig.shows("Slide, or swipe: ↑ ← ↓ →, Z Q S D"));
    // After a switch to Russian, whose keyboards bear the US letters too.
    rig.keys("Escape");
    [('w', 'ц'), ('a', 'ф')].into_iter().for_each(|(place, typed)| press_place(&mut rig, place, typed));
    rig.keys("F1");
    assert!(rig.shows("Slide, or swipe: ↑ ← ↓ →, W A S D"));
}

#[test]
fn help_lists_a_key_only_under_the_command_that_it_does() {
    let workman = vec![('w', 'd'), ('d', 'h'), ('h', 'y')];
    let mut rig = Rig::on(LONE_TILE);
    rig.send(Input::Letters(workman));
    press_place(&mut rig, 'd', 'h');
    assert_eq!(rig.app.shown().moves(), 0);
    rig.keys("F1");
    assert!(rig.shows("Slide, or swipe: ↑ ← ↓ →, D A S –") && rig.shows("Hint: H"));
}

#[test]
fn a_mac_has_its_own_names_for_the_modifiers() {
    let chord = Chord::parse("Ctrl+Alt+Shift+Backspace").unwrap();
    let names = [false, true].map(|is_mac| Keycaps::new(is_mac).name(chord));
    assert_eq!(names, ["Ctrl+Alt+Shift+⌫", "Cmd+Option+Shift+⌫"]);
}
