//! The panels, a file to each.

mod daily;
mod drills;
mod games;
mod help;
mod keys;
mod lessons;
mod menu;
mod practice;
mod purpose;
mod settings;
mod shapes;
pub mod share;
mod stats;
pub mod unsaved;

pub use daily::DailyCommand;
pub use drills::DrillListCommand;
pub use games::GamesCommand;
pub use help::HelpCommand;
pub use keys::KeysCommand;
pub use lessons::LessonListCommand;
pub use menu::MenuCommand;
pub use practice::PracticeCommand;
pub use shapes::ShapeCommand;

use super::Context;
use super::screen::Panel;
use crate::action::PanelName;

pub fn open(name: PanelName, context: &mut Context) -> Option<Box<dyn Panel>> {
    let open = match name {
        PanelName::MENU => menu::open,
        PanelName::DAILY => daily::open,
        PanelName::PRACTICE => practice::open,
        PanelName::DRILLS => drills::open,
        PanelName::LESSONS => lessons::open,
        PanelName::GAMES => games::open,
        PanelName::STATS => stats::open,
        PanelName::SETTINGS => settings::open,
        PanelName::KEYS => keys::open,
        PanelName::SHARE => share::open,
        PanelName::HELP => help::open,
        _ => return None,
    };
    Some(open(context))
}
