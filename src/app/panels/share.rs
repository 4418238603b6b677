//! The share panel: a game's result, and the ways to pass it on.

use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, space};
use crate::app::ui::{ButtonRow, Element, Icon, Role, Surface, column, label, row, text};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::app::widgets::tile::small_board;
use crate::app::{Context, Destination, Effect, SharedGame};
use crate::message::message;
use crate::saved::SavedGame;

struct Share(SharedGame);

#[derive(Clone, Copy, Hash)]
pub enum ShareCommand {
    Send,
    CopyText,
    Picture(Destination),
}

/// For the game on the board.
pub fn open(context: &mut Context) -> Box<dyn Panel> {
    of(&context.desk().game().clone(), context)
}

pub fn of(saved: &SavedGame, context: &mut Context) -> Box<dyn Panel> {
    let game = SharedGame::of(saved);
    context.need_pars(game.day_of_par());
    Box::new(Share(game))
}

impl Update for Share {
    type Command = ShareCommand;

    fn update(&mut self, command: ShareCommand, context: &mut Context) {
        match command {
            ShareCommand::Send => context.request(Effect::Share(self.text(context))),
            ShareCommand::CopyText => {
                context.request(Effect::Copy(self.text(context)));
                context.inform(message!("share-text-copied"));
            }
            ShareCommand::Picture(destination) => context.share_picture(self.game(context), destination),
        }
    }
}

impl Panel for Share {
    fn returns_to_opener(&self) -> bool {
        true
    }

    fn view(&self, view: &View) -> PanelView {
        let preview = column([self.result(view), self.message(view)]).gap(space::MEDIUM);
        let copy_text = view.button(ShareCommand::CopyText, Icon::Copy, "share-copy-text");
        let send = view.button(ShareCommand::Send, Icon::Share2, "share");
        let texts = match view.context.preferences().host.has_share_sheet {
            true => vec![send.primary().focused(true), copy_text.keeping_label_longer()],
            false => vec![copy_text.primary().focused(true)],
        };
        let pictures = [
            view.button(ShareCommand::Picture(Destination::Clipboard), Icon::Image, "share-copy-picture"),
            view.button(ShareCommand::Picture(Destination::File), Icon::Download, "share-save-picture"),
        ];
        let pictures = ButtonRow::filling(pictures.map(|button| button.keeping_label_longer()));
        let buttons = column([ButtonRow::filling(texts), pictures]).gap(space::SMALL);
        PanelView::of(column([view.scroll(preview).grow(), buttons]).gap(space::MEDIUM))
    }
}

impl Share {
    fn game(&self, context: &Context) -> SharedGame {
        self.0.clone().with_par(self.0.day_of_par().and_then(|day| context.par(day)))
    }

    fn text(&self, context: &Context) -> String {
        self.game(context).text(context.locale(), context.preferences().host.site.as_deref())
    }

    /// What the picture will show.
    fn result(&self, view: &View) -> Element {
        let game = &self.0.game;
        let figure = |key: &str, value: String| {
            let name = view.word(key);
            let spoken = named_value(view, &name, &value);
            row([text(name, style::CAPTION), text(value, style::LARGE_FIGURE.right()).fill()])
                .gap(space::SMALL)
                .align_center()
                .padding(space::MEDIUM, 0.0)
                .on(Surface::Box)
                .fill()
                .role(Role::Label, spoken)
        };
        let figures = [
            figure("stats-best-tile", game.board().best_tile().value().to_string()),
            figure("score", view.locale.number(game.score())),
            figure("stats-moves", view.locale.number(game.moves() as u64)),
        ];
        let board = small_board(*game.board(), (0.3 * view.width).clamp(96.0, 124.0));
        row([board, column(figures).gap(space::SNUG).fill()]).gap(space::MEDIUM)
    }

    /// What the text will say, less its code and its squares, which the picture beside it says better.
    fn message(&self, view: &View) -> Element {
        let site = view.context.preferences().host.site.as_deref();
        column([label(self.game(view.context).sentences(view.locale, site), style::SMALL)])
            .justify_center()
            .padding(space::MEDIUM, space::SMALL)
            .on(Surface::Box)
            .grow()
            .shrink_by(0.0)
    }
}
