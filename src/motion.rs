//! Animation as pure functions: from what happened and the seconds since, to where each thing is.
//! Nothing here reads a clock.

use crate::easing::{arch, ease_out_cubic, lerp, peak, progress};
use crate::game::{Board, Cell, Direction, Outcome, Slide, Tile};

// How long each animation lasts, in seconds.
const SLIDE: f64 = 0.11;
const POP: f64 = 0.16;
const NUDGE: f64 = 0.12;
/// From a move until its tiles are still.
const SETTLE: f64 = SLIDE + POP;
pub const POINTS: f64 = 0.8;
pub const CARD: f64 = 0.25;

/// A tile at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub tile: Tile,
    /// The cell that it belongs to, and how far it is from there: cells to the right and down.
    pub cell: Cell,
    pub away: (f32, f32),
    pub scale: f32,
    pub opacity: f32,
    /// On a tile that has just been merged: how far a glint has crossed it, from 0 to 1.
    pub glint: Option<f32>,
}

impl Pose {
    fn resting((cell, tile): (Cell, Tile)) -> Self {
        Self { tile, cell, away: (0.0, 0.0), scale: 1.0, opacity: 1.0, glint: None }
    }

    /// At `travelled` 0 the tile is where it came from, at 1 where it stops.
    fn sliding(slide: &Slide, travelled: f32) -> Self {
        let behind = |from: usize, to: usize| lerp(from as f32 - to as f32, 0.0, travelled);
        let away = (behind(slide.from.col, slide.to.col), behind(slide.from.row, slide.to.row));
        Self { away, ..Self::resting((slide.to, slide.tile)) }
    }
}

/// The last thing that happened to the tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum TileMotion {
    #[default]
    Still,
    Moved(Outcome),
    /// A move that dealt no new tile.
    Slid(Vec<Slide>),
    /// A tile was put on this cell by hand.
    Placed(Cell),
    /// This move was undone.
    Unmoved(Outcome),
    Blocked(Direction),
    /// A whole board arrived.
    Dealt,
}

impl TileMotion {
    pub fn duration(&self) -> f64 {
        match self {
            Self::Still => 0.0,
            Self::Moved(_) | Self::Slid(_) => SETTLE,
            Self::Unmoved(_) => SLIDE,
            Self::Blocked(_) => NUDGE,
            Self::Dealt | Self::Placed(_) => POP,
        }
    }

    /// Replaces `poses` with the tiles, back to front. `board` is where they end up.
    pub fn pose(&self, board: &Board, seconds: f64, poses: &mut Vec<Pose>) {
        poses.clear();
        let resting = board.tiles().map(Pose::resting);
        let travelled = ease_out_cubic(progress(seconds, 0.0, SLIDE));
        if seconds >= self.duration() {
            poses.extend(resting);
            return;
        }
        match self {
            Self::Still => poses.extend(resting),
            Self::Moved(Outcome { slides, .. }) | Self::Slid(slides) if seconds < SLIDE => {
                poses.extend(sliding(slides, travelled));
            }
            Self::Moved(Outcome { slides, spawn, .. }) => {
                poses.extend(resting.map(|pose| settling(pose, slides, Some(spawn.cell), seconds)));
            }
            Self::Slid(slides) => poses.extend(resting.map(|pose| settling(pose, slides, None, seconds))),
            Self::Placed(cell) => {
                let scale = appearing(progress(seconds, 0.0, POP));
                poses.extend(
                    resting.map(|pose| if pose.cell == *cell { Pose { scale, ..pose } } else { pose }),
                );
            }
            Self::Unmoved(outcome) => {
                let spawn = Pose::resting((outcome.spawn.cell, outcome.spawn.tile));
                poses.push(Pose { scale: lerp(1.0, 0.3, travelled), opacity: 1.0 - travelled, ..spawn });
                poses.extend(sliding(&outcome.slides, 1.0 - travelled));
            }
            Self::Blocked(direction) => {
                let distance = 0.04 * arch(progress(seconds, 0.0, NUDGE));
                let (right, down) = direction.step();
                poses.extend(resting.map(|pose| Pose { away: (right * distance, down * distance), ..pose }));
            }
            Self::Dealt => {
                let scale = appearing(progress(seconds, 0.0, POP));
                poses.extend(resting.map(|pose| Pose { scale, ..pose }));
            }
        }
    }
}

/// Absorbed tiles come first, so that they slide under their partners.
fn sliding(slides: &[Slide], travelled: f32) -> impl Iterator<Item = Pose> {
    let absorbed = slides.iter().filter(|slide| slide.absorbed);
    let others = slides.iter().filter(|slide| !slide.absorbed);
    absorbed.chain(others).map(move |slide| Pose::sliding(slide, travelled))
}

/// Once the tiles have slid, a merged one pops and the new one grows.
fn settling(pose: Pose, slides: &[Slide], new_tile: Option<Cell>, seconds: f64) -> Pose {
    if new_tile == Some(pose.cell) {
        Pose { scale: appearing(progress(seconds, SLIDE, POP)), ..pose }
    } else if slides.iter().any(|slide| slide.absorbed && slide.to == pose.cell) {
        Pose { scale: pop_scale(seconds), glint: Some(progress(seconds, SLIDE, POP)), ..pose }
    } else {
        pose
    }
}

/// The scale of a merged tile, this long after the move.
pub fn pop_scale(seconds: f64) -> f32 {
    1.0 + 0.18 * peak(progress(seconds, SLIDE, POP))
}

/// The scale of a new tile.
fn appearing(progress: f32) -> f32 {
    (0.3 + 0.9 * progress).min(1.0)
}

/// The share of its rise that "+points" has made, and its opacity.
pub fn points(seconds: f64) -> (f32, f32) {
    let flown = progress(seconds, 0.0, POINTS);
    (ease_out_cubic(flown), 1.0 - flown * flown)
}

/// A card's scale and opacity.
pub fn card(seconds: f64) -> (f32, f32) {
    let arrived = ease_out_cubic(progress(seconds, 0.0, CARD));
    (lerp(0.88, 1.0, arrived), arrived)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    /// The value, distance to the right and scale of each tile, after `. . 2 2` moves left.
    fn after_a_merge(seconds: f64) -> Vec<(u64, f32, f32)> {
        let mut game = Game::from_position("0 0 2 2/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap(), 0, 1);
        let motion = TileMotion::Moved(game.play(Direction::Left).unwrap());
        let mut poses = Vec::new();
        motion.pose(game.board(), seconds, &mut poses);
        let rounded = |value: f32| (value * 1000.0).round() / 1000.0;
        poses.iter().map(|pose| (pose.tile.value(), rounded(pose.away.0), rounded(pose.scale))).collect()
    }

    #[test]
    fn tiles_slide_with_their_old_values_the_absorbed_one_below() {
        assert_eq!(after_a_merge(0.0), [(2, 3.0, 1.0), (2, 2.0, 1.0)]);
        assert_eq!(after_a_merge(0.055), [(2, 0.375, 1.0), (2, 0.25, 1.0)]);
    }

    #[test]
    fn the_merged_tile_pops_and_the_new_one_grows() {
        assert_eq!(after_a_merge(0.11), [(4, 0.0, 1.0), (2, 0.0, 0.3)]);
        assert_eq!(after_a_merge(0.19), [(4, 0.0, 1.18), (2, 0.0, 0.75)]);
        assert_eq!(after_a_merge(0.27), [(4, 0.0, 1.0), (2, 0.0, 1.0)]);
    }

    #[test]
    fn points_and_cards_end_where_they_should() {
        assert_eq!([points(0.0), points(POINTS)], [(0.0, 1.0), (1.0, 0.0)]);
        assert_eq!([card(-1.0).1, card(CARD).0, card(CARD).1], [0.0, 1.0, 1.0]);
    }
}
