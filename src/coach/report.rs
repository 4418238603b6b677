//! The mentor's review of a game: where it turned and why, what to work on, and what went well.

use super::mentor::{Accuracy, turning_points};
use super::reasons::{self, Code, Reason, face, home_corner};
use super::{JudgedMove, Verdict};
use crate::game::{Board, Game, Tile};
use crate::message::{Message, message};

const MOST_MOMENTS: usize = 5;
/// A third moment with the same reason teaches nothing new. The habit counts them all.
const MOST_MOMENTS_ALIKE: usize = 2;

#[derive(Clone)]
pub struct Report {
    pub moves: Vec<JudgedMove>,
    pub accuracy: f64,
    /// Up to five, in the order played.
    pub moments: Vec<Moment>,
    /// After this many moves, the game first had this tile.
    pub milestones: Vec<(usize, Tile)>,
    /// The one to work on comes first.
    pub habits: Vec<Habit>,
    pub praise: Option<Praise>,
}

/// A move on which the game turned.
#[derive(Clone)]
pub struct Moment {
    /// Its place in [`Report::moves`].
    pub index: usize,
    pub reason: Option<Reason>,
}

/// A kind of error that came up more than once.
#[derive(Clone)]
pub struct Habit {
    pub code: Code,
    pub count: usize,
    pub title: Message,
    pub text: Message,
}

/// A thing done well.
#[derive(Clone)]
pub struct Praise {
    /// The move to show.
    pub number: Option<usize>,
    pub text: Message,
}

impl Habit {
    /// `None` if no habit has this code.
    pub fn new(code: Code, count: usize) -> Option<Self> {
        let &(_, title, advice) = HABITS.iter().find(|habit| habit.0 == code)?;
        Some(Self { code, count, title: message!(title), text: message!(advice, times = count) })
    }

    pub fn code_named(name: &str) -> Option<Code> {
        HABITS.iter().map(|&(code, ..)| code).find(|code| code.name() == name)
    }
}

impl Report {
    /// `moves` are the judgements of every move made from `start`, in order.
    pub fn new(start: &Game, moves: Vec<JudgedMove>) -> Self {
        let mut accuracy = Accuracy::default();
        moves.iter().for_each(|judged| accuracy.add(judged));
        let errors = errors(start, &moves);
        let moments = moments(start, &moves, &errors);
        let milestones = milestones(start, &moves);
        Self {
            accuracy: accuracy.get(),
            habits: habits(&errors, &moments),
            moments,
            praise: praise(start, &moves, &milestones),
            milestones,
            moves,
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.moves.iter().filter(|judged| judged.judgement.verdict == verdict).count()
    }
}

/// Each move, with the boards before and after it.
fn replay<'a>(start: &Game, moves: &'a [JudgedMove]) -> impl Iterator<Item = (Board, Board, &'a JudgedMove)> {
    let mut game = *start;
    moves.iter().map(move |judged| {
        let before = *game.board();
        game.replay(judged.turn);
        (before, *game.board(), judged)
    })
}

/// What is kept of each move's reason. The words of a long game would take too much memory.
#[derive(Clone, Copy)]
struct Error {
    code: Code,
    /// It grows with the accuracy that was lost, and with the size of the tiles concerned.
    harm: f32,
}

fn errors(start: &Game, moves: &[JudgedMove]) -> Vec<Option<Error>> {
    let error = |(board, _, judged): (Board, Board, &JudgedMove)| {
        let reason = reasons::for_error(&board, &judged.judgement)?;
        // Nearly every game ends on a crowded board, so errors there say little about the player.
        let most = if habit_of(reason.code) == Code::LosesRoom { 4.0 } else { 10.0 };
        let harm = ((1.0 - judged.merit) * reason.weight.clamp(0.0, most)).powi(2);
        Some(Error { code: reason.code, harm })
    };
    replay(start, moves).map(error).collect()
}

fn milestones(start: &Game, moves: &[JudgedMove]) -> Vec<(usize, Tile)> {
    // 32 on 3×3, and 128 from 4×4 up.
    let smallest = (start.board().size().goal().value() / 8).clamp(8, 128);
    let milestone = |(before, after, judged): (Board, Board, &JudgedMove)| {
        let tile = after.best_tile();
        (tile > before.best_tile() && tile.value() >= smallest).then_some((judged.judgement.number, tile))
    };
    replay(start, moves).filter_map(milestone).collect()
}

fn moments(start: &Game, moves: &[JudgedMove], errors: &[Option<Error>]) -> Vec<Moment> {
    let code = |index: usize| errors[index].map(|error| error.code);
    let mut chosen: Vec<usize> = Vec::new();
    for index in turning_points(moves) {
        let alike = chosen.iter().filter(|&&other| code(other) == code(index)).count();
        if alike < MOST_MOMENTS_ALIKE && chosen.len() < MOST_MOMENTS {
            chosen.push(index);
        }
    }
    let moment = |(index, (board, _, judged)): (usize, (Board, Board, &JudgedMove))| Moment {
        index,
        reason: reasons::for_error(&board, &judged.judgement),
    };
    replay(start, moves).enumerate().filter(|(index, _)| chosen.contains(index)).map(moment).collect()
}

/// The most harmful comes first, but a habit that a key moment shows goes before any that none does.
fn habits(errors: &[Option<Error>], moments: &[Moment]) -> Vec<Habit> {
    let mut habits: Vec<(f32, Habit)> = Vec::new();
    for (code, ..) in HABITS {
        let errors = errors.iter().flatten().filter(|error| habit_of(error.code) == code);
        let count = errors.clone().count();
        if count >= 2
            && let Some(habit) = Habit::new(code, count)
        {
            habits.push((errors.map(|error| error.harm).sum(), habit));
        }
    }
    let shown: Vec<Code> =
        moments.iter().filter_map(|moment| Some(habit_of(moment.reason.as_ref()?.code))).collect();
    habits.sort_by(|a, b| b.0.total_cmp(&a.0));
    habits.sort_by_key(|(_, habit)| !shown.contains(&habit.code));
    habits.into_iter().map(|(_, habit)| habit).collect()
}

/// Each habit's code, title and advice.
const HABITS: [(Code, &str, &str); 11] = [
    (Code::LeavesCorner, "habit-leaves-corner", "advice-leaves-corner"),
    (Code::MissesCorner, "habit-misses-corner", "advice-misses-corner"),
    (Code::LiftsHomeRow, "habit-lifts-home-row", "advice-lifts-home-row"),
    (Code::OpensHomeRow, "habit-opens-home-row", "advice-opens-home-row"),
    (Code::ForcesBadMove, "habit-forces-bad-move", "advice-forces-bad-move"),
    (Code::TrapsTile, "habit-traps-tile", "advice-traps-tile"),
    (Code::BreaksChain, "habit-breaks-chain", "advice-breaks-chain"),
    (Code::MissesMerge, "habit-misses-merge", "advice-misses-merge"),
    (Code::MissesPair, "habit-misses-pair", "advice-misses-pair"),
    (Code::MergesTooSoon, "habit-merges-too-soon", "advice-merges-too-soon"),
    (Code::LosesRoom, "habit-loses-room", "advice-loses-room"),
];

/// Errors that the same advice would cure are one habit.
fn habit_of(code: Code) -> Code {
    match code {
        Code::StraysFromCorner => Code::MissesCorner,
        Code::MissesChain => Code::BreaksChain,
        Code::CoversTile => Code::TrapsTile,
        Code::StarvesHomeRow => Code::MissesMerge,
        Code::FewerPairs => Code::MissesPair,
        Code::RisksTheEnd | Code::TooTight | Code::StrandsNewTile => Code::LosesRoom,
        other => other,
    }
}

/// The hardest thing that the player did well.
fn praise(start: &Game, moves: &[JudgedMove], milestones: &[(usize, Tile)]) -> Option<Praise> {
    let (mut in_corner, mut largest) = (Vec::new(), Vec::new());
    for (_, after, _) in replay(start, moves) {
        in_corner.push(home_corner(&after).is_some());
        largest.push(after.best_tile());
    }
    // Before the first milestone nearly any move is good, which is nothing to be proud of.
    let opening = milestones
        .first()
        .filter(|_| start.board().best_tile().value() <= 4)
        .map_or(0, |&(number, _)| number);
    let is_sound =
        |judged: &JudgedMove| judged.judgement.verdict <= Verdict::Good && judged.judgement.number >= opening;
    let is_sound: Vec<bool> = moves.iter().map(is_sound).collect();
    let told = |index: usize, text: Message| Praise { number: Some(moves[index].judgement.number), text };
    let number = |index: usize| moves[index].judgement.number;

    // The corner was lost for at least three moves, won back by a sound move, and then held.
    let is_comeback = |&(first, length): &(usize, usize)| {
        first >= 3 && !in_corner[first - 3..first].contains(&true) && is_sound[first] && length >= 30
    };
    let comeback = runs(&in_corner).skip(1).filter(is_comeback).last();
    if let Some((first, length)) = comeback.filter(|&(first, _)| largest[first].value() >= 256) {
        let tile = face(largest[first]);
        return Some(told(
            first,
            message!("praise-comeback", number = number(first), tile = tile, moves = length),
        ));
    }
    let longest = |flags: &[bool]| runs(flags).max_by_key(|&(_, length)| length);
    if let Some((first, length)) =
        longest(&in_corner).filter(|&(_, length)| length >= 50.max(moves.len() / 2))
    {
        return Some(told(first, message!("praise-corner", number = number(first), moves = length)));
    }
    if let Some((first, length)) = longest(&is_sound).filter(|&(_, length)| length >= 10) {
        return Some(told(first, message!("praise-streak", number = number(first), moves = length)));
    }
    let &(number, tile) = milestones.last()?;
    Some(Praise {
        number: Some(number),
        text: message!("praise-milestone", number = number, tile = face(tile)),
    })
}

/// Where each unbroken run of `true` starts, and its length.
fn runs(flags: &[bool]) -> impl Iterator<Item = (usize, usize)> {
    let mut next = 0;
    flags.chunk_by(|a, b| a == b).filter_map(move |run| {
        let first = next;
        next += run.len();
        run[0].then_some((first, run.len()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Mentor;
    use crate::game::Direction::{self, Down, Left, Right, Up};
    use crate::game::Size;
    use crate::game::tests::every_size;
    use crate::locale::{LANGUAGES, Locale};
    use crate::message::Value;

    /// The report on a scripted player who takes the mentor's advice, except on every `slip`th move,
    /// and the board before each move and after the last.
    fn reviewed(size: Size, seed: u64, slip: usize) -> (Report, Vec<Board>) {
        let start = Game::new(size, seed);
        let (mut mentor, mut game, mut moves, mut boards) =
            (Mentor::new(), start, Vec::new(), vec![*start.board()]);
        while let Some(best) = mentor.rate(game.board()).best.filter(|_| moves.len() < 400) {
            let keys: &[Direction] = if moves.len() % slip == 0 { &[Up, Right, Left, Down] } else { &[best] };
            let judged = keys.iter().find_map(|&key| mentor.judge(&game, key)).unwrap();
            game.replay(judged.turn);
            moves.push(judged);
            boards.push(*game.board());
        }
        (Report::new(&start, moves), boards)
    }

    fn check_praise(report: &Report, boards: &[Board]) {
        let Some(Praise { number: Some(first), text }) = &report.praise else { return };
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
            ("praise-streak", Some(length)) => report.moves[first - 1..][..length]
                .iter()
                .all(|judged| judged.judgement.verdict <= Verdict::Good),
            ("praise-corner" | "praise-comeback", Some(length)) => {
                (!has_corner(&boards[first - 1]) || boards[first - 1].best_tile().value() < 16)
                    && boards[*first..][..length].iter().all(has_corner)
            }
            _ => boards[*first].best_tile() > boards[first - 1].best_tile(),
        };
        assert!(is_true, "{text}");
    }

    #[test]
    fn a_report_agrees_with_its_game() {
        let (mut habits, mut praised) = (0, 0);
        let usual =
            [(1, 1), (2, 2), (3, 4), (4, 9), (5, 40)].map(|(seed, slip)| (Size::default(), seed, slip));
        for (size, seed, slip) in every_size().map(|size| (size, 1, 5)).chain(usual) {
            let (report, boards) = reviewed(size, seed, slip);
            let reason = |index: usize| reasons::for_error(&boards[index], &report.moves[index].judgement);
            assert!(report.moments.len() <= 5 && report.moments.is_sorted_by_key(|moment| moment.index));
            for moment in &report.moments {
                assert_eq!(moment.reason, reason(moment.index));
                let code = |moment: &Moment| moment.reason.as_ref().map(|reason| reason.code);
                assert!(report.moments.iter().filter(|other| code(other) == code(moment)).count() <= 2);
            }
            for habit in &report.habits {
                let reasons = (0..report.moves.len()).filter_map(reason);
                assert_eq!(reasons.filter(|reason| habit_of(reason.code) == habit.code).count(), habit.count);
            }
            for &(number, tile) in &report.milestones {
                assert_eq!(boards.iter().position(|board| board.best_tile() == tile), Some(number));
            }
            check_praise(&report, &boards);
            habits += report.habits.len();
            praised += usize::from(report.praise.is_some());
        }
        assert!(habits >= 30 && praised >= 40, "{habits} habits, {praised} praised");
    }

    #[test]
    fn every_fault_belongs_to_a_habit_and_all_of_it_reads_in_every_language() {
        for &code in Code::ALL.iter().take_while(|&&code| code != Code::OnlyMove) {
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
}
