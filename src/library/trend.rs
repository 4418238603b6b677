//! How a figure such as the score has gone from game to game.

use jiff::civil::Date;

/// With more games than this, each point stands for several.
const MOST_POINTS: usize = 100;
/// The running average takes in this many games, or a twentieth of them all if that is more.
const FEWEST_AVERAGED: usize = 10;
/// Fewer earlier games than this are nothing to compare with.
const FEWEST_COMPARED: usize = 3;

/// One game's figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub date: Option<Date>,
    pub value: f64,
    pub is_assisted: bool,
}

#[derive(Debug, Default)]
pub struct Trend {
    /// Oldest first.
    pub points: Vec<TrendPoint>,
    /// How many games a point stands for, to the nearest.
    pub games_in_point: usize,
    /// How many games the latest running average takes in.
    pub recent_games: usize,
    /// The average of as many games before those.
    pub earlier_average: Option<f64>,
}

/// A game, or a run of games.
#[derive(Debug)]
pub struct TrendPoint {
    /// Of a run: its first date, its mean value, and whether all of it was assisted.
    pub sample: Sample,
    pub running_average: f64,
}

impl Trend {
    /// `samples` are oldest first.
    pub fn of(samples: &[Sample]) -> Self {
        let averaged = FEWEST_AVERAGED.max(samples.len() / 20);
        let last_before = |end: usize| &samples[end.saturating_sub(averaged)..end];
        let count = samples.len().min(MOST_POINTS);
        let point = |index: usize| {
            let end = (index + 1) * samples.len() / count;
            let run = &samples[index * samples.len() / count..end];
            // The chart's axis ends on the day of the latest game.
            let date = if index + 1 == count { samples[end - 1].date } else { run[0].date };
            let is_assisted = run.iter().all(|sample| sample.is_assisted);
            TrendPoint {
                sample: Sample { date, value: mean(run), is_assisted },
                running_average: mean(last_before(end)),
            }
        };
        let recent_games = averaged.min(samples.len());
        let earlier = last_before(samples.len() - recent_games);
        Self {
            points: (0..count).map(point).collect(),
            games_in_point: (samples.len() + count / 2) / count.max(1),
            recent_games,
            earlier_average: (earlier.len() >= FEWEST_COMPARED).then(|| mean(earlier)),
        }
    }

    pub fn recent_average(&self) -> Option<f64> {
        self.points.last().map(|point| point.running_average)
    }
}

/// 0 if there are none.
pub(super) fn mean(samples: &[Sample]) -> f64 {
    samples.iter().fold(0.0, |sum, sample| sum + sample.value) / samples.len().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting_to(last: u32) -> Trend {
        let sample = |value: u32| Sample { date: None, value: value.into(), is_assisted: false };
        Trend::of(&(1..=last).map(sample).collect::<Vec<_>>())
    }

    #[test]
    fn the_latest_games_are_compared_with_as_many_before_them() {
        let summary = |trend: Trend| (trend.recent_games, trend.recent_average(), trend.earlier_average);
        assert_eq!(summary(counting_to(0)), (0, None, None));
        assert_eq!(summary(counting_to(3)), (3, Some(2.0), None));
        assert_eq!(summary(counting_to(12)), (10, Some(7.5), None));
        assert_eq!(summary(counting_to(30)), (10, Some(25.5), Some(15.5)));
        assert_eq!(summary(counting_to(10_000)), (500, Some(9750.5), Some(9250.5)));
    }

    #[test]
    fn many_games_share_points_and_none_is_left_out() {
        let points = counting_to(10_000).points;
        assert_eq!((points.len(), points[0].sample.value, points[99].sample.value), (100, 50.5, 9950.5));
    }
}
