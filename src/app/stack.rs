//! Which screens are open. Modes lie one over another with the player's own game at the bottom,
//! and each keeps its panels, so closing a mode returns to just where it was opened from.

use super::modes::Play;
use super::screen::{Mode, Panel};
use crate::action::PanelName;

pub struct Stack {
    own_game: Layer,
    above: Vec<Layer>,
    changes: u64,
}

struct Layer {
    mode: Box<dyn Mode>,
    /// The one in front is last.
    panels: Vec<OpenPanel>,
}

struct OpenPanel {
    name: PanelName,
    panel: Box<dyn Panel>,
}

impl Stack {
    pub fn new() -> Self {
        Self { own_game: Layer::of(Box::new(Play::default())), above: Vec::new(), changes: 0 }
    }

    /// Counts the times that another screen has come to the front.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn mode(&self) -> &dyn Mode {
        &*self.top().mode
    }

    pub fn mode_mut(&mut self) -> &mut dyn Mode {
        &mut *self.top_mut().mode
    }

    pub fn shows_own_game(&self) -> bool {
        self.above.is_empty()
    }

    pub fn panel(&self) -> Option<(PanelName, &dyn Panel)> {
        self.top().panels.last().map(|open| (open.name, &*open.panel))
    }

    pub fn panel_name(&self) -> Option<PanelName> {
        self.panel().map(|(name, _)| name)
    }

    pub fn panel_mut(&mut self) -> Option<&mut Box<dyn Panel>> {
        self.top_mut().panels.last_mut().map(|open| &mut open.panel)
    }

    pub fn open_panels(&self) -> usize {
        self.top().panels.len()
    }

    pub fn depth(&self) -> usize {
        self.own_game.panels.len() + self.above.iter().map(|layer| 1 + layer.panels.len()).sum::<usize>()
    }

    pub fn deadline(&self) -> Option<f64> {
        if self.panel().is_some() { None } else { self.mode().deadline() }
    }

    /// An earlier mode of the same kind is closed, with all above it, so the stack stays short.
    pub fn open_mode(&mut self, mode: Box<dyn Mode>) {
        if let Some(twin) = self.above.iter().position(|layer| layer.mode.kind() == mode.kind()) {
            self.above.truncate(twin);
        }
        self.above.push(Layer::of(mode));
        self.changes += 1;
    }

    pub fn close_mode(&mut self) {
        self.above.pop();
        self.changes += 1;
    }

    /// Shows the player's own game with nothing over it.
    pub fn close_all(&mut self) {
        self.above.clear();
        self.close_panels();
    }

    /// Another game is the player's own now. What is open stays open.
    pub fn begin_game(&mut self) {
        self.own_game.mode = Box::new(Play::default());
        self.changes += 1;
    }

    /// The menu always stays under another panel, for Back to return to.
    pub fn open_panel(&mut self, name: PanelName, panel: Box<dyn Panel>) {
        let panels = &mut self.top_mut().panels;
        panels
            .retain(|open| open.name != name && (open.name == PanelName::MENU || panel.returns_to_opener()));
        panels.push(OpenPanel { name, panel });
        self.changes += 1;
    }

    pub fn close_panel(&mut self) {
        self.top_mut().panels.pop();
        self.changes += 1;
    }

    pub fn close_panels(&mut self) {
        self.top_mut().panels.clear();
        self.changes += 1;
    }

    fn top(&self) -> &Layer {
        self.above.last().unwrap_or(&self.own_game)
    }

    fn top_mut(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.own_game)
    }
}

impl Layer {
    fn of(mode: Box<dyn Mode>) -> Self {
        Self { mode, panels: Vec::new() }
    }
}
