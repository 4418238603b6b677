//! The embedded fonts, and the lines that have been shaped with them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use glyphon::cosmic_text::CacheKeyFlags;
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, fontdb};

use crate::scene::{Font, MeasureText};

/// Lines are shaped once, at this size, and scaled when they are rasterised.
pub(super) const SHAPED_SIZE: f32 = 100.0;
/// Scores never repeat, so each font's lines are forgotten when there are this many.
const MOST_LINES: usize = 256;

type Lines = HashMap<Box<str>, Arc<Line>>;

pub struct Fonts {
    pub(super) system: RefCell<FontSystem>,
    lines: RefCell<HashMap<Font, Lines>>,
}

pub(super) struct Line {
    pub buffer: Buffer,
    /// At size 1.
    pub width: f32,
    /// From the buffer's top, at [`SHAPED_SIZE`].
    pub baseline: f32,
}

impl Fonts {
    /// The system's fonts are left alone: scanning them is slow, and they differ between machines.
    pub fn embedded() -> Self {
        let mut database = fontdb::Database::new();
        let icons = miniz_oxide::inflate::decompress_to_vec(include_bytes!(concat!(
            env!("OUT_DIR"),
            "/icons.deflated"
        )));
        database.load_font_source(fontdb::Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
        database.load_font_data(icons.unwrap_or_default());
        let system = FontSystem::new_with_locale_and_db("en".into(), database);
        Self { system: RefCell::new(system), lines: RefCell::default() }
    }

    pub(super) fn line(&self, text: &str, font: Font) -> Arc<Line> {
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

    fn shape(&self, text: &str, font: Font) -> Line {
        let (family, weight, spacing) = match font {
            Font::Regular => ("Inter Variable", Weight::NORMAL, 0.0),
            Font::Medium => ("Inter Variable", Weight::MEDIUM, 0.0),
            Font::Bold => ("Inter Variable", Weight::BOLD, -0.01),
            Font::Caption => ("Inter Variable", Weight::SEMIBOLD, 0.05),
            Font::Icons => ("lucide", Weight::NORMAL, 0.0),
        };
        // Hinting would change a numeral's shape from one size to the next.
        let attributes = Attrs::new()
            .family(Family::Name(family))
            .weight(weight)
            .letter_spacing(spacing)
            .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        let mut buffer = Buffer::new_empty(Metrics::new(SHAPED_SIZE, SHAPED_SIZE));
        // File names end up in notices, and the shaper takes only one paragraph to a line.
        let text = text.replace(|letter: char| letter.is_control() || letter == '\u{2029}', " ");
        buffer.set_text(&text, &attributes, Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.system.borrow_mut(), false);
        let (width, baseline) =
            buffer.layout_runs().next().map_or((0.0, 0.0), |run| (run.line_w, run.line_y));
        Line { buffer, width: (width / SHAPED_SIZE - spacing).max(0.0), baseline }
    }
}

impl MeasureText for Fonts {
    fn width(&self, text: &str, font: Font) -> f32 {
        self.line(text, font).width
    }
}
