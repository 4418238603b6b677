//! What a day's result has earned against par.

use super::Summary;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medal {
    /// For finishing.
    Bronze,
    /// For making par.
    Silver,
    /// For twice par.
    Gold,
}

impl Medal {
    /// By the game's highest score. `None` for a game that goes on, is unranked, or was given up short of par.
    pub fn of(game: &Summary, par: u64) -> Option<Self> {
        if !game.standing().is_ranked() || !game.may_see_par() {
            return None;
        }
        let by_score =
            [Self::Gold, Self::Silver].into_iter().find(|medal| game.best.score >= medal.least_score(par));
        by_score.or(game.is_finished().then_some(Self::Bronze))
    }

    /// Whether `game` had help before it earned this medal.
    pub fn was_helped(self, game: &Summary, par: u64) -> bool {
        let needed = if self == Self::Bronze { game.best.score } else { self.least_score(par) };
        game.best.unassisted < needed
    }

    pub fn least_score(self, par: u64) -> u64 {
        match self {
            Self::Bronze => 0,
            Self::Silver => par,
            Self::Gold => 2 * par,
        }
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Bronze => Some(Self::Silver),
            Self::Silver => Some(Self::Gold),
            Self::Gold => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

impl Summary {
    /// Par is told only afterwards: once the game is over, or has been won.
    pub fn may_see_par(&self) -> bool {
        self.over || self.is_finished()
    }
}
