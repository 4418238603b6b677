//! A replay's controls, and the review's graph and worst moves.

use super::super::App;
use super::super::replay::{Replay, Reviewing};
use super::placeholder;
use crate::action::{Action, Transport};
use crate::coach::{Judgement, Review, Verdict};
use crate::color::Color;
use crate::geometry::{Point, Rect};
use crate::message::{Message, message};
use crate::scene::{Align, Font};
use crate::ui::{Button, CONTROL, Form, Icon, Plot, Role, SPACING, Slider, Style, Ui};

const SCRUBBER_HEIGHT: f32 = 56.0;
const COMPACT_REVIEW_HEIGHT: f32 = 146.0;
const GRAPH_HEIGHT: f32 = 170.0;
const MOMENT_HEIGHT: f32 = 31.0;

/// What a replay needs under the board of a tall window.
pub(super) fn height(replay: &Replay) -> f32 {
    if replay.review.is_some() { COMPACT_REVIEW_HEIGHT } else { SCRUBBER_HEIGHT }
}

pub fn review_summary(review: &Review) -> Message {
    let (blunders, mistakes) = (review.count(Verdict::Blunder), review.count(Verdict::Mistake));
    message!(
        "review-summary",
        percent = (review.accuracy() * 100.0) as u64,
        blunders = blunders,
        mistakes = mistakes
    )
}

impl App {
    pub(super) fn replay_controls(&self, ui: &mut Ui, replay: &Replay) {
        let layout = ui.layout;
        let is_wide = layout.form == Form::Wide;
        // At the side, the buttons follow the review instead of standing above it.
        let mut column = if is_wide {
            Rect::from_edges(layout.dock.x, layout.toolbar.y, layout.dock.right(), layout.dock.bottom())
        } else {
            layout.dock
        };
        let room = column.height - 2.0 * (CONTROL + SPACING);
        match &replay.review {
            Some(Reviewing::Done(review)) if is_wide && room >= 320.0 => {
                let list = 46.0 + MOMENT_HEIGHT * review.worst().len().max(1) as f32;
                self.graph_box(
                    ui,
                    column.cut_top(GRAPH_HEIGHT.min(room - list - SPACING), SPACING),
                    replay,
                    review,
                );
                self.moments_box(ui, column.cut_top(list, SPACING), replay, review);
            }
            Some(Reviewing::Done(review)) => {
                let height = if is_wide { room.min(220.0) } else { COMPACT_REVIEW_HEIGHT };
                self.compact_review(ui, column.cut_top(height, SPACING), replay, review);
            }
            Some(Reviewing::Running { percent }) => {
                self.progress_box(ui, column.cut_top(COMPACT_REVIEW_HEIGHT, SPACING), *percent)
            }
            None => self.scrubber_box(ui, column.cut_top(SCRUBBER_HEIGHT, SPACING), replay),
        }

        let onward = self
            .button(Action::PlayFromHere, Icon::GitBranch, "play-from-here")
            .primary()
            .enabled(!replay.history.game().is_over());
        let mut buttons = self.transport_buttons(replay);
        if is_wide {
            ui.buttons(column.cut_top(CONTROL, SPACING), buttons);
            ui.button(column.cut_top(CONTROL, 0.0), onward);
        } else {
            buttons.push(onward);
            ui.buttons(layout.toolbar, buttons);
        }
        if let Some(judged) = replay.judgement().filter(|judged| judged.verdict > Verdict::Good) {
            ui.arrow(judged.played, Some(verdict_color(ui, judged)));
            ui.arrow(judged.best, None);
        }
    }

    fn transport_buttons(&self, replay: &Replay) -> Vec<Button> {
        let (has_earlier, has_later) =
            (replay.history.game().moves() > 0, replay.history.next_move().is_some());
        let (icon, name) = if replay.next_step_at.is_some() {
            (Icon::Pause, "replay-pause")
        } else {
            (Icon::Play, "replay-play")
        };
        let buttons = [
            (Transport::First, Icon::SkipBack, "replay-first", has_earlier),
            (Transport::Back, Icon::ChevronLeft, "replay-back", has_earlier),
            (Transport::PlayPause, icon, name, has_earlier || has_later),
            (Transport::Forward, Icon::ChevronRight, "replay-forward", has_later),
            (Transport::Last, Icon::SkipForward, "replay-last", has_later),
        ];
        buttons
            .map(|(transport, icon, name, is_enabled)| {
                self.button(Action::Replay(transport), icon, name).icon_only().enabled(is_enabled)
            })
            .into()
    }

    fn position(&self, replay: &Replay) -> String {
        self.say(message!(
            "replay-position",
            moves = replay.history.game().moves(),
            total = replay.history.moves().len()
        ))
    }

    fn scrubber_box(&self, ui: &mut Ui, rect: Rect, replay: &Replay) {
        ui.panel_box(rect);
        let mut inside = rect.inset(8.0, 8.0);
        ui.caption(inside.cut_top(14.0, 4.0).inset(6.0, 0.0), &self.position(replay), Align::Left);
        ui.scrubber(
            inside,
            self.word("replay-scrubber"),
            replay.history.game().moves(),
            replay.history.moves().len(),
        );
    }

    fn progress_box(&self, ui: &mut Ui, rect: Rect, percent: usize) {
        ui.panel_box(rect);
        let mut inside = rect.centered(rect.width - 48.0, 40.0);
        let text = self.say(message!("review-progress", percent = percent));
        ui.label(
            inside.cut_top(20.0, SPACING),
            &text,
            Style::new(Font::Medium, 14.0, ui.inks.text).centered(),
        );
        ui.bar(inside, percent as f32 / 100.0, ui.theme.accent);
    }

    fn outlook_title(&self) -> String {
        self.word(if self.shown().board().size().get() <= 4 { "review-outlook" } else { "review-room" })
    }

    fn graph_box(&self, ui: &mut Ui, rect: Rect, replay: &Replay, review: &Review) {
        ui.panel_box(rect);
        let mut inside = rect.inset(16.0, 13.0);
        ui.caption(inside.cut_top(14.0, 10.0), &self.outlook_title(), Align::Left);
        let line = inside.cut_bottom(16.0, 8.0);
        self.graph(ui, inside, replay, review);
        self.current_move(ui, line, replay);
    }

    fn moments_box(&self, ui: &mut Ui, rect: Rect, replay: &Replay, review: &Review) {
        ui.panel_box(rect);
        let mut inside = rect.inset(8.0, 8.0);
        self.summary(ui, inside.cut_top(24.0, 6.0).inset(8.0, 0.0), review);
        if review.worst().is_empty() {
            placeholder(ui, inside, &self.word("review-flawless"));
        }
        for (row, judged) in inside.rows(review.worst().len(), 0.0).zip(review.worst()) {
            ui.row(
                row,
                moment_role(replay, judged),
                self.moment_name(judged),
                Action::Seek(judged.number - 1),
            );
            self.moment(ui, row.inset(8.0, 0.0), judged, 14.0);
        }
    }

    fn compact_review(&self, ui: &mut Ui, rect: Rect, replay: &Replay, review: &Review) {
        ui.panel_box(rect);
        let mut inside = rect.inset(10.0, 8.0);
        self.summary(ui, inside.cut_top(14.0, 8.0), review);
        let (chips, line) = (inside.cut_bottom(28.0, 4.0), inside.cut_bottom(18.0, 5.0));
        self.graph(ui, inside, replay, review);
        self.current_move(ui, line, replay);
        if review.worst().is_empty() {
            placeholder(ui, chips, &self.word("review-flawless"));
        }
        for (chip, judged) in chips.columns(review.worst().len().max(3), 6.0).zip(review.worst()) {
            let ink = ui.pressable(
                chip,
                moment_role(replay, judged),
                self.moment_name(judged),
                Action::Seek(judged.number - 1),
            );
            let number = self.locale.number(judged.number as u64);
            let mut content = chip
                .centered((ui.width(&number, Font::Medium, 13.0) + 13.5).min(chip.width - 6.0), chip.height);
            ui.dot(content.cut_left(8.0, 5.0).center(), 4.0, verdict_color(ui, judged));
            ui.text(content, &number, Style::new(Font::Medium, 13.0, ink));
        }
    }

    fn summary(&self, ui: &mut Ui, rect: Rect, review: &Review) {
        let text = self.say(review_summary(review));
        ui.caption(rect, &text, Align::Left);
        ui.node(Role::Heading, text, rect);
    }

    /// The graph is also the scrubber.
    fn graph(&self, ui: &mut Ui, rect: Rect, replay: &Replay, review: &Review) {
        let moves = review.moves();
        let ending = if replay.is_lost { None } else { moves.last() };
        let plot = Plot::new(rect, moves.len() + 1, |index| {
            moves.get(index).or(ending).map_or(0.0, |judged| judged.outlook)
        });
        ui.line_chart(&plot);
        let ends = [rect.x, rect.right()].map(|x| Point::new(x, rect.center().y));
        let slider =
            Slider { value: replay.history.game().moves(), most: moves.len(), set: Action::Seek, ends };
        let (cursor, is_hot) = ui.slider_node(rect, self.outlook_title(), slider);
        ui.fill(
            Rect::around(cursor, 1.5, rect.height),
            0.0,
            ui.inks.text.faded(if is_hot { 0.9 } else { 0.55 }),
        );
        for judged in review.worst() {
            let center = plot.at((judged.number - 1) as f32 / moves.len() as f32);
            ui.dot(center, 5.5, ui.theme.boxes);
            ui.dot(center, 4.0, verdict_color(ui, judged));
        }
    }

    /// The next move if it was an error, and else only the place in the game.
    fn current_move(&self, ui: &mut Ui, rect: Rect, replay: &Replay) {
        match replay.judgement().filter(|judged| judged.verdict > Verdict::Good) {
            Some(judged) => {
                ui.node(Role::Label, self.moment_name(judged), rect);
                self.moment(ui, rect, judged, 12.5);
            }
            None => ui.label(rect, &self.position(replay), Style::new(Font::Regular, 12.5, ui.inks.muted)),
        }
    }

    fn moment(&self, ui: &mut Ui, mut row: Rect, judged: &Judgement, size: f32) {
        let [played, better] = self.moment_words(judged);
        ui.dot(row.cut_left(8.0, 9.0).center(), 4.0, verdict_color(ui, judged));
        let width = (ui.width(&better, Font::Regular, 12.0) + 0.5).min(row.width * 0.42);
        ui.text(row.cut_right(width, 8.0), &better, Style::new(Font::Regular, 12.0, ui.inks.accent).right());
        ui.text(row, &played, Style::new(Font::Regular, size, ui.inks.text));
    }

    fn moment_words(&self, judged: &Judgement) -> [String; 2] {
        let played = message!("review-move", number = judged.number, played = message!(judged.played.name()));
        [played, message!("review-better", best = message!(judged.best.name()))].map(|words| self.say(words))
    }

    fn moment_name(&self, judged: &Judgement) -> String {
        let [played, better] = self.moment_words(judged);
        format!("{played}. {}. {better}.", self.word(&format!("verdict-{}", judged.verdict.name())))
    }
}

fn moment_role(replay: &Replay, judged: &Judgement) -> Role {
    Role::Radio { is_chosen: replay.history.game().moves() + 1 == judged.number }
}

fn verdict_color(ui: &Ui, judged: &Judgement) -> Color {
    ui.theme.verdicts[(judged.verdict as usize).saturating_sub(Verdict::Inaccuracy as usize)]
}
