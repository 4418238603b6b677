//! The keyboard and the screen reader: moving the focus, pressing what has it, and scrolling.

use super::{Controller, Response, SCROLL_STEP};
use crate::geometry::Point;
use crate::ui::{CellInput, Command, NodeKey, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NavigationKey {
    Next,
    Previous,
    Press,
    /// One step to the right and down.
    Arrow(Point),
    PageUp,
    PageDown,
    Home,
    End,
}

/// What a screen reader asks of a node.
#[derive(Clone, Copy, Debug)]
pub enum Assistive {
    Focus,
    Press,
    Step(isize),
    Set(usize),
}

impl<C: Command> Controller<C> {
    pub fn navigate(&mut self, key: NavigationKey, now: f64) -> Response<C> {
        self.note_keyboard_use();
        let Some(node) = self.tree.focused() else { return Response::Nothing };
        let (focus, role) = (node.key, node.role);
        let area = match role {
            Role::ScrollBar { area } => Some(area),
            _ => node.scroll_area.or(self.tree.scroll_area_at(None)),
        };
        match key {
            NavigationKey::Next | NavigationKey::Previous => {
                self.interaction.focused = self.tree.next_stop(key == NavigationKey::Previous);
                Response::Nothing
            }
            NavigationKey::Press => self.press(focus, now >= self.sheet_takes_keys_at),
            NavigationKey::Arrow(step) => self.arrow(step, focus, role, area),
            _ => area.map_or(Response::Nothing, |area| self.jump(key, area)),
        }
    }

    pub fn assistive(&mut self, key: NodeKey, request: Assistive, now: f64) -> Response<C> {
        let Some(node) = self.tree.get(key) else { return Response::Nothing };
        if let Some(cell) = self.tree.pickable(node) {
            self.return_focus_to_cells();
            return match request {
                Assistive::Focus => Response::Command(cell.command(CellInput::Focus)),
                Assistive::Press => Response::Command(cell.command(CellInput::Press)),
                Assistive::Step(_) | Assistive::Set(_) => Response::Nothing,
            };
        }
        match (request, node.role) {
            (Assistive::Press, _) | (Assistive::Focus, Role::ListItem { .. }) => {
                self.press(key, now >= self.sheet_takes_keys_at)
            }
            (Assistive::Focus, _) if node.takes_focus() => {
                self.interaction.focused = Some(key);
                self.note_keyboard_use();
                Response::Nothing
            }
            (Assistive::Step(by), Role::Slider(slider)) => {
                Response::Command((slider.set)(slider.value.saturating_add_signed(by).min(slider.most)))
            }
            (Assistive::Set(value), Role::Slider(slider)) => {
                Response::Command((slider.set)(value.min(slider.most)))
            }
            (Assistive::Step(by), Role::ScrollBar { area }) => self.scroll_by(area, by as f32 * SCROLL_STEP),
            (Assistive::Set(value), Role::ScrollBar { area }) => self.scroll_to(area, value as f32),
            _ => Response::Nothing,
        }
    }

    /// Whoever has turned to a grid's cells means the next Enter for them, and not for a button that
    /// Tab had led to earlier. Without a grid that has a picker, the focus stays.
    pub fn return_focus_to_cells(&mut self) {
        let grid = self.tree.reachable().find(|node| node.role.picker().is_some());
        if grid.is_some_and(|grid| self.interaction.focused != Some(grid.key)) {
            self.interaction.focused = None;
        }
    }

    fn arrow(&mut self, step: Point, focus: NodeKey, role: Role<C>, area: Option<usize>) -> Response<C> {
        let rows = area.and_then(|area| self.tree.scroll_areas[area].rows);
        match (role, rows) {
            (Role::ScrollBar { area }, _) if step.y != 0.0 => {
                return self.scroll_by(area, step.y * SCROLL_STEP);
            }
            (Role::Slider(slider), _) if step.x != 0.0 => {
                let value = slider.value.saturating_add_signed(step.x as isize).min(slider.most);
                return Response::Command((slider.set)(value));
            }
            (Role::List, Some(rows)) if step.y != 0.0 => {
                let next = rows.selected.checked_add_signed(step.y as isize);
                if let Some(next) = next.filter(|&next| next < rows.count) {
                    return Response::Command((rows.select)(next));
                }
            }
            _ => {}
        }
        let stop = self.tree.stop_toward(step);
        self.interaction.focused = stop.or(Some(focus));
        match area {
            // Past the last control there may still be text to read.
            Some(area) if stop.is_none() && rows.is_none() => self.scroll_by(area, step.y * SCROLL_STEP),
            _ => Response::Nothing,
        }
    }

    /// Page Up, Page Down, Home and End: of the selection in a list, and else of the content.
    fn jump(&mut self, key: NavigationKey, index: usize) -> Response<C> {
        let area = &self.tree.scroll_areas[index];
        let distance = match key {
            NavigationKey::PageUp => -area.rect.height,
            NavigationKey::PageDown => area.rect.height,
            NavigationKey::Home => -area.content_height,
            _ => area.content_height,
        };
        match area.rows {
            Some(rows) => {
                let row = rows.selected.saturating_add_signed((distance / rows.pitch).round() as isize);
                Response::Command((rows.select)(row.min(rows.count.saturating_sub(1))))
            }
            None => self.scroll_by(index, distance),
        }
    }
}
