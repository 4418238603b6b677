//! Finds where the engine's games end on the way from 16384 to 32768. docs/coach.md has its figures.

use clap::Parser;
use glass2048::coach::{Coach, Effort};
use glass2048::game::{Board, Game, Size};
use rayon::prelude::*;

const STEP: u64 = 1024;
const GOAL: u64 = 32_768;

/// Plays on from boards that hold 16384, and counts how many get past each sum of the tiles
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Start with this many of 16384, 8192, 4096 and 2048
    #[arg(long, default_value_t = 1, value_parser = 1..=4)]
    large_tiles: i64,
    /// Search at `deep`, and not at `quick`
    #[arg(long)]
    deep: bool,
}

fn main() {
    let Arguments { games, large_tiles, deep } = Arguments::parse();
    let from = GOAL - (GOAL >> large_tiles);
    let effort = if deep { Effort::Deep } else { Effort::Quick };
    let began = std::time::Instant::now();
    let play = |coach: &mut Coach, number: u64| {
        let mut game = start(coach, from, 1_000_000 + 1000 * number);
        play_until(coach, &mut game, effort, |board| board.best_tile().value() >= GOAL);
        game
    };
    let ended: Vec<Game> = (0..games).into_par_iter().map_init(Coach::new, play).collect();

    let lost = ended.iter().filter(|game| game.board().best_tile().value() < GOAL);
    let sums: Vec<u64> = lost.map(|game| sum(game.board()).min(GOAL - 1)).collect();
    for step in from / STEP..GOAL / STEP {
        let count = sums.iter().filter(|&&sum| sum / STEP == step).count();
        println!("ended from a sum of {}: {count}", step * STEP);
    }
    println!("made {GOAL}: {} of {games}", ended.len() - sums.len());
    let thread_seconds = began.elapsed().as_secs_f64() * rayon::current_num_threads() as f64;
    let moves: f64 = ended.iter().map(|game| game.moves() as f64).sum();
    println!("{:.2} ms a move", 1000.0 * thread_seconds / moves);
}

/// Playing that far with a search would take longer than the test. So a game with no search goes half as
/// far, and its large tiles are doubled.
fn start(coach: &mut Coach, from: u64, first_seed: u64) -> Game {
    let least = (GOAL - from) / 2;
    let is_there = |board: &Board| tiles(board).filter(|&tile| tile >= least).sum::<u64>() >= from / 2;
    let mut games = (first_seed..).map(|seed| {
        let mut game = Game::new(Size::default(), seed);
        play_until(coach, &mut game, Effort::Instant, is_there);
        game
    });
    let game = games.find(|game| is_there(game.board())).unwrap();
    let doubled = tiles(game.board()).map(|tile| if tile >= least { 2 * tile } else { tile });
    let text: Vec<String> = doubled.map(|tile| tile.to_string()).collect();
    Game::from_position(text.join(" ").parse().unwrap(), 0, first_seed)
}

fn play_until(coach: &mut Coach, game: &mut Game, effort: Effort, is_there: impl Fn(&Board) -> bool) {
    while !is_there(game.board())
        && let Some(best) = coach.advise(game.board(), effort).best()
    {
        game.play(best);
    }
}

fn tiles(board: &Board) -> impl Iterator<Item = u64> {
    board.rows().into_iter().flatten()
}

fn sum(board: &Board) -> u64 {
    tiles(board).sum()
}
