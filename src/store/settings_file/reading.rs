//! The file's lines as settings, with a warning for each that cannot be used.

use std::ops::RangeInclusive;

use super::lines::{Entry, Lines, Value};
use super::names::{self, TABLES};
use crate::action::Action;
use crate::locale;
use crate::message::{Message, excerpt, message};
use crate::settings::{
    Animation, COMMANDS, Chord, CoachChoice, DEFAULT_VOLUME, DEFAULT_WINDOW, FULL_VOLUME, Keymap,
    LARGEST_WINDOW_SIDE, SMALLEST_WINDOW, Settings, TrackpadSwipes, WindowState,
};
use crate::theme::ThemeChoice;

/// The warnings come in the order of their lines.
pub fn parse(text: &str) -> (Settings, Vec<Message>) {
    let lines = match Lines::of(text) {
        Ok(lines) => lines,
        Err(problem) => return (Settings::default(), vec![problem]),
    };
    let mut reader = Reader { text, lines: &lines, warnings: Vec::new() };
    reader.warn_of_strange_lines();
    let settings = reader.settings();
    reader.warnings.sort_by_key(|&(line, _)| line);
    (settings, reader.warnings.into_iter().map(|(_, warning)| warning).collect())
}

struct Reader<'a> {
    text: &'a str,
    lines: &'a Lines,
    warnings: Vec<(usize, Message)>,
}

impl Reader<'_> {
    fn settings(&mut self) -> Settings {
        let theme = self.choice("theme", &ThemeChoice::ALL.map(|theme| (theme.name(), theme)));
        let speeds = Animation::ALL.map(|speed| (speed.name(), Some(speed)));
        let coaches = CoachChoice::ALL.map(|coach| (coach.name(), coach));
        let swipes = TrackpadSwipes::ALL.map(|swipes| (swipes.name(), swipes));
        let volume = self.number("volume", 0..=FULL_VOLUME.into());
        Settings {
            theme: theme.unwrap_or_default(),
            animation: self.choice("animation", &[&speeds[..], &[("system", None)]].concat()).flatten(),
            language: self.language(),
            coach: self.choice("coach", &coaches).unwrap_or_default(),
            warns_of_blunders: self.yes_or_no("warn-me"),
            volume: volume.map_or(DEFAULT_VOLUME, |volume| volume as u8),
            is_muted: self.yes_or_no("muted"),
            trackpad: self.choice("trackpad", &swipes).unwrap_or_default(),
            keys: self.keys(),
            window: self.window(),
        }
    }

    fn language(&mut self) -> Option<&'static str> {
        let allowed = format!("{}, system", locale::language_codes());
        let (_, language) = self.value("language", &allowed, |value| match value.word()? {
            code if code.eq_ignore_ascii_case("system") => Some(None),
            code => locale::language(code).map(Some),
        })?;
        language
    }

    fn window(&mut self) -> WindowState {
        let width = self.number("width", SMALLEST_WINDOW.0..=LARGEST_WINDOW_SIDE);
        let height = self.number("height", SMALLEST_WINDOW.1..=LARGEST_WINDOW_SIDE);
        let size = (width.unwrap_or(DEFAULT_WINDOW.0), height.unwrap_or(DEFAULT_WINDOW.1));
        WindowState { size, maximized: self.yes_or_no("maximized") }
    }

    fn keys(&mut self) -> Keymap {
        let mut keymap = Keymap::default();
        let mut rebound = Vec::new();
        for (name, action, _) in COMMANDS {
            if let Some((line, chords)) = self.value(name, r#""J", "F5", ["Ctrl+U", "KeyJ"]…"#, chords) {
                // All are unbound first, so that two commands can swap keys.
                keymap.unbind(action);
                rebound.push((line, action, chords));
            }
        }
        rebound.sort_by_key(|&(line, ..)| line);
        // Version 1.0 had no mute, so a file may have had its key for something else all along.
        let names_mute = rebound.iter().any(|&(_, action, _)| action == Action::Mute);
        for (line, action, chords) in rebound {
            for chord in chords {
                let loser = keymap.bind(chord, action);
                if let Some(loser) = loser.filter(|&loser| loser != Action::Mute || names_mute) {
                    let (key, winner, loser) = (chord.to_string(), name_of(action), name_of(loser));
                    let clash =
                        message!("settings-clash", line = line, key = key, winner = winner, loser = loser);
                    self.warnings.push((line, clash));
                }
            }
        }
        keymap
    }

    fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Option<T> {
        let allowed = choices.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
        let (_, &(_, choice)) = self.value(name, &allowed, |value| {
            let written = value.word()?;
            choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(written))
        })?;
        Some(choice)
    }

    fn number(&mut self, name: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let allowed = format!("{}–{}", range.start(), range.end());
        let read = |value: &Value| value.word()?.parse().ok().filter(|number| range.contains(number));
        self.value(name, &allowed, read).map(|(_, number)| number)
    }

    fn yes_or_no(&mut self, name: &str) -> bool {
        self.value(name, "true, false", Value::yes_or_no).is_some_and(|(_, is_yes)| is_yes)
    }

    /// The last line that gives this setting a good value, and that value.
    fn value<T>(
        &mut self,
        name: &str,
        allowed: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Option<(usize, T)> {
        let mut last = None;
        for entry in self.lines.entries.iter().filter(|entry| names::setting_of(entry) == Some(name)) {
            match read(&entry.value) {
                Some(value) => last = Some((entry.line, value)),
                None => self.warn_of_value(entry, allowed),
            }
        }
        last
    }

    fn warn_of_strange_lines(&mut self) {
        let lines = self.lines;
        for &(line, ref text) in &lines.broken {
            self.warnings.push((line, message!("settings-syntax", line = line, text = excerpt(text))));
        }
        for heading in lines.headings.iter().filter(|heading| !names::is_table(&heading.name)) {
            let nearest = names::nearest(&heading.name, TABLES);
            self.warn_of_name(heading.line, &format!("[{}]", heading.name), &format!("[{nearest}]"));
        }
        // One warning of an unknown heading does for all that stands under it.
        let is_under_ours = |entry: &&Entry| entry.heading.as_deref().is_none_or(names::is_table);
        for entry in lines.entries.iter().filter(is_under_ours) {
            if let Some(table) = entry.tables.iter().find(|table| !names::is_table(table)) {
                self.warn_of_name(entry.line, table, names::nearest(table, TABLES));
            } else if names::is_table(&entry.name) {
                self.warn_of_value(entry, &format!("[{}]", entry.name));
            } else if names::setting_of(entry).is_none() {
                self.warn_of_name(entry.line, &entry.name, names::nearest(&entry.name, names::settings()));
            }
        }
    }

    fn warn_of_name(&mut self, line: usize, name: &str, nearest: &str) {
        let warning = message!("settings-name", line = line, name = excerpt(name), nearest = nearest);
        self.warnings.push((line, warning));
    }

    fn warn_of_value(&mut self, entry: &Entry, allowed: &str) {
        let (line, name) = (entry.line, excerpt(&entry.name));
        let value = excerpt(&self.text[entry.value_span.clone()]);
        let warning = message!("settings-value", line = line, name = name, value = value, allowed = allowed);
        self.warnings.push((line, warning));
    }
}

fn chords(value: &Value) -> Option<Vec<Chord>> {
    let chord = |word: &String| Chord::parse(word).filter(|chord| !chord.is_reserved());
    match value {
        Value::Word(word) if word.is_empty() => Some(Vec::new()),
        Value::Word(word) => Some(vec![chord(word)?]),
        Value::List(words) => words.iter().map(chord).collect(),
        Value::Other => None,
    }
}

fn name_of(action: Action) -> &'static str {
    COMMANDS.iter().find(|&&(_, known, _)| known == action).map_or("", |&(name, ..)| name)
}
