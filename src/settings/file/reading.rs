//! The file's statements as settings, with a warning for each that cannot be used.

use std::ops::RangeInclusive;

use toml_edit::Value;

use super::names::{self, TABLES};
use super::statements::{self, Entry, Kind};
use crate::action::Action;
use crate::locale;
use crate::message::{Message, excerpt, message};
use crate::settings::{
    Animation, COMMANDS, Chord, CoachChoice, FULL_VOLUME, LARGEST_WINDOW_SIDE, SMALLEST_WINDOW, Settings,
    TrackpadSwipes,
};
use crate::theme::ThemeChoice;

/// The values that a setting takes, for the warning about one that it does not.
type Allowed = String;

#[derive(Default)]
struct Reader {
    settings: Settings,
    /// The last good line of each command, in the order of the file.
    bindings: Vec<(usize, Action, Vec<Chord>)>,
    warnings: Vec<Message>,
}

pub fn read(text: &str) -> Result<(Settings, Vec<Message>), Message> {
    let mut reader = Reader::default();
    for statement in statements::split(text)? {
        let (line, text) = (statement.line, excerpt(statement.text.trim()));
        match (&statement.kind, statement.heading) {
            (Kind::Broken, _) => reader.warnings.push(message!("settings-syntax", line = line, text = text)),
            (Kind::Heading, Some(name)) if !names::is_table(name) => {
                let nearest = names::nearest(name, TABLES);
                reader.warn_of_name(line, &format!("[{name}]"), &format!("[{nearest}]"));
            }
            _ => statement.entries().iter().for_each(|entry| reader.read_entry(line, entry)),
        }
    }
    reader.bind_keys();
    Ok((reader.settings, reader.warnings))
}

/// The proper name of what `entry` gives a value to.
pub fn setting_of(entry: &Entry) -> Option<&'static str> {
    let word = entry.item.as_value().and_then(word).unwrap_or_default();
    match names::all().find(|name| names::is_same(name, entry.name))? {
        // The command takes a key, so whoever writes `mute = true` means the other one.
        "mute" if yes_or_no(&word).is_ok() => Some("muted"),
        name => Some(name),
    }
}

impl Reader {
    fn read_entry(&mut self, line: usize, entry: &Entry) {
        let Some(setting) = setting_of(entry) else {
            if entry.name != names::RETIRED {
                self.warn_of_name(line, entry.name, names::nearest(entry.name, names::all()));
            }
            return;
        };
        let Ok(value) = entry.item.clone().into_value() else { return };
        if let Err(allowed) = self.set(line, setting, &value) {
            let (name, value) = (excerpt(entry.name), excerpt(&value.decorated("", "").to_string()));
            let warning =
                message!("settings-value", line = line, name = name, value = value, allowed = allowed);
            self.warnings.push(warning);
        }
    }

    fn set(&mut self, line: usize, setting: &str, value: &Value) -> Result<(), Allowed> {
        let (settings, word) = (&mut self.settings, &word(value).unwrap_or_default());
        match setting {
            "theme" => settings.theme = choice(word, ThemeChoice::ALL, ThemeChoice::name)?,
            "animation" => {
                let speeds = Animation::ALL.map(Some).into_iter().chain([None]);
                settings.animation = choice(word, speeds, |speed| speed.map_or("system", Animation::name))?;
            }
            "language" => settings.language = language(word)?,
            "coach" => settings.coach = choice(word, CoachChoice::ALL, CoachChoice::name)?,
            "warn-me" => settings.warns_of_blunders = yes_or_no(word)?,
            "hide-clock" => settings.hides_clock = yes_or_no(word)?,
            "volume" => settings.volume = number(word, 0..=FULL_VOLUME.into())? as u8,
            "muted" => settings.is_muted = yes_or_no(word)?,
            "trackpad" => settings.trackpad = choice(word, TrackpadSwipes::ALL, TrackpadSwipes::name)?,
            "width" => settings.window.size.0 = number(word, SMALLEST_WINDOW.0..=LARGEST_WINDOW_SIDE)?,
            "height" => settings.window.size.1 = number(word, SMALLEST_WINDOW.1..=LARGEST_WINDOW_SIDE)?,
            "maximized" => settings.window.maximized = yes_or_no(word)?,
            command_or_table => {
                let command = COMMANDS.into_iter().find(|&(name, ..)| name == command_or_table);
                let (_, action, _) = command.ok_or_else(|| format!("[{command_or_table}]"))?;
                let chords = chords(value).ok_or(r#""J", "F5", ["Ctrl+U", "KeyJ"]…"#)?;
                self.bindings.retain(|&(_, earlier, _)| earlier != action);
                self.bindings.push((line, action, chords));
            }
        }
        Ok(())
    }

    /// A line takes a key from the defaults in silence, and from an earlier line with a warning.
    fn bind_keys(&mut self) {
        let has_line = |action: &Action| self.bindings.iter().any(|(_, bound, _)| bound == action);
        // All are unbound first, so that two commands can swap keys.
        for &(_, action, _) in &self.bindings {
            self.settings.keys.unbind(action);
        }
        for &(line, action, ref chords) in &self.bindings {
            for &chord in chords {
                if let Some(loser) = self.settings.keys.bind(chord, action).filter(has_line) {
                    let (key, winner, loser) = (chord.written(), name_of(action), name_of(loser));
                    let clash =
                        message!("settings-clash", line = line, key = key, winner = winner, loser = loser);
                    self.warnings.push(clash);
                }
            }
        }
    }

    fn warn_of_name(&mut self, line: usize, name: &str, nearest: &str) {
        self.warnings.push(message!("settings-name", line = line, name = excerpt(name), nearest = nearest));
    }
}

/// Quotes make no difference: `20` and `"20"` are one word.
fn word(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().trim().to_owned()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Boolean(truth) => Some(truth.value().to_string()),
        _ => None,
    }
}

fn choice<T: Copy>(
    word: &str,
    choices: impl IntoIterator<Item = T> + Clone,
    name: fn(T) -> &'static str,
) -> Result<T, Allowed> {
    let chosen = choices.clone().into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(word));
    chosen.ok_or_else(|| choices.into_iter().map(name).collect::<Vec<_>>().join(", "))
}

fn language(word: &str) -> Result<Option<&'static str>, Allowed> {
    if word.eq_ignore_ascii_case("system") {
        return Ok(None);
    }
    locale::language(word).map(Some).ok_or_else(|| format!("{}, system", locale::language_codes()))
}

fn number(word: &str, range: RangeInclusive<u32>) -> Result<u32, Allowed> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{}–{}", range.start(), range.end()))
}

fn yes_or_no(word: &str) -> Result<bool, Allowed> {
    match word.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err("true, false".into()),
    }
}

fn chords(value: &Value) -> Option<Vec<Chord>> {
    let chord = |value: &Value| {
        let word = word(value).filter(|word| !word.contains(char::REPLACEMENT_CHARACTER))?;
        Chord::parse(&word).filter(|chord| !chord.is_reserved())
    };
    match value.as_array() {
        Some(list) => list.iter().map(chord).collect(),
        None if word(value)?.is_empty() => Some(Vec::new()),
        None => Some(vec![chord(value)?]),
    }
}

fn name_of(action: Action) -> &'static str {
    COMMANDS.iter().find(|&&(_, known, _)| known == action).map_or("", |&(name, ..)| name)
}
