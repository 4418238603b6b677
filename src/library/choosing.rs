//! Which game a wish leads to. The window and the command line both decide it here.

use std::time::SystemTime;

use super::{GameId, Origin, SavedGame, Slot};
use crate::game::{Game, Size};

/// A game to look for among the saved ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Game(GameId),
    InProgress(Size),
    Daily { size: Size, seed: u64 },
    LastPlayed,
}

#[derive(Debug)]
pub enum Chosen {
    Saved(GameId, SavedGame),
    New(SavedGame),
}

impl Chosen {
    pub fn game(&self) -> &SavedGame {
        match self {
            Self::Saved(_, game) | Self::New(game) => game,
        }
    }

    pub fn game_mut(&mut self) -> &mut SavedGame {
        match self {
            Self::Saved(_, game) | Self::New(game) => game,
        }
    }

    pub fn into_game(self) -> SavedGame {
        match self {
            Self::Saved(_, game) | Self::New(game) => game,
        }
    }
}

impl Wanted {
    /// The game that was found, or else a new one of the wanted kind. Nothing can stand in for a game
    /// that was wanted by name.
    pub fn choose(&self, found: Option<(GameId, Box<SavedGame>)>, random: u64) -> Option<Chosen> {
        if let Some((id, game)) = found
            && self.is_met_by(&game)
        {
            return Some(Chosen::Saved(id, *game));
        }
        let dealt = match *self {
            Self::Game(_) => return None,
            Self::InProgress(size) => SavedGame::deal(size, random),
            Self::LastPlayed => SavedGame::deal(Size::default(), random),
            Self::Daily { size, seed } => SavedGame::new(Game::new(size, seed), Origin::Daily),
        };
        Some(Chosen::New(dealt))
    }

    /// A size's place can come to name another kind of game, as when a file is replaced.
    pub(super) fn is_met_by(&self, game: &SavedGame) -> bool {
        match *self {
            Self::InProgress(size) => game.slot() == Slot { size, daily: false },
            Self::Game(_) | Self::Daily { .. } | Self::LastPlayed => true,
        }
    }
}

/// One of the files that hold a day's game. There are several once it has been damaged, or played in
/// two windows.
pub struct DailyCopy {
    pub id: GameId,
    pub is_sound: bool,
    pub has_moves: bool,
    pub is_last_played: bool,
    pub modified: Option<SystemTime>,
}

impl DailyCopy {
    /// The copy that was played last is the day's game. A damaged file is passed over once a later
    /// copy has taken up its moves, or else every visit would start again from the damage.
    pub fn current(copies: &[Self]) -> Option<&GameId> {
        let number = |copy: &Self| copy.id.original_and_number().1;
        let highest = copies.iter().map(number).max()?;
        let current = copies.iter().max_by_key(|copy| {
            let is_usable = copy.is_sound || number(copy) == highest;
            (is_usable, copy.has_moves, copy.is_last_played, copy.modified, number(copy))
        })?;
        Some(&current.id)
    }
}
