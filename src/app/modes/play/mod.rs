//! The player's own game.

mod cards;
mod challenge;
mod coaching;
mod daily;
mod day_result;
mod footer;
mod records;
mod strict;

use crate::action::Action;
use crate::app::Context;
use crate::app::frame::{FOOTER_HEIGHT, Form};
use crate::app::notices::Notice;
use crate::app::screen::{Mode, ModeKind, ModeView, Update};
use crate::app::ui::style::space;
use crate::app::ui::{Button, ButtonRow, Element, Icon, Surface, column};
use crate::app::view::View;
use crate::app::widgets::{header, ladder, splits};
use crate::game::{Direction, Game};
use crate::history::History;
use crate::jobs::Answer;
use crate::library::daily::day_of_par;
use crate::library::{Desk, Wish};
use crate::message::message;
use crate::saved::{Card, Event, Mark, Origin, SavedGame};
use crate::settings::Change;
use coaching::Coaching;
use daily::Midnight;
use records::{BeforeMove, NewRecords};

#[derive(Default)]
pub struct Play {
    coaching: Coaching,
    records: NewRecords,
    midnight: Midnight,
}

#[derive(Clone, Copy, Hash)]
pub enum PlayCommand {
    KeepGoing,
    /// The same start, with the same score to beat.
    PlayDealAgain,
    ExplainNotSaving,
    ToggleAllMoves,
    ToggleClock,
    AskToGiveUp,
}

impl Update for Play {
    type Command = PlayCommand;

    fn update(&mut self, command: PlayCommand, context: &mut Context) {
        match command {
            PlayCommand::KeepGoing => _ = context.apply(Event::KeepGoing),
            PlayCommand::PlayDealAgain => {
                let saved = context.desk().game();
                let again = SavedGame::new(*saved.history.start(), saved.origin);
                context.switch_game(Wish::begin(SavedGame { score_to_beat: saved.score_to_beat, ..again }));
            }
            PlayCommand::ToggleAllMoves => self.coaching.toggle_all_moves(),
            PlayCommand::ToggleClock => {
                context.change_setting(Change::HideClock(!context.settings().hides_clock))
            }
            PlayCommand::AskToGiveUp => {
                let saved = context.desk().game();
                let risks_medal =
                    day_of_par(saved).is_some() && saved.standing().is_ranked() && !saved.game().is_won();
                let question =
                    message!(if risks_medal { "strict-end-daily-question" } else { "strict-end-question" });
                context.notify(Notice::question(question).offering("strict-end", Action::GiveUp));
            }
            PlayCommand::ExplainNotSaving => {
                if let Some(problem) = context.saving_problem().cloned() {
                    context.warn(problem);
                }
            }
        }
    }
}

impl Mode for Play {
    fn kind(&self) -> ModeKind {
        ModeKind::Play
    }

    fn history<'a>(&'a self, context: &'a Context) -> &'a History {
        &context.desk().game().history
    }

    fn origin(&self, context: &Context) -> Origin {
        context.desk().game().origin
    }

    fn card(&self, context: &Context) -> Option<Card> {
        context.desk().game().card()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(direction) => self.make_move(direction, context),
            Action::Undo => self.undo(context),
            Action::Redo if context.apply(Event::Redo) => self.show_move(None, context),
            Action::GiveUp => give_up(context),
            Action::Hint => self.coaching.toggle_hint(context),
            Action::Close => match self.card(context) {
                Some(Card::Win) => _ = context.apply(Event::KeepGoing),
                Some(Card::Over) => _ = context.apply(Event::PutAway),
                None if self.coaching.has_hint() => self.coaching.toggle_hint(context),
                None => context.dismiss_notice(),
            },
            _ => {}
        }
    }

    fn repeats(&self, action: Action, context: &Context) -> bool {
        match action {
            // A held undo stops at the game's start, and does not run on into the game before.
            Action::Undo => context.desk().game().game().moves() > 0,
            Action::Redo => true,
            _ => false,
        }
    }

    fn shown(&mut self, context: &mut Context) {
        self.coaching.position_changed(None, context);
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        self.coaching.receive(answer, context);
    }

    fn view(&self, view: &View) -> ModeView {
        let saved = view.desk.game();
        let parts =
            if saved.standing().is_strict { self.strict_parts(view) } else { self.ordinary_parts(view) };
        ModeView { card: saved.card().map(|card| cards::view(view, card, &self.records)), ..parts }
    }
}

impl Play {
    fn strict_parts(&self, view: &View) -> ModeView {
        let mut parts = strict::parts(view);
        self.keep_challenge_in_view(&mut parts, view);
        parts
    }

    fn ordinary_parts(&self, view: &View) -> ModeView {
        let has_splits = view.desk.game().is_timed();
        let mut parts = ModeView {
            filler: Some(if has_splits { splits::table } else { ladder::view }),
            toolbar: Some(self.toolbar(view)),
            footer: Some(challenge::view(view).unwrap_or_else(|| footer::view(view))),
            ..ModeView::default()
        };
        self.coaching.add_to(&mut parts, view);
        self.keep_challenge_in_view(&mut parts, view);
        if parts.dock.is_none() && !self.coaching.has_hint() {
            parts.dock = imported_splits(view).or_else(|| footer::welcome(view));
        }
        parts
    }

    fn keep_challenge_in_view(&self, parts: &mut ModeView, view: &View) {
        // A hint may have taken the footer's place. In the small form all four moves leave no room to spare.
        let has_footer = match view.form {
            Form::Small => parts.dock.is_none() && view.frame.has_room_for(FOOTER_HEIGHT),
            Form::Tall | Form::Wide => parts.banner.is_none(),
        };
        let is_full = view.form == Form::Small && self.coaching.lists_all_moves();
        if let Some(challenge) = challenge::view(view).filter(|_| !has_footer && !is_full) {
            parts.dock = Some(column([challenge].into_iter().chain(parts.dock.take())).gap(space::SMALL));
        }
    }

    fn make_move(&mut self, direction: Direction, context: &mut Context) {
        if self.card(context).is_some() {
            return;
        }
        let before = *context.desk().game().game();
        let records_before = BeforeMove::of(context.desk());
        self.coaching.before_move(direction, context);
        if context.apply(Event::Move(direction)) {
            if self.records.note_move(&records_before, context.desk()) {
                context.light_best_score();
            }
            self.show_move(Some((before, direction)), context);
            if context.desk().game().is_over() {
                context.gather_mistakes();
            }
        } else {
            context.show_blocked(direction);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let saved = context.desk().game();
        if context.desk().undo_leads_back() {
            context.switch_game(Wish::Back);
        } else if saved.is_strict && saved.is_over() {
            context.inform(message!("strict-stands"));
        } else if context.apply(Event::Undo) {
            let history = &context.desk().game().history;
            context.show_undo(history.next_outcome(), history.game().score());
            self.coaching.position_changed(None, context);
        }
    }

    /// `chosen` is the move with the game before it, unless it was only redone.
    fn show_move(&mut self, chosen: Option<(Game, Direction)>, context: &mut Context) {
        let saved = context.desk().game();
        let (game, card) = (*saved.game(), saved.card().map(|card| cards::title(card, saved)));
        if let Some(outcome) = saved.history.last_outcome() {
            context.show_move(outcome, &game, card);
        }
        challenge::acknowledge(context);
        self.midnight.after_move(context);
        strict::after_move(context);
        self.coaching.position_changed(chosen, context);
    }

    /// Redo comes after the others, so that none of them moves from under the pointer when it appears.
    fn toolbar(&self, view: &View) -> Element {
        let (saved, has_hint) = (view.desk.game(), self.coaching.has_hint());
        let undo = view.button(Action::Undo, Icon::Undo2, "undo").enabled(can_undo(view.desk));
        let hint = view.button(Action::Hint, Icon::Lightbulb, "hint").toggled(has_hint);
        let mut buttons = vec![
            undo.keeping_label_longer(),
            hint.enabled(has_hint || !saved.is_over()).keeping_label_longer(),
        ];
        buttons.extend(
            saved.history.next_turn().map(|_| view.button(Action::Redo, Icon::Redo2, "redo").icon_only()),
        );
        let on_left = buttons.len();
        buttons.extend(buttons_of_every_game(view));
        ButtonRow::at_ends(buttons, on_left)
    }
}

/// Those of a replay that came with times, where there is no room for their table. Its last card has them too.
fn imported_splits(view: &View) -> Option<Element> {
    let saved = view.desk.game();
    if saved.card().is_some()
        || view.frame.has_room_for(splits::LEAST_TABLE + FOOTER_HEIGHT + view.form.gap())
    {
        return None;
    }
    let strip = splits::strip(view, &splits::made(saved, view.desk.records()))?;
    Some(column([strip]).padding(space::SMALL, space::SMALL).on(Surface::Box))
}

fn give_up(context: &mut Context) {
    context.withdraw_offer(Action::GiveUp);
    let saved = context.desk().game();
    if saved.forbids_help() && saved.game().moves() > 0 && context.apply(Event::Mark(Mark::GivenUp)) {
        context.announce(&[cards::title(Card::Over, context.desk().game())]);
        context.gather_mistakes();
    }
}

/// New game and the menu, after a warning if saving fails.
fn buttons_of_every_game(view: &View) -> Vec<Button> {
    let warning = view.button(PlayCommand::ExplainNotSaving, Icon::TriangleAlert, "not-saving").primary();
    let new_game = view.button(Action::NewGame, Icon::Plus, "new-game").keeping_label_longer();
    view.context
        .saving_problem()
        .map(|_| warning)
        .into_iter()
        .chain([new_game, header::menu_button(view)])
        .collect()
}

fn can_undo(desk: &Desk) -> bool {
    desk.game().game().moves() > 0 || desk.undo_leads_back()
}

/// The tile that wins, written as on the tile: with no separators.
fn goal(saved: &SavedGame) -> String {
    saved.size().goal().value().to_string()
}
