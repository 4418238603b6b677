//! The daily game: its panel, retries, and a clock that misbehaves.

use jiff::ToSpan;
use jiff::civil::{Date, DateTime, date};

use super::Rig;
use super::layout::{self, Screen, screen};
use crate::action::{Action, PanelName};
use crate::app::Input;
use crate::game::{Direction, Game, Size};
use crate::library::Stats;
use crate::library::daily::Results;
use crate::saved::{Mark, SavedGame, Unranked, format};
use crate::settings::SystemPreferences;

const SOME_MOVES: &str = "Left Up Right Down Left Up Right Down";

fn march(day: i8, hour: i8) -> DateTime {
    date(2031, 3, day).at(hour, 0, 0, 0)
}

fn open_at(rig: &mut Rig, now: DateTime) {
    rig.now.date = now;
    rig.act(Action::Open(PanelName::DAILY));
}

/// Presses the panel's main button, and makes a few moves.
fn play_at(rig: &mut Rig, now: DateTime) {
    open_at(rig, now);
    rig.wait(1.0);
    rig.keys(&format!("Enter {SOME_MOVES}"));
}

/// Puts a finished first attempt in the data folder.
fn add_result(rig: &Rig, day: Date) {
    let mut game = SavedGame::daily(Size::default(), day);
    while !game.game().is_over() {
        Direction::ALL.into_iter().for_each(|direction| _ = game.play_through(direction));
    }
    game.marks.add(Mark::Assisted);
    std::fs::write(rig.data().path_of(&game.usual_name()), format::write(&game)).unwrap();
}

fn results(rig: &Rig) -> Results<'static> {
    Results::of(Size::default(), rig.catalog().games.leak())
}

pub fn screens() -> Vec<Screen> {
    vec![
        screen(&["--daily"], |_| {}),
        screen(&[], |rig| {
            add_result(rig, date(2034, 3, 1));
            open_at(rig, date(2034, 3, 2).at(9, 0, 0, 0));
            rig.wait(1.0);
            rig.keys("Enter");
            rig.play_to_the_end();
        }),
        // This month takes six rows.
        screen(&[], |rig| {
            [1, 2].into_iter().for_each(|day| add_result(rig, date(2031, 3, day)));
            open_at(rig, march(2, 15));
        }),
        screen(&[], |rig| {
            add_result(rig, date(2032, 9, 3));
            open_at(rig, date(2032, 9, 1).at(9, 0, 0, 0));
        }),
        screen(&[], |rig| {
            add_result(rig, date(2033, 9, 30));
            open_at(rig, date(2033, 9, 30).at(9, 0, 0, 0));
            rig.choose("try-again");
            rig.keys("Escape");
        }),
    ]
}

#[test]
fn the_daily_screens_fit_every_window_in_every_language() {
    layout::assert_all_fit(screens());
}

#[test]
fn a_retry_is_saved_and_changes_no_result_record_or_statistic() {
    let mut rig = Rig::new(&["--seed", "7", "--moves", "LURD"]);
    let own_game = *rig.app.shown();
    play_at(&mut rig, march(10, 15));
    assert!(rig.shows("Daily game of 10 Mar 2031"));
    rig.play_to_the_end();
    let ranked = |rig: &Rig| {
        let (best, stats) =
            (rig.data().records().best(Size::default()), Stats::of(Size::default(), &rig.catalog()));
        (results(rig).on(date(2031, 3, 10)).unwrap().best, best, stats)
    };
    let before = ranked(&rig);

    rig.choose("try-again");
    assert_eq!(rig.app.shown(), &Game::new(Size::default(), 20310310));
    let mut coach = crate::coach::Coach::new();
    while rig.app.shown().score() <= before.0.score {
        let best = coach.advise(rig.app.shown().board(), crate::coach::Effort::Instant).best().unwrap();
        rig.act(Action::Move(best));
    }
    let retry = *rig.app.shown();
    let mut rig = rig.again(&[]);
    assert!(rig.app.shown() == &retry && rig.shows("Daily game of 10 Mar 2031, unranked"));
    assert_eq!(ranked(&rig), before);
    assert_eq!(results(&rig).retries_on(date(2031, 3, 10)).unwrap().best_score, retry.score());
    assert_eq!(rig.again(&["--size", "4"]).app.shown(), &own_game);
}

#[test]
fn a_retry_without_a_move_is_not_kept() {
    let mut rig = Rig::new(&[]);
    add_result(&rig, date(2031, 3, 10));
    open_at(&mut rig, march(10, 15));
    rig.choose("try-again");
    assert_eq!(rig.catalog().games.len(), 1);
    rig.keys("Ctrl+N");
    assert!(
        !rig.data()
            .root
            .join("games")
            .read_dir()
            .unwrap()
            .flatten()
            .any(|file| { std::fs::read_to_string(file.path()).unwrap().contains("marks seen") })
    );
}

#[test]
fn playing_on_from_a_replay_of_the_daily_game_is_no_daily_game() {
    let mut rig = Rig::new(&[]);
    play_at(&mut rig, march(10, 15));
    open_at(&mut rig, march(10, 16));
    rig.choose("review");
    rig.choose("play-from-here");
    assert_eq!((rig.saved().day(), rig.saved().standing().unranked), (None, Some(Unranked::PlayedOn)));
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_the_day_that_it_began() {
    let mut rig = Rig::new(&[]);
    play_at(&mut rig, march(10, 23));
    rig.now.date = march(11, 0);
    rig.keys("Left Up Right");
    assert!(rig.shows("A new day has begun") && rig.shows("Daily game of 10 Mar"));
    assert_eq!(results(&rig).on(date(2031, 3, 10)).unwrap().moves, rig.app.shown().moves());

    play_at(&mut rig, march(11, 1));
    open_at(&mut rig, march(11, 2));
    assert!(rig.app.shown().seed() == 20310311 && rig.shows("Streak: 2"));
    rig.wait(5.0);
    rig.frames_until_still();
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn the_open_panel_shows_the_new_day_at_the_first_input_after_midnight() {
    let mut rig = Rig::new(&[]);
    open_at(&mut rig, date(2031, 3, 31).at(23, 0, 0, 0));
    assert!(rig.shows("Today, 31 Mar"));
    rig.now.date = date(2031, 4, 1).at(0, 0, 0, 0);
    rig.send(crate::app::Input::Focused);
    assert!(rig.shows("Today, 1 Apr") && rig.shows("April 2031"));
}

#[test]
fn the_menus_row_follows_the_days_game_and_opens_the_panel() {
    let mut rig = Rig::new(&["--window", "1280x720"]);
    play_at(&mut rig, march(9, 15));
    open_at(&mut rig, march(10, 15));
    rig.choose("daily-play");
    rig.keys("M");
    assert!(rig.shows("Daily game: Not played yet"));
    rig.keys("Escape");
    rig.keys(SOME_MOVES);
    rig.keys("M");
    rig.click("Daily game: Unfinished");
    assert!(rig.shows("Streak: 2"));
}

#[test]
fn a_clock_set_back_resumes_a_played_day_and_cannot_fill_a_missed_one() {
    let mut rig = Rig::new(&[]);
    play_at(&mut rig, march(9, 15));
    let ninth = *rig.app.shown();
    [11, 12].into_iter().for_each(|day| play_at(&mut rig, march(day, 15)));

    play_at(&mut rig, march(10, 15));
    assert_eq!(rig.saved().standing().unranked, Some(Unranked::Late));
    open_at(&mut rig, march(9, 15));
    assert!(rig.shows("Streak: 2") && rig.shows("Longest: 2") && rig.shows("Played: 3"));
    rig.choose("resume");
    assert_eq!(rig.app.shown(), &ninth);
}

#[test]
fn the_command_line_begins_no_ranked_game_under_a_clock_set_back() {
    let rig = Rig::new(&[]);
    add_result(&rig, rig.now.date.date() + 3.days());
    assert_eq!(rig.again(&["--daily"]).saved().standing().unranked, Some(Unranked::Late));
    assert_eq!(rig.again(&["--daily", "--size", "5"]).saved().standing().unranked, None);
}

#[test]
fn yesterday_can_be_played_for_rank_until_noon() {
    for (hour, unranked) in [(11, None), (12, Some(Unranked::Late))] {
        let mut rig = Rig::new(&[]);
        open_at(&mut rig, march(11, hour));
        rig.click("10 Mar 2031");
        rig.click("Play");
        assert_eq!((rig.saved().standing().unranked, rig.app.shown().seed()), (unranked, 20310310));
    }
}

#[test]
fn a_day_of_an_earlier_month_can_be_looked_at_and_shared() {
    let mut rig = Rig::new(&["--seed", "7"]);
    add_result(&rig, date(2031, 2, 14));
    open_at(&mut rig, march(10, 15));
    rig.choose("daily-earlier-month");
    assert_eq!(rig.spoken(), "February 2031");
    rig.click("14 Feb 2031: tile");
    ["share", "share-copy-text"].into_iter().for_each(|key| rig.choose(key));
    assert!(rig.world.clipboard.contains("daily game of 14 Feb 2031"));
    rig.keys("Escape");
    assert!(rig.shows("February 2031") && rig.app.shown().seed() == 7);
}

#[test]
fn the_days_last_card_tells_the_streak_and_leads_to_sharing() {
    let mut rig = Rig::new(&[]);
    add_result(&rig, date(2031, 3, 1));
    play_at(&mut rig, march(2, 9));
    rig.play_to_the_end();
    assert!(rig.shows("Streak: 2"));
    assert_eq!(rig.focused(), "Share");
    rig.choose("try-again");
    rig.play_to_the_end();
    assert_eq!(rig.focused(), "Try again", "a retry ends on the usual card");
}

#[test]
fn the_calendar_starts_on_the_countrys_first_day() {
    // 1 March 2031 is a Saturday.
    for (code, first_in_column) in [("en_GB", 3), ("en_US", 2), ("ar_EG", 1)] {
        let mut rig = Rig::new(&[]);
        let first_weekday = Some(crate::locale::first_weekday(code));
        rig.send(Input::System(SystemPreferences { first_weekday, ..Default::default() }));
        open_at(&mut rig, march(20, 9));
        let left_of = |day: &i8| rig.find(&format!("{day} Mar 2031")).unwrap().x as i32;
        assert_eq!([1, 2, 3, 4, 5, 6, 7].into_iter().min_by_key(left_of), Some(first_in_column), "{code}");
    }
}
