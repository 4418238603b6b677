//! Text and icons.

use super::layout::SLACK;
use super::style::{Ink, Overflow, TextStyle};
use super::{Command, Element, Extent, Icon, Painter, Role, Widget, canvas};
use crate::color::Color;
use crate::geometry::{Point, Rect};
use crate::scene::{Align, Font, MeasureText, Shape, Text};

/// Text for the eye alone: part of something whose name the screen reader already has.
pub fn text<C: Command>(content: impl Into<String>, style: TextStyle) -> Element<C> {
    let content = content.into();
    let content = if style.font == Font::Caption { content.to_uppercase() } else { content };
    Element::widget(Paragraph { content, style })
}

/// Text that the screen reader hears too.
pub fn label<C: Command>(content: impl Into<String>, style: TextStyle) -> Element<C> {
    let content = content.into();
    text(content.as_str(), style).role(Role::Label, content)
}

/// A label that takes small print rather than a third line.
pub fn compact_label<C: Command>(content: String, style: TextStyle) -> Element<C> {
    let small_print = TextStyle { size: 11.0, line_height: 13.0, ..style };
    let [usual, small] = [style, small_print].map(|style| Paragraph { content: content.clone(), style });
    Element::widget(Compact { usual, small }).role(Role::Label, content)
}

pub fn icon<C: Command>(icon: Icon, size: f32, ink: Ink) -> Element<C> {
    canvas(move |rect, painter| painter.icon(rect.center(), icon, size, painter.color(ink))).square(size)
}

struct Paragraph {
    content: String,
    style: TextStyle,
}

impl Paragraph {
    fn width_of(&self, line: &str, fonts: &dyn MeasureText) -> f32 {
        width_at_size_one(line, self.style, fonts) * self.style.size
    }

    fn lines(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Vec<String> {
        let Overflow::Wrap { most_lines } = self.style.overflow else { return vec![self.content.clone()] };
        let Some(width) = width else { return self.content.lines().map(str::to_owned).collect() };
        let mut lines = fonts.wrap(&self.content, self.style.font, (width + SLACK) / self.style.size);
        if lines.len() > most_lines {
            lines.truncate(most_lines);
            if let Some(last) = lines.last_mut() {
                let room = width - self.width_of("…", fonts);
                while self.width_of(last, fonts) > room && last.pop().is_some() {}
                last.push('…');
            }
        }
        lines
    }
}

impl<C: Command> Widget<C> for Paragraph {
    fn measure(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Extent {
        let lines = self.lines(width, fonts);
        let widest = lines.iter().map(|line| self.width_of(line, fonts)).fold(0.0, f32::max);
        let height = lines.len() as f32 * self.style.line_height;
        Extent { width: widest.min(width.unwrap_or(widest)), height }
    }

    fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
        let lines = self.lines(Some(rect.width), painter.fonts);
        let block = rect.centered(rect.width, lines.len() as f32 * self.style.line_height);
        for (place, line) in block.rows(lines.len(), 0.0).zip(&lines) {
            painter.text(place, line, self.style);
        }
    }
}

struct Compact {
    usual: Paragraph,
    small: Paragraph,
}

impl Compact {
    fn choice(&self, width: Option<f32>, fonts: &dyn MeasureText) -> &Paragraph {
        if self.usual.lines(width, fonts).len() <= 2 { &self.usual } else { &self.small }
    }
}

impl<C: Command> Widget<C> for Compact {
    fn measure(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Extent {
        Widget::<C>::measure(self.choice(width, fonts), width, fonts)
    }

    fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
        self.choice(Some(rect.width), painter.fonts).paint(rect, painter);
    }
}

impl<C: Command> Painter<'_, C> {
    /// Paints one line, level with the middle of `rect`.
    pub fn text(&mut self, rect: Rect, text: &str, style: TextStyle) {
        let TextStyle { font, align, mut size, .. } = style;
        let is_counter = style.overflow == Overflow::Counter;
        if is_counter || style.overflow == Overflow::Figure {
            size = size.min((rect.width + SLACK) / width_at_size_one(text, style, self.fonts));
        }
        let x = match align {
            Align::Left => rect.x,
            Align::Center => rect.center().x,
            Align::Right => rect.right(),
        };
        let (anchor, color) = (Point::new(x, rect.center().y), self.color(style.ink));
        if !text.is_empty() && size > 0.0 {
            self.shape(Shape::Text(Text {
                content: text.into(),
                font,
                size,
                color,
                anchor,
                align,
                is_counter,
            }));
        }
    }

    pub fn icon(&mut self, center: Point, icon: Icon, size: f32, color: Color) {
        let content = char::from(icon).to_string().into();
        self.shape(Shape::Text(Text::centered(content, Font::Icons, size, color, center)));
    }
}

fn width_at_size_one(line: &str, style: TextStyle, fonts: &dyn MeasureText) -> f32 {
    if style.overflow == Overflow::Counter {
        fonts.counter_width(line, style.font)
    } else {
        fonts.width(line, style.font)
    }
}
