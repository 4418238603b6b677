//! Which game a wish leads to. The window's launch, its buttons and the command line all come here.

use jiff::civil::Date;
use rand::Rng;

use super::bookmarks::place_of;
use super::daily::{Results, day_claimed_by};
use super::game_file::{FileChange, Found, GameFile};
use super::records::Sight;
use super::way_back::{self, PushedAside};
use super::{Arrival, Library, Summary, Wish};
use crate::game::{Game, Rules, Size};
use crate::import::{self, Challenge, Imported};
use crate::message::{Message, excerpt, message};
use crate::saved::{Event, FileName, GameId, Mark, Now, Origin, SavedGame, Unranked};

/// A longer file has more than a header in it.
const LONGEST_UNTOUCHED_GAME: u64 = 4096;

impl Library {
    /// `None` if the wish cannot be met. A reply then says why, and the board stays as it is.
    pub fn grant(&mut self, wish: Wish, now: Now) -> Option<Arrival> {
        let size_on_board = self.game().map_or(Size::default(), SavedGame::size);
        let notice = match wish {
            Wish::LastPlayed => {
                let name = self.bookmarks().last_played;
                if !name.is_some_and(|name| self.resume(&name, |_| true)) {
                    self.begin_random(size_on_board, now, false);
                }
                None
            }
            Wish::Size(size) => {
                self.resume_size_or_deal(size, now);
                None
            }
            Wish::Strict(is_strict) => {
                let notice = self.change_rules(is_strict, size_on_board, now);
                // The menu stays open, for the player to choose a size too.
                return Some(Arrival { was_wished_for: false, notice: self.apply_marks_due(now).or(notice) });
            }
            Wish::Daily(size, day) => self.play_daily(size, day, now),
            Wish::Resume(name) => {
                self.resume_or_report(&name)?;
                None
            }
            Wish::Back => {
                self.go_back()?;
                None
            }
            Wish::NewGame => return self.grant(Wish::Deal(size_on_board), now),
            Wish::Deal(size) => {
                self.begin_random(size, now, true);
                // One fresh board in place of another needs no explaining.
                self.game()?.follows.as_ref().map(|_| message!("notice-new-game"))
            }
            Wish::Begin(imported) => Some(self.begin_chosen(*imported, now)?),
            Wish::Text(text) => match import::from_text(&text) {
                Ok(imported) => Some(self.begin_chosen(imported, now)?),
                Err(cause) => {
                    self.report(message!("notice-cannot-open", cause = cause));
                    return None;
                }
            },
            Wish::Link(code) => self.follow_link(&code, now)?,
            Wish::Restore(backup) => {
                let outcome = self.restore(&backup);
                self.apply_marks_due(now);
                return Some(Arrival { was_wished_for: true, notice: Some(outcome) });
            }
        };
        let lost_rank = self.apply_marks_due(now);
        Some(Arrival { was_wished_for: true, notice: lost_rank.or(notice) })
    }

    /// Takes up the moves that another window has added to the game on the board.
    pub(super) fn catch_up(&mut self, now: Now) -> Option<Arrival> {
        if self.index.has_looked() {
            self.index.look(&*self.storage);
        }
        let ours = self.on_board.as_ref().filter(|file| !file.needs_writing())?;
        match ours.look(&*self.storage).ok()? {
            FileChange::None => return None,
            FileChange::Added(_) | FileChange::Replaced => {
                let (name, id) = (ours.name.clone(), ours.game.id);
                self.resume(&name, |game| game.id == id).then_some(())?;
            }
            // Another window began a game in place of this untouched one, whose file went with that.
            FileChange::Gone if ours.game.is_untouched() => {
                let place = place_of(&ours.game)?;
                self.resume_place(place).then_some(())?;
            }
            // The game stays on the board, and its next move saves it whole.
            FileChange::Gone => return None,
        }
        Some(Arrival { was_wished_for: false, notice: self.apply_marks_due(now) })
    }

    /// Returns a notice if that has taken a game under way off the board.
    fn change_rules(&mut self, is_strict: bool, size: Size, now: Now) -> Option<Message> {
        let under_way =
            self.game().filter(|game| !game.is_untouched() && !game.is_over()).map(|game| game.id);
        self.choose_strict(is_strict);
        self.fit_untouched_daily();
        // A day has no second game under the other rules, so its game stays on the board.
        if self.game().is_none_or(|game| game.origin != Origin::Daily || game.is_over()) {
            self.resume_size_or_deal(size, now);
        }
        (under_way? != self.game()?.id).then(|| message!("strict-switched"))
    }

    pub(super) fn resume_size_or_deal(&mut self, size: Size, now: Now) {
        if !self.resume_place(Rules { size, is_strict: self.deals_strictly() }) {
            self.begin_random(size, now, false);
        }
    }

    /// What a new game needs to know of one that it pushes aside, found without replaying a long one.
    pub(super) fn pushed_aside(&self, name: &FileName) -> Option<PushedAside> {
        if let Some(file) = self.held().find(|file| file.name == *name && file.needs_writing()) {
            return Some(PushedAside::of(file));
        }
        if self.storage.stamp(&name.in_storage()).ok()?.length > LONGEST_UNTOUCHED_GAME {
            return Some(PushedAside::Played(name.clone()));
        }
        let Found { file, problem } = self.read(name);
        // A damaged file may hold moves that could not be read.
        file.map(
            |file| if problem.is_some() { PushedAside::Played(file.name) } else { PushedAside::of(&file) },
        )
    }

    fn resume_place(&mut self, place: Rules) -> bool {
        // A place can come to name another kind of game, as when a file is replaced.
        let has_place = |game: &SavedGame| place_of(game) == Some(place);
        self.bookmarks().of(place).is_some_and(|name| self.resume(name, has_place))
    }

    fn resume_or_report(&mut self, name: &FileName) -> Option<()> {
        let problems = self.replies.len();
        let is_found = self.resume(name, |_| true);
        if !is_found && self.replies.len() == problems {
            self.report(message!("notice-gone"));
        }
        is_found.then_some(())
    }

    /// Puts a kept game on the board, if it can be read and `is_wanted`. Reports what is amiss with it.
    pub(super) fn resume(&mut self, name: &FileName, is_wanted: impl Fn(&SavedGame) -> bool) -> bool {
        let is_current = |file: &GameFile| {
            let is_unchanged = || file.look(&*self.storage).is_ok_and(|change| change == FileChange::None);
            file.name == *name && (file.needs_writing() || is_unchanged()) && is_wanted(&file.game)
        };
        if self.on_board.as_ref().is_some_and(is_current) {
            self.note_play();
            return true;
        }
        if let Some(index) = self.left.iter().position(is_current) {
            let file = self.left.remove(index);
            self.put_on_board(file);
            return true;
        }
        let mut found = GameFile::load(&*self.storage, name);
        if found.file.is_none()
            && found.problem.is_none()
            && let Some(renamed) = self.new_name_of(name)
        {
            found = GameFile::load(&*self.storage, &renamed);
        }
        found.problem.into_iter().for_each(|problem| self.report(problem));
        found.file.filter(|file| is_wanted(&file.game)).map(|file| self.put_on_board(file)).is_some()
    }

    /// A file that has been renamed is known by its game's identity, which its first name had in it.
    fn new_name_of(&mut self, old: &FileName) -> Option<FileName> {
        let (_, id) = old.as_str().split('~').next()?.rsplit_once('-').filter(|(_, id)| id.len() == 16)?;
        let id: GameId = id.parse().ok()?;
        let copies = self.all_games().into_iter().filter(|game| game.id == id);
        copies.max_by_key(|game| game.last_move_at).map(|game| game.name)
    }

    fn go_back(&mut self) -> Option<()> {
        let left = self.game()?;
        let (name, displaced, was_untouched) =
            (left.follows.clone()?, left.displaced.clone(), left.is_untouched());
        let place = place_of(left);
        if self.resume_or_report(&name).is_none() {
            self.on_board.as_mut()?.game.follows = None;
            return None;
        }
        // The game that is left gives its place back. If it took it from no game and has no move
        // in it, the place is left empty.
        let resumed = self.game()?;
        if let Some(rules) = place
            && place != place_of(resumed)
            && (displaced.is_some() || was_untouched)
        {
            self.new_bookmarks.in_progress.insert(rules, displaced);
        }
        Some(())
    }

    /// The day's first attempt if there is one, or else an unfinished retry, or else a new game.
    fn play_daily(&mut self, size: Size, day: Date, now: Now) -> Option<Message> {
        let new = SavedGame::daily(size, day);
        let sound = self.all_games().into_iter().map(|game| (game, true)).collect::<Vec<_>>();
        let damaged = self.index.damaged.iter().map(|game| (game.clone(), false));
        let is_candidate = |game: &Summary| {
            let is_worth_resuming = game.standing().is_ranked() || (game.recorded_moves > 0 && !game.over);
            game.origin == Origin::Daily && game.deal() == new.deal() && is_worth_resuming
        };
        // Of several copies, the one that was played last. A damaged one is passed over once another has
        // taken up its moves, or else every visit would start again from the damage.
        let best = sound.into_iter().chain(damaged).filter(|(game, _)| is_candidate(game)).max_by_key(
            |(game, is_sound)| {
                (
                    game.recorded_moves > 0,
                    game.standing().is_ranked(),
                    *is_sound,
                    game.last_move_at,
                    game.recorded_moves,
                )
            },
        );
        if best.is_some_and(|(game, _)| self.resume(&game.name, |_| true)) {
            self.fit_untouched_daily();
            return None;
        }
        self.begin_on_known_deal(new, now, false);
        self.notice_of_rank()
    }

    /// A day has one game, which takes the chosen rules until its first move.
    fn fit_untouched_daily(&mut self) {
        let is_strict = self.deals_strictly();
        let is_untouched_daily =
            |file: &&mut GameFile| file.game.origin == Origin::Daily && file.game.is_untouched();
        if let Some(file) = self.on_board.as_mut().filter(is_untouched_daily)
            && file.game.is_strict != is_strict
        {
            file.game_to_rewrite().is_strict = is_strict;
        }
    }

    /// Returns the notice for it, if any, or `None` if the link is no good.
    fn follow_link(&mut self, code: &str, now: Now) -> Option<Option<Message>> {
        let Ok(Some(challenge)) = Challenge::find(code) else {
            self.report(message!("link-damaged", code = excerpt(code)));
            return None;
        };
        // Whoever comes back by the same link means to go on, not to begin again.
        let is_on_board = self.game().is_some_and(|game| {
            (*game.history.start(), game.score_to_beat) == (challenge.start, Some(challenge.score_to_beat))
                && !game.is_over()
        });
        if is_on_board {
            return Some(None);
        }
        self.begin_chosen(Imported { game: challenge.game(), warning: None }, now).map(Some)
    }

    /// Returns the notice for it, or `None` if it is refused.
    fn begin_chosen(&mut self, Imported { game, warning }: Imported, now: Now) -> Option<Message> {
        // A copy of a strict game would take the hints and undos that the game itself may not.
        if !game.is_untouched() && self.all_games().iter().any(|other| other.guards(game.game().board())) {
            self.report(message!("strict-board-guarded"));
            return None;
        }
        let usual = match (game.origin, game.score_to_beat) {
            (Origin::Seed | Origin::Typed, Some(score)) if game.history.turns().is_empty() => {
                message!("challenge-begun", score = score)
            }
            _ if game.standing().is_ranked() => message!("notice-new-game"),
            _ if game.marks.has(Mark::PlayedOn) => message!("notice-no-record"),
            _ if game.is_unfinished_import() => {
                message!("notice-opened-unfinished", moves = game.game().moves())
            }
            _ => message!("notice-opened"),
        };
        self.begin_on_known_deal(game, now, true);
        self.notice_of_rank().or(warning).or(Some(usual))
    }

    /// Unlike a random deal, it may have been played before, in any of the games that are kept.
    fn begin_on_known_deal(&mut self, mut game: SavedGame, now: Now, leads_back: bool) {
        game.began = Some(now.date);
        if let Some(deal) = game.deal().filter(|_| game.standing().is_ranked()) {
            let games = self.all_games();
            for other in games.iter().chain(&self.index.damaged).filter(|other| other.deal() == Some(deal)) {
                self.records.see(deal, Sight::of(other.recorded_moves.min(1)));
            }
            self.records.marks_due(&game, now).into_iter().for_each(|mark| _ = game.marks.add(mark));
            if day_claimed_by(&game).is_some()
                && Results::of(deal.size, &games).is_clock_set_back(now.date.date())
            {
                game.marks.add(Mark::Late);
            }
        }
        self.begin(game, now, leads_back);
    }

    /// Its seed is short enough to read out to a friend, and too long to be a date's.
    fn begin_random(&mut self, size: Size, now: Now, leads_back: bool) {
        let seed = 100_000_000 + self.random.next_u64() % 900_000_000;
        self.begin(SavedGame::new(Game::new(size, seed), Origin::New), now, leads_back);
    }

    fn begin(&mut self, mut game: SavedGame, now: Now, leads_back: bool) {
        game.began = Some(now.date);
        game.is_strict |= game.is_untouched() && self.deals_strictly();
        // A day's first attempt keeps the identity of its deal, so that it is one game in any two windows.
        if game.day().is_none() || !game.standing().is_ranked() {
            game.id = GameId(self.random.next_u64());
        }
        if leads_back {
            let place = place_of(&game);
            let in_progress = match &self.on_board {
                Some(file) if place.is_some() && place == place_of(&file.game) => Some(PushedAside::of(file)),
                _ => place.and_then(|rules| self.pushed_aside(self.bookmarks().of(rules)?)),
            };
            way_back::link(&mut game, self.on_board.as_ref().map(PushedAside::of), in_progress);
        }
        self.put_on_board(GameFile::new(game.usual_name(), game));
    }

    fn put_on_board(&mut self, file: GameFile) {
        // An earlier state of the same file is of no more use.
        let is_outdated = |old: &GameFile| old.name == file.name && !old.needs_writing();
        self.left.extend(self.on_board.take());
        self.left.retain(|old| !is_outdated(old));
        self.on_board = Some(file);
        self.note_play();
    }

    /// Returns the notice for a game that has lost its rank or its strictness by them.
    fn apply_marks_due(&mut self, now: Now) -> Option<Message> {
        let marks = self.records.marks_due(self.game()?, now);
        for &mark in &marks {
            self.apply(Event::Mark(mark), 0);
        }
        let has_lost_strictness = marks.contains(&Mark::Assisted) && self.game()?.is_strict;
        let notice = self.notice_of_rank().filter(|_| !marks.is_empty());
        notice.or_else(|| has_lost_strictness.then(|| message!("strict-lost")))
    }

    fn notice_of_rank(&self) -> Option<Message> {
        let game = self.game().filter(|game| game.origin.is_dealt())?;
        match game.standing().unranked? {
            Unranked::Retry => Some(message!("notice-retry")),
            Unranked::Late => Some(message!("daily-retry-begun")),
            _ => None,
        }
    }
}
