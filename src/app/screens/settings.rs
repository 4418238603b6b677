//! The settings panel.

use super::super::App;
use crate::action::{Action, Animation};
use crate::locale::{LANGUAGES, language_name};
use crate::scene::{Align, Font};
use crate::theme::ThemeChoice;
use crate::ui::{Button, CONTROL, Role, Style, Ui};

const CHOICES_PER_ROW: usize = 4;
const PATH_LINES: usize = 2;

impl App {
    pub(super) fn settings(&self, ui: &mut Ui) {
        let theme = |theme: ThemeChoice| {
            let is_chosen = theme == self.settings.theme;
            Button::radio(Action::SetTheme(theme), self.word(&format!("theme-{}", theme.name())), is_chosen)
                .focused(is_chosen)
        };
        let animation = |animation: Animation| {
            Button::radio(
                Action::SetAnimation(animation),
                self.word(&format!("animation-{}", animation.name())),
                animation == self.animation(),
            )
        };
        let language = |code: Option<&'static str>| {
            let name =
                code.map_or_else(|| self.word("language-system"), |code| language_name(code).to_owned());
            Button::radio(Action::SetLanguage(code), name, code == self.settings.language)
        };
        let groups: [(&str, Vec<Button>); 3] = [
            ("theme", ThemeChoice::ALL.map(theme).into()),
            ("animation", Animation::ALL.map(animation).into()),
            ("language", LANGUAGES.iter().map(|&(code, _)| Some(code)).chain([None]).map(language).collect()),
        ];
        let rows_height =
            |choices: &[Button]| choices.len().div_ceil(CHOICES_PER_ROW) as f32 * (CONTROL + 8.0) - 8.0;
        let height = groups.iter().map(|(_, choices)| 38.0 + rows_height(choices)).sum::<f32>()
            + 18.0 * (1 + PATH_LINES) as f32;
        self.panel(ui, "settings", height, |ui, mut body, _| {
            let spacing = 16.0 + ((body.height - height) / 3.0).clamp(0.0, 20.0);
            for (name, choices) in groups {
                ui.caption(body.cut_top(14.0, 8.0), &self.word(name), Align::Left);
                let mut area = body.cut_top(rows_height(&choices), spacing);
                ui.group(Role::Group, self.word(name), area, |ui| {
                    choices
                        .chunks(CHOICES_PER_ROW)
                        .for_each(|row| ui.buttons(area.cut_top(CONTROL, 8.0), row.to_vec()));
                });
            }
            let style = Style::new(Font::Regular, 12.0, ui.inks.muted);
            ui.label(body.cut_top(18.0, 0.0), &self.word("settings-keys"), style);
            ui.node(Role::Label, &self.settings_path, body);
            for line in ui.wrap(&self.settings_path, style, body.width, PATH_LINES) {
                ui.text(body.cut_top(18.0, 0.0), &line, Style { color: ui.inks.text, ..style });
            }
        });
    }
}
