//! `hint`, `review` and `autoplay`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::{command, json, path, run_with_input};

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
    assert_eq!(json(&["hint", "--board", "2 4 2/4 2 4/2 4 2"]), over);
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
    let review = json(&[&["review"], &game[..]].concat());
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.last().unwrap()["number"], json(&[&["show"], &game[..]].concat())["moves"]);
    let sound =
        moves.iter().filter(|judged| judged["verdict"] == "best" || judged["verdict"] == "good").count();
    assert!((review["accuracy"].as_f64().unwrap() - sound as f64 / moves.len() as f64).abs() < 1e-9);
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
