//! Statistics, and the ratings behind them.

use std::fs;
use std::path::PathBuf;

use super::Rig;
use super::layout::{self, Screen, screen};
use crate::action::{Action, PanelName};
use crate::app::{Effect, Input};
use crate::coach::Code;
use crate::game::{Direction, Game, Size};
use crate::library::{Event, GameId, GameRating, Origin, SavedGame, StoreReply, StoreRequest};
use crate::store::{GameStore, format};

const STATISTICS: Action = Action::Open(PanelName("stats"));
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/ratings-1");

/// A whole game by a scripted player who presses the four keys in turn.
fn circling(seed: u64, origin: Origin) -> SavedGame {
    let mut saved = SavedGame::new(Game::new(Size::default(), seed), origin);
    for direction in [Direction::Left, Direction::Up, Direction::Right, Direction::Down].into_iter().cycle() {
        if saved.game().is_over() {
            break;
        }
        saved.apply(Event::Move(direction));
    }
    saved.began = Some(jiff::civil::date(2026, 1, 1).at(12, 0, 0, 0) + jiff::Span::new().days(seed as i64));
    saved
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

fn add_game(rig: &Rig, saved: &SavedGame) {
    let id = GameId::parse(&format!("{}-{}", saved.origin.name(), saved.game().seed())).unwrap();
    fs::write(rig.data().path_of(&id), format::write(saved)).unwrap();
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

fn ratings_path(rig: &Rig) -> PathBuf {
    rig.data().root.join("ratings-1.txt")
}

fn ratings_text(rig: &Rig) -> String {
    fs::read_to_string(ratings_path(rig)).unwrap_or_default()
}

/// The slow reads that `input` leads to. None is carried out.
fn requests_after(rig: &mut Rig, input: Input) -> Vec<StoreRequest> {
    let now = rig.now;
    rig.app.update(input, now);
    let request = |effect| match effect {
        Effect::Store(request @ (StoreRequest::List(_) | StoreRequest::Rate(_))) => Some(request),
        _ => None,
    };
    rig.app.take_effects().into_iter().filter_map(request).collect()
}

/// Does the slow read that the only one of `requests` asks for.
fn reply_to(rig: &Rig, requests: Vec<StoreRequest>) -> Input {
    let [request] = requests.try_into().unwrap();
    let mut replies: Vec<StoreReply> = Vec::new();
    GameStore::open(rig.data()).0.handle(request).unwrap()(&mut |reply| replies.push(reply));
    Input::Store(replies.pop().unwrap())
}

/// Opens Statistics and lists the games. Returns what is asked for next.
fn open_unrated(rig: &mut Rig) -> Vec<StoreRequest> {
    let listing = requests_after(rig, Input::Action(STATISTICS));
    let listed = reply_to(rig, listing);
    requests_after(rig, listed)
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
            let rating = open_unrated(rig);
            let saved_ratings = reply_to(rig, rating);
            requests_after(rig, saved_ratings);
        }),
    ]
}

#[test]
fn statistics_fit_every_window() {
    layout::assert_all_fit(screens());
}

#[test]
fn version_1_is_read_and_its_figures_are_spoken() {
    let mut rig = Rig::new(&[]);
    add_fixture(&rig);
    let before = ratings_text(&rig);
    rig.act(STATISTICS);
    assert_eq!(ratings_text(&rig), before);
    for said in [
        "Average score: 2,169",
        "Win rate: 0%",
        "Work on: Get your largest tile into a corner",
        "Your main habit in 3 of your last 3 games",
        "On 25 moves your largest tile",
        "Accuracy. Last 3 games: 44%. Running average: 1 Oct 2025: 40%; 2 Nov 2025: 42%; 3 Dec 2025: 44%",
        "Score. Last 3 games: 2,169. Running average: 1 Oct 2025",
        "Games that reached each tile. 128: 100%, 3 games; 256: 67%, 2 games",
    ] {
        assert!(rig.shows(said), "{said}");
    }
    let ratings = rig.data().saved_ratings();
    let oldest = rig.catalog().games.last().unwrap().rating_key();
    assert_eq!(ratings[&oldest], Some(GameRating { accuracy: 401, habit: Some((Code::MissesCorner, 7)) }));
}

#[test]
fn a_launch_rates_nothing_and_statistics_rate_each_game_once() {
    let mut rig = with_games(2).again(&["--window", "1280x720"]);
    assert!(!ratings_path(&rig).exists());
    rig.act(STATISTICS);
    let rated = ratings_text(&rig);
    assert_eq!(rated.lines().count(), 1 + 2);
    assert!(rig.shows("Accuracy. Last 2 games") && !rig.shows("Rating your games"));
    rig.frames_until_still();
    assert_eq!(rig.app.deadline(), None);

    let mut later = rig.again(&[]);
    later.act(STATISTICS);
    assert!(later.shows("Accuracy. Last 2 games"));
    assert_eq!(ratings_text(&later), rated);
}

#[test]
fn a_game_is_rated_as_it_ends_just_as_its_review_and_anew_once_it_has_changed() {
    let whole = circling(1, Origin::New);
    let moves = whole.moves_made();
    let (&last, before) = moves.split_last().unwrap();
    let mut rig = Rig::new(&["--seed", "1", "--moves", &letters(before)]);
    assert!(!ratings_path(&rig).exists());
    rig.act(Action::Move(last));
    let rating = rig.data().saved_ratings()[&rig.catalog().games[0].rating_key()].unwrap();
    rig.act(Action::Review);
    assert!(rig.shows(&format!("Accuracy {}%", (rating.accuracy + 5) / 10)));
    rig.act(Action::Close);

    rig.act(Action::Undo);
    rig.act(Action::Redo);
    assert_eq!(ratings_text(&rig).lines().count(), 1 + 1);
    (0..5).for_each(|_| rig.act(Action::Undo));
    for direction in Direction::ALL.into_iter().rev().cycle().take(2000) {
        rig.act(Action::Move(direction));
    }
    let ratings = rig.data().saved_ratings();
    assert!(ratings.len() == 2 && ratings.contains_key(&rig.catalog().games[0].rating_key()));
}

#[test]
fn unranked_games_and_mere_openings_are_not_rated() {
    let mut rig = Rig::new(&["--seed", "50", "--moves", "LURDLURD"]);
    for origin in Origin::ALL.into_iter().filter(|origin| !origin.sets_records()) {
        add_game(&rig, &circling(1, origin));
    }
    rig.act(STATISTICS);
    assert!(rig.shows("Games: 1") && rig.shows("Finish a game") && !ratings_path(&rig).exists());
}

#[test]
fn the_panel_fills_in_newest_first_a_batch_at_a_time_until_it_is_closed() {
    let mut rig = with_games(70);
    let rating = open_unrated(&mut rig);
    assert!(rig.shows("Games: 70") && rig.shows("Rating your games: 0 of 70"));
    // While one batch is being rated, no second rater starts.
    let now = rig.now;
    rig.app.update(Input::Action(Action::Close), now);
    assert!(open_unrated(&mut rig).is_empty());

    let batch = reply_to(&rig, rating);
    let next = requests_after(&mut rig, batch);
    let (rated, games) = (rig.data().saved_ratings(), rig.catalog().games);
    assert!((10..60).contains(&rated.len()));
    assert!(games[..rated.len()].iter().all(|game| rated.contains_key(&game.rating_key())));
    assert!(rig.shows(&format!("Rating your games: {} of 70", rated.len())) && rig.shows("Work on"));

    assert!(matches!(next[..], [StoreRequest::Rate(_)]));
    rig.act(Action::Close);
    assert!(requests_after(&mut rig, Input::Store(StoreReply::Rated(rated))).is_empty());
}

#[test]
fn a_game_that_is_gone_when_its_turn_comes_is_passed_over() {
    let mut rig = with_games(2);
    let rating = open_unrated(&mut rig);
    fs::remove_file(rig.data().path_of(&rig.catalog().games[0].id)).unwrap();
    let batch = reply_to(&rig, rating);
    assert!(requests_after(&mut rig, batch).is_empty());
    assert!(rig.shows("Accuracy. Last game") && !rig.shows("Rating your games"));
}

#[test]
fn a_cut_or_a_changed_byte_never_gives_a_wrong_rating() {
    let rig = Rig::new(&[]);
    add_fixture(&rig);
    let (whole, sound) = (ratings_text(&rig).into_bytes(), rig.data().saved_ratings());
    for at in 0..whole.len() {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        for (damaged, fewest) in [(&whole[..at], 0), (&changed[..], 1)] {
            fs::write(ratings_path(&rig), damaged).unwrap();
            let read = rig.data().saved_ratings();
            assert!(read.len() >= fewest && read.iter().all(|(key, rating)| sound.get(key) == Some(rating)));
        }
    }
}

#[test]
fn a_torn_line_is_made_again_and_two_windows_share_the_work() {
    let mut rig = with_games(2);
    let mut other = rig.again(&[]);
    let others_question = open_unrated(&mut other);
    rig.act(STATISTICS);
    let (text, sound) = (ratings_text(&rig), rig.data().saved_ratings());
    let answer = reply_to(&other, others_question);
    other.send(answer);
    assert!(other.shows("Accuracy. Last 2 games") && ratings_text(&rig) == text);

    fs::write(ratings_path(&rig), &text[..text.len() - 8]).unwrap();
    assert_eq!(rig.data().saved_ratings().len(), 1);
    rig.again(&[]).act(STATISTICS);
    assert_eq!(rig.data().saved_ratings(), sound);
}

#[test]
fn a_file_that_is_newer_or_cannot_be_written_costs_only_time() {
    const NEWER: &str = "glass2048 ratings 2\nsomething else\n";
    let mut rig = with_games(1);
    fs::write(ratings_path(&rig), NEWER).unwrap();
    rig.act(STATISTICS);
    assert!(rig.shows("Accuracy. Last game") && ratings_text(&rig) == NEWER);

    fs::remove_file(ratings_path(&rig)).unwrap();
    fs::create_dir(ratings_path(&rig)).unwrap();
    let mut later = rig.again(&[]);
    later.act(STATISTICS);
    assert!(later.shows("Accuracy. Last game"));
}

#[test]
fn a_screenshot_is_filled_in_and_writes_nothing() {
    let rig = with_games(2);
    let folder = rig.data().root;
    let arguments = ["screenshot", "-", "--panel", "stats", "--data-dir", folder.to_str().unwrap()];
    let mut headless = crate::cli::headless_app(&arguments).unwrap();
    assert!(headless.app.tree().nodes.iter().any(|node| node.name.starts_with("Accuracy. Last 2 games")));
    assert!(!ratings_path(&rig).exists());
}
