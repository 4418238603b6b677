//! A board that is not square reads only where its shape is stated.

use super::*;

/// Games of every shape, at each of their first moves.
fn games() -> impl Iterator<Item = Game> {
    let sizes = (2..=8).flat_map(|rows| (2..=8).filter_map(move |columns| Size::of(rows, columns)));
    sizes.flat_map(|size| {
        let mut game = Game::new(size, 7);
        Direction::ALL.repeat(10).into_iter().filter_map(move |direction| game.play(direction).map(|_| game))
    })
}

#[test]
fn our_own_output_reads_back_in_every_shape() {
    for game in games() {
        assert_reads_back(&game);
        assert_eq!(game.board().to_string().parse(), Ok(*game.board()));
    }
}

#[test]
fn only_a_board_that_is_not_square_is_written_with_its_size() {
    let text = |board: &str| write(&Game::from_position(board.parse().unwrap(), 4, 7));
    assert_eq!(text("2 0/0 4"), "   2    .\n   .    4\n\nScore: 4\nSeed: 7\n");
    assert_eq!(text("2 0 0/0 0 4"), "   2    .    .\n   .    .    4\n\nSize: 2x3\nScore: 4\nSeed: 7\n");
}

#[test]
fn our_own_output_is_refused_when_it_has_lost_a_row() {
    for game in games() {
        let [text, json] = shown(&game);
        let mut json: serde_json::Value = json.parse().unwrap();
        json["board"].as_array_mut().unwrap().remove(0);
        for text in [text.split_once('\n').unwrap().1, &json.to_string()] {
            assert!(read(text).starts_with("error"), "{text}");
        }
    }
}

#[test]
fn a_stated_shape_is_read() {
    for text in [
        "2 0 0 4/0 8 0 0",
        "2 4\n2 0 0 4\n0 8 0 0\n0\n",
        "Size: 2x4\n2,,,4\n,8,,",
        "2 0 0 4 0 8 0 0\nsize = 2 × 4",
        "Size: 2x4\n[[2, 0, 0, 4], [0, 8, 0, 0]]",
        "{\"board\": [[2, 0, 0, 4], [0, 8, 0, 0]]}\nSize: 2x4",
        "{rows: 2, cols: 4, cells: [2, 0, 0, 4, 0, 8, 0, 0]}",
    ] {
        assert_eq!(read(text), "2 0 0 4/0 8 0 0", "{text}");
    }
    for text in ["2 0/0 4", "Size: 2\n2 0\n0 4", "2 2\n2 0\n0 4\n0", "{\"board\": [[2, 0], [0, 4]]}"] {
        assert_eq!(read(text), "2 0/0 4", "{text}");
    }
}

#[test]
fn a_shape_is_never_guessed() {
    for (text, cause) in [
        ("2 0 0 4\n0 8 0 0\n0 0 0 0", "Size: 3x4"),
        ("[[2, 0, 0, 4], [0, 8, 0, 0]]", "Size: 2x4"),
        ("{\"board\": [[2, 0, 0, 4], [0, 8, 0, 0]]}", "Size: 2x4"),
        ("2,,4,8/4,2,,8", "Size: 2x4"),
        (",8,\n,64,\n,,\n4,,", "blank rows"),
        ("2 4\n8 16", "Size: 2"),
        ("2 4 8 16", "4 values"),
        ("4 4\n2 0 0 4\n0 8 0 0\n0 0 0 0\n0", "given as 4×4"),
        ("Size: 4x2\n2 0 0 4\n0 8 0 0", "given as 4×2"),
    ] {
        assert!(read(text).contains(cause), "{text:?} gave {}", read(text));
    }
}
