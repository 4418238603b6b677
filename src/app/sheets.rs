//! Where a card or a panel stands.

use super::frame::{Form, HEADER_HEIGHT};
use super::screen::{CardView, PanelView};
use super::ui::style::{self, space};
use super::ui::{Element, Icon, Painter, Role, SheetKind, column, row, spacer, text};
use super::view::View;
use super::widgets::board;
use super::widgets::grid::Grid;
use crate::action::{Action, PanelName};
use crate::geometry::Rect;

/// Over the board: above or below the best tile where that has the room, and otherwise in its middle.
pub(super) fn place_card(painter: &mut Painter, view: &View, card: &CardView) {
    let (frame, board) = (view.frame, view.shown.board());
    let place = painter.anchor(board::ANCHOR).unwrap_or_default();
    let grid = Grid::new(board.size(), place, frame.window.scale, painter.theme);
    let width = card.width.min(frame.stage().unwrap_or(frame.column).width - space::LARGE);
    let height = painter.measure(&card.content, Some(width)).height;

    let (plate, window) = (grid.outline.rect, frame.window.rect);
    let best = board.tiles().find(|&(_, tile)| tile == board.best_tile());
    let tile = best.map_or(plate, |(cell, _)| grid.cell(cell).rect);
    let free_parts = [(plate.y, tile.y), (tile.bottom(), plate.bottom())];
    let has_room = |&(top, bottom): &(f32, f32)| bottom - top >= height + space::TINY;
    let (top, bottom) = free_parts.into_iter().find(has_room).unwrap_or((plate.y, plate.bottom()));
    let top = ((top + bottom - height) / 2.0).min(window.bottom() - height).max(window.y);
    let rightmost = frame.stage().map_or(f32::INFINITY, |stage| stage.right() - width);
    let left = (plate.center().x - width / 2.0).min(rightmost);
    painter.sheet(SheetKind::Card, &card.title, &card.content, Rect::new(left, top, width, height));
}

/// In the middle of the window, or as near as a `notice` at the bottom allows. Returns the notice's place.
/// `depth` counts it and the panels under it.
pub(super) fn place_panel(
    painter: &mut Painter,
    view: &View,
    name: PanelName,
    panel: PanelView,
    depth: usize,
    notice: Option<&Element>,
) -> Option<Rect> {
    // A little more than the column, so that nothing peeps round its corners.
    const WIDTH: f32 = 456.0;
    const MOST_HEIGHT: f32 = 700.0;
    let title = view.word(name.0);
    let heading = text(title.as_str(), style::HEADING.lines(1)).role(Role::Heading, title.as_str());
    let close =
        |icon: Icon, key: &str| view.button(Action::Close, icon, key).icon_only().focused(true).element();
    let tools = panel.tools.map_or_else(spacer, Element::fill);
    let bar = match depth {
        1 => row([heading.shrink(), tools, close(Icon::X, "close")]).gap(space::SMALL),
        _ => row([close(Icon::ChevronLeft, "back"), heading.shrink(), tools]).gap(space::MEDIUM),
    };
    let content = column([bar.align_center(), panel.body.grow()]);
    let content = content.gap(space::MEDIUM).padding(space::LARGE, space::LARGE);

    let window = view.frame.window.rect;
    let is_roomy = view.form != Form::Small && window.height >= 600.0;
    let margin = if is_roomy { space::HUGE - space::SNUG } else { space::SNUG };
    let mut room = window.inset(margin, margin);
    room = room.centered(room.width.min(WIDTH), room.height);
    let notice_place =
        notice.map(|notice| room.cut_bottom(painter.measure(notice, Some(room.width)).height, space::TINY));
    let most = if view.form == Form::Small { room.height } else { room.height.min(MOST_HEIGHT) };
    let wanted = painter.measure(&content, Some(room.width)).height;
    let place_for = |height: f32| {
        let centered = window.centered(room.width, height);
        Rect::new(centered.x, centered.y.min(room.bottom() - height), room.width, height)
    };
    // One that would cut through the header's words covers them instead.
    let header_bottom = view.frame.column.y + HEADER_HEIGHT;
    let cuts_header = view.form != Form::Wide && place_for(wanted).y < header_bottom;
    let place = place_for(if panel.is_full_height || cuts_header { most } else { wanted.min(most) });
    painter.sheet(SheetKind::Panel, &title, &content, place);
    notice_place
}
