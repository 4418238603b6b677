//! What a mode and a panel must be able to do.

use super::Context;
use super::ui::{Command, Element};
use super::view::View;
use super::widgets::board::BoardMark;
use crate::action::Action;
use crate::game::Direction;
use crate::history::History;
use crate::jobs::Answer;
use crate::library::News;
use crate::message::Message;
use crate::saved::{Card, Origin};
use crate::settings::{Chord, Key, KeyPress, Keymap, Keystroke, Modifiers};

/// A screen, with the commands that its own controls send.
pub trait Update {
    type Command: TryFrom<Command>;

    fn update(&mut self, command: Self::Command, context: &mut Context);
}

/// [`Update`] for a screen whose type is not known. Every screen has it.
pub trait Receive {
    /// Returns whether the command was one of this screen's.
    fn receive(&mut self, command: Command, context: &mut Context) -> bool;
}

impl<Screen: Update> Receive for Screen {
    fn receive(&mut self, command: Command, context: &mut Context) -> bool {
        let Ok(command) = command.try_into() else { return false };
        self.update(command, context);
        true
    }
}

/// Decides whose game the board shows, and what stands around it.
pub trait Mode: Receive {
    fn kind(&self) -> ModeKind;

    fn history<'a>(&'a self, context: &'a Context) -> &'a History;

    /// Where the game on the board came from. A game that goes on from it inherits this. Practice
    /// positions were not dealt by the rules, so they count as typed.
    fn origin(&self, _context: &Context) -> Origin {
        Origin::Typed
    }

    fn view(&self, view: &View) -> ModeView;

    /// An action that is about the game on the board, such as a move or Close.
    fn act(&mut self, action: Action, context: &mut Context);

    /// Whether [`Self::act`] gets an action that is otherwise the app's. In practice, New game must
    /// not reach the player's own game.
    fn takes_over(&self, _action: Action) -> bool {
        false
    }

    /// Returns whether it has used the text. If not, the text becomes the player's game.
    fn pasted(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// Whether a key that is held down does `action` again and again.
    fn repeats(&self, _action: Action, _context: &Context) -> bool {
        false
    }

    /// A key that means something here alone. Returns whether it did.
    fn key(&mut self, _press: KeyPress, _context: &mut Context) -> bool {
        false
    }

    /// What Help lists in place of the keys that slide, where those do something else.
    fn own_keys(&self, _keys: &Keymap) -> Vec<KeyUse> {
        Vec::new()
    }

    /// It has come to the front, new or uncovered. The coach has dropped any earlier question.
    fn shown(&mut self, _context: &mut Context) {}

    fn coach_answered(&mut self, _answer: Answer, _context: &mut Context) {}

    /// Practice has been read anew, with whatever another window has done in it.
    fn practice_loaded(&mut self, _context: &mut Context) {}

    /// When it next wants [`Self::tick`]. Its time stands still behind a panel.
    fn deadline(&self) -> Option<f64> {
        None
    }

    fn tick(&mut self, _context: &mut Context) {}

    /// Which card [`Self::view`] puts over the board.
    fn card(&self, _context: &Context) -> Option<Card> {
        None
    }
}

/// At most one mode of each kind is open.
#[derive(Clone, Copy, PartialEq)]
pub enum ModeKind {
    Autoplay,
    Drill,
    Editor,
    Lesson,
    Play,
    Puzzles,
    /// Or a review, which takes its place.
    Replay,
    Trial,
}

impl ModeKind {
    /// Whether a move slides the tiles. Elsewhere it steps through a game, selects a cell or leaves.
    pub fn moves_slide(self) -> bool {
        match self {
            Self::Drill | Self::Lesson | Self::Play | Self::Puzzles | Self::Trial => true,
            Self::Autoplay | Self::Editor | Self::Replay => false,
        }
    }
}

/// A row of Help: some keys, and what they do.
pub struct KeyUse {
    pub meaning: Message,
    pub chords: Vec<Chord>,
}

impl KeyUse {
    /// Keys that the player cannot change.
    pub fn fixed(meaning: Message, keys: &[Key]) -> Self {
        let chords = keys.iter().map(|&key| Chord { key, modifiers: Modifiers::default() });
        Self { meaning, chords: chords.collect() }
    }

    /// The first of the player's keys for each of these directions.
    pub fn sliding(meaning: Message, directions: &[Direction], keys: &Keymap) -> Self {
        let first_key = |&direction: &Direction| keys.chords(Action::Move(direction)).next();
        Self { meaning, chords: directions.iter().filter_map(first_key).collect() }
    }
}

/// A mode's parts, which `arrangement` places to suit the window.
#[derive(Default)]
pub struct ModeView {
    /// In place of the usual one, with its scores.
    pub header: Option<Element>,
    pub marks: Vec<BoardMark>,
    /// Under the board, or beside it. It should scroll if it can be long.
    pub dock: Option<Element>,
    /// Makes something for the room that the dock leaves, given its height.
    pub filler: Option<fn(&View, f32) -> Option<Element>>,
    /// The share of its height that the board keeps, however long the dock is.
    pub least_board: Option<f32>,
    pub toolbar: Option<Element>,
    pub footer: Option<Element>,
    /// In the tall form: stands in the footer's place and the margin under it, so the board keeps its size.
    pub banner: Option<Element>,
    pub card: Option<CardView>,
}

pub struct CardView {
    pub title: String,
    pub content: Element,
    /// Where there is room for it.
    pub width: f32,
}

/// A sheet that takes all input until it is closed.
pub trait Panel: Receive {
    fn view(&self, view: &View) -> PanelView;

    /// Whether closing it returns to the panel that opened it. Otherwise it takes that one's place.
    fn returns_to_opener(&self) -> bool {
        false
    }

    /// Whether the focus comes back to where it was, once a screen that covered the panel has closed.
    fn keeps_focus(&self) -> bool {
        true
    }

    /// A key that means something here alone. Returns whether it did.
    fn key(&mut self, _press: KeyPress, _context: &mut Context) -> bool {
        false
    }

    /// Any key at all, before the focus and the commands see it. Returns whether it took the key.
    fn capture(&mut self, _stroke: Keystroke, _context: &mut Context) -> bool {
        false
    }

    /// The library has answered, perhaps a question of this panel's.
    fn hear(&mut self, _news: News, _context: &mut Context) {}
}

pub struct PanelView {
    /// It should scroll if it can be long.
    pub body: Element,
    /// Controls beside the title.
    pub tools: Option<Element>,
    /// It takes all the height that there is, not only what its body needs.
    pub is_full_height: bool,
}

impl PanelView {
    pub fn of(body: Element) -> Self {
        Self { body, tools: None, is_full_height: false }
    }

    pub fn full_height(body: Element) -> Self {
        Self { is_full_height: true, ..Self::of(body) }
    }
}
