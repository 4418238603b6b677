//! A browser's services. The store works here and now, and the rest is handed to the page's scripts.

use std::collections::{HashMap, VecDeque};

use wasm_bindgen::prelude::*;

use super::canvas::Canvas;
use super::speaker::Speaker;
use super::{clock, worker};
use crate::app::{Destination, Input, PictureJob, WindowRequest};
use crate::jobs::Job;
use crate::locale::Locale;
use crate::render::Fonts;
use crate::runner::Services;
use crate::sound;
use crate::store::schedule::Schedule;
use crate::store::{BackupFile, Store, StoreRequest};
use crate::ticket::Ticket;

#[wasm_bindgen]
extern "C" {
    /// None of its methods may call back into the game before it returns.
    #[wasm_bindgen(typescript_type = "import('../page.js').Page")]
    pub type Page;

    #[wasm_bindgen(method, js_name = startJob)]
    fn start_job(this: &Page, number: u32, job: Vec<u8>, weights: Vec<String>, can_wait: bool);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Page);
    #[wasm_bindgen(method)]
    fn share(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(this: &Page);
    #[wasm_bindgen(method, js_name = saveText)]
    fn save_text(this: &Page, name: &str, text: &str);
    /// With no name, it goes to the clipboard.
    #[wasm_bindgen(method, js_name = drawPicture)]
    fn draw_picture(this: &Page, picture: Picture, name: Option<String>);
    #[wasm_bindgen(method, js_name = wakeSpeaker)]
    fn wake_speaker(this: &Page);
    #[wasm_bindgen(method, js_name = toggleFullScreen)]
    fn toggle_full_screen(this: &Page);
}

/// A shared result, until the page has a canvas for it.
#[wasm_bindgen]
pub struct Picture(PictureJob);

impl Picture {
    pub(super) fn draw(&self, canvas: &mut Canvas, fonts: &Fonts) -> Result<(), JsError> {
        canvas.show(&mut self.0.game.picture(&Locale::new(self.0.language), fonts), fonts)
    }
}

pub struct Browser {
    pub store: Store,
    pub schedule: Schedule,
    pub speaker: Speaker,
    /// Those of the jobs that have not ended, by the numbers that the page knows them by.
    pub tickets: HashMap<u32, Ticket>,
    jobs_started: u32,
    answers: VecDeque<Input>,
    page: Page,
}

impl Browser {
    pub fn new(store: Store, page: Page) -> Self {
        let (schedule, speaker, tickets, answers) = Default::default();
        Self { store, schedule, speaker, tickets, jobs_started: 0, answers, page }
    }

    /// The next thing that the app should hear of. Each move is written before its key's event is over, so
    /// no reload can come between them.
    pub fn next_answer(&mut self) -> Option<Input> {
        self.schedule.write(&mut self.store, clock::seconds());
        self.answers.extend(self.store.take_replies().into_iter().map(Input::Store));
        self.answers.pop_front()
    }
}

impl Services for Browser {
    fn store(&mut self, request: StoreRequest) {
        self.store.handle(request);
        self.schedule.note_request();
    }

    fn start_job(&mut self, ticket: Ticket, job: Job) {
        self.jobs_started += 1;
        self.tickets.insert(self.jobs_started, ticket);
        self.page.start_job(self.jobs_started, worker::packed(&job), job.weights(), job.can_wait());
    }

    fn copy(&mut self, text: String) {
        self.page.copy(&text);
    }

    fn paste(&mut self) {
        self.page.paste();
    }

    fn share(&mut self, text: String) {
        self.page.share(&text);
    }

    fn choose_file(&mut self) {
        self.page.choose_file();
    }

    fn save_backup(&mut self, name: String, file: BackupFile) {
        let name = name + ".json";
        self.page.save_text(&name, &file.text);
        self.answers.push_back(Input::BackedUp(file.saved_as(name)));
    }

    fn draw_picture(&mut self, job: PictureJob) {
        let name = (job.destination == Destination::File).then(|| job.game.file_name() + ".png");
        self.page.draw_picture(Picture(job), name);
    }

    fn sound(&mut self, request: sound::Request) {
        self.speaker.requests.push(request);
        self.page.wake_speaker();
    }

    fn window(&mut self, request: WindowRequest) {
        // A page can neither close nor minimise itself.
        if request == WindowRequest::ToggleFullScreen {
            self.page.toggle_full_screen();
        }
    }
}
