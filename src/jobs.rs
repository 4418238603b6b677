//! Thinking that takes too long for the main thread. A job is a pure function from its request to its
//! answers: a shell only chooses where it runs.

use jiff::civil::Date;

use crate::coach::{Advice, Adviser, Coach, Effort, Hint, Judgement, Reason, Review, par, reasons};
use crate::game::{Board, Direction, Game, Turn};
use crate::history::History;
use crate::library::{GameRating, RatingKey, Ratings, review_of_end};
use crate::message::{Message, message};
use crate::practice::drill::Corner;
use crate::practice::{Drill, Puzzle};
use crate::saved::daily_seed;
use crate::settings::CoachChoice;
use crate::ticket::Ticket;

/// The engine searches as far for a hint as for a review, so that the two agree.
const EFFORT: Effort = Effort::Quick;

#[derive(Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Job {
    /// Judges `last_move`, made from that game, and then gives counsel on `board`.
    Advise {
        coach: CoachChoice,
        last_move: Option<(Game, Direction)>,
        board: Option<Board>,
    },
    /// Chooses the next moves of this game, up to this many.
    Play {
        coach: CoachChoice,
        game: Game,
        count: usize,
    },
    Review {
        coach: CoachChoice,
        start: Game,
        turns: Vec<Turn>,
    },
    /// Finds the better line from a reviewed position, and perhaps gives counsel on it too.
    Line {
        coach: CoachChoice,
        game: Game,
        with_counsel: bool,
    },
    /// Stands in for a question that may not be answered.
    Withhold,
    Deal {
        drill: Drill,
        seed: u64,
        corner: Corner,
    },
    Rate(Vec<(RatingKey, History)>),
    /// Sums up a game that has been won or has ended, and perhaps finds its clear mistakes too.
    Recap {
        history: History,
        wants_puzzles: bool,
    },
    /// Works out each day's par, in this order.
    Par(Vec<Date>),
}

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Counsel(Counsel),
    Judged(Box<JudgedMove>),
    Moves(Vec<Direction>),
    Reviewing {
        percent: usize,
    },
    /// With those of its key moments that make good puzzles.
    Review(Box<Review>, Vec<Puzzle>),
    Dealt(Game),
    Rated(Ratings),
    Recap(Recap),
    Mistakes(Vec<Puzzle>),
    Par(Date, u64),
}

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Recap {
    /// As it stood when the mentor was asked.
    pub game: Game,
    pub accuracy: Option<f64>,
    /// One thing to learn from the game.
    pub lesson: Message,
}

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Counsel {
    Mentor(Box<Hint>),
    Engine(Advice),
    /// The board is a strict game's.
    Withheld,
}

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct JudgedMove {
    pub judgement: Judgement,
    /// Against an error, or for the mentor's own move.
    pub reason: Option<Reason>,
}

impl From<CoachChoice> for Adviser {
    fn from(choice: CoachChoice) -> Self {
        match choice {
            CoachChoice::Mentor => Self::Mentor,
            CoachChoice::Engine => Self::Engine(EFFORT),
        }
    }
}

impl Job {
    pub fn hint(coach: CoachChoice, board: Board) -> Self {
        Self::Advise { coach, last_move: None, board: Some(board) }
    }

    /// Otherwise the player waits for its answers.
    pub fn can_wait(&self) -> bool {
        matches!(self, Self::Rate(_) | Self::Recap { .. } | Self::Par(_))
    }

    /// The files of weights that it must be given first.
    #[cfg(target_family = "wasm")]
    pub fn weights(&self) -> Vec<String> {
        use crate::coach::weights::fetched::needed;
        let of_mentor = |history: &History| needed(Adviser::Mentor, history.game().board().size());
        match self {
            Self::Advise { coach, last_move, board } => {
                let board = board.or(last_move.map(|(before, _)| *before.board()));
                board.map_or(Vec::new(), |board| needed((*coach).into(), board.size()))
            }
            Self::Play { coach, game, .. }
            | Self::Review { coach, start: game, .. }
            | Self::Line { coach, game, .. } => needed((*coach).into(), game.board().size()),
            Self::Deal { .. } => needed(Adviser::Mentor, Default::default()),
            Self::Rate(games) => games.iter().flat_map(|(_, history)| of_mentor(history)).collect(),
            Self::Recap { history, .. } => of_mentor(history),
            Self::Withhold | Self::Par(_) => Vec::new(),
        }
    }

    /// A job of many searches or games gives up between two, once it is no longer wanted.
    pub fn run(self, coach: &mut Coach, ticket: &Ticket, mut answer: impl FnMut(Answer)) {
        match self {
            _ if !ticket.is_wanted() => {}
            Self::Advise { coach: choice, board, last_move } => {
                if let Some(judged) =
                    last_move.and_then(|(before, played)| judge(coach, choice, &before, played))
                {
                    answer(Answer::Judged(Box::new(judged)));
                }
                if let Some(board) = board {
                    answer(Answer::Counsel(counsel(coach, choice, &board)));
                }
            }
            Self::Play { coach: choice, mut game, count } => {
                let mut moves = Vec::new();
                while moves.len() < count
                    && ticket.is_wanted()
                    && let Some(best) = coach.best_move(choice.into(), game.board())
                {
                    game.advance(best);
                    moves.push(best);
                }
                answer(Answer::Moves(moves));
            }
            Self::Review { coach: choice, start, turns } => {
                let judging = coach.judge_each(choice.into(), start, &turns);
                let Some(moves) = gather(judging, turns.len(), ticket, &mut answer) else { return };
                let review = Review::new(choice.into(), &start, &turns, moves);
                let puzzles = puzzles(coach, &review);
                answer(Answer::Review(Box::new(review), puzzles));
            }
            Self::Line { coach: choice, game, with_counsel } => {
                answer(Answer::Moves(coach.line(choice.into(), &game)));
                if with_counsel {
                    answer(Answer::Counsel(counsel(coach, choice, game.board())));
                }
            }
            Self::Withhold => answer(Answer::Counsel(Counsel::Withheld)),
            Self::Deal { drill, seed, corner } => answer(Answer::Dealt(drill.deal(seed, corner))),
            Self::Rate(games) => {
                let rate =
                    |(key, history): &(RatingKey, History)| (*key, Some(GameRating::of(history, coach)));
                answer(Answer::Rated(games.iter().take_while(|_| ticket.is_wanted()).map(rate).collect()));
            }
            Self::Recap { history, wants_puzzles } => {
                let review = review_of_end(&history, coach);
                let (game, accuracy) = (*history.game(), review.measured_accuracy);
                answer(Answer::Recap(Recap { game, accuracy, lesson: lesson(&review) }));
                if wants_puzzles {
                    answer(Answer::Mistakes(puzzles(coach, &review)));
                }
            }
            Self::Par(days) => {
                for day in days.into_iter().take_while(|_| ticket.is_wanted()) {
                    answer(Answer::Par(day, par::of(daily_seed(day))));
                }
            }
        }
    }
}

fn counsel(coach: &mut Coach, choice: CoachChoice, board: &Board) -> Counsel {
    match choice {
        CoachChoice::Mentor => Counsel::Mentor(Box::new(Hint::new(coach, board))),
        CoachChoice::Engine => Counsel::Engine(coach.advise(board, EFFORT)),
    }
}

fn judge(coach: &mut Coach, choice: CoachChoice, before: &Game, played: Direction) -> Option<JudgedMove> {
    if choice == CoachChoice::Mentor {
        let hint = Hint::new(coach, before.board());
        return Some(JudgedMove {
            judgement: hint.rating.judge(played)?,
            reason: hint.reason(played).cloned(),
        });
    }
    let judgement = coach.judge(choice.into(), before, played)?;
    Some(JudgedMove { judgement, reason: reasons::for_error(choice.into(), before.board(), &judgement) })
}

/// A habit if the game shows one, or else the mistake that lost it, or else its worst.
fn lesson(review: &Review) -> Message {
    if let Some(habit) = review.habits.first() {
        return message!("review-work-on", habit = habit.title.clone());
    }
    let named =
        review.key_moments.iter().filter_map(|moment| Some((&moment.judgement, moment.reason.as_ref()?)));
    // The review opens at the same move.
    let weight = |judgement: &Judgement| (review.opening() == Some(judgement.number - 1), judgement.verdict);
    match named.max_by_key(|(judgement, _)| weight(judgement)) {
        Some((judgement, reason)) => {
            message!("card-mistake", number = judgement.number, what = reason.title.clone())
        }
        None => review.without_mistakes(),
    }
}

fn puzzles(coach: &mut Coach, review: &Review) -> Vec<Puzzle> {
    review.key_moments.iter().filter_map(|moment| Puzzle::of(moment, coach)).collect()
}

/// Collects `total` judgements and reports each percent of them; `None` once they are not wanted.
fn gather(
    judging: impl Iterator<Item = Judgement>,
    total: usize,
    ticket: &Ticket,
    answer: &mut impl FnMut(Answer),
) -> Option<Vec<Judgement>> {
    let (mut judged, mut reported) = (Vec::with_capacity(total), 0);
    for judgement in judging {
        if !ticket.is_wanted() {
            return None;
        }
        judged.push(judgement);
        let percent = judged.len() * 100 / total;
        if percent != reported {
            reported = percent;
            answer(Answer::Reviewing { percent });
        }
    }
    Some(judged)
}
