//! What people post: each kind of difference, with the reading or the refusal that it gets.

use super::*;

const GRID: &str = "0 0 2 0\n4 2 0 0\n8 16 32 64\n1024 512 256 128";
const LIST: &str = "[[0, 0, 2, 0], [4, 2, 0, 0], [8, 16, 32, 64], [1024, 512, 256, 128]]";
const FLAT: &str = "0 0 2 0 4 2 0 0 8 16 32 64 1024 512 256 128";
const WEB: &str = include_str!("../../../../tests/cases/positions/web-game-state.json");
const WEB_BOARD: &str = "4 0 2 0/2 8 2 0/8 64 8 2/64 128 32 8";

/// Puts the board, in one of its forms, in place of each of their names.
fn filled(text: &str) -> String {
    let forms = [("GRID", GRID), ("LIST", LIST), ("FLAT", FLAT), ("LINE", BOARD), ("WEB", WEB.trim())];
    forms.iter().fold(text.to_owned(), |text, (name, form)| text.replace(name, form))
}

/// `BOARD` with a line for each row, made from its number and its cells.
fn by_rows(separator: &str, line: impl Fn(usize, String) -> String) -> String {
    let rows = BOARD.split('/').enumerate().map(|(index, row)| line(index, row.replace(' ', separator)));
    rows.collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_all_read(texts: &[impl AsRef<str>], board: &str, score: Option<u64>) {
    let wrong = texts.iter().map(|text| filled(text.as_ref())).filter_map(|text| {
        let found = Position::parse(&text).map(|position| (position.board.to_string(), position.score));
        let found = found.map_err(|error| error.to_string());
        (found != Ok((board.to_owned(), score))).then(|| format!("{text}\n  gave {found:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[track_caller]
fn assert_all_refused(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, cause)| {
        let found = read(&filled(text));
        (!found.starts_with("error") || !found.contains(cause)).then(|| format!("{text}\n  gave {found}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn chat_and_remarks_with_numbers_leave_the_board_alone() {
    let texts = [
        "[25/12/2026, 10:03:11] Ana: LINE",
        "12/25/26, 10:03 - Ana: GRID",
        "Ana — Today at 10:03\n```\nGRID\n```\nBo — Today at 10:04\ngo left, then 2 more",
        "my board is LINE what now?",
        "what would you do with FLAT?",
        "GRID\nI have 1024 512 256 in a row, nice",
        "GRID\n1024 512 256 128 is the order that I keep",
        "GRID\nNext tiles: 2 2 4 2",
        "Tiles to merge: 2 4 8 16\n\nGRID",
        "GRID\n\nTook 45 minutes and 900 moves, 3 undos. 2048 next!",
        "GRID\n2 moves left",
        "GRID\nI merged two 512s for 1024 points",
        "Best: 14284\nMoves: 612\nTime: 12:40\nGRID",
        "High score: 14,284 points\nGRID\nI need 500 points more",
        "How do I get a better score? I want 2048.\nGRID",
        "2048\nSize: 4 x 4\nGRID\n* * *",
        "My game,,,\n,,,\nBy Ana,,,\nGRID",
        "Keep the left column full\nGRID",
        "col1 col2 col3 col4\nGRID",
        "GRID\nMoves: 0 1 2 3 0 1 2 3 1",
        "GRID\nagain:\nLINE",
        "[code]GRID[/code]",
    ];
    assert_all_read(&texts, BOARD, None);
}

#[test]
fn a_score_is_found_wherever_it_is_said() {
    let texts = [
        "GRID\n14812",
        "FLAT\n14,812",
        "GRID\n14,812 points",
        "GRID\n14 812 pts, 612 moves",
        "14812pts 612 moves\nGRID",
        "Moves 612 Points 14812\nGRID",
        "Score: 14812 points (+16)\nGRID",
        "**Score:** 14812 | **Best:** 20164\nGRID",
        "Move #612, current score=14812\nGRID",
        "GRID\nMy score so far is 14812 and my best is 20164 points.",
        "GRID\nScore: 14812\nI scored 20164 last week",
        "Best move: left Score: 14812\nGRID",
        "# score 14812\nGRID",
        "SCORE\n14812\nBEST\n20164\nGRID",
        "SCORE   BEST\n14812   20164\n\nGRID",
        "Score\n14812\nBest score\n20164\nGRID",
        "[{\"board\": LIST, \"score\": {\"current\": 14812, \"best\": 20164}}]",
        "| Score | Moves |\n|---|---|\n| 14812 | 612 |\n\nGRID",
        "Punkte: 14.812\nGRID",
        "Счёт: 14 812\nGRID",
        "Score: 14812 FLAT",
        "LINE, score 14812",
        "FLAT 14812 points",
        "board = LIST; score = 14812; bestScore = 20164;",
        "Game(board=LIST, score=14812)",
        "{'board': LIST, 'score': 14812, 'over': False}",
        "const game = { grid: LIST, currentScore: 14812, best_score: 20164, };",
        "{\"game\": {\"matrix\": LIST}, \"stats\": {\"score\": 14812}, \"best\": {\"score\": 20164}}",
        "Look: {\"board\": LIST}\nScore: 14812",
        "0 0 2 0   Score: 14812\n4 2 0 0   Best: 20164\n8 16 32 64   612 moves\n1024 512 256 128",
        "| | |2| |\n|4|2| | | Score: 14812\n|8|16|32|64|\n|1024|512|256|128|",
    ];
    assert_all_read(&texts, BOARD, Some(14812));
    assert_all_read(&["| | | | Score: 20\n| |2| |\n| | |8|"], "0 0 0/0 2 0/0 0 8", Some(20));
}

#[test]
fn a_number_that_may_be_the_score_is_never_dropped() {
    assert_all_refused(&[
        ("14812\nGRID", "“14812”"),
        ("GRID\n14812 20164", "14812 20164"),
        ("GRID\n14812\n20164", "two different scores"),
        ("GRID\n613", "“613”"),
        ("GRID\nI am at 14812, help", "14812"),
        ("Pisteet: 14812\nGRID", "14812"),
        ("GRID\nScore after 612 moves: 14812", "14812"),
        ("GRID\nNew high score: 14812!", "14812"),
        ("Score: 14.8k\nGRID", "14.8k"),
        ("Score: 16k\nGRID", "16k"),
        ("Score: 14812 -> 14828\nGRID", "14812"),
        ("(LIST, 14812)", "14812"),
        ("GRID\nI had 1200 points and now 14812 points", "two different scores"),
        ("GRID\nLast game I got 25000 points.", "25000"),
        ("{\"board\": LIST, \"sc\": 14812}", "sc: 14812"),
        ("Score: 0x1f\nGRID", "“0x1f”"),
    ]);
}

#[test]
fn a_seed_is_read_whole_or_refused() {
    assert_all_refused(&[
        ("Seed: 1\nSeed: 2\nGRID", "two different seeds"),
        ("seed 0x1f\nGRID", "“0x1f”"),
        ("Seed: 12ab\nGRID", "“12ab”"),
        ("Seed: 1e5\nGRID", "“1e5”"),
        ("Seed: ab12\nGRID", "“ab12”"),
        ("{\"board\": LIST, \"seed\": \"0x1f\"}", "“0x1f”"),
    ]);
}

#[test]
fn a_board_that_is_given_by_columns_is_refused() {
    let texts = [
        "{\"columns\": LIST}",
        "{cols: LIST, score: 14812}",
        "{\"board\": LIST, \"order\": \"column-major\"}",
        "{\"board\": LIST, \"transposed\": true}",
        "columns = LIST",
        "By columns:\nGRID",
        "columns: FLAT",
    ];
    assert_all_refused(&texts.map(|text| (text, "by columns")));
}

#[test]
fn rows_that_are_comments_are_named() {
    for mark in ["#", "//"] {
        let text = by_rows(" ", |_, row| format!("{mark} {row}"));
        assert_all_refused(&[(&text, &format!("“{mark}”"))]);
        assert_all_read(&[text.replace('2', "4") + "\nGRID"], BOARD, None);
    }
}

#[test]
fn labels_of_rows_and_columns_are_not_cells() {
    let letter = |index: usize| ["A", "B", "C", "D"][index];
    let texts = [
        by_rows(" ", |index, row| format!("{} {row}", index + 1)),
        by_rows(" ", |index, row| format!("{}. {row}", index + 1)),
        by_rows(" ", |index, row| format!("{}) {row}", index + 1)),
        by_rows(" ", |index, row| format!("{} | {row} |", 4 - index)) + "\n    a b c d",
        by_rows(", ", |index, row| format!("row {index} = [{row}]")),
        by_rows(" ", |index, row| format!("Row {index} {row}")),
        by_rows(" ", |_, row| format!("- {row}")),
        by_rows(" ", |_, row| format!("> > {row}")),
        by_rows(" ", |index, row| format!("[10:0{index}] <ana> {row}")),
        by_rows(" ", |index, row| format!("2026-12-25 10:03:1{index},120 INFO game: {row}")),
        "1 2 3 4\nGRID".into(),
        "   0  1  2  3\n".to_owned() + &by_rows("  ", |index, row| format!("{index}  {row}")),
        ",0,1,2,3\n".to_owned() + &by_rows(",", |index, row| format!("{index},{row}")),
        "\tA\tB\tC\tD\n".to_owned() + &by_rows("\t", |index, row| format!("{}\t{row}", index + 1)),
        "row,1,2,3,4\n".to_owned() + &by_rows(",", |index, row| format!("{},{row}", letter(index))),
        "| | A | B | C | D |\n|-|-|-|-|-|\n".to_owned()
            + &by_rows(" | ", |index, row| format!("| **{}** | {row} |", index + 1)),
    ];
    assert_all_read(&texts, BOARD, None);
}

#[test]
fn labels_that_give_another_order_are_refused() {
    assert_all_refused(&[
        (&by_rows(" ", |index, row| format!("Column {index}: {row}")), "Column 0"),
        (&by_rows(" ", |index, row| format!("Row {}: {row}", index ^ 1)), "Row 1"),
    ]);
}

#[test]
fn what_programs_print_reads() {
    let texts = [
        ">>> print(board)\nLIST\n>>> ".into(),
        "tensor(LIST, device='cuda:0')".into(),
        "board = np.array(LIST, dtype=np.int64)".into(),
        LIST.replace('[', "(").replace(']', ")"),
        format!("int[][] board = new int[4][4] {};", LIST.replace('[', "{").replace(']', "}")),
        format!(
            "let b = {};",
            serde_json::to_string_pretty(&LIST.parse::<serde_json::Value>().unwrap()).unwrap()
        ),
        "Uint16Array(16) [\n  0, 0, 2, 0, 4, 2,\n  0, 0, 8, 16, 32, 64,\n  1024, 512, 256, 128\n]".into(),
        "[   0    0    2    0    4    2    0    0    8   16   32   64 1024  512\n  256  128]".into(),
        "(4) [Array(4), Array(4), Array(4), Array(4)]\n".to_owned()
            + &by_rows(", ", |index, row| format!("{index}: (4) [{row}]"))
            + "\nlength: 4\n[[Prototype]]: Array(0)",
        "│ (index) │ 0 │ 1 │ 2 │ 3 │\n├──┼──┤\n".to_owned()
            + &by_rows(" │ ", |index, row| format!("│ {index} │ {row} │")),
        "     [,1] [,2] [,3] [,4]\n".to_owned()
            + &by_rows("  ", |index, row| format!("[{},]  {row}", index + 1)),
        by_rows(" & ", |_, row| format!("{row} \\\\")),
        by_rows("&", |_, row| format!("{row} \\\\ \\hline")),
        "{\"board\": \"FLAT\"}".into(),
        "4×4 Matrix{Int64}:\nGRID".into(),
        by_rows("), np.int64(", |_, row| format!("[np.int64({row})]")),
        by_rows(". ", |_, row| format!(" [{row}.]")),
        by_rows(", ", |index, row| format!("  {{{row}}}, // row {index}")),
        by_rows(" ", |_, row| format!("  \"{row}\",")),
        by_rows("\u{1b}[0m \u{1b}[1;33m", |_, row| row),
        format!("'{}'", GRID.replace('\n', "\\n")),
        format!(
            "<table>{}</table>",
            by_rows("</td>\n<td class=\"t2\">", |_, row| format!("<tr><td>{row}</td></tr>"))
        ),
        format!("[table]{}[/table]", by_rows("[/td][td]", |_, row| format!("[tr][td]{row}[/td][/tr]"))),
        "0 0 [2] 0\n4 2* 0 0\n8 16 32 64\n*1024* 512 256 128".into(),
    ];
    assert_all_read(&texts, BOARD, None);
    let tall =
        "+--+\n|  |  |  |\n|  |  |  |\n+--+\n|  |  |  |\n| 2|  |  |\n+--+\n|  |  |  |\n|  | 4|  |\n+--+";
    assert_all_read(&[tall], "0 0 0/2 0 0/0 4 0", None);
}

#[test]
fn the_web_games_save_reads_inside_a_script_or_a_dump() {
    let escaped = serde_json::to_string(WEB.trim()).unwrap();
    let texts = [
        "localStorage.setItem('gameState', 'WEB'); location.reload();".into(),
        format!(
            "localStorage.setItem(\"gameState\", {escaped});\nlocalStorage.setItem(\"bestScore\", \"2000\");"
        ),
        "> localStorage\n< Storage {bestScore: '2000', gameState: 'WEB', length: 2}".into(),
        format!("{{\"bestScore\": \"2000\", \"gameState\": {escaped}}}"),
        "bestScore\t2000\ngameState\tWEB".into(),
        WEB.replace('"', ""),
    ];
    assert_all_read(&texts, WEB_BOARD, Some(1552));
    let tiles = r#"[{"x":2,"y":0,"value":4},{"x":0,"y":1,"value":2}]"#;
    let cells = r#"[[null,{"position":{"x":0,"y":1},"value":2},null],[null,null,null],[{"position":{"x":2,"y":0},"value":4},null,null]]"#;
    let texts = [format!("{{\"size\": 3, \"tiles\": {tiles}}}"), format!("grid.cells = {cells};")];
    assert_all_read(&texts, "0 0 4/2 0 0/0 0 0", None);
    assert_all_refused(&[
        (tiles, "which cells are blank"),
        (&cells.replace("\"x\":2", "\"x\":3"), "tile 4 has no cell"),
        (&format!("state = {}", &WEB[..WEB.find("552").unwrap()]), "JSON breaks off"),
    ]);
}

#[test]
fn blank_cells_are_read_by_their_place_or_refused() {
    let texts = [
        "             2     \n   4    2          \n   8   16   32   64\n1024  512  256  128",
        "             2\n   4    2\n   8   16   32   64\n1024  512  256  128\n",
        "          2\n4    2\n8    16   32   64\n1024 512  256  128",
        "|             2     |\n|   4    2          |\n|   8   16   32   64|\n|1024  512  256  128|",
    ];
    assert_all_read(&texts, BOARD, None);
    assert_all_read(&["2,,0,4\n,8,0,2\n2,4,,2\n,,,"], "2 0 0 4/0 8 0 2/2 4 0 2/0 0 0 0", None);
    assert_all_read(
        &[
            "Size: 3\n2\t4\t8\n16\t32\t64\n128\t256\t512",
            "[[  2   4   8]\n [ 16  32  64]\n [128 256 512]]",
            "2 4 8\n16 32 64\n128 256 512",
        ],
        "2 4 8/16 32 64/128 256 512",
        None,
    );
    assert_all_refused(&[
        ("     2           4     2\n    16     8           4\n   256    64    32", "blank"),
        ("2           4     2\n    16     8           4\n   256    64    32", "blank"),
        ("   2    4    8\n  16   32   64\n 128  256  512", "trimmed"),
        ("   2\n   4    2\n  16    8    4", "blank"),
        ("2\t\t\t\n4\t2\t\t\n16\t8\t4\t", "blank"),
        ("2 4 8 o\n4 8 16 o\n8 16 32 o\no o o o", ""),
        ("? ? ? ?\n? 2 4 8\n? 4 8 16\n? 8 16 32", "? ? ? ?"),
    ]);
}

#[test]
fn tabs_that_may_be_gaps_or_indents_are_not_taken_for_blank_cells() {
    let five = "2 4 0 4 2/4 16 4 2 4/0 16 8 16 8/0 2 2 0 2/8 0 4 16 0";
    let flat = |board: &str, gap: &str| board.replace([' ', '/'], gap);
    assert_all_read(&[flat(five, "\t").replace('0', "")], five, None);
    assert_all_read(&["\t2\t4\t0\n\t8\t2\t0\n\t4\t8\t0"], "2 4 0/8 2 0/4 8 0", None);
    assert_all_refused(&[
        (&flat(five, "\t\t").replace('0', "2"), "blank"),
        (&flat(five, "\t\t").replace('0', ""), "blank"),
        // Gaps of one tab and of two, which come to 36 cells.
        (&flat(five, "\t").replacen('\t', "\t\t", 11), "blank"),
        ("\t2\t4\t8\t\n\t4\t\t2\t\n\t8\t2\t4\t\n\t2\t4\t16\t", "blank"),
        ("\t2\t0\t8\n\t4\t0\t2\n\t8\t2\t4\n\t2\t4\t16", "indent"),
        ("\t2\t8\t\n\t2\t2\t\n\t4\t\t\n", "blank"),
    ]);
}

#[test]
fn a_second_board_or_a_spare_row_is_refused() {
    let other = "2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4";
    assert_all_refused(&[
        (&format!("GRID\n\n{other}"), "more than one board"),
        (&format!("Before:\nGRID\nAfter:\n{other}"), "more than one board"),
        ("from LINE\nto 2 0 0/0 0 0/0 0 4", ""),
        ("was FLAT\nnow 2 0 0 0 0 0 0 0 4", "more than one board"),
        (&by_rows(" ", |_, row| format!("{row}  ->  2 0 0 0")), "more than one board"),
        ("[LIST, [[2,0,0],[0,0,0],[0,0,0]]]", "row 5"),
        ("WEB\nGRID", "more than one board"),
        ("GRID\n100234016532a874", "more than one board"),
        ("GRID\n2 0 0 0", "5 rows of 4"),
        ("Board: 2 0 0 0\nGRID", ""),
        ("GRID\nRow 5: 2 0", "“Row 5: 2 0”"),
        ("GRID\nand\n2 0 0 0", "4 values"),
        ("2 0 0 0\n0 0 0 0\n0 0 0 0\nNext: 2 2 4 2", ""),
    ]);
}

#[test]
fn exponents_are_assumed_only_where_several_cells_are_no_tile() {
    for (text, board, is_assumed) in [
        ("2 4 8/0 0 0/0 0 2", "2 4 8/0 0 0/0 0 2", false),
        ("1 2 3/0 0 0/0 0 4", "2 4 8/0 0 0/0 0 16", true),
        ("[[1,0,0],[0,1,0],[0,0,2]]", "2 0 0/0 2 0/0 0 4", true),
        ("0 1 2 3/1 0 0 0/2 0 0 0/3 0 0 0", "0 2 4 8/2 0 0 0/4 0 0 0/8 0 0 0", true),
        ("try 1000210043208651 please", "2 0 0 0/4 2 0 0/16 8 4 0/256 64 32 2", true),
        ("[1568023400120001]", "2 0 0 0/4 2 0 0/16 8 4 0/256 64 32 2", true),
        ("12300000A", "2 4 8/0 0 0/0 0 1024", true),
    ] {
        let position = Position::parse(text).unwrap();
        assert_eq!((&*position.board.to_string(), position.warning().is_some()), (board, is_assumed));
    }
    assert_all_refused(&[
        ("2 4 8/0 3 0/0 0 2", "“3”"),
        ("2 4 6 0/0 3 0 0/0 0 32 0/0 0 0 0", "“6”"),
        ("2 4 6 0/0 3 0 0/0 0 16 0/0 0 0 0", "“6”"),
        ("1 1 2/1 4 1/1 1 8", "“1”"),
        ("2200000004000000", "2200"),
        ("0x100234016532a874", "which end of “0x1002"),
    ]);
}
