use super::layout::Screen;

pub fn screens() -> Vec<Screen> {
    Vec::new()
}
