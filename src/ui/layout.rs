//! Where the board and its surroundings go, for any size of window.
//!
//! Screens are written at the default window's measures. A zoom then fits them to the window,
//! so no screen ever has less room than [`LEAST_TALL`] or [`LEAST_WIDE`].

use crate::geometry::{Rect, Viewport};

pub const SPACING: f32 = 12.0;
/// The height of a button.
pub const CONTROL: f32 = 36.0;

const DEFAULT: (f32, f32) = (492.0, 636.0);
const LEAST_TALL: (f32, f32) = (375.0, 500.0);
const LEAST_WIDE: (f32, f32) = (784.0, 500.0);
const WIDE_FROM: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Tall,
    /// Tall, with tighter padding and no footer.
    Small,
    /// The board, and a panel at its side.
    Wide,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub form: Form,
    /// Logical pixels to one of the layout's.
    pub zoom: f32,
    pub window: Rect,
    pub header: Rect,
    pub board: Rect,
    /// For hint bars, a replay or a review.
    pub dock: Rect,
    /// In the wide form, the scores have a row of their own and this one lies under it.
    pub toolbar: Rect,
    pub scores: Option<Rect>,
    pub footer: Option<Rect>,
    /// From the header's top to the last row's bottom.
    column: Rect,
}

impl Layout {
    /// `dock` is the height that a tall window must find under the board.
    pub fn new(viewport: Viewport, dock: f32) -> Self {
        let Rect { width, height, .. } = viewport.logical();
        let fit = |size: (f32, f32)| (width / size.0).min(height / size.1);
        let (form, zoom) = if width >= WIDE_FROM * height {
            (Form::Wide, fit(LEAST_WIDE).min((height / 720.0).max(1.0)))
        } else if fit(DEFAULT) >= 0.85 {
            (Form::Tall, fit(DEFAULT))
        } else {
            (Form::Small, fit(LEAST_TALL).min(0.85))
        };
        let window = Rect::new(0.0, 0.0, width / zoom, height / zoom);
        if form == Form::Wide { Self::wide(zoom, window) } else { Self::tall(form, zoom, window, dock) }
    }

    /// The most that a card may be wide.
    pub fn widest_card(&self) -> f32 {
        (if self.form == Form::Wide { self.board.width } else { self.column.width }) - 16.0
    }

    /// The place for a glass panel that would like this height. In a tall window it covers the
    /// board or the whole column, so that its edge never cuts through a row of text.
    pub fn panel(&self, height: f32) -> Rect {
        const LEAST: f32 = 470.0;
        let over_board = Rect::from_edges(
            self.column.x,
            self.board.y,
            self.column.right(),
            self.board.bottom().max(self.dock.bottom()),
        );
        match self.form {
            Form::Wide if self.board.width >= 500.0 => {
                self.board.centered(444.0, height.min(540.0).min(self.board.height - 32.0))
            }
            Form::Wide => self.board.centered(self.board.width, self.board.height.max(height.min(LEAST))),
            _ if height <= over_board.height => over_board,
            _ => self.column.centered(self.column.width, self.column.height.max(LEAST)),
        }
    }

    fn tall(form: Form, zoom: f32, window: Rect, dock: f32) -> Self {
        let (padding, spacing, header) =
            if form == Form::Small { (12.0, 8.0, 50.0) } else { (24.0, SPACING, 56.0) };
        let footer = if form == Form::Small { 0.0 } else { 16.0 + spacing };
        let room = window.inset(padding, padding);
        let chrome = header + CONTROL + 2.0 * spacing + footer;
        let width = room.width.min(room.height - chrome);
        let dock = if dock > 0.0 { dock + spacing } else { 0.0 };
        let side = width.min(room.height - chrome - dock);

        let whole = room.centered(width, chrome + side + dock);
        let mut column = whole;
        let header = column.cut_top(header, spacing);
        let board = column.cut_top(side, spacing).centered(side, side);
        let footer = (footer > 0.0).then(|| column.cut_bottom(16.0, spacing));
        let toolbar = column.cut_bottom(CONTROL, spacing);
        Self { form, zoom, window, header, board, dock: column, toolbar, scores: None, footer, column: whole }
    }

    fn wide(zoom: f32, window: Rect) -> Self {
        let padding = (window.height / 30.0).min(24.0);
        let (room, gap) = (window.inset(padding, padding), padding + 4.0);
        let narrowest_panel = (room.width - gap - 0.86 * window.height).min(340.0);
        let side = room.height.min(room.width - gap - narrowest_panel);
        let mut panel = room.centered(side + gap + (room.width - gap - side).min(356.0), side);
        let board = panel.cut_left(side, gap);
        let column = panel;
        let header = panel.cut_top(56.0, SPACING);
        let scores = Some(panel.cut_top(51.0, SPACING));
        let toolbar = panel.cut_top(CONTROL, SPACING);
        let footer = Some(panel.cut_bottom(16.0, SPACING));
        Self { form: Form::Wide, zoom, window, header, board, dock: panel, toolbar, scores, footer, column }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(width: u32, height: u32) -> Layout {
        Layout::new(Viewport { width, height, scale: 1.0 }, 0.0)
    }

    #[test]
    fn the_default_window_has_the_default_measures() {
        let layout = layout(492, 636);
        assert_eq!((layout.zoom, layout.board), (1.0, Rect::new(24.0, 92.0, 444.0, 444.0)));
        assert_eq!(layout.toolbar, Rect::new(24.0, 548.0, 444.0, 36.0));
    }

    #[test]
    fn the_smallest_window_keeps_a_large_board_and_drops_the_footer() {
        let layout = layout(300, 400);
        assert!(layout.board.width * layout.zoom >= 230.0 && layout.footer.is_none());
    }

    #[test]
    fn a_wide_window_gives_the_board_most_of_its_height() {
        for height in (400..2200).step_by(37) {
            for ratio in [1.41, 1.5, 1.78, 3.5] {
                let layout = layout((height as f32 * ratio) as u32, height);
                assert_eq!((layout.form, layout.board.width), (Form::Wide, layout.board.height));
                assert!(layout.board.height >= 0.85 * layout.window.height && layout.header.width >= 230.0);
            }
        }
    }
}
