//! The line of facts at the foot of the window.

use crate::app::ui::style::{FOOTNOTE, space};
use crate::app::ui::{Element, first_that_fits, label, row};
use crate::app::view::View;
use crate::game::Game;
use crate::message::message;

/// One at each end, or `left` alone where both do not fit.
pub fn facts(left: &str, right: Option<String>) -> Element {
    let left = || label(left, FOOTNOTE.counter()).grow();
    let both = right.map(|right| row([left(), label(right, FOOTNOTE.right().counter())]).gap(space::MEDIUM));
    first_that_fits(both.into_iter().chain([row([left()])]))
}

/// For a game that is not the player's own: its length and its size.
pub fn length(view: &View, moves: usize, game: &Game) -> Element {
    facts(&view.say(message!("moves", moves = moves)), Some(game.board().size().to_string()))
}
