//! A player wanders by every route from game to game, while a witness notes what they have been shown.
//! The witness knows nothing of marks or records: it goes by the screen. The same seed gives the same walk.

use std::collections::HashMap;

use jiff::ToSpan;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::FOUR;
use crate::action::{Action, PanelName};
use crate::game::{Board, Direction, Game};
use crate::import::Challenge;
use crate::saved::{GameId, Origin, SavedGame, daily_seed, day_of, format};
use crate::tests::Rig;

const STEPS: usize = 250;

#[derive(Default)]
struct Witness {
    games: HashMap<GameId, Known>,
    /// For each seed, the games in which its tiles were on screen, and how far.
    shown: HashMap<u64, Vec<(Option<GameId>, usize)>>,
    /// The highest scores that were honestly made, and made with no help.
    best: u64,
    unassisted: u64,
    /// How many moves were made in games that were honest, helped and neither.
    moves: [usize; 3],
}

struct Known {
    board: Board,
    is_honest: bool,
    is_helped: bool,
}

impl Witness {
    fn saw_tiles(&mut self, game: &SavedGame, by: Option<GameId>, moves: usize) {
        if *game.history.start() == Game::new(FOUR, game.game().seed()) {
            self.shown.entry(game.game().seed()).or_default().push((by, moves));
        }
    }

    fn saw_advice_on(&mut self, board: &Board) {
        self.games
            .values_mut()
            .filter(|known| known.board == *board)
            .for_each(|known| known.is_helped = true);
    }

    fn furthest_elsewhere(&self, game: &SavedGame) -> usize {
        let sights = self.shown.get(&game.game().seed()).into_iter().flatten();
        sights.filter(|(by, _)| *by != Some(game.id)).map(|&(_, moves)| moves).max().unwrap_or(0)
    }

    /// Whatever is on the board has been seen, and a game that arrives with moves in it was not played here.
    fn look_at(&mut self, game: &SavedGame) {
        let is_honest =
            game.history.turns().is_empty() && *game.history.start() == Game::new(FOUR, game.game().seed());
        let known = self.games.entry(game.id).or_insert(Known {
            board: *game.game().board(),
            is_honest,
            is_helped: false,
        });
        known.board = *game.game().board();
        self.saw_tiles(game, Some(game.id), game.history.turns().len());
    }
}

struct Walk {
    rig: Rig,
    witness: Witness,
    random: Xoshiro256PlusPlus,
    /// Seeds that come up again and again, as a friend's or a favourite one does.
    seeds: Vec<u64>,
    exports: Vec<String>,
}

impl Walk {
    fn own(&self) -> SavedGame {
        self.rig.world.store.library.game().unwrap().clone()
    }

    fn move_by_hand(&mut self) {
        let before = self.own();
        self.rig.act(Action::Move(*Direction::ALL.choose(&mut self.random).unwrap()));
        let (after, witness) = (self.own(), &mut self.witness);
        if after.game() == before.game() {
            return;
        }
        let (seen, now) = (witness.furthest_elsewhere(&before), self.rig.now.date);
        let known = witness.games.get_mut(&before.id).unwrap();
        if before.history.turns().is_empty() {
            let days_late = day_of(before.game().seed()).map_or(0, |day| (now.date() - day).get_days());
            let is_late =
                before.origin == Origin::Daily && !(days_late == 0 || (days_late == 1 && now.hour() < 12));
            known.is_honest &= seen == 0 && !is_late;
        }
        known.is_helped |= seen > before.game().moves();

        let standing = after.standing();
        assert!(known.is_honest || !standing.is_ranked(), "a game that cannot count is ranked: {after:?}");
        assert!(
            !(standing.is_ranked() && known.is_helped) || standing.is_assisted,
            "help went unmarked: {after:?}"
        );
        if standing.is_ranked() {
            witness.best = witness.best.max(after.game().score());
            witness.unassisted =
                witness.unassisted.max(if known.is_helped { 0 } else { after.game().score() });
        }
        // A fresh random deal that is played by hand must count, or the rules above are met by counting nothing.
        assert!(standing.is_ranked() || !known.is_honest || after.origin != Origin::New, "{after:?}");
        witness.moves[if standing.is_ranked() { usize::from(known.is_helped) } else { 2 }] += 1;
        witness.look_at(&after);
    }

    fn watch_autoplay(&mut self) {
        let (own, board) = (self.own(), *self.rig.app.shown().board());
        if self.rig.app.shown().is_over() {
            return;
        }
        self.rig.keys("P");
        self.witness.saw_advice_on(&board);
        (0..4).for_each(|_| self.rig.wait(0.3));
        let shown = *self.rig.app.shown();
        if shown.seed() == own.game().seed() {
            self.witness.saw_tiles(&own, None, shown.moves());
        } else {
            assert!(!self.witness.shown.contains_key(&shown.seed()), "autoplay shows another game's tiles");
        }
        self.play_on_or_leave();
    }

    fn take_hint(&mut self) {
        self.rig.keys("H");
        self.witness.saw_advice_on(self.rig.app.shown().board());
        self.rig.keys("H");
    }

    fn play_on_or_leave(&mut self) {
        if self.random.random_bool(0.3) {
            self.rig.press("Play on from here");
        }
    }

    fn pick_from_list(&mut self, button: &str) {
        self.rig.act(Action::Open(PanelName("games")));
        (0..self.random.random_range(0..4)).for_each(|_| self.rig.keys("Down"));
        self.rig.wait(1.0);
        self.rig.press(button);
    }

    fn some_seed(&mut self) -> u64 {
        let today = daily_seed(self.rig.now.date.date());
        let known = *self.seeds.choose(&mut self.random).unwrap();
        *[today, known, known, self.random.random_range(0..1000)].choose(&mut self.random).unwrap()
    }

    fn paste(&mut self, text: String) {
        self.rig.world.clipboard = text;
        self.rig.keys("Ctrl+V");
    }

    fn step(&mut self) {
        match self.random.random_range(0..30) {
            0..10 => (0..self.random.random_range(1..12)).for_each(|_| self.move_by_hand()),
            10 => self.rig.keys("Ctrl+N"),
            11 => {
                let seed = self.some_seed().to_string();
                self.rig = self.rig.again(&["--seed", &seed]);
            }
            12 | 13 => {
                let start = Game::new(FOUR, self.some_seed());
                self.paste(Challenge { start, score_to_beat: 50 }.code());
            }
            14 => self.rig = self.rig.again(&["--daily"]),
            15 => {
                self.rig.act(Action::Open(PanelName::DAILY));
                self.rig.wait(1.0);
                self.rig.keys("Enter");
            }
            16 => {
                self.pick_from_list("Delete");
                self.rig.wait(1.0);
                self.rig.press("Sure?");
            }
            17 | 18 => self.pick_from_list("Resume"),
            19 => {
                self.pick_from_list("Replay");
                self.rig.keys(["End", "End Left", "Home"].choose(&mut self.random).unwrap());
                if self.random.random_bool(0.5) { self.watch_autoplay() } else { self.play_on_or_leave() }
            }
            20 => self.watch_autoplay(),
            21 => self.take_hint(),
            22 => {
                self.rig.act(Action::Edit);
                self.rig.press("Take the game's board");
                self.take_hint();
            }
            23 => self.rig.keys("Ctrl+C Ctrl+V"),
            24 => self.rig.act(Action::PreviousGame),
            25 => {
                self.exports.push(format::export(&self.own()));
                let text = self.exports.choose(&mut self.random).unwrap().clone();
                self.paste(text);
            }
            26 => {
                let before = self.own();
                self.rig = self.rig.again(&["--moves", "LDRD"]);
                self.witness.games.get_mut(&before.id).unwrap().is_honest &=
                    self.own().game() == before.game();
            }
            27 => self.rig.now.date += self.random.random_range(-20..40_i64).hours(),
            28 if self.own().game().moves() > 0 => {
                self.rig.keys("Ctrl+Z");
                self.witness.games.get_mut(&self.own().id).unwrap().is_helped = true;
            }
            _ => self.rig = self.rig.again(&[]),
        }
        self.rig.keys("Escape Escape Escape Escape");
        let own = self.own();
        self.witness.look_at(&own);
        if own.deal().is_some() {
            self.seeds.push(own.game().seed());
        }
        let best = self.rig.data().records().best(FOUR);
        assert!(best.score == self.witness.best && best.unassisted <= self.witness.unassisted, "{best:?}");
    }
}

#[test]
fn no_record_comes_from_a_deal_that_was_seen_before_or_a_move_that_was_helped() {
    let mut moves = [0; 3];
    for seed in 0..16 {
        println!("seed {seed}");
        let mut rig = Rig::new(&["--seed", &seed.to_string()]);
        rig.now.date = jiff::civil::date(2031, 3, 10).at(9, 0, 0, 0);
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut walk =
            Walk { rig, witness: Witness::default(), random, seeds: vec![seed], exports: Vec::new() };
        walk.witness.look_at(&walk.own());
        (0..STEPS).for_each(|_| walk.step());
        moves = [0, 1, 2].map(|kind| moves[kind] + walk.witness.moves[kind]);
    }
    assert!(moves.iter().all(|&count| count > 300), "{moves:?}");
}
