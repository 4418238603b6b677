//! Breaks a paragraph into lines. cosmic-text proposes the breaks, and two rules may move one back.
//!
//! - cosmic-text would break `~/games/old-one.game` at a slash or a hyphen. A word that fits on a
//!   line of its own is kept whole instead.
//! - Each line is drawn by itself, and its kerning can then differ a little from the paragraph's.
//!   A line that comes out too wide gives up its last word or glyph.

use super::fonts::Fonts;
use crate::scene::{Font, MeasureText};

/// `paragraph` has no control characters. `width` is at size 1.
pub(super) fn wrap_paragraph(fonts: &Fonts, paragraph: &str, font: Font, width: f32) -> Vec<String> {
    let wrapper = Wrapper { fonts, font, width };
    let mut lines = Vec::new();
    let mut rest = paragraph.trim_end();
    while !rest.is_empty() {
        let mut start = 0;
        for proposed in fonts.line_ends(rest, font, width) {
            let end = start + wrapper.line_length(&rest[start..], proposed - start);
            let line = rest[start..end].trim_end();
            if !line.is_empty() {
                lines.push(line.to_owned());
            }
            start = end;
            if end != proposed || rest[end..].starts_with(' ') {
                // The later breaks counted on this one, so what is left is wrapped again.
                break;
            }
        }
        rest = rest[start..].trim_start();
    }
    if lines.is_empty() {
        lines.push(String::new());
    }
    lines
}

struct Wrapper<'a> {
    fonts: &'a Fonts,
    font: Font,
    width: f32,
}

impl Wrapper<'_> {
    /// How many bytes of `text` go on its first line: at least one glyph, and at most `proposed`.
    fn line_length(&self, text: &str, proposed: usize) -> usize {
        let mut end = self.before_split_word(text, proposed);
        loop {
            let line = text[..end].trim_end();
            if line.is_empty() || self.fits(line) {
                return end;
            }
            let shorter = match line.rfind(' ') {
                Some(space) => space + 1,
                None => self.fonts.line(line, self.font).last_glyph_start(),
            };
            if shorter == 0 {
                return end;
            }
            end = shorter;
        }
    }

    /// Moves a break from inside a word to its start, if the next line can hold all of the word.
    fn before_split_word(&self, text: &str, end: usize) -> usize {
        let Some(space) = text[..end].rfind(' ') else { return end };
        let word_start = space + 1;
        let word_end = text[end..].find(' ').map_or(text.len(), |length| end + length);
        let is_split = word_start < end && end < word_end;
        if is_split && self.fits(&text[word_start..word_end]) { word_start } else { end }
    }

    fn fits(&self, line: &str) -> bool {
        self.fonts.width(line, self.font) <= self.width
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wraps at just the width of `widest`.
    fn wrapped(text: &str, widest: &str) -> Vec<String> {
        let fonts = Fonts::embedded();
        fonts.wrap(text, Font::Regular, fonts.width(widest, Font::Regular) + 0.01)
    }

    #[test]
    fn lines_break_between_words_and_at_newlines() {
        assert_eq!(wrapped("one two three four", "three four"), ["one two", "three four"]);
        assert_eq!(wrapped("one  \n\ntwo\r\nthree ", "three four"), ["one", "", "two", "three"]);
        assert_eq!(wrapped("three four     one", "three four"), ["three four", "one"]);
        assert_eq!(wrapped("", "one"), [""]);
    }

    #[test]
    fn a_path_is_broken_only_if_it_alone_is_too_long() {
        let (text, path) = ("Saved ~/games/old-one.game now", "~/games/old-one.game");
        assert_eq!(wrapped(text, path), ["Saved", path, "now"]);
        assert_eq!(wrapped("mmmmmmm", "mmm"), ["mmm", "mmm", "m"]);
    }

    #[test]
    fn text_is_one_line_at_exactly_its_own_width() {
        let (fonts, text) = (Fonts::embedded(), "BEST OF ALL");
        for font in [Font::Regular, Font::Bold, Font::Caption] {
            assert_eq!(fonts.wrap(text, font, fonts.width(text, font)), [text]);
        }
    }

    #[test]
    fn at_any_width_every_line_fits_and_no_letter_is_lost() {
        let fonts = Fonts::embedded();
        let letters = |text: &str| text.replace(|letter: char| letter <= ' ' || letter == '\u{85}', "");
        for text in [
            "  AVATAR To Wave, /home/ana/2048-games/AVAVAVAVAV.game:   ¿Qué pasó?",
            "a\tb\u{85}c e\u{301}e\u{301}e\u{301} שלום עולם and 日本語のファイル",
        ] {
            for font in [Font::Regular, Font::Bold, Font::Caption] {
                for width in (-1..60).map(|step| step as f32 * 0.23) {
                    let lines = fonts.wrap(text, font, width);
                    assert_eq!(letters(&lines.concat()), letters(text));
                    for line in lines {
                        let is_one_glyph = fonts.line(&line, font).last_glyph_start() == 0;
                        assert!(fonts.width(&line, font) <= width || is_one_glyph, "{line:?} at {width}");
                        assert!(!line.is_empty() && !line.ends_with(' '), "{line:?} at {width}");
                    }
                }
            }
        }
    }
}
