//! A daily game's medal. Each has its own emblem, so that colour alone need not tell them apart.

use crate::app::ui::{Element, Icon, Painter, canvas};
use crate::color::Color;
use crate::geometry::Rect;
use crate::library::{Medal, Summary};
use crate::message::{Message, message};

const ENGRAVING: Color = Color::hex(0x1c1608);

pub fn name(medal: Medal) -> Message {
    message!(match medal {
        Medal::Bronze => "medal-bronze",
        Medal::Silver => "medal-silver",
        Medal::Gold => "medal-gold",
    })
}

#[derive(Clone, Copy)]
pub struct Award {
    pub medal: Medal,
    pub is_assisted: bool,
}

impl Award {
    pub fn of(game: &Summary, par: u64) -> Option<Self> {
        Medal::of(game, par).map(|medal| Self { medal, is_assisted: medal.was_helped(game, par) })
    }
}

pub fn view(award: Award, side: f32) -> Element {
    canvas(move |rect, painter| paint(painter, rect, award)).square(side)
}

/// One that was earned with help is hollow, as an assisted game's dot in a chart is.
pub fn paint(painter: &mut Painter, rect: Rect, Award { medal, is_assisted }: Award) {
    let (metal, emblem) = match medal {
        Medal::Bronze => (Color::hex(0xd9925a), Icon::Medal),
        Medal::Silver => (Color::hex(0xdde3ee), Icon::Check),
        Medal::Gold => (Color::hex(0xffd23f), Icon::Star),
    };
    let (face, ink) = if is_assisted { (ENGRAVING, metal) } else { (metal, ENGRAVING) };
    let (radius, rim) = (rect.width / 2.0, (rect.width / 14.0).max(1.2));
    // The dark line parts it from a tile or a theme of its own colour.
    painter.fill(rect.inset(-1.0, -1.0), radius + 1.0, ENGRAVING);
    let rim_color = if is_assisted { metal } else { metal.toward(Color::WHITE, 0.55) };
    painter.outlined(rect, radius, face, rim_color, rim);
    painter.icon(rect.center(), emblem, 0.6 * rect.width, ink);
}
