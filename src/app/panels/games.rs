//! The list of kept games, and what can be done with the selected one.

use std::rc::Rc;

use super::purpose::Purpose;
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, CONTROL, FOOTNOTE, space};
use crate::app::ui::{
    Button, ButtonRow, Element, Icon, List, Look, Role, column, first_that_fits, label, row, text,
};
use crate::app::view::View;
use crate::app::widgets::tile::small_tile;
use crate::app::widgets::{marks, placeholder};
use crate::library::{Catalog, GameId, News, Summary, Switch};
use crate::locale::Locale;
use crate::message::message;
use crate::settings::{Key, KeyPress};

const ROW_HEIGHT: f32 = 50.0;
/// A second press sooner than this is a double click, not an answer.
const DOUBLE_CLICK: f64 = 0.5;

#[derive(Default)]
struct Games {
    /// `None` until the store has listed the games.
    catalog: Option<Rc<Catalog>>,
    order: Order,
    selected: usize,
    /// When Delete was pressed once on the selected game. It now waits for a second press.
    confirming_since: Option<f64>,
    purpose: Purpose,
}

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum Order {
    #[default]
    Date,
    Score,
}

#[derive(Clone, Copy, Hash)]
pub enum GamesCommand {
    Sort(Order),
    Select(usize),
    Resume,
    Read(Purpose),
    Delete,
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.library_mut().list();
    Box::new(Games::default())
}

impl Update for Games {
    type Command = GamesCommand;

    fn update(&mut self, command: GamesCommand, context: &mut Context) {
        let selected = self.games().get(self.selected).map(|game| game.id.clone());
        match (command, selected) {
            (GamesCommand::Sort(order), _) => self.sort(order),
            (GamesCommand::Select(index), _) => self.select(index),
            (_, None) => {}
            (GamesCommand::Resume, Some(id)) => context.switch_game(Switch::Resume(id)),
            (GamesCommand::Read(purpose), Some(id)) => {
                self.purpose = purpose;
                context.library_mut().fetch(id);
            }
            (GamesCommand::Delete, Some(id)) => self.delete(id, context),
        }
    }
}

impl Panel for Games {
    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let is_delete = press.key == Some(Key::Delete) && !press.is_repeat;
        if is_delete {
            self.update(GamesCommand::Delete, context);
        }
        is_delete
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Listed(catalog) => {
                self.catalog = Some(Rc::new(catalog));
                self.sort(self.order);
            }
            News::Fetched(game) => self.purpose.open(&game, context),
            _ => {}
        }
    }

    fn view(&self, view: &View) -> PanelView {
        let Some(catalog) = &self.catalog else {
            return PanelView::full_height(placeholder(view.word("loading")));
        };
        let unreadable = catalog.unreadable.first().map(|first| {
            let count = view.say(message!("games-unreadable", files = catalog.unreadable.len()));
            label(format!("{count}. {}", view.locale.say(first)), FOOTNOTE.lines(4))
        });
        if catalog.games.is_empty() {
            let parts = [Some(placeholder(view.word("games-empty"))), unreadable];
            return PanelView::full_height(column(parts.into_iter().flatten()));
        }
        let order = |order: Order, key: &str| {
            Button::radio(GamesCommand::Sort(order), view.word(key), order == self.order)
        };
        let orders = [order(Order::Date, "sort-date"), order(Order::Score, "sort-score")];
        let list = column([Some(self.list(view, catalog)), unreadable].into_iter().flatten());
        let body = column([list.gap(space::TINY).fill(), self.buttons(view)]).gap(space::MEDIUM);
        PanelView { tools: Some(ButtonRow::at_ends(orders, 0).height(30.0)), ..PanelView::full_height(body) }
    }
}

impl Games {
    fn games(&self) -> &[Summary] {
        self.catalog.as_ref().map_or(&[], |catalog| &catalog.games)
    }

    fn sort(&mut self, order: Order) {
        if let Some(catalog) = self.catalog.as_mut().map(Rc::make_mut) {
            catalog.sort_by_date();
            if order == Order::Score {
                catalog.sort_by_score();
            }
        }
        self.order = order;
        self.select(0);
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.games().len().saturating_sub(1));
        self.confirming_since = None;
    }

    fn delete(&mut self, id: GameId, context: &mut Context) {
        let asked_at = *self.confirming_since.get_or_insert(context.now().seconds);
        if context.now().seconds - asked_at < DOUBLE_CLICK {
            return context.announce(&[message!("delete-confirm")]);
        }
        if let Some(catalog) = self.catalog.as_mut().map(Rc::make_mut) {
            catalog.games.remove(self.selected);
        }
        self.select(self.selected);
        let now = context.now();
        context.library_mut().delete(id, now);
    }

    fn list(&self, view: &View, catalog: &Rc<Catalog>) -> Element {
        let (games, locale, on_board) = (catalog.clone(), view.locale.clone(), view.library.id().clone());
        let selected = self.selected;
        let list = List {
            name: view.word("games"),
            bar_name: view.word("scroll"),
            count: catalog.games.len(),
            row_height: ROW_HEIGHT,
            selected,
            select: |index| GamesCommand::Select(index).into(),
            open: GamesCommand::Resume.into(),
            row: move |index: usize| {
                let (game, is_selected) = (&games.games[index], index == selected);
                let (row, spoken) = game_row(&locale, game, game.id == on_board);
                row.control(Look::Flat, Role::ListItem { is_selected }, spoken, GamesCommand::Select(index))
            },
        };
        Element::widget(list).fill()
    }

    fn buttons(&self, view: &View) -> Element {
        let has_moves = self.games().get(self.selected).is_some_and(|game| game.recorded_moves > 0);
        let resume = view.button(GamesCommand::Resume, Icon::Play, "resume").keeping_label_longer();
        let (resume, delete) = match self.confirming_since {
            Some(_) => (resume, view.button(GamesCommand::Delete, Icon::Trash2, "delete-confirm").primary()),
            None => (resume.primary(), view.button(GamesCommand::Delete, Icon::Trash2, "delete")),
        };
        let watch = view.button(GamesCommand::Read(Purpose::Watch), Icon::Film, "watch").enabled(has_moves);
        let review =
            view.button(GamesCommand::Read(Purpose::Review), Icon::ChartLine, "review").enabled(has_moves);
        let share = view.button(GamesCommand::Read(Purpose::Share), Icon::Share2, "share").enabled(has_moves);
        ButtonRow::filling([
            resume,
            watch.keeping_label_longer(),
            review.keeping_label_longer(),
            share,
            delete,
        ])
    }
}

/// The row, and what the screen reader says of it.
fn game_row(locale: &Locale, game: &Summary, is_on_board: bool) -> (Element, String) {
    let mut marks = marks(locale, game.origin, game.assisted);
    if is_on_board {
        marks.push(locale.word("mark-current"));
    } else if !game.over {
        marks.push(locale.word("mark-unfinished"));
    }
    let mut facts: Vec<String> = game.began.iter().map(|began| locale.date(began.date())).collect();
    facts.extend([game.size.to_string(), locale.say(&message!("moves", moves = game.moves))]);
    // In a tight row the last mark says the most.
    let written = [marks.join(" · "), marks.last().cloned().unwrap_or_default()];
    let written = first_that_fits(written.map(|marks| text(marks, FOOTNOTE.right().lines(1))));
    let (marks, facts) = (marks.join(" · "), facts.join(" · "));
    let (tile, details) = (game.tile.value().to_string(), format!("{facts} {marks}"));
    let spoken = locale.say(&message!("game-summary", score = game.score, tile = tile, details = details));

    let score = text(locale.number(game.score), style::STRONG);
    let top = row([score, written.fill()]).gap(space::SMALL);
    let whole = row([small_tile(game.tile, CONTROL), column([top, text(facts, FOOTNOTE.lines(1))]).fill()])
        .gap(space::CLOSE)
        .align_center()
        .padding(7.0, 0.0);
    (whole, spoken)
}
