mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::game::{Direction, Game, Size};
use crate::library::{Chosen, Event, GameId, Imported, Library, Now, Origin, SavedGame, Switch, Wanted};
use crate::settings::Animation;
use crate::settings::{Change, Settings, WindowState};
use crate::tests::seeded;
use crate::theme::ThemeChoice;

fn folder() -> (TempDir, DataFolder) {
    let temporary = tempfile::tempdir().unwrap();
    let root = temporary.path().join("data");
    (temporary, DataFolder { root })
}

const NOW: Now = Now { seconds: 0.0, date: jiff::civil::date(2026, 12, 25).at(10, 0, 0, 0) };

/// One window's library and store, with every request carried out at once.
struct Player {
    library: Library,
    store: GameStore,
}

impl Player {
    fn begin(folder: &DataFolder) -> Self {
        let game = SavedGame::new(Game::new(Size::SQUARES[2], 3), Origin::New);
        Self::launch(GameStore::open(folder.clone()).0, Chosen::New(game))
    }

    fn resume(folder: &DataFolder) -> Self {
        let (mut store, _) = GameStore::open(folder.clone());
        let (id, game) = store.load(&Wanted::LastPlayed).game.unwrap();
        Self::launch(store, Chosen::Saved(id, *game))
    }

    fn launch(store: GameStore, first: Chosen) -> Self {
        let games = fs::read_dir(store.folder().games()).map_or(0, Iterator::count);
        let library = Library::launch(first, None, store.progress().bests, games as u64, NOW);
        let mut player = Self { library, store };
        player.settle();
        player
    }

    /// Passes requests and replies until there are none. Returns whether everything is saved.
    fn settle(&mut self) -> bool {
        loop {
            let mut replies = Vec::new();
            for request in self.library.take_requests() {
                if let Some(read) = self.store.handle(request) {
                    read(&mut |reply| replies.push(reply));
                }
            }
            let is_saved = self.store.write_with_records().is_ok();
            replies.extend(self.store.take_replies());
            if replies.is_empty() {
                return is_saved;
            }
            replies.into_iter().for_each(|reply| self.library.store_replied(reply, NOW));
        }
    }

    /// `<` is undo.
    fn play(&mut self, letters: &str) -> bool {
        for letter in letters.chars() {
            self.library.apply(Direction::from_letter(letter).map_or(Event::Undo, Event::Move), NOW);
            self.settle();
        }
        self.settle()
    }

    fn switch(&mut self, switch: Switch) {
        self.library.switch(switch, NOW);
        self.settle();
    }

    fn game(&self) -> SavedGame {
        self.library.game().clone()
    }

    fn id(&self) -> GameId {
        self.library.id().clone()
    }

    fn path(&self) -> PathBuf {
        self.store.folder().path_of(self.library.id())
    }
}

fn on_disk(folder: &DataFolder, id: &GameId) -> SavedGame {
    let found = folder.load(id);
    assert_eq!(found.problem, None);
    *found.game.unwrap().1
}

#[test]
fn each_write_only_adds_a_short_line() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    player.play(&"LURD".repeat(30));
    let before = fs::read(player.path()).unwrap();
    player.play("<");
    let after = fs::read(player.path()).unwrap();
    assert!(after.starts_with(&before) && after.len() - before.len() == "< 0 abcd\n".len());
    assert_eq!(Player::resume(&folder).game(), player.game());
}

#[test]
fn a_save_cut_at_any_byte_loses_only_what_was_cut() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    let (id, path) = (player.id(), player.path());
    let mut states = vec![(fs::read(&path).unwrap().len(), player.game())];
    for letter in "LURD<LL<<DRU".chars() {
        player.play(&letter.to_string());
        states.push((fs::read(&path).unwrap().len(), player.game()));
    }
    let whole = fs::read(&path).unwrap();
    for cut in 0..=whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        // A line that lacks only its line end is whole.
        let Some((_, expected)) = states.iter().rfind(|(length, _)| *length <= cut + 1) else {
            assert!(folder.load(&id).problem.is_some());
            continue;
        };
        let mut resumed = Player::resume(&folder);
        assert_eq!(&resumed.game(), expected);
        assert!(resumed.play("LDRU"));
        assert_eq!(on_disk(&folder, &id), resumed.game());
    }
}

#[test]
fn a_damaged_save_is_kept_and_its_sound_part_goes_on_in_a_copy() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    player.play("LURD");
    let text = fs::read_to_string(player.path()).unwrap() + "L 0 0000\nU 0 0000\n";
    fs::write(player.path(), &text).unwrap();
    assert!(folder.load(&player.id()).problem.unwrap().to_string().contains("damaged at line 11"));
    let mut resumed = Player::resume(&folder);
    assert_eq!(resumed.game(), player.game());
    resumed.play("LU");
    assert_eq!(fs::read_to_string(player.path()).unwrap(), text);
    assert_eq!(on_disk(&folder, &player.id().copy(2)), resumed.game());
    assert_eq!((folder.catalog().games.len(), folder.catalog().unreadable.len()), (1, 1));
}

#[test]
fn newer_files_are_reported_and_left_alone() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    player.play("LURDLURD");
    let daily = GameId::daily(20261225, Size::default());
    let newer = [
        (folder.path_of(&daily), "glass2048 game 99\n…"),
        (folder.root.join("records.txt"), "glass2048 records 2\nend\n"),
    ];
    newer.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
    assert!(folder.load(&daily).problem.unwrap().to_string().contains("newer"));
    let (progress, problem) = folder.progress();
    assert!(problem.is_some() && progress.bests.of(Size::SQUARES[2]) == player.game().best);

    let mut resumed = Player::resume(&folder);
    assert!(resumed.play("LURD"));
    resumed.switch(Switch::Daily);
    assert!(resumed.play("LURD"));
    assert_eq!(folder.progress().1, None);
    newer.iter().for_each(|(path, text)| assert_eq!(&fs::read_to_string(path).unwrap(), text));
}

#[test]
fn two_players_in_one_game_each_keep_theirs() {
    let (_guard, folder) = folder();
    Player::begin(&folder).play("LURD");
    let (mut first, mut second) = (Player::resume(&folder), Player::resume(&folder));
    for _ in 0..10 {
        assert!(first.play("LURDL") && second.play("DL"));
    }
    assert_eq!(second.id(), first.id().copy(2));
    assert_eq!(
        [on_disk(&folder, &first.id()), on_disk(&folder, &second.id())],
        [first.game(), second.game()]
    );
    let best = first.game().best.score.max(second.game().best.score);
    assert_eq!(folder.progress().0.bests.of(Size::SQUARES[2]).score, best);
}

#[test]
fn saving_catches_up_on_every_game_once_it_can() {
    let (_guard, folder) = folder();
    fs::write(&folder.root, "a file where the folder should be").unwrap();
    let mut player = Player::begin(&folder);
    assert!(!player.play("LURD"));
    let (first_id, first) = (player.id(), player.game());
    player.switch(Switch::NewGame);
    player.switch(Switch::NewGame);
    assert!(!player.play("DDLU"));
    let (second_id, second) = (player.id(), player.game());
    player.switch(Switch::Back);
    assert_eq!(player.game(), first);

    fs::remove_file(&folder.root).unwrap();
    assert!(player.settle());
    assert_eq!([on_disk(&folder, &first_id), on_disk(&folder, &second_id)], [first, second]);
    assert_eq!(fs::read_dir(folder.games()).unwrap().count(), 2);
}

#[test]
fn a_file_removed_mid_game_is_written_again_whole() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    player.play("LURD<");
    fs::remove_dir_all(&folder.root).unwrap();
    assert!(player.play("<"));
    assert_eq!(Player::resume(&folder).game(), player.game());
}

#[test]
fn the_index_never_outvotes_a_file() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    player.play("LURD");
    folder.update_index(&folder.scan()).unwrap();
    player.play("LURD");
    let expected = [player.game().summary(player.id())];
    assert_eq!(folder.catalog().games, expected);
    folder.update_index(&folder.scan()).unwrap();
    assert_eq!(folder.catalog().games, expected);
    let index = folder.root.join("index-2.cache");
    fs::write(&index, fs::read_to_string(&index).unwrap().replace("false", "true")).unwrap();
    assert_eq!(folder.catalog().games, expected);
}

#[test]
fn a_write_that_half_fitted_is_finished_in_the_same_file() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    player.play("LURD");
    let (id, before) = (player.id(), fs::read(player.path()).unwrap());
    let mut twin = Player::resume(&folder);
    twin.play("LUR");
    let after = fs::read(player.path()).unwrap();
    // The disk filled up in the second of three lines that were written together.
    fs::write(player.path(), &after[..before.len() + 13]).unwrap();
    for direction in [Direction::Left, Direction::Up, Direction::Right] {
        player.library.apply(Event::Move(direction), NOW);
    }
    assert!(player.settle());
    assert_eq!((player.id(), fs::read(player.path()).unwrap()), (id, after));
}

#[test]
fn a_change_far_from_the_end_of_a_long_file_is_noticed() {
    let (_guard, folder) = folder();
    let game = SavedGame::new(Game::new(Size::SQUARES[5], 3), Origin::New);
    let mut player = Player::launch(GameStore::open(folder.clone()).0, Chosen::New(game));
    player.library.play_script(&Direction::ALL.repeat(2000));
    player.settle();
    let (id, path) = (player.id(), player.path());
    let changed = fs::read_to_string(&path).unwrap().replace("began 2026", "began 2025");
    replace_file(&path, changed.as_bytes()).unwrap();
    player.play("LU");
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
    assert_eq!(on_disk(&folder, &id.copy(2)), player.game());
}

#[test]
fn moves_and_new_records_wait_for_a_sync_and_nothing_else_does() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    assert!(!player.store.needs_sync());
    player.library.play_script(&Direction::ALL.repeat(10));
    for request in player.library.take_requests() {
        player.store.handle(request);
    }
    player.store.write().unwrap();
    assert_eq!(on_disk(&folder, &player.id()), player.game());
    assert!(player.store.needs_sync() && folder.progress().0.bests != *player.library.bests());
    player.store.write_and_sync().unwrap();
    assert!(!player.store.needs_sync() && folder.progress().0.bests == *player.library.bests());
}

#[test]
fn a_game_is_not_deleted_while_it_is_the_only_trace_of_a_record() {
    let (_guard, folder) = folder();
    let mut player = Player::begin(&folder);
    player.play("LURDLURD");
    let (id, best) = (player.id(), player.game().best);
    fs::write(folder.root.join("records.txt"), "glass2048 records 1\nend\n").unwrap();
    let lock = folder.lock().unwrap();
    player.library.delete(id.clone(), NOW);
    player.settle();
    assert_eq!((player.id(), on_disk(&folder, &id).best), (id.clone(), best));

    drop(lock);
    player.library.delete(id.clone(), NOW);
    player.settle();
    assert!(folder.load(&id).game.is_none());
    assert_eq!(folder.progress().0.bests.of(Size::SQUARES[2]), best);
}

#[test]
fn deleting_a_game_spares_what_has_replaced_its_file() {
    for is_locked in [false, true] {
        let (_guard, folder) = folder();
        let mut player = Player::begin(&folder);
        player.play("LURDLURD");
        let (id, other) = (player.id(), SavedGame::new(Game::new(Size::SQUARES[0], 9), Origin::Typed));
        replace_file(&player.path(), format::write(&other).as_bytes()).unwrap();
        let lock = is_locked.then(|| folder.lock().unwrap());
        player.library.delete(id.clone(), NOW);
        player.settle();
        drop(lock);
        assert!(player.settle() && player.game().is_untouched());
        assert_eq!(folder.catalog().games, [other.summary(id)]);
    }
}

#[test]
fn input_past_a_limit_is_refused_without_reading_on() {
    let refusal = |result: Result<Imported, _>| {
        result.err().map(|cause: crate::message::Message| cause.to_string()).unwrap()
    };
    assert!(refusal(import::from_reader(std::io::repeat(b'2'))).contains("256 KiB"));
    let (guard, _) = folder();
    let path = guard.path().join("huge");
    fs::write(&path, "glass2048 game 1\n").unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_len(import::GAME_LIMIT + 1).unwrap();
    assert!(refusal(import::from_path(&path)).contains("256 MiB"));
}

#[test]
fn version_1_files_open_whole() {
    let folder = DataFolder { root: Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1") };
    let (catalog, (progress, problem)) = (folder.catalog(), folder.progress());
    assert!(catalog.unreadable.is_empty() && problem.is_none());
    let describe = |id: &GameId| {
        let saved = on_disk(&folder, id);
        let SavedGame { began, assisted, played_ms, .. } = saved;
        let (game, best, follows) =
            (saved.game(), fields::best_words(saved.best), saved.follows.as_ref().map(GameId::as_str));
        let displaced = saved.displaced.as_ref().map(GameId::as_str);
        let (origin, card, recorded) = (saved.origin.name(), saved.card(), saved.history.turns().len());
        format!(
            "{origin} {began:?}: {} of {recorded} moves, {} points, {played_ms} ms, best {best}, assisted {assisted}, card {card:?}, follows {follows:?}, displaced {displaced:?}\n  {}\n",
            game.moves(),
            game.score(),
            game.board()
        )
    };
    let read: String = catalog.games.iter().map(|game| describe(&game.id)).collect();
    assert_eq!(read, include_str!("../../tests/fixtures/v1/expected.txt"));
    assert_eq!(
        progress.bests.iter().map(|(size, best)| (size.get(), best.score)).collect::<Vec<_>>(),
        [(4, 36), (8, 1240)]
    );
    assert_eq!(progress.last_played.as_ref(), Some(&catalog.games[0].id));
    let window = WindowState { size: (600, 700), maximized: false };
    let settings = Settings {
        theme: ThemeChoice::Light,
        animation: Some(Animation::Off),
        window,
        ..Settings::default()
    };
    assert_eq!(SettingsFile(folder.root.join("settings.toml")).read(), (settings, vec![]));
}

#[test]
fn a_version_2_file_opens_whole_and_only_a_score_to_beat_needs_that_version() {
    let text = include_str!("../../tests/fixtures/v2/challenge.2048");
    let parsed = format::parse(text).unwrap();
    let saved = parsed.game;
    assert!(parsed.flaw.is_none());
    assert_eq!((saved.score_to_beat, saved.game().seed(), saved.game().moves()), (Some(21_172), 7, 8));
    assert!(format::write(&saved).starts_with("glass2048 game 2\n"));
    assert!(format::write(&SavedGame { score_to_beat: None, ..saved }).starts_with("glass2048 game 1\n"));
    assert!(format::parse(&text.replace("game 2", "game 1")).is_err());
}

fn any_game() -> impl Strategy<Value = SavedGame> {
    let others = [Event::Undo, Event::Undo, Event::Redo, Event::KeepGoing, Event::PutAway, Event::Hint];
    let event = prop_oneof![6 => (0..4_usize).prop_map(|index| Event::Move(Direction::ALL[index])), 1 => prop::sample::select(others.to_vec())];
    (0..7_usize, any::<u64>(), 0..5_usize, prop::collection::vec(event, 0..200)).prop_map(
        |(size, seed, origin, events)| {
            let typed = || Game::from_position("128 128 8/64 32 0/0 0 0".parse().unwrap(), seed % 1000, seed);
            let mut saved = SavedGame::new(
                Size::SQUARES.get(size).map_or_else(typed, |&size| Game::new(size, seed)),
                Origin::ALL[origin],
            );
            events.into_iter().for_each(|event| _ = saved.apply(event));
            SavedGame {
                played_ms: seed % 5000,
                score_to_beat: (seed % 3 == 0).then_some(seed / 3),
                follows: GameId::parse("an old game"),
                began: "2026-12-25T10:00:05".parse().ok(),
                ..saved
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_written_game_reads_back_the_same(saved in any_game()) {
        let parsed = format::parse(&format::write(&saved)).unwrap();
        prop_assert!(parsed.flaw.is_none());
        prop_assert_eq!(parsed.game, saved);
    }

    #[test]
    fn a_changed_byte_of_play_never_gives_a_position_that_was_not_played(
        saved in any_game(),
        at in any::<prop::sample::Index>(),
        byte in any::<u8>(),
    ) {
        let text = format::write(&saved);
        let play_starts = text.find("\nplay\n").unwrap() + "\nplay\n".len();
        prop_assume!(play_starts < text.len());
        let at = play_starts + at.index(text.len() - play_starts);
        let mut bytes = text.clone().into_bytes();
        bytes[at] = byte;

        let parsed = format::parse(&String::from_utf8_lossy(&bytes)).unwrap();
        let lines_before = &text[..text[..at].rfind('\n').unwrap() + 1];
        match parsed.flaw {
            // The byte was one of the milliseconds, or meant the same as the old one.
            None => prop_assert_eq!(parsed.game.game(), saved.game()),
            // Every line before the changed one is kept, and nothing of that line.
            Some(_) => prop_assert_eq!(&parsed.game, &format::parse(lines_before).unwrap().game),
        }
        let is_damaged = matches!(parsed.flaw, Some(format::Flaw::Damaged(_)));
        match import::from_text(&String::from_utf8_lossy(&bytes)) {
            // The byte only wrapped a line, as an e-mail does.
            Ok(imported) if is_damaged => prop_assert_eq!(imported.game.game(), saved.game()),
            result => prop_assert_eq!(result.is_err(), is_damaged),
        }
    }

    #[test]
    fn a_changed_byte_of_the_start_is_noticed_or_changes_no_position(
        saved in any_game(),
        at in any::<prop::sample::Index>(),
        digit in b'0'..=b'9',
    ) {
        prop_assume!(saved.history.turns().len() >= 8);
        let mut bytes = format::write(&saved).into_bytes();
        let start_ends = bytes.windows(7).position(|word| word == b"\norigin").unwrap();
        bytes[at.index(start_ends)] = digit;
        if let Ok(imported) = import::from_reader(&bytes[..]) {
            prop_assert_eq!(imported.game.game().board(), saved.game().board());
            prop_assert_eq!(imported.game.game().score(), saved.game().score());
        }
    }

    #[test]
    fn any_settings_text_can_be_read_and_changed(text in "(theme|keys|window|undo|width|\"light\"|[ =\\[\\]\"'#.,{}1é\n\r]|\n){0,30}") {
        let (before, _) = settings_file::parse(&text);
        if let Ok(changed) = settings_file::changed(&text, Change::Animation(Animation::Fast)) {
            prop_assert_eq!(settings_file::parse(&changed).0, Settings { animation: Some(Animation::Fast), ..before });
        }
    }
}
