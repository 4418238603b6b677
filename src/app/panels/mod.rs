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
use crate::app::ui::Icon;

struct Entry {
    name: PanelName,
    /// With an icon, the menu lists it.
    icon: Option<Icon>,
    open: fn(&mut Context) -> Box<dyn Panel>,
}

const PANELS: &[Entry] = &[
    Entry { name: PanelName::MENU, icon: None, open: menu::open },
    Entry { name: PanelName::DAILY, icon: None, open: daily::open },
    Entry { name: PanelName::PRACTICE, icon: None, open: practice::open },
    Entry { name: PanelName::DRILLS, icon: None, open: drills::open },
    Entry { name: PanelName::LESSONS, icon: None, open: lessons::open },
    Entry { name: PanelName("games"), icon: Some(Icon::History), open: games::open },
    Entry { name: PanelName::STATS, icon: Some(Icon::ChartColumn), open: stats::open },
    Entry { name: PanelName("settings"), icon: Some(Icon::Settings), open: settings::open },
    Entry { name: PanelName::KEYS, icon: None, open: keys::open },
    Entry { name: PanelName::SHARE, icon: None, open: share::open },
    Entry { name: PanelName::HELP, icon: Some(Icon::CircleQuestionMark), open: help::open },
];

pub fn open(name: PanelName, context: &mut Context) -> Option<Box<dyn Panel>> {
    PANELS.iter().find(|entry| entry.name == name).map(|entry| (entry.open)(context))
}
