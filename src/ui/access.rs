//! The tree as AccessKit hands it to screen readers.

use accesskit::{Action, Live, NodeId, TreeId, TreeInfo, TreeUpdate};

use super::{Command, Node, NodeKey, Role, Tree};

const WINDOW: NodeId = NodeId(0);

/// The latest words to be spoken.
#[derive(Default)]
pub struct Announcement {
    /// Each gets a node of its own, so that the same words twice are spoken twice.
    pub number: u64,
    pub words: String,
}

pub fn node_key(id: NodeId) -> NodeKey {
    NodeKey(id.0)
}

pub fn tree_update<C: Command>(
    tree: &Tree<C>,
    title: &str,
    language: &str,
    announcement: &Announcement,
) -> TreeUpdate {
    let mut window = accesskit::Node::new(accesskit::Role::Window);
    window.set_label(title);
    window.set_language(language);
    window.set_transform(accesskit::Affine::scale(f64::from(tree.window.scale)));
    let mut nodes: Vec<(NodeId, accesskit::Node)> = Vec::with_capacity(tree.nodes.len() + 2);
    for node in &tree.nodes {
        let parent = node.parent.map_or(&mut window, |parent| &mut nodes[parent].1);
        parent.push_child(NodeId(node.key.0));
        nodes.push((NodeId(node.key.0), describe(node, tree)));
    }
    if !announcement.words.is_empty() {
        let mut status = accesskit::Node::new(accesskit::Role::Status);
        status.set_label(announcement.words.as_str());
        status.set_live(Live::Polite);
        window.push_child(NodeId(announcement.number));
        nodes.push((NodeId(announcement.number), status));
    }
    nodes.push((WINDOW, window));

    // A list or a grid passes its focus on to the selected item or cell, which is then read out.
    let grid_has_focus = tree.focused().is_some_and(|node| node.role.picker().is_some());
    let is_selected_in_focus = |node: &&Node<C>| match node.role {
        Role::ListItem { is_selected } => is_selected && node.parent == tree.focus,
        _ => grid_has_focus && tree.pickable(node).is_some_and(|cell| cell.is_selected()),
    };
    let focused = tree.nodes.iter().find(is_selected_in_focus).or(tree.focused());
    let focus = focused.map_or(WINDOW, |node| NodeId(node.key.0));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
}

fn describe<C: Command>(node: &Node<C>, tree: &Tree<C>) -> accesskit::Node {
    let mut described = accesskit::Node::new(spoken_role(node.role));
    match node.role {
        Role::Label => described.set_value(node.name.as_str()),
        _ => described.set_label(node.name.as_str()),
    }
    match node.role {
        Role::Dialog { is_modal: true } => described.set_modal(),
        Role::Toggle { .. } | Role::Radio { .. } => described.set_toggled(node.role.is_chosen().into()),
        Role::ListItem { is_selected } => described.set_selected(is_selected),
        Role::Grid { rows, columns, .. } => {
            described.set_row_count(rows);
            described.set_column_count(columns);
        }
        Role::Cell { row, column } => {
            described.set_row_index(row);
            described.set_column_index(column);
        }
        Role::Slider(slider) => set_range(&mut described, slider.value as f64, slider.most as f64),
        Role::ScrollBar { area } => {
            let area = &tree.scroll_areas[area];
            set_range(&mut described, area.offset.round().into(), area.most_offset().round().into());
        }
        _ => {}
    }
    let [x0, y0, x1, y1] = [node.rect.x, node.rect.y, node.rect.right(), node.rect.bottom()].map(f64::from);
    described.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    if node.takes_focus() || matches!(node.role, Role::ListItem { .. }) {
        described.add_action(Action::Focus);
    }
    if let Some(cell) = tree.pickable(node) {
        described.set_selected(cell.is_selected());
        described.add_action(Action::Focus);
        described.add_action(Action::Click);
    }
    match node.command {
        Some(_) if node.is_enabled => described.add_action(Action::Click),
        Some(_) => described.set_disabled(),
        None => {}
    }
    described
}

fn spoken_role<C: Command>(role: Role<C>) -> accesskit::Role {
    use accesskit::Role as Spoken;
    match role {
        Role::Group => Spoken::Group,
        Role::Heading => Spoken::Heading,
        Role::Label => Spoken::Label,
        Role::Picture => Spoken::Image,
        Role::Alert => Spoken::Alert,
        Role::Dialog { .. } => Spoken::Dialog,
        Role::Button | Role::Toggle { .. } => Spoken::Button,
        Role::Radio { .. } => Spoken::RadioButton,
        Role::Slider(_) => Spoken::Slider,
        Role::ScrollBar { .. } => Spoken::ScrollBar,
        Role::List => Spoken::ListBox,
        Role::ListItem { .. } => Spoken::ListBoxOption,
        Role::Grid { .. } => Spoken::Grid,
        Role::Row => Spoken::Row,
        Role::Cell { .. } => Spoken::GridCell,
    }
}

fn set_range(node: &mut accesskit::Node, value: f64, most: f64) {
    node.set_numeric_value(value);
    node.set_min_numeric_value(0.0);
    node.set_max_numeric_value(most);
    node.set_numeric_value_step(1.0);
    for action in [Action::SetValue, Action::Increment, Action::Decrement] {
        node.add_action(action);
    }
}
