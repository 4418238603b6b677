//! `hint`, `review` and `autoplay`.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::{command, json, path, run_with_input, text};

#[test]
fn hint_rates_the_legal_moves() {
    let hint = json(&["hint", "--board", "2 0 0 0/4 0 0 0/0 0 0 0/0 0 0 0", "--effort", "quick"]);
    let value = |name: &str| hint["values"][name].as_f64();
    assert_eq!([value("left"), value("up")], [None, None]);
    assert_eq!(
        value(hint["best"].as_str().unwrap()),
        value("right").zip(value("down")).map(|(right, down)| right.max(down))
    );
    let over = json!({"best": null, "values": {"left": null, "right": null, "up": null, "down": null}});
    assert_eq!(json(&["hint", "--coach", "engine", "--board", "2 4 2/4 2 4/2 4 2"]), over);
}

#[test]
fn the_stream_answers_each_line_at_once_and_outlives_bad_ones() {
    let mut child = command(&["hint", "--stdin", "--effort", "instant"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let too_long = vec![b'2'; 270_000];
    let lines: [(&[u8], &str); 6] = [
        (b"2 0 0/0 0 0/0 0 0", "best"),
        (b"2 5 0/0 0 0/0 0 0", "error"),
        (b"", "error"),
        (b"\xff\x00", "error"),
        (&too_long, "error"),
        (b"[[2,0,0],[0,0,0],[0,0,0]]", "best"),
    ];
    for (line, field) in lines {
        input.write_all(&[line, b"\n"].concat()).unwrap();
        let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert!(answer[field].is_string(), "{answer}");
    }
    drop(input);
    assert!(answers.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn review_judges_every_move() {
    let game = ["--seed", "4", "--moves", &"LURD".repeat(80)];
    let review = json(&[&["review", "--coach", "engine"], &game[..]].concat());
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.last().unwrap()["number"], json(&[&["show"], &game[..]].concat())["moves"]);
    assert!(review["accuracy"].as_f64().unwrap() < 0.5, "circling the keys is blind play");
    for judged in moves {
        assert!(
            (0.0..=1.0).contains(&judged["loss"].as_f64().unwrap())
                && (judged["verdict"] == "best") == (judged["played"] == judged["best"])
        );
    }
}

#[test]
fn autoplay_gives_the_same_results_on_any_number_of_threads_and_saves_them() {
    let folder = tempfile::tempdir().unwrap();
    let played = |threads| {
        let mut report = json(&[
            "autoplay",
            "--games",
            "6",
            "--seed",
            "5",
            "--size",
            "3",
            "--threads",
            threads,
            "--save",
            path(folder.path()),
        ]);
        report["seconds"].take();
        report
    };
    let report = played("1");
    assert_eq!(report, played("3"));
    let scores = folder
        .path()
        .read_dir()
        .unwrap()
        .map(|file| json(&["show", path(&file.unwrap().path())])["score"].as_f64().unwrap());
    assert!((scores.sum::<f64>() / 6.0 - report["mean_score"].as_f64().unwrap()).abs() < 1e-6);
    assert_eq!(
        [&report["games"], &report["reached"]["128"], &report["reached"]["16384"]],
        [&json!(6), &json!(1.0), &json!(0.0)]
    );
}

#[test]
fn autoplay_stops_an_endless_game_and_says_so() {
    let output =
        run_with_input(&["autoplay", "--games", "1", "--size", "8", "--effort", "instant", "--json"], b"");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["moves"], 20_000);
    assert!(String::from_utf8_lossy(&output.stderr).contains("stopped unfinished at 20000 moves"));
}

const MENTOR: [&str; 2] = ["--coach", "mentor"];

fn fields(value: &Value) -> BTreeSet<&str> {
    value.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn the_mentor_is_the_default_unless_an_effort_is_given() {
    for command in ["hint", "review"] {
        let asking = [command, "--size", "3", "--seed", "4", "--moves", "LURD"];
        assert_eq!(json(&asking), json(&[&asking[..], &MENTOR].concat()));
    }
    let game = ["--size", "3", "--seed", "4", "--effort", "instant"];
    assert_eq!(fields(&json(&[&["hint"], &game[..]].concat())), BTreeSet::from(["best", "values"]));
    let review = json(&[&["review", "--moves", "LURD"], &game[..]].concat());
    assert_eq!(
        fields(&review),
        BTreeSet::from(["accuracy", "moves", "worst", "lost_at", "habits", "praise"])
    );
    assert!(
        review["moves"][0]["outlook"].as_f64().unwrap() > 1000.0 && review["moves"][0].get("goal").is_none()
    );
}

#[test]
fn the_mentors_hint_says_why_and_streams_the_same() {
    let board = "0 0 0 2/0 2 2 0/8 16 32 8/1024 256 128 32";
    let hint = json(&["hint", "--coach", "mentor", "--board", board]);
    assert_eq!(hint["goal"], 2048);
    assert!((0.0..=1.0).contains(&hint["chance"].as_f64().unwrap()));
    assert!(hint["reasons"][hint["best"].as_str().unwrap()]["text"].is_string());
    assert_eq!(hint["reasons"]["up"]["code"], "leaves-corner");
    assert_eq!(hint["reasons"]["up"]["cells"], json!([{"row": 3, "col": 0}]));
    let said = text(&["hint", "--coach", "mentor", "--board", board]);
    assert!(said.contains(hint["reasons"]["up"]["text"].as_str().unwrap()), "{said}");

    let input = format!("{board}\nnonsense\n2 4 2/4 2 4/2 4 2\n");
    let output = run_with_input(&["hint", "--stdin", "--coach", "mentor"], input.as_bytes());
    let answers: Vec<Value> = output.stdout.lines().map(|line| line.unwrap().parse().unwrap()).collect();
    assert_eq!(answers[0], hint);
    assert_eq!(answers[1]["line"], 2);
    assert_eq!(fields(&answers[2]), fields(&hint));
    assert!(["best", "goal", "chance"].iter().all(|field| answers[2][field].is_null()));
}

#[test]
fn the_mentors_review_has_moments_with_reasons_and_lines_and_praise() {
    let moves = format!("{}U", "LDRD".repeat(6)).repeat(20);
    let arguments = ["review", "--coach", "mentor", "--seed", "4", "--moves", &moves];
    let (review, said) = (json(&arguments), text(&arguments));
    let moves = review["moves"].as_array().unwrap();
    for judged in moves {
        let names = ["number", "played", "best", "loss", "verdict", "outlook", "goal", "chance", "reason"];
        assert!(fields(judged).is_superset(&BTreeSet::from(names)));
        assert!((0.0..=1.0).contains(&judged["safety"].as_f64().unwrap()));
        let is_sound = judged["verdict"] == "best" || judged["verdict"] == "good";
        assert!(!is_sound || judged["reason"].is_null(), "{judged}");
    }
    let worst = review["worst"].as_array().unwrap();
    assert!((1..=5).contains(&worst.len()));
    for number in worst {
        assert!(said.contains(&format!("Move {number}, ")), "{said}");
        let judged = &moves[number.as_u64().unwrap() as usize - 1];
        assert!(said.contains(judged["reason"]["text"].as_str().unwrap()), "{said}");
        assert_eq!(judged["line"][0], judged["best"]);
    }
    for told in review["habits"].as_array().unwrap().iter().take(1).chain([&review["praise"]]) {
        assert!(said.contains(told["text"].as_str().unwrap()), "{said}");
    }
    let percent = (review["accuracy"].as_f64().unwrap() * 100.0).round();
    assert!(said.starts_with(&format!("Accuracy {percent}% ")), "{said}");

    let unplayed = json(&["review", "--coach", "mentor", "--seed", "4"]);
    assert_eq!(
        unplayed,
        json!({"moves": [], "accuracy": null, "worst": [], "lost_at": null, "habits": [], "praise": null})
    );
}

#[test]
fn a_long_review_is_written_as_it_goes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves");
    std::fs::write(&file, "LDRD".repeat(25_000)).unwrap();
    for coach in ["engine", "mentor"] {
        let moves = format!("@{}", path(&file));
        let arguments =
            ["review", "--json", "--coach", coach, "--size", "8", "--seed", "1", "--moves", &moves];
        let mut child = command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
        let mut start = [0; 21];
        child.stdout.take().unwrap().read_exact(&mut start).unwrap();
        // The moves come before the accuracy is known, and closing the pipe ends the work.
        assert_eq!(&start, br#"{"moves":[{"number":1"#);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn the_mentor_plays_its_own_advice_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let play = [
        "autoplay",
        "--coach",
        "mentor",
        "--games",
        "2",
        "--max-moves",
        "150",
        "--save",
        path(folder.path()),
    ];
    let [one, two] = ["1", "2"].map(|threads| json(&[&play[..], &["--threads", threads]].concat()));
    assert_eq!(one["mean_score"], two["mean_score"]);
    let review = json(&["review", "--coach", "mentor", path(&folder.path().join("4x4-seed-0.2048"))]);
    assert_eq!(review["moves"].as_array().unwrap().len(), 150);
    assert_eq!([&review["accuracy"], &review["worst"]], [&json!(1.0), &json!([])]);
}

#[test]
fn puzzles_are_key_moments_with_their_boards_and_answers() {
    let pupil = glass2048::internals::PUPILS.iter().find(|pupil| pupil.name == "hasty").unwrap();
    let moves: String = pupil.play(3, 0).moves.iter().map(|direction| direction.letter()).collect();
    let game = ["--seed", "3", "--moves", &moves];
    let puzzles = json(&[&["puzzles"], &game[..]].concat());
    let review = json(&[&["review", "--coach", "mentor"], &game[..]].concat());
    assert!((2..=5).contains(&puzzles.as_array().unwrap().len()));
    for puzzle in puzzles.as_array().unwrap() {
        let number = puzzle["number"].as_u64().unwrap() as usize;
        let judged = &review["moves"][number - 1];
        assert!(review["worst"].as_array().unwrap().contains(&puzzle["number"]));
        assert_eq!(puzzle["board"], json(&["show", "--seed", "3", "--moves", &moves[..number - 1]])["board"]);
        assert_eq!([&puzzle["played"], &puzzle["reason"]], [&judged["played"], &judged["reason"]]);
        assert_eq!(puzzle["answers"][0], judged["best"]);
    }
    assert!(text(&[&["puzzles"], &game[..]].concat()).contains("\nAnswers\nMove "));
    assert_eq!(json(&["puzzles", "--seed", "3"]), serde_json::json!([]));
}

#[test]
fn a_replay_is_shown_reviewed_and_exported_with_its_tiles() {
    let folder = tempfile::tempdir().unwrap();
    let [replay, export] = ["game.vrs", "game.2048"].map(|name| folder.path().join(name));
    // Two 2s at the top left, then Left with a 2 at the bottom right. The bytes are Latin-1.
    std::fs::write(&replay, b"2x2-1_\xbe\xfa0\xbe\xfag01i").unwrap();
    let shown = json(&["show", path(&replay)]);
    assert_eq!([&shown["board"], &shown["score"]], [&json!([[4, 0], [0, 2]]), &json!(4)]);
    assert_eq!(json(&["review", path(&replay)])["moves"][0]["played"], "left");
    json(&["export", path(&export), path(&replay)]);
    assert_eq!(json(&["show", path(&export)]), shown);
}
