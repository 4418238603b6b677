//! A deal with a score to beat, and the code that carries it through a chat.
//!
//! The words around the code may be in any language, so only the code is read. It is made of
//! letters, digits and slashes, which chat programs leave alone, and ends in a check.

use crate::game::{Board, Cell, Game, Size, Tile};
use crate::message::{Message, message};
use crate::saved::{Origin, SavedGame};

const PREFIX: &str = "glass2048/";
const CHECK_DIGITS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    /// The game before its first move.
    pub start: Game,
    pub score_to_beat: u64,
}

impl Challenge {
    /// `glass2048/4x4/SEED/SCORE/CHECK`. A start that was not dealt from the seed has its score and its
    /// cells before the check.
    pub fn code(&self) -> String {
        let (board, seed) = (self.start.board(), self.start.seed());
        let mut fields = format!("{}/{seed}/{}", board.size().word(), self.score_to_beat);
        if !self.start.is_dealt() {
            let exponent = |cell: Cell| board.get(cell).map_or(0, |tile| tile.exponent());
            let cells: String = board.size().cells().map(|cell| format!("{:02}", exponent(cell))).collect();
            fields += &format!("/{}/{cells}", self.start.score());
        }
        format!("{PREFIX}{fields}/{}", check(&fields))
    }

    /// The challenge in a message, or `None` if it has no code. Where a reply quotes an earlier try
    /// at the same deal, the higher score is the one to beat.
    pub fn find(message: &str) -> Result<Option<Self>, Message> {
        let squeezed = squeeze(message);
        let codes: Vec<&str> = squeezed.split(PREFIX).skip(1).filter(|rest| starts_with_size(rest)).collect();
        let mut best: Option<Self> = None;
        for code in codes {
            let found = Self::read(code).ok_or(message!("share-code-damaged"))?;
            if best.is_some_and(|best| best.start != found.start) {
                return Err(message!("share-code-several"));
            }
            if best.is_none_or(|best| best.score_to_beat < found.score_to_beat) {
                best = Some(found);
            }
        }
        Ok(best)
    }

    /// A friend's daily game is a chosen deal like any other, and never takes the place of the player's own.
    pub fn game(&self) -> SavedGame {
        let origin = if self.start.is_dealt() { Origin::Seed } else { Origin::Typed };
        SavedGame { score_to_beat: Some(self.score_to_beat), ..SavedGame::new(self.start, origin) }
    }

    /// `text` starts after the prefix, and runs on into whatever followed the code.
    fn read(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.splitn(7, '/').collect();
        let is_followed_by_check = |count: usize| {
            parts.get(count).is_some_and(|next| next.starts_with(&check(&parts[..count].join("/"))))
        };
        let count = [3, 5].into_iter().find(|&count| is_followed_by_check(count))?;
        let size = Size::from_word(parts[0])?;
        let seed = parts[1].parse().ok()?;
        let start = match parts[3..count] {
            [score, cells] => Game::from_position(read_cells(cells, size)?, score.parse().ok()?, seed),
            _ => Game::new(size, seed),
        };
        Some(Self { start, score_to_beat: parts[2].parse().ok()? })
    }
}

/// Only what a code is made of. That drops quote marks, and mends a code that was wrapped.
fn squeeze(message: &str) -> String {
    let letters = message.chars().map(|letter| if letter == '×' { 'x' } else { letter.to_ascii_lowercase() });
    letters.filter(|letter| letter.is_ascii_alphanumeric() || *letter == '/').collect()
}

/// A path or an address may have the prefix in it too.
fn starts_with_size(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', b'x', b'0'..=b'9', b'/', ..])
}

/// Two digits to a cell: its tile's exponent, or 0.
fn read_cells(digits: &str, size: Size) -> Option<Board> {
    if digits.len() != 2 * size.cell_count() {
        return None;
    }
    let mut board = Board::empty(size);
    for (cell, pair) in size.cells().zip(digits.as_bytes().chunks(2)) {
        let exponent: u32 = str::from_utf8(pair).ok()?.parse().ok()?;
        board.set(cell, Tile::of_value(1_u64.checked_shl(exponent)?));
    }
    board.can_start_a_game().then_some(board)
}

fn check(fields: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", crc32fast::hash(fields.as_bytes()) as u16)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn dealt(seed: u64, score_to_beat: u64) -> Challenge {
        Challenge { start: Game::new(Size::default(), seed), score_to_beat }
    }

    fn typed() -> Challenge {
        let board = "2^40 2 0/0 0 0/0 0 1024".parse().unwrap();
        Challenge { start: Game::from_position(board, 1500, 9), score_to_beat: 2000 }
    }

    /// Codes live on in old chats, so these may never change.
    #[test]
    fn codes_are_as_documented() {
        assert_eq!(dealt(7, 21_172).code(), "glass2048/4x4/7/21172/8b34");
        assert_eq!(typed().code(), "glass2048/3x3/9/2000/1500/400100000000000010/155e");
    }

    #[test]
    fn a_code_is_found_in_a_quoted_message_that_is_wrapped_anywhere() {
        let largest = Challenge { start: Game::new(Size::SQUARES[5], u64::MAX), score_to_beat: u64::MAX };
        let narrow = Challenge { start: Game::new(Size::of(2, 4).unwrap(), 5), score_to_beat: 8 };
        for challenge in [dealt(7, 21_172), typed(), largest, narrow] {
            let message = format!("[25/12 10:02] Ana: ¡mira! «{}» 1/2/3 ok", challenge.code());
            let letters: Vec<char> = message.chars().collect();
            for width in 1..60 {
                let quote = |line: &[char]| format!("> > {}\r\n", String::from_iter(line));
                let quoted: String = letters.chunks(width).map(quote).collect();
                assert_eq!(Challenge::find(&quoted), Ok(Some(challenge)), "{quoted}");
            }
            assert_eq!(Challenge::find(&message.to_uppercase()), Ok(Some(challenge)));
        }
    }

    #[test]
    fn a_code_that_is_cut_short_or_mistyped_is_refused() {
        for code in [dealt(123_456, 21_172).code(), typed().code()] {
            for at in "glass2048/4x4/".len()..code.len() {
                let other = if code[at..].starts_with('1') { '2' } else { '1' };
                for spoiled in [code[..at].to_owned(), format!("{}{other}{}", &code[..at], &code[at + 1..])] {
                    assert_eq!(Challenge::find(&spoiled), Err(message!("share-code-damaged")), "{spoiled}");
                }
            }
        }
    }

    #[test]
    fn of_two_codes_the_higher_score_counts_unless_the_deals_differ() {
        let both = |a: Challenge, b: Challenge| Challenge::find(&format!("{}\n> {}", a.code(), b.code()));
        assert_eq!(both(dealt(7, 100), dealt(7, 200)), Ok(Some(dealt(7, 200))));
        assert_eq!(both(dealt(7, 200), dealt(7, 100)), Ok(Some(dealt(7, 200))));
        assert_eq!(both(dealt(7, 100), dealt(8, 100)), Err(message!("share-code-several")));
    }

    #[test]
    fn a_path_with_the_name_in_it_is_no_code() {
        assert_eq!(Challenge::find("# from glass2048/games\n2 2 0/0 0 0/0 0 0"), Ok(None));
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(400))]

        #[test]
        fn whatever_passes_the_check_is_refused_or_is_a_board_with_a_tile(
            fields in "[0-9]x[0-9]/[0-9]{0,21}/[0-9]{0,21}(/[0-9]{0,21}/([0-6][0-9]){8,10})?",
        ) {
            if let Ok(Some(found)) = Challenge::find(&format!("{PREFIX}{fields}/{}", check(&fields))) {
                prop_assert!(found.start.board().tiles().count() > 0);
            }
        }
    }
}
