//! `glass2048 share`, and its text as another command's FILE.

use std::fs;

use crate::pictures::decode;
use crate::program::{command, json, path, run_with_input, text};

#[test]
fn share_writes_a_picture_and_prints_a_text_that_starts_the_same_deal() {
    let folder = tempfile::tempdir().unwrap();
    let (out, message) = (folder.path().join("out.png"), folder.path().join("message.txt"));
    let game = ["--seed", "7", "--size", "5"];
    let printed = text(&[&["share", path(&out), "--moves", "LURDLURD", "--lang", "es"], &game[..]].concat());
    assert!(printed.contains("8 jugadas"), "{printed}");
    let picture = decode(&fs::read(&out).unwrap());
    assert_eq!((picture.width, picture.height), (1600, 900));

    fs::write(&message, format!("Look:\r\n\"{}\"\r\nBye", printed.replace('\n', " "))).unwrap();
    assert_eq!(json(&["show", path(&message)]), json(&[&["show"], &game[..]].concat()));
    assert!(text(&["export", "-", path(&message)]).contains("\nbeat "));
}

#[test]
fn share_does_not_put_a_picture_in_a_games_place() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("game.2048");
    text(&["export", path(&game), "--seed", "1"]);
    let before = fs::read(&game).unwrap();
    assert_eq!(command(&["share", path(&game)]).output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read(&game).unwrap(), before);
}

#[test]
fn a_changed_code_is_bad_input() {
    assert!(run_with_input(&["show", "-"], b"glass2048/4x4/7/21172/8b34").status.success());
    let output = run_with_input(&["show", "-"], b"glass2048/4x4/8/21172/8b34");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cut short or changed"));
}
