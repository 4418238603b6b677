//! The help panel: the keys in force.

use super::keys::{button_to_open, title_of};
use crate::action::Action;
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, SMALL_CONTROL, space};
use crate::app::ui::{Element, Role, Surface, column, label, row, text};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::message::{Message, message};
use crate::settings::{Chord, offered_actions};

struct Help;

/// Its controls send only actions.
#[derive(Clone, Copy, Hash)]
pub enum HelpCommand {}

pub fn open(_: &mut Context) -> Box<dyn Panel> {
    Box::new(Help)
}

impl Update for Help {
    type Command = HelpCommand;

    fn update(&mut self, _: HelpCommand, _: &mut Context) {}
}

impl Panel for Help {
    fn view(&self, view: &View) -> PanelView {
        let preferences = view.context.preferences();
        let keys = &preferences.settings.keys;
        let own_keys = view.mode.own_keys(keys);
        let mut rows = Vec::new();
        if own_keys.is_empty() {
            rows.push(command(view, message!("help-move"), move_keys(view)));
        }
        for own in &own_keys {
            let caps = own.chords.iter().map(|&chord| preferences.keycaps.name(chord));
            rows.push(command(view, own.meaning.clone(), caps.collect()));
        }
        let others = offered_actions().filter(|action| !matches!(action, Action::Move(_)));
        // A screen's own keys come before the player's bindings, as Backspace does in the editor.
        let is_taken = |chord: &Chord| own_keys.iter().any(|own| own.chords.contains(chord));
        for action in others {
            let chords = keys.chords(action).filter(|chord| !is_taken(chord));
            let caps = chords.filter_map(|chord| preferences.key_name(chord, action));
            rows.push(command(view, title_of(action), caps.collect()));
        }
        rows.push(command(view, message!("help-focus"), ["Tab", "Enter", "Esc"].map(String::from).into()));

        let goal = view.shown.board().size().goal().value().to_string();
        let goal = label(view.say(message!("help-goal", goal = goal)), style::SMALL.muted());
        let body = view.scroll(column([goal, column(rows).grow()]).gap(space::CLOSE));
        PanelView { tools: Some(button_to_open(view)), ..PanelView::of(body) }
    }
}

/// The first key of each direction shares a cap, then the second, and so on.
fn move_keys(view: &View) -> Vec<String> {
    let preferences = view.context.preferences();
    let by_direction: [Vec<Option<String>>; 4] = Action::WASD.map(|action| {
        preferences.settings.keys.chords(action).map(|chord| preferences.key_name(chord, action)).collect()
    });
    let cap = |index: usize| {
        by_direction
            .each_ref()
            .map(|keys| keys.get(index).and_then(Option::as_deref).unwrap_or("–"))
            .join(" ")
    };
    (0..by_direction.iter().map(Vec::len).max().unwrap_or(0)).map(cap).collect()
}

fn command(view: &View, title: Message, mut caps: Vec<String>) -> Element {
    if caps.is_empty() {
        caps.push(view.word("help-unbound"));
    }
    let name = view.say(title);
    let spoken = named_value(view, &name, &caps.join(", "));
    let keycap = |cap: String| {
        let face = row([text(cap, style::KEY).shrink()]).justify_center().padding(7.0, 3.0);
        face.min_width(space::HUGE).shrink().on(Surface::Keycap)
    };
    let caps = row(caps.into_iter().map(keycap)).gap(5.0).wrapping().justify_end().shrink();
    row([text(name, style::BODY).fill().min_width(100.0), caps])
        .gap(space::SMALL)
        .align_center()
        .padding(0.0, space::HAIR)
        .min_height(SMALL_CONTROL)
        .grow()
        .role(Role::Label, spoken)
}
