//! Random boards, printed in random styles, come back as themselves or not at all.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::tests::random_boards_of;

type Random = Xoshiro256PlusPlus;

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices.choose(random).unwrap()
}

/// Each cell's word. A board is printed as exponents only if it could not be taken for values.
fn words(board: &Board, empty: &str, random: &mut Random) -> Rows {
    let no_tiles = board.tiles().filter(|(_, tile)| Tile::new(tile.exponent().into()).is_none()).count();
    let as_exponents = no_tiles > 0 && random.random_bool(0.15);
    let emphasis = pick(random, &["", "", "", "", "", "**"]);
    let word = |&value: &u64| match value {
        0 => empty.to_owned(),
        _ if as_exponents => value.ilog2().to_string(),
        128.. => format!("{emphasis}{value}{emphasis}"),
        _ => value.to_string(),
    };
    board.rows().iter().map(|row| row.iter().map(word).collect()).collect()
}

fn table(board: &Board, random: &mut Random) -> String {
    let empty = pick(random, &["0", "0", ".", "-", "_", "", "", "null"]);
    let rows = words(board, empty, random);
    let (opening, separator, closing) = *[
        ("", " ", ""),
        ("", "  ", ""),
        ("    ", " ", " "),
        ("", ",", ""),
        ("", ", ", ","),
        ("", ";", ""),
        ("", "\t", ""),
        ("| ", " | ", " |"),
        ("│", "│", "│"),
        ("|", " ", "|"),
        ("[", "][", "]"),
        ("[", ", ", "],"),
        ("> ", " ", ""),
    ]
    .choose(random)
    .unwrap();
    // Blank cells between spaces can be told only by their place.
    let is_aligned = (empty.is_empty() && separator.trim_matches(' ').is_empty()) || random.random_bool(0.5);
    let widest = rows.iter().flatten().map(String::len).max().unwrap();
    let width = if is_aligned { widest.max(2) + random.random_range(0..3) } else { 0 };
    let (alignment, labels) = (random.random_range(0..3), random.random_range(0..12));
    let cell = |word: &String| match alignment {
        0 => format!("{word:<width$}"),
        1 => format!("{word:^width$}"),
        _ => format!("{word:>width$}"),
    };
    let line = |(index, row): (usize, &Vec<String>)| {
        let label = match labels {
            0 => format!("Row {}: ", index + 1),
            1 if !empty.is_empty() => format!("{} ", index + 1),
            _ => String::new(),
        };
        format!("{label}{opening}{}{closing}", row.iter().map(cell).collect::<Vec<_>>().join(separator))
    };
    let mut lines: Vec<String> = rows.iter().enumerate().map(line).collect();
    if opening == "| " && random.random_bool(0.5) {
        let rule = pick(random, &["|---", "|-", "|:-:"]).repeat(rows.len()) + "|";
        if random.random_bool(0.5) {
            lines.insert(0, "|   ".repeat(rows.len()) + "|");
        }
        lines.insert(1, rule);
    }
    let one_line = if empty.is_empty() || !opening.is_empty() { "\n" } else { " / " };
    lines.join(pick(random, &["\n", "\n", "\r\n", "\n\n", "\n+----+\n", one_line]))
}

fn json(board: &Board, random: &mut Random) -> String {
    let (rows, size) = (board.rows(), board.size().get());
    let tile = |x: usize, y: usize| {
        (rows[y][x] > 0).then(|| serde_json::json!({ "position": { "x": x, "y": y }, "value": rows[y][x] }))
    };
    let columns: Vec<Vec<_>> = (0..size).map(|x| (0..size).map(|y| tile(x, y)).collect()).collect();
    let value = match random.random_range(0..5) {
        0 => serde_json::json!(rows),
        1 => serde_json::json!(rows.concat()),
        2 => serde_json::json!(columns),
        3 => serde_json::json!({ "board": rows }),
        _ => serde_json::json!({ "grid": { "size": size, "cells": columns } }),
    };
    let text = if random.random_bool(0.2) { format!("{value:#}") } else { value.to_string() };
    pick(random, &["@", "@", "let state = @;", "load('@')"]).replace('@', &text)
}

fn code(board: &Board, random: &mut Random) -> String {
    let digits = board.rows().concat().into_iter().map(|value| format!("{:x}", value.max(1).ilog2()));
    if random.random_bool(0.5) { digits.collect() } else { format!("[{}]", digits.rev().collect::<String>()) }
}

/// The text, and the score that it gives.
fn post(board: &Board, random: &mut Random) -> (String, Option<u64>) {
    const REMARKS: [&str; 12] = [
        "",
        "",
        "",
        "",
        "2048 run 12\n",
        "Ana, 25/12/2026 10:03\n",
        "Best: 20164\n",
        "Move 612\n",
        "I keep 512 256 128 in a row\n",
        "it took 45 minutes, 3 undos\n",
        "```\n",
        "\n",
    ];
    let drawn = match random.random_range(0..10) {
        0 => json(board, random),
        1 => code(board, random),
        _ => table(board, random),
    };
    let score = random.random_bool(0.6).then(|| random.random_range(0..50_000) * 4);
    let said =
        pick(random, &["Score: @\n", "@ points\n", "Best 99999 score @ moves 80\n", "My score is @.\n"]);
    let said = score.map_or(String::new(), |score: u64| said.replace('@', &score.to_string()));
    let (above, below) = (pick(random, &REMARKS), pick(random, &REMARKS));
    let text = if random.random_bool(0.5) {
        format!("{above}{said}{drawn}\n{below}")
    } else {
        format!("{above}{drawn}\n{said}{below}")
    };
    (text, score)
}

#[test]
fn a_board_in_any_style_reads_as_itself_or_is_refused() {
    const COUNT: usize = 4000;
    let (mut random, mut refused) = (Random::seed_from_u64(7), 0);
    for board in random_boards_of(Size::SQUARES, COUNT, 15) {
        let (text, score) = post(&board, &mut random);
        match Position::parse(&text) {
            Ok(position) => assert!(
                (position.board, position.score) == (board, score),
                "{text}\n{board} gave {} and {:?}",
                position.board,
                position.score
            ),
            Err(_) => refused += 1,
        }
    }
    // Refusing everything would pass the rest of the test.
    assert!(refused < COUNT / 8, "{refused} were refused");
}

#[test]
fn a_4x4_whose_blank_edges_were_trimmed_is_never_read_as_a_smaller_board() {
    let mut random = Random::seed_from_u64(8);
    for board in random_boards_of(Size::new(4), 1000, 11) {
        let separator = pick(&mut random, &[" ", "\t", ","]);
        let width = if separator == " " { 5 } else { 0 };
        let cell = |&value: &u64| if value == 0 { " ".repeat(width) } else { format!("{value:width$}") };
        let line = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(separator);
        let lines: Vec<String> = board.rows().iter().map(line).collect();
        let trimmed_lines = lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n");
        for text in [lines.join("\n").trim(), &trimmed_lines, trimmed_lines.trim()] {
            assert!(
                Position::parse(text).ok().is_none_or(|position| position.board == board),
                "{text}\n{board}"
            );
        }
    }
}

#[test]
fn the_quick_way_through_agrees_with_the_long_one() {
    for board in random_boards_of(Size::SQUARES, 300, 40) {
        let text = board.to_string();
        assert_eq!(in_our_own_form(&text), Some(table::read(&text, Vec::new())));
    }
}
