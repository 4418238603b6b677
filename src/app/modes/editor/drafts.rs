//! Every draft so far, for undo and redo.

use super::draft::Draft;

pub struct Drafts {
    earlier: Vec<Draft>,
    current: Draft,
    undone: Vec<Draft>,
}

impl Drafts {
    pub fn new(first: Draft) -> Self {
        Self { earlier: Vec::new(), current: first, undone: Vec::new() }
    }

    pub fn current(&self) -> Draft {
        self.current
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A draft that changes nothing is no step, and leaves what can be redone.
    pub fn push(&mut self, draft: Draft) {
        if draft != self.current {
            self.earlier.push(std::mem::replace(&mut self.current, draft));
            self.undone.clear();
        }
    }

    /// Takes the place of the last step, so that one undo takes back both.
    pub fn amend(&mut self, draft: Draft) {
        if draft != self.current {
            self.undo();
            self.undone.clear();
            self.push(draft);
        }
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.current, draft));
        }
    }

    pub fn redo(&mut self) {
        if let Some(draft) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.current, draft));
        }
    }
}
