//! The words that say what a number near a board is, in lower case.
//!
//! A word that is missing here misreads nothing: a number that suits the board as its score, and
//! that no word explains, is refused.

/// Words with spaces between them.
pub(super) struct Words(&'static str);

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.split_ascii_whitespace().any(|known| known == word)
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

pub(super) const COLUMN: Words = Words("column col columna spalte colonne coluna столбец");

pub(super) const ROW: Words = Words("row line fila zeile ligne linha ряд");

pub(super) fn names_score(word: &str) -> bool {
    SCORE.has(word) || POINTS.has(word)
}

pub(super) fn is_label(word: &str) -> bool {
    names_score(word) || SEED.has(word) || ANOTHER.has(word) || COUNTED.has(word)
}
