//! The score to beat, in a game that a friend has shared.

use crate::app::Context;
use crate::app::frame::FOOTER_HEIGHT;
use crate::app::notices::Notice;
use crate::app::ui::style::{FOOTNOTE, Ink, space};
use crate::app::ui::{Element, Icon, Role, canvas, icon, row, text};
use crate::app::view::View;
use crate::geometry::Rect;
use crate::message::message;
use crate::saved::Unranked;
use crate::scene::Font;

/// One line: the score, and a bar that fills on the way to it.
pub fn view(view: &View) -> Option<Element> {
    let saved = view.desk.game();
    let (target, score) = (saved.score_to_beat?, saved.game().score());
    let (picture, words, color) = match saved.beaten_score() {
        Some(_) => (Icon::Trophy, message!("challenge-beaten", score = target), view.theme.record),
        None => (Icon::Flag, message!("challenge-to-beat", score = target), view.theme.on_window.accent),
    };
    let share = (score as f32 / target.max(1) as f32).min(1.0);
    let bar = canvas(move |rect, painter| {
        let track = rect.centered(rect.width, 5.0);
        painter.fill(track, 2.5, painter.theme.track());
        painter.fill(Rect::new(track.x, track.y, share * track.width, track.height), 2.5, color);
    });
    let (mut words, ink) = (view.say(words), Ink::Color(color));
    // This line has the place of the footer, which would otherwise say so.
    if saved.standing().unranked == Some(Unranked::Retry) {
        words = format!("{words} · {}", view.word("mark-retry"));
    }
    let parts = [
        icon(picture, 14.0, ink),
        text(words.as_str(), FOOTNOTE.font(Font::Bold).ink(ink).lines(1)).shrink(),
        bar.height(FOOTER_HEIGHT).fill(),
    ];
    Some(row(parts).gap(space::SMALL).align_center().role(Role::Label, words))
}

/// Says so if the last move has passed it.
pub fn acknowledge(context: &mut Context) {
    let saved = context.desk().game();
    if let Some(beaten) = saved.beaten_score()
        && saved.history.previous().is_some_and(|before| before.score() <= beaten)
    {
        context.notify(Notice::news(message!("challenge-passed", score = beaten)).lasting(8));
    }
}
