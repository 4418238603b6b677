//! The board editor: set up any position, or mirror a game that is played elsewhere, and get advice
//! on it. It has a board of its own, and never touches the game in progress.

mod draft;
mod drafts;
mod editing;
mod keys;
mod palette;
mod view;

use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::following_hint::FollowingHint;
use crate::app::notices::Notice;
use crate::app::screen::{KeyUse, Mode, ModeKind, ModeView, Update};
use crate::app::ui::CellInput;
use crate::app::view::View;
use crate::app::widgets::hint::HintView;
use crate::game::{Board, Cell, Direction, Tile};
use crate::history::History;
use crate::import::position::Position;
use crate::jobs::{Answer, Job};
use crate::message::{Message, message};
use crate::settings::{KeyPress, Keymap};
use draft::{Draft, NewTile, typed_tile};
use drafts::Drafts;

/// Why something cannot be done, in words for the player.
type Refusal = Message;

struct Editor {
    drafts: Drafts,
    /// The current draft with whatever is being typed, as a game with no moves.
    shown: History,
    /// The board that was on show when the editor opened.
    game_board: Board,
    /// Whether the arrows make moves. Otherwise the board is being set up.
    is_following: bool,
    cursor: Cell,
    /// The digits that are being typed into the cursor's cell.
    typed: String,
    /// While the wheel is turned on one cell: the cell, and the draft before the first notch.
    turned: Option<(Cell, Draft)>,
    hint: FollowingHint,
    /// The board that the coach was last asked about.
    asked_about: Option<Board>,
    shows_all_moves: bool,
}

#[derive(Clone, Copy, Hash)]
pub enum EditorCommand {
    Cell(Cell, CellInput),
    SetTile(Option<Tile>),
    /// Doubles the cursor's tile this many times; a negative number halves it.
    Double(isize),
    Type(char),
    RubOutDigit,
    /// Moves the cursor.
    Walk(Direction),
    NextCell,
    /// To the next square board: up for 1, and down for -1.
    Resize(isize),
    Clear,
    TakeGame,
    Undo,
    Redo,
    SetUp,
    Follow,
    Move(Direction),
    /// With its value.
    PlaceNewTile(Cell, u64),
    ToggleHint,
    ToggleAllMoves,
    PlayOn,
}

/// Opens on the board that was last edited, or else on the one that `from` shows.
pub fn open(from: &dyn Mode, context: &mut Context) {
    let game_board = *from.history(context).game().board();
    let board = context.practice().edited_board().unwrap_or(game_board);
    let editor = Editor::new(Draft::new(board, 0), game_board);
    // The catalogue tells where strict games stand.
    context.desk_mut().refresh_catalog();
    context.announce(&[message!("editor-title"), editor.guidance()]);
    context.navigate(Navigation::Open(Box::new(editor)));
}

impl Editor {
    fn new(draft: Draft, game_board: Board) -> Self {
        Self {
            shown: History::new(draft.game()),
            drafts: Drafts::new(draft),
            game_board,
            is_following: false,
            cursor: Cell { row: 0, col: 0 },
            typed: String::new(),
            turned: None,
            hint: FollowingHint::default(),
            asked_about: None,
            shows_all_moves: false,
        }
    }

    /// Digits count as soon as they are a tile, so that none waits for an Enter to be copied or kept.
    fn draft_as_typed(&self) -> Draft {
        let draft = self.drafts.current();
        typed_tile(&self.typed).map_or(draft, |tile| draft.with_tile(self.cursor, tile))
    }

    fn has_unfinished_digits(&self) -> bool {
        !self.typed.is_empty() && typed_tile(&self.typed).is_err()
    }

    fn awaits_tile(&self) -> bool {
        self.is_following && self.drafts.current().new_tile == NewTile::Awaited
    }

    /// Whether a game could go on from the board as it stands.
    fn needs_a_position(&self) -> Result<(), Refusal> {
        if self.awaits_tile() {
            return Err(message!("editor-tile-first"));
        }
        self.draft_as_typed().needs_a_move()
    }

    /// Why `action`, which works from any screen, makes no sense on the board as it stands.
    fn refusal_of(&self, action: Action) -> Option<Refusal> {
        match action {
            Action::Review => Some(message!("editor-no-review")),
            Action::Autoplay => self.needs_a_position().err(),
            Action::Copy => self.draft_as_typed().needs_a_tile().err(),
            _ => None,
        }
    }

    /// What to do next.
    fn guidance(&self) -> Message {
        match self.needs_a_position() {
            _ if self.awaits_tile() => message!("editor-guide-place"),
            Err(obstacle) if self.is_following || self.hint.is_on() => obstacle,
            _ if self.is_following => message!("editor-guide-move"),
            _ => message!("editor-guide-set-up"),
        }
    }

    /// Brings the board on show, the kept board and the hint up to date after any input.
    fn settle(&mut self, result: Result<(), Refusal>, context: &mut Context) {
        match result {
            Ok(()) => context.age_notice(),
            // It stays until the next thing that works.
            Err(words) => context.notify(Notice::warning(words).lasting(1)),
        }
        let size = self.drafts.current().board.size();
        self.cursor =
            Cell { row: self.cursor.row.min(size.rows() - 1), col: self.cursor.col.min(size.columns() - 1) };
        let game = self.draft_as_typed().game();
        if game.board() != self.shown.game().board() {
            context.keep_edited_board(*game.board());
        }
        self.shown = History::new(game);
        self.ask_coach(context);
    }

    fn ask_coach(&mut self, context: &mut Context) {
        let is_wanted = self.hint.is_on() && self.needs_a_position().is_ok();
        let board = is_wanted.then(|| *self.shown.game().board());
        if board != self.asked_about {
            self.asked_about = board;
            self.hint.board_changed();
            let coach = context.settings().coach;
            context.ask_coach(board.map(|board| Job::hint(coach, board)));
        }
    }
}

impl Update for Editor {
    type Command = EditorCommand;

    fn update(&mut self, command: EditorCommand, context: &mut Context) {
        let result = self.carry_out(command, context);
        self.settle(result, context);
    }
}

impl Mode for Editor {
    fn kind(&self) -> ModeKind {
        ModeKind::Editor
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        &self.shown
    }

    fn view(&self, view: &View) -> ModeView {
        self.parts(view)
    }

    fn takes_over(&self, action: Action) -> bool {
        // Opening it a second time would forget what can be undone.
        matches!(action, Action::NewGame | Action::Edit) || self.refusal_of(action).is_some()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if let Some(words) = self.refusal_of(action) {
            return self.settle(Err(words), context);
        }
        match action {
            Action::NewGame => self.update(EditorCommand::Clear, context),
            Action::Move(direction) => self.update(EditorCommand::Move(direction), context),
            Action::Undo => self.update(EditorCommand::Undo, context),
            Action::Redo => self.update(EditorCommand::Redo, context),
            Action::Hint => self.update(EditorCommand::ToggleHint, context),
            Action::Close if self.has_unfinished_digits() => self.update(EditorCommand::Undo, context),
            Action::Close => {
                // A refusal would make no sense over the game.
                context.age_notice();
                context.navigate(Navigation::CloseMode);
            }
            _ => {}
        }
    }

    fn repeats(&self, action: Action, _: &Context) -> bool {
        matches!(action, Action::Undo | Action::Redo)
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let Some(command) = self.meaning_of(press, &context.settings().keys) else { return false };
        self.update(command, context);
        true
    }

    fn own_keys(&self, _: &Keymap) -> Vec<KeyUse> {
        // In following, the keys slide as ever, and the guidance tells how to place the new tile.
        if self.is_following { Vec::new() } else { keys::help_for_setting_up() }
    }

    fn pasted(&mut self, text: &str, context: &mut Context) -> bool {
        let position = Position::parse(text).map_err(|cause| message!("editor-cannot-paste", cause = cause));
        let warning = position.as_ref().ok().and_then(Position::warning);
        let result = position.map(|Position { board, score, .. }| {
            // Whether or not the digits made a tile, the pasted board takes its place.
            _ = self.finish_typing();
            self.replace(Draft::new(board, score.unwrap_or(0)), context);
            context.announce(&[message!("editor-pasted")]);
        });
        self.settle(result, context);
        if let Some(warning) = warning {
            context.notify(Notice::warning(warning).lasting(1));
        }
        true
    }

    fn shown(&mut self, context: &mut Context) {
        self.asked_about = None;
        self.ask_coach(context);
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        let Answer::Counsel(counsel) = answer else { return };
        let hint = HintView::new(&counsel, self.shown.game().board());
        // Someone who is typing needs to hear the digits, or why they are refused.
        if let Some(spoken) = hint.spoken()
            && self.typed.is_empty()
        {
            context.announce(&spoken);
        }
        self.hint.answered(hint);
    }
}
