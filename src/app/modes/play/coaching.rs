//! The coach at the player's side: hints, and the warning after a mistake.

use super::PlayCommand;
use crate::action::Action;
use crate::app::Context;
use crate::app::following_hint::FollowingHint;
use crate::app::frame::Form;
use crate::app::notices::Notice;
use crate::app::screen::ModeView;
use crate::app::ui::column;
use crate::app::ui::style::space;
use crate::app::view::View;
use crate::app::widgets::board::BoardMark;
use crate::app::widgets::hint::HintView;
use crate::app::widgets::verdict_name;
use crate::coach::Verdict;
use crate::game::{Cell, Direction, Game};
use crate::jobs::{Answer, Job, JudgedMove};
use crate::message::message;
use crate::saved::{self, Event};

#[derive(Default)]
pub struct Coaching {
    hint: FollowingHint,
    shows_all_moves: bool,
    /// While a warning shows: the tiles that it is about.
    warning: Option<Vec<Cell>>,
}

impl Coaching {
    pub fn has_hint(&self) -> bool {
        self.hint.is_on()
    }

    pub fn lists_all_moves(&self) -> bool {
        self.has_hint() && self.shows_all_moves
    }

    pub fn toggle_hint(&mut self, context: &mut Context) {
        if self.hint.is_on() {
            self.hint.turn_off();
        } else if !context.desk().game().is_over() {
            self.hint.begin();
            // The hint may need the place where a notice stands.
            context.dismiss_news();
        }
        self.position_changed(None, context);
    }

    pub fn toggle_all_moves(&mut self) {
        self.shows_all_moves = !self.shows_all_moves;
    }

    /// Silence from the coach says that a move was sound, so being watched is help from the first move.
    pub fn before_move(&mut self, direction: Direction, context: &mut Context) {
        let mut trial = *context.desk().game().game();
        if is_watching(context) && trial.advance(direction) {
            context.apply(Event::Mark(saved::Mark::Assisted));
        }
    }

    /// `last_move` is the move that the player has just chosen, and the game before it.
    pub fn position_changed(&mut self, last_move: Option<(Game, Direction)>, context: &mut Context) {
        if self.warning.take().is_some() {
            context.withdraw_offer(Action::Undo);
        }
        self.hint.board_changed();
        let settings = context.settings();
        let board = self.has_hint().then(|| *context.desk().game().game().board());
        let last_move = if is_watching(context) { last_move } else { None };
        let is_needed = board.is_some() || last_move.is_some();
        context.ask_coach(is_needed.then_some(Job::Advise { coach: settings.coach, board, last_move }));
    }

    pub fn receive(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Judged(judged) if judged.judgement.verdict >= Verdict::Mistake => {
                self.warn(*judged, context)
            }
            Answer::Counsel(counsel) => {
                let mut hint = HintView::new(&counsel, context.desk().game().game().board());
                if context.desk().game().game().is_over() {
                    // The card already says that no move is left.
                    hint.sentence = message!("hint-game-over");
                }
                // A warning is the more pressing thing to hear.
                if let (Some(spoken), None) = (hint.spoken(), &self.warning) {
                    context.announce(&spoken);
                }
                self.hint.answered(hint);
            }
            _ => {}
        }
    }

    pub fn add_to(&self, parts: &mut ModeView, view: &View) {
        if let Some(cells) = self.warning.as_ref().filter(|_| view.context.notices().offers(Action::Undo)) {
            let [.., blunder] = view.theme.verdicts;
            parts.marks = cells.iter().map(|&cell| BoardMark::Ring(cell, blunder)).collect();
        }
        let Some(hint) = self.hint.shown() else { return };
        // Under a card no move can be made, and the marks would only clutter the moment.
        if parts.marks.is_empty() && view.desk.game().card().is_none() {
            parts.marks = self.hint.marks(view);
        }
        let strip = || hint.strip(view, self.shows_all_moves, PlayCommand::ToggleAllMoves);
        let moves = self.shows_all_moves.then(|| hint.moves(view));
        match view.form {
            Form::Wide => parts.dock = Some(view.scroll(hint.whole(view))),
            Form::Tall => {
                parts.dock = moves;
                parts.banner = Some(strip());
            }
            Form::Small => {
                let rows = moves.map(|moves| view.scroll(moves)).into_iter().chain([strip()]);
                parts.dock = Some(column(rows).gap(space::TINY).shrink());
            }
        }
    }

    fn warn(&mut self, JudgedMove { judgement, reason }: JudgedMove, context: &mut Context) {
        let (verdict, better) = (verdict_name(judgement.verdict), judgement.best);
        let (words, cells) = match reason {
            Some(reason) => {
                (message!("warning-reason", verdict = verdict, reason = reason.title), reason.cells_after)
            }
            None => {
                (message!("warning-plain", verdict = verdict, better = message!(better.name())), Vec::new())
            }
        };
        context.notify(Notice::news(words).offering("warning-take-back", Action::Undo));
        self.warning = Some(cells);
    }
}

/// Whether the player is to be warned of a mistake, which is never in a strict game.
fn is_watching(context: &Context) -> bool {
    context.settings().warns_of_blunders && !context.desk().game().standing().is_strict
}
