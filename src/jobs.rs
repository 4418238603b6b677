//! Thinking that takes too long for the main thread. A job is a pure function from its request to its
//! answers: a shell only chooses where it runs.

use crate::coach::{
    Advice, Coach, Code, Effort, Hint, Judgement, Mentor, Reason, Report, Review, Verdict, reasons,
};
use crate::game::{Board, Direction, Game, Turn};
use crate::history::History;
use crate::library::{GameRating, RatingKey, Ratings};
use crate::practice::drill::Corner;
use crate::practice::{Drill, Puzzle};
use crate::settings::CoachChoice;
use crate::ticket::Ticket;

#[derive(Debug)]
pub enum Job {
    /// Looks for a blunder in `last_move`, made from that game, and then gives counsel on `board`.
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
    Deal {
        drill: Drill,
        seed: u64,
        corner: Corner,
    },
    Rate(Vec<(RatingKey, History)>),
}

pub enum Answer {
    Counsel(Counsel),
    Blunder(Blunder),
    Moves(Vec<Direction>),
    Reviewing {
        percent: usize,
    },
    /// The engine's review.
    Review(Review),
    /// The mentor's review, and those of its key moments that make good puzzles.
    Report(Box<Report>, Vec<Puzzle>),
    Dealt(Game),
    Rated(Ratings),
}

pub enum Counsel {
    Mentor(Box<Hint>),
    Engine(Advice),
}

pub struct Blunder {
    pub verdict: Verdict,
    pub better: Direction,
    pub reason: Option<Reason>,
}

impl Job {
    /// Otherwise the player waits for its answers.
    pub fn can_wait(&self) -> bool {
        matches!(self, Self::Rate(_))
    }
}

/// Each unpacks its weights only when it is first asked.
pub struct Coaches {
    mentor: Mentor,
    engine: Coach,
}

impl Coaches {
    pub fn new() -> Self {
        Self { mentor: Mentor::new(), engine: Coach::new() }
    }

    /// Does one job, and gives it up between two searches once it is no longer wanted.
    pub fn do_job(&mut self, ticket: &Ticket, job: Job, mut answer: impl FnMut(Answer)) {
        let is_wanted = || ticket.is_wanted();
        match job {
            _ if !is_wanted() => {}
            Job::Advise { coach, board, last_move } => {
                if let Some(blunder) =
                    last_move.and_then(|(before, played)| self.blunder(coach, &before, played))
                {
                    answer(Answer::Blunder(blunder));
                }
                if let Some(board) = board {
                    answer(Answer::Counsel(self.counsel(coach, &board)));
                }
            }
            Job::Play { coach, mut game, count } => {
                let mut moves = Vec::new();
                while moves.len() < count
                    && is_wanted()
                    && let Some(best) = self.best_move(coach, game.board())
                {
                    game.advance(best);
                    moves.push(best);
                }
                answer(Answer::Moves(moves));
            }
            Job::Review { coach: CoachChoice::Engine, start, turns } => {
                let judging = self.engine.judge_each(start, &turns, Effort::Quick);
                if let Some(judged) = gather(judging, turns.len(), is_wanted, &mut answer) {
                    answer(Answer::Review(Review::new(judged)));
                }
            }
            Job::Review { coach: CoachChoice::Mentor, start, turns } => {
                let judging = self.mentor.judge_each(start, &turns);
                if let Some(judged) = gather(judging, turns.len(), is_wanted, &mut answer) {
                    let report = Report::new(&start, judged);
                    let puzzles = Puzzle::all_in(&start, &report, &mut self.mentor);
                    let puzzles = puzzles.into_iter().map(|(_, puzzle)| puzzle).collect();
                    answer(Answer::Report(Box::new(report), puzzles));
                }
            }
            Job::Deal { drill, seed, corner } => {
                answer(Answer::Dealt(drill.deal(seed, corner, &mut self.mentor)))
            }
            Job::Rate(games) => {
                let rate = |(key, history): &(RatingKey, History)| {
                    (*key, Some(GameRating::of(history, &mut self.mentor)))
                };
                answer(Answer::Rated(games.iter().map(rate).collect()));
            }
        }
    }

    fn counsel(&mut self, coach: CoachChoice, board: &Board) -> Counsel {
        match coach {
            CoachChoice::Mentor => Counsel::Mentor(Box::new(Hint::new(&mut self.mentor, board))),
            CoachChoice::Engine => Counsel::Engine(self.engine.advise(board, Effort::Deep)),
        }
    }

    fn best_move(&mut self, coach: CoachChoice, board: &Board) -> Option<Direction> {
        match coach {
            CoachChoice::Mentor => self.mentor.rate(board).best,
            CoachChoice::Engine => self.engine.advise(board, Effort::Quick).best(),
        }
    }

    fn blunder(&mut self, coach: CoachChoice, before: &Game, played: Direction) -> Option<Blunder> {
        let judgement = match coach {
            CoachChoice::Mentor => self.mentor.judge(before, played)?.judgement,
            CoachChoice::Engine => {
                self.engine.judge_each(*before, &[before.turn_toward(played)?], Effort::Quick).next()?
            }
        };
        // The engine's grounds are its own, and no reason that a person can see need be among them.
        let reason = match coach {
            CoachChoice::Mentor => reasons::for_error(before.board(), &judgement),
            CoachChoice::Engine => None,
        };
        // A steady player often wins a lost corner back, so the mentor may call it only a mistake.
        // For most people it is the very move that they would want to take back.
        let loses_corner = reason.as_ref().is_some_and(|reason| reason.code == Code::LeavesCorner);
        let least = if loses_corner { Verdict::Mistake } else { Verdict::Blunder };
        let Judgement { verdict, best, .. } = judgement;
        (verdict >= least).then_some(Blunder { verdict, better: best, reason })
    }
}

/// Collects `total` judgements and reports each percent of them; `None` once they are not wanted.
fn gather<T>(
    judging: impl Iterator<Item = T>,
    total: usize,
    is_wanted: impl Fn() -> bool,
    answer: &mut impl FnMut(Answer),
) -> Option<Vec<T>> {
    let (mut judged, mut reported) = (Vec::with_capacity(total), 0);
    for judgement in judging {
        if !is_wanted() {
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
