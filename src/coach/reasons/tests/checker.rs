//! Checks a reason as a player would: it reads the tiles and places that the sentence names, and
//! looks for them on the boards. It shares no code with the reasons, nor with the rules.

use super::grid::{Grid, Place};
use crate::coach::{Rating, Reason};
use crate::game::{Board, Cell, Direction};
use crate::message::{Message, Value};

/// Panics unless `reason`, which is about `way` as compared with `other`, is true of `board`.
pub fn check(board: &Board, way: Direction, other: Direction, reason: &Reason) {
    let before = Grid(board.rows());
    let place = |cell: &Cell| (cell.row, cell.col);
    let cells: Vec<Place> = reason.cells.iter().map(place).collect();
    let scene = Scene { before: &before, way, other, cells: &cells };
    let mut sentences = vec![(scene, &reason.text)];
    if reason.text.key == "two-sentences" {
        let swapped = Scene { way: other, other: way, ..scene };
        sentences = vec![(scene, inner(&reason.text, "first")), (swapped, inner(&reason.text, "second"))];
    }
    for (scene, sentence) in &sentences {
        assert_eq!(inner(sentence, "way").key, scene.way.name());
        assert!(
            scene.is_true(sentence, sentences[0].1),
            "on {board}, “{sentence}” is untrue, in “{}”",
            reason.text
        );
    }
    for (name, value) in &reason.title.values {
        let said = sentences[0].1.values.iter().find(|(said, _)| said == name);
        assert!(said.is_some_and(|(_, said)| said == value), "“{}” for “{}”", reason.title, reason.text);
    }
    assert!(cells.iter().all(|&cell| before.at(cell) > 0), "{board}: {reason:?}");
    let moved: Vec<Place> = cells.iter().map(|&cell| before.follow(way, cell)).collect();
    let cells_after: Vec<Place> = reason.cells_after.iter().map(place).collect();
    assert!(
        moved.iter().all(|cell| cells_after.contains(cell))
            && cells_after.iter().all(|cell| moved.contains(cell))
    );
}

/// Panics unless each sentence of a hint's `reason` is true of `board`.
pub fn check_hint(board: &Board, rating: &Rating, reason: &Reason) {
    let (before, ranked) = (Grid(board.rows()), rating.ranked());
    let (best, cells) =
        (ranked[0].0, reason.cells.iter().map(|cell| (cell.row, cell.col)).collect::<Vec<Place>>());
    let has_corner = |grid: &Grid| grid.find(grid.largest()).any(|cell| grid.to_corner(cell) == 0);
    let takes_corner = |grid: &Grid| grid.moves().into_iter().any(|way| has_corner(&grid.slid(way)));
    let after = before.slid(best);
    let percent_back = || {
        let free: Vec<Place> = after.places().filter(|&cell| after.at(cell) == 0).collect();
        let tenths = |(row, col): Place, value: u64, odds: u64| {
            let mut next = Grid(after.0.clone());
            next.0[row][col] = value;
            odds * u64::from(takes_corner(&next))
        };
        let tenths: u64 = free.iter().map(|&cell| tenths(cell, 2, 9) + tenths(cell, 4, 1)).sum();
        (10.0 * tenths as f64 / free.len() as f64).round() as u64
    };
    let safety = |place: usize| (100.0 * f64::from(ranked[place].1.safety)).round() as u64;
    let mut sentences = vec![&reason.text];
    while let Some(sentence) = sentences.pop() {
        let is_stranded = || !has_corner(&before) && number(sentence, "tile") == before.largest();
        let is_true = match sentence.key {
            "two-sentences" => {
                sentences.extend([inner(sentence, "first"), inner(sentence, "second")]);
                true
            }
            "plan-now" => is_stranded() && has_corner(&after),
            "plan-can-wait" => is_stranded() && takes_corner(&before) && !has_corner(&after),
            "plan-open-way" | "plan-wait" => is_stranded() && !takes_corner(&before),
            "plan-play" => inner(sentence, "way").key == best.name(),
            "rule-corner" => has_corner(&before) && !has_corner(&after),
            "rule-home-row" => {
                let row = before.edge(inner(sentence, "row").key);
                row.iter().any(|&cell| before.at(cell) > 0 && !row.contains(&before.follow(best, cell)))
            }
            "why-sure-of-corner" => percent_back() == 100,
            "why-nears-corner" => percent_back().abs_diff(number(sentence, "percent")) <= 1,
            "why-is-safer" => {
                [safety(0), safety(1)] == [number(sentence, "percent"), number(sentence, "lower")]
            }
            "why-is-close" => (0..=3).contains(&(safety(1) as i64 - safety(0) as i64)),
            "why-is-equal" => ranked[1].1.loss == 0.0,
            "why-is-bolder" => safety(0) < safety(1),
            _ => {
                let way =
                    Direction::ALL.into_iter().find(|way| way.name() == inner(sentence, "way").key).unwrap();
                let other = if way == best { ranked.get(1).map_or(best, |other| other.0) } else { best };
                Scene { before: &before, way, other, cells: &cells }.is_true(sentence, sentence)
            }
        };
        assert!(is_true, "on {board}, “{sentence}” is untrue, in “{}”", reason.text);
    }
}

#[derive(Clone, Copy)]
struct Scene<'a> {
    before: &'a Grid,
    /// The move that the sentence is about.
    way: Direction,
    other: Direction,
    /// The tiles that the reason marks.
    cells: &'a [Place],
}

impl Scene<'_> {
    /// In a second sentence, "it" and "them" are what the `first` named.
    fn is_true(&self, sentence: &Message, first: &Message) -> bool {
        let Self { before, way, other, cells } = *self;
        let after = before.slid(way);
        let said = |name| number(sentence, name);
        let row = || before.edge(inner(first, "row").key);
        let own_row = || before.edge(inner(sentence, "row").key);
        let is_home = |row: Vec<Place>| row.iter().any(|&cell| before.at(cell) == before.largest());
        let is_full = |grid: &Grid, row: Vec<Place>| row.iter().all(|&cell| grid.at(cell) > 0);
        let moved = |index: usize| before.follow(way, cells[index]);
        let others = || before.moves().into_iter().filter(|&direction| direction != way);
        let leaves_corner = || {
            let is_largest = before.at(cells[0]) == said("tile") && said("tile") == before.largest();
            is_largest && before.to_corner(cells[0]) == 0 && after.at(cells[0]) == 0
        };
        let is_apart = |small, large| after.has(small) && after.has(large) && !after.touch(small, large);
        let wedge = |low, high| {
            let (cell, small) = (moved(0), said("small"));
            let is_across = |a: Place, b: Place| a != b && (a.0 == b.0 || a.1 == b.1);
            let sides = |value| {
                after.around(cell).into_iter().filter(|&side| after.at(side) == value).collect::<Vec<_>>()
            };
            after.at(cell) == small
                && small < low
                && sides(low).iter().any(|&a| sides(high).iter().any(|&b| is_across(a, b)))
        };
        let made_beside = |beside| {
            let made = before.made(way, said("made"));
            made.iter().any(|&cell| after.around(cell).iter().any(|&next| after.at(next) == beside))
        };
        let first_two = || match first.values.iter().any(|(name, _)| *name == "tile") {
            true => (number(first, "tile"), number(first, "tile")),
            false => (number(first, "small"), number(first, "large")),
        };
        match sentence.key {
            "why-ends-game" => after.risk() == 10,
            "why-risks-end" | "but-is-safer" => after.risk() == said("risk"),
            "but-is-safe" => after.risk() == 0,
            "why-only-safe" => after.risk() == 0 && others().all(|other| before.slid(other).risk() > 0),
            "why-only-move" => before.moves() == [way],

            "why-leaves-corner" => leaves_corner(),
            "why-leaves-corner-gap" => {
                leaves_corner() && own_row().contains(&moved(0)) && !is_full(before, own_row())
            }
            "why-leaves-corner-merge" => {
                leaves_corner() && is_full(before, own_row()) && own_row().contains(&moved(0))
            }
            "but-keeps-it-there" => after.at(cells[0]) >= before.largest(),
            "why-keeps-corner" => {
                let stays = |direction| before.slid(direction).at(cells[0]) >= said("tile");
                before.at(cells[0]) == said("tile")
                    && before.to_corner(cells[0]) == 0
                    && stays(way)
                    && !others().any(stays)
            }
            "why-misses-corner" => {
                let has_corner = |grid: &Grid| grid.find(said("tile")).any(|cell| grid.to_corner(cell) == 0);
                after.largest() == said("tile") && !has_corner(&after) && has_corner(&before.slid(other))
            }
            "why-takes-corner" => {
                let (name, (bottom, right)) = (inner(sentence, "corner").key, after.last());
                let cell = (
                    if name.contains("top") { 0 } else { bottom },
                    if name.contains("left") { 0 } else { right },
                );
                after.at(cell) == said("tile") && before.at(cell) != said("tile")
            }
            "why-strays" => {
                before.at(cells[0]) == said("tile") && before.to_corner(moved(0)) > before.to_corner(cells[0])
            }
            "why-stays-out" => before.at(cells[0]) == said("tile") && before.to_corner(moved(0)) >= 2,
            "but-brings-it-nearer" => before.to_corner(moved(0)) < before.to_corner(cells[0]),
            "but-takes-it-no-further" => before.to_corner(moved(0)) <= before.to_corner(cells[0]),

            "why-lifts-row" => {
                let was_there = before.at(cells[0]) == said("tile") && row().contains(&cells[0]);
                is_home(row()) && was_there && !row().contains(&moved(0)) && after.at(cells[0]) == 0
            }
            "but-keeps-it-in-row" => own_row().contains(&moved(0)),
            "why-opens-row" => is_home(row()) && !is_full(&after, row()),
            "but-keeps-it-full" => is_full(before, row()) && is_full(&after, row()),
            "but-fills-it" => !is_full(before, row()) && is_full(&after, row()),
            "why-fills-row" => {
                let has_pair = own_row().windows(2).any(|two| after.at(two[0]) == after.at(two[1]));
                is_home(own_row()) && !is_full(before, own_row()) && is_full(&after, own_row()) && !has_pair
            }
            "why-keeps-row" | "why-packs" => {
                let is_still =
                    own_row().into_iter().all(|cell| [0, after.at(cell)].contains(&before.at(cell)));
                let is_toward = own_row() == before.lines(way).iter().map(|line| line[0]).collect::<Vec<_>>();
                is_home(own_row()) && is_still && is_toward == (sentence.key == "why-packs")
            }
            "why-forces" => is_home(row()) && after.can_force(inner(sentence, "forced").key, &row()),
            "but-cannot-force" => !after.can_force(inner(first, "forced").key, &row()),
            "why-avoids-force" => {
                let forced = inner(sentence, "forced").key;
                let row = Direction::ALL.into_iter().filter(|direction| direction.name() == forced);
                let row: Vec<Place> =
                    row.flat_map(|forced| before.lines(forced)).map(|line| line[line.len() - 1]).collect();
                inner(sentence, "other").key == other.name()
                    && before.slid(other).can_force(forced, &row)
                    && !after.can_force(forced, &row)
            }

            "why-shuts-in" => {
                after.at(moved(0)) == said("small")
                    && after.is_shut_in(moved(0))
                    && after.is_by(moved(0), said("high"))
            }
            "why-wedges" => wedge(said("low"), said("high")),
            "why-wedges-pair" => wedge(said("high"), said("high")),
            "why-leaves-trapped" => {
                let larger = |grid: &Grid, cell| {
                    grid.around(cell).iter().filter(|&&next| grid.at(next) > grid.at(cell)).count()
                };
                after.at(moved(0)) == said("small")
                    && after.is_by(moved(0), said("high"))
                    && larger(&after, moved(0)) >= 2
            }
            "but-makes-way" => !after.is_shut_in(moved(0)),
            "but-does-not" => {
                let held = before.slid(other);
                let surroundings = |grid: &Grid, cell| {
                    (grid.at(cell), grid.around(cell).iter().map(|&next| grid.at(next)).collect::<Vec<_>>())
                };
                surroundings(&after, moved(0)) != surroundings(&held, before.follow(other, cells[0]))
            }
            "why-frees" => before.find(said("small")).any(|cell| {
                before.is_shut_in(cell)
                    && before.is_by(cell, said("high"))
                    && !after.is_shut_in(before.follow(way, cell))
            }),

            "why-misses-merge" => {
                before.made(way, said("tile") * 2).is_empty() && after.find(said("tile")).count() >= 2
            }
            "why-parts-pair" => {
                let (a, b) = (moved(0), moved(1));
                let could_merge =
                    before.moves().iter().any(|&any| !before.made(any, said("tile") * 2).is_empty());
                could_merge
                    && after.at(a) == said("tile")
                    && after.at(b) == said("tile")
                    && !after.around(a).contains(&b)
            }
            "why-misses-pair" => {
                after.find(said("tile")).count() >= 2 && !after.touch(said("tile"), said("tile"))
            }
            "why-misses-chain" => is_apart(said("small"), said("large")),
            "why-breaks-chain" => {
                before.touch(said("small"), said("large")) && is_apart(said("small"), said("large"))
            }
            "but-keeps-them-together" => {
                before.touch(first_two().0, first_two().1) && after.touch(first_two().0, first_two().1)
            }
            "but-pairs-them" | "but-joins-them" => after.touch(first_two().0, first_two().1),
            "why-keeps-chain" => {
                let touch = |grid: &Grid| grid.touch(said("small"), said("large"));
                inner(sentence, "other").key == other.name()
                    && touch(before)
                    && touch(&after)
                    && !touch(&before.slid(other))
            }
            "why-builds-chain" => before.joins(way, said("small"), said("large")),
            "why-makes-pair" => before.joins(way, said("tile"), said("tile")),
            "why-merges" => said("made") == said("tile") * 2 && !before.made(way, said("made")).is_empty(),
            "why-merges-beside" => made_beside(said("large")),
            "why-merges-to-pair" => said("made") == said("tile") && made_beside(said("tile")),
            "why-starts-run" => {
                let (mut ends, mut value) = (before.made(way, said("made")), said("made"));
                while value < said("end") {
                    ends = ends
                        .iter()
                        .flat_map(|&cell| after.around(cell))
                        .filter(|&next| after.at(next) == value)
                        .collect();
                    value *= 2;
                }
                !ends.is_empty()
            }

            "why-covers" => {
                let is_in_front = after.around(moved(0)).contains(&moved(cells.len() - 1))
                    && !row().contains(&moved(cells.len() - 1));
                let values = (after.at(moved(0)), after.at(moved(cells.len() - 1)));
                is_home(row())
                    && row().contains(&moved(0))
                    && is_in_front
                    && values == (said("small"), said("large"))
                    && values.0 < values.1
            }
            "but-uncovers" => {
                let cell = before.follow(other, cells[0]);
                let mut front = after.around(cell).into_iter().filter(|next| !row().contains(next));
                after.at(cell) == said("small") && front.all(|next| after.at(next) <= said("small"))
            }
            "why-starves-row" => {
                let sum = |grid: &Grid| row().iter().map(|&cell| grid.at(cell)).sum::<u64>();
                is_home(row()) && sum(&after) <= sum(before)
            }
            "but-feeds-it" => before.made(way, said("made")).iter().any(|cell| row().contains(cell)),
            "why-merges-early" => before.made(way, said("tile") * 2).contains(&moved(0)),
            "why-merges-astray" => {
                before.made(way, said("made")).contains(&moved(0))
                    && before.at(cells[0]) == said("tile")
                    && !after.is_by(moved(0), said("made"))
                    && !after.is_by(moved(0), said("large"))
            }
            "but-saves-pair" => {
                after.at(moved(0)) == number(first, "tile") && after.is_by(moved(0), number(first, "tile"))
            }

            "why-too-tight" | "but-is-looser" => {
                (100.0 * after.risk_within(number(first, "tiles")) - said("risk") as f64).abs() < 0.501
            }
            "why-no-pair" => after.most_merges() == 0,
            "why-fewer-pairs" | "but-lines-up" => after.most_merges() == said("pairs"),
            "why-strands" => !after.touch(0, 2),
            "but-leaves-a-two" => after.touch(0, 2),
            "why-gathers" => after.free() * 2 > after.places().count() as u64,
            "why-loses-room" | "why-leaves-room" => after.free() == said("free"),
            "but-leaves-more" => after.free() == said("free") && said("free") > number(first, "free"),
            "why-makes-room" => after.free() == said("free") && after.free() - before.free() == said("pairs"),
            unknown => panic!("nothing checks {unknown}"),
        }
    }
}

fn value<'a>(message: &'a Message, name: &str) -> &'a Value {
    let found = message.values.iter().find(|(known, _)| *known == name);
    &found.unwrap_or_else(|| panic!("{} has no {name}", message.key)).1
}

fn inner<'a>(message: &'a Message, name: &str) -> &'a Message {
    let Value::Message(inner) = value(message, name) else { panic!("{name} is not a message") };
    inner
}

fn number(message: &Message, name: &str) -> u64 {
    match value(message, name) {
        Value::Number(number) => *number,
        Value::Text(text) => text.parse().unwrap(),
        Value::Message(with_article) => number(with_article, "tile"),
    }
}
