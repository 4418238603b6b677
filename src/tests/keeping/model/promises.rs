//! What the player has been promised, kept apart from the code under test, and held against the folder.

use std::collections::HashSet;

use crate::game::Turn;
use crate::library::{Bests, GameId, SavedGame};
use crate::store::DataFolder;

/// A game's moves from its start, which its seed stands for.
#[derive(Clone, Debug)]
pub struct Line {
    pub seed: u64,
    moves: Vec<Turn>,
}

impl Line {
    pub fn of(game: &SavedGame) -> Self {
        Self { seed: game.game().seed(), moves: game.history.turns().to_vec() }
    }

    fn is_in(&self, other: &Self) -> bool {
        self.moves.is_empty() || (self.seed == other.seed && other.moves.starts_with(&self.moves))
    }
}

/// Moves on their way to the disk. They are promised once their window's store has taken them, and
/// has then written without an error.
struct Unsaved {
    window: usize,
    line: Line,
    is_with_store: bool,
}

pub struct Promises {
    folder: DataFolder,
    saved: Vec<Line>,
    unsaved: Vec<Unsaved>,
    /// Seeds with moves that were undone and played over.
    played_over: HashSet<u64>,
    /// Seeds with a file that was deleted, or changed by the sync tool.
    disturbed: HashSet<u64>,
    /// The highest ever seen in `records.txt`, and in that and the games together.
    records_in_file: Bests,
    records_anywhere: Bests,
    pub saves_checked: usize,
    pub ways_back_checked: usize,
}

impl Promises {
    pub fn new(folder: DataFolder) -> Self {
        Self {
            folder,
            saved: Vec::new(),
            unsaved: Vec::new(),
            played_over: HashSet::new(),
            disturbed: HashSet::new(),
            records_in_file: Bests::default(),
            records_anywhere: Bests::default(),
            saves_checked: 0,
            ways_back_checked: 0,
        }
    }

    pub fn played(&mut self, window: usize, game: &SavedGame) {
        self.unsaved.push(Unsaved { window, line: Line::of(game), is_with_store: false });
    }

    pub fn store_took_next(&mut self, window: usize) {
        let mut on_the_way = self.unsaved.iter_mut().filter(|unsaved| !unsaved.is_with_store);
        on_the_way.find(|unsaved| unsaved.window == window).unwrap().is_with_store = true;
    }

    pub fn store_wrote(&mut self, window: usize) {
        for unsaved in
            self.unsaved.extract_if(.., |unsaved| unsaved.window == window && unsaved.is_with_store)
        {
            self.saved.retain(|line| !line.is_in(&unsaved.line));
            self.saved.push(unsaved.line);
        }
    }

    pub fn forget_unsaved(&mut self, window: usize) {
        self.unsaved.retain(|unsaved| unsaved.window != window);
    }

    /// The game in this file came from elsewhere, and must stay whole too, unless a player has given up
    /// some of its moves: that may still be on its way to the file.
    pub fn keep_file(&mut self, id: &GameId) {
        let found = self.folder.load(id);
        if let (Some((_, game)), None) = (found.game, found.problem)
            && !self.played_over.contains(&game.game().seed())
        {
            self.saved.push(Line::of(&game));
        }
    }

    /// The player gives up the moves that `game` could redo, by making another.
    pub fn play_over(&mut self, game: &SavedGame) {
        let kept = game.game().moves();
        let given_up = Line { seed: game.game().seed(), moves: game.history.turns()[..=kept].to_vec() };
        for line in self.saved.iter_mut().chain(self.unsaved.iter_mut().map(|unsaved| &mut unsaved.line)) {
            if given_up.is_in(line) {
                line.moves.truncate(kept);
            }
        }
        self.played_over.insert(given_up.seed);
    }

    /// Lets `destroy` take away moves of these seeds' games, and no others.
    pub fn excuse(&mut self, seeds: &[u64], destroy: impl FnOnce()) {
        self.check();
        destroy();
        let listed = self.listed();
        self.saved.retain(|line| !seeds.contains(&line.seed) || listed.iter().any(|other| line.is_in(other)));
        for unsaved in &mut self.unsaved {
            if seeds.contains(&unsaved.line.seed) && unsaved.is_with_store {
                unsaved.line.moves.clear();
            }
        }
        self.disturbed.extend(seeds);
        self.records_anywhere = self.records_in_file.clone();
    }

    /// Deleting a game may take its moves away, but no record.
    pub fn excuse_deletion(&mut self, seeds: &[u64], delete: impl FnOnce()) {
        self.check();
        let records = self.records_anywhere.clone();
        self.excuse(seeds, delete);
        self.records_anywhere = records;
    }

    /// Every saved move is in some listed game, and no record has dropped.
    pub fn check(&mut self) {
        let listed = self.listed();
        for line in self.saved.iter().filter(|line| !line.moves.is_empty()) {
            assert!(listed.iter().any(|other| line.is_in(other)), "no listed game holds {line:?}");
            self.saves_checked += 1;
        }
        let mut records = self.folder.progress().0.bests;
        if self.folder.root.join("records.txt").exists() {
            assert!(records.covers(&self.records_in_file), "a record dropped from the file");
            self.records_in_file = records.clone();
        }
        records.merge(&self.folder.catalog().bests());
        assert!(records.covers(&self.records_anywhere), "a record dropped");
        self.records_anywhere = records;
    }

    /// The way back was to lead to `promised`, and led to the game `reached`, if to any.
    pub fn check_way_back(&mut self, promised: &Line, reached: Option<&SavedGame>) {
        if self.disturbed.contains(&promised.seed) {
            return;
        }
        let reached = Line::of(reached.unwrap_or_else(|| panic!("no way led back to {promised:?}")));
        assert_eq!(reached.seed, promised.seed, "the way back led to another game");
        if !self.played_over.contains(&promised.seed) {
            assert!(promised.is_in(&reached), "the way back to {promised:?} led to {reached:?}");
        }
        self.ways_back_checked += 1;
    }

    fn listed(&self) -> Vec<Line> {
        let catalog = self.folder.catalog();
        catalog.games.iter().map(|game| Line::of(&self.folder.load(&game.id).game.unwrap().1)).collect()
    }
}
