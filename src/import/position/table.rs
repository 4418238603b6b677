//! Which lines of a text are the board, and an account of all the others.

use super::lines::{self, Kind, Line, comment_mark};
use super::numbers::{is_cell, is_empty_mark, looks_like_score, tile};
use super::plain::plain;
use super::remarks::{Facts, check_for_score};
use super::row::{Row, cells_of};
use super::words::{COLUMN, ROW, SEED, tokens};
use super::{Position, Rows, SCORE_LIMIT, by_columns, code, grid, not_a_score, only, stray, tiles};
use crate::game::{Board, Size};
use crate::message::{Message, message};

/// `found` are the boards of any JSON that was taken out of `text`.
pub(super) fn read(text: &str, mut found: Vec<Position>) -> Result<Position, Message> {
    let mut facts = Facts::default();
    let mut lines = lines::read(&plain(text), &mut facts)?;
    lines.split_mut(is_prose).for_each(adopt_labelled_rows);

    for block in lines.chunk_by(|_, next| !is_prose(next)).filter(|block| block.iter().any(has_cells)) {
        check_labels(block)?;
        let position = grid::cells(block, &facts).and_then(|cells| tiles::read(&cells, facts.size));
        found.push(position.map_err(|error| misspelt_cell(&lines).unwrap_or(error))?);
    }
    let has_board = !found.is_empty();
    for line in &lines {
        found.extend(boards_among_words(line, facts.size, has_board)?);
    }
    let board = only(found.iter().map(|position| position.board), message!("position-two-boards"))?;
    let board = board.ok_or_else(|| why_no_board(&lines))?;
    let score = account_for_the_rest(&lines, &board, facts.score()?)?;
    // A merge adds the same to both sides, so play never takes a score past this.
    if let Some(score) = score.filter(|&score| score > SCORE_LIMIT + tiles::earned(&board)) {
        return Err(not_a_score(&score.to_string()));
    }
    let from_exponents = found.iter().all(|position| position.from_exponents);
    Ok(Position { board, score, seed: facts.seed, from_exponents })
}

/// A flat list or a code in a line of words. Beside a board it takes more to be one, since small
/// numbers may be the moves 0 to 3, and hex digits a checksum.
fn boards_among_words(line: &Line, stated: Option<Size>, has_board: bool) -> Result<Vec<Position>, Message> {
    let may_hold_code = !has_board && !SEED.is_in(&line.text);
    match &line.kind {
        Kind::Mention(row) if row.cells.len() > 8 && COLUMN.is_in(&row.before) => {
            Err(by_columns(&row.before))
        }
        Kind::Mention(row) => {
            let cells = tiles::folded(&row.cells, stated.filter(|_| !has_board));
            let list = cells.and_then(|cells| tiles::read(&cells, stated));
            Ok(list.into_iter().filter(|list| !has_board || !list.from_exponents).collect())
        }
        Kind::Prose | Kind::Note if may_hold_code || code::is_code(&line.text) => {
            code::read(&line.text, stated)
        }
        _ => Ok(Vec::new()),
    }
}

fn is_prose(line: &Line) -> bool {
    matches!(line.kind, Kind::Prose)
}

fn is_row(line: &Line) -> bool {
    line.row().is_some()
}

/// Commas alone are a spreadsheet's blank row.
fn has_cells(line: &Line) -> bool {
    line.row().is_some_and(|row| !grid::is_blank(&row.cells))
}

/// Makes rows of the labelled lines that belong to a board: all of them if no row is bare, and
/// else those between bare rows or right above them, as `Board: 2 0 0 4` is.
fn adopt_labelled_rows(block: &mut [Line]) {
    let labelled = |line: &Line| match &line.kind {
        Kind::Mention(row) if !row.is_in_sentence() => Some(row.cells.clone()),
        _ => None,
    };
    let all: Rows = block.iter().filter_map(labelled).collect();
    let bare = block.iter().position(is_row).zip(block.iter().rposition(is_row));
    let (candidates, width) = match bare {
        Some((first, last)) => (first.saturating_sub(1)..last, block[first].row().map(|row| row.cells.len())),
        None => (0..block.len(), tiles::usual_length(&all).filter(|&width| all.len() > 1 && width <= 8)),
    };
    for line in &mut block[candidates] {
        if labelled(line).is_some_and(|cells| Some(cells.len()) == width)
            && let Kind::Mention(row) = std::mem::replace(&mut line.kind, Kind::Note)
        {
            line.kind = Kind::Row(row);
        }
    }
}

/// Refuses lines that are said to be columns, or are labelled as rows in some other order.
fn check_labels(block: &[Line]) -> Result<(), Message> {
    let rows: Vec<&Row> = block.iter().filter_map(Line::row).collect();
    // `Columns:` is a title, but `col1 col2` heads the columns and "my left column" is a remark.
    let is_title = |text: &&String| tokens(text).len() < 3 || text.trim_end().ends_with([':', '[']);
    let titles = block.iter().take_while(|line| !is_row(line)).map(|line| &line.text).filter(is_title);
    let labels = rows.iter().filter(|row| !grid::is_count(&row.cells)).map(|row| &row.before);
    if let Some(text) = titles.chain(labels).find(|text| COLUMN.is_in(text)) {
        return Err(by_columns(text));
    }
    let ordinal = |row: &&Row| {
        let name = tokens(&row.before).into_iter().find(|word| !ROW.has(&word.text))?.text;
        name.parse::<char>().ok()?.to_digit(36).map(i64::from)
    };
    let ordinals: Vec<i64> = rows.iter().filter_map(ordinal).collect();
    let goes_by = |step: i64| ordinals.windows(2).all(|pair| pair[1] - pair[0] == step);
    if [1, -1, 0].into_iter().any(goes_by) { Ok(()) } else { Err(stray(&rows[0].before)) }
}

/// The score, which may be a number that stands alone below the board. Refuses what could be
/// another board or an unlabelled score.
fn account_for_the_rest(
    lines: &[Line],
    board: &Board,
    mut score: Option<u64>,
) -> Result<Option<u64>, Message> {
    let top = lines.iter().position(is_row).unwrap_or(0);
    let mut remarks = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match &line.kind {
            Kind::Row(row) if holds_a_row(&row.before) || holds_a_row(&row.after) => {
                return Err(message!("position-two-boards"));
            }
            Kind::Row(row) => remarks.extend([&row.before, &row.after]),
            &Kind::Number(number) if index > top && looks_like_score(number) => {
                score = only(score.into_iter().chain([number]), message!("position-two-scores"))?;
            }
            Kind::Number(_) => return Err(stray(&line.text)),
            _ if is_labelled_as_row(&line.text) => return Err(stray(&line.text)),
            _ => remarks.push(&line.text),
        }
    }
    if score.is_none() {
        remarks.into_iter().try_for_each(|remark| check_for_score(remark, board))?;
    }
    Ok(score)
}

/// `Row 5: 2 0`.
fn is_labelled_as_row(text: &str) -> bool {
    let [word, number, cell, ..] = &tokens(text)[..] else { return false };
    ROW.has(&word.text) && number.is_number && cell.is_number
}

/// Three cells running beside a row are part of a second board.
fn holds_a_row(margin: &str) -> bool {
    let words: Vec<&str> =
        margin.split([' ', '\t', ',', ';', '|', '[', ']']).filter(|word| !word.is_empty()).collect();
    words.windows(3).any(|three| three.iter().all(|word| is_empty_mark(word) || tile(word).is_some()))
}

fn why_no_board(lines: &[Line]) -> Message {
    for line in lines {
        if let Some(mark) = comment_mark(&line.text)
            && Row::find(&line.text.replace(mark, "")).is_some_and(|row| row.cells.len() > 2)
        {
            return message!("position-commented", mark = mark);
        }
        if let Kind::Mention(row) = &line.kind
            && let Err(error) = tiles::folded(&row.cells, None).and_then(|cells| tiles::read(&cells, None))
        {
            return error;
        }
    }
    message!("position-missing")
}

/// A row with a typing error passes for words, and leaves the board short. If the lines that are
/// as wide as its rows make a square, the error is among their words.
fn misspelt_cell(lines: &[Line]) -> Option<Message> {
    let rows: Rows = lines.iter().filter_map(Line::row).map(|row| row.cells.clone()).collect();
    let width = tiles::usual_length(&rows)?;
    let words = |line: &Line| match line.row() {
        Some(row) if row.cells.len() == width => row.cells.clone(),
        _ => cells_of(&line.text.replace(['[', ']', '{', '}'], "")),
    };
    let written = lines.iter().filter(|line| !matches!(line.kind, Kind::Rule));
    let square: Rows = written.map(words).filter(|words| words.len() == width).collect();
    let has_other_word = !square.iter().flatten().all(|word| is_cell(word));
    tiles::values(&square).err().filter(|_| square.len() == width && has_other_word)
}
