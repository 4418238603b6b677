//! A primitive's clip rectangle, checked on pixels for every kind of shape.

use glass2048::internals::{
    Clip, Color, Counts, Font, Fonts, Glass, Glow, Lighting, Lit, Picture, Point, Primitive, Quad, Rect,
    Ring, Rounded, Scene, Shape, Slab, Stroke, Text, Transform,
};

use crate::pictures::offscreen;

const SIDE: u32 = 200;
const SCALE: f32 = 1.25;
const OUTLINE: Rounded = Rounded { rect: Rect::new(20.0, 20.0, 100.0, 100.0), radius: 8.0 };
/// In device pixels it runs from (51, 45) to (101, 90).
const CLIP: Rect = Rect::new(41.0, 36.0, 40.0, 36.0);

fn quad(fill: Color) -> Shape {
    Shape::Quad(Quad { outline: OUTLINE, fill, border: Color::CLEAR, border_width: 0.0 })
}

/// Each lies partly inside `CLIP` and partly outside it.
fn shapes() -> [Shape; 8] {
    let color = Color::WHITE;
    let caster = Rounded { rect: Rect::new(60.0, 60.0, 40.0, 40.0), radius: 4.0 };
    let anchor = Point::new(70.0, 70.0);
    let lighting = Lighting {
        sheen: -0.3,
        top_edge: 0.5,
        side_edge: 0.0,
        bottom_edge: -0.5,
        edge_width: 3.0,
        shadow: 5.0,
    };
    [
        quad(color),
        Shape::Glow(Glow {
            outline: OUTLINE,
            color,
            sigma: 6.0,
            clip: Clip::Outside(caster),
            adds_light: false,
        }),
        Shape::Lit(Lit { outline: OUTLINE, fill: color, lighting }),
        Shape::Ring(Ring { center: anchor, radius: 22.0, spread: 8.0, color, adds_light: true, mask: None }),
        Shape::Slab(Slab {
            outline: OUTLINE,
            deep: color,
            lit: Color::WHITE,
            inner_light: 0.5,
            glow: 1.0,
            adds_light: true,
        }),
        Shape::Glass(Glass {
            outline: OUTLINE,
            tint: color.faded(0.5),
            edge: 1.0,
            sigma: 8.0,
            saturation: 1.5,
            bevel: 8.0,
        }),
        Shape::Stroke(Stroke {
            from: Point::new(20.0, 20.0),
            to: Point::new(120.0, 120.0),
            width: 9.0,
            color,
        }),
        Shape::Text(Text::centered("2048".into(), Font::Bold, 40.0, color, anchor)),
    ]
}

fn scene(base: Vec<Primitive>, overlay: Vec<Primitive>) -> Scene {
    Scene {
        width: SIDE,
        height: SIDE,
        scale: SCALE,
        background: Color::hex(0x203040),
        backdrop: None,
        base,
        ground_length: 0,
        overlay,
    }
}

fn draw(scene: &Scene) -> (Picture, Counts) {
    offscreen().draw(scene, &Fonts::embedded()).unwrap()
}

/// Asserts that `picture` shows `inside` within these edges, and exactly `outside` beyond them.
fn assert_cut(picture: &Picture, [left, top, right, bottom]: [u32; 4], inside: &Picture, outside: &Picture) {
    assert!(picture != inside && picture != outside, "the clip must cut through the shape");
    for (index, pixel) in picture.pixels.iter().enumerate() {
        let (x, y) = (index as u32 % SIDE, index as u32 / SIDE);
        if (left..right).contains(&x) && (top..bottom).contains(&y) {
            let is_same = pixel.iter().zip(inside.pixels[index]).all(|(a, b)| a.abs_diff(b) <= 2);
            assert!(is_same, "inside, at {x}, {y}");
        } else {
            assert_eq!(*pixel, outside.pixels[index], "outside, at {x}, {y}");
        }
    }
}

#[test]
fn every_shape_is_cut_at_its_clip_which_moves_with_it() {
    let moved =
        Transform { pivot: Point::new(0.0, 0.0), scale: 0.5, shift: Point::new(8.0, 16.0), opacity: 1.0 };
    let (empty, _) = draw(&scene(vec![], vec![]));
    for (transform, edges) in [(Transform::REST, [51, 45, 101, 90]), (moved, [36, 43, 60, 65])] {
        for shape in shapes() {
            let whole = shape.transformed(transform);
            let clipped = Primitive { clip: Some(CLIP), ..whole.clone() };
            let (whole, _) = draw(&scene(vec![], vec![whole]));
            assert_cut(&draw(&scene(vec![], vec![clipped])).0, edges, &whole, &empty);
        }
    }
}

#[test]
fn what_is_wholly_clipped_costs_nothing() {
    let (empty, empty_counts) = draw(&scene(vec![], vec![]));
    for clip in [Rect::new(0.0, 145.0, 160.0, 15.0), Rect::new(150.0, 0.0, 10.0, 160.0), Rect::default()] {
        let hidden = shapes().map(|shape| Primitive { clip: Some(clip), ..shape.at_rest() });
        let (picture, counts) = draw(&scene(vec![], hidden.into()));
        assert_eq!(counts, empty_counts);
        assert!(picture == empty);
    }
}

#[test]
fn a_clipped_quad_hides_only_what_it_covers_as_its_clip_changes() {
    let (below, above) = (quad(Color::hex(0xff0000)).at_rest(), quad(Color::WHITE).at_rest());
    let (uncovered, _) = draw(&scene(vec![below.clone()], vec![]));
    let (covered, _) = draw(&scene(vec![below.clone(), above.clone()], vec![]));
    // One renderer draws them all, so each frame redraws only a part of the one before.
    let (mut kept, fonts) = (offscreen(), Fonts::embedded());
    for (clip, edges) in [
        (CLIP, [51, 45, 101, 90]),
        (CLIP.shifted(32.0, 40.0), [91, 95, 141, 140]),
        (Rect::new(0.0, 0.0, 160.0, 40.0), [0, 0, 200, 50]),
    ] {
        let clipped = Primitive { clip: Some(clip), ..above.clone() };
        let (picture, _) = kept.draw(&scene(vec![below.clone(), clipped], vec![]), &fonts).unwrap();
        assert_cut(&picture, edges, &covered, &uncovered);
    }
}
