//! Who gets each command, action and piece of news.

use super::context::Navigation;
use super::modes::{Autoplay, Replay, editor};
use super::notices::Notice;
use super::panels::share::ShareCommand;
use super::screen::ModeKind;
use super::ui::{Command, Response};
use super::widgets::board;
use super::{App, CoachAnswer, Effect, panels};
use crate::action::{Action, PanelName};
use crate::import::position;
use crate::library::{Arrival, Card, News, Reason, Switch};
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::practice::Loaded;

/// What is in front of everything else.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Front {
    changes: u64,
    sheet: Option<Sheet>,
    panel: Option<PanelName>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Card(Card),
    Panel,
}

impl App {
    pub(super) fn respond(&mut self, response: Response) {
        match response {
            Response::Nothing => {}
            Response::Command(command) => self.deliver(command),
            Response::Swiped(by) => self.swipe(by),
            Response::ClickedOutsidePanel => self.screens.close_panels(),
        }
    }

    fn deliver(&mut self, command: Command) {
        if let Command::Action(action) = command {
            return self.act(action);
        }
        self.display.invalidate();
        let coach = self.context.settings().coach;
        let was_received = match self.screens.panel_mut() {
            Some(panel) => panel.receive(command, &mut self.context),
            None => self.screens.mode_mut().receive(command, &mut self.context),
        };
        debug_assert!(was_received, "a control sent a command of another screen");
        if coach != self.context.settings().coach {
            self.mode_changed();
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.display.invalidate();
        let has_panel = self.screens.panel().is_some();
        let is_sharing = self.screens.panel().is_some_and(|(name, _)| name == PanelName::SHARE);
        let context = &mut self.context;
        match action {
            _ if self.screens.mode().takes_over(action) => {
                if has_panel {
                    self.screens.close_panels();
                }
                self.screens.mode_mut().act(action, context);
            }
            Action::NewGame => context.switch_game(Switch::NewGame),
            Action::PreviousGame => context.switch_game(Switch::Back),
            Action::DismissNotice => context.dismiss_notice(),
            Action::Paste => {
                context.request(Effect::Paste);
                self.waiting.expect_paste(context.now().seconds);
            }
            Action::Mute => {
                let was_on = context.preferences().volume().is_some();
                context.change_sound(context.preferences().mute_toggled());
                context.announce(&[if was_on { message!("sound-off") } else { message!("sound-on") }]);
            }
            Action::FullScreen => context.request(Effect::ToggleFullScreen),
            Action::Minimize => context.request(Effect::Minimize),
            Action::Quit => context.request(Effect::Quit),
            Action::Copy if is_sharing => self.deliver(ShareCommand::CopyText.into()),
            Action::Copy => {
                let position = position::write(self.screens.mode().history(context).game());
                context.request(Effect::Copy(position));
                context.inform(message!("notice-copied"));
            }
            Action::ReadBoard => {
                let board = self.screens.mode().history(context).game().board();
                context.announce(&board::spoken_rows(board, context.locale()));
            }
            Action::Open(name) => self.toggle_panel(name),
            Action::Review => Replay::review(self.screens.mode(), context),
            Action::Edit => editor::open(self.screens.mode(), context),
            Action::Close if has_panel => self.screens.close_panel(),
            Action::Move(_) | Action::Undo | Action::Redo if has_panel => {}
            Action::Autoplay if self.screens.mode().kind() != ModeKind::Autoplay => {
                self.screens.close_panels();
                Autoplay::start(self.screens.mode(), context)
            }
            Action::Hint | Action::Autoplay if has_panel => {
                self.screens.close_panels();
                self.screens.mode_mut().act(action, context);
            }
            Action::Close => {
                self.controller.clear_focus();
                self.screens.mode_mut().act(action, context);
            }
            _ => self.screens.mode_mut().act(action, context),
        }
    }

    pub(super) fn coach_answered(&mut self, ticket: u64, answer: CoachAnswer) {
        if self.context.is_current_answer(ticket) {
            self.screens.mode_mut().coach_answered(answer, &mut self.context);
            self.display.invalidate();
        }
    }

    pub(super) fn pasted(&mut self, text: String) {
        if self.screens.mode_mut().pasted(&text, &mut self.context) {
            self.screens.close_panels();
            self.display.invalidate();
        } else {
            self.context.switch_game(Switch::Text(text));
        }
    }

    pub(super) fn practice_loaded(&mut self, loaded: Loaded) {
        self.context.practice_loaded(loaded);
        self.display.invalidate();
    }

    pub(super) fn picture_finished(&mut self, outcome: Result<Message, Message>) {
        self.context.picture_finished(outcome);
        self.display.invalidate();
    }

    /// Carries out what the library and the screens have asked for, until neither asks for more.
    pub(super) fn follow_up(&mut self) {
        loop {
            for news in self.context.library_mut().take_news() {
                self.hear_from_library(news);
                self.display.invalidate();
            }
            let Some(navigation) = self.context.take_navigation() else { return };
            match navigation {
                Navigation::Open(mode) => {
                    self.screens.open_mode(mode);
                    self.context.dismiss_news();
                }
                Navigation::OpenPanel(name, panel) => {
                    self.screens.open_panel(name, panel);
                    // The mode under it is the same, and keeps its hint.
                    continue;
                }
                Navigation::CloseMode => self.screens.close_mode(),
                Navigation::CloseAll => self.screens.close_all(),
            }
            self.mode_changed();
        }
    }

    pub(super) fn front(&self) -> Front {
        let sheet = match self.screens.panel() {
            Some(_) => Some(Sheet::Panel),
            None => self.screens.mode().card(&self.context).map(Sheet::Card),
        };
        Front { changes: self.screens.changes(), sheet, panel: self.screens.panel().map(|(name, _)| name) }
    }

    /// Glass zooms in when it appears, but not when one panel only takes another's place.
    pub(super) fn front_changed(&mut self, old: Front) {
        let (sheet, now) = (self.front().sheet, self.context.now().seconds);
        let animations = self.context.animations();
        // The player sees what the move did before being told about it.
        let appears_at = match sheet {
            Some(Sheet::Card(Card::Over)) => animations.tiles_settle_at(now),
            Some(Sheet::Card(Card::Win)) => animations.win_is_seen_at(now),
            _ => now,
        };
        if sheet != old.sheet {
            self.context.raise_sheet(appears_at);
        }
        // An Enter that comes before the last card would throw the game away unseen. Before the win
        // card it only plays on, so there is no need to make it wait.
        let takes_keys_at = if sheet == Some(Sheet::Card(Card::Win)) { now } else { appears_at };
        if let Some(covered) = old.panel {
            self.screens.remember_focus(covered, self.controller.tree().focused().map(|node| node.key));
        }
        self.controller.screen_changed(self.screens.take_remembered_focus(), appears_at, takes_keys_at);
        self.display.invalidate();
    }

    fn hear_from_library(&mut self, news: News) {
        match news {
            News::Arrived(arrival) => self.game_arrived(arrival),
            News::Problem(problem) => self.context.warn(problem),
            News::Saving => match self.context.library().saving_problem().cloned() {
                Some(problem) => self.context.warn(problem),
                None => self.context.inform(message!("notice-saving-again")),
            },
            news => {
                if let News::Listed(catalog) = &news {
                    self.context.count_past_games(catalog);
                }
                if let Some(panel) = self.screens.panel_mut() {
                    panel.hear(news, &mut self.context);
                }
            }
        }
    }

    fn game_arrived(&mut self, Arrival { why, notice }: Arrival) {
        self.screens.begin_game();
        self.context.forget_past_games();
        if why == Reason::Asked {
            self.screens.close_all();
            self.context.dismiss_notice();
        }
        if self.screens.shows_own_game() {
            self.mode_changed();
            self.context.animate(TileMotion::Dealt);
        }
        if let Some(news) = notice {
            // It outlasts a few moves, since a slip of the hand is often noticed late.
            let mut notice = Notice::news(news).lasting(8);
            if self.context.library().has_way_back() {
                notice = notice.offering("notice-bring-back", Action::PreviousGame);
            }
            self.context.notify(notice);
        }
    }

    pub(super) fn offer_lessons(&mut self) {
        let offer =
            Notice::news(message!("notice-newcomer")).offering("lessons", Action::Open(PanelName::LESSONS));
        self.context.notify(offer.lasting(5));
    }

    fn mode_changed(&mut self) {
        self.context.stop_animations();
        self.context.ask_coach(None);
        self.screens.mode_mut().shown(&mut self.context);
    }

    fn toggle_panel(&mut self, name: PanelName) {
        if self.screens.panel().is_some_and(|(open, _)| open == name) {
            return self.screens.close_panel();
        }
        if let Some(panel) = panels::open(name, &mut self.context) {
            self.screens.open_panel(name, panel);
            self.context.dismiss_news();
        }
    }
}
