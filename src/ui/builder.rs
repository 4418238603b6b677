//! Builds a [`Tree`]: nodes, plain shapes and text, glass, and at the end the focus ring and tooltip.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use super::tree::Node;
use super::{Icon, Interaction, Layout, NodeKey, Plane, Role, Tree};
use crate::color::Color;
use crate::geometry::{Point, Rect};
use crate::scene::{Align, Clip, Font, Glass, Glow, MeasureText, Quad, Rounded, Shape, Text};
use crate::theme::{Inks, Theme};

/// Text shrinks this far to fit, and is then cut short.
const SMALLEST_SHRINK: f32 = 0.55;

#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub color: Color,
    pub align: Align,
}

impl Style {
    pub fn new(font: Font, size: f32, color: Color) -> Self {
        Self { font, size, color, align: Align::Left }
    }

    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

pub struct Ui<'a> {
    pub theme: &'static Theme,
    /// For whatever the next widget stands on.
    pub inks: &'static Inks,
    pub layout: Layout,
    /// Device pixels to one of the layout's.
    pub(super) scale: f32,
    pub(super) interaction: Interaction,
    pub(super) tree: Tree,
    pub(super) fonts: &'a dyn MeasureText,
    plane: Plane,
    parent: Option<usize>,
    default_focus: Option<usize>,
}

impl<'a> Ui<'a> {
    pub fn new(
        layout: Layout,
        scale: f32,
        theme: &'static Theme,
        interaction: Interaction,
        fonts: &'a dyn MeasureText,
    ) -> Self {
        let tree = Tree { zoom: layout.zoom, window: layout.window, ..Tree::default() };
        let (inks, scale) = (&theme.on_window, scale * layout.zoom);
        Self {
            theme,
            inks,
            layout,
            scale,
            interaction,
            tree,
            fonts,
            plane: Plane::Base,
            parent: None,
            default_focus: None,
        }
    }

    pub fn finish(mut self) -> Tree {
        let chosen = self
            .tree
            .nodes
            .iter()
            .position(|node| Some(node.key) == self.interaction.focused && self.tree.can_reach(node));
        self.tree.focus = chosen.or(self.default_focus);
        // The board has the focus all through a game, and shows it only when Tab leads there.
        let shows_focus = |node: &&Node| {
            self.interaction.keyboard_in_use && (chosen.is_some() || node.plane == Plane::Sheet)
        };
        let focused = self.tree.focused().filter(shows_focus).cloned();
        if let Some(node) = &focused {
            let radius =
                if matches!(node.role, Role::Board { .. }) { self.tree.board.outline.radius } else { 8.0 };
            self.plane = node.plane;
            self.outlined(
                node.rect.inset(-3.5, -3.5),
                radius + 3.5,
                Color::CLEAR,
                self.inks_on(node.plane).accent,
                2.0,
            );
        }
        let lingering = self
            .interaction
            .hovered
            .filter(|_| self.interaction.is_lingering)
            .and_then(|key| self.tree.get(key));
        if let Some(node) =
            lingering.cloned().or(focused.filter(|_| chosen.is_some())).filter(|node| node.needs_tooltip)
        {
            self.tooltip(&node);
        }
        self.tree
    }

    /// Adds a node that paints nothing by itself.
    pub fn node(&mut self, role: Role, name: impl Into<String>, rect: Rect) -> &mut Node {
        // A node that does nothing is known by its place among its siblings.
        let siblings = self
            .tree
            .nodes
            .iter()
            .filter(|node| node.parent == self.parent && discriminant(&node.role) == discriminant(&role));
        let key = self.key(role, (self.parent.map(|index| self.tree.nodes[index].key), siblings.count()));
        let (parent, plane, name) = (self.parent, self.plane, name.into());
        self.tree.nodes.push_mut(Node {
            key,
            parent,
            role,
            name,
            rect,
            plane,
            action: None,
            is_enabled: true,
            needs_tooltip: false,
        })
    }

    /// Adds a node, and what `children` adds goes under it.
    pub fn group(
        &mut self,
        role: Role,
        name: impl Into<String>,
        rect: Rect,
        children: impl FnOnce(&mut Self),
    ) {
        self.node(role, name, rect);
        let outer = self.parent.replace(self.tree.nodes.len() - 1);
        children(self);
        self.parent = outer;
    }

    /// The node just added gets the focus, unless the player has put it elsewhere.
    pub fn focus_last(&mut self) {
        self.default_focus = self.tree.nodes.len().checked_sub(1);
    }

    /// The node just added shows its name in a tooltip.
    pub fn tooltip_last(&mut self) {
        self.tree.nodes.last_mut().into_iter().for_each(|node| node.needs_tooltip = true);
    }

    pub fn on_plane(&mut self, plane: Plane, contents: impl FnOnce(&mut Self)) {
        let outer = (std::mem::replace(&mut self.plane, plane), self.inks);
        contents(self);
        (self.plane, self.inks) = outer;
    }

    /// A pane of frosted glass with `contents` on it: a modal panel, or else a card.
    pub fn sheet(&mut self, name: &str, rect: Rect, is_modal: bool, contents: impl FnOnce(&mut Self)) {
        self.tree.is_modal = is_modal;
        self.on_plane(Plane::Sheet, |ui| {
            let (theme, outline) = (ui.theme, Rounded { rect, radius: if is_modal { 12.0 } else { 14.0 } });
            ui.inks = ui.inks_on(Plane::Sheet);
            ui.shadow(outline, 14.0);
            let tint = if is_modal { theme.panel_tint } else { theme.card_tint };
            ui.paint(Shape::Glass(Glass { outline, tint, edge: theme.glass_edge, sigma: 16.0 }));
            ui.group(Role::Dialog { is_modal }, name, rect, contents);
        });
    }

    /// A box that groups things on the window.
    pub fn panel_box(&mut self, rect: Rect) {
        let fill = if self.plane == Plane::Sheet { self.inks.button[0] } else { self.theme.boxes };
        self.outlined(rect, 8.0, fill, self.theme.outline, 1.0);
    }

    /// A small raised surface, for a notice or a tooltip.
    pub fn bubble(&mut self, rect: Rect, radius: f32) {
        self.shadow(Rounded { rect, radius }, 5.0);
        let border = self.theme.outline.over(self.theme.on_window.button[1]);
        self.outlined(rect, radius, self.theme.boxes, border, 1.0);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, fill: Color) {
        self.outlined(rect, radius, fill, Color::CLEAR, 0.0);
    }

    pub fn outlined(&mut self, rect: Rect, radius: f32, fill: Color, border: Color, border_width: f32) {
        if (fill.alpha > 0.0 || border.alpha > 0.0) && !rect.is_empty() {
            self.paint(Shape::Quad(Quad { outline: Rounded { rect, radius }, fill, border, border_width }));
        }
    }

    pub fn dot(&mut self, center: Point, radius: f32, fill: Color) {
        self.fill(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, fill);
    }

    pub fn width(&self, text: &str, font: Font, size: f32) -> f32 {
        self.fonts.width(text, font) * size
    }

    /// Paints one line in `rect`, fitted to its width. The screen reader does not hear it.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) {
        let fitting = (rect.width / self.fonts.width(text, style.font)).min(style.size);
        let size = fitting.max(style.size * SMALLEST_SHRINK);
        let content = if size > fitting {
            self.cut_to(text, style.font, size, rect.width) + "…"
        } else {
            text.to_owned()
        };
        let x = match style.align {
            Align::Left => rect.x,
            Align::Center => rect.center().x,
            Align::Right => rect.right(),
        };
        let Style { font, color, align, .. } = style;
        self.paint(Shape::Text(Text {
            content: content.into(),
            font,
            size,
            color,
            anchor: Point::new(x, rect.center().y),
            align,
        }));
    }

    /// Text that the screen reader hears too.
    pub fn label(&mut self, rect: Rect, text: &str, style: Style) {
        self.text(rect, text, style);
        self.node(Role::Label, text, rect);
    }

    /// Small capitals over a group of things.
    pub fn caption(&mut self, rect: Rect, text: &str, align: Align) {
        self.text(
            rect,
            &text.to_uppercase(),
            Style { align, ..Style::new(Font::Caption, 10.5, self.inks.muted) },
        );
    }

    pub fn icon(&mut self, center: Point, icon: Icon, size: f32, color: Color) {
        let content = char::from(icon).to_string().into();
        self.paint(Shape::Text(Text {
            content,
            font: Font::Icons,
            size,
            color,
            anchor: center,
            align: Align::Center,
        }));
    }

    /// Breaks `text` into at most `most` lines of `width`, between words where it can.
    pub fn wrap(&self, text: &str, style: Style, width: f32, most: usize) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while self.width(rest, style.font, style.size) > width {
            let fitting = self.cut_to(rest, style.font, style.size, width);
            if lines.len() + 1 == most || fitting.is_empty() {
                lines.push(fitting + "…");
                return lines;
            }
            let end = fitting
                .rfind([' ', '/', '\\'])
                .filter(|&end| end > fitting.len() / 2)
                .map_or(fitting.len(), |end| end + 1);
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
        }
        lines.push(rest.to_owned());
        lines
    }

    pub fn mark_score_box(&mut self, rect: Rect) {
        self.tree.score_box = rect;
    }

    pub(super) fn paint(&mut self, shape: Shape) {
        self.tree.paints[self.plane as usize].push(shape.at_rest());
    }

    pub(super) fn shadow(&mut self, caster: Rounded, sigma: f32) {
        let outline = Rounded { rect: caster.rect.shifted(0.0, sigma * 0.6), ..caster };
        self.paint(Shape::Glow(Glow {
            outline,
            color: self.theme.shadow,
            sigma,
            clip: Clip::Outside(caster),
        }));
    }

    pub(super) fn key(&self, role: Role, identity: impl Hash) -> NodeKey {
        let mut hasher = DefaultHasher::new();
        (self.plane, discriminant(&role), identity).hash(&mut hasher);
        // Two buttons may do the same thing.
        while self.tree.nodes.iter().any(|node| node.key.0 == hasher.finish()) {
            hasher.write_u8(0);
        }
        NodeKey(hasher.finish())
    }

    fn inks_on(&self, plane: Plane) -> &'static Inks {
        match plane {
            Plane::Sheet if self.tree.is_modal => &self.theme.on_panel,
            Plane::Sheet => &self.theme.on_card,
            _ => &self.theme.on_window,
        }
    }

    /// The longest start of `text` that leaves room for an ellipsis within `width`.
    fn cut_to(&self, text: &str, font: Font, size: f32, width: f32) -> String {
        let mut room = width - self.width("…", font, size);
        let fits = |letter: &char| {
            room -= self.width(letter.encode_utf8(&mut [0; 4]), font, size);
            room >= 0.0
        };
        text.chars().take_while(fits).collect()
    }

    fn tooltip(&mut self, node: &Node) {
        let window = self.layout.window.inset(4.0, 4.0);
        let width = (self.width(&node.name, Font::Medium, 12.0) + 16.0).min(window.width);
        let x = (node.rect.center().x - width / 2.0).min(window.right() - width).max(window.x);
        let y = if node.rect.y - 32.0 < window.y { node.rect.bottom() + 8.0 } else { node.rect.y - 32.0 };
        let rect = Rect::new(x, y, width, 24.0);
        self.plane = Plane::Floating;
        self.bubble(rect, 6.0);
        self.text(
            rect.inset(7.0, 0.0),
            &node.name,
            Style::new(Font::Medium, 12.0, self.theme.on_window.text).centered(),
        );
    }
}
