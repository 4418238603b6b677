//! What all screens share, and the ways in which one asks for something beyond itself.

use super::animations::Animations;
use super::notices::{Notice, Notices};
use super::past_games::PastGames;
use super::preferences::Preferences;
use super::screen::{Mode, Panel};
use super::{CoachJob, Effect};
use crate::action::PanelName;
use crate::game::{Board, Direction, Game, Outcome};
use crate::library::{Event, Library, Now, Switch};
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::practice::Practice;
use crate::settings::Change;
use crate::sound::{self, Sound};

pub struct Context {
    pub now: Now,
    pub library: Library,
    pub practice: Practice,
    pub preferences: Preferences,
    pub notices: Notices,
    pub animations: Animations,
    pub past_games: PastGames,
    /// A shared picture is being drawn, copied or saved.
    pub awaits_picture: bool,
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
    pub fn new(library: Library, preferences: Preferences, now: Now) -> Self {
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

    /// Returns whether the event changed the player's game.
    pub fn apply(&mut self, event: Event) -> bool {
        self.library.apply(event, self.now)
    }

    pub fn switch_game(&mut self, switch: Switch) {
        self.library.switch(switch, self.now);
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
