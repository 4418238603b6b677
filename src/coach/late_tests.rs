//! The engine from 16384 on.

use super::*;
use crate::game::Tile;

const EFFORTS: [Effort; 3] = [Effort::Instant, Effort::Quick, Effort::Deep];

fn play_until(coach: &mut Coach, game: &mut Game, effort: Effort, goal: u64) {
    while game.board().best_tile().value() < goal
        && let Some(best) = coach.advise(game.board(), effort).best()
    {
        game.advance(best);
    }
}

/// The tiles along a path that snakes from the top left corner.
fn snake(tiles: &[u64]) -> Board {
    let mut board: Board = "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2".parse().unwrap();
    for (index, &value) in tiles.iter().enumerate() {
        let (row, along) = (index / 4, index % 4);
        board.set(Cell { row, col: if row % 2 == 0 { along } else { 3 - along } }, Tile::new(value));
    }
    board
}

#[test]
fn it_plays_soundly_among_huge_tiles() {
    let board = "131072 65536 32768 16384/0 0 0 0/0 0 0 0/0 0 0 2".parse().unwrap();
    let (mut coach, mut game) = (Coach::new(), Game::from_position(board, 0, 1));
    for _ in 0..500 {
        assert!(game.advance(coach.advise(game.board(), Effort::Quick).best().unwrap()));
    }
}

#[test]
fn a_chain_of_huge_tiles_is_counted_and_merged() {
    let board = "65536 32768 16384 8192/512 1024 2048 4096/256 128 64 32/4 4 8 16".parse().unwrap();
    let mut coach = Coach::new();
    for (seed, effort) in (0..).zip(EFFORTS) {
        let advice = coach.advise(&board, effort);
        assert!(advice.value(advice.best().unwrap()) > Some(250_000.0));
        let mut game = Game::from_position(board, 0, seed);
        for _ in 0..15 {
            game.advance(coach.advise(game.board(), effort).best().unwrap());
        }
        assert_eq!(game.board().best_tile().value(), 131_072, "{}", game.board());
    }
}

#[test]
fn a_certain_run_is_valued_and_made_under_any_large_tile() {
    let mut coach = Coach::new();
    for above in [&[][..], &[65_536], &[131_072, 65_536]] {
        for (largest, length) in [(16_384, 4), (16_384, 8), (16_384, 11), (32_768, 8), (32_768, 11)] {
            if above.contains(&(2 * largest)) {
                continue;
            }
            let chain: Vec<u64> = (0..length).map(|step| largest >> step).collect();
            let board = snake(&[above, &chain, &chain[length - 1..]].concat());
            let points = 2 * chain.iter().sum::<u64>();
            for effort in &EFFORTS[..2] {
                let advice = coach.advise(&board, *effort);
                // The run counts once, and then there is the rest of the game.
                let rest = advice.value(advice.best().unwrap()).unwrap() - points as f64;
                assert!((50_000.0..260_000.0).contains(&rest), "{rest} at {effort:?}\n{board}");
                let mut game = Game::from_position(board, 0, 1);
                for _ in 0..length + 10 {
                    game.advance(coach.advise(game.board(), *effort).best().unwrap());
                }
                assert!(game.score() >= points, "{effort:?}\n{board}\n{}", game.board());
            }
        }
    }
}

#[test]
fn even_with_no_search_it_often_gets_through_the_last_stretch() {
    let mut coach = Coach::new();
    let board = snake(&[16_384, 8192, 4096, 2048, 1024]);
    for board in [board, board.transposed()] {
        let gets_through = |seed: &u64| {
            let mut game = Game::from_position(board, 0, *seed);
            play_until(&mut coach, &mut game, Effort::Instant, 32_768);
            !game.is_over()
        };
        let count = (0..200).filter(gets_through).count();
        assert!(count >= 80, "{count} of 200");
    }
}

#[test]
fn five_large_tiles_that_wait_for_a_second_512_are_seen_as_the_last_stretch() {
    let view = |tiles: &[u64]| engine::last_stretch::view(&snake(tiles)).map(|(packed, _)| packed.0);
    let stretch = view(&[16_384, 8192, 4096, 2048, 1024, 256, 64]);
    assert!(stretch.is_some());
    for row in [[8192, 4096, 2048], [8192, 4096, 1024], [8192, 2048, 1024], [4096, 2048, 1024]] {
        for largest in [16_384, 32_768] {
            assert_eq!(view(&[&[largest], &row[..], &[512, 256, 64]].concat()), stretch, "{largest} {row:?}");
        }
    }
    // The second 512 has come; a large tile is missing; the row is out of order; 16384 is not yet made.
    assert_eq!(view(&[16_384, 8192, 4096, 1024, 512, 512]), None);
    assert_eq!(view(&[16_384, 8192, 4096, 512, 256]), None);
    assert_eq!(view(&[8192, 16_384, 4096, 1024, 512]), None);
    assert_eq!(view(&[8192, 4096, 2048, 1024, 512]), None);
}

#[test]
fn the_row_is_kept_through_a_merge_that_stops_short_of_the_top() {
    let mut coach = Coach::new();
    let keeps_row = |seed: &u64| {
        let mut game = Game::from_position(snake(&[16_384, 8192, 4096, 2048, 512, 256, 128]), 0, *seed);
        let has_1024 = |board: &Board| board.tiles().any(|(_, tile)| tile.value() == 1024);
        while !has_1024(game.board())
            && let Some(best) = coach.advise(game.board(), Effort::Instant).best()
        {
            game.advance(best);
        }
        game.board().rows()[0] == [16_384, 8192, 4096, 2048]
    };
    let count = (0..200).filter(keeps_row).count();
    assert!(count >= 150, "{count} of 200");
}

/// Each move's value at `quick`, as a share of the best one's.
fn shares(board: &str) -> impl Fn(Direction) -> f64 + use<> {
    let advice = Coach::new().advise(&board.parse().unwrap(), Effort::Quick);
    move |direction| advice.value(direction).unwrap() / advice.value(advice.best().unwrap()).unwrap()
}

#[test]
fn a_second_512_that_saves_the_game_is_seen() {
    for row in ["16384 8192 4096 1024", "32768 8192 4096 1024", "65536 32768 16384 1024"] {
        let share = shares(&format!("{row}/64 32 16 512/8 128 256 256/32 16 8 2"));
        assert!(share(Direction::Right) == 1.0 && share(Direction::Left) < 0.9, "{row}");
    }
}

#[test]
fn a_merge_that_stops_short_of_the_top_is_not_worth_the_row() {
    let share = shares("16384 8192 4096 1024/4 512 512 4/2 8 16 4/4 0 0 0");
    assert!(share(Direction::Down) < 0.95, "{}", share(Direction::Down));
}

#[test]
fn a_run_that_is_all_but_certain_is_worth_nearly_as_much_as_a_certain_one() {
    for large in ["16384 8192 4096 2048/4 8 1024 1024", "32768 16384 8192 4096/4 8 2048 2048"] {
        let share = shares(&format!("{large}/2 8 16 4/0 2 0 2"));
        assert!(share(Direction::Right) == 1.0 && share(Direction::Left) > 0.97, "{large}");
    }
}

#[test]
fn a_row_that_a_forced_move_has_shifted_is_still_the_last_stretch() {
    for shifted in [
        "2 8192 4096 2048/16384 16 64 1024/4 8 32 512/2 2 8 256",
        "0 0 0 0/16384 8192 4096 2048/2 4 8 1024/4 8 2 4",
    ] {
        let board: Board = shifted.parse().unwrap();
        assert!(engine::last_stretch::view(&board).is_some(), "{board}");
        assert!(engine::last_stretch::view(&board.transposed()).is_some(), "{board}");
    }
}

#[test]
fn a_move_that_ends_the_game_is_worth_only_its_points() {
    for top in [256, 16_384, 65_536] {
        let board: Board = format!("{top} 128 64 32/8 16 32 64/128 64 16 128/8 8 32 64").parse().unwrap();
        assert_eq!(danger::risks(&board), [Some(1.0), Some(1.0), None, None]);
        for effort in EFFORTS {
            let advice = Coach::new().advise(&board, effort);
            assert_eq!(advice.value(Direction::Left), Some(16.0), "{top} at {effort:?}");
        }
    }
}

#[test]
fn a_huge_merge_is_no_excuse_for_a_move_that_all_but_ends_the_game() {
    let share = shares("16384 16384 64 128/8 32 64 4/16 8 256 32/2 4 16 8");
    assert!(share(Direction::Left) < 0.6, "{}", share(Direction::Left));
}

#[test]
fn the_game_after_a_huge_merge_counts_on_a_tight_board_too() {
    let board = "16384 16384 2 128/64 32 2 256/16 128 64 32/2 4 16 8".parse().unwrap();
    let advice = Coach::new().advise(&board, Effort::Quick);
    assert!(advice.value(advice.best().unwrap()) > Some(32_768.0 + 5000.0));
}

#[test]
fn large_tiles_in_a_block_are_left_to_the_main_network() {
    let board = "16384 8192 4096 0/0 1024 2048 2/0 0 0 0/0 0 0 0".parse().unwrap();
    let spread = "16384 8192 4096 0/0 0 1024 2048/0 0 0 2/0 0 0 0".parse().unwrap();
    assert!(engine::last_stretch::view(&board).is_none() && engine::last_stretch::view(&spread).is_none());
    let (mut coach, mut game) = (Coach::new(), Game::from_position(board, 0, 1));
    for _ in 0..150 {
        assert!(game.advance(coach.advise(game.board(), Effort::Quick).best().unwrap()));
    }
}

#[test]
fn on_the_last_stretch_a_sure_loss_is_never_preferred() {
    let (mut coach, mut met) = (Coach::new(), 0);
    for seed in 0..40 {
        let mut game = Game::from_position(snake(&[16_384, 8192, 4096, 2048, 1024, 512]), 0, seed);
        while game.board().best_tile().value() < 32_768 && !game.is_over() {
            let risks = danger::risks(game.board());
            if risks.contains(&Some(1.0)) && risks.iter().flatten().any(|&risk| risk < 1.0) {
                met += 1;
                let best = coach.advise(game.board(), Effort::Quick).best().unwrap();
                assert!(risks[best.index()] < Some(1.0), "{}", game.board());
            }
            game.advance(coach.advise(game.board(), Effort::Instant).best().unwrap());
        }
    }
    assert!(met >= 10, "{met}");
}

#[test]
fn a_quick_review_does_not_fault_the_move_of_a_deep_hint() {
    let board: Board = "16384 8192 4096 2048/4 8 2048 32/2 4 8 2/0 0 2 4".parse().unwrap();
    let mut coach = Coach::new();
    let hinted = coach.advise(&board, Effort::Deep).best().unwrap();
    assert!(shares(&board.to_string())(hinted) < 0.95);
    let review = coach.review(&Game::from_position(board, 0, 1), &[hinted], Effort::Quick);
    assert_eq!(review.moves()[0].verdict, Verdict::Good);
    // Every move is still compared with the one that the window's hint and best line begin with.
    let quick_best = coach.advise(&board, Effort::Quick).best().unwrap();
    for other in Direction::ALL {
        let judged = coach.judge(Adviser::Engine(Effort::Quick), &Game::from_position(board, 0, 1), other);
        assert!(judged.is_none_or(|judged| judged.best == quick_best), "{other:?}");
    }
}
