//! The help panel: the keys in force.

use std::convert::Infallible;

use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::game::Direction;
use crate::message::message;
use crate::settings::Keymap;
use crate::ui::style::{self, SMALL_CONTROL, space};
use crate::ui::{Element, Role, Surface, column, label, row, text};

const COMMANDS: [(&str, Action); 14] = [
    ("undo", Action::Undo),
    ("redo", Action::Redo),
    ("new-game", Action::NewGame),
    ("hint", Action::Hint),
    ("autoplay", Action::Autoplay),
    ("help-review", Action::Review),
    ("copy", Action::Copy),
    ("paste", Action::Paste),
    ("help-read-board", Action::ReadBoard),
    ("help-mute", Action::Mute),
    ("menu", Action::Open(PanelName::MENU)),
    ("help", Action::Open(PanelName::HELP)),
    ("help-full-screen", Action::FullScreen),
    ("help-quit", Action::Quit),
];

struct Help;

pub fn open(_: &mut Context) -> Box<dyn Panel> {
    Box::new(Help)
}

impl Update for Help {
    type Message = Infallible;

    fn update(&mut self, _: Infallible, _: &mut Context) {}
}

impl Panel for Help {
    fn view(&self, view: &View) -> PanelView {
        let keys = &view.context.preferences.settings.keys;
        let mut rows = vec![command(view, "help-move", move_keys(keys))];
        rows.extend(COMMANDS.map(|(name, action)| command(view, name, keys_of(keys, action))));
        rows.push(command(view, "help-focus", ["Tab", "Enter", "Esc"].map(String::from).into()));

        let goal = view.library.game().slot().size.goal().value().to_string();
        let goal = label(view.say(message!("help-goal", goal = goal)), style::SMALL.muted());
        PanelView::of(view.scroll(column([goal, column(rows).grow()]).gap(space::CLOSE)))
    }
}

fn keys_of(keys: &Keymap, action: Action) -> Vec<String> {
    keys.chords(action).map(|chord| chord.to_string()).collect()
}

/// The first key of each direction shares a cap, then the second, and so on.
fn move_keys(keys: &Keymap) -> Vec<String> {
    let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let by_direction = directions.map(|direction| keys_of(keys, Action::Move(direction)));
    let cap = |index: usize| {
        by_direction.each_ref().map(|keys| keys.get(index).map_or("–", String::as_str)).join(" ")
    };
    (0..by_direction.iter().map(Vec::len).max().unwrap_or(0)).map(cap).collect()
}

fn command(view: &View, key: &str, mut caps: Vec<String>) -> Element {
    if caps.is_empty() {
        caps.push(view.word("help-unbound"));
    }
    let name = view.word(key);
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
