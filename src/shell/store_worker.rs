//! Carries out the app's jobs on files, on a thread of its own, so that no frame waits for a disk.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::priority::Priority;
use crate::app::Input;
use crate::library::{StoreReply, StoreRequest};
use crate::message::{Message, message};
use crate::practice::{Loaded, PracticeRequest};
use crate::settings::Change;
use crate::store::{GameStore, PictureFolder, PracticeFiles, SettingsFile, SlowRead};

/// How long a move may stay where a power cut would lose it. Moves made meanwhile share one sync.
const SYNC_DELAY: Duration = Duration::from_secs(1);
/// While saving fails, it is tried again this often.
const RETRY: Duration = Duration::from_secs(2);
/// Another window holds the lock for one write, so only a longer wait for it is a failure.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
const LOCK_RETRY: Duration = Duration::from_millis(10);

#[derive(Debug)]
pub enum StoreJob {
    Games(StoreRequest),
    Practice(PracticeRequest),
    Setting(Change),
    Picture { name: String, png: Vec<u8> },
}

pub enum StoreAnswer {
    Games(StoreReply),
    Practice(Loaded),
    SettingNotSaved(Message),
    Picture(Result<Message, Message>),
}

impl From<StoreAnswer> for Input {
    fn from(answer: StoreAnswer) -> Self {
        match answer {
            StoreAnswer::Games(reply) => Self::Store(reply),
            StoreAnswer::Practice(loaded) => Self::Practice(loaded),
            StoreAnswer::SettingNotSaved(problem) => Self::Problem(problem),
            StoreAnswer::Picture(outcome) => Self::Picture(outcome),
        }
    }
}

/// The thread, whose result says whether the last write held.
pub(super) type LastWrite = JoinHandle<Result<(), Message>>;

pub struct StoreWorker {
    store: GameStore,
    practice: PracticeFiles,
    settings: SettingsFile,
    pictures: PictureFolder,
    schedule: Schedule,
    has_reported_failure: bool,
}

impl StoreWorker {
    pub fn new(store: GameStore, settings: SettingsFile, pictures: PictureFolder) -> Self {
        let practice = PracticeFiles::new(store.folder());
        Self {
            store,
            practice,
            settings,
            pictures,
            schedule: Schedule::default(),
            has_reported_failure: false,
        }
    }

    /// Does a job and writes its result, here and now, for an app that has no window and no threads.
    pub fn do_at_once(&mut self, job: StoreJob) -> Vec<StoreAnswer> {
        let mut answers = Vec::new();
        let mut answer = |answer| answers.push(answer);
        let slow_read = self.handle(job, &mut answer);
        let written = self.store.write_with_records().and(self.practice.write());
        self.report(written, &mut answer);
        if let Some(read) = slow_read {
            read(&mut |reply| answer(StoreAnswer::Games(reply)));
        }
        answers
    }

    /// Works until the sender is dropped.
    pub(super) fn start(
        self,
        answer: impl Fn(StoreAnswer) + Clone + Send + 'static,
    ) -> Option<(Sender<StoreJob>, LastWrite)> {
        let (sender, jobs) = mpsc::channel();
        let thread = super::spawn("store", move || self.serve(&jobs, answer))?;
        Some((sender, thread))
    }

    fn serve(
        mut self,
        jobs: &Receiver<StoreJob>,
        mut answer: impl Fn(StoreAnswer) + Clone + Send + 'static,
    ) -> Result<(), Message> {
        loop {
            let sleep = match self.schedule.wake_at() {
                Some(wake_at) => wake_at.saturating_duration_since(Instant::now()),
                None => Duration::MAX,
            };
            let first = match jobs.recv_timeout(sleep) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return self.finish(),
            };
            for job in first.into_iter().chain(jobs.try_iter()) {
                let priority = match job {
                    StoreJob::Games(StoreRequest::Rate(_)) => Priority::Idle,
                    _ => Priority::Low,
                };
                if let Some(read) = self.handle(job, &mut answer) {
                    read_on_own_thread(read, priority, answer.clone());
                }
            }
            self.write(&mut answer);
        }
    }

    fn handle(&mut self, job: StoreJob, answer: &mut impl FnMut(StoreAnswer)) -> Option<SlowRead> {
        match job {
            StoreJob::Games(request) => {
                let slow_read = self.store.handle(request);
                self.pass_on_replies(answer);
                slow_read
            }
            StoreJob::Practice(PracticeRequest::Load) => {
                answer(StoreAnswer::Practice(self.practice.load()));
                None
            }
            StoreJob::Practice(PracticeRequest::Keep(record)) => {
                self.practice.keep(record);
                None
            }
            StoreJob::Setting(change) => {
                if let Err(problem) = self.settings.change(change) {
                    answer(StoreAnswer::SettingNotSaved(problem));
                }
                None
            }
            StoreJob::Picture { name, png } => {
                answer(StoreAnswer::Picture(match self.pictures.save(&name, &png) {
                    Ok(path) => Ok(message!("share-picture-saved", path = &*path)),
                    Err(cause) => Err(message!("share-cannot-save", cause = cause)),
                }));
                None
            }
        }
    }

    fn write(&mut self, answer: &mut impl FnMut(StoreAnswer)) {
        let now = Instant::now();
        let syncs = self.schedule.is_sync_due(now);
        let written = if syncs { self.store.write_and_sync() } else { self.store.write() };
        let written = written.and(self.practice.write());
        if syncs {
            self.schedule.sync_at = None;
        } else if self.store.needs_sync() {
            self.schedule.sync_soon(now);
        }
        match self.schedule.note_result(&written, now) {
            Outcome::Known => self.report(written, answer),
            Outcome::WaitingForLock => self.pass_on_replies(answer),
        }
    }

    /// Says when saving begins to fail, and when it works again.
    fn report(&mut self, written: io::Result<()>, answer: &mut impl FnMut(StoreAnswer)) {
        self.pass_on_replies(answer);
        if written.is_err() != self.has_reported_failure {
            self.has_reported_failure = written.is_err();
            let problem = written.err().map(|error| message!("notice-not-saving", cause = error));
            answer(StoreAnswer::Games(StoreReply::Saving(problem)));
        }
    }

    fn pass_on_replies(&mut self, answer: &mut impl FnMut(StoreAnswer)) {
        for reply in self.store.take_replies() {
            answer(StoreAnswer::Games(reply));
        }
    }

    /// The last write. It waits for the lock only briefly, so that the program always ends.
    fn finish(mut self) -> Result<(), Message> {
        let give_up_at = Instant::now() + LOCK_PATIENCE;
        let mut written = self.store.write_and_sync();
        while is_locked_out(&written) && Instant::now() < give_up_at {
            std::thread::sleep(LOCK_RETRY);
            written = self.store.write_and_sync();
        }
        if is_locked_out(&written) {
            written = self.store.write_without_lock();
        }
        written.and(self.practice.write()).map_err(|error| {
            let cause = message!("file-unwritable", cause = error);
            message!("file-problem", path = &*self.store.folder().root, cause = cause)
        })
    }
}

/// When the thread must wake without a job. With nothing to sync or retry, it never does.
#[derive(Default)]
struct Schedule {
    sync_at: Option<Instant>,
    retry_at: Option<Instant>,
    failing_since: Option<Instant>,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Known,
    WaitingForLock,
}

impl Schedule {
    fn wake_at(&self) -> Option<Instant> {
        self.sync_at.into_iter().chain(self.retry_at).min()
    }

    /// A retry does everything, since it may have been a sync that failed.
    fn is_sync_due(&self, now: Instant) -> bool {
        self.failing_since.is_some() || self.sync_at.is_some_and(|due| due <= now)
    }

    /// Later moves do not put the sync off.
    fn sync_soon(&mut self, now: Instant) {
        self.sync_at.get_or_insert(now + SYNC_DELAY);
    }

    fn note_result(&mut self, written: &io::Result<()>, now: Instant) -> Outcome {
        if written.is_ok() {
            self.failing_since = None;
            self.retry_at = None;
            return Outcome::Known;
        }
        let failing_since = *self.failing_since.get_or_insert(now);
        if is_locked_out(written) && now < failing_since + LOCK_PATIENCE {
            self.retry_at = Some(now + LOCK_RETRY);
            return Outcome::WaitingForLock;
        }
        self.retry_at = Some(now + RETRY);
        Outcome::Known
    }
}

fn is_locked_out(written: &io::Result<()>) -> bool {
    written.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

/// If the system has no thread to give, the reading is done on this one: the app waits for its reply.
fn read_on_own_thread(
    read: SlowRead,
    priority: Priority,
    answer: impl Fn(StoreAnswer) + Clone + Send + 'static,
) {
    let (sender, receiver) = mpsc::channel::<SlowRead>();
    let answer_there = answer.clone();
    super::spawn("reader", move || {
        priority.set_for_this_thread();
        if let Ok(read) = receiver.recv() {
            read(&mut |reply| answer_there(StoreAnswer::Games(reply)));
        }
    });
    if let Err(mpsc::SendError(read)) = sender.send(read) {
        read(&mut |reply| answer(StoreAnswer::Games(reply)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steady_play_does_not_put_the_sync_off() {
        let (mut schedule, start) = (Schedule::default(), Instant::now());
        for tenths in 0..10 {
            let now = start + SYNC_DELAY * tenths / 10;
            assert!(!schedule.is_sync_due(now));
            schedule.sync_soon(now);
        }
        assert_eq!(schedule.wake_at(), Some(start + SYNC_DELAY));
        assert!(schedule.is_sync_due(start + SYNC_DELAY));
    }

    #[test]
    fn a_held_lock_is_a_failure_only_once_it_lasts() {
        let (mut schedule, start) = (Schedule::default(), Instant::now());
        let locked_out = Err(ErrorKind::WouldBlock.into());
        assert_eq!(schedule.note_result(&locked_out, start), Outcome::WaitingForLock);
        assert_eq!(schedule.wake_at(), Some(start + LOCK_RETRY));
        let later = start + LOCK_PATIENCE;
        assert_eq!(schedule.note_result(&locked_out, later), Outcome::Known);
        assert_eq!(schedule.wake_at(), Some(later + RETRY));
        assert_eq!(schedule.note_result(&Ok(()), later), Outcome::Known);
        assert_eq!(schedule.wake_at(), None);
        assert_eq!(schedule.note_result(&Err(ErrorKind::StorageFull.into()), later), Outcome::Known);
    }
}
