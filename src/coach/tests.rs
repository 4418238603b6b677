use super::packed::{MoveTable, Packed};
use super::*;
use crate::game::Direction::*;
use crate::game::Size;
use crate::game::tests::random_boards;

fn played(
    size: usize,
    seed: u64,
    most: usize,
    mut choose: impl FnMut(&Game) -> Option<Direction>,
) -> (Game, Game, Vec<Direction>) {
    let start = Game::new(Size::new(size).unwrap(), seed);
    let (mut game, mut moves) = (start, Vec::new());
    while let Some(direction) = choose(&game).filter(|_| moves.len() < most && !game.is_over()) {
        moves.extend(game.advance(direction).then_some(direction));
    }
    (start, game, moves)
}

fn coached(size: usize, seed: u64, most: usize, effort: Effort) -> (Game, Game, Vec<Direction>) {
    let mut coach = Coach::new();
    played(size, seed, most, |game| coach.advise(game.board(), effort).best())
}

fn mean_score(size: usize, games: u64, most: usize, effort: Effort) -> u64 {
    (0..games).map(|seed| coached(size, seed, most, effort).1.score()).sum::<u64>() / games
}

fn packed<const N: usize>(board: &Board) -> Packed<N> {
    Packed::downgraded(std::array::from_fn(|index| board.exponents()[index / 4][index % 4]))
}

#[test]
fn the_packed_board_moves_as_the_rules_do() {
    fn check<const N: usize>() {
        let table = MoveTable::<N>::new();
        for board in random_boards(30_000, Packed::<N>::TOP).filter(|board| board.size().get() == N) {
            let by_rules = Direction::ALL.map(|direction| {
                slide_board(&board, direction, drop).map(|(slid, points)| (packed(&slid), points))
            });
            assert_eq!(
                table.moves(packed(&board)).map(|slid| slid.map(|slid| (slid.board, u64::from(slid.points)))),
                by_rules,
                "{board}"
            );
            assert_eq!(packed::<N>(&board).empty_cells().count_ones(), board.empty_cells().count_ones());
        }
    }
    check::<3>();
    check::<4>();
}

#[test]
fn every_position_gets_a_legal_answer() {
    let mut coach = Coach::new();
    let snake = "131072 65536 32768 16384/1024 2048 4096 8192/512 256 128 64/4 4 16 32".parse().unwrap();
    let no_gap = "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/0 2 4 8".parse().unwrap();
    for (index, board) in
        random_boards(900, 40).chain(random_boards(300, 8)).chain([snake, no_gap]).enumerate()
    {
        let advice = coach.advise(&board, if index % 5 == 0 { Effort::Quick } else { Effort::Instant });
        for direction in Direction::ALL {
            assert_eq!(
                advice.value(direction).is_some(),
                slide_board(&board, direction, drop).is_some(),
                "{board}"
            );
            assert!(advice.value(direction).is_none_or(|value| value.is_finite() && value > 0.0), "{board}");
        }
        assert_eq!(advice.best().is_some(), can_move(&board));
    }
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
fn advice_depends_on_the_board_alone() {
    let boards: Vec<Board> = random_boards(60, 9).collect();
    let mut used = Coach::new();
    for board in boards.iter().chain(boards.iter().rev()) {
        assert_eq!(used.advise(board, Effort::Quick), Coach::new().advise(board, Effort::Quick));
    }
}

#[test]
fn it_is_strong_on_every_size() {
    assert!(mean_score(4, 40, usize::MAX, Effort::Instant) > 130_000);
    assert!(mean_score(3, 30, usize::MAX, Effort::Quick) > 4500);
    assert!(coached(4, 1, 2200, Effort::Quick).1.board().best_tile().value() >= 4096);
    for size in 5..=8 {
        assert_eq!(
            coached(size, 1, 3000, if size == 5 { Effort::Quick } else { Effort::Instant }).1.moves(),
            3000
        );
    }
}

#[test]
fn throwing_the_game_away_is_a_blunder() {
    // Right leaves one cell, between tiles that neither a 2 nor a 4 can join.
    let start = Game::from_position("8 16 32/64 128 0/16 8 32".parse().unwrap(), 0, 0);
    for effort in [Effort::Instant, Effort::Quick, Effort::Deep] {
        let judged = Coach::new().review(&start, &[Left, Right], effort).moves()[0];
        assert_eq!((judged.number, judged.played, judged.verdict), (1, Right, Verdict::Blunder));
        assert_ne!(judged.best, Right);
    }
}

#[test]
fn luck_is_not_judged() {
    let board = "2 4 8 16/0 2 64 32/0 0 128 256/0 0 2 512".parse().unwrap();
    let judged = |seed| Coach::new().review(&Game::from_position(board, 0, seed), &[Left], Effort::Quick);
    assert!((1..5).all(|seed| judged(seed) == judged(0)));
}

#[test]
fn accuracy_tells_the_coach_from_circling() {
    for size in [3, 4, 5] {
        let accuracy = |(start, _, moves): (Game, Game, Vec<Direction>)| {
            Coach::new().review(&start, &moves, Effort::Quick).accuracy()
        };
        let own = accuracy(coached(size, 3, 1000, Effort::Quick));
        let circling = |seed| {
            let mut keys = [Left, Up, Right, Down].into_iter().cycle();
            accuracy(played(size, seed, 1000, |_| keys.next()))
        };
        let circled = (0..5).map(circling).sum::<f64>() / 5.0;
        assert!(own >= 0.97 && circled <= own - 0.1, "{size}: {own} and {circled}");
    }
}

#[test]
fn an_ordinary_game_has_a_handful_of_moments() {
    let into_a_corner =
        |game: &Game| [Down, Left, Right, Up].into_iter().find(|&direction| { *game }.advance(direction));
    for seed in 0..4 {
        let (start, _, moves) = played(4, seed, usize::MAX, into_a_corner);
        let review = Coach::new().review(&start, &moves, Effort::Quick);
        assert!(
            (2..=5).contains(&review.worst().len())
                && review.worst().is_sorted_by_key(|judged| judged.number)
        );
    }
}

#[test]
fn the_weights_stay_within_their_budget() {
    assert!(
        include_bytes!("../../assets/coach/3x3.weights").len()
            + include_bytes!("../../assets/coach/4x4.weights").len()
            <= 8_000_000
    );
}
