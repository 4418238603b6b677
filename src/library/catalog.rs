//! The list of games, from which every screen and command works out what it shows.

use std::collections::HashMap;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Ratings, Records, Sample};
use crate::game::{Board, Rules, Size, Tile};
use crate::message::Message;
use crate::saved::{Best, Deal, FileName, GameId, Mark, Marks, Origin, SavedGame, Split, Standing};

/// Every kept game, newest first, and a word on each file that could not be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog {
    pub games: Vec<Summary>,
    pub unreadable: Vec<Message>,
    pub ratings: Ratings,
}

/// A game's line in the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub name: FileName,
    pub id: GameId,
    pub began: Option<DateTime>,
    pub rules: Rules,
    pub origin: Origin,
    pub marks: Marks,
    pub seed: u64,
    /// Whether it began as its seed deals.
    is_dealt: bool,
    /// No move is left, or the player has given up.
    pub over: bool,
    pub score: u64,
    pub tile: Tile,
    pub best: Best,
    pub moves: usize,
    /// With the undone ones.
    pub recorded_moves: usize,
    pub played_ms: u64,
    /// Empty unless the game is strict.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) strict_splits: Vec<Split>,
    pub(super) last_move_at: Option<u64>,
    pub(super) moves_checksum: u32,
    board_checksum: u32,
    #[serde(skip)]
    pub whereabouts: Whereabouts,
    /// Another file holds the same game, and stands for it in the statistics.
    #[serde(skip)]
    pub(super) is_spare_copy: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Whereabouts {
    OnBoard,
    /// Its size's game in progress, or the one that was played last.
    InProgress,
    #[default]
    Left,
}

impl Catalog {
    pub(super) fn new(mut games: Vec<Summary>, unreadable: Vec<Message>, ratings: Ratings) -> Self {
        games.retain(|game| game.recorded_moves > 0 || !game.origin.is_dealt());
        games.sort_unstable_by(|a, b| (b.began, &b.name).cmp(&(a.began, &a.name)));
        mark_spare_copies(&mut games);
        Self { games, unreadable, ratings }
    }

    /// The games that the statistics count, newest first.
    pub fn counted(&self, size: Size) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter().filter(move |game| game.rules.size == size && game.counts())
    }

    /// The bests that these games have set. Of two that are level, the earlier one holds the record.
    pub fn bests(&self) -> Records {
        let mut records = Records::default();
        for game in self.games.iter().rev() {
            records.count_listed(game);
        }
        records
    }
}

impl Summary {
    pub fn of(name: FileName, saved: &SavedGame) -> Self {
        let game = saved.game();
        let letters: Vec<u8> =
            saved.history.turns_taken().iter().map(|turn| turn.direction.letter() as u8).collect();
        Self {
            name,
            id: saved.id,
            began: saved.began,
            rules: saved.rules(),
            origin: saved.origin,
            marks: saved.marks,
            seed: game.seed(),
            is_dealt: saved.deal().is_some(),
            over: saved.is_over(),
            score: game.score(),
            tile: game.board().best_tile(),
            best: saved.best,
            moves: game.moves(),
            recorded_moves: saved.history.turns().len(),
            played_ms: saved.timing.played_ms,
            strict_splits: saved.splits().filter(|_| saved.is_strict).collect(),
            last_move_at: saved.timing.last_move_at,
            moves_checksum: crc32fast::hash(&letters),
            board_checksum: checksum(game.board()),
            whereabouts: Whereabouts::default(),
            is_spare_copy: false,
        }
    }

    pub fn standing(&self) -> Standing {
        Standing::of(self.rules, self.origin, self.marks)
    }

    pub fn deal(&self) -> Option<Deal> {
        self.is_dealt.then_some(Deal { size: self.rules.size, seed: self.seed })
    }

    /// The largest tile that the game ever had, even if undo took it back.
    pub fn highest_tile(&self) -> Tile {
        self.best.tile.unwrap_or(self.tile).max(self.tile)
    }

    /// Whether it has ended or been won, even if undo took that back.
    pub fn is_finished(&self) -> bool {
        self.has_no_move_left() || self.marks.has(Mark::Ended) || self.was_won()
    }

    pub(super) fn has_no_move_left(&self) -> bool {
        self.over && !self.was_given_up()
    }

    pub fn was_given_up(&self) -> bool {
        self.marks.has(Mark::GivenUp)
    }

    /// As [`SavedGame::forbids_help`].
    pub fn forbids_help(&self) -> bool {
        self.standing().is_strict && !self.over
    }

    /// Whether advice on `board` would be help with this game, which may have none.
    pub(super) fn guards(&self, board: &Board) -> bool {
        self.forbids_help() && self.counts() && self.stands_at(board)
    }

    pub(super) fn stands_at(&self, board: &Board) -> bool {
        self.rules.size == board.size() && self.board_checksum == checksum(board)
    }

    pub(super) fn was_won(&self) -> bool {
        self.highest_tile() >= self.rules.size.goal()
    }

    pub(super) fn counts(&self) -> bool {
        self.recorded_moves > 0 && !self.is_spare_copy && self.standing().is_ranked()
    }

    /// A figure of this game's, as a point in a trend.
    pub(super) fn sample(&self, value: f64) -> Sample {
        Sample { date: self.began.map(DateTime::date), value, is_assisted: self.standing().is_assisted }
    }
}

fn checksum(board: &Board) -> u32 {
    crc32fast::hash(board.exponents().as_flattened())
}

/// A game counts once, however many files hold it: by the copy that got furthest.
fn mark_spare_copies(games: &mut [Summary]) {
    let progress = |game: &Summary| {
        (
            game.was_won(),
            game.best.score,
            game.is_finished(),
            game.moves,
            game.over,
            game.whereabouts != Whereabouts::Left,
        )
    };
    let mut leaders: HashMap<GameId, usize> = HashMap::new();
    for index in 0..games.len() {
        if !games[index].counts() {
            continue;
        }
        let leader = leaders.entry(games[index].id).or_insert(index);
        if *leader != index {
            let is_ahead = progress(&games[index]) > progress(&games[*leader]);
            let spare = if is_ahead { std::mem::replace(leader, index) } else { index };
            games[spare].is_spare_copy = true;
        }
    }
}
