//! What lessons and puzzles share: a board of their own on which a wrong move is played out and
//! taken back. Drills share the box of words under it, too.

use crate::app::Context;
use crate::app::frame::Form;
use crate::app::screen::ModeView;
use crate::app::ui::style::{self, FOOTNOTE, Ink, TextStyle, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, bar, column, icon, label, row, text};
use crate::app::view::View;
use crate::app::widgets::board::Mark;
use crate::app::widgets::{caption, header, titled_box};
use crate::color::Color;
use crate::game::{Cell, Direction, Game, Outcome, Spawn, Turn};
use crate::history::History;
use crate::motion::TileMotion;
use crate::scene::Font;
use crate::sound::Sound;

pub struct Exercise {
    /// It has no moves: only the position on show.
    shown: History,
    /// While a wrong move is on show: the game before it, and what it did.
    mistake: Option<(Game, Outcome)>,
}

impl Exercise {
    pub fn new(game: Game) -> Self {
        Self { shown: History::new(game), mistake: None }
    }

    /// For `Mode::history`.
    pub fn history(&self) -> &History {
        &self.shown
    }

    pub fn shows_a_mistake(&self) -> bool {
        self.mistake.is_some()
    }

    /// Puts another position on the board.
    pub fn deal(&mut self, game: Game, context: &mut Context) {
        *self = Self::new(game);
        context.animate(TileMotion::Dealt);
    }

    /// Makes a move for good. Its new tile is `spawn` if that cell is free, and otherwise the seed's.
    /// A blocked move only nudges the tiles, and gives `false`.
    pub fn play(&mut self, direction: Direction, spawn: Option<Spawn>, context: &mut Context) -> bool {
        let Some(outcome) = self.make_move(direction, spawn, context) else { return false };
        context.show_move(outcome, self.shown.game(), None);
        true
    }

    /// The same for a wrong move, which stays on show until [`Self::take_back`]. Whatever it
    /// merges, it gets no points, sparks or fanfare.
    pub fn play_out(&mut self, direction: Direction, spawn: Option<Spawn>, context: &mut Context) -> bool {
        let before = *self.shown.game();
        let Some(outcome) = self.make_move(direction, spawn, context) else { return false };
        context.animate(TileMotion::Moved(outcome.clone()));
        context.play(vec![Sound::Slide]);
        self.mistake = Some((before, outcome));
        true
    }

    /// Returns whether there was a wrong move to take back.
    pub fn take_back(&mut self, context: &mut Context) -> bool {
        let Some((before, outcome)) = self.mistake.take() else { return false };
        self.shown = History::new(before);
        context.animate(TileMotion::Unmoved(outcome));
        context.play(vec![Sound::Slide]);
        true
    }

    fn make_move(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
        context: &mut Context,
    ) -> Option<Outcome> {
        let mut game = *self.shown.game();
        let with_given_tile = spawn.and_then(|spawn| game.take(Turn::new(direction, spawn)));
        let Some(outcome) = with_given_tile.or_else(|| game.play(direction)) else {
            context.show_blocked(direction);
            return None;
        };
        self.shown =
            History::new(Game::from_position(*game.board(), game.score(), game.seed().wrapping_add(1)));
        Some(outcome)
    }
}

/// What the words under the board are.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Task,
    Right,
    Wrong,
    Finished,
}

impl Tone {
    /// Rings around the cells that the words are about, and an arrow while the `answer` is asked for.
    pub fn marks(self, view: &View, rings: &[Cell], answer: Option<Direction>) -> Vec<Mark> {
        let rings = rings.iter().map(|&cell| Mark::Ring(cell, self.color(view)));
        rings.chain(answer.filter(|_| self == Self::Task).map(Mark::Advised)).collect()
    }

    fn color(self, view: &View) -> Color {
        let [.., blunder] = view.theme.verdicts;
        match self {
            Self::Task | Self::Right => view.theme.accent,
            Self::Wrong => blunder,
            Self::Finished => view.theme.record,
        }
    }

    fn icon(self) -> Icon {
        match self {
            Self::Task => Icon::Target,
            Self::Right => Icon::CircleCheck,
            Self::Wrong => Icon::CircleX,
            Self::Finished => Icon::Trophy,
        }
    }
}

/// The box under the board.
pub struct Dock {
    pub title: String,
    /// How far along, in words ("2 of 5") and from 0 to 1.
    pub progress: (String, f32),
    pub tone: Tone,
    pub words: String,
}

impl Dock {
    /// Under a board that keeps its whole size, where every unit of height counts.
    fn low(self, view: &View) -> Element {
        let (progress, share) = self.progress;
        let meter =
            bar(share, Ink::Color(view.theme.accent)).height(space::SNUG).min_width(space::HUGE).fill();
        let heading = row([caption(&self.title).shrink(), meter, label(progress, FOOTNOTE.right())]);
        let picture = icon(self.tone.icon(), 20.0, Ink::Color(self.tone.color(view)));
        let words = label(self.words, TextStyle { line_height: 16.0, ..style::SMALL });
        // Room for three lines, so that the board keeps its size as the words change.
        let words = row([picture, words.fill()])
            .gap(space::CLOSE)
            .align_center()
            .min_height(48.0)
            .grow()
            .shrink_by(0.0);
        titled_box(&self.title, [heading.gap(space::SMALL).align_center(), words]).padding(space::MEDIUM, 5.5)
    }

    /// With room to spare, the words are larger and stand in the middle of it.
    fn roomy(self, view: &View) -> Element {
        let (progress, share) = self.progress;
        let heading = row([caption(&self.title).fill(), label(progress, FOOTNOTE.right())]).gap(space::SMALL);
        let picture = |size: f32| icon(self.tone.icon(), size, Ink::Color(self.tone.color(view)));
        let words = if view.form == Form::Wide {
            let words = label(self.words, TextStyle::new(Font::Regular, 19.0, 28.0).centered());
            column([row([picture(40.0)]).justify_center(), words]).gap(space::LARGE).justify_center()
        } else {
            row([picture(24.0), label(self.words, style::BODY).fill()]).gap(space::MEDIUM).align_center()
        };
        let meter = bar(share, Ink::Color(view.theme.accent)).height(space::SNUG);
        titled_box(&self.title, [heading.align_center(), meter, words.grow().shrink_by(0.0)])
            .gap(space::SMALL)
            .padding(space::LARGE, space::MEDIUM)
    }
}

/// The screen that the string `title` names, with its box and its buttons.
pub fn parts(view: &View, title: &str, dock: Dock, buttons: impl IntoIterator<Item = Button>) -> ModeView {
    const ROOMY: f32 = 130.0;
    let (name, is_roomy) = (view.word(title), view.frame.has_room_for(ROOMY));
    let band = view.frame.has_band().then(|| {
        let title = text(dock.title.as_str(), style::CARD_TITLE.centered());
        column([title]).justify_center()
    });
    let dock = if is_roomy { dock.roomy(view) } else { dock.low(view) };
    let dock = Some(view.scroll(column([dock.grow().shrink_by(0.0)])));
    // The box takes the toolbar's place, so that the board need not give way.
    if view.form == Form::Tall && !is_roomy {
        let buttons = row([ButtonRow::at_ends(buttons, 0).fill()]);
        return ModeView {
            header: Some(header::with_way_back(view, &name, Some(buttons), None)),
            dock,
            ..ModeView::default()
        };
    }
    let header = Some(header::with_way_back(view, &name, None, band));
    ModeView { header, dock, toolbar: Some(ButtonRow::filling(buttons)), ..ModeView::default() }
}
