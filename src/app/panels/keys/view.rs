//! The Keys panel's list of commands, and the prompt that stays in view under it.

use super::{KeysCommand, KeysPanel, Slot, Stage};
use crate::action::{Action, PanelName};
use crate::app::ui::style::{self, ICON, Ink, SMALL_CONTROL, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Look, Role, Surface, column, icon, label, row, text};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::message::{Message, message};
use crate::settings::{COMMANDS, Keymap, offered_actions};

/// Keys go on in another line before a command's name gets less room than this.
const LEAST_NAME_WIDTH: f32 = 104.0;

/// For the bar of another panel.
pub fn button_to_open(view: &View) -> Element {
    ButtonRow::at_ends([view.button(Action::Open(PanelName::KEYS), Icon::Keyboard, "keys")], 0)
}

/// What players call one of the [`COMMANDS`].
pub fn title_of(action: Action) -> Message {
    message!(match action {
        Action::Review => "help-review",
        Action::ReadBoard => "help-read-board",
        Action::Mute => "help-mute",
        Action::FullScreen => "help-full-screen",
        Action::Quit => "help-quit",
        _ => COMMANDS.iter().find(|&&(_, known, _)| known == action).map_or("keys", |&(name, ..)| name),
    })
}

pub(super) fn body(panel: &KeysPanel, view: &View) -> Element {
    let list = column(offered_actions().map(|action| command(panel, view, action)));
    column([view.scroll(list).fill(), foot(&panel.stage, view)]).gap(space::MEDIUM)
}

fn command(panel: &KeysPanel, view: &View, action: Action) -> Element {
    let title = view.say(title_of(action));
    let chords: Vec<_> = view.context.settings().keys.chords(action).collect();
    let button = |index: usize, face: Element, look: Look, name: String| {
        let slot = Slot { action, index };
        let face =
            row([face]).justify_center().align_center().min_width(SMALL_CONTROL).min_height(SMALL_CONTROL);
        if panel.stage.slot() == Some(slot) {
            face.control(Look::Primary, Role::Button, name, KeysCommand::StopListening)
        } else {
            face.control(look, Role::Button, name, KeysCommand::Listen(slot))
        }
    };
    let mut keys = Vec::new();
    for (index, &chord) in chords.iter().enumerate() {
        let Some(chord) = view.context.preferences().key_name(chord, action) else { continue };
        let name = named_value(view, &title, &chord);
        let face = text(chord, style::KEY).shrink();
        keys.push(button(index, face, Look::Plain, name).padding(space::SMALL, 0.0).shrink());
    }
    if keys.is_empty() {
        keys.push(label(view.word("help-unbound"), style::KEY.ink(Ink::Accent)).shrink());
    }
    let keys = row(keys).gap(space::TINY).wrapping().justify_end().align_center().shrink();
    let add_name = view.say(message!("keys-add", command = title.as_str()));
    let add = button(chords.len(), icon(Icon::Plus, ICON, Ink::Muted), Look::Flat, add_name);
    let name = text(title.as_str(), style::BODY).fill().min_width(LEAST_NAME_WIDTH);
    row([name, keys, add.focused(panel.last_chosen == Some(action))])
        .gap(space::TINY)
        .align_center()
        .padding(0.0, space::HAIR)
        .role(Role::Group, title)
}

fn foot(stage: &Stage, view: &View) -> Element {
    let is_asking = !matches!(stage, Stage::Browsing | Stage::Done(_));
    let line = |(index, words): (usize, Message)| {
        let style = if is_asking && index == 0 { style::BUTTON } else { style::FOOTNOTE };
        label(view.say(words), style.centered())
    };
    let words = column(stage.words(&view.context.preferences().keycaps).into_iter().enumerate().map(line))
        .gap(space::HAIR);
    let foot = column([words, ButtonRow::filling(buttons(stage, view))]).gap(space::SMALL);
    if is_asking { foot.padding(space::SMALL, space::SMALL).on(Surface::Box) } else { foot }
}

fn buttons(stage: &Stage, view: &View) -> Vec<Button> {
    let keys = &view.context.settings().keys;
    let button = |command: KeysCommand, string: &str| Button::new(command, None, view.word(string));
    let cancel = button(KeysCommand::Cancel, "keys-cancel");
    match stage {
        Stage::Browsing | Stage::Done(_) => {
            let restore = view.button(KeysCommand::AskToRestore, Icon::RotateCcw, "keys-restore");
            vec![restore.keeping_label_longer().enabled(*keys != Keymap::default())]
        }
        Stage::Listening(slot) | Stage::Refusing(slot, _) => {
            let remove = slot.chord(keys).map(|_| button(KeysCommand::Remove, "keys-remove"));
            remove.into_iter().chain([cancel.focused(true)]).collect()
        }
        Stage::Clashing(..) => {
            vec![button(KeysCommand::TakeKey, "keys-take").primary().focused(true), cancel]
        }
        Stage::AskingToRestore => {
            vec![button(KeysCommand::Restore, "keys-restore-confirm").primary().focused(true), cancel]
        }
    }
}
