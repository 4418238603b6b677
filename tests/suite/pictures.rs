//! Drawing offscreen, and comparing pictures.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use glass2048::internals::{Adapters, Gpu, HeadlessApp, Offscreen, Picture, headless_app};

/// Drivers round differently, by this much at most in any channel.
const ROUNDING: u8 = 6;
/// They may also disagree over a few pixels whose centres lie on an edge.
const STRAY_PIXELS: usize = 4;

/// Fails, as every test that draws then does, if there is no adapter.
pub fn offscreen() -> Offscreen {
    static GPU: OnceLock<Gpu> = OnceLock::new();
    Offscreen::new(GPU.get_or_init(|| Adapters::of_this_machine().first_that(Ok).unwrap()).clone())
}

/// The app as `glass2048 screenshot` would have it, given these options. Unless they name a theme it
/// is the flat dark one, in which a stray pixel is easiest to see.
pub fn posed(options: &[&str]) -> HeadlessApp {
    let has_theme = options.iter().any(|option| option.starts_with("--theme"));
    let theme: &[&str] = if has_theme { &[] } else { &["--theme", "dark"] };
    headless_app(&[&["screenshot", "unused.png"], options, theme].concat()).unwrap()
}

pub fn drawn(headless: &HeadlessApp) -> Picture {
    headless.draw(&mut offscreen()).unwrap().0
}

pub fn decode(png: &[u8]) -> Picture {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    // A picture from the clipboard has a fourth channel.
    let pixels = bytes.chunks(frame.color_type.samples()).map(|pixel| match *pixel {
        [red, green, blue] | [red, green, blue, u8::MAX] => [red, green, blue],
        _ => panic!("{pixel:?} is not an opaque colour"),
    });
    Picture { width: frame.width, height: frame.height, pixels: pixels.collect() }
}

pub fn differs(a: &[u8; 3], b: &[u8; 3]) -> bool {
    a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > ROUNDING)
}

pub fn alike(a: &Picture, b: &Picture) -> bool {
    (a.width, a.height) == (b.width, b.height)
        && a.pixels.iter().zip(&b.pixels).filter(|(a, b)| differs(a, b)).count() <= STRAY_PIXELS
}

/// Writes the new picture, and one with its differences in magenta. Returns where.
pub fn leave_evidence(name: &str, new: &Picture, expected: Option<&Picture>) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
    fs::create_dir_all(&folder).unwrap();
    let write = |kind: &str, picture: &Picture| {
        picture.write_png(File::create(folder.join(format!("{name}.{kind}.png"))).unwrap()).unwrap()
    };
    write("new", new);
    if let Some(expected) =
        expected.filter(|expected| (expected.width, expected.height) == (new.width, new.height))
    {
        let marked = |(a, b): (&[u8; 3], &[u8; 3])| {
            if differs(a, b) { [255, 0, 255] } else { a.map(|channel| channel / 3) }
        };
        write(
            "diff",
            &Picture { pixels: new.pixels.iter().zip(&expected.pixels).map(marked).collect(), ..*new },
        );
    }
    folder
}
