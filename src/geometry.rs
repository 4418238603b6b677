//! Points and rectangles. The unit is part of the type, so logical and device pixels never mix.

use std::marker::PhantomData;

/// Pixels as the layout counts them, whatever the display's density.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Logical;

/// Pixels as the display has them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Device;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

/// A window's size in device pixels, and how many of them make a logical one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    pub scale: f32,
}

impl Viewport {
    pub fn from_logical((width, height): (u32, u32), scale: f32) -> Self {
        let device = |length: u32| (length as f32 * scale).round() as u32;
        Self { width: device(width), height: device(height), scale }
    }

    pub fn logical(self) -> Rect {
        Rect::new(0.0, 0.0, self.width.max(1) as f32 / self.scale, self.height.max(1) as f32 / self.scale)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect<Unit = Logical> {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    unit: PhantomData<Unit>,
}

impl<Unit: Copy> Rect<Unit> {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height, unit: PhantomData }
    }

    pub fn from_edges(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    pub fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && self.right() >= other.right()
            && self.bottom() >= other.bottom()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).is_some()
    }

    pub fn area(self) -> f32 {
        self.width * self.height
    }

    pub fn is_empty(self) -> bool {
        !(self.width > 0.0 && self.height > 0.0)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        let shared = Self::from_edges(self.x.max(other.x), self.y.max(other.y), right, bottom);
        (!shared.is_empty()).then_some(shared)
    }

    /// What is left of this rectangle without `hole`: up to four strips.
    pub fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let hole = self.intersection(hole).unwrap_or(Self::new(self.x, self.y, 0.0, 0.0));
        let strips = [
            Self::from_edges(self.x, self.y, self.right(), hole.y),
            Self::from_edges(self.x, hole.y, hole.x, hole.bottom()),
            Self::from_edges(hole.right(), hole.y, self.right(), hole.bottom()),
            Self::from_edges(self.x, hole.bottom(), self.right(), self.bottom()),
        ];
        strips.into_iter().filter(|strip| !strip.is_empty())
    }

    /// Smaller by `x` on the left and right and by `y` above and below; negative values grow it.
    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    pub fn shifted(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.width, self.height)
    }

    pub fn centered(self, width: f32, height: f32) -> Self {
        Self::around(self.center(), width, height)
    }

    /// Takes a strip off the top and returns it, leaving `gap` between it and the rest.
    pub fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { height, ..*self };
        *self = Self::from_edges(self.x, self.y + height + gap, self.right(), self.bottom());
        strip
    }

    pub fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { y: self.bottom() - height, height, ..*self };
        self.height -= height + gap;
        strip
    }

    pub fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { width, ..*self };
        *self = Self::from_edges(self.x + width + gap, self.y, self.right(), self.bottom());
        strip
    }

    pub fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { x: self.right() - width, width, ..*self };
        self.width -= width + gap;
        strip
    }

    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let width = (self.width + gap) / count as f32 - gap;
        (0..count).map(move |index| Self { x: self.x + index as f32 * (width + gap), width, ..self })
    }

    pub fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let height = (self.height + gap) / count as f32 - gap;
        (0..count).map(move |index| Self { y: self.y + index as f32 * (height + gap), height, ..self })
    }
}

impl Rect<Logical> {
    pub fn to_device(self, scale: f32) -> Rect<Device> {
        Rect::new(self.x * scale, self.y * scale, self.width * scale, self.height * scale)
    }

    /// With every edge on a whole device pixel, so that it is sharp. A thin line keeps one pixel.
    pub fn snapped(self, scale: f32) -> Rect<Device> {
        let snap = |edge: f32| (edge * scale).round();
        let (left, top) = (snap(self.x), snap(self.y));
        let least = if self.is_empty() { 0.0 } else { 1.0 };
        Rect::from_edges(
            left,
            top,
            snap(self.right()).max(left + least),
            snap(self.bottom()).max(top + least),
        )
    }
}

impl Rect<Device> {
    /// The whole pixels that this rectangle touches.
    pub fn rounded_out(self) -> Self {
        Self::from_edges(self.x.floor(), self.y.floor(), self.right().ceil(), self.bottom().ceil())
    }

    /// The whole pixels that this rectangle covers.
    pub fn rounded_in(self) -> Self {
        Self::from_edges(self.x.ceil(), self.y.ceil(), self.right().floor(), self.bottom().floor())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strips_and_hole_cover_the_whole_once() {
        let whole = Rect::<Device>::new(0.0, 0.0, 10.0, 10.0);
        for (hole, left) in [((2.0, 3.0, 4.0), 84.0), ((8.0, 8.0, 9.0), 96.0), ((20.0, 0.0, 2.0), 100.0)] {
            let strips = whole.without(Rect::new(hole.0, hole.1, hole.2, hole.2));
            assert_eq!(strips.map(|strip| strip.width * strip.height).sum::<f32>(), left);
        }
    }

    #[test]
    fn a_line_thinner_than_a_pixel_does_not_vanish() {
        for y in 0..10 {
            assert_eq!(Rect::new(0.0, y as f32, 10.0, 1.0).snapped(0.8).height, 1.0);
        }
        assert!(Rect::new(3.0, 3.0, 0.0, 0.0).snapped(0.8).is_empty());
    }

    #[test]
    fn snapped_edges_are_whole_at_a_fractional_scale() {
        assert_eq!(Rect::new(1.0, 3.0, 10.0, 10.0).snapped(1.25), Rect::from_edges(1.0, 4.0, 14.0, 16.0));
    }
}
