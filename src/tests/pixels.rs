//! The themes' promises, checked on the pixels that the GPU draws.

use std::sync::OnceLock;

use super::perception::{self, contrast, linear};
use super::{NEARLY_WON, Rig};
use crate::color::Color;
use crate::geometry::{Point, Rect};
use crate::render::{Fonts, Gpu, Offscreen, Picture};
use crate::scene::{Align, Font, MeasureText, Shape, Text};
use crate::shell::Adapters;

const THEMES: [&str; 3] = ["glass", "light", "contrast"];
const EVERY_TILE: &str = "2 4 8 16/256 128 64 32/512 1024 2048 4096/65536 32768 16384 0";

/// Each text of the settled scene that no sheet covers or dims, with its clip; and the picture with no text.
fn texts_and_ground(rig: &mut Rig) -> (Vec<(Text, Option<Rect>)>, Picture) {
    static GPU: OnceLock<Gpu> = OnceLock::new();
    rig.wait(10.0);
    rig.view();
    let has_sheet = rig.app.tree().sheet().is_some();
    let scene = &mut rig.scene;
    let mut texts = Vec::new();
    for (layer, is_under_sheet) in [(&mut scene.base, true), (&mut scene.overlay, false)] {
        for primitive in layer.extract_if(.., |primitive| matches!(primitive.shape, Shape::Text(_))) {
            let Shape::Text(text) = primitive.shape else { continue };
            let is_covered = is_under_sheet && has_sheet;
            // A numeral's relief is no more than its shadow.
            if !is_covered && text.color.alpha > 0.5 {
                texts.push((text, primitive.clip));
            }
        }
    }
    let mut offscreen =
        Offscreen::new(GPU.get_or_init(|| Adapters::of_this_machine().first_that(Ok).unwrap()).clone());
    (texts, rig.draw(&mut offscreen).unwrap().0)
}

fn color_at(picture: &Picture, point: Point, scale: f32) -> Color {
    let (x, y) = ((point.x * scale) as usize, (point.y * scale) as usize);
    Color { rgb: picture.pixels[y * picture.width as usize + x], alpha: 1.0 }
}

#[test]
fn any_two_tiles_look_different() {
    for theme in THEMES {
        let mut faces = Vec::new();
        // The second board has the one tile that the first has no room for.
        for board in [EVERY_TILE, "8192 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"] {
            let mut rig = Rig::new(&["--board", board, "--theme", theme]);
            let place = rig.find("Board").unwrap();
            let (texts, picture) = texts_and_ground(&mut rig);
            let numerals = texts.into_iter().filter(|(text, _)| place.contains(text.anchor));
            faces.extend(numerals.map(|(text, _)| (text.content, color_at(&picture, text.anchor, 1.0))));
        }
        assert_eq!(faces.len(), 16);
        for (index, (tile, color)) in faces.iter().enumerate() {
            for (other, other_color) in &faces[..index] {
                let difference = perception::difference(linear(*color), linear(*other_color));
                assert!(difference >= 10.0, "{theme}: {tile} and {other} differ by {difference:.1}");
            }
        }
    }
}

/// Where the capitals' tops and feet are, along the whole line.
fn points_behind(text: &Text, fonts: &Fonts) -> Vec<Point> {
    let width = fonts.width(&text.content, text.font) * text.size;
    let left = match text.align {
        Align::Left => text.anchor.x,
        Align::Center => text.anchor.x - width / 2.0,
        Align::Right => text.anchor.x - width,
    };
    let column = |step: u8| {
        let x = left + width * (f32::from(step) + 0.5) / 8.0;
        [-0.35, 0.0, 0.35].map(|share| Point::new(x, text.anchor.y + share * text.size))
    };
    (0..8).flat_map(column).collect()
}

#[test]
fn all_text_stands_out_from_what_is_drawn_behind_it() {
    let brightest = "1024 1024 128 128/128 256 131072 512/131072 128 256 128/256 512 128 256";
    let screens = [
        (EVERY_TILE, "1280x720", "H"),
        ("8192 131072 0/0 0 0/0 0 0", "492x636", "H"),
        (NEARLY_WON, "492x636", "Left"),
        (brightest, "492x636", "Left"),
        (brightest, "492x636", "M"),
        (brightest, "492x636", "F1"),
        ("0 0 0 2/0 2 2 0/8 16 32 8/256 128 64 32", "900x600", "Up Ctrl+R"),
    ];
    let (fonts, mut faint) = (Fonts::embedded(), Vec::new());
    for theme in THEMES {
        for (board, window, keys) in screens {
            let mut rig = Rig::new(&["--board", board, "--theme", theme, "--window", window]);
            rig.keys(keys);
            let (texts, picture) = texts_and_ground(&mut rig);
            assert!(texts.len() > 6);
            for (text, clip) in texts.iter().filter(|(text, _)| text.font != Font::Icons) {
                let mut points = points_behind(text, &fonts);
                points.retain(|&point| clip.is_none_or(|clip| clip.contains(point)));
                let grounds = points.into_iter().map(|point| color_at(&picture, point, rig.scene.scale));
                let least =
                    grounds.map(|ground| contrast(text.color.over(ground), ground)).fold(21.0, f64::min);
                let is_large_numeral =
                    text.font == Font::Bold && text.size >= 19.0 && text.content.parse::<u64>().is_ok();
                if least < if is_large_numeral { 3.0 } else { 4.5 } {
                    faint.push(format!("{theme}, after {keys}: {} has {least:.2}", text.content));
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}
