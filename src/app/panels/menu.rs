//! The menu: the boards, and under them one kind of row, each with its state.

use super::shapes::{Chooser, ShapeCommand};
use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::frame::Form;
use crate::app::screen::{ModeKind, Panel, PanelView, Update};
use crate::app::ui::style::{self, CONTROL, Ink, space};
use crate::app::ui::{Command, Element, Icon, Look, Role, canvas, column, icon, row, text};
use crate::app::view::View;
use crate::app::widgets::{named_value, today};
use crate::geometry::Point;
use crate::library::{Desk, Wish};
use crate::message::message;

#[derive(Default)]
struct Menu {
    /// Another game then comes to the board, and the focus must not jump away for that.
    has_changed_rules: bool,
}

#[derive(Clone, Copy, Hash)]
pub enum MenuCommand {
    Shape(ShapeCommand),
    ToggleStrict,
}

/// What a row shows at its right end.
enum State {
    None,
    Words(String),
    /// On or off, perhaps with a few words on what it does.
    Switch(bool, Option<String>),
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    // For what is waiting today.
    context.desk_mut().refresh_catalog();
    context.load_practice();
    Box::new(Menu::default())
}

impl Update for Menu {
    type Command = MenuCommand;

    fn update(&mut self, command: MenuCommand, context: &mut Context) {
        match command {
            MenuCommand::Shape(command) => chooser(context.desk()).obey(
                command,
                |size, context| context.switch_game(Wish::Size(size)),
                context,
            ),
            MenuCommand::ToggleStrict => {
                self.has_changed_rules = true;
                context.switch_game(Wish::Strict(!context.desk().deals_strictly()));
            }
        }
    }
}

impl Panel for Menu {
    /// The rows are in the order of use.
    fn view(&self, view: &View) -> PanelView {
        let due = view.context.practice().notebook().due(view.context.now().date.date()).len();
        let due = (due > 0).then(|| view.say(message!("puzzles-due", due = due)));
        let has_coach = !(view.mode.kind() == ModeKind::Play && view.desk.game().forbids_help());
        let has_sound = view.context.preferences().volume().is_some();
        let open = |name: PanelName, picture: Icon, state: State| {
            entry(view, Action::Open(name), picture, name.0, state)
        };
        let act = |action: Action, picture: Icon, key: &str| entry(view, action, picture, key, State::None);
        // A daily game, or one that has been resumed, keeps the rules that it began with.
        let about = view.word(match (view.desk.deals_strictly(), view.desk.game()) {
            (true, game) if !game.is_strict => "strict-from-next",
            (false, game) if game.forbids_help() => "strict-until-over",
            _ => "strict-about",
        });
        let strict = State::Switch(view.desk.deals_strictly(), Some(about));
        let rows = [
            entry(view, MenuCommand::ToggleStrict, Icon::Lock, "strict", strict)
                .focused(self.has_changed_rules),
            open(PanelName::DAILY, Icon::CalendarDays, today::status(view).map_or(State::None, State::Words)),
            act(Action::Review, Icon::ChartLine, "review").enabled(has_coach && view.shown.moves() > 0),
            open(PanelName::PRACTICE, Icon::GraduationCap, due.map_or(State::None, State::Words)),
            open(PanelName::STATS, Icon::ChartColumn, State::None),
            open(PanelName::GAMES, Icon::History, State::None),
            entry(
                view,
                Action::Mute,
                if has_sound { Icon::Volume2 } else { Icon::VolumeX },
                "sound",
                State::Switch(has_sound, None),
            ),
            open(PanelName::SETTINGS, Icon::Settings, State::None),
            act(Action::Autoplay, Icon::Play, "autoplay").enabled(has_coach && !view.shown.is_over()),
            act(Action::Copy, Icon::Copy, "copy"),
            act(Action::Paste, Icon::ClipboardPaste, "paste"),
            open(PanelName::HELP, Icon::CircleQuestionMark, State::None),
        ];
        let boards = chooser(view.desk).row(view, MenuCommand::Shape);
        let body = view.scroll(column([boards, column(rows).grow()]).gap(space::SMALL).grow());
        PanelView { is_full_height: view.form == Form::Small, ..PanelView::of(body) }
    }
}

/// A daily game, or one under the other rules, is no size's game in progress.
fn chooser(desk: &Desk) -> Chooser {
    let (game, is_strict) = (desk.game(), desk.deals_strictly());
    Chooser {
        chosen: Some(game.size()).filter(|_| game.day().is_none() && game.is_strict == is_strict),
        is_strict,
    }
}

fn entry(view: &View, command: impl Into<Command>, picture: Icon, key: &str, state: State) -> Element {
    let name = view.word(key);
    let detail = |words: String, ink: Ink| text(words, style::FOOTNOTE.ink(ink).right()).shrink();
    let (role, spoken, at_right) = match state {
        State::None => (Role::Button, name.clone(), Vec::new()),
        State::Words(words) => {
            (Role::Button, named_value(view, &name, &words), vec![detail(words, Ink::Accent)])
        }
        State::Switch(is_on, about) => {
            let spoken = about.as_ref().map_or(name.clone(), |about| named_value(view, &name, about));
            let about = about.map(|about| detail(about, Ink::Muted));
            (Role::Toggle { is_on }, spoken, about.into_iter().chain([switch(is_on)]).collect())
        }
    };
    let parts = [icon(picture, 18.0, Ink::Muted), text(name, style::ENTRY).grow().shrink_by(0.0)];
    // A phone's rows are as high as its toolbar, for the thumb.
    let height = if view.form == Form::Small { view.frame.toolbar_height } else { CONTROL };
    row(parts.into_iter().chain(at_right))
        .gap(space::MEDIUM)
        .align_center()
        .padding(space::CLOSE, 0.0)
        .min_height(height)
        .grow()
        .control(Look::Row, role, spoken, command)
}

fn switch(is_on: bool) -> Element {
    let switch = canvas(move |rect, painter| {
        let (theme, radius) = (painter.theme, rect.height / 2.0);
        let (track, knob) = if is_on {
            (theme.accent, theme.on_accent)
        } else {
            (painter.inks().text.faded(0.2), painter.inks().text)
        };
        painter.fill(rect, radius, track);
        let x = if is_on { rect.right() - radius } else { rect.x + radius };
        painter.dot(Point::new(x, rect.center().y), radius - 3.0, knob);
    });
    switch.width(34.0).height(20.0)
}
