//! The numbers in the words around a board: its score, its seed, and those that are neither.

use std::ops::Range;

use super::numbers::{exact, looks_like_score};
use super::vocabulary::{ANOTHER, COUNTED, DOUBT, FILLERS, NOT_NOW, POINTS, SEED, is_label, names_score};
use super::{only, score_from, seed_from};
use crate::game::Board;
use crate::message::{Message, excerpt, message};

/// What the remarks of a text have said.
#[derive(Default)]
pub(super) struct Facts {
    labelled_scores: Vec<u64>,
    mentioned_scores: Vec<u64>,
    seeds: Vec<u64>,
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

/// A word in lower case, or a number.
struct Token<'a> {
    text: String,
    place: Range<usize>,
    /// The spaces and marks before it.
    gap: &'a str,
    is_number: bool,
}

impl Facts {
    /// Notes the score and seed in `line`. Returns it with a letter in place of each number that
    /// is explained, so that none is taken for a cell.
    pub fn take_from(&mut self, line: &str) -> Result<String, Message> {
        /// Larger numbers that are no tile cannot be exponents either.
        const LARGEST_EXPONENT: u64 = 40;
        if !line.contains(char::is_alphabetic) {
            return Ok(line.to_owned());
        }
        let (tokens, mut rest, mut copied) = (tokens(line), String::new(), 0);
        for (index, meaning) in meanings(&tokens) {
            let number = &tokens[index];
            let is_no_cell = |number: u64| number > LARGEST_EXPONENT && !number.is_power_of_two();
            match meaning {
                Meaning::LabelledScore => self.labelled_scores.push(score_at(&tokens[index..], line)?),
                Meaning::MentionedScore => self.mentioned_scores.push(score_at(&tokens[index..], line)?),
                Meaning::Seed => self.seeds.push(seed_from(&number.text)?),
                Meaning::Other if number.text.parse().is_ok_and(is_no_cell) => {}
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

    pub fn seed(&self) -> Result<Option<u64>, Message> {
        only(self.seeds.iter().copied(), message!("position-two-seeds"))
    }
}

/// For a board that has no score: refuses a remark with a number that may be it.
pub(super) fn check_for_score(remark: &str, board: &Board) -> Result<(), Message> {
    /// Smaller numbers are all over ordinary talk.
    const SMALLEST: u64 = 100;
    // Making a tile out of 2s earns this much. The margins allow for 4s, and for other rules.
    let earned: u64 = board.tiles().map(|(_, tile)| tile.value() * u64::from(tile.exponent() - 1)).sum();
    let likely = (earned / 2).max(SMALLEST)..=earned * 2;
    let tokens = tokens(remark);
    let speaks_of_score =
        (0..tokens.len()).any(|at| names_score(&tokens[at].text) && !is_another(&tokens, at));
    for (index, _) in meanings(&tokens).into_iter().filter(|&(_, meaning)| meaning == Meaning::Unknown) {
        let Range { start, end } = tokens[index].place;
        let is_letter = |letter: char| letter.is_ascii_alphabetic();
        let is_in_word = remark[..start].ends_with(is_letter) || remark[end..].starts_with(is_letter);
        let number = exact(&tokens[index].text).filter(|&number| looks_like_score(number) && !is_in_word);
        if number.is_some_and(|number| speaks_of_score || likely.contains(&number)) {
            let start = tokens[index.saturating_sub(2)].place.start;
            return Err(unclear(&remark[start..]));
        }
    }
    Ok(())
}

/// `SCORE BEST` above `1200 5400`, as the one line `score: 1200, best: 5400`.
pub(super) fn under_headings(headings: &str, numbers: &str) -> Option<String> {
    let headings = tokens(headings);
    if !headings.iter().all(|word| is_label(&word.text) || FILLERS.has(&word.text)) {
        return None;
    }
    // "Best score" is one heading.
    let is_one = |first: &Token, second: &Token| {
        let is_noun = names_score(&second.text) || second.text == "tile";
        is_noun && second.gap == " " && (ANOTHER.has(&first.text) || FILLERS.has(&first.text))
    };
    let name = |words: &[Token]| words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
    let names: Vec<String> = headings.chunk_by(is_one).map(name).collect();
    let mut values: Vec<&str> =
        numbers.split([' ', '\t', '|', ';']).filter(|word| !word.is_empty()).collect();
    if values.len() < names.len() {
        values = numbers.split(',').collect();
    }
    let is_number = |word: &&str| matches!(&tokens(word)[..], [only] if only.is_number);
    let pairs = names.iter().zip(&values).map(|(name, value)| format!("{name}: {value}, "));
    (!names.is_empty() && names.len() == values.len() && values.iter().all(is_number))
        .then(|| pairs.collect())
}

/// Whether a name such as `currentScore` or `best_score` is that of the board's own score.
pub(super) fn is_name_of_score(name: &str) -> bool {
    let words = tokens(name);
    let fits = |word: &Token| names_score(&word.text) || FILLERS.has(&word.text) || word.text == "game";
    words.iter().all(fits) && words.iter().any(|word| names_score(&word.text))
}

/// Whether a name such as `previousState` is that of some other moment or game.
pub(super) fn is_name_of_another(name: &str) -> bool {
    tokens(name).iter().any(|word| ANOTHER.has(&word.text))
}

/// The score that `tokens` start with, unless what follows changes it: `11.3k`, `1200 → 1216`.
fn score_at(tokens: &[Token], line: &str) -> Result<u64, Message> {
    let word = |at: usize| tokens.get(at).map_or("", |token| token.text.as_str());
    let is_changed = tokens.get(1).is_some_and(|next| {
        let is_multiple = ["k", "m", "thousand", "million", "mil"].contains(&word(1)) && next.gap.len() < 2;
        // In "score 512 128 moves", the space may not be one that groups digits.
        let is_shared = word(0).contains(' ') && unit(tokens, 0).is_some_and(|unit| COUNTED.has(unit));
        is_multiple || is_shared || (next.is_number && next.gap.contains('→'))
    });
    if is_changed { Err(unclear(&line[tokens[0].place.start..])) } else { score_from(word(0)) }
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
        let (label, unit) = (label(tokens, first_free..index), unit(tokens, index));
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
    match label {
        // A new best score is most likely this game's.
        Some(at)
            if tokens[at.saturating_sub(2)..at].iter().any(|word| word.text == "new")
                && is_another(tokens, at) =>
        {
            Meaning::Unknown
        }
        Some(at) if names_score(name) && is_another(tokens, at) => Meaning::Other,
        Some(at) if names_score(name) && (is_set_off || !is_counted || number.text.contains(' ')) => {
            let is_in_sentence = name == "scored" || (at + 1 < index && !is_set_off);
            if is_in_sentence { Meaning::MentionedScore } else { Meaning::LabelledScore }
        }
        _ if SEED.has(name) && !is_counted => Meaning::Seed,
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

/// The last word among `candidates` that is no filler, if it is in one sentence with what follows.
fn label(tokens: &[Token], candidates: Range<usize>) -> Option<usize> {
    let ends_sentence = |gap: &str| gap.contains(['!', '?']) || gap.starts_with(". ");
    let in_sentence = |&at: &usize| !ends_sentence(tokens[at + 1].gap);
    candidates.rev().take_while(in_sentence).find(|&at| !FILLERS.has(&tokens[at].text))
}

/// The word after the number at `index`, if it says what the number counts.
fn unit<'a>(tokens: &'a [Token], index: usize) -> Option<&'a str> {
    let is_unit = |at: usize| {
        tokens.get(at).is_some_and(|word| {
            word.gap.trim_matches('*').len() < 2
                && word.gap.chars().all(|letter| " *".contains(letter))
                && (POINTS.has(&word.text) || COUNTED.has(&word.text))
        })
    };
    // In `16 points: 1200` it is the next number's label, and in `1200 points 80 moves` it is not.
    let is_next_label = tokens.get(index + 2).is_some_and(|next| {
        let is_attached = next.gap.chars().all(|letter| " :=\t".contains(letter));
        next.is_number && is_attached && !is_unit(index + 3)
    });
    // In `after 80 moves: 1200` it is a unit all the same.
    let is_in_sentence =
        index > 0 && ["after", "in", "tras", "en"].contains(&tokens[index - 1].text.as_str());
    (is_unit(index + 1) && (is_in_sentence || !is_next_label)).then(|| tokens[index + 1].text.as_str())
}

/// Whether the word at `index` is "best", or has such a word before it.
fn is_another(tokens: &[Token], index: usize) -> bool {
    let is_joined =
        !tokens[index].gap.contains([',', '.', ';', '!', '?', '|', ':', '\t']) && tokens[index].gap.len() < 2;
    // In `Best move: left score: 1200` the direction is the end of something else.
    let ends_other_label = index > 0 && tokens[index - 1].gap.contains([':', '=']);
    let is_qualified = index > 0 && is_joined && !ends_other_label && ANOTHER.has(&tokens[index - 1].text);
    is_qualified || ANOTHER.has(&tokens[index].text)
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    while let Some(offset) =
        line[end..].find(|letter: char| letter.is_alphabetic() || letter.is_ascii_digit())
    {
        let (gap_start, mut start) = (end, end + offset);
        let is_number = line.as_bytes()[start].is_ascii_digit();
        end = start + if is_number { number_length(&line[start..]) } else { word_length(&line[start..]) };
        if is_number && [" -", ":-", "=-"].iter().any(|minus| line[gap_start..start].ends_with(minus)) {
            start -= 1;
        }
        let (text, gap) = (line[start..end].to_lowercase(), &line[gap_start..start]);
        tokens.push(Token { text, place: start..end, gap, is_number });
    }
    tokens
}

/// `bestScore` is two words.
fn word_length(text: &str) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let end =
        pairs.find(|(last, (_, next))| !next.is_alphabetic() || (last.is_lowercase() && next.is_uppercase()));
    end.map_or(text.len(), |(_, (at, _))| at)
}

/// `14,812`, `14 812`, `1.5E+04` and `10:30` are one number each.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    let mut may_group = end <= 3;
    loop {
        let joint = match text.as_bytes()[end..] {
            [b'.' | b',' | b'\'' | b'_' | b':' | b'/' | b'-' | b'^', ..] => 1,
            [b'e' | b'E', b'+', ..] => 2,
            [b' ', ..] if may_group && digits(end + 1) == 3 => 1,
            _ => return end,
        };
        if digits(end + joint) == 0 {
            return end;
        }
        may_group &= text.as_bytes()[end] == b' ';
        end += joint + digits(end + joint);
    }
}
