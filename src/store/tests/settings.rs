//! The settings file, as people edit it.

use std::fs;

use proptest::prelude::*;

use crate::action::Action;
use crate::settings::{Animation, COMMANDS, Change, Chord, KeyChange, Keymap, Settings, WindowState};
use crate::store::{SettingsFile, settings_file};
use crate::theme::ThemeChoice;

const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
const RELEASED: &str = include_str!("../../../tests/fixtures/v1/settings.toml");
const RESIZE: Change = Change::Window(WindowState { size: (800, 900), maximized: true });
const CONTRAST: Change = Change::Theme(ThemeChoice::Contrast);

fn warnings(text: &str) -> Vec<String> {
    settings_file::parse(text).1.iter().map(ToString::to_string).collect()
}

fn read_cleanly(text: &str) -> Settings {
    assert_eq!(warnings(text), [""; 0], "{text}");
    settings_file::parse(text).0
}

fn changed(text: &str, change: Change) -> String {
    settings_file::changed(text, change).unwrap()
}

fn keys(settings: &Settings, action: Action) -> Vec<String> {
    settings.keys.chords(action).map(Chord::written).collect()
}

fn add_key(action: Action, chord: &str) -> Change {
    Change::Keys(KeyChange::Bind { action, chord: Chord::parse(chord).unwrap(), in_place_of: None })
}

fn file_holding(bytes: &[u8]) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile(folder.path().join("settings.toml"));
    fs::write(&file.0, bytes).unwrap();
    (folder, file)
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
        assert_eq!(changed(&text, Change::AnimationOfSystem), text.replace("\"fast\"", "\"system\""));
    }
}

#[test]
fn names_and_values_may_be_in_any_case_and_with_any_quotes_or_none() {
    let proper =
        read_cleanly("theme = 'light'\nmuted = true\nvolume = 20\n[keys]\nnew-game = 'Ctrl+G'\nhint = '5'");
    for text in [
        "Theme = \"Light\"\nMUTED = true\nVolume = 20\n[Keys]\nNew_Game = \"CTRL+g\"\nHint = 5",
        "theme = light # mine\nmuted = True\nvolume = \"20\"\n[ KEYS ]\nnew game = Ctrl + G\nhint=[5]",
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
        assert_eq!(settings_file::parse(line).0, Settings::default());
        assert!(changed(line, CONTRAST).contains(line));
    }
}

#[test]
fn a_wrong_setting_names_its_line_and_falls_back_alone() {
    let text = "theme = \"Light\"\nanimation = \"slow\"\nlanguage = es or en\n[window]\nwidth = 12\nheight = 700\n[keys]\nundo = [\"U\",\nredo = \"R\"\njump = \"J\"\nhint = [\n  'J', # mine\n  'K',\n]\n";
    let (settings, _) = settings_file::parse(text);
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
fn a_clash_of_keys_is_reported_and_a_swap_is_not() {
    assert_eq!(warnings("[keys]\nhint = \"s\""), ["line 2: S clashes; it now does hint, not down"]);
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
        ("# Mine\n\n# Keys\n[keys]\n", CONTRAST, "# Mine\n\ntheme = \"contrast\"\n# Keys\n[keys]\n".into()),
        (TEMPLATE, CONTRAST, TEMPLATE.replace("\"glass\"\n", "\"glass\"\ntheme = \"contrast\"\n")),
    ] {
        assert_eq!(changed(before, change), after);
    }
}

#[test]
fn a_file_keeps_its_encoding() {
    let windows_1251 =
        |text: &str| [b"# \xec\xee\xff \xf2\xe5\xec\xe0 \x96 \x93\x85\x94\r\n", text.as_bytes()].concat();
    let with_mark = |text: &str| format!("\u{feff}# моя тема\n{text}");
    type Encode<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encode; 5] = [
        &windows_1251,
        &|text| [&b"\xef\xbb\xbf"[..], &windows_1251(text)].concat(),
        &|text| with_mark(text).into_bytes(),
        &|text| with_mark(text).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &|text| with_mark(text).encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let (_folder, file) = file_holding(&encode("theme = \"light\"\r\n"));
        file.change(CONTRAST).unwrap();
        assert_eq!(fs::read(&file.0).unwrap(), encode("theme = \"contrast\"\r\n"));
        file.change(add_key(Action::Hint, "ж")).unwrap();
        let (settings, warnings) = file.read();
        assert_eq!((keys(&settings, Action::Hint), warnings), (vec!["H".into(), "ж".into()], vec![]));
    }
}

#[test]
fn a_file_that_is_read_only_damaged_or_something_else_is_left_as_it_is() {
    let prose = "Dear diary,\n".repeat(40);
    for (bytes, is_read_only, cause) in [
        (&b"theme = 'light'"[..], true, "read-only"),
        (b"\xff\xfe#\0\x00\xd8\n\0", false, "damaged"),
        (prose.as_bytes(), false, "not TOML"),
    ] {
        let (_folder, file) = file_holding(bytes);
        let mut permissions = fs::metadata(&file.0).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&file.0, permissions).unwrap();
        assert!(file.change(CONTRAST).unwrap_err().to_string().contains(cause));
        assert_eq!(fs::read(&file.0).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_one_that_leads_nowhere_is_left_alone() {
    let (folder, target) = file_holding(b"");
    let link = SettingsFile(folder.path().join("link.toml"));
    std::os::unix::fs::symlink(&target.0, &link.0).unwrap();
    link.change(CONTRAST).unwrap();
    assert_eq!(target.read().0.theme, ThemeChoice::Contrast);
    fs::remove_file(&target.0).unwrap();
    assert_eq!(link.read().1, [link.change(CONTRAST).unwrap_err()]);
    assert!(link.0.is_symlink() && !target.0.exists());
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
    fn the_next_start_has_the_keys_that_the_window_had(
        mut text in "(\\[keys\\]\n|\\[window\\]\n|(hint|undo|down|mute) = ('S'|'H'|\\['Left', 'H'\\]|'Tab')\n){0,5}",
        changes in prop::collection::vec(any_key_change(), 1..4),
    ) {
        let mut settings = settings_file::parse(&text).0;
        for change in changes {
            settings.apply(change);
            text = changed(&text, change);
            prop_assert_eq!(&settings_file::parse(&text).0, &settings, "{}", text);
        }
    }
}
