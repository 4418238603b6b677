//! The daily game's results and streak.
