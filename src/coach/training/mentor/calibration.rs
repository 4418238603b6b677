//! Draws the curves of the mentor's chances, by letting the model player play on from many boards.

use rayon::prelude::*;

use crate::coach::dice::Dice;
use crate::coach::mentor::chance::{self, CURVE_COUNT, Chances, Curve, POINTS};
use crate::coach::mentor::lookahead::Lookahead;
use crate::coach::mentor::model_player;
use crate::coach::packed::Packed;
use crate::game::Tile;

/// Where a curve's boards, sorted by value, are cut into its points. Boards in trouble are few and
/// differ the most, so their groups are smaller.
const CUTS: [f32; POINTS + 1] = [0.0, 0.02, 0.04, 0.07, 0.11, 0.16, 0.23, 0.32, 0.43, 0.56, 0.7, 0.85, 1.0];
/// One in this many of a game's boards is kept, and more of those that are nearly full.
const KEEP_ONE_IN: u32 = 24;
/// Stops the search for boards whose sum a weak network never reaches.
const MOST_GAMES_PER_BOARD: usize = 20;

/// `boards` is how many each curve is drawn from.
pub(super) fn calibrate(lookahead: &Lookahead, seed: u64, boards: usize) -> Chances {
    let curves = gather(lookahead, seed, boards).into_par_iter().enumerate().map(|(number, boards)| {
        let mut dice = Dice::new(seed.rotate_left(32) ^ number as u64);
        let trial = |(slid, goal)| {
            (lookahead.rate_move(slid), model_player::makes_goal(lookahead, &mut dice, slid, goal))
        };
        fit(boards.into_iter().map(trial).collect())
    });
    Chances(curves.collect())
}

/// Boards for each curve, with their goal, from games that are played well up to some point and
/// carelessly from there on, so that there are broken boards at every sum.
fn gather(lookahead: &Lookahead, seed: u64, wanted: usize) -> Vec<Vec<(Packed<4>, Tile)>> {
    let mut kept = vec![Vec::new(); CURVE_COUNT];
    let mut dice = Dice::new(seed);
    for _ in 0..wanted * MOST_GAMES_PER_BOARD {
        let Some(neediest) = (0..CURVE_COUNT).find(|&curve| kept[curve].len() < wanted) else { break };
        let mut board = dice.new_game();
        while let Some(slid) = model_player::choose(lookahead, board, false) {
            let Some((curve, _)) = curve_of(slid) else { break };
            if curve >= neediest && dice.one_in(4 * KEEP_ONE_IN) && kept[curve].len() < wanted {
                for slid in careless_run(lookahead, &mut dice, board) {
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
fn careless_run(lookahead: &Lookahead, dice: &mut Dice, mut board: Packed<4>) -> Vec<Packed<4>> {
    const MOVES: usize = 150;
    let random_one_in = 1 << dice.below(6);
    let mut kept = Vec::new();
    for _ in 0..MOVES {
        let chosen = if dice.one_in(random_one_in) {
            dice.pick(lookahead.table.moves(board).into_iter().flatten()).map(|slid| slid.board)
        } else {
            model_player::choose(lookahead, board, false)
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

/// The rising curve that best fits these values, each with whether the goal was made.
fn fit(mut trials: Vec<(f32, bool)>) -> Curve {
    trials.sort_by(|a, b| a.0.total_cmp(&b.0));
    let cut = |point: usize| (CUTS[point] * trials.len() as f32) as usize;
    let mean = |from: usize, to: usize, of: fn(&(f32, bool)) -> f32| {
        let group = &trials[cut(from)..cut(to + 1)];
        group.iter().map(of).sum::<f32>() / group.len().max(1) as f32
    };
    let rate = |from: usize, to: usize| mean(from, to, |trial| f32::from(trial.1));
    std::array::from_fn(|point| {
        // Isotonic regression: where chance made the rates fall, this pools the groups concerned.
        let lowest_from = |from: usize| (point..POINTS).map(|to| rate(from, to)).fold(1.0, f32::min);
        [mean(point, point, |trial| trial.0), (0..=point).map(lowest_from).fold(0.0, f32::max)]
    })
}
