//! What a backup adds to the practice that is here.

use std::collections::HashMap;

use super::{DrillChange, OpenDrill, Record, lines};

/// The records to add to `ours`, from the lines of a backup.
pub(super) fn news(ours: &[Record], theirs: &[String]) -> Vec<Record> {
    // A puzzle can be given the same answer twice in a day, so lines are counted.
    let mut unmatched: HashMap<String, usize> = HashMap::new();
    for record in ours {
        *unmatched.entry(lines::write(record)).or_default() += 1;
    }
    let mut news = Vec::new();
    for record in theirs.iter().filter_map(|line| lines::read(line)) {
        match unmatched.get_mut(&lines::write(&record)) {
            Some(count @ 1..) => *count -= 1,
            _ => news.extend(merged(record, ours)),
        }
    }
    news
}

/// What to keep of a backup's record that is not among `ours`. Nothing, if one of those is newer.
fn merged(theirs: Record, ours: &[Record]) -> Option<Record> {
    let outdates = |own: &Record| match (own, &theirs) {
        (Record::EditedBoard(_), Record::EditedBoard(_)) => true,
        (Record::Answer { board, date, .. }, Record::Answer { board: asked, date: then, .. }) => {
            board == asked && date > then
        }
        (Record::Drill { seed, .. }, _) => {
            seed.is_some() && *seed == open_drill(&theirs).map(OpenDrill::seed)
        }
        _ => open_drill(own).zip(open_drill(&theirs)).is_some_and(|(own, theirs)| goes_on_from(own, theirs)),
    };
    if ours.iter().any(outdates) {
        return None;
    }
    let Some(after) = open_drill(&theirs) else { return Some(theirs) };
    let before = ours.iter().filter_map(open_drill).find(|own| goes_on_from(after, own)).cloned();
    Some(Record::OpenDrill(Box::new(DrillChange { before, after: Some(after.clone()) })))
}

fn open_drill(record: &Record) -> Option<&OpenDrill> {
    if let Record::OpenDrill(change) = record { change.after.as_ref() } else { None }
}

fn goes_on_from(later: &OpenDrill, earlier: &OpenDrill) -> bool {
    later.history.start() == earlier.history.start()
        && later.history.turns_taken().starts_with(earlier.history.turns_taken())
}
