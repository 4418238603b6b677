//! What all screens share, and the ways in which one asks for something beyond itself.
//! A screen may read all of it, and changes it only through the `pub` methods.

use jiff::civil::Date;

use super::animations::Animations;
use super::notices::{Notice, Notices};
use super::pars::Pars;
use super::preferences::Preferences;
use super::recap::Recapping;
use super::screen::{Mode, Panel};
use super::{Destination, Effect, PictureJob, SharedGame};
use crate::action::{Action, PanelName};
use crate::game::{Board, Direction, Game, Outcome};
use crate::history::History;
use crate::jobs::{Job, Recap};
use crate::library::{Desk, Wish};
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::practice::{Loaded, Practice, Puzzle, Record};
use crate::saved::{Event, GameId, Mark, Now, Origin, SavedGame};
use crate::settings::{Change, Settings, SystemPreferences};
use crate::sound::{self, Sound};
use crate::store::StoreRequest;
use crate::ticket::Stub;

pub struct Context {
    now: Now,
    desk: Desk,
    practice: Practice,
    pars: Pars,
    has_focus: bool,
    preferences: Preferences,
    notices: Notices,
    animations: Animations,
    /// Why saving fails, while it does.
    saving_problem: Option<Message>,
    /// A shared picture is being drawn, copied or saved.
    awaits_picture: bool,
    /// An answer about an earlier position is dropped by it.
    coaching: Stub,
    rating: Stub,
    recapping: Recapping,
    /// Where the player last played on from a replay. A verdict on that game is advice on this board.
    branched_at: Option<Board>,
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
    pub(super) fn new(desk: Desk, preferences: Preferences, now: Now) -> Self {
        Self {
            now,
            desk,
            practice: Practice::default(),
            pars: Pars::default(),
            has_focus: true,
            preferences,
            notices: Notices::default(),
            animations: Animations::default(),
            saving_problem: None,
            awaits_picture: false,
            coaching: Stub::default(),
            rating: Stub::default(),
            recapping: Recapping::default(),
            branched_at: None,
            effects: Vec::new(),
            navigation: None,
        }
    }

    pub fn now(&self) -> Now {
        self.now
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    /// `None` until [`Self::need_pars`] has been answered.
    pub fn par(&self, day: Date) -> Option<u64> {
        self.pars.on(day)
    }

    /// Of the game on the board, once it has a card and the mentor has answered.
    pub fn recap(&self) -> Option<&Recap> {
        self.recapping.of(self.desk.game())
    }

    /// Whether the window has the focus.
    pub fn has_focus(&self) -> bool {
        self.has_focus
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

    pub fn saving_problem(&self) -> Option<&Message> {
        self.saving_problem.as_ref()
    }

    pub fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }

    /// Returns whether the event changed the player's game.
    pub fn apply(&mut self, event: Event) -> bool {
        self.desk.apply(event, self.now)
    }

    pub fn switch_game(&mut self, wish: Wish) {
        self.desk.switch(wish, self.now);
    }

    /// Starts a game that goes on from the current move of `history`, with dice of its own.
    pub fn play_on(&mut self, history: &History, source: Origin) {
        self.branched_at = Some(*history.game().board());
        let history = self.desk.with_own_dice(history);
        self.switch_game(Wish::begin(SavedGame::played_on(&history, source)));
    }

    pub fn need_pars(&mut self, days: impl IntoIterator<Item = Date>) {
        self.effects.extend(self.pars.need(days));
    }

    /// Says why a strict game gets no help.
    pub fn refuse_help(&mut self, game: GameId) {
        self.inform(message!(if game == self.desk.game().id {
            "strict-no-help"
        } else {
            "strict-no-help-yet"
        }));
    }

    pub fn load_practice(&mut self) {
        self.practice.load();
    }

    pub fn note_practice(&mut self, record: Record) {
        self.practice.note(record);
    }

    pub fn keep_puzzles(&mut self, puzzles: &[Puzzle]) {
        for puzzle in puzzles {
            if !self.practice.notebook().has(puzzle) {
                self.practice.note(Record::Puzzle(puzzle.clone()));
            }
        }
    }

    /// Puts the clear mistakes of the player's game in the notebook, once the mentor has found them.
    pub fn gather_mistakes(&mut self) {
        let saved = self.desk.game();
        self.effects.extend(self.recapping.need(saved, saved.origin.is_players_own()));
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
        self.effects.push(Effect::Store(StoreRequest::Setting(change)));
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn navigate(&mut self, to: Navigation) {
        self.navigation = Some(to);
    }

    /// Replaces whatever the coach is doing; `None` only stops it. Every hint passes here, so none can
    /// help a game unnoted, or a strict game at all.
    pub fn ask_coach(&mut self, job: Option<Job>) {
        let Some(job) = job else { return self.coaching.cancel() };
        let advised_board = match &job {
            Job::Advise { board, .. } => *board,
            Job::Line { game, .. } => Some(*game.board()),
            _ => None,
        };
        if let Some(board) = advised_board {
            if self.desk.guards(&board) {
                return self.effects.push(Effect::Job(self.coaching.issue(), Job::Withhold));
            }
            self.desk.note_advice(&board, self.now);
        }
        let gives_verdicts = matches!(job, Job::Review { .. } | Job::Advise { last_move: Some(_), .. });
        if gives_verdicts
            && self.desk.game().marks.has(Mark::PlayedOn)
            && let Some(board) = self.branched_at.take()
        {
            self.desk.note_advice(&board, self.now);
        }
        self.effects.push(Effect::Job(self.coaching.issue(), job));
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
        self.desk.pass_time(now);
    }

    pub(super) fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
    }

    pub(super) fn need_recap(&mut self) {
        self.effects.extend(self.recapping.need(self.desk.game(), false));
    }

    pub(super) fn learn_recap(&mut self, recap: Recap) {
        self.recapping.learn(recap);
    }

    pub(super) fn learn_par(&mut self, day: Date, par: u64) {
        self.pars.learn(day, par);
    }

    pub(super) fn note_letter(&mut self, place: char, typed: char) {
        self.preferences.keycaps.note(place, typed);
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

    pub(super) fn saving_changed(&mut self, problem: Option<Message>) {
        self.saving_problem = problem.clone();
        match problem {
            Some(problem) => self.warn(problem),
            None => self.inform(message!("notice-saving-again")),
        }
    }

    /// Only its start is spoken, and not each step.
    pub(super) fn show_fetching(&mut self, percent: Option<usize>) {
        const KEY: &str = "notice-fetching";
        let notice = percent.map(|percent| Notice::news(message!(KEY, percent = percent)));
        match (notice, self.notices.shows(KEY)) {
            (Some(notice), true) => self.notices.show(notice),
            (Some(notice), false) => self.notify(notice),
            (None, true) => self.notices.dismiss(),
            (None, false) => {}
        }
    }

    /// Takes up what other windows have done.
    pub(super) fn catch_up(&mut self) {
        self.desk.catch_up(self.now);
        if self.practice.open_drill().is_some() {
            self.practice.load();
        }
    }

    pub(super) fn start_rating(&mut self, job: Job) {
        self.effects.push(Effect::Job(self.rating.issue(), job));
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

    pub(super) fn take_new_question(&mut self) -> bool {
        std::mem::take(&mut self.notices.has_new_question)
    }

    pub(super) fn take_navigation(&mut self) -> Option<Navigation> {
        self.navigation.take()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        let of_desk = self.desk.take_requests().into_iter().map(StoreRequest::Library);
        let of_practice = self.practice.take_requests().into_iter().map(StoreRequest::Practice);
        let mut effects: Vec<Effect> = of_desk.chain(of_practice).map(Effect::Store).collect();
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
