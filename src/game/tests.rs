use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Direction::*;
use super::*;

fn slid(line: [u64; 4]) -> ([u64; 4], u64) {
    let mut tiles = line.map(Tile::new);
    let points = slide_line(&mut tiles);
    (tiles.map(|tile| tile.map_or(0, Tile::value)), points)
}

/// All 49, from 2×2 to 8×8.
pub(crate) fn every_size() -> impl Iterator<Item = Size> + Clone {
    (2..=8).flat_map(|rows| (2..=8).map(move |columns| Size::of(rows, columns).unwrap()))
}

/// Seeded boards of every size.
pub(crate) fn random_boards(count: usize, highest: u8) -> impl Iterator<Item = Board> {
    random_boards_of(every_size(), count, highest)
}

/// Seeded boards of these sizes in turn, from nearly empty to full, with few values or many.
pub(crate) fn random_boards_of(
    sizes: impl IntoIterator<Item = Size, IntoIter: Clone>,
    count: usize,
    highest: u8,
) -> impl Iterator<Item = Board> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2048);
    sizes.into_iter().cycle().take(count).map(move |size| {
        let top = random.random_range(2..=highest);
        let (mut board, fullness) = (Board::empty(size), random.random_range(0.1..1.6_f64).min(1.0));
        for cell in size.cells() {
            let is_filled = cell == Cell { row: 1, col: 1 } || random.random_bool(fullness);
            board.set(cell, is_filled.then(|| Tile::of_exponent(random.random_range(1..=top))));
        }
        board
    })
}

/// Left becomes right.
pub(crate) fn mirrored(board: &Board) -> Board {
    let mut image = Board::empty(board.size());
    for (cell, tile) in board.tiles() {
        image.set(Cell { col: board.size().columns() - 1 - cell.col, ..cell }, Some(tile));
    }
    image
}

/// Rows become columns.
pub(crate) fn transposed(board: &Board) -> Board {
    let mut image = Board::empty(Size::of(board.size().columns(), board.size().rows()).unwrap());
    for (Cell { row, col }, tile) in board.tiles() {
        image.set(Cell { row: col, col: row }, Some(tile));
    }
    image
}

#[test]
fn lines_merge_from_the_leading_edge_and_once() {
    assert_eq!(slid([2, 2, 2, 2]), ([4, 4, 0, 0], 8));
    assert_eq!(slid([8, 8, 16, 0]), ([16, 16, 0, 0], 16));
    assert_eq!(slid([0, 4, 4, 4]), ([8, 4, 0, 0], 8));
    assert_eq!(slid([2, 0, 0, 2]), ([4, 0, 0, 0], 4));
    assert_eq!(slid([2, 4, 2, 4]), ([2, 4, 2, 4], 0));
    let (board, points) =
        slide_board(&"4 4 4 0/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap(), Right, drop).unwrap();
    assert_eq!((&board.rows()[0][..], points), (&[0, 0, 4, 8][..], 8));
}

#[test]
fn a_lone_pair_anywhere_keeps_a_full_board_open() {
    for size in every_size() {
        let mut stuck = Board::empty(size);
        for cell in size.cells() {
            stuck.set(cell, Tile::new(2 << ((cell.row + cell.col) % 2)));
        }
        assert!(!can_move(&stuck));
        for line in lines(size, Left).chain(lines(size, Up)) {
            for pair in line.collect::<Vec<_>>().windows(2) {
                let mut board = stuck;
                for &cell in pair {
                    board.set(cell, Tile::new(64));
                }
                assert!(can_move(&board), "{board}");
            }
        }
    }
}

#[test]
fn moves_match_the_original_web_game() {
    let cases: Vec<serde_json::Value> =
        include_str!("../../tests/cases/moves.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 600);
    for case in cases {
        let [board, after]: [Board; 2] =
            ["board", "after"].map(|name| case[name].to_string().parse().unwrap());
        let direction = Direction::from_letter(case["move"].as_str().unwrap().parse().unwrap()).unwrap();
        assert_eq!(
            slide_board(&board, direction, drop).unwrap_or((board, 0)),
            (after, case["points"].as_u64().unwrap()),
            "{case}"
        );
        assert_eq!(!can_move(&board), case["over"], "{case}");
    }
}

#[test]
fn a_move_keeps_the_sum_and_accounts_for_every_tile() {
    let sum = |board: &Board| board.rows().concat().iter().sum::<u64>();
    for (board, direction) in
        random_boards(4000, 12).flat_map(|board| Direction::ALL.map(|direction| (board, direction)))
    {
        let before = Game::from_position(board, 5, 1);
        let mut game = before;
        let Some(outcome) = game.play(direction) else {
            assert_eq!(game, before);
            continue;
        };
        assert_eq!(sum(game.board()), sum(&board) + outcome.spawn.tile.value());
        assert_eq!(outcome.slides.len(), board.tiles().count());
        assert!(
            outcome
                .slides
                .iter()
                .all(|slide| board.get(slide.from) == Some(slide.tile) && slide.to != outcome.spawn.cell)
        );
        let made: u64 = outcome
            .slides
            .iter()
            .filter(|slide| slide.absorbed)
            .map(|slide| game.board().get(slide.to).unwrap().value())
            .sum();
        assert_eq!((outcome.points, game.score()), (made, 5 + made));
    }
}

#[test]
fn the_boards_symmetries_agree() {
    let reflections =
        [(mirrored as fn(&Board) -> Board, [Right, Left, Up, Down]), (transposed, [Up, Down, Left, Right])];
    for board in random_boards(2000, 6) {
        for (reflect, images) in reflections {
            for (direction, image) in Direction::ALL.into_iter().zip(images) {
                let expected =
                    slide_board(&board, direction, drop).map(|(slid, points)| (reflect(&slid), points));
                assert_eq!(slide_board(&reflect(&board), image, drop), expected);
            }
        }
    }
}

#[test]
fn a_game_on_any_size_stays_on_its_board() {
    for size in every_size() {
        let mut game = Game::new(size, 1);
        assert_eq!(game.board().tiles().count(), 2, "{size}");
        for direction in [Left, Up, Right, Down].into_iter().cycle().take(400) {
            game.advance(direction);
            let held = game.board().tiles.as_flattened().iter().flatten().count();
            assert_eq!(game.board().tiles().count(), held, "{size}");
        }
        assert_eq!(Board::from_line(&game.board().to_string()), Some(*game.board()));
    }
}

#[test]
fn over_means_full_with_no_equal_neighbours() {
    let mut ended = 0;
    for board in random_boards(6000, 30) {
        let equals = |cell: Cell, row, col| {
            board.get(Cell { row: cell.row + row, col: cell.col + col }) == board.get(cell)
        };
        let is_open = board
            .size()
            .cells()
            .any(|cell| board.get(cell).is_none() || equals(cell, 0, 1) || equals(cell, 1, 0));
        assert_eq!(can_move(&board), is_open, "{board}");
        ended += usize::from(!is_open);
    }
    assert!(ended > 100);
}

/// These may never change: saves and shared seeds depend on them.
#[test]
fn whole_seeded_games_are_pinned() {
    let played = |(side, seed): (usize, u64)| {
        let mut game = Game::new(Size::new(side).unwrap(), seed);
        let start = *game.board();
        for direction in [Left, Up, Right, Down].into_iter().cycle().take(2000) {
            game.advance(direction);
        }
        format!("{seed}: {start} -> {} moves, {} points, {}\n", game.moves(), game.score(), game.board())
    };
    let games = [(3, 1), (4, 0), (4, 7), (4, 20261225), (4, u64::MAX), (5, 2), (6, 3), (7, 4), (8, 5)]
        .map(played)
        .concat();
    assert_eq!(games, include_str!("../../tests/fixtures/pinned-games.txt"));
}

#[test]
fn random_play_scores_the_known_mean() {
    const GAMES: u64 = 20_000;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut score, mut moves) = (0, 0);
    for seed in 0..GAMES {
        let mut game = Game::new(Size::default(), seed);
        while game.advance(Direction::ALL[random.random_range(0..4)]) || !game.is_over() {}
        (score, moves) = (score + game.score(), moves + game.moves());
    }
    // The standard error of the mean score is 534 / √20000, or 3.8.
    assert!((score as f64 / GAMES as f64 - 1093.0).abs() < 12.0, "{score}");
    assert!((moves as f64 / GAMES as f64 - 118.3).abs() < 1.0, "{moves}");
}

#[test]
fn new_tiles_fall_evenly_and_one_in_ten_is_a_four() {
    let (mut cells, mut fours) = ([0; 9], 0);
    for seed in 0..40_000 {
        let spawn =
            Game::from_position("0 2 0/0 0 0/0 0 0".parse().unwrap(), 0, seed).play(Left).unwrap().spawn;
        cells[spawn.cell.row * 3 + spawn.cell.col] += 1;
        fours += usize::from(spawn.tile.value() == 4);
    }
    assert!(cells[0] == 0 && cells[1..].iter().all(|count| (4750..5250).contains(count)), "{cells:?}");
    assert!((3800..4200).contains(&fours), "{fours}");
}
