//! A window's library and store, with the queues between them in the test's hands.

use std::collections::VecDeque;
use std::io::ErrorKind;

use super::promises::{Line, Promises};
use crate::library::{
    Bests, Event, Library, News, Now, Reason, StoreReply, StoreRequest, Summary, Switch, Wanted,
};
use crate::store::{DataFolder, GameStore, SlowRead};

pub struct Window {
    pub library: Library,
    /// The games in the last list that it was shown.
    pub listed: Vec<Summary>,
    number: usize,
    store: GameStore,
    requests: VecDeque<StoreRequest>,
    replies: VecDeque<StoreReply>,
    slow_reads: VecDeque<SlowRead>,
    /// Where the player expects the way back to lead, when that is plain from this window alone.
    way_back: Option<Line>,
    asked: Option<Asked>,
    seed_being_deleted: u64,
    bests_shown: Bests,
}

/// The kind of switch that is under way.
enum Asked {
    NewGame { way_back: Option<Line> },
    Back,
}

impl Window {
    pub fn launch(number: usize, folder: &DataFolder, entropy: u64, now: Now) -> Self {
        let (mut store, _) = GameStore::open(folder.clone());
        let first = Wanted::LastPlayed.choose(store.load(&Wanted::LastPlayed).game, entropy).unwrap();
        let holder = store.holder(first.game().slot().size);
        Self {
            library: Library::launch(first, holder, store.progress().bests, entropy, now),
            listed: Vec::new(),
            number,
            store,
            requests: VecDeque::new(),
            replies: VecDeque::new(),
            slow_reads: VecDeque::new(),
            way_back: None,
            asked: None,
            seed_being_deleted: 0,
            bests_shown: Bests::default(),
        }
    }

    pub fn apply(&mut self, event: Event, now: Now, promises: &mut Promises) {
        let before = self.library.game().clone();
        if self.library.apply(event, now) {
            if matches!(event, Event::Move(_)) && before.history.next_turn().is_some() {
                promises.play_over(&before);
            }
            promises.played(self.number, self.library.game());
        }
    }

    pub fn switch(&mut self, switch: Switch, now: Now, promises: &mut Promises) {
        let game = self.library.game();
        self.asked = match switch {
            Switch::NewGame | Switch::Text(_) | Switch::PlayOn { .. } => {
                let way_back = if game.is_untouched() { self.way_back.clone() } else { Some(Line::of(game)) };
                Some(Asked::NewGame { way_back })
            }
            Switch::Back if self.library.has_way_back() => Some(Asked::Back),
            Switch::Back => {
                self.way_back.iter().for_each(|promised| promises.check_way_back(promised, None));
                None
            }
            _ => None,
        };
        self.library.switch(switch, now);
        self.hear_news(promises);
    }

    pub fn delete(&mut self, game: Summary, now: Now) {
        self.seed_being_deleted = game.seed;
        self.library.delete(game.id, now);
    }

    pub fn deliver_request(&mut self, promises: &mut Promises) {
        self.requests.extend(self.library.take_requests());
        let Some(request) = self.requests.pop_front() else { return };
        if let StoreRequest::Append(..) = request {
            promises.store_took_next(self.number);
        }
        if let StoreRequest::Delete(_, id) = &request {
            // The list may be old, and the name may since have passed to another game.
            let in_file = self.store.folder().load(id).game.map(|(_, game)| game.game().seed());
            let seeds = [self.seed_being_deleted, in_file.unwrap_or(self.seed_being_deleted)];
            promises.excuse_deletion(&seeds, || drop(self.store.handle(request)));
        } else {
            self.slow_reads.extend(self.store.handle(request));
        }
        self.replies.extend(self.store.take_replies());
    }

    pub fn write(&mut self, with_records: bool, promises: &mut Promises) {
        let written = if with_records { self.store.write_with_records() } else { self.store.write() };
        if written.is_ok() {
            promises.store_wrote(self.number);
        }
        self.replies.extend(self.store.take_replies());
    }

    pub fn finish_slow_read(&mut self) {
        if let Some(read) = self.slow_reads.pop_back() {
            read(&mut |reply| self.replies.push_back(reply));
        }
    }

    pub fn deliver_reply(&mut self, now: Now, promises: &mut Promises) {
        if let Some(reply) = self.replies.pop_front() {
            self.library.store_replied(reply, now);
            self.hear_news(promises);
        }
    }

    /// Delivers everything. Loading must end with that, even if writing fails.
    pub fn settle(&mut self, now: Now, promises: &mut Promises) {
        for _ in 0..10_000 {
            self.deliver_all_requests(promises);
            self.write(false, promises);
            if self.replies.is_empty() && self.slow_reads.is_empty() {
                return assert!(!self.library.is_loading());
            }
            self.finish_slow_read();
            self.deliver_reply(now, promises);
        }
        panic!("requests and replies never end");
    }

    /// As the store's thread does when the program ends: replies are no longer heard.
    pub fn close(&mut self, promises: &mut Promises) {
        self.deliver_all_requests(promises);
        match self.store.write_and_sync() {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => self.store.write_without_lock().unwrap(),
            Err(_) => return,
        }
        promises.store_wrote(self.number);
    }

    fn deliver_all_requests(&mut self, promises: &mut Promises) {
        self.deliver_request(promises);
        while !self.requests.is_empty() {
            self.deliver_request(promises);
        }
    }

    fn hear_news(&mut self, promises: &mut Promises) {
        for news in self.library.take_news() {
            match (news, self.asked.take()) {
                (News::Arrived(_), Some(Asked::NewGame { way_back })) => self.way_back = way_back,
                (News::Arrived(arrival), Some(Asked::Back)) => {
                    assert_eq!(arrival.why, Reason::Asked);
                    if let Some(promised) = self.way_back.take() {
                        promises.check_way_back(&promised, Some(self.library.game()));
                    }
                }
                (News::Arrived(_), None) => self.way_back = None,
                (News::Problem(_), Some(Asked::Back)) => {
                    if let Some(promised) = self.way_back.take() {
                        promises.check_way_back(&promised, None);
                    }
                }
                (News::Problem(_), _) => {}
                (News::Listed(catalog), asked) => (self.listed, self.asked) = (catalog.games, asked),
                (_, asked) => self.asked = asked,
            }
        }
        assert!(self.library.bests().covers(&self.bests_shown), "a record dropped in the window");
        self.bests_shown = self.library.bests().clone();
    }
}
