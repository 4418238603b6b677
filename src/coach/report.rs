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

impl Report {
    /// `moves` are the judgements of every move made from `start`, in order.
    pub fn new(start: &Game, moves: Vec<JudgedMove>) -> Self {
        let mut accuracy = Accuracy::default();
        moves.iter().for_each(|judged| accuracy.add(judged));
        let codes: Vec<Option<Code>> = replay(start, &moves)
            .map(|(board, _, judged)| reasons::for_error(&board, &judged.judgement).map(|reason| reason.code))
            .collect();
        let milestones = milestones(start, &moves);
        Self {
            accuracy: accuracy.get(),
            moments: moments(start, &moves, &codes),
            habits: habits(&moves, &codes),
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
        game.advance(judged.judgement.played);
        (before, *game.board(), judged)
    })
}

fn milestones(start: &Game, moves: &[JudgedMove]) -> Vec<(usize, Tile)> {
    let smallest = if start.board().size().get() == 3 { 32 } else { 128 };
    let milestone = |(before, after, judged): (Board, Board, &JudgedMove)| {
        let tile = after.best_tile();
        (tile > before.best_tile() && tile.value() >= smallest).then_some((judged.judgement.number, tile))
    };
    replay(start, moves).filter_map(milestone).collect()
}

fn moments(start: &Game, moves: &[JudgedMove], codes: &[Option<Code>]) -> Vec<Moment> {
    let mut chosen: Vec<usize> = Vec::new();
    for index in turning_points(moves) {
        let alike = chosen.iter().filter(|&&other| codes[other] == codes[index]).count();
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

/// The habits that cost the most accuracy come first.
fn habits(moves: &[JudgedMove], codes: &[Option<Code>]) -> Vec<Habit> {
    let mut habits: Vec<(f32, Habit)> = Vec::new();
    for (code, title, advice) in HABITS {
        let errors = moves.iter().zip(codes).filter(|(_, found)| found.map(habit_of) == Some(code));
        let costs: Vec<f32> = errors.map(|(judged, _)| (1.0 - judged.merit).powi(2)).collect();
        let count = costs.len();
        if count >= 2 {
            let habit = Habit { code, count, title: message!(title), text: message!(advice, times = count) };
            habits.push((costs.iter().sum(), habit));
        }
    }
    habits.sort_by(|a, b| b.0.total_cmp(&a.0));
    habits.into_iter().map(|(_, habit)| habit).collect()
}

/// Each habit's code, title and advice.
const HABITS: [(Code, &str, &str); 10] = [
    (Code::LeavesCorner, "habit-leaves-corner", "advice-leaves-corner"),
    (Code::MissesCorner, "habit-misses-corner", "advice-misses-corner"),
    (Code::LiftsHomeRow, "habit-lifts-home-row", "advice-lifts-home-row"),
    (Code::OpensHomeRow, "habit-opens-home-row", "advice-opens-home-row"),
    (Code::ForcesBadMove, "habit-forces-bad-move", "advice-forces-bad-move"),
    (Code::TrapsTile, "habit-traps-tile", "advice-traps-tile"),
    (Code::BreaksChain, "habit-breaks-chain", "advice-breaks-chain"),
    (Code::MissesMerge, "habit-misses-merge", "advice-misses-merge"),
    (Code::MissesPair, "habit-misses-pair", "advice-misses-pair"),
    (Code::LosesRoom, "habit-loses-room", "advice-loses-room"),
];

/// Errors that the same advice would cure are one habit.
fn habit_of(code: Code) -> Code {
    match code {
        Code::StraysFromCorner => Code::MissesCorner,
        Code::MissesChain => Code::BreaksChain,
        Code::RisksTheEnd => Code::LosesRoom,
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
    let is_sound: Vec<bool> = moves.iter().map(|judged| judged.judgement.verdict <= Verdict::Good).collect();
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
        longest(&in_corner).filter(|&(_, length)| length >= 50.max(moves.len() * 2 / 3))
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
