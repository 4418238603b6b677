use super::*;
use crate::coach::pupils::PUPILS;
use crate::coach::{Adviser, Coach};
use crate::game::{Board, Cell};

/// How many of `games` the scripted player of this name takes to the drill's goal.
fn made_by(name: &str, drill: Drill, games: &[Game]) -> usize {
    let pupil = PUPILS.iter().find(|pupil| pupil.name == name).unwrap();
    games.iter().filter(|game| drill.is_made_in(&pupil.play_until(**game, drill.goal()))).count()
}

fn dealt(drill: Drill, count: u64) -> Vec<Game> {
    (0..count).map(|seed| drill.deal(seed, Corner::default())).collect()
}

#[test]
fn every_drill_starts_from_its_tile_with_work_left_and_the_mentor_can_make_it() {
    let (mut coach, mut made_of_all) = (Coach::new(), 0);
    for drill in Drill::all() {
        let games = dealt(drill, 4);
        assert_eq!(games[0], dealt(drill, 1)[0]);
        let mut made = 0;
        for mut game in games {
            let sum: u64 = game.board().rows().concat().iter().sum();
            assert_eq!((game.board().best_tile(), game.moves()), (drill.from, 0));
            assert!(sum * 100 <= drill.goal().value() * 87 && game.score() > sum, "{}", game.board());
            while let Some(best) =
                coach.best_move(Adviser::Mentor, game.board()).filter(|_| !drill.is_made_in(&game))
            {
                game.advance(best);
            }
            made += usize::from(drill.is_made_in(&game));
        }
        assert!(made >= 1, "{drill:?}");
        made_of_all += made;
    }
    assert!(made_of_all >= 3 * Drill::all().count(), "{made_of_all}");
}

#[test]
fn a_drill_in_order_has_its_largest_tiles_in_the_home_row() {
    for drill in Drill::all().filter(|drill| drill.shape == Shape::ALL[0]) {
        for game in dealt(drill, 20) {
            let mut tiles = game.board().rows().concat();
            let home_row = tiles[12..].to_vec();
            tiles.sort_by(|a, b| b.cmp(a));
            assert_eq!(home_row, tiles[..4], "{}", game.board());
        }
    }
}

#[test]
fn trouble_is_harder_than_order_and_random_keys_make_neither() {
    let made = Shape::ALL.map(|shape| {
        let drill = Drill { from: Tile::new(1024).unwrap(), shape };
        let games = dealt(drill, 40);
        assert!(made_by("random", drill, &games) <= 1);
        made_by("careful", drill, &games)
    });
    assert!(made[0] > made[1] && made[1] >= 4, "{made:?}");
}

#[test]
fn a_drill_is_dealt_into_the_corner_that_the_player_keeps() {
    let drill = Drill::all().next().unwrap();
    let cases =
        [("0 2 128/0 0 0/0 0 0", (0, 3)), ("0 0 0/0 0 0/0 2 64", (3, 3)), ("4 0 0/0 0 0/0 2 0", (3, 0))];
    for (own, (row, col)) in cases {
        let game = drill.deal(1, Corner::kept_on(&own.parse::<Board>().unwrap()));
        assert_eq!(game.board().get(Cell { row, col }), Some(drill.from));
    }
}
