//! The player's games: the one on the board, and every decision about which game that is.
//!
//! There is no file, thread or clock here. The [`Library`] asks the store for what it needs with
//! [`StoreRequest`]s, is handed the [`StoreReply`]s, and tells the app what came of it as [`News`].

mod bests;
mod catalog;
mod challenge;
mod choosing;
pub mod daily;
mod game_id;
mod progress;
mod protocol;
mod rating;
mod ratings;
mod saved_game;
mod shared;
mod skill;
mod stats;
mod switching;
mod trend;
mod way_back;

use std::collections::VecDeque;

use jiff::civil::DateTime;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub use bests::{Best, Bests};
pub use catalog::{Catalog, Summary};
pub use challenge::Challenge;
pub use choosing::{Chosen, DailyCopy, Wanted};
pub use game_id::GameId;
pub use progress::{Progress, ProgressChange};
pub use protocol::{Entry, Found, Imported, StoreReply, StoreRequest, Ticket};
pub use rating::{GameRating, RatingKey};
pub use ratings::Ratings;
pub use saved_game::{Card, Event, Origin, SavedGame, Slot, daily_seed, is_dealt};
pub use shared::Shared;
pub use skill::{CommonHabit, Skill};
pub use stats::Stats;
pub use switching::Switch;
pub use trend::{Sample, Trend, TrendPoint};
pub use way_back::Holder;

use crate::game::Direction;
use crate::message::{Message, message};
use ratings::KnownRatings;
use switching::{Command, Purpose};

/// A longer gap between two moves was a break, and counts as this many seconds played.
const LONGEST_THINK: f64 = 30.0;

pub struct Library {
    id: GameId,
    game: SavedGame,
    bests: Bests,
    last_move_at: Option<f64>,
    saving_problem: Option<Message>,
    random: Xoshiro256PlusPlus,

    tickets_issued: u64,
    /// The reply that may change the game on the board, and what it is for.
    loading: Option<(Ticket, Purpose)>,
    /// What was asked for meanwhile, to be done in order.
    postponed: VecDeque<Command>,
    listing: Option<Ticket>,
    fetching: Option<Ticket>,
    ratings: KnownRatings,

    requests: Vec<StoreRequest>,
    news: Vec<News>,
}

/// A moment: seconds on a steady clock, and the local date and time.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub seconds: f64,
    pub date: DateTime,
}

#[derive(Debug)]
pub enum News {
    /// A game is now on the board. It may be the same one, if that was the one asked for.
    Arrived(Arrival),
    Listed(Catalog),
    Fetched(Box<SavedGame>),
    /// [`Library::ratings`] has grown.
    Rated,
    Problem(Message),
    /// [`Library::saving_problem`] has changed.
    Saving,
    /// Another window has raised [`Library::bests`].
    Bests,
}

#[derive(Debug)]
pub struct Arrival {
    pub why: Reason,
    pub notice: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Asked,
    /// The game on the board was deleted.
    AfterDelete,
    /// Another window played on while this one did not have the focus.
    CaughtUp,
}

impl Library {
    /// Starts on the `first` game. If that is a new one, `holder` is its size's game in progress until
    /// now, which Undo will bring back. `entropy` seeds the games to come.
    pub fn launch(first: Chosen, holder: Option<Holder>, bests: Bests, entropy: u64, now: Now) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(entropy);
        let (id, game, open) = match first {
            Chosen::Saved(id, game) => (id, game, StoreRequest::OpenLoaded),
            Chosen::New(mut game) => {
                way_back::link(&mut game, None, holder);
                let id = date_and_name(&mut game, now, &mut random);
                (id.clone(), game.clone(), StoreRequest::Create(id, Box::new(game)))
            }
        };
        let mut library = Self {
            id,
            game,
            bests,
            last_move_at: None,
            saving_problem: None,
            random,
            tickets_issued: 0,
            loading: None,
            postponed: VecDeque::new(),
            listing: None,
            fetching: None,
            ratings: KnownRatings::default(),
            requests: vec![open],
            news: Vec::new(),
        };
        library.remember_playing();
        library
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn bests(&self) -> &Bests {
        &self.bests
    }

    /// Whether there is a previous game to offer.
    pub fn has_way_back(&self) -> bool {
        self.game.follows.is_some()
    }

    /// Only before the first move, so that one Undo too many does not reach into another game.
    pub fn undo_leads_back(&self) -> bool {
        self.has_way_back() && self.game.history.turns().is_empty()
    }

    /// Whether the game on the board may be about to change. The player's input must wait meanwhile,
    /// or it would land on the wrong game.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Why saving fails, while it does.
    pub fn saving_problem(&self) -> Option<&Message> {
        self.saving_problem.as_ref()
    }

    /// The one way that the player changes the game, so whatever changes it is saved. Returns whether
    /// the event changed anything, which it never does while loading.
    pub fn apply(&mut self, event: Event, now: Now) -> bool {
        let was_over = self.game.game().is_over();
        if self.is_loading() || !self.game.apply(event) {
            return false;
        }
        let mut seconds = 0.0;
        if event.changes_the_board() {
            // The clock stops when the game is over, and Undo starts it again.
            if let Some(last) = self.last_move_at
                && !was_over
            {
                seconds = (now.seconds - last).clamp(0.0, LONGEST_THINK);
            }
            self.last_move_at = Some(now.seconds);
        }
        let milliseconds = (seconds * 1000.0).round() as u64;
        self.game.played_ms = self.game.played_ms.saturating_add(milliseconds);
        self.save(vec![event], milliseconds);
        if !was_over && self.game.game().is_over() {
            self.rate([&self.game.summary(self.id.clone())]);
        }
        true
    }

    /// Makes the moves that were given on the command line. They take no time.
    pub fn play_script(&mut self, script: &[Direction]) {
        let mut events = Vec::new();
        for &direction in script {
            self.game.play_through(direction, |event| events.push(event));
        }
        if !events.is_empty() {
            self.save(events, 0);
        }
    }

    /// Leads to [`News::Listed`].
    pub fn list(&mut self) {
        let ticket = self.next_ticket();
        self.listing = Some(ticket);
        self.requests.push(StoreRequest::List(ticket));
    }

    /// Reads a game to watch, and changes nothing. Leads to [`News::Fetched`].
    pub fn fetch(&mut self, id: GameId) {
        let ticket = self.next_ticket();
        self.fetching = Some(ticket);
        self.requests.push(StoreRequest::Read(ticket, id));
    }

    pub fn store_replied(&mut self, reply: StoreReply, now: Now) {
        match reply {
            StoreReply::Renamed { old, new } => self.renamed(&old, &new),
            StoreReply::Bests(bests) => {
                self.bests.merge(&bests);
                self.news.push(News::Bests);
            }
            StoreReply::Saving(problem) => {
                self.saving_problem = problem;
                self.news.push(News::Saving);
            }
            StoreReply::Listed(ticket, catalog) => {
                if self.listing == Some(ticket) {
                    self.listed(catalog);
                }
            }
            StoreReply::Rated(batch) => self.rated(batch),
            StoreReply::Loaded(ticket, found) if self.fetching == Some(ticket) => self.fetched(found),
            StoreReply::Loaded(ticket, _)
            | StoreReply::AlreadyOpen(ticket)
            | StoreReply::Holder(ticket, _)
            | StoreReply::Imported(ticket, _)
            | StoreReply::OwnFile(ticket, _)
            | StoreReply::Deleted(ticket, _) => {
                if let Some((_, purpose)) = self.loading.take_if(|(awaited, _)| *awaited == ticket) {
                    self.finish_loading(purpose, reply, now);
                }
            }
        }
    }

    pub fn take_requests(&mut self) -> Vec<StoreRequest> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Makes the new games to come the same on every run.
    #[cfg(test)]
    pub fn reseed(&mut self, entropy: u64) {
        self.random = Xoshiro256PlusPlus::seed_from_u64(entropy);
    }

    fn next_ticket(&mut self) -> Ticket {
        self.tickets_issued += 1;
        Ticket(self.tickets_issued)
    }

    /// Every move claims the game's place anew, so that with two windows the game in progress is the
    /// one that was played last.
    fn save(&mut self, events: Vec<Event>, milliseconds: u64) {
        let entry = Entry { events, milliseconds, position: *self.game.game() };
        let change = self.playing();
        self.requests.push(StoreRequest::Append(entry, change));
    }

    fn remember_playing(&mut self) {
        let change = self.playing();
        self.requests.push(StoreRequest::Remember(change));
    }

    /// Counts the game on the board for the records, and says that it is the one in progress.
    fn playing(&mut self) -> ProgressChange {
        self.bests.count(&self.game);
        let mut change = ProgressChange { bests: self.bests.clone(), ..ProgressChange::default() };
        change.play(self.game.slot(), &self.id);
        change
    }

    fn renamed(&mut self, old: &GameId, new: &GameId) {
        self.requests.push(StoreRequest::RenameHeard);
        for id in self.game.linked_games_mut() {
            if id == old {
                *id = new.clone();
            }
        }
        if self.id == *old {
            self.id = new.clone();
            self.remember_playing();
        }
    }

    /// Games that were copied into the folder may hold records that nobody has noted yet.
    fn listed(&mut self, catalog: Catalog) {
        self.listing = None;
        self.forget_failed_ratings();
        let bests = catalog.bests();
        if !self.bests.covers(&bests) {
            self.bests.merge(&bests);
            self.requests.push(StoreRequest::Remember(ProgressChange { bests, ..ProgressChange::default() }));
        }
        self.news.push(News::Listed(catalog));
    }

    fn fetched(&mut self, found: Found) {
        self.fetching = None;
        let Some((_, game)) = found.game else { return self.report_missing(found.problem) };
        self.news.push(News::Fetched(game));
        self.report(found.problem);
    }

    fn report(&mut self, problem: Option<Message>) {
        self.news.extend(problem.map(News::Problem));
    }

    fn report_missing(&mut self, problem: Option<Message>) {
        self.news.push(News::Problem(problem.unwrap_or(message!("notice-gone"))));
    }
}

/// Notes when a new game began, and returns its name.
fn date_and_name(game: &mut SavedGame, now: Now, random: &mut Xoshiro256PlusPlus) -> GameId {
    game.began = Some(now.date);
    let size = game.slot().size;
    // A game that goes on from a replay of the daily game is assisted, and is not the day's game.
    if game.origin == Origin::Daily && !game.assisted {
        GameId::daily(game.game().seed(), size)
    } else {
        GameId::new(now.date.date(), size, random.next_u64())
    }
}
