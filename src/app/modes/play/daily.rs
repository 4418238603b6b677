//! What a daily game adds to play: a word when its day has passed.

use crate::app::Context;
use crate::app::notices::Notice;
use crate::library::daily::Attempt;
use crate::message::message;

#[derive(Default)]
pub struct Midnight {
    was_mentioned: bool,
}

impl Midnight {
    /// It is noticed at the next move, so that no timer has to wake the program.
    pub fn after_move(&mut self, context: &mut Context) {
        if !self.was_mentioned
            && let Some(attempt) = Attempt::of(context.library.id(), context.library.game())
            && attempt.is_ranked
            && attempt.day < context.now.date.date()
        {
            self.was_mentioned = true;
            let date = context.preferences.locale.day_and_month(attempt.day);
            context.notify(Notice::news(message!("daily-new-day", date = date)).lasting(8));
        }
    }
}
