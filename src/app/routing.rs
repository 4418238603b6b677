//! Who gets each command, action and piece of news.

use super::context::Navigation;
use super::modes::{Autoplay, Reviewing, editor};
use super::notices::Notice;
use super::panels::share::ShareCommand;
use super::screen::ModeKind;
use super::ui::{Command, Response};
use super::widgets::board;
use super::{App, Effect, WindowRequest, panels};
use crate::action::{Action, PanelName};
use crate::import::position;
use crate::jobs::{Answer, Job};
use crate::library::{Arrival, News, Wish};
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::store::{StoreReply, StoreRequest};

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
        if self.context.take_new_question() {
            // Its own button takes the focus.
            self.controller.clear_focus();
        }
        if coach != self.context.settings().coach {
            self.mode_changed();
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.display.invalidate();
        let has_panel = self.screens.panel().is_some();
        let is_sharing = self.screens.panel_name() == Some(PanelName::SHARE);
        let is_forbidden = self.is_forbidden_help(action);
        let context = &mut self.context;
        match action {
            _ if is_forbidden => context.refuse_help(context.desk().game().id),
            _ if self.screens.mode().takes_over(action) => {
                if has_panel {
                    self.screens.close_panels();
                }
                self.screens.mode_mut().act(action, context);
            }
            Action::NewGame => context.switch_game(Wish::NewGame),
            Action::PreviousGame => context.switch_game(Wish::Back),
            Action::GiveUp => {
                self.screens.close_all();
                self.screens.mode_mut().act(action, context);
                self.mode_changed();
            }
            Action::ForgetRecord => {
                context.desk_mut().forget_record();
                context.inform(message!("notice-record-forgotten"));
            }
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
            Action::FullScreen => context.request(Effect::Window(WindowRequest::ToggleFullScreen)),
            Action::Minimize => context.request(Effect::Window(WindowRequest::Minimize)),
            Action::Quit => self.ask_to_quit(),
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
            Action::Review => {
                if self.screens.panel_name() == Some(PanelName::MENU) {
                    self.screens.close_panels();
                }
                Reviewing::start(self.screens.mode(), context)
            }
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

    /// Other games can be studied while a strict one waits. The editor could mirror it, so it stays shut.
    fn is_forbidden_help(&self, action: Action) -> bool {
        let (desk, is_in_front) = (self.context.desk(), self.screens.shows_own_game());
        desk.game().forbids_help()
            && match action {
                Action::Edit => true,
                Action::Hint | Action::Autoplay | Action::Review => is_in_front,
                Action::Undo | Action::Redo => {
                    is_in_front && self.screens.panel().is_none() && !desk.undo_leads_back()
                }
                _ => false,
            }
    }

    pub(super) fn job_answered(&mut self, answer: Answer) {
        match answer {
            Answer::Rated(ratings) => self.context.desk_mut().keep_ratings(ratings),
            Answer::Mistakes(puzzles) => self.context.keep_puzzles(&puzzles),
            Answer::Recap(recap) => {
                self.context.learn_recap(recap);
                self.display.invalidate();
            }
            Answer::Par(day, par) => {
                self.context.learn_par(day, par);
                self.display.invalidate();
            }
            answer => {
                self.screens.mode_mut().coach_answered(answer, &mut self.context);
                self.display.invalidate();
            }
        }
    }

    pub(super) fn store_replied(&mut self, reply: StoreReply) {
        match reply {
            // The desk's news will tell if anything on screen has changed.
            StoreReply::Library(reply) => return self.context.desk_mut().hear(reply),
            StoreReply::Practice(loaded) => {
                self.context.practice_loaded(loaded);
                self.screens.mode_mut().practice_loaded(&mut self.context);
            }
            StoreReply::Backup(file) => {
                let name = format!("glass2048-backup-{}", self.context.now().date.date());
                self.context.request(Effect::SaveBackup { name, file });
            }
            StoreReply::Problem(problem) => self.context.warn(problem),
            StoreReply::Saving(problem) => self.context.saving_changed(problem),
            StoreReply::BeforeQuitting(None) => self.context.request(Effect::Window(WindowRequest::Close)),
            StoreReply::BeforeQuitting(Some(problem)) => {
                self.quit_asked_at = None;
                self.context.dismiss_notice();
                self.context.announce(&[problem.clone(), message!("unsaved-advice")]);
                self.screens.open_panel(PanelName::UNSAVED, panels::unsaved::about(problem));
            }
        }
        self.display.invalidate();
    }

    pub(super) fn show_problem(&mut self, problem: Message) {
        self.context.warn(problem);
        self.display.invalidate();
    }

    /// The store says first whether moves would be lost. Whoever asks again does not wait for a disk
    /// that hangs.
    fn ask_to_quit(&mut self) {
        const PATIENCE: f64 = 1.0;
        let now = self.context.now();
        match self.quit_asked_at {
            None => {
                self.quit_asked_at = Some(now.seconds);
                self.context.desk_mut().save_clock(now);
                self.context.request(Effect::Store(StoreRequest::SaveBeforeQuitting));
            }
            Some(asked_at) if now.seconds - asked_at > PATIENCE => {
                self.context.request(Effect::Window(WindowRequest::Close))
            }
            Some(_) => {}
        }
    }

    pub(super) fn pasted(&mut self, text: String) {
        if self.screens.mode_mut().pasted(&text, &mut self.context) {
            self.screens.close_panels();
            self.display.invalidate();
        } else {
            self.context.switch_game(Wish::Text(text));
        }
    }

    pub(super) fn picture_finished(&mut self, outcome: Result<Message, Message>) {
        self.context.picture_finished(outcome);
        self.display.invalidate();
    }

    /// Carries out what the library and the screens have asked for, until neither asks for more.
    pub(super) fn follow_up(&mut self) {
        loop {
            for news in self.context.desk_mut().take_news() {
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

    fn hear_from_library(&mut self, news: News) {
        match news {
            News::Arrived(arrival) => self.game_arrived(arrival),
            News::Problem(problem) => self.context.warn(problem),
            News::Unrated(games) => self.context.start_rating(Job::Rate(games)),
            News::RecordOutlivesGame => {
                let offer = Notice::news(message!("notice-record-stays"));
                self.context.notify(offer.offering("notice-forget-record", Action::ForgetRecord));
            }
            news @ (News::Changed | News::Fetched(_)) => {
                if let Some(panel) = self.screens.panel_mut() {
                    panel.hear(news, &mut self.context);
                }
            }
        }
    }

    fn game_arrived(&mut self, Arrival { was_wished_for, notice }: Arrival) {
        self.screens.begin_game();
        self.covered_focus.forget_cards();
        self.context.withdraw_offer(Action::GiveUp);
        if was_wished_for {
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
            if was_wished_for && self.context.desk().has_way_back() {
                notice = notice.offering("notice-previous-game", Action::PreviousGame);
            }
            self.context.notify(notice);
        }
    }

    pub(super) fn tell_of_first_game(&mut self, news: Message) {
        let mut notice = Notice::news(news).lasting(8);
        // Someone who starts the program on a replay wants to look at it.
        if self.context.desk().game().is_unfinished_import() {
            notice = notice.offering("review", Action::Review);
        }
        self.context.notify(notice);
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
        if self.screens.panel_name() == Some(name) {
            return self.screens.close_panel();
        }
        if let Some(panel) = panels::open(name, &mut self.context) {
            self.screens.open_panel(name, panel);
            self.context.dismiss_news();
        }
    }
}
