//! The app with no window: a clock that is set by hand, and every effect carried out at once.
//! Screenshots, tests and the benchmark play on this.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::action::Action;
use crate::app::{App, Input, NextFrame, PictureJob, Start, WindowRequest};
use crate::coach::Coach;
use crate::jobs::Job;
use crate::library::Writing;
use crate::render::{Counts, Fonts, Offscreen, Picture, RenderError};
use crate::runner::{self, Services};
use crate::saved::Now;
use crate::scene::Scene;
use crate::sound;
use crate::store::{BackupFile, Store, StoreRequest};
use crate::ticket::Ticket;
use crate::ui::Assistive;

pub struct HeadlessApp {
    pub app: App,
    pub now: Now,
    pub scene: Scene,
    pub world: World,
    fonts: Rc<Fonts>,
}

/// Services that do their work at once, or only note that they were asked.
pub struct World {
    pub clipboard: String,
    /// The last picture that the app asked for. It is not drawn, since that takes an adapter.
    pub(crate) picture: Option<PictureJob>,
    /// Nothing is played. This is the last thing that a speaker would have been asked.
    pub last_sound: Option<sound::Request>,
    /// The text of the last one.
    pub backup: Option<String>,
    pub is_choosing_file: bool,
    pub has_quit: bool,
    pub(crate) store: Store,
    /// Otherwise no file is ever changed.
    saves: bool,
    coach: Coach,
    answers: VecDeque<Input>,
}

impl HeadlessApp {
    pub fn new(start: Start, now: Now, store: Store, saves: bool) -> Self {
        let fonts = Rc::new(Fonts::embedded());
        let mut world = World {
            clipboard: String::new(),
            picture: None,
            last_sound: None,
            backup: None,
            is_choosing_file: false,
            has_quit: false,
            store,
            saves,
            coach: Coach::new(),
            answers: VecDeque::new(),
        };
        world.let_store_finish();
        let app = App::new(start, fonts.clone(), now);
        let mut headless = Self { app, now, scene: Scene::default(), world, fonts };
        headless.send(Input::Tick);
        headless
    }

    /// Hands the app the input and then each answer, until it asks for nothing more.
    pub fn send(&mut self, input: Input) {
        self.world.answers.push_back(input);
        while let Some(input) = self.world.answers.pop_front() {
            runner::run(&mut self.app, input, self.now, &mut self.world);
        }
    }

    pub fn act(&mut self, action: Action) {
        self.send(Input::Action(action));
    }

    /// Presses the frontmost control of this name, as a screen reader would. Returns whether there is one.
    pub fn press(&mut self, name: &str) -> bool {
        self.ask_of_control(name, Assistive::Press)
    }

    /// Sets the slider of this name. Returns whether there is one.
    pub fn set_slider(&mut self, name: &str, value: usize) -> bool {
        self.ask_of_control(name, Assistive::Set(value))
    }

    /// Moves the clock on, and gives the app a tick if it wants one by then.
    pub fn wait(&mut self, seconds: f64) {
        self.now.seconds += seconds;
        self.now.unix_ms = self.now.unix_ms.saturating_add((seconds * 1000.0) as u64);
        if self.app.deadline().is_some_and(|due| due <= self.now.seconds) {
            self.send(Input::Tick);
        }
    }

    /// Brings `scene` up to now.
    pub fn view(&mut self) -> NextFrame {
        self.app.paint(self.now.seconds, &mut self.scene)
    }

    /// Draws `scene` as it stands.
    pub fn draw(&self, offscreen: &mut Offscreen) -> Result<(Picture, Counts), RenderError> {
        offscreen.draw(&self.scene, &self.fonts)
    }

    /// The same, without waiting for the picture.
    pub fn submit(&self, offscreen: &mut Offscreen) -> Result<Counts, RenderError> {
        offscreen.submit(&self.scene, &self.fonts).map(|(_, counts)| counts)
    }

    fn ask_of_control(&mut self, name: &str, request: Assistive) -> bool {
        let controls = self.app.tree().reachable().filter(|node| node.takes_focus() && node.name == name);
        let Some(key) = controls.last().map(|node| node.key) else { return false };
        self.send(Input::Assistive(key, request));
        true
    }
}

impl World {
    fn let_store_finish(&mut self) {
        while self.store.library.has_work() {
            self.store.library.work();
        }
        if self.saves {
            let written = self.store.write(Writing::Everything);
            self.store.report(written);
        }
        // Writing may have moved a game to a copy, and so changed the list.
        if self.store.library.has_work() {
            return self.let_store_finish();
        }
        self.answers.extend(self.store.take_replies().into_iter().map(Input::Store));
    }
}

impl Services for World {
    fn store(&mut self, request: StoreRequest) {
        self.store.handle(request);
        self.let_store_finish();
    }

    fn start_job(&mut self, ticket: Ticket, job: Job) {
        job.run(&mut self.coach, &ticket, |answer| {
            self.answers.push_back(Input::Answer(ticket.clone(), answer))
        });
    }

    fn copy(&mut self, text: String) {
        self.clipboard = text;
    }

    fn paste(&mut self) {
        self.answers.push_back(Input::Pasted(self.clipboard.clone()));
    }

    fn choose_file(&mut self) {
        self.is_choosing_file = true;
    }

    fn save_backup(&mut self, _: String, file: BackupFile) {
        self.backup = Some(file.text);
    }

    fn draw_picture(&mut self, job: PictureJob) {
        self.picture = Some(job);
    }

    fn sound(&mut self, request: sound::Request) {
        self.last_sound = Some(request);
    }

    fn window(&mut self, request: WindowRequest) {
        self.has_quit |= request == WindowRequest::Close;
    }
}
