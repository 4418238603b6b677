//! What stands around the editor's board: the palette or the arrows, the hint, and what to do next.

use super::draft::next_square;
use super::keys::lettered_cells;
use super::{Editor, EditorCommand, palette};
use crate::action::Action;
use crate::app::frame::Form;
use crate::app::screen::ModeView;
use crate::app::ui::style::{self, CONTROL, FOOTNOTE, Ink, SMALL_CONTROL, space};
use crate::app::ui::{
    Button, ButtonRow, CellInput, CellPicker, Command, Element, Icon, Role, Surface, column, icon, label,
    row, text,
};
use crate::app::view::View;
use crate::app::widgets::board::BoardMark;
use crate::app::widgets::{arrow_icon, header, named_value, placeholder, titled_box};
use crate::game::{Cell, Direction};

/// That of the hint's strip, whose place it takes, so that the board keeps its size in between.
const GUIDANCE_HEIGHT: f32 = 42.0;

impl Editor {
    pub(super) fn parts(&self, view: &View) -> ModeView {
        // A phone has the room for some of the tools here, and so for a palette that suits a thumb.
        let band = view.frame.has_band().then(|| {
            let ways = self.ways_and_size(view, view.frame.toolbar_height);
            column([placeholder(view.word("practice-editor-detail")), ways])
        });
        let mut parts = ModeView {
            header: Some(header::with_way_back(view, &view.word("editor-title"), None, band)),
            marks: self.marks(view),
            toolbar: Some(self.toolbar(view)),
            footer: Some(label(view.word("editor-footer"), FOOTNOTE.lines(1))),
            ..ModeView::default()
        };
        let advice = self.hint.shown().filter(|_| self.needs_a_position().is_ok());
        if view.form == Form::Wide {
            let below = advice.map_or_else(|| self.guidance_box(view), |hint| hint.whole(view));
            parts.dock = Some(
                view.scroll(column([self.tools(view), below.grow().shrink_by(0.0)]).gap(view.form.gap())),
            );
            return parts;
        }
        // There is no room for both the four moves and the tools. The moves stay while the new tile
        // is placed, or the board would change its size under the pointer.
        let with_moves = if self.awaits_tile() { self.hint.shown() } else { advice };
        let tools = match with_moves {
            Some(hint) if self.shows_all_moves => hint.moves(view),
            _ => self.tools(view),
        };
        let strip = match advice {
            Some(hint) => hint.strip(view, self.shows_all_moves, EditorCommand::ToggleAllMoves),
            None => self.guidance_box(view),
        };
        if view.form == Form::Tall {
            (parts.dock, parts.banner) = (Some(view.scroll(tools)), Some(strip));
        } else {
            parts.dock = Some(view.scroll(column([tools, strip.grow().shrink_by(0.0)]).gap(space::TINY)));
        }
        parts
    }

    fn marks(&self, view: &View) -> Vec<BoardMark> {
        let mut marks = self.hint.marks(view);
        if self.awaits_tile() {
            let cells = lettered_cells(&self.drafts.current(), &view.context.settings().keys);
            marks.extend(cells.into_iter().map(|(cell, letter)| BoardMark::Letter(cell, letter)));
        }
        if self.has_unfinished_digits() {
            marks.push(BoardMark::Digits(self.cursor, self.typed.clone()));
        }
        let has_cursor = !self.is_following || self.awaits_tile();
        let selected = has_cursor.then_some((self.cursor.row, self.cursor.col));
        // First, so that a hint's arrow lies over it.
        marks.insert(
            0,
            BoardMark::Cursor(CellPicker { selected, takes_wheel: !self.is_following, send: use_cell }),
        );
        marks
    }

    fn toolbar(&self, view: &View) -> Element {
        let can_undo = self.drafts.can_undo() || !self.typed.is_empty();
        ButtonRow::filling([
            view.button(Action::Undo, Icon::Undo2, "undo").icon_only().enabled(can_undo),
            view.button(Action::Redo, Icon::Redo2, "redo").icon_only().enabled(self.drafts.can_redo()),
            view.button(EditorCommand::Clear, Icon::Trash2, "editor-clear").icon_only(),
            view.button(EditorCommand::TakeGame, Icon::Import, "editor-take-game").icon_only(),
            view.button(Action::Hint, Icon::Lightbulb, "hint")
                .toggled(self.hint.is_on())
                .keeping_label_longer(),
            view.button(EditorCommand::PlayOn, Icon::Play, "editor-play-on").primary(),
        ])
    }

    fn ways(&self, view: &View) -> Element {
        ButtonRow::filling([
            Button::radio(EditorCommand::SetUp, view.word("editor-set-up"), !self.is_following),
            Button::radio(EditorCommand::Follow, view.word("editor-follow"), self.is_following),
        ])
    }

    fn ways_and_size(&self, view: &View, height: f32) -> Element {
        let stepper = self.size_stepper(view, height.min(CONTROL));
        row([self.ways(view).height(height).fill(), stepper]).gap(space::SMALL)
    }

    fn tools(&self, view: &View) -> Element {
        let title = view.word("editor-title");
        let mut rows = match view.form {
            Form::Wide => {
                let stepper = row([self.size_stepper(view, SMALL_CONTROL)]).justify_center();
                vec![stepper, self.ways(view).height(SMALL_CONTROL)]
            }
            _ if view.frame.has_band() => Vec::new(),
            Form::Tall | Form::Small => vec![self.ways_and_size(view, SMALL_CONTROL)],
        };
        let on_cursor = self.shown.game().board().get(self.cursor);
        rows.push(if self.is_following { arrows(view) } else { palette::view(view, on_cursor) });
        let padding = if view.form == Form::Small { space::SNUG } else { space::SMALL };
        titled_box(&title, rows).gap(space::SNUG).padding(padding, padding)
    }

    fn size_stepper(&self, view: &View, side: f32) -> Element {
        let size = self.drafts.current().board.size();
        let step = |by: isize, picture: Icon, key: &str| {
            let is_a_size = next_square(size, by).is_some();
            let button = view.button(EditorCommand::Resize(by), picture, key).icon_only().flat();
            button.enabled(is_a_size).element().square(side)
        };
        let name = named_value(view, &view.word("board-size"), &size.to_string());
        let figure =
            text(size.to_string(), style::BUTTON.centered().lines(1)).width(32.0).role(Role::Label, name);
        row([
            step(-1, Icon::ChevronLeft, "editor-smaller"),
            figure,
            step(1, Icon::ChevronRight, "editor-larger"),
        ])
        .align_center()
    }

    fn guidance_box(&self, view: &View) -> Element {
        let (picture, style) = match self.awaits_tile() {
            true => (Icon::SquarePlus, style::SMALL),
            false => (Icon::Info, style::SMALL.muted()),
        };
        let margin = if view.form == Form::Wide { space::LARGE } else { space::SMALL };
        row([icon(picture, 20.0, Ink::Accent), label(view.say(self.guidance()), style).fill()])
            .gap(space::SMALL)
            .align_center()
            .padding(margin, space::TINY)
            .min_height(GUIDANCE_HEIGHT)
            .on(Surface::Box)
    }
}

fn arrows(view: &View) -> Element {
    let arrow = |direction: Direction| {
        view.button(EditorCommand::Move(direction), arrow_icon(direction), direction.name()).icon_only()
    };
    ButtonRow::filling([Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(arrow))
        .height(if view.frame.has_band() { view.frame.toolbar_height } else { CONTROL })
}

fn use_cell(row: usize, col: usize, input: CellInput) -> Command {
    EditorCommand::Cell(Cell { row, col }, input).into()
}
