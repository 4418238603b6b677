//! What a desktop's screen reader is told, as the elements that `web/page/mirror.js` keeps in the page.

use accesskit::{Action, Node, Role, Toggled, TreeUpdate};
use serde_json::{Map, Value, json};

/// Parents come before their children. Places are in device pixels.
pub fn describe(update: &TreeUpdate) -> Value {
    // The window comes last.
    let Some(((window_id, window), nodes)) = update.nodes.split_last() else { return Value::Null };
    let scale = window.transform().map_or(1.0, |transform| transform.as_coeffs()[0]);
    let (mut elements, mut spoken) = (Vec::new(), Value::Null);
    for (id, node) in nodes {
        let id = id.0.to_string();
        if node.role() == Role::Status {
            spoken = json!({ "id": id, "words": node.label() });
            continue;
        }
        let place = node.bounds().unwrap_or_default();
        let place =
            [place.x0, place.y0, place.width(), place.height()].map(|length| (length * scale).round());
        let text = node.value().or(node.label()).filter(|_| is_named_by_text(node));
        let children = ids_of_children(node);
        elements.push(json!({
            "id": id, "attributes": attributes(node), "text": text, "place": place, "children": children,
        }));
    }
    let focus = (update.focus != *window_id).then(|| update.focus.0.to_string());
    let children = ids_of_children(window);
    json!({
        "language": window.language(), "children": children, "elements": elements, "focus": focus, "spoken": spoken,
    })
}

fn ids_of_children(node: &Node) -> Vec<String> {
    node.children().iter().map(|id| id.0.to_string()).collect()
}

/// Screen readers pass over a label on some of these.
fn is_named_by_text(node: &Node) -> bool {
    matches!(node.role(), Role::Label | Role::Heading | Role::GridCell)
}

fn attributes(node: &Node) -> Map<String, Value> {
    let text = |value: Option<f64>| value.map(|value| value.to_string());
    // ARIA counts rows and columns from 1.
    let number = |value: Option<usize>, first: usize| value.map(|value| (value + first).to_string());
    let is_on = node.toggled().map(|toggled| (toggled == Toggled::True).to_string());
    let all = [
        ("role", Some(role(node.role()).into())),
        ("aria-label", node.label().filter(|_| !is_named_by_text(node)).map(String::from)),
        (if node.role() == Role::RadioButton { "aria-checked" } else { "aria-pressed" }, is_on),
        ("aria-selected", node.is_selected().map(|is_selected| is_selected.to_string())),
        ("aria-modal", node.is_modal().then(|| "true".into())),
        ("aria-disabled", node.is_disabled().then(|| "true".into())),
        // Its words are spoken as an announcement, and must not be spoken twice.
        ("aria-live", (node.role() == Role::Alert).then(|| "off".into())),
        ("aria-rowcount", number(node.row_count(), 0)),
        ("aria-colcount", number(node.column_count(), 0)),
        ("aria-rowindex", number(node.row_index(), 1)),
        ("aria-colindex", number(node.column_index(), 1)),
        ("aria-valuenow", text(node.numeric_value())),
        ("aria-valuemin", text(node.min_numeric_value())),
        ("aria-valuemax", text(node.max_numeric_value())),
        ("tabindex", node.supports_action(Action::Focus).then(|| "-1".into())),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name.into(), value?.into()))).collect()
}

fn role(role: Role) -> &'static str {
    match role {
        Role::Heading => "heading",
        Role::Label => "paragraph",
        Role::Image => "img",
        Role::Alert => "alert",
        Role::Dialog => "dialog",
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::ScrollBar => "scrollbar",
        Role::ListBox => "listbox",
        Role::ListBoxOption => "option",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::GridCell => "gridcell",
        _ => "group",
    }
}
