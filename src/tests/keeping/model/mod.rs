//! Two windows on one real folder, each a desk and its store, with everything between them left to
//! chance: what the players do in games, drills and settings, when requests and replies arrive, whether writing works, what a sync
//! tool does to the files, and when a window is closed or killed. The same seed gives the same choices.

mod promises;
mod window;

use std::fs::{self, File};
use std::io::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::game::{Direction, Game, Size};
use crate::library::{Wish, Writing};
use crate::saved::{Event, Mark, Now, Origin, SavedGame, format};
use crate::settings::Change;
use crate::shell::replace_file;
use crate::tests::disk::{Disk, NOW};
use crate::theme::ThemeChoice;
use promises::Promises;
use window::Window;

const STEPS: usize = 600;
const SIZES: [Size; 2] = [Size::SQUARES[1], Size::SQUARES[2]];

struct World {
    disk: Disk,
    random: Xoshiro256PlusPlus,
    now: Now,
    windows: [Window; 2],
    promises: Promises,
    obstacle: Option<Obstacle>,
    /// Whether there are kills and sync tools.
    is_rough: bool,
}

/// Something that makes every write fail.
enum Obstacle {
    HeldLock { _lock: File },
    FolderInPlaceOfLock,
}

impl World {
    fn new(disk: Disk, seed: u64, is_rough: bool) -> Self {
        fs::create_dir_all(disk.root.join("games")).unwrap();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let now = NOW;
        let windows = [0, 1].map(|number| Window::launch(number, &disk, random.next_u64(), now));
        Self { promises: Promises::new(disk.clone()), disk, random, now, windows, obstacle: None, is_rough }
    }

    fn step(&mut self) {
        self.now.seconds += 1.0;
        self.now.unix_ms += 1000;
        self.now.date += jiff::SignedDuration::from_secs(1);
        let number = self.random.random_range(0..2);
        let (window, promises) = (&mut self.windows[number], &mut self.promises);
        match self.random.random_range(0..100) {
            0..40 => self.player_acts(number),
            40..58 => (0..self.random.random_range(1..5)).for_each(|_| window.deliver_request(promises)),
            58..66 => window.write(Writing::Moves, promises),
            66..68 => window.write(Writing::Everything, promises),
            68..80 => window.deliver_reply(promises),
            80..82 => window.work(),
            82..91 => window.settle(promises),
            91..93 => self.put_obstacle(),
            93..96 => self.remove_obstacle(),
            96..98 => self.restart(number),
            _ if self.is_rough => self.sync_tool_acts(number),
            _ => {}
        }
    }

    /// Like the app, the player's input waits while a game is loading.
    fn player_acts(&mut self, number: usize) {
        let (window, promises, random) = (&mut self.windows[number], &mut self.promises, &mut self.random);
        if window.desk.is_loading() {
            return;
        }
        let listed = window.listed().choose(random).cloned();
        let wish = match (random.random_range(0..125), listed) {
            (0..50, _) => {
                for _ in 0..random.random_range(1..5) {
                    window.apply(Event::Move(*Direction::ALL.choose(random).unwrap()), self.now, promises);
                }
                return;
            }
            (50..53, _) => {
                let event = *[Event::Undo, Event::Redo, Event::Mark(Mark::Assisted)].choose(random).unwrap();
                return window.apply(event, self.now, promises);
            }
            (53..58, _) => return window.desk.catch_up(self.now),
            (58..61, Some(game)) => return window.desk.delete(game, self.now),
            (61..66, Some(game)) => Wish::Resume(game.name),
            (58..70, _) => return window.desk.refresh_catalog(),
            (70..79, _) => Wish::NewGame,
            (79..89, _) => Wish::Back,
            (89..93, _) => Wish::Daily(Size::default(), self.now.date.date()),
            (93..97, _) => Wish::Size(*SIZES.choose(random).unwrap()),
            (97, _) => Wish::Text(format!("2 2 0/0 0 0/0 0 4\nSeed: {}", random.next_u32())),
            (100..112, _) => {
                let direction = *Direction::ALL.choose(random).unwrap();
                return window.play_drill(direction, random.next_u64(), random.random_bool(0.6));
            }
            (112..121, _) => return window.practice.load(),
            (121.., _) if number == 0 => {
                return window.change_setting(Change::Volume(random.random_range(0..=100)));
            }
            (121.., _) => {
                return window.change_setting(Change::Theme(*ThemeChoice::ALL.choose(random).unwrap()));
            }
            _ => {
                let game = window.desk.game();
                let origin = game.origin;
                let mut history = game.history.clone();
                history.seek(random.random_range(0..=game.game().moves()));
                Wish::begin(SavedGame::played_on(&window.desk.with_own_dice(&history), origin))
            }
        };
        window.switch(wish, self.now, promises);
    }

    fn put_obstacle(&mut self) {
        self.remove_obstacle();
        if self.random.random_bool(0.3) {
            return self.disk.set_full(true);
        }
        let path = self.disk.root.join("lock");
        let lock = File::create(&path).unwrap();
        self.obstacle = Some(if self.random.random_bool(0.5) {
            lock.lock().unwrap();
            Obstacle::HeldLock { _lock: lock }
        } else {
            drop(lock);
            fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
            Obstacle::FolderInPlaceOfLock
        });
    }

    fn remove_obstacle(&mut self) {
        self.disk.set_full(false);
        if let Some(Obstacle::FolderInPlaceOfLock) = self.obstacle.take() {
            fs::remove_dir(self.disk.root.join("lock")).unwrap();
        }
    }

    fn restart(&mut self, number: usize) {
        if !self.is_rough {
            self.remove_obstacle();
        }
        let window = &mut self.windows[number];
        if self.is_rough && self.random.random_bool(0.5) {
            // It was killed in the middle of a line.
            if let Ok(mut file) =
                File::options().append(true).open(self.disk.path_of(window.store.library.name_on_board()))
            {
                file.write_all(b"L 1").unwrap();
            }
        } else {
            window.close(&mut self.promises);
        }
        self.promises.forget_unsaved(number);
        *window = Window::launch(number, &self.disk, self.random.next_u64(), self.now);
    }

    /// Does something to the file of the game that a window shows.
    fn sync_tool_acts(&mut self, number: usize) {
        let name = self.windows[number].store.library.name_on_board();
        let path = self.disk.path_of(name);
        let (Ok(text), Some(victim)) = (fs::read_to_string(&path), self.disk.load(name)) else { return };
        let mut other = SavedGame::new(Game::new(victim.size(), self.random.next_u64()), Origin::New);
        Direction::ALL.into_iter().for_each(|direction| _ = other.play_through(direction));
        let replacement = match self.random.random_range(0..6) {
            0 => {
                let copy = format!("conflict {}.2048", self.now.seconds);
                return fs::write(path.with_file_name(copy), text).unwrap();
            }
            1 => text,
            2 => text + "damage\n",
            3 => text[..text.trim_end().rfind('\n').unwrap() + 1].to_owned(),
            _ => format!("{:\n<1$}", format::write(&other), text.len()),
        };
        let is_in_place = self.random.random_bool(0.5);
        self.promises.excuse(&[victim.game().seed()], || {
            if is_in_place {
                fs::write(&path, replacement)
            } else {
                replace_file(&path, replacement.as_bytes())
            }
            .unwrap();
        });
        self.promises.keep_file(name);
    }

    /// With nothing in the way, everything comes to rest, and each window shows what its file holds.
    fn come_to_rest(&mut self) {
        self.remove_obstacle();
        for window in &mut self.windows {
            window.settle(&mut self.promises);
        }
        for window in &mut self.windows {
            window.desk.catch_up(self.now);
            window.settle(&mut self.promises);
            let (saved, shown) = (self.disk.load(window.store.library.name_on_board()), window.desk.game());
            // A game with no move has nothing to keep, so another's file may have taken its name.
            if let Some(saved) = saved.filter(|saved| saved.id == shown.id || !shown.is_untouched()) {
                assert_eq!(saved.history, shown.history);
            }
        }
        self.promises.check();
    }

    fn assert_no_empty_file_is_left(&self) {
        let listed = self.disk.catalog().games.into_iter().map(|game| game.name);
        let wanted: Vec<_> =
            listed.chain(self.disk.library().bookmarked()).map(|name| self.disk.path_of(&name)).collect();
        for file in fs::read_dir(self.disk.root.join("games")).unwrap() {
            let path = file.unwrap().path();
            assert!(wanted.contains(&path), "{path:?} is left over");
        }
    }
}

fn run(seeds: std::ops::Range<u64>, is_rough: bool) {
    let (mut saves_checked, mut ways_back_checked, mut forked_drills) = (0, 0, 0);
    for seed in seeds {
        println!("seed {seed}");
        let temporary = tempfile::tempdir().unwrap();
        let mut world = World::new(Disk::at(temporary.path()), seed, is_rough);
        for step in 1..=STEPS {
            world.step();
            if step % 200 == 0 {
                world.come_to_rest();
            } else if step % 10 == 0 {
                world.promises.check();
            }
        }
        if !is_rough {
            world.windows.iter_mut().for_each(|window| window.close(&mut world.promises));
            world.assert_no_empty_file_is_left();
        }
        saves_checked += world.promises.saves_checked;
        ways_back_checked += world.promises.ways_back_checked;
        forked_drills += world.promises.forked_drills_checked;
    }
    // The excuses must not have swallowed the checks.
    assert!(saves_checked > 1000 && ways_back_checked > 30, "{saves_checked} {ways_back_checked}");
    assert!(forked_drills > 10, "{forked_drills}");
}

#[test]
fn two_windows_with_late_replies_and_failing_writes_lose_nothing_and_leave_nothing() {
    run(0..30, false);
}

#[test]
fn two_windows_with_kills_and_a_sync_tool_too_lose_nothing_that_was_saved() {
    run(1000..1060, true);
}
