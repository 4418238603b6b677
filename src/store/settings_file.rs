//! The settings as TOML that people may edit. Their comments, order and unknown keys survive,
//! and a wrong line costs that line alone.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{disk, import, replace_file};
use crate::action::Action;
use crate::game::notation::decode;
use crate::locale;
use crate::message::{Message, excerpt, message};
use crate::settings::{
    Animation, COMMANDS, Change, Chord, CoachChoice, DEFAULT_VOLUME, FULL_VOLUME, LARGEST_WINDOW_SIDE,
    SMALLEST_WINDOW, Settings, WindowState,
};
use crate::theme::ThemeChoice;

const GLASS_OFFERED: &str = "glass-offered";
const TEMPLATE: &str = include_str!("../../assets/settings.toml");
/// Stands before a line that is not TOML while the rest is read or changed.
const MASK: &str = "#~unreadable~";

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// The settings, and a warning for each thing that was passed over.
    pub fn read(&self) -> (Settings, Vec<Message>) {
        let (settings, problems) = match self.text() {
            Ok(text) => parse(&text),
            Err(cause) => (Settings::default(), vec![cause]),
        };
        (settings, problems.into_iter().map(|cause| self.problem(cause)).collect())
    }

    pub fn change(&self, change: Change) -> Result<(), Message> {
        let text =
            self.text().and_then(|text| changed(&text, change)).map_err(|cause| self.problem(cause))?;
        self.write(&text).map_err(|error| self.problem(message!("file-unwritable", cause = error)))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        if let Some(folder) = self.0.parent() {
            disk::create_folder(folder)?;
        }
        replace_file(&self.0, text.as_bytes())
    }

    fn problem(&self, cause: Message) -> Message {
        message!("file-problem", path = &*self.0, cause = cause)
    }

    fn text(&self) -> Result<String, Message> {
        if self.0.exists() {
            Ok(decode(&import::read_file(&self.0)?).into_owned())
        } else {
            Ok(TEMPLATE.to_owned())
        }
    }
}

pub(super) fn parse(text: &str) -> (Settings, Vec<Message>) {
    let (text, mut warnings) = masked(text);
    let Ok(document) = Document::parse(text.as_str()) else {
        return (Settings::default(), vec![message!("settings-not-toml")]);
    };
    let mut reader = Reader { text: &text, warnings: &mut warnings };
    let mut settings = Settings::default();
    let top = document.as_table();
    if let Some(theme) = reader.choice(top, "theme", &ThemeChoice::ALL.map(|theme| (theme.name(), theme))) {
        settings.theme = theme;
        let was_offered = reader.value(top, GLASS_OFFERED, "true, false", Item::as_bool).unwrap_or(false);
        settings.offers_glass = theme == ThemeChoice::Dark && !was_offered;
    }
    let animations: Vec<_> =
        Animation::ALL.iter().map(|&speed| (speed.name(), Some(speed))).chain([("system", None)]).collect();
    settings.animation = reader.choice(top, "animation", &animations).flatten();
    let language = |item: &Item| match item.as_str()?.trim() {
        code if code.eq_ignore_ascii_case("system") => Some(None),
        code => locale::language(code).map(Some),
    };
    settings.language =
        reader.value(top, "language", &format!("{}, system", locale::language_codes()), language).flatten();
    let coaches = CoachChoice::ALL.map(|coach| (coach.name(), coach));
    settings.coach = reader.choice(top, "coach", &coaches).unwrap_or_default();
    settings.warns_of_blunders = reader.value(top, "warn-me", "true, false", Item::as_bool).unwrap_or(false);
    let volume = |item: &Item| u8::try_from(item.as_integer()?).ok().filter(|&volume| volume <= FULL_VOLUME);
    settings.volume =
        reader.value(top, "volume", &format!("0–{FULL_VOLUME}"), volume).unwrap_or(DEFAULT_VOLUME);
    settings.is_muted = reader.value(top, "muted", "true, false", Item::as_bool).unwrap_or(false);
    if let Some(window) = reader.value(top, "window", "[window]", Item::as_table_like) {
        reader.window(window, &mut settings.window);
    }
    if let Some(keys) = reader.value(top, "keys", "[keys]", Item::as_table_like) {
        reader.keys(keys, &mut settings);
    }
    (settings, warnings)
}

pub(super) fn changed(text: &str, change: Change) -> Result<String, Message> {
    let mut document: DocumentMut = masked(text).0.parse().map_err(|_| message!("settings-not-toml"))?;
    match change {
        Change::Theme(theme) => {
            set(document.as_table_mut(), "theme", theme.name().into());
            // Whoever picks the dark theme in the panel has seen the glass one beside it.
            if theme == ThemeChoice::Dark {
                set(document.as_table_mut(), GLASS_OFFERED, true.into());
            }
        }
        Change::GlassOffered => set(document.as_table_mut(), GLASS_OFFERED, true.into()),
        Change::Animation(animation) => set(document.as_table_mut(), "animation", animation.name().into()),
        Change::Language(code) => set(document.as_table_mut(), "language", code.unwrap_or("system").into()),
        Change::Coach(coach) => set(document.as_table_mut(), "coach", coach.name().into()),
        Change::WarnOfBlunders(warns) => set(document.as_table_mut(), "warn-me", warns.into()),
        Change::Volume(volume) => {
            set(document.as_table_mut(), "volume", i64::from(volume).into());
            set(document.as_table_mut(), "muted", false.into());
        }
        Change::Muted(is_muted) => set(document.as_table_mut(), "muted", is_muted.into()),
        Change::Window(window) => {
            if let Some(table) = document.entry("window").or_insert(toml_edit::table()).as_table_like_mut() {
                set(table, "width", i64::from(window.size.0).into());
                set(table, "height", i64::from(window.size.1).into());
                set(table, "maximized", window.maximized.into());
            }
        }
    }
    let changed = document.to_string().replace(MASK, "");
    Ok(if text.contains("\r\n") { changed.replace("\r\n", "\n").replace('\n', "\r\n") } else { changed })
}

/// Keeps the comment beside the old value.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(name, Item::Value(value))),
    }
}

/// Turns each line that breaks the syntax into a comment, and warns of it.
fn masked(text: &str) -> (String, Vec<Message>) {
    const MOST_BAD_LINES: usize = 32;
    let mut text = if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") };
    let mut warnings = Vec::new();
    while warnings.len() < MOST_BAD_LINES {
        let Err(error) = Document::parse(text.as_str()) else { break };
        let failed_at = error.span().map_or(0, |span| span.start);
        let Some(start) = start_of_bad_line(&text, failed_at) else { break };
        let line = text[start..].lines().next().unwrap_or_default();
        warnings.push(message!(
            "settings-syntax",
            line = line_number(&text, Some(start..start)),
            text = excerpt(line.trim())
        ));
        text.insert_str(start, MASK);
    }
    (text, warnings)
}

/// The parser misses a closing bracket only further on than the line that lacks it. So the bad line is
/// the last one, up to `failed_at`, that has only sound text before it.
fn start_of_bad_line(text: &str, failed_at: usize) -> Option<usize> {
    const MOST_LINES_BACK: usize = 64;
    let mut starts = vec![0];
    starts.extend(text.match_indices('\n').map(|(index, _)| index + 1));
    starts.retain(|&start| start <= failed_at && start < text.len());
    starts.into_iter().rev().take(MOST_LINES_BACK).find(|&start| Document::parse(&text[..start]).is_ok())
}

fn line_number(text: &str, span: Option<Range<usize>>) -> usize {
    text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count() + 1
}

struct Reader<'a> {
    text: &'a str,
    warnings: &'a mut Vec<Message>,
}

impl Reader<'_> {
    fn value<'t, T>(
        &mut self,
        table: &'t dyn TableLike,
        name: &str,
        allowed: &str,
        read: impl Fn(&'t Item) -> Option<T>,
    ) -> Option<T> {
        let item = table.get(name)?;
        let value = read(item);
        if value.is_none() {
            let written = item.span().and_then(|span| self.text.get(span)).unwrap_or_default();
            let line = line_number(self.text, item.span());
            self.warnings.push(message!(
                "settings-value",
                line = line,
                name = name,
                value = excerpt(written),
                allowed = allowed
            ));
        }
        value
    }

    fn choice<T: Copy>(&mut self, table: &dyn TableLike, name: &str, choices: &[(&str, T)]) -> Option<T> {
        let allowed = choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        self.value(table, name, &allowed, |item| {
            let written = item.as_str()?.trim();
            choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(written)).map(|&(_, choice)| choice)
        })
    }

    fn window(&mut self, table: &dyn TableLike, window: &mut WindowState) {
        if let Some(width) = self.side(table, "width", SMALLEST_WINDOW.0) {
            window.size.0 = width;
        }
        if let Some(height) = self.side(table, "height", SMALLEST_WINDOW.1) {
            window.size.1 = height;
        }
        window.maximized = self.value(table, "maximized", "true, false", Item::as_bool).unwrap_or(false);
    }

    fn side(&mut self, table: &dyn TableLike, name: &str, least: u32) -> Option<u32> {
        self.value(table, name, &format!("{least}–{LARGEST_WINDOW_SIDE}"), |item| {
            let length = u32::try_from(item.as_integer()?).ok()?;
            (least..=LARGEST_WINDOW_SIDE).contains(&length).then_some(length)
        })
    }

    fn keys(&mut self, table: &dyn TableLike, settings: &mut Settings) {
        let chord = |value: &Value| Chord::parse(value.as_str()?).filter(|chord| !chord.is_reserved());
        let chords = |item: &Item| match item.as_value()? {
            Value::Array(values) => values.iter().map(chord).collect::<Option<Vec<_>>>(),
            value => Some(vec![chord(value)?]),
        };
        let name_of = |action: Action| {
            COMMANDS.iter().find(|command| command.1 == action).map_or("", |command| command.0)
        };
        let mut rebound = Vec::new();
        for (name, item) in table.iter() {
            let line = line_number(self.text, item.span());
            match COMMANDS.iter().find(|command| command.0 == name) {
                Some(&(_, action, _)) => rebound.extend(
                    self.value(table, name, r#""J", "F5", ["Ctrl+U", "KeyJ"]…"#, chords)
                        .map(|chords| (action, chords, line)),
                ),
                None => self.warnings.push(message!("settings-command", line = line, name = excerpt(name))),
            }
        }
        // All are unbound first, so that two commands can swap keys.
        rebound.iter().for_each(|(action, ..)| settings.keys.unbind(*action));
        // Version 1.0 had no mute, so a file may have had its key for something else all along.
        let names_mute = rebound.iter().any(|(action, ..)| *action == Action::Mute);
        for (action, chords, line) in rebound {
            for chord in chords {
                let loser = settings.keys.bind(chord, action);
                if let Some(loser) = loser.filter(|&loser| loser != Action::Mute || names_mute) {
                    let (key, winner) = (chord.to_string(), name_of(action));
                    self.warnings.push(message!(
                        "settings-clash",
                        line = line,
                        key = key,
                        winner = winner,
                        loser = name_of(loser)
                    ));
                }
            }
        }
    }
}
