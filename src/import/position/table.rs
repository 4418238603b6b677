//! Which lines of a text are the board, and an account of all the others.

use std::ops::Range;

use super::cells::cells_of;
use super::lines::{self, Kind, Line, Row};
use super::numbers::{exact, is_cell, is_empty_mark, looks_like_score, tile};
use super::plain::plain;
use super::remarks::{Facts, check_for_score};
use super::vocabulary::{COLUMN, ROW};
use super::{Position, Rows, code, grid, score_from, stray, tiles};
use crate::message::{Message, message};

/// How many lines at either end of a run of rows may turn out to be something else.
const MOST_REMARKS: usize = 6;

/// Some lines, and the square of cells that they make.
struct Block {
    lines: Range<usize>,
    cells: Rows,
}

/// `in_json` is the position of any JSON that was taken out of `text`.
pub(super) fn read(text: &str, in_json: Option<Position>) -> Result<Position, Message> {
    let mut facts = Facts::default();
    let lines = lines::read(&plain(text), &mut facts)?;
    let mut blocks = Vec::new();
    for run in runs(&lines) {
        blocks.extend(block_in(&lines, &run)?);
    }
    // A list in a remark, such as the moves 0 to 3, can have a square number of items by chance.
    let is_chance =
        |block: &Block| is_one_remark(&lines[block.lines.clone()]) && tiles::values(&block.cells).is_err();
    if in_json.is_some() || !blocks.iter().all(is_chance) {
        blocks.retain(|block| !is_chance(block));
    }

    let mut found = in_json;
    for block in &blocks {
        check_labels(&lines[block.lines.clone()])?;
        found = Some(tiles::read(&block.cells)?.merged(found)?);
    }
    let has_rows = lines.iter().filter_map(Line::row).any(|row| !row.may_be_remark && row.cells.len() > 2);
    let may_hold_code =
        |line: &&Line| !has_rows && in_json.is_none() && blocks.is_empty() || !line.text.trim().contains(' ');
    for line in lines.iter().filter(|line| line.row().is_none()).filter(may_hold_code) {
        if let Some(position) = code::read(&line.text)? {
            found = Some(position.merged(found)?);
        }
    }
    let position = found.ok_or_else(|| what_is_wrong(&lines))?.with(facts.score()?, facts.seed()?)?;
    account_for_the_rest(position, &lines, &blocks)
}

/// The indices of rows that have no prose between them.
fn runs(lines: &[Line]) -> Vec<Vec<usize>> {
    let mut runs = vec![Vec::new()];
    for (index, line) in lines.iter().enumerate() {
        match (&line.kind, runs.last_mut()) {
            (Kind::Row(_), Some(run)) => run.push(index),
            (Kind::Prose, Some(run)) if !run.is_empty() => runs.push(Vec::new()),
            _ => {}
        }
    }
    runs.retain(|run| !run.is_empty());
    runs
}

/// The square that `run` makes with the fewest of its first and last lines left out.
fn block_in(lines: &[Line], run: &[usize]) -> Result<Option<Block>, Message> {
    // The most that a board takes is a column of sixty-four.
    if run.len() > 64 + 2 * MOST_REMARKS {
        return Ok(None);
    }
    for left_out in 0..run.len().min(2 * MOST_REMARKS + 1) {
        let mut blocks: Vec<Block> = (0..=left_out)
            .map(|above| above..run.len() - (left_out - above))
            .filter(|kept| can_be_board(lines, run, kept.clone()))
            .filter_map(|kept| square(lines, run[kept.start]..run[kept.end - 1] + 1))
            .collect();
        if blocks.len() > 1 {
            if blocks[0].lines.end <= blocks[1].lines.start {
                return Err(message!("position-two-boards"));
            }
            blocks.retain(|block| !lines[block.lines.clone()].iter().any(Line::is_blank));
            if blocks.len() != 1 {
                return Err(what_is_wrong(&lines[run[0]..=run[run.len() - 1]]));
            }
        }
        if let Some(block) = blocks.pop() {
            return Ok(Some(block));
        }
    }
    Ok(None)
}

fn square(lines: &[Line], block: Range<usize>) -> Option<Block> {
    let cells = grid::cells(lines, block.clone()).ok()?;
    let is_board = cells.len() >= 3 && grid::is_square(&cells) && !is_part_of_larger(lines, block.clone());
    is_board.then_some(Block { lines: block, cells })
}

/// Whether the rows of `run` inside `kept` can be a board's, and those outside can be something else.
fn can_be_board(lines: &[Line], run: &[usize], kept: Range<usize>) -> bool {
    let rows: Vec<&Row> = run.iter().filter_map(|&index| lines[index].row()).collect();
    let (above, board, below) = (&rows[..kept.start], &rows[kept.clone()], &rows[kept.end..]);
    let (first, last) = (board[0], board[board.len() - 1]);
    // `Board: 2 0 0 4` right above the other rows is one of them.
    let leads_in = |row: &&Row| {
        let touches = run[kept.start - 1] + 1 == run[kept.start];
        let has_only_cells = row.cells.iter().all(|word| is_empty_mark(word) || tile(word).is_some());
        let has_tiles = has_only_cells && row.cells.iter().any(|word| tile(word).is_some());
        touches
            && has_tiles
            && board.len() > 1
            && row.after.is_empty()
            && row.cells.len() == first.cells.len()
    };
    above.iter().all(|row| can_be_left_out(row, first))
        && below.iter().all(|row| can_be_left_out(row, last))
        && !above.last().is_some_and(leads_in)
        && !has_remark_at_an_end(board)
}

fn can_be_left_out(row: &Row, nearest_kept: &Row) -> bool {
    // `Row 5:` goes with `Row 4:`.
    let has_same_label = !label(row).is_empty() && label(row) == label(nearest_kept);
    let is_no_tile = lone_number(row).is_some_and(|word| tile(word).is_none());
    !has_same_label && (row.may_be_remark || is_no_tile || row.cells.len() != nearest_kept.cells.len())
}

/// Beside rows that have no label, `I keep 8 16 32 in a row` and `Next: 2 2 4` are not rows.
fn has_remark_at_an_end(rows: &[&Row]) -> bool {
    let ([first, second, ..], [.., last_but_one, last]) = (rows, rows) else { return false };
    let stands_out = |row: &Row, beside: &Row| !label(row).is_empty() && label(beside).is_empty();
    (stands_out(first, second) && first.after.starts_with(char::is_lowercase))
        || stands_out(last, last_but_one)
}

/// The letters before a row's cells.
fn label(row: &Row) -> String {
    row.before.chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// Whether what was taken for a word beside each row, and for a line of prose, are a row and a
/// column of cells that we cannot read, as when `o` marks the empty ones.
fn is_part_of_larger(lines: &[Line], block: Range<usize>) -> bool {
    let rows: Vec<&Row> = lines[block.clone()].iter().filter_map(Line::row).collect();
    let margin = |row: &Row| {
        format!("{}{}", row.before, row.after).trim_matches([' ', '|', ',', ';', '\t']).to_owned()
    };
    let word = margin(rows[0]);
    let neighbours = [block.start.checked_sub(1), Some(block.end)].into_iter().flatten();
    !word.is_empty()
        && rows.iter().all(|row| margin(row) == word)
        && neighbours.filter_map(|index| lines.get(index)).any(|line| cells_of(&line.text).contains(&word))
}

/// Refuses lines that are labelled as columns, or as rows in some other order.
fn check_labels(lines: &[Line]) -> Result<(), Message> {
    let mut numbers = Vec::new();
    for row in lines.iter().filter_map(Line::row) {
        let name = label(row).to_lowercase();
        if COLUMN.has(&name) {
            return Err(stray(&row.before));
        }
        let number: String = row.before.chars().filter(char::is_ascii_digit).collect();
        numbers.extend(Some(number).filter(|number| ROW.has(&name) && !number.is_empty()));
    }
    if numbers.len() > 1 && !grid::is_count(numbers.iter()) {
        return Err(stray(&lines[0].text));
    }
    Ok(())
}

/// Takes a number that stands alone below the board as its score, and refuses what could be a row,
/// another board or an unlabelled score.
fn account_for_the_rest(
    mut position: Position,
    lines: &[Line],
    blocks: &[Block],
) -> Result<Position, Message> {
    let size = position.board.size().get();
    let top = match blocks.first() {
        Some(block) => block.lines.start,
        None => lines.iter().position(|line| matches!(line.kind, Kind::Prose)).unwrap_or(0),
    };
    let mut remarks = Vec::new();
    // GNOME 2048 saves the numbers of rows and columns, the rows, and the score.
    let mut has_size_line = false;
    for (index, line) in lines.iter().enumerate() {
        let Some(row) = line.row() else {
            remarks.push(&line.written);
            continue;
        };
        if blocks.iter().any(|block| block.lines.contains(&index)) {
            if [&row.before, &row.after].into_iter().any(|margin| holds_a_row(margin)) {
                return Err(message!("position-two-boards"));
            }
            remarks.extend([&row.before, &row.after]);
        } else if row.may_be_remark {
            let other = grid::folded(row.cells.clone()).and_then(|cells| tiles::read(&cells));
            position = position.merged(other.ok().filter(|other| !other.from_exponents))?;
            remarks.push(&line.written);
        } else if index < top && gives_size(row, size, size) {
            has_size_line = true;
        } else if let Some(word) = lone_number(row) {
            let is_score = index > top && (has_size_line || exact(word).is_some_and(looks_like_score));
            if is_score && position.score.is_none_or(|score| Some(score) == exact(word)) {
                position.score = Some(score_from(word)?);
            } else if index > top || !is_title(word) {
                return Err(stray(&line.text));
            }
        } else if line.text.contains(|letter: char| letter.is_ascii_digit()) {
            return Err(stray(&line.text));
        }
    }
    if position.score.is_none() {
        remarks.into_iter().try_for_each(|remark| check_for_score(remark, &position.board))?;
    }
    Ok(position)
}

/// The likeliest reason why `lines` are no board.
fn what_is_wrong(lines: &[Line]) -> Message {
    let indices_of = |wanted: fn(&Row) -> bool| {
        let is_wanted = |line: &Line| line.row().is_some_and(wanted);
        Some(lines.iter().position(is_wanted)?..lines.iter().rposition(is_wanted)? + 1)
    };
    let is_wide = indices_of(|row| !row.may_be_remark && row.cells.len() > 2)
        .or_else(|| indices_of(|row| row.cells.len() > 2));
    let Some(mut block) = is_wide.or_else(|| indices_of(|_| true)) else {
        return message!("position-missing");
    };
    let rows: Rows = lines[block.clone()].iter().filter_map(Line::row).map(|row| row.cells.clone()).collect();
    let width = tiles::usual_length(&rows).unwrap_or(0);
    let holds_whole_boards = rows.len().is_multiple_of(width) || (width > 8 && width.isqrt().pow(2) == width);
    if width > 2
        && rows.len() > 1
        && rows.len() != width
        && holds_whole_boards
        && rows.iter().all(|row| row.len() == width)
    {
        return message!("position-two-boards");
    }
    // If the board is short of rows, a neighbouring line with as many words as a row is no title.
    // It is a missing row with errors in it, and is taken in so that they are reported.
    let is_saved =
        block.start > 0 && lines[block.start - 1].row().is_some_and(|row| gives_size(row, rows.len(), width));
    let belongs = |line: &Line| {
        line.row().is_some_and(|row| !row.may_be_remark)
            || as_row(line, width).is_some_and(|row| row.len() == width)
    };
    for _ in (rows.len()..width.min(8)).filter(|_| !is_saved) {
        if lines.get(block.end).is_some_and(belongs) {
            block.end += 1;
        } else if block.start > 0 && belongs(&lines[block.start - 1]) {
            block.start -= 1;
        }
    }
    let as_written: Rows = lines[block.clone()].iter().filter_map(|line| as_row(line, width)).collect();
    let is_all_cells = as_written.iter().flatten().all(|word| is_cell(word));
    let cells = if is_all_cells { grid::cells(lines, block.clone()) } else { Ok(as_written) };
    cells.and_then(|cells| tiles::read(&cells)).err().unwrap_or_else(|| stray(&lines[block.end - 1].text))
}

/// The cells of `line` for an error to name: all its words, if there are `width` of them.
fn as_row(line: &Line, width: usize) -> Option<Vec<String>> {
    let words = cells_of(&line.text.replace(['[', ']', '{', '}'], ""));
    match &line.kind {
        Kind::Row(row) if row.cells.len() == width || words.len() != width => Some(row.cells.clone()),
        Kind::Row(_) | Kind::Prose => Some(words),
        Kind::Blank(_) | Kind::Rule | Kind::Note => None,
    }
}

/// The game's name, or a year.
fn is_title(word: &str) -> bool {
    word.parse().is_ok_and(|number| (2014..=2048).contains(&number) && !looks_like_score(number))
}

/// `4`, `4 4` or `4 x 4`.
fn gives_size(row: &Row, height: usize, width: usize) -> bool {
    let numbers: Vec<_> =
        row.cells.iter().filter(|word| *word != "x" && *word != "×").map(|word| word.parse().ok()).collect();
    numbers == [Some(height), Some(width)] || (height == width && numbers == [Some(width)])
}

fn lone_number(row: &Row) -> Option<&str> {
    // `14,812` was cut in two, but `16,128` may be two cells.
    let is_grouped = exact(row.drawn.trim()).is_some() && row.cells.iter().any(|word| tile(word).is_none());
    if is_grouped {
        return Some(row.drawn.trim());
    }
    let mut written = row.cells.iter().filter(|word| !word.is_empty());
    let word = written.next().filter(|word| *word == "0" || !is_empty_mark(word))?;
    written.next().is_none().then_some(word)
}

/// Three numbers running beside a row are part of a second board.
fn holds_a_row(margin: &str) -> bool {
    let words: Vec<&str> =
        margin.split([' ', '\t', ',', ';', '|', '[', ']']).filter(|word| !word.is_empty()).collect();
    words.windows(3).any(|three| three.iter().all(|word| is_empty_mark(word) || tile(word).is_some()))
}

fn is_one_remark(lines: &[Line]) -> bool {
    matches!(lines, [line] if line.row().is_some_and(|row| row.may_be_remark))
}
