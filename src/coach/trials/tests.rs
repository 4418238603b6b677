//! Floors under the figures that examples/pupils.rs prints, on few enough games to be quick.

use crate::coach::pupils::{PUPILS, Pupil};
use crate::coach::trials::{self, Exact, Marks, Tally};
use crate::game::Size;

fn pupil(name: &str) -> Pupil {
    PUPILS.into_iter().find(|pupil| pupil.name == name).unwrap()
}

fn mean(figures: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = figures.len() as f64;
    figures.sum::<f64>() / count
}

#[test]
fn hints_lift_the_pupils() {
    for (name, games, hint_percent, least) in
        [("random", 150, 10, 1.1), ("masher", 150, 10, 1.05), ("greedy", 40, 30, 1.6), ("hasty", 24, 30, 1.1)]
    {
        let score = |hint_percent| mean(trials::scores(&pupil(name), 0..games, hint_percent).into_iter());
        let lift = score(hint_percent) / score(0);
        assert!(lift > least, "{name}: {lift}");
    }
}

#[test]
fn the_mentor_alone_scores_well_and_keeps_its_corner() {
    let (scores, in_corner): (Vec<f64>, Vec<Tally>) = trials::mentor_alone(0..2).into_iter().unzip();
    assert!(mean(scores.iter().copied()) > 60_000.0, "{scores:?}");
    assert!(in_corner.iter().copied().sum::<Tally>().share() > 0.85, "{in_corner:?}");
}

#[test]
fn reviews_rank_the_pupils_and_teach_the_corner() {
    let marks = [("random", 6), ("hasty", 2), ("careful", 1)]
        .map(|(name, games)| trials::marks(&pupil(name), 0..games));
    for coach in 0..2 {
        let figures =
            |marks: &Vec<Marks>| marks.iter().filter_map(|game| game.accuracies[coach]).collect::<Vec<_>>();
        let [random, hasty, careful] = marks.each_ref().map(|marks| mean(figures(marks).into_iter()));
        assert!(random < 0.2 && random < hasty && hasty < careful, "{coach}: {random} {hasty} {careful}");
    }

    let share = |tally: fn(&Marks) -> Tally| marks.iter().flatten().map(tally).sum::<Tally>().share();
    assert!(share(|game| game.flagged) > 0.7);
    assert!(share(|game| game.corner_given_up) < 0.1);
    assert!(share(|game| game.explained) > 0.8);
    assert!(mean(marks[1].iter().map(|game| game.verdicts[4] as f64)) < 3.0, "blunders are rare");
}

#[test]
fn the_stated_chance_is_the_model_players() {
    let forecasts = trials::forecasts(&pupil("hasty"), 0..60);
    for is_likely in [false, true] {
        let half: Vec<_> = forecasts.iter().filter(|(chance, _)| (*chance > 0.6) == is_likely).collect();
        let error = mean(half.iter().map(|(chance, made_it)| chance - f64::from(*made_it)));
        assert!(half.len() > 100 && error.abs() < 0.07, "{error} on {} boards", half.len());
    }
}

#[test]
fn the_mentor_stays_within_its_budget() {
    const { assert!(trials::PACKED_BYTES < 2_000_000 && trials::UNPACKED_BYTES < 16_000_000) };
}

#[test]
fn the_corrections_help_judges_that_had_no_part_in_the_training() {
    let moves: Vec<_> =
        (0..4).flat_map(|seed| pupil("hasty").play(1000 + seed, 0).boards_and_moves()).collect();
    let found = trials::corrections(&moves, 12, 210);
    assert!(found.flagged * 120 > found.moves && found.tried >= 8, "{found:?}");
    assert!(found.better * 10 >= found.tried * 7 && found.worse == 0, "{found:?}");
}

#[test]
fn on_small_boards_it_is_nearly_exact() {
    for (columns, best_mean) in [(3, None), (4, Some(2641.9))] {
        let size = Size::of(2, columns).unwrap();
        let mut exact = Exact::solve(size).unwrap();
        assert!(best_mean.is_none_or(|mean| (exact.mean_score - mean).abs() < 0.1), "{}", exact.mean_score);
        let moves: Vec<_> = (0..30).flat_map(|seed| trials::slipping_game(size, seed, 3).0).collect();
        let found = exact.compare(&moves);
        assert!(found.hint_loss < 0.005 && found.blunders_found.share() > 0.95, "{size}: {found:?}");
        assert!(found.false_mistakes.share() < 0.03, "{size}: {found:?}");
    }
}
