//! Rows of tiles to choose from. They go up to 8192, and the last button doubles from there.

use super::EditorCommand;
use crate::app::frame::Form;
use crate::app::ui::style::{self, ICON, Ink, space};
use crate::app::ui::{Element, Icon, Look, Role, canvas, column, icon, row, text};
use crate::app::view::View;
use crate::app::widgets::tile::{paint_small_face, paint_small_numeral};
use crate::color::Color;
use crate::game::Tile;

const LARGEST_EXPONENT: u8 = 13;
/// A column beside the board that is this high has room for four rows, and for a hint under them.
const HIGH_COLUMN: f32 = 660.0;

/// `chosen` is what stands on the cursor's cell.
pub fn view(view: &View, chosen: Option<Tile>) -> Element {
    let eraser = centered(icon(Icon::Eraser, ICON, Ink::Normal));
    let (role, name) = (Role::Radio { is_chosen: chosen.is_none() }, view.word("editor-empty-cell"));
    let doubler = |times: isize, sign: &str, key: &str| {
        let button = centered(text(sign, style::BUTTON));
        button.control(Look::Plain, Role::Button, view.word(key), EditorCommand::Double(times)).with_tooltip()
    };
    let tiles = (1..=LARGEST_EXPONENT).map(Tile::of_exponent);

    let mut buttons =
        vec![eraser.control(Look::Plain, role, name, EditorCommand::SetTile(None)).with_tooltip()];
    buttons.extend(tiles.map(|tile| tile_button(tile, chosen == Some(tile))));
    buttons.extend([doubler(-1, "÷2", "editor-halve"), doubler(1, "×2", "editor-double")]);
    let columns = if view.form == Form::Wide && view.frame.column.height >= HIGH_COLUMN { 4 } else { 8 };
    // Under the board, every unit that the palette takes is taken from the board.
    let height = match view.form {
        Form::Wide => 40.0,
        _ if view.frame.has_band() => view.frame.toolbar_height,
        Form::Tall => 30.0,
        Form::Small => 26.0,
    };
    let mut rows = Vec::new();
    while !buttons.is_empty() {
        rows.push(row(buttons.drain(..columns)).gap(space::TINY).height(height));
    }
    column(rows).gap(space::TINY).role(Role::Group, view.word("editor-palette"))
}

fn tile_button(tile: Tile, is_chosen: bool) -> Element {
    let face = canvas(move |rect, painter| {
        paint_small_face(painter, rect, tile);
        paint_small_numeral(painter, rect.inset(1.0, 0.0), tile, None);
        if is_chosen {
            // The tile hides the face of its button, which would otherwise show that it is chosen.
            let (frame, radius) = (rect.inset(-3.0, -3.0), painter.theme.rounded(rect.height / 5.0) + 3.0);
            painter.outlined(frame, radius, Color::CLEAR, painter.color(Ink::Accent), 2.0);
        }
    });
    let name = tile.value().to_string();
    face.fill().control(Look::Flat, Role::Radio { is_chosen }, name, EditorCommand::SetTile(Some(tile)))
}

fn centered(face: Element) -> Element {
    row([face]).align_center().justify_center().fill()
}
