//! Statistics for one size: totals, the habit to work on, and charts of how the player is getting on.

mod charts;

use super::sizes;
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, Ink, space};
use crate::app::ui::{
    Button, ButtonRow, Element, Icon, Role, Surface, bar, column, first_that_fits, icon, label, row, text,
};
use crate::app::view::View;
use crate::app::widgets::{named_value, percent, placeholder};
use crate::game::Size;
use crate::library::{Catalog, CommonHabit, News, Skill, Stats, Trend};
use crate::message::message;
use crate::scene::Font;

struct Statistics {
    size: Size,
    /// `None` until the store has listed the games.
    catalog: Option<Catalog>,
    totals: Stats,
    scores: Trend,
    /// This and `accuracy` fill in as the games are rated.
    skill: Skill,
    accuracy: Trend,
}

#[derive(Clone, Copy, Hash)]
pub struct ShowSize(Size);

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.library_mut().list();
    Box::new(Statistics {
        size: context.library().game().slot().size,
        catalog: None,
        totals: Stats::default(),
        scores: Trend::default(),
        skill: Skill::default(),
        accuracy: Trend::default(),
    })
}

impl Update for Statistics {
    type Command = ShowSize;

    fn update(&mut self, ShowSize(size): ShowSize, context: &mut Context) {
        self.size = size;
        if let Some(catalog) = &self.catalog {
            self.totals = Stats::of(size, catalog, context.library().bests());
            self.scores = Trend::of(&self.totals.scores);
        }
        self.take_in_ratings(context);
    }
}

impl Panel for Statistics {
    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Listed(catalog) => {
                self.catalog = Some(catalog);
                self.update(ShowSize(self.size), context);
            }
            News::Rated => self.take_in_ratings(context),
            _ => {}
        }
    }

    fn view(&self, view: &View) -> PanelView {
        let size_button = |size: Size| {
            Button::radio(ShowSize(size), size.to_string(), size == self.size).focused(size == self.size)
        };
        let row_of = |sizes: &[Size]| ButtonRow::filling(sizes.iter().copied().map(size_button)).height(30.0);
        let sizes = sizes::rows(view.library, row_of);
        let mut parts = Vec::new();
        if self.catalog.is_none() {
            parts.push(placeholder(view.word("loading")));
        } else if self.totals.games() == 0 {
            parts.extend([self.figures(view), placeholder(view.word("stats-empty"))]);
        } else {
            parts.push(self.figures(view));
            parts.extend(self.skill.habit.as_ref().map(|habit| habit_box(view, habit)));
            parts.extend(self.rating_progress(view));
            if self.skill.unrated == 0 || !self.skill.accuracies.is_empty() {
                parts.push(charts::accuracy(view, &self.accuracy));
            }
            parts.push(charts::scores(view, &self.scores));
            parts.push(charts::tiles(view, &self.totals));
        }
        let body = view.scroll(column(parts).gap(space::MEDIUM)).grow();
        PanelView::full_height(column([sizes, body]).gap(space::MEDIUM))
    }
}

impl Statistics {
    /// Shows the ratings that there are, and asks for the next batch. The catalog is newest first.
    fn take_in_ratings(&mut self, context: &mut Context) {
        let Some(catalog) = &self.catalog else { return };
        self.skill = Skill::of(self.size, catalog, context.library().ratings());
        self.accuracy = Trend::of(&self.skill.accuracies);
        context.library_mut().rate(catalog.games.iter().filter(|game| game.size == self.size));
    }

    fn figures(&self, view: &View) -> Element {
        /// A row of five is chosen only where each box gets this much.
        const ROOMY: f32 = 72.0;
        let (totals, locale) = (&self.totals, view.locale);
        let if_played = |value: String| if totals.games() > 0 { value } else { "–".into() };
        let figures = [
            ("stats-games", locale.number(totals.games() as u64)),
            ("stats-wins", locale.number(totals.wins as u64)),
            ("stats-win-rate", if_played(share(view, totals.wins, totals.games()))),
            ("stats-best-tile", totals.best.tile.map_or("–".into(), |tile| tile.value().to_string())),
            ("stats-moves", locale.number(totals.moves as u64)),
            ("stats-time", locale.duration(totals.played_ms)),
            ("stats-average", if_played(locale.number(totals.average_score()))),
            ("stats-best-score", locale.number(totals.best.score)),
            ("stats-unassisted", locale.number(totals.best.unassisted)),
        ];
        let figure = |(key, value): &(&str, String)| {
            let name = view.word(key);
            let spoken = named_value(view, &name, value);
            column([text(name, style::TINY.centered()).grow(), text(value, style::FIGURE)])
                .padding(space::TINY, 5.0)
                .on(Surface::Box)
                .role(Role::Label, spoken)
                .fill()
        };
        let in_rows_of = |count: usize| {
            let rows = figures.chunks(count).map(|figures| row(figures.iter().map(figure)).gap(space::SNUG));
            column(rows).gap(space::SNUG)
        };
        first_that_fits([in_rows_of(5).min_width(5.0 * ROOMY + 4.0 * space::SNUG), in_rows_of(3)])
    }

    fn rating_progress(&self, view: &View) -> Option<Element> {
        if self.skill.unrated == 0 {
            return None;
        }
        let rated = self.skill.accuracies.len();
        let games = rated + self.skill.unrated;
        let words = label(view.say(message!("stats-rating", rated = rated, games = games)), style::FOOTNOTE);
        Some(column([words, bar(rated as f32 / games as f32, Ink::Accent)]).gap(space::TINY))
    }
}

fn habit_box(view: &View, CommonHabit { habit, games, of_games }: &CommonHabit) -> Element {
    let title = view.say(message!("review-work-on", habit = habit.title.clone()));
    let words = [
        label(title, style::SMALL.font(Font::Bold)),
        label(view.say(message!("stats-habit-games", games = *games, of = *of_games)), style::FOOTNOTE),
        label(view.locale.say(&habit.text), style::SMALL),
    ];
    row([icon(Icon::Target, style::ICON, Ink::Accent), column(words).gap(space::HAIR).fill()])
        .gap(space::SMALL)
        .padding(space::CLOSE, space::SMALL)
        .on(Surface::Box)
        .role(Role::Group, view.word("stats-habit"))
}

/// In percent. Only none is 0, and only all is 100.
fn share(view: &View, part: usize, whole: usize) -> String {
    let in_words = |percent: u64| view.say(message!("percent", percent = percent));
    match percent(part as f64 / whole.max(1) as f64) {
        0 if part > 0 => format!("<{}", in_words(1)),
        100 if part < whole => in_words(99),
        percent => in_words(percent),
    }
}
