//! Statistics for one size: totals, and two charts.

use std::rc::Rc;

use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::view::View;
use crate::app::widgets::tile::short_value;
use crate::app::widgets::{caption, named_value, placeholder};
use crate::game::{Size, Tile};
use crate::geometry::Rect;
use crate::library::{Catalog, News, Stats};
use crate::message::message;
use crate::ui::style::{self, space};
use crate::ui::{
    Bar, Button, ButtonRow, Element, Plot, Role, Surface, canvas, column, column_chart, row, text,
};

const MOST_BARS: u8 = 10;
/// A chart takes up spare room, and scrolls rather than be lower than this.
const LEAST_CHART: f32 = 96.0;

struct Statistics {
    size: Size,
    /// `None` until the store has listed the games.
    catalog: Option<Catalog>,
    totals: Rc<Stats>,
}

#[derive(Clone, Copy, Hash)]
struct ShowSize(Size);

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.library.list();
    Box::new(Statistics { size: context.library.game().slot().size, catalog: None, totals: Rc::default() })
}

impl Update for Statistics {
    type Message = ShowSize;

    fn update(&mut self, ShowSize(size): ShowSize, context: &mut Context) {
        self.size = size;
        if let Some(catalog) = &self.catalog {
            self.totals = Rc::new(Stats::of(size, catalog, context.library.bests()));
        }
    }
}

impl Panel for Statistics {
    fn hear(&mut self, news: News, context: &mut Context) {
        if let News::Listed(catalog) = news {
            self.catalog = Some(catalog);
            self.update(ShowSize(self.size), context);
        }
    }

    fn view(&self, view: &View) -> PanelView {
        let size_button = |size: Size| {
            Button::radio(ShowSize(size), size.to_string(), size == self.size).focused(size == self.size)
        };
        let sizes = ButtonRow::filling(Size::ALL.map(size_button)).height(30.0);
        let mut parts = Vec::new();
        if self.catalog.is_none() {
            parts.push(placeholder(view.word("loading")));
        } else if self.totals.games() == 0 {
            parts.extend([self.figures(view), placeholder(view.word("stats-empty"))]);
        } else {
            let charts = [self.scores_chart(view).fill_by(47.0), self.tiles_chart(view).fill_by(53.0)];
            parts.push(self.figures(view));
            parts.extend(charts.map(|chart| chart.min_height(LEAST_CHART)));
        }
        let body = view.scroll(column(parts).gap(14.0)).grow();
        PanelView::full_height(column([sizes, body]).gap(space::MEDIUM))
    }
}

impl Statistics {
    fn figures(&self, view: &View) -> Element {
        let (totals, locale) = (&self.totals, view.locale);
        let figure = |key: &str, value: String| {
            let name = view.word(key);
            let spoken = named_value(view, &name, &value);
            column([text(name, style::TINY.centered()).grow(), text(value, style::FIGURE)])
                .padding(space::TINY, 5.0)
                .on(Surface::Box)
                .role(Role::Label, spoken)
                .fill()
        };
        let counts = [
            figure("stats-games", locale.number(totals.games() as u64)),
            figure("stats-wins", locale.number(totals.wins as u64)),
            figure("stats-best-tile", totals.best.tile.map_or("–".into(), |tile| tile.value().to_string())),
            figure("stats-moves", locale.number(totals.moves as u64)),
        ];
        let records = [
            figure("stats-best-score", locale.number(totals.best.score)),
            figure("stats-unassisted", locale.number(totals.best.unassisted)),
            figure("stats-time", locale.duration(totals.played_ms)),
        ];
        column([row(counts).gap(space::SNUG), row(records).gap(space::SNUG)]).gap(space::SNUG)
    }

    fn scores_chart(&self, view: &View) -> Element {
        let (totals, scores) = (self.totals.clone(), &self.totals.scores);
        let [first, latest, highest] =
            [scores.first(), scores.last(), scores.iter().max()].map(|score| score.copied().unwrap_or(0));
        let spoken =
            view.say(message!("stats-scores-spoken", first = first, latest = latest, highest = highest));
        let mut heading = vec![caption(&view.word("stats-scores")).fill()];
        let chart = if scores.len() < 2 {
            placeholder(view.word("stats-one-game"))
        } else {
            heading.push(text(view.locale.number(highest), style::TINY));
            let paint = canvas(move |rect, painter| {
                // This dim line stands at the highest score.
                painter.fill(Rect::new(rect.x, rect.y, rect.width, 1.0), 0.0, painter.inks().button.hovered);
                let score = |index: usize| totals.scores[index] as f64;
                painter.line_chart(&Plot::new(rect, totals.scores.len(), score).up_to(highest as f64));
            });
            paint.fill()
        };
        column([row(heading).gap(space::SMALL), chart]).gap(space::CLOSE).role(Role::Picture, spoken)
    }

    fn tiles_chart(&self, view: &View) -> Element {
        let counts = &self.totals.best_tiles;
        let lowest = counts.keys().next().map_or(1, |tile| tile.exponent());
        let highest = counts.keys().last().map_or(1, |tile| tile.exponent());
        let first = lowest.max(highest.saturating_sub(MOST_BARS - 1));
        let bar = |exponent: u8| {
            let tile = Tile::of_exponent(exponent);
            let mut name = if tile.value() < 10_000 { tile.value().to_string() } else { short_value(tile) };
            let mut count = counts.get(&tile).copied().unwrap_or(0);
            // The first bar also takes the tiles that are too small to have one.
            if exponent == first && first > lowest {
                name.insert(0, '≤');
                count = counts.range(..=tile).map(|(_, count)| count).sum();
            }
            Bar {
                name,
                count,
                count_text: view.locale.number(count as u64),
                color: view.theme.tile(tile).fill,
            }
        };
        let (bars, title): (Vec<Bar>, _) = ((first..=highest).map(bar).collect(), view.word("stats-tiles"));
        let spoken: Vec<String> = bars.iter().map(|bar| format!("{}: {}", bar.name, bar.count)).collect();
        column([caption(&title), column_chart(bars).fill()])
            .gap(space::TINY)
            .role(Role::Picture, format!("{title}. {}", spoken.join(", ")))
    }
}
