//! The fonts, and the lines that have been shaped with them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use glyphon::cosmic_text::CacheKeyFlags;
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, Wrap, fontdb};

use super::wrap::wrap_paragraph;
use crate::scene::{Font, MeasureText};

/// Lines are shaped once, at this size, and scaled when they are rasterised.
pub(super) const SHAPED_SIZE: f32 = 100.0;
/// New words keep coming, so a font's cache is emptied when it holds this many.
const MOST_LINES: usize = 256;
/// Each width of a window that is being resized wraps anew, so that cache has a limit too.
const MOST_PARAGRAPHS: usize = 256;

type Lines = HashMap<Box<str>, Arc<ShapedLine>>;
/// Wrapped lines by their paragraph, its font, and the bits of the width.
type Paragraphs = HashMap<(String, Font, u32), Vec<String>>;

pub struct Fonts {
    pub(super) system: RefCell<FontSystem>,
    lines: RefCell<HashMap<Font, Lines>>,
    paragraphs: RefCell<Paragraphs>,
}

pub(super) struct ShapedLine {
    pub buffer: Buffer,
    /// At size 1.
    pub width: f32,
    /// From the buffer's top, at [`SHAPED_SIZE`].
    pub baseline: f32,
}

impl Fonts {
    /// The system's fonts are left alone: scanning them is slow, and they differ between machines.
    pub fn embedded() -> Self {
        Self::of_files([damascene_fonts_inter::INTER_VARIABLE, lucide_icons::LUCIDE_FONT_BYTES])
    }

    /// Inter and Lucide, or as much of them as the game uses.
    pub fn of_files(files: [impl AsRef<[u8]> + Send + Sync + 'static; 2]) -> Self {
        let mut database = fontdb::Database::new();
        for font in files {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        let system = FontSystem::new_with_locale_and_db("en".into(), database);
        Self { system: RefCell::new(system), lines: RefCell::default(), paragraphs: RefCell::default() }
    }

    pub(super) fn line(&self, text: &str, font: Font) -> Arc<ShapedLine> {
        let mut lines = self.lines.borrow_mut();
        let lines = lines.entry(font).or_default();
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        if lines.len() >= MOST_LINES {
            lines.clear();
        }
        let line = Arc::new(self.shape(text, font));
        lines.insert(text.into(), line.clone());
        line
    }

    /// Whether no letter of `text` would show as an empty box.
    #[cfg(test)]
    pub fn has_every_letter_of(&self, text: &str) -> bool {
        let line = self.shape(text, Font::Regular);
        line.buffer.layout_runs().flat_map(|run| run.glyphs).all(|glyph| glyph.glyph_id != 0)
    }

    /// The byte offset at which each line ends when cosmic-text wraps `text` at `width`.
    pub(super) fn line_ends(&self, text: &str, font: Font, width: f32) -> Vec<usize> {
        // A copy keeps the shaping, so only the layout is done again.
        let mut buffer = self.line(text, font).buffer.clone();
        buffer.set_wrap(Wrap::WordOrGlyph);
        // cosmic-text counts the spacing after the last letter, and `width` does not.
        buffer.set_size(Some((width + letter_spacing(font)) * SHAPED_SIZE), None);
        buffer.shape_until_scroll(&mut self.system.borrow_mut(), false);
        let starts = buffer.layout_runs().filter_map(|run| run.glyphs.iter().map(|glyph| glyph.start).min());
        let mut ends: Vec<usize> = starts.filter(|&start| start > 0).collect();
        ends.push(text.len());
        ends.sort_unstable();
        ends.dedup();
        ends
    }

    fn wrapped(&self, paragraph: &str, font: Font, width: f32) -> Vec<String> {
        let mut paragraphs = self.paragraphs.borrow_mut();
        let key = (paragraph.to_owned(), font, width.to_bits());
        if let Some(lines) = paragraphs.get(&key) {
            return lines.clone();
        }
        if paragraphs.len() >= MOST_PARAGRAPHS {
            paragraphs.clear();
        }
        let lines = wrap_paragraph(self, &without_controls(paragraph), font, width);
        paragraphs.insert(key, lines.clone());
        lines
    }

    fn shape(&self, text: &str, font: Font) -> ShapedLine {
        let (family, weight) = match font {
            Font::Regular => ("Inter Variable", Weight::NORMAL),
            Font::Medium => ("Inter Variable", Weight::MEDIUM),
            Font::Bold => ("Inter Variable", Weight::BOLD),
            Font::Caption => ("Inter Variable", Weight::SEMIBOLD),
            Font::Icons => ("lucide", Weight::NORMAL),
        };
        let spacing = letter_spacing(font);
        // Hinting would change a numeral's shape from one size to the next.
        let attributes = Attrs::new()
            .family(Family::Name(family))
            .weight(weight)
            .letter_spacing(spacing)
            .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        let mut buffer = Buffer::new_empty(Metrics::new(SHAPED_SIZE, SHAPED_SIZE));
        buffer.set_text(&without_controls(text), &attributes, Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.system.borrow_mut(), false);
        let (width, baseline) =
            buffer.layout_runs().next().map_or((0.0, 0.0), |run| (run.line_w, run.line_y));
        ShapedLine { buffer, width: (width / SHAPED_SIZE - spacing).max(0.0), baseline }
    }
}

impl MeasureText for Fonts {
    fn width(&self, text: &str, font: Font) -> f32 {
        self.line(text, font).width
    }

    fn advance(&self, text: &str, font: Font) -> f32 {
        self.width(text, font) + letter_spacing(font)
    }

    fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n').map(str::trim_end) {
            if paragraph.is_empty() || self.width(paragraph, font) <= width {
                lines.push(paragraph.to_owned());
            } else {
                lines.extend(self.wrapped(paragraph, font, width));
            }
        }
        lines
    }
}

impl ShapedLine {
    /// The byte offset at which its last glyph starts.
    pub fn last_glyph_start(&self) -> usize {
        let glyphs = self.buffer.layout_runs().flat_map(|run| run.glyphs);
        glyphs.map(|glyph| glyph.start).max().unwrap_or(0)
    }
}

/// As a share of the font size.
fn letter_spacing(font: Font) -> f32 {
    match font {
        Font::Regular | Font::Medium | Font::Icons => 0.0,
        Font::Bold => -0.01,
        Font::Caption => 0.05,
    }
}

/// Turns control characters into spaces. A file name in a notice may hold any of them, and the
/// shaper would take some for the start of a new paragraph.
fn without_controls(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || letter == '\u{2029}', " ")
}
