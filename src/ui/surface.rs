//! What things stand on: boxes, buttons' faces and glass; and the focus ring and tooltip over them.

use super::painter::Surroundings;
use super::style::{self, RADIUS, space};
use super::{Command, Element, Node, Painter, Plane, Role, Tree, row, text};
use crate::color::Color;
use crate::geometry::Rect;
use crate::scene::{Clip, Glass, Glow, Rounded, Shape};
use crate::theme::ControlFills;

const BEVEL: f32 = 8.0;
const FOCUS_RING_REACH: f32 = 3.5;

#[derive(Clone, Copy)]
pub enum Surface {
    None,
    /// Groups things on the window or in a panel.
    Box,
    /// Raised over everything else, as a notice or a tooltip is.
    Bubble {
        radius: f32,
    },
    Keycap,
    Control(Look),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// The thing to press next.
    Primary,
    /// With no fill until it is hovered or chosen.
    Flat,
    /// The same, for a row that shows its own state.
    Row,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SheetKind {
    /// Leaves the rest of the window in reach.
    Card,
    /// Takes all input until it is closed.
    Panel,
}

impl<C: Command> Painter<'_, C> {
    /// A card is frosted glass. A panel has an even ground, so that nothing behind it looks like part of it.
    pub fn sheet(&mut self, kind: SheetKind, name: &str, content: &Element<C>, rect: Rect) {
        let (theme, is_modal) = (self.theme, kind == SheetKind::Panel);
        let inks = if is_modal { &theme.on_panel } else { &theme.on_card };
        self.tree.is_modal = is_modal;
        self.within(Surroundings { plane: Plane::Sheet, inks, ..self.surroundings }, |painter| {
            let outline = Rounded { rect, radius: theme.rounded(14.0) };
            if is_modal {
                let border = if theme.depth.is_some() {
                    Color::CLEAR
                } else {
                    Color::WHITE.faded(0.7 * theme.glass_edge)
                };
                painter.face(outline, theme.panel, border, theme.lighting(|depth| depth.pane));
            } else {
                let (saturation, bevel) =
                    theme.depth.as_ref().map_or((1.0, 0.0), |depth| (depth.saturation, BEVEL));
                let (tint, edge) = (theme.card_tint, theme.glass_edge);
                painter.shadow(outline, 14.0);
                painter.shape(Shape::Glass(Glass { outline, tint, edge, sigma: 16.0, saturation, bevel }));
            }
            painter.group(Role::Dialog { is_modal }, name, rect, |painter| painter.place(content, rect));
        });
    }

    pub fn shadow(&mut self, caster: Rounded, sigma: f32) {
        let outline = Rounded { rect: caster.rect.shifted(0.0, sigma * 0.6), ..caster };
        let color = self.theme.shadow;
        self.shape(Shape::Glow(Glow {
            outline,
            color,
            sigma,
            clip: Clip::Outside(caster),
            adds_light: false,
        }));
    }

    /// Settles who has the focus, and paints its ring and any tooltip.
    pub fn finish(mut self) -> Tree<C> {
        let is_chosen =
            |node: &Node<C>| Some(node.key) == self.interaction.focused && self.tree.can_reach(node);
        let chosen = self.tree.nodes.iter().position(is_chosen);
        self.tree.focus = chosen.or(self.first_focus);

        let mut explained = None;
        if let Some(node) = self.tree.focused().cloned()
            && self.interaction.keyboard_in_use
        {
            // What has the focus all through ordinary use shows it only once Tab has led there.
            if chosen.is_some() || matches!(node.plane, Plane::Sheet | Plane::Floating) {
                self.focus_ring(&node);
            }
            explained = chosen.map(|_| node);
        }
        if self.interaction.is_lingering {
            explained = self.interaction.hovered.and_then(|key| self.tree.get(key)).cloned().or(explained);
        }
        if let Some(node) = explained.filter(|node| node.needs_tooltip) {
            self.tooltip(&node);
        }
        self.tree
    }

    /// Returns the colour of the text on it, if that is not the usual one.
    pub(super) fn paint_surface(
        &mut self,
        surface: Surface,
        rect: Rect,
        node: Option<usize>,
    ) -> Option<Color> {
        let (theme, inks) = (self.theme, self.inks());
        let (pane, rounded) =
            (theme.lighting(|depth| depth.pane), |radius| Rounded { rect, radius: theme.rounded(radius) });
        match surface {
            Surface::None => {}
            Surface::Box => {
                let is_on_glass = self.surroundings.plane == Plane::Sheet;
                let fill = if is_on_glass { inks.button.resting } else { theme.boxes };
                self.face(rounded(RADIUS), fill, theme.outline, pane);
            }
            Surface::Bubble { radius } => {
                self.shadow(rounded(radius), 5.0);
                self.face(rounded(radius), theme.bubble, theme.outline.over(inks.button.hovered), pane);
            }
            Surface::Keycap => {
                self.face(rounded(5.0), inks.button.resting, theme.outline.over(inks.button.hovered), pane);
            }
            Surface::Control(look) => return self.control_face(look, node?),
        }
        None
    }

    fn control_face(&mut self, look: Look, node: usize) -> Option<Color> {
        let (theme, inks, node) = (self.theme, self.inks(), &self.tree.nodes[node]);
        let is_hovered = self.is_hovered(node.key);
        let is_pressed = is_hovered && self.interaction.pressed == Some(node.key);
        let fill_of = |fills: ControlFills| match (is_pressed, is_hovered) {
            (true, _) => fills.pressed,
            (false, true) => fills.hovered,
            (false, false) => fills.resting,
        };
        let is_flat = matches!(look, Look::Flat | Look::Row);
        let (fill, border, ink) = if !node.is_enabled {
            let fill = if is_flat { Color::CLEAR } else { inks.button.resting.faded(0.35) };
            let border = if is_flat { Color::CLEAR } else { theme.outline.faded(0.35) };
            (fill, border, Some(if look == Look::Row { inks.disabled.faded(0.84) } else { inks.disabled }))
        } else if look == Look::Primary {
            (fill_of(theme.primary_fills()), Color::CLEAR, Some(theme.on_accent))
        } else if node.role.is_chosen() && look != Look::Row {
            (fill_of(theme.chosen_fills()), theme.accent, Some(inks.accent))
        } else if is_flat {
            (fill_of(ControlFills { resting: Color::CLEAR, ..inks.button }), Color::CLEAR, None)
        } else {
            (fill_of(inks.button), theme.outline, None)
        };
        let lighting = match look {
            _ if !node.is_enabled => None,
            Look::Primary => theme.lighting(|depth| depth.raised.scaled(0.6)),
            Look::Plain | Look::Flat | Look::Row => theme.lighting(|depth| depth.pane),
        };
        self.face(Rounded { rect: node.rect, radius: theme.rounded(RADIUS) }, fill, border, lighting);
        ink
    }

    fn focus_ring(&mut self, node: &Node<C>) {
        let inks = match node.plane {
            Plane::Sheet if self.tree.is_modal => &self.theme.on_panel,
            Plane::Sheet => &self.theme.on_card,
            _ => &self.theme.on_window,
        };
        let radius = match node.role {
            Role::Grid { corner_radius, .. } => corner_radius,
            _ => self.theme.rounded(RADIUS),
        };
        let widened = |rect: Rect| rect.inset(-FOCUS_RING_REACH, -FOCUS_RING_REACH);
        let surroundings =
            Surroundings { plane: node.plane, clip: node.clip.map(widened), ..self.surroundings };
        self.within(surroundings, |painter| {
            painter.outlined(widened(node.rect), radius + FOCUS_RING_REACH, Color::CLEAR, inks.accent, 2.0);
        });
    }

    /// Above `node`, or below it at the top of the window.
    fn tooltip(&mut self, node: &Node<C>) {
        let tip = row([text(node.name.as_str(), style::KEY.lines(1)).grow()]);
        let tip = tip.padding(space::SMALL, space::TINY).on(Surface::Bubble { radius: 6.0 });
        let (room, size) = (self.window.rect.inset(space::TINY, space::TINY), self.measure(&tip, None));
        let width = size.width.min(room.width);
        let x = (node.rect.center().x - width / 2.0).min(room.right() - width).max(room.x);
        let above = node.rect.y - space::SMALL - size.height;
        let y = if above < room.y { node.rect.bottom() + space::SMALL } else { above };
        self.on_plane(Plane::Floating, |painter| painter.place(&tip, Rect::new(x, y, width, size.height)));
    }
}
