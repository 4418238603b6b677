//! Where a mode's parts stand in the window. The board has one place on every screen, and gives way only
//! to a dock that would not fit otherwise.

use super::frame::{FOOTER_HEIGHT, Form, Frame, HEADER_HEIGHT};
use super::screen::ModeView;
use super::ui::style::space;
use super::ui::{Element, Painter};
use super::view::View;
use super::widgets::{board, header};
use crate::geometry::Rect;

/// A dock may take the board down to this share of its height, and must then scroll.
const LEAST_BOARD: f32 = 0.48;

/// The places that a notice can borrow.
pub(super) struct Places {
    header: Rect,
    footer: Option<Rect>,
}

/// With a notice, the footer's place is left empty for it.
pub(super) fn place_mode(
    painter: &mut Painter,
    view: &View,
    parts: ModeView,
    board: Element,
    has_notice: bool,
) -> Places {
    let ModeView { header, dock, filler, toolbar, footer, banner, least_board, .. } = parts;
    let (frame, header) = (view.frame, header.unwrap_or_else(|| header::own(view, None)));
    let height_of = |element: &Option<Element>| {
        element.as_ref().map(|element| painter.measure(element, Some(view.width)).height)
    };
    let (dock_height, banner_height) = (height_of(&dock), height_of(&banner));
    let header_height =
        painter.measure(&header, Some(view.width)).height.max(HEADER_HEIGHT + frame.band_height);

    // Where the board must give way, the gaps do so first.
    let is_tight =
        frame.board_beside.is_none() && dock_height.is_some_and(|height| !frame.has_room_for(height));
    let gap = if is_tight && toolbar.is_some() { space::SMALL } else { frame.form.gap() };
    let mut room = frame.column;
    let header_place = room.cut_top(header_height, gap);
    let mut footer_place = None;
    if frame.form == Form::Tall && (footer.is_some() || banner.is_some()) {
        footer_place = Some(room.cut_bottom(footer_under(banner_height), space::LARGE));
    }
    let toolbar_place = toolbar.as_ref().map(|_| room.cut_bottom(frame.toolbar_height, gap));
    let has_footer_above_toolbar = match frame.form {
        Form::Tall => false,
        Form::Small => dock.is_none() && frame.has_room_for(FOOTER_HEIGHT),
        Form::Wide => true,
    };
    if has_footer_above_toolbar && footer.is_some() {
        footer_place = Some(room.cut_bottom(FOOTER_HEIGHT, gap));
    }
    let board_place = frame.board_beside.unwrap_or_else(|| {
        let least = least_board.unwrap_or(LEAST_BOARD) * frame.board_height.min(view.width);
        let left_over = room.height - dock_height.map_or(0.0, |height| height + gap);
        room.cut_top(left_over.max(least).min(frame.board_height), gap)
    });
    // With no filler, the dock takes all that is left.
    let dock_place = dock_height.map(|height| {
        room.cut_bottom(if filler.is_some() { height.min(room.height) } else { room.height }, gap)
    });
    let filler = filler.and_then(|fill| fill(view, room.height));

    let mut place = |element: Option<Element>, rect: Option<Rect>| {
        element.zip(rect).into_iter().for_each(|(element, rect)| painter.place(&element, rect))
    };
    // In the order of reading, and of Tab.
    let board = Some(board.anchor(board::ANCHOR));
    let (board_first, board_second) =
        if frame.board_beside.is_some() { (board, None) } else { (None, board) };
    place(board_first, Some(board_place));
    place(Some(header), Some(header_place));
    place(board_second, Some(board_place));
    place(filler, Some(room));
    place(dock, dock_place);
    place(toolbar, toolbar_place);
    let places = Places { header: header_place, footer: footer_place };
    match banner_height {
        _ if has_notice && places.has_footer_for_notice(&frame) => {}
        Some(height) => place(banner, Some(places.for_notice(&frame, height))),
        None => place(footer, footer_place),
    }
    places
}

impl Places {
    /// Where a notice or a banner of this height hides the least.
    pub fn for_notice(&self, frame: &Frame, height: f32) -> Rect {
        let (x, width) = (frame.column.x, frame.column.width);
        match self.footer.filter(|_| self.has_footer_for_notice(frame)) {
            Some(footer) if frame.form == Form::Tall => {
                let lowest = frame.window.rect.bottom() - space::HAIR - height;
                // A long one would reach up over the toolbar, and covers the header instead.
                let reaches_toolbar = lowest < footer.y - space::LARGE;
                let over_header = (self.header.bottom() - height).max(space::HAIR);
                let top = if reaches_toolbar { over_header } else { lowest.min(footer.y - space::SMALL) };
                Rect::new(x, top, width, height)
            }
            Some(footer) => Rect::new(x, footer.bottom() - height, width, height),
            // With no footer to stand in, it covers the header rather than the board or the toolbar.
            None => Rect::new(x, self.header.y, width, height.max(HEADER_HEIGHT)),
        }
    }

    fn has_footer_for_notice(&self, frame: &Frame) -> bool {
        const TWO_LINES: f32 = 56.0;
        self.footer.is_some() && (frame.form != Form::Small || frame.has_room_for(TWO_LINES))
    }
}

/// The tall form's footer grows where a banner in its place would reach up over the toolbar.
fn footer_under(banner_height: Option<f32>) -> f32 {
    let margins = space::LARGE + space::HUGE - space::SNUG;
    FOOTER_HEIGHT.max(banner_height.unwrap_or(0.0) - margins)
}
