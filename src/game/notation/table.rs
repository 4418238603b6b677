//! Positions as lines of text: which lines are rows, and where each one's cells begin and end.

use super::numbers::{is_cell, readings};
use super::{Position, board_from, grid, score_from, seed_from};
use crate::game::Tile;
use crate::message::{Message, message};

const SEPARATORS: [char; 5] = ['|', '\t', ';', ',', ' '];

pub(super) fn parse(text: &str) -> Result<Position, Message> {
    let text = plain(text);
    let mut score = None;
    let mut seed = None;
    let mut lines = Vec::new();
    for line in text.lines().filter(|line| !is_decoration(line)) {
        if let Some(word) = labelled(line, &["score", "points", "puntos", "puntuación"]) {
            let found = score_from(word)?;
            if score.is_some_and(|earlier| earlier != found) {
                return Err(message!("position-two-scores"));
            }
            score = Some(found);
        } else if let Some(word) = labelled(line, &["seed", "semilla"]) {
            seed = Some(seed_from(word)?);
        } else {
            let before_comment = line.split(" #").next().unwrap_or(line);
            lines.extend(rows_of(before_comment).into_iter().map(cells_of));
        }
    }
    if let Some((rows, saved_score)) = gnome_save(&lines) {
        return Ok(Position { board: board_from(rows)?, score: saved_score.transpose()?.or(score), seed });
    }
    Ok(Position { board: board_from(&grid::squared(without_titles(lines))?)?, score, seed })
}

/// One spelling for each kind of line end, space, dash, quote, bar, bracket and digit.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut after_bracket = false;
    for letter in text.replace("\r\n", "\n").chars() {
        if after_bracket && ",; ".contains(letter) {
            continue;
        }
        after_bracket = "]}".contains(letter);
        plain.extend(match letter {
            '[' | '{' | '(' | ')' | '`' | '\0' | '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
            ']' | '}' | '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\n' | '\t' => Some(letter),
            '│' | '┃' | '║' | '¦' => Some('|'),
            // Box drawing.
            '\u{2500}'..='\u{257f}' => Some('+'),
            '\u{2010}'..='\u{2015}' | '−' => Some('-'),
            '‘' | '’' => Some('\''),
            '“' | '”' => Some('"'),
            // Full-width forms of ASCII.
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
            _ if letter.is_whitespace() => Some(' '),
            _ => Some(letter),
        });
    }
    plain
}

/// Blank lines, comments, and the rules of a drawn table.
fn is_decoration(line: &str) -> bool {
    let trimmed = line.trim_matches(' ');
    let only_rule = trimmed.chars().all(|letter| "+-=|: ".contains(letter));
    trimmed.is_empty()
        || (trimmed.starts_with('#') && !trimmed.starts_with("#N/A"))
        || trimmed.starts_with("//")
        || (only_rule && (trimmed.contains(['+', '=', ':']) || trimmed.contains("---")))
}

/// The number in a line such as `Score: 14,812`.
fn labelled<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let line = line.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let (label, rest) = line.split_at(line.find(|letter: char| !letter.is_alphabetic())?);
    let rest = rest.trim_start_matches([':', '=', ' ', '\t', ',', ';', '"', '|', '*']);
    let is_number = rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
    if !is_number || !labels.contains(&label.to_lowercase().as_str()) {
        return None;
    }
    // Spaces can group digits, so the number is the longest run of words that reads as one.
    let rest = rest.split([';', '\t', '"', '|', '*']).next()?;
    let ends = rest.match_indices(' ').map(|(index, _)| index).chain([rest.len()]).take(8);
    let runs: Vec<&str> = ends.map(|end| rest[..end].trim_end_matches([',', '.', ' '])).collect();
    runs.iter().rev().find(|run| !readings(run).is_empty()).or(runs.first()).copied()
}

/// A line holds one row, or a whole board with a mark between its rows.
fn rows_of(line: &str) -> Vec<&str> {
    let split = |mark: char| {
        let parts: Vec<&str> = line.split(mark).filter(|part| !part.trim().is_empty()).collect();
        let rows: Vec<_> = parts.iter().map(|part| cells_of(part)).filter(|cells| is_row(cells)).collect();
        (rows.len() > 1 && rows.iter().any(|cells| cells.len() > 1)).then_some(parts)
    };
    let is_one_row = cells_of(line).iter().all(|word| is_cell(word));
    if is_one_row {
        return vec![line];
    }
    ['/', ';', '|'].into_iter().find_map(split).unwrap_or(vec![line])
}

/// Splits at the separator that makes the most sense of the line.
fn cells_of(line: &str) -> Vec<String> {
    let line = line.trim_matches(' ');
    let line = line.strip_prefix('|').and_then(|inner| inner.strip_suffix('|')).unwrap_or(line);
    let sense = |cells: &Vec<String>| {
        let good = cells.iter().filter(|word| is_cell(word)).count();
        (good == cells.len() && good > 1, good)
    };
    let splits = SEPARATORS.map(|separator| rejoined(split(line, separator)));
    // `max_by_key` takes the last of equals, so this gives a tie to the earlier separator.
    splits.into_iter().rev().max_by_key(sense).unwrap_or_default()
}

fn split(line: &str, separator: char) -> Vec<String> {
    let mut quoted = false;
    let at_separator = |letter: char| {
        quoted ^= letter == '"';
        !quoted && (letter == separator || (separator == ' ' && letter == '\t'))
    };
    let words = line.split(at_separator).filter(|word| separator != ' ' || !word.is_empty());
    words.map(|word| word.trim_matches([' ', '\t', '"', '\'', '=']).to_owned()).collect()
}

/// Joins `2 048` or `2,048` again where a separator cut it.
fn rejoined(words: Vec<String>) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for word in words {
        match tile_ending_in(&cells, &word) {
            Some((start, tile)) => {
                cells.truncate(start);
                cells.push(tile);
            }
            None => cells.push(word),
        }
    }
    cells
}

/// The tile that the last few of `cells` make with `ending`, and the index of the first of them.
/// No tile ends in three digits that are a tile themselves, so this never joins two real cells.
fn tile_ending_in(cells: &[String], ending: &str) -> Option<(usize, String)> {
    let is_tile = |word: &str| word.parse().ok().and_then(Tile::new).is_some();
    if ending.len() != 3 || is_tile(ending) {
        return None;
    }
    // The largest tile has five groups of digits.
    for start in (0..cells.len()).rev().take(4) {
        let joined = cells[start..].concat() + ending;
        if is_tile(&joined) && joined.len() > 3 && !joined.starts_with('0') {
            return Some((start, joined));
        }
    }
    None
}

/// Most of what is written in a row is cells; a title is mostly words.
fn is_row(cells: &[String]) -> bool {
    let written = || cells.iter().filter(|word| !word.is_empty());
    written().count() == 0 || written().filter(|word| is_cell(word)).count() * 2 > written().count()
}

/// Drops the prose before and after the board. Prose between its rows stays, to be reported.
fn without_titles(mut lines: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let is_table = lines.iter().any(|cells| cells.len() > 2 && is_row(cells));
    let first = lines.iter().position(|cells| is_row(cells) && (cells.len() > 1 || !is_table));
    let last = lines.iter().rposition(|cells| is_row(cells));
    let (Some(mut first), Some(mut last)) = (first, last) else { return Vec::new() };
    // If the board is a row short, a neighbouring line with as many words as a row is no title.
    // It is the missing row with typing errors in it, and stays so that they are reported.
    let width = lines[first].len();
    if last + 2 == first + width {
        if lines.get(last + 1).is_some_and(|cells| cells.len() == width) {
            last += 1;
        } else if first > 0 && lines[first - 1].len() == width {
            first -= 1;
        }
    }
    lines.truncate(last + 1);
    lines.split_off(first)
}

/// The rows, and the score if there is one.
type GnomeSave<'a> = (&'a [Vec<String>], Option<Result<u64, Message>>);

/// GNOME 2048 saves the numbers of rows and columns, the rows, and the score.
fn gnome_save(lines: &[Vec<String>]) -> Option<GnomeSave<'_>> {
    let start = lines.iter().position(|cells| is_row(cells) && cells.len() > 1)?;
    let [height, width] = lines[start].as_slice() else { return None };
    let (rows, after) = lines[start + 1..].split_at_checked(height.parse().ok()?)?;
    let width: usize = width.parse().ok()?;
    let score = match after.iter().filter(|cells| is_row(cells)).collect::<Vec<_>>()[..] {
        [] => None,
        [score] => Some(score_from(&score.join(" "))),
        _ => return None,
    };
    rows.iter().any(|row| row.len() == width).then_some((rows, score))
}
