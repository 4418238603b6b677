//! The settings file, as people edit it.

use proptest::prelude::*;

use super::{LIMIT, TEMPLATE, read};
use crate::action::Action;
use crate::game::Direction;
use crate::message::Message;
use crate::settings::{Animation, COMMANDS, Change, Chord, KeyChange, Keymap, Settings, WindowState};
use crate::theme::ThemeChoice;

const RELEASED: &str = include_str!("../../../tests/fixtures/v1/settings.toml");
const RESIZE: Change = Change::Window(WindowState { size: (800, 900), maximized: true });
const CONTRAST: Change = Change::Theme(ThemeChoice::Contrast);

fn parse(text: &str) -> (Settings, Vec<Message>) {
    read(text.as_bytes())
}

fn warnings(text: &str) -> Vec<String> {
    parse(text).1.iter().map(ToString::to_string).collect()
}

fn read_cleanly(text: &str) -> Settings {
    assert_eq!(warnings(text), [""; 0], "{text}");
    parse(text).0
}

fn changed(text: &str, change: Change) -> String {
    String::from_utf8(super::changed(text.as_bytes(), change).unwrap()).unwrap()
}

fn keys(settings: &Settings, action: Action) -> Vec<String> {
    settings.keys.chords(action).map(Chord::written).collect()
}

fn add_key(action: Action, chord: &str) -> Change {
    Change::Keys(KeyChange::Bind { action, chord: Chord::parse(chord).unwrap(), in_place_of: None })
}

#[test]
fn the_settings_template_holds_the_defaults_and_names_every_command() {
    assert_eq!(read_cleanly(TEMPLATE), Settings::default());
    assert!(COMMANDS.iter().all(|(name, ..)| TEMPLATE.contains(name)));
}

#[test]
fn a_line_added_at_the_end_works_and_outranks_an_earlier_one() {
    for file in [TEMPLATE, &changed(TEMPLATE, RESIZE), RELEASED] {
        for added in ["undo = \"U\"", "[keys]\nundo = \"U\"\n", "keys.undo = 'U'", "undo = 'J'\nundo = 'U'"] {
            assert_eq!(keys(&read_cleanly(&format!("{file}{added}")), Action::Undo), ["U"]);
        }
        let text = format!("{file}animation = \"fast\"\n[window]\nwidth = 700\n");
        let settings = read_cleanly(&text);
        assert_eq!((settings.animation, settings.window.size.0), (Some(Animation::Fast), 700));
        assert_eq!(changed(&text, Change::Animation(None)), text.replace("\"fast\"", "\"system\""));
    }
}

#[test]
fn names_and_values_may_be_in_any_case_and_with_any_quotes_or_none() {
    let proper =
        read_cleanly("theme = 'light'\nmuted = true\nvolume = 20\n[keys]\nnew-game = 'Ctrl+G'\nhint = '5'");
    for text in [
        "Theme = \"Light\"\nMUTED = true\nVolume = 20\n[Keys]\nNew_Game = \"CTRL+g\"\nHint = 5",
        "theme = light # mine\nmuted = True\nvolume = \"20\"\n[ KEYS ]\nnew game = Ctrl + G\nhint=[5]",
        "'theme' = «light»\r\nmuted = on\nvolume = 2_0\r\nnew game = [\r\n'Ctrl+G',\r\n]\nkeys.hint = 5",
        "theme\u{a0}=\u{a0}“light”\rmute = yes\r\tvolume=20\rkeys = { newgame = 'Ctrl+G', hint = '5' }",
    ] {
        assert_eq!(read_cleanly(text), proper);
    }
}

#[test]
fn a_misspelt_name_is_kept_and_its_warning_has_the_nearest_real_one() {
    for (line, name, nearest) in [
        ("tehme = 'light'", "tehme", "theme"),
        ("animations = 'off'", "animations", "animation"),
        ("lang = 'es'", "lang", "language"),
        ("[window]\nmaximised = true", "maximised", "maximized"),
        ("[keys]\nudno = 'U'", "udno", "undo"),
        ("[key]\nundo = 'U'\nredo = 'R'", "[key]", "[keys]"),
        ("windows.width = 500", "windows", "window"),
    ] {
        let warnings = warnings(line);
        let ending = format!("“{name}” is unknown and was skipped; the nearest name is “{nearest}”");
        assert!(warnings.len() == 1 && warnings[0].ends_with(&ending), "{warnings:?}");
        assert_eq!(parse(line).0, Settings::default());
        assert!(changed(line, CONTRAST).contains(line));
    }
}

#[test]
fn a_wrong_setting_names_its_line_and_falls_back_alone() {
    let text = "theme = \"Light\"\nanimation = \"slow\"\nlanguage = es or en\n[window]\nwidth = 12\nheight = 700\n[keys]\nundo = [\"U\",\nredo = \"R\"\njump = \"J\"\nhint = [\n  'J', # mine\n  'K',\n]\n";
    let (settings, _) = parse(text);
    assert_eq!(
        (settings.theme, settings.animation, settings.language, settings.window.size),
        (ThemeChoice::Light, None, None, (492, 700))
    );
    assert_eq!([keys(&settings, Action::Redo), keys(&settings, Action::Hint)].concat(), ["R", "J", "K"]);
    let lines: Vec<String> =
        warnings(text).iter().map(|warning| warning.split([' ', ':']).nth(1).unwrap().to_owned()).collect();
    assert_eq!(lines, ["2", "3", "5", "8", "10"]);
}

#[test]
fn a_line_beats_a_default_key_in_silence_and_only_two_lines_clash() {
    let settings = read_cleanly("[keys]\nhint = 's'\nundo = 'V'");
    assert_eq!(keys(&settings, Action::Move(Direction::Down)), ["Down"]);
    assert_eq!([keys(&settings, Action::Undo), keys(&settings, Action::Mute)].concat(), ["V"]);
    assert_eq!(warnings("undo = 'J'\nhint = 'j'"), ["line 2: J clashes; it now does hint, not undo"]);
    assert_eq!(warnings("[keys]\nhint = \"P\"\nautoplay = \"H\""), [""; 0]);
    assert!(warnings("[keys]\nhint = \"Tab\"")[0].starts_with("line 2: hint cannot be"));
}

#[test]
fn a_change_replaces_its_value_and_nothing_else() {
    let text = "# mine\r\nTheme  = light # for now\nfuture = 1\r\noops\r\n\r\n[Window]\r\nwidth = 500 # px\r\nheight=600\r\nmaximized = no";
    assert_eq!(changed(text, CONTRAST), text.replace("light", "\"contrast\""));
    assert_eq!(
        changed(text, RESIZE),
        text.replace("500", "800").replace("600", "900").replace("= no", "= true")
    );
}

#[test]
fn a_new_line_goes_where_toml_wants_it_in_the_files_own_style() {
    let window = "width = 800\nheight = 900\nmaximized = true\n";
    for (before, change, after) in [
        ("theme = light", RESIZE, format!("theme = light\n\n[window]\n{window}")),
        ("[window]\n# Keys\n[keys]\n", RESIZE, format!("[window]\n{window}# Keys\n[keys]\n")),
        ("window = { width = 5 }", RESIZE, "window = { width = 800, height = 900, maximized = true }".into()),
        (
            "keys.hint = 'J'\r\n",
            add_key(Action::Mute, "K"),
            "keys.hint = 'J'\r\nkeys.mute = [\"V\", \"K\"]\r\n".into(),
        ),
        ("# Mine\n\n# Keys\n[keys]\n", CONTRAST, "theme = \"contrast\"\n# Mine\n\n# Keys\n[keys]\n".into()),
        (TEMPLATE, CONTRAST, TEMPLATE.replace("\"glass\"", "\"contrast\"")),
        ("muted = true\r[keys]", CONTRAST, "muted = true\rtheme = \"contrast\"\r[keys]".into()),
    ] {
        assert_eq!(changed(before, change), after);
    }
}

#[test]
fn a_file_with_a_byte_order_mark_is_read_and_rewritten_as_plain_utf_8() {
    let marked = "\u{feff}# моя тема\r\ntheme = \"light\"\r\n";
    for bytes in [
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(read(&bytes), (read_cleanly("theme = 'light'"), vec![]));
        assert_eq!(
            super::changed(&bytes, CONTRAST).unwrap(),
            "# моя тема\r\ntheme = \"contrast\"\r\n".as_bytes()
        );
    }
}

#[test]
fn a_file_in_a_code_page_is_read_and_never_rewritten() {
    let windows_1251 = b"# \xec\xee\xff \xf2\xe5\xec\xe0\r\ntheme = \"light\"\r\n";
    assert_eq!(read(windows_1251), (read_cleanly("theme = 'light'"), vec![]));
    assert!(super::changed(windows_1251, CONTRAST).unwrap_err().to_string().ends_with("save it as UTF-8"));
    assert_eq!(super::changed(windows_1251, Change::Theme(ThemeChoice::Light)).unwrap(), windows_1251);

    let (settings, warnings) = read(b"hint = '\xe6'");
    assert_eq!((settings, warnings.len()), (Settings::default(), 1));
}

#[test]
fn a_file_that_is_too_large_or_something_else_is_neither_read_nor_changed() {
    let full = format!("theme = 'light' #{}", "-".repeat(LIMIT as usize - 17));
    assert_eq!(read_cleanly(&full).theme, ThemeChoice::Light);
    assert!(super::changed(full.as_bytes(), RESIZE).is_err());
    for (text, cause) in [(full + "-", "too large for settings"), ("Dear diary,\n".repeat(33), "not TOML")] {
        let refusal = super::changed(text.as_bytes(), CONTRAST).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert_eq!(read(text.as_bytes()), (Settings::default(), vec![refusal]));
    }
}

#[test]
fn the_files_of_earlier_releases_open_with_no_warning() {
    let settings = read_cleanly(RELEASED);
    assert_eq!((settings.theme, settings.window.size), (ThemeChoice::Light, (600, 700)));
    assert_eq!(read_cleanly("theme = \"dark\"\nglass-offered = true\n").theme, ThemeChoice::Dark);
}

#[test]
fn restoring_the_keys_mends_their_lines_and_adds_none() {
    let restored =
        changed("[keys]\nhint = 's' # mine\nquit = 'Tab'\n", Change::Keys(KeyChange::RestoreDefaults));
    assert_eq!(restored, "[keys]\nhint = [\"H\"] # mine\nquit = [\"Ctrl+Q\"]\n");
    assert_eq!(read_cleanly(&restored).keys, Keymap::default());
}

fn any_key_change() -> impl Strategy<Value = Change> {
    let chords =
        ["H", "S", "KeyS", "Left", "Ctrl+Z", "#", "\"", "\\"].map(|text| Chord::parse(text).unwrap());
    let chord = || prop::sample::select(chords.to_vec());
    let action = prop::sample::select(COMMANDS.map(|(_, action, _)| action).to_vec());
    prop_oneof![
        4 => (action, chord()).prop_map(|(action, chord)| KeyChange::Bind { action, chord, in_place_of: None }),
        2 => chord().prop_map(KeyChange::Remove),
        1 => Just(KeyChange::RestoreDefaults),
    ]
    .prop_map(Change::Keys)
}

proptest! {
    #![proptest_config(crate::tests::seeded(300))]

    #[test]
    fn whatever_a_file_holds_a_change_alters_its_own_setting_and_no_other(
        text in r##"(\[keys\]|\[window\]|\[x\]|\[\]|keys|window|theme|width|hint|light|500|'J'| = | = |\n|\n|\r\n|[\[\]{}.,"'#“ \r]){0,24}"##,
        change in prop::sample::select(vec![CONTRAST, RESIZE, add_key(Action::Hint, "K")]),
    ) {
        let mut settings = parse(&text).0;
        settings.apply(change);
        prop_assert_eq!(parse(&changed(&text, change)).0, settings);
    }

    #[test]
    fn the_next_start_has_the_keys_that_the_window_had(
        mut text in "(\\[keys\\]\n|\\[window\\]\n|(hint|undo|down|mute) = ('S'|'H'|\\['Left', 'H'\\]|'Tab')\n){0,5}",
        changes in prop::collection::vec(any_key_change(), 1..4),
    ) {
        let mut settings = parse(&text).0;
        for change in changes {
            settings.apply(change);
            text = changed(&text, change);
            prop_assert_eq!(&parse(&text).0, &settings, "{}", text);
        }
    }
}
