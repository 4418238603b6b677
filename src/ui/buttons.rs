//! Buttons, and rows of them that drop labels to fit.

use super::layout::SLACK;
use super::style::{self, CONTROL, ICON, Ink, TextStyle, space};
use super::{Command, Element, Extent, Icon, Look, Painter, Role, Surface, Widget, icon, row, spacer, text};
use crate::geometry::Rect;
use crate::scene::{Font, MeasureText};

const ICON_GAP: f32 = 7.0;
/// Beside a label. In a tight row the padding gives way as far as the second.
const PADDING: f32 = space::MEDIUM;
const LEAST_PADDING: f32 = space::SNUG;

#[derive(Clone)]
pub struct Button<C> {
    command: C,
    label: String,
    icon: Option<Icon>,
    role: Role<C>,
    look: Look,
    is_enabled: bool,
    shows_label: bool,
    has_first_focus: bool,
    importance: Importance,
}

/// When a row is tight, the least important buttons drop their labels first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Ordinary,
    Raised,
    Primary,
}

impl<C: Command> Button<C> {
    pub fn new(command: impl Into<C>, icon: impl Into<Option<Icon>>, label: String) -> Self {
        Self {
            command: command.into(),
            label,
            icon: icon.into(),
            role: Role::Button,
            look: Look::Plain,
            is_enabled: true,
            shows_label: true,
            has_first_focus: false,
            importance: Importance::Ordinary,
        }
    }

    /// One of a set of choices.
    pub fn radio(command: impl Into<C>, label: String, is_chosen: bool) -> Self {
        Self { role: Role::Radio { is_chosen }, ..Self::new(command, None, label) }
    }

    pub fn toggled(self, is_on: bool) -> Self {
        Self { role: Role::Toggle { is_on }, ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, importance: Importance::Primary, ..self }
    }

    pub fn flat(self) -> Self {
        Self { look: Look::Flat, ..self }
    }

    /// It has the focus when its screen opens.
    pub fn focused(self, has_first_focus: bool) -> Self {
        Self { has_first_focus, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn icon_only(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn keeping_label_longer(self) -> Self {
        Self { importance: self.importance.max(Importance::Raised), ..self }
    }

    /// The button on its own, at the size that it would like.
    pub fn element(&self) -> Element<C> {
        let face = self.face().height(CONTROL);
        if self.shows_label { face.padding(PADDING, 0.0) } else { face.width(CONTROL) }
    }

    /// As [`Self::element`], with as little room beside its label as it can have.
    pub fn tight_element(&self) -> Element<C> {
        let element = self.element();
        if self.shows_label { element.padding(LEAST_PADDING, 0.0) } else { element }
    }

    fn without_icon_beside_label(self) -> Self {
        if self.shows_label { Self { icon: None, ..self } } else { self }
    }

    fn face(&self) -> Element<C> {
        let picture = self.icon.map(|picture| icon(picture, ICON, Ink::Normal));
        let words = self.shows_label.then(|| text(self.label.as_str(), self.text_style()).shrink());
        let face = row(picture.into_iter().chain(words))
            .gap(ICON_GAP)
            .align_center()
            .justify_center()
            .on(Surface::Control(self.look))
            .role(self.role, self.label.as_str())
            .sends(self.command)
            .enabled(self.is_enabled)
            .focused(self.has_first_focus);
        if self.shows_label { face } else { face.with_tooltip() }
    }

    fn text_style(&self) -> TextStyle {
        let style = style::BUTTON.lines(1);
        if self.look == Look::Primary { style.font(Font::Bold) } else { style }
    }

    /// One with no label is `square` wide.
    fn width(&self, padding: f32, square: f32, fonts: &dyn MeasureText) -> f32 {
        if !self.shows_label {
            return square;
        }
        let style = self.text_style();
        let picture = if self.icon.is_some() { ICON + ICON_GAP } else { 0.0 };
        picture + fonts.width(&self.label, style.font) * style.size + 2.0 * padding
    }
}

/// Buttons side by side. Short of room they lose padding, then labels; their text keeps its size.
pub struct ButtonRow<C> {
    buttons: Vec<Button<C>>,
    /// With this many at the left end and the rest at the right, each at its own width.
    on_left: Option<usize>,
}

impl<C: Command> ButtonRow<C> {
    /// They fill the row, as equal in width as their labels allow.
    pub fn filling(buttons: impl IntoIterator<Item = Button<C>>) -> Element<C> {
        Element::widget(Self { buttons: buttons.into_iter().collect(), on_left: None }).height(CONTROL)
    }

    /// The first `on_left` stand at one end of the row, and the rest at the other.
    pub fn at_ends(buttons: impl IntoIterator<Item = Button<C>>, on_left: usize) -> Element<C> {
        let buttons = buttons.into_iter().collect();
        Element::widget(Self { buttons, on_left: Some(on_left) }).height(CONTROL)
    }

    /// The buttons, with as many labels as fit in `width`.
    fn fitted(&self, width: f32, square: f32, fonts: &dyn MeasureText) -> Vec<Button<C>> {
        let mut buttons = self.buttons.clone();
        let fits =
            |buttons: &[Button<C>]| total_width(buttons, LEAST_PADDING, square, fonts) <= width + SLACK;
        for importance in [Importance::Ordinary, Importance::Raised, Importance::Primary] {
            if fits(&buttons) {
                break;
            }
            // An important button says more with its label alone than with its icon alone.
            let plain: Vec<Button<C>> =
                buttons.iter().cloned().map(Button::without_icon_beside_label).collect();
            if importance != Importance::Ordinary && fits(&plain) {
                return plain;
            }
            for button in &mut buttons {
                if button.importance == importance && button.icon.is_some() {
                    button.shows_label = false;
                }
            }
        }
        buttons
    }
}

impl<C: Command> Widget<C> for ButtonRow<C> {
    fn measure(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Extent {
        let wanted = total_width(&self.buttons, PADDING, CONTROL, fonts);
        Extent { width: wanted.min(width.unwrap_or(wanted)), height: CONTROL }
    }

    fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
        // In a higher row they are larger, as far as they all fit.
        let share = (rect.width + space::SMALL) / self.buttons.len().max(1) as f32 - space::SMALL;
        let square = rect.height.min(share).max(CONTROL);
        let buttons = self.fitted(rect.width, square, painter.fonts);
        let labelled = buttons.iter().filter(|button| button.shows_label).count();
        let excess = (total_width(&buttons, PADDING, square, painter.fonts) - rect.width).max(0.0);
        let padding = PADDING - excess / (2 * labelled.max(1)) as f32;
        let element = |button: &Button<C>| {
            let width = button.width(padding, square, painter.fonts);
            match self.on_left {
                Some(_) => button.face().width(width).shrink(),
                None if labelled > 0 && !button.shows_label => button.face().width(width),
                None => button.face().min_width(width).fill(),
            }
        };
        let mut elements: Vec<Element<C>> = buttons.iter().map(element).collect();
        if let Some(on_left) = self.on_left {
            let on_right = row(elements.split_off(on_left.min(elements.len()))).gap(space::SMALL);
            let between = if elements.is_empty() { 0.0 } else { space::SMALL };
            let ends = [row(elements).gap(space::SMALL), spacer().min_width(between), on_right];
            return painter.place(&row(ends), rect);
        }
        painter.place(&row(elements).gap(space::SMALL), rect);
    }
}

fn total_width<C: Command>(buttons: &[Button<C>], padding: f32, square: f32, fonts: &dyn MeasureText) -> f32 {
    let gaps = buttons.len().saturating_sub(1) as f32 * space::SMALL;
    buttons.iter().map(|button| button.width(padding, square, fonts)).sum::<f32>() + gaps
}
