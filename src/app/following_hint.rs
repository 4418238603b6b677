//! A hint that, once it is on, follows the board until it is turned off.

use super::view::View;
use super::widgets::board::BoardMark;
use super::widgets::hint::HintView;

#[derive(Default)]
pub struct FollowingHint {
    /// The last answer stays up while the next is on its way, so that its bars do not flicker.
    shown: Option<HintView>,
    /// Whether `shown` is about the board as it now stands.
    is_current: bool,
}

impl FollowingHint {
    pub fn is_on(&self) -> bool {
        self.shown.is_some()
    }

    pub fn shown(&self) -> Option<&HintView> {
        self.shown.as_ref()
    }

    /// Turns it on, and says that the coach is thinking until the next answer comes.
    pub fn begin(&mut self) {
        self.shown = Some(HintView::thinking());
    }

    pub fn turn_off(&mut self) {
        self.shown = None;
    }

    pub fn board_changed(&mut self) {
        self.is_current = false;
    }

    pub fn answered(&mut self, hint: HintView) {
        *self = Self { shown: Some(hint), is_current: true };
    }

    /// An old answer has none, since they would point at the wrong tiles.
    pub fn marks(&self, view: &View) -> Vec<BoardMark> {
        match &self.shown {
            Some(hint) if self.is_current => hint.marks(view),
            _ => Vec::new(),
        }
    }
}
