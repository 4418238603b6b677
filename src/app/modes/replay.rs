//! Watching a game again.

use super::playhead::{Playhead, Step};
use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::frame::Form;
use crate::app::screen::{KeyUse, Mode, ModeKind, ModeView, Update};
use crate::app::ui::style::space;
use crate::app::ui::{Button, ButtonRow, Element, Icon, Surface, column, scrubber};
use crate::app::view::View;
use crate::app::widgets::splits::{self, Comparison};
use crate::app::widgets::{caption, header, ladder};
use crate::history::History;
use crate::message::message;
use crate::saved::{Origin, SavedGame};
use crate::settings::{KeyPress, Keymap};

pub struct Replay {
    playhead: Playhead,
    origin: Origin,
    /// Empty unless the game was played against the clock.
    splits: Vec<Comparison>,
}

#[derive(Clone, Copy, Hash)]
pub enum ReplayCommand {
    Step(Step),
    PlayOn,
}

impl Replay {
    pub fn open(saved: &SavedGame, context: &mut Context) {
        let mut playhead = Playhead::new(&saved.history);
        playhead.play_from_start(context);
        let splits = splits::made(saved, context.desk().records());
        context.navigate(Navigation::Open(Box::new(Self { playhead, origin: saved.origin, splits })));
    }

    fn scrubber_box(&self, view: &View) -> Element {
        let (at, total) = (self.playhead.at(), self.playhead.length());
        let position = view.say(message!("replay-position", moves = at, total = total));
        let title = column([caption(&position)]).padding(space::SNUG, 0.0);
        let seek = |moves| ReplayCommand::Step(Step::To(moves)).into();
        let parts = [title, scrubber(view.word("replay-scrubber"), at, total, seek)];
        column(parts.into_iter().chain(splits::strip(view, &self.splits)))
            .gap(space::TINY)
            .padding(space::SMALL, space::SMALL)
            .on(Surface::Box)
    }

    fn buttons(&self, view: &View) -> Vec<Button> {
        let (has_earlier, has_later) = (self.playhead.at() > 0, self.playhead.at() < self.playhead.length());
        let button = |step, icon, key| view.button(ReplayCommand::Step(step), icon, key).icon_only();
        let play_pause = match self.playhead.deadline() {
            Some(_) => button(Step::PlayPause, Icon::Pause, "replay-pause"),
            None => button(Step::PlayPause, Icon::Play, "replay-play"),
        };
        let mut buttons = vec![
            button(Step::Back, Icon::ChevronLeft, "replay-back").enabled(has_earlier),
            play_pause.enabled(has_earlier || has_later),
            button(Step::Forward, Icon::ChevronRight, "replay-forward").enabled(has_later),
        ];
        // In the other forms room is short, and the scrubber leads to both ends.
        if view.form == Form::Tall {
            buttons.insert(0, button(Step::To(0), Icon::SkipBack, "replay-first").enabled(has_earlier));
            buttons.push(button(Step::To(usize::MAX), Icon::SkipForward, "replay-last").enabled(has_later));
        }
        let onward = view.button(ReplayCommand::PlayOn, Icon::GitBranch, "play-from-here");
        buttons.push(onward.enabled(!view.shown.is_over()).primary());
        buttons
    }
}

impl Update for Replay {
    type Command = ReplayCommand;

    fn update(&mut self, command: ReplayCommand, context: &mut Context) {
        match command {
            ReplayCommand::Step(step) => self.playhead.step(step, context),
            ReplayCommand::PlayOn => {
                self.playhead.pause();
                context.play_on(self.playhead.history(), self.origin);
            }
        }
    }
}

impl Mode for Replay {
    fn kind(&self) -> ModeKind {
        ModeKind::Replay
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        self.playhead.history()
    }

    fn origin(&self, _: &Context) -> Origin {
        self.origin
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match Playhead::step_of_action(action) {
            Some(step) => self.playhead.step(step, context),
            None if action == Action::Close => context.navigate(Navigation::CloseMode),
            None => {}
        }
    }

    fn repeats(&self, action: Action, _: &Context) -> bool {
        Playhead::step_of_action(action).is_some()
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        self.playhead.step_of_key(press).map(|step| self.playhead.step(step, context)).is_some()
    }

    fn own_keys(&self, keys: &Keymap) -> Vec<KeyUse> {
        Playhead::keys(keys)
    }

    fn deadline(&self) -> Option<f64> {
        self.playhead.deadline()
    }

    fn tick(&mut self, context: &mut Context) {
        self.playhead.tick(context);
    }

    fn view(&self, view: &View) -> ModeView {
        ModeView {
            header: Some(header::watching(view, &view.word("watch"))),
            dock: Some(view.scroll(self.scrubber_box(view))),
            filler: Some(ladder::view),
            toolbar: Some(ButtonRow::filling(self.buttons(view))),
            ..ModeView::default()
        }
    }
}
