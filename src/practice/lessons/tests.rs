//! Checks every file in assets/lessons: that it reads, plays to its end, and has the mentor's backing.

use std::collections::BTreeSet;

use super::*;
use crate::coach::{Adviser, Coach, Verdict};
use crate::locale::ENGLISH;

/// Each step, with its place in words for a failure's message.
fn steps() -> impl Iterator<Item = (String, &'static Step)> {
    all().iter().flat_map(|lesson| {
        let place = |number, step: &Step| format!("{}, step {number}, {}", lesson.name, step.start.board());
        lesson.steps.iter().zip(1..).map(move |(step, number)| (place(number, step), step))
    })
}

#[test]
fn every_file_is_a_lesson_with_a_name_of_its_own() {
    let errors: Vec<String> =
        files().iter().filter_map(|(name, text)| file::read(name, text).err()).collect();
    assert!(errors.is_empty(), "{}", errors.join("\n"));
    let names: BTreeSet<&String> = all().iter().map(|lesson| &lesson.name).collect();
    assert_eq!(names.len(), files().len(), "two files differ only in their numbers");
}

#[test]
fn the_language_files_have_the_words_of_every_lesson_and_no_others() {
    let mut needed: Vec<&Words> = all().iter().flat_map(|lesson| [&lesson.title, &lesson.about]).collect();
    for (_, step) in steps() {
        needed.extend(step.tempting.iter().chain([&step.right]).map(|scripted| &scripted.words));
        needed.extend(&step.closing);
    }
    let needed: BTreeSet<&str> = needed.iter().map(|words| words.0.as_str()).collect();

    // Another test holds each translation to the English names.
    let english = crate::locale::source(ENGLISH);
    let names = english.lines().filter_map(|line| line.split(' ').next());
    let written: BTreeSet<&str> = names.filter(|name| name.starts_with("lesson-")).collect();
    let (missing, unused) = (&needed - &written, &written - &needed);
    assert!(missing.is_empty(), "locales/en/lessons.ftl lacks {missing:?}");
    assert!(unused.is_empty(), "no lesson uses {unused:?}");
}

#[test]
fn the_mentor_agrees_about_every_move_of_every_step() {
    let (mut coach, mut disagreements) = (Coach::new(), Vec::new());
    for (place, step) in steps() {
        let rating = coach.rate(Adviser::Mentor, step.start.board());
        for direction in Direction::ALL {
            let Some(rated) = rating.of(direction) else { continue };
            let is_accepted = direction == step.right.direction || step.as_good.contains(&direction);
            // A move on the very line between good and inaccurate may go either way.
            let is_on_the_line = (rated.loss - 0.02).abs() < 0.001;
            if is_accepted != (rated.verdict <= Verdict::Good) && !is_on_the_line {
                disagreements.push(format!("{place}: {direction:?} is {rated:?}"));
            }
        }
    }
    assert!(disagreements.is_empty(), "{disagreements:#?}");
}

#[test]
fn every_lesson_plays_to_its_end_and_explains_each_other_move() {
    for lesson in all() {
        assert!(lesson.steps.iter().any(|step| !step.tempting.is_empty()), "{} tempts nobody", lesson.name);
        let mut run = Run::new(lesson);
        for (solved, step) in lesson.steps.iter().enumerate() {
            assert_eq!((run.stage(), run.steps_solved()), (Stage::Asking, solved));
            for direction in Direction::ALL.into_iter().filter(|&other| other != step.right.direction) {
                try_and_take_back(&mut run, direction);
            }
            assert!(run.play(step.right.direction).unwrap().is_kept);
            run.go_on();
        }
        assert_eq!((run.stage(), run.steps_solved()), (Stage::Finished, lesson.steps.len()));
        assert!(Direction::ALL.into_iter().all(|direction| run.play(direction).is_none()));
    }
}

fn try_and_take_back(run: &mut Run, direction: Direction) {
    let step = run.step();
    if let Some(played) = run.play(direction) {
        let stage = if step.as_good.contains(&direction) { Stage::AsGood } else { Stage::Wrong };
        assert_eq!((played.is_kept, run.stage()), (false, stage));
        match step.tempting.iter().find(|tempting| tempting.direction == direction) {
            Some(tempting) => {
                assert_eq!((run.words(), played.spawn), (&tempting.words.message(), Some(tempting.spawn)))
            }
            None => assert!(run.words().to_string().to_lowercase().contains(direction.name())),
        }
        run.go_on();
    }
    assert_eq!((run.stage(), run.words()), (Stage::Asking, &step.right.words.message()));
}

#[test]
fn undo_goes_back_a_move_at_a_time_as_far_as_the_start() {
    for lesson in all() {
        let mut run = Run::new(lesson);
        for step in &lesson.steps {
            run.go_on();
            run.play(step.right.direction);
        }
        for number in (1..=lesson.steps.len()).rev() {
            assert!(run.undo());
            assert_eq!((run.stage(), run.step_number()), (Stage::Asking, number));
        }
        assert!(!run.undo());
    }
}
