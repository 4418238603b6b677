//! The player's own game.

mod cards;
mod challenge;
mod coaching;
mod daily;
mod day_result;
mod records;
mod strict;

use crate::action::Action;
use crate::app::Context;
use crate::app::frame::{FOOTER_HEIGHT, Form};
use crate::app::notices::Notice;
use crate::app::screen::{Mode, ModeKind, ModeView, Update};
use crate::app::ui::style::{self, FOOTNOTE, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Surface, column, first_that_fits, label};
use crate::app::view::View;
use crate::app::widgets::{footer, header, ladder, marks, splits};
use crate::game::{Direction, Game};
use crate::history::History;
use crate::jobs::Answer;
use crate::library::{Desk, Wish};
use crate::message::message;
use crate::saved::{Card, Event, Mark, Origin, SavedGame, Unranked};
use crate::settings::{Change, Keymap};
use coaching::Coaching;
use daily::Midnight;
use records::{BeforeMove, NewRecords};

/// About what a hint with its four moves takes.
const HINT_HEIGHT: f32 = 210.0;
/// About what the words for a newcomer take.
const WELCOME_HEIGHT: f32 = 62.0;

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
            PlayCommand::AskToGiveUp => context
                .notify(Notice::news(message!("strict-end-question")).offering("strict-end", Action::GiveUp)),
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
        let parts = if saved.standing().is_strict { strict_parts(view) } else { self.ordinary_parts(view) };
        ModeView { card: saved.card().map(|card| cards::view(view, card, &self.records)), ..parts }
    }
}

impl Play {
    fn ordinary_parts(&self, view: &View) -> ModeView {
        let mut parts = ModeView {
            toolbar: Some(self.toolbar(view)),
            footer: Some(challenge::view(view).unwrap_or_else(|| own_footer(view))),
            ..ModeView::default()
        };
        self.coaching.add_to(&mut parts, view);
        // In the tall form a hint stands in the footer's place. The small form has no footer, and no
        // room to spare while all four moves are listed.
        let goes_in_dock = match view.form {
            Form::Small => !self.coaching.lists_all_moves(),
            Form::Tall | Form::Wide => parts.banner.is_some(),
        };
        if let Some(challenge) = challenge::view(view).filter(|_| goes_in_dock) {
            parts.dock = Some(column([challenge].into_iter().chain(parts.dock.take())).gap(space::SMALL));
        }
        let splits = imported_splits(view).filter(|_| !self.coaching.has_hint());
        if splits.is_some() && parts.dock.is_none() {
            return ModeView { dock: splits, ..parts };
        }
        let others = parts.dock.take().or_else(|| welcome(view));
        // Where there is not room for both, the ladder gives way to the hint.
        let taken = if others.is_some() && self.coaching.has_hint() { HINT_HEIGHT } else { 0.0 };
        let ladder = view.frame.has_room_for(ladder::HEIGHT + taken).then(|| ladder::view(view));
        let with_streak = ladder::HEIGHT + view.form.gap() + daily::ROW_HEIGHT + taken.max(WELCOME_HEIGHT);
        let has_streak = view.form == Form::Wide && view.frame.has_room_for(with_streak);
        let streak = has_streak.then(|| daily::streak_row(view));
        if ladder.is_some() || others.is_some() {
            let rows = [ladder, streak, others];
            parts.dock = Some(column(rows.into_iter().flatten()).gap(view.form.gap()));
        }
        parts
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

    fn toolbar(&self, view: &View) -> Element {
        let saved = view.desk.game();
        let (is_over, has_hint) = (saved.is_over(), self.coaching.has_hint());
        let mut buttons = vec![
            view.button(Action::Undo, Icon::Undo2, "undo").enabled(can_undo(view.desk)),
            view.button(Action::Redo, Icon::Redo2, "redo").enabled(saved.history.next_turn().is_some()),
        ];
        buttons.extend(not_saving_button(view));
        let hint = view.button(Action::Hint, Icon::Lightbulb, "hint").toggled(has_hint);
        let review = view.button(Action::Review, Icon::ChartLine, "review");
        buttons.extend([
            hint.enabled(has_hint || !is_over).keeping_label_longer(),
            review.keeping_label_longer(),
        ]);
        if view.form == Form::Wide {
            return ButtonRow::filling(buttons);
        }
        buttons.extend([header::mute_button(view), header::menu_button(view)]);
        ButtonRow::at_ends(buttons, 2)
    }
}

fn strict_parts(view: &View) -> ModeView {
    let Some(challenge) = challenge::view(view) else { return strict::parts(view, 0.0) };
    let parts = strict::parts(view, FOOTER_HEIGHT + view.form.gap());
    ModeView { dock: Some(column([challenge].into_iter().chain(parts.dock)).gap(view.form.gap())), ..parts }
}

/// Those of a replay that came with times. Its last card has them too.
fn imported_splits(view: &View) -> Option<Element> {
    let saved = view.desk.game();
    if !saved.is_timed() {
        return None;
    }
    splits::table(view, view.frame.spare_height()).or_else(|| {
        let strip = splits::strip(view, &splits::made(saved, view.desk.records()))
            .filter(|_| saved.card().is_none())?;
        Some(column([strip]).padding(space::SMALL, space::SMALL).on(Surface::Box))
    })
}

fn give_up(context: &mut Context) {
    context.withdraw_offer(Action::GiveUp);
    let saved = context.desk().game();
    if saved.forbids_help() && saved.game().moves() > 0 && context.apply(Event::Mark(Mark::GivenUp)) {
        context.announce(&[cards::title(Card::Over, context.desk().game())]);
        context.gather_mistakes();
    }
}

fn not_saving_button(view: &View) -> Option<Button> {
    let button = || view.button(PlayCommand::ExplainNotSaving, Icon::TriangleAlert, "not-saving").primary();
    view.context.saving_problem().map(|_| button())
}

fn can_undo(desk: &Desk) -> bool {
    desk.game().game().moves() > 0 || desk.undo_leads_back()
}

/// The tile that wins, written as on the tile: with no separators.
fn goal(saved: &SavedGame) -> String {
    saved.size().goal().value().to_string()
}

fn has_default_keys(view: &View) -> bool {
    view.context.settings().keys == Keymap::default()
}

/// The wide form's footer has no room for it, so a newcomer finds it where hints would be.
fn welcome(view: &View) -> Option<Element> {
    let saved = view.desk.game();
    if view.form != Form::Wide || saved.game().moves() > 0 {
        return None;
    }
    let slide = view.word(if has_default_keys(view) { "welcome-slide" } else { "welcome-slide-rebound" });
    let merge = view.say(message!("welcome-merge", goal = goal(saved)));
    let words = label(format!("{slide}\n{merge}"), style::SMALL.muted().centered());
    Some(column([words]).padding(space::SMALL, space::SMALL))
}

/// How to play; but past the goal, or in a game of a special kind, the game's own facts say more.
fn own_footer(view: &View) -> Element {
    let saved = view.desk.game();
    let has_gone_on = saved.marks.has(Mark::Won) && saved.game().moves() > 0;
    let is_ordinary =
        saved.day().is_none() && matches!(saved.standing().unranked, None | Some(Unranked::Typed));
    if view.form != Form::Wide && is_ordinary && !has_gone_on {
        let in_full = if has_default_keys(view) { "how-to-play" } else { "how-to-play-rebound" };
        let line = |key: &'static str| {
            label(view.say(message!(key, goal = goal(saved))), FOOTNOTE.centered().lines(1))
        };
        return first_that_fits([in_full, "how-to-play-rebound", "welcome-merge"].map(line));
    }
    let time = view.locale.duration(saved.timing.played_ms);
    let mut facts = vec![view.say(message!("move-and-time", moves = saved.game().moves(), time = time))];
    facts.extend(marks(view.locale, saved.origin, saved.standing()));
    footer::facts(view, &facts.join(" · "), saved.game())
}
