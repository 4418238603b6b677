//! Which sounds the app asks for, and the ways to turn them down.

use super::{NEARLY_OVER, NEARLY_WON, Rig};
use crate::action::{Action, PanelName};
use crate::game::Tile;
use crate::sound::{Request, Sound};

fn heard(rig: &mut Rig) -> Vec<Sound> {
    match rig.world.last_sound.take() {
        Some(Request::Play { sounds, .. }) => sounds,
        _ => Vec::new(),
    }
}

fn after(rig: &mut Rig, keys: &str) -> Vec<Sound> {
    rig.world.last_sound = None;
    rig.keys(keys);
    heard(rig)
}

fn volume_after(rig: &mut Rig, keys: &str) -> Option<u8> {
    rig.world.last_sound = None;
    rig.keys(keys);
    if let Some(Request::Play { volume, .. }) = rig.world.last_sound { Some(volume) } else { None }
}

fn merge(exponents: &[u8]) -> Sound {
    Sound::Merge(exponents.iter().map(|&exponent| Tile::of_exponent(exponent)).collect())
}

fn with_settings(text: &str) -> Rig {
    let first = Rig::new(&[]);
    std::fs::write(first.data().root.join("settings.toml"), text).unwrap();
    first.again(&["--seed", "1"])
}

#[test]
fn each_move_has_the_sounds_that_it_earned() {
    let left = |board: &str| after(&mut Rig::on(board), "Left");
    assert_eq!(left("0 2 0/0 0 0/0 0 0"), [Sound::Slide]);
    assert_eq!(left("2 0 0/0 0 0/0 0 0"), [Sound::Blocked]);
    assert_eq!(left("8 8 0/2 2 0/8 8 0"), [Sound::Slide, merge(&[2, 4])]);
    let milestone = Sound::Milestone(Tile::of_exponent(9));
    assert_eq!(left("256 256 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), [Sound::Slide, merge(&[9]), milestone]);
    assert_eq!(left("256 256 0 0/512 0 0 0/0 0 0 0/0 0 0 0"), [Sound::Slide, merge(&[9])]);
    assert_eq!(left(NEARLY_WON), [Sound::Slide, merge(&[11]), Sound::Goal]);

    let mut rig = Rig::on(NEARLY_OVER);
    assert_eq!(rig.world.last_sound, None);
    assert_eq!(after(&mut rig, "Right"), [Sound::Slide, Sound::End]);
    assert_eq!(after(&mut rig, "Left"), []);
    assert_eq!(after(&mut rig, "Ctrl+Z"), [Sound::Slide]);
}

#[test]
fn replays_and_fast_autoplay_are_silent() {
    let mut rig = Rig::new(&["--seed", "1", "--moves", "LURDLURD"]);
    assert_eq!(after(&mut rig, "Ctrl+R Home Right Right Space"), []);
    let moves = rig.app.shown().moves();
    rig.wait(2.0);
    assert!(rig.app.shown().moves() > moves && heard(&mut rig).is_empty());

    let mut rig = Rig::new(&["--seed", "1"]);
    rig.keys("P");
    for (speed, is_heard) in [("Slow", true), ("Steady", true), ("Fast", false), ("Flat out", false)] {
        assert!(rig.press(speed));
        let moves = rig.app.shown().moves();
        rig.wait(1.0);
        assert!(rig.app.shown().moves() > moves);
        assert_eq!(!heard(&mut rig).is_empty(), is_heard, "{speed}");
    }
    assert_ne!(after(&mut rig, "Space Right"), []);
}

#[test]
fn the_mute_silences_at_once_and_is_remembered() {
    let mut rig = with_settings("volume = 70");
    assert_eq!(volume_after(&mut rig, "Left"), Some(70));
    rig.keys("V");
    assert_eq!(rig.world.last_sound, Some(Request::Hush));
    assert_eq!(rig.spoken().trim(), "Sound off.");
    assert_eq!(volume_after(&mut rig, "Left Up Right"), None);

    let mut rig = rig.again(&[]);
    assert_eq!(volume_after(&mut rig, "Down"), None);
    assert_eq!(volume_after(&mut rig, "V"), Some(70));
    assert_eq!(volume_after(&mut with_settings("volume = 0"), "Left V"), Some(50));
}

#[test]
fn the_menu_turns_the_sound_off_and_on_wherever_there_is_any() {
    for keys in ["M", "P M"] {
        let mut rig = Rig::new(&["--seed", "1"]);
        rig.keys(keys);
        rig.click("Sound");
        assert_eq!(rig.world.last_sound, Some(Request::Hush));
        rig.click("Sound");
        assert_eq!(heard(&mut rig), [Sound::sample()]);
    }
}

#[test]
fn the_slider_sets_the_volume_plays_a_sample_and_ends_a_mute() {
    let mut rig = with_settings("muted = true");
    rig.act(Action::Open(PanelName("settings")));
    assert!(rig.set_slider("Volume", 8));
    assert_eq!(
        rig.world.last_sound.take(),
        Some(Request::Play { sounds: vec![Sound::sample()], volume: 80 })
    );
    assert!(rig.set_slider("Volume", 8) && rig.world.last_sound.is_none());
    assert_eq!(volume_after(&mut rig.again(&[]), "Left"), Some(80));
}

#[test]
fn a_file_from_before_there_was_sound_keeps_its_keys_without_a_warning() {
    let mut rig = with_settings("[keys]\nhint = 'V'\n");
    assert!(!rig.spoken().contains("clashes"));
    assert_eq!(volume_after(&mut rig, "V Left"), Some(50));
    assert!(with_settings("[keys]\nmute = 'V'\nhint = 'V'\n").spoken().contains("clashes"));
}

#[test]
fn a_wrong_volume_is_named_and_the_usual_one_stands() {
    for wrong in ["101", "-1", "0.5", "'loud'"] {
        let mut rig = with_settings(&format!("volume = {wrong}"));
        assert!(rig.spoken().contains("0–100"), "{wrong}");
        assert_eq!(volume_after(&mut rig, "Left"), Some(50));
    }
}
