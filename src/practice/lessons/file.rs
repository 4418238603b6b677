//! Reads a lesson's file, whose format is in docs/contributing.md.
//!
//! The errors are for a lesson's author, who meets them in the tests, so they are only in English.

use serde::Deserialize;

use super::{Lesson, ScriptedMove, Step, Words};
use crate::game::{Board, Cell, Direction, Game, Spawn, Tile, Turn};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLesson {
    #[serde(default, rename = "step")]
    steps: Vec<WrittenStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStep {
    board: Option<String>,
    #[serde(rename = "move")]
    direction: String,
    tile: String,
    #[serde(default)]
    rings: String,
    #[serde(default)]
    as_good: Vec<String>,
    #[serde(default)]
    tempting: Vec<WrittenMove>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMove {
    #[serde(rename = "move")]
    direction: String,
    tile: String,
    #[serde(default)]
    rings: String,
}

pub fn read(file_name: &str, text: &str) -> Result<Lesson, String> {
    read_lesson(file_name, text).map_err(|problem| format!("{file_name}: {problem}"))
}

fn read_lesson(file_name: &str, text: &str) -> Result<Lesson, String> {
    let name = lesson_name(file_name).ok_or("the name must be like 01-home-row.toml")?;
    let written: WrittenLesson = toml::from_str(text).map_err(|error| error.to_string())?;
    if written.steps.is_empty() {
        return Err("there is no [[step]]".into());
    }

    let mut steps: Vec<Step> = Vec::new();
    let mut written = written.steps.into_iter().peekable();
    while let Some(step) = written.next() {
        let number = steps.len() + 1;
        let is_followed_on = written.peek().is_some_and(|next| next.board.is_none());
        let step = read_step(step, steps.last(), &format!("lesson-{name}-{number}"), is_followed_on);
        steps.push(step.map_err(|problem| format!("step {number}: {problem}"))?);
    }
    let (title, about) = (Words(format!("lesson-{name}")), Words(format!("lesson-{name}-about")));
    Ok(Lesson { name: name.to_owned(), title, about, steps })
}

/// `home-row`, from `03-home-row.toml`.
fn lesson_name(file_name: &str) -> Option<&str> {
    let (number, name) = file_name.strip_suffix(".toml")?.split_once('-')?;
    let is_plain = name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'));
    (number.parse::<u32>().is_ok() && is_plain && !name.is_empty()).then_some(name)
}

/// `key` is the name of the step's words, and the start of the names of its others.
fn read_step(
    step: WrittenStep,
    last: Option<&Step>,
    key: &str,
    is_followed_on: bool,
) -> Result<Step, String> {
    let start = match step.board {
        Some(text) => Game::from_position(text.parse().map_err(|error| format!("`board`: {error}"))?, 0, 0),
        None => last.and_then(position_after).ok_or("`board` is missing")?,
    };
    let right = WrittenMove { direction: step.direction, tile: step.tile, rings: step.rings };
    let right = read_move(&right, start, |_| key.to_owned())?;

    let mut tempting = Vec::new();
    for wrong in &step.tempting {
        let wrong = read_move(wrong, start, |direction| format!("{key}-{}", direction.name()));
        tempting.push(wrong.map_err(|problem| format!("tempting: {problem}"))?);
    }
    let as_good = step.as_good.iter().map(|name| legal_move(name, start));
    let as_good: Vec<Direction> = as_good.collect::<Result<_, _>>()?;

    let mut named = vec![right.direction];
    for direction in tempting.iter().map(|wrong| wrong.direction).chain(as_good.iter().copied()) {
        if named.contains(&direction) {
            return Err(format!("{} is named twice", direction.name()));
        }
        named.push(direction);
    }
    let closing = (!is_followed_on).then(|| Words(format!("{key}-done")));
    Ok(Step { start, right, as_good, tempting, closing })
}

fn read_move(
    written: &WrittenMove,
    mut game: Game,
    key_for: impl Fn(Direction) -> String,
) -> Result<ScriptedMove, String> {
    let board = *game.board();
    let direction = legal_move(&written.direction, game)?;
    let spawn = read_spawn(&written.tile, &board)?;
    if !game.replay(Turn::new(direction, spawn)) {
        return Err(format!("\"{}\" falls on a tile, after {} on {board}", written.tile, direction.name()));
    }
    let rings =
        written.rings.split_whitespace().map(|name| read_cell(name, &board)).collect::<Result<_, _>>()?;
    Ok(ScriptedMove { direction, spawn, rings, words: Words(key_for(direction)) })
}

fn legal_move(name: &str, mut game: Game) -> Result<Direction, String> {
    let direction = Direction::ALL.into_iter().find(|direction| direction.name() == name);
    let direction = direction.ok_or_else(|| format!("\"{name}\" is not left, right, up or down"))?;
    match game.play(direction) {
        Some(_) => Ok(direction),
        None => Err(format!("{name} is blocked on {}", game.board())),
    }
}

fn read_spawn(text: &str, board: &Board) -> Result<Spawn, String> {
    let (tile, cell) = match text.split_once(" at ") {
        Some(("2", cell)) => (Tile::of_exponent(1), cell),
        Some(("4", cell)) => (Tile::of_exponent(2), cell),
        _ => return Err(format!("\"{text}\" is not a new tile, such as \"2 at a4\" or \"4 at d1\"")),
    };
    Ok(Spawn { cell: read_cell(cell, board)?, tile })
}

/// As on a chess board: a1 is at the bottom left.
fn read_cell(name: &str, board: &Board) -> Result<Cell, String> {
    let size = board.size();
    let name_of = |cell: &Cell| format!("{}{}", char::from(b'a' + cell.col as u8), size.rows() - cell.row);
    size.cells().find(|cell| name_of(cell) == name).ok_or_else(|| format!("there is no cell \"{name}\""))
}

/// As a start of its own, with no move behind it.
fn position_after(step: &Step) -> Option<Game> {
    let mut game = step.start;
    game.take(Turn::new(step.right.direction, step.right.spawn))?;
    Some(Game::from_position(*game.board(), game.score(), 0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;

    const SOUND: &str = r#"
        [[step]]
        board = "0 0 0/2 0 0/4 4 0"
        rings = "a1 b1"
        move = "left"
        tile = "2 at a3"
        [[step.tempting]]
        move = "up"
        tile = "4 at c1"

        [[step]]
        move = "down"
        tile = "2 at c3"
        as_good = ["right"]
    "#;

    #[test]
    fn a_step_with_no_board_follows_from_the_last() {
        let lesson = read("07-two-moves.toml", SOUND).unwrap();
        let [first, second] = &lesson.steps[..] else { panic!("{lesson:?}") };
        assert_eq!(first.right.rings, [Cell { row: 2, col: 0 }, Cell { row: 2, col: 1 }]);
        assert_eq!(second.start.board().to_string(), "2 0 0/2 0 0/8 0 0");
        assert_eq!(second.start.score(), 8);
        assert_eq!(first.tempting[0].words.0, "lesson-two-moves-1-up");
        assert!(first.closing.is_none());
        assert_eq!(second.closing.as_ref().unwrap().0, "lesson-two-moves-2-done");
    }

    #[test]
    fn cells_are_counted_from_the_bottom_left_of_a_board_of_any_shape() {
        let wide = Board::empty(Size::of(2, 4).unwrap());
        assert_eq!(read_cell("a1", &wide), Ok(Cell { row: 1, col: 0 }));
        assert_eq!(read_cell("d2", &wide), Ok(Cell { row: 0, col: 3 }));
        assert!(read_cell("a3", &wide).is_err());
    }

    #[test]
    fn each_fault_is_told_with_its_file_and_its_step_or_line() {
        let faults = [
            ("\"left\"", "\"down\"", "step 1: down is blocked on 0 0 0/2 0 0/4 4 0"),
            ("\"left\"", "\"west\"", "step 1: \"west\" is not left, right, up or down"),
            ("\"left\"", "3", "TOML parse error at line 5"),
            ("\"left\"", "left", "TOML parse error at line 5"),
            ("2 at a3", "2 at a1", "step 1: \"2 at a1\" falls on a tile"),
            ("2 at a3", "8 at a3", "step 1: \"8 at a3\" is not a new tile"),
            ("a1 b1", "a1 d1", "step 1: there is no cell \"d1\""),
            ("rings", "ring", "TOML parse error at line 4"),
            ("4 4 0", "4 5 0", "step 1: `board`: "),
            ("board =", "# board =", "step 1: `board` is missing"),
            ("tile = \"4 at c1\"", "", "TOML parse error at line 7"),
            ("4 at c1", "4 at a3", "step 1: tempting: \"4 at a3\" falls on a tile"),
            ("tile = \"4", "tiles = \"4", "TOML parse error at line 9"),
            ("[[step.tempting]]", "[step.tempting]", "TOML parse error at line 7"),
            ("[\"right\"]", "[\"down\"]", "step 2: down is named twice"),
            ("[\"right\"]", "\"right\"", "TOML parse error at line 14"),
            (SOUND, "", "there is no [[step]]"),
        ];
        for (sound, faulty, expected) in faults {
            let error = read("01-a.toml", &SOUND.replace(sound, faulty)).unwrap_err();
            assert!(error.starts_with(&format!("01-a.toml: {expected}")), "{error}");
        }
        for name in ["merging.toml", "01-Merging.toml", "01-merging.txt", "01-.toml"] {
            assert!(read(name, SOUND).unwrap_err().contains("must be like 01-home-row.toml"));
        }
    }
}
