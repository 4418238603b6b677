//! Changing the game on the board for another.

use std::path::PathBuf;

use jiff::civil::Date;
use rand::Rng;

use super::{
    Arrival, Challenge, Chosen, Found, GameId, Holder, Imported, Library, News, Now, Origin, ProgressChange,
    Reason, SavedGame, StoreReply, StoreRequest, Ticket, Wanted, daily_seed, date_and_name, way_back,
};
use crate::game::Size;
use crate::history::History;
use crate::message::{Message, message};

#[derive(Debug)]
pub enum Switch {
    NewGame,
    /// A new game on the same deal, with the same score to beat.
    Rematch,
    /// Today's daily game, begun or resumed.
    Daily,
    /// Another day's. [`super::daily::Results::offer`] says whether it may be begun.
    DailyOf(Date),
    /// A new game on that day's deal, unranked.
    Retry(Size, Date),
    /// That size's game in progress, or a new one.
    Size(Size),
    Resume(GameId),
    /// To the game that this one replaced.
    Back,
    /// A new game that goes on from the current move of a replay, or of autoplay.
    PlayOn {
        history: History,
        origin: Origin,
    },
    /// A pasted position, game or shared result.
    Text(String),
    /// A dropped file.
    File(PathBuf),
}

pub(super) enum Command {
    Switch(Box<Switch>),
    Delete(GameId),
}

/// What to do with the reply that the library waits for.
pub(super) enum Purpose {
    Play(Wanted, Reason),
    GoBack,
    CatchUp(Wanted),
    /// This new game, with its notice, waits to hear whose place it takes.
    Begin(Box<SavedGame>, Message),
    Import,
    Delete,
}

impl Library {
    /// Leads to [`News::Arrived`], at once or after loading, or else to [`News::Problem`].
    pub fn switch(&mut self, switch: Switch, now: Now) {
        self.postponed.push_back(Command::Switch(Box::new(switch)));
        self.run_postponed(now);
    }

    /// If it is the game on the board, its size's game in progress or a new one takes over.
    pub fn delete(&mut self, id: GameId, now: Now) {
        self.postponed.push_back(Command::Delete(id));
        self.run_postponed(now);
    }

    /// Takes up the moves that another window has added to this game.
    pub fn catch_up(&mut self) {
        if !self.is_loading() {
            self.catch_up_with(Wanted::Game(self.id.clone()));
        }
    }

    pub(super) fn finish_loading(&mut self, purpose: Purpose, reply: StoreReply, now: Now) {
        match (purpose, reply) {
            (Purpose::Play(wanted, why), StoreReply::Loaded(_, found)) => self.play(&wanted, found, why, now),
            (Purpose::Play(wanted, why), StoreReply::AlreadyOpen(_)) => self.stay(&wanted, why, now),
            (Purpose::GoBack, StoreReply::Loaded(_, found)) => self.go_back(found),
            (Purpose::GoBack, StoreReply::AlreadyOpen(_)) => self.go_back(Found::default()),
            (Purpose::CatchUp(wanted), StoreReply::Loaded(_, found)) => self.caught_up(&wanted, found),
            (Purpose::Begin(game, notice), StoreReply::Holder(_, holder)) => {
                self.begin_in_place_of(holder, *game, notice, now);
            }
            (Purpose::Import, StoreReply::Imported(_, imported)) => self.imported(imported, now),
            (Purpose::Import, StoreReply::OwnFile(_, id)) => self.load(Wanted::Game(id), Reason::Asked),
            (Purpose::Delete, StoreReply::Deleted(_, deleted)) => self.deleted(deleted),
            // There was nothing to catch up with.
            _ => {}
        }
        self.run_postponed(now);
    }

    fn run_postponed(&mut self, now: Now) {
        while !self.is_loading() {
            match self.postponed.pop_front() {
                Some(Command::Switch(switch)) => self.start_switch(*switch, now),
                Some(Command::Delete(id)) => {
                    self.ask(Purpose::Delete, |ticket| StoreRequest::Delete(ticket, id));
                }
                None => break,
            }
        }
    }

    fn start_switch(&mut self, switch: Switch, now: Now) {
        // A replay that was asked for earlier must not open over the game that is asked for now.
        self.fetching = None;
        match switch {
            Switch::NewGame => {
                let game = SavedGame::deal(self.game.slot().size, self.random.next_u64());
                self.begin(game, message!("notice-new-game"), now);
            }
            Switch::Rematch => {
                if let Some(score_to_beat) = self.game.score_to_beat {
                    let challenge = Challenge { start: *self.game.history.start(), score_to_beat };
                    self.begin(challenge.game(), message!("challenge-begun", score = score_to_beat), now);
                }
            }
            Switch::Daily => self.load_daily(now.date.date()),
            Switch::DailyOf(day) => self.load_daily(day),
            Switch::Retry(size, day) => {
                self.begin(SavedGame::retry(size, day), message!("daily-retry-begun"), now);
            }
            Switch::Size(size) => self.load(Wanted::InProgress(size), Reason::Asked),
            Switch::Resume(id) => self.load(Wanted::Game(id), Reason::Asked),
            Switch::Back => {
                if let Some(id) = self.game.follows.clone() {
                    self.ask(Purpose::GoBack, |ticket| StoreRequest::Load(ticket, Wanted::Game(id)));
                }
            }
            Switch::PlayOn { history, origin } => {
                // Only a day's first attempt counts.
                let origin = if origin == Origin::Daily { Origin::Retry } else { origin };
                let notice = if origin.sets_records() { "notice-new-game" } else { "notice-no-record" };
                self.begin(SavedGame::branch(&history, origin), message!(notice), now);
            }
            Switch::Text(text) => self.ask(Purpose::Import, |ticket| StoreRequest::ImportText(ticket, text)),
            Switch::File(path) => self.ask(Purpose::Import, |ticket| StoreRequest::ImportFile(ticket, path)),
        }
    }

    fn ask(&mut self, purpose: Purpose, request: impl FnOnce(Ticket) -> StoreRequest) {
        let ticket = self.next_ticket();
        self.loading = Some((ticket, purpose));
        self.requests.push(request(ticket));
    }

    fn load(&mut self, wanted: Wanted, why: Reason) {
        self.ask(Purpose::Play(wanted.clone(), why), |ticket| StoreRequest::Load(ticket, wanted));
    }

    fn load_daily(&mut self, day: Date) {
        self.load(Wanted::Daily { size: Size::default(), seed: daily_seed(day) }, Reason::Asked);
    }

    fn play(&mut self, wanted: &Wanted, found: Found, why: Reason, now: Now) {
        match wanted.choose(found.game, self.random.next_u64()) {
            Some(Chosen::Saved(id, game)) => self.resume(id, game),
            Some(Chosen::New(game)) => self.create(game, now),
            None => return self.report_missing(found.problem),
        }
        self.announce(why, None);
        self.report(found.problem);
    }

    /// The store found the game that is on the board already.
    fn stay(&mut self, wanted: &Wanted, why: Reason, now: Now) {
        if wanted.is_met_by(&self.game) {
            self.remember_playing();
            self.announce(why, None);
        } else {
            self.play(wanted, Found::default(), why, now);
        }
    }

    /// Puts a new game on the board, with a way back to the one that it replaces.
    fn begin(&mut self, game: SavedGame, notice: Message, now: Now) {
        let slot = game.slot();
        if slot.daily {
            self.begin_in_place_of(None, game, notice, now);
        } else if slot == self.game.slot() {
            self.begin_in_place_of(Some(Holder::of(&self.id, &self.game)), game, notice, now);
        } else {
            let purpose = Purpose::Begin(Box::new(game), notice);
            self.ask(purpose, |ticket| StoreRequest::FindHolder(ticket, slot.size));
        }
    }

    fn begin_in_place_of(&mut self, holder: Option<Holder>, mut game: SavedGame, notice: Message, now: Now) {
        way_back::link(&mut game, Some((&self.id, &self.game)), holder);
        // One fresh board in place of another needs no explaining.
        let needs_notice =
            game.follows.is_some() || game.origin != Origin::New || game.score_to_beat.is_some();
        self.create(game, now);
        self.announce(Reason::Asked, needs_notice.then_some(notice));
    }

    fn go_back(&mut self, found: Found) {
        let Some((id, game)) = found.game else {
            self.game.follows = None;
            return self.report_missing(found.problem);
        };
        // The game that is left gives its size's place back. If it took it from no game and has no move
        // in it, the place is left empty.
        let slot = self.game.slot();
        let mut given_back = ProgressChange::default();
        if !slot.daily && slot != game.slot() && (self.game.displaced.is_some() || self.game.is_untouched()) {
            given_back.in_progress.insert(slot.size, self.game.displaced.clone());
        }
        self.resume(id, *game);
        if given_back.names_games() {
            self.requests.push(StoreRequest::Remember(given_back));
        }
        self.announce(Reason::Asked, None);
        self.report(found.problem);
    }

    fn catch_up_with(&mut self, wanted: Wanted) {
        self.ask(Purpose::CatchUp(wanted.clone()), |ticket| StoreRequest::Load(ticket, wanted));
    }

    fn caught_up(&mut self, wanted: &Wanted, found: Found) {
        let slot = self.game.slot();
        match found.game {
            Some((id, game)) if wanted.is_met_by(&game) => {
                self.resume(id, *game);
                self.announce(Reason::CaughtUp, None);
                self.report(found.problem);
            }
            // Another window began a game in place of this untouched one, whose file went with that.
            None if matches!(wanted, Wanted::Game(_)) && self.game.is_untouched() && !slot.daily => {
                self.catch_up_with(Wanted::InProgress(slot.size));
            }
            // The game stays on the board, and its next move saves it whole.
            _ => {}
        }
    }

    fn imported(&mut self, imported: Result<Box<Imported>, Message>, now: Now) {
        match imported {
            Ok(imported) => {
                let Imported { game, warning } = *imported;
                let notice = match game.score_to_beat {
                    Some(score) if game.origin != Origin::Imported => {
                        message!("challenge-begun", score = score)
                    }
                    _ => message!("notice-opened"),
                };
                self.begin(game, warning.unwrap_or(notice), now);
            }
            Err(cause) => self.report(Some(message!("notice-cannot-open", cause = cause))),
        }
    }

    fn deleted(&mut self, deleted: Result<GameId, Message>) {
        match deleted {
            Ok(id) if id == self.id => {
                self.load(Wanted::InProgress(self.game.slot().size), Reason::AfterDelete);
            }
            Ok(id) => {
                self.game.displaced.take_if(|displaced| *displaced == id);
                self.game.follows.take_if(|follows| *follows == id);
            }
            Err(problem) => {
                self.report(Some(problem));
                // The list on show has already dropped the game.
                self.list();
            }
        }
    }

    fn resume(&mut self, id: GameId, game: SavedGame) {
        self.put_on_board(id, game, StoreRequest::OpenLoaded);
    }

    fn create(&mut self, mut game: SavedGame, now: Now) {
        let id = date_and_name(&mut game, now, &mut self.random);
        let open = StoreRequest::Create(id.clone(), Box::new(game.clone()));
        self.put_on_board(id, game, open);
    }

    fn put_on_board(&mut self, id: GameId, game: SavedGame, open: StoreRequest) {
        self.requests.push(StoreRequest::Close(Box::new(self.game.summary(self.id.clone()))));
        self.requests.push(open);
        self.id = id;
        self.game = game;
        self.last_move_at = None;
        self.remember_playing();
    }

    fn announce(&mut self, why: Reason, notice: Option<Message>) {
        self.news.push(News::Arrived(Arrival { why, notice }));
    }
}
