//! The help panel: the keys in force.

use super::super::App;
use crate::action::{Action, Panel};
use crate::game::Direction;
use crate::geometry::Rect;
use crate::message::message;
use crate::scene::Font;
use crate::ui::{Role, Style, Ui};

const COMMANDS: [(&str, Action); 13] = [
    ("undo", Action::Undo),
    ("redo", Action::Redo),
    ("new-game", Action::NewGame),
    ("hint", Action::Hint),
    ("help-autoplay", Action::Autoplay),
    ("help-review", Action::Review),
    ("copy", Action::Copy),
    ("paste", Action::Paste),
    ("help-read-board", Action::ReadBoard),
    ("menu", Action::Open(Panel::Menu)),
    ("help", Action::Open(Panel::Help)),
    ("help-full-screen", Action::FullScreen),
    ("help-quit", Action::Quit),
];
const CAP_GAP: f32 = 5.0;

impl App {
    pub(super) fn help(&self, ui: &mut Ui) {
        let caps = |action: Action| {
            self.settings.keys.chords(action).map(|chord| chord.to_string()).collect::<Vec<_>>()
        };
        // The first key of each direction shares a cap, then the second, and so on.
        let moves = [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
            .map(|direction| caps(Action::Move(direction)));
        let set = |index: usize| {
            moves.iter().map(|keys| keys.get(index).map_or("–", String::as_str)).collect::<Vec<_>>().join(" ")
        };
        let mut rows =
            vec![("help-move", (0..moves.iter().map(Vec::len).max().unwrap_or(0)).map(set).collect())];
        rows.extend(COMMANDS.map(|(name, action)| (name, caps(action))));
        rows.push(("help-focus", ["Tab", "Enter", "Esc"].map(String::from).into()));

        self.panel(ui, "help", 28.0 * (rows.len() + 1) as f32, |ui, mut body, _| {
            let goal = self.say(message!("help-goal", goal = self.goal()));
            ui.label(body.cut_top(18.0, 10.0), &goal, Style::new(Font::Regular, 13.0, ui.inks.muted));
            for (row, (name, caps)) in body.rows(rows.len(), 0.0).zip(rows) {
                self.help_row(
                    ui,
                    row,
                    &self.word(name),
                    if caps.is_empty() { vec![self.word("help-unbound")] } else { caps },
                );
            }
        });
    }

    fn help_row(&self, ui: &mut Ui, mut row: Rect, name: &str, caps: Vec<String>) {
        ui.node(Role::Label, self.say(message!("named-value", name = name, value = caps.join(", "))), row);
        let style = Style::new(Font::Medium, 12.0, ui.inks.text).centered();
        let mut room = row.width * 0.6;
        let widths = caps
            .iter()
            .map(|cap| (ui.width(cap, style.font, style.size) + 14.0).max(24.0).min(row.width * 0.55));
        let fitting: Vec<f32> = widths
            .take_while(|width| {
                room -= width + CAP_GAP;
                room >= 0.0
            })
            .collect();
        for (width, cap) in fitting.into_iter().zip(&caps).rev() {
            let place = row.cut_right(width, CAP_GAP).centered(width, (row.height - 4.0).min(22.0));
            ui.outlined(place, 5.0, ui.inks.button[0], ui.theme.outline.over(ui.inks.button[1]), 1.0);
            ui.text(place.inset(3.0, 0.0), cap, style);
        }
        ui.text(row, name, Style::new(Font::Regular, 14.0, ui.inks.text));
    }
}
