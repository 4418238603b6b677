//! The menu: board sizes, the daily game, and the way to the other panels.

use std::any::Any;
use std::hash::Hash;

use super::PANELS;
use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::view::View;
use crate::app::widgets::caption;
use crate::game::Size;
use crate::library::Switch;
use crate::message::message;
use crate::scene::Font;
use crate::ui::style::{self, ICON, Ink, space};
use crate::ui::{ButtonRow, Element, Icon, Look, Role, column, icon, row, text};

const SIZE_HEIGHT: f32 = 50.0;
const ENTRY_HEIGHT: f32 = 36.0;

struct Menu;

#[derive(Clone, Copy, Hash)]
enum Message {
    PlaySize(Size),
}

pub fn open(_: &mut Context) -> Box<dyn Panel> {
    Box::new(Menu)
}

impl Update for Menu {
    type Message = Message;

    fn update(&mut self, Message::PlaySize(size): Message, context: &mut Context) {
        context.switch_game(Switch::Size(size));
    }
}

impl Panel for Menu {
    fn view(&self, view: &View) -> PanelView {
        let title = view.word("board-size");
        let sizes = row(Size::ALL.map(|size| size_button(view, size))).gap(space::SNUG);
        let sizes = column([caption(&title), sizes.role(Role::Group, title)]).gap(space::SMALL);

        let mut entries = vec![entry(
            view,
            Action::Open(PanelName::DAILY),
            Icon::CalendarDays,
            "daily",
            Some("daily-detail"),
        )];
        let can_autoplay = !view.library.game().game().is_over();
        entries.push(
            entry(view, Action::Autoplay, Icon::Play, "autoplay", Some("autoplay-detail"))
                .enabled(can_autoplay),
        );
        for panel in PANELS {
            entries.extend(
                panel.icon.map(|icon| entry(view, Action::Open(panel.name), icon, panel.name.0, None)),
            );
        }
        let clipboard = ButtonRow::filling([
            view.button(Action::Copy, Icon::Copy, "copy"),
            view.button(Action::Paste, Icon::ClipboardPaste, "paste"),
        ]);
        PanelView::of(view.scroll(column([sizes, column(entries).grow(), clipboard]).gap(space::MEDIUM)))
    }
}

fn size_button(view: &View, size: Size) -> Element {
    let (best, slot) = (view.library.bests().of(size).score, view.library.game().slot());
    let role = Role::Radio { is_chosen: slot.size == size && !slot.daily };
    let name = view.say(message!("size-and-best", size = size.to_string(), best = best));
    let best = if best == 0 { "–".into() } else { view.locale.number(best) };
    let best = text(best, style::TINY.font(Font::Regular).centered().figure());
    column([text(size.to_string(), style::STRONG.centered()), best])
        .justify_center()
        .gap(1.0)
        .padding(space::HAIR, 0.0)
        .height(SIZE_HEIGHT)
        .fill()
        .control(Look::Plain, role, name, Message::PlaySize(size))
        .focused(slot.size == size)
}

fn entry(view: &View, message: impl Any + Hash, picture: Icon, key: &str, detail: Option<&str>) -> Element {
    let name = view.word(key);
    let mut words = vec![text(name.as_str(), style::ENTRY).grow().shrink_by(0.0)];
    words.extend(detail.map(|key| text(view.word(key), style::SMALL.muted().right()).shrink()));
    words.push(icon(Icon::ChevronRight, ICON, Ink::Muted));
    row([icon(picture, 18.0, Ink::Accent), row(words).gap(space::SNUG).align_center().fill()])
        .gap(space::MEDIUM)
        .align_center()
        .padding(space::CLOSE, 0.0)
        .min_height(ENTRY_HEIGHT)
        .grow()
        .control(Look::Flat, Role::Button, name, message)
}
