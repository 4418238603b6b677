//! The daily game's panel: one day with what can be done with it, the streak, and the calendar.

mod calendar;

use jiff::ToSpan;
use jiff::civil::Date;

use super::purpose::Purpose;
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, FOOTNOTE, Ink, space};
use crate::app::ui::{ButtonRow, Element, Icon, Role, Surface, column, icon, row, text};
use crate::app::view::View;
use crate::app::widgets::medal::{self, Award};
use crate::app::widgets::tile::small_tile;
use crate::app::widgets::{named_value, placeholder};
use crate::game::Size;
use crate::library::daily::{Offer, Results};
use crate::library::{News, Summary, Wish};
use crate::message::message;
use crate::saved::{Deal, Origin, SavedGame, daily_seed};

const TILE_SIDE: f32 = 48.0;
/// Room for three lines, so that the calendar stays under the pointer from one day to the next.
const DAY_HEIGHT: f32 = 54.0;

/// The date is never kept here, so the panel follows midnight and the clock.
#[derive(Default)]
struct Daily {
    /// The day that the player has picked. Until then it is today.
    picked: Option<Date>,
    /// The first day of the month that the player has turned to.
    month: Option<Date>,
    purpose: Purpose,
}

/// Each names its day, so a press does what the button said even if midnight has just passed.
#[derive(Clone, Copy, Hash)]
pub enum DailyCommand {
    Pick(Date),
    TurnMonths(i8),
    Play(Date),
    Read(Purpose, Date),
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.desk_mut().refresh_catalog();
    Box::new(Daily::default())
}

impl Update for Daily {
    type Command = DailyCommand;

    fn update(&mut self, command: DailyCommand, context: &mut Context) {
        let result_of = |day: Date| context.desk().daily_results()?.on(day).cloned();
        match command {
            DailyCommand::Pick(day) => self.picked = Some(day),
            DailyCommand::TurnMonths(by) => {
                let month = calendar::turned(self.month(context), by);
                self.month = Some(month);
                self.ask_for_pars(context);
                context.announce(&[context.locale().month(month)]);
            }
            // The library decides whether a new game counts.
            DailyCommand::Play(day) => context.switch_game(match result_of(day) {
                Some(result) if result.over => Wish::begin(SavedGame::daily(Size::default(), day)),
                Some(result) if result.origin != Origin::Daily => Wish::Resume(result.name),
                _ => Wish::Daily(Size::default(), day),
            }),
            DailyCommand::Read(purpose, day) => {
                if let Some(result) = result_of(day) {
                    self.purpose = purpose;
                    context.desk_mut().fetch(result.name);
                }
            }
        }
    }
}

impl Panel for Daily {
    fn hear(&mut self, news: News, context: &mut Context) {
        if let News::Fetched(game) = news {
            self.purpose.open(&game, context);
        }
        self.ask_for_pars(context);
    }

    fn view(&self, view: &View) -> PanelView {
        let Some(results) = &view.desk.daily_results() else {
            return PanelView::full_height(placeholder(view.word("loading")));
        };
        let day = self.day(view.context);
        let calendar = calendar::view(view, results, self.month(view.context), day);
        let record = column([streaks(view, results), calendar.grow().shrink_by(0.0)]).gap(space::SMALL);
        let parts = [day_facts(view, results, day), buttons(view, results, day), view.scroll(record).fill()];
        PanelView::full_height(column(parts).gap(view.form.gap()))
    }
}

impl Daily {
    /// For the medals of the month on show.
    fn ask_for_pars(&self, context: &mut Context) {
        let (Some(results), month) = (context.desk().daily_results(), self.month(context)) else { return };
        let days = month.series(1.day()).take(month.days_in_month() as usize).chain([self.day(context)]);
        let days: Vec<Date> = days.filter(|&day| results.on(day).is_some_and(Summary::may_see_par)).collect();
        context.need_pars(days);
    }

    fn day(&self, context: &Context) -> Date {
        self.picked.unwrap_or(context.now().date.date())
    }

    fn month(&self, context: &Context) -> Date {
        self.month.unwrap_or(self.day(context).first_of_month())
    }
}

fn offer(view: &View, results: &Results, day: Date) -> Offer {
    let deal = Deal { size: Size::default(), seed: daily_seed(day) };
    results.offer(day, view.context.now().date, view.desk.records().has_met(deal))
}

/// The date, and how that day went.
fn day_facts(view: &View, results: &Results, day: Date) -> Element {
    let (now, result) = (view.context.now().date, results.on(day));
    let mut date = view.locale.date(day);
    if day == now.date() {
        date = view.say(message!("daily-today", date = date));
    }
    let outcome = outcome(view, day, result);
    let note = match (results.retries_on(day), offer(view, results, day)) {
        (_, Offer::ClockSetBack) => view.word("daily-clock-set-back"),
        (_, Offer::Begin) if day != now.date() => view.word("daily-until-noon"),
        (_, Offer::Begin) if view.desk.deals_strictly() => view.word("daily-will-be-strict"),
        (_, Offer::Begin) => view.word("daily-first-counts"),
        (_, Offer::Resume) => view.word("daily-unfinished"),
        (Some(retries), _) => {
            view.say(message!("daily-retries", games = retries.count, score = retries.best_score))
        }
        (None, Offer::TryAgain) => view.word("daily-retry-unranked"),
        (None, Offer::Missed) => view.word("daily-missed"),
        (None, Offer::Seen) => view.word("daily-seen"),
        (None, Offer::NotYet) => view.word("daily-not-yet"),
    };
    let picture = match result {
        Some(result) => small_tile(result.tile, TILE_SIDE),
        None => row([icon(Icon::CalendarDays, 24.0, Ink::Accent)])
            .align_center()
            .justify_center()
            .square(TILE_SIDE)
            .on(Surface::Box),
    };
    let spoken = format!("{date}. {outcome}. {note}");
    let medal = result.and_then(|result| award_of(view, day, result)).map(|award| medal::view(award, 34.0));
    let words = column([text(date, style::STRONG), text(outcome, style::SMALL), text(note, FOOTNOTE)]);
    row([picture, words.fill()].into_iter().chain(medal))
        .gap(space::MEDIUM)
        .align_center()
        .min_height(DAY_HEIGHT)
        .role(Role::Label, spoken)
}

fn award_of(view: &View, day: Date, result: &Summary) -> Option<Award> {
    Award::of(result, view.context.par(day)?)
}

fn outcome(view: &View, day: Date, result: Option<&Summary>) -> String {
    let Some(result) = result else { return view.word("daily-not-played") };
    let mut facts = vec![view.say(message!("daily-score", score = result.score))];
    facts.push(view.say(match view.context.par(day).filter(|_| result.may_see_par()) {
        Some(par) => message!("daily-against-par", par = par),
        None => message!("moves", moves = result.moves),
    }));
    facts.extend(
        award_of(view, day, result).map(|award| view.word(&format!("medal-{}-short", award.medal.name()))),
    );
    if result.standing().is_assisted {
        facts.push(view.word("mark-assisted"));
    }
    facts.join(" · ")
}

fn buttons(view: &View, results: &Results, day: Date) -> Element {
    let offer = offer(view, results, day);
    let (picture, key) = match offer {
        Offer::Begin | Offer::NotYet => (Icon::Play, "daily-play"),
        Offer::Resume => (Icon::Play, "resume"),
        Offer::TryAgain => (Icon::RotateCcw, "try-again"),
        Offer::Missed | Offer::ClockSetBack | Offer::Seen => (Icon::Play, "daily-play-unranked"),
    };
    let play = view.button(DailyCommand::Play(day), picture, key).primary().focused(true);
    let has_result = results.on(day).is_some();
    let review = view.button(DailyCommand::Read(Purpose::Review, day), Icon::ChartLine, "review");
    let share = view.button(DailyCommand::Read(Purpose::Share, day), Icon::Share2, "share");
    ButtonRow::filling([
        play.enabled(offer != Offer::NotYet),
        review.enabled(has_result),
        share.enabled(has_result).keeping_label_longer(),
    ])
}

fn streaks(view: &View, results: &Results) -> Element {
    let figure = |key: &str, days: usize, ink: Ink| {
        let (name, value) = (view.word(key), view.locale.number(days as u64));
        let spoken = named_value(view, &name, &value);
        column([text(name, style::CAPTION.centered()), text(value, style::FIGURE.ink(ink))])
            .padding(space::TINY, space::TINY)
            .on(Surface::Box)
            .role(Role::Label, spoken)
            .fill()
    };
    let streak = results.streak(view.context.now().date.date());
    let figures = [
        figure("daily-streak", streak, if streak > 0 { Ink::Color(view.theme.record) } else { Ink::Normal }),
        figure("daily-longest", results.longest_streak(), Ink::Normal),
        figure("daily-days-played", results.days_played(), Ink::Normal),
    ];
    row(figures).gap(space::SMALL)
}
