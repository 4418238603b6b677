//! Layout and widgets. Each widget paints itself and adds its node to one [`Tree`], which then
//! serves drawing, hit-testing, keyboard focus and the screen reader alike.

mod access;
mod board;
mod builder;
mod buttons;
mod charts;
mod layout;
mod tree;

pub use access::{node_key, tree_update};
pub use board::BoardView;
pub use builder::{Style, Ui};
pub use buttons::Button;
#[cfg(test)]
pub use buttons::{chosen_fills, primary_fills};
pub use charts::Plot;
pub use layout::{CONTROL, Form, Layout, SPACING};
pub use lucide_icons::Icon;
pub use tree::{Interaction, NodeKey, Plane, Role, Slider, Tree};
