//! The player's own game: moves, undo, and changing it for another.

use super::App;
use crate::game::{Direction, Outcome};
use crate::history::History;
use crate::library::{Card, Event, Switch};
use crate::message::{Message, message};
use crate::motion::TileMotion;

impl App {
    pub(super) fn switch(&mut self, switch: Switch) {
        self.library.switch(switch, self.now);
    }

    pub(super) fn make_move(&mut self, direction: Direction) {
        if self.library.game().card().is_some() {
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
        self.library.game().game().moves() > 0 || self.library.undo_leads_back()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.library.game().history.next_move().is_some()
    }

    pub(super) fn undo(&mut self) {
        if self.library.undo_leads_back() {
            return self.switch(Switch::Back);
        }
        if !self.apply(Event::Undo) {
            return;
        }
        self.animate(
            next_outcome(&self.library.game().history).map_or(TileMotion::Still, TileMotion::Unmoved),
        );
        self.announce(&[message!("spoken-undone", score = self.library.game().game().score())]);
        self.refresh_hint();
    }

    pub(super) fn redo(&mut self) {
        if self.apply(Event::Redo) {
            self.show_move_made();
        }
    }

    pub(super) fn apply(&mut self, event: Event) -> bool {
        self.library.apply(event, self.now)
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
        let outcome = last_outcome(&self.library.game().history);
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
        let game = self.library.game().game();
        let absorbed = outcome.slides.iter().filter(|slide| slide.absorbed);
        let made: Vec<String> = absorbed.map(|slide| slide.tile.doubled().value().to_string()).collect();
        let merges = (!made.is_empty())
            .then(|| message!("spoken-merged", tiles = made.join(", "), score = game.score()));
        let (tile, cell) = (outcome.spawn.tile.value(), outcome.spawn.cell);
        let spawn = message!("spoken-spawn", tile = tile, row = cell.row + 1, column = cell.col + 1);
        merges
            .into_iter()
            .chain([spawn])
            .chain(self.library.game().card().map(|card| self.card_title(card)))
            .collect()
    }

    /// The tile that wins the player's game, written as on the tile: with no separators.
    pub(super) fn goal(&self) -> String {
        self.library.game().slot().size.goal().value().to_string()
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
