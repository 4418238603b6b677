//! Each line of a text as a row of cells with the words beside it, or as something else.

use std::ops::Range;

use super::cells::{SEPARATORS, bare, cells_of, unframed};
use super::code::is_code;
use super::numbers::is_cell;
use super::remarks::{Facts, under_headings};
use super::vocabulary::ROW;
use crate::message::Message;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

pub(super) struct Line {
    pub written: String,
    /// The same, less the numbers that a label explains.
    pub text: String,
    pub kind: Kind,
}

pub(super) enum Kind {
    Row(Row),
    /// This many spaces. Where blanks are empty cells, it may be a row.
    Blank(usize),
    /// Part of a drawn table.
    Rule,
    /// A comment, or a line with the score. It may stand between two rows.
    Note,
    Prose,
}

pub(super) struct Row {
    pub cells: Vec<String>,
    /// The part of the line with the cells, spaced as it was.
    pub drawn: String,
    pub before: String,
    pub after: String,
    /// Whether it may be a remark that only has numbers in it.
    pub may_be_remark: bool,
}

impl Line {
    fn new(text: &str, kind: Kind) -> Self {
        Self { written: text.to_owned(), text: text.to_owned(), kind }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank(_))
    }

    pub fn row(&self) -> Option<&Row> {
        if let Kind::Row(row) = &self.kind { Some(row) } else { None }
    }
}

/// A line with several rows becomes several lines.
pub(super) fn read(text: &str, facts: &mut Facts) -> Result<Vec<Line>, Message> {
    let mut lines: Vec<Line> = Vec::new();
    for written in with_headings_joined(text) {
        let text = facts.take_from(&written)?;
        let kind = if unframed(&text).chars().all(|letter| letter == ' ') {
            Kind::Blank(unframed(&text).len())
        } else if is_rule(&text) || lines.last().is_some_and(|above| is_short_rule(&text, above)) {
            Kind::Rule
        } else if is_comment(&text) || is_only_brackets(&text) {
            Kind::Note
        } else if let Some(rows) = rows_in(&text) {
            lines.extend(rows);
            continue;
        } else if text == written {
            Kind::Prose
        } else {
            Kind::Note
        };
        lines.push(Line { written, text, kind });
    }
    Ok(lines)
}

fn with_headings_joined(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut last_written: Option<usize> = None;
    for line in text.lines() {
        let is_written = !line.trim().is_empty() && !is_rule(line);
        if let Some(index) = last_written.filter(|_| is_written)
            && let Some(joined) = under_headings(&lines[index], line)
        {
            lines[index] = joined;
            continue;
        }
        if is_written {
            last_written = (!line.contains(|letter: char| letter.is_ascii_digit())).then_some(lines.len());
        }
        lines.push(line.to_owned());
    }
    lines
}

fn is_rule(line: &str) -> bool {
    let line = line.trim_matches(' ');
    let is_drawn = line.chars().all(|letter| "+-=|: ".contains(letter));
    let is_one_stroke = line.len() > 4 && line.chars().all(|letter| "_~*#.¯‾".contains(letter));
    is_one_stroke || (is_drawn && (line.contains(['+', '=', ':']) || line.contains("---")))
}

/// Markdown's `|-|-|-|` under a header of words.
fn is_short_rule(line: &str, above: &Line) -> bool {
    let is_header = matches!(above.kind, Kind::Prose) && above.text.contains('|');
    is_header && line.contains('-') && line.chars().all(|letter| "|- ".contains(letter))
}

fn is_comment(line: &str) -> bool {
    const SPREADSHEET_ERRORS: [&str; 8] =
        ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "####"];
    let line = line.trim_matches(' ');
    let is_error =
        SPREADSHEET_ERRORS.iter().any(|error| line.starts_with(error)) && !line.starts_with("#### ");
    (line.starts_with('#') && !is_error) || line.starts_with("//")
}

fn is_only_brackets(line: &str) -> bool {
    let rest = line.trim().trim_end_matches([',', ';']);
    !rest.is_empty() && rest.chars().all(is_bracket) && !rest.contains("[][]")
}

fn is_bracket(letter: char) -> bool {
    OPENING.contains(&letter) || CLOSING.contains(&letter)
}

/// A line holds one row, or several with a mark between them.
fn rows_in(line: &str) -> Option<Vec<Line>> {
    let comment_start = [" #", " //"].iter().filter_map(|mark| line.find(mark)).min();
    let (line, comment) = line.split_at(comment_start.unwrap_or(line.len()));
    let plain = without_cell_brackets(line);
    let parts = parts_of(&plain);
    let is_several = parts.len() > 1;
    let read = |part: &str| {
        let row = row_in(part).map(|row| Row { may_be_remark: row.may_be_remark && !is_several, ..row });
        Line::new(part, row.map_or(Kind::Prose, Kind::Row))
    };
    let mut lines: Vec<Line> = parts.into_iter().map(read).collect();
    if !comment.is_empty() {
        lines.push(Line::new(comment, Kind::Note));
    }
    lines.iter().any(|line| line.row().is_some()).then_some(lines)
}

/// `[ 2][  ][ 4]` has a bracket for each cell, and `0 (2) 4` marks one. Neither is a list.
fn without_cell_brackets(line: &str) -> String {
    let pieces: Vec<&str> = line.split_inclusive(is_bracket).collect();
    let holds_one_word = |at: usize| {
        let inside = pieces.get(at).and_then(|piece| piece.strip_suffix(CLOSING));
        at > 0
            && pieces[at - 1].ends_with(OPENING)
            && inside.is_some_and(|word| !word.trim_matches(' ').contains(SEPARATORS))
    };
    let follows_another = |at: usize| at > 0 && holds_one_word(at - 1) && pieces[at].trim().len() == 1;
    let is_boxed = (0..pieces.len()).filter(|&at| holds_one_word(at + 1) && follows_another(at)).count() > 1;
    let mut plain = String::new();
    for (at, piece) in pieces.iter().enumerate() {
        let (opens, closes) = (holds_one_word(at + 1), holds_one_word(at));
        if opens || closes {
            plain += &piece[..piece.len() - 1];
            plain.push(if is_boxed && (closes || !follows_another(at)) { '|' } else { ' ' });
        } else {
            plain += piece;
        }
    }
    plain
}

fn parts_of(line: &str) -> Vec<&str> {
    if cells_of(line).iter().all(|word| is_cell(word)) {
        return vec![line];
    }
    let are_rows = |parts: &Vec<&str>| {
        let rows: Vec<Row> = parts.iter().filter_map(|part| row_in(part)).collect();
        rows.len() > 1
            && rows.iter().any(|row| {
                row.cells.iter().filter(|word| !word.is_empty()).count() > 1 || row.cells.len() > 2
            })
    };
    let at = |mark: char| line.split(mark).filter(|part| !part.trim().is_empty()).collect();
    [lists_in(line), at('/'), at(';'), at('|')].into_iter().find(are_rows).unwrap_or(vec![line])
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

/// The longest stretch of cells in `line`. Among words, it takes three cells to make a row.
fn row_in(line: &str) -> Option<Row> {
    let whole = cells_of(line);
    let stretch = if whole.iter().all(|word| is_cell(word)) { 0..line.len() } else { longest_stretch(line) };
    let (before, after) = (&line[..stretch.start], &line[stretch.end..]);
    let drawn = without_joints(&line[stretch], before, after);
    let cells = if drawn.len() == line.len() { whole } else { cells_of(drawn) };
    let has_words =
        |margin: &str| margin.chars().any(|letter| !is_bracket(letter) && !",;\"' \t".contains(letter));
    let is_among_words = has_words(before) || has_words(after);
    if cells.len() < if is_among_words { 3 } else { 1 } || matches!(&cells[..], [word] if is_code(word)) {
        return None;
    }
    let is_in_nested_list = before.replace(' ', "").ends_with("[[") || before.ends_with("{{");
    let is_set_apart = !has_words(before)
        && (after.starts_with(CLOSING) || line[..line.len() - after.len()].ends_with("  "));
    Some(Row {
        cells,
        drawn: unframed(drawn).to_owned(),
        before: before.to_owned(),
        after: after.to_owned(),
        may_be_remark: is_among_words && !is_in_nested_list && !is_set_apart,
    })
}

/// The separator between a label and the first cell, or the last and a remark, is no blank cell.
fn without_joints<'a>(mut stretch: &'a str, before: &str, after: &str) -> &'a str {
    let has_margins = !before.is_empty() || !after.is_empty();
    if has_margins && unframed(stretch.trim()).len() < stretch.trim().len() {
        return stretch.trim();
    }
    if !before.is_empty() && !before.ends_with(OPENING) {
        let joined = stretch.strip_prefix([',', ';', '\t']);
        stretch = joined.or(stretch.trim_start_matches(' ').strip_prefix('|')).unwrap_or(stretch);
    }
    if !after.is_empty() && !after.starts_with(CLOSING) {
        stretch = stretch.trim_end_matches(' ').strip_suffix([',', ';', '\t', '|']).unwrap_or(stretch);
    }
    stretch
}

/// The part of `line` between two words that has the most cells.
fn longest_stretch(line: &str) -> Range<usize> {
    let (mut stretches, mut start, mut cells) = (Vec::new(), 0, 0);
    let mut is_row_number = false;
    for place in words(line) {
        let word = &line[place.clone()];
        if is_cell(bare(word)) && !word.ends_with([':', '=']) && !is_row_number {
            cells += 1;
        } else {
            stretches.push((cells, start..place.start));
            (start, cells) = (place.end, 0);
        }
        is_row_number = ROW.has(&word.trim_matches('*').to_lowercase());
    }
    stretches.push((cells, start..line.len()));
    // A row of blank cells shows only in its separators.
    let separators = |place: &Range<usize>| line[place.clone()].matches(['|', '\t', ';', ',']).count();
    let longest = stretches
        .into_iter()
        .rev()
        .max_by_key(|(cells, place)| (*cells).max(separators(place).saturating_sub(1)));
    longest.map_or(0..0, |(_, place)| place)
}

/// A bracket is a word of its own. A label ends with its `:` or `=`, but `10:30` is one word.
fn words(line: &str) -> Vec<Range<usize>> {
    let (mut words, mut start) = (Vec::new(), 0);
    let is_digit_at = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    for (at, letter) in line.char_indices() {
        let is_in_time = || at > 0 && is_digit_at(at - 1) && is_digit_at(at + 1) && is_digit_at(at + 2);
        if SEPARATORS.contains(&letter) {
            words.push(start..at);
        } else if is_bracket(letter) {
            words.extend([start..at, at..at + 1]);
        } else if letter == '=' || (letter == ':' && !is_in_time()) {
            words.push(start..at + 1);
        } else {
            continue;
        }
        start = at + 1;
    }
    words.push(start..line.len());
    words.retain(|place| !place.is_empty());
    words
}
