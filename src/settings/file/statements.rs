//! The file as a list of statements, each a TOML document of its own. Parsed whole, it could not name
//! a setting or a heading twice, and one unclosed list would swallow the lines after it.

use toml_edit::{DocumentMut, Item, Value};

use super::names;
use crate::message::{Message, message};

/// With more than this, the file is something else than settings.
const MOST_BROKEN_LINES: usize = 32;
const MOST_LINES_OF_A_LIST: usize = 100;
/// TOML's own, and those that word processors put in their place.
const QUOTES: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

/// One line, or all the lines of a list.
pub struct Statement<'a> {
    pub line: usize,
    /// With its line end.
    pub text: &'a str,
    /// The heading that it is, or that it stands under.
    pub heading: Option<&'a str>,
    pub kind: Kind,
}

pub enum Kind {
    /// Or a blank line.
    Comment,
    Heading,
    Toml(Box<DocumentMut>),
    Broken,
}

/// `undo = "U"`
pub struct Entry<'a> {
    /// As in `keys.undo = "U"` and `keys = { undo = "U" }`.
    pub table: Option<&'a str>,
    pub name: &'a str,
    pub item: &'a Item,
}

/// Their texts add up to `text`.
pub fn split(text: &str) -> Result<Vec<Statement<'_>>, Message> {
    let (mut rest, mut line, mut heading, mut broken_lines) = (text, 1, None, 0);
    let mut statements = Vec::new();
    while let Some(first) = lines(rest).next() {
        let bare = before_comment(first).trim();
        let (text, kind) = if bare.is_empty() {
            (first, Kind::Comment)
        } else if let Some(name) = bare.strip_prefix('[').and_then(|bare| bare.strip_suffix(']')) {
            heading = Some(name.trim().trim_matches(QUOTES));
            (first, Kind::Heading)
        } else if let Some((text, document)) = fewest_lines_that_parse(rest) {
            (text, Kind::Toml(Box::new(document)))
        } else if broken_lines < MOST_BROKEN_LINES {
            broken_lines += 1;
            (first, Kind::Broken)
        } else {
            return Err(message!("settings-not-toml"));
        };
        statements.push(Statement { line, text, heading, kind });
        line += lines(text).count();
        rest = &rest[text.len()..];
    }
    Ok(statements)
}

impl Statement<'_> {
    /// None under a heading that is not ours.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        let mut entries = Vec::new();
        if let Kind::Toml(document) = &self.kind
            && self.heading.is_none_or(names::is_table)
        {
            for (name, item) in document.iter() {
                let table = Some(name);
                match item.as_table_like().filter(|_| names::is_table(name)) {
                    Some(inner) => {
                        entries.extend(inner.iter().map(|(name, item)| Entry { table, name, item }))
                    }
                    None => entries.push(Entry { table: None, name, item }),
                }
            }
        }
        entries
    }
}

/// Each with its end, which is that of Unix, Windows or an old Mac, in any mixture.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let length = match rest.find(['\r', '\n']) {
            Some(end) if rest[end..].starts_with("\r\n") => end + 2,
            Some(end) => end + 1,
            None => rest.len(),
        };
        let line;
        (line, rest) = rest.split_at(length);
        (length > 0).then_some(line)
    })
}

fn fewest_lines_that_parse(text: &str) -> Option<(&str, DocumentMut)> {
    let mut length = 0;
    lines(text).take(MOST_LINES_OF_A_LIST).find_map(|line| {
        length += line.len();
        let written = &text[..length];
        let plain = written.replace("\r\n", "\n").replace('\r', "\n");
        let document = plain.parse().ok().or_else(|| mended(&plain))?;
        Some((written, document))
    })
}

/// Makes TOML of `new game = "N"`, `theme = light` and `theme = “light”`.
fn mended(text: &str) -> Option<DocumentMut> {
    let text = text.replace('\u{a0}', " ");
    let (name, rest) = text.split_once('=')?;
    let name = name.replace(name.trim(), &name.trim().replace(' ', "-"));
    if let Ok(document) = format!("{name}={rest}").parse() {
        return Some(document);
    }
    let value = before_comment(rest).trim();
    let word = value.trim_matches(QUOTES);
    if word.is_empty() || word.contains(QUOTES) || word.contains(['[', '{', '=', '\n']) {
        return None;
    }
    let rest = rest.replacen(value, &Value::from(word).to_string(), 1);
    format!("{name}={rest}").parse().ok()
}

fn before_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}
