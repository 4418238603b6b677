//! The player's own game: moves, undo, and changing it for another.

use rand::Rng;

use super::{App, Effect, Mode, Notice, Purpose, StoreJob};
use crate::action::Action;
use crate::game::{Direction, Game, Outcome, Size};
use crate::history::History;
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::record::{Card, Event, GameId, Origin, Record, daily_seed, short_seed};
use crate::store::{Kept, Wanted};

/// A longer gap between two moves was a break, and counts as this much time played.
const LONGEST_THINK: f64 = 30.0;

impl App {
    /// Makes `record` the player's game, and plays `script` on it.
    pub(super) fn begin(
        &mut self,
        mut record: Record,
        kept_as: Option<(GameId, Option<u64>)>,
        script: &[Direction],
    ) {
        let (id, length) = kept_as.unwrap_or_else(|| {
            record.began = Some(self.now.date);
            let (seed, size) = (record.game().seed(), record.slot().size);
            // A game that goes on from a replay of the daily one is assisted, and is not that one.
            match record.origin == Origin::Daily && !record.assisted {
                true => (GameId::daily(seed, size), None),
                false => (GameId::new(self.now.date.date(), size, self.random.next_u64()), None),
            }
        });
        self.effects.push(Effect::Store(StoreJob::Open(Box::new(Kept {
            id: id.clone(),
            record: record.clone(),
            length,
        }))));
        for &direction in script {
            record.play_through(direction, |event| self.effects.push(Effect::Store(StoreJob::Add(event, 0))));
        }
        self.bests.count(&record);
        (self.id, self.record, self.notice, self.last_event_at) = (id, record, None, None);
        self.enter(Mode::Play);
        self.animate(TileMotion::Dealt);
    }

    /// Begins `record`, and offers the game that it replaces back.
    pub(super) fn replace_game(&mut self, mut record: Record, news: Message) {
        record.follows =
            if self.record.is_untouched() { self.record.follows.clone() } else { Some(self.id.clone()) };
        let is_news = record.follows.is_some() || record.origin != Origin::New;
        self.begin(record, None, &[]);
        if is_news {
            self.tell_of_new_game(news);
        }
    }

    pub(super) fn tell_of_new_game(&mut self, news: Message) {
        let offer = self.record.follows.as_ref().map(|_| ("notice-bring-back", Action::PreviousGame));
        // It outlasts a few moves, since a slip of the hand is often noticed late.
        self.notify(Notice { message: news, is_warning: false, offer, moves_left: 8 });
    }

    pub(super) fn new_game(&mut self) {
        let record = self.deal(self.record.slot().size);
        self.replace_game(record, message!("notice-new-game"));
    }

    pub(super) fn deal(&mut self, size: Size) -> Record {
        Record::new(Game::new(size, short_seed(self.random.next_u64())), Origin::New)
    }

    pub(super) fn bring_back_previous(&mut self) {
        if let Some(id) = self.record.follows.clone() {
            self.effects.push(Effect::Store(StoreJob::Find(Wanted::Game(id), Purpose::GoBack)));
        }
    }

    pub(super) fn play_size(&mut self, size: Size) {
        self.effects.push(Effect::Store(StoreJob::Find(Wanted::InProgress(size), Purpose::Size(size))));
    }

    pub(super) fn play_daily(&mut self) {
        let wanted = Wanted::Game(GameId::daily(self.todays_seed(), Size::default()));
        self.effects.push(Effect::Store(StoreJob::Find(wanted, Purpose::Daily)));
    }

    pub(super) fn todays_seed(&self) -> u64 {
        daily_seed(self.now.date.date())
    }

    pub(super) fn make_move(&mut self, direction: Direction) {
        if self.record.card().is_some() {
            return;
        }
        if self.apply(Event::Move(direction)) {
            self.show_move_made();
        } else {
            self.animate(TileMotion::Blocked(direction));
            self.announce(&[message!("spoken-blocked", direction = message!(direction.name()))]);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.record.game().moves() > 0 || self.can_undo_new_game()
    }

    /// Only before the first move, so that one Undo too many does not reach into another game.
    fn can_undo_new_game(&self) -> bool {
        self.record.history.moves().is_empty() && self.record.follows.is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.record.history.next_move().is_some()
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo_new_game() {
            return self.bring_back_previous();
        }
        if !self.apply(Event::Undo) {
            return;
        }
        self.animate(next_outcome(&self.record.history).map_or(TileMotion::Still, TileMotion::Unmoved));
        self.announce(&[message!("spoken-undone", score = self.record.game().score())]);
        self.refresh_hint();
    }

    pub(super) fn redo(&mut self) {
        if self.apply(Event::Redo) {
            self.show_move_made();
        }
    }

    /// Plays the last move's animation from now, or the nudge of `blocked`, as a screenshot needs.
    pub fn replay_last_move(&mut self, blocked: Option<Direction>) {
        match blocked {
            Some(direction) => self.animate(TileMotion::Blocked(direction)),
            None if self.record.game().moves() > 0 => {
                self.animate_move(last_outcome(&self.record.history));
                self.sheet_changed(None);
            }
            None => {}
        }
    }

    /// The one way that the player's game changes, so whatever changes it is saved.
    pub(super) fn apply(&mut self, event: Event) -> bool {
        if !self.record.apply(event) {
            return false;
        }
        let thought =
            self.last_event_at.replace(self.now.seconds).map_or(0.0, |last| self.now.seconds - last);
        let milliseconds = (thought.clamp(0.0, LONGEST_THINK) * 1000.0).round() as u64;
        self.record.played_ms = self.record.played_ms.saturating_add(milliseconds);
        self.bests.count(&self.record);
        self.effects.push(Effect::Store(StoreJob::Add(event, milliseconds)));
        true
    }

    pub(super) fn read_board(&mut self) {
        let word = |&value: &u64| if value == 0 { self.locale.word("cell-empty") } else { value.to_string() };
        let read = |(index, row): (usize, &Vec<u64>)| {
            let cells = row.iter().map(word).collect::<Vec<_>>().join(", ") + ".";
            message!("named-value", name = message!("row-spoken", row = index + 1), value = cells)
        };
        let rows: Vec<Message> = self.shown().board().rows().iter().enumerate().map(read).collect();
        self.announce(&rows);
    }

    fn show_move_made(&mut self) {
        let outcome = last_outcome(&self.record.history);
        let spoken = outcome.as_ref().map(|outcome| self.describe(outcome)).unwrap_or_default();
        self.announce(&spoken);
        self.animate_move(outcome);
        self.notice.take_if(|notice| {
            notice.moves_left -= 1;
            notice.moves_left == 0
        });
        self.refresh_hint();
    }

    fn describe(&self, outcome: &Outcome) -> Vec<Message> {
        let game = self.record.game();
        let absorbed = outcome.slides.iter().filter(|slide| slide.absorbed);
        let made: Vec<String> = absorbed.map(|slide| slide.tile.doubled().value().to_string()).collect();
        let merges = (!made.is_empty())
            .then(|| message!("spoken-merged", tiles = made.join(", "), score = game.score()));
        let (tile, cell) = (outcome.spawn.tile.value(), outcome.spawn.cell);
        let spawn = message!("spoken-spawn", tile = tile, row = cell.row + 1, column = cell.col + 1);
        merges
            .into_iter()
            .chain([spawn])
            .chain(self.record.card().map(|card| self.card_title(card)))
            .collect()
    }

    /// The tile that wins the player's game, written as on the tile: with no separators.
    pub(super) fn goal(&self) -> String {
        self.record.slot().size.goal().value().to_string()
    }

    pub(super) fn card_title(&self, card: Card) -> Message {
        match card {
            Card::Win => message!("win-title", goal = self.goal()),
            Card::Over => message!("over-title"),
        }
    }
}

/// What the move that led to the current position did.
pub(super) fn last_outcome(history: &History) -> Option<Outcome> {
    let mut before = history.previous()?;
    before.play(history.moves()[before.moves()])
}

/// What redo would do.
pub(super) fn next_outcome(history: &History) -> Option<Outcome> {
    let mut game = *history.game();
    game.play(history.next_move()?)
}
