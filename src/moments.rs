//! The big moments: which a move has earned, and how each looks at any time after it.
//! Like `motion`, nothing here reads a clock.

use crate::easing::{ease_out_cubic, lerp, progress};
use crate::game::{Board, Cell, Outcome, Tile};

/// They begin when the slide ends and the merged tile appears.
const START: f64 = 0.11;
/// The win card leaves the tile to be seen for this long after the move.
pub const WIN_CARD_WAIT: f64 = 0.7;
/// How long the best score stays lit.
pub const RECORD: f64 = 1.3;

/// A merge that deserves more than its pop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub kind: Kind,
    pub cell: Cell,
    pub tile: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A merge of 128 or more.
    Bloom,
    /// A new best tile of this game, from 256.
    Milestone,
    /// The goal, and each doubling past it.
    Goal,
}

/// A ring of light. Its lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    pub radius: f32,
    pub spread: f32,
    pub strength: f32,
}

/// The moments of the move that led to `board`.
pub fn of_move(outcome: &Outcome, board: &Board) -> Vec<Moment> {
    let best_before = outcome.slides.iter().map(|slide| slide.tile).max();
    let mut has_new_best = false;
    let mut moments = Vec::new();
    for slide in outcome.slides.iter().filter(|slide| slide.absorbed) {
        let tile = slide.tile.doubled();
        // Where a move makes two of them, one celebration is enough.
        let is_new_best = Some(tile) > best_before && !has_new_best;
        has_new_best |= is_new_best;
        let kind = match tile.value() {
            _ if is_new_best && tile >= board.size().goal() => Kind::Goal,
            256.. if is_new_best => Kind::Milestone,
            128.. => Kind::Bloom,
            _ => continue,
        };
        moments.push(Moment { kind, cell: slide.to, tile });
    }
    moments
}

impl Moment {
    /// From the move until nothing of it is left.
    pub fn duration(self) -> f64 {
        match self.kind {
            Kind::Bloom => 0.38,
            Kind::Milestone => 0.8,
            Kind::Goal => 1.5,
        }
    }

    /// The strength of the light around the tile: it flares with the pop, and dies away.
    pub fn bloom(self, seconds: f64) -> f32 {
        let (length, peak) = match self.kind {
            Kind::Bloom => (0.27, 0.6),
            Kind::Milestone => (0.45, 0.85),
            Kind::Goal => (1.0, 1.0),
        };
        let rise = progress(seconds, START, 0.05);
        let left = 1.0 - progress(seconds, START, length);
        peak * rise * left * left.sqrt()
    }

    /// The rings that are spreading now.
    pub fn waves(self, seconds: f64) -> impl Iterator<Item = Wave> {
        /// When each sets off, how long it lasts, and how far it gets.
        const MILESTONE: &[(f64, f64, f32)] = &[(0.0, 0.55, 1.45)];
        const GOAL: &[(f64, f64, f32)] = &[(0.0, 0.75, 3.6), (0.14, 0.7, 2.3)];
        let rings = match self.kind {
            Kind::Bloom => &[],
            Kind::Milestone => MILESTONE,
            Kind::Goal => GOAL,
        };
        rings.iter().filter_map(move |&(delay, length, reach)| {
            let age = progress(seconds, START + delay, length);
            let spread = lerp(0.06, 0.06 + 0.05 * reach, age);
            let strength = 0.85 * (1.0 - age).powi(2) * (age * 12.0).min(1.0);
            (strength > 0.0).then(|| Wave { radius: lerp(0.5, reach, ease_out_cubic(age)), spread, strength })
        })
    }

    /// How many sparks fly, and how many cells the fastest gets.
    pub fn sparks(self) -> (u32, f32) {
        let past_256 = u32::from(self.tile.exponent().saturating_sub(8));
        match self.kind {
            Kind::Bloom => (0, 0.0),
            Kind::Milestone => (24 + 14 * past_256, 1.35 + 0.2 * past_256 as f32),
            Kind::Goal => (220, 3.1),
        }
    }

    /// From 0 to 1 while the sparks fly.
    pub fn sparks_progress(self, seconds: f64) -> f32 {
        progress(seconds, START, self.duration() - START)
    }
}

/// How brightly the best score is lit.
pub fn record_light(seconds: f64) -> f32 {
    ease_out_cubic(progress(seconds, 0.0, 0.15)) * (1.0 - progress(seconds, 0.45, RECORD - 0.45))
}

/// How many cells the tiles lean under a drag that is `share` of a swipe long.
pub fn lean(share: f32) -> f32 {
    0.07 * ease_out_cubic((share / 2.0).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Direction, Game};

    fn kinds(board: &str) -> Vec<(u64, Kind)> {
        let mut game = Game::from_position(board.parse().unwrap(), 0, 0);
        let outcome = game.play(Direction::Left).unwrap();
        of_move(&outcome, game.board()).iter().map(|moment| (moment.tile.value(), moment.kind)).collect()
    }

    #[test]
    fn only_large_merges_and_new_best_tiles_are_marked() {
        assert_eq!(kinds("32 32 0 0/64 64 0 0/0 0 0 0/0 0 0 0"), [(128, Kind::Bloom)]);
        assert_eq!(
            kinds("128 128 0 0/128 128 0 0/0 0 0 0/0 0 0 0"),
            [(256, Kind::Milestone), (256, Kind::Bloom)]
        );
        assert_eq!(kinds("1024 1024 0 0/2048 0 0 0/0 0 0 0/0 0 0 0"), [(2048, Kind::Bloom)]);
        assert_eq!(kinds("2048 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), [(4096, Kind::Goal)]);
        assert_eq!(kinds("128 128 0/0 0 0/0 0 0"), [(256, Kind::Goal)]);
    }

    #[test]
    fn each_begins_after_the_slide_and_has_ended_on_time() {
        for (kind, limit) in [(Kind::Bloom, 0.4), (Kind::Milestone, 0.8), (Kind::Goal, 1.5)] {
            let moment = Moment { kind, cell: Cell { row: 0, col: 0 }, tile: Tile::of_exponent(11) };
            assert!(moment.duration() <= limit && moment.bloom(0.2) > 0.0);
            for (seconds, flown) in [(0.1, 0.0), (moment.duration(), 1.0)] {
                let state =
                    (moment.bloom(seconds), moment.waves(seconds).count(), moment.sparks_progress(seconds));
                assert_eq!(state, (0.0, 0, flown));
            }
        }
        assert_eq!(record_light(RECORD), 0.0);
    }
}
