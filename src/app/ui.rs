//! The toolkit as the app uses it: every control sends a [`Command`].

pub use super::command::Command;
pub use crate::ui::*;

pub type Button = crate::ui::Button<Command>;
pub type ButtonRow = crate::ui::ButtonRow<Command>;
pub type CellPicker = crate::ui::CellPicker<Command>;
pub type Controller = crate::ui::Controller<Command>;
pub type Element = crate::ui::Element<Command>;
pub type Painter<'a> = crate::ui::Painter<'a, Command>;
pub type Response = crate::ui::Response<Command>;
pub type Role = crate::ui::Role<Command>;
pub type Tree = crate::ui::Tree<Command>;
