//! The list of kept games, and what can be done with the selected one.

use std::cmp::Reverse;
use std::sync::Arc;

use super::purpose::Purpose;
use crate::action::Action;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, CONTROL, FOOTNOTE, space};
use crate::app::ui::{
    Button, ButtonRow, Element, Icon, List, Look, Role, column, first_that_fits, label, row, text,
};
use crate::app::view::View;
use crate::app::widgets::tile::small_tile;
use crate::app::widgets::{marks, placeholder};
use crate::app::{Context, Effect};
use crate::library::{Catalog, News, Summary, Whereabouts, Wish};
use crate::locale::Locale;
use crate::message::message;
use crate::saved::FileName;
use crate::settings::{Key, KeyPress};
use crate::store::StoreRequest;

const ROW_HEIGHT: f32 = 50.0;
/// Nobody reads the question this fast, so a second press that comes sooner is a slip.
const LEAST_TIME_TO_ANSWER: f64 = 0.5;

#[derive(Default)]
struct Games {
    order: Order,
    selected: usize,
    /// The game that Delete was pressed once on, and when. It now waits for a second press.
    confirming: Option<(FileName, f64)>,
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
    OpenFile,
    BackUp,
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.desk_mut().refresh_catalog();
    Box::new(Games::default())
}

impl Update for Games {
    type Command = GamesCommand;

    fn update(&mut self, command: GamesCommand, context: &mut Context) {
        let selected = self.selected_game(context.desk().catalog()).cloned();
        match (command, selected) {
            (GamesCommand::Sort(order), _) => {
                self.order = order;
                self.select(0);
            }
            (GamesCommand::Select(index), _) => self.select(index),
            (GamesCommand::OpenFile, _) => context.request(Effect::ChooseFile),
            (GamesCommand::BackUp, _) => context.request(Effect::Store(StoreRequest::BackUp)),
            (_, None) => {}
            (GamesCommand::Resume, Some(game)) => context.switch_game(Wish::Resume(game.name)),
            (GamesCommand::Read(purpose), Some(game)) => {
                self.purpose = purpose;
                context.desk_mut().fetch(game.name);
            }
            (GamesCommand::Delete, Some(game)) => self.delete(game, context),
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
        if let News::Fetched(game) = news {
            self.purpose.open(&game, context);
        }
    }

    fn view(&self, view: &View) -> PanelView {
        let Some(catalog) = view.desk.catalog() else {
            return PanelView::full_height(placeholder(view.word("loading")));
        };
        let unreadable = catalog.unreadable.first().map(|first| {
            let count = view.say(message!("games-unreadable", files = catalog.unreadable.len()));
            label(format!("{count}. {}", view.locale.say(first)), FOOTNOTE.lines(4))
        });
        if catalog.games.is_empty() {
            let parts = [Some(placeholder(view.word("games-empty"))), unreadable, Some(files(view))];
            return PanelView::full_height(column(parts.into_iter().flatten()).gap(space::SMALL));
        }
        let order = |order: Order, key: &str| {
            Button::radio(GamesCommand::Sort(order), view.word(key), order == self.order)
        };
        let orders = [order(Order::Date, "sort-date"), order(Order::Score, "sort-score")];
        let rows = self.rows(catalog);
        let selected = self.selected.min(rows.len() - 1);
        let game = &catalog.games[rows[selected]];
        let list = column([Some(list(view, catalog, rows, selected)), unreadable].into_iter().flatten());
        let buttons = column([self.buttons(view, game), files(view)]).gap(space::SNUG);
        let body = column([list.gap(space::TINY).fill(), buttons]).gap(space::MEDIUM);
        PanelView { tools: Some(ButtonRow::at_ends(orders, 0).height(30.0)), ..PanelView::full_height(body) }
    }
}

impl Games {
    /// Each row's place in the catalogue.
    fn rows(&self, catalog: &Catalog) -> Vec<usize> {
        let mut rows: Vec<usize> = (0..catalog.games.len()).collect();
        if self.order == Order::Score {
            rows.sort_by_key(|&index| Reverse(catalog.games[index].score));
        }
        rows
    }

    /// The list may have grown shorter under the selection.
    fn selected_game<'a>(&self, catalog: Option<&'a Arc<Catalog>>) -> Option<&'a Summary> {
        let rows = self.rows(catalog?);
        catalog?.games.get(*rows.get(self.selected).or(rows.last())?)
    }

    fn select(&mut self, index: usize) {
        (self.selected, self.confirming) = (index, None);
    }

    fn delete(&mut self, game: Summary, context: &mut Context) {
        let now = context.now();
        self.confirming.take_if(|(name, _)| *name != game.name);
        let &mut (_, asked_at) = self.confirming.get_or_insert((game.name.clone(), now.seconds));
        if now.seconds - asked_at < LEAST_TIME_TO_ANSWER {
            return context.announce(&[message!("delete-confirm")]);
        }
        self.confirming = None;
        context.withdraw_offer(Action::ForgetRecord);
        context.desk_mut().delete(game, now);
    }

    fn buttons(&self, view: &View, game: &Summary) -> Element {
        let has_moves = game.recorded_moves > 0;
        let read = |purpose: Purpose, icon: Icon, key: &str| {
            view.button(GamesCommand::Read(purpose), icon, key).enabled(has_moves)
        };
        let resume = view.button(GamesCommand::Resume, Icon::Play, "resume").keeping_label_longer();
        let watch = read(Purpose::Watch, Icon::Film, "watch").keeping_label_longer();
        let review = read(Purpose::Review, Icon::ChartLine, "review").keeping_label_longer();
        let (first, third) = match first_choice(game) {
            GamesCommand::Resume => (resume, review),
            _ => (review, resume),
        };
        let (first, delete) = match self.confirming {
            Some(_) => (first, view.button(GamesCommand::Delete, Icon::Trash2, "delete-confirm").primary()),
            None => (first.primary(), view.button(GamesCommand::Delete, Icon::Trash2, "delete")),
        };
        ButtonRow::filling([first, watch, third, read(Purpose::Share, Icon::Share2, "share"), delete])
    }
}

fn list(view: &View, catalog: &Arc<Catalog>, rows: Vec<usize>, selected: usize) -> Element {
    let (games, locale) = (catalog.clone(), view.locale.clone());
    let list = List {
        name: view.word("games"),
        bar_name: view.word("scroll"),
        count: catalog.games.len(),
        row_height: ROW_HEIGHT,
        selected,
        select: |index| GamesCommand::Select(index).into(),
        open: first_choice(&catalog.games[rows[selected]]).into(),
        row: move |index: usize| {
            let (game, is_selected) = (&games.games[rows[index]], index == selected);
            let (row, spoken) = game_row(&locale, game);
            row.control(Look::Flat, Role::ListItem { is_selected }, spoken, GamesCommand::Select(index))
        },
    };
    Element::widget(list).fill()
}

/// What Enter does with a game. One that is over has nothing left to play.
fn first_choice(game: &Summary) -> GamesCommand {
    if game.over && game.recorded_moves > 0 {
        GamesCommand::Read(Purpose::Review)
    } else {
        GamesCommand::Resume
    }
}

/// What is about all the games, and not the selected one.
fn files(view: &View) -> Element {
    let open = view.button(GamesCommand::OpenFile, Icon::FolderOpen, "open-file");
    let back_up = view.button(GamesCommand::BackUp, Icon::Download, "back-up");
    ButtonRow::filling([open, back_up].map(|button| button.flat().keeping_label_longer()))
}

/// The row, and what the screen reader says of it.
fn game_row(locale: &Locale, game: &Summary) -> (Element, String) {
    let mut marks = marks(locale, game.origin, game.standing());
    if game.whereabouts == Whereabouts::OnBoard && !game.over && !game.was_given_up() {
        marks.push(locale.word("mark-current"));
    } else if game.was_given_up() && !game.is_finished() {
        marks.push(locale.word("mark-given-up"));
    } else if !game.over {
        marks.push(locale.word("mark-unfinished"));
    }
    let mut facts: Vec<String> = game.began.iter().map(|began| locale.date(began.date())).collect();
    facts.extend([game.rules.size.to_string(), locale.say(&message!("moves", moves = game.moves))]);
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
