//! `glass2048 review`: rates every move of a game.

use indicatif::ProgressIterator;
use serde_json::json;

use super::output::{Failure, Output, progress_bar, table};
use super::source::Source;
use super::{Common, EffortName};
use crate::coach::{self, Coach, Judgement, Verdict};

#[derive(clap::Args)]
pub(super) struct Review {
    /// How far to search
    #[arg(long, default_value = "quick")]
    effort: EffortName,
    #[command(flatten)]
    source: Source,
}

impl Review {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        let history = self.source.played(common)?.history.without_undone();
        let bar = progress_bar(history.moves().len() as u64, "moves")
            .with_finish(indicatif::ProgressFinish::AndClear);
        let judged = Coach::new()
            .judge_each(*history.start(), history.moves(), self.effort.into())
            .progress_with(bar)
            .collect();
        let review = coach::Review::new(judged);
        let entry = |judged: &Judgement| {
            json!({
                "number": judged.number,
                "played": judged.played.name(),
                "best": judged.best.name(),
                "loss": judged.loss,
                "verdict": judged.verdict.name(),
                "outlook": judged.outlook.round(),
            })
        };
        let json = || {
            let worst: Vec<usize> = review.worst().iter().map(|judged| judged.number).collect();
            json!({ "accuracy": review.accuracy(), "moves": review.moves().iter().map(entry).collect::<Vec<_>>(), "worst": worst })
        };
        output.either(json, || text(&review))
    }
}

fn text(review: &coach::Review) -> String {
    if review.moves().is_empty() {
        return "No move has been made, so there is nothing to review.\n".into();
    }
    let verdicts = [Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
    let counts = verdicts.map(|verdict| format!("{} {}", verdict.name(), review.count(verdict))).join(", ");
    let summary =
        format!("Accuracy {:.1}% over {} moves: {counts}\n", review.accuracy() * 100.0, review.moves().len());
    let row = |judged: &Judgement| {
        let loss = format!("{:.1}%", judged.loss * 100.0);
        vec![
            judged.number.to_string(),
            judged.played.name().into(),
            judged.best.name().into(),
            loss,
            judged.verdict.name().into(),
        ]
    };
    let heading = ["Move", "Played", "Better", "Loss", "Verdict"].map(String::from).into();
    let rows: Vec<Vec<String>> = std::iter::once(heading).chain(review.worst().iter().map(row)).collect();
    if review.worst().is_empty() {
        summary
    } else {
        format!("{summary}\nThe moves that cost the most:\n{}", table(&rows))
    }
}
