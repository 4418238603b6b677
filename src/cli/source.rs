//! The options that say which game a command takes.

use std::path::{Path, PathBuf};

use super::output::{Failure, warn};
use super::{Common, moves};
use crate::game::{Direction, Game, Size};
use crate::import::position::{Position, SCORE_LIMIT};
use crate::library::{Bests, Chosen, Now, Origin, SavedGame, Wanted, daily, daily_seed};
use crate::message::{Message, message};
use crate::shell::{Clock, entropy};
use crate::store::{GameStore, import};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The game (by default, the one in progress)")]
pub(super) struct Source {
    /// A saved or exported game, a shared result, a typed position, or another 2048's save; - is standard input
    #[arg(conflicts_with_all = ["board", "daily"])]
    file: Option<PathBuf>,
    /// A new game with this seed, 0 to 18446744073709551615
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Today's game, the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "board"])]
    daily: bool,
    /// Start from this position: "2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// The score that --board starts with
    #[arg(long, value_name = "N", value_parser = score, allow_negative_numbers = true)]
    score: Option<u64>,
    /// The board's size, 3 to 8
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Size>,
    /// Then make these moves: L, U, R and D. @PATH reads them from a file
    #[arg(long, value_name = "LURD")]
    moves: Option<String>,
}

/// A game, before the moves that were asked for.
pub(super) struct Opening {
    pub first: Chosen,
    pub script: Vec<Direction>,
    pub problems: Vec<Message>,
}

impl Source {
    /// Whether the options name a game, so that the data folder has no say.
    pub fn is_self_contained(&self) -> bool {
        self.file.is_some() || self.seed.is_some() || self.daily || self.board.is_some()
    }

    /// The game after its moves, for a command that only reads.
    pub fn played(&self, common: &Common) -> Result<SavedGame, Failure> {
        let (Opening { first, script, .. }, _) = self.open_for_reading(common)?;
        let mut game = first.into_game();
        for direction in script {
            game.play_through(direction, drop);
        }
        Ok(game)
    }

    /// Reads the data folder only if it must, and prints what is amiss there. Also gives its records.
    pub fn open_for_reading(&self, common: &Common) -> Result<(Opening, Bests), Failure> {
        let now = || Clock::start().now();
        let (mut opening, bests) = if self.is_self_contained() {
            (self.open(None, now)?, Bests::default())
        } else {
            let (mut store, problem) = GameStore::open(common.places()?.data);
            let opening = self.open(Some(&mut store), now)?;
            problem.into_iter().for_each(warn);
            (opening, store.progress().bests)
        };
        opening.problems.drain(..).for_each(warn);
        Ok((opening, bests))
    }

    /// With no `store`, no saved game is found.
    pub fn open(&self, store: Option<&mut GameStore>, now: impl FnOnce() -> Now) -> Result<Opening, Failure> {
        let script = match &self.moves {
            Some(argument) => moves::read(argument)?,
            None => Vec::new(),
        };
        let mut problems = Vec::new();
        let mut chosen = None;
        let wanted = self.wanted(store.as_deref(), now);
        if let (Some(wanted), Some(store)) = (&wanted, store.as_deref())
            && let Some(retry) = retry_in_place_of(wanted, store)
        {
            problems.push(message!("daily-clock-set-back"));
            chosen = Some(Chosen::New(retry));
        } else if let Some(wanted) = wanted {
            let found = store.map(|store| store.load(&wanted)).unwrap_or_default();
            problems.extend(found.problem);
            chosen = wanted.choose(found.game, entropy());
        }
        let first = match chosen {
            Some(chosen) => chosen,
            None => Chosen::New(self.given(&mut problems)?),
        };
        let found_size = first.game().slot().size;
        if let Some(size) = self.size
            && size != found_size
        {
            let size = size.get();
            return Err(Failure::input(format!(
                "--size is {size}, but the board is {found_size}; drop --size"
            )));
        }
        Ok(Opening { first: self.with_score_and_seed(first)?, script, problems })
    }

    /// The saved game that the options ask for, if they do not give a game themselves.
    fn wanted(&self, store: Option<&GameStore>, now: impl FnOnce() -> Now) -> Option<Wanted> {
        if let Some(path) = &self.file {
            return store?.folder().own_game(path).map(Wanted::Game);
        }
        if self.daily {
            let seed = daily_seed(now().date.date());
            return Some(Wanted::Daily { size: self.size.unwrap_or_default(), seed });
        }
        if self.is_self_contained() {
            return None;
        }
        Some(self.size.map_or(Wanted::LastPlayed, Wanted::InProgress))
    }

    /// The game that a file, `--board` or `--seed` gives.
    fn given(&self, problems: &mut Vec<Message>) -> Result<SavedGame, Failure> {
        if let Some(path) = &self.file {
            let imported = if path == Path::new("-") {
                import::from_reader(std::io::stdin().lock())
                    .map_err(|cause| Failure::input(format!("standard input: {cause}")))?
            } else {
                import::from_path(path).map_err(Failure::input)?
            };
            problems.extend(imported.warning);
            return Ok(imported.game);
        }
        if let Some(text) = &self.board {
            let position =
                Position::parse(text).map_err(|cause| Failure::input(format!("--board: {cause}")))?;
            problems.extend(position.warning());
            return Ok(SavedGame::new(position.game(), Origin::Typed));
        }
        let start = Game::new(self.size.unwrap_or_default(), self.seed.unwrap_or_default());
        Ok(SavedGame::new(start, Origin::New))
    }

    /// A position takes the score and seed that are given with it. A game has its own.
    fn with_score_and_seed(&self, chosen: Chosen) -> Result<Chosen, Failure> {
        if self.score.is_none() && self.seed.is_none() {
            return Ok(chosen);
        }
        let game = chosen.game();
        let start = game.history.start();
        if game.origin == Origin::Typed && game.history.turns().is_empty() && game.score_to_beat.is_none() {
            let (score, seed) = (self.score.unwrap_or(start.score()), self.seed.unwrap_or(start.seed()));
            let start = Game::from_position(*start.board(), score, seed);
            return Ok(Chosen::New(SavedGame::new(start, Origin::Typed)));
        }
        if self.score.is_some() {
            return Err(Failure::input("--score needs a position to go with it; add --board"));
        }
        if self.seed != Some(start.seed()) {
            return Err(Failure::input("a saved game has its own seed; drop --seed"));
        }
        Ok(chosen)
    }
}

/// A daily game that would be begun under a clock that has been set back is played unranked.
fn retry_in_place_of(wanted: &Wanted, store: &GameStore) -> Option<SavedGame> {
    let &Wanted::Daily { size, seed } = wanted else { return None };
    let today = daily::day_of(seed)?;
    let is_played = |day| store.folder().has_played_daily(size, day);
    (!is_played(today) && daily::is_clock_set_back(today, is_played)).then(|| SavedGame::retry(size, today))
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    Size::from_word(text).ok_or_else(|| "sizes go from 3 to 8".into())
}

fn score(text: &str) -> Result<u64, String> {
    let score = text.trim().parse().ok().filter(|&score| score <= SCORE_LIMIT);
    score.ok_or_else(|| format!("a score is a whole number from 0 to {SCORE_LIMIT}"))
}
