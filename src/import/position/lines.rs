//! What each line of a text is: a row of cells, part of a drawing, or words.

use super::code::is_code;
use super::numbers::{exact, is_cell, looks_like_score, tile};
use super::remarks::{Facts, under_headings};
use super::row::{CLOSING, OPENING, Row, SEPARATORS, cells_of, unframed};
use crate::message::Message;

pub(super) struct Line {
    pub text: String,
    pub kind: Kind,
}

pub(super) enum Kind {
    Row(Row),
    /// Cells among words. The rows beside it say whether it is one of them or a remark.
    Mention(Row),
    /// A number alone that is no cell.
    Number(u64),
    /// This many spaces. Where blanks are empty cells, it may be a row.
    Blank(usize),
    /// Part of a drawn table.
    Rule,
    /// A comment, or a line with the score. It may stand between two rows.
    Note,
    Prose,
}

impl Line {
    pub fn row(&self) -> Option<&Row> {
        if let Kind::Row(row) = &self.kind { Some(row) } else { None }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank(_))
    }
}

/// A line with several rows becomes several lines.
pub(super) fn read(text: &str, facts: &mut Facts) -> Result<Vec<Line>, Message> {
    let mut lines = Vec::new();
    for written in with_headings_joined(text) {
        let text = facts.take_from(&written)?;
        let is_below_row = lines.last().and_then(Line::row).is_some();
        let kind = if unframed(&text).chars().all(|letter| letter == ' ') {
            Kind::Blank(unframed(&text).len())
        } else if is_rule(&text) {
            Kind::Rule
        } else if comment_mark(&text).is_some() || is_only_brackets(&text) {
            Kind::Note
        } else if is_code(&text) || (text.trim_end() == "2048" && !is_below_row) {
            Kind::Prose
        } else if let Some(number) = lone_number(&text) {
            Kind::Number(number)
        } else if let Some(rows) = rows_in(&text) {
            lines.extend(rows);
            continue;
        } else if text == written {
            Kind::Prose
        } else {
            Kind::Note
        };
        lines.push(Line { text: written, kind });
    }
    Ok(lines)
}

pub(super) fn comment_mark(line: &str) -> Option<&'static str> {
    ["#", "//"].into_iter().find(|mark| line.trim_start_matches(' ').starts_with(mark))
}

fn with_headings_joined(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut last_written: Option<usize> = None;
    for line in text.lines() {
        if !line.trim().is_empty() && !is_rule(line) {
            if let Some(index) = last_written.take()
                && let Some(joined) = under_headings(&lines[index], line)
            {
                lines[index] = joined;
                continue;
            }
            last_written = Some(lines.len());
        }
        lines.push(line.to_owned());
    }
    lines
}

fn is_rule(line: &str) -> bool {
    let line = line.trim_matches(' ');
    let is_drawn = line.chars().all(|letter| "+-=|: ".contains(letter));
    let is_one_stroke = line.len() > 4 && line.chars().all(|letter| "_~*#.¯‾".contains(letter));
    is_one_stroke || line == "* * *" || (is_drawn && (line.contains(['+', '=', ':']) || line.contains("---")))
}

fn is_only_brackets(line: &str) -> bool {
    let rest = line.trim().trim_end_matches([',', ';']);
    let inside = rest.trim_start_matches(OPENING).trim_start_matches(CLOSING);
    !rest.is_empty() && inside.is_empty()
}

/// A small number may be an exponent, and `16,128,0` may be three cells.
fn lone_number(line: &str) -> Option<u64> {
    let number = exact(line.trim().trim_end_matches([',', ';']))?;
    let are_tiles = cells_of(line).iter().all(|word| word.is_empty() || word == "0" || tile(word).is_some());
    (!are_tiles && (number > 31 || looks_like_score(number))).then_some(number)
}

/// A line holds one row, or several with a mark between them.
fn rows_in(line: &str) -> Option<Vec<Line>> {
    let comment_start = [" #", " //"].iter().filter_map(|mark| line.find(mark)).min();
    let (line, comment) = line.split_at(comment_start.unwrap_or(line.len()));
    let plain = without_cell_brackets(without_quotes(line));
    let parts = parts_of(&plain);
    let read = |part: &&str| {
        let kind = match Row::find(part) {
            Some(row) if parts.len() == 1 && (row.has_label() || row.is_in_sentence()) => Kind::Mention(row),
            Some(row) => Kind::Row(row),
            None => Kind::Prose,
        };
        Line { text: (*part).to_owned(), kind }
    };
    let mut lines: Vec<Line> = parts.iter().map(read).collect();
    let has_row = lines.iter().any(|line| !matches!(line.kind, Kind::Prose));
    if !comment.is_empty() {
        lines.push(Line { text: comment.to_owned(), kind: Kind::Note });
    }
    has_row.then_some(lines)
}

/// Takes off quotes that are around the whole row, and not around its cells.
fn without_quotes(line: &str) -> &str {
    let inner = line
        .trim_matches(' ')
        .trim_end_matches(',')
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(line)
}

/// `[ 2][  ][ 4]` has a bracket for each cell, and `0 (2) 4` marks one. Neither is a list.
fn without_cell_brackets(line: &str) -> String {
    let is_boxed = line.replace(' ', "").matches("][").count() > 1;
    let mut plain = String::new();
    for piece in line.split_inclusive(CLOSING) {
        let bracketed = piece.strip_suffix(CLOSING).and_then(|piece| piece.rsplit_once(OPENING));
        plain += &match bracketed.filter(|(_, word)| !word.trim_matches(' ').contains(SEPARATORS)) {
            Some((gap, word)) if is_boxed && plain.ends_with('|') && gap.trim().is_empty() => {
                format!("{word}|")
            }
            Some((before, word)) if is_boxed => format!("{before}|{word}|"),
            Some((before, word)) => format!("{before} {word} "),
            None => piece.to_owned(),
        };
    }
    plain
}

fn parts_of(line: &str) -> Vec<&str> {
    if cells_of(line).iter().all(|word| is_cell(word)) {
        return vec![line];
    }
    let are_rows = |parts: &Vec<&str>| {
        let rows: Vec<Row> = parts.iter().filter_map(|part| Row::find(part)).collect();
        rows.len() > 1 && rows.iter().any(|row| row.cells.len() > 1)
    };
    let at = |mark: char| line.split(mark).filter(|part| !part.trim().is_empty()).collect();
    [lists_in(line), at('/'), at(';')].into_iter().find(are_rows).unwrap_or(vec![line])
}

/// Cuts `[[2, 0], [0, 4]]` between its lists.
fn lists_in(line: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices(CLOSING) {
        let rest = line[at + 1..].trim_start_matches(SEPARATORS);
        if rest.starts_with(OPENING) {
            parts.push(&line[start..=at]);
            start = line.len() - rest.len();
        }
    }
    parts.push(&line[start..]);
    parts
}
