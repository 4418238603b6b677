//! Each day's par, which is worked out when a screen first needs it.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Effect;
use crate::jobs::Job;
use crate::ticket::Stub;

#[derive(Default)]
pub struct Pars {
    /// `None` while the answer is on its way.
    by_day: BTreeMap<Date, Option<u64>>,
    working_out: Stub,
}

impl Pars {
    pub fn on(&self, day: Date) -> Option<u64> {
        *self.by_day.get(&day)?
    }

    /// The job to start, unless all of `days` have been asked for already.
    pub(super) fn need(&mut self, days: impl IntoIterator<Item = Date>) -> Option<Effect> {
        let asked_for = self.by_day.len();
        days.into_iter().for_each(|day| _ = self.by_day.entry(day).or_default());
        if self.by_day.len() == asked_for {
            return None;
        }
        let unknown = self.by_day.iter().rev().filter(|(_, par)| par.is_none()).map(|(&day, _)| day);
        Some(Effect::Job(self.working_out.issue(), Job::Par(unknown.collect())))
    }

    pub(super) fn learn(&mut self, day: Date, par: u64) {
        self.by_day.insert(day, Some(par));
    }
}
