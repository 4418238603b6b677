//! Elements that know the game, for any screen to use.

pub mod board;
pub mod footer;
pub mod grid;
pub mod header;
pub mod hint;
pub mod ladder;
pub mod medal;
mod rings;
pub mod splits;
pub mod tile;
pub mod tile_painter;
pub mod today;

use super::view::View;
use crate::app::ui::style::{self, space};
use crate::app::ui::{Element, Icon, Role, Surface, column, label, text};
use crate::coach::Verdict;
use crate::color::Color;
use crate::game::Direction;
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::saved::{Origin, Standing, Unranked};
use crate::theme::Theme;

/// A box of things that belong together, with `title` for the screen reader.
pub fn titled_box(title: &str, rows: impl IntoIterator<Item = Element>) -> Element {
    column(rows).on(Surface::Box).role(Role::Group, title)
}

/// Small capitals over a group that already has this name for the screen reader.
pub fn caption(title: &str) -> Element {
    text(title, style::CAPTION)
}

/// Muted lines in the middle of the spare room, where there is nothing else to show.
pub fn placeholder(words: String) -> Element {
    let words = label(words, style::SMALL.muted().centered());
    column([words]).justify_center().padding(space::SMALL, space::TINY).grow()
}

/// "Score: 16", as the screen reader says it.
pub fn named_value(view: &View, name: &str, value: &str) -> String {
    view.say(message!("named-value", name = name, value = value))
}

/// The words for what sets a game apart.
pub fn marks(locale: &Locale, origin: Origin, standing: Standing) -> Vec<String> {
    let kind = match (origin, standing.unranked) {
        (Origin::Daily, None) => Some("daily"),
        (Origin::Daily, Some(Unranked::Retry)) => Some("daily-retry"),
        (_, unranked) => unranked.map(Unranked::name),
    };
    let names = [kind, standing.is_strict.then_some("strict"), standing.is_assisted.then_some("assisted")]
        .into_iter()
        .flatten();
    names.map(|name| locale.word(&format!("mark-{name}"))).collect()
}

pub fn arrow_icon(direction: Direction) -> Icon {
    match direction {
        Direction::Left => Icon::ArrowLeft,
        Direction::Right => Icon::ArrowRight,
        Direction::Up => Icon::ArrowUp,
        Direction::Down => Icon::ArrowDown,
    }
}

/// A share from 0 to 1, to the nearest percent.
pub fn percent(share: f64) -> u64 {
    (share * 100.0).round() as u64
}

pub fn verdict_name(verdict: Verdict) -> Message {
    message!(match verdict {
        Verdict::Best => "hint-best",
        Verdict::Good => "hint-good",
        Verdict::Inaccuracy => "verdict-inaccuracy",
        Verdict::Mistake => "verdict-mistake",
        Verdict::Blunder => "verdict-blunder",
    })
}

pub fn verdict_color(theme: &Theme, verdict: Verdict) -> Color {
    let [inaccuracy, mistake, blunder] = theme.verdicts;
    match verdict {
        Verdict::Blunder => blunder,
        Verdict::Mistake => mistake,
        Verdict::Inaccuracy | Verdict::Good | Verdict::Best => inaccuracy,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_share_is_rounded_to_the_nearest_percent() {
        assert_eq!([0.658, 0.654, 0.995].map(super::percent), [66, 65, 100]);
    }
}
