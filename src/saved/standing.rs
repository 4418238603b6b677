//! What a game counts for. Every screen, message and command asks [`Standing::of`], which looks only at
//! facts that are saved with the game.

use serde::{Deserialize, Serialize};

use crate::game::Rules;

/// Where a game's start came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// A random deal.
    New,
    /// A deal that the player or a friend chose.
    Seed,
    Daily,
    Typed,
    Imported,
    Coach,
}

/// Something that has happened to a game, and can never be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The player has had an undo or advice, or has seen the tiles to come.
    Assisted,
    /// The player had met its deal before it began.
    Seen,
    /// Some of its moves were not made by hand.
    Scripted,
    /// It is a daily game that was not begun on its day.
    Late,
    /// It goes on from a replay.
    PlayedOn,
    /// Its win card has been answered.
    Won,
    /// It once had no move left, which undo has taken back.
    Ended,
    /// It is a strict game that the player has ended while moves were left.
    GivenUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Why the game counts for no record, average or streak. `None` if it does count.
    pub unranked: Option<Unranked>,
    /// From here on it counts for no unassisted record.
    pub is_assisted: bool,
    /// It is played strictly, and has had no help. If it is ranked, it counts for the strict records too.
    pub is_strict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    ByCoach,
    Scripted,
    PlayedOn,
    Retry,
    Late,
    Imported,
    Typed,
}

impl Standing {
    pub fn of(rules: Rules, origin: Origin, marks: Marks) -> Self {
        let unranked = match origin {
            Origin::Coach => Some(Unranked::ByCoach),
            _ if marks.has(Mark::Scripted) => Some(Unranked::Scripted),
            _ if marks.has(Mark::PlayedOn) => Some(Unranked::PlayedOn),
            _ if marks.has(Mark::Seen) => Some(Unranked::Retry),
            _ if marks.has(Mark::Late) => Some(Unranked::Late),
            Origin::Imported => Some(Unranked::Imported),
            Origin::Typed => Some(Unranked::Typed),
            Origin::New | Origin::Seed | Origin::Daily => None,
        };
        let is_assisted = marks.has(Mark::Assisted);
        Self { unranked, is_assisted, is_strict: rules.is_strict && !is_assisted }
    }

    pub fn is_ranked(self) -> bool {
        self.unranked.is_none()
    }
}

impl Unranked {
    pub fn name(self) -> &'static str {
        match self {
            Self::ByCoach => "coach",
            Self::Scripted => "scripted",
            Self::PlayedOn => "played-on",
            Self::Retry => "retry",
            Self::Late => "late",
            Self::Imported => "imported",
            Self::Typed => "typed",
        }
    }
}

impl Origin {
    /// Whether the moves of such a game are the player's.
    pub fn is_players_own(self) -> bool {
        !matches!(self, Self::Coach | Self::Imported)
    }

    pub const ALL: [Self; 6] = [Self::New, Self::Seed, Self::Daily, Self::Typed, Self::Imported, Self::Coach];

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Seed => "seed",
            Self::Daily => "daily",
            Self::Typed => "typed",
            Self::Imported => "imported",
            Self::Coach => "coach",
        }
    }

    /// Whether the program dealt the start, so that nothing of the player's is in it before a move.
    pub fn is_dealt(self) -> bool {
        matches!(self, Self::New | Self::Seed | Self::Daily)
    }
}

impl Mark {
    pub const ALL: [Self; 8] = [
        Self::Assisted,
        Self::Seen,
        Self::Scripted,
        Self::Late,
        Self::PlayedOn,
        Self::Won,
        Self::Ended,
        Self::GivenUp,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Assisted => "assisted",
            Self::Seen => "seen",
            Self::Scripted => "scripted",
            Self::Late => "late",
            Self::PlayedOn => "played-on",
            Self::Won => "won",
            Self::Ended => "ended",
            Self::GivenUp => "given-up",
        }
    }
}

impl Marks {
    pub fn include(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn has(self, mark: Mark) -> bool {
        self.0 & (1 << mark as u8) != 0
    }

    /// Returns whether the mark is new.
    pub fn add(&mut self, mark: Mark) -> bool {
        let is_new = !self.has(mark);
        self.0 |= 1 << mark as u8;
        is_new
    }
}
