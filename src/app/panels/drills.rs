//! The drills, each with the player's success rate.

use crate::app::Context;
use crate::app::modes::Drilling;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, Ink, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Look, Role, bar, column, label, row, text};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::app::widgets::tile::small_tile;
use crate::message::message;
use crate::practice::Drill;
use crate::practice::drill::Shape;

const ROW_HEIGHT: f32 = 52.0;

struct Drills;

#[derive(Clone, Copy, Hash)]
pub enum DrillListCommand {
    Begin(Drill),
    Resume,
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.load_practice();
    Box::new(Drills)
}

impl Update for Drills {
    type Command = DrillListCommand;

    fn update(&mut self, command: DrillListCommand, context: &mut Context) {
        match (command, context.practice().open_drill()) {
            (DrillListCommand::Begin(drill), _) => Drilling::begin(drill, context),
            (DrillListCommand::Resume, Some(open)) => Drilling::resume(open.clone(), context),
            (DrillListCommand::Resume, None) => {}
        }
    }
}

impl Panel for Drills {
    fn returns_to_opener(&self) -> bool {
        true
    }

    /// Back from a drill, the focus belongs on Resume. The button that began it would deal over it.
    fn keeps_focus(&self) -> bool {
        false
    }

    fn view(&self, view: &View) -> PanelView {
        let open = view.context.practice().open_drill().filter(|open| open.history.game().moves() > 0);
        let top = match open {
            Some(open) => {
                let name = view.say(message!("drill-resume", drill = open.drill.title()));
                ButtonRow::filling([Button::new(DrillListCommand::Resume, Icon::Play, name)
                    .primary()
                    .focused(true)])
            }
            None => label(view.word("drills-about"), style::SMALL.muted()),
        };
        let drills: Vec<Drill> = Drill::all().collect();
        let rows = drills.chunks(Shape::ALL.len()).enumerate().map(|(index, pair)| {
            let buttons = pair.iter().map(|&drill| {
                button(view, drill).focused(open.is_none() && index == 0 && drill.shape == Shape::InOrder)
            });
            row([small_tile(pair[0].from, ROW_HEIGHT)].into_iter().chain(buttons)).gap(space::SMALL)
        });
        PanelView::of(view.scroll(column([top, column(rows).gap(space::SMALL)]).gap(space::MEDIUM)))
    }
}

fn button(view: &View, drill: Drill) -> Element {
    let tally = view.context.practice().tally(drill);
    let standing = view.say(tally.in_words());
    let spoken = named_value(view, &view.say(drill.title()), &standing);
    let mut lines = vec![text(view.say(drill.shape.title()), style::BUTTON), text(standing, style::TINY)];
    lines
        .extend(tally.rate().map(|rate| bar(rate as f32, Ink::Color(view.theme.accent)).height(space::SNUG)));
    column(lines)
        .justify_center()
        .gap(1.0)
        .padding(space::CLOSE, space::HAIR)
        .min_height(ROW_HEIGHT)
        .fill()
        .control(Look::Plain, Role::Button, spoken, DrillListCommand::Begin(drill))
}
