//! Turns elements into a [`Tree`], and gives widgets the plain shapes that they paint with.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use super::controller::Interaction;
use super::element::{Content, Meaning};
use super::style::Ink;
use super::{Command, Element, Extent, Node, NodeKey, Plane, Role, Tree, layout};
use crate::color::Color;
use crate::geometry::{Point, Rect};
use crate::scene::{Lighting, Lit, MeasureText, Primitive, Quad, Rounded, Shape, Stroke};
use crate::theme::{Inks, Theme};

/// The window, in the units that screens are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    pub rect: Rect,
    /// Logical pixels to a unit.
    pub zoom: f32,
    /// Device pixels to a unit.
    pub scale: f32,
}

pub struct Painter<'a, C> {
    pub theme: &'static Theme,
    pub fonts: &'a dyn MeasureText,
    pub window: Window,
    pub(super) interaction: &'a Interaction,
    pub(super) tree: Tree<C>,
    pub(super) surroundings: Surroundings,
    pub(super) first_focus: Option<usize>,
    /// How many nodes have had each identity, so that twins still get keys of their own.
    identities: HashMap<u64, u64>,
}

/// What an element takes over from those around it.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub plane: Plane,
    pub inks: &'static Inks,
    /// Set by a control that is chosen, primary or disabled, for all of its text.
    pub ink: Option<Color>,
    pub parent: Option<usize>,
    pub clip: Option<Rect>,
    pub scroll_area: Option<usize>,
}

impl<'a, C: Command> Painter<'a, C> {
    pub fn new(
        window: Window,
        theme: &'static Theme,
        fonts: &'a dyn MeasureText,
        interaction: &'a Interaction,
    ) -> Self {
        let surroundings = Surroundings {
            plane: Plane::Base,
            inks: &theme.on_window,
            ink: None,
            parent: None,
            clip: None,
            scroll_area: None,
        };
        let tree = Tree::empty(window);
        let identities = HashMap::new();
        Self { theme, fonts, window, interaction, tree, surroundings, first_focus: None, identities }
    }

    /// Lays `element` out to fill `rect`, and paints it.
    pub fn place(&mut self, element: &Element<C>, rect: Rect) {
        let rects = layout::arrange(element, rect, self.fonts);
        self.paint_element(element, &mut rects.into_iter());
    }

    /// The size that `element` would like, at `width` if that is given.
    pub fn measure(&self, element: &Element<C>, width: Option<f32>) -> Extent {
        layout::measure(element, width, self.fonts)
    }

    /// Where an element that has been placed came to lie.
    pub fn anchor(&self, name: &str) -> Option<Rect> {
        self.tree.anchor(name)
    }

    pub fn on_plane(&mut self, plane: Plane, contents: impl FnOnce(&mut Self)) {
        self.within(Surroundings { plane, ..self.surroundings }, contents);
    }

    /// What `contents` paints shows only within `rect`.
    pub fn clipped(&mut self, rect: Rect, contents: impl FnOnce(&mut Self)) {
        self.within(Surroundings { clip: Some(rect), ..self.surroundings }, contents);
    }

    /// Tells the screen reader of something that a widget has painted.
    pub fn describe(&mut self, role: Role<C>, name: impl Into<String>, rect: Rect) -> NodeKey {
        let index = self.add_node(Meaning::new(role, name.into()), rect);
        self.tree.nodes[index].key
    }

    /// As [`Self::describe`], with what `children` adds as its parts.
    pub fn group(&mut self, role: Role<C>, name: &str, rect: Rect, children: impl FnOnce(&mut Self)) {
        let parent = Some(self.add_node(Meaning::new(role, name.to_owned()), rect));
        self.within(Surroundings { parent, ..self.surroundings }, children);
    }

    /// Within [`Self::group`]: the group has the focus, unless something later claims it.
    pub fn focus_group(&mut self) {
        self.first_focus = self.surroundings.parent;
    }

    /// Lets a click on `rect` send `command`. It is for the pointer alone, so there must be another way too.
    pub fn shortcut(&mut self, rect: Rect, command: C) {
        self.tree.shortcut = Some((rect, command));
    }

    pub fn is_hovered(&self, key: NodeKey) -> bool {
        self.interaction.hovered == Some(key)
    }

    /// The colours for the ground that is being painted on.
    pub fn inks(&self) -> &'static Inks {
        self.surroundings.inks
    }

    pub fn color(&self, ink: Ink) -> Color {
        let Surroundings { inks, ink: of_control, .. } = self.surroundings;
        match ink {
            Ink::Normal => of_control.unwrap_or(inks.text),
            Ink::Muted => of_control.unwrap_or(inks.muted),
            Ink::Accent => inks.accent,
            Ink::Disabled => inks.disabled,
            Ink::Color(color) => color,
        }
    }

    pub fn shape(&mut self, shape: Shape) {
        let primitive = Primitive { clip: self.surroundings.clip, ..shape.at_rest() };
        self.tree.paint_mut(self.surroundings.plane).push(primitive);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, fill: Color) {
        self.outlined(rect, radius, fill, Color::CLEAR, 0.0);
    }

    pub fn outlined(&mut self, rect: Rect, radius: f32, fill: Color, border: Color, border_width: f32) {
        if (fill.alpha > 0.0 || border.alpha > 0.0) && !rect.is_empty() {
            self.shape(Shape::Quad(Quad { outline: Rounded { rect, radius }, fill, border, border_width }));
        }
    }

    /// Lit if there is `lighting`, and else flat; with a thin `border` either way.
    pub fn face(&mut self, outline: Rounded, fill: Color, border: Color, lighting: Option<Lighting>) {
        let Rounded { rect, radius } = outline;
        match lighting {
            Some(lighting) if fill.alpha > 0.0 && !rect.is_empty() => {
                self.shape(Shape::Lit(Lit { outline, fill, lighting }));
                self.outlined(rect, radius, Color::CLEAR, border, 1.0);
            }
            _ => self.outlined(rect, radius, fill, border, 1.0),
        }
    }

    pub fn dot(&mut self, center: Point, radius: f32, fill: Color) {
        self.fill(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, fill);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.shape(Shape::Stroke(Stroke { from, to, width, color }));
    }

    pub(super) fn within(&mut self, surroundings: Surroundings, contents: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.surroundings, surroundings);
        contents(self);
        self.surroundings = outer;
    }

    /// Returns the node's index.
    pub(super) fn add_node(&mut self, meaning: Meaning<C>, rect: Rect) -> usize {
        let Meaning { role, name, command, is_enabled, needs_tooltip, has_first_focus } = meaning;
        let Surroundings { plane, parent, clip, scroll_area, .. } = self.surroundings;
        // A control is known by what it does, and anything else by its place among its siblings.
        let key = match &command {
            // What a toggle sends may flip with it.
            Some(_) if matches!(role, Role::Toggle { .. }) => self.key((discriminant(&role), &name)),
            Some(command) => self.key((discriminant(&role), command)),
            None => self.key((discriminant(&role), parent.map(|parent| self.tree.nodes[parent].key))),
        };
        let index = self.tree.nodes.len();
        self.tree.nodes.push(Node {
            key,
            parent,
            role,
            name,
            rect,
            clip,
            plane,
            command,
            is_enabled,
            needs_tooltip,
            scroll_area,
        });
        if has_first_focus {
            self.first_focus = Some(index);
        }
        index
    }

    /// A key that is the same for this identity in the next tree, and that no other node has.
    pub(super) fn key(&mut self, identity: impl Hash) -> NodeKey {
        let mut hasher = DefaultHasher::new();
        (self.surroundings.plane, identity).hash(&mut hasher);
        let twins = self.identities.entry(hasher.finish()).or_default();
        twins.hash(&mut hasher);
        *twins += 1;
        NodeKey(hasher.finish())
    }

    fn paint_element(&mut self, element: &Element<C>, rects: &mut impl Iterator<Item = Rect>) {
        let Some(rect) = rects.next() else { return };
        if let Some(name) = element.anchor {
            self.tree.anchors.push((name, rect));
        }
        let node = element.meaning.clone().map(|meaning| self.add_node(meaning, rect));
        let ink = self.paint_surface(element.surface, rect, node);
        let surroundings = Surroundings {
            parent: node.or(self.surroundings.parent),
            ink: ink.or(self.surroundings.ink),
            ..self.surroundings
        };
        self.within(surroundings, |painter| match &element.content {
            Content::Widget(widget) => widget.paint(rect, painter),
            Content::Children(children) => {
                for child in children {
                    painter.paint_element(child, rects);
                }
            }
        });
    }
}
