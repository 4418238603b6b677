//! From state to scene. The tree is laid out only after a change; an animation's frames reuse it.

use std::rc::Rc;

use super::App;
use super::front::Sheet;
use super::paint_moments::{paint_moment, paint_record};
use super::ui::{self, Plane, Tree};
use super::widgets::tile_painter::TilePainter;
use super::widgets::{board, header};
use crate::color::Color;
use crate::game::slide_board;
use crate::geometry::{Point, Viewport};
use crate::moments;
use crate::motion::{self, Pose};
use crate::saved::Card;
use crate::scene::{Font, MeasureText, Primitive, Quad, Rounded, Scene, Shape, Text, Transform};
use crate::settings::Animation;

/// When the picture next changes of its own accord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextFrame {
    /// At the display's rate.
    AtOnce,
    /// Only "+points" or a light is fading, and 20 frames a second are enough for them.
    Unhurried,
    Never,
}

/// The window, and what is kept from one frame to the next so that a frame allocates nothing.
pub(super) struct Display {
    pub viewport: Viewport,
    pub fonts: Rc<dyn MeasureText>,
    needs_layout: bool,
    needs_painting: bool,
    tiles: TilePainter,
    poses: Vec<Pose>,
}

impl Display {
    pub fn new(viewport: Viewport, fonts: Rc<dyn MeasureText>) -> Self {
        let (tiles, poses) = Default::default();
        Self { viewport, fonts, needs_layout: true, needs_painting: true, tiles, poses }
    }

    /// The state has changed.
    pub fn invalidate(&mut self) {
        self.needs_layout = true;
        self.needs_painting = true;
    }

    /// The picture has changed, and its layout has not.
    pub fn repaint(&mut self) {
        self.needs_painting = true;
    }
}

impl App {
    /// Whether anything has happened since the last [`Self::paint`].
    pub fn has_changed(&self) -> bool {
        self.display.needs_painting
    }

    /// Fills `scene` with the frame for the moment `now`.
    pub fn paint(&mut self, now: f64, scene: &mut Scene) -> NextFrame {
        self.lay_out();
        self.display.needs_painting = false;
        self.pose_tiles(now);
        let tree = self.controller.tree();
        scene.width = self.display.viewport.width;
        scene.height = self.display.viewport.height;
        scene.scale = tree.window.scale;
        scene.background = self.context.preferences().theme().window;
        scene.backdrop = self.context.preferences().theme().backdrop();

        scene.base.clear();
        scene.base.extend_from_slice(tree.paint(Plane::Base));
        scene.ground_length = scene.base.len();
        let tiles_move = self.paint_tiles(now, &mut scene.base);
        scene.base.extend_from_slice(tree.paint(Plane::Raised));
        let points_fly = self.paint_points(now, &mut scene.base);
        scene.overlay.clear();
        self.paint_scrim(now, &mut scene.overlay);
        // In the overlay they are drawn under any glass without being blurred anew in each frame.
        let moments_run = self.paint_moments(now, &mut scene.overlay);
        let best_is_lit = self.paint_record(now, &mut scene.overlay);
        let sheet_moves = self.paint_sheet(now, &mut scene.overlay);
        scene.overlay.extend_from_slice(tree.paint(Plane::Floating));

        if tiles_move || sheet_moves || moments_run {
            NextFrame::AtOnce
        } else if points_fly || best_is_lit {
            NextFrame::Unhurried
        } else {
            NextFrame::Never
        }
    }

    /// What is on screen, brought up to date.
    pub fn tree(&mut self) -> &Tree {
        self.lay_out();
        self.controller.tree()
    }

    pub fn accessibility_tree(&mut self) -> accesskit::TreeUpdate {
        self.lay_out();
        let language = self.context.locale().code;
        ui::tree_update(self.controller.tree(), "2048", language, &self.context.notices().announcement)
    }

    pub(super) fn lay_out(&mut self) {
        /// A layout may scroll the focus into view, and that may change what the pointer is over.
        const MOST_ROUNDS: usize = 3;
        if !std::mem::take(&mut self.display.needs_layout) {
            return;
        }
        for _ in 0..MOST_ROUNDS {
            if !self.controller.adopt(self.view(), self.context.now().seconds) {
                break;
            }
        }
        let tree = self.controller.tree();
        let place = tree.anchor(board::ANCHOR).unwrap_or_default();
        let (theme, fonts) = (self.context.preferences().theme(), &*self.display.fonts);
        self.display.tiles = TilePainter::new(self.shown().board(), place, tree.window, theme, fonts);
    }

    fn pose_tiles(&mut self, now: f64) {
        let (board, animations) = (*self.shown().board(), self.context.animations());
        animations.tiles.pose(&board, animations.tiles_since.read(now).max(0.0), &mut self.display.poses);
        self.lean_tiles();
    }

    /// Under a drag, the tiles that would move lean a little that way.
    fn lean_tiles(&mut self) {
        let Some((direction, share)) = self.drag_so_far() else { return };
        let takes_moves = self.screens.shows_own_game() && self.screens.mode().card(&self.context).is_none();
        if !takes_moves || self.context.preferences().animation() == Animation::Off {
            return;
        }
        let (board, (right, down), lean) = (*self.shown().board(), direction.step(), moments::lean(share));
        slide_board(&board, direction, |slide| {
            for pose in
                self.display.poses.iter_mut().filter(|pose| pose.cell == slide.from && slide.from != slide.to)
            {
                pose.away = (pose.away.0 + right * lean, pose.away.1 + down * lean);
            }
        });
    }

    /// Returns whether any is still running.
    fn paint_moments(&self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let mut any_run = false;
        for &(moment, since) in &self.context.animations().moments {
            if since.read(now) < moment.duration() {
                let (grid, theme) = (&self.display.tiles.grid, self.context.preferences().theme());
                paint_moment(moment, since.read(now), grid, theme, out);
                any_run = true;
            }
        }
        any_run
    }

    /// Returns whether the BEST box is lit.
    fn paint_record(&self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let seconds = self.context.animations().record_since.read(now);
        match self.controller.tree().anchor(header::BEST_ANCHOR) {
            Some(best_box) if seconds < moments::RECORD => {
                paint_record(best_box.inset(-8.0, -2.0), seconds, self.context.preferences().theme(), out);
                true
            }
            _ => false,
        }
    }

    /// Returns whether they are still moving.
    fn paint_tiles(&self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let (preferences, animations) = (self.context.preferences(), self.context.animations());
        // With nothing moving, only a ring can tell which tile is new.
        let ringed = match preferences.animation() {
            Animation::Off => self.shown().last_spawn().map(|spawn| spawn.cell),
            Animation::Normal | Animation::Fast => None,
        };
        self.display.tiles.paint(preferences.theme(), &self.display.poses, ringed, out);
        animations.tiles_since.read(now).max(0.0) < animations.tiles.duration()
    }

    /// Returns whether any are in the air.
    fn paint_points(&self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let Some(score_box) = self.controller.tree().anchor(header::SCORE_ANCHOR) else { return false };
        // They start just over the score's caption, and stop short of the window's edge.
        let anchor = Point::new(score_box.center().x, score_box.y - 4.0);
        let room = (anchor.y - 7.0).clamp(0.0, 14.0);
        let mut any_fly = false;
        for points in &self.context.animations().points {
            let seconds = points.since.read(now);
            if seconds < motion::POINTS {
                let (rise, opacity) = motion::points(seconds);
                let (content, color) = (points.text.clone(), self.context.preferences().theme().points);
                let text =
                    Text { is_counter: true, ..Text::centered(content, Font::Bold, 14.0, color, anchor) };
                let shift = Point::new(0.0, -rise * room);
                out.push(Shape::Text(text).transformed(Transform { shift, opacity, ..Transform::REST }));
                any_fly = true;
            }
        }
        any_fly
    }

    /// A panel dims the whole window, and the win all of the board but its own tile.
    fn paint_scrim(&self, now: f64, out: &mut Vec<Primitive>) {
        let (theme, tiles) = (self.context.preferences().theme(), &self.display.tiles);
        let (_, opacity) = motion::card(self.context.animations().sheet_since.read(now));
        let sheet = self.front().sheet.filter(|_| opacity > 0.0);
        let outline = match sheet {
            Some(Sheet::Panel) => Rounded { rect: self.controller.tree().window.rect, radius: 0.0 },
            Some(Sheet::Card(Card::Win)) => tiles.grid.outline,
            Some(Sheet::Card(Card::Over)) | None => return,
        };
        let fill = if sheet == Some(Sheet::Panel) { theme.scrim } else { theme.window.faded(0.55) };
        let scrim = Quad { outline, fill: fill.faded(opacity), border: Color::CLEAR, border_width: 0.0 };
        out.push(Shape::Quad(scrim).at_rest());
        if sheet != Some(Sheet::Panel) {
            let best = self.shown().board().best_tile();
            for pose in self.display.poses.iter().filter(|pose| pose.tile == best) {
                tiles.paint(theme, std::slice::from_ref(pose), None, out);
            }
        }
    }

    /// Returns whether it is still zooming in.
    fn paint_sheet(&self, now: f64, out: &mut Vec<Primitive>) -> bool {
        let tree = self.controller.tree();
        let Some(sheet) = tree.sheet() else { return false };
        let seconds = self.context.animations().sheet_since.read(now);
        let (scale, opacity) = motion::card(seconds);
        if opacity > 0.0 {
            let transform = Transform { pivot: sheet.rect.center(), scale, opacity, ..Transform::REST };
            let zoomed = |primitive: &Primitive| Primitive { transform, ..primitive.clone() };
            out.extend(tree.paint(Plane::Sheet).iter().map(zoomed));
        }
        seconds < motion::CARD
    }
}
