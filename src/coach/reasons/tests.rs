//! Every sentence is checked against the board that it describes.

mod checker;
mod grid;

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::coach::Coach;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::tests::{every_size, mirrored, random_boards, transposed};
use crate::game::{Game, Size};
use crate::locale::{LANGUAGES, Locale};

/// One of the eight ways to turn and mirror a board: each of its three bits is a reflection.
#[derive(Clone, Copy)]
struct Orientation(u8);

impl Orientation {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    fn board(self, board: &Board) -> Board {
        let flipped = |board: &Board| transposed(&mirrored(&transposed(board)));
        let reflections: [fn(&Board) -> Board; 3] = [mirrored, flipped, transposed];
        let bits = (0..3).filter(|bit| self.0 >> bit & 1 == 1);
        bits.fold(*board, |board, bit| reflections[bit](&board))
    }

    fn direction(self, direction: Direction) -> Direction {
        let reflections = [[Right, Left, Up, Down], [Left, Right, Down, Up], [Up, Down, Left, Right]];
        let bits = (0..3).filter(|bit| self.0 >> bit & 1 == 1);
        bits.fold(direction, |direction, bit| reflections[bit][direction.index()])
    }
}

/// Boards from a scripted player who likes the bottom left corner, and slips once in `slips` moves.
fn played_boards(size: Size, seed: u64, slips: u64) -> Vec<Board> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut game, mut boards) = (Game::new(size, seed), Vec::new());
    while !game.is_over() && boards.len() < 600 {
        boards.push(*game.board());
        let mut liked = [Down, Left, Right, Up];
        liked.swap(0, random.next_u64() as usize % 2);
        if random.next_u64() % slips == 0 {
            liked.rotate_left(random.next_u64() as usize % 4);
        }
        assert!(liked.into_iter().any(|direction| game.advance(direction)));
    }
    boards
}

/// Every reason that can be given on `board`, whichever move is best, after checking it.
fn checked_reasons(board: &Board) -> Vec<Reason> {
    let mut reasons = Vec::new();
    for first in Direction::ALL {
        for second in Direction::ALL.into_iter().filter(|&second| second != first) {
            for reason in [against(board, first, second), in_favour(board, first, Some(second))] {
                let Some(reason) = reason else { continue };
                checker::check(board, first, second, &reason);
                reasons.push(reason);
            }
        }
    }
    reasons
}

fn sample_boards() -> Vec<Board> {
    let mut boards = Vec::new();
    // The tests turn each board, which gives the tall sizes.
    for size in every_size().filter(|size| size.rows() <= size.columns()) {
        let (games, every) = match size.cell_count() {
            _ if size == Size::default() => (11, 1),
            ..=9 => (8, 1),
            10..=25 => (2, 10),
            _ => (1, 40),
        };
        for seed in 0..games {
            boards.extend(played_boards(size, seed, 2 + seed * 4).into_iter().step_by(every));
        }
    }
    boards
}

#[test]
fn faults_are_told_the_same_in_all_eight_orientations() {
    let cases = [
        (
            "8 16 32/64 128 0/16 8 32",
            Right,
            Up,
            "After Right, any new tile ends the game. After Up, no new tile can.",
        ),
        (
            "0 0 4 2/2 8 16 4/4 32 64 16/1024 256 128 0",
            Right,
            Down,
            "Your bottom row is not full, so Right slides the 1024 out of its corner. Down fills your bottom row, which locks it in place.",
        ),
        (
            "0 0 0 2/0 2 2 0/8 16 32 8/1024 256 128 32",
            Up,
            Left,
            "Up pulls the 1024 out of its corner, and a new tile can take its place. Left keeps the corner.",
        ),
        (
            "0 0 0 0/0 0 0 0/0 2 0 0/0 512 64 8",
            Up,
            Left,
            "Up misses the chance to get the 512 into a corner. Left puts the 512 in the bottom left corner.",
        ),
        (
            "2 0 0 0/4 0 0 0/8 2 0 2/512 128 64 4",
            Up,
            Left,
            "Up pulls the 128 out of your bottom row, and small tiles can get in behind it. Left keeps it in the bottom row.",
        ),
        (
            "0 0 0 0/0 0 0 0/0 2 0 8/512 64 16 0",
            Left,
            Down,
            "Left leaves a gap in your bottom row, so its tiles can slide. Down fills it.",
        ),
        (
            "0 0 0 0/2 4 0 8/4 8 2 4/512 128 64 16",
            Left,
            Right,
            "After Left, a new tile can leave Up as your only move, which breaks up your bottom row. After Right, that cannot happen.",
        ),
        (
            "0 0 0 0/0 2 0 0/0 0 0 0/256 0 64 16",
            Down,
            Left,
            "Down wedges a 2 between the 64 and the 256. Left brings a 64 next to the 256.",
        ),
        (
            "0 0 0 0/2 0 0 0/4 0 32 0/512 128 32 8",
            Left,
            Down,
            "Left splits up two 32s that were ready to merge. Down makes a 64 right next to the 128.",
        ),
        (
            "0 0 0 0/0 0 0 0/0 2 0 32/512 256 128 64",
            Left,
            Right,
            "Left splits the 32 from the 64, the next larger tile there is. Right keeps them together.",
        ),
        (
            "0 0 0 0/0 0 0 0/0 16 0 0/512 256 128 16",
            Left,
            Right,
            "Left leaves two 16s apart. Right puts them side by side, ready to merge.",
        ),
    ];
    for (board, played, better, sentence) in cases {
        let board: Board = board.parse().unwrap();
        let upright = against(&board, played, better).unwrap();
        assert_eq!(upright.text.to_string(), sentence);
        for turn in Orientation::all() {
            let (board, played, better) =
                (turn.board(&board), turn.direction(played), turn.direction(better));
            let reason = against(&board, played, better).unwrap();
            assert_eq!(reason.code, upright.code, "{board}");
            checker::check(&board, played, better, &reason);
        }
    }
}

#[test]
fn virtues_are_told_the_same_in_all_eight_orientations() {
    let cases = [
        (
            "0 0 2 0/4 8 0 2/16 32 64 64/1024 512 256 128",
            Right,
            Down,
            "Right makes a 128, and sets up a run of merges to 2048.",
        ),
        ("0 0 0 0/0 0 0 0/0 0 0 0/64 16 8 2", Up, Left, "Up is the only move."),
        ("0 0 0 0/0 0 0 0/0 2 0 0/0 512 64 8", Left, Down, "Left puts the 512 in the bottom left corner."),
        (
            "0 0 0 0/0 0 0 0/0 2 0 8/512 64 16 0",
            Down,
            Left,
            "Down fills your bottom row, which locks it in place.",
        ),
        (
            "0 0 0 0/0 0 0 0/0 16 0 0/512 256 128 16",
            Right,
            Left,
            "Right puts two 16s side by side, ready to merge.",
        ),
        (
            "0 0 0 0/0 0 0 0/0 2 0 32/512 256 128 64",
            Right,
            Left,
            "Right keeps the 32 next to the 64; Left would split them.",
        ),
        (
            "0 0 0 0/0 0 0 0/0 0 0 0/4 2 0 0",
            Right,
            Up,
            "Right gathers the tiles on one side, with plenty of room to spare.",
        ),
    ];
    for (board, best, runner_up, sentence) in cases {
        let board: Board = board.parse().unwrap();
        let upright = in_favour(&board, best, Some(runner_up)).unwrap();
        assert_eq!(upright.text.to_string(), sentence);
        for turn in Orientation::all() {
            let (board, best, other) = (turn.board(&board), turn.direction(best), turn.direction(runner_up));
            let reason = in_favour(&board, best, Some(other)).unwrap();
            assert_eq!(reason.code, upright.code, "{board}");
            checker::check(&board, best, other, &reason);
        }
    }
}

#[test]
fn every_reason_is_true_on_thousands_of_played_boards_of_every_size() {
    let boards = sample_boards();
    assert!(boards.len() > 2000, "{}", boards.len());
    let mut seen = BTreeSet::new();
    for board in boards {
        for turn in Orientation::all() {
            seen.extend(checked_reasons(&turn.board(&board)).iter().map(|reason| reason.code));
        }
    }
    // These rest on the coach's rating, and are checked with the hints.
    let rated = [Code::CostsSafety, Code::CostsPoints, Code::AvoidsHarm, Code::NearsCorner, Code::LooksAhead];
    seen.extend(rated);
    assert_eq!(Vec::from_iter(seen), Code::ALL);
}

#[test]
fn every_reason_is_true_on_random_boards_of_every_size() {
    let reasons: usize = random_boards(980, 9).map(|board| checked_reasons(&board).len()).sum();
    assert!(reasons > 5000, "{reasons}");
}

#[test]
fn reasons_are_true_of_the_largest_tiles_and_the_barest_boards() {
    let huge = format!("{0} {0} 2/{1} 0 2/4 0 0", Tile::LIMIT, Tile::LIMIT / 2);
    for board in [&huge, "2 0 0/0 0 0/0 0 0", "64 0 64/0 0 0/64 0 64", "16 16 16/16 16 16/16 16 16"] {
        assert!(!checked_reasons(&board.parse().unwrap()).is_empty());
    }
}

#[test]
fn every_reason_reads_in_every_language_and_fits_its_place() {
    let reasons: Vec<Reason> = sample_boards().iter().step_by(2).flat_map(checked_reasons).collect();
    for (code, _) in LANGUAGES.iter() {
        let locale = Locale::new(code);
        let (longest_word, longest_hint) = if *code == "en" { (14, 75) } else { (18, 85) };
        for reason in &reasons {
            let [text, title, word] =
                [&reason.text, &reason.title, &reason.word].map(|message| locale.say(message));
            assert!(
                text.ends_with('.') && !format!("{text}{title}{word}").contains(['{', '$', '\n']),
                "{text}"
            );
            assert!(word.chars().count() <= longest_word && title.chars().count() <= 36, "{word}: {title}");
            assert!(reason.text.key == "two-sentences" || text.chars().count() <= longest_hint, "{text}");
        }
    }
}

#[test]
fn a_hint_is_true_explains_its_best_move_and_every_mistake_and_blames_no_good_move() {
    let (mut coach, mut seen) = (Coach::new(), BTreeSet::new());
    for board in sample_boards().iter().step_by(2) {
        let hint = Hint::new(&mut coach, board);
        let Some(best) = hint.rating.best else { continue };
        let reason = hint.reason(best).unwrap();
        checker::check_hint(board, &hint.rating, reason);
        seen.insert(reason.code);
        for (code, _) in LANGUAGES.iter() {
            assert!(!Locale::new(code).say(&reason.text).contains(['{', '$', '\n']));
        }
        for (direction, rated) in hint.rating.ranked().into_iter().skip(1) {
            match rated.verdict {
                Verdict::Best | Verdict::Good => assert_eq!(hint.reason(direction), None),
                Verdict::Inaccuracy => {}
                Verdict::Mistake | Verdict::Blunder => assert!(hint.reason(direction).is_some(), "{board}"),
            }
        }
    }
    assert!(
        [Code::AvoidsHarm, Code::NearsCorner, Code::LooksAhead].iter().all(|code| seen.contains(code)),
        "{seen:?}"
    );
}

fn hint_on(board: &str) -> String {
    let hint = Hint::new(&mut Coach::new(), &board.parse().unwrap());
    hint.reason(hint.rating.best.unwrap()).unwrap().text.to_string()
}

#[test]
fn a_hint_gives_the_plan_for_a_stranded_tile_and_owns_up_to_a_broken_rule() {
    for board in ["0 0 0 2/2 0 0 2/16 16 128 16/64 512 256 32", "0 0 0 0/0 2 2 2/16 16 8 8/64 512 32 4"] {
        assert!(hint_on(board).starts_with("The 512 is out of its corner: "), "{}", hint_on(board));
    }
    assert_eq!(
        hint_on("0 0 0 0/0 0 0 0/0 0 0 0/64 16 8 2"),
        "Up breaks a rule: it pulls tiles off your bottom row. Up is the only move."
    );
}

#[test]
fn nothing_is_said_for_a_move_that_another_does_better() {
    // Up leaves 5 cells free, and Left and Right leave 8.
    let board = "0 0 0 0/0 2 2 2/16 16 8 8/64 512 32 4".parse().unwrap();
    assert!(in_favour(&board, Up, Some(Left)).is_none_or(|reason| reason.code != Code::MakesRoom));
    // Left passes up two 2s, but Up passes up two 64s.
    let board = "0 0 0 2/0 0 0 2/4 8 16 32/64 64 128 512".parse().unwrap();
    assert!(against(&board, Left, Up).is_none_or(|reason| reason.code != Code::MissesMerge));
}
