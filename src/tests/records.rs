//! Records that can be believed: what each kind of game counts for, played as a person would.

mod wandering;

use jiff::ToSpan;

use super::Rig;
use crate::action::{Action, PanelName};
use crate::app::SharedGame;
use crate::game::{Game, Size};
use crate::import::Challenge;
use crate::library::Stats;
use crate::library::daily::Results;
use crate::locale::{ENGLISH, Locale};
use crate::saved::{Best, Unranked, daily_seed, format};

const FOUR: Size = Size::SQUARES[1];

fn played(arguments: &[&str], rounds: usize) -> Rig {
    let mut rig = Rig::new(arguments);
    rig.play(&"LDRD".repeat(rounds));
    rig
}

fn best(rig: &Rig) -> Best {
    rig.data().records().best(rig.app.shown().board().size())
}

fn stats(rig: &Rig) -> Stats {
    Stats::of(FOUR, &rig.catalog())
}

fn unranked(rig: &Rig) -> Option<Unranked> {
    rig.saved().standing().unranked
}

fn is_assisted(rig: &Rig) -> bool {
    rig.saved().standing().is_assisted
}

fn paste_deal(rig: &mut Rig, seed: u64) {
    rig.world.clipboard = Challenge { start: Game::new(FOUR, seed), score_to_beat: 100 }.code();
    rig.keys("Ctrl+V");
}

/// Deletes the game that the list of games has first.
fn delete_first(rig: &mut Rig, order: &str) {
    rig.act(Action::Open(PanelName("games")));
    assert!(rig.press(order));
    ["Delete", "Sure?"].into_iter().for_each(|name| rig.click(name));
}

#[test]
fn moves_from_the_command_line_set_no_record_even_in_a_game_begun_by_hand() {
    let mut rig = Rig::new(&["--seed", "3", "--moves", &"LDRD".repeat(20)]);
    rig.play("LDRDLDRD");
    assert_eq!(
        (unranked(&rig), best(&rig), stats(&rig).games),
        (Some(Unranked::Scripted), Best::default(), 0)
    );

    let rig = played(&["--seed", "4"], 5);
    let by_hand = best(&rig);
    let rig = rig.again(&["--moves", &"LDRD".repeat(20)]);
    assert!(rig.app.shown().score() > by_hand.score);
    assert_eq!((unranked(&rig), best(&rig)), (Some(Unranked::Scripted), by_hand));
}

#[test]
fn a_deal_that_was_played_is_a_retry_by_any_route_and_says_so_from_the_start() {
    let mut rig = Rig::new(&["--seed", "7"]);
    rig.keys("H");
    rig.play(&"LDRD".repeat(25));
    paste_deal(&mut rig, 7);
    assert!(rig.shows("You have seen this deal before"));
    rig.keys("Escape");
    assert!(rig.shows("To beat: 100 · retry"));
    rig.play(&"LDRD".repeat(25));
    assert_eq!((unranked(&rig), best(&rig).unassisted, stats(&rig).games), (Some(Unranked::Retry), 0, 1));

    let mut rig = rig.again(&["--seed", "7"]);
    assert!(rig.shows("You have seen this deal before"));
    rig.keys("Escape");
    assert!(rig.shows("retry"));
    rig.play("LDRD");
    assert_eq!((unranked(&rig), rig.catalog().games.len()), (Some(Unranked::Retry), 3));
    assert_eq!(unranked(&rig.again(&["--seed", "7", "--size", "5"])), None);
}

#[test]
fn a_random_deal_stays_met_after_its_game_is_deleted() {
    let mut rig = played(&[], 5);
    let seed = rig.app.shown().seed().to_string();
    delete_first(&mut rig, "Date");
    assert_eq!(unranked(&rig.again(&["--seed", &seed])), Some(Unranked::Retry));
}

#[test]
fn a_game_that_was_only_watched_has_shown_its_deal() {
    let friend = played(&["--daily"], 5);
    let mut rig = Rig::new(&[]);
    rig.world.clipboard = format::export(&friend.saved());
    rig.keys("Ctrl+V");
    assert_eq!(unranked(&rig.again(&["--daily"])), Some(Unranked::Retry));
}

#[test]
fn a_friends_message_for_today_uses_up_the_daily_game_and_keeps_the_streak() {
    let mut rig = Rig::new(&["--daily"]);
    let today = rig.now.date.date();
    paste_deal(&mut rig, daily_seed(today));
    rig.keys("H");
    rig.play(&"LDRD".repeat(5));
    let mut rig = rig.again(&["--daily"]);
    rig.play(&"LDRD".repeat(10));
    assert_eq!((unranked(&rig), best(&rig).unassisted), (Some(Unranked::Retry), 0));
    let games = rig.catalog().games;
    assert!(Results::of(FOUR, &games).on(today).unwrap().standing().is_assisted);
}

#[test]
fn a_friends_deal_stands_for_its_day_by_the_first_move() {
    // From a friend to the east; today's; and today's, left for three days before a move.
    for (days_ahead, days_waited, stands) in [(1, 0, true), (0, 0, true), (0, 3, false)] {
        let mut rig = Rig::new(&[]);
        let today = rig.now.date.date();
        let day = today + days_ahead.days();
        paste_deal(&mut rig, daily_seed(day));
        rig.now.date += days_waited.days();
        let mut rig = rig.again(&[]);
        rig.play("LDRD");
        let games = rig.catalog().games;
        let results = Results::of(FOUR, &games);
        assert_eq!((results.on(day).is_some(), results.is_clock_set_back(today)), (stands, false));
    }
}

#[test]
fn a_retry_that_goes_further_leaves_a_finished_game_unassisted() {
    let mut rig = Rig::new(&["--daily"]);
    rig.play_to_the_end();
    let first = *rig.app.shown();
    rig.click("Try again");
    let mut coach = crate::coach::Coach::new();
    while rig.app.shown().moves() <= first.moves() {
        let best = coach.best_move(crate::coach::Adviser::Mentor, rig.app.shown().board()).unwrap();
        rig.act(Action::Move(best));
    }
    let rig = rig.again(&["--daily"]);
    assert_eq!((*rig.app.shown(), rig.saved().standing().is_assisted), (first, false));
}

#[test]
fn a_copy_that_lags_has_had_its_tiles_shown() {
    let mut rig = played(&[], 2);
    let (file, copy) = (rig.data().path_of(&rig.data().resumed().0), rig.data().root.join("games/copy.2048"));
    std::fs::copy(file, &copy).unwrap();
    rig.play(&"LDRD".repeat(3));
    rig.act(Action::Open(PanelName("games")));
    assert!(!rig.again(&[]).saved().standing().is_assisted);
    assert!(rig.again(&[copy.to_str().unwrap()]).saved().standing().is_assisted);
}

#[test]
fn a_deleted_daily_game_cannot_be_played_for_rank_again() {
    let mut rig = played(&["--daily"], 5);
    delete_first(&mut rig, "Date");
    rig.act(Action::Open(PanelName::DAILY));
    rig.click("Play unranked");
    rig.play("LDRD");
    assert_eq!(unranked(&rig), Some(Unranked::Retry));
    assert_eq!(rig.again(&["--daily"]).app.shown(), rig.app.shown());
}

#[test]
fn a_daily_game_whose_first_move_comes_too_late_is_unranked() {
    for restarts in [false, true] {
        let mut rig = Rig::new(&["--daily"]);
        rig.now.date += 3.days();
        if restarts {
            rig = rig.again(&[]);
        }
        rig.play("LDRD");
        assert_eq!(unranked(&rig), Some(Unranked::Late));
        let shared = SharedGame::of(&rig.saved()).text(&Locale::new(ENGLISH), None);
        assert!(shared.contains(", unranked\n") && !shared.contains("retry"), "{shared}");
        assert_eq!((Results::of(FOUR, &rig.catalog().games).days_played(), best(&rig)), (0, Best::default()));
    }
}

#[test]
fn autoplay_and_playing_on_from_a_review_have_dice_of_their_own_and_mark_nothing() {
    let mut rig = played(&["--seed", "7"], 20);
    rig.keys("Ctrl+R End Left P");
    rig.wait(1.0);
    assert_ne!(rig.app.shown().seed(), 7);
    rig.keys("Escape End");
    rig.choose("play-from-here");
    assert_ne!(rig.app.shown().seed(), 7);
    rig.play(&"LDRD".repeat(20));
    assert_eq!((unranked(&rig), stats(&rig).games), (Some(Unranked::PlayedOn), 1));
    rig.act(Action::PreviousGame);
    rig.play("LDRD");
    assert_eq!((rig.app.shown().seed(), unranked(&rig), is_assisted(&rig)), (7, None, false));
}

#[test]
fn advice_on_the_present_board_marks_the_game_wherever_it_is_given() {
    let detours: [fn(&mut Rig); 5] = [
        |rig| {
            rig.keys("Ctrl+C Ctrl+V");
            rig.keys("Up Ctrl+R Home Escape Ctrl+Z Ctrl+Z");
        },
        |rig| {
            rig.act(Action::Edit);
            rig.keys("H Escape");
        },
        |rig| rig.keys("Ctrl+R End P Escape Escape"),
        |rig| rig.keys("Ctrl+C Ctrl+V H Ctrl+Z"),
        |rig| {
            rig.keys("Ctrl+C Ctrl+V P");
            *rig = rig.again(&[]);
            rig.keys("Ctrl+Z");
        },
    ];
    for detour in detours {
        let mut rig = played(&["--seed", "7"], 10);
        let before = best(&rig).unassisted;
        detour(&mut rig);
        rig.play(&"LDRD".repeat(5));
        assert_eq!((rig.app.shown().seed(), is_assisted(&rig), best(&rig).unassisted), (7, true, before));
    }
}

#[test]
fn a_hint_on_another_board_in_the_editor_marks_nothing() {
    let mut rig = played(&["--seed", "7"], 10);
    rig.act(Action::Edit);
    rig.keys("5 1 2 Space H Escape");
    rig.play("LDRD");
    assert!(!is_assisted(&rig));
}

#[test]
fn a_retry_marks_the_unfinished_first_game_only_once_it_has_gone_further() {
    for (rounds, has_seen_ahead) in [(2, false), (10, true)] {
        let mut rig = played(&["--seed", "7"], 5);
        paste_deal(&mut rig, 7);
        rig.play(&"LDRD".repeat(rounds));
        rig.act(Action::PreviousGame);
        rig.play("LDRD");
        assert_eq!((unranked(&rig), is_assisted(&rig)), (None, has_seen_ahead));
    }
}

#[test]
fn games_that_were_given_up_are_counted_apart_and_an_ended_one_at_its_highest_score() {
    let mut rig = Rig::new(&["--seed", "7"]);
    rig.play_to_the_end();
    let score = rig.app.shown().score();
    (0..20).for_each(|_| rig.keys("Ctrl+Z"));
    (0..3).for_each(|_| rig.keys("Ctrl+N Left Right"));
    let stats = stats(&rig);
    assert_eq!((stats.games, stats.finished(), stats.given_up, stats.average_score()), (4, 1, 2, score));
    rig.act(Action::Open(PanelName("stats")));
    assert!(rig.shows("The win rate and the average leave out 3 unfinished games"));
}

#[test]
fn copies_of_a_game_count_once_by_the_one_that_got_furthest() {
    let mut rig = played(&["--seed", "7"], 5);
    let path = rig.data().path_of(&rig.data().resumed().0);
    std::fs::copy(&path, path.with_file_name("an early copy.2048")).unwrap();
    let mut fork = rig.again(&[]);
    rig.play_to_the_end();
    fork.play("U");
    fork.play_to_the_end();
    std::fs::copy(&path, path.with_file_name("a conflict copy.2048")).unwrap();
    let highest = [&rig, &fork].map(|rig| *rig.app.shown()).into_iter().max_by_key(Game::score).unwrap();
    let stats = stats(&rig);
    assert_eq!((rig.catalog().games.len(), stats.games, stats.given_up), (4, 1, 0));
    assert_eq!((stats.average_score(), stats.moves), (highest.score(), highest.moves()));
}

#[test]
fn equalling_a_record_is_no_new_best_before_or_after_a_restart() {
    let is_new_best = |rig: &mut Rig| rig.app.tree().nodes.iter().any(|node| node.name.contains("New best"));
    let mut rig = Rig::new(&["--size", "2", "--seed", "0"]);
    rig.play_to_the_end();
    assert!(is_new_best(&mut rig) && is_new_best(&mut rig.again(&[])));
    let mut ties = 0;
    for seed in 1..30 {
        let record = best(&rig).score;
        rig = rig.again(&["--size", "2", "--seed", &seed.to_string()]);
        rig.play_to_the_end();
        let score = rig.app.shown().score();
        ties += usize::from(score == record);
        assert_eq!([is_new_best(&mut rig.again(&[])), is_new_best(&mut rig)], [score > record; 2]);
    }
    assert!(ties > 0);
}

#[test]
fn deleting_the_game_that_holds_a_record_offers_to_let_it_go_in_every_window() {
    let mut rig = played(&["--seed", "7"], 5);
    let lesser = best(&rig);
    rig = rig.again(&["--seed", "8"]);
    rig.play(&"LDRD".repeat(30));
    rig.now.date += 1.hour();
    rig.keys("Ctrl+N Left Right");
    let (record, mut other_window) = (best(&rig), rig.again(&[]));
    delete_first(&mut rig, "Date");
    assert!(!rig.shows("Drop the record"));
    rig.keys("Escape");

    delete_first(&mut rig, "Score");
    assert_eq!(best(&rig), record);
    rig.send(crate::app::Input::Focused);
    rig.click("Drop the record");
    other_window.keys("Ctrl+N Left Right");
    rig.keys("Escape");
    assert_eq!(best(&rig), lesser);
    for rig in [&mut rig.again(&[]), &mut other_window, &mut rig] {
        assert!(rig.shows(&format!("Best: {}", lesser.score)));
    }
}

#[test]
fn a_daily_game_that_waits_is_not_given_up() {
    let mut rig = played(&["--daily"], 10).again(&["--size", "4"]);
    rig.play("LDRD");
    let stats = crate::library::Stats::of(Size::default(), &rig.catalog());
    assert_eq!((stats.games, stats.given_up), (2, 0));
}
