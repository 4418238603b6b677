//! What the statistics count: shared moves and wins once, and time only while playing.

use crate::coach::{Coach, Effort};
use crate::game::{Direction, Game, Size};
use crate::library::{Bests, Catalog, Event, GameId, Origin, SavedGame, Stats};
use crate::tests::{NEARLY_OVER, Rig};

/// A 3×3 game that goes on for 20 moves past its win, a second to each move, and the move that wins it.
fn won_game() -> (SavedGame, usize) {
    let mut coach = Coach::new();
    let play = |seed| {
        let mut game = SavedGame::new(Game::new(Size::SQUARES[0], seed), Origin::New);
        let mut won_at = None;
        while won_at.is_none_or(|won_at| game.game().moves() < won_at + 20) {
            game.play_through(coach.advise(game.game().board(), Effort::Instant).best()?, drop);
            game.played_ms += 1000;
            if won_at.is_none() && game.game().is_won() {
                won_at = Some(game.game().moves());
            }
        }
        game.began = "2026-12-25T10:00:00".parse().ok();
        Some((game, won_at?))
    };
    (0..50).find_map(play).unwrap()
}

/// `game` as it was after `moves` moves.
fn copy_at(game: &SavedGame, moves: usize) -> SavedGame {
    let mut copy = SavedGame::new(*game.history.start(), game.origin);
    game.moves_made()[..moves].iter().for_each(|&direction| copy.play_through(direction, drop));
    SavedGame { began: game.began, played_ms: moves as u64 * 1000, ..copy }
}

/// `game` with one more move, which is not the one that `original` made there.
fn diverged(mut game: SavedGame, original: &SavedGame) -> SavedGame {
    let moves = game.game().moves();
    for direction in Direction::ALL {
        if game.game().moves() == moves && original.moves_made().get(moves) != Some(&direction) {
            game.play_through(direction, drop);
        }
    }
    assert_eq!(game.game().moves(), moves + 1);
    game.played_ms += 1000;
    game
}

fn from_replay(game: &SavedGame, moves: usize) -> SavedGame {
    let branch = SavedGame::branch(&copy_at(game, moves).history, game.origin);
    SavedGame { began: "2026-12-26T10:00:00".parse().ok(), ..branch }
}

/// Games, wins, moves and seconds. They must not depend on the order of the list.
fn totals(games: &[&SavedGame]) -> [usize; 4] {
    let id = |index: usize| GameId::parse(&index.to_string()).unwrap();
    let summaries: Vec<_> = games.iter().enumerate().map(|(index, game)| game.summary(id(index))).collect();
    let [forwards, backwards] = [summaries.clone(), summaries.into_iter().rev().collect()].map(|summaries| {
        let mut catalog = Catalog { games: summaries, unreadable: Vec::new() };
        catalog.find_shared(|id| Some(games[id.as_str().parse::<usize>().unwrap()].clone()));
        let stats = Stats::of(Size::SQUARES[0], &catalog, &Bests::default());
        [stats.games(), stats.wins, stats.moves, stats.played_ms as usize / 1000]
    });
    assert_eq!(forwards, backwards);
    forwards
}

#[test]
fn what_copies_share_counts_once() {
    let (game, won_at) = won_game();
    let moves = game.game().moves();
    let alone = [1, 1, moves, moves];
    assert_eq!(totals(&[&game]), alone);
    assert_eq!(totals(&[&game, &game, &game]), alone);
    assert_eq!(totals(&[&game, &copy_at(&game, 5), &copy_at(&game, won_at)]), alone);

    let early_fork = diverged(copy_at(&game, 5), &game);
    let late_fork = diverged(copy_at(&game, won_at), &game);
    assert_eq!(totals(&[&game, &early_fork]), [2, 1, moves + 1, moves + 1]);
    assert_eq!(totals(&[&game, &early_fork, &late_fork, &late_fork]), [3, 1, moves + 2, moves + 2]);

    let mut win_undone = copy_at(&game, won_at);
    win_undone.apply(Event::Undo);
    assert_eq!(totals(&[&game, &win_undone]), alone);
    assert_eq!(totals(&[&copy_at(&game, won_at - 1), &win_undone])[1], 1);
}

#[test]
fn a_game_played_on_from_a_replay_counts_only_what_it_adds() {
    let (game, won_at) = won_game();
    let moves = game.game().moves();
    assert_eq!(totals(&[&game, &from_replay(&game, won_at)]), [1, 1, moves, moves]);
    let branch = diverged(from_replay(&game, won_at), &game);
    assert_eq!(totals(&[&game, &branch]), [2, 1, moves + 1, moves + 1]);
    // With its source deleted, it is the only witness of those moves.
    assert_eq!(totals(&[&branch]), [1, 1, won_at + 1, 1]);
    // A win that came only after the replay ended is the new game's own.
    assert_eq!(totals(&[&copy_at(&game, 5), &from_replay(&game, won_at)]), [2, 1, won_at, 5]);
}

#[test]
fn a_seed_played_twice_counts_twice() {
    let (game, _) = won_game();
    let again = SavedGame { began: "2026-12-26T10:00:00".parse().ok(), ..game.clone() };
    let moves = game.game().moves();
    assert_eq!(totals(&[&game, &again]), [2, 2, 2 * moves, 2 * moves]);
}

#[test]
fn the_clock_stops_at_the_last_move() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("Right");
    for key in ["Escape", "Ctrl+Z"] {
        rig.wait(15.0);
        rig.keys(key);
        assert_eq!(rig.saved().played_ms, 0);
    }
    rig.wait(2.0);
    rig.keys("Right");
    assert_eq!(rig.saved().played_ms, 2000);
}

#[test]
fn asking_for_a_hint_does_not_stretch_a_break() {
    let mut rig = Rig::new(&["--seed", "7", "--size", "8"]);
    for key in ["Left", "H", "Up"] {
        rig.wait(100.0);
        rig.keys(key);
    }
    assert_eq!(rig.saved().played_ms, 30_000);
}
