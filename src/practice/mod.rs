//! Practice: puzzles, lessons and drills.

pub mod lessons;
