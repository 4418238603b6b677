//! The two cards, the win and the end. Each says what the player achieved.

use super::records::{NewRecords, has_best_score};
use super::{PlayCommand, can_undo, goal};
use crate::action::{Action, PanelName};
use crate::app::frame::Form;
use crate::app::ui::style::{self, Ink, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Role, column, label, row, text};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::app::widgets::tile::small_tile;
use crate::game::Size;
use crate::message::{Message, message};
use crate::saved::{Card, SavedGame};

pub fn title(card: Card, saved: &SavedGame) -> Message {
    match card {
        Card::Win => message!("win-title", goal = goal(saved)),
        Card::Over => message!("over-title"),
    }
}

/// The card's title, and all that is on it.
pub fn view(view: &View, card: Card, records: &NewRecords) -> (String, Element) {
    let saved = view.desk.game();
    let title = view.say(title(card, saved));
    let is_small = view.form == Form::Small;
    let title_style = if is_small { style::HEADING } else { style::CARD_TITLE };
    let heading = text(title.as_str(), title_style.centered()).role(Role::Heading, title.as_str());
    let heading = column(records_line(view, records).into_iter().chain([heading])).gap(space::HAIR);

    let buttons = ButtonRow::filling(buttons(view, card).into_iter().map(Button::keeping_label_longer));
    let (gap, margin) = if is_small { (space::SMALL, space::MEDIUM) } else { (space::MEDIUM, space::LARGE) };
    let content =
        column([heading, figures(view, saved), buttons]).gap(gap).padding(margin + space::TINY, margin);
    (title, content.min_width(320.0))
}

fn records_line(view: &View, records: &NewRecords) -> Option<Element> {
    let best = has_best_score(view.desk).then(|| view.word("card-new-best"));
    let first = records.first_ever(view.desk);
    let first = first.map(|tile| view.say(message!("card-first-tile", tile = tile.value().to_string())));
    let beaten = view.desk.game().beaten_score();
    let beaten = beaten.map(|score| view.say(message!("challenge-beaten", score = score)));
    let records: Vec<String> = [beaten, best, first, streak(view)].into_iter().flatten().collect();
    let style = style::CAPTION.centered().ink(Ink::Color(view.theme.record));
    (!records.is_empty()).then(|| label(records.join(" · "), style))
}

/// Only 4×4 has a streak, and one day is none yet.
fn streak(view: &View) -> Option<String> {
    if !is_ranked_daily(view) || view.desk.game().size() != Size::default() {
        return None;
    }
    let days = view.desk.daily_results()?.streak(view.context.now().date.date());
    (days > 1).then(|| view.say(message!("daily-row-streak", days = days)))
}

fn is_ranked_daily(view: &View) -> bool {
    view.desk.game().day().is_some() && view.desk.game().standing().is_ranked()
}

fn figures(view: &View, saved: &SavedGame) -> Element {
    let game = saved.game();
    let figure = |key: &str, value: String| {
        let name = view.word(key);
        let spoken = named_value(view, &name, &value);
        column([text(value, style::FIGURE), text(name, style::CAPTION.centered())])
            .grow()
            .role(Role::Label, spoken)
    };
    let tile = game.board().best_tile();
    let spoken = named_value(view, &view.word("stats-best-tile"), &tile.value().to_string());
    let parts = [
        small_tile(tile, 42.0).role(Role::Label, spoken),
        figure("score", view.locale.number(game.score())),
        figure("stats-moves", view.locale.number(game.moves() as u64)),
        figure("card-time", view.locale.duration(saved.timing.played_ms)),
    ];
    row(parts).gap(space::CLOSE).align_center()
}

fn buttons(view: &View, card: Card) -> Vec<Button> {
    let saved = view.desk.game();
    let share = view.button(Action::Open(PanelName::SHARE), Icon::Share2, "share");
    let try_again =
        if saved.day().is_some() || (saved.score_to_beat.is_some() && saved.beaten_score().is_none()) {
            view.button(PlayCommand::PlayDealAgain, Icon::RotateCcw, "try-again")
        } else {
            view.button(Action::NewGame, Icon::RotateCcw, "try-again")
        };
    let undo = view.button(Action::Undo, Icon::Undo2, "undo").enabled(can_undo(view.desk)).icon_only();
    let review = view.button(Action::Review, Icon::ChartLine, "review").enabled(saved.game().moves() > 0);
    match card {
        Card::Win => vec![
            view.button(PlayCommand::KeepGoing, Icon::Play, "keep-going").primary().focused(true),
            view.button(Action::NewGame, Icon::RotateCcw, "new-game"),
            share.icon_only(),
        ],
        // Another try would not count, and this is the result that friends compare.
        Card::Over if is_ranked_daily(view) => {
            vec![share.primary().focused(true), undo, review, try_again.icon_only()]
        }
        Card::Over => vec![try_again.primary().focused(true), undo, review, share.icon_only()],
    }
}
