use super::packed::Packed;
use super::*;
use crate::game::Direction::*;
use crate::game::tests::{every_size, random_boards, random_boards_of};
use crate::game::{Size, Tile, can_move, slide_board};

fn played(
    size: usize,
    seed: u64,
    most: usize,
    mut choose: impl FnMut(&Game) -> Option<Direction>,
) -> (Game, Game, Vec<Direction>) {
    let start = Game::new(Size::new(size).unwrap(), seed);
    let (mut game, mut moves) = (start, Vec::new());
    while moves.len() < most && !game.is_over() {
        let Some(direction) = choose(&game) else { break };
        if game.advance(direction) {
            moves.push(direction);
        }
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

#[test]
fn the_packed_board_moves_as_the_rules_do() {
    fn check<const ROWS: usize, const COLUMNS: usize>() {
        let packed = Packed::<ROWS, COLUMNS>::of;
        for board in random_boards_of(Size::of(ROWS, COLUMNS), 3000, Packed::<ROWS, COLUMNS>::TOP) {
            let by_rules = Direction::ALL.map(|direction| {
                slide_board(&board, direction, drop).map(|(slid, points)| (packed(&slid), points))
            });
            let by_table =
                packed(&board).moves().map(|slid| slid.map(|slid| (slid.board, u64::from(slid.points))));
            assert_eq!(by_table, by_rules, "{board}");
            assert_eq!(packed(&board).empty_cells().count_ones() as usize, board.free_count());
        }
    }
    check::<2, 3>();
    check::<2, 4>();
    check::<3, 3>();
    check::<3, 4>();
    check::<4, 4>();
}

#[test]
fn every_position_gets_a_legal_answer() {
    let mut coach = Coach::new();
    let snake = "131072 65536 32768 16384/1024 2048 4096 8192/512 256 128 64/4 4 16 32".parse().unwrap();
    let no_gap = "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/0 2 4 8".parse().unwrap();
    let networked = random_boards_of([3, 4].into_iter().filter_map(Size::new), 400, 40);
    for (index, board) in random_boards(900, 40)
        .chain(random_boards(300, 8))
        .chain(networked)
        .chain([snake, no_gap])
        .enumerate()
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
fn no_verdict_is_grave_where_there_is_room_to_spare() {
    let mut coach = Coach::new();
    for size in 3..=8 {
        for seed in 0..5 {
            let (start, _, moves) = played(size, seed, size * size / 3, circling());
            let review = coach.review(&start, &moves, Effort::Quick);
            assert!(review.moves().iter().all(|judged| judged.loss < 0.05), "{size}: {review:?}");
            assert_eq!(review.count(Verdict::Mistake) + review.count(Verdict::Blunder), 0);
        }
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
    assert!((1..5).all(|seed| judged(seed).moves() == judged(0).moves()));
}

/// Presses the four keys in turn, whatever the board.
fn circling() -> impl FnMut(&Game) -> Option<Direction> {
    let mut keys = [Left, Up, Right, Down].into_iter().cycle();
    move |_| keys.next()
}

/// Each board that can follow `slid` when its new tile falls, with its chance.
pub(super) fn with_each_new_tile(slid: &Board) -> Vec<(Board, f64)> {
    let empty: Vec<_> = slid.size().cells().filter(|&cell| slid.get(cell).is_none()).collect();
    let mut boards = Vec::new();
    for &cell in &empty {
        for (value, odds) in [(2, 0.9), (4, 0.1)] {
            let mut board = *slid;
            board.set(cell, Tile::new(value));
            boards.push((board, odds / empty.len() as f64));
        }
    }
    boards
}

/// The exact chance, with perfect play, of making `more` moves after this one; `None` if it is
/// blocked. It tries every line, and knows only the rules.
fn survival(board: &Board, direction: Direction, more: u32) -> Option<f64> {
    let (slid, _) = slide_board(board, direction, drop)?;
    // Each move fills at most one cell, and the board is not stuck while one is free.
    if slid.free_count() > more as usize {
        return Some(1.0);
    }
    let best = |next: &Board| {
        Direction::ALL
            .into_iter()
            .filter_map(|direction| survival(next, direction, more - 1))
            .fold(0.0, f64::max)
    };
    Some(with_each_new_tile(&slid).iter().map(|(next, chance)| chance * best(next)).sum())
}

/// The moves that leave less than one chance in five of making three more, where another move
/// leaves more than nine in ten.
fn traps(board: &Board) -> Vec<Direction> {
    let has_safe_move = Direction::ALL.into_iter().any(|direction| survival(board, direction, 3) > Some(0.9));
    if !has_safe_move {
        return Vec::new();
    }
    let is_trap = |&direction: &Direction| {
        // The coach asks the rules whether the very next tile ends the game, so a move that risks
        // that would prove nothing about its search.
        let looks_safe = survival(board, direction, 1) > Some(0.99);
        looks_safe && survival(board, direction, 3) < Some(0.2)
    };
    Direction::ALL.into_iter().filter(is_trap).collect()
}

#[test]
fn it_condemns_the_traps_that_an_exhaustive_search_finds() {
    let mut coach = Coach::new();
    for size in [3, 4, 5] {
        let mut verdicts = Vec::new();
        for seed in 0..300 {
            let (mut game, _, moves) = played(size, seed, usize::MAX, circling());
            for next in moves {
                for trap in traps(game.board()) {
                    verdicts.push(coach.review(&game, &[trap], Effort::Quick).moves()[0].verdict);
                }
                game.advance(next);
            }
        }
        // Not all of them: the coach plays for points, and where the safe move only puts off the
        // end, a long shot can be worth more.
        let condemned = verdicts.iter().filter(|&&verdict| verdict >= Verdict::Mistake).count();
        assert!(verdicts.len() >= 50, "{size}: only {} traps", verdicts.len());
        assert!(condemned * 10 >= verdicts.len() * 9, "{size}: {condemned} of {}", verdicts.len());
    }
}

/// A player that shares nothing with the coach. It looks one tile ahead, and wants its tiles in
/// falling order along a path that snakes from a corner.
fn snaking(game: &Game) -> Option<Direction> {
    let worth = |board: &Board| {
        let side = board.size().columns();
        let tiles = board.tiles().map(|(cell, tile)| {
            let along_row = if cell.row % 2 == 0 { cell.col } else { side - 1 - cell.col };
            tile.value() as f64 * 0.5_f64.powi((cell.row * side + along_row) as i32)
        });
        tiles.sum::<f64>()
    };
    let slides = |board: Board| {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, slide_board(&board, direction, drop)?.0)))
    };
    let best_reply = |board: Board| slides(board).map(|(_, slid)| worth(&slid)).fold(0.0, f64::max);
    let outlook = |slid: Board| {
        with_each_new_tile(&slid).iter().map(|&(next, chance)| chance * best_reply(next)).sum::<f64>()
    };
    let rated = slides(*game.board()).map(|(direction, slid)| (direction, outlook(slid)));
    rated.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(direction, _)| direction)
}

/// The scores show which player is better, and neither coach has a say in them.
#[test]
fn the_player_who_scores_more_is_found_more_accurate() {
    let mut coach = Coach::new();
    for (size, adviser) in [3, 4].into_iter().flat_map(|size| ADVISERS.map(|adviser| (size, adviser))) {
        let mut results = |choose: &mut dyn FnMut(&Game) -> Option<Direction>| {
            let games = (0..3).map(|seed| played(size, seed, 1200, &mut *choose));
            games.fold((0, 0.0), |(scores, accuracies), (start, end, moves)| {
                let review = coach.review_turns(adviser, &start, &start.turns_of(&moves));
                (scores + end.score(), accuracies + review.measured_accuracy.unwrap_or(0.0) / 3.0)
            })
        };
        let (weak, strong) = (results(&mut circling()), results(&mut snaking));
        assert!(
            strong.0 > 3 * weak.0 && strong.1 > weak.1 + 0.1,
            "{size}, {adviser:?}: {strong:?} and {weak:?}"
        );
    }
}

const ADVISERS: [Adviser; 2] = [Adviser::Mentor, Adviser::Engine(Effort::Quick)];

#[test]
fn blind_keys_get_a_low_accuracy_or_none_on_every_size() {
    let mut coach = Coach::new();
    let mashing = [[Down, Left].repeat(7), vec![Right]].concat();
    let patterns: [&[Direction]; 3] =
        [&[Left, Up, Right, Down], &[Left, Down, Right, Down, Left, Down, Left, Up], &mashing];
    for size in every_size().filter(|size| size.rows() <= size.columns()) {
        for (seed, pattern) in (0..).zip(patterns) {
            let start = Game::new(size, seed);
            let turns = start.turns_of(&pattern.repeat(600 / pattern.len()));
            for adviser in [
                Adviser::Mentor,
                Adviser::Engine(if size.cell_count() > 16 { Effort::Instant } else { Effort::Quick }),
            ] {
                let accuracy = coach.review_turns(adviser, &start, &turns).measured_accuracy;
                assert!(
                    accuracy.is_none_or(|share| share < 0.5),
                    "{size}, {adviser:?}, {pattern:?}: {accuracy:?}"
                );
            }
        }
    }
}

#[test]
fn on_a_small_board_the_engine_names_no_mistake_that_the_mentor_clears() {
    let (mut coach, mut named) = (Coach::new(), 0);
    for board in crate::game::tests::random_boards_of([Size::of(3, 3).unwrap()], 150, 10) {
        let [mentor, engine] = ADVISERS.map(|adviser| coach.rate(adviser, &board));
        for (way, _) in engine.ranked().into_iter().filter(|(_, rated)| rated.verdict >= Verdict::Mistake) {
            assert!(mentor.of(way).unwrap().verdict >= Verdict::Mistake, "{way:?} on {board}");
            named += 1;
        }
    }
    assert!(named > 10, "{named}");
}

#[test]
fn a_long_game_in_which_every_move_was_good_enough_gets_no_low_figure() {
    let start = Game::new(Size::of(8, 8).unwrap(), 1);
    let turns = start.turns_of(&[Left, Up, Right, Down].repeat(500));
    let review = Coach::new().review_turns(Adviser::Mentor, &start, &turns);
    assert!(review.moves().iter().all(|judged| judged.verdict <= Verdict::Good) && !review.has_accuracy());
}

#[test]
fn the_best_move_every_time_is_perfect_and_a_game_with_no_moves_has_no_figure() {
    let (start, _, moves) = coached(3, 1, usize::MAX, Effort::Quick);
    let [whole, empty] = [&moves[..], &[]].map(|moves| Coach::new().review(&start, moves, Effort::Quick));
    assert_eq!(
        (whole.accuracy(), whole.has_accuracy(), empty.accuracy(), empty.has_accuracy()),
        (1.0, true, 1.0, false)
    );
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
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/coach")).unwrap();
    assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() <= 9_000_000);
}
