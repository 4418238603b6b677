//! The files of trained weights. The desktop's program holds them all. A browser fetches each when a
//! job first needs it, since together they are several times as large as the rest of the game.

/// The bytes of `assets/coach/NAME.weights`.
#[cfg(not(target_family = "wasm"))]
macro_rules! weights {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/coach/", $name, ".weights"))
    };
}

#[cfg(target_family = "wasm")]
macro_rules! weights {
    ($name:literal) => {
        &$crate::coach::weights::fetched::take($name)
    };
}

pub(super) use weights;

#[cfg(target_family = "wasm")]
pub mod fetched {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use crate::coach::{Adviser, counts_points};
    use crate::game::Size;

    thread_local!(static FILES: RefCell<BTreeMap<String, Vec<u8>>> = RefCell::default());

    /// The files that must be supplied before `adviser` is asked about a board of this size.
    pub fn needed(adviser: Adviser, size: Size) -> Vec<String> {
        let mut names = vec!["mentor".into(), "mentor-survival".into()];
        // On small boards the mentor leans on the engine's network.
        if counts_points(size) && (size != Size::default() || adviser != Adviser::Mentor) {
            let (rows, columns) = (size.rows(), size.columns());
            names.push(format!("{}x{}", rows.min(columns), rows.max(columns)));
        }
        if size == Size::default() && adviser != Adviser::Mentor {
            names.push("4x4-last".into());
        }
        names
    }

    pub fn supply(name: String, bytes: Vec<u8>) {
        FILES.with_borrow_mut(|files| files.insert(name, bytes));
    }

    /// Each is unpacked only once, so it need not be kept.
    pub fn take(name: &str) -> Vec<u8> {
        FILES.with_borrow_mut(|files| files.remove(name)).unwrap_or_default()
    }
}
