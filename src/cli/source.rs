//! The options that say which game a command takes.

use std::io::Read;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::Common;
use super::output::{Failure, warn};
use crate::game::notation::{Position, SCORE_LIMIT, decode};
use crate::game::{Direction, Game, Size};
use crate::message::{Message, message};
use crate::record::{GameId, Origin, Record, daily_seed, short_seed};
use crate::shell::{Clock, entropy};
use crate::store::{DataFolder, Found, Records, Wanted, import};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The game (by default, the one in progress)")]
pub(super) struct Source {
    /// A saved or exported game, a typed position, or another 2048's save; - is standard input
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
pub(super) struct Chosen {
    pub record: Record,
    pub kept_as: Option<(GameId, Option<u64>)>,
    pub script: Vec<Direction>,
    pub problems: Vec<Message>,
}

impl Source {
    /// Whether the options name a game, so that the data folder has no say.
    pub fn is_self_contained(&self) -> bool {
        self.file.is_some() || self.seed.is_some() || self.daily || self.board.is_some()
    }

    /// The game after its moves, for a command that only reads.
    pub fn played(&self, common: &Common) -> Result<Record, Failure> {
        let Chosen { mut record, script, .. } = self.for_reading(common)?.0;
        script.into_iter().for_each(|direction| record.play_through(direction, drop));
        Ok(record)
    }

    /// Reads the data folder only if it must, and prints what is amiss there.
    pub fn for_reading(&self, common: &Common) -> Result<(Chosen, Records), Failure> {
        let folder = if self.is_self_contained() { None } else { Some(common.places()?.data) };
        let (records, problem) = folder.as_ref().map(Records::read).unwrap_or_default();
        let mut chosen = self
            .choose(folder.as_ref().map(|folder| (folder, &records)), || Clock::start().now().date.date())?;
        problem.into_iter().chain(chosen.problems.drain(..)).for_each(warn);
        Ok((chosen, records))
    }

    pub fn choose(
        &self,
        kept: Option<(&DataFolder, &Records)>,
        today: impl FnOnce() -> Date,
    ) -> Result<Chosen, Failure> {
        let script = self.moves.as_deref().map_or(Ok(Vec::new()), moves)?;
        let (size, daily) = (self.size.unwrap_or_default(), self.daily.then(|| daily_seed(today())));
        let own_file = kept.zip(self.file.as_deref()).and_then(|((folder, _), path)| folder.own_game(path));
        let wanted = match own_file.or(daily.map(|seed| GameId::daily(seed, size))) {
            Some(id) => Some(Wanted::Game(id)),
            None if self.is_self_contained() => None,
            None => Some(self.size.map_or(Wanted::LastPlayed, Wanted::InProgress)),
        };
        let Found { game, problem } = kept
            .zip(wanted)
            .map(|((folder, records), wanted)| folder.find(&wanted, records))
            .unwrap_or_default();
        let mut problems: Vec<Message> = problem.into_iter().collect();
        let (record, kept_as) = match game {
            Some(game) => (game.record, Some((game.id, game.length))),
            None => (self.fresh(size, daily, &mut problems)?, None),
        };
        if self.size.is_some_and(|size| size != record.slot().size) {
            return Err(Failure::input(format!(
                "--size is {}, but the board is {}; drop --size",
                size.get(),
                record.slot().size
            )));
        }
        Ok(Chosen { record: self.with_score_and_seed(record)?, kept_as, script, problems })
    }

    fn fresh(&self, size: Size, daily: Option<u64>, problems: &mut Vec<Message>) -> Result<Record, Failure> {
        let imported = match (&self.file, &self.board) {
            (Some(path), _) if path == Path::new("-") => import::from_reader(std::io::stdin().lock())
                .map_err(|cause| format!("standard input: {cause}")),
            (Some(path), _) => import::from_path(path).map_err(|cause| cause.to_string()),
            (_, Some(text)) => {
                let position =
                    Position::parse(text).map_err(|cause| Failure::input(format!("--board: {cause}")))?;
                return Ok(Record::new(position.game(), Origin::Typed));
            }
            _ => {
                let seed = daily.or(self.seed).unwrap_or_else(|| short_seed(entropy()));
                return Ok(Record::new(
                    Game::new(size, seed),
                    if self.daily { Origin::Daily } else { Origin::New },
                ));
            }
        };
        let imported = imported.map_err(Failure::Input)?;
        problems.extend(imported.warning);
        Ok(imported.record)
    }

    /// A position takes the score and seed that are given with it. A game has its own.
    fn with_score_and_seed(&self, record: Record) -> Result<Record, Failure> {
        let start = *record.history.start();
        match (record.origin == Origin::Typed && record.history.moves().is_empty(), self.score, self.seed) {
            (_, None, None) => Ok(record),
            (true, score, seed) => {
                let start = Game::from_position(
                    *start.board(),
                    score.unwrap_or(start.score()),
                    seed.unwrap_or(start.seed()),
                );
                Ok(Record::new(start, Origin::Typed))
            }
            (_, Some(_), _) => Err(Failure::input("--score needs a position to go with it; add --board")),
            (_, _, Some(seed)) if seed != start.seed() => {
                Err(Failure::input("a saved game has its own seed; drop --seed"))
            }
            _ => Ok(record),
        }
    }
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    let side = text
        .split_once(['x', 'X', '×'])
        .filter(|(rows, columns)| rows == columns)
        .map_or(text, |(side, _)| side);
    side.trim().parse().ok().and_then(Size::new).ok_or_else(|| "sizes go from 3 to 8".into())
}

fn score(text: &str) -> Result<u64, String> {
    let score = text.trim().parse().ok().filter(|&score| score <= SCORE_LIMIT);
    score.ok_or_else(|| format!("a score is a whole number from 0 to {SCORE_LIMIT}"))
}

fn moves(argument: &str) -> Result<Vec<Direction>, Failure> {
    const LIMIT: u64 = 64 << 20;
    let Some(path) = argument.strip_prefix('@').map(Path::new) else { return letters(argument) };
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| {
        let length = file.metadata()?.len();
        Ok(if length > LIMIT { length } else { file.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 })
    });
    let cause = match read {
        Ok(..=LIMIT) => return letters(&decode(&bytes)),
        Ok(_) => message!("game-too-large", limit = LIMIT >> 20),
        Err(error) => message!("file-unreadable", cause = error),
    };
    Err(Failure::input(format!("--moves: {}", message!("file-problem", path = path, cause = cause))))
}

fn letters(text: &str) -> Result<Vec<Direction>, Failure> {
    let is_written = |letter: &char| !letter.is_whitespace() && !",;\u{feff}\u{1a}".contains(*letter);
    let read = |(index, letter): (usize, char)| {
        Direction::from_letter(letter).ok_or_else(|| {
            Failure::input(format!("--moves: move {} is {letter:?}; use only L, U, R and D", index + 1))
        })
    };
    text.chars().filter(is_written).enumerate().map(read).collect()
}
