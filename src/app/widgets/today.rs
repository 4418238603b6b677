//! How today's daily game stands, in a few words.

use crate::app::view::View;
use crate::library::Whereabouts;
use crate::message::message;

/// `None` until the games have been listed.
pub fn status(view: &View) -> Option<String> {
    let (day, saved) = (view.context.now().date.date(), view.desk.game());
    let (is_over, score) = match view.desk.daily_results()?.on(day) {
        None => return Some(view.word("daily-row-not-played")),
        // The list is older than the last move.
        Some(result) if result.whereabouts == Whereabouts::OnBoard => (saved.is_over(), saved.game().score()),
        Some(result) => (result.over, result.score),
    };
    Some(if is_over {
        view.say(message!("daily-score", score = score))
    } else {
        view.word("daily-row-unfinished")
    })
}
