//! What all screens share, and the ways in which one asks for something beyond itself.
//! A screen may read all of it, and changes it only through the `pub` methods.

use super::animations::Animations;
use super::notices::{Notice, Notices};
use super::past_games::PastGames;
use super::preferences::Preferences;
use super::screen::{Mode, Panel};
use super::{CoachJob, Destination, Effect, PictureJob, SharedGame};
use crate::action::{Action, PanelName};
use crate::game::{Board, Direction, Game, Outcome};
use crate::library::{Catalog, Event, Library, Now, StoreReply, Switch};
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::practice::{Loaded, Practice, Record};
use crate::settings::{Change, Settings, SystemPreferences};
use crate::sound::{self, Sound};

pub struct Context {
    now: Now,
    library: Library,
    practice: Practice,
    preferences: Preferences,
    notices: Notices,
    animations: Animations,
    past_games: PastGames,
    /// A shared picture is being drawn, copied or saved.
    awaits_picture: bool,
    /// Numbers the coach's jobs, so that an answer about an earlier position is dropped.
    coach_ticket: u64,
    effects: Vec<Effect>,
    navigation: Option<Navigation>,
}

/// A screen's wish for another one.
pub enum Navigation {
    Open(Box<dyn Mode>),
    OpenPanel(PanelName, Box<dyn Panel>),
    /// Back to where this mode was opened from.
    CloseMode,
    /// Back to the player's own game.
    CloseAll,
}

impl Context {
    pub(super) fn new(library: Library, preferences: Preferences, now: Now) -> Self {
        Self {
            now,
            library,
            practice: Practice::default(),
            preferences,
            notices: Notices::default(),
            animations: Animations::default(),
            past_games: PastGames::default(),
            awaits_picture: false,
            coach_ticket: 0,
            effects: Vec::new(),
            navigation: None,
        }
    }

    pub fn now(&self) -> Now {
        self.now
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    pub fn locale(&self) -> &Locale {
        &self.preferences.locale
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn past_games(&self) -> &PastGames {
        &self.past_games
    }

    pub fn library_mut(&mut self) -> &mut Library {
        &mut self.library
    }

    /// Returns whether the event changed the player's game.
    pub fn apply(&mut self, event: Event) -> bool {
        self.library.apply(event, self.now)
    }

    pub fn switch_game(&mut self, switch: Switch) {
        self.library.switch(switch, self.now);
    }

    pub fn load_practice(&mut self) {
        self.practice.load();
    }

    pub fn note_practice(&mut self, record: Record) {
        self.practice.note(record);
    }

    pub fn finish_lesson(&mut self, name: &str) {
        self.practice.finish_lesson(name);
    }

    pub fn keep_edited_board(&mut self, board: Board) {
        self.practice.keep_board(board);
    }

    /// One at a time, so that a double click does not save two.
    pub fn share_picture(&mut self, game: SharedGame, destination: Destination) {
        if self.awaits_picture {
            return;
        }
        self.awaits_picture = true;
        let language = self.locale().code;
        self.request(Effect::Picture(Box::new(PictureJob { game, language, destination })));
        self.inform(message!("share-drawing"));
    }

    pub fn change_setting(&mut self, change: Change) {
        self.preferences.change(change);
        self.effects.push(Effect::Setting(change));
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn navigate(&mut self, to: Navigation) {
        self.navigation = Some(to);
    }

    /// Replaces whatever the coach is doing; `None` only stops it.
    pub fn ask_coach(&mut self, job: Option<CoachJob>) {
        self.coach_ticket += 1;
        self.effects.push(Effect::Coach(self.coach_ticket, job));
    }

    /// The tiles' old animation, if any, jumps to its end.
    pub fn animate(&mut self, motion: TileMotion) {
        self.animations.move_tiles(motion, self.now.seconds, self.preferences.animation());
    }

    /// Slides the tiles as `outcome` did on the way to `board`, with its points and its moments.
    pub fn animate_move(&mut self, outcome: Option<Outcome>, board: &Board) {
        let Some(outcome) = outcome else { return self.animate(TileMotion::Still) };
        let (now, speed) = (self.now.seconds, self.preferences.animation());
        self.animations.launch_points(outcome.points, now, speed, &self.preferences.locale);
        self.animations.begin_moments(&outcome, board, now, speed);
        self.animate(TileMotion::Moved(outcome));
    }

    /// Animates, sounds and speaks the move that led to `game`. `news` is spoken after it.
    pub fn show_move(&mut self, outcome: Outcome, game: &Game, news: Option<Message>) {
        let spoken: Vec<Message> = spoken_move(&outcome, game).into_iter().chain(news).collect();
        self.announce(&spoken);
        self.play(sound::of_move(&outcome, game));
        self.animate_move(Some(outcome), game.board());
        self.notices.count_move();
    }

    /// Slides the tiles back from where `undone` put them.
    pub fn animate_undo(&mut self, undone: Option<Outcome>) {
        self.animate(undone.map_or(TileMotion::Still, TileMotion::Unmoved));
    }

    /// Animates, sounds and speaks the undo that led back to `score`.
    pub fn show_undo(&mut self, undone: Option<Outcome>, score: u64) {
        self.animate_undo(undone);
        self.play(vec![Sound::Slide]);
        self.announce(&[message!("spoken-undone", score = score)]);
    }

    pub fn show_blocked(&mut self, direction: Direction) {
        self.animate(TileMotion::Blocked(direction));
        self.play(vec![Sound::Blocked]);
        self.announce(&[message!("spoken-blocked", direction = message!(direction.name()))]);
    }

    pub fn light_best_score(&mut self) {
        self.animations.light_record(self.now.seconds, self.preferences.animation());
    }

    pub fn stop_animations(&mut self) {
        self.animations.clear();
    }

    /// Does nothing while the sound is off.
    pub fn play(&mut self, sounds: Vec<Sound>) {
        if let Some(volume) = self.preferences.volume() {
            self.effects.push(Effect::Sound(sound::Request::Play { sounds, volume }));
        }
    }

    /// Sets the volume or the mute, and lets the player hear the result.
    pub fn change_sound(&mut self, change: Change) {
        self.change_setting(change);
        match self.preferences.volume() {
            Some(_) => self.play(vec![Sound::sample()]),
            None => self.effects.push(Effect::Sound(sound::Request::Hush)),
        }
    }

    /// For the screen reader alone.
    pub fn announce(&mut self, messages: &[Message]) {
        let words: Vec<String> =
            messages.iter().map(|message| self.preferences.locale.say(message)).collect();
        self.notices.announce(words.join(" "));
    }

    /// As [`Self::announce`], for what needs no translation.
    pub fn announce_text(&mut self, text: String) {
        self.notices.announce(text);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.announce(std::slice::from_ref(&notice.message));
        self.notices.show(notice);
    }

    pub fn inform(&mut self, message: Message) {
        self.notify(Notice::news(message));
    }

    pub fn warn(&mut self, message: Message) {
        self.notify(Notice::warning(message));
    }

    /// Warns of the first problem, and counts the others.
    pub fn warn_of(&mut self, problems: Vec<Message>) {
        let others = problems.len().saturating_sub(1);
        match problems.into_iter().next() {
            Some(first) if others > 0 => self.warn(message!("notice-more", first = first, others = others)),
            Some(only) => self.warn(only),
            None => {}
        }
    }

    pub fn dismiss_notice(&mut self) {
        self.notices.dismiss();
    }

    /// A warning stays.
    pub fn dismiss_news(&mut self) {
        self.notices.dismiss_news();
    }

    /// Dismisses the notice if it offers `action`.
    pub fn withdraw_offer(&mut self, action: Action) {
        self.notices.withdraw(action);
    }

    /// Brings the notice a move nearer to its end.
    pub fn age_notice(&mut self) {
        self.notices.count_move();
    }
}

/// For the router alone.
impl Context {
    pub(super) fn set_time(&mut self, now: Now) {
        self.now = now;
    }

    pub(super) fn set_system(&mut self, system: SystemPreferences) {
        self.preferences.set_system(system);
    }

    pub(super) fn animations(&self) -> &Animations {
        &self.animations
    }

    pub(super) fn raise_sheet(&mut self, appears_at: f64) {
        self.animations.raise_sheet(appears_at, self.preferences.animation());
    }

    pub(super) fn store_replied(&mut self, reply: StoreReply) {
        self.library.store_replied(reply, self.now);
    }

    pub(super) fn practice_loaded(&mut self, loaded: Loaded) {
        self.practice.loaded(loaded.records);
        self.warn_of(loaded.problems);
    }

    pub(super) fn picture_finished(&mut self, outcome: Result<Message, Message>) {
        self.awaits_picture = false;
        match outcome {
            Ok(place) => self.inform(place),
            Err(problem) => self.warn(problem),
        }
    }

    pub(super) fn ask_for_past_games(&mut self) {
        self.past_games.ask(&mut self.library);
    }

    pub(super) fn count_past_games(&mut self, catalog: &Catalog) {
        self.past_games.count(catalog, &self.library);
    }

    pub(super) fn forget_past_games(&mut self) {
        self.past_games = PastGames::Unknown;
    }

    pub(super) fn is_current_answer(&self, ticket: u64) -> bool {
        ticket == self.coach_ticket
    }

    pub(super) fn take_navigation(&mut self) -> Option<Navigation> {
        self.navigation.take()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects: Vec<Effect> = self.library.take_requests().into_iter().map(Effect::Store).collect();
        effects.extend(self.practice.take_requests().into_iter().map(Effect::Practice));
        effects.append(&mut self.effects);
        effects
    }
}

/// A move, for the screen reader.
fn spoken_move(outcome: &Outcome, game: &Game) -> Vec<Message> {
    let absorbed = outcome.slides.iter().filter(|slide| slide.absorbed);
    let made: Vec<String> = absorbed.map(|slide| slide.tile.doubled().value().to_string()).collect();
    let mut spoken = Vec::new();
    if !made.is_empty() {
        spoken.push(message!("spoken-merged", tiles = made.join(", "), score = game.score()));
    }
    let (tile, cell) = (outcome.spawn.tile.value(), outcome.spawn.cell);
    spoken.push(message!("spoken-spawn", tile = tile, row = cell.row + 1, column = cell.col + 1));
    spoken
}
