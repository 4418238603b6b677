//! Arranges the screens' elements in the window. Nothing here changes any state.

use std::rc::Rc;

use super::frame::{Form, Frame};
use super::screen::{Mode, ModeView, PanelView};
use super::ui::style::{self, space};
use super::ui::{
    Button, Command, Element, Icon, Painter, Plane, Role, SheetKind, Tree, column, row, scroll, spacer, text,
};
use super::widgets::grid::Grid;
use super::widgets::{board, header};
use super::{App, Context};
use crate::action::{Action, PanelName};
use crate::game::Game;
use crate::geometry::Rect;
use crate::library::Desk;
use crate::locale::Locale;
use crate::message::Message;
use crate::theme::Theme;

/// What a screen may look at while it describes itself.
pub struct View<'a> {
    pub context: &'a Context,
    pub desk: &'a Desk,
    /// The mode in front, or behind the panel.
    pub mode: &'a dyn Mode,
    /// The game on the board, which need not be the player's own.
    pub shown: &'a Game,
    pub locale: &'a Rc<Locale>,
    pub theme: &'static Theme,
    pub form: Form,
    /// The width of the column that holds the header and the controls.
    pub width: f32,
    pub frame: Frame,
}

impl View<'_> {
    pub fn word(&self, key: &str) -> String {
        self.locale.word(key)
    }

    pub fn say(&self, message: Message) -> String {
        self.locale.say(&message)
    }

    pub fn button(&self, command: impl Into<Command>, icon: Icon, key: &str) -> Button {
        Button::new(command, icon, self.word(key))
    }

    pub fn scroll(&self, content: Element) -> Element {
        scroll(content, self.word("scroll"))
    }
}

impl App {
    pub(super) fn frame(&self) -> Frame {
        Frame::new(self.display.viewport, self.shown().board().size())
    }

    pub(super) fn view(&self) -> Tree {
        let (frame, preferences) = (self.frame(), self.context.preferences());
        let view = View {
            context: &self.context,
            desk: self.context.desk(),
            mode: self.screens.mode(),
            shown: self.shown(),
            locale: &preferences.locale,
            theme: preferences.theme(),
            form: frame.form,
            width: frame.column.width,
            frame,
        };
        let mut painter =
            Painter::new(frame.window, view.theme, &*self.display.fonts, self.controller.interaction());
        let mut parts = view.mode.view(&view);
        let (card, banner) = (parts.card.take(), parts.banner.take());
        let notice = self.context.notices().view(&view);
        if notice.is_some() || banner.is_some() {
            // They stand in the footer's place.
            parts.footer = parts.footer.map(|_| row([]));
        }
        let banner_height =
            banner.as_ref().map_or(0.0, |banner| painter.measure(banner, Some(view.width)).height);
        self.place_mode(&mut painter, &view, parts, frame.footer_under(banner_height));
        if let (Some(banner), None) = (banner, &notice) {
            let place = place_at_foot(&painter, frame, &banner);
            painter.place(&banner, place);
        }
        match (self.screens.panel(), card) {
            (Some((name, panel)), _) => self.place_panel(&mut painter, frame, &view, name, panel.view(&view)),
            (None, Some((title, content))) => self.place_card(&mut painter, frame, &title, &content),
            (None, None) => {}
        }
        if let Some(notice) = notice {
            let place = place_at_foot(&painter, frame, &notice);
            painter.on_plane(Plane::Floating, |painter| painter.place(&notice, place));
        }
        painter.finish()
    }

    fn place_mode(&self, painter: &mut Painter, view: &View, parts: ModeView, footer_height: f32) {
        /// A dock may take the board down to this share of its height, and must then scroll.
        const LEAST_BOARD: f32 = 0.48;
        let frame = view.frame;
        let header = parts.header.unwrap_or_else(|| header::view(view, self.screens.shows_own_game()));
        let board = board::view(view, self.shown().board(), parts.marks).anchor(board::ANCHOR);
        let dock = parts.dock.map(|dock| dock.shrink().anchor("dock"));
        let footer = parts.footer.map(|footer| column([footer]).height(footer_height).anchor("footer"));

        if let Some(beside) = frame.board_beside {
            let dock = column(dock).grow();
            let rows = [Some(header), parts.toolbar, Some(dock), footer];
            painter.place(&board, beside);
            return painter.place(&column(rows.into_iter().flatten()).gap(view.form.gap()), frame.column);
        }
        let board = board
            .height(frame.board_height)
            .min_height(LEAST_BOARD * frame.board_height.min(view.width))
            .shrink_by(1e4);
        let footer = if view.form == Form::Tall { footer } else { None };
        let rows = column([Some(header), Some(board), dock, parts.toolbar, footer].into_iter().flatten());
        painter.place(
            &column([rows.gap(view.form.gap()).shrink().anchor("column")]).justify_center(),
            frame.column,
        );
    }

    /// Above or below the best tile, which stays in full view, and over the board if there is room.
    fn place_card(&self, painter: &mut Painter, frame: Frame, title: &str, content: &Element) {
        let board = self.shown().board();
        let place = painter.anchor(board::ANCHOR).unwrap_or_default();
        let grid = Grid::new(board.size(), place, frame.window.scale, painter.theme);
        let widest = frame.stage().unwrap_or(frame.column).width - space::LARGE;
        let width = painter.measure(content, None).width.min(widest);
        let height = painter.measure(content, Some(width)).height;

        let best = board.tiles().find(|&(_, tile)| tile == board.best_tile());
        let tile = best.map_or(place, |(cell, _)| grid.cell(cell).rect).inset(0.0, -space::TINY);
        let (slab, window) = (grid.outline.rect, frame.window.rect.inset(0.0, space::HAIR));
        // In the middle of the board's larger free part, or else as near to it as the tile allows.
        let top = if tile.y - window.y >= window.bottom() - tile.bottom() {
            ((slab.y + tile.y - height) / 2.0).min(tile.y - height).max(window.y)
        } else {
            ((tile.bottom() + slab.bottom() - height) / 2.0).max(tile.bottom()).min(window.bottom() - height)
        };
        let rightmost = frame.stage().map_or(f32::INFINITY, |stage| stage.right() - width);
        let left = (slab.center().x - width / 2.0).min(rightmost);
        painter.sheet(SheetKind::Card, title, content, Rect::new(left, top, width, height));
    }

    fn place_panel(
        &self,
        painter: &mut Painter,
        frame: Frame,
        view: &View,
        name: PanelName,
        panel: PanelView,
    ) {
        let title = view.word(name.0);
        let heading = text(title.as_str(), style::HEADING.lines(1)).role(Role::Heading, title.as_str());
        let close =
            |icon: Icon, key: &str| view.button(Action::Close, icon, key).icon_only().focused(true).element();
        let tools = panel.tools.map_or_else(spacer, Element::fill);
        let bar = match self.screens.open_panels() {
            1 => row([heading.shrink(), tools, close(Icon::X, "close")]).gap(space::SMALL),
            _ => row([close(Icon::ChevronLeft, "back"), heading.shrink(), tools]).gap(space::MEDIUM),
        };
        let content = column([bar.align_center(), panel.body.grow()]);
        let content = content.gap(space::MEDIUM).padding(space::LARGE, space::LARGE);

        let [smaller, larger] = panel_places(painter, frame);
        let needed = if panel.is_full_height {
            f32::INFINITY
        } else {
            painter.measure(&content, Some(smaller.width)).height
        };
        let rect = match frame.form {
            _ if needed <= smaller.height => smaller,
            Form::Wide => larger.centered(larger.width, needed.min(larger.height)),
            Form::Tall | Form::Small => larger,
        };
        painter.sheet(SheetKind::Panel, &title, &content, rect);
    }
}

/// The place for a panel that needs little height, and the place for one that needs more. In a tall
/// window it covers the board or the whole column, so that its edge never cuts through a row of text.
fn panel_places(painter: &Painter, frame: Frame) -> [Rect; 2] {
    const WIDTH: f32 = 444.0;
    const LEAST_HEIGHT: f32 = 470.0;
    /// As in the default window, so that what fits there fits here.
    const MOST_HEIGHT: f32 = 588.0;
    const ROOMY_BOARD: f32 = 500.0;
    match frame.stage() {
        Some(board) if board.width >= ROOMY_BOARD => {
            let height = MOST_HEIGHT.min(board.height - 2.0 * space::LARGE);
            [board.centered(WIDTH, 0.0), board.centered(WIDTH, height)]
        }
        Some(board) => [board, board.centered(board.width, board.height.max(LEAST_HEIGHT))],
        None => {
            let [board, whole] =
                [board::ANCHOR, "column"].map(|name| painter.anchor(name).unwrap_or_default());
            let bottom = painter.anchor("dock").unwrap_or(board).bottom();
            let over_board = Rect::from_edges(whole.x, board.y, whole.right(), bottom);
            [over_board, whole.centered(whole.width, whole.height.max(LEAST_HEIGHT))]
        }
    }
}

/// Where a notice or a banner hides the least.
fn place_at_foot(painter: &Painter, frame: Frame, element: &Element) -> Rect {
    let (x, width) = (frame.column.x, frame.column.width);
    let height = painter.measure(element, Some(width)).height;
    match (frame.form, painter.anchor("footer")) {
        (Form::Wide, Some(footer)) => Rect::new(x, footer.bottom() - height, width, height),
        (_, Some(footer)) => {
            let lowest = frame.window.rect.bottom() - space::TINY - height;
            Rect::new(x, lowest.min(footer.y - space::TINY), width, height)
        }
        // With no footer to stand in, it covers the header rather than the board or the toolbar.
        (_, None) => {
            let top = painter.anchor("column").unwrap_or(frame.column).y;
            Rect::new(x, top, width, height.max(frame.form.header_height()))
        }
    }
}
