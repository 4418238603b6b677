//! The form that a window of some size takes, and how it is shared between board and controls.
//!
//! Screens are written in units, which are logical pixels in the default window. A zoom fits them
//! to other windows, so no screen ever has less room than [`LEAST_TALL`] or [`LEAST_WIDE`].

use super::ui::style::{CONTROL, space};
use super::ui::{Extent, Window};
use super::widgets::grid::Grid;
use crate::game::Size;
use crate::geometry::{Rect, Viewport};

const DEFAULT: Extent = Extent { width: 492.0, height: 636.0 };
const LEAST_TALL: Extent = Extent { width: 375.0, height: 500.0 };
const LEAST_WIDE: Extent = Extent { width: 784.0, height: 500.0 };
/// A window at least this many times as wide as it is high has its controls at the side.
const WIDE_FROM: f32 = 1.4;
/// A tall window that would need less zoom than this takes the small form.
const SMALL_BELOW: f32 = 0.85;
/// A window that is narrower than the default one, and this many times as high as it is wide, is a phone's.
const PHONE_FROM: f32 = 1.5;
/// In logical pixels: the least that a thumb can be sure of.
const TOUCH: f32 = 44.0;
pub const HEADER_HEIGHT: f32 = 44.0;
pub const FOOTER_HEIGHT: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The header, the board, the toolbar and under it the footer.
    Tall,
    /// The same with tighter margins, and the toolbar at the very bottom. A phone has this form.
    Small,
    /// The board, and a column at its side.
    Wide,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub form: Form,
    pub window: Window,
    /// The room for the header, the controls and the footer; and in a tall window for the board.
    pub column: Rect,
    /// The board's place, where it is not in the column.
    pub board_beside: Option<Rect>,
    /// When nothing else takes its room.
    pub board_height: f32,
    /// A very tall window gives every screen's header this much more, so the board has one place on all.
    pub band_height: f32,
    pub toolbar_height: f32,
}

impl Form {
    /// Between the parts of the column.
    pub fn gap(self) -> f32 {
        if self == Self::Small { space::SMALL } else { space::MEDIUM }
    }

    /// The footer and the gap before it. The small form has one only where there is room.
    fn footer_room(self) -> f32 {
        match self {
            Self::Tall => space::LARGE + FOOTER_HEIGHT,
            Self::Wide => self.gap() + FOOTER_HEIGHT,
            Self::Small => 0.0,
        }
    }
}

impl Frame {
    pub fn new(viewport: Viewport, board: Size) -> Self {
        let Rect { width, height, .. } = viewport.logical();
        let zoom_to_fit = |extent: Extent| (width / extent.width).min(height / extent.height);
        let is_phone = width < DEFAULT.width && height >= PHONE_FROM * width;
        let (form, zoom) = if width >= WIDE_FROM * height {
            // Up to this height the board grows alone, and the text keeps its size.
            const FULL_SIZE_HEIGHT: f32 = 720.0;
            (Form::Wide, zoom_to_fit(LEAST_WIDE).min((height / FULL_SIZE_HEIGHT).max(1.0)))
        } else if is_phone {
            (Form::Small, zoom_to_fit(LEAST_TALL).min(1.0))
        } else if zoom_to_fit(DEFAULT) >= SMALL_BELOW {
            (Form::Tall, zoom_to_fit(DEFAULT))
        } else {
            (Form::Small, zoom_to_fit(LEAST_TALL).min(SMALL_BELOW))
        };
        let rect = Rect::new(0.0, 0.0, width / zoom, height / zoom);
        let window = Window { rect, zoom, scale: viewport.scale * zoom };
        let toolbar_height = match form {
            // No window is narrow enough to need more.
            Form::Small if is_phone => (TOUCH / zoom).min(56.0),
            Form::Small => CONTROL,
            Form::Tall | Form::Wide => TOUCH,
        };
        let whole = Self {
            form,
            window,
            column: rect,
            board_beside: None,
            board_height: 0.0,
            band_height: 0.0,
            toolbar_height,
        };
        if form == Form::Wide { whole.wide(Grid::aspect(board)) } else { whole.tall(Grid::aspect(board)) }
    }

    /// Whether something of this height fits in the column while the board keeps its size and place.
    pub fn has_room_for(&self, height: f32) -> bool {
        height <= self.spare_height()
    }

    pub fn spare_height(&self) -> f32 {
        let board = if self.board_beside.is_some() { -self.form.gap() } else { self.board_height };
        self.column.height - self.rows_height() - board - self.form.gap()
    }

    pub fn has_band(&self) -> bool {
        self.band_height > 0.0
    }

    /// Beside the column: the square in which a card stands, whatever the board's shape.
    pub fn stage(&self) -> Option<Rect> {
        let board = self.board_beside?;
        let side = self.column.height;
        Some(if board.width < side {
            Rect::new(board.right() - side, board.y, side, side)
        } else {
            board.centered(side, side)
        })
    }

    /// The header, the toolbar and the footer, with the gaps on both sides of the board.
    fn rows_height(&self) -> f32 {
        HEADER_HEIGHT
            + self.band_height
            + 2.0 * self.form.gap()
            + self.toolbar_height
            + self.form.footer_room()
    }

    /// The column is as wide as the largest board that leaves room for the rows around it.
    /// A narrow board leaves it as wide as a square one would. `aspect` is the board's width over its height.
    fn tall(mut self, aspect: f32) -> Self {
        /// Less than this under the board would only be a gap.
        const LEAST_USEFUL: f32 = 96.0;
        const LEAST_FOR_BAND: f32 = 230.0;
        let padding = if self.form == Form::Small { space::MEDIUM } else { space::HUGE };
        let room = self.window.rect.inset(padding, padding);
        let most_height = room.height - self.rows_height();
        let width = room.width.min(most_height * aspect.max(1.0));
        self.board_height = most_height.min(width / aspect);
        let spare = most_height - self.board_height;
        let is_centered = self.form == Form::Tall && spare < LEAST_USEFUL;
        self.column = room.centered(width, if is_centered { room.height - spare } else { room.height });
        if spare >= LEAST_FOR_BAND {
            self.band_height = (0.4 * spare).clamp(108.0, 160.0);
        }
        self
    }

    fn wide(self, aspect: f32) -> Self {
        let window = self.window;
        const WIDEST_COLUMN: f32 = 356.0;
        /// The board gives way to make the column this wide, but keeps most of the window's height.
        const COMFORTABLE_COLUMN: f32 = 340.0;
        const LEAST_BOARD_SHARE: f32 = 0.86;
        let padding = (window.rect.height / 30.0).min(space::HUGE);
        let (room, gap) = (window.rect.inset(padding, padding), padding + space::TINY);
        let shared = room.width - gap;
        let side = room.height.min((shared - COMFORTABLE_COLUMN).max(LEAST_BOARD_SHARE * window.rect.height));
        let board_width = (side * aspect).min(side.max(shared - COMFORTABLE_COLUMN));
        let column_width = (shared - board_width.max(side)).min(WIDEST_COLUMN);
        let mut column = room.centered(board_width + gap + column_width, side);
        // Left of a narrow board there must be room for the stage.
        column.x = column.x.max(room.x + side - board_width);
        let board = column.cut_left(board_width, gap);
        Self { column, board_beside: Some(board), board_height: side.min(board_width / aspect), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(width: u32, height: u32) -> Frame {
        Frame::new(Viewport { width, height, scale: 1.0 }, Size::default())
    }

    #[test]
    fn the_default_window_has_the_default_measures() {
        let frame = frame(492, 636);
        assert_eq!((frame.window.zoom, frame.column), (1.0, Rect::new(24.0, 24.0, 444.0, 588.0)));
    }

    #[test]
    fn a_phones_toolbar_is_high_enough_for_a_thumb() {
        for (width, height) in [(320, 568), (360, 780), (390, 800), (430, 932)] {
            let frame = frame(width, height);
            assert!(frame.toolbar_height * frame.window.zoom > 43.9 && frame.form == Form::Small);
        }
    }

    #[test]
    fn the_smallest_window_keeps_a_large_board() {
        let frame = frame(300, 400);
        assert!(frame.form == Form::Small && frame.column.width * frame.window.zoom >= 230.0);
    }

    #[test]
    fn an_oblong_board_takes_the_room_of_a_window_of_its_shape() {
        let frame = |width, height, size| {
            Frame::new(Viewport { width, height, scale: 1.0 }, Size::from_word(size).unwrap())
        };
        assert!(frame(1280, 720, "2x4").board_beside.unwrap().width > 850.0);
        assert_eq!(frame(1920, 720, "2x4").board_height, 672.0);
        let phone = frame(390, 800, "4x2");
        assert!(phone.board_height * phone.window.zoom > 660.0);
    }

    #[test]
    fn a_wide_window_gives_the_board_most_of_its_height() {
        for height in (400..2200).step_by(37) {
            for ratio in [1.41, 1.5, 1.78, 3.5] {
                let frame = frame((height as f32 * ratio) as u32, height);
                let board = frame.board_beside.unwrap();
                assert_eq!(board.width, board.height);
                assert!(board.height >= 0.85 * frame.window.rect.height && frame.column.width >= 230.0);
            }
        }
    }
}
