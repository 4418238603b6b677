//! What each of the editor's commands does to the board and the cursor.

use super::draft::{Draft, NewTile, may_become_a_tile, next_square, typed_tile};
use super::keys::{cell_after, cell_toward};
use super::{Editor, EditorCommand, Refusal};
use crate::app::Context;
use crate::app::ui::CellInput;
use crate::app::widgets::board::{spoken_cell, spoken_size};
use crate::game::{Board, Cell, Direction, Tile};
use crate::library::Wish;
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::saved::{Origin, SavedGame};
use crate::sound::Sound;

/// One more than the largest tile has, so that too many can be seen and refused.
const MOST_DIGITS: usize = Tile::LIMIT.ilog10() as usize + 2;

impl Editor {
    pub(super) fn carry_out(&mut self, command: EditorCommand, context: &mut Context) -> Result<(), Refusal> {
        match command {
            EditorCommand::Type(_) | EditorCommand::RubOutDigit | EditorCommand::Undo => {}
            EditorCommand::SetTile(_) => self.typed.clear(),
            _ => self.finish_typing()?,
        }
        let (draft, turned) = (self.drafts.current(), self.turned.take());
        let size = draft.board.size();
        match command {
            EditorCommand::Cell(cell, CellInput::Press) if self.is_following => {
                // A second click makes the new 2 a 4, and a third makes it a 2 again.
                let value = if draft.board.get(cell) == Tile::new(2) { 4 } else { 2 };
                self.place_new_tile(cell, value, context)?;
            }
            EditorCommand::Cell(cell, CellInput::Press | CellInput::Focus) => self.cursor = cell,
            EditorCommand::Cell(cell, CellInput::Turn(notches)) => {
                self.double(cell, notches, turned, context)?
            }
            EditorCommand::Double(times) => self.double(self.cursor, times, turned, context)?,
            EditorCommand::SetTile(tile) => {
                self.drafts.push(draft.with_tile(self.cursor, tile));
                self.show_tile(context);
            }
            EditorCommand::Type(digit) => self.type_digit(digit, context)?,
            EditorCommand::RubOutDigit => _ = self.typed.pop(),
            EditorCommand::Walk(direction) if self.awaits_tile() => {
                let next = cell_toward(self.cursor, direction, draft.empty_cells());
                self.cursor = next.ok_or(message!("editor-tile-first"))?;
            }
            EditorCommand::Walk(direction) => {
                self.cursor = cell_toward(self.cursor, direction, size.cells()).unwrap_or(self.cursor);
            }
            EditorCommand::NextCell => self.cursor = cell_after(self.cursor, size),
            EditorCommand::Move(direction) => self.make_move(direction, context)?,
            EditorCommand::PlaceNewTile(cell, value) => self.place_new_tile(cell, value, context)?,
            EditorCommand::Resize(by) => {
                if let Some(size) = next_square(size, by) {
                    self.replace(draft.resized(size)?, context);
                    context.announce(&[spoken_size(size)]);
                }
            }
            EditorCommand::Clear => {
                self.replace(Draft::new(Board::empty(size), 0), context);
                (self.cursor, self.is_following) = (Cell { row: 0, col: 0 }, false);
                context.announce(&[message!("editor-cleared")]);
            }
            EditorCommand::TakeGame => {
                self.replace(Draft::new(self.game_board, 0), context);
                context.announce(&[message!("editor-taken")]);
            }
            EditorCommand::Undo if !self.typed.is_empty() => self.typed.clear(),
            EditorCommand::Undo if self.drafts.can_undo() => {
                self.drafts.undo();
                self.show_step(message!("editor-undone"), context);
            }
            EditorCommand::Redo if self.drafts.can_redo() => {
                self.drafts.redo();
                self.show_step(message!("editor-redone"), context);
            }
            EditorCommand::Undo | EditorCommand::Redo => {}
            EditorCommand::SetUp => self.is_following = false,
            EditorCommand::Follow => {
                draft.needs_a_tile()?;
                self.follow();
                context.announce(&[self.guidance()]);
            }
            EditorCommand::ToggleHint if self.hint.is_on() => self.hint.turn_off(),
            EditorCommand::ToggleHint => {
                draft.needs_a_move()?;
                self.hint.begin();
            }
            EditorCommand::ToggleAllMoves => self.shows_all_moves = !self.shows_all_moves,
            EditorCommand::PlayOn => {
                self.needs_a_position()?;
                context.switch_game(Wish::begin(SavedGame::new(draft.game(), Origin::Typed)));
            }
        }
        Ok(())
    }

    /// Puts a whole other board in the editor, as one step.
    pub(super) fn replace(&mut self, draft: Draft, context: &mut Context) {
        self.drafts.push(draft);
        self.turned = None;
        context.animate(TileMotion::Dealt);
    }

    /// Digits that are no tile are dropped, and the cell keeps what it had.
    pub(super) fn finish_typing(&mut self) -> Result<(), Refusal> {
        let digits = std::mem::take(&mut self.typed);
        if !digits.is_empty() {
            self.drafts.push(self.drafts.current().with_tile(self.cursor, typed_tile(&digits)?));
        }
        Ok(())
    }

    fn type_digit(&mut self, digit: char, context: &mut Context) -> Result<(), Refusal> {
        if self.typed.len() < MOST_DIGITS {
            self.typed.push(digit);
        }
        context.animate(TileMotion::Still);
        context.announce_text(self.typed.clone());
        // A 3 may yet become 32, but a 50 is refused at once.
        if !may_become_a_tile(&self.typed) {
            typed_tile(&self.typed)?;
        }
        Ok(())
    }

    /// A run of notches on one cell is one step to undo. `turned` is the run so far, if there is one.
    fn double(
        &mut self,
        cell: Cell,
        times: isize,
        turned: Option<(Cell, Draft)>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let before = self.drafts.current();
        let start = turned.filter(|&(last, _)| last == cell).map_or(before, |(_, start)| start);
        (self.cursor, self.turned) = (cell, Some((cell, start)));
        let draft = before.doubled(cell, times)?;
        if before == start {
            self.drafts.push(draft);
        } else {
            self.drafts.amend(draft);
        }
        self.show_tile(context);
        Ok(())
    }

    /// A move while setting up begins to follow along, since it too needs its new tile.
    fn make_move(&mut self, direction: Direction, context: &mut Context) -> Result<(), Refusal> {
        if self.awaits_tile() {
            return Err(message!("editor-tile-first"));
        }
        let (draft, slides) = self.drafts.current().slid(direction).inspect_err(|_| {
            context.animate(TileMotion::Blocked(direction));
            context.play(vec![Sound::Blocked]);
        })?;
        self.drafts.push(draft);
        self.follow();
        context.animate(TileMotion::Slid(slides));
        context.play(vec![Sound::Slide]);
        context.announce(&[self.guidance()]);
        Ok(())
    }

    fn place_new_tile(&mut self, cell: Cell, value: u64, context: &mut Context) -> Result<(), Refusal> {
        let draft = self.drafts.current().with_new_tile(cell, value)?;
        if self.awaits_tile() {
            self.drafts.push(draft);
        } else {
            self.drafts.amend(draft);
        }
        self.cursor = cell;
        // The last hint was for the move that has been made, and must not be taken for the next.
        if self.hint.is_on() {
            self.hint.begin();
            self.asked_about = None;
        }
        self.show_tile(context);
        Ok(())
    }

    /// People follow along for the advice, so the hint comes on by itself.
    fn follow(&mut self) {
        if !self.is_following && !self.hint.is_on() {
            self.hint.begin();
        }
        self.is_following = true;
        self.rest_cursor_on_an_empty_cell();
    }

    fn rest_cursor_on_an_empty_cell(&mut self) {
        let draft = self.drafts.current();
        let distance = |cell: &Cell| cell.row.abs_diff(self.cursor.row) + cell.col.abs_diff(self.cursor.col);
        if self.awaits_tile() {
            self.cursor = draft.empty_cells().min_by_key(distance).unwrap_or(self.cursor);
        }
    }

    fn show_tile(&self, context: &mut Context) {
        context.animate(TileMotion::Placed(self.cursor));
        context.announce(&[spoken_cell(&self.drafts.current().board, self.cursor, context.locale())]);
    }

    /// After an undo or a redo, which may have come back to the middle of a move.
    fn show_step(&mut self, words: Message, context: &mut Context) {
        self.is_following |= self.drafts.current().new_tile == NewTile::Awaited;
        self.rest_cursor_on_an_empty_cell();
        context.animate(TileMotion::Still);
        context.announce(&[words]);
    }
}
