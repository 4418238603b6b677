//! Sync tools, other windows, damage, and a lock that is not let go.

use std::fs::{self, File};
use std::path::PathBuf;

use super::{SOME_MOVES, pick, played};
use crate::app::Input;
use crate::game::Game;
use crate::shell::replace_file;
use crate::tests::Rig;

fn open_file(rig: &Rig) -> PathBuf {
    rig.data().path_of(&rig.data().resumed().0)
}

/// The position of each listed game, by its number of moves.
fn listed(rig: &Rig) -> Vec<Game> {
    let catalog = rig.catalog();
    let mut games: Vec<Game> =
        catalog.games.iter().map(|game| *rig.data().load(&game.name).unwrap().game()).collect();
    games.sort_by_key(Game::moves);
    games
}

/// Another game's file, made exactly as long as the open one.
fn impostor_for(rig: &Rig) -> (Game, Vec<u8>) {
    let mut other = Rig::new(&["--seed", "8"]);
    other.keys("Left Up Right Down");
    let mut bytes = fs::read(open_file(&other)).unwrap();
    bytes.resize(fs::read(open_file(rig)).unwrap().len(), b'\n');
    (*other.app.shown(), bytes)
}

#[test]
fn a_file_replaced_by_one_of_the_same_length_is_not_added_to() {
    for is_in_place in [false, true] {
        let mut rig = played();
        let (path, (other, bytes)) = (open_file(&rig), impostor_for(&rig));
        let modified = path.metadata().unwrap().modified().unwrap();
        if is_in_place { fs::write(&path, &bytes) } else { replace_file(&path, &bytes) }.unwrap();
        File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
        rig.keys(SOME_MOVES);
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert_eq!(listed(&rig), [other, *rig.app.shown()]);
        assert_eq!(rig.again(&[]).app.shown(), rig.app.shown());
    }
}

#[test]
fn a_replaced_game_is_kept_even_if_no_further_move_is_made() {
    let next_steps: [fn(&mut Rig); 3] =
        [|rig| rig.send(Input::Focused), |rig| rig.keys("Ctrl+N Ctrl+Z"), |rig| _ = pick(rig, "Games")];
    for next_step in next_steps {
        let mut rig = played();
        let (own, (other, bytes)) = (*rig.app.shown(), impostor_for(&rig));
        replace_file(&open_file(&rig), &bytes).unwrap();
        next_step(&mut rig);
        assert_eq!((rig.app.shown(), listed(&rig)), (&own, vec![other, own]));
    }
}

#[test]
fn a_file_put_back_unchanged_is_still_added_to() {
    let mut rig = played();
    let path = open_file(&rig);
    replace_file(&path, &fs::read(&path).unwrap()).unwrap();
    rig.keys(SOME_MOVES);
    assert_eq!(listed(&rig), [*rig.app.shown()]);
}

#[test]
fn the_copy_of_a_damaged_daily_game_is_todays_game() {
    let mut rig = Rig::new(&["--daily"]);
    rig.keys(SOME_MOVES);
    let path = open_file(&rig);
    pick(&mut rig, "5×5");
    let damaged = fs::read_to_string(&path).unwrap() + "L 0 0000\n";
    fs::write(&path, &damaged).unwrap();
    for _ in 0..3 {
        pick(&mut rig, "Daily game");
        rig.keys("Escape Left Up Right Down");
        let today = *rig.app.shown();
        pick(&mut rig, "5×5");
        // A sync tool writes the damaged file again, so that it is the newest.
        fs::write(&path, &damaged).unwrap();
        assert_eq!((pick(&mut rig, "Daily game"), listed(&rig)), (today, vec![today]));
        assert_eq!(rig.again(&["--daily"]).app.shown(), &today);
    }
}

#[test]
fn a_daily_game_that_two_windows_forked_goes_on_in_the_copy_played_last() {
    let mut first = Rig::new(&["--daily"]);
    first.keys(SOME_MOVES);
    let mut second = first.again(&[]);
    first.keys("Left Up");
    second.wait(5.0);
    second.keys("Right Down Left Up");
    let today = *second.app.shown();
    for rig in [&mut second, &mut first] {
        pick(rig, "5×5");
        assert_eq!(pick(rig, "Daily game"), today);
    }
    assert_eq!(listed(&first).len(), 2);
}

#[test]
fn a_window_left_behind_opens_what_is_on_disk() {
    let ways_in: [fn(&mut Rig); 3] = [
        |rig| rig.send(Input::Focused),
        |rig| _ = pick(rig, "4×4"),
        |rig| ["Menu", "Games", "Resume"].into_iter().for_each(|name| rig.click(name)),
    ];
    for way_in in ways_in {
        let mut ahead = played();
        let mut behind = ahead.again(&[]);
        ahead.keys(SOME_MOVES);
        way_in(&mut behind);
        assert_eq!(behind.app.shown(), ahead.app.shown());
        behind.keys("Left Up");
        assert_eq!(listed(&behind), [*behind.app.shown()]);
    }
}

#[test]
fn a_size_opens_the_game_that_another_window_began_there() {
    let mut first = played();
    let mut second = first.again(&["--size", "5"]);
    first.keys(&format!("Ctrl+N {SOME_MOVES}"));
    assert_eq!(&pick(&mut second, "4×4"), first.app.shown());
}

#[test]
fn the_focus_takes_no_window_away_from_a_game_that_it_has_played() {
    let mut first = played();
    let own = *first.app.shown();
    let mut second = first.again(&[]);
    second.keys(&format!("Ctrl+N {SOME_MOVES}"));
    first.send(Input::Focused);
    assert_eq!((first.app.shown(), first.saved().game()), (&own, second.app.shown()));
}

#[test]
fn a_window_on_an_unplayed_game_follows_the_one_that_replaced_it() {
    let mut first = Rig::new(&[]);
    let mut second = first.again(&[]);
    second.keys(&format!("Ctrl+N {SOME_MOVES}"));
    first.send(Input::Focused);
    assert_eq!(first.app.shown(), second.app.shown());
}

#[test]
fn with_the_lock_held_every_game_stays_within_reach_and_is_saved_later() {
    let mut rig = played();
    let lock = File::open(rig.data().root.join("lock")).unwrap();
    lock.lock().unwrap();
    rig.keys("Left Up Escape");
    assert!(rig.shows("Not saving"));
    let four = *rig.app.shown();
    pick(&mut rig, "Daily game");
    rig.keys("Left Up Right");
    let daily = *rig.app.shown();
    assert_eq!([pick(&mut rig, "4×4"), pick(&mut rig, "Daily game")], [four, daily]);

    drop(lock);
    pick(&mut rig, "4×4");
    assert!(!rig.shows("Not saving"));
    assert_eq!(listed(&rig), [daily, four]);
}
