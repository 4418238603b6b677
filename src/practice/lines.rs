//! A practice record as the words of one line.

use super::drill::Shape;
use super::{Drill, DrillChange, OpenDrill, Puzzle, Record};
use crate::game::{Board, Direction, Game, Tile};
use crate::history::History;
use crate::import::position::SCORE_LIMIT;
use crate::storage::fields::Fields;

pub fn write(record: &Record) -> String {
    match record {
        Record::Puzzle(puzzle) => {
            let answers = letters(puzzle.answers().iter().copied());
            format!("puzzle {} {} {answers}", board_word(&puzzle.board), puzzle.played.letter())
        }
        Record::Answer { board, date, is_right } => {
            format!("answer {} {date} {}", board_word(board), if *is_right { "right" } else { "wrong" })
        }
        Record::Withdrawn(board) => format!("withdrawn {}", board_word(board)),
        Record::Lesson(name) => format!("lesson {name}"),
        Record::Drill { drill, is_made, seed } => {
            let seed = seed.map(|seed| format!(" {seed}")).unwrap_or_default();
            format!("drill {} {}{seed}", drill_words(*drill), if *is_made { "made" } else { "missed" })
        }
        Record::OpenDrill(change) => change.after.as_ref().map_or("idle".into(), write_open_drill),
        Record::EditedBoard(board) => format!("board {}", board_word(board)),
    }
}

pub fn write_open_drill(OpenDrill { drill, history, counts }: &OpenDrill) -> String {
    let (start, counts) = (history.start(), if *counts { "counted" } else { "uncounted" });
    let position = format!("{} {} {}", board_word(start.board()), start.score(), start.seed());
    let moves = letters(history.turns_taken().iter().map(|turn| turn.direction));
    format!("playing {} {counts} {position} {moves}", drill_words(*drill)).trim_end().to_owned()
}

pub fn read(words: &str) -> Option<Record> {
    let mut fields = Fields::new(words);
    let opened = |after| Record::OpenDrill(Box::new(DrillChange { before: None, after }));
    let record = match fields.word()? {
        "puzzle" => {
            let (board, played) = (Board::from_line(fields.word()?)?, *directions(fields.word()?)?.first()?);
            Record::Puzzle(Puzzle::new(board, played, directions(fields.word()?)?)?)
        }
        "answer" => {
            let (board, date) = (Board::from_line(fields.word()?)?, fields.value()?);
            Record::Answer { board, date, is_right: either(&mut fields, "right", "wrong")? }
        }
        "withdrawn" => Record::Withdrawn(Board::from_line(fields.word()?)?),
        "lesson" => Record::Lesson(fields.rest().to_owned()),
        "drill" => {
            let (drill, is_made) = (drill(&mut fields)?, either(&mut fields, "made", "missed")?);
            Record::Drill { drill, is_made, seed: fields.value() }
        }
        "playing" => opened(Some(open_drill(&mut fields)?)),
        "idle" => opened(None),
        "board" => Record::EditedBoard(Board::from_line(fields.word()?)?),
        _ => return None,
    };
    fields.finish(record)
}

fn open_drill(fields: &mut Fields) -> Option<OpenDrill> {
    let (drill, counts) = (drill(fields)?, either(fields, "counted", "uncounted")?);
    let board = Board::from_line(fields.word()?)?;
    let score = fields.value().filter(|&score| score <= SCORE_LIMIT)?;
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

fn letters(moves: impl Iterator<Item = Direction>) -> String {
    moves.map(Direction::letter).collect()
}

fn directions(letters: &str) -> Option<Vec<Direction>> {
    letters.chars().map(Direction::from_letter).collect()
}

fn board_word(board: &Board) -> String {
    board.to_string().replace(' ', ",")
}
