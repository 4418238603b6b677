pub use super::help::open;
