//! The desktop's services: each hands its work to a thread, which answers by waking the event loop.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use winit::event_loop::{EventLoop, EventLoopProxy, OwnedDisplayHandle};

use super::error::WindowError;
use super::event_loop::{Wake, waker};
use super::picture_worker::{self, Recipient};
use super::speaker::Speaker;
use super::store_thread::{self, LastWrite};
use super::workers::Workers;
use super::{Clock, Places, clipboard};
use crate::app::{Destination, Input, PictureJob, WindowRequest};
use crate::jobs::Job;
use crate::message::message;
use crate::runner::Services;
use crate::sound;
use crate::store::{BackupFile, Store, StoreRequest};
use crate::ticket::Ticket;

pub(super) struct Desktop {
    /// For the event loop, which has the window.
    pub window_requests: Vec<WindowRequest>,
    places: Places,
    store: Sender<StoreRequest>,
    store_thread: Option<LastWrite>,
    picture_thread: Option<JoinHandle<()>>,
    backup_thread: Option<JoinHandle<()>>,
    workers: Workers,
    speaker: Speaker,
    clipboard: Option<Sender<clipboard::Request>>,
    display: OwnedDisplayHandle,
    proxy: EventLoopProxy<Wake>,
}

impl Desktop {
    pub fn start(store: Store, places: Places, event_loop: &EventLoop<Wake>) -> Result<Self, WindowError> {
        let proxy = event_loop.create_proxy();
        let reply = waker(&proxy, |reply| Wake::Input(Input::Store(reply)));
        let (store, store_thread) = store_thread::start(store, reply).ok_or(WindowError::NoThread)?;
        Ok(Self {
            window_requests: Vec::new(),
            places,
            store,
            store_thread: Some(store_thread),
            picture_thread: None,
            backup_thread: None,
            workers: Workers::default(),
            speaker: Speaker::default(),
            clipboard: None,
            display: event_loop.owned_display_handle(),
            proxy,
        })
    }

    pub fn clipboard(&mut self) -> &Sender<clipboard::Request> {
        self.clipboard.get_or_insert_with(|| {
            let answer = waker(&self.proxy, Wake::Input);
            clipboard::start(self.display.clone(), answer)
        })
    }

    pub fn read_dropped(&self, path: PathBuf) {
        let (places, reply) = (self.places.clone(), waker(&self.proxy, Wake::Input));
        super::spawn("reader", move || reply(Input::Dropped(places.wish_for_dropped(&path))));
    }

    /// Waits for a picture or a backup that is being saved, and for the store's last write.
    pub fn finish(&mut self) -> Result<(), WindowError> {
        // The store makes that write once nobody can send it a request.
        (self.store, _) = mpsc::channel();
        self.picture_thread.take().map(JoinHandle::join);
        self.backup_thread.take().map(JoinHandle::join);
        match self.store_thread.take().map(JoinHandle::join) {
            Some(Ok(Err(problem))) => Err(WindowError::Unsaved(problem)),
            _ => Ok(()),
        }
    }
}

impl Services for Desktop {
    fn store(&mut self, request: StoreRequest) {
        let _ = self.store.send(request);
    }

    fn start_job(&mut self, ticket: Ticket, job: Job) {
        let reply = waker(&self.proxy, |(ticket, answer)| Wake::Input(Input::Answer(ticket, answer)));
        self.workers.start(ticket, job, reply);
    }

    fn copy(&mut self, text: String) {
        let _ = self.clipboard().send(clipboard::Request::Copy(text));
    }

    fn paste(&mut self) {
        let _ = self.clipboard().send(clipboard::Request::Paste);
    }

    fn choose_file(&mut self) {
        let (places, reply) = (self.places.clone(), waker(&self.proxy, Wake::Input));
        // macOS opens a dialog only from the main thread. Any thread may wait for it.
        let choice = rfd::AsyncFileDialog::new().pick_file();
        super::spawn("reader", move || {
            let clock = Clock::start();
            match pollster::block_on(choice) {
                Some(file) => reply(Input::Dropped(places.wish_for_dropped(file.path()))),
                // A dialog that fails to open answers as one that is cancelled, but sooner than a person can.
                None if clock.seconds() < 0.3 => reply(Input::Problem(message!("notice-no-dialog"))),
                None => {}
            }
        });
    }

    fn save_backup(&mut self, name: String, file: BackupFile) {
        let (folder, reply) = (self.places.backups.clone(), waker(&self.proxy, Wake::Input));
        self.backup_thread = super::spawn("backup", move || {
            reply(match folder.save(&name, file.text.as_bytes()) {
                Ok(path) => Input::BackedUp(file.saved_as(&*path)),
                Err(cause) => Input::Problem(message!("backup-failed", cause = cause)),
            })
        });
    }

    fn draw_picture(&mut self, job: PictureJob) {
        let recipient = match job.destination {
            Destination::Clipboard => Recipient::Clipboard(self.clipboard().clone()),
            Destination::File => Recipient::Folder(self.places.pictures.clone()),
        };
        let report = waker(&self.proxy, |outcome| Wake::Input(Input::Picture(outcome)));
        self.picture_thread = picture_worker::start(job.game, job.language, recipient, report);
    }

    fn sound(&mut self, request: sound::Request) {
        self.speaker.ask(request);
    }

    fn window(&mut self, request: WindowRequest) {
        self.window_requests.push(request);
    }
}
