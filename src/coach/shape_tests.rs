//! Both coaches on boards that are tiny, or not square.

use std::collections::HashMap;

use super::*;
use crate::game::slide_board;
use crate::game::tests::{every_size, random_boards, transposed};

/// The points to come with perfect play, by trying every line. It knows only the rules.
#[derive(Default)]
struct PerfectPlay(HashMap<Board, f64>);

impl PerfectPlay {
    /// Holds every board that a game of this size can reach.
    fn of(size: Size) -> Self {
        let mut perfect = Self::default();
        for seed in 0..500 {
            perfect.points(Game::new(size, seed).board());
        }
        perfect
    }

    fn points(&mut self, board: &Board) -> f64 {
        if let Some(&points) = self.0.get(board) {
            return points;
        }
        let points = Direction::ALL.into_iter().filter_map(|way| self.after(board, way)).fold(0.0, f64::max);
        self.0.insert(*board, points);
        points
    }

    /// `None` if the move is blocked.
    fn after(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let (slid, points) = slide_board(board, direction, drop)?;
        let boards = tests::with_each_new_tile(&slid);
        Some(points as f64 + boards.iter().map(|(next, chance)| chance * self.points(next)).sum::<f64>())
    }
}

#[test]
fn on_2x2_the_best_move_is_perfect_and_no_perfect_move_is_a_mistake() {
    let mut coach = Coach::new();
    let mut perfect = PerfectPlay::of(Size::new(2).unwrap());
    let boards: Vec<Board> = perfect.0.keys().copied().collect();
    assert_eq!(boards.len(), 662);
    for (board, way) in boards.into_iter().flat_map(|board| Direction::ALL.map(|way| (board, way))) {
        let Some(points) = perfect.after(&board, way) else { continue };
        let is_perfect = points > perfect.points(&board) - 1e-9;
        let by_engine =
            coach.review(&Game::from_position(board, 0, 1), &[way], Effort::Quick).moves()[0].verdict;
        let by_mentor = coach.rate(Adviser::Mentor, &board).of(way).unwrap().verdict;
        for verdict in [by_engine, by_mentor] {
            let is_fair = if is_perfect { verdict < Verdict::Mistake } else { verdict > Verdict::Best };
            assert!(is_fair, "{way:?} on {board} is {verdict:?}");
        }
    }
}

#[test]
fn only_the_sizes_with_a_network_count_points() {
    let sizes: Vec<String> =
        every_size().filter(|&size| counts_points(size)).map(|size| size.to_string()).collect();
    assert_eq!(sizes, ["2×3", "2×4", "3×2", "3×3", "3×4", "4×2", "4×3", "4×4"]);
}

#[test]
fn a_board_on_its_side_gets_the_same_values() {
    use Direction::*;
    let mut coach = Coach::new();
    for board in random_boards(490, 8).filter(|board| board.size().side().is_none()) {
        let [first, second] = [board, transposed(&board)].map(|board| coach.advise(&board, Effort::Instant));
        let [rating, turned] = [board, transposed(&board)].map(|board| coach.rate(Adviser::Mentor, &board));
        for (way, image) in Direction::ALL.into_iter().zip([Up, Down, Left, Right]) {
            assert_eq!(first.value(way), second.value(image), "{board}");
            let loss = |rating: Rating, way| rating.of(way).map_or(-1.0, |rated| rated.loss);
            assert!((loss(rating, way) - loss(turned, image)).abs() < 0.01, "{board}");
        }
    }
}

#[test]
fn the_engine_plays_and_reviews_a_game_on_every_size() {
    let mut coach = Coach::new();
    for size in every_size() {
        let start = Game::new(size, 1);
        let (mut game, mut moves) = (start, Vec::new());
        while let Some(best) = coach.advise(game.board(), Effort::Quick).best().filter(|_| moves.len() < 200)
        {
            assert!(game.advance(best), "{}", game.board());
            moves.push(best);
        }
        assert!(moves.len() == 200 || game.is_over() && size.cell_count() <= 9, "{size}: {}", moves.len());
        let review = coach.review(&start, &moves, Effort::Quick);
        assert_eq!(review.count(Verdict::Best), moves.len(), "{size}");
    }
}

#[cfg(feature = "training")]
#[test]
fn the_solver_agrees_with_a_search_that_knows_only_the_rules() {
    let (mut perfect, mut solver) = (PerfectPlay::default(), training::exact::Solver::<2, 3>::default());
    for (board, _) in (0..20).flat_map(|seed| trials::slipping_game(Size::of(2, 3).unwrap(), seed, 20).0) {
        for (way, value) in Direction::ALL.into_iter().zip(solver.values(&board)) {
            let exact = perfect.after(&board, way);
            assert_eq!(value.is_some(), exact.is_some());
            assert!(
                value.zip(exact).is_none_or(|(value, exact)| (f64::from(value) - exact).abs() < 0.01),
                "{board}"
            );
        }
    }
}
