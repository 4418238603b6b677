//! The rules, written a second time and as plainly as can be, for the checker.

use crate::game::Direction::{self, Down, Left, Right, Up};

/// A row and a column.
pub type Place = (usize, usize);

/// Face values by row, with 0 for an empty cell.
#[derive(Clone, PartialEq)]
pub struct Grid(pub Vec<Vec<u64>>);

impl Grid {
    pub fn at(&self, (row, col): Place) -> u64 {
        self.0[row][col]
    }

    /// The bottom right corner.
    pub fn last(&self) -> Place {
        (self.0.len() - 1, self.0[0].len() - 1)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        let (bottom, right) = self.last();
        (0..=bottom).flat_map(move |row| (0..=right).map(move |col| (row, col)))
    }

    pub fn find(&self, value: u64) -> impl Iterator<Item = Place> {
        self.places().filter(move |&place| self.at(place) == value)
    }

    pub fn has(&self, value: u64) -> bool {
        self.find(value).next().is_some()
    }

    pub fn free(&self) -> u64 {
        self.find(0).count() as u64
    }

    pub fn largest(&self) -> u64 {
        self.places().map(|place| self.at(place)).max().unwrap()
    }

    pub fn around(&self, (row, col): Place) -> Vec<Place> {
        let sides = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        let (bottom, right) = self.last();
        sides.into_iter().filter(|side| side.0 <= bottom && side.1 <= right).collect()
    }

    pub fn is_by(&self, place: Place, value: u64) -> bool {
        self.around(place).iter().any(|&next| self.at(next) == value)
    }

    pub fn touch(&self, first: u64, second: u64) -> bool {
        self.find(first).any(|place| self.is_by(place, second))
    }

    pub fn is_shut_in(&self, place: Place) -> bool {
        self.around(place).iter().all(|&next| self.at(next) > self.at(place))
    }

    pub fn to_corner(&self, (row, col): Place) -> usize {
        let (bottom, right) = self.last();
        let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
        corners.map(|corner| row.abs_diff(corner.0) + col.abs_diff(corner.1)).into_iter().min().unwrap()
    }

    pub fn edge(&self, name: &str) -> Vec<Place> {
        let names = [("edge-left", Left), ("edge-right", Right), ("edge-top", Up), ("edge-bottom", Down)];
        let (_, direction) = names.into_iter().find(|(known, _)| *known == name).unwrap();
        self.lines(direction).iter().map(|line| line[0]).collect()
    }

    /// Leading edge first.
    pub fn lines(&self, direction: Direction) -> Vec<Vec<Place>> {
        let (bottom, right) = self.last();
        let place = |line, step| match direction {
            Left => (line, step),
            Right => (line, right - step),
            Up => (step, line),
            Down => (bottom - step, line),
        };
        let (last_line, last_step) =
            if matches!(direction, Left | Right) { (bottom, right) } else { (right, bottom) };
        (0..=last_line).map(|line| (0..=last_step).map(|step| place(line, step)).collect()).collect()
    }

    /// Each place that holds a tile after the slide, with the one or two places that it came from.
    pub fn journeys(&self, direction: Direction) -> Vec<(Place, Vec<Place>)> {
        let mut journeys = Vec::new();
        for line in self.lines(direction) {
            let mut groups: Vec<Vec<Place>> = Vec::new();
            for &place in line.iter().filter(|&&place| self.at(place) > 0) {
                match groups.last_mut() {
                    Some(group) if group.len() == 1 && self.at(group[0]) == self.at(place) => {
                        group.push(place)
                    }
                    _ => groups.push(vec![place]),
                }
            }
            journeys.extend(line.into_iter().zip(groups));
        }
        journeys
    }

    pub fn slid(&self, direction: Direction) -> Self {
        let mut rows = vec![vec![0; self.0[0].len()]; self.0.len()];
        for ((row, col), sources) in self.journeys(direction) {
            rows[row][col] = sources.iter().map(|&source| self.at(source)).sum();
        }
        Self(rows)
    }

    pub fn follow(&self, direction: Direction, place: Place) -> Place {
        self.journeys(direction).into_iter().find(|(_, sources)| sources.contains(&place)).unwrap().0
    }

    /// Where the slide makes a tile of `value` by merging.
    pub fn made(&self, direction: Direction, value: u64) -> Vec<Place> {
        let is_made = |sources: &[Place]| sources.len() == 2 && self.at(sources[0]) * 2 == value;
        self.journeys(direction)
            .into_iter()
            .filter(|(_, sources)| is_made(sources))
            .map(|(to, _)| to)
            .collect()
    }

    /// Whether the slide makes neighbours of two such tiles that were not.
    pub fn joins(&self, direction: Direction, first: u64, second: u64) -> bool {
        let after = self.slid(direction);
        let is_joined = |a: Place, b: Place| {
            let (to_a, to_b) = (self.follow(direction, a), self.follow(direction, b));
            let are_unmerged = after.at(to_a) == first && after.at(to_b) == second;
            are_unmerged && !self.around(a).contains(&b) && self.around(to_a).contains(&to_b)
        };
        self.find(first).any(|a| self.find(second).any(|b| is_joined(a, b)))
    }

    pub fn moves(&self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.slid(direction) != *self).collect()
    }

    pub fn with_each_new(&self, value: u64) -> impl Iterator<Item = Self> {
        self.find(0).map(move |(row, col)| {
            let mut next = self.clone();
            next.0[row][col] = value;
            next
        })
    }

    /// In how many cases out of ten the new tile leaves no move.
    pub fn risk(&self) -> u64 {
        let ends = |value| self.with_each_new(value).filter(|next| next.moves().is_empty()).count() as u64;
        (9 * ends(2) + ends(4)) / self.free()
    }

    pub fn most_merges(&self) -> u64 {
        Direction::ALL.map(|direction| self.slid(direction).free() - self.free()).into_iter().max().unwrap()
    }

    /// The chance that one of the next `tiles` ends the game, with the safest play.
    pub fn risk_within(&self, tiles: u64) -> f64 {
        if self.free() > tiles {
            return 0.0;
        }
        let safest = |next: Self| {
            next.moves().into_iter().map(|reply| next.slid(reply).risk_within(tiles - 1)).fold(1.0, f64::min)
        };
        let with = |value| self.with_each_new(value).map(safest).sum::<f64>() / self.free() as f64;
        0.9 * with(2) + 0.1 * with(4)
    }

    /// Whether some new tile leaves only the move `name`, and that move changes `row`.
    pub fn can_force(&self, name: &str, row: &[Place]) -> bool {
        self.with_each_new(2).chain(self.with_each_new(4)).any(|next| match next.moves()[..] {
            [only] => {
                only.name() == name && row.iter().any(|&place| next.slid(only).at(place) != next.at(place))
            }
            _ => false,
        })
    }
}
