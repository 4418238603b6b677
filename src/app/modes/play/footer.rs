//! The line under the player's game: its facts, or for a newcomer how to play.

use super::goal;
use crate::action::Action;
use crate::app::frame::Form;
use crate::app::ui::style::{self, FOOTNOTE, space};
use crate::app::ui::{Element, column, first_that_fits, label};
use crate::app::view::View;
use crate::app::widgets::{footer, marks};
use crate::message::message;
use crate::settings::Keymap;

/// The tip stays for this many moves of a player's first game.
const MOVES_WITH_TIP: usize = 8;

pub fn view(view: &View) -> Element {
    let saved = view.desk.game();
    if view.form != Form::Wide && needs_tip(view) {
        let goal = || goal(saved);
        let lines = [
            move_letters(view).map(|keys| message!("how-to-play", keys = keys, goal = goal())),
            Some(message!("how-to-play-rebound", goal = goal())),
            Some(message!("welcome-merge", goal = goal())),
        ];
        let lines =
            lines.into_iter().flatten().map(|line| label(view.say(line), FOOTNOTE.centered().lines(1)));
        return first_that_fits(lines);
    }
    let has_moved = saved.game().moves() > 0;
    let number = has_moved.then(|| view.say(message!("move-number", moves = saved.game().moves())));
    let facts: Vec<String> =
        number.into_iter().chain(marks(view.locale, saved.origin, saved.standing())).collect();
    if facts.is_empty() {
        return column([]);
    }
    footer::facts(&facts.join(" · "), has_moved.then(|| view.locale.clock(saved.timing.played_ms)))
}

/// The wide form's footer has no room for the tip, so it stands where hints would be.
pub fn welcome(view: &View) -> Option<Element> {
    if view.form != Form::Wide || !needs_tip(view) {
        return None;
    }
    let slide = view.word(if has_default_keys(view) { "welcome-slide" } else { "welcome-slide-rebound" });
    let merge = view.say(message!("welcome-merge", goal = goal(view.desk.game())));
    let words = label(format!("{slide}\n{merge}"), style::SMALL.muted().centered());
    Some(column([words]).padding(space::SMALL, 0.0))
}

/// The records tell whether any other game has been played.
fn needs_tip(view: &View) -> bool {
    let (saved, records) = (view.desk.game(), view.desk.records());
    let is_only_record = |size| size == saved.size() && records.best(size) == saved.best;
    let is_ordinary = saved.standing().is_ranked() && saved.day().is_none();
    // Undo can make a game short again. It marks the game too, so the tip does not come back.
    let moves = saved.history.turns().len();
    let is_young =
        moves == 0 || (moves < MOVES_WITH_TIP && !saved.standing().is_assisted && saved.card().is_none());
    is_ordinary && is_young && records.sizes().all(is_only_record)
}

/// Such as WASD, if the default keys are all in force.
fn move_letters(view: &View) -> Option<String> {
    if !has_default_keys(view) {
        return None;
    }
    let preferences = view.context.preferences();
    let letter =
        |action: Action| preferences.key_name(preferences.settings.keys.chords(action).last()?, action);
    Action::WASD.into_iter().map(letter).collect()
}

fn has_default_keys(view: &View) -> bool {
    view.context.settings().keys == Keymap::default()
}
