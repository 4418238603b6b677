//! Finding controls in a real window, by way of a headless app that is given the same input.

use glass2048::internals::{HeadlessApp, headless_app};
use tempfile::TempDir;

use crate::harness::*;

pub struct Twin<'a> {
    bench: &'a Bench,
    window: u32,
    headless: HeadlessApp,
    _folder: TempDir,
}

impl<'a> Twin<'a> {
    pub fn new(bench: &'a Bench, window: u32, options: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let arguments = [&["--data-dir", folder.path().to_str().unwrap(), "--lang", "en"], options].concat();
        Self { bench, window, headless: headless_app(&arguments).unwrap(), _folder: folder }
    }

    /// Clicks the frontmost control of this name, or else whose name begins so, and takes the pointer away.
    pub fn click(&mut self, name: &str) {
        self.headless.wait(1.0);
        let controls = self.headless.app.tree().reachable().filter(|node| node.command.is_some());
        let node = controls
            .filter(|node| node.name.starts_with(name))
            .max_by_key(|node| node.name == name)
            .expect(name);
        let (center, whole_name) = (node.rect.center(), node.name.clone());
        assert!(self.headless.press(&whole_name));
        let (window, x, y) = (self.window, center.x.round(), center.y.round());
        self.bench
            .desktop
            .xdotool(&format!("mousemove --window {window} {x} {y} click 1 sleep 0.4 mousemove 0 0"));
    }
}
