//! A word when a daily game's day has passed.

use crate::app::Context;
use crate::app::notices::Notice;
use crate::message::message;

#[derive(Default)]
pub struct Midnight {
    was_mentioned: bool,
}

impl Midnight {
    /// It is noticed at the next move, so that no timer has to wake the program.
    pub fn after_move(&mut self, context: &mut Context) {
        if !self.was_mentioned
            && let Some(day) = context.desk().game().day()
            && context.desk().game().standing().is_ranked()
            && day < context.now().date.date()
        {
            self.was_mentioned = true;
            let date = context.locale().day_and_month(day);
            context.notify(Notice::news(message!("daily-new-day", date = date)).lasting(8));
        }
    }
}
