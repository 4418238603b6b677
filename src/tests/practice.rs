//! Puzzles, the notebook and drills, as a player meets them; and their files.

mod files;

use jiff::ToSpan;

use super::Rig;
use super::layout::{Screen, assert_all_fit, screen};
use crate::action::{Action, PanelName};
use crate::coach::pupils::{PUPILS, Pupil};
use crate::coach::{Adviser, Coach, Hint, Verdict};
use crate::game::Direction;
use crate::locale::{LANGUAGES, Locale};
use crate::practice::{Drill, PracticeFiles, Puzzle, Record};

fn pupil(name: &str) -> &'static Pupil {
    PUPILS.iter().find(|pupil| pupil.name == name).unwrap()
}

pub fn hasty_moves() -> String {
    pupil("hasty").play(3, 0).moves.iter().map(|direction| direction.letter()).collect()
}

/// On the first puzzle of a whole game by a scripted player.
fn on_puzzles() -> Rig {
    let mut rig = Rig::new(&["--seed", "3", "--moves", &hasty_moves()]);
    practise(&mut rig);
    rig
}

fn practise(rig: &mut Rig) {
    rig.act(Action::Review);
    rig.keys("End");
    rig.choose("practise-these");
}

/// The mentor's best move on the board shown, and its worst.
fn best_and_worst(rig: &Rig) -> (Direction, Direction) {
    let rating = Coach::new().rate(Adviser::Mentor, rig.app.shown().board());
    let legal =
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, rating.of(direction)?.loss)));
    (rating.best.unwrap(), legal.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0)
}

fn play_best(rig: &mut Rig) {
    let (best, _) = best_and_worst(rig);
    rig.act(Action::Move(best));
}

fn play_worst(rig: &mut Rig) {
    let (_, worst) = best_and_worst(rig);
    rig.act(Action::Move(worst));
}

/// Returns how many there were.
fn solve_all(rig: &mut Rig) -> usize {
    let mut solved = 0;
    while !rig.shows("Done") {
        play_best(rig);
        rig.keys("Enter");
        solved += 1;
        assert!(solved < 20);
    }
    solved
}

fn begin_drill(rig: &mut Rig, index: usize) {
    // A drill's seed comes from the clock, and a rig's starts at the real one's.
    rig.now.seconds = rig.now.seconds.floor() + 1000.0;
    rig.act(Action::Open(PanelName::DRILLS));
    let title = Drill::all().nth(index).unwrap().title();
    let name = LANGUAGES.iter().map(|(code, _)| Locale::new(code).say(&title)).find(|name| rig.shows(name));
    rig.click(&name.unwrap());
}

fn lose(rig: &mut Rig) {
    for _ in 0..1000 {
        if rig.app.shown().is_over() {
            return;
        }
        play_worst(rig);
    }
    panic!("the worst moves did not lose the drill");
}

pub fn screens() -> Vec<Screen> {
    let moves = hasty_moves();
    let game = ["--seed", "3", "--moves", &moves];
    vec![
        screen(&[], |rig| rig.act(Action::Open(PanelName::PRACTICE))),
        screen(&game, |rig| {
            practise(rig);
            play_worst(rig);
        }),
        screen(&game, |rig| {
            practise(rig);
            play_best(rig);
        }),
        screen(&[], |rig| begin_drill(rig, 7)),
        screen(&[], |rig| {
            begin_drill(rig, 6);
            lose(rig);
        }),
        screen(&[], |rig| {
            begin_drill(rig, 7);
            play_best(rig);
            rig.act(Action::Close);
        }),
    ]
}

#[test]
fn the_screens_fit() {
    assert_all_fit(screens());
}

#[test]
fn an_ordinary_game_usually_has_a_few_puzzles_each_with_a_clear_answer() {
    let (mut coach, mut counts) = (Coach::new(), Vec::new());
    for (name, seed) in
        ["greedy", "heaper", "hasty"].into_iter().flat_map(|name| (0..6).map(move |seed| (name, seed)))
    {
        let game = pupil(name).play(seed, 0);
        let review = coach.review_turns(Adviser::Mentor, &game.start, &game.start.turns_of(&game.moves));
        counts.push(review.key_moments.len());
        for moment in &review.key_moments {
            let puzzle = Puzzle::of(moment, &mut coach).unwrap();
            let (before, played) = game.turns().nth(moment.judgement.number - 1).unwrap();
            assert_eq!((*before.board(), played), (puzzle.board, puzzle.played));
            let hint = Hint::new(&mut coach, &puzzle.board);
            assert_eq!(hint.reason(played), moment.reason.as_ref());
            for (direction, rated) in hint.rating.ranked() {
                assert_eq!(puzzle.answers().contains(&direction), rated.verdict <= Verdict::Good);
            }
        }
    }
    assert!(counts.iter().filter(|count| (1..=5).contains(*count)).count() >= 16, "{counts:?}");
}

#[test]
fn a_stored_puzzle_whose_move_was_no_mistake_is_withdrawn() {
    let board = "8 0 0/64 2 2/256 128 4".parse().unwrap();
    let stored = Puzzle::new(board, Direction::Left, vec![Direction::Right]).unwrap();
    let rig = Rig::new(&[]);
    let mut files = PracticeFiles::new(rig.data().storage());
    files.keep(Record::Puzzle(stored));
    files.write(true).unwrap();
    let mut rig = rig.again(&[]);
    rig.act(Action::Open(PanelName::PRACTICE));
    rig.click("Your mistakes: 1 to solve");
    assert!(rig.shows("Your move here, Left, was no clear mistake after all."));
    rig.keys("Enter");
    let mut rig = rig.again(&[]);
    rig.act(Action::Open(PanelName::PRACTICE));
    assert!(!rig.shows("Your mistakes: 1") && !rig.shows("Your mistakes: 0 to solve now, of 1"));
}

#[test]
fn a_wrong_move_is_played_out_explained_and_taken_back_and_the_puzzle_comes_again() {
    let mut rig = on_puzzles();
    let (start, (best, worst)) = (*rig.app.shown().board(), best_and_worst(&rig));
    rig.act(Action::Move(worst));
    assert_ne!(*rig.app.shown().board(), start);
    let spoken = rig.spoken().to_lowercase();
    assert!(spoken.contains(worst.name()) && !spoken.contains(&format!(". {} ", best.name())), "{spoken}");
    rig.click("Try again");
    assert_eq!(*rig.app.shown().board(), start);

    let mut boards = Vec::new();
    while !rig.shows("Done") {
        boards.push(*rig.app.shown().board());
        play_best(&mut rig);
        assert!(rig.spoken().starts_with("Yes."));
        rig.click("Next");
    }
    assert_eq!(boards.last(), Some(&start));
    assert!(rig.shows(&format!("You found {} of {}", boards.len() - 2, boards.len() - 1)));
    rig.click("Done");
    assert!(rig.shows("Practise these"));
}

#[test]
fn the_notebook_outlasts_a_restart_and_brings_puzzles_back_when_they_are_due() {
    let mut rig = on_puzzles();
    let count = solve_all(&mut rig);
    let mut rig = rig.again(&[]);
    rig.act(Action::Open(PanelName::PRACTICE));
    assert!(rig.shows("Your mistakes: All solved for now"));

    rig.now.date += 1.day();
    rig.keys("Escape M");
    rig.click("Practice");
    rig.click(&format!("Your mistakes: {count} to solve now, of {count}"));
    rig.click("Show me");
    play_best(&mut rig);
    rig.keys("Escape");
    assert!(rig.shows(&format!("Your mistakes: {count} to solve now")), "being shown the move is a miss");
}

#[test]
fn practice_sets_no_record_and_leaves_the_game_in_progress_alone() {
    let mut rig = Rig::new(&["--seed", "1", "--moves", "LURDLURDLURD"]);
    let before = (rig.saved(), rig.data().records(), rig.catalog().games.len());
    begin_drill(&mut rig, 4);
    rig.keys("Left Down H Right Ctrl+Z Ctrl+N Left Down P Escape Escape Escape");
    assert_eq!(rig.app.shown(), before.0.game());
    assert_eq!((rig.saved(), rig.data().records(), rig.catalog().games.len()), before);
}

#[test]
fn a_drill_counts_once_and_only_without_help() {
    let mut rig = Rig::new(&[]);
    let make_it = |rig: &mut Rig| {
        while rig.app.shown().board().best_tile().value() < 512 {
            play_best(rig);
        }
    };
    begin_drill(&mut rig, 0);
    make_it(&mut rig);
    assert!(rig.shows("You made 512 in") && rig.shows("Made 1 of 1 · 100%"));
    rig.keys("Ctrl+Z Ctrl+Y Enter");
    lose(&mut rig);
    assert!(rig.shows("No move is left") && rig.shows("Made 1 of 2 · 50%"));
    rig.keys("Enter H");
    make_it(&mut rig);
    assert!(rig.shows("Not counted"));

    // Leaving one that is well under way is a miss, and only looking at one is not.
    rig.keys("Enter Ctrl+N");
    (0..12).for_each(|_| play_best(&mut rig));
    rig.keys("Ctrl+N");
    let mut rig = rig.again(&[]);
    rig.act(Action::Open(PanelName::DRILLS));
    assert!(rig.shows("256 to 512 · In order: Made 1 of 3 · 33%"));
}

#[test]
fn a_drill_that_is_reviewed_on_the_way_is_not_counted() {
    let mut rig = Rig::new(&[]);
    begin_drill(&mut rig, 0);
    play_best(&mut rig);
    assert!(!rig.shows("Not counted"));
    rig.keys("Ctrl+R");
    assert!(rig.shows("Step back"));
    rig.keys("Escape");
    assert!(rig.shows("Not counted"));
}

#[test]
fn help_names_the_goal_of_the_board_on_show() {
    let mut rig = Rig::new(&["--size", "3"]);
    begin_drill(&mut rig, 0);
    rig.act(Action::Open(PanelName::HELP));
    assert!(rig.app.tree().nodes.iter().any(|node| node.name.contains("2048")));
}

#[test]
fn enter_after_leaving_a_drill_resumes_it() {
    let mut rig = Rig::new(&[]);
    begin_drill(&mut rig, 0);
    (0..3).for_each(|_| play_best(&mut rig));
    let left = *rig.app.shown();
    rig.keys("Escape Enter");
    assert_eq!(rig.app.shown(), &left);
}

#[test]
fn a_drill_is_resumed_after_a_restart() {
    let mut rig = Rig::new(&[]);
    begin_drill(&mut rig, 7);
    (0..5).for_each(|_| play_best(&mut rig));
    let mut restarted = rig.again(&[]);
    restarted.act(Action::Open(PanelName::DRILLS));
    restarted.keys("Enter");
    assert_eq!(restarted.app.shown(), rig.app.shown());
}

#[test]
fn a_newcomer_is_offered_the_lessons_once() {
    let mut rig = Rig::new(&[]);
    assert!(rig.shows("New to 2048?"));
    rig.keys("Left Up Right Down Left Up Right Down");
    assert!(!rig.shows("New to 2048?") && rig.app.shown().moves() >= 5);
    assert!(!Rig::new(&[]).again(&[]).shows("New to 2048?"));

    let mut rig = Rig::new(&[]);
    rig.click("Lessons");
    assert_eq!(rig.app.tree().sheet().unwrap().name, "Lessons");
}

#[test]
fn enter_at_a_reviews_end_practises_and_a_missed_puzzle_is_counted_apart() {
    let mut rig = Rig::new(&["--seed", "3", "--moves", &hasty_moves()]);
    rig.act(Action::Review);
    rig.keys("End Enter");
    let count = |rig: &mut Rig| {
        rig.app.tree().nodes.iter().find_map(|node| node.name.strip_prefix("1 of ")?.parse::<usize>().ok())
    };
    let before = count(&mut rig).unwrap();
    rig.choose("puzzles-show");
    assert!(rig.spoken().ends_with("Play it to go on."));
    assert_eq!(count(&mut rig), Some(before));
    for _ in 0..before {
        play_best(&mut rig);
        rig.keys("Enter");
    }
    assert!(rig.shows("Again: 1 of 1"));
}
