//! The board sizes that the menu and the statistics offer.

use std::cmp::Reverse;

use crate::app::ui::style::space;
use crate::app::ui::{Element, column, row, spacer};
use crate::game::Size;
use crate::library::Desk;

/// A row of buttons for the usual squares. Any other shapes that are played get a second one.
pub fn rows(desk: &Desk, row_of: impl Fn(&[Size]) -> Element) -> Element {
    let others = other_shapes(desk);
    let mut rows = vec![row_of(&Size::SQUARES)];
    if !others.is_empty() {
        let buttons = row_of(&others).fill_by(others.len() as f32);
        let unused = (others.len()..Size::SQUARES.len()).map(|_| spacer());
        rows.push(row([buttons].into_iter().chain(unused)).gap(space::SNUG));
    }
    column(rows).gap(space::SNUG)
}

/// As many as fit in a row: the one on the board, and then those with the highest best scores.
fn other_shapes(desk: &Desk) -> Vec<Size> {
    let on_board = desk.game().size();
    let best = |size: Size| desk.records().best(size).score;
    let all = (2..=8).flat_map(|rows| (2..=8).filter_map(move |columns| Size::of(rows, columns)));
    let mut shapes: Vec<Size> = all.filter(|&size| size == on_board || best(size) > 0).collect();
    shapes.retain(|size| !Size::SQUARES.contains(size));
    shapes.sort_by_key(|&size| (size != on_board, Reverse(best(size))));
    shapes.truncate(Size::SQUARES.len());
    shapes
}
