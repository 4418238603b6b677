//! The ladder of tiles: those made in this game, the next one, and how often the player has made it.

use super::caption;
use super::tile::{paint_outlined, paint_small_face, paint_small_numeral};
use crate::app::ui::style::{FOOTNOTE, Ink, space};
use crate::app::ui::{Element, Role, Surface, canvas, column, row, text};
use crate::app::view::View;
use crate::color::Color;
use crate::game::Tile;
use crate::message::message;

/// With its title on one line, which a narrow column may not allow.
pub const HEIGHT: f32 = 84.0;
const RUNG: f32 = 36.0;
/// How many tiles show beyond the next one.
const AHEAD: u8 = 2;

pub fn view(view: &View) -> Element {
    let made = view.desk.game().game().board().best_tile();
    let next = made.doubled();
    let title = view.say(message!("ladder-next", tile = next.value().to_string()));
    let history = match times_made(view, next) {
        // It may have been made in a game since deleted.
        Some((0, _)) if view.desk.records().best(view.desk.game().size()).tile >= Some(next) => String::new(),
        None | Some((_, 0)) => String::new(),
        Some((0, _)) => view.word("ladder-never"),
        Some((times, games)) => view.say(message!("ladder-times", times = times, games = games)),
    };
    let spoken = format!("{title}. {history}");
    let heading = row([caption(&title), text(history, FOOTNOTE.right()).fill()]).gap(space::SMALL);

    let rungs = canvas(move |rect, painter| {
        let count = ((rect.width + space::TINY) / (RUNG + space::TINY)).max(1.0) as u8;
        let first = (next.exponent() + AHEAD + 1).saturating_sub(count).max(1);
        for (place, exponent) in rect.columns(count.into(), space::TINY).zip(first..) {
            let (tile, place) = (Tile::of_exponent(exponent), place.centered(RUNG, RUNG));
            let radius = painter.theme.rounded(RUNG / 6.0);
            if tile <= made {
                paint_small_face(painter, place, tile);
                paint_small_numeral(painter, place, tile, None);
            } else if tile == next {
                painter.outlined(place, radius, Color::CLEAR, painter.theme.accent, 2.0);
                paint_small_numeral(painter, place.inset(1.0, 1.0), tile, Some(Ink::Accent));
            } else {
                paint_outlined(painter, place, tile);
            }
        }
    });
    column([heading, rungs.height(RUNG)])
        .gap(space::SMALL)
        .padding(space::LARGE, space::MEDIUM)
        .on(Surface::Box)
        .role(Role::Picture, spoken.trim())
}

/// In how many of the player's other games `tile` was made, and of how many.
fn times_made(view: &View, tile: Tile) -> Option<(usize, usize)> {
    let (own, catalog) = (view.desk.game(), view.desk.catalog()?);
    let others = || catalog.counted(own.size()).filter(|game| game.id != own.id);
    Some((others().filter(|game| game.highest_tile() >= tile).count(), others().count()))
}
