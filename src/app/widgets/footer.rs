//! The line of facts at the foot of the window.

use crate::app::frame::Form;
use crate::app::ui::style::{FOOTNOTE, space};
use crate::app::ui::{Element, first_that_fits, label, row};
use crate::app::view::View;
use crate::game::Game;
use crate::message::message;

/// `progress` at the left, and the game's size and seed at the right if there is room.
pub fn facts(view: &View, progress: &str, game: &Game) -> Element {
    let (size, seed) = (game.board().size().to_string(), game.seed().to_string());
    let identity = label(view.say(message!("size-and-seed", size = size, seed = seed)), FOOTNOTE.right());
    // In a tall window it stays clear of the rounded corners of a panel over it.
    let padding = if view.form == Form::Wide { 0.0 } else { space::SMALL };
    let left = || label(progress, FOOTNOTE.lines(1)).grow();
    let lines = [row([left(), identity]).gap(space::MEDIUM), row([left()])];
    first_that_fits(lines.map(|line| line.padding(padding, 0.0)))
}

/// For a game that is not the player's own: its length.
pub fn length(view: &View, moves: usize, game: &Game) -> Element {
    facts(view, &view.say(message!("moves", moves = moves)), game)
}
