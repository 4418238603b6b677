//! Nothing clips or overlaps: on any screen, at any size, in any language.

use super::{NEARLY_OVER, NEARLY_WON, Rig};
use crate::action::{Action, GameAction, Panel};
use crate::app::Input;
use crate::geometry::{Rect, Viewport};
use crate::locale::LANGUAGES;
use crate::render::Fonts;
use crate::scene::{Align, Font, MeasureText, Shape, Text};
use crate::ui::{Plane, Tree};

fn texts(tree: &Tree, plane: Plane) -> impl Iterator<Item = &Text> {
    tree.paint(plane)
        .iter()
        .filter_map(|primitive| if let Shape::Text(text) = &primitive.shape { Some(text) } else { None })
}

fn extent(text: &Text, fonts: &Fonts) -> Rect {
    let width = fonts.width(&text.content, text.font) * text.size;
    let shift = match text.align {
        Align::Left => width / 2.0,
        Align::Center => 0.0,
        Align::Right => -width / 2.0,
    };
    Rect::around(text.anchor, width, text.size * 0.75).shifted(shift, 0.0)
}

pub fn assert_well_laid_out(tree: &Tree, fonts: &Fonts) {
    let window = tree.window.inset(-0.01, -0.01);
    let mut keys = std::collections::HashSet::new();
    for node in &tree.nodes {
        // In a window of a few pixels, one pixel is more than a cell.
        let is_cell = matches!(node.role, crate::ui::Role::Cell(_));
        assert!(is_cell || (!node.rect.is_empty() && window.encloses(node.rect)), "{node:?} in {window:?}");
        assert!(keys.insert(node.key) && !node.name.is_empty(), "{node:?}");
    }
    for plane in [Plane::Base, Plane::Sheet] {
        let outer = tree.sheet().filter(|_| plane == Plane::Sheet).map_or(window, |sheet| sheet.rect);
        let words = texts(tree, plane).map(|text| (&*text.content, extent(text, fonts)));
        let controls = tree
            .nodes
            .iter()
            .filter(|node| node.plane == plane && (node.action.is_some() || node.takes_focus()));
        let controls = controls
            .filter(|node| !matches!(node.role, crate::ui::Role::List))
            .map(|node| (&*node.name, node.rect));
        for things in [words.collect::<Vec<_>>(), controls.collect()] {
            for (index, (name, rect)) in things.iter().enumerate() {
                assert!(outer.encloses(*rect), "{name} is outside {outer:?}");
                let overlapped =
                    things[..index].iter().find(|(_, other)| other.overlaps(rect.inset(0.1, 0.1)));
                assert!(overlapped.is_none(), "{name} overlaps {overlapped:?} in {window:?}");
            }
        }
    }
}

#[test]
fn every_screen_fits_every_window_in_every_language() {
    let circling = "LURD".repeat(60);
    let open = |panel| vec![Action::Open(Panel::Menu), Action::Open(panel)];
    let screens: [(&[&str], Vec<Action>); 12] = [
        (&["--board", NEARLY_WON, "--score", "987654321"], vec![Action::Hint]),
        (&["--board", NEARLY_WON, "--score", "987654321", "--moves", "L"], vec![]),
        (&["--board", NEARLY_OVER, "--score", "987654321", "--moves", "R"], vec![]),
        (&["--seed", "18446744073709551615", "--size", "8", "--moves", &circling], vec![Action::NewGame]),
        (&["--seed", "1", "--moves", &circling], vec![Action::Review]),
        (&["--seed", "2"], vec![Action::Autoplay]),
        (
            &["--seed", "3", "--moves", &circling],
            [open(Panel::Games), vec![Action::Selected(GameAction::Watch)]].concat(),
        ),
        (&["--daily"], vec![Action::Open(Panel::Menu)]),
        (&[], open(Panel::Games)),
        (&[], open(Panel::Stats)),
        (&[], open(Panel::Settings)),
        (&[], open(Panel::Help)),
    ];
    let sides = [
        (300, 400),
        (300, 1200),
        (359, 400),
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
    let (first, fonts) = (Rig::new(&[]), Fonts::embedded());
    for ((arguments, actions), (language, _)) in
        screens.iter().flat_map(|screen| LANGUAGES.iter().map(move |language| (screen, language)))
    {
        let mut rig = first.again(&[arguments, &["--lang", language][..]].concat());
        actions.iter().for_each(|&action| rig.send(Input::Action(action)));
        for size in sides {
            rig.send(Input::Resized(Viewport::from_logical(size, 1.25)));
            let tree = rig.app.tree();
            assert_well_laid_out(tree, &fonts);
            for text in
                [Plane::Base, Plane::Sheet, Plane::Floating].into_iter().flat_map(|plane| texts(tree, plane))
            {
                let is_whole = !text.content.ends_with('…') && (text.font == Font::Icons || text.size >= 7.5);
                assert!(is_whole, "{:?} is cut short or shrunk to {} at {size:?}", text.content, text.size);
            }
        }
    }
}

#[test]
fn numerals_have_their_sizes_and_shorten_when_they_must() {
    let numerals = |window: &str, board: &str| {
        let mut rig = Rig::new(&["--board", board, "--window", window]);
        rig.view();
        let board = rig.app.tree().board.outline.rect;
        let texts = rig
            .scene
            .base
            .iter()
            .filter_map(|piece| if let Shape::Text(text) = &piece.shape { Some(text) } else { None });
        texts
            .filter(|text| board.contains(text.anchor))
            .map(|text| format!("{} {:.0}", text.content, text.size))
            .collect::<Vec<_>>()
    };
    let sizes = numerals("492x636", "64 128 1024 16384/131072 1048576 0 0/0 0 0 0/0 0 0 0");
    assert_eq!(sizes, ["64 40", "128 34", "1024 28", "16384 23", "131072 20", "1M 40"]);
    assert!(numerals("300x400", &format!("16384{}", " 0".repeat(63)))[0].starts_with("16k "));
}
