//! Nothing is cut off or overlaps: on any screen, at any size, in any language.

use super::{NEARLY_OVER, NEARLY_WON, Rig, challenge_code};
use crate::action::{Action, PanelName};
use crate::app::{Input, Role, Tree};
use crate::geometry::{Rect, Viewport};
use crate::locale::LANGUAGES;
use crate::message::message;
use crate::render::Fonts;
use crate::scene::{Align, Font, MeasureText, Rounded, Shape, Text};
use crate::ui::Plane;

const WINDOWS: [(u32, u32); 14] = [
    (300, 400),
    (300, 1200),
    (359, 400),
    (400, 400),
    (420, 545),
    (492, 636),
    (559, 400),
    (560, 400),
    (700, 500),
    (800, 571),
    (1008, 720),
    (1280, 720),
    (2400, 400),
    (3840, 2160),
];

/// Each line of text that shows, and the place that it takes.
fn lines<'a>(tree: &'a Tree, plane: Plane, fonts: &Fonts) -> Vec<(&'a Text, Rect)> {
    let mut lines = Vec::new();
    for primitive in tree.paint(plane) {
        let Shape::Text(text) = &primitive.shape else { continue };
        let width = fonts.width(&text.content, text.font) * text.size;
        let shift = match text.align {
            Align::Left => width / 2.0,
            Align::Center => 0.0,
            Align::Right => -width / 2.0,
        };
        let extent = Rect::around(text.anchor, width, text.size * 0.75).shifted(shift, 0.0);
        // Scrolling may hide a line's top or bottom, but never its start or end.
        if let Some(visible) = extent.intersection(primitive.clip.unwrap_or(extent)) {
            assert!(visible.width > extent.width - 0.1, "{} is cut at the side", text.content);
            lines.push((text, visible));
        }
    }
    lines
}

fn assert_apart_and_within(things: &[(&str, Rect)], outer: Rect) {
    for (index, (name, rect)) in things.iter().enumerate() {
        assert!(outer.inset(-0.1, -0.1).encloses(*rect), "{name} at {rect:?} is outside {outer:?}");
        let overlapped = things[..index].iter().find(|(_, other)| other.overlaps(rect.inset(0.1, 0.1)));
        assert!(overlapped.is_none(), "{name} overlaps {overlapped:?} in {outer:?}");
    }
}

pub fn assert_well_laid_out(tree: &Tree, fonts: &Fonts) {
    let window = tree.window.rect;
    let mut keys = std::collections::HashSet::new();
    for node in &tree.nodes {
        let (name, rect) = (&node.name, node.rect);
        assert!(keys.insert(node.key) && !node.name.is_empty(), "{name:?} at {rect:?}");
        // In a window of a few pixels, one pixel is more than a cell.
        if !matches!(node.role, Role::Cell { .. }) {
            let is_inside = node.visible_part().is_none_or(|part| window.inset(-0.1, -0.1).encloses(part));
            assert!(!node.rect.is_empty() && is_inside, "{name:?} at {rect:?} in {window:?}");
        }
    }
    let notice = tree.nodes.iter().find(|node| matches!(node.role, Role::Alert));
    let planes = [(Plane::Base, None), (Plane::Sheet, tree.sheet()), (Plane::Floating, notice)];
    for (plane, container) in planes {
        let outer = container.map_or(window, |node| node.rect);
        let mut words: Vec<_> =
            lines(tree, plane, fonts).iter().map(|(text, rect)| (&*text.content, *rect)).collect();
        // A tooltip is painted last, and may lie over anything.
        let is_tooltip = |name: &str| tree.nodes.iter().any(|node| node.needs_tooltip && node.name == name);
        if let Some(tooltip) = words.pop_if(|(name, _)| plane == Plane::Floating && is_tooltip(name)) {
            assert_apart_and_within(&[tooltip], window);
        }
        assert_apart_and_within(&words, outer);

        let controls = tree.nodes.iter().filter(|node| node.command.is_some() || node.takes_focus());
        let controls = controls.filter(|node| node.plane == plane && !matches!(node.role, Role::List));
        let controls: Vec<_> =
            controls.filter_map(|node| Some((&*node.name, node.visible_part()?))).collect();
        assert_apart_and_within(&controls, outer);
    }
}

fn illegible_lines(tree: &Tree, fonts: &Fonts) -> Vec<String> {
    let mut faults = Vec::new();
    for plane in [Plane::Base, Plane::Sheet, Plane::Floating] {
        for (text, _) in lines(tree, plane, fonts) {
            if text.content.ends_with('…') {
                faults.push(format!("{:?} is cut short", text.content));
            }
            // Only a number may be written smaller than the smallest style.
            let is_number = text.content.chars().filter(|letter| letter.is_alphabetic()).count() <= 1;
            let least = if is_number || text.font == Font::Icons { 7.5 } else { 10.5 };
            if text.size < least {
                faults.push(format!("{:?} is shrunk to {:.1}", text.content, text.size));
            }
        }
    }
    faults
}

type Steps = fn(&mut Rig);

/// The options and the steps that lead to a screen.
pub type Screen = (Vec<String>, Steps);

pub fn screen(options: &[&str], steps: Steps) -> Screen {
    (options.iter().map(|option| option.to_string()).collect(), steps)
}

pub fn screens() -> Vec<Screen> {
    use super::{daily, editor, keys, lessons, practice, progress, review, shapes, strict};
    let lists = [
        main_screens,
        daily::screens,
        editor::screens,
        keys::screens,
        lessons::screens,
        practice::screens,
        progress::screens,
        review::screens,
        shapes::screens,
        strict::screens,
    ];
    lists.into_iter().flat_map(|list| list()).collect()
}

fn main_screens() -> Vec<Screen> {
    let circling = "LURD".repeat(60);
    let screens: Vec<(&[&str], Steps)> = vec![
        (&["--board", NEARLY_WON, "--score", "987654321"], |rig| rig.act(Action::Hint)),
        (&["--board", NEARLY_WON, "--score", "987654321", "--moves", "L"], |_| {}),
        (&["--board", NEARLY_OVER, "--score", "987654321", "--moves", "R"], |_| {}),
        (&["--seed", "18446744073709551615", "--size", "8", "--moves", "CIRCLING"], |rig| {
            rig.act(Action::NewGame)
        }),
        (&["--seed", "1", "--moves", "LDLDLDRDLDRD"], |rig| {
            rig.act(Action::Hint);
            rig.choose("hint-all-moves");
        }),
        (&["--seed", "2"], |rig| rig.act(Action::Autoplay)),
        (&["--seed", "2"], |rig| rig.keys("P Space")),
        (&["--seed", "3", "--moves", "CIRCLING"], |rig| {
            rig.act(Action::Open(PanelName("games")));
            rig.choose("watch");
        }),
        (&["--daily"], |rig| rig.act(Action::Open(PanelName::MENU))),
        (&[], |rig| open_from_menu(rig, "games")),
        (&[], |rig| open_from_menu(rig, "stats")),
        (&[], |rig| open_from_menu(rig, "settings")),
        (&[], |rig| open_from_menu(rig, "help")),
        (&["--seed", "1", "--moves", "CIRCLING"], |rig| rig.keys("Ctrl+R F1")),
        (&["--seed", "2"], |rig| rig.keys("P F1")),
        (&[], |rig| rig.act(Action::Copy)),
        (&["--seed", "1", "--moves", "LURD"], |rig| {
            let unfinished = crate::saved::format::write(&rig.saved());
            rig.send(Input::Pasted(unfinished));
        }),
        (&["--board", NEARLY_WON, "--score", "987654321", "--moves", "L"], |rig| {
            rig.act(Action::Open(PanelName::SHARE));
            rig.keys("Enter");
        }),
        (&["--seed", "18446744073709551615", "--size", "8", "--moves", "CIRCLING"], |rig| {
            rig.act(Action::Open(PanelName::SHARE))
        }),
        (&[], |rig| take_challenge(rig, NEARLY_WON, "Escape")),
        (&[], |rig| take_challenge(rig, NEARLY_WON, "Left")),
        (&[], |rig| {
            take_challenge(rig, NEARLY_WON, "Escape H");
            rig.choose("hint-all-moves");
        }),
        (&[], |rig| take_challenge(rig, NEARLY_OVER, "Escape Right")),
        (&[], |rig| {
            let cause = message!("file-damaged", line = 1234_u64, text = "LURDLURD 12 zzzz");
            let path = "/home/someone/.local/share/glass2048/games/2026-12-25-4x4-0a1b2c3d4e.2048";
            rig.send(Input::Problem(message!("save-recovered", path = path, cause = cause)));
        }),
    ];
    let own = |options: &[&str]| options.iter().map(|option| option.replace("CIRCLING", &circling)).collect();
    screens.into_iter().map(|(options, steps)| (own(options), steps)).collect()
}

fn take_challenge(rig: &mut Rig, board: &str, keys: &str) {
    rig.send(Input::Pasted(challenge_code(board, 987_654_321)));
    rig.keys(keys);
}

fn open_from_menu(rig: &mut Rig, panel: &'static str) {
    rig.act(Action::Open(PanelName::MENU));
    rig.act(Action::Open(PanelName(panel)));
}

/// In every window and every language.
pub fn assert_all_fit(screens: Vec<Screen>) {
    // A translator wants the whole list, not the first fault.
    let (fonts, mut faults) = (Fonts::embedded(), std::collections::BTreeMap::new());
    for_each_window(
        screens,
        |_| &LANGUAGES,
        |rig, size| {
            assert_well_laid_out(rig.app.tree(), &fonts);
            faults.extend(illegible_lines(rig.app.tree(), &fonts).into_iter().map(|fault| (fault, size)));
        },
    );
    assert!(faults.is_empty(), "{faults:?}");
}

/// `languages` picks those for a screen, by its place in the list.
fn for_each_window(
    screens: Vec<Screen>,
    languages: fn(usize) -> &'static [(&'static str, &'static include_dir::Dir<'static>)],
    mut check: impl FnMut(&mut Rig, (u32, u32)),
) {
    let first = Rig::new(&[]);
    for (index, (options, steps)) in screens.into_iter().enumerate() {
        for (language, _) in languages(index) {
            let options: Vec<&str> = options.iter().map(String::as_str).chain(["--lang", language]).collect();
            let mut rig = first.again(&options);
            steps(&mut rig);
            for size in WINDOWS {
                rig.send(Input::Resized(Viewport::from_logical(size, 1.25)));
                check(&mut rig, size);
            }
        }
    }
}

#[test]
fn the_main_screens_fit_every_window_in_every_language() {
    assert_all_fit(main_screens());
}

#[test]
fn tab_brings_every_control_into_view() {
    // Each press of Tab is a layout, so here the screens take the languages in turn.
    let in_turn = |index: usize| std::slice::from_ref(&LANGUAGES[index % LANGUAGES.len()]);
    for_each_window(screens(), in_turn, |rig, size| {
        let stops = rig.app.tree().reachable().filter(|node| node.takes_focus()).count();
        let mut visited = std::collections::HashSet::new();
        for _ in 0..stops {
            rig.keys("Tab");
            let node = rig.app.tree().focused().unwrap();
            let shown = node.visible_part().map_or(0.0, Rect::area);
            assert!(shown > 0.99 * node.rect.area(), "{} is out of view at {size:?}", node.name);
            visited.insert(node.key);
        }
        assert_eq!(visited.len(), stops);
    });
}

#[test]
fn a_short_notice_hides_neither_the_board_nor_the_toolbar() {
    let mut rig = Rig::new(&["--seed", "1", "--moves", "LURD"]);
    rig.act(Action::NewGame);
    for size in WINDOWS {
        rig.send(Input::Resized(Viewport::from_logical(size, 1.0)));
        let notice = rig.find("New game. Your last").unwrap();
        for name in ["Board", "Undo", "Hint"] {
            assert!(!notice.overlaps(rig.find(name).unwrap()), "it hides {name} at {size:?}");
        }
    }
}

#[test]
fn a_long_notice_hides_no_control_of_a_panel_or_the_toolbar() {
    let mut rig = Rig::new(&["--seed", "1", "--moves", "LURD"]);
    let path = "/home/someone/.local/share/glass2048/backups/glass2048-backup-2026-12-31.json";
    for panel in [None, Some("menu"), Some("games"), Some("share"), Some("settings")] {
        panel.into_iter().for_each(|name| rig.act(Action::Open(PanelName(name))));
        rig.send(Input::BackedUp(message!("backup-saved", path = path)));
        for size in WINDOWS {
            rig.send(Input::Resized(Viewport::from_logical(size, 1.0)));
            let tree = rig.app.tree();
            let notice = tree.nodes.iter().find(|node| matches!(node.role, Role::Alert)).unwrap().rect;
            let buttons = tree.reachable().filter(|node| matches!(node.role, Role::Button));
            for button in buttons.filter(|node| node.plane != Plane::Floating) {
                let is_hidden = button.visible_part().is_some_and(|part| part.overlaps(notice));
                assert!(!is_hidden, "it hides {} in {panel:?} at {size:?}", button.name);
            }
        }
    }
}

/// The windows that the design is made for.
const ROOMY: [&str; 4] = ["390x800", "492x636", "1280x720", "1920x1080"];

#[test]
fn the_board_keeps_its_place_for_a_hint_and_a_notice() {
    for (window, (language, _)) in
        ROOMY.into_iter().flat_map(|window| LANGUAGES.iter().map(move |language| (window, language)))
    {
        let mut rig =
            Rig::new(&["--seed", "1", "--moves", "LDLDLDRDLDRD", "--window", window, "--lang", language]);
        let place = rig.app.tree().anchor("board");
        for keys in ["H", "Left", "Escape Ctrl+Z", "Ctrl+C", "Ctrl+N"] {
            rig.keys(keys);
            assert_eq!(rig.app.tree().anchor("board"), place, "after {keys} at {window} in {language}");
        }
    }
}

#[test]
fn a_review_keeps_the_whole_board_or_in_the_default_window_three_quarters_of_it() {
    let circling = "LURD".repeat(40);
    for window in ROOMY {
        let mut rig = Rig::new(&["--seed", "1", "--moves", &circling, "--window", window]);
        let before = rig.find("Board").unwrap();
        rig.keys("Ctrl+R");
        let during = rig.find("Board").unwrap();
        assert!(
            during == before || (window == "492x636" && during.width >= 0.745 * before.width),
            "{window}"
        );
        for keys in ["Down", "Down", "Right", "End", "Home"] {
            rig.keys(keys);
            assert_eq!(rig.find("Board"), Some(during), "after {keys} at {window}");
        }
    }
}

#[test]
fn play_has_four_controls_and_redo_only_when_there_is_something_to_redo() {
    let controls = |rig: &mut Rig| {
        let buttons = rig
            .app
            .tree()
            .nodes
            .iter()
            .filter(|node| matches!(node.role, Role::Button | Role::Toggle { .. }));
        buttons.map(|node| node.name.to_string()).collect::<Vec<_>>()
    };
    for window in ROOMY {
        let mut rig = Rig::new(&["--seed", "1", "--moves", "LDRD", "--window", window]);
        assert_eq!(controls(&mut rig), ["Undo", "Hint", "New game", "Menu"]);
        let undo = rig.find("Undo").unwrap();
        assert!(undo.height >= 43.9);
        rig.click("Undo");
        assert_eq!(controls(&mut rig), ["Undo", "Hint", "Redo", "New game", "Menu"]);
        assert!(rig.find("Undo").unwrap().contains(undo.center()), "it has moved from under the pointer");
    }
}

#[test]
fn the_tip_goes_after_a_few_moves_and_does_not_come_back() {
    let mut rig = Rig::new(&["--seed", "1"]);
    let has_tip = |rig: &mut Rig| {
        rig.app.tree().nodes.iter().any(|node| node.name.contains("2048") && node.name.len() > 20)
    };
    assert!(has_tip(&mut rig));
    rig.play("LDRDLDRDLDRD");
    assert!(!has_tip(&mut rig));
    rig.keys(&["Ctrl+Z"; 8].join(" "));
    rig.play("UL");
    assert!(!has_tip(&mut rig));
    rig.keys("Ctrl+N Escape");
    assert!(!has_tip(&mut rig) && !has_tip(&mut rig.again(&[])));
}

#[test]
fn a_hints_arrow_covers_no_numeral() {
    let fonts = Fonts::embedded();
    for board in [
        "1024 2 0/16384 131072 0/1024 4 0",
        "0 0 0/16384 131072 65536/1024 8192 4096",
        "0 2 1024/0 131072 16384/0 4 1024",
    ] {
        for window in ROOMY.into_iter().chain(["300x400"]) {
            let mut rig = Rig::new(&["--board", board, "--window", window]);
            rig.keys("H");
            rig.wait(5.0);
            rig.view();
            let tree = rig.app.tree();
            let is_badge = |outline: &Rounded| outline.radius == outline.rect.width / 2.0;
            let badge = tree.paint(Plane::Raised).iter().find_map(|piece| match piece.shape {
                Shape::Quad(quad) if is_badge(&quad.outline) => Some(quad.outline.rect),
                _ => None,
            });
            for piece in &rig.scene.base {
                if let Shape::Text(text) = &piece.shape
                    && text.font == Font::Bold
                    && text.align == Align::Center
                {
                    let width = fonts.width(&text.content, text.font) * text.size;
                    let extent = Rect::around(text.anchor, width, 0.75 * text.size);
                    assert!(!extent.overlaps(badge.unwrap()), "{} at {window}", text.content);
                }
            }
        }
    }
}

#[test]
fn numerals_have_their_sizes_and_shorten_when_they_must() {
    let numerals = |window: &str, board: &str| {
        let mut rig = Rig::new(&["--board", board, "--window", window]);
        rig.view();
        let board = rig.app.tree().anchor("board").unwrap();
        let texts = rig
            .scene
            .base
            .iter()
            .filter_map(|piece| if let Shape::Text(text) = &piece.shape { Some(text) } else { None });
        texts
            .filter(|text| board.contains(text.anchor) && text.color.alpha == 1.0)
            .map(|text| format!("{} {:.0}", text.content, text.size))
            .collect::<Vec<_>>()
    };
    let sizes = numerals("492x636", "64 128 1024 16384/131072 1048576 0 0/0 0 0 0/0 0 0 0");
    assert_eq!(sizes, ["64 40", "128 34", "1024 28", "16384 23", "131072 20", "1M 40"]);
    assert!(numerals("300x400", &format!("16384{}", " 0".repeat(63)))[0].starts_with("16k "));
}
