//! The settings file, as people edit it.

use crate::action::Action;
use crate::settings::{Change, Settings, WindowState};
use crate::store::settings_file;
use crate::theme::ThemeChoice;

fn warnings(text: &str) -> Vec<String> {
    settings_file::parse(text).1.iter().map(ToString::to_string).collect()
}

#[test]
fn the_settings_template_holds_the_defaults_and_names_every_command() {
    let template = include_str!("../../../assets/settings.toml");
    assert_eq!(settings_file::parse(template), (Settings::default(), vec![]));
    assert!(crate::settings::COMMANDS.iter().all(|(name, ..)| template.contains(name)));
}

#[test]
fn a_wrong_setting_names_its_line_and_falls_back_alone() {
    let text = "theme = \"Light\"\nanimation = \"slow\"\nlanguage = es\n[window]\nwidth = 12\nheight = 700\n[keys]\nundo = [\"U\",\nredo = \"R\"\njump = \"J\"\n";
    let (settings, _) = settings_file::parse(text);
    assert_eq!(
        (settings.theme, settings.animation, settings.language, settings.window.size),
        (ThemeChoice::Light, None, None, (492, 700))
    );
    assert_eq!(settings.keys.chords(Action::Redo).map(|chord| chord.to_string()).collect::<Vec<_>>(), ["R"]);
    let lines: Vec<String> =
        warnings(text).iter().map(|warning| warning.split([' ', ':']).nth(1).unwrap().to_owned()).collect();
    assert_eq!(lines, ["3", "8", "2", "5", "10"]);
}

#[test]
fn a_clash_of_keys_is_reported_and_a_swap_is_not() {
    assert_eq!(warnings("[keys]\nhint = \"s\""), ["line 2: S clashes; it now does hint, not down"]);
    assert_eq!(warnings("[keys]\nhint = \"P\"\nautoplay = \"H\""), [""; 0]);
    assert!(warnings("[keys]\nhint = \"Tab\"")[0].starts_with("line 2: hint cannot be"));
}

#[test]
fn changing_a_setting_keeps_all_else_that_was_written() {
    let text =
        "# mine\r\ntheme  = 'dark' # for now\r\nfuture = 1\r\noops\r\n\r\n[window]\r\nwidth = 500 # px\r\n";
    let changed = settings_file::changed(text, Change::Theme(ThemeChoice::Contrast)).unwrap();
    assert_eq!(changed, text.replace("'dark'", "\"contrast\""));
    let window = WindowState { size: (800, 900), maximized: true };
    let changed = settings_file::changed(&changed, Change::Window(window)).unwrap();
    assert!(changed.contains("width = 800 # px") && settings_file::parse(&changed).0.window == window);
}
