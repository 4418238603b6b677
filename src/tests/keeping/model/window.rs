//! A window's desk and store, with the queues between them in the test's hands.

use std::collections::VecDeque;

use super::promises::{Line, Promises};
use crate::game::{Direction, Game, Size};
use crate::history::History;
use crate::library::{Desk, LibraryRequest, News, Records, Summary, Wish, Writing};
use crate::practice::{Drill, DrillChange, OpenDrill, Practice, Record};
use crate::saved::{Event, Now};
use crate::settings::Change;
use crate::store::{Store, StoreReply, StoreRequest, is_locked_out};
use crate::tests::disk::Disk;

pub struct Window {
    pub desk: Desk,
    pub store: Store,
    pub practice: Practice,
    /// The drill that it is playing.
    drill: Option<OpenDrill>,
    number: usize,
    requests: VecDeque<StoreRequest>,
    replies: VecDeque<StoreReply>,
    /// Where the player expects the way back to lead, when that is plain from this window alone.
    way_back: Option<Line>,
    asked: Option<Asked>,
    records_shown: Records,
}

/// The kind of switch that is under way.
enum Asked {
    NewGame { way_back: Option<Line> },
    Back,
}

impl Window {
    pub fn launch(number: usize, disk: &Disk, entropy: u64, now: Now) -> Self {
        let mut store = disk.store(entropy);
        store.library.grant(Wish::LastPlayed, now);
        store.take_replies();
        let mut practice = Practice::default();
        practice.load();
        Self {
            desk: Desk::of(&mut store.library).unwrap(),
            store,
            practice,
            drill: None,
            number,
            requests: VecDeque::new(),
            replies: VecDeque::new(),
            way_back: None,
            asked: None,
            records_shown: Records::default(),
        }
    }

    /// The games in the last list that it was shown.
    pub fn listed(&self) -> &[Summary] {
        self.desk.catalog().map_or(&[], |catalog| &catalog.games)
    }

    pub fn apply(&mut self, event: Event, now: Now, promises: &mut Promises) {
        let before = self.desk.game().clone();
        if self.desk.apply(event, now) && event.changes_the_board() {
            if matches!(event, Event::Move(_)) && before.history.next_turn().is_some() {
                promises.play_over(&before);
            }
            promises.played(self.number, self.desk.game());
        }
    }

    pub fn switch(&mut self, wish: Wish, now: Now, promises: &mut Promises) {
        let game = self.desk.game();
        self.asked = match wish {
            Wish::NewGame | Wish::Text(_) | Wish::Begin(_) => {
                let way_back = if game.is_untouched() { self.way_back.clone() } else { Some(Line::of(game)) };
                Some(Asked::NewGame { way_back })
            }
            Wish::Back if self.desk.has_way_back() => Some(Asked::Back),
            Wish::Back => {
                self.way_back.iter().for_each(|promised| promises.check_way_back(promised, None));
                None
            }
            _ => None,
        };
        self.desk.switch(wish, now);
    }

    /// Makes a move in its drill, which it first resumes or deals if it has none or `takes_up_the_latest`.
    pub fn play_drill(&mut self, direction: Direction, seed: u64, takes_up_the_latest: bool) {
        let latest = self.practice.open_drill().cloned();
        let before = if takes_up_the_latest { latest } else { self.drill.take().or(latest) };
        let mut after = before.clone().unwrap_or_else(|| {
            let history = History::new(Game::new(Size::default(), seed));
            OpenDrill { drill: Drill::all().next().unwrap(), history, counts: true }
        });
        after.history.play(direction);
        self.drill = Some(after.clone());
        self.practice.note(Record::OpenDrill(Box::new(DrillChange { before, after: Some(after) })));
    }

    pub fn change_setting(&mut self, change: Change) {
        self.requests.push_back(StoreRequest::Setting(change));
    }

    pub fn deliver_request(&mut self, promises: &mut Promises) {
        self.requests.extend(self.desk.take_requests().into_iter().map(StoreRequest::Library));
        self.requests.extend(self.practice.take_requests().into_iter().map(StoreRequest::Practice));
        let Some(request) = self.requests.pop_front() else { return };
        promises.store_takes(self.number, &request);
        if let StoreRequest::Library(LibraryRequest::Delete(game, _)) = &request {
            promises.excuse_deletion(&[game.seed], || self.store.handle(request));
        } else {
            self.store.handle(request);
        }
        self.replies.extend(self.store.take_replies());
    }

    pub fn write(&mut self, writing: Writing, promises: &mut Promises) {
        if self.store.write(writing).is_ok() {
            promises.store_wrote(self.number);
        }
        self.replies.extend(self.store.take_replies());
    }

    pub fn work(&mut self) {
        if self.store.library.has_work() {
            self.store.library.work();
        }
        self.replies.extend(self.store.take_replies());
    }

    pub fn deliver_reply(&mut self, promises: &mut Promises) {
        match self.replies.pop_front() {
            Some(StoreReply::Library(reply)) => self.desk.hear(reply),
            Some(StoreReply::Practice(loaded)) => {
                assert_eq!(loaded.problems, []);
                self.practice.loaded(loaded.records);
            }
            Some(StoreReply::Problem(problem)) => panic!("{problem}"),
            _ => {}
        }
        self.hear_news(promises);
    }

    /// Delivers everything. Loading must end with that, even if writing fails.
    pub fn settle(&mut self, promises: &mut Promises) {
        for _ in 0..10_000 {
            self.deliver_all_requests(promises);
            self.write(Writing::Moves, promises);
            if self.replies.is_empty() && !self.store.library.has_work() {
                assert_eq!(
                    Some(&self.desk.game().history),
                    self.store.library.game().map(|game| &game.history)
                );
                return assert!(!self.desk.is_loading());
            }
            self.work();
            self.deliver_reply(promises);
        }
        panic!("requests and replies never end");
    }

    /// As the store's thread does when the program ends: replies are no longer heard.
    pub fn close(&mut self, promises: &mut Promises) {
        self.deliver_all_requests(promises);
        match self.store.write_and_sync() {
            Ok(()) => promises.store_wrote(self.number),
            Err(error) if is_locked_out(&error) => self.write(Writing::WithoutLock, promises),
            Err(_) => {}
        }
    }

    fn deliver_all_requests(&mut self, promises: &mut Promises) {
        self.deliver_request(promises);
        while !self.requests.is_empty() {
            self.deliver_request(promises);
        }
    }

    fn hear_news(&mut self, promises: &mut Promises) {
        let was_asked = self.asked.is_some();
        for news in self.desk.take_news() {
            let News::Arrived(arrival) = news else { continue };
            match self.asked.take() {
                Some(Asked::NewGame { way_back }) => self.way_back = way_back,
                Some(Asked::Back) => {
                    assert!(arrival.was_wished_for);
                    if let Some(promised) = self.way_back.take() {
                        promises.check_way_back(&promised, Some(self.desk.game()));
                    }
                }
                None => self.way_back = None,
            }
        }
        // The wish was settled, and no game came.
        if was_asked
            && !self.desk.is_loading()
            && let Some(Asked::Back) = self.asked.take()
            && let Some(promised) = self.way_back.take()
        {
            promises.check_way_back(&promised, None);
        }
        assert!(self.desk.records().covers(&self.records_shown), "a record dropped in the window");
        self.records_shown = self.desk.records().clone();
    }
}
