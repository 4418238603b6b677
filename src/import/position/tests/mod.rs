mod posted;
mod shapes;
mod styles;

use proptest::prelude::*;

use super::*;
use crate::game::tests::random_boards;
use crate::game::{Direction, Size, Tile};
use crate::import::decode;
use crate::tests::seeded;

const BOARD: &str = "0 0 2 0/4 2 0 0/8 16 32 64/1024 512 256 128";

fn read(text: &str) -> String {
    Position::parse(text)
        .map_or_else(|error| format!("error: {error}"), |position| position.board.to_string())
}

/// `BOARD` with these marks for an empty cell, 1024, between cells and between rows.
fn written(empty: &str, big: &str, separator: &str, line_end: &str) -> String {
    let cell = |word| match word {
        "0" => empty,
        "1024" => big,
        other => other,
    };
    BOARD
        .split('/')
        .map(|row| row.split(' ').map(cell).collect::<Vec<_>>().join(separator))
        .collect::<Vec<_>>()
        .join(line_end)
}

#[test]
fn the_sample_files_read_as_expected() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/positions");
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), std::fs::read_dir(&folder).unwrap().count());
    for line in expected.lines().skip(1) {
        let [name, result, score] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        match (
            Position::parse(&decode(&std::fs::read(folder.join(name)).unwrap())),
            result.strip_prefix("error: "),
        ) {
            (Ok(position), _) => assert_eq!(
                (&*position.board.to_string(), &*position.game().score().to_string()),
                (result, score),
                "{name}"
            ),
            (Err(error), cause) => {
                assert!(
                    cause.is_some_and(|cause| error.to_string().to_lowercase().contains(cause)),
                    "{name}: {error}"
                )
            }
        }
    }
}

#[test]
fn separators_marks_and_line_ends_combine_freely() {
    for separator in [" ", "   ", "\t", ",", ", ", ";", " ; ", "|", " | ", "\u{a0}"] {
        for empty in ["0", ".", "-", "_", "x", "–", "·", "null", "0.0", "\"\""] {
            for line_end in ["\n", "\r\n", "\r", "/", " / ", "\n\n", " \n"] {
                let text = written(empty, "1024", separator, line_end);
                assert_eq!(read(&text), BOARD, "{text:?}");
            }
        }
    }
}

#[test]
fn numbers_read_in_any_spelling() {
    for big in [
        "1,024",
        "1.024",
        "1 024",
        "1\u{202f}024",
        "1'024",
        "1024.0",
        "1024,00",
        "1,024.00",
        "+1024",
        "2^10",
        "1k",
        "1.024E+03",
        "\"1024\"",
        "１０２４",
    ] {
        for separator in [" ", "\t", ";"] {
            assert_eq!(read(&written("0", big, separator, "\n")), BOARD, "{big} {separator:?}");
        }
    }
    assert_eq!(read("1 048 576 2 0/0 0 0/0 0 131,072"), "1048576 2 0/0 0 0/0 0 131072");
}

#[test]
fn titles_tables_and_brackets_are_seen_through() {
    let csv = written("", "\"1,024\"", ",", "\n");
    for text in [
        format!("2048\nGame 12, on 25/12/2026\n{}\nSent from my phone", written("0", "1024", " ", "\n")),
        format!("A,B,C,D\n{csv}"),
        format!("My game,,,\n,,,\n{csv}\n,,,\n"),
        format!("sep=;\n{}", written("", "1024", ";", "\n")),
        format!("| | | | |\n|:-:|:-:|:-:|:-:|\n|{}|", written(" ", "1024", "|", "|\n|")),
        format!("┌──┬──┐\n│{}│\n└──┴──┘", written("  ", "1024", "│", "│\n├──┼──┤\n│")),
        format!("[[{}]]", written("None", "1024", ", ", "], [")),
        format!("[[{}]]", written("0", "1024", " ", "]\n [")),
        format!("{{{{{}}}}}", written("0", "1024", ",", "},{")),
        format!("# a comment\n{},\n", written("0", "1024", ",", ",\n")),
        written("0", "1024", " ", "; "),
        written("0", "1024", "\n", "\n"),
        format!("[{}]", written("null", "1024", ",", ",")),
        format!("\"{BOARD}\""),
        format!("{csv}\n").replace('\n', ",\n"),
        format!("```json\n// mine\n{{\"board\": [[{}]]}}\n```", written("0", "1024", ",", "],[")),
    ] {
        assert_eq!(read(&text), BOARD, "{text:?}");
    }
    assert_eq!(read("0,0,8\n32,32,0\n16,128,0"), "0 0 8/32 32 0/16 128 0");
    assert_eq!(read(",,\n,2,\n,,\n"), "0 0 0/0 2 0/0 0 0");
}

#[test]
fn utf8_and_marked_utf16_read() {
    let text = format!("Señor\n{}", written("–", "1024", " ", "\r\n"));
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    for bytes in
        [marked.clone().into_bytes(), wide(&marked, u16::to_be_bytes), wide(&marked, u16::to_le_bytes)]
    {
        assert_eq!(read(&decode(&bytes)), BOARD);
    }
}

#[test]
fn a_labelled_score_is_read_and_a_best_score_is_not() {
    for label in [
        "Score: 14,812",
        "score = 14 812",
        "SCORE 14812, best 20164",
        "Best score: 99\nScore\t14.812",
        "Score,14812,,",
    ] {
        assert_eq!(Position::parse(&format!("{label}\n{BOARD}")).unwrap().score, Some(14812), "{label}");
    }
}

#[test]
fn what_is_wrong_or_unclear_is_named() {
    for (text, cause) in [
        ("2 0 0/0 3 0/0 0 0", "row 2: “3”"),
        ("2 0 0\n0 0 0\n0 1 0", "row 3: “1”"),
        ("2 0 0\n0 -4 0\n0 0 0", "row 2: “-4”"),
        ("2 0 0\n0 2.5 0\n0 0 0", "row 2: “2.5”"),
        ("2 O 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "row 1: “O”"),
        ("2 0 0\nfour two one\n0 0 0", "row 2"),
        ("2 0 0\n0 0 0\n0 0 0\n64", "row 4 has 1 value"),
        ("2 0 0 0/0 0 0/0 0 0", "row 1 has 4 values"),
        (",oops,\n2,,\n,,4", "row 1: “oops”"),
        ("2 0/0", "row 2 has 1 value"),
        (&"2 0 0 0 0 0 0 0 0/".repeat(9), "2×2 to 8×8"),
        ("2 2 0 0 4", "5 values"),
        ("70368744177664 70368744177664 0/0 0 0/0 0 0", "add up to more"),
        ("99999999999999999999999 0 0/0 0 0/0 0 0", "not a tile"),
        ("Score: 1000000000000001\n2 0 0/0 0 0/0 0 0", "not a score"),
        (",,\n,,\n,2,\n,,\n", "blank rows"),
        ("Score: 1\nScore: 2\n2 0 0/0 0 0/0 0 0", "two different scores"),
        ("Score: -5\n2 0 0/0 0 0/0 0 0", "not a score"),
        ("{\"board\": [[2,0,0],", "JSON"),
        ("{\"grid\":{\"cells\":[[2,null,null],[null,null,{\"value\":5}],[null,null,null]]}}", "row 3: “5”"),
        ("", "no board"),
        ("hello", "no board"),
    ] {
        assert!(
            read(text).starts_with("error") && read(text).contains(cause),
            "{text:?} gave {}",
            read(text)
        );
    }
}

#[test]
fn what_we_write_reads_back() {
    for (index, board) in random_boards(600, 40).enumerate() {
        let game = Game::from_position(board, index as u64 * 7919, u64::MAX - index as u64);
        assert_eq!(Position::parse(&write(&game)).unwrap().game(), game);
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

/// As `show` and `show --json` print it.
fn shown(game: &Game) -> [String; 2] {
    let size = game.board().size();
    let json = serde_json::json!({
        "size": size.side(), "rows": size.rows(), "columns": size.columns(), "board": game.board().rows(),
        "score": game.score(), "moves": 612, "seed": game.seed().to_string(), "status": "playing",
        "won": true, "last_spawn": { "row": 1, "col": 0, "value": 2 },
    });
    [format!("{}Moves: 612\nStatus: playing, won\n", write(game)), json.to_string()]
}

#[track_caller]
fn assert_reads_back(game: &Game) {
    for text in shown(game) {
        let position = Position::parse(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(position.game(), Game::from_position(*game.board(), game.score(), game.seed()), "{text}");
    }
}

#[test]
fn what_play_makes_of_the_largest_start_reads_back() {
    let size = Size::new(8).unwrap();
    let mut board = Board::empty(size);
    size.cells().for_each(|cell| board.set(cell, Tile::new(Tile::LIMIT)));
    let mut game = Game::from_position(board, SCORE_LIMIT, 1);
    for direction in [Direction::Left, Direction::Up].repeat(3) {
        game.play(direction).unwrap();
        assert_reads_back(&game);
    }
    assert_eq!(game.board().best_tile().value(), 64 * Tile::LIMIT);
}

#[test]
fn other_encodings_are_refused_where_they_could_change_a_number() {
    let unmarked_utf16: Vec<u8> = BOARD.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf32: Vec<u8> =
        format!("\u{feff}{BOARD}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    let above_board = |line: &[u8]| [line, b"\n", BOARD.as_bytes()].concat();
    let dashes = b"\x96 2 4 8\n\x96 4 8 2\n\x96 8 2 4\n\x96 \x96 \x96 \x96".to_vec();
    for bytes in [unmarked_utf16, utf32, dashes, above_board(b"Score: 14\xa0812")] {
        assert!(read(&decode(&bytes)).contains("UTF-8"), "{bytes:?}");
    }
    assert_eq!(read(&decode(&above_board(b"Se\xf1or"))), BOARD);
}

#[test]
fn huge_and_deeply_nested_texts_are_refused() {
    assert!(read(&"2 ".repeat(TEXT_LIMIT)).contains("too large"));
    for piece in ["[", "{a:", "{a:[']',", "{\"a\":", "2 ", "2 0 0\n", "(2)", "<td>", "score ", "1,"] {
        assert!(read(&piece.repeat(TEXT_LIMIT / piece.len())).starts_with("error"), "{piece}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_a_board_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(!read(&decode(&bytes)).is_empty());
    }

    #[test]
    fn near_misses_give_a_board_or_an_error(text in "(0|2|4|048|3 3|Score|seed|[-.,;|/\t\n \"'\\[\\]{}:^ké#]| 0 0 2\n){0,40}") {
        prop_assert!(!read(&text).is_empty());
    }
}
