//! The game as the page's scripts see it: a method for each thing that can happen, and for each frame.

use std::rc::Rc;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::canvas::Canvas;
use super::files::BrowserFiles;
use super::input::{self, KeyboardEvent};
use super::services::{Browser, Page, Picture};
use super::{aria, clock, system};
use crate::action::Action;
use crate::app::{App, Host, Input, NextFrame, PointerEvent, Start};
use crate::geometry::{Point, Viewport};
use crate::import::{self, GAME_LIMIT};
use crate::library::{Desk, Wish};
use crate::message::message;
use crate::render::Fonts;
use crate::runner;
use crate::scene::Scene;
use crate::settings::{DEFAULT_WINDOW, Key};
use crate::store::{SettingsFile, Store};
use crate::ticket::Ticket;
use crate::ui::{self, Assistive, Cursor};

#[wasm_bindgen]
pub struct Game {
    app: App,
    browser: Browser,
    fonts: Rc<Fonts>,
    /// It is a field so that its vectors are reused.
    scene: Scene,
}

/// Launching, and what the player does.
#[wasm_bindgen]
impl Game {
    /// `site` is the page's own address.
    #[wasm_bindgen(constructor)]
    pub fn new(
        page: Page,
        text_font: Vec<u8>,
        icon_font: Vec<u8>,
        site: String,
        has_share_sheet: bool,
    ) -> Result<Game, JsError> {
        let (files, now) = (Arc::new(BrowserFiles), clock::now());
        let mut store = Store::open(files.clone(), SettingsFile::new(files), clock::entropy());
        let is_newcomer = store.library.is_new();
        let notice = store.library.grant(Wish::LastPlayed, now).and_then(|arrival| arrival.notice);
        let (settings, mut problems) = store.settings.read();
        problems.extend(store.library.take_problems());
        let start = Start {
            desk: Desk::of(&mut store.library).ok_or_else(|| JsError::new("there is no game"))?,
            host: Host { site: Some(site), has_share_sheet, ..Host::default() },
            system: system::preferences(),
            viewport: Viewport::from_logical(DEFAULT_WINDOW, 1.0),
            settings,
            notice,
            problems,
            is_newcomer,
        };
        let fonts = Rc::new(Fonts::of_files([text_font, icon_font]));
        let app = App::new(start, fonts.clone(), now);
        Ok(Self { app, browser: Browser::new(store, page), fonts, scene: Scene::default() })
    }

    /// Returns whether the key is the game's. The others are left to the browser.
    pub fn key(&mut self, event: &KeyboardEvent) -> bool {
        let stroke = input::keystroke(event);
        let (key, held) = (stroke.press.key, stroke.press.modifiers);
        let is_plain = !held.command && !held.alt && !matches!(key, None | Some(Key::Function(_)));
        let is_bound = self.app.action_of(&stroke).is_some();
        self.send(Input::Key(stroke));
        is_plain || is_bound
    }

    /// In CSS pixels.
    #[wasm_bindgen(js_name = pointerMoved)]
    pub fn pointer_moved(&mut self, x: f32, y: f32) {
        self.send(Input::Pointer(PointerEvent::Moved(Point::new(x, y))));
    }

    pub fn pointer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'pressed' | 'released' | 'left' | 'cancelled'")] what: &str,
    ) {
        self.send(Input::Pointer(match what {
            "pressed" => PointerEvent::Pressed,
            "released" => PointerEvent::Released,
            "left" => PointerEvent::Left,
            _ => PointerEvent::Cancelled,
        }));
    }

    pub fn wheel(&mut self, notches_up: f32) {
        self.send(Input::Pointer(PointerEvent::Wheel(notches_up)));
    }

    /// A screen reader has pressed the mirror's element with this id, or else has come to it.
    pub fn assist(&mut self, id: u64, is_pressed: bool) {
        let wanted = if is_pressed { Assistive::Press } else { Assistive::Focus };
        self.send(Input::Assistive(ui::node_key(accesskit::NodeId(id)), wanted));
    }

    pub fn back(&mut self) {
        self.send(Input::Action(Action::Close));
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, code: String) {
        self.send(Input::Dropped(Ok(Wish::Link(code))));
    }

    /// A file of more than this many bytes is refused, so only its start need be read.
    #[wasm_bindgen(js_name = fileLimit)]
    pub fn file_limit() -> f64 {
        GAME_LIMIT as f64
    }

    /// `bytes` are missing if the file could not be read.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, length: f64, bytes: Option<Vec<u8>>) {
        let bytes = bytes.ok_or(message!("file-unreadable", cause = message!("io-not-file")));
        let bytes = bytes.and_then(|bytes| import::read_within_limit(&bytes[..], length as u64));
        let wish = bytes.and_then(|bytes| Wish::of_file(&bytes));
        self.send(Input::Dropped(wish.map_err(|cause| message!("file-problem", path = name, cause = cause))));
    }
}

/// What happens to the page.
#[wasm_bindgen]
impl Game {
    /// In device pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale: f32) {
        self.send(Input::Resized(Viewport { width, height, scale }));
    }

    #[wasm_bindgen(js_name = setFocus)]
    pub fn set_focus(&mut self, has_focus: bool) {
        self.send(if has_focus { Input::Focused } else { Input::Unfocused });
    }

    #[wasm_bindgen(js_name = readPreferences)]
    pub fn read_preferences(&mut self) {
        self.send(Input::System(system::preferences()));
    }

    /// The page may be ended with no further word.
    pub fn hide(&mut self) {
        self.send(Input::Hidden);
        // A failure is reported by the retry.
        let _ = self.browser.store.write_and_sync();
    }

    #[wasm_bindgen(js_name = hasUnsavedPlay)]
    pub fn has_unsaved_play(&self) -> bool {
        self.browser.store.has_unwritten_play()
    }

    /// Seconds until [`Self::wake`] is due. At rest there are none.
    #[wasm_bindgen(js_name = secondsToSleep)]
    pub fn seconds_to_sleep(&self) -> Option<f64> {
        let Browser { store, schedule, .. } = &self.browser;
        let due = [self.app.deadline(), schedule.wake_at(), store.library.has_work().then_some(0.0)];
        due.into_iter().flatten().reduce(f64::min).map(|due| due - clock::seconds())
    }

    pub fn wake(&mut self) {
        self.browser.schedule.work(&mut self.browser.store, clock::seconds());
        self.send(Input::Tick);
    }
}

/// What comes of the services.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = wantsJob)]
    pub fn wants_job(&self, number: u32) -> bool {
        self.browser.tickets.get(&number).is_some_and(Ticket::is_wanted)
    }

    #[wasm_bindgen(js_name = jobAnswered)]
    pub fn job_answered(&mut self, number: u32, answer: &[u8]) {
        if let (Some(ticket), Ok(answer)) = (self.browser.tickets.get(&number), postcard::from_bytes(answer))
        {
            self.send(Input::Answer(ticket.clone(), answer));
        }
    }

    #[wasm_bindgen(js_name = jobEnded)]
    pub fn job_ended(&mut self, number: u32) {
        self.browser.tickets.remove(&number);
    }

    pub fn fetching(&mut self, percent: Option<usize>) {
        self.send(Input::Fetching { percent });
    }

    #[wasm_bindgen(js_name = cannotFetch)]
    pub fn cannot_fetch(&mut self) {
        self.send(Input::Problem(message!("notice-cannot-fetch")));
    }

    pub fn pasted(&mut self, text: Option<String>) {
        self.send(text.map_or(Input::Problem(message!("notice-no-clipboard")), Input::Pasted));
    }

    #[wasm_bindgen(js_name = cannotCopy)]
    pub fn cannot_copy(&mut self) {
        self.send(Input::Problem(message!("notice-cannot-copy", cause = message!("browser-no-clipboard"))));
    }

    #[wasm_bindgen(js_name = cannotShare)]
    pub fn cannot_share(&mut self) {
        self.send(Input::Problem(message!("browser-cannot-share")));
    }

    #[wasm_bindgen(js_name = drawPicture)]
    pub fn draw_picture(&self, picture: Picture, canvas: &mut Canvas) -> Result<(), JsError> {
        picture.draw(canvas, &self.fonts)
    }

    /// It was saved under `name` or, with none, copied.
    #[wasm_bindgen(js_name = pictureEnded)]
    pub fn picture_ended(&mut self, name: Option<String>, failure: Option<String>) {
        self.send(Input::Picture(match (name, failure) {
            (Some(name), None) => Ok(message!("share-picture-saved", path = name)),
            (None, None) => Ok(message!("share-picture-copied")),
            (Some(_), Some(cause)) => Err(message!("share-cannot-draw", cause = cause)),
            (None, Some(cause)) => Err(message!("notice-cannot-copy", cause = cause)),
        }));
    }

    #[wasm_bindgen(js_name = nextSound)]
    pub fn next_sound(&mut self, rate: u32, played: Option<usize>) -> Vec<f32> {
        self.browser.speaker.next_buffer(rate, played)
    }
}

/// What is on screen.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = hasChanged)]
    pub fn has_changed(&self) -> bool {
        self.app.has_changed()
    }

    /// Has a new canvas start compiling what its first frame needs.
    #[wasm_bindgen(js_name = warmUpForFirstFrame)]
    pub fn warm_up_for_first_frame(&self, canvas: &mut Canvas) {
        canvas.warm_up_for_first_frame(self.app.theme());
    }

    /// Draws the frame that is seen so many seconds from now. Returns when the next one is due.
    #[wasm_bindgen(unchecked_return_type = "'at once' | 'unhurried' | 'never'")]
    pub fn draw(&mut self, canvas: &mut Canvas, seen_after: f64) -> Result<String, JsError> {
        let next = self.app.paint(clock::seconds() + seen_after, &mut self.scene);
        canvas.show(&mut self.scene, &self.fonts)?;
        Ok(String::from(match next {
            NextFrame::AtOnce => "at once",
            NextFrame::Unhurried => "unhurried",
            NextFrame::Never => "never",
        }))
    }

    /// As JSON, for the mirror.
    pub fn describe(&mut self) -> String {
        aria::describe(&self.app.accessibility_tree()).to_string()
    }

    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    /// As CSS names it.
    pub fn cursor(&self) -> String {
        String::from(match self.app.cursor() {
            Cursor::Arrow => "default",
            Cursor::Hand => "pointer",
            Cursor::Grab => "grab",
            Cursor::Grabbing => "grabbing",
        })
    }

    /// The theme's colour in CSS, for the edges of a phone's screen.
    pub fn background(&self) -> String {
        let [red, green, blue] = self.app.theme().window.rgb;
        format!("rgb({red} {green} {blue})")
    }

    /// Hands the app the input and then each answer, until it asks for nothing more.
    fn send(&mut self, input: Input) {
        let mut next = Some(input);
        while let Some(input) = next {
            runner::run(&mut self.app, input, clock::now(), &mut self.browser);
            next = self.browser.next_answer();
        }
    }
}
