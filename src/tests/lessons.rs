//! The lessons, as a player meets them. `practice::lessons` has the tests of their content.

use super::Rig;
use super::layout::{self, Screen, screen};
use crate::action::{Action, PanelName};
use crate::app::Input;
use crate::game::{Board, Direction};
use crate::geometry::Viewport;
use crate::locale::{LANGUAGES, Locale};
use crate::practice::lessons::{self, Lesson, Words};
use crate::render::Fonts;

pub fn screens() -> Vec<Screen> {
    vec![
        screen(&[], |rig| rig.act(Action::Open(PanelName::LESSONS))),
        screen(&[], |rig| {
            open(rig, "merging");
            rig.choose("hint");
        }),
        // The mentor explains this one, at greater length than a lesson does.
        screen(&[], |rig| {
            open(rig, "merging");
            rig.keys("Up");
        }),
        screen(&[], |rig| {
            open(rig, "rescue");
            rig.keys("Up Right Down");
        }),
        screen(&[], |rig| finish(rig, "forced-move")),
        screen(&[], |rig| {
            finish(rig, "home-row");
            rig.keys("Escape");
        }),
    ]
}

fn lesson(name: &str) -> &'static Lesson {
    lessons::all().iter().find(|lesson| lesson.name == name).unwrap()
}

/// From the list, in whatever language the rig speaks.
fn open(rig: &mut Rig, name: &str) {
    rig.act(Action::Open(PanelName::LESSONS));
    let locales = LANGUAGES.iter().map(|(code, _)| Locale::new(code));
    let abouts: Vec<String> = locales.map(|locale| locale.say(&lesson(name).about.message())).collect();
    let mut nodes = rig.app.tree().nodes.iter();
    let entry =
        nodes.find(|node| abouts.iter().any(|about| node.name.ends_with(about))).unwrap().name.clone();
    assert!(rig.press(&entry));
}

fn finish(rig: &mut Rig, name: &str) {
    open(rig, name);
    for (index, step) in lesson(name).steps.iter().enumerate() {
        rig.act(Action::Move(step.right.direction));
        if step.closing.is_some() && index + 1 < lesson(name).steps.len() {
            rig.choose("lessons-continue");
        }
    }
}

fn shown_board(rig: &Rig) -> Board {
    *rig.app.shown().board()
}

#[test]
fn the_lessons_screens_fit_every_window_in_every_language() {
    layout::assert_all_fit(screens());
}

/// The board has one size throughout, so that no tile moves but by a move.
#[test]
fn every_lesson_plays_through_in_the_smallest_window_with_all_its_words_in_view() {
    let fonts = Fonts::embedded();
    for (language, _) in LANGUAGES.iter() {
        let (mut rig, locale) = (Rig::new(&["--lang", language]), Locale::new(language));
        rig.send(Input::Resized(Viewport::from_logical((300, 400), 1.0)));
        open(&mut rig, &lessons::all()[0].name);
        let board_place = rig.app.tree().anchor("board");
        let assert_told = |rig: &mut Rig, words: &'static Words| {
            let (words, tree) = (locale.say(&words.message()), rig.app.tree());
            layout::assert_well_laid_out(tree, &fonts);
            let node = tree.nodes.iter().find(|node| node.name == words).expect(&words);
            let is_in_view = node.visible_part().is_some_and(|part| part.area() > 0.99 * node.rect.area());
            assert!(is_in_view && tree.anchor("board") == board_place, "too long: {words}");
            assert!(rig.spoken().contains(&words), "not spoken: {words}");
        };
        for step in lessons::all().iter().flat_map(|lesson| &lesson.steps) {
            assert_told(&mut rig, &step.right.words);
            for tempting in &step.tempting {
                rig.act(Action::Move(tempting.direction));
                assert_told(&mut rig, &tempting.words);
                assert_eq!(shown_board(&rig).get(tempting.spawn.cell), Some(tempting.spawn.tile));
                rig.keys("Enter");
            }
            assert_eq!(shown_board(&rig), *step.start.board());
            rig.act(Action::Move(step.right.direction));
            if let Some(closing) = &step.closing {
                assert_told(&mut rig, closing);
                rig.keys("Enter");
            }
        }
        assert!(rig.shows(&locale.word("lessons")), "the last lesson leads back to the list");
    }
}

#[test]
fn a_finished_lesson_is_ticked_for_good_and_the_list_leads_with_the_next() {
    let mut rig = Rig::new(&[]);
    rig.act(Action::Open(PanelName::LESSONS));
    assert_eq!(rig.focused(), "Start: Merging");
    rig.keys("Escape");
    finish(&mut rig, "merging");
    rig.choose("lessons-next");
    assert!(rig.spoken().starts_with("Picking a corner: A large tile"));
    rig.keys("Left Escape");
    assert!(rig.shows("Merging, finished"));

    let mut rig = rig.again(&[]);
    rig.act(Action::Open(PanelName::LESSONS));
    assert!(rig.shows("1 of 10 finished") && !rig.shows("Picking a corner, finished"));
    assert_eq!(rig.focused(), "Next: Picking a corner");
}

#[test]
fn any_move_takes_a_wrong_one_back_and_is_not_played() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "merging");
    let start = shown_board(&rig);
    rig.keys("Down");
    assert!(shown_board(&rig) == start && rig.shows("Equal tiles merge"), "it is blocked");
    rig.keys("Up");
    assert!(shown_board(&rig) != start && rig.shows("Up pulls the 16 out of its corner"));
    rig.keys("Left");
    assert!(shown_board(&rig) == start && rig.shows("1 of 6"));
}

#[test]
fn a_move_that_is_as_good_is_not_called_wrong() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "tight-board");
    rig.keys("Down");
    assert!(rig.shows("Down is about as good. This lesson goes on with Left."));
    rig.keys("Space Left");
    assert!(rig.shows("2 of 6"));
}

#[test]
fn undo_steps_back_over_a_change_of_board_and_a_summary_waits_for_its_button() {
    let mut rig = Rig::new(&[]);
    open(&mut rig, "rescue");
    rig.keys("Up Right Down Left Left");
    assert!(rig.shows("The 512 is home"));
    rig.keys("Enter Ctrl+Z");
    assert_eq!(shown_board(&rig), *lesson("rescue").steps[2].start.board());
}

#[test]
fn a_lesson_leaves_the_game_and_the_records_alone() {
    let mut rig = Rig::new(&["--seed", "1"]);
    rig.keys("Left Down Right Down");
    let (board, moves) = (shown_board(&rig), rig.saved_moves());
    let best = |rig: &mut Rig| {
        let mut names = rig.app.tree().nodes.iter().map(|node| node.name.clone());
        names.find(|name| name.starts_with("Best")).unwrap()
    };
    let best_before = best(&mut rig);

    finish(&mut rig, "after-2048");
    rig.act(Action::NewGame);
    assert_eq!(shown_board(&rig), *lesson("after-2048").steps[0].start.board());
    rig.act(Action::Hint);
    rig.act(Action::Move(Direction::Left));
    rig.keys("Escape Escape");
    assert_eq!((shown_board(&rig), rig.saved_moves(), best(&mut rig)), (board, moves, best_before));
    assert!(!rig.saved().standing().is_assisted);
}
