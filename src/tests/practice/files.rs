//! The practice folder against kills, damage, newer versions and a second window.

use std::fs;
use std::path::{Path, PathBuf};

use super::{begin_drill, lose, on_puzzles, solve_all};
use crate::action::{Action, PanelName};
use crate::coach::{Coach, Effort};
use crate::practice::{Drill, Loaded, Practice, PracticeFiles, Record};
use crate::tests::Rig;
use crate::tests::disk::Disk;

struct Folder(tempfile::TempDir);

impl Folder {
    fn with_log(log: &[u8]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.0.path().join("practice")).unwrap();
        fs::write(folder.path("log.txt"), log).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("practice").join(name)
    }

    fn load(&self) -> Loaded {
        files(self.0.path()).load()
    }

    fn add(&self, record: Record) {
        let mut files = files(self.0.path());
        files.keep(record);
        files.write(true).unwrap();
    }
}

fn files(root: &Path) -> PracticeFiles {
    PracticeFiles::new(Disk::at(root).storage())
}

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/practice-1")
}

fn fixture_log() -> Vec<u8> {
    fs::read(fixture().join("practice/log.txt")).unwrap()
}

fn lesson() -> Record {
    Record::Lesson("one-more".into())
}

#[test]
fn version_1_opens_whole() {
    let Loaded { records, problems } = files(&fixture()).load();
    assert_eq!(problems, []);
    let mut practice = Practice::default();
    practice.loaded(records);
    let today = jiff::civil::date(2026, 12, 25);
    assert_eq!((practice.notebook().len(), practice.notebook().due(today).len()), (2, 1));
    assert!(practice.has_finished("merging"));
    assert_eq!(practice.tally(Drill::all().nth(3).unwrap()).rate(), Some(0.5));
    assert_eq!(
        practice.open_drill().unwrap().history.game().board().to_string(),
        "0 2 0 2/0 0 4 4/8 16 32 8/1024 256 128 32"
    );
    assert_eq!(practice.edited_board().unwrap().to_string(), "0 0 0/2 0 0/64 8 4");
}

#[test]
fn a_kill_at_any_byte_costs_only_the_line_being_written() {
    let (log, whole) = (fixture_log(), Folder::with_log(&fixture_log()).load().records);
    for length in 0..=log.len() {
        let folder = Folder::with_log(&log[..length]);
        let before = folder.load();
        let lines = log[..length].iter().filter(|&&byte| byte == b'\n').count();
        assert!(whole.starts_with(&before.records) && before.records.len() + 1 >= lines);
        folder.add(lesson());
        let after = folder.load();
        assert_eq!(after.records, [before.records, vec![lesson()]].concat());
        assert_eq!((before.problems, after.problems), (vec![], vec![]), "at {length}");
    }
}

#[test]
fn a_damaged_byte_costs_only_its_line_and_is_named() {
    let whole = Folder::with_log(&fixture_log()).load().records;
    for at in (0..fixture_log().len() - 1).step_by(3) {
        let mut log = fixture_log();
        // A lost line break joins two lines.
        let most_lost = if log[at] == b'\n' { 2 } else { 1 };
        log[at] = 0xff;
        let folder = Folder::with_log(&log);
        folder.add(lesson());
        let Loaded { records, problems } = folder.load();
        assert!(records.len() > whole.len() - most_lost && records.last() == Some(&lesson()));
        assert!(problems.len() == 1 && problems[0].to_string().contains("log.txt is damaged, first at line"));
        assert!(fs::read(folder.path("log.txt")).unwrap().starts_with(&log));
    }
}

#[test]
fn what_an_editor_does_to_the_log_changes_nothing() {
    let (log, whole) = (String::from_utf8(fixture_log()).unwrap(), Folder::with_log(&fixture_log()).load());
    let edited = format!("\u{feff}{}", log.replace(' ', "\t").replace('\n', " \r\n\r\n").trim_end());
    let folder = Folder::with_log(edited.as_bytes());
    folder.add(lesson());
    let Loaded { records, problems } = folder.load();
    assert_eq!((records, problems), ([whole.records, vec![lesson()]].concat(), vec![]));
}

#[test]
fn a_log_saved_as_utf_16_or_with_carriage_returns_is_read_and_goes_on() {
    let (log, whole) = (String::from_utf8(fixture_log()).unwrap(), Folder::with_log(&fixture_log()).load());
    let wide = format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for edited in [wide, log.replace('\n', "\r").into_bytes()] {
        let folder = Folder::with_log(&edited);
        folder.add(lesson());
        let Loaded { records, problems } = folder.load();
        assert_eq!((records, problems), ([whole.records.clone(), vec![lesson()]].concat(), vec![]));
    }
}

#[test]
fn a_log_of_many_years_is_read_whole() {
    let log = String::from_utf8(fixture_log()).unwrap();
    let answer = log.split_inclusive('\n').find(|line| line.starts_with("answer")).unwrap();
    let folder = Folder::with_log(format!("glass2048 practice 1\n{}", answer.repeat(10_000)).as_bytes());
    folder.add(lesson());
    let Loaded { records, problems } = folder.load();
    assert_eq!((records.len(), problems), (10_001, vec![]));
}

#[test]
fn what_a_stand_in_took_is_kept_when_the_log_can_be_read_again() {
    let folder = Folder::with_log(&fixture_log());
    let whole = folder.load().records;
    fs::remove_file(folder.path("log.txt")).unwrap();
    fs::create_dir(folder.path("log.txt")).unwrap();
    folder.add(lesson());
    fs::remove_dir(folder.path("log.txt")).unwrap();
    fs::write(folder.path("log.txt"), fixture_log()).unwrap();
    let last = Record::Lesson("last".into());
    folder.add(last.clone());
    let Loaded { records, problems } = folder.load();
    assert_eq!((records, problems), ([whole, vec![lesson(), last]].concat(), vec![]));
}

#[test]
fn a_newer_file_is_left_alone_and_a_damaged_board_is_set_aside() {
    let folder = Folder::with_log(b"glass2048 practice 3\nsomething new\n");
    fs::write(folder.path("editor.txt"), "glass2048 practice 1\nboard 2,0,0/0,0,0/0,0,9 00000000\n").unwrap();
    let board = Record::EditedBoard("2 0 0/0 0 0/0 0 4".parse().unwrap());
    folder.add(lesson());
    folder.add(board.clone());
    let Loaded { records, problems } = folder.load();
    assert_eq!(records, [lesson(), board]);
    assert!(problems[0].to_string().contains("newer version"));
    assert!(fs::read_to_string(folder.path("log.txt")).unwrap().ends_with("something new\n"));
    assert!(fs::read_to_string(folder.path("editor.damaged.txt")).unwrap().contains("0,0,9"));
}

#[test]
fn two_windows_both_add_to_the_notebook_and_the_tallies() {
    let mut first = on_puzzles();
    let mut second = first.again(&[]);
    begin_drill(&mut second, 8);
    solve_all(&mut first);
    lose(&mut second);
    first.keys("Escape Escape");
    first.act(Action::Open(PanelName::DRILLS));
    assert!(first.shows("4096 to 8192 · In order: Made 0 of 1"));
    second.act(Action::Open(PanelName::PRACTICE));
    assert!(second.shows("Your mistakes: All solved"));
}

#[test]
fn a_log_with_no_sound_line_is_not_said_to_have_been_read() {
    let Loaded { records, problems } = Folder::with_log(b"glass2048 practice 1\nlesson 0\nanswer 1\n").load();
    assert!(records.is_empty() && problems[0].to_string().contains("nothing in it could be read"));
}

#[test]
fn version_2_opens_whole() {
    let Loaded { records, problems } = files(&fixture().with_file_name("practice-2")).load();
    let open = records.iter().filter(|record| matches!(record, Record::OpenDrill(_))).count();
    let mut practice = Practice::default();
    practice.loaded(records);
    assert_eq!((problems, open, practice.tally(Drill::all().nth(8).unwrap()).tries), (vec![], 2, 1));
}

#[test]
fn two_windows_in_one_drill_take_up_each_others_moves_or_each_keep_theirs() {
    let resume = |rig: &Rig| {
        let mut rig = rig.again(&[]);
        rig.act(Action::Open(PanelName::DRILLS));
        rig.click("Resume");
        rig
    };
    // The best move has place 0.
    let play = |rig: &mut Rig, place: usize| {
        let ranked = Coach::new().advise(rig.app.shown().board(), Effort::Quick).ranked();
        rig.act(Action::Move(ranked[place].0));
    };
    let mut first = Rig::new(&[]);
    begin_drill(&mut first, 0);
    play(&mut first, 0);
    let mut second = resume(&first);
    play(&mut first, 0);
    second.send(crate::app::Input::Focused);
    assert_eq!(second.app.shown(), first.app.shown());

    play(&mut first, 0);
    play(&mut second, 1);
    assert_eq!([first.app.shown().moves(), second.app.shown().moves()], [3, 3]);
    assert_eq!(resume(&first).app.shown(), second.app.shown());
    lose(&mut second);
    let mut third = resume(&first);
    assert_eq!(third.app.shown(), first.app.shown());
    lose(&mut third);
    third.keys("Escape");
    assert!(third.shows("256 to 512 · In order: Made 0 of 1"));
}

#[test]
fn what_cannot_be_written_is_said_and_held_until_it_can() {
    let mut rig = Rig::new(&["--seed", "1"]);
    let obstacle = rig.data().root.join("practice");
    fs::write(&obstacle, "not a folder").unwrap();
    begin_drill(&mut rig, 8);
    lose(&mut rig);
    rig.keys("Escape Escape");
    assert!(rig.shows("Not saving"));
    fs::remove_file(obstacle).unwrap();
    rig.keys("Left Up");
    let mut restarted = rig.again(&[]);
    restarted.act(Action::Open(PanelName::DRILLS));
    assert!(!rig.shows("Not saving") && restarted.shows("4096 to 8192 · In order: Made 0 of 1"));
}
