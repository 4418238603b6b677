//! The app played as a person would, with real files and no window.

mod backups;
mod coaching;
mod daily;
pub mod disk;
mod editor;
mod input;
mod keeping;
mod keys;
mod layers;
mod layout;
mod lessons;
mod medals;
mod moments;
mod monkey;
pub mod perception;
mod pixels;
mod practice;
mod progress;
mod records;
mod review;
mod screens;
mod shapes;
mod sharing;
mod sounds;
mod strict;
mod support;

pub use support::{seeded, source_files};

use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use tempfile::TempDir;

use crate::action::Action;
use crate::app::{Input, NextFrame, PointerEvent};
use crate::game::{Direction, Game};
use crate::geometry::{Point, Rect};
use crate::import::Challenge;
use crate::library::Catalog;
use crate::locale::{LANGUAGES, Locale};
use crate::saved::{Now, SavedGame};
use crate::settings::{Chord, KeyPress, Keystroke};
use crate::shell::{Clock, HeadlessApp, Places};
use crate::ui::Assistive;
use disk::Disk;

/// One move left wins.
const NEARLY_WON: &str = "1024 1024 0 0/2 0 0 0/0 0 0 0/0 0 0 0";
/// One move right ends it.
const NEARLY_OVER: &str = "8 16 32/64 128 0/16 8 32";

pub struct Rig {
    headless: HeadlessApp,
    folder: Rc<TempDir>,
    /// It seeds each launch, so that a test gets the same games on every run.
    launches: Rc<Cell<u64>>,
}

impl Rig {
    pub fn new(arguments: &[&str]) -> Self {
        Self::in_folder(Rc::new(tempfile::tempdir().unwrap()), Rc::default(), Clock::start().now(), arguments)
    }

    pub fn on(board: &str) -> Self {
        Self::new(&["--board", board])
    }

    /// Another start of the program, on the same data folder and at the same time of day.
    pub fn again(&self, arguments: &[&str]) -> Self {
        Self::in_folder(
            self.folder.clone(),
            self.launches.clone(),
            Now { seconds: 0.0, ..self.now },
            arguments,
        )
    }

    fn in_folder(folder: Rc<TempDir>, launches: Rc<Cell<u64>>, now: Now, arguments: &[&str]) -> Self {
        launches.update(|count| count + 1);
        let arguments = [&["--data-dir", folder.path().to_str().unwrap()], arguments].concat();
        let mut headless = crate::cli::headless_app_at(&arguments, now, launches.get()).unwrap();
        headless.send(Input::System(Default::default()));
        Self { headless, folder, launches }
    }

    /// Makes each move of `"LURD"` by hand.
    pub fn play(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.act(Action::Move(Direction::from_letter(letter).unwrap())));
    }

    /// Presses the four keys in turn until no move is left, and waits for the card.
    pub fn play_to_the_end(&mut self) {
        while !self.app.shown().is_over() {
            self.play("LRUD");
            if self.shows("Keep going") {
                self.keys("Escape");
            }
        }
        self.wait(5.0);
    }

    pub fn drop_file(&mut self, path: &std::path::Path) {
        let wish = Places::find(Some(self.folder.path())).unwrap().wish_for_dropped(path);
        self.send(Input::Dropped(wish));
    }

    /// Presses each key of `"Left Ctrl+Z"`.
    pub fn keys(&mut self, chords: &str) {
        chords.split(' ').for_each(|chord| self.key(chord, false));
    }

    pub fn key(&mut self, chord: &str, is_repeat: bool) {
        let Chord { key, modifiers } = Chord::parse(chord).unwrap();
        let press = KeyPress { key: Some(key), position: None, modifiers, is_repeat };
        self.send(Input::Key(Keystroke { press, symbol: None }));
    }

    /// Where the frontmost node whose name starts with `name` is, in logical pixels.
    pub fn find(&mut self, name: &str) -> Option<Rect> {
        let tree = self.app.tree();
        let node = tree
            .nodes
            .iter()
            .filter(|node| node.name.starts_with(name))
            .max_by_key(|node| (node.plane, node.command.is_some()));
        node.map(|node| {
            Rect::new(
                node.rect.x * tree.window.zoom,
                node.rect.y * tree.window.zoom,
                node.rect.width * tree.window.zoom,
                node.rect.height * tree.window.zoom,
            )
        })
    }

    pub fn shows(&mut self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn click(&mut self, name: &str) {
        self.wait(1.0);
        let center = self.find(name).unwrap_or_else(|| panic!("nothing is called {name}")).center();
        self.drag(center, center);
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        for event in [
            PointerEvent::Moved(from),
            PointerEvent::Pressed,
            PointerEvent::Moved(to),
            PointerEvent::Released,
        ] {
            self.send(Input::Pointer(event));
        }
    }

    /// Presses the control that this string names, in whatever language the rig speaks.
    pub fn choose(&mut self, key: &str) {
        let mut names = LANGUAGES.iter().map(|(code, _)| Locale::new(code).word(key));
        assert!(names.any(|name| self.press(&name)), "no control is called {key}");
    }

    /// Presses one of a group's buttons, where other groups have one of the same name.
    pub fn press_in_group(&mut self, group: &str, name: &str) {
        let nodes = &self.app.tree().nodes;
        let is_in_group = |parent: Option<usize>| parent.is_some_and(|parent| nodes[parent].name == group);
        let key = nodes.iter().find(|node| node.name == name && is_in_group(node.parent)).unwrap().key;
        self.send(Input::Assistive(key, Assistive::Press));
    }

    pub fn focused(&mut self) -> String {
        self.app.tree().focused().unwrap().name.clone()
    }

    pub fn spoken(&mut self) -> String {
        let update = self.app.accessibility_tree();
        update
            .nodes
            .iter()
            .find(|(_, node)| node.live().is_some())
            .and_then(|(_, node)| node.label())
            .unwrap_or_default()
            .to_owned()
    }

    /// Runs the clock as the window would, and counts the frames until drawing stops.
    pub fn frames_until_still(&mut self) -> usize {
        for frames in 1..200 {
            match self.view() {
                NextFrame::AtOnce => self.now.seconds += 1.0 / 60.0,
                NextFrame::Unhurried => self.now.seconds += 1.0 / 20.0,
                NextFrame::Never => return frames,
            }
        }
        panic!("redrawing never stops");
    }

    pub fn data(&self) -> Disk {
        Disk::at(self.folder.path())
    }

    pub fn catalog(&self) -> Catalog {
        self.data().catalog()
    }

    pub fn saved(&self) -> SavedGame {
        self.data().resumed().1
    }

    pub fn saved_moves(&self) -> String {
        self.saved().history.turns_taken().iter().map(|turn| turn.direction.letter()).collect()
    }
}

impl Deref for Rig {
    type Target = HeadlessApp;

    fn deref(&self) -> &HeadlessApp {
        &self.headless
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut HeadlessApp {
        &mut self.headless
    }
}

/// A shared start on `board` with `score`, where any merge beats the friend.
fn challenge_code(board: &str, score: u64) -> String {
    Challenge { start: Game::from_position(board.parse().unwrap(), score, 0), score_to_beat: score }.code()
}
