//! Reads a lesson's file, whose format is in docs/lessons.md.
//!
//! The errors are for a lesson's author, who meets them in the tests, so they are only in English.

use toml_edit::{DocumentMut, Item, Table};

use super::{Lesson, ScriptedMove, Step, Words};
use crate::game::{Board, Cell, Direction, Game, Spawn, Tile, slide_board};

pub fn read(file_name: &str, text: &str) -> Result<Lesson, String> {
    read_lesson(file_name, text).map_err(|problem| format!("{file_name}: {problem}"))
}

fn read_lesson(file_name: &str, text: &str) -> Result<Lesson, String> {
    let name = lesson_name(file_name).ok_or("the name must be like 01-home-row.toml")?;
    let document = text.parse::<DocumentMut>().map_err(|error| error.to_string())?;
    refuse_other_keys(&document, &["step"])?;
    let tables = tables_at(&document, "step")?;
    if tables.is_empty() {
        return Err("there is no [[step]]".into());
    }

    let mut steps: Vec<Step> = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let number = index + 1;
        let is_followed_on = tables.get(index + 1).is_some_and(|next| !next.contains_key("board"));
        let step = read_step(table, steps.last(), &format!("lesson-{name}-{number}"), is_followed_on);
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
fn read_step(table: &Table, last: Option<&Step>, key: &str, is_followed_on: bool) -> Result<Step, String> {
    refuse_other_keys(table, &["board", "move", "tile", "rings", "as_good", "tempting"])?;
    let start = match text_at(table, "board")? {
        Some(text) => Game::from_position(text.parse().map_err(|error| format!("`board`: {error}"))?, 0, 0),
        None => last.and_then(position_after).ok_or("`board` is missing")?,
    };
    let board = start.board();
    let right = read_move(table, board, |_| key.to_owned())?;

    let mut tempting = Vec::new();
    for table in tables_at(table, "tempting")? {
        let wrong = refuse_other_keys(table, &["move", "tile", "rings"])
            .and_then(|()| read_move(table, board, |direction| format!("{key}-{}", direction.name())));
        tempting.push(wrong.map_err(|problem| format!("tempting: {problem}"))?);
    }
    let as_good = texts_at(table, "as_good")?.into_iter().map(|name| legal_move(name, board));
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
    table: &Table,
    board: &Board,
    key_for: impl Fn(Direction) -> String,
) -> Result<ScriptedMove, String> {
    let direction = legal_move(text_at(table, "move")?.ok_or("`move` is missing")?, board)?;
    let tile = text_at(table, "tile")?.ok_or("`tile` is missing")?;
    let spawn = read_spawn(tile, board)?;
    if slide_board(board, direction, drop).is_some_and(|(slid, _)| slid.get(spawn.cell).is_some()) {
        return Err(format!("\"{tile}\" falls on a tile, after {} on {board}", direction.name()));
    }
    let rings = text_at(table, "rings")?.unwrap_or_default().split_whitespace();
    let rings = rings.map(|name| read_cell(name, board)).collect::<Result<_, _>>()?;
    Ok(ScriptedMove { direction, spawn, rings, words: Words(key_for(direction)) })
}

fn legal_move(name: &str, board: &Board) -> Result<Direction, String> {
    let direction = Direction::ALL.into_iter().find(|direction| direction.name() == name);
    let direction = direction.ok_or_else(|| format!("\"{name}\" is not left, right, up or down"))?;
    match slide_board(board, direction, drop) {
        Some(_) => Ok(direction),
        None => Err(format!("{name} is blocked on {board}")),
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
    let name_of = |cell: &Cell| format!("{}{}", char::from(b'a' + cell.col as u8), size.get() - cell.row);
    size.cells().find(|cell| name_of(cell) == name).ok_or_else(|| format!("there is no cell \"{name}\""))
}

fn position_after(step: &Step) -> Option<Game> {
    let (mut board, points) = slide_board(step.start.board(), step.right.direction, drop)?;
    board.set(step.right.spawn.cell, Some(step.right.spawn.tile));
    Some(Game::from_position(board, step.start.score() + points, 0))
}

/// A misspelt key would otherwise be ignored.
fn refuse_other_keys(table: &Table, known: &[&str]) -> Result<(), String> {
    match table.iter().find(|(key, _)| !known.contains(key)) {
        Some((key, _)) => Err(format!("`{key}` is not one of {}", known.join(", "))),
        None => Ok(()),
    }
}

fn text_at<'a>(table: &'a Table, key: &str) -> Result<Option<&'a str>, String> {
    let text = |item: &'a Item| item.as_str().ok_or_else(|| format!("`{key}` must be text in quotes"));
    table.get(key).map(text).transpose()
}

fn texts_at<'a>(table: &'a Table, key: &str) -> Result<Vec<&'a str>, String> {
    let Some(item) = table.get(key) else { return Ok(Vec::new()) };
    let texts = item.as_array().and_then(|array| array.iter().map(|value| value.as_str()).collect());
    texts.ok_or_else(|| format!("`{key}` must be a list, such as [\"left\"]"))
}

fn tables_at<'a>(table: &'a Table, key: &str) -> Result<Vec<&'a Table>, String> {
    let Some(item) = table.get(key) else { return Ok(Vec::new()) };
    let tables = item.as_array_of_tables().map(|tables| tables.iter().collect());
    tables.ok_or_else(|| format!("`{key}` must be a table in double brackets"))
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn each_fault_is_told_with_its_file_and_step() {
        let faults = [
            ("\"left\"", "\"down\"", "step 1: down is blocked on 0 0 0/2 0 0/4 4 0"),
            ("\"left\"", "\"west\"", "step 1: \"west\" is not left, right, up or down"),
            ("\"left\"", "3", "step 1: `move` must be text"),
            ("\"left\"", "left", "TOML parse error at line 5"),
            ("2 at a3", "2 at a1", "step 1: \"2 at a1\" falls on a tile"),
            ("2 at a3", "8 at a3", "step 1: \"8 at a3\" is not a new tile"),
            ("a1 b1", "a1 d1", "step 1: there is no cell \"d1\""),
            ("rings", "ring", "step 1: `ring` is not one of board, move"),
            ("4 4 0", "4 5 0", "step 1: `board`: "),
            ("board =", "# board =", "step 1: `board` is missing"),
            ("tile = \"4 at c1\"", "", "step 1: tempting: `tile` is missing"),
            ("[[step.tempting]]", "[step.tempting]", "step 1: `tempting` must be a table in double"),
            ("[\"right\"]", "[\"down\"]", "step 2: down is named twice"),
            ("[\"right\"]", "\"right\"", "step 2: `as_good` must be a list"),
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
