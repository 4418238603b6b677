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

/// Above or below the best tile, which stays in full view, and over the board if there is room.
pub(super) fn place_card(painter: &mut Painter, view: &View, card: &CardView) {
    let (frame, board) = (view.frame, view.shown.board());
    let place = painter.anchor(board::ANCHOR).unwrap_or_default();
    let grid = Grid::new(board.size(), place, frame.window.scale, painter.theme);
    let widest = frame.stage().unwrap_or(frame.column).width - space::LARGE;
    let width = card.width.min(widest);

    let best = board.tiles().find(|&(_, tile)| tile == board.best_tile());
    let tile = best.map_or(place, |(cell, _)| grid.cell(cell).rect).inset(0.0, -space::TINY);
    let (plate, window) = (grid.outline.rect, frame.window.rect.inset(0.0, space::HAIR));
    let (above, below) = (tile.y - window.y, window.bottom() - tile.bottom());
    let wanted = painter.measure(&card.content, Some(width)).height;
    let height = above.max(below).clamp(wanted - card.gives_way_by, wanted);
    // In the middle of the board's larger free part, or else as near to it as the tile allows.
    let top = if height > above.max(below) + 0.1 * tile.height {
        // It cannot leave the tile clear, and has its own picture of it.
        (plate.center().y - height / 2.0).min(window.bottom() - height).max(window.y)
    } else if above >= below {
        ((plate.y + tile.y - height) / 2.0).min(tile.y - height).max(window.y)
    } else {
        ((tile.bottom() + plate.bottom() - height) / 2.0).max(tile.bottom()).min(window.bottom() - height)
    };
    let rightmost = frame.stage().map_or(f32::INFINITY, |stage| stage.right() - width);
    let left = (plate.center().x - width / 2.0).min(rightmost);
    let mut rect = Rect::new(left, top, width, height);
    // One that would cut through the header's words covers all of them instead.
    let column = frame.column.inset(-space::TINY, -space::TINY);
    if frame.board_beside.is_none() && top < frame.column.y + HEADER_HEIGHT {
        rect = Rect::new(column.x, top.min(column.y), column.width, height);
    }
    painter.sheet(SheetKind::Card, &card.title, &card.content, rect);
}

/// In the middle of the window. `depth` counts it and the panels under it.
pub(super) fn place_panel(
    painter: &mut Painter,
    view: &View,
    name: PanelName,
    panel: PanelView,
    depth: usize,
) {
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
    let room = window.inset(margin, margin);
    let (width, most) = (room.width.min(WIDTH), room.height.min(MOST_HEIGHT));
    let wanted = painter.measure(&content, Some(width)).height;
    // A strip of what lies under it, too thin to read, would only be clutter.
    let height = if panel.is_full_height || wanted > most - HEADER_HEIGHT { most } else { wanted };
    painter.sheet(SheetKind::Panel, &title, &content, room.centered(width, height));
}
