use super::*;
use crate::coach::{Coach, Verdict, has_corner, of_next_goal};
use crate::game::Direction::*;
use crate::game::tests::{every_size, random_boards, random_boards_of};
use crate::game::{Cell, Game, Size, can_move};

fn rate(board: &str) -> Rating {
    Coach::new().rate(Adviser::Mentor, &board.parse().unwrap())
}

/// The game after the mentor has made up to `most` moves in it.
fn mentored(mut game: Game, most: usize) -> Game {
    let mut coach = Coach::new();
    for _ in 0..most {
        let Some(best) = coach.best_move(Adviser::Mentor, game.board()) else { break };
        assert!(game.advance(best));
    }
    game
}

#[test]
fn every_position_gets_a_legal_answer_whose_figures_agree() {
    let mut coach = Coach::new();
    let boards =
        |highest| random_boards(490, highest).chain(random_boards_of([Size::default()], 100, highest));
    for board in [4, 11, 40].into_iter().flat_map(boards) {
        let rating = coach.rate(Adviser::Mentor, &board);
        assert_eq!(rating.best.is_some(), can_move(&board), "{board}");
        for direction in Direction::ALL {
            assert_eq!(
                rating.of(direction).is_some(),
                slide_board(&board, direction, drop).is_some(),
                "{board}"
            );
        }
        let moves: Vec<_> = rating.ranked().into_iter().map(|(_, rated)| rated).collect();
        assert_eq!(rating.best.and_then(|best| rating.of(best)), moves.first().copied(), "{board}");
        assert!(moves.first().is_none_or(|best| best.verdict == Verdict::Best), "{board}");
        assert!(moves.is_sorted_by(|a, b| a.value >= b.value && a.verdict <= b.verdict), "{board}");
        for rated in moves {
            assert!(
                rated.value.is_finite() && rated.value > 0.0 && (0.0..1.0).contains(&rated.loss),
                "{board}"
            );
            assert!((0.0..=1.0).contains(&rated.safety), "{board}");
        }
    }
}

#[test]
fn it_does_not_advise_tidying_over_staying_alive() {
    // Exact play gives up 30% of the points to come by Right.
    let small = rate("8 0 0/64 2 2/256 128 4");
    assert!(small.best == Some(Left) && small.of(Right).unwrap().verdict >= Verdict::Mistake, "{small:?}");
    // Scripted players last half as long again after Left as after Up.
    let untidy = rate("8 2 2 0/16 8 4 0/4 256 128 16/16 1024 512 256");
    assert!(untidy.best != Some(Up) && untidy.of(Left).unwrap().verdict < Verdict::Mistake, "{untidy:?}");
}

#[test]
fn safety_means_the_same_among_small_tiles_and_huge_ones() {
    let safety = |board: &str| {
        let rating = rate(board);
        rating.of(rating.best.unwrap()).unwrap().safety
    };
    for largest in [256, 1024, 8192, 16_384, 32_768, 131_072] {
        let roomy = safety(&format!("{largest} 64 32 8/0 0 4 2/0 0 0 0/0 0 2 0"));
        let jammed = safety(&format!("4 {largest} 4 32/16 8 64 8/128 32 16 0/8 16 64 32"));
        assert!(roomy > 0.9 && jammed < 0.5, "{largest}: {roomy} and {jammed}");
    }
}

#[test]
fn it_keeps_the_corner_in_all_eight_orientations() {
    let mut board: Board = "0 0 0 2/0 2 2 0/8 16 32 8/1024 256 128 32".parse().unwrap();
    for step in 0..8 {
        let rating = Coach::new().rate(Adviser::Mentor, &board);
        let leaving: Vec<Direction> = Direction::ALL
            .into_iter()
            .filter(|&direction| !has_corner(&slide_board(&board, direction, drop).unwrap().0))
            .collect();
        assert_eq!(leaving.len(), 1, "{board}");
        assert!(rating.of(leaving[0]).unwrap().verdict >= Verdict::Mistake, "{board}");
        // Mirroring and transposing in turn passes through all eight.
        let before = board;
        for Cell { row, col } in board.size().cells() {
            let from = if step % 2 == 0 { Cell { row, col: 3 - col } } else { Cell { row: col, col: row } };
            board.set(Cell { row, col }, before.get(from));
        }
    }
}

#[test]
fn it_finds_no_error_in_the_opening_on_any_size() {
    let mut coach = Coach::new();
    // A smaller board is crowded from its first move.
    for size in every_size().filter(|size| size.cell_count() >= 9) {
        for seed in 0..20 {
            let mut game = Game::new(size, seed);
            for played in [Left, Up, Right, Down].into_iter().cycle().take(size.cell_count() / 3) {
                if let Some(judged) = coach.judge(Adviser::Mentor, &game, played) {
                    assert!(judged.verdict <= Verdict::Good, "{played:?} on {}", game.board());
                }
                game.advance(played);
            }
        }
    }
}

#[test]
fn throwing_the_game_away_is_a_blunder() {
    // Right leaves one cell, between tiles that neither a 2 nor a 4 can join.
    for board in ["8 16 32/64 128 0/16 8 32", "8 16 8 32/64 128 256 0/16 8 16 32/2 4 2 64"] {
        assert_eq!(rate(board).of(Right).unwrap().verdict, Verdict::Blunder, "{board}");
    }
}

#[test]
fn it_plays_soundly_where_it_has_no_network() {
    for size in &Size::SQUARES[2..] {
        assert_eq!(mentored(Game::new(*size, 1), 2000).moves(), 2000, "{size}");
    }
}

#[test]
fn it_merges_long_chains_of_any_size() {
    for (chain, made) in [
        ("1024 512 256 128/8 16 32 64/4 4 0 0/0 0 0 0", 2048),
        ("65536 32768 16384 8192/512 1024 2048 4096/256 128 64 32/4 4 8 16", 131_072),
        ("1024 512 256/32 64 128/16 8 8", 2048),
    ] {
        let end = mentored(Game::from_position(chain.parse().unwrap(), 0, 0), 60);
        assert_eq!(end.board().best_tile().value(), made, "{chain}");
    }
}

#[test]
fn a_hint_and_a_review_agree_among_huge_tiles() {
    let mut coach = Coach::new();
    for board in [
        "0 4 4 512/8 4 16 2/256 512 64 256/128 32768 32768 8",
        "32 256 128 8/2 2 256 64/16 8 8 128/32768 32768 128 64",
    ] {
        let (rating, game) = (rate(board), Game::from_position(board.parse().unwrap(), 0, 0));
        assert_eq!(coach.best_move(Adviser::Mentor, game.board()), rating.best, "{board}");
        for played in Direction::ALL {
            let verdict = coach.judge(Adviser::Mentor, &game, played).map(|judged| judged.verdict);
            assert_eq!(verdict, rating.of(played).map(|rated| rated.verdict), "{played:?} on {board}");
        }
        assert!([Left, Right].iter().any(|&way| rating.best == Some(way)), "{board}");
    }
}

#[test]
fn the_goal_is_the_next_tile_from_1024_up() {
    let of = |board: &str| {
        of_next_goal(&board.parse().unwrap(), Right).map(|(goal, chance)| (goal.value(), chance))
    };
    let goal = |largest: u64| Some(of(&format!("{largest} 8 4 2/2 0 0 0/0 0 0 0/0 0 0 0"))?.0);
    assert_eq!([16, 512, 1024, 4096, 8192].map(goal), [Some(1024), Some(1024), Some(2048), Some(8192), None]);
    assert!((0.3..0.9).contains(&of("2048 8 4 2/2 0 0 0/0 0 0 0/0 0 0 0").unwrap().1));
    assert_eq!(of("512 512 4 2/2 0 0 0/0 0 0 0/0 0 0 0"), Some((1024, 1.0)));
}
