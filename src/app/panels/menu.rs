//! The menu: board sizes, three more ways to play, and the other panels.

use super::{PANELS, sizes};
use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, ICON, Ink, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Look, Role, column, icon, row, text};
use crate::app::view::View;
use crate::app::widgets::caption;
use crate::game::Size;
use crate::library::Wish;
use crate::message::message;
use crate::scene::Font;

const SIZE_HEIGHT: f32 = 46.0;
const ENTRY_HEIGHT: f32 = 34.0;

struct Menu;

#[derive(Clone, Copy, Hash)]
pub enum MenuCommand {
    PlaySize(Size),
}

pub fn open(_: &mut Context) -> Box<dyn Panel> {
    Box::new(Menu)
}

impl Update for Menu {
    type Command = MenuCommand;

    fn update(&mut self, MenuCommand::PlaySize(size): MenuCommand, context: &mut Context) {
        context.switch_game(Wish::Size(size));
    }
}

impl Panel for Menu {
    fn view(&self, view: &View) -> PanelView {
        let title = view.word("board-size");
        let row_of = |sizes: &[Size]| row(sizes.iter().map(|&size| size_button(view, size))).gap(space::SNUG);
        let sizes = sizes::rows(view.desk, row_of);
        let sizes = column([caption(&title), sizes.role(Role::Group, title)]).gap(space::SMALL);

        let [daily, practice] = [PanelName::DAILY, PanelName::PRACTICE].map(Action::Open);
        let ways_to_play = column([
            entry(view, daily, Icon::CalendarDays, "daily"),
            entry(view, practice, Icon::GraduationCap, "practice"),
            entry(view, Action::Autoplay, Icon::Play, "autoplay").enabled(!view.shown.is_over()),
        ]);
        let body = column([sizes, ways_to_play.grow(), other_panels(view)]).gap(space::SMALL);

        let clipboard = [
            view.button(Action::Copy, Icon::Copy, "copy"),
            view.button(Action::Paste, Icon::ClipboardPaste, "paste"),
        ];
        let tools = ButtonRow::at_ends(clipboard.map(|button| button.icon_only().flat()), 0);
        PanelView { tools: Some(tools), ..PanelView::of(view.scroll(body)) }
    }
}

fn size_button(view: &View, size: Size) -> Element {
    let (best, game) = (view.desk.records().best(size).score, view.desk.game());
    let role = Role::Radio { is_chosen: game.size() == size && game.day().is_none() };
    let name = view.say(message!("size-and-best", size = size.to_string(), best = best));
    let best = if best == 0 { "–".into() } else { view.locale.number(best) };
    let best = text(best, style::TINY.font(Font::Regular).centered().figure());
    column([text(size.to_string(), style::STRONG.centered()), best])
        .justify_center()
        .gap(1.0)
        .padding(space::HAIR, 0.0)
        .height(SIZE_HEIGHT)
        .fill()
        .control(Look::Plain, role, name, MenuCommand::PlaySize(size))
        .focused(game.size() == size)
}

/// A way to play, with a few words on what it is.
fn entry(view: &View, action: Action, picture: Icon, key: &str) -> Element {
    let name = view.word(key);
    let words = row([
        text(name.as_str(), style::ENTRY).grow().shrink_by(0.0),
        text(view.word(&format!("{key}-detail")), style::SMALL.muted().right()).shrink(),
        icon(Icon::ChevronRight, ICON, Ink::Muted),
    ]);
    row([icon(picture, 18.0, Ink::Accent), words.gap(space::SNUG).align_center().fill()])
        .gap(space::MEDIUM)
        .align_center()
        .padding(space::CLOSE, 0.0)
        .min_height(ENTRY_HEIGHT)
        .grow()
        .control(Look::Flat, Role::Button, name, action)
}

/// Two to a row, so that the menu fits over the board.
fn other_panels(view: &View) -> Element {
    let buttons: Vec<Button> = PANELS
        .iter()
        .filter_map(|panel| Some(view.button(Action::Open(panel.name), panel.icon?, panel.name.0)))
        .collect();
    column(buttons.chunks(2).map(|pair| ButtonRow::filling(pair.to_vec()))).gap(space::SMALL)
}
