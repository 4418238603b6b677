//! The named text styles and lengths that every screen is made of.

use crate::color::Color;
use crate::scene::{Align, Font};

/// Gaps and padding, from the least to the most.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const TINY: f32 = 4.0;
    pub const SNUG: f32 = 6.0;
    pub const SMALL: f32 = 8.0;
    pub const CLOSE: f32 = 10.0;
    pub const MEDIUM: f32 = 12.0;
    pub const LARGE: f32 = 16.0;
    pub const HUGE: f32 = 24.0;
}

/// The height of a button.
pub const CONTROL: f32 = 36.0;
/// The height of a button that sits among text.
pub const SMALL_CONTROL: f32 = 28.0;
/// The corners of buttons and boxes.
pub const RADIUS: f32 = 8.0;
pub const ICON: f32 = 16.0;

pub const CARD_TITLE: TextStyle = TextStyle::new(Font::Bold, 26.0, 32.0);
pub const HEADING: TextStyle = TextStyle::new(Font::Bold, 20.0, 26.0);
pub const LARGE_FIGURE: TextStyle = HEADING.centered().figure();
pub const FIGURE: TextStyle = TextStyle::new(Font::Bold, 17.0, 22.0).centered().figure();
pub const STRONG: TextStyle = TextStyle::new(Font::Bold, 15.0, 20.0);
pub const ENTRY: TextStyle = TextStyle::new(Font::Medium, 15.0, 20.0);
pub const BUTTON: TextStyle = TextStyle::new(Font::Medium, 14.0, 20.0);
pub const BODY: TextStyle = TextStyle::new(Font::Regular, 14.0, 20.0);
pub const SMALL: TextStyle = TextStyle::new(Font::Regular, 13.0, 17.0);
pub const FOOTNOTE: TextStyle = TextStyle::new(Font::Regular, 12.0, 16.0).muted();
pub const KEY: TextStyle = TextStyle::new(Font::Medium, 12.0, 16.0).centered();
pub const TINY: TextStyle = TextStyle::new(Font::Medium, 11.0, 14.0).muted();
/// Small capitals over a group of things.
pub const CAPTION: TextStyle = TextStyle::new(Font::Caption, 10.5, 14.0).muted();

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub font: Font,
    pub size: f32,
    pub line_height: f32,
    pub ink: Ink,
    pub align: Align,
    pub overflow: Overflow,
}

/// The colour of text or an icon, by its part. The theme and the ground beneath decide the rest.
#[derive(Clone, Copy)]
pub enum Ink {
    /// That of the control around it, or else of ordinary text.
    Normal,
    Muted,
    Accent,
    Disabled,
    Color(Color),
}

/// What becomes of text that is wider than its place.
#[derive(Clone, Copy, PartialEq)]
pub enum Overflow {
    /// It wraps, and ends in an ellipsis if it would take more than this many lines.
    Wrap { most_lines: usize },
    /// A number must be neither broken nor cut short, so it is written smaller.
    Figure,
    /// The same, for words whose digits change often. See [`crate::scene::Text::is_counter`].
    Counter,
}

impl TextStyle {
    pub const fn new(font: Font, size: f32, line_height: f32) -> Self {
        let overflow = Overflow::Wrap { most_lines: usize::MAX };
        Self { font, size, line_height, ink: Ink::Normal, align: Align::Left, overflow }
    }

    pub const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn muted(self) -> Self {
        self.ink(Ink::Muted)
    }

    pub const fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn lines(self, most_lines: usize) -> Self {
        Self { overflow: Overflow::Wrap { most_lines }, ..self }
    }

    pub const fn counter(self) -> Self {
        Self { overflow: Overflow::Counter, ..self }
    }

    pub const fn figure(self) -> Self {
        Self { overflow: Overflow::Figure, ..self }
    }
}
