//! Why a panel has asked the library for a game, and what opens when the game arrives.

use super::share;
use crate::action::PanelName;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::modes::{Replay, Reviewing};
use crate::saved::SavedGame;

#[derive(Clone, Copy, Default, Hash)]
pub enum Purpose {
    #[default]
    Watch,
    Review,
    Share,
}

impl Purpose {
    pub fn open(self, game: &SavedGame, context: &mut Context) {
        match self {
            Self::Watch | Self::Review if game.forbids_help() => context.refuse_help(game.id),
            Self::Watch => Replay::open(game, context),
            Self::Review => Reviewing::open(&game.history, game.origin, context),
            Self::Share => {
                let panel = share::of(game, context);
                context.navigate(Navigation::OpenPanel(PanelName::SHARE, panel));
            }
        }
    }
}
