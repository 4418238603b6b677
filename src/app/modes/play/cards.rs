//! The two cards, the win and the end. Each says what the player achieved.

use super::day_result::DayResult;
use super::records::{NewRecords, has_best_score};
use super::{PlayCommand, can_undo, goal, strict};
use crate::action::{Action, PanelName};
use crate::app::frame::Form;
use crate::app::screen::CardView;
use crate::app::ui::style::{self, Ink, TextStyle, space};
use crate::app::ui::{
    Button, ButtonRow, Element, Icon, Role, Surface, canvas, column, icon, label, row, text,
};
use crate::app::view::View;
use crate::app::widgets::medal::{self, Award};
use crate::app::widgets::tile::{paint_large, small_tile};
use crate::app::widgets::{named_value, percent, splits};
use crate::game::Tile;
use crate::library::daily::day_claimed_by;
use crate::message::{Message, message};
use crate::saved::{Card, Mark, Origin, SavedGame};

/// For a figure that is still being worked out, or that there is none of.
pub const UNKNOWN: &str = "–";

pub fn title(card: Card, saved: &SavedGame) -> Message {
    match card {
        Card::Win => message!("win-title", goal = goal(saved)),
        Card::Over if saved.marks.has(Mark::GivenUp) && saved.game().is_won() => {
            message!("win-title", goal = saved.game().board().best_tile().value().to_string())
        }
        Card::Over if saved.marks.has(Mark::GivenUp) => message!("strict-ended"),
        Card::Over => message!("over-title"),
    }
}

pub fn view(view: &View, card: Card, records: &NewRecords) -> CardView {
    let (saved, day) = (view.desk.game(), DayResult::of(view));
    let title = view.say(title(card, saved));
    let is_small = view.form == Form::Small && !view.frame.has_band();
    let title_style = if is_small { style::HEADING } else { style::CARD_TITLE };
    let heading = heading(view, card, &title, day.as_ref().and_then(DayResult::award), title_style);
    let note =
        day.as_ref().and_then(|day| day.note(view)).map(|note| label(note, style::FOOTNOTE.centered()));
    let heading =
        column([records_line(view, records), Some(heading), note].into_iter().flatten()).gap(space::HAIR);

    let buttons = ButtonRow::filling(buttons(view, card).into_iter().map(Button::keeping_label_longer));
    let has_lesson = card == Card::Over && saved.game().moves() > 0 && saved.origin != Origin::Coach;
    let parts = [
        (card == Card::Win).then(|| {
            trophy(saved.game().board().best_tile(), if is_small || saved.is_timed() { 72.0 } else { 96.0 })
        }),
        Some(heading),
        Some(figures(view, card, day.as_ref())),
        times(view, day.is_some()),
        // A small window has no room for both this and the splits.
        (has_lesson && !(is_small && saved.is_timed())).then(|| lesson(view)),
        Some(buttons.height(view.frame.toolbar_height)),
    ];
    let (gap, margin) = if is_small { (space::SMALL, space::MEDIUM) } else { (space::MEDIUM, space::LARGE) };
    let content = column(parts.into_iter().flatten()).gap(gap).padding(margin + space::TINY, margin);
    let width = if card == Card::Win && day.is_none() { 348.0 } else { 380.0 };
    CardView { title, content, width }
}

/// The mentor's figure for the game, in percent.
pub fn accuracy(view: &View) -> Option<String> {
    let share = view.context.recap()?.accuracy?;
    Some(view.say(message!("percent", percent = percent(share))))
}

/// The winning tile, large and aglow.
fn trophy(tile: Tile, side: f32) -> Element {
    canvas(move |rect, painter| paint_large(painter, rect.centered(side, side), tile)).height(side)
}

/// It has its room from the start, so that the card does not grow when the mentor answers.
fn lesson(view: &View) -> Element {
    let words = view.context.recap().map_or(message!("hint-thinking"), |recap| recap.lesson.clone());
    row([icon(Icon::Target, style::ICON, Ink::Normal), label(view.say(words), style::SMALL).fill()])
        .gap(space::SMALL)
        .align_center()
        .padding(space::CLOSE, space::HAIR)
        .min_height(38.0)
        .on(Surface::Box)
}

/// A medal stands before the title, and at the game's end in its place.
fn heading(view: &View, card: Card, title: &str, award: Option<Award>, style: TextStyle) -> Element {
    let Some(award) = award else { return text(title, style.centered()).role(Role::Heading, title) };
    let name = view.say(medal::name(award.medal));
    let (words, spoken) =
        if card == Card::Over { (name.clone(), name) } else { (title.into(), format!("{title} {name}")) };
    let picture = medal::view(award, style.line_height - space::HAIR);
    row([picture, text(words, style).shrink()])
        .gap(space::CLOSE)
        .align_center()
        .justify_center()
        .role(Role::Heading, spoken)
}

fn records_line(view: &View, records: &NewRecords) -> Option<Element> {
    let is_strict = view.desk.game().standing().is_strict;
    let best = has_best_score(view.desk)
        .then(|| view.word(if is_strict { "card-new-strict-best" } else { "card-new-best" }));
    let first = records.first_ever(view.desk);
    let first = first.map(|tile| view.say(message!("card-first-tile", tile = tile.value().to_string())));
    let beaten = view.desk.game().beaten_score();
    let beaten = beaten.map(|score| view.say(message!("challenge-beaten", score = score)));
    let records: Vec<String> = [beaten, best, first].into_iter().flatten().collect();
    let style = style::CAPTION.centered().ink(Ink::Color(view.theme.record));
    (!records.is_empty()).then(|| label(records.join(" · "), style))
}

fn is_days_result(saved: &SavedGame) -> bool {
    day_claimed_by(saved).is_some() && saved.standing().is_ranked()
}

fn figures(view: &View, card: Card, day: Option<&DayResult>) -> Element {
    let (saved, locale) = (view.desk.game(), view.locale);
    let time = match saved.is_timed() {
        true => locale.precise_clock(saved.timing.elapsed_ms),
        false => locale.clock(saved.timing.played_ms),
    };
    let mut figures = vec![("score", locale.number(saved.game().score()))];
    figures.extend(match (day, card) {
        (Some(day), _) => day.figures(view),
        (None, Card::Win) => {
            // A very short game has no accuracy.
            let third = match (view.context.recap(), accuracy(view)) {
                (Some(_), None) => ("stats-moves", locale.number(saved.game().moves() as u64)),
                (_, accuracy) => ("stats-accuracy", accuracy.unwrap_or(UNKNOWN.into())),
            };
            vec![("card-time", time), third]
        }
        (None, Card::Over) => {
            vec![("stats-moves", locale.number(saved.game().moves() as u64)), ("card-time", time)]
        }
    });
    let figure = |(key, value): (&str, String)| {
        let name = view.word(key);
        let spoken = named_value(view, &name, &value);
        column([text(name, style::CAPTION.centered()), text(value, style::FIGURE)])
            .grow()
            .role(Role::Label, spoken)
    };
    let tile = saved.game().board().best_tile();
    let spoken = named_value(view, &view.word("stats-best-tile"), &tile.value().to_string());
    // The win has it above, and four figures need the whole row.
    let tile =
        (card == Card::Over && figures.len() < 4).then(|| small_tile(tile, 42.0).role(Role::Label, spoken));
    row(tile.into_iter().chain(figures.into_iter().map(figure))).gap(space::CLOSE).align_center()
}

/// The splits and the pace of a timed game. A daily game's figures leave no room for its time.
fn times(view: &View, with_time: bool) -> Option<Element> {
    let saved = view.desk.game();
    let strip = splits::strip(view, &splits::made(saved, view.desk.records()))?;
    let facts = [
        saved.standing().is_strict.then(|| view.word("strict")),
        with_time.then(|| view.locale.precise_clock(saved.timing.elapsed_ms)),
        strict::pace(view, saved),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let facts = (!facts.is_empty()).then(|| label(facts, style::FOOTNOTE.centered()));
    Some(
        column([strip].into_iter().chain(facts))
            .gap(space::SNUG)
            .padding(space::TINY, space::SMALL)
            .on(Surface::Box),
    )
}

fn buttons(view: &View, card: Card) -> Vec<Button> {
    let saved = view.desk.game();
    let share = view.button(Action::Open(PanelName::SHARE), Icon::Share2, "share");
    let try_again =
        if saved.day().is_some() || (saved.score_to_beat.is_some() && saved.beaten_score().is_none()) {
            view.button(PlayCommand::PlayDealAgain, Icon::RotateCcw, "try-again")
        } else {
            view.button(Action::NewGame, Icon::RotateCcw, "try-again")
        };
    let undo = view.button(Action::Undo, Icon::Undo2, "undo").enabled(can_undo(view.desk)).icon_only();
    let review = view.button(Action::Review, Icon::ChartLine, "review").enabled(saved.game().moves() > 0);
    match card {
        Card::Win => vec![
            view.button(PlayCommand::KeepGoing, Icon::Play, "keep-going").primary().focused(true),
            view.button(Action::NewGame, Icon::Plus, "new-game"),
            share.icon_only(),
        ],
        // Another try would not count, and this is the result that friends compare.
        Card::Over if is_days_result(saved) => {
            vec![share.primary().focused(true), review, try_again]
        }
        // Someone who opens a finished game wants to look at it.
        Card::Over if saved.is_strict || saved.origin == Origin::Imported => {
            vec![review.primary().focused(true), try_again, share]
        }
        Card::Over => vec![try_again.primary().focused(true), review, undo, share.icon_only()],
    }
}
