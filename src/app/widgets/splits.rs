//! Splits: the time of each new largest tile, beside the player's best for it.

use super::tile::{paint_outlined, paint_small_face, paint_small_numeral};
use super::{caption, named_value};
use crate::app::ui::style::{self, FOOTNOTE, Ink, TextStyle, space};
use crate::app::ui::{Element, Role, Surface, canvas, column, first_that_fits, row, spacer, text};
use crate::app::view::View;
use crate::game::Tile;
use crate::library::Records;
use crate::message::message;
use crate::saved::{SavedGame, Split};
use crate::scene::Font;

/// A 4 may come by itself, so splits are shown from 8.
const FIRST_EXPONENT: u8 = 3;
const MOST_IN_STRIP: usize = 5;
const LEAST_ROW: f32 = 36.0;
/// A table's padding and heading.
const AROUND_ROWS: f32 = 2.0 * space::MEDIUM + 14.0 + space::TINY;

pub const LEAST_TABLE: f32 = AROUND_ROWS + 2.0 * LEAST_ROW;

#[derive(Clone, Copy)]
pub struct Comparison {
    tile: Tile,
    /// `None` while the tile is still to be made.
    ms: Option<u64>,
    to_beat: Option<u64>,
}

/// Those of the tiles that `game` has made. There are none unless it is timed.
pub fn made(game: &SavedGame, records: &Records) -> Vec<Comparison> {
    let compared =
        |Split { tile, ms }| Comparison { tile, ms: Some(ms), to_beat: records.time_to_beat(game, tile) };
    game.splits()
        .filter(|split| game.is_timed() && split.tile.exponent() >= FIRST_EXPONENT)
        .map(compared)
        .collect()
}

/// Times with nothing to compare them to.
pub fn alone(splits: impl Iterator<Item = Split>) -> Vec<Comparison> {
    let alone = |Split { tile, ms }| Comparison { tile, ms: Some(ms), to_beat: None };
    splits.filter(|split| split.tile.exponent() >= FIRST_EXPONENT).map(alone).collect()
}

/// The tiles that the game on the board has yet to make, from the next one up.
pub fn ahead(view: &View) -> impl Iterator<Item = Comparison> {
    let (game, records) = (view.desk.game(), view.desk.records());
    let next = game.game().board().best_tile().doubled().exponent().max(FIRST_EXPONENT);
    let tiles = (next..=next.max(game.size().goal().exponent())).map(Tile::of_exponent);
    tiles.map(|tile| Comparison { tile, ms: None, to_beat: records.time_to_beat(game, tile) })
}

/// The last few side by side. `None` if there are none.
pub fn strip(view: &View, splits: &[Comparison]) -> Option<Element> {
    let last = splits.rchunks(MOST_IN_STRIP).next()?;
    Some(side_by_side(view, last, last.len()).role(Role::Group, view.word("splits")))
}

/// All of them, in as many strips as it takes.
pub fn strips(view: &View, splits: &[Comparison]) -> Element {
    column(splits.chunks(MOST_IN_STRIP).map(|strip| side_by_side(view, strip, MOST_IN_STRIP)))
        .gap(space::SMALL)
}

/// One split in a line, for a window with no room for more.
pub fn brief(view: &View, split: Comparison) -> Element {
    let line =
        |words: Vec<Element>| row([split.tile()].into_iter().chain(words)).gap(space::SNUG).align_center();
    let (time, verdict) = (|| split.time(view, style::BUTTON), || split.verdict(view, style::SMALL));
    let least = if split.ms.is_some() && split.to_beat.is_some() { verdict() } else { time() };
    let lines = [line(vec![time(), verdict()]), line(vec![least])];
    first_that_fits(lines.map(|line| line.role(Role::Label, split.spoken(view))).into_iter().chain([row([])]))
}

/// Those of the game on the board, up to the next tile: as many as fit in `height`. `None` if two do not.
pub fn table(view: &View, height: f32) -> Option<Element> {
    let count = ((height - AROUND_ROWS) / LEAST_ROW).clamp(0.0, 9.0) as usize;
    if count < 2 {
        return None;
    }
    let game = view.desk.game();
    let mut splits = made(game, view.desk.records());
    let kept = if game.is_over() { count } else { count - 1 };
    splits.drain(..splits.len().saturating_sub(kept));
    splits.extend(ahead(view).filter(|_| !game.is_over()));
    splits.truncate(count);
    if splits.is_empty() {
        return None;
    }

    let row_height = (height - AROUND_ROWS) / count as f32;
    let line = |split: &Comparison| {
        let parts =
            [split.tile(), split.time(view, style::STRONG), spacer(), split.verdict(view, style::BUTTON)];
        row(parts).gap(space::MEDIUM).align_center().height(row_height).role(Role::Label, split.spoken(view))
    };
    let title = view.word("splits");
    let against =
        splits.iter().any(|split| split.to_beat.is_some()).then(|| caption(&view.word("splits-against")));
    let heading = row([caption(&title), spacer()].into_iter().chain(against));
    let table = column([heading, column(splits.iter().map(line))]).gap(space::TINY);
    Some(table.padding(space::LARGE, space::MEDIUM).on(Surface::Box).role(Role::Group, title))
}

fn side_by_side(view: &View, splits: &[Comparison], places: usize) -> Element {
    let has_verdicts = splits.iter().any(|split| split.to_beat.is_some());
    let entry = |split: &Comparison| {
        let tile = row([split.tile()]).justify_center();
        let time = split.time(view, style::SMALL.font(Font::Bold).centered());
        let verdict =
            has_verdicts.then(|| split.verdict(view, FOOTNOTE.centered()).height(FOOTNOTE.line_height));
        column([tile, time].into_iter().chain(verdict))
            .gap(space::HAIR)
            .fill()
            .role(Role::Label, split.spoken(view))
    };
    row(splits.iter().map(entry).chain((splits.len()..places).map(|_| spacer()))).gap(space::TINY)
}

impl Comparison {
    /// "2048: 9:02.5 to beat", for a tile that is still to be made and has been made before.
    pub fn target(self, view: &View) -> Option<String> {
        let (tile, time) = (self.tile.value().to_string(), view.locale.precise_clock(self.to_beat?));
        Some(view.say(message!("split-target", tile = tile, time = time)))
    }

    /// Wider than high, so that 2048 can be written out.
    fn tile(self) -> Element {
        let tile = canvas(move |rect, painter| {
            if self.ms.is_none() {
                return paint_outlined(painter, rect, self.tile);
            }
            paint_small_face(painter, rect, self.tile);
            paint_small_numeral(painter, rect.inset(space::HAIR, 0.0), self.tile, None);
        });
        tile.width(42.0).height(28.0)
    }

    fn time(self, view: &View, style: TextStyle) -> Element {
        let time = self.ms.or(self.to_beat).map_or("–".into(), |ms| view.locale.precise_clock(ms));
        text(time, if self.ms.is_some() { style } else { style.muted() }.figure())
    }

    fn verdict(self, view: &View, style: TextStyle) -> Element {
        let (words, ink) = match (self.ms, self.to_beat) {
            (Some(ms), Some(best)) if ms / 100 < best / 100 => {
                (view.locale.time_difference(ms, best), Ink::Color(view.theme.record))
            }
            (Some(ms), Some(best)) => (view.locale.time_difference(ms, best), Ink::Muted),
            (None, Some(_)) => (view.word("split-to-beat"), Ink::Muted),
            (_, None) => (String::new(), Ink::Muted),
        };
        text(words, style.ink(ink).figure())
    }

    fn spoken(self, view: &View) -> String {
        let tile = self.tile.value().to_string();
        let Some(ms) = self.ms else {
            return self.target(view).unwrap_or_else(|| view.say(message!("ladder-next", tile = tile)));
        };
        let time = named_value(view, &tile, &view.locale.precise_clock(ms));
        match self.to_beat {
            Some(best) => format!("{time}, {}", view.locale.time_difference(ms, best)),
            None => time,
        }
    }
}
