//! Never losing a game: resuming, undo, New game, sizes, the list, replays and sharing.

mod model;
mod other_writers;
mod way_back;

use super::{NEARLY_OVER, NEARLY_WON, Rig};
use crate::action::{Action, PanelName};
use crate::app::{Input, PointerEvent};
use crate::game::{Game, Size};
use crate::geometry::Point;
use crate::library::Stats;
use crate::saved::{Origin, Unranked};

const SOME_MOVES: &str = "Left Up Right Down Left Up Right Down Left Up Right Down";

fn played() -> Rig {
    let mut rig = Rig::new(&["--seed", "7"]);
    rig.keys(SOME_MOVES);
    rig
}

/// The game that an entry of the menu leads to.
fn pick(rig: &mut Rig, entry: &str) -> Game {
    if entry == "Daily game" {
        rig.act(Action::Open(PanelName::DAILY));
        rig.wait(1.0);
        rig.keys("Enter");
    } else if entry.contains('×') {
        ["Menu", "All boards", entry].into_iter().for_each(|name| rig.click(name));
    } else {
        ["Menu", entry].into_iter().for_each(|name| rig.click(name));
    }
    *rig.app.shown()
}

fn best(rig: &Rig) -> u64 {
    rig.data().records().best(Size::default()).score
}

#[test]
fn a_restart_keeps_the_game_its_undo_its_redo_and_its_card() {
    let mut rig = played();
    let last = *rig.app.shown();
    rig.keys("Ctrl+Z Ctrl+Z");
    let mut rig = rig.again(&[]);
    rig.keys("Ctrl+Z Ctrl+Y Ctrl+Shift+Z Ctrl+Y");
    assert_eq!(
        (rig.app.shown(), rig.saved().standing().is_assisted, best(&rig)),
        (&last, true, last.score())
    );

    let mut won = Rig::on(NEARLY_WON);
    won.keys("Left");
    assert!(won.again(&[]).shows("You made 2048!"));
    won.keys("Enter");
    assert!(!won.again(&[]).shows("You made 2048!"));
}

#[test]
fn a_full_board_with_a_merge_resumes_with_no_card() {
    let mut rig = Rig::on("2 4 8/4 8 2/8 16 16").again(&[]);
    assert!(!rig.shows("No more moves"));
    rig.keys("Left");
    assert_eq!(rig.saved_moves(), "L");
}

#[test]
fn one_step_brings_back_the_game_that_new_game_replaced() {
    let mut rig = played();
    let old = rig.saved();
    rig.keys("Ctrl+N Ctrl+N");
    assert_eq!(rig.app.shown().moves(), 0);
    rig.click("Previous game");
    assert_eq!(rig.saved(), old);

    rig.click("New game");
    let mut rig = rig.again(&[]);
    rig.key("Ctrl+Z", true);
    assert_eq!(rig.app.shown().moves(), 0);
    rig.keys("Ctrl+Z");
    assert_eq!((rig.saved(), rig.data().root.join("games").read_dir().unwrap().count()), (old, 1));
}

#[test]
fn each_size_and_the_daily_game_keep_their_own_place() {
    let mut rig = played();
    let mut games = vec![*rig.app.shown()];
    for entry in ["6×6", "Daily game"] {
        pick(&mut rig, entry);
        rig.keys(SOME_MOVES);
        games.push(*rig.app.shown());
    }
    assert_eq!(games[2].seed(), crate::saved::daily_seed(rig.now.date.date()));
    for (entry, game) in ["4×4", "6×6", "Daily game"].into_iter().zip(&games) {
        assert_eq!(&pick(&mut rig, entry), game);
    }
    assert_eq!(rig.again(&["--size", "6"]).app.shown(), &games[1]);
    rig.now.date = "2099-01-02T03:04:05".parse().unwrap();
    pick(&mut rig, "Daily game");
    assert_eq!((rig.app.shown().seed(), rig.app.shown().moves()), (20990102, 0));
}

#[test]
fn no_detour_loses_a_game_its_place() {
    let mut rig = played();
    let four = *rig.app.shown();
    pick(&mut rig, "Daily game");
    rig.keys(SOME_MOVES);
    let daily = *rig.app.shown();
    rig.keys("Ctrl+N Ctrl+N Ctrl+Z");
    assert_eq!(pick(&mut rig, "4×4"), four);

    pick(&mut rig, "5×5");
    rig.world.clipboard = NEARLY_WON.into();
    rig.keys("Left Up Ctrl+V Ctrl+Z");
    assert_eq!(pick(&mut rig, "4×4"), four);

    rig.keys("Ctrl+N");
    ["5×5", "4×4"].into_iter().for_each(|entry| _ = pick(&mut rig, entry));
    rig.keys("Ctrl+Z");
    assert_eq!(rig.app.shown(), &four);

    let today = std::mem::replace(&mut rig.now.date, jiff::civil::date(2001, 1, 1).at(0, 0, 0, 0));
    pick(&mut rig, "Daily game");
    rig.keys(SOME_MOVES);
    rig.now.date = today;
    assert_eq!(pick(&mut rig, "Daily game"), daily);
}

#[test]
fn going_back_after_a_restart_restores_the_displaced_game_too() {
    for (entry, change) in [("Daily game", "Ctrl+N"), ("5×5", "Ctrl+V")] {
        let mut rig = played();
        let four = *rig.app.shown();
        pick(&mut rig, entry);
        rig.keys(SOME_MOVES);
        let detour = *rig.app.shown();
        rig.world.clipboard = NEARLY_WON.into();
        rig.keys(change);
        let mut rig = rig.again(&[]);
        rig.keys("Ctrl+Z");
        assert_eq!(rig.app.shown(), &detour);
        assert_eq!(pick(&mut rig, "4×4"), four);
    }
}

#[test]
fn an_unfinished_game_from_elsewhere_says_where_it_stands_and_offers_its_review() {
    let source = Rig::new(&["--seed", "7", "--moves", "LURD"]);
    let file = source.data().path_of(&source.data().resumed().0);
    let mut rig = played().again(&[file.to_str().unwrap()]);
    assert!(rig.shows("Opened at move 4."));
    rig.click("Review");
    assert!(rig.app.depth() == 1 && !rig.again(&[]).shows("Opened"));

    // A drop may be a slip, so there the way back comes first.
    let mut rig = played();
    let own = *rig.app.shown();
    rig.drop_file(&file);
    assert!(rig.shows("Opened at move 4."));
    rig.click("Previous game");
    assert_eq!(rig.app.shown(), &own);
}

#[test]
fn a_detour_without_a_move_still_leaves_a_way_back() {
    for (entry, change) in [("Daily game", "Ctrl+N"), ("Daily game", "Ctrl+N Ctrl+N"), ("5×5", "Ctrl+V")] {
        let mut rig = played();
        let four = *rig.app.shown();
        pick(&mut rig, entry);
        rig.world.clipboard = NEARLY_WON.into();
        rig.keys(change);
        assert!(rig.shows("Previous game"));
        let mut rig = rig.again(&[]);
        rig.keys("Ctrl+Z");
        assert_eq!(rig.app.shown(), &four);
    }
}

#[test]
fn a_failed_deletion_of_the_game_on_the_board_is_explained() {
    let mut rig = played();
    ["Menu", "Games"].into_iter().for_each(|name| rig.click(name));
    let games = rig.data().root.join("games");
    std::fs::remove_dir_all(&games).and_then(|()| std::fs::write(&games, "")).unwrap();
    ["Delete", "Sure?"].into_iter().for_each(|name| rig.click(name));
    assert!(rig.shows("Cannot delete that game") && rig.app.shown().moves() > 0);
}

#[test]
fn visiting_the_game_before_is_not_going_back() {
    let mut rig = played();
    pick(&mut rig, "Daily game");
    rig.keys(&format!("{SOME_MOVES} Ctrl+N {SOME_MOVES}"));
    let newer = *rig.app.shown();
    pick(&mut rig, "Daily game");
    assert_eq!(pick(&mut rig, "4×4"), newer);
}

#[test]
fn deleting_the_game_on_the_board_displaces_no_other() {
    let mut rig = played();
    let four = *rig.app.shown();
    rig.now.date = jiff::civil::date(2099, 1, 1).at(0, 0, 0, 0);
    pick(&mut rig, "Daily game");
    rig.keys(SOME_MOVES);
    ["Menu", "Games", "Delete", "Sure?"].into_iter().for_each(|name| rig.click(name));
    assert_eq!((rig.app.shown(), rig.saved().game()), (&four, &four));

    ["Delete", "Sure?"].into_iter().for_each(|name| rig.click(name));
    assert_eq!((rig.app.shown().moves(), rig.catalog().games.len()), (0, 0));
    rig.keys(&format!("Escape Escape {SOME_MOVES}"));
    assert!(rig.app.shown().moves() > 0 && rig.saved().game() == rig.app.shown());
}

#[test]
fn one_undo_too_many_does_not_reach_the_game_before() {
    let mut rig = played();
    rig.keys("Ctrl+N Left Up Right Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(rig.app.shown().moves() == 0 && rig.app.shown().seed() != 7);
}

#[test]
fn a_copied_position_pastes_as_a_game_that_sets_no_record() {
    let mut rig = played();
    let (copied, record) = (*rig.app.shown(), best(&rig));
    rig.keys("Ctrl+C Ctrl+V");
    assert_eq!(
        (rig.app.shown().board(), rig.app.shown().score(), rig.saved().origin),
        (copied.board(), copied.score(), Origin::Typed)
    );
    rig.keys(SOME_MOVES);
    assert!(rig.app.shown().score() > record && best(&rig) == record);
    assert_eq!((rig.catalog().games.len(), Stats::of(Size::default(), &rig.catalog()).games), (2, 1));

    let before = *rig.app.shown();
    rig.world.clipboard = "2 2 0/0 5 0/0 0 0".into();
    rig.keys("Ctrl+V");
    assert!(rig.shows("Cannot open that: row 2: “5”") && rig.app.shown() == &before);
}

#[test]
fn a_dropped_file_is_resumed_if_it_is_ones_own_and_else_opened_or_refused() {
    let mut rig = played();
    let (own, path) = (rig.saved(), rig.data().path_of(&rig.data().resumed().0));
    let elsewhere = rig.data().root.join("from a friend.2048");
    std::fs::copy(&path, &elsewhere).unwrap();
    rig.drop_file(&elsewhere);
    assert_eq!((rig.app.shown(), rig.saved().origin), (own.game(), Origin::Imported));
    rig.drop_file(&path);
    assert_eq!(rig.saved(), own);
    rig.drop_file(&rig.data().root);
    assert!(rig.shows("Cannot open that") && rig.saved() == own);
}

#[test]
fn time_played_counts_thought_and_not_breaks() {
    let mut rig = Rig::new(&["--seed", "7", "--size", "8"]);
    for (pause, key) in [(500.0, "Left"), (2.5, "Up"), (3600.0, "Right")] {
        rig.wait(pause);
        rig.keys(key);
    }
    assert_eq!(rig.saved().timing.played_ms, 32_500);
}

#[test]
fn the_clock_stops_at_the_last_move() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("Right");
    for key in ["Escape", "Ctrl+Z"] {
        rig.wait(15.0);
        rig.keys(key);
        assert_eq!(rig.saved().timing.played_ms, 0);
    }
    rig.wait(2.0);
    rig.keys("Right");
    assert_eq!(rig.saved().timing.played_ms, 2000);
}

#[test]
fn asking_for_a_hint_does_not_stretch_a_break() {
    let mut rig = Rig::new(&["--seed", "7", "--size", "8"]);
    for key in ["Left", "H", "Up"] {
        rig.wait(100.0);
        rig.keys(key);
    }
    assert_eq!(rig.saved().timing.played_ms, 30_000);
}

#[test]
fn every_shape_is_played_saved_and_resumed() {
    for size in (2..=8).flat_map(|rows| (2..=8).filter_map(move |columns| Size::of(rows, columns))) {
        let mut rig = Rig::new(&["--size", &size.word()]);
        rig.keys("Left Up H Right Down");
        assert!(rig.app.shown().board().size() == size && rig.app.shown().moves() > 0);
        assert_eq!(rig.again(&["--size", "4"]).again(&["--size", &size.word()]).app.shown(), rig.app.shown());
    }
}

#[test]
fn the_list_sorts_scrolls_resumes_and_deletes() {
    let mut rig = played();
    for day in 1..=20 {
        rig.now.date = jiff::civil::date(2099, 1, day).at(0, 0, 0, 0);
        rig.keys("Ctrl+N");
        (0..day).for_each(|_| rig.keys("Left Up Right Down"));
    }
    let (mut games, record) = (rig.catalog().games, best(&rig));
    ["Menu", "Games"].into_iter().for_each(|name| rig.click(name));
    let rows = |rig: &mut Rig| {
        rig.app
            .tree()
            .nodes
            .iter()
            .map(|node| node.name.clone())
            .filter(|name| name.contains("best tile"))
            .collect::<Vec<_>>()
    };
    assert!(rows(&mut rig).len() < 10 && rows(&mut rig)[0].contains("20 Jan 2099"));
    rig.send(Input::Pointer(PointerEvent::Wheel(-2.0)));
    assert!(rows(&mut rig)[0].contains("16 Jan 2099"));
    rig.drag(Point::new(200.0, 400.0), Point::new(200.0, 295.0));
    assert!(rows(&mut rig)[0].contains("14 Jan 2099"));

    let by_score = rig.app.tree().nodes.iter().find(|node| node.name == "Score").unwrap().rect.center();
    rig.drag(by_score, by_score);
    games.sort_by_key(|game| std::cmp::Reverse(game.score));
    rig.click("Delete");
    rig.keys("Delete");
    assert_eq!(rig.catalog().games.len(), 21);
    rig.click("Sure?");
    assert_eq!((rig.catalog().games.len(), best(&rig), record), (20, games[0].score, games[0].score));
    rig.keys("Down Enter");
    assert_eq!((rig.app.shown().score(), rig.saved().game().score()), (games[2].score, games[2].score));
}

#[test]
fn a_game_that_is_over_offers_its_review_first() {
    let mut rig = Rig::new(&["--seed", "1", "--size", "3"]);
    rig.play_to_the_end();
    rig.act(Action::Open(PanelName::GAMES));
    assert!(rig.find("Review").unwrap().x < rig.find("Resume").unwrap().x);
    rig.wait(1.0);
    rig.keys("Enter");
    assert!(rig.shows("How safe your board was"));
}

#[test]
fn a_replay_plays_steps_scrubs_and_branches() {
    let mut rig = played();
    let own = rig.saved();
    ["Menu", "Games", "Replay"].into_iter().for_each(|name| rig.click(name));
    (0..3).for_each(|_| rig.wait(0.5));
    rig.keys("Space");
    rig.wait(1.0);
    assert_eq!((rig.app.shown().moves(), rig.app.deadline()), (3, None));
    rig.keys("Right Right Left");
    assert_eq!(rig.app.shown().moves(), 4);
    let track = rig.app.tree().nodes.iter().find(|node| node.name == "Move").unwrap().rect;
    rig.drag(track.center(), Point::new(track.right() + 50.0, 0.0));
    assert_eq!((rig.app.shown(), &rig.saved()), (own.game(), &own));

    rig.keys("Home Right Right");
    rig.click("Play on from here");
    let branch = rig.saved();
    assert_eq!(
        (branch.history.turns(), branch.standing().is_assisted, branch.standing().unranked),
        (&own.history.turns()[..2], true, Some(Unranked::PlayedOn))
    );
    assert_eq!(rig.catalog().games.len(), 2);
}

#[test]
fn a_failure_to_save_shows_until_saving_catches_up() {
    let mut rig = played();
    let games = rig.data().root.join("games");
    std::fs::remove_dir_all(&games).and_then(|()| std::fs::write(&games, "")).unwrap();
    rig.keys("Left Up Right Escape");
    assert!(rig.shows("Not saving"));
    std::fs::remove_file(&games).unwrap();
    rig.keys("Down Left");
    assert!(!rig.shows("Not saving"));
    assert_eq!(rig.saved().game(), rig.app.shown());
}

/// A game with moves that cannot be saved, whose player has asked to quit.
fn quitting_unsaved(rig: &mut Rig) {
    let games = rig.data().root.join("games");
    std::fs::remove_dir_all(&games).and_then(|()| std::fs::write(&games, "")).unwrap();
    rig.keys("Left Up Right Ctrl+Q");
}

#[test]
fn quitting_with_unsaved_moves_asks_first_and_the_player_can_stay_or_copy_the_game() {
    let mut rig = played();
    quitting_unsaved(&mut rig);
    rig.keys("Ctrl+Q");
    assert!(!rig.world.has_quit && rig.shows("Your latest moves are not saved") && rig.focused() == "Stay");
    rig.click("Copy the game");
    assert_eq!(crate::import::from_text(&rig.world.clipboard).unwrap().game.game(), rig.app.shown());
    rig.click("Stay");
    std::fs::remove_file(rig.data().root.join("games")).unwrap();
    rig.keys("Ctrl+Q");
    assert!(rig.world.has_quit && rig.saved().game() == rig.app.shown());

    let mut rig = played();
    quitting_unsaved(&mut rig);
    rig.click("Quit anyway");
    assert!(rig.world.has_quit);
}

#[test]
fn the_question_before_quitting_fits_every_window() {
    super::layout::assert_all_fit(vec![super::layout::screen(&[], |rig| {
        quitting_unsaved(rig);
        std::fs::remove_file(rig.data().root.join("games")).unwrap();
    })]);
}

#[test]
fn an_unreadable_save_is_reported_and_play_goes_on() {
    let rig = played();
    let path = rig.data().path_of(&rig.catalog().games[0].name);
    std::fs::write(&path, [0xff, 0, 7]).unwrap();
    let mut rig = rig.again(&[]);
    assert!(rig.spoken().contains("damaged"));
    rig.keys(SOME_MOVES);
    assert_eq!((rig.saved().game(), std::fs::read(&path).unwrap()), (rig.app.shown(), vec![0xff, 0, 7]));
}
