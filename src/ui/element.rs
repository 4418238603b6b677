//! What a screen's `view` returns: rows and columns of widgets, with no place yet.

use std::hash::Hash;

use taffy::prelude::{length, zero};
use taffy::{AlignContent, AlignItems, FlexDirection, FlexWrap};

use super::{Look, Painter, Role, Surface, layout};
use crate::geometry::Rect;
use crate::scene::MeasureText;

/// What a control sends when it is used. A control is known by the hash of its command, so it keeps
/// the focus while the screen around it changes.
pub trait Command: Copy + Hash + 'static {}

/// A flexbox item. Unless it is told to grow or shrink, it takes the size of its content.
pub struct Element<C> {
    pub(super) style: taffy::Style,
    pub(super) surface: Surface,
    pub(super) meaning: Option<Meaning<C>>,
    pub(super) anchor: Option<&'static str>,
    pub(super) content: Content<C>,
}

pub(super) enum Content<C> {
    Children(Vec<Element<C>>),
    Widget(Box<dyn Widget<C>>),
}

/// What an element is to the pointer, the keyboard and the screen reader.
#[derive(Clone)]
pub(super) struct Meaning<C> {
    pub role: Role<C>,
    pub name: String,
    pub command: Option<C>,
    pub is_enabled: bool,
    pub needs_tooltip: bool,
    pub has_first_focus: bool,
}

impl<C: Command> Meaning<C> {
    pub fn new(role: Role<C>, name: String) -> Self {
        Self { role, name, command: None, is_enabled: true, needs_tooltip: false, has_first_focus: false }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub width: f32,
    pub height: f32,
}

/// A leaf of the layout, which paints itself in the place that it is given.
pub trait Widget<C> {
    /// The size that it would like, within `width` if that is known.
    fn measure(&self, _width: Option<f32>, _fonts: &dyn MeasureText) -> Extent {
        Extent::default()
    }

    fn paint(&self, rect: Rect, painter: &mut Painter<C>);
}

pub fn row<C: Command>(children: impl IntoIterator<Item = Element<C>>) -> Element<C> {
    Element::new(Content::Children(children.into_iter().collect()))
}

pub fn column<C: Command>(children: impl IntoIterator<Item = Element<C>>) -> Element<C> {
    let mut element = row(children);
    element.style.flex_direction = FlexDirection::Column;
    element
}

/// Takes up the room that its neighbours leave.
pub fn spacer<C: Command>() -> Element<C> {
    row([]).fill()
}

/// Free drawing. It has no size of its own.
pub fn canvas<C: Command>(paint: impl Fn(Rect, &mut Painter<C>) + 'static) -> Element<C> {
    struct Canvas<F>(F);
    impl<C, F: Fn(Rect, &mut Painter<C>)> Widget<C> for Canvas<F> {
        fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
            self.0(rect, painter);
        }
    }
    Element::widget(Canvas(paint))
}

/// The first of `choices` that is narrow enough for its place, or else the last.
pub fn first_that_fits<C: Command>(choices: impl IntoIterator<Item = Element<C>>) -> Element<C> {
    Element::widget(FirstThatFits(choices.into_iter().collect()))
}

struct FirstThatFits<C>(Vec<Element<C>>);

impl<C: Command> FirstThatFits<C> {
    fn choice(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Option<&Element<C>> {
        let fits = |choice: &&Element<C>| {
            width.is_none_or(|width| layout::measure(choice, None, fonts).width <= width + layout::SLACK)
        };
        self.0.iter().find(fits).or(self.0.last())
    }
}

impl<C: Command> Widget<C> for FirstThatFits<C> {
    fn measure(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Extent {
        self.choice(width, fonts).map(|choice| layout::measure(choice, width, fonts)).unwrap_or_default()
    }

    fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
        if let Some(choice) = self.choice(Some(rect.width), painter.fonts) {
            painter.place(choice, rect);
        }
    }
}

impl<C: Command> Element<C> {
    pub fn widget(widget: impl Widget<C> + 'static) -> Self {
        Self::new(Content::Widget(Box::new(widget)))
    }

    fn new(content: Content<C>) -> Self {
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

    pub fn max_width(mut self, width: f32) -> Self {
        self.style.max_size.width = length(width);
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
    pub fn role(mut self, role: Role<C>, name: impl Into<String>) -> Self {
        self.meaning = Some(Meaning::new(role, name.into()));
        self
    }

    /// Makes it a control, which sends `command` when it is pressed.
    pub fn control(self, look: Look, role: Role<C>, name: impl Into<String>, command: impl Into<C>) -> Self {
        self.on(Surface::Control(look)).role(role, name).sends(command.into())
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

    pub(super) fn sends(self, command: C) -> Self {
        self.with_meaning(|meaning| meaning.command = Some(command))
    }

    fn with_meaning(mut self, change: impl FnOnce(&mut Meaning<C>)) -> Self {
        debug_assert!(self.meaning.is_some(), "give the element a role first");
        if let Some(meaning) = &mut self.meaning {
            change(meaning);
        }
        self
    }
}
