//! The look of every screen, against the pictures in tests/references.
//! `scripts/test --update` draws them anew.

mod daily;
mod editor;
mod keys;
mod lessons;
mod losing;
mod practice;
mod progress;
mod shapes;
mod strict;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use glass2048::coach::{Coach, Effort};
use glass2048::game::{Direction, Game, Size};
use glass2048::internals::{
    Action, HeadlessApp, Input, Origin, PUPILS, PanelName, Picture, Point, PointerEvent, SavedGame, Shape,
    headless_app, write_game,
};

use crate::pictures::{alike, decode, drawn, leave_evidence, posed};
use crate::program::{command, path};

const MIDGAME: &str = "--board 0,0,2,0/4,2,0,0/8,16,32,64/1024,512,256,128 --score 14812";
const EVERY_TILE: &str = "--board 2,4,8,16,32/1024,512,256,128,64/2048,4096,8192,16384,32768/1048576,524288,262144,131072,65536/2^30,2^40,0,0,0";
const MERGE: &str = "--board 0,0,2,2/4,0,4,8/0,64,0,64/0,256,512,512 --score 6000 --moves L";
pub const WIN: &str = "--board 2,0,0,2/4,128,8,0/16,256,64,4/1024,1024,32,8 --score 24000 --moves L";
const OVER: &str = "--board 8,2,16,32/8,64,128,0/16,256,8,32/1024,512,4,2 --score 14812 --moves R";

fn app_at(options: &str) -> HeadlessApp {
    posed(&options.split_whitespace().collect::<Vec<_>>())
}

fn reference_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/references/{name}.png"))
}

fn reference(name: &str) -> Option<Picture> {
    fs::read(reference_path(name)).ok().map(|png| decode(&png))
}

fn check(apps: impl IntoIterator<Item = (impl AsRef<str>, HeadlessApp)>) {
    check_pictures(apps.into_iter().map(|(name, headless)| (name, drawn(&headless))));
}

fn check_pictures(pictures: impl IntoIterator<Item = (impl AsRef<str>, Picture)>) {
    let mut failures = Vec::new();
    for (name, new) in pictures {
        let name = name.as_ref();
        let expected = reference(name);
        if expected.as_ref().is_some_and(|expected| alike(expected, &new)) {
            continue;
        }
        match std::env::var_os("GLASS2048_UPDATE_REFERENCES") {
            Some(_) => new.write_png(File::create(reference_path(name)).unwrap()).unwrap(),
            None => {
                failures.push(leave_evidence(name, &new, expected.as_ref()).join(format!("{name}.new.png")))
            }
        }
    }
    assert!(failures.is_empty(), "these differ from their references, or have none: {failures:#?}");
}

fn check_options(cases: &[(&str, &str)]) {
    check(cases.iter().map(|(name, options)| (name, app_at(options))));
}

/// The coach's moves, with a slip now and then.
fn human_moves(seed: u64, slip_every: usize) -> String {
    let (mut game, mut coach, mut moves) = (Game::new(Size::default(), seed), Coach::new(), String::new());
    while let Some(best) = coach.advise(game.board(), Effort::Instant).best() {
        let direction =
            if moves.len() % slip_every == 1 { Direction::ALL[moves.len() / slip_every % 4] } else { best };
        game.play(direction);
        moves.push(direction.letter());
    }
    moves
}

/// A whole game by a scripted player who keeps to a corner, but often does not look ahead.
fn hasty_moves(seed: u64) -> String {
    let pupil = PUPILS.iter().find(|pupil| pupil.name == "hasty").unwrap();
    pupil.play(seed, 0).moves.iter().map(|direction| direction.letter()).collect()
}

/// `headless`, settled, after some steps.
fn after(mut headless: HeadlessApp, steps: impl FnOnce(&mut HeadlessApp)) -> HeadlessApp {
    steps(&mut headless);
    headless.now.seconds += 10.0;
    headless.view();
    headless
}

/// The file of a game in which a player made these moves.
fn played_by_hand(side: usize, seed: u64, moves: &str) -> String {
    let mut game = SavedGame::new(Game::new(Size::new(side).unwrap(), seed), Origin::New);
    moves.chars().for_each(|letter| _ = game.play_through(Direction::from_letter(letter).unwrap()));
    write_game(&game)
}

/// A data folder with thirty dated games that grow longer, the last ones unfinished.
fn folder_of_games() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for day in 1..=30_u64 {
        let moves = if day == 27 { "LURD".repeat(90) } else { human_moves(day, 2 + day as usize / 3) };
        let (moves, size) =
            (&moves[..moves.len() - if day > 28 { 40 } else { 0 }], if day == 27 { 5 } else { 4 });
        let game = played_by_hand(size, day, moves).replace(
            "play\n",
            &format!("began 2026-11-{day:02}T12:00:00\ntime {}\nplay\n", moves.len() * 700),
        );
        let game = if day % 4 == 0 { game.replace("play\n", "marks assisted\nplay\n") } else { game };
        fs::write(folder.path().join(format!("games/{day}.2048")), game).unwrap();
    }
    folder
}

#[test]
fn boards() {
    check_options(&[
        ("new-game", "--seed 1"),
        ("every-tile", EVERY_TILE),
        ("size-3", "--board 2,0,0/4,8,16/128,64,32"),
        ("size-8", &format!("--seed 1 --size 8 --moves {}", "LDRD".repeat(700))),
        ("long-score", &format!("{EVERY_TILE} --score 987654321")),
        ("scale-1", MIDGAME),
        ("scale-1.5", &format!("{MIDGAME} --scale 1.5")),
        ("scale-2", &format!("{MIDGAME} --scale 2")),
        ("smallest", &format!("{EVERY_TILE} --score 987654321 --window 300x400")),
        ("wide", &format!("{MIDGAME} --window 1280x720")),
        ("wide-smallest", &format!("{MIDGAME} --window 560x400")),
        ("tall", &format!("{MIDGAME} --window 420x900")),
    ]);
}

#[test]
fn motion_and_cards() {
    check_options(&[
        ("mid-slide", &format!("{MERGE} --at 0.03")),
        ("pop-peak", &format!("{MERGE} --at 0.19")),
        ("points", &format!("{MERGE} --at 0.4")),
        ("card-win", WIN),
        ("card-over", OVER),
        ("card-mid-zoom", &format!("{OVER} --at 0.32")),
    ]);
}

#[test]
fn glass_and_its_moments() {
    let folder = folder_of_games();
    let with_games = format!("--data-dir {}", path(folder.path()));
    let review = format!("--seed 3 --moves {} --panel review", hasty_moves(3));
    let cases = [
        ("play", format!("{MIDGAME} --scale 2")),
        ("smallest", format!("{WIN} --window 300x400")),
        ("wide", format!("{with_games} --window 1280x720 --panel hint")),
        ("tall", format!("{with_games} --window 420x900")),
        ("review", format!("{review} --window 1280x720")),
        ("games", format!("{with_games} --panel games")),
        ("stats", format!("{with_games} --panel stats")),
        ("card-over", OVER.to_owned()),
        ("bloom", "--board 0,0,2,0/4,2,0,0/8,64,64,4/1024,512,256,128 --moves L --at 0.2".to_owned()),
        ("milestone", format!("{MERGE} --at 0.28")),
        ("burst", format!("{WIN} --at 0.42")),
        ("burst-and-card", format!("{WIN} --at 0.95")),
    ];
    let in_glass = |options: &str| app_at(&format!("{options} --theme glass"));
    check(cases.map(|(name, options)| (format!("glass-{name}"), in_glass(&options))));

    let mut leaning = in_glass(MIDGAME);
    let (from, to) = (Point::new(240.0, 300.0), Point::new(240.0, 200.0));
    for event in [PointerEvent::Moved(from), PointerEvent::Pressed, PointerEvent::Moved(to)] {
        leaning.send(Input::Pointer(event));
    }
    leaning.view();
    check([("glass-lean", leaning), ("glass-record", passing_the_record())]);
}

/// A second game, just after the move that passes the first one's score.
fn passing_the_record() -> HeadlessApp {
    let folder = tempfile::tempdir().unwrap();
    let game = |seed: &str| headless_app(&["--data-dir", path(folder.path()), "--seed", seed]).unwrap();
    let mut circling = Direction::ALL.into_iter().cycle().map(Action::Move);
    let mut first = game("1");
    circling.by_ref().take(40).for_each(|action| first.act(action));
    let record = first.app.shown().score();
    drop(first);
    let mut headless = game("2");
    while headless.app.shown().score() <= record {
        headless.wait(1.0);
        headless.act(circling.next().unwrap());
    }
    headless.wait(0.3);
    headless.view();
    headless
}

#[test]
fn themes_and_spanish() {
    for theme in ["glass", "light", "contrast"] {
        let themed = [
            ("tiles", EVERY_TILE.to_owned()),
            ("card", WIN.to_owned()),
            ("settings", format!("{MIDGAME} --panel settings")),
        ];
        check(themed.map(|(name, options)| {
            (format!("{theme}-{name}"), app_at(&format!("{options} --theme {theme}")))
        }));
    }
    let small = [
        ("play", MIDGAME.to_owned()),
        ("card", OVER.to_owned()),
        ("menu", format!("{MIDGAME} --panel menu")),
        ("help", format!("{MIDGAME} --panel help")),
    ];
    check(small.map(|(name, options)| {
        (format!("spanish-{name}"), app_at(&format!("{options} --lang es --window 300x400")))
    }));
}

#[test]
fn the_other_languages_in_the_smallest_window() {
    for language in ["de", "fr", "pt-BR", "ru"] {
        for (name, options) in [("card", OVER.to_owned()), ("menu", format!("{MIDGAME} --panel menu"))] {
            check([(
                format!("{language}-{name}"),
                app_at(&format!("{options} --lang {language} --window 300x400")),
            )]);
        }
    }
}

#[test]
fn panels_empty_and_full() {
    let folder = folder_of_games();
    let full = |options: &str| {
        posed(&[&["--data-dir", path(folder.path())], &options.split(' ').collect::<Vec<_>>()[..]].concat())
    };
    for panel in ["menu", "games", "stats"] {
        check([
            (format!("{panel}-empty"), app_at(&format!("--seed 1 --panel {panel}"))),
            (format!("{panel}-full"), full(&format!("--panel {panel}"))),
        ]);
    }
    let watch =
        |headless: &mut HeadlessApp| assert!(headless.press("Replay") && headless.set_slider("Move", 200));
    check([
        ("help", app_at(&format!("{MIDGAME} --panel help"))),
        ("settings", app_at(&format!("{MIDGAME} --panel settings"))),
        ("spanish-games", full("--panel games --lang es --window 300x400")),
        ("spanish-stats", full("--panel stats --lang es --window 300x400")),
        ("stats-one-game", full("--panel stats --size 5")),
        ("replay", after(full("--panel games"), watch)),
        ("notice", after(app_at("--seed 1 --moves LURD"), |headless| headless.act(Action::NewGame))),
    ]);
}

/// From a review's key moment to its end.
fn to_the_advice(headless: &mut HeadlessApp) {
    (0..6).for_each(|_| headless.act(Action::Move(Direction::Down)));
}

#[test]
fn coach() {
    let game = format!("--seed 3 --moves {} --panel review", hasty_moves(3));
    check_options(&[
        ("hint", &format!("{MIDGAME} --panel hint")),
        ("hint-size-7", &format!("--seed 1 --size 7 --moves {} --panel hint", "LURD".repeat(60))),
        ("hint-wide", &format!("{MIDGAME} --panel hint --window 1280x720")),
        ("spanish-hint", &format!("{MIDGAME} --panel hint --lang es --window 300x400")),
        ("hint-engine", &format!("{MIDGAME} --panel hint --coach engine --window 900x600")),
        ("review", &game),
        ("review-engine", &format!("{game} --coach engine")),
        ("review-size-5", &format!("--seed 1 --size 5 --moves {} --panel review", "LURD".repeat(400))),
        ("review-wide", &format!("{game} --window 1280x720")),
        ("light-review", &format!("{game} --window 900x600 --theme light")),
        ("contrast-review", &format!("{game} --theme contrast")),
        ("spanish-review", &format!("{game} --lang es --window 300x400")),
    ]);
    let pressing = |options: &str, names: &[&str]| {
        after(app_at(options), |headless| {
            names.iter().for_each(|name| assert!(headless.press(name), "{name}"))
        })
    };
    let trying = |options: &str| {
        after(pressing(options, &["Try it yourself"]), |headless| {
            practice::answer(headless, Direction::Up, "Mistake")
        })
    };
    let warned = after(pressing(MIDGAME, &["Menu", "Settings", "Warn me", "Back", "Close"]), |headless| {
        headless.act(Action::Move(Direction::Up));
    });
    check([
        ("hint-all-moves", pressing(&format!("{MIDGAME} --panel hint"), &["All four moves"])),
        ("review-lesson", after(app_at(&game), to_the_advice)),
        ("review-trial", trying(&game)),
        ("review-trial-wide", trying(&format!("{game} --window 1280x720 --theme glass"))),
        ("review-help", after(app_at(&game), |headless| headless.act(Action::Open(PanelName::HELP)))),
        ("autoplay", pressing(MIDGAME, &["Menu", "Autoplay"])),
        ("autoplay-paused", pressing(MIDGAME, &["Menu", "Autoplay", "Pause"])),
        ("warning", warned),
    ]);
}

#[test]
fn sharing() {
    let panel =
        |options: &str| after(app_at(options), |headless| headless.act(Action::Open(PanelName::SHARE)));
    let folder = tempfile::tempdir().unwrap();
    let message = folder.path().join("message.txt");
    fs::write(&message, "glass2048/4x4/7/21172/8b34").unwrap();
    let challenge = |option: &str| posed(&[path(&message), "--moves", &human_moves(7, 1000)[..500], option]);
    check([
        ("share", panel(&format!("{WIN} --theme glass"))),
        ("spanish-share", panel(&format!("{OVER} --lang es --window 300x400"))),
        ("challenge", challenge("--theme=glass")),
        ("challenge-smallest", challenge("--window=300x400")),
    ]);
    let arguments: Vec<&str> = ["share", "-"].into_iter().chain(WIN.split(' ')).collect();
    check_pictures([("share-picture", decode(&command(&arguments).output().unwrap().stdout))]);
}

#[test]
fn the_tolerance_catches_what_a_player_would_notice() {
    let spoiled = |options: &str, spoil: &dyn Fn(&mut Shape)| {
        let mut headless = app_at(options);
        let sound = drawn(&headless);
        [&mut headless.scene.base, &mut headless.scene.overlay]
            .into_iter()
            .flatten()
            .for_each(|primitive| spoil(&mut primitive.shape));
        !alike(&sound, &drawn(&headless))
    };
    assert!(!spoiled(MIDGAME, &|_| {}));
    let faintest_glow = "--board 0,0,0/0,128,0/0,0,0";
    assert!(spoiled(faintest_glow, &|shape| if let Shape::Glow(glow) = shape {
        glow.color.alpha = 0.0
    }));
    assert!(spoiled(WIN, &|shape| if let Shape::Glass(glass) = shape {
        glass.sigma = 0.5
    }));
    assert!(spoiled("--seed 1", &|shape| if let Shape::Text(text) = shape {
        text.content = text.content.replace("reach 2048", "reach 2046").into()
    }));
    assert!(spoiled(MIDGAME, &|shape| if let Shape::Text(text) = shape
        && &*text.content == "2"
    {
        text.anchor.x += 2.0
    }));
    assert!(spoiled("--seed 1", &|shape| if let Shape::Quad(quad) = shape
        && quad.outline.rect.width == 96.0
    {
        quad.outline.rect.y += 2.0
    }));
}

#[cfg(feature = "desktop-tests")]
#[test]
fn the_tolerance_absorbs_another_driver() {
    for (name, options) in [
        ("card-win", format!("{WIN} --theme dark")),
        ("mid-slide", format!("{MERGE} --theme dark --at 0.03")),
        ("card-mid-zoom", format!("{OVER} --theme dark --at 0.32")),
        ("glass-burst", format!("{WIN} --theme glass --at 0.42")),
        ("glass-burst-and-card", format!("{WIN} --theme glass --at 0.95 --scale 1.5")),
        ("light-card", format!("{WIN} --theme light")),
    ] {
        for backend in ["gl", "vulkan"] {
            let arguments = [&["screenshot", "-"], &options.split(' ').collect::<Vec<_>>()[..]].concat();
            let picture = decode(
                &crate::program::command(&arguments).env("WGPU_BACKEND", backend).output().unwrap().stdout,
            );
            assert!(alike(&picture, &drawn(&app_at(&options))), "{name} on {backend}");
        }
    }
}

#[test]
fn flat_areas_read_back_exactly_and_resting_edges_are_sharp() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let picture = drawn(&app_at(&format!("{MIDGAME} --scale {scale}")));
        let row =
            &picture.pixels[(115.0 * scale) as usize * picture.width as usize..][..picture.width as usize];
        let runs: Vec<u32> = row
            .chunk_by(|a, b| a == b)
            .map(|run| u32::from_be_bytes([0, run[0][0], run[0][1], run[0][2]]))
            .collect();
        let (window, board, cell, two) = (0x3b414d, 0x1b1f27, 0x262b35, 0x3b4252);
        assert_eq!(
            runs,
            [window, board, cell, board, cell, board, two, board, cell, board, window],
            "at {scale}"
        );
    }
}
