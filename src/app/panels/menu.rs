//! The menu: the board and the rules to play, three more ways to play, and the other panels.

use super::PANELS;
use super::shapes::{Chooser, ShapeCommand};
use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::screen::{ModeKind, Panel, PanelView, Update};
use crate::app::ui::style::{self, FOOTNOTE, ICON, Ink, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Look, Role, column, icon, label, row, text};
use crate::app::view::View;
use crate::app::widgets::{caption, named_value, today};
use crate::library::{Desk, Wish};
use crate::message::message;

const ENTRY_HEIGHT: f32 = 34.0;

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
    fn view(&self, view: &View) -> PanelView {
        let is_strict = view.desk.deals_strictly();
        let strict = view.button(MenuCommand::ToggleStrict, Icon::Lock, "strict").toggled(is_strict);
        let strict = [
            strict.focused(self.has_changed_rules).element(),
            label(view.word("strict-about"), FOOTNOTE).fill(),
        ];
        let to_play = column([
            caption(&view.word("board-size")),
            chooser(view.desk).row(view, MenuCommand::Shape),
            row(strict).gap(space::CLOSE).align_center(),
        ]);

        let [daily, practice] = [PanelName::DAILY, PanelName::PRACTICE].map(Action::Open);
        let due = view.context.practice().notebook().due(view.context.now().date.date()).len();
        let due = (due > 0).then(|| view.say(message!("puzzles-due", due = due)));
        let is_own_game = view.mode.kind() == ModeKind::Play;
        let can_autoplay = !(view.shown.is_over() || (is_own_game && view.desk.game().forbids_help()));
        let ways_to_play = column([
            entry(view, daily, Icon::CalendarDays, "daily", today::status(view)),
            entry(view, practice, Icon::GraduationCap, "practice", due),
            entry(view, Action::Autoplay, Icon::Play, "autoplay", None).enabled(can_autoplay),
        ]);
        let body =
            column([to_play.gap(space::SMALL), ways_to_play.grow(), other_panels(view)]).gap(space::SMALL);

        let clipboard = [
            view.button(Action::Copy, Icon::Copy, "copy"),
            view.button(Action::Paste, Icon::ClipboardPaste, "paste"),
        ];
        let tools = ButtonRow::at_ends(clipboard.map(|button| button.icon_only().flat()), 0);
        PanelView { tools: Some(tools), ..PanelView::of(view.scroll(body)) }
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

/// A way to play, with its `state` if it has one, or else a few words on what it is.
fn entry(view: &View, action: Action, picture: Icon, key: &str, state: Option<String>) -> Element {
    let name = view.word(key);
    let spoken = state.as_ref().map_or(name.clone(), |state| named_value(view, &name, state));
    let detail = match state {
        Some(state) => text(state, style::SMALL.ink(Ink::Accent).right()),
        None => text(view.word(&format!("{key}-detail")), style::SMALL.muted().right()),
    };
    let words = row([
        text(name, style::ENTRY).grow().shrink_by(0.0),
        detail.shrink(),
        icon(Icon::ChevronRight, ICON, Ink::Muted),
    ]);
    row([icon(picture, 18.0, Ink::Accent), words.gap(space::SNUG).align_center().fill()])
        .gap(space::MEDIUM)
        .align_center()
        .padding(space::CLOSE, 0.0)
        .min_height(ENTRY_HEIGHT)
        .grow()
        .control(Look::Flat, Role::Button, spoken, action)
}

/// Two to a row, so that the menu fits over the board.
fn other_panels(view: &View) -> Element {
    let buttons: Vec<Button> = PANELS
        .iter()
        .filter_map(|panel| Some(view.button(Action::Open(panel.name), panel.icon?, panel.name.0)))
        .collect();
    column(buttons.chunks(2).map(|pair| ButtonRow::filling(pair.to_vec()))).gap(space::SMALL)
}
