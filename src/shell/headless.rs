//! The app with no window: a clock that is set by hand, and every effect carried out at once.
//! Screenshots, tests and the benchmark play on this.

use std::collections::VecDeque;
use std::rc::Rc;

use super::coach_worker::Coaches;
use super::{StoreAnswer, StoreJob, StoreWorker};
use crate::action::Action;
use crate::app::{App, Effect, Input, NextFrame, PictureJob, Start};
use crate::library::Now;
use crate::render::{Counts, Fonts, Offscreen, Picture, RenderError};
use crate::scene::Scene;
use crate::sound;
use crate::ui::Assistive;

/// Answers the app's jobs on files.
pub type Files = Box<dyn FnMut(StoreJob) -> Vec<StoreAnswer>>;

pub struct HeadlessApp {
    pub app: App,
    pub now: Now,
    pub scene: Scene,
    pub clipboard: String,
    /// The last picture that the app asked for. It is not drawn, since that takes an adapter.
    pub(crate) picture: Option<PictureJob>,
    /// Nothing is played. This is the last thing that a speaker would have been asked.
    pub last_sound: Option<sound::Request>,
    fonts: Rc<Fonts>,
    files: Files,
    coaches: Coaches,
}

impl HeadlessApp {
    pub fn new(start: Start, now: Now, files: Files) -> Self {
        let fonts = Rc::new(Fonts::embedded());
        let app = App::new(start, fonts.clone(), now);
        let mut headless = Self {
            app,
            now,
            scene: Scene::default(),
            clipboard: String::new(),
            picture: None,
            last_sound: None,
            fonts,
            files,
            coaches: Coaches::new(),
        };
        headless.settle();
        headless
    }

    /// Real files, written after each job.
    pub fn files_of(mut store: StoreWorker) -> Files {
        Box::new(move |job| store.do_at_once(job))
    }

    pub fn send(&mut self, input: Input) {
        self.app.update(input, self.now);
        self.settle();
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

    fn ask_files(&mut self, job: StoreJob) -> Vec<Input> {
        (self.files)(job).into_iter().map(Input::from).collect()
    }

    /// Carries out effects and hands the app their answers, until it asks for nothing more.
    fn settle(&mut self) {
        let mut answers = VecDeque::from(self.carry_out_effects());
        while let Some(answer) = answers.pop_front() {
            self.app.update(answer, self.now);
            answers.extend(self.carry_out_effects());
        }
    }

    /// Returns their answers.
    fn carry_out_effects(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store(request) => inputs.extend(self.ask_files(StoreJob::Games(request))),
                Effect::Practice(request) => inputs.extend(self.ask_files(StoreJob::Practice(request))),
                Effect::Setting(change) => inputs.extend(self.ask_files(StoreJob::Setting(change))),
                Effect::Coach(ticket, Some(job)) => {
                    self.coaches.do_job(job, || true, |answer| inputs.push(Input::Coach(ticket, answer)))
                }
                Effect::Copy(text) => self.clipboard = text,
                Effect::Picture(job) => self.picture = Some(*job),
                Effect::Paste => inputs.push(Input::Pasted(self.clipboard.clone())),
                Effect::Sound(request) => self.last_sound = Some(request),
                Effect::Coach(_, None) | Effect::ToggleFullScreen | Effect::Minimize | Effect::Quit => {}
            }
        }
        inputs
    }
}
