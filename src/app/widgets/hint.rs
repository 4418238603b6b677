//! A hint from either coach: the move, why, and how the four moves compare.

use super::board::BoardMark;
use super::{arrow_icon, caption, named_value, percent, titled_box, verdict_name};
use crate::action::Action;
use crate::app::frame::Form;
use crate::app::ui::style::{self, FOOTNOTE, ICON, Ink, space};
use crate::app::ui::{
    Command, Element, Icon, Look, Role, Surface, bar, column, compact_label, icon, label, row, text,
};
use crate::app::view::View;
use crate::coach::{Advice, Hint, Verdict, tells_points};
use crate::game::{Board, Cell, Direction};
use crate::jobs::Counsel;
use crate::message::{Message, message};
use crate::scene::Font;

const ROW_HEIGHT: f32 = 27.0;
/// Room for two lines, so that what lies under the sentence stays put from move to move.
const STRIP_HEIGHT: f32 = 42.0;
/// Even the worst move has a stub of a bar, which a blocked one has not.
const LEAST_BAR: f32 = 0.04;

/// What is shown of a coach's answer.
pub struct HintView {
    pub best: Option<Direction>,
    pub sentence: Message,
    cells: Vec<Cell>,
    /// What the figures mean, or how safe the board is.
    footnote: Option<Message>,
    /// In the order of [`Direction::ALL`]; `None` for a blocked move. There are none without an answer.
    rows: Option<[Option<MoveRow>; 4]>,
}

struct MoveRow {
    bar: f32,
    word: Message,
}

impl HintView {
    pub fn new(counsel: &Counsel, board: &Board) -> Self {
        match counsel {
            Counsel::Mentor(hint) => Self::of_mentor(hint),
            Counsel::Engine(advice) => Self::of_engine(advice, board),
            Counsel::Withheld => Self { sentence: message!("strict-board-guarded"), ..Self::thinking() },
        }
    }

    /// Until the first answer comes.
    pub fn thinking() -> Self {
        let sentence = message!("hint-thinking");
        Self { best: None, sentence, cells: Vec::new(), footnote: None, rows: None }
    }

    /// The move and its reason, for the screen reader. Nothing if there is no move.
    pub fn spoken(&self) -> Option<[Message; 2]> {
        let direction = message!(self.best?.name());
        Some([message!("hint-spoken", direction = direction), self.sentence.clone()])
    }

    pub fn marks(&self, view: &View) -> Vec<BoardMark> {
        let rings = self.cells.iter().map(|&cell| BoardMark::Ring(cell, view.theme.accent));
        rings.chain(self.best.map(BoardMark::Advised)).collect()
    }

    /// The sentence and the four moves, in one box.
    pub fn whole(&self, view: &View) -> Element {
        let title = view.word("hint");
        let sentence = label(view.locale.say(&self.sentence), style::BODY);
        let mut heading = vec![caption(&title).grow().shrink_by(0.0)];
        heading.extend(self.footnote(view).map(Element::shrink));
        let words = column([row(heading).gap(space::SMALL), column([sentence]).min_height(STRIP_HEIGHT)]);
        let words = words.gap(space::SNUG).padding(space::SMALL, space::TINY);
        titled_box(&title, [words, column(self.rows(view))]).padding(space::SMALL, space::SMALL)
    }

    /// The move and the sentence alone. Pressing it sends `toggle`, to open or close [`Self::moves`].
    pub fn strip(&self, view: &View, is_open: bool, toggle: impl Into<Command>) -> Element {
        let chevron = if is_open { Icon::ChevronDown } else { Icon::ChevronUp };
        let button = row([icon(chevron, ICON, Ink::Normal)]).align_center().justify_center().width(30.0);
        let button =
            button.control(Look::Flat, Role::Toggle { is_on: is_open }, view.word("hint-all-moves"), toggle);
        row([self.sentence_row(view).fill(), button.with_tooltip()])
            .padding(space::TINY, space::TINY)
            .min_height(STRIP_HEIGHT)
            .on(Surface::Box)
            .role(Role::Group, view.word("hint"))
    }

    /// The move's arrow, and the sentence.
    pub fn sentence_row(&self, view: &View) -> Element {
        let arrow = icon(self.best.map_or(Icon::Lightbulb, arrow_icon), 20.0, Ink::Accent);
        let sentence = view.locale.say(&self.sentence);
        // The small form is scaled down as it is.
        let sentence = match view.form {
            Form::Tall => compact_label(sentence, style::SMALL).fill(),
            Form::Small | Form::Wide => label(sentence, style::SMALL).fill(),
        };
        row([arrow, sentence]).gap(space::SMALL).align_center().padding(space::TINY, 0.0)
    }

    /// The four moves, to go with [`Self::strip`].
    pub fn moves(&self, view: &View) -> Element {
        let footnote =
            self.footnote(view).map(|footnote| row([footnote.fill()]).padding(space::SMALL, space::HAIR));
        let parts = footnote.into_iter().chain(self.rows(view));
        titled_box(&view.word("hint-all-moves"), parts).padding(space::TINY, space::TINY)
    }

    fn of_mentor(hint: &Hint) -> Self {
        /// The loss that halves a move's bar.
        const HALF_BAR: f64 = 0.035;
        let rating = &hint.rating;
        let move_row = |direction: Direction| {
            let rated = rating.of(direction)?;
            let word = match (rated.verdict, hint.reason(direction)) {
                _ if rating.best == Some(direction) => message!("hint-best"),
                (Verdict::Best | Verdict::Good, _) => message!("hint-good"),
                (_, Some(reason)) => reason.word.clone(),
                (Verdict::Inaccuracy, None) => message!("hint-playable"),
                (verdict, None) => verdict_name(verdict),
            };
            Some(MoveRow { bar: (HALF_BAR / (HALF_BAR + rated.loss)) as f32, word })
        };
        let reason = rating.best.and_then(|best| hint.reason(best));
        let safety = rating.best.and_then(|best| rating.of(best)).map(|rated| rated.safety);
        let footnote = safety.map(|safety| message!("hint-safety", percent = percent(safety.into())));
        Self {
            best: rating.best,
            sentence: reason.map_or(message!("over-title"), |reason| reason.text.clone()),
            cells: reason.map(|reason| reason.cells.clone()).unwrap_or_default(),
            footnote,
            rows: Some(Direction::ALL.map(move_row)),
        }
    }

    fn of_engine(advice: &Advice, board: &Board) -> Self {
        /// The engine's values lie close together. Giving up this share of the best empties the bar.
        const WHOLE_BAR: f64 = 0.15;
        let (best, has_points) = (advice.best(), tells_points(board));
        let most = best.and_then(|best| advice.value(best)).unwrap_or(1.0);
        let move_row = |direction: Direction| {
            let value = advice.value(direction)?;
            let word = match has_points {
                true => message!("hint-figure", figure = value.round() as u64),
                false => message!("percent", percent = percent(value / most)),
            };
            Some(MoveRow { bar: (1.0 - ((1.0 - value / most) / WHOLE_BAR).sqrt()) as f32, word })
        };
        let would_play = |best: Direction| message!("hint-engine", direction = message!(best.name()));
        Self {
            best,
            sentence: best.map_or(message!("over-title"), would_play),
            cells: Vec::new(),
            footnote: Some(message!(if has_points { "hint-points" } else { "hint-ranking" })),
            rows: Some(Direction::ALL.map(move_row)),
        }
    }

    fn footnote(&self, view: &View) -> Option<Element> {
        self.footnote.as_ref().map(|footnote| label(view.locale.say(footnote), FOOTNOTE.right()))
    }

    /// Always in the same order, so that a row is where the hand expects it.
    fn rows(&self, view: &View) -> Vec<Element> {
        let one = |direction: Direction| {
            let (name, is_best) = (view.word(direction.name()), self.best == Some(direction));
            let move_row = self.rows.as_ref().and_then(|rows| rows[direction.index()].as_ref());
            let word = match move_row {
                Some(row) => view.locale.say(&row.word),
                None if self.rows.is_some() => view.word("hint-blocked"),
                None => "–".into(),
            };
            let (style, word_style, bar_ink) = if is_best {
                let bold = style::SMALL.font(Font::Bold).ink(Ink::Accent);
                (bold, bold, Ink::Color(view.theme.accent))
            } else {
                (style::SMALL, style::SMALL.muted(), Ink::Disabled)
            };
            let share = move_row.map_or(0.0, |row| row.bar.max(LEAST_BAR));
            let parts = [
                icon(arrow_icon(direction), ICON, style.ink),
                text(name.as_str(), style).width(62.0),
                bar(share, bar_ink).min_width(space::HUGE).fill(),
                text(word.as_str(), word_style.right()).width(112.0).shrink(),
            ];
            row(parts)
                .gap(space::SNUG)
                .align_center()
                .padding(space::SMALL, 0.0)
                .min_height(ROW_HEIGHT)
                .control(Look::Flat, Role::Button, named_value(view, &name, &word), Action::Move(direction))
                .enabled(move_row.is_some())
        };
        Direction::ALL.into_iter().map(one).collect()
    }
}
