//! What the window has of the library: the game on the board, and copies of the records and the
//! catalogue. It applies a move at once, and leaves every other decision to the library.

use std::collections::HashMap;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::daily::Results;
use super::stopwatch::{Reading, Stopwatch};
use super::{
    Arrival, Catalog, Library, LibraryReply, LibraryRequest, RatingKey, Ratings, Records, Settled, Summary,
    Wish,
};
use crate::game::{Board, Size};
use crate::history::History;
use crate::message::Message;
use crate::saved::{Event, FileName, GameId, Mark, Now, SavedGame};
use crate::ticket::Stub;

/// A strict game's clock is saved whenever it has run this much further with no move.
const UNSAVED_WAIT_MS: u64 = 10_000;

pub struct Desk {
    game: SavedGame,
    has_way_back: bool,
    deals_strictly: bool,
    records: Records,
    /// `None` until it has been asked for, and has come.
    catalog: Option<Arc<Catalog>>,
    has_asked_for_catalog: bool,
    /// `None` before the game's first move, and until [`Self::pass_time`] has taken it up.
    stopwatch: Option<Stopwatch>,
    /// Those of the strict games that this window has left.
    left_running: HashMap<GameId, Stopwatch>,
    /// How many requests may yet change the game on the board.
    unsettled: usize,
    fetching: Stub,
    /// Only one batch is rated at a time.
    is_rating: bool,
    dice: Xoshiro256PlusPlus,
    requests: Vec<LibraryRequest>,
    news: Vec<News>,
}

/// What the app should know of.
#[derive(Debug)]
pub enum News {
    Arrived(Arrival),
    /// [`Desk::catalog`] or [`Desk::records`] has changed.
    Changed,
    Fetched(Box<SavedGame>),
    /// These wait for the mentor, whose ratings go to [`Desk::keep_ratings`].
    Unrated(Vec<(RatingKey, History)>),
    /// The game that was deleted holds a record. [`Desk::forget_record`] lets that go too.
    RecordOutlivesGame,
    Problem(Message),
}

impl Desk {
    /// `None` unless the library has a game on its board.
    pub fn of(library: &mut Library) -> Option<Self> {
        let game = library.game()?.clone();
        Some(Self {
            has_way_back: game.follows.is_some(),
            deals_strictly: library.deals_strictly(),
            game,
            records: library.records.clone(),
            catalog: None,
            has_asked_for_catalog: false,
            stopwatch: None,
            left_running: HashMap::new(),
            unsettled: 0,
            fetching: Stub::default(),
            is_rating: false,
            dice: Xoshiro256PlusPlus::seed_from_u64(library.random.next_u64()),
            requests: Vec::new(),
            news: Vec::new(),
        })
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Its line for the game on the board may be some moves old.
    pub fn catalog(&self) -> Option<&Arc<Catalog>> {
        self.catalog.as_ref()
    }

    /// Those on the usual board, which the calendar shows.
    pub fn daily_results(&self) -> Option<Results<'_>> {
        Some(Results::of(Size::default(), &self.catalog.as_ref()?.games))
    }

    /// The game on the board, as the list would have it now.
    pub fn summary(&self) -> Summary {
        Summary::of(self.game.usual_name(), &self.game)
    }

    /// Whether the player has chosen that new games are strict.
    pub fn deals_strictly(&self) -> bool {
        self.deals_strictly
    }

    /// Whether advice on `board` would be help with a strict game. It takes the catalogue to know of
    /// one that is not on the board.
    pub fn guards(&self, board: &Board) -> bool {
        let mut others =
            self.catalog.iter().flat_map(|catalog| &catalog.games).filter(|game| game.id != self.game.id);
        (self.game.forbids_help() && self.game.game().board() == board)
            || others.any(|game| game.guards(board))
    }

    /// The real time since the game's first move, up to its last if it is over.
    pub fn elapsed_ms(&self, now: Now) -> u64 {
        self.running_stopwatch(now).map_or(self.game.timing.elapsed_ms, |stopwatch| stopwatch.read(now))
    }

    pub fn is_clock_running(&self) -> bool {
        self.game.timing.last_move_at.is_some() && !self.game.is_over()
    }

    /// Takes note of the time, so that a clock that is set back later cannot take any of it away.
    pub fn pass_time(&mut self, now: Now) {
        self.stopwatch = self.running_stopwatch(now);
        self.stopwatch.iter_mut().for_each(|stopwatch| stopwatch.follow(now));
        self.save_clock_if_ahead_by(UNSAVED_WAIT_MS, now);
    }

    /// For when the game is about to be left.
    pub fn save_clock(&mut self, now: Now) {
        self.save_clock_if_ahead_by(1, now);
    }

    /// Whether there is a previous game to offer.
    pub fn has_way_back(&self) -> bool {
        self.has_way_back
    }

    /// Only before the first move, so that one Undo too many does not reach into another game.
    pub fn undo_leads_back(&self) -> bool {
        self.has_way_back && self.game.history.turns().is_empty()
    }

    /// Whether the game on the board may be about to change. The player's input must wait meanwhile,
    /// or it would land on the wrong game.
    pub fn is_loading(&self) -> bool {
        self.unsettled > 0
    }

    /// The one way that the player changes the game, so whatever changes it is saved. Returns whether
    /// the event changed anything, which it never does while loading.
    pub fn apply(&mut self, event: Event, now: Now) -> bool {
        if self.is_loading() {
            return false;
        }
        if !event.changes_the_board() {
            return self.record(event, 0);
        }
        for mark in self.records.marks_due(&self.game, now) {
            self.record(Event::Mark(mark), 0);
        }
        let is_forbidden = self.game.standing().is_strict && !matches!(event, Event::Move(_));
        // The clock stops when the game is over, and Undo starts it again.
        let gap = self.elapsed_ms(now).saturating_sub(self.game.timing.elapsed_ms);
        if is_forbidden || !self.record(event, gap) {
            return false;
        }
        // A running one is kept, since starting anew at each move would round the time at each move.
        self.stopwatch.get_or_insert(Stopwatch::showing(self.game.timing.elapsed_ms, now)).follow(now);
        if !self.game.timing.agrees_with_wall_clock(now) {
            self.record(Event::WallClock(now.unix_ms), 0);
        }
        if self.game.is_over() {
            self.stopwatch = None;
            self.ask_for_unrated(None);
        }
        true
    }

    /// A coach is about to advise on `board`, on whichever screen. That helps any game that stands there.
    pub fn note_advice(&mut self, board: &Board, now: Now) {
        let is_own_board = board == self.game.game().board() && !self.game.is_over();
        if is_own_board {
            self.apply(Event::Mark(Mark::Assisted), now);
        }
        // A ranked game is the only one on its deal, so no other has come to the same board.
        if !is_own_board || !self.game.standing().is_ranked() {
            self.requests.push(LibraryRequest::Advised(Box::new(*board)));
        }
    }

    /// `history` with dice of its own, so that playing on in it shows no game's coming tiles.
    pub fn with_own_dice(&mut self, history: &History) -> History {
        history.with_seed(self.dice.next_u64() % 1_000_000_000)
    }

    /// Leads to [`News::Arrived`], or else to [`News::Problem`].
    pub fn switch(&mut self, wish: Wish, now: Now) {
        // A replay that was asked for earlier must not open over the game that is asked for now.
        self.fetching.cancel();
        self.save_clock(now);
        self.ask_and_wait(LibraryRequest::Switch(wish, now));
    }

    pub fn delete(&mut self, game: Summary, now: Now) {
        self.ask_and_wait(LibraryRequest::Delete(Box::new(game), now));
    }

    /// Takes up what other windows have done.
    pub fn catch_up(&mut self, now: Now) {
        if !self.is_loading() {
            self.ask_and_wait(LibraryRequest::CatchUp(now));
        }
    }

    pub fn forget_record(&mut self) {
        self.requests.push(LibraryRequest::ForgetRecord);
    }

    /// Brings the catalogue up to the last move, and to what other windows have done.
    pub fn refresh_catalog(&mut self) {
        self.has_asked_for_catalog = true;
        self.requests.push(LibraryRequest::List);
    }

    /// The library keeps it fresh from then on. Nothing is read until some screen needs it.
    pub fn need_catalog(&mut self) {
        if !self.has_asked_for_catalog {
            self.refresh_catalog();
        }
    }

    /// Reads a game to look at. Leads to [`News::Fetched`].
    pub fn fetch(&mut self, name: FileName) {
        self.requests.push(LibraryRequest::Fetch(self.fetching.issue(), name));
    }

    /// Has one batch of that size's games rated, if any needs it. Whoever wants more asks again on the
    /// news of that, so rating ends by itself when Statistics is closed.
    pub fn rate(&mut self, size: Size) {
        let Some(catalog) = &self.catalog else { return };
        let is_unrated =
            |game: &Summary| game.is_worth_rating() && !catalog.ratings.contains_key(&game.rating_key());
        if catalog.counted(size).any(is_unrated) {
            self.ask_for_unrated(Some(size));
        }
    }

    pub fn keep_ratings(&mut self, ratings: Ratings) {
        self.is_rating = false;
        self.requests.push(LibraryRequest::KeepRatings(ratings));
    }

    pub fn hear(&mut self, reply: LibraryReply) {
        match reply {
            LibraryReply::Settled(settled) => self.settle(*settled),
            LibraryReply::Fetched(ticket, game) => {
                self.news.extend(ticket.is_wanted().then_some(News::Fetched(game)))
            }
            LibraryReply::Unrated(games) if games.is_empty() => self.is_rating = false,
            LibraryReply::Unrated(games) => self.news.push(News::Unrated(games)),
            LibraryReply::Listed(catalog) => {
                self.catalog = Some(catalog);
                self.news.push(News::Changed);
            }
            LibraryReply::Records(mut records) => {
                // The library may have yet to hear of the latest moves.
                records.merge(&self.records);
                if std::mem::replace(&mut self.records, records) != self.records {
                    self.news.push(News::Changed);
                }
            }
            LibraryReply::RecordOutlivesGame => self.news.push(News::RecordOutlivesGame),
            LibraryReply::Problem(problem) => self.news.push(News::Problem(problem)),
        }
    }

    pub fn take_requests(&mut self) -> Vec<LibraryRequest> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn record(&mut self, event: Event, milliseconds: u64) -> bool {
        let has_changed = self.game.apply(event, milliseconds);
        if has_changed {
            self.records.count(&self.game);
            self.requests.push(LibraryRequest::Apply(event, milliseconds));
        }
        has_changed
    }

    fn running_stopwatch(&self, now: Now) -> Option<Stopwatch> {
        let saved = self.saved_clock().filter(|_| self.is_clock_running())?;
        self.stopwatch.or_else(|| {
            let left = self.left_running.get(&self.game.id).copied();
            left.into_iter()
                .chain([Stopwatch::resumed(saved, now)])
                .max_by_key(|stopwatch| stopwatch.read(now))
        })
    }

    /// The furthest that the clock is known to have run: to the last move, or in a wait since.
    fn saved_clock(&self) -> Option<Reading> {
        let at_last_move =
            Reading { elapsed_ms: self.game.timing.elapsed_ms, unix_ms: self.game.timing.last_move_at? };
        let in_a_wait = self.records.clock_of(&self.game).filter(|_| self.game.standing().is_strict);
        in_a_wait.filter(|wait| wait.elapsed_ms > at_last_move.elapsed_ms).or(Some(at_last_move))
    }

    fn save_clock_if_ahead_by(&mut self, least_ms: u64, now: Now) {
        let reading = Reading { elapsed_ms: self.elapsed_ms(now), unix_ms: now.unix_ms };
        let is_ahead = |saved: Reading| reading.elapsed_ms.saturating_sub(saved.elapsed_ms) >= least_ms;
        if self.game.forbids_help() && !self.is_loading() && self.saved_clock().is_some_and(is_ahead) {
            self.records.note_clock(&self.game, reading);
            self.requests.push(LibraryRequest::ClockRan(reading));
        }
    }

    fn ask_and_wait(&mut self, request: LibraryRequest) {
        self.unsettled += 1;
        self.requests.push(request);
    }

    fn ask_for_unrated(&mut self, size: Option<Size>) {
        if !std::mem::replace(&mut self.is_rating, true) {
            self.requests.push(LibraryRequest::FetchUnrated(size));
        }
    }

    fn settle(&mut self, Settled { arrival, has_way_back, deals_strictly }: Settled) {
        self.unsettled = self.unsettled.saturating_sub(1);
        (self.has_way_back, self.deals_strictly) = (has_way_back, deals_strictly);
        if let Some((game, arrival)) = arrival {
            if let Some(stopwatch) = self.stopwatch.take().filter(|_| self.game.forbids_help()) {
                self.left_running.insert(self.game.id, stopwatch);
            }
            self.game = game;
            self.news.push(News::Arrived(arrival));
        }
    }
}
