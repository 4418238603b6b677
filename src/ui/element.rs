//! What a screen's `view` returns: rows and columns of widgets, with no place yet.

use std::any::Any;
use std::hash::Hash;

use taffy::prelude::{length, zero};
use taffy::{AlignContent, AlignItems, FlexDirection, FlexWrap};

use super::{AnyMessage, Look, Painter, Role, Surface, layout};
use crate::geometry::Rect;
use crate::scene::MeasureText;

/// A flexbox item. Unless it is told to grow or shrink, it takes the size of its content.
pub struct Element {
    pub(super) style: taffy::Style,
    pub(super) surface: Surface,
    pub(super) meaning: Option<Meaning>,
    pub(super) anchor: Option<&'static str>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Children(Vec<Element>),
    Widget(Box<dyn Widget>),
}

/// What an element is to the pointer, the keyboard and the screen reader.
#[derive(Clone)]
pub(super) struct Meaning {
    pub role: Role,
    pub name: String,
    pub message: Option<AnyMessage>,
    pub is_enabled: bool,
    pub needs_tooltip: bool,
    pub has_first_focus: bool,
}

impl Meaning {
    pub fn new(role: Role, name: String) -> Self {
        Self { role, name, message: None, is_enabled: true, needs_tooltip: false, has_first_focus: false }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub width: f32,
    pub height: f32,
}

/// A leaf of the layout, which paints itself in the place that it is given.
pub trait Widget {
    /// The size that it would like, within `width` if that is known.
    fn measure(&self, _width: Option<f32>, _fonts: &dyn MeasureText) -> Extent {
        Extent::default()
    }

    fn paint(&self, rect: Rect, painter: &mut Painter);
}

pub fn row(children: impl IntoIterator<Item = Element>) -> Element {
    Element::new(Content::Children(children.into_iter().collect()))
}

pub fn column(children: impl IntoIterator<Item = Element>) -> Element {
    let mut element = row(children);
    element.style.flex_direction = FlexDirection::Column;
    element
}

/// Takes up the room that its neighbours leave.
pub fn spacer() -> Element {
    row([]).fill()
}

/// Free drawing. It has no size of its own.
pub fn canvas(paint: impl Fn(Rect, &mut Painter) + 'static) -> Element {
    struct Canvas<F>(F);
    impl<F: Fn(Rect, &mut Painter)> Widget for Canvas<F> {
        fn paint(&self, rect: Rect, painter: &mut Painter) {
            self.0(rect, painter);
        }
    }
    Element::widget(Canvas(paint))
}

/// The first of `choices` that is narrow enough for its place, or else the last.
pub fn first_that_fits(choices: impl IntoIterator<Item = Element>) -> Element {
    Element::widget(FirstThatFits(choices.into_iter().collect()))
}

struct FirstThatFits(Vec<Element>);

impl FirstThatFits {
    fn choice(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Option<&Element> {
        let fits = |choice: &&Element| {
            width.is_none_or(|width| layout::measure(choice, None, fonts).width <= width + layout::SLACK)
        };
        self.0.iter().find(fits).or(self.0.last())
    }
}

impl Widget for FirstThatFits {
    fn measure(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Extent {
        self.choice(width, fonts).map(|choice| layout::measure(choice, width, fonts)).unwrap_or_default()
    }

    fn paint(&self, rect: Rect, painter: &mut Painter) {
        if let Some(choice) = self.choice(Some(rect.width), painter.fonts) {
            painter.place(choice, rect);
        }
    }
}

impl Element {
    pub fn widget(widget: impl Widget + 'static) -> Self {
        Self::new(Content::Widget(Box::new(widget)))
    }

    fn new(content: Content) -> Self {
        let style = taffy::Style { flex_shrink: 0.0, min_size: zero(), ..Default::default() };
        Self { style, surface: Surface::None, meaning: None, anchor: None, content }
    }

    pub fn width(mut self, width: f32) -> Self {
        self.style.size.width = length(width);
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.style.size.height = length(height);
        self
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    pub fn min_width(mut self, width: f32) -> Self {
        self.style.min_size.width = length(width);
        self
    }

    pub fn min_height(mut self, height: f32) -> Self {
        self.style.min_size.height = length(height);
        self
    }

    pub fn max_height(mut self, height: f32) -> Self {
        self.style.max_size.height = length(height);
        self
    }

    /// Gives way when its row or column is too full.
    pub fn shrink(self) -> Self {
        self.shrink_by(1.0)
    }

    /// Gives way this many times as much as a neighbour that only shrinks.
    pub fn shrink_by(mut self, weight: f32) -> Self {
        self.style.flex_shrink = weight;
        self
    }

    /// Starts from its own size, and then takes up spare room or gives way.
    pub fn grow(mut self) -> Self {
        self.style.flex_grow = 1.0;
        self.shrink()
    }

    /// Takes an equal share of the spare room, whatever its own size.
    pub fn fill(self) -> Self {
        self.fill_by(1.0)
    }

    pub fn fill_by(mut self, weight: f32) -> Self {
        self.style.flex_basis = zero();
        self.style.flex_grow = weight;
        self
    }

    pub fn gap(mut self, gap: f32) -> Self {
        self.style.gap = length(gap);
        self
    }

    /// Children that do not fit go on in another line.
    pub fn wrapping(mut self) -> Self {
        self.style.flex_wrap = FlexWrap::Wrap;
        self
    }

    pub fn padding(mut self, across: f32, down: f32) -> Self {
        let (across, down) = (length(across), length(down));
        self.style.padding = taffy::Rect { left: across, right: across, top: down, bottom: down };
        self
    }

    /// Children keep their own size across the row or column, in its middle.
    pub fn align_center(mut self) -> Self {
        self.style.align_items = AlignItems::CENTER;
        self
    }

    /// Children gather in the middle of the row's or column's length.
    pub fn justify_center(mut self) -> Self {
        self.style.justify_content = AlignContent::CENTER;
        self
    }

    pub fn justify_end(mut self) -> Self {
        self.style.justify_content = AlignContent::FLEX_END;
        self
    }

    /// What is painted beneath it.
    pub fn on(mut self, surface: Surface) -> Self {
        self.surface = surface;
        self
    }

    /// Makes it known to the screen reader.
    pub fn role(mut self, role: Role, name: impl Into<String>) -> Self {
        self.meaning = Some(Meaning::new(role, name.into()));
        self
    }

    /// Makes it a control, which sends `message` when it is pressed.
    pub fn control(self, look: Look, role: Role, name: impl Into<String>, message: impl Any + Hash) -> Self {
        self.on(Surface::Control(look)).role(role, name).sends(AnyMessage::new(message))
    }

    /// It has the focus when its screen opens. Of several, the last one does.
    pub fn focused(self, has_first_focus: bool) -> Self {
        self.with_meaning(|meaning| meaning.has_first_focus = has_first_focus)
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        self.with_meaning(|meaning| meaning.is_enabled = is_enabled)
    }

    /// Its name is not written on it, so a tooltip shows it.
    pub fn with_tooltip(self) -> Self {
        self.with_meaning(|meaning| meaning.needs_tooltip = true)
    }

    /// Lets [`Painter::anchor`] and [`super::Tree::anchor`] say where it came to lie.
    pub fn anchor(mut self, name: &'static str) -> Self {
        self.anchor = Some(name);
        self
    }

    pub(super) fn sends(self, message: AnyMessage) -> Self {
        self.with_meaning(|meaning| meaning.message = Some(message))
    }

    fn with_meaning(mut self, change: impl FnOnce(&mut Meaning)) -> Self {
        debug_assert!(self.meaning.is_some(), "give the element a role first");
        if let Some(meaning) = &mut self.meaning {
            change(meaning);
        }
        self
    }
}
