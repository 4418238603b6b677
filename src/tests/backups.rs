//! A player carries games, records and practice from one device to another, and back.

use super::Rig;
use crate::action::{Action, PanelName};
use crate::app::Input;
use crate::game::Size;
use crate::library::Wish;
use crate::practice::{PracticeRequest, Record};
use crate::store::StoreRequest;

fn backup_of(rig: &mut Rig) -> String {
    rig.act(Action::Open(PanelName::GAMES));
    rig.click("Back up");
    rig.keys("Escape");
    rig.world.backup.take().unwrap()
}

/// Returns what the player is told.
fn open(rig: &mut Rig, file: impl AsRef<[u8]>) -> String {
    rig.send(Input::Dropped(Wish::of_file(file.as_ref())));
    rig.spoken()
}

fn player(seed: &str, moves: &str) -> Rig {
    let mut rig = Rig::new(&["--seed", seed]);
    rig.play(moves);
    rig
}

fn finish_lesson(rig: &mut Rig, name: &str) {
    rig.world.store.handle(StoreRequest::Practice(PracticeRequest::Keep(Record::Lesson(name.into()))));
}

fn practice_of(rig: &mut Rig) -> serde_json::Value {
    serde_json::from_str::<serde_json::Value>(&backup_of(rig)).unwrap()["practice"].take()
}

#[test]
fn a_new_device_takes_up_the_game_in_progress_with_its_rank_and_the_records() {
    let mut first = player("7", "LURD");
    first.play_to_the_end();
    first.act(Action::NewGame);
    first.play("LURDLU");
    let mut second = Rig::new(&[]);
    assert!(open(&mut second, backup_of(&mut first)).contains("2 games added"));
    assert_eq!(second.app.shown(), first.app.shown());
    assert_eq!(second.catalog().games, first.catalog().games);
    assert!(second.saved().standing().is_ranked());
    assert_eq!(second.world.store.library.records(), first.world.store.library.records());
}

#[test]
fn a_merge_leaves_the_game_on_the_board_and_changes_nothing_the_second_time() {
    let (mut first, mut second) = (player("7", "LURD"), player("8", "LDR"));
    finish_lesson(&mut first, "corner");
    finish_lesson(&mut second, "chain");
    let (backup, before) = (backup_of(&mut first), *second.app.shown());
    assert!(open(&mut second, &backup).contains("1 game added"));
    let merged = backup_of(&mut second);
    assert!(open(&mut second, &backup).contains("here already"));
    assert_eq!(backup_of(&mut second), merged);
    assert_eq!((*second.app.shown(), *second.saved().game()), (before, before));
    assert_eq!(second.catalog().games.len(), 2);
    assert_eq!(practice_of(&mut second), serde_json::json!(["lesson chain", "lesson corner"]));
}

#[test]
fn a_game_that_went_on_elsewhere_goes_on_here_and_an_old_backup_takes_nothing_back() {
    let (mut first, mut second) = (player("7", "LURD"), Rig::new(&[]));
    let old = backup_of(&mut first);
    open(&mut second, &old);
    second.play("LDRD");
    for backup in [backup_of(&mut second), old] {
        open(&mut first, backup);
        assert_eq!((first.app.shown(), first.catalog().games.len()), (second.app.shown(), 1));
        assert_eq!(first.saved().standing(), second.saved().standing());
    }
    first.play("L");
    assert_eq!(first.saved_moves(), second.saved_moves() + "L");
}

#[test]
fn a_game_that_went_two_ways_keeps_both_and_counts_once() {
    let (mut first, mut second) = (player("7", "LURD"), Rig::new(&[]));
    open(&mut second, backup_of(&mut first));
    first.play("LU");
    second.play("UL");
    open(&mut first, backup_of(&mut second));
    let catalog = first.catalog();
    assert_eq!((catalog.games.len(), catalog.counted(Size::default()).count()), (2, 1));
    assert_eq!(first.saved_moves(), "LURDLU");
}

#[test]
fn a_game_in_progress_keeps_its_place_whichever_board_is_on_show() {
    let (mut first, second) = (player("7", "LURD"), player("8", "LDR"));
    let moves = second.saved_moves();
    let mut second = second.again(&["--size", "5"]);
    open(&mut second, backup_of(&mut first));
    assert_eq!(second.again(&["--size", "4"]).saved_moves(), moves);

    let mut third = Rig::new(&[]);
    open(&mut third, backup_of(&mut first.again(&["--size", "5"])));
    assert_eq!(third.saved_moves(), "LURD");
}

#[test]
fn a_deal_that_was_played_on_two_devices_counts_once() {
    let (mut first, mut second) = (player("7", "LURD"), Rig::new(&["--size", "5"]));
    second.now.date = second.now.date.saturating_add(jiff::Span::new().hours(1));
    let mut second = second.again(&["--seed", "7"]);
    second.play("ULU");
    let [of_first, of_second] = [&mut first, &mut second].map(backup_of);
    open(&mut first, of_second);
    open(&mut second, of_first);
    for catalog in [first.catalog(), second.catalog()] {
        let counted: Vec<usize> = catalog.counted(Size::default()).map(|game| game.moves).collect();
        assert_eq!((catalog.games.len(), counted), (2, vec![4]));
    }
}

#[test]
fn a_drill_goes_on_from_the_furthest_copy_and_an_old_answer_resets_no_puzzle() {
    const BOARD: &str = "0,0,0,0/0,0,4,4/8,16,32,8/1024,256,128,32";
    let mut rig = Rig::new(&[]);
    let lines = |moves: &str, answer: &str| {
        [format!("answer {BOARD} {answer}"), format!("playing 1024 order counted {BOARD} 9000 5 {moves}")]
    };
    let newest = lines("LR", "2026-12-25 right");
    for practice in [&lines("L", "2026-12-25 right"), &newest, &lines("L", "2026-12-20 wrong")] {
        let records = "glass2048 records 2\nend";
        let backup = serde_json::json!({ "glass2048-backup": 1, "records": records, "practice": practice, "games": [] });
        open(&mut rig, backup.to_string());
    }
    assert_eq!(practice_of(&mut rig), serde_json::json!(newest));
}

#[test]
fn a_file_that_cannot_be_read_is_counted_and_holds_up_no_backup() {
    let mut rig = player("7", "LURD");
    std::fs::create_dir(rig.folder.path().join("games/folder.2048")).unwrap();
    let file = rig.world.store.back_up().unwrap();
    assert!(file.saved_as("all.json").to_string().ends_with("read whole for it: 1."));
    assert!(open(&mut Rig::new(&[]), file.text).contains("1 game added"));
}

#[test]
fn a_record_that_was_let_go_on_one_device_lowers_none_on_another() {
    let (mut first, mut second) = (player("7", "LURD"), player("8", "LURD"));
    second.play_to_the_end();
    let best = second.world.store.library.records().best(Size::default());
    // The record outlives its game, so only the records can tell of it.
    let without_games = |rig: &mut Rig| {
        rig.act(Action::Open(PanelName::GAMES));
        rig.click("Delete");
        rig.wait(1.0);
        rig.keys("Delete Escape");
    };
    without_games(&mut second);
    without_games(&mut first);
    first.act(Action::ForgetRecord);
    open(&mut second, backup_of(&mut first));
    open(&mut first, backup_of(&mut second));
    for rig in [first, second] {
        assert_eq!(rig.world.store.library.records().best(Size::default()), best);
    }
}

#[test]
fn a_backup_opens_however_an_editor_has_saved_it() {
    let mut first = player("7", "LURD");
    let text = format!("\u{feff}{}", backup_of(&mut first).replace('\n', "\r\n"));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), wide] {
        let mut second = Rig::new(&[]);
        open(&mut second, bytes);
        assert_eq!(second.app.shown(), first.app.shown());
    }
}

#[test]
fn a_bad_backup_names_its_fault_and_gives_what_it_can() {
    let (backup, mut rig) = (backup_of(&mut player("7", "LURD")), Rig::new(&[]));
    assert!(open(&mut rig, &backup[..backup.len() - 9]).contains("cut short or changed at line"));
    assert!(open(&mut rig, backup.replacen(": 1,", ": 2,", 1)).contains("newer glass2048"));
    rig.send(Input::Pasted(backup.clone()));
    assert!(rig.spoken().contains("Open a file"));
    assert!(rig.catalog().games.is_empty());
    assert!(open(&mut rig, backup.replace("\\nD ", "\\nU ")).contains("damaged, or from a newer version: 1"));
    assert_eq!(rig.saved_moves(), "LUR");
}

#[test]
fn a_backup_of_the_first_version_opens_whole() {
    let mut rig = Rig::new(&[]);
    assert!(open(&mut rig, include_str!("../../tests/fixtures/backup-1.json")).contains("games added"));
    assert_eq!(rig.catalog().games.len(), 2);
    assert_eq!(practice_of(&mut rig).as_array().unwrap().len(), 12);
}

#[test]
fn the_list_of_games_offers_to_open_a_file_even_when_it_is_empty() {
    let mut rig = Rig::new(&[]);
    rig.act(Action::Open(PanelName::GAMES));
    rig.click("Open a file");
    assert!(rig.world.is_choosing_file);
}
