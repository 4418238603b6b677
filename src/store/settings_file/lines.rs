//! What each line of the file says, and where. Each is parsed as TOML on its own, so a repeated name
//! or heading is no error, and a broken line spoils no other.

use std::ops::Range;

use toml_edit::{Document, TableLike};

use crate::message::{Message, message};

/// With more than this, the file is something else than settings.
const MOST_BROKEN_LINES: usize = 32;
const MOST_LINES_OF_A_LIST: usize = 100;
/// TOML's own, and those that word processors put in their place, in Unicode and in Windows' code pages.
const QUOTES: [char; 13] =
    ['"', '\'', '“', '”', '„', '‘', '’', '«', '»', '\u{91}', '\u{92}', '\u{93}', '\u{94}'];

/// The file, less its comments and blank lines.
#[derive(Default)]
pub struct Lines {
    pub headings: Vec<Heading>,
    pub entries: Vec<Entry>,
    /// The number and the text of each line that makes no sense.
    pub broken: Vec<(usize, String)>,
}

/// `[keys]`
pub struct Heading {
    pub name: String,
    pub line: usize,
    /// Its whole line, without the line break.
    pub span: Range<usize>,
}

/// `undo = "U"`
pub struct Entry {
    /// The name of the heading that it stands under.
    pub heading: Option<String>,
    /// The tables that its own line names, as `keys.undo = "U"` does.
    pub tables: Vec<String>,
    pub name: String,
    pub value: Value,
    pub line: usize,
    pub value_span: Range<usize>,
    /// As in `keys = { undo = "U" }`.
    pub is_in_braces: bool,
    /// Where its last line ends, before the line break.
    pub end: usize,
}

pub enum Value {
    /// A string, a number or a boolean, with or without quotes.
    Word(String),
    List(Vec<String>),
    Other,
}

impl Lines {
    pub fn of(text: &str) -> Result<Self, Message> {
        let spans = line_spans(text);
        let mut lines = Self::default();
        let mut index = 0;
        while index < spans.len() {
            index += lines.read(text, &spans[index..], index + 1);
            if lines.broken.len() > MOST_BROKEN_LINES {
                return Err(message!("settings-not-toml"));
            }
        }
        Ok(lines)
    }

    /// Reads what begins on the first of `spans`, and returns how many lines it takes.
    fn read(&mut self, text: &str, spans: &[Range<usize>], line: usize) -> usize {
        let span = spans[0].clone();
        let written = text[span.clone()].trim();
        if written.is_empty() || written.starts_with('#') {
            return 1;
        }
        if let Some(name) = heading_name(written) {
            self.headings.push(Heading { name, line, span });
            return 1;
        }
        let may_go_on = ["[", "{", "\"\"\"", "'''"].iter().any(|opening| written.contains(opening));
        let most_lines = if may_go_on { MOST_LINES_OF_A_LIST } else { 1 };
        for (more_lines, last) in spans.iter().take(most_lines).enumerate() {
            // TOML refuses a carriage return alone. One byte replaces another, so places stay true.
            if let Ok(document) = Document::parse(text[span.start..last.end].replace('\r', "\n")) {
                self.add_table(document.as_table(), &[], false, line, &(span.start..last.end));
                return 1 + more_lines;
            }
        }
        match unquoted_entry(&text[span.clone()]) {
            Some((name, word, value_span)) => {
                let entry = self.entry(name, Value::Word(word.to_owned()), value_span, line, &span);
                self.entries.push(entry);
            }
            None => self.broken.push((line, written.to_owned())),
        }
        1
    }

    fn add_table(
        &mut self,
        table: &dyn TableLike,
        tables: &[String],
        is_in_braces: bool,
        line: usize,
        span: &Range<usize>,
    ) {
        for (name, item) in table.iter() {
            if let Some(inner) = item.as_table_like() {
                let tables = [tables, &[name.to_owned()]].concat();
                self.add_table(inner, &tables, is_in_braces || item.is_inline_table(), line, span);
            } else if let (Some(value), Some(value_span)) = (item.as_value(), item.span()) {
                let entry = self.entry(name, Value::of(value), value_span, line, span);
                self.entries.push(Entry { tables: tables.to_vec(), is_in_braces, ..entry });
            }
        }
    }

    /// `value_span` counts from the start of `span`.
    fn entry(
        &self,
        name: &str,
        value: Value,
        value_span: Range<usize>,
        line: usize,
        span: &Range<usize>,
    ) -> Entry {
        Entry {
            heading: self.headings.last().map(|heading| heading.name.clone()),
            tables: Vec::new(),
            name: name.to_owned(),
            value,
            line,
            value_span: span.start + value_span.start..span.start + value_span.end,
            is_in_braces: false,
            end: span.end,
        }
    }
}

impl Value {
    fn of(value: &toml_edit::Value) -> Self {
        let read = match value.as_array() {
            Some(values) => values.iter().map(word).collect::<Option<_>>().map(Self::List),
            None => word(value).map(Self::Word),
        };
        read.unwrap_or(Self::Other)
    }

    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn yes_or_no(&self) -> Option<bool> {
        match self.word()?.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        }
    }
}

/// Each line, without its break. Lines end as on Unix, on Windows or on an old Mac, in any mixture.
pub fn line_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    while let Some(length) = text[start..].find(['\r', '\n']) {
        let end = start + length;
        spans.push(start..end);
        start = end + if text[end..].starts_with("\r\n") { 2 } else { 1 };
    }
    spans.push(start..text.len());
    spans
}

fn word(value: &toml_edit::Value) -> Option<String> {
    match value {
        toml_edit::Value::String(text) => Some(text.value().trim().to_owned()),
        toml_edit::Value::Integer(number) => Some(number.value().to_string()),
        toml_edit::Value::Boolean(truth) => Some(truth.value().to_string()),
        _ => None,
    }
}

fn heading_name(line: &str) -> Option<String> {
    let name = before_comment(line).trim().strip_prefix('[')?.strip_suffix(']')?;
    Some(name.trim().trim_matches(QUOTES).to_owned())
}

/// The name, the word and the value's place in `theme = light` or `theme = “light”`, which are no TOML.
fn unquoted_entry(line: &str) -> Option<(&str, &str, Range<usize>)> {
    let (name, rest) = before_comment(line).split_once('=')?;
    let start = name.len() + 1 + rest.len() - rest.trim_start().len();
    let (name, value) = (name.trim(), rest.trim());
    let word = value.trim_matches(QUOTES);
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || "-_ ".contains(letter));
    // Anything more than one word, or one key such as `Ctrl + Z`, has no single sound reading.
    let is_word = !word.contains(QUOTES)
        && !word.contains(['[', '{', '='])
        && word.split('+').all(|part| !part.trim().contains(char::is_whitespace));
    let is_sound = is_name && is_word && !name.is_empty() && !word.is_empty();
    is_sound.then_some((name, word, start..start + value.len()))
}

fn before_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}
