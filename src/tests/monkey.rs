//! 100,000 random actions, window sizes and clock jumps, in four seeded runs.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::layout::assert_well_laid_out;
use super::{NEARLY_OVER, NEARLY_WON, Rig, challenge_code};
use crate::action::{Action, PanelName};
use crate::app::{Fingers, Input, PointerEvent};
use crate::geometry::{Point, Viewport};
use crate::message::message;
use crate::render::Fonts;
use crate::ui::Assistive;

const KEYS: &str = "Left Right Up Down Left Right Up Down Tab Shift+Tab Enter Space Escape Escape Ctrl+Z Ctrl+Y Ctrl+N Ctrl+C \
                    Ctrl+V Ctrl+R H P M B V F1 Home End PageUp PageDown Delete \
                    0 1 2 4 8 Backspace A Shift+F";

fn step(rig: &mut Rig, random: &mut Xoshiro256PlusPlus) {
    let node = rig
        .app
        .tree()
        .nodes
        .iter()
        .filter(|node| node.takes_focus() || node.command.is_some())
        .collect::<Vec<_>>();
    let (key, center) = node.choose(random).map(|node| (node.key, node.rect.center())).unwrap();
    let zoom = rig.app.tree().window.zoom;
    let (on_node, anywhere) = (
        Point::new(center.x * zoom, center.y * zoom),
        Point::new(random.random_range(-50.0..900.0), random.random_range(-50.0..900.0)),
    );
    match random.random_range(0..100) {
        0..50 => rig.key(
            KEYS.split_whitespace().collect::<Vec<_>>().choose(random).unwrap(),
            random.random_bool(0.1),
        ),
        50..65 => rig.drag(on_node, if random.random_bool(0.8) { on_node } else { anywhere }),
        65..77 => {
            use PointerEvent::*;
            let events = [
                Moved(on_node),
                Moved(anywhere),
                Pressed,
                Released,
                Left,
                Cancelled,
                Wheel(anywhere.x - 400.0),
                Pan(anywhere, Fingers::Landed),
            ];
            rig.send(Input::Pointer(*events.choose(random).unwrap()));
        }
        77..82 => {
            let requests =
                [Assistive::Focus, Assistive::Press, Assistive::Step(-1), Assistive::Set(usize::MAX)];
            rig.send(Input::Assistive(key, *requests.choose(random).unwrap()));
        }
        82..88 => {
            let most = *[2, 300, 1000, 5000].choose(random).unwrap();
            let scale = *[1.0, 1.25, 1.5, 2.0].choose(random).unwrap();
            rig.send(Input::Resized(Viewport {
                width: random.random_range(0..most),
                height: random.random_range(0..most),
                scale,
            }));
        }
        88..90 => {
            let [won, over] = [NEARLY_WON, NEARLY_OVER].map(|board| challenge_code(board, 500));
            let texts = [
                NEARLY_WON,
                NEARLY_OVER,
                "nonsense",
                "2 4 2/4 2 4/2 4 2",
                "2^40 2^40 0/0 0 0/0 0 2",
                &won,
                &over,
            ];
            rig.world.clipboard = texts.choose(random).unwrap().to_string();
            if rig.world.picture.take().is_some() {
                rig.send(Input::Picture(Ok(message!("share-picture-copied"))));
            }
        }
        // These lie too deep in the menu for chance alone to reach them often.
        90 => {
            let panels = [PanelName::PRACTICE, PanelName::LESSONS, PanelName::DRILLS, PanelName::DAILY];
            let ways_in: Vec<Action> = panels.map(Action::Open).into_iter().chain([Action::Edit]).collect();
            rig.act(*ways_in.choose(random).unwrap());
        }
        _ => rig.wait(*[0.001, 0.05, 0.3, 1.0, 86_400.0].choose(random).unwrap()),
    }
}

/// A screen reader can reach every node from the window, has a focus, and hears the board as it is.
fn assert_readable(rig: &mut Rig) {
    let update = rig.app.accessibility_tree();
    let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut reached = vec![update.tree.as_ref().unwrap().root];
    let mut next = 0;
    while let Some(id) = reached.get(next) {
        reached.extend(nodes[id].children());
        next += 1;
    }
    assert_eq!((reached.len(), nodes.len()), (update.nodes.len(), update.nodes.len()));
    assert!(
        nodes[&update.focus].supports_action(accesskit::Action::Focus) || nodes[&update.focus].is_disabled()
    );

    let cells = update.nodes.iter().filter(|(_, node)| node.role() == accesskit::Role::GridCell);
    let value = |name: &str| name.split(',').next().unwrap().parse().unwrap_or(0);
    let heard: Vec<u64> = cells.map(|(_, node)| value(node.label().unwrap())).collect();
    assert_eq!(heard, rig.app.shown().board().rows().concat());
}

fn run(seed: u64) {
    let (mut random, fonts) = (Xoshiro256PlusPlus::seed_from_u64(seed), Fonts::embedded());
    let mut rig = Rig::new(if seed == 4 { &["--strict"] } else { &["--seed", "1"] });
    for _ in 0..25 {
        for count in 0..1000 {
            step(&mut rig, &mut random);
            assert_well_laid_out(rig.app.tree(), &fonts);
            rig.view();
            if count % 20 == 0 {
                rig.frames_until_still();
                assert_readable(&mut rig);
            }
        }
        // Closing all that is open leaves it idle, on the game that a restart finds.
        rig.keys(&["Escape"; 24].join(" "));
        rig.app.tree();
        rig.wait(1.0);
        rig.frames_until_still();
        // A strict game's clock ticks for as long as the window has the focus.
        rig.send(Input::Unfocused);
        assert_eq!(rig.app.deadline(), None);
        let restarted = rig.again(&[]);
        assert_eq!((restarted.app.shown(), rig.catalog().unreadable), (rig.app.shown(), vec![]));
        rig = restarted;
    }
}

#[test]
fn first_quarter() {
    run(1);
}

#[test]
fn second_quarter() {
    run(2);
}

#[test]
fn third_quarter() {
    run(3);
}

#[test]
fn fourth_quarter() {
    run(4);
}
