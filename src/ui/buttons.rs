//! Buttons and sliders: the things that a player presses and drags.

use super::{CONTROL, Icon, NodeKey, Role, Slider, Style, Ui};
use crate::action::Action;
use crate::color::Color;
use crate::geometry::{Point, Rect};
use crate::scene::Font;
use crate::theme::Theme;

const GAP: f32 = 8.0;
const LABEL_SIZE: f32 = 14.0;
const ICON_SIZE: f32 = 16.0;
/// Labels shrink this far before buttons drop to their icons.
const SMALLEST_SHRINK: f32 = 0.8;

#[derive(Clone)]
pub struct Button {
    action: Action,
    label: String,
    icon: Option<Icon>,
    role: Role,
    is_primary: bool,
    is_enabled: bool,
    shows_label: bool,
    takes_focus_first: bool,
    /// When a row is tight, buttons drop their labels in this order, lowest first.
    rank: u8,
}

impl Button {
    pub fn new(action: Action, icon: impl Into<Option<Icon>>, label: String) -> Self {
        let icon = icon.into();
        Self {
            action,
            label,
            icon,
            role: Role::Button,
            is_primary: false,
            is_enabled: true,
            shows_label: true,
            takes_focus_first: false,
            rank: 0,
        }
    }

    /// One of a set of choices.
    pub fn radio(action: Action, label: String, is_chosen: bool) -> Self {
        Self { role: Role::Radio { is_chosen }, ..Self::new(action, None, label) }
    }

    pub fn toggled(self, is_on: bool) -> Self {
        Self { role: Role::Toggle { is_on }, ..self }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, rank: u8::MAX, ..self }
    }

    /// It has the focus when its screen opens.
    pub fn focused(self, takes_focus_first: bool) -> Self {
        Self { takes_focus_first, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn icon_only(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn keeping_label_longer(self) -> Self {
        Self { rank: self.rank + 1, ..self }
    }

    fn font(&self) -> Font {
        if self.is_primary { Font::Bold } else { Font::Medium }
    }
}

/// At rest, hovered and pressed.
pub fn primary_fills(theme: &Theme) -> [Color; 3] {
    [theme.accent, Color::WHITE.faded(0.1).over(theme.accent), Color::BLACK.faded(0.12).over(theme.accent)]
}

pub fn chosen_fills(theme: &Theme) -> [Color; 3] {
    [0.16, 0.22, 0.1].map(|opacity| theme.accent.faded(opacity))
}

impl Ui<'_> {
    pub fn button(&mut self, rect: Rect, button: Button) {
        self.buttons(rect, vec![button]);
    }

    /// The width that these would like, side by side.
    pub fn buttons_width(&self, buttons: &[Button]) -> f32 {
        buttons.iter().map(|button| self.button_width(button) + GAP).sum::<f32>() - GAP
    }

    /// Fills `row` with buttons, as equal in width as their labels allow.
    pub fn buttons(&mut self, mut row: Rect, mut buttons: Vec<Button>) {
        let shrink = self.fit(&mut buttons, row.width);
        let needs: Vec<f32> = buttons.iter().map(|button| self.fitted_width(button, shrink)).collect();
        let room = row.width - GAP * (buttons.len() - 1) as f32;
        // Raise the narrowest together until the row is full.
        let level = needs.iter().fold(room / needs.len() as f32, |level, _| {
            let (wide, narrow): (Vec<f32>, Vec<f32>) = needs.iter().partition(|&&need| need > level);
            (room - wide.iter().sum::<f32>()) / narrow.len().max(1) as f32
        });
        for (button, need) in buttons.into_iter().zip(needs) {
            self.draw_button(row.cut_left(need.max(level), GAP), button, shrink);
        }
    }

    /// Buttons at their own widths: the first `on_left` at one end of `row`, the rest at the other.
    pub fn toolbar(&mut self, mut row: Rect, mut buttons: Vec<Button>, on_left: usize) {
        let shrink = self.fit(&mut buttons, row.width);
        let spare = row.width + GAP
            - buttons.iter().map(|button| self.fitted_width(button, shrink) + GAP).sum::<f32>();
        for (index, button) in buttons.into_iter().enumerate() {
            row.cut_left(if index == on_left { spare } else { 0.0 }, 0.0);
            self.draw_button(row.cut_left(self.fitted_width(&button, shrink), GAP), button, shrink);
        }
    }

    /// Something pressable whose contents the caller paints, in the colour that this returns.
    pub fn pressable(&mut self, rect: Rect, role: Role, name: String, action: Action) -> Color {
        self.surface(rect, &Button { role, ..Button::new(action, None, name) }, false)
    }

    /// As [`Self::pressable`], but with no fill until it is hovered or chosen.
    pub fn row(&mut self, rect: Rect, role: Role, name: String, action: Action) -> Color {
        self.surface(rect, &Button { role, ..Button::new(action, None, name) }, true)
    }

    /// Makes `rect` draggable. Returns where the value lies, and whether the pointer is on it.
    pub fn slider_node(&mut self, rect: Rect, name: String, slider: Slider) -> (Point, bool) {
        let key = self.key(Role::Slider(slider), (slider.set)(0));
        self.node(Role::Slider(slider), name, rect).key = key;
        let ([start, end], share) = (slider.ends, slider.value as f32 / slider.most.max(1) as f32);
        (
            Point::new(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share),
            self.state(key) > 0,
        )
    }

    pub fn scrubber(&mut self, rect: Rect, name: String, value: usize, most: usize) {
        let track = rect.inset(8.0, 0.0).centered(rect.width - 16.0, 6.0);
        let ends = [track.x, track.right()].map(|x| Point::new(x, rect.center().y));
        let (knob, is_hot) = self.slider_node(rect, name, Slider { value, most, set: Action::Seek, ends });
        self.bar(track, (knob.x - track.x) / track.width, self.theme.accent);
        self.dot(knob, if is_hot { 8.0 } else { 7.0 }, self.inks.text);
    }

    /// Shows that rows `first..first + shown` of `total` are in view.
    pub fn scrollbar(&mut self, rect: Rect, name: String, first: usize, shown: usize, total: usize) {
        let thumb = (rect.height * shown as f32 / total as f32).max(28.0);
        let ends =
            [rect.y + thumb / 2.0, rect.bottom() - thumb / 2.0].map(|y| Point::new(rect.center().x, y));
        let (center, is_hot) = self.slider_node(
            rect,
            name,
            Slider { value: first, most: total - shown, set: Action::ScrollTo, ends },
        );
        self.fill(rect.centered(5.0, rect.height), 2.5, self.inks.button[0]);
        self.fill(
            Rect::around(center, 5.0, thumb),
            2.5,
            if is_hot { self.inks.text } else { self.inks.disabled },
        );
    }

    /// Drops labels until the row fits, and returns how far the remaining ones must shrink.
    fn fit(&self, buttons: &mut [Button], width: f32) -> f32 {
        loop {
            let labelled: f32 = buttons
                .iter()
                .filter(|button| button.shows_label)
                .map(|button| self.button_width(button))
                .sum();
            let shrink = (1.0 - (self.buttons_width(buttons) - width) / labelled.max(1.0)).min(1.0);
            let droppable = buttons.iter().filter(|button| button.shows_label && button.icon.is_some());
            let Some(lowest) = droppable.map(|button| button.rank).min().filter(|_| shrink < SMALLEST_SHRINK)
            else {
                return if labelled > 0.0 { shrink } else { 1.0 };
            };
            for button in buttons.iter_mut().filter(|button| button.rank == lowest && button.icon.is_some()) {
                button.shows_label = false;
            }
        }
    }

    fn fitted_width(&self, button: &Button, shrink: f32) -> f32 {
        self.button_width(button) * if button.shows_label { shrink } else { 1.0 }
    }

    fn button_width(&self, button: &Button) -> f32 {
        if button.shows_label { self.content_width(button) + 24.0 } else { CONTROL }
    }

    fn content_width(&self, button: &Button) -> f32 {
        self.width(&button.label, button.font(), LABEL_SIZE) + button.icon.map_or(0.0, |_| ICON_SIZE + 7.0)
    }

    fn draw_button(&mut self, rect: Rect, button: Button, shrink: f32) {
        let color = self.surface(rect, &button, false);
        if !button.shows_label {
            return button.icon.into_iter().for_each(|icon| self.icon(rect.center(), icon, ICON_SIZE, color));
        }
        // The padding gives way before the label does.
        let shrink = (shrink * 1.1).min(1.0).min((rect.width - 10.0) / self.content_width(&button));
        let mut content = rect.centered(self.content_width(&button) * shrink, rect.height);
        if let Some(icon) = button.icon {
            self.icon(
                content.cut_left(ICON_SIZE * shrink, 7.0 * shrink).center(),
                icon,
                ICON_SIZE * shrink,
                color,
            );
        }
        self.text(
            content.inset(-0.1, 0.0),
            &button.label,
            Style::new(button.font(), LABEL_SIZE * shrink, color),
        );
    }

    fn surface(&mut self, rect: Rect, button: &Button, is_flat: bool) -> Color {
        let (theme, inks, key) = (self.theme, self.inks, self.key(button.role, button.action));
        let node = self.node(button.role, &button.label, rect);
        (node.key, node.action, node.is_enabled, node.needs_tooltip) =
            (key, Some(button.action), button.is_enabled, !button.shows_label);
        if button.takes_focus_first {
            self.focus_last();
        }
        let state = self.state(key);
        let is_chosen = matches!(
            button.role,
            Role::Toggle { is_on: true }
                | Role::Radio { is_chosen: true }
                | Role::ListItem { is_selected: true }
        );
        let (fill, border, ink) = match () {
            () if !button.is_enabled => {
                (inks.button[0].faded(0.35), theme.outline.faded(0.35), inks.disabled)
            }
            () if button.is_primary => (primary_fills(theme)[state], Color::CLEAR, theme.on_accent),
            () if is_chosen => (chosen_fills(theme)[state], theme.accent, inks.accent),
            () if is_flat => {
                (if state == 0 { Color::CLEAR } else { inks.button[state] }, Color::CLEAR, inks.text)
            }
            () => (inks.button[state], theme.outline, inks.text),
        };
        self.outlined(rect, 8.0, fill, border, 1.0);
        ink
    }

    /// 0 at rest, 1 hovered, 2 pressed.
    fn state(&self, key: NodeKey) -> usize {
        let is_hovered = self.interaction.hovered == Some(key);
        usize::from(is_hovered) + usize::from(is_hovered && self.interaction.pressed == Some(key))
    }
}
