//! Has taffy find the place of each element.

use taffy::prelude::length;
use taffy::{AvailableSpace, NodeId, TaffyResult, TaffyTree};

use super::element::Content;
use super::{Command, Element, Extent, Widget};
use crate::geometry::{Point, Rect};
use crate::scene::MeasureText;

/// Sums of lengths round off, so what overshoots by less than this still fits.
pub(super) const SLACK: f32 = 0.05;

type Flexboxes<'a, C> = TaffyTree<&'a dyn Widget<C>>;

/// The size that `root` would like, at `width` if that is given.
pub(super) fn measure<C: Command>(root: &Element<C>, width: Option<f32>, fonts: &dyn MeasureText) -> Extent {
    let rects = solve(root, Point::default(), width, None, fonts).unwrap_or_default();
    rects.first().map_or_else(Extent::default, |rect| Extent { width: rect.width, height: rect.height })
}

/// The place of `root`, which fills `rect`, and of all within it: each parent, then its children.
pub(super) fn arrange<C: Command>(root: &Element<C>, rect: Rect, fonts: &dyn MeasureText) -> Vec<Rect> {
    solve(root, Point::new(rect.x, rect.y), Some(rect.width), Some(rect.height), fonts).unwrap_or_default()
}

/// taffy fails only on a node that it was never given.
fn solve<C: Command>(
    root: &Element<C>,
    origin: Point,
    width: Option<f32>,
    height: Option<f32>,
    fonts: &dyn MeasureText,
) -> TaffyResult<Vec<Rect>> {
    let mut boxes = Flexboxes::new();
    // The renderer snaps to device pixels, which are finer than these.
    boxes.disable_rounding();
    let mut style = root.style.clone();
    style.size.width = width.map_or(style.size.width, length);
    style.size.height = height.map_or(style.size.height, length);
    let root = add(&mut boxes, root, style)?;

    let room = |side: Option<f32>| side.map_or(AvailableSpace::MaxContent, AvailableSpace::Definite);
    let room = taffy::Size { width: room(width), height: room(height) };
    boxes.compute_layout_with_measure(root, room, |input, _, widget, style| {
        let measure = |known: taffy::Size<Option<f32>>, room: taffy::Size<AvailableSpace>| {
            let is_settled = known.width.is_some() && known.height.is_some();
            let extent = match widget {
                Some(widget) if !is_settled => widget.measure(room.width.into_option(), fonts),
                _ => Extent::default(),
            };
            taffy::Size { width: extent.width, height: extent.height }
        };
        taffy::compute_leaf_layout(input, style, |_, _| 0.0, measure)
    })?;

    let mut rects = Vec::with_capacity(boxes.total_node_count());
    collect(&boxes, root, origin, &mut rects)?;
    Ok(rects)
}

fn add<'a, C: Command>(
    boxes: &mut Flexboxes<'a, C>,
    element: &'a Element<C>,
    style: taffy::Style,
) -> TaffyResult<NodeId> {
    match &element.content {
        Content::Widget(widget) => boxes.new_leaf_with_context(style, &**widget),
        Content::Children(children) => {
            let parent = boxes.new_leaf(style)?;
            for child in children {
                let child = add(boxes, child, child.style.clone())?;
                boxes.add_child(parent, child)?;
            }
            Ok(parent)
        }
    }
}

fn collect<C>(boxes: &Flexboxes<C>, node: NodeId, origin: Point, rects: &mut Vec<Rect>) -> TaffyResult<()> {
    let taffy::Layout { location, size, .. } = boxes.layout(node)?;
    let corner = Point::new(origin.x + location.x, origin.y + location.y);
    rects.push(Rect::new(corner.x, corner.y, size.width, size.height));
    for child in taffy::TraversePartialTree::child_ids(boxes, node) {
        collect(boxes, child, corner, rects)?;
    }
    Ok(())
}
