//! The command line's contract: output, JSON and exit codes.

use std::fs;
use std::process::{Command, Stdio};

use glass2048::game::Direction;
use glass2048::internals::{Action, headless_app};
use serde_json::json;

use crate::program::{command, json, path, run_with_input, text};

const BOARD: &str = "2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0";

fn play_by_hand(data: &str, game: &[&str], moves: &str) {
    let mut window = headless_app(&[game, &["--data-dir", data]].concat()).unwrap();
    moves.chars().for_each(|letter| window.act(Action::Move(Direction::from_letter(letter).unwrap())));
}

pub fn assert_fails(command: &mut Command, code: i32, cause: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(code) && said.contains(cause) && output.stdout.is_empty(),
        "{command:?}: {}: {said}",
        output.status
    );
    assert!(!said.contains("panicked"), "{said}");
}

#[test]
fn a_strict_game_has_splits_and_records_and_no_command_helps_it() {
    let folder = tempfile::tempdir().unwrap();
    let data = ["--data-dir", path(folder.path())];
    let mut window = headless_app(&[&data[..], &["--strict", "--seed", "7"]].concat()).unwrap();
    let mut keys = Direction::ALL.into_iter().cycle();
    let mut first_move_at = None;
    while window.app.shown().board().best_tile().value() < 16 {
        window.wait(1.0);
        window.act(Action::Move(keys.next().unwrap()));
        first_move_at = first_move_at.or((window.app.shown().moves() == 1).then_some(window.now.unix_ms));
    }
    let split = window.now.unix_ms - first_move_at.unwrap();
    let ask = |arguments: &[&str]| json(&[arguments, &data].concat());
    let (shown, stats) = (ask(&["show"]), &ask(&["stats"])["sizes"]["4"]);
    assert_eq!((&shown["splits"]["16"], &ask(&["games"])[0]["strict"]), (&json!(split), &json!(true)));
    assert_eq!((&stats["best_times"], &stats["best_strict_score"]), (&shown["splits"], &shown["score"]));

    let file = ask(&["games"])[0]["file"].as_str().unwrap().to_owned();
    let helps: [&[&str]; 7] = [
        &["hint"],
        &["review"],
        &["puzzles"],
        &["review", &file],
        &["show", "--moves", "L"],
        &["show", "--strict", &file, "--moves", "L"],
        &["screenshot", "-", "--moves", "L"],
    ];
    for help in helps {
        assert_fails(&mut command(&[help, &data].concat()), 2, "a strict game gets no help");
    }
    assert!(window.press("End the game") && window.press("End it"));
    assert_eq!((&ask(&["show"])["status"], ask(&["review"])["moves"].is_array()), (&json!("over"), true));
}

#[test]
fn strict_begins_a_game_and_changes_none_that_is_begun() {
    let new = json(&["show", "--strict", "--size", "2x4"]);
    assert_eq!([&new["strict"], &new["rows"], &new["splits"]], [&json!(true), &json!(2), &json!({})]);
    assert_eq!(json(&["show", "--strict", "--board", BOARD, "--moves", "LU"])["splits"], json!({ "8": 0 }));
    let begun = text(&["export", "-", "--seed", "7", "--moves", "LURD"]);
    let refused = run_with_input(&["show", "-", "--strict"], begun.as_bytes());
    assert!(
        refused.status.code() == Some(2)
            && String::from_utf8_lossy(&refused.stderr).contains("drop --strict")
    );
}

#[test]
fn show_gives_the_promised_fields() {
    let start = json!({
        "size": 4, "rows": 4, "columns": 4, "board": [[2, 2, 0, 0], [0, 0, 0, 0], [0, 4, 0, 0], [0, 0, 0, 0]], "score": 10, "moves": 0,
        "seed": "0", "status": "playing", "won": false, "last_spawn": null, "strict": false, "splits": null,
    });
    assert_eq!(json(&["show", "--board", BOARD, "--score", "10"]), start);
    let moved = json(&["show", "--board", BOARD, "--seed", "18446744073709551615", "--moves", "l"]);
    let spawn = &moved["last_spawn"];
    assert_eq!(
        moved["board"][spawn["row"].as_u64().unwrap() as usize][spawn["col"].as_u64().unwrap() as usize],
        spawn["value"]
    );
    assert_eq!(
        [&moved["score"], &moved["moves"], &moved["seed"]],
        [&json!(4), &json!(1), &json!("18446744073709551615")]
    );
    assert_eq!(json(&["show", "--board", "2 4 2/4 2 4/2 4 2"])["status"], "over");
}

#[test]
fn moves_skip_what_is_blocked_pass_the_win_and_come_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves.txt");
    fs::write(&file, "\u{feff}U l\r\nD\r\n").unwrap();
    let shown = json(&["show", "--board", "128 128 0/0 0 0/0 0 0", "--moves", &format!("@{}", path(&file))]);
    assert_eq!([&shown["moves"], &shown["won"]], [&json!(2), &json!(true)]);
}

#[test]
fn what_show_prints_reads_back() {
    let game = ["show", "--seed", "7", "--size", "5", "--moves", "LURDLURDLL"];
    let shown = json(&game);
    for printed in [text(&game), shown.to_string()] {
        let read: serde_json::Value =
            serde_json::from_slice(&run_with_input(&["show", "-", "--json"], printed.as_bytes()).stdout)
                .unwrap();
        assert!(["board", "score", "seed"].iter().all(|field| read[field] == shown[field]), "{printed}");
    }
}

#[test]
fn an_exported_game_opens_the_same_and_goes_on_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("shared game.2048");
    text(&["export", path(&file), "--seed", "9", "--moves", "LURDLURD"]);
    assert_eq!(
        json(&["show", path(&file), "--moves", "LU"]),
        json(&["show", "--seed", "9", "--moves", "LURDLURDLU"])
    );
    assert_eq!(
        text(&["export", "-", "--seed", "9", "--moves", "LURDLURD"]),
        fs::read_to_string(&file).unwrap()
    );
}

#[test]
fn commands_read_the_data_folder_and_never_write_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let (data, picture) = (folder.path().join("data"), folder.path().join("picture.png"));
    let within = |arguments: &[&str]| json(&[&["--data-dir", path(&data)], arguments].concat());
    assert_eq!([within(&["games"]), within(&["stats"])], [json!([]), json!({"sizes": {}})]);
    assert!(within(&["show"])["moves"] == 0 && !data.exists());

    let moves = "LURD".repeat(40);
    for game in [["--seed", "1"], ["--board", BOARD], ["--size", "5"]] {
        play_by_hand(path(&data), &game, &moves);
    }
    let listing = || {
        [&data, &data.join("games")].map(|folder| {
            fs::read_dir(folder)
                .unwrap()
                .map(|file| file.unwrap().metadata().unwrap().modified().unwrap())
                .collect::<Vec<_>>()
        })
    };
    let (before, ranked) = (listing(), json(&["show", "--seed", "1", "--moves", &moves]));
    assert_eq!(within(&["show"])["size"], 5);
    assert_eq!(within(&["show", "--size", "4"]), json(&["show", "--board", BOARD, "--moves", &moves]));
    let (games, stats) = (within(&["games"]), &within(&["stats"])["sizes"]["4"]);
    let first =
        games.as_array().unwrap().iter().find(|game| game["size"] == 4 && game["origin"] == "new").unwrap();
    assert_eq!(json(&["show", first["file"].as_str().unwrap()]), ranked);
    assert!(
        ["score", "moves", "status"].iter().all(|field| first[field] == ranked[field])
            && first["assisted"] == false
    );
    assert_eq!(
        [&stats["games"], &stats["wins"], &stats["best_score"], &stats["best_tile"]],
        [&json!(1), &json!(0), &ranked["score"], &first["best_tile"]]
    );
    assert_fails(
        &mut command(&["export", first["file"].as_str().unwrap(), "--data-dir", path(&data)]),
        2,
        "would be lost",
    );
    within(&["screenshot", path(&picture), "--panel", "games", "--moves", "LU"]);
    assert_eq!(text(&["games", "--data-dir", path(&data)]).lines().count(), 4);
    assert_eq!(listing(), before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_with_an_unusable_name_is_named_in_a_warning() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let (data, games) = (path(folder.path()), folder.path().join("games"));
    headless_app(&["--data-dir", data, "--seed", "1", "--moves", "LURD"]).unwrap();
    let game = fs::read_dir(&games).unwrap().next().unwrap().unwrap().path();
    for name in [&b"at 10:30.2048"[..], b"caf\xe9.2048", b"red\x1b[31m.2048", b"notes: not a game.txt"] {
        fs::copy(&game, games.join(std::ffi::OsStr::from_bytes(name))).unwrap();
    }
    for listing in ["games", "stats"] {
        let output = command(&[listing, "--data-dir", data]).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && said.lines().count() == 3, "{said}");
        for name in ["at 10:30.2048", "caf\u{fffd}.2048", "red\\u{1b}[31m.2048"] {
            assert!(said.contains(name), "{said}");
        }
    }
}

#[test]
fn assumed_exponents_are_said() {
    const CODE: &str = "100234016532a874";
    let shown =
        [run_with_input(&["show", "-"], CODE.as_bytes()), run_with_input(&["show", "--board", CODE], b"")];
    for output in shown {
        assert!(String::from_utf8(output.stdout).unwrap().contains("1024  256  128   16"));
        assert!(String::from_utf8(output.stderr).unwrap().contains("read as exponents"));
    }
    let lines = format!("{CODE}\n{BOARD}\n");
    let answers = run_with_input(&["hint", "--stdin", "--effort", "instant"], lines.as_bytes()).stdout;
    let has_warning = |line: &str| line.parse::<serde_json::Value>().unwrap()["warning"].is_string();
    assert_eq!(
        String::from_utf8(answers).unwrap().lines().map(has_warning).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
#[cfg(unix)]
fn outside_text_reaches_the_terminal_escaped() {
    const NAME: &str = "a\u{1b}[31m\nb\u{202e}";
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join(NAME);
    headless_app(&["--data-dir", path(&data), "--seed", "1", "--moves", "LURD"]).unwrap();
    let game = fs::read_dir(data.join("games")).unwrap().next().unwrap().unwrap().path();
    let (new, missing) = (data.join("new"), data.join("no/such"));
    let (data, option, moves) = (path(&data), format!("--{NAME}"), format!("@{NAME}"));
    let cases: [&[&str]; 13] = [
        &["show", NAME],
        &["show", "--moves", &moves],
        &["show", "--seed", NAME],
        &["show", "one", NAME],
        &["show", &option],
        &["hint", "--effort", NAME],
        &["screenshot", "x.png", "--panel", NAME],
        &["games", "--data-dir", data],
        &["doctor", "--data-dir", data],
        &["export", path(&new), "--seed", "1"],
        &["export", path(&missing), "--seed", "1"],
        &["export", path(&game), "--data-dir", data],
        &["share", path(&game), "--seed", "1"],
    ];
    for arguments in cases {
        let output = command(arguments).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_raw = said.contains(['\u{1b}', '\u{202e}']);
        assert!(said.contains(r"a\u{1b}[31m\nb\u{202e}") && !is_raw, "{arguments:?}: {said:?}");
    }
}

#[test]
fn stats_count_a_conflict_copy_once() {
    let folder = tempfile::tempdir().unwrap();
    let (data, games) = (path(folder.path()), folder.path().join("games"));
    play_by_hand(data, &["--seed", "1"], &"LURD".repeat(9));
    let alone = json(&["stats", "--data-dir", data]);
    assert_eq!(alone["sizes"]["4"]["games"], 1);
    let game = fs::read_dir(&games).unwrap().next().unwrap().unwrap().path();
    fs::copy(game, games.join("game (conflicted copy).2048")).unwrap();
    assert_eq!(json(&["games", "--data-dir", data]).as_array().unwrap().len(), 2);
    assert_eq!(json(&["stats", "--data-dir", data]), alone);
}

#[test]
fn moves_from_the_command_line_set_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let data = path(folder.path());
    headless_app(&["--data-dir", data, "--seed", "3", "--moves", &"LURD".repeat(40)]).unwrap();
    let game = &json(&["games", "--data-dir", data])[0];
    assert_eq!([&game["ranked"], &game["strict"]], [false, false]);
    assert_eq!(json(&["stats", "--data-dir", data]), json!({"sizes": {}}));
}

#[test]
fn an_oblong_board_has_rows_and_columns_and_no_size() {
    let folder = tempfile::tempdir().unwrap();
    let data = path(folder.path());
    play_by_hand(data, &["--size", "2x4"], "LURDLURD");
    let shown = json(&["show", "--data-dir", data]);
    for game in [&shown, &json(&["games", "--data-dir", data])[0]] {
        assert_eq!([&game["size"], &game["rows"], &game["columns"]], [&json!(null), &json!(2), &json!(4)]);
    }
    assert_eq!(json(&["stats", "--data-dir", data])["sizes"]["2x4"]["best_score"], shown["score"]);
    for printed in [text(&["show", "--data-dir", data]), shown.to_string()] {
        let read = run_with_input(&["show", "-", "--json"], printed.as_bytes()).stdout;
        assert_eq!(serde_json::from_slice::<serde_json::Value>(&read).unwrap()["board"], shown["board"]);
    }
}

#[test]
fn the_daily_seed_is_todays_date() {
    let today =
        || jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).strftime("%Y%m%d").to_string();
    let (before, seed, after) = (today(), json(&["show", "--daily"])["seed"].clone(), today());
    assert!(seed == before || seed == after);
}

#[test]
fn bad_arguments_exit_2_with_the_cause() {
    let cases: [(&[&str], &str); 17] = [
        (&["show", "--size", "9"], "2 to 8"),
        (&["show", "--seed", "-1"], "a seed is a whole number"),
        (&["show", "--board", "2 3 0/0 0 0/0 0 0"], "row 1: “3”"),
        (&["--board", "2 0/0"], "--board: row"),
        (&["show", "--board", BOARD, "--size", "5"], "drop --size"),
        (&["show", "--seed", "1", "--score", "5"], "add --board"),
        (&["show", "--seed", "1", "--moves", "LUX"], "move 3 is 'X'"),
        (&["show", "--moves", "@no-such-file"], "no such file"),
        (&["show", "no-such-file"], "no-such-file: cannot read it"),
        (&["show", "--daily", "--seed", "1"], "cannot be used with"),
        (&["--seed", "1", "show"], "after the command"),
        (&["screenshot", "x.png", "--window", "100x100"], "300x400"),
        (&["screenshot", "x.png", "--scale", "NaN"], "a scale is"),
        (&["screenshot", "x.png", "--at", "-1"], "from 0 up"),
        (&["screenshot", "x.png", "--lang", "xx"], "en, es"),
        (&["screenshot", "x.png", "--seed", "1", "--window", "16000x16000", "--scale", "8"], "too large"),
        (&["autoplay", "--games", "0"], "--games"),
    ];
    cases.into_iter().for_each(|(arguments, cause)| assert_fails(&mut command(arguments), 2, cause));
}

#[test]
fn other_failures_exit_1_with_the_cause_and_a_remedy() {
    assert_fails(&mut command(&["screenshot", "no/such/folder/x.png", "--seed", "1"]), 1, "Choose a path");
    assert_fails(&mut command(&["export", "no/such/folder/x", "--seed", "1"]), 1, "no such file or folder");
    assert_fails(
        command(&["screenshot", "x.png", "--seed", "1"]).env("WGPU_BACKEND", "webgpu"),
        1,
        "no graphics adapter",
    );
    #[cfg(target_os = "linux")]
    assert_fails(&mut command(&[]), 1, "no display");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&["show", "--seed", "1"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_screenshot_is_the_window_times_the_scale() {
    let png = command(&["screenshot", "-", "--seed", "1", "--window", "401x500", "--scale", "1.5"])
        .output()
        .unwrap()
        .stdout;
    let picture = crate::pictures::decode(&png);
    assert_eq!((picture.width, picture.height), (602, 750));
}

#[test]
fn a_screenshot_has_the_windows_theme() {
    let png =
        |theme: &[&str]| command(&[&["screenshot", "-", "--seed", "1"], theme].concat()).output().unwrap();
    assert_eq!(png(&[]).stdout, png(&["--theme", "glass"]).stdout);
}

#[test]
fn doctor_manual_and_completions_say_what_they_should() {
    let doctor = json(&["doctor", "--data-dir", "somewhere"]);
    assert!(
        doctor["adapter"].is_string()
            && doctor["backend"].is_string()
            && doctor["data_folder"] == "somewhere"
    );
    assert!(
        ["\\-\\-seed", "\\-\\-max\\-moves", "\\-\\-panel", "\\-\\-stdin"]
            .iter()
            .all(|option| text(&["manual"]).contains(option))
    );
    assert!(text(&["completions", "bash"]).contains("--effort"));
}
