//! The options that say which game a command takes.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::output::{Failure, warn};
use super::{Common, moves};
use crate::game::{Direction, Game, Size};
use crate::import::position::{Position, SCORE_LIMIT};
use crate::import::{self, Imported};
use crate::library::{Library, Wish};
use crate::message::Message;
use crate::saved::{Now, Origin, SavedGame};
use crate::shell::{Clock, Places, entropy, read_file};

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
    /// The board's size: 4, or rows by columns such as 2x4. Each goes from 2 to 8
    #[arg(long, value_name = "SIZE", value_parser = size)]
    size: Option<Size>,
    /// A new strict game: against the clock, with no undo or hints
    #[arg(long)]
    strict: bool,
    /// Then make these moves: L, U, R and D. @PATH reads them from a file
    #[arg(long, value_name = "LURD")]
    moves: Option<String>,
}

/// What the player should be told of the game that was opened.
pub(super) struct Opened {
    pub notice: Option<Message>,
    pub problems: Vec<Message>,
}

impl Source {
    /// Whether the options name a game, so that the data folder has no say.
    pub fn is_self_contained(&self) -> bool {
        self.file.is_some() || self.seed.is_some() || self.daily || self.board.is_some()
    }

    /// The moves to make in the game, once it is open.
    pub fn script(&self) -> Result<Vec<Direction>, Failure> {
        self.moves.as_deref().map_or(Ok(Vec::new()), moves::read)
    }

    /// The game after its moves, for a command that only reads. It prints what is amiss.
    pub fn played(&self, common: &Common) -> Result<SavedGame, Failure> {
        let (script, now) = (self.script()?, Clock::start().now());
        let mut game = if self.is_self_contained() {
            let Imported { game, warning } = self.given(now)?;
            warning.into_iter().for_each(warn);
            game
        } else {
            let mut store = common.places()?.open_store(entropy());
            self.open(&mut store.library, None, now)?.problems.into_iter().for_each(warn);
            store.library.game().cloned().ok_or_else(|| Failure::other("there is no game"))?
        };
        self.check_script(&game, &script)?;
        game.play_script(&script);
        Ok(game)
    }

    /// The same, for a command that gives advice on it.
    pub fn played_for_coach(&self, common: &Common) -> Result<SavedGame, Failure> {
        let game = self.played(common)?;
        refuse_if_strict(&game, "the coach")?;
        Ok(game)
    }

    /// Moves that are only tried would show a strict game's coming tiles.
    pub fn check_script(&self, game: &SavedGame, script: &[Direction]) -> Result<(), Failure> {
        let is_begun_here = self.strict && game.history.turns().is_empty();
        if script.is_empty() || is_begun_here { Ok(()) } else { refuse_if_strict(game, "--moves") }
    }

    /// Puts the game on the library's board. With `places`, a file that is one of theirs is resumed.
    pub fn open(&self, library: &mut Library, places: Option<&Places>, now: Now) -> Result<Opened, Failure> {
        let mut problems = Vec::new();
        if self.strict {
            library.choose_strict(true);
        }
        let own_file = places.zip(self.file.as_ref()).and_then(|(places, path)| places.own_game(path));
        let wish = match own_file {
            Some(name) => Wish::Resume(name),
            None if self.daily => Wish::Daily(self.size.unwrap_or_default(), now.date.date()),
            None if self.is_self_contained() => {
                let Imported { game, warning } = self.given(now)?;
                problems.extend(warning);
                Wish::begin(game)
            }
            None if self.strict => Wish::Deal(self.size.unwrap_or_default()),
            None => self.size.map_or(Wish::LastPlayed, Wish::Size),
        };
        let is_dealt_here = matches!(wish, Wish::Deal(_));
        let is_resumed = !matches!(wish, Wish::Begin(_));
        let arrival = library.grant(wish, now);
        problems.extend(library.take_problems());
        let (Some(arrival), Some(game)) = (arrival, library.game()) else {
            return Err(Failure::input(problems.last().map(Message::to_string).unwrap_or_default()));
        };
        if is_resumed {
            self.check_against(game)?;
        }
        // The player knows what they asked for, but not that it cannot count, or that it set a game aside.
        let has_lost_rank = game.origin.is_dealt() && !game.standing().is_ranked();
        let has_lost_strictness = game.is_strict && !game.standing().is_strict;
        // An unfinished replay has no last card, and would pass for a game of their own.
        let is_news = has_lost_rank || has_lost_strictness || is_dealt_here || game.is_unfinished_import();
        Ok(Opened { notice: arrival.notice.filter(|_| is_news), problems })
    }

    /// The game that a file, `--board`, `--daily` or `--seed` gives.
    fn given(&self, now: Now) -> Result<Imported, Failure> {
        let size = self.size.unwrap_or_default();
        let mut given = match (&self.file, &self.board) {
            (Some(path), _) => read_argument(path, import::from_bytes)?,
            (None, Some(text)) => {
                let position =
                    Position::parse(text).map_err(|cause| Failure::input(format!("--board: {cause}")))?;
                Imported { game: SavedGame::new(position.game(), Origin::Typed), warning: position.warning() }
            }
            (None, None) if self.daily => {
                Imported { game: SavedGame::daily(size, now.date.date()), warning: None }
            }
            (None, None) => {
                let start = Game::new(size, self.seed.unwrap_or_default());
                Imported { game: SavedGame::new(start, Origin::Seed), warning: None }
            }
        };
        // A position takes the score and seed that are given with it. A game has its own.
        if given.game.origin == Origin::Typed && given.game.score_to_beat.is_none() {
            let start = given.game.history.start();
            let (score, seed) = (self.score.unwrap_or(start.score()), self.seed.unwrap_or(start.seed()));
            given.game = SavedGame::new(Game::from_position(*start.board(), score, seed), Origin::Typed);
            given.game.is_strict = self.strict;
            self.check_size(&given.game)?;
        } else {
            given.game.is_strict |= self.strict && given.game.history.turns().is_empty();
            self.check_against(&given.game)?;
        }
        Ok(given)
    }

    fn check_against(&self, game: &SavedGame) -> Result<(), Failure> {
        self.check_size(game)?;
        if self.score.is_some() {
            return Err(Failure::input("--score needs a position to go with it; add --board"));
        }
        if self.strict && !game.is_strict {
            return Err(Failure::input("this game was not begun strictly; drop --strict"));
        }
        if self.seed.is_some_and(|seed| seed != game.game().seed()) {
            return Err(Failure::input("a saved game has its own seed; drop --seed"));
        }
        Ok(())
    }

    fn check_size(&self, game: &SavedGame) -> Result<(), Failure> {
        match self.size.filter(|&size| size != game.size()) {
            Some(size) => Err(Failure::input(format!(
                "--size is {size}, but the board is {}; drop --size",
                game.size()
            ))),
            None => Ok(()),
        }
    }
}

/// Reads a file that the command line names; `-` is standard input.
pub(super) fn read_argument<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Message>,
) -> Result<T, Failure> {
    if path == Path::new("-") {
        let read = import::read_within_limit(std::io::stdin().lock(), 0).and_then(|bytes| parse(&bytes));
        return read.map_err(|cause| Failure::input(format!("standard input: {cause}")));
    }
    let opened = File::open(path).and_then(|file| file.metadata().map(|metadata| (file, metadata.len())));
    read_file(path, opened, parse).map_err(Failure::input)
}

fn refuse_if_strict(game: &SavedGame, help: &str) -> Result<(), Failure> {
    if !game.forbids_help() {
        return Ok(());
    }
    Err(Failure::input(format!(
        "a strict game gets no help from {help} until it is over; finish it, or end it in the window"
    )))
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    Size::from_word(text)
        .ok_or_else(|| "sizes go from 2 to 8: write 4, or rows by columns such as 2x4".into())
}

fn score(text: &str) -> Result<u64, String> {
    let score = text.trim().parse().ok().filter(|&score| score <= SCORE_LIMIT);
    score.ok_or_else(|| format!("a score is a whole number from 0 to {SCORE_LIMIT}"))
}
