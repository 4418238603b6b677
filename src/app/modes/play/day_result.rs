//! What a daily game's card tells: par, the medal, the streak and the accuracy.

use super::cards::{UNKNOWN, accuracy};
use crate::app::view::View;
use crate::app::widgets::medal::Award;
use crate::library::daily::day_of_par;
use crate::library::{Medal, Summary};
use crate::message::message;

pub struct DayResult {
    game: Summary,
    par: Option<u64>,
}

impl DayResult {
    /// `None` unless the game on the board is on a day's deal.
    pub fn of(view: &View) -> Option<Self> {
        let day = day_of_par(view.desk.game())?;
        Some(Self { game: view.desk.summary(), par: view.context.par(day) })
    }

    pub fn award(&self) -> Option<Award> {
        Award::of(&self.game, self.par?)
    }

    /// Each figure after the score, by the name of its caption. A retry has no part in the streak.
    pub fn figures(&self, view: &View) -> Vec<(&'static str, String)> {
        let known = |figure: Option<String>| figure.unwrap_or_else(|| UNKNOWN.into());
        let par = ("daily-par", known(self.par.map(|par| view.locale.number(par))));
        if !self.game.standing().is_ranked() {
            return vec![par, ("stats-moves", view.locale.number(self.game.moves as u64))];
        }
        let streak = view.desk.daily_results().map(|results| results.streak(view.context.now().date.date()));
        let streak = streak.map(|days| view.locale.number(days as u64));
        vec![par, ("daily-streak", known(streak)), ("stats-accuracy", known(accuracy(view)))]
    }

    /// What the next medal takes, and whether this one was helped. It has a place while par is unknown.
    pub fn note(&self, view: &View) -> Option<String> {
        if !self.game.standing().is_ranked() {
            return None;
        }
        let Some(par) = self.par else { return Some(UNKNOWN.into()) };
        let words = view.say(match self.award().and_then(|award| award.medal.next()) {
            _ if self.award().is_none() => message!("medal-none"),
            Some(Medal::Gold) => message!("medal-gold-takes", score = Medal::Gold.least_score(par)),
            Some(_) => message!("medal-silver-takes"),
            None => message!("medal-gold-earned"),
        });
        Some(match self.game.standing().is_assisted {
            true => format!("{words} · {}", view.word("mark-assisted")),
            false => words,
        })
    }
}
