//! Statistics for one size: totals, and two charts.

use super::super::App;
use super::placeholder;
use crate::action::Action;
use crate::game::{Size, Tile};
use crate::geometry::Rect;
use crate::library::Stats;
use crate::message::message;
use crate::scene::{Align, Font};
use crate::ui::{Button, Plot, Role, Style, Ui};

const MOST_COLUMNS: u8 = 10;

impl App {
    pub(super) fn stats(&self, ui: &mut Ui) {
        let (stats, shown) = (&self.list.stats, self.list.stats_size);
        self.panel(ui, "stats", f32::INFINITY, |ui, mut body, _| {
            let size = |size: Size| {
                Button::radio(Action::ShowStats(size), size.to_string(), size == shown).focused(size == shown)
            };
            ui.buttons(body.cut_top(30.0, 12.0), Size::ALL.map(size).into());
            if self.list.catalog.is_none() {
                return placeholder(ui, body, &self.word("loading"));
            }
            let number = |value: usize| self.locale.number(value as u64);
            let counts = [
                ("stats-games", number(stats.games())),
                ("stats-wins", number(stats.wins)),
                ("stats-best-tile", stats.best.tile.map_or("–".into(), |tile| tile.value().to_string())),
                ("stats-moves", number(stats.moves)),
            ];
            let records = [
                ("stats-best-score", self.locale.number(stats.best.score)),
                ("stats-unassisted", self.locale.number(stats.best.unassisted)),
                ("stats-time", self.locale.duration(stats.played_ms)),
            ];
            self.figures(ui, body.cut_top(46.0, 6.0), &counts);
            self.figures(ui, body.cut_top(46.0, 14.0), &records);
            if stats.games() == 0 {
                return placeholder(ui, body, &self.word("stats-empty"));
            }
            self.scores_chart(ui, body.cut_top(body.height * 0.46, 14.0), stats);
            self.tiles_chart(ui, body, stats);
        });
    }

    fn figures(&self, ui: &mut Ui, row: Rect, figures: &[(&str, String)]) {
        for (place, (name, value)) in row.columns(figures.len(), 6.0).zip(figures) {
            let (name, mut inside) = (self.word(name), place.inset(4.0, 5.0));
            ui.panel_box(place);
            ui.text(
                inside.cut_top(14.0, 0.0),
                &name,
                Style::new(Font::Medium, 11.0, ui.inks.muted).centered(),
            );
            ui.text(inside, value, Style::new(Font::Bold, 17.0, ui.inks.text).centered());
            ui.node(
                Role::Label,
                self.say(message!("named-value", name = name, value = value.as_str())),
                place,
            );
        }
    }

    fn scores_chart(&self, ui: &mut Ui, mut rect: Rect, stats: &Stats) {
        let [first, latest, highest] = [stats.scores.first(), stats.scores.last(), stats.scores.iter().max()]
            .map(|score| score.copied().unwrap_or(0));
        ui.node(
            Role::Picture,
            self.say(message!("stats-scores-spoken", first = first, latest = latest, highest = highest)),
            rect,
        );
        let mut top = rect.cut_top(14.0, 10.0);
        let highest_place = top.cut_right(90.0, 8.0);
        ui.caption(top, &self.word("stats-scores"), Align::Left);
        if stats.scores.len() < 2 {
            return placeholder(ui, rect, &self.word("stats-one-game"));
        }
        let plot = Plot::new(rect, stats.scores.len(), |index| stats.scores[index] as f64);
        // The dim line along the top stands at this score.
        ui.text(
            highest_place,
            &self.locale.number(plot.highest as u64),
            Style::new(Font::Medium, 11.0, ui.inks.muted).right(),
        );
        ui.fill(Rect::new(rect.x, rect.y, rect.width, 1.0), 0.0, ui.inks.button[1]);
        ui.line_chart(&plot);
    }

    fn tiles_chart(&self, ui: &mut Ui, mut rect: Rect, stats: &Stats) {
        let exponent = |tile: Option<&Tile>| tile.map_or(1, |tile| tile.exponent());
        let (lowest, highest) =
            (exponent(stats.best_tiles.keys().next()), exponent(stats.best_tiles.keys().last()));
        let first = lowest.max(highest.saturating_sub(MOST_COLUMNS - 1));
        let column = |tile: Tile| {
            // The first column also takes the tiles that are too small to have one.
            let is_gathering = tile.exponent() == first && first > lowest;
            let from = if is_gathering { Tile::of_exponent(1) } else { tile };
            let count: usize = stats.best_tiles.range(from..=tile).map(|(_, count)| count).sum();
            let name = if tile.value() < 10_000 { tile.value().to_string() } else { Ui::short_value(tile) };
            (
                if is_gathering { format!("≤{name}") } else { name },
                self.locale.number(count as u64),
                count,
                ui.theme.tile(tile).fill,
            )
        };
        let columns: Vec<_> = (first..=highest).map(Tile::of_exponent).map(column).collect();
        let (title, spoken) =
            (self.word("stats-tiles"), columns.iter().map(|(tile, count, ..)| format!("{tile}: {count}")));
        ui.node(Role::Picture, format!("{title}. {}", spoken.collect::<Vec<_>>().join(", ")), rect);
        ui.caption(rect.cut_top(14.0, 4.0), &title, Align::Left);
        ui.column_chart(rect, &columns);
    }
}
