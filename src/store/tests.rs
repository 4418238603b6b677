//! The store and one window's desk on a real folder, with every request carried out at once.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::game::{Direction, Game, Size};
use crate::library::{Desk, Summary, Wish};
use crate::saved::{Event, FileName, Now, Origin, SavedGame, format};
use crate::settings::{Animation, Settings, WindowState};
use crate::shell::replace_file;
use crate::tests::disk::{Disk, NOW};
use crate::theme::ThemeChoice;

const FIVE: Size = Size::SQUARES[2];

fn disk() -> (TempDir, Disk) {
    let temporary = tempfile::tempdir().unwrap();
    let disk = Disk::at(&temporary.path().join("data"));
    (temporary, disk)
}

struct Player {
    desk: Desk,
    store: Store,
    problems: Vec<String>,
}

impl Player {
    fn begin(disk: &Disk) -> Self {
        Self::launch(disk, Wish::begin(SavedGame::new(Game::new(FIVE, 3), Origin::New)))
    }

    fn resume(disk: &Disk) -> Self {
        Self::launch(disk, Wish::LastPlayed)
    }

    fn launch(disk: &Disk, wish: Wish) -> Self {
        let mut store = disk.store(disk.game_files() as u64);
        store.library.grant(wish, NOW);
        let mut player = Self { desk: Desk::of(&mut store.library).unwrap(), store, problems: Vec::new() };
        player.settle();
        player
    }

    /// Passes on the requests and their replies. Returns whether everything is saved.
    fn settle(&mut self) -> bool {
        self.desk.take_requests().into_iter().for_each(|request| self.store.library.handle(request));
        while self.store.library.has_work() {
            self.store.library.work();
        }
        let is_saved = self.store.write(Writing::Everything).is_ok();
        for reply in self.store.take_replies() {
            match reply {
                StoreReply::Library(LibraryReply::Problem(problem)) | StoreReply::Problem(problem) => {
                    self.problems.push(problem.to_string());
                }
                StoreReply::Library(reply) => self.desk.hear(reply),
                _ => {}
            }
        }
        is_saved
    }

    /// `<` is undo.
    fn play(&mut self, letters: &str) -> bool {
        for letter in letters.chars() {
            self.desk.apply(Direction::from_letter(letter).map_or(Event::Undo, Event::Move), NOW);
            self.settle();
        }
        self.settle()
    }

    fn switch(&mut self, wish: Wish) {
        self.desk.switch(wish, NOW);
        self.settle();
    }

    fn delete_own_game(&mut self) {
        self.desk.delete(Summary::of(self.name(), self.desk.game()), NOW);
        self.settle();
    }

    fn game(&self) -> SavedGame {
        self.desk.game().clone()
    }

    fn name(&self) -> FileName {
        self.store.library.name_on_board().clone()
    }

    fn path(&self) -> PathBuf {
        self.store.data.locate(&self.name().in_storage()).into()
    }
}

fn copy_of_fixture(name: &str) -> (TempDir, Disk) {
    let (guard, disk) = disk();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    for folder in ["games", ""] {
        fs::create_dir_all(disk.root.join(folder)).unwrap();
        for file in fixture.join(folder).read_dir().unwrap().flatten().filter(|file| file.path().is_file()) {
            fs::copy(file.path(), disk.root.join(folder).join(file.file_name())).unwrap();
        }
    }
    (guard, disk)
}

#[test]
fn each_write_only_adds_a_short_line() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play(&"LURD".repeat(30));
    let before = fs::read(player.path()).unwrap();
    player.play("<");
    let after = fs::read(player.path()).unwrap();
    assert!(after.starts_with(&before) && after.len() - before.len() == "< 0 abcd\n".len());
    assert_eq!(Player::resume(&disk).game(), player.game());
}

#[test]
fn a_save_cut_at_any_byte_loses_only_what_was_cut() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play("D");
    let (name, path) = (player.name(), player.path());
    let mut states = vec![(fs::read(&path).unwrap().len(), player.game())];
    for letter in "LURD<LL<<DRU".chars() {
        player.play(&letter.to_string());
        states.push((fs::read(&path).unwrap().len(), player.game()));
    }
    let whole = fs::read(&path).unwrap();
    for cut in states[0].0..=whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        // A line that lacks only its line end is whole.
        let (_, expected) = states.iter().rfind(|(length, _)| *length <= cut + 1).unwrap();
        let mut resumed = Player::resume(&disk);
        assert_eq!(&resumed.game(), expected);
        assert!(resumed.play("LDRU"));
        assert_eq!((disk.load(&name).unwrap(), disk.game_files()), (resumed.game(), 1));
    }
    fs::write(&path, &whole[..40]).unwrap();
    assert!(disk.resumed().2[0].to_string().contains("damaged"));
}

#[test]
fn a_damaged_save_is_kept_and_its_sound_part_goes_on_in_a_copy() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play("LURD");
    let text = fs::read_to_string(player.path()).unwrap() + "L 0 0000\nU 0 0000\n";
    fs::write(player.path(), &text).unwrap();
    let mut resumed = Player::resume(&disk);
    assert!(resumed.problems[0].contains("damaged at line 13"), "{:?}", resumed.problems);
    assert_eq!(resumed.game(), player.game());
    resumed.play("LU");
    assert_eq!(fs::read_to_string(player.path()).unwrap(), text);
    assert_eq!(disk.load(&player.name().copy(2)).unwrap(), resumed.game());
    assert_eq!((disk.catalog().games.len(), disk.catalog().unreadable.len()), (1, 1));
}

#[test]
fn newer_files_are_reported_and_left_alone() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play("LURDLURD");
    let newer = [
        (disk.root.join("games/daily-20261225-4x4.2048"), "glass2048 game 99\n…"),
        (disk.root.join("records.txt"), "glass2048 records 3\nend\n"),
    ];
    newer.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
    assert!(disk.catalog().unreadable[0].to_string().contains("newer"));

    let mut resumed = Player::resume(&disk);
    assert!(resumed.problems[0].contains("records.txt") && resumed.game() == player.game());
    assert_eq!(resumed.desk.records().best(FIVE), player.game().best);
    resumed.switch(Wish::Daily(Size::default(), NOW.date.date()));
    assert!(resumed.play("LURD"));
    assert_eq!(disk.resumed().2, []);
    newer.iter().for_each(|(path, text)| assert_eq!(&fs::read_to_string(path).unwrap(), text));
}

#[test]
fn two_players_in_one_game_each_keep_theirs() {
    let (_guard, disk) = disk();
    Player::begin(&disk).play("LURD");
    let (mut first, mut second) = (Player::resume(&disk), Player::resume(&disk));
    for _ in 0..10 {
        assert!(first.play("LURDL") && second.play("DL"));
    }
    assert_eq!(second.name(), first.name().copy(2));
    assert_eq!(
        [&first, &second].map(|player| disk.load(&player.name()).unwrap()),
        [first.game(), second.game()]
    );
    assert_eq!(disk.records().best(FIVE).score, first.game().best.score.max(second.game().best.score));
}

#[test]
fn saving_catches_up_on_every_game_and_setting_once_it_can() {
    let (_guard, disk) = disk();
    disk.set_full(true);
    let mut player = Player::begin(&disk);
    assert!(!player.play("LURD"));
    let (first_name, first) = (player.name(), player.game());
    player.switch(Wish::NewGame);
    player.switch(Wish::NewGame);
    assert!(!player.play("DDLU"));
    let (second_name, second) = (player.name(), player.game());
    player.switch(Wish::Back);
    assert_eq!(player.game(), first);
    player.store.handle(StoreRequest::Setting(Change::Theme(ThemeChoice::Light)));
    assert!(!player.settle());

    disk.set_full(false);
    assert!(player.settle() && player.problems.is_empty());
    assert_eq!([&first_name, &second_name].map(|name| disk.load(name).unwrap()), [first, second]);
    assert_eq!((disk.game_files(), disk.store(0).settings.read().0.theme), (2, ThemeChoice::Light));
}

#[test]
fn a_write_that_half_fitted_is_finished_in_the_same_file() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play("LURD");
    disk.set_full(true);
    assert!(!player.play("LURDLU"));
    disk.set_full(false);
    assert!(player.settle());
    assert_eq!((disk.load(&player.name()).unwrap(), disk.game_files()), (player.game(), 1));
}

#[test]
fn a_file_removed_mid_game_is_written_again_whole() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play("LURD<");
    fs::remove_dir_all(&disk.root).unwrap();
    assert!(player.play("<"));
    assert_eq!(Player::resume(&disk).game(), player.game());
}

#[test]
fn a_renamed_file_is_still_the_game_in_progress_and_the_way_back() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play("LURD");
    let (first, first_path) = (player.game(), player.path());
    player.switch(Wish::NewGame);
    fs::rename(first_path, disk.root.join("games/my best.2048")).unwrap();
    fs::rename(player.path(), disk.root.join("games/my next.2048")).unwrap();
    let mut resumed = Player::resume(&disk);
    assert_eq!(resumed.game(), player.game());
    resumed.switch(Wish::Back);
    assert_eq!(resumed.game(), first);
}

#[test]
fn the_cache_spares_reading_and_never_outvotes_a_file() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.desk.refresh_catalog();
    player.play("LURD");
    player.switch(Wish::Size(Size::default()));
    let cache = disk.root.join("cache.txt");
    assert!(fs::read_to_string(&cache).unwrap().contains("\"moves\":4"));
    player.switch(Wish::Size(FIVE));
    player.play("LURD");
    assert_eq!(disk.catalog().games[0].moves, 8);
    player.switch(Wish::Size(Size::default()));
    fs::write(&cache, fs::read_to_string(&cache).unwrap().replace("\"moves\":8", "\"moves\":9")).unwrap();
    assert_eq!(disk.catalog().games[0].moves, 8);
}

#[test]
fn a_change_far_from_the_end_of_a_long_file_is_noticed() {
    let (_guard, disk) = disk();
    let mut game = SavedGame::new(Game::new(Size::SQUARES[5], 3), Origin::New);
    game.play_script(&Direction::ALL.repeat(2000));
    let mut player = Player::launch(&disk, Wish::begin(game));
    let (name, path) = (player.name(), player.path());
    let changed = fs::read_to_string(&path).unwrap().replace("began 2026", "began 2025");
    replace_file(&path, changed.as_bytes()).unwrap();
    player.play("LU");
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
    assert_eq!(disk.load(&name.copy(2)).unwrap(), player.game());
}

#[test]
fn new_records_wait_for_the_sync_and_moves_do_not() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    Direction::ALL
        .repeat(10)
        .into_iter()
        .for_each(|direction| _ = player.desk.apply(Event::Move(direction), NOW));
    player.desk.take_requests().into_iter().for_each(|request| player.store.library.handle(request));
    player.store.write(Writing::Moves).unwrap();
    assert_eq!(disk.load(&player.name()).unwrap(), player.game());
    assert_ne!(&disk.records(), player.desk.records());
    player.store.write_and_sync().unwrap();
    assert_eq!(&disk.records(), player.desk.records());
}

#[test]
fn real_time_runs_through_a_restart_and_a_sleep_and_no_clock_shortens_it() {
    let (_guard, disk) = disk();
    let mut directions =
        [Direction::Left, Direction::Up, Direction::Right, Direction::Down].into_iter().cycle();
    let mut move_at = |player: &mut Player, steady: f64, wall: i64| {
        let now = Now { seconds: steady, unix_ms: NOW.unix_ms.strict_add_signed(1000 * wall), ..NOW };
        assert!(player.desk.apply(Event::Move(directions.next().unwrap()), now) && player.settle());
    };
    let mut player = Player::begin(&disk);
    move_at(&mut player, 5.0, 5);
    move_at(&mut player, 7.0, 7);
    // The computer sleeps for a minute, and then its clock is set back by an hour.
    move_at(&mut player, 8.0, 68);
    move_at(&mut player, 11.0, 71 - 3600);
    let mut player = Player::resume(&disk);
    move_at(&mut player, 1.0, 171 - 3600);
    let timing = disk.resumed().1.timing;
    assert_eq!((timing.turns, timing.played_ms), (vec![0, 2000, 63_000, 66_000, 166_000], 65_000));
}

#[test]
fn a_game_is_not_deleted_while_it_is_the_only_trace_of_a_record() {
    let (_guard, disk) = disk();
    let mut player = Player::begin(&disk);
    player.play("LURDLURD");
    let (name, best) = (player.name(), player.game().best);
    fs::write(disk.root.join("records.txt"), "glass2048 records 1\nend\n").unwrap();
    let lock = disk.storage().lock().unwrap();
    player.delete_own_game();
    assert_eq!((player.name(), disk.load(&name).unwrap().best), (name.clone(), best));

    drop(lock);
    player.delete_own_game();
    assert_eq!((disk.load(&name), disk.records().best(FIVE)), (None, best));
}

#[test]
fn deleting_a_game_spares_what_has_replaced_its_file() {
    for is_locked in [false, true] {
        let (_guard, disk) = disk();
        let mut player = Player::begin(&disk);
        player.play("LURDLURD");
        let (name, other) = (player.name(), SavedGame::new(Game::new(Size::SQUARES[0], 9), Origin::Typed));
        replace_file(&player.path(), format::write(&other).as_bytes()).unwrap();
        let lock = is_locked.then(|| disk.storage().lock().unwrap());
        player.delete_own_game();
        drop(lock);
        assert!(player.settle() && player.game().is_untouched());
        assert_eq!((disk.catalog().games.len(), disk.load(&name)), (1, Some(other)));
    }
}

#[test]
fn a_folder_of_version_1_opens_whole() {
    let (_guard, disk) = copy_of_fixture("v1");
    let catalog = disk.catalog();
    let describe = |name: &FileName| {
        let saved = disk.load(name).unwrap();
        assert_eq!(format::parse(&format::write(&saved), 1).unwrap().game, saved);
        let (SavedGame { began, best, .. }, game) = (&saved, saved.game());
        let [follows, displaced] =
            [&saved.follows, &saved.displaced].map(|name| name.as_ref().map(FileName::as_str));
        let (origin, card, recorded) = (saved.origin.name(), saved.card(), saved.history.turns().len());
        let (assisted, played_ms) = (saved.standing().is_assisted, saved.timing.played_ms);
        format!(
            "{origin} {began:?}: {} of {recorded} moves, {} points, {played_ms} ms, best {best}, assisted {assisted}, card {card:?}, follows {follows:?}, displaced {displaced:?}\n  {}\n",
            game.moves(),
            game.score(),
            game.board()
        )
    };
    let read: String = catalog.games.iter().map(|game| describe(&game.name)).collect();
    assert_eq!(
        (&read[..], catalog.unreadable),
        (include_str!("../../tests/fixtures/v1/expected.txt"), vec![])
    );
    let records = disk.records();
    assert_eq!(
        Vec::from_iter(records.sizes().map(|size| (size.rows(), records.best(size).score))),
        [(4, 36), (8, 1240)]
    );
    assert_eq!(catalog.games.iter().filter(|game| game.standing().is_ranked()).count(), 4);
    let window = WindowState { size: (600, 700), maximized: false };
    let settings = Settings {
        theme: ThemeChoice::Light,
        animation: Some(Animation::Off),
        window,
        ..Settings::default()
    };
    assert_eq!(disk.store(0).settings.read(), (settings, vec![]));
}

#[test]
fn an_older_game_keeps_its_place_and_its_way_back_and_its_next_move_writes_the_newest_version() {
    let (_guard, disk) = copy_of_fixture("v1");
    let mut player = Player::resume(&disk);
    player.switch(Wish::Back);
    assert_eq!(player.name().as_str(), "daily-20261225-4x4");
    player.switch(Wish::Size(Size::default()));
    let mut other_window = Player::resume(&disk);
    assert!(fs::read_to_string(player.path()).unwrap().starts_with("glass2048 game 1\n"));
    player.desk.apply(Event::Redo, NOW);
    player.play("LU");
    assert!(fs::read_to_string(player.path()).unwrap().starts_with("glass2048 game 4\n"));
    other_window.desk.catch_up(NOW);
    other_window.settle();
    assert_eq!((other_window.game().game().seed(), other_window.game()), (7, player.game()));
    assert_eq!((disk.game_files(), disk.records().best(Size::SQUARES[5]).score), (6, 1240));
}

#[test]
fn records_of_version_2_open_whole_and_are_written_the_same() {
    for fixture in ["v4", "v4-strict"] {
        let (_guard, disk) = copy_of_fixture(fixture);
        let before = fs::read_to_string(disk.root.join("records.txt")).unwrap();
        let mut player = Player::resume(&disk);
        assert!(player.problems.is_empty() && player.game().game().moves() > 0);
        assert_eq!(player.desk.records().is_held_by(&player.game()), fixture == "v4");
        fs::remove_file(disk.root.join("records.txt")).unwrap();
        player.switch(Wish::LastPlayed);
        assert_eq!(fs::read_to_string(disk.root.join("records.txt")).unwrap(), before);
    }
}

#[test]
fn a_strict_game_of_version_4_opens_with_its_splits() {
    let (_guard, disk) = copy_of_fixture("v4-strict");
    let finished = disk.catalog().games.into_iter().find(|game| game.over).unwrap();
    let saved = disk.load(&finished.name).unwrap();
    let splits: Vec<_> = saved.splits().map(|split| (split.tile.value(), split.ms)).collect();
    assert_eq!((saved.game().score(), splits), (196, vec![(8, 247), (16, 552), (32, 1103)]));
    assert!(saved.standing().is_strict && saved.standing().is_ranked());
}

#[cfg(unix)]
#[test]
fn settings_that_are_read_only_or_a_dead_link_are_left_alone_and_a_live_link_is_followed() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (guard, disk) = disk();
    let (mut player, path, target) =
        (Player::begin(&disk), disk.root.join("settings.toml"), guard.path().join("mine"));
    let change = |player: &mut Player| {
        player.store.handle(StoreRequest::Setting(Change::Theme(ThemeChoice::Contrast)));
        assert!(player.settle() && player.settle());
        std::mem::take(&mut player.problems)
    };
    symlink(&target, &path).unwrap();
    assert!(matches!(&change(&mut player)[..], [problem] if problem.contains("link")) && !target.exists());

    fs::write(&target, "theme = 'light'").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(matches!(&change(&mut player)[..], [problem] if problem.contains("read-only")));
    assert_eq!(fs::read_to_string(&target).unwrap(), "theme = 'light'");

    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    assert!(change(&mut player).is_empty() && path.is_symlink());
    assert!(fs::read_to_string(&target).unwrap().contains("contrast"));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn one_failed_read_of_the_records_is_not_taken_for_damage() {
    let (_guard, disk) = disk();
    Player::begin(&disk).play("LURD");
    disk.set_failing_to_read(true);
    let mut store = disk.store(7);
    disk.set_failing_to_read(false);
    store.library.grant(Wish::begin(SavedGame::new(Game::new(FIVE, 4), Origin::New)), NOW);
    let mut player = Player { desk: Desk::of(&mut store.library).unwrap(), store, problems: Vec::new() };
    assert!(player.play("LURDLURD"));
    assert!(!disk.root.join("records-2.txt").exists());
    assert_eq!(disk.resumed().1.game().seed(), 4);
}

#[test]
fn settings_that_cannot_be_written_hold_back_no_record() {
    let ((_guard, disk), (_other_guard, full)) = (disk(), disk());
    full.set_full(true);
    let mut player = Player::begin(&disk);
    player.store.settings = SettingsFile::new(full.storage());
    player.store.settings.change(Change::Muted(true));
    while player.desk.game().game().score() == 0 {
        Direction::ALL.into_iter().for_each(|way| _ = player.desk.apply(Event::Move(way), NOW));
    }
    player.desk.take_requests().into_iter().for_each(|request| player.store.library.handle(request));
    assert!(player.store.write_and_sync().is_err() && player.store.has_kept_play());
    assert_eq!(disk.records().best(FIVE).score, player.desk.game().game().score());
}
