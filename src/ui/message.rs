//! What a control sends when it is used.

use std::any::{Any, TypeId};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// A message of any screen's own type. One tree holds the controls of several screens, and each
/// screen recognises its messages by their type.
#[derive(Clone)]
pub struct AnyMessage {
    value: Rc<dyn Any>,
    /// A control is known by what it does, so it keeps the focus while the screen around it changes.
    pub(super) identity: u64,
}

impl AnyMessage {
    pub fn new<T: Any + Hash>(value: T) -> Self {
        let mut hasher = DefaultHasher::new();
        (TypeId::of::<T>(), &value).hash(&mut hasher);
        Self { value: Rc::new(value), identity: hasher.finish() }
    }

    /// The message, if it is of this type.
    pub fn get<T: Any + Clone>(&self) -> Option<T> {
        self.value.downcast_ref().cloned()
    }
}

impl fmt::Debug for AnyMessage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "message {:x}", self.identity)
    }
}
