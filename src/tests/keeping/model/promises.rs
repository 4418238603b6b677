//! What the player has been promised, kept apart from the code under test, and held against the folder.

use std::collections::HashSet;

use crate::game::Turn;
use crate::history::History;
use crate::library::{LibraryRequest, Records};
use crate::practice::{PracticeFiles, PracticeRequest, Record};
use crate::saved::{FileName, SavedGame};
use crate::settings::{Change, Settings};
use crate::store::StoreRequest;
use crate::tests::disk::Disk;

/// A game's moves from its start, which its seed stands for.
#[derive(Clone, Debug)]
pub struct Line {
    pub seed: u64,
    moves: Vec<Turn>,
}

impl Line {
    pub fn of(game: &SavedGame) -> Self {
        Self::of_history(&game.history)
    }

    fn of_history(history: &History) -> Self {
        Self { seed: history.game().seed(), moves: history.turns().to_vec() }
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
    disk: Disk,
    saved: Vec<Line>,
    unsaved: Vec<Unsaved>,
    /// Drills and settings that a window's store has taken, and then those that it has written.
    taken: [(Vec<Line>, Vec<Change>); 2],
    saved_drills: Vec<Line>,
    saved_settings: Settings,
    /// Seeds with moves that were undone and played over.
    played_over: HashSet<u64>,
    /// Seeds with a file that was deleted, or changed by the sync tool.
    disturbed: HashSet<u64>,
    /// The highest ever seen in `records.txt`, and in that and the games together.
    records_in_file: Records,
    records_anywhere: Records,
    pub saves_checked: usize,
    pub ways_back_checked: usize,
    pub forked_drills_checked: usize,
}

impl Promises {
    pub fn new(disk: Disk) -> Self {
        Self {
            disk,
            saved: Vec::new(),
            unsaved: Vec::new(),
            taken: Default::default(),
            saved_drills: Vec::new(),
            saved_settings: Settings::default(),
            played_over: HashSet::new(),
            disturbed: HashSet::new(),
            records_in_file: Records::default(),
            records_anywhere: Records::default(),
            saves_checked: 0,
            ways_back_checked: 0,
            forked_drills_checked: 0,
        }
    }

    pub fn played(&mut self, window: usize, game: &SavedGame) {
        self.unsaved.push(Unsaved { window, line: Line::of(game), is_with_store: false });
    }

    pub fn store_takes(&mut self, window: usize, request: &StoreRequest) {
        let (drills, changes) = &mut self.taken[window];
        match request {
            StoreRequest::Library(LibraryRequest::Apply(event, _)) if event.changes_the_board() => {
                let mut on_the_way = self.unsaved.iter_mut().filter(|unsaved| !unsaved.is_with_store);
                on_the_way.find(|unsaved| unsaved.window == window).unwrap().is_with_store = true;
            }
            StoreRequest::Practice(PracticeRequest::Keep(Record::OpenDrill(change))) => {
                drills.extend(change.after.iter().map(|drill| Line::of_history(&drill.history)));
            }
            StoreRequest::Setting(change) => changes.push(*change),
            _ => {}
        }
    }

    pub fn store_wrote(&mut self, window: usize) {
        for unsaved in
            self.unsaved.extract_if(.., |unsaved| unsaved.window == window && unsaved.is_with_store)
        {
            self.saved.retain(|line| !line.is_in(&unsaved.line));
            self.saved.push(unsaved.line);
        }
        let (drills, changes) = std::mem::take(&mut self.taken[window]);
        self.saved_drills.extend(drills);
        changes.into_iter().for_each(|change| self.saved_settings.apply(change));
    }

    pub fn forget_unsaved(&mut self, window: usize) {
        self.unsaved.retain(|unsaved| unsaved.window != window);
        self.taken[window] = Default::default();
        // Its setting may have been written, though its games could not be.
        self.adopt_setting_of(window, &self.disk.store(0).settings.read().0);
    }

    /// The game in this file came from elsewhere, and must stay whole too, unless a player has given up
    /// some of its moves: that may still be on its way to the file.
    pub fn keep_file(&mut self, name: &FileName) {
        if let Some(game) = self.disk.load(name)
            && self.disk.catalog().games.iter().any(|listed| listed.name == *name)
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
        let mut records = self.disk.records();
        if self.disk.root.join("records.txt").exists() {
            assert!(records.covers(&self.records_in_file), "a record dropped from the file");
            self.records_in_file = records.clone();
        }
        records.merge(&self.disk.catalog().bests());
        assert!(records.covers(&self.records_anywhere), "a record dropped");
        self.records_anywhere = records;
        self.check_drills_and_settings();
    }

    fn check_drills_and_settings(&mut self) {
        let drill_of = |record| if let Record::OpenDrill(change) = record { change.after } else { None };
        let drills = PracticeFiles::new(self.disk.storage()).load().records.into_iter().filter_map(drill_of);
        let open: Vec<Line> = drills.map(|drill| Line::of_history(&drill.history)).collect();
        for line in &self.saved_drills {
            assert!(open.iter().any(|other| line.is_in(other)), "no open drill holds {line:?}");
        }
        self.forked_drills_checked +=
            open.len() - open.iter().map(|line| line.seed).collect::<HashSet<_>>().len();

        let (settings, warnings) = self.disk.store(0).settings.read();
        let mut expected = self.saved_settings.clone();
        for window in (0..2).filter(|&window| !self.taken[window].1.is_empty()) {
            expected.apply(setting_of(window, &settings));
        }
        assert_eq!((settings, warnings), (expected, vec![]));
    }

    fn adopt_setting_of(&mut self, window: usize, settings: &Settings) {
        self.saved_settings.apply(setting_of(window, settings));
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
        let catalog = self.disk.catalog();
        catalog.games.iter().map(|game| Line::of(&self.disk.load(&game.name).unwrap())).collect()
    }
}

/// Each window changes a setting of its own, so that neither has the right to undo the other's.
fn setting_of(window: usize, settings: &Settings) -> Change {
    if window == 0 { Change::Volume(settings.volume) } else { Change::Theme(settings.theme) }
}
