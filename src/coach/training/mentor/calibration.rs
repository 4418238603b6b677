//! Draws the curves of the mentor's chances, by letting the model player play on from many boards.

use rayon::prelude::*;

use crate::coach::dice::Dice;
use crate::coach::mentor::chance::{self, CURVE_COUNT, Chances, Curve, log_share};
use crate::coach::mentor::model_player;
use crate::coach::mentor::network::Network;
use crate::coach::packed::Packed;
use crate::game::Tile;

/// One in this many of a game's boards is kept, and more of those that are nearly full.
const KEEP_ONE_IN: u32 = 24;
/// Stops the search for boards whose sum a weak network never reaches.
const MOST_GAMES_PER_BOARD: usize = 10;

/// `boards` is how many each curve is drawn from.
pub(super) fn calibrate(network: &Network, seed: u64, boards: usize) -> Chances {
    let curves = gather(network, seed, boards).into_par_iter().enumerate().map(|(number, boards)| {
        let mut dice = Dice::new(seed.rotate_left(32) ^ number as u64);
        let trial = |(slid, goal)| {
            (network.rate_move(slid), model_player::makes_goal(network, &mut dice, slid, goal))
        };
        fit(&boards.into_iter().map(trial).collect::<Vec<_>>())
    });
    Chances(curves.collect())
}

/// Boards for each curve, with their goal, from games that are played well up to some point and
/// carelessly from there on, so that there are broken boards at every sum.
fn gather(network: &Network, seed: u64, wanted: usize) -> Vec<Vec<(Packed<4>, Tile)>> {
    let mut kept = vec![Vec::new(); CURVE_COUNT];
    let mut dice = Dice::new(seed);
    for _ in 0..wanted * MOST_GAMES_PER_BOARD {
        let Some(neediest) = (0..CURVE_COUNT).find(|&curve| kept[curve].len() < wanted) else { break };
        let mut board = dice.new_game();
        while let Some(slid) = model_player::choose(network, board, false) {
            let Some((curve, _)) = curve_of(slid) else { break };
            if curve >= neediest && dice.one_in(4 * KEEP_ONE_IN) && kept[curve].len() < wanted {
                for slid in careless_run(network, &mut dice, board) {
                    if let Some((curve, goal)) =
                        curve_of(slid).filter(|(curve, _)| kept[*curve].len() < wanted)
                    {
                        kept[curve].push((slid, goal));
                    }
                }
            }
            board = dice.with_new_tile(slid);
        }
    }
    kept
}

/// A few of the boards that come of playing on carelessly for a while.
fn careless_run(network: &Network, dice: &mut Dice, mut board: Packed<4>) -> Vec<Packed<4>> {
    const MOVES: usize = 150;
    let random_one_in = 1 << dice.below(6);
    let mut kept = Vec::new();
    for _ in 0..MOVES {
        let chosen = if dice.one_in(random_one_in) {
            dice.pick(board.moves().into_iter().flatten()).map(|slid| slid.board)
        } else {
            model_player::choose(network, board, false)
        };
        let Some(slid) = chosen else { break };
        let is_tight = slid.empty_cells().count_ones() <= 2;
        if dice.one_in(if is_tight { KEEP_ONE_IN / 3 } else { KEEP_ONE_IN }) {
            kept.push(slid);
        }
        board = dice.with_new_tile(slid);
    }
    kept
}

/// The curve nearest to a board, and its goal; `None` past the last goal.
fn curve_of(slid: Packed<4>) -> Option<(usize, Tile)> {
    let cells = slid.cells();
    let goal = chance::goal(Tile::of_exponent(cells.into_iter().max()?))?;
    let sum = cells.into_iter().filter(|&cell| cell > 0).map(|cell| 1 << cell).sum();
    Some((chance::place(goal, sum).round() as usize, goal))
}

/// The curve that best fits these values, each with whether the goal was made: logistic regression,
/// by turns of Newton's method on the level and on the slope.
fn fit(trials: &[(f32, bool)]) -> Curve {
    /// Early boards all have much the same value, which says little about the slope. So it is pulled
    /// toward this one.
    const USUAL_SLOPE: f32 = 3.0;
    const LEAST_SLOPE: f32 = 0.5;
    const TURNS: usize = 200;
    // How the fit improves as a number grows that is multiplied by `factor`, and how fast that fades.
    let pull = |curve: Curve, factor: fn(f32) -> f32| {
        trials.iter().fold((0.0, 1.0), |(pull, fading), &(value, made_it)| {
            let chance = curve.chance(value);
            let factor = factor(value);
            (
                pull + factor * (f32::from(made_it) - chance),
                fading + factor * factor * chance * (1.0 - chance),
            )
        })
    };
    let mut curve = Curve { level: 0.0, slope: USUAL_SLOPE };
    for _ in 0..TURNS {
        let (on_level, fading) = pull(curve, |_| 1.0);
        curve.level += (on_level / fading).clamp(-1.0, 1.0);
        let (on_slope, fading) = pull(curve, log_share);
        let step = (on_slope + USUAL_SLOPE - curve.slope) / fading;
        curve.slope = (curve.slope + step.clamp(-1.0, 1.0)).max(LEAST_SLOPE);
    }
    curve
}
