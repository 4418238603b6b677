//! Statistics, and the ratings behind them.

use std::fs;
use std::path::PathBuf;

use super::Rig;
use super::layout::{self, Screen, screen};
use crate::action::{Action, PanelName};
use crate::app::{Effect, Input};
use crate::coach::Coach;
use crate::game::{Direction, Game, Size};
use crate::jobs::Job;
use crate::library::Ratings;
use crate::saved::{Event, Origin, SavedGame, format};
use crate::store::StoreReply;
use crate::ticket::Ticket;

const STATISTICS: Action = Action::Open(PanelName("stats"));
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/ratings-1");

/// A whole game by a scripted player who presses the four keys in turn.
fn circling(seed: u64, origin: Origin) -> SavedGame {
    let mut saved = SavedGame::new(Game::new(Size::default(), seed), origin);
    for direction in [Direction::Left, Direction::Up, Direction::Right, Direction::Down].into_iter().cycle() {
        if saved.game().is_over() {
            break;
        }
        saved.apply(Event::Move(direction), 0);
    }
    saved.began = Some(jiff::civil::date(2026, 1, 1).at(12, 0, 0, 0) + jiff::Span::new().days(seed as i64));
    saved
}

fn add_game(rig: &Rig, saved: &SavedGame) {
    let name = format!("games/{}-{}.2048", saved.origin.name(), saved.game().seed());
    fs::write(rig.data().root.join(name), format::write(saved)).unwrap();
}

fn with_games(count: u64) -> Rig {
    let rig = Rig::new(&[]);
    (1..=count).for_each(|seed| add_game(&rig, &circling(seed, Origin::New)));
    rig
}

/// Three games, and the ratings that version 1 wrote of them.
fn add_fixture(rig: &Rig) {
    for name in ["games/first.2048", "games/second.2048", "games/third.2048", "ratings-1.txt"] {
        fs::copy(format!("{FIXTURE}/{name}"), rig.data().root.join(name)).unwrap();
    }
}

fn cache_path(rig: &Rig) -> PathBuf {
    rig.data().root.join("cache.txt")
}

/// How many ratings have been worked out and written.
fn ratings_made(rig: &Rig) -> usize {
    fs::read_to_string(cache_path(rig)).unwrap_or_default().matches("Rating").count()
}

fn saved_ratings(rig: &Rig) -> Ratings {
    rig.catalog().ratings
}

/// Carries out all that `input` leads to, but for the jobs, which it returns.
fn jobs_after(rig: &mut Rig, input: Input) -> Vec<(Ticket, Job)> {
    let (now, mut jobs) = (rig.now, Vec::new());
    rig.app.update(input, now);
    for effect in rig.app.take_effects() {
        match effect {
            Effect::Store(request) => {
                let store = &mut rig.world.store;
                store.handle(request);
                while store.library.has_work() {
                    store.library.work();
                }
                store.write_and_sync().unwrap();
                let replies: Vec<StoreReply> = store.take_replies();
                replies.into_iter().for_each(|reply| jobs.extend(jobs_after(rig, Input::Store(reply))));
            }
            Effect::Job(ticket, job) => jobs.push((ticket, job)),
            _ => {}
        }
    }
    jobs
}

/// Does the only one of `jobs`, and returns those that its answer leads to.
fn finish(rig: &mut Rig, jobs: Vec<(Ticket, Job)>) -> Vec<(Ticket, Job)> {
    let ([(ticket, job)], mut next) = (jobs.try_into().unwrap(), Vec::new());
    job.run(&mut Coach::new(), &ticket, |answer| {
        next = jobs_after(rig, Input::Answer(ticket.clone(), answer))
    });
    next
}

pub fn screens() -> Vec<Screen> {
    vec![
        screen(&[], |rig| {
            add_fixture(rig);
            rig.act(STATISTICS);
        }),
        screen(&[], |rig| {
            add_fixture(rig);
            add_game(rig, &circling(9, Origin::New));
            jobs_after(rig, Input::Action(STATISTICS));
        }),
    ]
}

#[test]
fn statistics_fit_every_window() {
    layout::assert_all_fit(screens());
}

#[test]
fn games_that_an_earlier_mentor_rated_are_rated_anew() {
    let mut rig = Rig::new(&[]);
    add_fixture(&rig);
    rig = rig.again(&[]);
    rig.act(STATISTICS);
    assert_eq!(ratings_made(&rig), 3);
    for said in [
        "Average score: 2,169",
        "Win rate: 0%",
        "Accuracy. Last 3 games: ",
        "Score. Last 3 games: 2,169. Running average: 1 Oct 2025",
        "Games that reached each tile. 128: 100%, 3 games; 256: 67%, 2 games",
    ] {
        assert!(rig.shows(said), "{said}");
    }
}

#[test]
fn a_launch_rates_nothing_and_statistics_rate_each_game_once() {
    let mut rig = with_games(2).again(&["--window", "1280x720"]);
    assert_eq!(ratings_made(&rig), 0);
    rig.act(STATISTICS);
    assert_eq!(ratings_made(&rig), 2);
    assert!(rig.shows("Accuracy. Last 2 games") && !rig.shows("Rating your games"));
    rig.frames_until_still();
    assert_eq!(rig.app.deadline(), None);

    let mut later = rig.again(&[]);
    later.act(STATISTICS);
    assert!(later.shows("Accuracy. Last 2 games"));
    assert_eq!(ratings_made(&later), 2);
}

#[test]
fn a_game_is_rated_as_it_ends_just_as_its_review_and_anew_once_it_has_changed() {
    let whole = circling(1, Origin::New);
    let (last, before) = whole.history.turns().split_last().unwrap();
    let mut rig = Rig::new(&["--seed", "1"]);
    before.iter().for_each(|turn| rig.act(Action::Move(turn.direction)));
    assert_eq!(ratings_made(&rig), 0);
    rig.act(Action::Move(last.direction));
    let rating = saved_ratings(&rig)[&rig.catalog().games[0].rating_key()].unwrap();
    rig.act(Action::Review);
    assert!(rig.shows(&format!("Accuracy: {}%", (rating.accuracy.unwrap() + 5) / 10)));
    rig.act(Action::Close);

    rig.act(Action::Undo);
    rig.act(Action::Redo);
    assert_eq!(ratings_made(&rig), 1);
    (0..5).for_each(|_| rig.act(Action::Undo));
    for direction in Direction::ALL.into_iter().rev().cycle().take(2000) {
        rig.act(Action::Move(direction));
    }
    let ratings = saved_ratings(&rig);
    assert!(ratings.len() == 2 && ratings.contains_key(&rig.catalog().games[0].rating_key()));
}

#[test]
fn unranked_games_and_mere_openings_are_not_rated() {
    let mut rig = Rig::new(&["--seed", "50"]);
    rig.play("LURDLURD");
    for origin in Origin::ALL.into_iter().filter(|origin| !origin.is_dealt()) {
        add_game(&rig, &circling(1, origin));
    }
    rig.act(STATISTICS);
    assert!(rig.shows("Games: 1") && rig.shows("Finish a game") && ratings_made(&rig) == 0);
}

#[test]
fn the_panel_fills_in_newest_first_a_batch_at_a_time_until_it_is_closed() {
    let mut rig = with_games(70);
    let rating = jobs_after(&mut rig, Input::Action(STATISTICS));
    assert!(rig.shows("Games: 70") && rig.shows("Rating your games: 0 of 70"));
    // While one batch is being rated, no second one starts.
    jobs_after(&mut rig, Input::Action(Action::Close));
    assert!(jobs_after(&mut rig, Input::Action(STATISTICS)).is_empty());

    let next = finish(&mut rig, rating);
    let (rated, games) = (saved_ratings(&rig), rig.catalog().games);
    assert!((10..60).contains(&rated.len()));
    assert!(games[..rated.len()].iter().all(|game| rated.contains_key(&game.rating_key())));
    assert!(rig.shows(&format!("Rating your games: {} of 70", rated.len())) && rig.shows("Work on"));

    rig.act(Action::Close);
    assert!(finish(&mut rig, next).is_empty() && saved_ratings(&rig).len() < 70);
}

#[test]
fn a_game_that_is_gone_when_its_turn_comes_is_passed_over() {
    let mut rig = with_games(40);
    let mut rating = jobs_after(&mut rig, Input::Action(STATISTICS));
    fs::remove_file(rig.data().path_of(&rig.catalog().games[39].name)).unwrap();
    while !rating.is_empty() {
        rating = finish(&mut rig, rating);
    }
    assert!(saved_ratings(&rig).len() == 39 && !rig.shows("Rating your games"));
}

#[test]
fn a_cut_or_a_changed_byte_never_gives_a_wrong_rating_or_summary() {
    let mut rig = with_games(2);
    rig.act(STATISTICS);
    let (whole, sound) = (fs::read(cache_path(&rig)).unwrap(), rig.catalog());
    assert_eq!(sound.ratings.len(), 2);
    for at in (0..whole.len()).step_by(3) {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        for damaged in [&whole[..at], &changed[..]] {
            fs::write(cache_path(&rig), damaged).unwrap();
            let read = rig.catalog();
            assert!(read.ratings.iter().all(|(key, rating)| sound.ratings.get(key) == Some(rating)));
            assert_eq!(read.games, sound.games);
        }
    }
}

#[test]
fn a_cache_that_is_torn_or_newer_or_cannot_be_written_costs_only_time() {
    let mut rig = with_games(2);
    rig.act(STATISTICS);
    let (text, sound) = (fs::read_to_string(cache_path(&rig)).unwrap(), saved_ratings(&rig));
    for spoilt in [&text[..text.len() - 8], "glass2048 cache 99\nsomething else\n"] {
        fs::write(cache_path(&rig), spoilt).unwrap();
        assert!(saved_ratings(&rig).len() < 2);
        rig.again(&[]).act(STATISTICS);
        assert_eq!(saved_ratings(&rig), sound);
    }
    fs::remove_file(cache_path(&rig)).unwrap();
    fs::create_dir(cache_path(&rig)).unwrap();
    let mut later = rig.again(&[]);
    later.act(STATISTICS);
    assert!(later.shows("Accuracy. Last 2 games") && !later.shows("Not saving"));
}

#[test]
fn a_screenshot_is_filled_in_and_writes_nothing() {
    let rig = with_games(2);
    let folder = rig.data().root;
    let arguments = ["screenshot", "-", "--panel", "stats", "--data-dir", folder.to_str().unwrap()];
    let mut headless = crate::cli::headless_app(&arguments).unwrap();
    assert!(headless.app.tree().nodes.iter().any(|node| node.name.starts_with("Accuracy. Last 2 games")));
    assert!(!cache_path(&rig).exists());
}
