use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::action::{Action, Animation};
use crate::game::{Direction, Game, Size};
use crate::record::{Event, GameId, Origin, Record};
use crate::settings::{Change, Settings, WindowState};
use crate::tests::seeded;
use crate::theme::ThemeChoice;

fn folder() -> (TempDir, DataFolder) {
    let temporary = tempfile::tempdir().unwrap();
    let root = temporary.path().join("data");
    (temporary, DataFolder { root })
}

fn fresh(name: &str) -> Kept {
    Kept {
        id: GameId::parse(name).unwrap(),
        record: Record::new(Game::new(Size::ALL[2], 3), Origin::New),
        length: None,
    }
}

/// A window's side of things: its own copy of the game, and a saver that follows it.
struct Player(Saver, Record);

impl Player {
    fn open(folder: &DataFolder, kept: Kept) -> Self {
        let mut saver = Saver::new(folder.clone(), Records::read(folder).0);
        saver.open(kept.clone());
        let _ = saver.flush();
        Self(saver, kept.record)
    }

    fn resume(folder: &DataFolder) -> Self {
        Self::open(folder, *folder.find(&Wanted::LastPlayed, &Records::read(folder).0).game.unwrap())
    }

    fn play(&mut self, letters: &str) -> bool {
        for event in
            letters.chars().map(|letter| Direction::from_letter(letter).map_or(Event::Undo, Event::Move))
        {
            if self.1.apply(event) {
                self.0.add(event, 0);
            }
            let _ = self.0.flush();
        }
        self.0.flush().is_ok()
    }
}

fn on_disk(folder: &DataFolder, name: &str) -> Record {
    let found = folder.load(&GameId::parse(name).unwrap());
    assert_eq!(found.problem, None);
    found.game.unwrap().record
}

#[test]
fn each_write_only_adds_a_short_line() {
    let (_guard, folder) = folder();
    let (mut player, path) = (Player::open(&folder, fresh("a")), folder.path_of(&fresh("a").id));
    player.play(&"LURD".repeat(30));
    let before = fs::read(&path).unwrap();
    player.play("<");
    let after = fs::read(&path).unwrap();
    assert!(after.starts_with(&before) && after.len() - before.len() == "< 0 abcd\n".len());
    assert_eq!(Player::resume(&folder).1, player.1);
}

#[test]
fn a_save_cut_at_any_byte_loses_only_what_was_cut() {
    let (_guard, folder) = folder();
    let (mut player, path) = (Player::open(&folder, fresh("a")), folder.path_of(&fresh("a").id));
    let mut states = vec![(fs::read(&path).unwrap().len(), player.1.clone())];
    for letter in "LURD<LL<<DRU".chars() {
        player.play(&letter.to_string());
        states.push((fs::read(&path).unwrap().len(), player.1.clone()));
    }
    let whole = fs::read(&path).unwrap();
    for cut in 0..=whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        // A line that lacks only its line end is whole.
        let Some((_, expected)) = states.iter().rfind(|(length, _)| *length <= cut + 1) else {
            assert!(folder.load(&fresh("a").id).problem.is_some());
            continue;
        };
        let mut resumed = Player::resume(&folder);
        assert_eq!(&resumed.1, expected);
        assert!(resumed.play("LDRU"));
        assert_eq!(on_disk(&folder, "a"), resumed.1);
    }
}

#[test]
fn a_damaged_save_is_kept_and_its_sound_part_goes_on_in_a_copy() {
    let (_guard, folder) = folder();
    let (mut player, path) = (Player::open(&folder, fresh("a")), folder.path_of(&fresh("a").id));
    player.play("LURD");
    let (sound, mut text) = (player.1.clone(), fs::read_to_string(&path).unwrap());
    text += "L 0 0000\nU 0 0000\n";
    fs::write(&path, &text).unwrap();
    assert!(folder.load(&fresh("a").id).problem.unwrap().to_string().contains("damaged at line 10"));
    let mut resumed = Player::resume(&folder);
    assert_eq!(resumed.1, sound);
    resumed.play("LU");
    assert_eq!((fs::read_to_string(&path).unwrap(), on_disk(&folder, "a~2")), (text, resumed.1));
    assert_eq!((folder.catalog().games.len(), folder.catalog().unreadable.len()), (1, 1));
}

#[test]
fn newer_files_are_reported_and_left_alone() {
    let (_guard, folder) = folder();
    let mut player = Player::open(&folder, fresh("a"));
    player.play("LURDLURD");
    let newer = [
        (folder.path_of(&fresh("b").id), "glass2048 game 2\n…"),
        (folder.root.join("records.txt"), "glass2048 records 2\nend\n"),
    ];
    newer.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
    assert!(folder.load(&fresh("b").id).problem.unwrap().to_string().contains("newer"));
    let (records, problem) = Records::read(&folder);
    assert!(problem.is_some() && records.bests.of(Size::ALL[2]) == player.1.best);
    assert!(Player::resume(&folder).play("LURD") && Player::open(&folder, fresh("b")).play("LURD"));
    assert_eq!(Records::read(&folder).1, None);
    newer.iter().for_each(|(path, text)| assert_eq!(&fs::read_to_string(path).unwrap(), text));
}

#[test]
fn two_players_in_one_game_each_keep_theirs() {
    let (_guard, folder) = folder();
    Player::open(&folder, fresh("a")).play("LURD");
    let (mut first, mut second) = (Player::resume(&folder), Player::resume(&folder));
    for _ in 0..10 {
        assert!(first.play("LURDL") && second.play("DL"));
    }
    assert_eq!(second.0.take_renamed(), [(fresh("a").id, fresh("a~2").id)]);
    assert_eq!([on_disk(&folder, "a"), on_disk(&folder, "a~2")], [first.1.clone(), second.1.clone()]);
    assert_eq!(
        Records::read(&folder).0.bests.of(Size::ALL[2]).score,
        first.1.best.score.max(second.1.best.score)
    );
}

#[test]
fn saving_catches_up_on_every_game_once_it_can() {
    let (_guard, folder) = folder();
    fs::write(&folder.root, "a file where the folder should be").unwrap();
    let mut player = Player::open(&folder, fresh("a"));
    assert!(!player.play("LURD"));
    let first = std::mem::replace(&mut player.1, fresh("b").record);
    player.1.follows = player.0.open(fresh("b"));
    assert_eq!(player.1.follows, Some(fresh("a").id));
    assert!(!player.play("DDL"));
    assert_eq!(player.0.find(&Wanted::Game(fresh("a").id)).game.unwrap().record, first);
    assert_eq!(player.0.unwritten().len(), 2);
    fs::remove_file(&folder.root).unwrap();
    assert!(player.play(""));
    assert_eq!([on_disk(&folder, "a"), on_disk(&folder, "b")], [first, player.1]);
}

#[test]
fn a_file_removed_mid_game_is_written_again_whole() {
    let (_guard, folder) = folder();
    let mut player = Player::open(&folder, fresh("a"));
    player.play("LURD<");
    fs::remove_dir_all(&folder.root).unwrap();
    assert!(player.play("<"));
    assert_eq!(Player::resume(&folder).1, player.1);
}

#[test]
fn the_index_never_outvotes_a_file() {
    let (_guard, folder) = folder();
    let mut player = Player::open(&folder, fresh("a"));
    player.play("LURD");
    folder.catalog_and_reindex();
    player.play("LURD");
    let expected = [player.1.summary(fresh("a").id)];
    assert_eq!(folder.catalog_and_reindex().games, expected);
    assert_eq!(folder.catalog().games, expected);
    let index = folder.root.join("index-1.cache");
    fs::write(&index, fs::read_to_string(&index).unwrap().replace("false", "true")).unwrap();
    assert_eq!(folder.catalog().games, expected);
}

#[test]
fn input_past_a_limit_is_refused_without_reading_on() {
    let refusal = |result: Result<import::Imported, _>| {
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
    let (catalog, (records, problem)) = (folder.catalog(), Records::read(&folder));
    assert!(catalog.unreadable.is_empty() && problem.is_none());
    let describe = |id: &GameId| {
        let record = on_disk(&folder, id.as_str());
        let Record { began, assisted, played_ms, .. } = record;
        let (game, best, follows) =
            (record.game(), fields::best_words(record.best), record.follows.as_ref().map(GameId::as_str));
        let displaced = record.displaced.as_ref().map(GameId::as_str);
        let (origin, card, recorded) = (record.origin.name(), record.card(), record.history.moves().len());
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
        records.bests.iter().map(|(size, best)| (size.get(), best.score)).collect::<Vec<_>>(),
        [(4, 36), (8, 1240)]
    );
    assert_eq!(records.resolve(&Wanted::LastPlayed), Some(&catalog.games[0].id));
    let window = WindowState { size: (600, 700), maximized: false };
    let settings = Settings {
        theme: ThemeChoice::Light,
        animation: Some(Animation::Off),
        window,
        ..Settings::default()
    };
    assert_eq!(SettingsFile(folder.root.join("settings.toml")).read(), (settings, vec![]));
}

fn any_record() -> impl Strategy<Value = Record> {
    let others = [Event::Undo, Event::Undo, Event::Redo, Event::KeepGoing, Event::PutAway, Event::Hint];
    let event = prop_oneof![6 => (0..4_usize).prop_map(|index| Event::Move(Direction::ALL[index])), 1 => prop::sample::select(others.to_vec())];
    (0..7_usize, any::<u64>(), 0..5_usize, prop::collection::vec(event, 0..200)).prop_map(
        |(size, seed, origin, events)| {
            let typed = || Game::from_position("128 128 8/64 32 0/0 0 0".parse().unwrap(), seed % 1000, seed);
            let mut record = Record::new(
                Size::ALL.get(size).map_or_else(typed, |&size| Game::new(size, seed)),
                Origin::ALL[origin],
            );
            events.into_iter().for_each(|event| _ = record.apply(event));
            Record {
                played_ms: seed % 5000,
                follows: GameId::parse("an old game"),
                began: "2026-12-25T10:00:05".parse().ok(),
                ..record
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_written_game_reads_back_the_same(record in any_record()) {
        let parsed = format::parse(&format::write(&record)).unwrap();
        prop_assert!(parsed.flaw.is_none());
        prop_assert_eq!(parsed.record, record);
    }

    #[test]
    fn a_changed_byte_gives_a_game_or_an_error(record in any_record(), at in any::<prop::sample::Index>(), byte in any::<u8>()) {
        let mut bytes = format::write(&record).into_bytes();
        *at.get_mut(&mut bytes) = byte;
        match import::from_reader(&bytes[..]) {
            Ok(imported) => prop_assert!(!imported.record.origin.sets_records()),
            Err(cause) => prop_assert!(!cause.to_string().is_empty()),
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

fn warnings(text: &str) -> Vec<String> {
    settings_file::parse(text).1.iter().map(ToString::to_string).collect()
}

#[test]
fn the_settings_template_holds_the_defaults_and_names_every_command() {
    let template = include_str!("../../assets/settings.toml");
    assert_eq!(settings_file::parse(template), (Settings::default(), vec![]));
    assert!(crate::settings::COMMANDS.iter().all(|(name, ..)| template.contains(name)));
}

#[test]
fn a_wrong_setting_names_its_line_and_falls_back_alone() {
    let text = "theme = \"Light\"\nanimation = \"slow\"\nlanguage = es\n[window]\nwidth = 12\nheight = 700\n[keys]\nundo = [\"U\",\nredo = \"R\"\njump = \"J\"\n";
    let (settings, _) = settings_file::parse(text);
    assert_eq!(
        (settings.theme, settings.animation, settings.language, settings.window.size),
        (ThemeChoice::Light, None, None, (492, 700))
    );
    assert_eq!(settings.keys.chords(Action::Redo).map(|chord| chord.to_string()).collect::<Vec<_>>(), ["R"]);
    let lines: Vec<String> =
        warnings(text).iter().map(|warning| warning.split([' ', ':']).nth(1).unwrap().to_owned()).collect();
    assert_eq!(lines, ["3", "8", "2", "5", "10"]);
}

#[test]
fn a_clash_of_keys_is_reported_and_a_swap_is_not() {
    assert_eq!(warnings("[keys]\nhint = \"s\""), ["line 2: S clashes; it now does hint, not down"]);
    assert_eq!(warnings("[keys]\nhint = \"P\"\nautoplay = \"H\""), [""; 0]);
    assert!(warnings("[keys]\nhint = \"Tab\"")[0].starts_with("line 2: hint cannot be"));
}

#[test]
fn changing_a_setting_keeps_all_else_that_was_written() {
    let text =
        "# mine\r\ntheme  = 'dark' # for now\r\nfuture = 1\r\noops\r\n\r\n[window]\r\nwidth = 500 # px\r\n";
    let changed = settings_file::changed(text, Change::Theme(ThemeChoice::Contrast)).unwrap();
    assert_eq!(changed, text.replace("'dark'", "\"contrast\""));
    let window = WindowState { size: (800, 900), maximized: true };
    let changed = settings_file::changed(&changed, Change::Window(window)).unwrap();
    assert!(changed.contains("width = 800 # px") && settings_file::parse(&changed).0.window == window);
}
