//! The tree as AccessKit hands it to screen readers.

use accesskit::{Action, Live, NodeId, TreeId, TreeInfo, TreeUpdate};

use super::tree::Node;
use super::{NodeKey, Role, Tree};

const WINDOW: NodeId = NodeId(0);

pub fn node_key(id: NodeId) -> NodeKey {
    NodeKey(id.0)
}

/// `scale` is device pixels to a logical one. `spoken` is the latest announcement and its number.
pub fn tree_update(tree: &Tree, scale: f32, language: &str, spoken: &(u64, String)) -> TreeUpdate {
    let mut window = accesskit::Node::new(accesskit::Role::Window);
    window.set_label("2048");
    window.set_language(language);
    window.set_transform(accesskit::Affine::scale(f64::from(scale * tree.zoom)));
    let mut nodes: Vec<(NodeId, accesskit::Node)> = Vec::with_capacity(tree.nodes.len() + 2);
    for node in &tree.nodes {
        node.parent.map_or(&mut window, |parent| &mut nodes[parent].1).push_child(NodeId(node.key.0));
        nodes.push((NodeId(node.key.0), describe(node)));
    }
    if !spoken.1.is_empty() {
        // A new node each time, so that the same words twice are spoken twice.
        let (id, mut announcement) = (NodeId(spoken.0), accesskit::Node::new(accesskit::Role::Status));
        announcement.set_label(spoken.1.as_str());
        announcement.set_live(Live::Polite);
        window.push_child(id);
        nodes.push((id, announcement));
    }
    nodes.push((WINDOW, window));
    // A list passes its focus on to the selected item, which is then read out.
    let selected = tree
        .nodes
        .iter()
        .find(|node| node.parent == tree.focus && matches!(node.role, Role::ListItem { is_selected: true }));
    let focus = selected.or(tree.focused()).map_or(WINDOW, |node| NodeId(node.key.0));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
}

fn describe(node: &Node) -> accesskit::Node {
    use accesskit::Role as Spoken;
    let mut described = accesskit::Node::new(match node.role {
        Role::Group => Spoken::Group,
        Role::Heading => Spoken::Heading,
        Role::Label => Spoken::Label,
        Role::Picture => Spoken::Image,
        Role::Alert => Spoken::Alert,
        Role::Dialog { .. } => Spoken::Dialog,
        Role::Button | Role::Toggle { .. } => Spoken::Button,
        Role::Radio { .. } => Spoken::RadioButton,
        Role::Slider(_) => Spoken::Slider,
        Role::List => Spoken::ListBox,
        Role::ListItem { .. } => Spoken::ListBoxOption,
        Role::Board { .. } => Spoken::Grid,
        Role::Row => Spoken::Row,
        Role::Cell(_) => Spoken::GridCell,
    });
    match node.role {
        Role::Label => described.set_value(node.name.as_str()),
        _ => described.set_label(node.name.as_str()),
    }
    match node.role {
        Role::Dialog { is_modal: true } => described.set_modal(),
        Role::Toggle { is_on: state } | Role::Radio { is_chosen: state } => {
            described.set_toggled(state.into())
        }
        Role::ListItem { is_selected } => described.set_selected(is_selected),
        Role::Board { side } => {
            described.set_row_count(side);
            described.set_column_count(side);
        }
        Role::Cell(cell) => {
            described.set_row_index(cell.row);
            described.set_column_index(cell.col);
        }
        Role::Slider(slider) => {
            described.set_numeric_value(slider.value as f64);
            described.set_min_numeric_value(0.0);
            described.set_max_numeric_value(slider.most as f64);
            described.set_numeric_value_step(1.0);
            [Action::SetValue, Action::Increment, Action::Decrement]
                .into_iter()
                .for_each(|action| described.add_action(action));
        }
        _ => {}
    }
    let [x0, y0, x1, y1] = [node.rect.x, node.rect.y, node.rect.right(), node.rect.bottom()].map(f64::from);
    described.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    if node.takes_focus() || matches!(node.role, Role::ListItem { .. }) {
        described.add_action(Action::Focus);
    }
    match node.action {
        Some(_) if node.is_enabled => described.add_action(Action::Click),
        Some(_) => described.set_disabled(),
        None => {}
    }
    described
}
