//! The puzzles that the player has gathered, and when each comes back.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::Puzzle;
use crate::game::Board;

/// Days until a puzzle comes back, after it is solved once in a row, twice, and so on.
const GAPS: [i32; 7] = [1, 3, 7, 16, 35, 80, 180];

#[derive(Default)]
pub struct Notebook {
    pages: HashMap<Board, Page>,
    pages_ever_added: usize,
}

struct Page {
    number: usize,
    puzzle: Puzzle,
    solved_in_a_row: usize,
    last_solved: Option<Date>,
}

impl Notebook {
    pub fn len(&self) -> usize {
        self.pages.len()
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.pages.contains_key(&puzzle.board)
    }

    /// Those that were missed or never tried come first, and the newest of them before the older.
    pub fn due(&self, today: Date) -> Vec<&Puzzle> {
        let mut due: Vec<&Page> = self.pages.values().filter(|page| page.is_due(today)).collect();
        due.sort_by_key(|page| (page.solved_in_a_row, Reverse(page.number)));
        due.into_iter().map(|page| &page.puzzle).collect()
    }

    /// The next day after `today` on which a puzzle comes back.
    pub fn next_day(&self, today: Date) -> Option<Date> {
        self.pages.values().filter(|page| !page.is_due(today)).filter_map(Page::comes_back).min()
    }

    pub(super) fn add(&mut self, puzzle: Puzzle) {
        self.pages_ever_added += 1;
        let page = Page { number: self.pages_ever_added, puzzle, solved_in_a_row: 0, last_solved: None };
        self.pages.entry(page.puzzle.board).or_insert(page);
    }

    pub(super) fn withdraw(&mut self, board: &Board) {
        self.pages.remove(board);
    }

    pub(super) fn answer(&mut self, board: &Board, date: Date, is_right: bool) {
        let Some(page) = self.pages.get_mut(board) else { return };
        if !is_right {
            (page.solved_in_a_row, page.last_solved) = (0, None);
        } else if page.is_due(date) {
            // Solving it again before its time shows nothing new.
            (page.solved_in_a_row, page.last_solved) = (page.solved_in_a_row + 1, Some(date));
        }
    }
}

impl Page {
    fn comes_back(&self) -> Option<Date> {
        let gap = GAPS[self.solved_in_a_row.clamp(1, GAPS.len()) - 1];
        Some(self.last_solved?.saturating_add(gap.days()))
    }

    fn is_due(&self, today: Date) -> bool {
        // A clock that once ran years ahead must not bury the puzzle. A change of time zone can put
        // the date back by two days at most.
        let is_from_the_future = self.last_solved.is_some_and(|last| last > today.saturating_add(2.days()));
        is_from_the_future || self.comes_back().is_none_or(|day| day <= today)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::Direction;

    fn notebook() -> (Notebook, Board) {
        let board: Board = "0 0 0/2 0 0/64 8 0".parse().unwrap();
        let mut notebook = Notebook::default();
        for _ in 0..2 {
            notebook.add(Puzzle::new(board, Direction::Up, vec![Direction::Right]).unwrap());
        }
        (notebook, board)
    }

    #[test]
    fn a_solved_puzzle_comes_back_after_longer_and_longer_gaps() {
        let ((mut notebook, board), mut today) = (notebook(), date(2026, 1, 1));
        let mut gaps = Vec::new();
        for _ in 0..8 {
            assert_eq!(notebook.due(today).len(), 1);
            notebook.answer(&board, today, true);
            notebook.answer(&board, today, true);
            let next = notebook.next_day(today).unwrap();
            assert!(notebook.due(next.yesterday().unwrap()).is_empty());
            gaps.push((next - today).get_days());
            today = next;
        }
        assert_eq!(gaps, [1, 3, 7, 16, 35, 80, 180, 180]);

        notebook.answer(&board, today, false);
        assert_eq!(notebook.due(today).len(), 1);
        notebook.answer(&board, today, true);
        assert_eq!(notebook.next_day(today), today.tomorrow().ok());
    }

    #[test]
    fn a_clock_that_ran_ahead_buries_nothing() {
        let (mut notebook, board) = notebook();
        notebook.answer(&board, date(2040, 1, 1), true);
        assert!(notebook.due(date(2039, 12, 31)).is_empty());
        assert_eq!(notebook.due(date(2026, 1, 1)).len(), 1);
    }
}
