//! The ladder of tiles: those made in this game, the next one, and how often the player has made them.
//! It takes up whatever room a window has to spare: as a row, or with more room as a table.

use super::tile::{paint_outlined, paint_small_face, paint_small_numeral};
use super::{caption, named_value};
use crate::app::screen::ModeKind;
use crate::app::ui::style::{FOOTNOTE, Ink, SMALL, space};
use crate::app::ui::{Element, Painter, Role, Surface, bar, canvas, column, row, text};
use crate::app::view::View;
use crate::color::Color;
use crate::game::Tile;
use crate::geometry::Rect;
use crate::message::message;

/// The least that it needs.
pub const HEIGHT: f32 = 84.0;
const RUNG: f32 = 36.0;
const ROW: f32 = 39.0;
/// Tiles that add up to the next one have still to be merged, so its bar stops short.
const NEARLY: f32 = 0.95;
/// A table has from this many rows, up to those from 8 to 2048.
const ROWS: std::ops::RangeInclusive<u8> = 3..=9;

/// The best tile of each of the player's other games of this size.
struct OtherGames(Vec<Tile>);

/// `None` if it does not fit in `height`.
pub fn view(view: &View, height: f32) -> Option<Element> {
    if height < HEIGHT {
        return None;
    }
    let (made, others) = (view.shown.board().best_tile(), OtherGames::of(view));
    // A game that is over has no next tile, so its best one is measured against the others.
    let is_over = view.shown.is_over() || (view.mode.kind() == ModeKind::Play && view.desk.game().is_over());
    let next = if is_over { made } else { made.doubled() };
    let tile = next.value().to_string();
    let title = match is_over {
        true => named_value(view, &view.word("stats-best-tile"), &tile),
        false => view.say(message!("ladder-next", tile = tile)),
    };
    let history = match (others.that_made(next), others.0.len()) {
        (_, 0) => String::new(),
        (0, _) if is_over || !view.desk.game().standing().is_ranked() => String::new(),
        // It may have been made in a game since deleted.
        (0, _) if view.desk.records().best(view.desk.game().size()).tile >= Some(next) => String::new(),
        (0, _) => view.word("ladder-never"),
        (times, games) => view.say(message!("ladder-times", times = times, games = games)),
    };
    let spoken = format!("{title}. {history}");
    let heading = row([caption(&title), text(history, FOOTNOTE.right().lines(2)).fill()]).gap(space::SMALL);

    let rows = ((height - HEIGHT + RUNG) / ROW).round() as u8;
    let rungs =
        if rows >= *ROWS.start() { table(view, rows.min(*ROWS.end()), next) } else { in_a_row(made, next) };
    let ladder = column([heading, rungs.grow()]).gap(space::SMALL).padding(space::LARGE, space::MEDIUM);
    Some(ladder.on(Surface::Box).role(Role::Picture, spoken.trim()))
}

fn in_a_row(made: Tile, next: Tile) -> Element {
    /// How many tiles show beyond the next one.
    const AHEAD: u8 = 2;
    let rungs = canvas(move |rect, painter| {
        let count = ((rect.width + space::TINY) / (RUNG + space::TINY)).max(1.0) as u8;
        let first = (made.doubled().exponent() + AHEAD + 1).saturating_sub(count).max(1);
        for (place, exponent) in rect.columns(count.into(), space::TINY).zip(first..) {
            paint_rung(painter, place.centered(RUNG, RUNG), Tile::of_exponent(exponent), made, next);
        }
    });
    rungs.height(RUNG)
}

/// Each tile with the move that made it, or else with how much of its value is on the board.
fn table(view: &View, count: u8, next: Tile) -> Element {
    let made = view.shown.board().best_tile();
    let sum: f32 = view.shown.board().tiles().map(|(_, tile)| tile.value() as f32).sum();
    let milestones = view.mode.history(view.context).milestones();
    // It reaches for the goal, but always holds the next tile.
    let (held, goal) = (next.exponent(), view.shown.board().size().goal().exponent());
    let count = count.min(held.max(goal));
    let last = goal.clamp(held, held + count - 1).min(held.max(2 + count));
    let line = |tile: Tile| {
        let rung =
            canvas(move |rect, painter| paint_rung(painter, rect, tile, made, next)).width(46.0).height(30.0);
        let number = milestones.iter().find(|&&(known, _)| known == tile).map(|&(_, number)| number);
        let when = number.map(|number| view.say(message!("move-number", moves = number)));
        let when = text(when.unwrap_or_default(), SMALL.right().counter()).width(96.0);
        let nearness = match tile <= made {
            true => bar(1.0, Ink::Color(view.theme.accent.faded(0.3))),
            false if next == made => bar(0.0, Ink::Accent),
            false => bar((sum / tile.value() as f32).min(NEARLY), Ink::Accent),
        };
        row([rung, nearness.fill(), when]).gap(space::MEDIUM).align_center().fill()
    };
    column((last + 1 - count..=last).map(Tile::of_exponent).map(line))
}

fn paint_rung(painter: &mut Painter, place: Rect, tile: Tile, made: Tile, next: Tile) {
    if tile <= made {
        paint_small_face(painter, place, tile);
        paint_small_numeral(painter, place.inset(1.0, 0.0), tile, None);
    } else if tile == next {
        painter.outlined(place, painter.theme.rounded(RUNG / 6.0), Color::CLEAR, painter.theme.accent, 2.0);
        paint_small_numeral(painter, place.inset(2.0, 1.0), tile, Some(Ink::Accent));
    } else {
        paint_outlined(painter, place, tile);
    }
}

impl OtherGames {
    /// There are none for a game that is only watched.
    fn of(view: &View) -> Self {
        let (own, catalog) =
            (view.desk.game(), view.desk.catalog().filter(|_| view.mode.kind() == ModeKind::Play));
        let games = catalog.into_iter().flat_map(|catalog| catalog.counted(own.size()));
        Self(games.filter(|game| game.id != own.id).map(|game| game.highest_tile()).collect())
    }

    fn that_made(&self, tile: Tile) -> usize {
        self.0.iter().filter(|&&best| best >= tile).count()
    }
}
