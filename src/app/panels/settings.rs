//! The settings panel. Each choice takes effect at once, and is written to the settings file.

use super::keys;
use crate::action::Action;
use crate::app::Context;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{CONTROL, FOOTNOTE, Ink, SMALL, space};
use crate::app::ui::{
    Button, ButtonRow, Element, Icon, Role, column, first_that_fits, label, row, scrubber, spacer, text,
};
use crate::app::view::View;
use crate::app::widgets::caption;
use crate::locale::{LANGUAGES, language_name};
use crate::message::{escaped, message};
use crate::settings::{Animation, Change, CoachChoice, FULL_VOLUME, TrackpadSwipes};
use crate::theme::ThemeChoice;

/// How much of the volume one step of its slider is.
const VOLUME_STEP: u8 = 10;

struct SettingsPanel;

pub fn open(_: &mut Context) -> Box<dyn Panel> {
    Box::new(SettingsPanel)
}

impl Update for SettingsPanel {
    type Command = Change;

    fn update(&mut self, change: Change, context: &mut Context) {
        match change {
            // A drag sends the same step many times.
            Change::Volume(volume) if volume == context.preferences().volume().unwrap_or(0) => {}
            Change::Volume(_) => context.change_sound(change),
            _ => context.change_setting(change),
        }
    }
}

impl Panel for SettingsPanel {
    fn view(&self, view: &View) -> PanelView {
        let preferences = view.context.preferences();
        let theme = |theme: ThemeChoice| {
            let (name, is_chosen) = (format!("theme-{}", theme.name()), theme == preferences.settings.theme);
            Button::radio(Change::Theme(theme), view.word(&name), is_chosen).focused(is_chosen)
        };
        let animation = |speed: Animation| {
            let name = view.word(&format!("animation-{}", speed.name()));
            Button::radio(Change::Animation(Some(speed)), name, Some(speed) == preferences.settings.animation)
        };
        let follows_system = preferences.settings.animation.is_none();
        let of_system = Button::radio(Change::Animation(None), view.word("animation-system"), follows_system);
        let swipes = |swipes: TrackpadSwipes| {
            let name = view.word(&format!("trackpad-{}", swipes.name()));
            Button::radio(Change::Trackpad(swipes), name, swipes == preferences.settings.trackpad)
        };
        let trackpad = choices(view, "trackpad", TrackpadSwipes::ALL.map(swipes));
        let language = |code: Option<&'static str>| {
            let name =
                code.map_or_else(|| view.word("language-system"), |code| language_name(code).to_owned());
            Button::radio(Change::Language(code), name, code == preferences.settings.language)
        };
        let coach = |coach: CoachChoice| {
            let name = view.word(&format!("coach-{}", coach.name()));
            Button::radio(Change::Coach(coach), name, coach == preferences.settings.coach)
        };
        let about_coach = format!("coach-{}-about", preferences.settings.coach.name());
        let coaches = choices(view, "coach", CoachChoice::ALL.map(coach));
        let coaches = column([coaches, label(view.word(&about_coach), FOOTNOTE)]).gap(space::SNUG);
        let languages = LANGUAGES.iter().map(|&(code, _)| Some(code)).chain([None]);
        let machine_made = label(view.word("language-machine-made"), FOOTNOTE);
        let file = preferences.host.settings_path.as_ref().map(|path| {
            let path = label(escaped(path), FOOTNOTE.ink(Ink::Normal));
            column([label(view.word("settings-file"), FOOTNOTE), path]).gap(space::HAIR)
        });
        let groups = [
            choices(view, "theme", ThemeChoice::ALL.map(theme)),
            choices(view, "animation", Animation::ALL.map(animation).into_iter().chain([of_system])),
            sound(view),
            column([coaches, warn_me(view)]).gap(space::CLOSE),
            column([choices(view, "language", languages.map(language)), machine_made]).gap(space::SNUG),
        ];
        let trackpad = column([trackpad, label(view.word("trackpad-about"), FOOTNOTE)]).gap(space::SNUG);
        let groups = groups.into_iter().chain(preferences.host.has_trackpad_swipes.then_some(trackpad));
        // The groups move apart when there is room to spare.
        let gap = || spacer().min_height(space::LARGE).max_height(CONTROL);
        let parts = groups.chain(file).flat_map(|group| [gap(), group]).skip(1);
        PanelView { tools: Some(keys::button_to_open(view)), ..PanelView::of(view.scroll(column(parts))) }
    }
}

/// It has a row of its own, since beside the two coaches it would look like a third.
fn warn_me(view: &View) -> Element {
    let warns = view.context.settings().warns_of_blunders;
    let button = view.button(Change::WarnOfBlunders(!warns), Icon::TriangleAlert, "warn-me").toggled(warns);
    row([button.element(), label(view.word("warn-me-about"), FOOTNOTE).fill()])
        .gap(space::CLOSE)
        .align_center()
}

fn sound(view: &View) -> Element {
    let steps = |volume: u8| usize::from(volume.div_ceil(VOLUME_STEP));
    let set = |steps: usize| Change::Volume(steps as u8 * VOLUME_STEP).into();
    let volume = view.context.preferences().volume().unwrap_or(0);
    let slider = scrubber(view.word("volume"), steps(volume), steps(FULL_VOLUME), set);
    let figure = text(view.say(message!("percent", percent = u64::from(volume))), SMALL.right().lines(1));
    let controls = row([mute_button(view).element(), slider.fill(), figure.width(CONTROL)])
        .gap(space::MEDIUM)
        .align_center();
    let title = view.word("sound");
    column([caption(&title), controls.role(Role::Group, title)]).gap(space::SMALL)
}

fn mute_button(view: &View) -> Button {
    let is_off = view.context.preferences().volume().is_none();
    let (icon, key) = if is_off { (Icon::VolumeX, "unmute") } else { (Icon::Volume2, "mute") };
    view.button(Action::Mute, icon, key).icon_only()
}

fn choices(view: &View, key: &str, buttons: impl IntoIterator<Item = Button>) -> Element {
    let (title, buttons) = (view.word(key), buttons.into_iter().collect::<Vec<_>>());
    let in_rows_of = |count: usize| {
        column(buttons.chunks(count).map(|buttons| ButtonRow::filling(buttons.to_vec()))).gap(space::SMALL)
    };
    // In as few rows as fit, each about as full as the others.
    let row_counts = 1..=buttons.len().div_ceil(2);
    let rows = first_that_fits(row_counts.map(|rows| in_rows_of(buttons.len().div_ceil(rows))));
    let heading = caption(&title);
    column([heading, rows.role(Role::Group, title)]).gap(space::SMALL)
}
