//! A small toolkit that knows nothing of the game.
//!
//! A screen describes itself as a tree of [`Element`]s. A [`Painter`] has taffy lay them out, and
//! turns them into one [`Tree`], which serves drawing, clicks, focus and the screen reader alike.
//! The [`Controller`] holds that tree, and turns the pointer and the keys into commands.
//!
//! All of these are generic in `C`, the application's own [`Command`] type.

mod access;
mod buttons;
mod charts;
mod controller;
mod element;
mod layout;
mod painter;
mod scroll;
pub mod style;
mod surface;
mod text;
mod tree;
mod trend_chart;

pub use access::{Announcement, node_key, tree_update};
pub use buttons::{Button, ButtonRow};
pub use charts::{Bar, Plot, bar, column_chart, dot, scrubber};
pub use controller::{Assistive, Controller, Cursor, NOTCH, NavigationKey, Response, SWIPE};
pub use element::{Command, Element, Extent, Widget, canvas, column, first_that_fits, row, spacer};
pub use lucide_icons::Icon;
pub use painter::{Painter, Window};
pub use scroll::{List, scroll};
pub use surface::{Look, SheetKind, Surface};
pub use text::{compact_label, icon, label, text};
pub use tree::{CellInput, CellPicker, Node, NodeKey, Plane, Role, Slider, Tree};
pub use trend_chart::{ChartPoint, TrendChart};
