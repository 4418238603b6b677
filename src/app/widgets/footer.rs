//! The line of facts at the foot of the window.

use crate::app::ui::style::{FOOTNOTE, space};
use crate::app::ui::{Element, first_that_fits, label, row};

/// One at each end, or `left` alone where both do not fit.
pub fn facts(left: &str, right: Option<String>) -> Element {
    let left = || label(left, FOOTNOTE.counter()).grow();
    let both = right.map(|right| row([left(), label(right, FOOTNOTE.right().counter())]).gap(space::MEDIUM));
    first_that_fits(both.into_iter().chain([row([left()])]))
}
