//! Strict games: choosing them, their records and splits, and their end.

mod clock;
mod help;

use super::layout::{self, Screen, screen};
use super::{NEARLY_OVER, NEARLY_WON, Rig, challenge_code};
use crate::action::{Action, PanelName};
use crate::app::{Input, SharedGame};
use crate::coach::{Coach, Effort};
use crate::game::{Rules, Size, Tile};
use crate::library::Stats;
use crate::locale::{LANGUAGES, Locale};
use crate::saved::format;

const STRICT: Rules = Rules { size: Size::COMPETITIVE[0], is_strict: true };

fn strict(seed: &str) -> Rig {
    Rig::new(&["--strict", "--seed", seed])
}

/// Plays well, with this many seconds before each move, until `tile` is made.
fn race_to(rig: &mut Rig, tile: u64, seconds: f64) {
    let mut coach = Coach::new();
    while rig.app.shown().board().best_tile().value() < tile {
        rig.wait(seconds);
        let best = coach.advise(rig.app.shown().board(), Effort::Instant).best().unwrap();
        rig.act(Action::Move(best));
    }
}

fn end(rig: &mut Rig) {
    rig.choose("strict-end-game");
    rig.choose("strict-end");
}

/// The first move takes no time.
fn time_of_last_move(rig: &Rig, seconds: f64) -> u64 {
    (rig.app.shown().moves() as u64 - 1) * (seconds * 1000.0) as u64
}

fn best_time(rig: &Rig, tile: u64) -> Option<u64> {
    let records = rig.data().records();
    records
        .best_times(Size::default())
        .find(|split| Some(split.tile) == Tile::new(tile))
        .map(|split| split.ms)
}

fn shows_part(rig: &mut Rig, words: &str) -> bool {
    rig.app.tree().nodes.iter().any(|node| node.name.contains(words))
}

pub fn screens() -> Vec<Screen> {
    fn two_runs(rig: &mut Rig) {
        race_to(rig, 128, 1.0);
        rig.act(Action::NewGame);
        race_to(rig, 64, 40.0);
    }
    vec![
        screen(&["--strict"], |_| {}),
        screen(&["--strict"], two_runs),
        screen(&["--strict"], |rig| {
            two_runs(rig);
            rig.wait(400_000.0);
            rig.act(Action::Hint);
        }),
        screen(&["--strict"], |rig| {
            two_runs(rig);
            end(rig);
        }),
        screen(&["--strict"], |rig| rig.act(Action::Open(PanelName::STATS))),
        screen(&["--strict"], |rig| {
            rig.act(Action::Open(PanelName::MENU));
            rig.choose("shapes-all");
        }),
        screen(&["--strict", "--board", NEARLY_WON], |rig| rig.play("L")),
        screen(&["--strict", "--size", "8x2"], |rig| rig.play_to_the_end()),
        screen(&["--strict"], |rig| rig.send(Input::Pasted("glass2048/4x4/7/21172/8b34".into()))),
        screen(&["--strict", "--daily"], |rig| {
            rig.keys("Escape");
            rig.play_to_the_end()
        }),
        // The clock stays hidden for the screens that follow, so this is the last.
        screen(&["--strict"], |rig| {
            rig.play("LRUD");
            LANGUAGES.iter().for_each(|(code, _)| _ = rig.press(&Locale::new(code).word("clock-hide")));
            rig.choose("strict-end-game");
        }),
    ]
}

#[test]
fn their_screens_fit_every_window_in_every_language() {
    layout::assert_all_fit(screens());
}

#[test]
fn the_choice_is_remembered_and_each_kind_of_game_waits_where_it_was() {
    let mut rig = Rig::new(&["--seed", "1"]);
    rig.play("LDRD");
    let ordinary = *rig.app.shown();
    assert!(!shows_part(&mut rig, "trict"));
    ["Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert!(rig.focused().starts_with("Strict: "));
    rig.click("2×4");
    rig.play("LDRD");
    let narrow = *rig.app.shown();

    let mut rig = rig.again(&[]);
    assert!(rig.saved().is_strict && *rig.app.shown() == narrow);
    for name in ["Menu", "4×4", "New game"] {
        rig.click(name);
    }
    assert_eq!(rig.saved().rules(), STRICT);
    ["Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert_eq!(*rig.app.shown(), ordinary);
    ["Strict", "2×4"].into_iter().for_each(|name| rig.click(name));
    assert_eq!(*rig.app.shown(), narrow);
}

#[test]
fn the_daily_game_and_a_friends_deal_take_the_chosen_rules_until_their_first_move() {
    let mut rig = Rig::new(&["--daily"]);
    ["Menu", "Strict", "Close"].into_iter().for_each(|name| rig.click(name));
    rig.play("LDRD");
    assert!(rig.saved().is_strict && rig.saved().day().is_some());
    ["Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert!(rig.again(&["--daily"]).saved().is_strict);
    assert_eq!(rig.catalog().games.len(), 1);

    let mut rig = Rig::new(&["--strict"]);
    rig.send(Input::Pasted("glass2048/4x4/7/21172/8b34".into()));
    rig.keys("Escape");
    assert!(rig.saved().is_strict && rig.shows("To beat: 21,172"));
    rig.send(Input::Pasted(challenge_code(NEARLY_WON, 500)));
    assert!(!rig.saved().is_strict);
}

#[test]
fn the_switch_says_when_it_does_not_hold_for_the_game_on_the_board() {
    let mut rig = Rig::new(&["--daily"]);
    rig.play("LDRD");
    ["Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert!(rig.saved().day().is_some() && rig.app.shown().moves() > 0);
    assert!(!rig.saved().is_strict && rig.shows("Strict: From the next game"));

    let mut rig = Rig::new(&["--daily", "--strict"]);
    rig.play("LDRD");
    ["Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert!(rig.saved().is_strict && rig.shows("Strict: This game stays strict"));
}

#[test]
fn the_offer_to_stop_at_the_goal_takes_no_key() {
    let mut rig = strict("1");
    race_to(&mut rig, 2048, 0.1);
    assert!(rig.shows("End it"));
    rig.keys("Space Enter");
    assert!(!rig.saved().is_over());
}

#[test]
fn enter_answers_the_question_that_it_has_asked() {
    let mut rig = strict("1");
    rig.play("LDRD");
    rig.keys("Tab Tab");
    assert_eq!(rig.focused(), "End the game");
    rig.keys("Enter");
    assert_eq!(rig.focused(), "End it");
    rig.keys("Enter");
    assert!(rig.saved().is_over());
}

#[test]
fn a_split_is_measured_against_the_best_of_the_other_games_even_after_a_restart() {
    let mut rig = strict("1");
    race_to(&mut rig, 64, 1.0);
    let first = time_of_last_move(&rig, 1.0);
    assert_eq!(best_time(&rig, 64), Some(first));

    rig.act(Action::NewGame);
    race_to(&mut rig, 32, 0.25);
    let english = Locale::new("en");
    assert!(rig.shows(&format!("64: {} to beat", english.precise_clock(first))));
    race_to(&mut rig, 64, 0.25);
    let second = time_of_last_move(&rig, 0.25);
    let split = format!("64: {}, {}", english.precise_clock(second), english.time_difference(second, first));
    assert!(split.contains('−') && rig.shows(&split) && rig.again(&[]).shows(&split));

    rig.act(Action::NewGame);
    race_to(&mut rig, 64, 2.0);
    let behind = english.time_difference(time_of_last_move(&rig, 2.0), second);
    assert!(shows_part(&mut rig, &behind) && best_time(&rig, 64) == Some(second));

    std::fs::remove_file(rig.data().root.join("records.txt")).unwrap();
    assert_eq!(best_time(&rig, 64), Some(second));
}

#[test]
fn only_ranked_strict_games_set_strict_records_and_they_count_as_unassisted_too() {
    let mut rig = Rig::new(&["--seed", "1"]);
    race_to(&mut rig, 64, 0.25);
    for options in [&["--strict", "--seed", "1"][..], &["--strict", "--seed", "2", "--moves", "LDRD"]] {
        race_to(&mut rig.again(options), 64, 0.25);
    }
    assert_eq!((best_time(&rig, 8), rig.data().records().best_under(STRICT).score), (None, 0));

    let mut rig = rig.again(&["--strict", "--seed", "3"]);
    assert!(rig.shows("Best: 0"));
    race_to(&mut rig, 128, 1.0);
    let (records, score) = (rig.data().records(), rig.app.shown().score());
    assert_eq!([records.best_under(STRICT).score, records.best(STRICT.size).unassisted], [score; 2]);
    rig.act(Action::Open(PanelName::STATS));
    let time = Locale::new("en").precise_clock(time_of_last_move(&rig, 1.0));
    assert!(rig.shows("Best strict times") && rig.shows(&format!("128: {time}")));
}

#[test]
fn dropping_a_deleted_games_record_gives_back_its_times() {
    let mut rig = strict("1");
    race_to(&mut rig, 64, 1.0);
    let slow = best_time(&rig, 64);
    rig.now.date = rig.now.date.tomorrow().unwrap();
    rig.act(Action::NewGame);
    race_to(&mut rig, 128, 0.25);
    let quick = best_time(&rig, 64);
    let other_window = rig.again(&[]);
    rig.act(Action::Open(PanelName("games")));
    ["Delete", "Sure?"].into_iter().for_each(|name| rig.click(name));
    assert_eq!(best_time(&rig, 64), quick);
    rig.click("Drop the record");
    { other_window }.act(Action::NewGame);
    assert_eq!((best_time(&rig, 64), best_time(&rig, 128)), (slow, None));
}

#[test]
fn the_goal_stops_no_key() {
    let mut rig = Rig::new(&["--strict", "--board", NEARLY_WON]);
    let mut expected = *rig.app.shown();
    for (key, direction) in
        ["Left", "Right", "Up", "Down"].into_iter().zip(crate::game::Direction::ALL).cycle().take(24)
    {
        rig.keys(key);
        expected.advance(direction);
        rig.wait(0.05);
        rig.view();
        assert!(rig.app.tree().sheet().is_none() && rig.shows("You made 2048 in 0:00.0"));
    }
    assert_eq!((rig.app.shown(), rig.again(&[]).app.shown()), (&expected, &expected));
}

#[test]
fn a_game_that_is_ended_keeps_its_time_takes_no_more_moves_and_leads_to_its_review() {
    let mut rig = strict("1");
    race_to(&mut rig, 64, 0.5);
    let (game, time) = (*rig.app.shown(), Locale::new("en").precise_clock(time_of_last_move(&rig, 0.5)));
    rig.wait(100.0);
    end(&mut rig);
    for mut rig in [rig.again(&[]), rig] {
        rig.wait(5.0);
        for name in
            ["Game ended", &format!("Time: {time}"), &format!("64: {time}"), "Strict · 2.0 moves a second"]
        {
            assert!(rig.shows(name), "{name}");
        }
        assert_eq!((rig.focused().as_str(), rig.app.deadline()), ("Review", None));
        rig.keys("Enter");
        assert!(rig.shows("Try it yourself"));
    }
    let mut rig = strict("1");
    race_to(&mut rig, 64, 0.5);
    end(&mut rig);
    rig.keys("Escape Left Right Up Down");
    let saved = rig.saved();
    assert_eq!((rig.app.shown(), format::parse(&format::write(&saved), 1).unwrap().game), (&game, saved));
    let stats = Stats::of(STRICT.size, &rig.catalog());
    assert_eq!((stats.given_up, stats.finished()), (1, 0));
}

#[test]
fn the_offer_to_end_a_game_does_not_outlast_it() {
    let mut rig = strict("1");
    rig.play("LDRD");
    rig.choose("strict-end-game");
    ["Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert!(!rig.shows("End it"));
}

#[test]
fn its_end_cannot_be_undone() {
    let mut rig = Rig::new(&["--strict", "--board", NEARLY_OVER]);
    rig.play("R");
    rig.act(Action::Undo);
    assert!(
        rig.app.shown().is_over()
            && rig.shows("A strict game's result stands")
            && rig.saved().standing().is_strict
    );
}

#[test]
fn a_shared_result_says_that_it_was_strict_and_how_long_it_took() {
    let mut rig = strict("1");
    race_to(&mut rig, 64, 1.0);
    let english = Locale::new("en");
    let split = time_of_last_move(&rig, 1.0);
    rig.wait(30.0);
    rig.play("LR");
    let text = SharedGame::of(&rig.saved()).text(&english, None);
    let [split, whole] = [split, split + 30_000].map(|ms| english.precise_clock(ms));
    assert!(
        text.starts_with(&format!("I made 64 in {split} in"))
            && text.contains(&format!("strict, in {whole}\n")),
        "{text}"
    );
}

#[test]
fn an_imported_game_shows_its_splits_if_it_has_times() {
    for (seconds, has_splits) in [(1.0, true), (0.0, false)] {
        let mut elsewhere = Rig::new(&["--seed", "1"]);
        race_to(&mut elsewhere, 64, seconds);
        let split =
            format!("64: {}", Locale::new("en").precise_clock(time_of_last_move(&elsewhere, seconds)));
        assert!(!elsewhere.shows(&split));
        let mut rig = Rig::new(&[]);
        rig.send(Input::Pasted(format::export(&elsewhere.saved())));
        assert_eq!((rig.shows(&split), best_time(&rig, 64)), (has_splits, None));
        race_to(&mut rig, 128, 1.0);
        ["Menu", "Games", "Replay"].into_iter().for_each(|name| rig.click(name));
        assert_eq!(rig.shows(&split), has_splits);
        rig.wait(1.0);
        rig.choose("play-from-here");
        race_to(&mut rig, 16, 1.0);
        assert!(!rig.shows("Splits"));
    }
}

#[test]
fn the_switch_says_that_a_game_waits_only_if_it_took_one_off_the_board() {
    for (arguments, moves, is_told) in
        [(&[][..], "LURD", true), (&[], "", false), (&["--daily"], "LURD", false)]
    {
        let mut rig = Rig::new(arguments);
        rig.play(moves);
        rig.click("Menu");
        rig.click("Strict");
        assert_eq!(rig.shows("Your other game waits"), is_told, "{arguments:?} {moves}");
    }
}
