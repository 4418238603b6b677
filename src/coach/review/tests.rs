use super::habits::{HABITS, habit_of};
use super::*;
use crate::coach::{Coach, Code, reasons};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::Size;
use crate::game::tests::every_size;
use crate::locale::{LANGUAGES, Locale};
use crate::message::{Value, message};

/// The review of a scripted player who takes the mentor's advice, except on every `slip`th move, and the
/// board before each move and after the last.
fn reviewed(start: Game, slip: usize, most: usize) -> (Review, Vec<Board>) {
    let (mut coach, mut game, mut turns, mut boards) =
        (Coach::new(), start, Vec::new(), vec![*start.board()]);
    while let Some(best) = coach.best_move(Adviser::Mentor, game.board()).filter(|_| turns.len() < most) {
        let keys: &[Direction] =
            if (turns.len() + 1) % slip == 0 { &[Up, Right, Left, Down] } else { &[best] };
        turns.extend(keys.iter().find_map(|&key| game.advance_by_seed(key)));
        boards.push(*game.board());
    }
    (coach.review_turns(Adviser::Mentor, &start, &turns), boards)
}

fn check_praise(review: &Review, boards: &[Board]) {
    let Some(Praise { number: first, text }) = &review.praise else { return };
    let length = text.values.iter().find_map(|value| match value {
        ("moves", Value::Number(length)) => Some(*length as usize),
        _ => None,
    });
    let has_corner = |board: &Board| {
        let (rows, bottom, right) = (board.rows(), board.size().rows() - 1, board.size().columns() - 1);
        [rows[0][0], rows[0][right], rows[bottom][0], rows[bottom][right]]
            .contains(&board.best_tile().value())
    };
    let is_true = match (text.key, length) {
        ("praise-streak", Some(length)) => {
            review.moves[first - 1..][..length].iter().all(|judged| judged.verdict <= Verdict::Good)
        }
        ("praise-corner" | "praise-comeback", Some(length)) => {
            (!has_corner(&boards[first - 1]) || boards[first - 1].best_tile().value() < 16)
                && boards[*first..][..length].iter().all(has_corner)
        }
        _ => boards[*first].best_tile() > boards[first - 1].best_tile(),
    };
    assert!(is_true, "{text}");
}

#[test]
fn a_review_agrees_with_its_game_and_every_mistake_has_a_reason() {
    let (mut habits, mut praised) = (0, 0);
    let usual = (1..5).map(|seed| (Size::default(), seed, seed as usize, 800));
    for (size, seed, slip, most) in
        every_size().filter(|size| size.rows() <= size.columns()).map(|size| (size, 1, 3, 200)).chain(usual)
    {
        let (review, boards) = reviewed(Game::new(size, seed), slip, most);
        let reason =
            |judged: &Judgement| reasons::for_error(Adviser::Mentor, &boards[judged.number - 1], judged);
        let mistakes: Vec<&Judgement> =
            review.moves.iter().filter(|judged| judged.verdict >= Verdict::Mistake).collect();
        for mistake in &mistakes {
            assert!(reason(mistake).is_some(), "{mistake:?} on {}", boards[mistake.number - 1]);
        }
        assert!(review.worst.len() <= 5 && review.worst.is_sorted_by_key(|worst| worst.number));
        for KeyMoment { game, judgement, reason: told } in &review.key_moments {
            assert!(mistakes.contains(&judgement) && *told == reason(judgement));
            assert_eq!(game.board(), &boards[judgement.number - 1]);
        }
        for habit in &review.habits {
            let shows_it = |mistake: &&&Judgement| habit_of(reason(mistake).unwrap().code) == habit.code;
            assert!(habit.count >= 3);
            assert!(
                habit.code == Code::MissesCorner || mistakes.iter().filter(shows_it).count() >= habit.count
            );
        }
        for &(number, tile) in &review.milestones {
            assert_eq!(boards.iter().position(|board| board.best_tile() == tile), Some(number));
        }
        assert_eq!(review.lost_at.is_some(), !crate::game::can_move(boards.last().unwrap()));
        check_praise(&review, &boards);
        habits += review.habits.len();
        praised += usize::from(review.praise.is_some());
    }
    assert!(habits >= 1 && praised >= 20, "{habits} habits, {praised} praised");
}

#[test]
fn a_long_game_opens_where_it_was_lost_and_not_on_a_slip_that_was_survived() {
    for seed in 0..2 {
        let (review, _) = reviewed(Game::new(Size::default(), seed), 6, usize::MAX);
        let (opening, length) = (review.opening().unwrap(), review.moves.len());
        assert!(length > 400 && length - opening < 150, "{opening} of {length}");
    }
}

#[test]
fn safety_does_not_fall_when_a_large_tile_is_made() {
    for chain in
        ["512 256 128 64/4 8 16 32/4 0 0 0/0 0 0 0", "8192 4096 2048 1024/64 128 256 512/32 16 8 8/0 0 0 0"]
    {
        let (review, _) = reviewed(Game::from_position(chain.parse().unwrap(), 0, 0), usize::MAX, 60);
        let &(number, _) = review.milestones.first().unwrap();
        let [before, after] = [number - 2, number].map(|index| review.moves[index].safety);
        assert!(after > 0.9 && after > before - 0.02, "{chain}: {before} and {after}");
    }
}

#[test]
fn every_fault_that_can_be_seen_belongs_to_a_habit_and_all_of_it_reads_in_every_language() {
    for &code in Code::ALL.iter().take_while(|&&code| code != Code::CostsSafety) {
        assert!(HABITS.iter().any(|habit| habit.0 == habit_of(code)), "{code:?}");
    }
    let habits = HABITS.into_iter().flat_map(|(_, title, advice)| [title, advice]);
    for key in habits.chain(["praise-comeback", "praise-corner", "praise-streak", "praise-milestone"]) {
        for (language, _) in LANGUAGES.iter() {
            let message = message!(key, times = 3_u64, number = 90_u64, moves = 40_u64, tile = "256");
            let said = Locale::new(language).say(&message);
            assert!(said.contains(' ') && !said.contains(['{', '$']), "{said}");
        }
    }
}

#[test]
fn circling_the_keys_on_a_roomy_board_is_no_streak_to_praise() {
    use crate::game::Direction::*;
    let start = Game::new(crate::game::Size::of(5, 5).unwrap(), 1);
    let turns = start.turns_of(&[Left, Up, Right, Down].repeat(100));
    let praise = Coach::new().review_turns(Adviser::Mentor, &start, &turns).praise.unwrap();
    assert_eq!(praise.text.key, "praise-milestone");
}

#[test]
fn a_fine_game_that_is_thrown_away_is_accurate_and_lost_while_it_could_be_saved() {
    use crate::game::Direction::*;
    let (mut coach, start) = (Coach::new(), Game::new(crate::game::Size::default(), 1));
    let mut game = start;
    let best = || coach.best_move(Adviser::Mentor, game.board()).filter(|&best| game.advance(best));
    let mut moves: Vec<_> = std::iter::from_fn(best).take(480).collect();
    moves.extend([Left, Up, Right, Down].repeat(60));
    let review = coach.review_turns(Adviser::Mentor, &start, &start.turns_of(&moves));
    assert!(review.accuracy() > 0.6, "{}", review.accuracy());
    let decisive = review.moves()[review.lost_at.unwrap() - 1];
    assert!(decisive.best_safety > 0.5, "{decisive:?}");
}

#[test]
fn a_game_of_many_small_losses_is_not_called_flawless() {
    let start = Game::new(Size::default(), 1);
    let (mut review, _) = reviewed(start, usize::MAX, 100);
    assert_eq!(review.without_mistakes().key, "review-flawless");
    review.measured_accuracy = Some(0.1);
    assert_eq!(review.without_mistakes().key, "review-small-losses");
}
