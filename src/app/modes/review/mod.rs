//! Going through a game with either coach: where it was lost, why, and what was better.

mod card;
mod graph;
mod trial;
mod view;

use std::rc::Rc;

pub use trial::TrialCommand;

use super::Puzzles;
use super::playhead::{Playhead, Step};
use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::following_hint::FollowingHint;
use crate::app::screen::{KeyUse, Mode, ModeKind, ModeView, Update};
use crate::app::view::View;
use crate::app::widgets::hint::HintView;
use crate::app::widgets::percent;
use crate::coach::{Judgement, Review, rehearsal};
use crate::game::{Direction, Game};
use crate::history::History;
use crate::jobs::{Answer, Job};
use crate::message::{Message, message};
use crate::practice::Puzzle;
use crate::saved::Origin;
use crate::settings::{CoachChoice, Key, KeyPress, Keymap};
use trial::Trial;

pub struct Reviewing {
    playhead: Playhead,
    origin: Origin,
    coach: CoachChoice,
    /// What each coach has found, once it has been asked.
    findings: Vec<Findings>,
    /// How far the coach has got, until it has findings.
    percent: usize,
    /// The better moves from the position on show. Empty until the coach has answered.
    line: Vec<Direction>,
    hint: FollowingHint,
}

struct Findings {
    coach: CoachChoice,
    review: Rc<Review>,
    puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy, Hash)]
pub enum ReviewCommand {
    Step(Step),
    SetCoach(CoachChoice),
    /// Plays this many moves of the better line, and then lets the player try their own.
    Try(usize),
    PlayOn,
    Practise,
}

impl Reviewing {
    /// Reviews the game that `from` shows.
    pub fn start(from: &dyn Mode, context: &mut Context) {
        let mut history = from.history(context).clone();
        // A replay is reviewed whole, wherever it stands.
        if from.kind() == ModeKind::Replay {
            history.seek(usize::MAX);
        }
        Self::open(&history, from.origin(context), context);
    }

    pub fn open(history: &History, origin: Origin, context: &mut Context) {
        let playhead = Playhead::new(history);
        if playhead.length() == 0 {
            return context.inform(message!("notice-nothing-to-review"));
        }
        let (coach, hint) = (context.settings().coach, FollowingHint::default());
        let reviewing =
            Self { playhead, origin, coach, findings: Vec::new(), percent: 0, line: Vec::new(), hint };
        context.navigate(Navigation::Open(Box::new(reviewing)));
    }

    fn game(&self) -> &Game {
        self.playhead.history().game()
    }

    fn findings(&self) -> Option<&Findings> {
        self.findings.iter().find(|findings| findings.coach == self.coach)
    }

    /// Of the move that comes next. There is none at the game's end.
    fn judgement(&self) -> Option<&Judgement> {
        self.findings()?.review.moves().get(self.playhead.at())
    }

    fn has_puzzles(&self) -> bool {
        self.findings().is_some_and(|findings| !findings.puzzles.is_empty())
    }

    /// The places worth stopping at, as moves made: each key moment, and the advice at the end.
    fn stops(&self) -> Vec<usize> {
        let Some(Findings { review, .. }) = self.findings() else { return Vec::new() };
        let numbers = review.worst().iter().map(|worst| worst.number).chain(review.lost_at);
        let mut stops: Vec<usize> =
            numbers.map(|number| number - 1).chain([self.playhead.length()]).collect();
        stops.sort();
        stops.dedup();
        stops
    }

    fn stop_before(&self) -> Option<Step> {
        self.stops().into_iter().rfind(|&stop| stop < self.playhead.at()).map(Step::To)
    }

    fn stop_after(&self) -> Option<Step> {
        self.stops().into_iter().find(|&stop| stop > self.playhead.at()).map(Step::To)
    }

    fn step(&mut self, step: Step, context: &mut Context) {
        self.playhead.step(step, context);
        if self.findings().is_some() {
            self.ask_coach(context);
            context.announce(&self.card().spoken());
        }
    }

    /// For the review, or once that is there, about the position on show.
    fn ask_coach(&mut self, context: &mut Context) {
        self.line.clear();
        self.hint.board_changed();
        let (coach, history) = (self.coach, self.playhead.history());
        let job = if self.findings().is_none() {
            self.percent = 0;
            Some(Job::Review { coach, start: *history.start(), turns: history.turns().to_vec() })
        } else if self.judgement().is_some() {
            Some(Job::Line { coach, game: *self.game(), with_counsel: self.hint.is_on() })
        } else {
            // At the end of a game that goes on, a hint is help with its next move. It must be asked for.
            self.hint.turn_off();
            None
        };
        context.ask_coach(job);
    }

    fn toggle_hint(&mut self, context: &mut Context) {
        if self.hint.is_on() {
            return self.hint.turn_off();
        }
        if self.findings().is_none() || self.game().is_over() {
            return;
        }
        self.hint.begin();
        match self.judgement() {
            Some(_) => self.ask_coach(context),
            None => context.ask_coach(Some(Job::hint(self.coach, *self.game().board()))),
        }
    }

    fn reviewed(&mut self, review: Review, puzzles: Vec<Puzzle>, context: &mut Context) {
        if review.lost_at.is_some() && self.coach == CoachChoice::Mentor && self.origin.is_players_own() {
            context.keep_puzzles(&puzzles);
        }
        // Unless the player has begun to look around.
        if let Some(opening) = review.opening().filter(|_| self.playhead.at() == self.playhead.length()) {
            self.playhead.step(Step::To(opening), context);
        }
        let summary = spoken_summary(&review);
        self.findings.push(Findings { coach: self.coach, review: Rc::new(review), puzzles });
        self.ask_coach(context);
        context.announce(&[summary, self.card().spoken()].concat());
    }

    /// A line must not run on into the position that the player's own game has come to.
    fn set_line(&mut self, mut line: Vec<Direction>, context: &Context) {
        let (mut game, own_board) = (rehearsal(self.game()), context.desk().game().game().board());
        let reaches_it =
            line.iter().position(|&direction| game.advance(direction) && game.board() == own_board);
        line.truncate(reaches_it.map_or(line.len(), |index| index + 1));
        self.line = line;
    }
}

fn spoken_summary(review: &Review) -> Vec<Message> {
    let accuracy =
        review.measured_accuracy.map(|share| message!("review-spoken-accuracy", percent = percent(share)));
    accuracy.into_iter().chain([message!("review-spoken", moments = review.worst().len())]).collect()
}

impl Update for Reviewing {
    type Command = ReviewCommand;

    fn update(&mut self, command: ReviewCommand, context: &mut Context) {
        if !matches!(command, ReviewCommand::Step(_)) {
            self.playhead.pause();
        }
        match command {
            ReviewCommand::Step(step) => self.step(step, context),
            ReviewCommand::SetCoach(coach) if coach == self.coach => {}
            ReviewCommand::SetCoach(coach) => {
                self.coach = coach;
                self.ask_coach(context);
            }
            ReviewCommand::Try(_) if self.game().is_over() => {}
            ReviewCommand::Try(moves) => {
                let line = self.line.iter().copied().take(moves).collect();
                let is_help = self.playhead.at() == self.playhead.length() && self.origin.is_players_own();
                Trial::open(self.game(), self.coach, line, is_help, context);
            }
            ReviewCommand::Practise => {
                context.load_practice();
                Puzzles::open(
                    self.findings().map(|findings| findings.puzzles.clone()).unwrap_or_default(),
                    context,
                );
            }
            ReviewCommand::PlayOn => context.play_on(self.playhead.history(), self.origin),
        }
    }
}

impl Mode for Reviewing {
    fn kind(&self) -> ModeKind {
        ModeKind::Replay
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        self.playhead.history()
    }

    fn origin(&self, _: &Context) -> Origin {
        self.origin
    }

    fn takes_over(&self, action: Action) -> bool {
        action == Action::Review
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let step = match action {
            Action::Hint => return self.toggle_hint(context),
            Action::Close if self.hint.is_on() => return self.hint.turn_off(),
            Action::Close => return context.navigate(Navigation::CloseMode),
            Action::Move(Direction::Up) => self.stop_before(),
            Action::Move(Direction::Down) => self.stop_after(),
            _ => Playhead::step_of_action(action),
        };
        if let Some(step) = step {
            self.step(step, context);
        }
    }

    fn repeats(&self, action: Action, _: &Context) -> bool {
        Playhead::step_of_action(action).is_some()
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        // Enter presses the button that stands out, as it does on a card.
        let command = match press.key {
            Some(Key::Enter) if self.judgement().is_none() && self.has_puzzles() => {
                Some(ReviewCommand::Practise)
            }
            Some(Key::Enter) => Some(ReviewCommand::Try(0)),
            _ => self.playhead.step_of_key(press).map(ReviewCommand::Step),
        };
        command.map(|command| self.update(command, context)).is_some()
    }

    fn own_keys(&self, keys: &Keymap) -> Vec<KeyUse> {
        let own = [
            KeyUse::sliding(message!("review-moments"), &[Direction::Up, Direction::Down], keys),
            KeyUse::fixed(message!("review-try"), &[Key::Enter]),
        ];
        own.into_iter().chain(Playhead::keys(keys)).collect()
    }

    fn shown(&mut self, context: &mut Context) {
        self.ask_coach(context);
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Reviewing { percent } => self.percent = percent,
            Answer::Review(review, puzzles) => self.reviewed(*review, puzzles, context),
            Answer::Moves(line) => self.set_line(line, context),
            Answer::Counsel(counsel) if self.hint.is_on() => {
                let hint = HintView::new(&counsel, self.game().board());
                context.announce(hint.spoken().as_slice().as_flattened());
                self.hint.answered(hint);
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.playhead.deadline()
    }

    fn tick(&mut self, context: &mut Context) {
        self.playhead.tick(context);
        if self.findings().is_some() {
            self.ask_coach(context);
        }
    }

    fn view(&self, view: &View) -> ModeView {
        self.parts(view)
    }
}
