//! The numbers in the words around a board: its score, its seed, and those that are neither.

use super::numbers::{exact, looks_like_score};
use super::words::{ANOTHER, COUNTED, DOUBT, FILLERS, NOT_NOW, SEED, Token, is_unit, names_score, tokens};
use super::{not_a_score, only, tiles};
use crate::game::{Board, Size};
use crate::message::{Message, excerpt, message};

/// What the remarks of a text have said.
#[derive(Default)]
pub(super) struct Facts {
    pub size: Option<Size>,
    pub seed: Option<u64>,
    labelled_scores: Vec<u64>,
    mentioned_scores: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// `Score: 1200`.
    LabelledScore,
    /// "I have 1200 points". It gives way to a labelled score.
    MentionedScore,
    Seed,
    /// A best score, or a count of moves.
    Other,
    Unknown,
}

impl Facts {
    /// Notes what `line` says. Returns it with a letter in place of each number that is explained,
    /// so that none is taken for a cell.
    pub fn take_from(&mut self, line: &str) -> Result<String, Message> {
        let tokens = tokens(line);
        if let Some(size) = size_in(line) {
            self.size = only(self.size.into_iter().chain([size]), message!("position-two-boards"))?;
        }
        for (label, value) in tokens.iter().zip(tokens.iter().skip(1)) {
            if SEED.has(&label.text) && value.gap.contains([':', '=']) && !value.is_number {
                seed_from(&line[value.place.start..])?;
            }
        }
        let (mut rest, mut copied) = (String::new(), 0);
        for (index, meaning) in meanings(&tokens) {
            let number = &tokens[index];
            match meaning {
                Meaning::LabelledScore => self.labelled_scores.push(score_at(&tokens[index..], line)?),
                Meaning::MentionedScore => self.mentioned_scores.push(score_at(&tokens[index..], line)?),
                Meaning::Seed => {
                    let seeds = self.seed.into_iter().chain([seed_from(&number.text)?]);
                    self.seed = only(seeds, message!("position-two-seeds"))?;
                }
                _ if is_time_or_date(&number.text) => {}
                // A smaller number could be an exponent, with a word such as "tiles" before it.
                Meaning::Other if number.text.parse().is_ok_and(|n: u64| n > 31 && !n.is_power_of_two()) => {}
                Meaning::Other | Meaning::Unknown => continue,
            }
            rest += &line[copied..number.place.start];
            rest += "N";
            copied = number.place.end;
        }
        Ok(rest + &line[copied..])
    }

    pub fn score(&self) -> Result<Option<u64>, Message> {
        let scores =
            if self.labelled_scores.is_empty() { &self.mentioned_scores } else { &self.labelled_scores };
        only(scores.iter().copied(), message!("position-two-scores"))
    }
}

/// For a board that has no score: refuses a remark with a number that may be it.
pub(super) fn check_for_score(remark: &str, board: &Board) -> Result<(), Message> {
    // The margins allow for 4s and for other rules. Smaller numbers are all over ordinary talk.
    let earned = tiles::earned(board);
    let likely = (earned / 2).max(100)..=earned * 2;
    let tokens = tokens(remark);
    let speaks_of_score =
        (0..tokens.len()).any(|at| names_score(&tokens[at].text) && !is_another(&tokens, at));
    for (index, _) in meanings(&tokens).into_iter().filter(|&(_, meaning)| meaning == Meaning::Unknown) {
        let is_in_word = index > 0 && tokens[index].gap.is_empty();
        let number = exact(&tokens[index].text).filter(|&number| looks_like_score(number) && !is_in_word);
        if number.is_some_and(|number| speaks_of_score || likely.contains(&number)) {
            return Err(unclear(&remark[tokens[index.saturating_sub(2)].place.start..]));
        }
    }
    Ok(())
}

/// `SCORE BEST` above `1200 5400`, as the one line `score: 1200, best: 5400`.
pub(super) fn under_headings(headings: &str, numbers: &str) -> Option<String> {
    let is_label = |word: &str| names_score(word) || SEED.has(word) || ANOTHER.has(word) || COUNTED.has(word);
    let mut names: Vec<String> = tokens(headings).into_iter().map(|word| word.text).collect();
    names.retain(|word| !FILLERS.has(word));
    if names.is_empty() || !names.iter().all(|word| is_label(word)) {
        return None;
    }
    let values = tokens(numbers);
    // "Best score" is one heading.
    if values.len() == 1 && exact(&values[0].text).is_some() && names.len() == 2 && ANOTHER.has(&names[0]) {
        names.pop();
    }
    let pairs = names.iter().zip(&values).map(|(name, value)| format!("{name}: {}, ", value.text));
    (names.len() == values.len() && values.iter().all(|value| value.is_number)).then(|| pairs.collect())
}

/// `10:03` or `25/12/2026`, but not `1:2` or `0/4,0,0/2`, which are cells.
fn is_time_or_date(number: &str) -> bool {
    let lengths = |mark: char| number.split(mark).map(str::len).collect::<Vec<_>>();
    let is_time = matches!(lengths(':')[..], [_, 2, ..]);
    is_time || (lengths('/').len() == 3 && !number.contains([',', ' ']))
}

/// A line such as `Size: 2x4`.
pub(super) fn size_in(line: &str) -> Option<Size> {
    let (label, size) = line.split_once([':', '='])?;
    Size::from_word(size).filter(|_| label.trim().eq_ignore_ascii_case("size"))
}

/// The score that `tokens` start with, unless what follows changes it: `11 k`, `1200 → 1216`.
fn score_at(tokens: &[Token], line: &str) -> Result<u64, Message> {
    let is_changed = tokens.get(1).is_some_and(|next| {
        let is_multiple = ["k", "m", "thousand", "million", "mil"].contains(&next.text.as_str());
        // In "score 512 128 moves", the space may not be one that groups digits.
        let is_shared = tokens[0].text.contains(' ') && unit(tokens, 0).is_some_and(|unit| COUNTED.has(unit));
        (is_multiple && next.gap == " ") || is_shared || (next.is_number && next.gap.contains('→'))
    });
    if is_changed {
        return Err(unclear(&line[tokens[0].place.start..]));
    }
    exact(&tokens[0].text).ok_or_else(|| not_a_score(&tokens[0].text))
}

fn seed_from(word: &str) -> Result<u64, Message> {
    word.parse().map_err(|_| message!("position-seed", value = excerpt(word)))
}

fn unclear(text: &str) -> Message {
    message!("position-unclear-score", text = excerpt(text.trim()))
}

/// The index and the meaning of each number.
fn meanings(tokens: &[Token]) -> Vec<(usize, Meaning)> {
    let mut meanings = Vec::new();
    // A word that is one number's unit is not the next one's label.
    let mut first_free = 0;
    for index in (0..tokens.len()).filter(|&index| tokens[index].is_number) {
        let in_sentence =
            |&at: &usize| !tokens[at + 1].gap.contains(['!', '?']) && tokens[at + 1].gap != ". ";
        let label =
            (first_free..index).rev().take_while(in_sentence).find(|&at| !FILLERS.has(&tokens[at].text));
        let unit = unit(tokens, index);
        let meaning = match meaning(tokens, index, label, unit) {
            Meaning::MentionedScore if is_in_doubt(&tokens[first_free..=index]) => Meaning::Unknown,
            meaning => meaning,
        };
        meanings.push((index, meaning));
        first_free = index + 1 + usize::from(unit.is_some());
    }
    meanings
}

fn meaning(tokens: &[Token], index: usize, label: Option<usize>, unit: Option<&str>) -> Meaning {
    let number = &tokens[index];
    let name = label.map_or("", |at| tokens[at].text.as_str());
    let is_counted = unit.is_some_and(|unit| COUNTED.has(unit));
    let is_set_off = number.gap.contains([':', '=']);
    let is_new = |at: usize| tokens[at.saturating_sub(2)..at].iter().any(|word| word.text == "new");
    match label {
        // A new best score is most likely this game's.
        Some(at) if is_new(at) && is_another(tokens, at) => Meaning::Unknown,
        Some(at) if names_score(name) && is_another(tokens, at) => Meaning::Other,
        Some(at) if names_score(name) && (is_set_off || !is_counted || number.text.contains(' ')) => {
            let is_in_sentence = name == "scored" || (at + 1 < index && !is_set_off);
            if is_in_sentence { Meaning::MentionedScore } else { Meaning::LabelledScore }
        }
        _ if SEED.has(name) && (is_set_off || !is_counted) => Meaning::Seed,
        _ if ANOTHER.has(name) || is_counted => Meaning::Other,
        _ if unit.is_some() => {
            let is_difference = tokens.get(index + 2).is_some_and(|word| NOT_NOW.has(&word.text));
            if is_difference || number.gap.ends_with('+') { Meaning::Other } else { Meaning::MentionedScore }
        }
        _ if COUNTED.has(name) && (is_set_off || label == index.checked_sub(1)) => Meaning::Other,
        _ => Meaning::Unknown,
    }
}

/// Whether the clause that ends with the last of `tokens` may be about another game or one move.
fn is_in_doubt(tokens: &[Token]) -> bool {
    let pairs = tokens.windows(2).rev().take_while(|pair| !pair[1].gap.contains([',', '.', ';', '!', '?']));
    pairs.map(|pair| &pair[0].text).any(|word| DOUBT.has(word) || ANOTHER.has(word))
}

/// The word after the number at `index`, if it says what the number counts.
fn unit<'a>(tokens: &'a [Token], index: usize) -> Option<&'a str> {
    let is_unit_at = |at: usize| {
        tokens
            .get(at)
            .is_some_and(|word| ["", " "].contains(&word.gap.trim_matches('*')) && is_unit(&word.text))
    };
    // In `16 points: 1200` it is the next number's label, and in `1200 points 80 moves` it is not.
    let is_next_label = tokens.get(index + 2).is_some_and(|next| {
        let is_attached = next.gap.chars().all(|letter| " :=\t".contains(letter));
        next.is_number && is_attached && !is_unit_at(index + 3)
    });
    // In `after 80 moves: 1200` it is a unit all the same.
    let is_in_sentence =
        index > 0 && ["after", "in", "tras", "en"].contains(&tokens[index - 1].text.as_str());
    (is_unit_at(index + 1) && (is_in_sentence || !is_next_label)).then(|| tokens[index + 1].text.as_str())
}

/// Whether the word at `index` is "best", or has such a word before it.
fn is_another(tokens: &[Token], index: usize) -> bool {
    let is_joined = ["", " ", "_", "-"].contains(&tokens[index].gap);
    // In `Best move: left score: 1200` the direction is the end of something else.
    let qualifies = |word: &Token| ANOTHER.has(&word.text) && !word.gap.contains([':', '=']);
    ANOTHER.has(&tokens[index].text) || (index > 0 && is_joined && qualifies(&tokens[index - 1]))
}
