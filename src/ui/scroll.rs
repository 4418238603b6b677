//! Content that is taller than its place: clipped, with a bar beside it.

use std::ops::RangeInclusive;

use super::element::Meaning;
use super::painter::Surroundings;
use super::style::space;
use super::{Command, Element, Extent, NodeKey, Painter, Plane, Role, Widget, layout};
use crate::geometry::{Point, Rect};
use crate::scene::MeasureText;

const BAR_WIDTH: f32 = 12.0;
const THUMB_WIDTH: f32 = 5.0;
const LEAST_THUMB: f32 = 28.0;
/// Content that overshoots by less than this is not worth a bar.
const UNNOTICED: f32 = 0.5;

/// A part of the tree that scrolls.
#[derive(Clone, Debug)]
pub(super) struct ScrollArea<C> {
    pub key: NodeKey,
    pub plane: Plane,
    /// The opening that the content is seen through, with the bar.
    pub rect: Rect,
    pub content_height: f32,
    /// How much of the content lies above the opening.
    pub offset: f32,
    pub rows: Option<Rows<C>>,
}

/// The rows of a [`List`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Rows<C> {
    pub count: usize,
    /// From the top of one to the top of the next.
    pub pitch: f32,
    pub selected: usize,
    pub select: fn(usize) -> C,
}

impl<C: Command> ScrollArea<C> {
    pub fn most_offset(&self) -> f32 {
        (self.content_height - self.rect.height).max(0.0)
    }

    /// The offset that puts the middle of the thumb at height `y`.
    pub fn offset_at(&self, y: f32) -> f32 {
        let thumb = self.thumb_height();
        (y - self.rect.y - thumb / 2.0) / (self.rect.height - thumb).max(1.0) * self.most_offset()
    }

    fn thumb_height(&self) -> f32 {
        (self.rect.height * self.rect.height / self.content_height).max(LEAST_THUMB).min(self.rect.height)
    }
}

impl<C: Command> Rows<C> {
    /// Those whose middles show through an opening of `height`.
    pub fn in_view(self, offset: f32, height: f32) -> RangeInclusive<usize> {
        let first = (offset / self.pitch).round() as usize;
        let shown = ((height / self.pitch).round() as usize).max(1);
        first..=first + shown - 1
    }
}

/// Shows `content`, which scrolls if its place is too short. `bar_name` is for the screen reader.
pub fn scroll<C: Command>(content: Element<C>, bar_name: String) -> Element<C> {
    Element::widget(Scroll { content, bar_name }).shrink()
}

struct Scroll<C> {
    content: Element<C>,
    bar_name: String,
}

impl<C: Command> Widget<C> for Scroll<C> {
    fn measure(&self, width: Option<f32>, fonts: &dyn MeasureText) -> Extent {
        layout::measure(&self.content, width, fonts)
    }

    fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
        if painter.measure(&self.content, Some(rect.width)).height <= rect.height + UNNOTICED {
            return painter.place(&self.content, rect);
        }
        let opening = beside_bar(rect);
        let height = painter.measure(&self.content, Some(opening.width)).height;
        let area = painter.add_scroll_area(rect, height, None);
        let top = rect.y - painter.tree.scroll_areas[area].offset;
        painter.clipped_to(area, |painter| {
            painter.place(&self.content, Rect::new(opening.x, top, opening.width, height));
        });
        painter.scroll_bar(area, &self.bar_name);
    }
}

/// Rows of one height, one of them selected. Only those in view are built, so its length costs
/// nothing. The selected one always stays in view, so nothing acts on a row that is not.
pub struct List<C, F> {
    pub name: String,
    pub bar_name: String,
    pub count: usize,
    /// Rows stretch a little from this, so that a whole number of them fill the list.
    pub row_height: f32,
    pub selected: usize,
    pub select: fn(usize) -> C,
    /// What Enter sends.
    pub open: C,
    pub row: F,
}

impl<C: Command, F: Fn(usize) -> Element<C>> Widget<C> for List<C, F> {
    fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
        let shown = (rect.height / self.row_height).round().max(1.0);
        let pitch = (rect.height + space::HAIR) / shown;
        let rows = Rows { count: self.count, pitch, selected: self.selected, select: self.select };
        let area = painter.add_scroll_area(rect, self.count as f32 * pitch - space::HAIR, Some(rows));
        let offset = painter.tree.scroll_areas[area].offset;
        let has_bar = self.count as f32 > shown;
        let opening = if has_bar { beside_bar(rect) } else { rect };

        let command = Some(self.open);
        let meaning =
            Meaning { command, has_first_focus: true, ..Meaning::new(Role::List, self.name.clone()) };
        painter.clipped_to(area, |painter| {
            let parent = Some(painter.add_node(meaning, opening));
            painter.within(Surroundings { parent, ..painter.surroundings }, |painter| {
                let first = ((offset + space::HAIR + UNNOTICED) / pitch) as usize;
                let end = ((offset + rect.height - UNNOTICED) / pitch).ceil() as usize;
                for index in first..end.min(self.count) {
                    let top = rect.y + index as f32 * pitch - offset;
                    let place = Rect::new(opening.x, top, opening.width, pitch - space::HAIR);
                    painter.place(&(self.row)(index), place);
                }
            });
        });
        if has_bar {
            painter.scroll_bar(area, &self.bar_name);
        }
    }
}

impl<C: Command> Painter<'_, C> {
    /// Returns the area's index.
    fn add_scroll_area(&mut self, rect: Rect, content_height: f32, rows: Option<Rows<C>>) -> usize {
        // Named after what it lies in, so that one panel's offset is not taken for the next one's.
        let owner = self.surroundings.parent.map(|parent| self.tree.nodes[parent].name.clone());
        let key = self.key(("scroll", owner));
        let mut offset = self.interaction.offset_of(key);
        if let Some(rows) = rows.filter(|rows| !rows.in_view(offset, rect.height).contains(&rows.selected)) {
            let top = rows.selected as f32 * rows.pitch;
            offset = offset.max(top + rows.pitch - space::HAIR - rect.height).min(top);
        }
        let mut area = ScrollArea { key, plane: self.surroundings.plane, rect, content_height, offset, rows };
        area.offset = offset.clamp(0.0, area.most_offset());
        self.tree.scroll_areas.push(area);
        self.tree.scroll_areas.len() - 1
    }

    fn clipped_to(&mut self, area: usize, contents: impl FnOnce(&mut Self)) {
        // Only the top and bottom cut anything off; a chart's dots may reach past the sides.
        let opening = self.tree.scroll_areas[area].rect.inset(-space::SMALL, 0.0);
        let outer = self.surroundings.clip.unwrap_or(opening);
        let clip = Some(opening.intersection(outer).unwrap_or_default());
        self.within(Surroundings { clip, scroll_area: Some(area), ..self.surroundings }, contents);
    }

    fn scroll_bar(&mut self, index: usize, name: &str) {
        let area = self.tree.scroll_areas[index].clone();
        let bar = Rect::new(area.rect.right() - BAR_WIDTH, area.rect.y, BAR_WIDTH, area.rect.height);
        let key = self.describe(Role::ScrollBar { area: index }, name, bar);
        let thumb = area.thumb_height();
        let travelled = (bar.height - thumb) * area.offset / area.most_offset().max(UNNOTICED);
        let center = Point::new(bar.center().x, bar.y + travelled + thumb / 2.0);
        let color = if self.is_hovered(key) { self.inks().text } else { self.inks().disabled };
        self.fill(bar.centered(THUMB_WIDTH, bar.height), THUMB_WIDTH / 2.0, self.inks().button.resting);
        self.fill(Rect::around(center, THUMB_WIDTH, thumb), THUMB_WIDTH / 2.0, color);
    }
}

fn beside_bar(rect: Rect) -> Rect {
    Rect::new(rect.x, rect.y, rect.width - BAR_WIDTH - space::TINY, rect.height)
}
