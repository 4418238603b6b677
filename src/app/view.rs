//! From state to scene. The tree is rebuilt only after a change; an animation's frames reuse it.

use super::App;
use crate::action::Animation;
use crate::geometry::Point;
use crate::motion;
use crate::scene::{Align, Font, Primitive, Scene, Shape, Text, Transform};
use crate::ui::{self, Plane, Tree};

/// When the picture next changes of its own accord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextFrame {
    /// At the display's rate.
    AtOnce,
    /// Only "+points" are in the air, and 30 frames a second are enough for them.
    Unhurried,
    Never,
}

impl App {
    /// Whether anything has happened since the last [`Self::view`].
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Fills `scene` with the frame for the moment `now`.
    pub fn view(&mut self, now: f64, scene: &mut Scene) -> NextFrame {
        self.tree();
        self.has_changed = false;
        (scene.width, scene.height) = (self.viewport.width, self.viewport.height);
        (scene.scale, scene.background) = (self.viewport.scale * self.tree.zoom, self.theme().window);
        scene.base.clear();
        scene.overlay.clear();
        scene.base.extend_from_slice(self.tree.paint(Plane::Base));
        let tiles_move = self.paint_tiles(now, &mut scene.base);
        scene.base.extend_from_slice(self.tree.paint(Plane::OverBoard));
        let points_fly = self.paint_points(now, &mut scene.base);
        let sheet_moves = self.paint_sheet(now, &mut scene.overlay);
        scene.overlay.extend_from_slice(self.tree.paint(Plane::Floating));
        match () {
            () if tiles_move || sheet_moves => NextFrame::AtOnce,
            () if points_fly => NextFrame::Unhurried,
            () => NextFrame::Never,
        }
    }

    /// What is on screen, brought up to date.
    pub fn tree(&mut self) -> &Tree {
        if std::mem::take(&mut self.tree_is_stale) {
            self.tree = self.build_tree();
            // What lies under a resting pointer may have changed.
            if self.hover_again() {
                self.tree = self.build_tree();
            }
        }
        &self.tree
    }

    pub fn accessibility_tree(&mut self) -> accesskit::TreeUpdate {
        self.tree();
        ui::tree_update(&self.tree, self.viewport.scale, self.locale.code, &self.spoken)
    }

    fn paint_tiles(&mut self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let (game, theme) = (*self.shown(), self.theme());
        // With nothing moving, only a mark can tell which tile is new.
        let marked = game.last_spawn().filter(|_| self.animation() == Animation::Off).map(|spawn| spawn.cell);
        let (motion, clock) = &self.animations.tiles;
        let seconds = clock.read(now).max(0.0);
        motion.pose(game.board(), seconds, &mut self.animations.poses);
        self.tree.board.paint_tiles(theme, &self.animations.poses, marked, out);
        seconds < motion.duration()
    }

    fn paint_points(&self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let (before, from) = (out.len(), self.tree.score_box);
        let anchor = Point::new(from.center().x, from.y + 10.0);
        for points in self.animations.points.iter().filter(|points| points.clock.read(now) < motion::POINTS) {
            let (rise, opacity) = motion::points(points.clock.read(now));
            // A small window has less room above the box.
            let shift = Point::new(0.0, -rise * ((anchor.y - 7.0) / 28.0).min(1.0));
            let (content, color) = (points.text.clone(), self.theme().points);
            let text = Text { content, font: Font::Bold, size: 14.0, color, anchor, align: Align::Center };
            out.push(Shape::Text(text).transformed(Transform { shift, opacity, ..Transform::REST }));
        }
        out.len() > before
    }

    fn paint_sheet(&self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let Some(sheet) = self.tree.sheet() else { return false };
        let seconds = self.animations.sheet_seconds(now);
        let (scale, opacity) = motion::card(seconds);
        if opacity > 0.0 {
            let transform = Transform { pivot: sheet.rect.center(), scale, opacity, ..Transform::REST };
            out.extend(
                self.tree
                    .paint(Plane::Sheet)
                    .iter()
                    .map(|primitive| primitive.shape.clone().transformed(transform)),
            );
        }
        seconds < motion::CARD
    }
}
