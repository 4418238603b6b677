//! Carries out the app's jobs on files, on a thread of its own, so that no frame waits for a disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::app::{Purpose, StoreJob, StoreReply};
use crate::message::{Message, message};
use crate::store::{DataFolder, Places, Records, Saver, SettingsFile, Wanted, import};

/// While saving fails, it is tried again this often. Otherwise the thread sleeps until a job comes.
const RETRY: Duration = Duration::from_secs(2);

/// Reading that may take long, and so must not stand between a move and its write.
pub type Errand = Box<dyn FnOnce() -> StoreReply + Send>;

/// The thread, whose result says whether the last write held.
type LastWrite = JoinHandle<Result<(), Message>>;

pub struct Clerk {
    saver: Saver,
    folder: DataFolder,
    settings: SettingsFile,
    is_failing: bool,
}

impl Clerk {
    pub fn new(places: Places, records: Records) -> Self {
        let settings = SettingsFile(places.settings);
        Self {
            saver: Saver::new(places.data.clone(), records),
            folder: places.data,
            settings,
            is_failing: false,
        }
    }

    pub fn handle(&mut self, job: StoreJob, reply: &mut dyn FnMut(StoreReply)) -> Option<Errand> {
        match job {
            StoreJob::Open(kept) => {
                let game = kept.id.clone();
                if let Some(previous) = self.saver.open(*kept) {
                    reply(StoreReply::Follows { game, previous });
                }
            }
            StoreJob::Add(event, milliseconds) => self.saver.add(event, milliseconds),
            StoreJob::RestoreDisplaced => self.saver.restore_displaced(),
            StoreJob::Find(wanted, purpose) => {
                self.flush(reply);
                reply(StoreReply::Found(purpose, self.saver.find(&wanted)));
            }
            StoreJob::Import(path) => match self.folder.own_game(&path) {
                Some(id) => return self.handle(StoreJob::Find(Wanted::Game(id), Purpose::Resume), reply),
                None => {
                    return Some(Box::new(move || {
                        StoreReply::Imported(import::from_path(&path).map(Box::new))
                    }));
                }
            },
            StoreJob::List => {
                self.flush(reply);
                let (folder, unwritten) = (self.folder.clone(), self.saver.unwritten());
                return Some(Box::new(move || {
                    let mut catalog = folder.catalog_and_reindex();
                    catalog.games.retain(|game| unwritten.iter().all(|newer| newer.id != game.id));
                    catalog.games.extend(unwritten);
                    StoreReply::Listed(catalog)
                }));
            }
            StoreJob::Delete(id) => {
                if let Err(error) = self.saver.delete(&id) {
                    reply(StoreReply::Problem(message!("notice-cannot-delete", cause = error)));
                }
            }
            StoreJob::Setting(change) => {
                self.settings.change(change).unwrap_or_else(|problem| reply(StoreReply::Problem(problem)))
            }
        }
        None
    }

    /// Writes what is new, and reports only what has changed by it.
    pub fn flush(&mut self, reply: &mut dyn FnMut(StoreReply)) {
        let known = self.saver.bests().clone();
        let failure = self.saver.flush().err();
        self.saver.take_renamed().into_iter().for_each(|(old, new)| reply(StoreReply::Renamed(old, new)));
        if std::mem::replace(&mut self.is_failing, failure.is_some()) != failure.is_some() {
            reply(StoreReply::Saving(failure.map(|error| message!("notice-not-saving", cause = error))));
        }
        // Only another window's records can be news.
        if known != *self.saver.bests() {
            reply(StoreReply::Bests(self.saver.bests().clone()));
        }
    }

    /// Works until the sender is dropped.
    pub(super) fn start(
        self,
        reply: impl Fn(StoreReply) + Clone + Send + 'static,
    ) -> Option<(Sender<StoreJob>, LastWrite)> {
        let (sender, jobs) = mpsc::channel();
        Some((sender, super::spawn("clerk", move || self.serve(&jobs, reply))?))
    }

    fn serve(
        mut self,
        jobs: &Receiver<StoreJob>,
        mut reply: impl Fn(StoreReply) + Clone + Send + 'static,
    ) -> Result<(), Message> {
        loop {
            let first = match jobs.recv_timeout(if self.is_failing { RETRY } else { Duration::MAX }) {
                Err(RecvTimeoutError::Disconnected) => break,
                received => received.ok(),
            };
            for job in first.into_iter().chain(jobs.try_iter()) {
                if let Some(errand) = self.handle(job, &mut reply) {
                    let reply = reply.clone();
                    super::spawn("errand", move || reply(errand()));
                }
            }
            self.flush(&mut reply);
        }
        let unwritable = |error: std::io::Error| message!("file-unwritable", cause = error);
        self.saver
            .finish()
            .map_err(|error| message!("file-problem", path = &*self.folder.root, cause = unwritable(error)))
    }
}
