//! Draws the pictures of docs/renderer.md with the game's own renderer. Each is a strip of steps, and
//! each step is a `Scene` of a few shapes, so this is also a place to try a change to a shader.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use glass2048::game::Tile;
use glass2048::internals::{
    Adapters, Clip, Color, Font, Fonts, GLASS, Glass, Glow, Offscreen, Picture, Point, Primitive, Quad, Rect,
    Rounded, Scene, Shape, Slab, Sparks, Text,
};

/// The part of a step that lies above its caption.
const STAGE: Rect = Rect::new(0.0, 0.0, 160.0, 160.0);
const CAPTION_HEIGHT: f32 = 24.0;
const SCALE: f32 = 2.0;

const SLATE: Color = Color::hex(0x343f60);
const RED: Color = Color::hex(0xf4623a);
const GOLD: Color = Color::hex(0xfbcd2c);
const CYAN: Color = Color::hex(0x22d3ee);
const VIOLET: Color = Color::hex(0xb79cff);

/// Draws the pictures of docs/renderer.md
#[derive(Parser)]
struct Arguments {
    /// The folder to write them to
    out: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { out } = Arguments::parse();
    let (mut offscreen, fonts) =
        (Offscreen::new(Adapters::of_this_machine().first_that(Ok)?), Fonts::embedded());
    fs::create_dir_all(&out)?;
    let strips =
        [("tile", tile_steps()), ("glow", glow_steps()), ("glass", glass_steps()), ("sparks", spark_steps())];
    for (name, scenes) in strips {
        let mut pictures = Vec::new();
        for scene in &scenes {
            let (picture, _) = offscreen.draw(scene, &fonts)?;
            pictures.push(picture);
        }
        side_by_side(&pictures).write_png(fs::File::create(out.join(format!("{name}.png")))?)?;
    }
    Ok(())
}

fn tile_steps() -> Vec<Scene> {
    let outline = square(STAGE.center(), 104.0);
    // The points at one distance from a rounded box make another rounded box.
    let contour = |distance: f32| {
        let rect = outline.rect.inset(-distance, -distance);
        let outline = Rounded { rect, radius: (outline.radius + distance).max(0.0) };
        let (border, border_width) = match distance {
            0.0 => (Color::WHITE, 2.0),
            ..0.0 => (RED, 1.0),
            _ => (CYAN, 1.0),
        };
        Shape::Quad(Quad { outline, fill: Color::CLEAR, border, border_width })
    };
    let whole = slab(outline, 256);
    let unlit = Slab { lit: Color { alpha: 1.0, ..whole.deep }, inner_light: 0.0, glow: 0.0, ..whole };
    vec![
        step("Distance", (-6..=2).map(|ring| contour(ring as f32 * 8.0)).collect()),
        step("Coverage", vec![plain(outline, whole.deep)]),
        step("Body and bevel", vec![Shape::Slab(unlit)]),
        step("Lit from within", vec![Shape::Slab(Slab { glow: 0.0, ..whole })]),
        step("Spill and numeral", tile(outline, 256)),
    ]
}

fn glow_steps() -> Vec<Scene> {
    let outline = square(STAGE.center(), 84.0);
    // A glow that is kept inside a mask leaves out its middle, for a tile to cover. To show a whole
    // one, keep it outside a mask that is out of sight.
    let no_mask = Clip::Outside(square(Point::new(-100.0, -100.0), 10.0));
    let glow = |outline, color, clip, adds_light| {
        Shape::Glow(Glow { outline, color, sigma: 10.0, clip, adds_light })
    };
    let pair = |adds_light| {
        let lamps = [(Point::new(62.0, 66.0), RED), (Point::new(98.0, 94.0), CYAN)];
        lamps.map(|(center, color)| glow(square(center, 70.0), color, no_mask, adds_light)).into()
    };
    let board = Rounded { rect: Rect::from_edges(28.0, 28.0, 152.0, 152.0), radius: 20.0 };
    let mut on_board = vec![plain(board, SLATE.faded(0.5)), glow(outline, GOLD, Clip::Inside(board), true)];
    on_board.push(plain(outline, GOLD));
    vec![
        step("The shape", vec![plain(outline, GOLD)]),
        step("A blurred edge", vec![glow(outline, GOLD, no_mask, true)]),
        step("Masked by the board", on_board),
        step("Covering", pair(false)),
        step("Adding light", pair(true)),
    ]
}

fn glass_steps() -> Vec<Scene> {
    let tiles = [(44.0, 44.0, 256), (116.0, 44.0, 32), (44.0, 116.0, 2048), (116.0, 116.0, 8192)];
    let behind = || {
        let tiles = tiles.iter();
        tiles.flat_map(|&(x, y, value)| tile(square(Point::new(x, y), 64.0), value)).collect()
    };
    let outline = square(STAGE.center(), 104.0);
    // The game's blur is much stronger, and would leave the bevel no detail to bend.
    let blurred = Glass { outline, tint: Color::CLEAR, edge: 0.0, sigma: 4.0, saturation: 1.0, bevel: 0.0 };
    let saturated = Glass { saturation: 1.7, ..blurred };
    let bevelled = Glass { edge: 0.2, bevel: 8.0, ..saturated };
    let tinted = Glass { tint: GLASS.card_tint, ..bevelled };
    let under =
        |caption, glass| Scene { overlay: vec![Shape::Glass(glass).at_rest()], ..step(caption, behind()) };
    vec![
        step("The base", behind()),
        under("Blurred", blurred),
        under("Saturated", saturated),
        under("Edge and bevel", bevelled),
        under("Tinted", tinted),
    ]
}

fn spark_steps() -> Vec<Scene> {
    let origin = Point::new(80.0, 72.0);
    let burst = Sparks {
        origin,
        drift: Point::default(),
        reach: 66.0,
        size: 5.0,
        count: 120,
        seed: 11,
        progress: 0.0,
        colors: [CYAN, Color::WHITE, GOLD, VIOLET],
    };
    // A spark shows only once it is well clear of its origin, so a large one must drift in from afar.
    // This seed makes the first spark large and long-lived.
    let one = Sparks {
        origin: Point::new(-420.0, 80.0),
        drift: Point::new(508.0, 0.0),
        reach: 0.0,
        size: 80.0,
        count: 1,
        seed: 89,
        progress: 0.62,
        ..burst
    };
    let over = |scene, sparks| Scene { overlay: vec![Shape::Sparks(sparks).at_rest()], ..scene };
    let mut steps = vec![over(step("One spark, enlarged", Vec::new()), one)];
    for progress in [0.1, 0.25, 0.55, 0.8] {
        let scene = step(&format!("Progress {progress}"), tile(square(origin, 32.0), 2048));
        steps.push(over(scene, Sparks { progress, ..burst }));
    }
    steps
}

fn step(caption: &str, mut shapes: Vec<Shape>) -> Scene {
    let anchor = Point::new(STAGE.center().x, STAGE.bottom() + 8.0);
    shapes.push(text(caption, Font::Medium, 13.0, Color::WHITE, anchor));
    let base: Vec<Primitive> = shapes.into_iter().map(Shape::at_rest).collect();
    Scene {
        width: (STAGE.width * SCALE) as u32,
        height: ((STAGE.height + CAPTION_HEIGHT) * SCALE) as u32,
        scale: SCALE,
        background: GLASS.window,
        base,
        ..Scene::default()
    }
}

fn tile(outline: Rounded, value: u64) -> Vec<Shape> {
    let size = 0.3 * outline.rect.width;
    let ink = GLASS.tile(tile_of(value)).text;
    vec![
        Shape::Slab(slab(outline, value)),
        text(&value.to_string(), Font::Bold, size, ink, outline.rect.center()),
    ]
}

fn slab(outline: Rounded, value: u64) -> Slab {
    GLASS.slab(tile_of(value), outline).expect("the Glass theme's tiles are slabs")
}

fn tile_of(value: u64) -> Tile {
    Tile::new(value).expect("a power of two")
}

fn square(center: Point, side: f32) -> Rounded {
    Rounded { rect: Rect::around(center, side, side), radius: 0.14 * side }
}

fn plain(outline: Rounded, fill: Color) -> Shape {
    Shape::Quad(Quad { outline, fill, border: Color::CLEAR, border_width: 0.0 })
}

fn text(content: &str, font: Font, size: f32, color: Color, anchor: Point) -> Shape {
    Shape::Text(Text::centered(content.into(), font, size, color, anchor))
}

/// The pictures must be of one height.
fn side_by_side(pictures: &[Picture]) -> Picture {
    let height = pictures.first().map_or(0, |picture| picture.height);
    let mut pixels = Vec::new();
    for row in 0..height as usize {
        for picture in pictures {
            let width = picture.width as usize;
            pixels.extend_from_slice(&picture.pixels[row * width..][..width]);
        }
    }
    Picture { width: pictures.iter().map(|picture| picture.width).sum(), height, pixels }
}
