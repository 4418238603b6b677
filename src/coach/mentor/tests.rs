use super::*;
use crate::coach::has_corner;
use crate::game::Direction::*;
use crate::game::tests::{every_size, random_boards, random_boards_of};
use crate::game::{Cell, Size, can_move};

fn rate(board: &str) -> Rating {
    Mentor::new().rate(&board.parse().unwrap())
}

/// The game after the mentor has made up to `most` moves in it.
fn mentored(mut game: Game, most: usize) -> Game {
    let mut mentor = Mentor::new();
    for _ in 0..most {
        let Some(best) = mentor.rate(game.board()).best else { break };
        assert!(game.advance(best));
    }
    game
}

#[test]
fn every_position_gets_a_legal_answer_whose_figures_agree() {
    let mut mentor = Mentor::new();
    let boards =
        |highest| random_boards(490, highest).chain(random_boards_of([Size::default()], 100, highest));
    for board in [4, 11, 40].into_iter().flat_map(boards) {
        let rating = mentor.rate(&board);
        assert_eq!(rating.best.is_some(), can_move(&board), "{board}");
        for direction in Direction::ALL {
            assert_eq!(
                rating.of(direction).is_some(),
                slide_board(&board, direction, drop).is_some(),
                "{board}"
            );
        }
        let mut moves: Vec<RatedMove> = rating.moves.into_iter().flatten().collect();
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        assert_eq!(rating.best.and_then(|best| rating.of(best)), moves.first().copied(), "{board}");
        assert!(
            moves.first().is_none_or(|best| (best.verdict, best.merit) == (Verdict::Best, 1.0)),
            "{board}"
        );
        assert!(
            moves.is_sorted_by(|a, b| a.verdict <= b.verdict && a.merit >= b.merit && a.chance >= b.chance),
            "{board}"
        );
        for rated in moves {
            assert!(
                rated.value.is_finite() && rated.value > 0.0 && (0.0..1.0).contains(&rated.loss),
                "{board}"
            );
            assert_eq!(rated.chance.is_some(), rating.goal.is_some(), "{board}");
            assert!(rated.chance.is_none_or(|chance| (0.0..=1.0).contains(&chance)), "{board}");
        }
    }
}

#[test]
fn it_keeps_the_corner_in_all_eight_orientations() {
    let mut board: Board = "0 0 0 2/0 2 2 0/8 16 32 8/1024 256 128 32".parse().unwrap();
    for step in 0..8 {
        let rating = Mentor::new().rate(&board);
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
    let mut mentor = Mentor::new();
    // A smaller board is crowded from its first move.
    for size in every_size().filter(|size| size.cell_count() >= 9) {
        for seed in 0..20 {
            let mut game = Game::new(size, seed);
            let mut accuracy = Accuracy::default();
            for played in [Left, Up, Right, Down].into_iter().cycle().take(size.cell_count() / 3) {
                if let Some(judged) = mentor.judge(&game, played) {
                    assert!(judged.judgement.verdict <= Verdict::Good, "{played:?} on {}", game.board());
                    accuracy.add(&judged);
                }
                game.advance(played);
            }
            assert!(accuracy.get() > 0.5, "{size}, seed {seed}: {}", accuracy.get());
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
    let on_three = |seed| mentored(Game::new(Size::new(3).unwrap(), seed), usize::MAX).score();
    // Random keys score about 180.
    assert!((0..6).map(on_three).sum::<u64>() / 6 > 1500);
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
fn the_goal_is_the_next_tile_from_1024_up() {
    let goal = |largest: u64| rate(&format!("{largest} 8 4 2/2 0 0 0/0 0 0 0/0 0 0 0")).goal.map(Tile::value);
    assert_eq!([16, 512, 1024, 4096, 8192].map(goal), [Some(1024), Some(1024), Some(2048), Some(8192), None]);
    for fresh in ["1024 0 0 0/2 0 0 0/0 0 0 0/0 0 0 0", "2048 8 4 0/2 0 0 0/0 0 0 0/0 0 0 0"] {
        assert!((0.3..0.9).contains(&rate(fresh).chance().unwrap()), "{fresh}");
    }
    assert_eq!(rate("512 512 4 2/2 0 0 0/0 0 0 0/0 0 0 0").chance(), Some(1.0));
}

#[test]
fn key_moments_are_one_to_an_episode_and_leave_out_the_last_gasps() {
    let judged = |index: usize| {
        let (outlook, loss) = match index {
            10 => (300.0, 0.1),
            50 => (300.0, 0.3),
            53 => (250.0, 0.2),
            95 => (60.0, 0.9),
            _ => (300.0, 0.0),
        };
        let verdict = grading::verdict(loss);
        let judgement = Judgement { number: index + 1, played: Left, best: Down, outlook, loss, verdict };
        JudgedMove {
            judgement,
            turn: Game::new(Size::default(), 0).turns_of(&Direction::ALL)[0],
            goal: None,
            chance: None,
            chance_played: None,
            merit: grading::merit(loss),
            stakes: 1.0,
        }
    };
    assert_eq!(turning_points(&(0..100).map(judged).collect::<Vec<_>>()), [50, 10]);
    assert!(turning_points(&[]).is_empty());
}
