//! A practice record as one line of text, which ends with a check of its words.

use super::checked_lines;
use super::fields::Fields;
use crate::game::{Board, Direction, Game, Size, Tile};
use crate::history::History;
use crate::import::position;
use crate::practice::drill::Shape;
use crate::practice::{Drill, OpenDrill, Puzzle, Record};

/// Closes a line that a kill left unfinished, so that it is never taken for damage.
const CUT_SHORT: &str = " (cut short)\n";

pub(super) enum Line {
    Record(Box<Record>),
    Blank,
    CutShort,
    Damaged,
}

pub(super) fn write(record: &Record) -> String {
    let words = match record {
        Record::Puzzle(puzzle) => {
            format!(
                "puzzle {} {} {}",
                board_word(&puzzle.board),
                puzzle.played.letter(),
                letters(puzzle.answers())
            )
        }
        Record::Answer { board, date, is_right } => {
            format!("answer {} {date} {}", board_word(board), if *is_right { "right" } else { "wrong" })
        }
        Record::Lesson(name) => format!("lesson {name}"),
        Record::Drill { drill, is_made } => {
            format!("drill {} {}", drill_words(*drill), if *is_made { "made" } else { "missed" })
        }
        Record::OpenDrill(Some(open)) => {
            let OpenDrill { drill, history, counts } = &**open;
            let (start, counts) = (history.start(), if *counts { "counted" } else { "uncounted" });
            let position = format!("{} {} {}", board_word(start.board()), start.score(), start.seed());
            let moves = letters(&history.turns_taken().iter().map(|turn| turn.direction).collect::<Vec<_>>());
            format!("playing {} {counts} {position} {moves}", drill_words(*drill))
        }
        Record::OpenDrill(None) => "idle".to_owned(),
        Record::EditedBoard(board) => format!("board {}", board_word(board)),
    };
    format!("{} {}\n", words.trim_end(), check(&words))
}

/// `line` includes its line break, if it has one.
pub(super) fn read(line: &str) -> Line {
    let checked = checked_lines::split(line).filter(|(words, found)| check(words) == *found);
    match checked.and_then(|(words, _)| parse(words)) {
        Some(record) => Line::Record(Box::new(record)),
        None if line.trim().is_empty() => Line::Blank,
        None if !line.ends_with('\n') || line.trim_end().ends_with(CUT_SHORT.trim_end()) => Line::CutShort,
        None => Line::Damaged,
    }
}

/// What must be added to `text` before another line can follow it.
pub(super) fn ending_for(text: &str) -> &'static str {
    let last = text.rsplit('\n').next().unwrap_or_default();
    match read(last) {
        Line::CutShort => CUT_SHORT,
        _ if last.is_empty() => "",
        _ => "\n",
    }
}

fn check(words: &str) -> String {
    format!("{:08x}", checked_lines::checksum(words))
}

fn parse(words: &str) -> Option<Record> {
    let mut fields = Fields::new(words);
    let record = match fields.word()? {
        "puzzle" => {
            let (board, played) = (board(fields.word()?)?, *directions(fields.word()?)?.first()?);
            Record::Puzzle(Puzzle::new(board, played, directions(fields.word()?)?)?)
        }
        "answer" => {
            let (board, date) = (board(fields.word()?)?, fields.value()?);
            Record::Answer { board, date, is_right: either(&mut fields, "right", "wrong")? }
        }
        "lesson" => Record::Lesson(fields.rest().to_owned()),
        "drill" => {
            Record::Drill { drill: drill(&mut fields)?, is_made: either(&mut fields, "made", "missed")? }
        }
        "playing" => Record::OpenDrill(Some(Box::new(open_drill(&mut fields)?))),
        "idle" => Record::OpenDrill(None),
        "board" => Record::EditedBoard(board(fields.word()?)?),
        _ => return None,
    };
    fields.finish(record)
}

fn open_drill(fields: &mut Fields) -> Option<OpenDrill> {
    let (drill, counts) = (drill(fields)?, either(fields, "counted", "uncounted")?);
    let board = board(fields.word()?)?;
    let score = fields.value().filter(|&score| score <= position::SCORE_LIMIT)?;
    let mut history = History::new(Game::from_position(board, score, fields.value()?));
    let is_legal = directions(fields.rest())?.into_iter().all(|direction| history.play(direction));
    is_legal.then_some(OpenDrill { drill, history, counts })
}

fn either(fields: &mut Fields, yes: &str, no: &str) -> Option<bool> {
    fields.word().filter(|word| [yes, no].contains(word)).map(|word| word == yes)
}

fn drill_words(drill: Drill) -> String {
    format!("{} {}", drill.from.value(), drill.shape.name())
}

fn drill(fields: &mut Fields) -> Option<Drill> {
    let (from, name) = (Tile::new(fields.value()?)?, fields.word()?);
    let shape = Shape::ALL.into_iter().find(|shape| shape.name() == name)?;
    Drill::all().find(|drill| *drill == Drill { from, shape })
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

fn directions(letters: &str) -> Option<Vec<Direction>> {
    letters.chars().map(Direction::from_letter).collect()
}

fn board_word(board: &Board) -> String {
    board.to_string().replace(' ', ",")
}

/// Unlike a position to play, it may have no tile: the editor's can be cleared.
fn board(word: &str) -> Option<Board> {
    let size = Size::new(word.split('/').count())?;
    let values: Vec<&str> = word.split(['/', ',']).collect();
    let mut board = Board::empty(size);
    for (cell, value) in size.cells().zip(&values) {
        board.set(cell, Fields::new(value).tile()?);
    }
    (values.len() == size.cells().count()).then_some(board)
}
