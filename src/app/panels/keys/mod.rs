//! The Keys panel: choose one of a command's keys, and press the key that is to take its place.
//!
//! Nobody can lock themselves out here. Tab, Enter and Escape are never bound, and reach every
//! button; and each move and the menu keep at least one key.

mod view;

use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::view::View;
use crate::message::{Message, message};
use crate::settings::{Change, Chord, Key, KeyChange, Keycaps, Keymap, Keystroke};

pub use view::{button_to_open, title_of};

#[derive(Default)]
struct KeysPanel {
    stage: Stage,
    /// The command that was chosen last. The focus returns to it when its own control has gone.
    last_chosen: Option<Action>,
}

#[derive(Default)]
enum Stage {
    #[default]
    Browsing,
    /// Browsing, with word of what was just done.
    Done(Message),
    Listening(Slot),
    /// The key that was pressed is in use. Another key may still be pressed instead.
    Clashing(Slot, Clash),
    /// The key that was pressed cannot be had, for this reason. Another may.
    Refusing(Slot, Message),
    AskingToRestore,
}

/// A command's key, by its place among them. The place after the last is for a new key.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Slot {
    action: Action,
    index: usize,
}

struct Clash {
    chord: Chord,
    /// Seldom more than one: outside the US layout, one key can be bound both by letter and by place.
    rivals: Vec<(Chord, Action)>,
}

#[derive(Clone, Copy, Hash)]
pub enum KeysCommand {
    Listen(Slot),
    /// A click on the key that is being changed.
    StopListening,
    Cancel,
    Remove,
    TakeKey,
    AskToRestore,
    Restore,
}

pub fn open(_: &mut Context) -> Box<dyn Panel> {
    Box::new(KeysPanel::default())
}

impl Update for KeysPanel {
    type Command = KeysCommand;

    fn update(&mut self, command: KeysCommand, context: &mut Context) {
        let stage = match (command, std::mem::take(&mut self.stage)) {
            (KeysCommand::Listen(slot), _) => {
                self.last_chosen = Some(slot.action);
                Stage::Listening(slot)
            }
            (KeysCommand::Remove, stage) => stage.slot().map_or(stage, |slot| remove(slot, context)),
            (KeysCommand::TakeKey, Stage::Clashing(slot, clash)) => bind(slot, &clash, context),
            (KeysCommand::AskToRestore, _) => Stage::AskingToRestore,
            (KeysCommand::Restore, _) => {
                context.change_setting(Change::Keys(KeyChange::RestoreDefaults));
                Stage::Done(message!("keys-restored"))
            }
            (KeysCommand::StopListening | KeysCommand::Cancel | KeysCommand::TakeKey, _) => Stage::Browsing,
        };
        self.enter(stage, context);
    }
}

impl Panel for KeysPanel {
    fn view(&self, view: &View) -> PanelView {
        PanelView::full_height(view::body(self, view))
    }

    fn returns_to_opener(&self) -> bool {
        true
    }

    fn capture(&mut self, stroke: Keystroke, context: &mut Context) -> bool {
        let (key, slot) = (stroke.press.key, self.stage.slot());
        let is_asking = slot.is_some() || matches!(self.stage, Stage::AskingToRestore);
        if key == Some(Key::Escape) && is_asking {
            self.enter(Stage::Browsing, context);
            return true;
        }
        // A modifier on its own makes no chord, and Tab and Enter go on working the buttons.
        let chord = stroke.chord_to_bind().filter(|chord| !chord.is_reserved());
        let (Some(slot), Some(chord)) = (slot, chord) else { return false };
        if !stroke.press.is_repeat {
            let stage = try_key(slot, chord, &stroke, context);
            self.enter(stage, context);
        }
        true
    }
}

impl KeysPanel {
    fn enter(&mut self, stage: Stage, context: &mut Context) {
        context.announce(&stage.words(&context.preferences().keycaps));
        self.stage = stage;
    }
}

impl Stage {
    /// The slot that the next key is for.
    fn slot(&self) -> Option<Slot> {
        match self {
            Self::Listening(slot) | Self::Clashing(slot, _) | Self::Refusing(slot, _) => Some(*slot),
            Self::Browsing | Self::Done(_) | Self::AskingToRestore => None,
        }
    }

    /// What the panel says at its foot, and to the screen reader.
    fn words(&self, keycaps: &Keycaps) -> Vec<Message> {
        let prompt = |slot: &Slot| message!("keys-press", command = title_of(slot.action));
        match self {
            Self::Browsing => vec![message!("keys-about")],
            Self::Done(news) => vec![news.clone()],
            Self::Listening(slot) => vec![prompt(slot), message!("keys-fixed")],
            Self::Clashing(slot, clash) => {
                let in_use =
                    |&(key, action): &(Chord, Action)| about_key("keys-clash", keycaps.name(key), action);
                clash.rivals.iter().map(in_use).chain([prompt(slot)]).collect()
            }
            Self::Refusing(_, reason) => vec![reason.clone()],
            Self::AskingToRestore => vec![message!("keys-restore-question")],
        }
    }
}

impl Slot {
    fn chord(self, keys: &Keymap) -> Option<Chord> {
        keys.chords(self.action).nth(self.index)
    }
}

fn try_key(slot: Slot, chord: Chord, stroke: &Keystroke, context: &mut Context) -> Stage {
    if chord.belongs_to_system() {
        return Stage::Refusing(slot, message!("keys-of-system"));
    }
    let keys = &context.settings().keys;
    let (own, rivals): (Vec<_>, Vec<_>) =
        keys.clashes(stroke).into_iter().partition(|&(_, action)| action == slot.action);
    if rivals.is_empty() && !own.is_empty() {
        return Stage::Done(about_key("keys-bound", context.preferences().keycaps.name(chord), slot.action));
    }
    let lost: Vec<Chord> = rivals.iter().map(|&(chord, _)| chord).collect();
    if let Some(refusal) = rivals.iter().find_map(|&(_, rival)| refusal_to_lose(rival, &lost, context)) {
        return Stage::Refusing(slot, refusal);
    }
    let clash = Clash { chord, rivals };
    if clash.rivals.is_empty() { bind(slot, &clash, context) } else { Stage::Clashing(slot, clash) }
}

fn bind(slot: Slot, clash: &Clash, context: &mut Context) -> Stage {
    for &(lost, _) in &clash.rivals {
        context.change_setting(Change::Keys(KeyChange::Remove(lost)));
    }
    let (action, chord, in_place_of) = (slot.action, clash.chord, slot.chord(&context.settings().keys));
    context.change_setting(Change::Keys(KeyChange::Bind { action, chord, in_place_of }));
    Stage::Done(about_key("keys-bound", context.preferences().keycaps.name(chord), action))
}

fn remove(slot: Slot, context: &mut Context) -> Stage {
    let keys = &context.settings().keys;
    let Some(chord) = slot.chord(keys) else { return Stage::Browsing };
    if let Some(refusal) = refusal_to_lose(slot.action, &[chord], context) {
        return Stage::Refusing(slot, refusal);
    }
    context.change_setting(Change::Keys(KeyChange::Remove(chord)));
    Stage::Done(about_key("keys-removed", context.preferences().keycaps.name(chord), slot.action))
}

/// The moves have no buttons, and the menu is the way back to this panel.
fn refusal_to_lose(action: Action, lost: &[Chord], context: &Context) -> Option<Message> {
    let is_needed = matches!(action, Action::Move(_) | Action::Open(PanelName::MENU));
    let (keys, keycaps) = (&context.settings().keys, &context.preferences().keycaps);
    let mut working = keys.chords(action).filter(|&chord| keycaps.is_in_force(chord, action, keys));
    let loses_all = working.all(|chord| lost.contains(&chord));
    (is_needed && loses_all).then(|| message!("keys-needed", command = title_of(action)))
}

fn about_key(string: &'static str, key: String, action: Action) -> Message {
    message!(string, key = key, command = title_of(action))
}
