//! Whether any thread wakes on a screen that has been left alone.

use glass2048::internals::PUPILS;

use crate::harness::*;
use crate::twin::Twin;

/// Each step is some clicks, and the screen that they lead to is then watched.
const TOUR: [(&str, &[&str]); 17] = [
    ("the last card", &[]),
    ("a review", &["Review"]),
    ("a trial", &["Try it yourself"]),
    ("a puzzle", &["Back to the review", "Later key moment", "Later key moment", "Practise these"]),
    ("a hint", &["Close", "Close", "Undo", "Hint"]),
    ("the menu", &["Menu"]),
    ("the daily game", &["Daily game"]),
    ("the games", &["Back", "Games"]),
    ("statistics", &["Back", "Statistics"]),
    ("settings", &["Back", "Settings"]),
    ("the keys", &["Keys"]),
    ("help", &["Back", "Back", "Help"]),
    ("practice", &["Back", "Practice"]),
    ("the editor", &["Board editor"]),
    ("a drill", &["Close", "Drills", "512 to"]),
    ("a lesson", &["Close", "Back", "Lessons", "Start"]),
    ("after a sound", &["Menu", "Sound", "Sound"]),
];

pub fn measure() {
    let bench = Bench::start("1280x1024");
    let (_server, socket) = bench.sound_server();
    let pupil = PUPILS.iter().find(|pupil| pupil.name == "hasty").unwrap();
    let moves = letters(&pupil.play(3, 0).moves);
    let options = ["--seed", "3", "--moves", &moves];
    let (process, window) = bench.open(bench.command(PROGRAM, &options).env("PULSE_SERVER", &socket));
    let mut twin = Twin::new(&bench, window, &options);
    for (screen, clicks) in TOUR {
        clicks.iter().for_each(|name| twin.click(name));
        if clicks.last() == Some(&"Sound") {
            assert!(bench.is_playing_to(&socket), "no sound reached the server");
        }
        report(&format!("context switches in 2 s: {screen}"), &Samples(vec![idle_switches(&process, 2000)]));
    }
}
