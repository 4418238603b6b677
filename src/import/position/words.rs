//! The words of a remark, and those among them that say what a number is.
//!
//! A word that is missing here misreads nothing: a number that suits the board as its score, and
//! that no word explains, is refused.

use std::ops::Range;

/// A word in lower case, or a number.
pub(super) struct Token<'a> {
    pub text: String,
    pub place: Range<usize>,
    /// The spaces and marks before it.
    pub gap: &'a str,
    pub is_number: bool,
}

/// Words in lower case, with spaces between them.
pub(super) struct Words(&'static str);

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.split_ascii_whitespace().any(|known| known == word)
    }

    pub fn is_in(&self, text: &str) -> bool {
        tokens(text).iter().any(|word| self.has(&word.text))
    }
}

/// They stand before a score.
const SCORE: Words = Words(
    "score scored puntuación puntuacion puntaje punktzahl punktestand spielstand pontuação pontuacao
     placar punteggio wynik счёт счет 分数 得分 スコア 점수",
);

/// They stand before or after a score.
pub(super) const POINTS: Words = Words("points pts puntos punkte punkten pontos punti очки очков очка");

pub(super) const SEED: Words = Words("seed semilla");

/// They make a score some other one than this board's.
pub(super) const ANOTHER: Words = Words(
    "best high highest hi top max maximum record highscore hiscore bestscore pb previous prev last old
     average avg mean median min target goal beat need needs needed another expected heuristic eval
     gain gained gains worth gave gives reward bonus move left right up down friend his her their
     mejor máxima máximo récord meilleur bester beste rekord melhor recorde лучший рекорд",
);

/// After "500 points", they make it a difference or some other game's.
pub(super) const NOT_NOW: Words = Words("more less short away behind ahead from per each yesterday once");

/// Earlier in a sentence, they put it in doubt whether its points are this board's.
pub(super) const DOUBT: Words = Words("for if reach get want merge merged yesterday once usually ever");

/// They stand before or after a number of something else.
pub(super) const COUNTED: Words = Words(
    "moves turn turns step steps tile tiles sum game games run round episode level time times seconds
     second secs sec s ms minutes mins hours days undos merges nodes depth size length id tries attempts
     jugadas movimientos ficha partida tiempo züge coups jogadas ходов ходы",
);

/// They can stand between a label and its number: "my score so far is about 1200".
pub(super) const FILLERS: Words = Words(
    "is was of at now currently so far only just about stands reached s es de era ist est é
     current final total actual",
);

/// They say that what looks like a row is a column.
pub(super) const COLUMN: Words = Words(
    "column columns col cols transposed columna columnas spalte spalten colonne colonnes coluna colunas
     столбец столбцы",
);

pub(super) const ROW: Words = Words("row line fila zeile ligne linha ряд");

pub(super) fn names_score(word: &str) -> bool {
    SCORE.has(word) || POINTS.has(word)
}

pub(super) fn is_unit(word: &str) -> bool {
    POINTS.has(word) || COUNTED.has(word)
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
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

/// `14,812`, `14 812`, `10:30`, `14.8k` and `0x1f` are each one number, but `14812pts` has a unit.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    let mut may_group = end <= 3;
    loop {
        let joint = match text.as_bytes()[end..] {
            [b'.' | b',' | b'\'' | b'_' | b':' | b'/' | b'-' | b'^', ..] => 1,
            [b'e' | b'E', b'+', ..] => 2,
            [b' ', ..] if may_group && digits(end + 1) == 3 => 1,
            _ => break,
        };
        if digits(end + joint) == 0 {
            break;
        }
        may_group &= text.as_bytes()[end] == b' ';
        end += joint + digits(end + joint);
    }
    let ending = text.bytes().skip(end).take_while(u8::is_ascii_alphanumeric).count();
    if is_unit(&text[end..end + ending].to_lowercase()) { end } else { end + ending }
}
