//! Statistics for one size: totals, the habit to work on, and charts of how the player is getting on.

mod charts;

use super::shapes::{Chooser, ShapeCommand};
use crate::action::PanelName;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, Ink, space};
use crate::app::ui::{Element, Icon, Role, Surface, bar, column, first_that_fits, icon, label, row, text};
use crate::app::view::View;
use crate::app::widgets::{caption, named_value, percent, placeholder, splits, titled_box};
use crate::game::{Rules, Size};
use crate::library::{Catalog, CommonHabit, News, Skill, Stats, Trend};
use crate::message::message;
use crate::scene::Font;

struct Statistics {
    size: Size,
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.desk_mut().refresh_catalog();
    Box::new(Statistics { size: context.desk().game().size() })
}

/// Takes the place of the statistics that are open, and of the panel of all shapes.
fn show(size: Size, context: &mut Context) {
    context.desk_mut().rate(size);
    context.navigate(Navigation::OpenPanel(PanelName::STATS, Box::new(Statistics { size })));
}

impl Update for Statistics {
    type Command = ShapeCommand;

    fn update(&mut self, command: ShapeCommand, context: &mut Context) {
        self.chooser().obey(command, show, context);
    }
}

impl Panel for Statistics {
    /// Each batch of ratings changes the catalogue, and so leads to the next.
    fn hear(&mut self, _: News, context: &mut Context) {
        context.desk_mut().rate(self.size);
    }

    fn view(&self, view: &View) -> PanelView {
        let sizes = self.chooser().row(view, |command| command);
        let parts = match view.desk.catalog() {
            Some(catalog) => self.parts(view, catalog),
            None => vec![placeholder(view.word("loading"))],
        };
        let body = view.scroll(column(parts).gap(space::MEDIUM)).grow();
        PanelView::full_height(column([sizes, body]).gap(space::MEDIUM))
    }
}

impl Statistics {
    fn chooser(&self) -> Chooser {
        Chooser { chosen: Some(self.size), is_strict: false }
    }

    fn parts(&self, view: &View, catalog: &Catalog) -> Vec<Element> {
        let (totals, skill) = (Stats::of(self.size, catalog), Skill::of(self.size, catalog));
        let mut parts = vec![self.figures(view, &totals)];
        if totals.games == 0 {
            parts.extend(self.strict_records(view));
            parts.push(placeholder(view.word("stats-empty")));
            return parts;
        }
        let unfinished = totals.games - totals.finished();
        if unfinished > 0 {
            parts.push(label(
                view.say(message!("stats-unfinished", games = unfinished)),
                style::FOOTNOTE.centered(),
            ));
        }
        parts.extend(self.strict_records(view));
        parts.extend(skill.habit.as_ref().map(|habit| habit_box(view, habit)));
        parts.extend(rating_progress(view, &skill));
        if skill.unrated == 0 || !skill.accuracies.is_empty() {
            parts.push(charts::accuracy(view, &Trend::of(&skill.accuracies)));
        }
        if totals.finished() > 0 {
            parts.extend([charts::scores(view, &Trend::of(&totals.scores)), charts::tiles(view, &totals)]);
        }
        parts
    }

    /// `None` until a strict game has scored.
    fn strict_records(&self, view: &View) -> Option<Element> {
        let records = view.desk.records();
        let best = Some(records.best_under(Rules { size: self.size, is_strict: true }).score)
            .filter(|&best| best > 0)?;
        let best = named_value(view, &view.word("stats-best-score"), &view.locale.number(best));
        let title = view.word("stats-strict");
        let heading = row([caption(&title).fill(), label(best, style::SMALL.font(Font::Bold))]);
        let times = splits::strips(view, &splits::alone(records.best_times(self.size)));
        let parts = [heading.gap(space::SMALL).align_center(), times];
        Some(titled_box(&title, parts).gap(space::SMALL).padding(space::CLOSE, space::SMALL))
    }

    fn figures(&self, view: &View, totals: &Stats) -> Element {
        /// A row of five is chosen only where each box gets this much.
        const ROOMY: f32 = 72.0;
        let (best, locale) = (view.desk.records().best(self.size), view.locale);
        let if_any_finished = |value: String| if totals.finished() > 0 { value } else { "–".into() };
        let figures = [
            ("stats-games", locale.number(totals.games as u64)),
            ("stats-wins", locale.number(totals.wins as u64)),
            ("stats-win-rate", if_any_finished(share(view, totals.wins, totals.finished()))),
            ("stats-best-tile", best.tile.map_or("–".into(), |tile| tile.value().to_string())),
            ("stats-moves", locale.number(totals.moves as u64)),
            ("stats-time", locale.duration(totals.played_ms)),
            ("stats-average", if_any_finished(locale.number(totals.average_score()))),
            ("stats-best-score", locale.number(best.score)),
            ("stats-unassisted", locale.number(best.unassisted)),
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
}

fn rating_progress(view: &View, skill: &Skill) -> Option<Element> {
    if skill.unrated == 0 {
        return None;
    }
    let rated = skill.accuracies.len();
    let games = rated + skill.unrated;
    let words = label(view.say(message!("stats-rating", rated = rated, games = games)), style::FOOTNOTE);
    Some(column([words, bar(rated as f32 / games as f32, Ink::Accent)]).gap(space::TINY))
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
