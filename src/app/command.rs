//! All that a control can send. One tree holds the controls of several screens, so their commands
//! share one type, and each screen takes out its own.

use super::{modes, panels};
use crate::action::Action;
use crate::settings::Change;

/// Defines the enum, and converts what each variant holds into it and back.
macro_rules! commands {
    ($($variant:ident($held:ty),)*) => {
        #[derive(Clone, Copy, Hash)]
        pub enum Command {
            $($variant($held),)*
        }

        $(impl From<$held> for Command {
            fn from(held: $held) -> Self {
                Self::$variant(held)
            }
        }

        impl TryFrom<Command> for $held {
            type Error = Command;

            fn try_from(command: Command) -> Result<Self, Command> {
                if let Command::$variant(held) = command { Ok(held) } else { Err(command) }
            }
        })*
    };
}

commands! {
    Action(Action),

    Autoplay(modes::AutoplayCommand),
    Drill(modes::DrillCommand),
    Editor(modes::editor::EditorCommand),
    Lesson(modes::lesson::LessonCommand),
    Play(modes::PlayCommand),
    Puzzles(modes::PuzzlesCommand),
    Replay(modes::ReplayCommand),
    Review(modes::ReviewCommand),
    Trial(modes::TrialCommand),

    Daily(panels::DailyCommand),
    DrillList(panels::DrillListCommand),
    Games(panels::GamesCommand),
    Help(panels::HelpCommand),
    Keys(panels::KeysCommand),
    LessonList(panels::LessonListCommand),
    Menu(panels::MenuCommand),
    Practice(panels::PracticeCommand),
    Settings(Change),
    Shape(panels::ShapeCommand),
    Share(panels::share::ShareCommand),
    Unsaved(panels::unsaved::UnsavedCommand),
}

impl crate::ui::Command for Command {}
