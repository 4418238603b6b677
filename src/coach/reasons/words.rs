//! Tiles and places, named as the player sees them.

use super::shape::HomeRow;
use crate::game::{Cell, Direction, Tile};
use crate::message::{Message, message};

/// The number as it stands on the tile, with no separator.
pub fn face(tile: Tile) -> String {
    tile.value().to_string()
}

/// "a 4", but "an 8".
pub fn a_tile(tile: Tile) -> Message {
    let tile = face(tile);
    if tile.starts_with('8') {
        message!("a-tile-from-8", tile = tile)
    } else {
        message!("a-tile", tile = tile)
    }
}

pub fn corner(cell: Cell) -> Message {
    match (cell.row, cell.col) {
        (0, 0) => message!("corner-top-left"),
        (0, _) => message!("corner-top-right"),
        (_, 0) => message!("corner-bottom-left"),
        _ => message!("corner-bottom-right"),
    }
}

pub fn row(home: &HomeRow) -> Message {
    match home.edge {
        Direction::Left => message!("edge-left"),
        Direction::Right => message!("edge-right"),
        Direction::Up => message!("edge-top"),
        Direction::Down => message!("edge-bottom"),
    }
}
