//! The app played as a person would, with real files and no window.

mod coaching;
mod daily;
mod editor;
mod input;
mod keeping;
mod keys;
mod layers;
mod layout;
mod lessons;
mod moments;
mod monkey;
pub mod perception;
mod pixels;
mod practice;
mod progress;
mod screens;
mod shapes;
mod sharing;
mod sounds;
mod support;

pub use support::{seeded, source_files};

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use tempfile::TempDir;

use crate::app::{Input, NextFrame, PointerEvent};
use crate::game::Game;
use crate::geometry::{Point, Rect};
use crate::library::{Catalog, Challenge, SavedGame};
use crate::locale::{LANGUAGES, Locale};
use crate::settings::{Chord, KeyPress, Keystroke};
use crate::shell::HeadlessApp;
use crate::store::DataFolder;
use crate::ui::Assistive;

/// One move left wins.
const NEARLY_WON: &str = "1024 1024 0 0/2 0 0 0/0 0 0 0/0 0 0 0";
/// One move right ends it.
const NEARLY_OVER: &str = "8 16 32/64 128 0/16 8 32";

pub struct Rig {
    headless: HeadlessApp,
    folder: Rc<TempDir>,
}

impl Rig {
    pub fn new(arguments: &[&str]) -> Self {
        Self::in_folder(Rc::new(tempfile::tempdir().unwrap()), arguments)
    }

    pub fn on(board: &str) -> Self {
        Self::new(&["--board", board])
    }

    /// Another start of the program, on the same data folder.
    pub fn again(&self, arguments: &[&str]) -> Self {
        Self::in_folder(self.folder.clone(), arguments)
    }

    fn in_folder(folder: Rc<TempDir>, arguments: &[&str]) -> Self {
        let mut headless =
            crate::cli::headless_app(&[&["--data-dir", folder.path().to_str().unwrap()], arguments].concat())
                .unwrap();
        headless.send(Input::System(Default::default()));
        headless.app.reseed(folder.path().join("games").read_dir().map_or(0, Iterator::count) as u64);
        Self { headless, folder }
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
                NextFrame::Unhurried => self.now.seconds += 1.0 / 30.0,
                NextFrame::Never => return frames,
            }
        }
        panic!("redrawing never stops");
    }

    pub fn data(&self) -> DataFolder {
        DataFolder { root: self.folder.path().into() }
    }

    pub fn catalog(&self) -> Catalog {
        self.data().catalog()
    }

    pub fn saved(&self) -> SavedGame {
        let id = self.data().progress().0.last_played.unwrap();
        *self.data().load(&id).game.unwrap().1
    }

    pub fn saved_moves(&self) -> String {
        self.saved().moves_made().iter().map(|direction| direction.letter()).collect()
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
