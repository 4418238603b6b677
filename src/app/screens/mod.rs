//! Builds the tree from the state, a file to each screen.

mod cards;
mod coach;
mod frame;
mod games;
mod help;
mod menu;
mod notice;
mod replay;
mod settings;
mod stats;

pub(super) use replay::review_summary;

use super::{App, Mode, Sheet};
use crate::action::{Action, Panel};
use crate::geometry::Rect;
use crate::library::Origin;
use crate::message::Message;
use crate::scene::Font;
use crate::ui::{Button, CONTROL, Icon, Layout, Role, SPACING, Style, Tree, Ui};

const PANEL_PADDING: f32 = 16.0;

impl App {
    pub(super) fn build_tree(&self) -> Tree {
        let dock = match &self.mode {
            Mode::Play => self.hint.as_ref().map_or(0.0, |_| coach::HINT_HEIGHT),
            Mode::Autoplay(_) => coach::AUTOPLAY_HEIGHT,
            Mode::Replay(shown) => replay::height(shown),
        };
        let layout = Layout::new(self.viewport, dock);
        let mut ui = Ui::new(layout, self.viewport.scale, self.theme(), self.interaction, &*self.fonts);
        self.header(&mut ui);
        ui.board(self.shown().board(), &self.locale);
        match &self.mode {
            Mode::Play => {
                self.toolbar(&mut ui);
                match &self.hint {
                    Some(hint) => self.hint_bars(&mut ui, hint),
                    None => self.welcome(&mut ui),
                }
            }
            Mode::Autoplay(autoplay) => self.autoplay_controls(&mut ui, autoplay),
            Mode::Replay(replay) => self.replay_controls(&mut ui, replay),
        }
        self.footer(&mut ui);
        match self.sheet() {
            Some(Sheet::Card(card)) => self.card(&mut ui, card),
            Some(Sheet::Panel(Panel::Menu)) => self.menu(&mut ui),
            Some(Sheet::Panel(Panel::Games)) => self.games(&mut ui),
            Some(Sheet::Panel(Panel::Stats)) => self.stats(&mut ui),
            Some(Sheet::Panel(Panel::Settings)) => self.settings(&mut ui),
            Some(Sheet::Panel(Panel::Help)) => self.help(&mut ui),
            None => {}
        }
        self.notice.iter().for_each(|notice| self.notice(&mut ui, notice));
        ui.finish()
    }

    fn word(&self, key: &str) -> String {
        self.locale.word(key)
    }

    fn say(&self, message: Message) -> String {
        self.locale.say(&message)
    }

    fn button(&self, action: Action, icon: Icon, key: &str) -> Button {
        Button::new(action, icon, self.word(key))
    }

    /// The words for what sets a game apart.
    fn marks(&self, origin: Origin, assisted: bool) -> Vec<String> {
        let origin = (origin != Origin::New).then(|| self.word(&format!("mark-{}", origin.name())));
        origin.into_iter().chain(assisted.then(|| self.word("mark-assisted"))).collect()
    }

    /// A glass panel with about `height` for its contents, which get that room and the spare
    /// part of the title's row.
    fn panel(&self, ui: &mut Ui, title: &str, height: f32, contents: impl FnOnce(&mut Ui, Rect, Rect)) {
        let title = self.word(title);
        let rect = ui.layout.panel(height + CONTROL + SPACING + 2.0 * PANEL_PADDING);
        ui.sheet(&title, rect, true, |ui| {
            let mut body = rect.inset(PANEL_PADDING, PANEL_PADDING);
            let mut bar = body.cut_top(CONTROL, SPACING);
            let (place, close) = match self.panels.len() {
                1 => (bar.cut_right(CONTROL, 8.0), self.button(Action::Close, Icon::X, "close")),
                _ => (bar.cut_left(CONTROL, SPACING), self.button(Action::Close, Icon::ChevronLeft, "back")),
            };
            let heading = bar.cut_left(ui.width(&title, Font::Bold, 20.0) + 1.0, SPACING);
            ui.text(heading, &title, Style::new(Font::Bold, 20.0, ui.inks.text));
            ui.node(Role::Heading, &title, heading);
            ui.button(place, close.icon_only().focused(true));
            contents(ui, body, bar);
        });
    }
}

/// Muted lines in the middle of `rect`, where there is nothing else to show.
fn placeholder(ui: &mut Ui, rect: Rect, text: &str) {
    let style = Style::new(Font::Regular, 13.0, ui.inks.muted).centered();
    let lines: Vec<String> =
        text.lines().flat_map(|line| ui.wrap(line, style, rect.width - 16.0, 2)).collect();
    let block = rect.centered(rect.width, 19.0 * lines.len() as f32);
    block.rows(lines.len(), 0.0).zip(&lines).for_each(|(row, line)| ui.text(row, line, style));
    ui.node(Role::Label, text, block);
}
