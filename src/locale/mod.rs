//! Messages in the player's language, from the Fluent files in locales/.

#[cfg_attr(not(target_family = "wasm"), path = "embedded.rs")]
#[cfg_attr(target_family = "wasm", path = "fetched.rs")]
pub mod files;
#[cfg(any(test, not(windows)))]
mod week;

use std::cmp::Ordering;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use jiff::civil::Date;

pub use files::LANGUAGES;
#[cfg(any(test, not(windows)))]
pub use week::first_weekday;

use crate::game::PositionError;
use crate::message::{Message, Value, message};

pub const ENGLISH: &str = "en";

/// One language, loaded.
pub struct Locale {
    pub code: &'static str,
    /// Its words have yet to reach the browser, so it speaks English meanwhile.
    pub is_missing: bool,
    bundle: FluentBundle<FluentResource>,
    group_separator: String,
    decimal_separator: String,
    /// Spanish writes 1024 but 14 812.
    fewest_grouped_digits: usize,
}

impl Locale {
    pub fn new(code: &'static str) -> Self {
        Self::of_strings(code, source(code))
    }

    fn of_strings(code: &'static str, strings: String) -> Self {
        let is_missing = strings.is_empty();
        let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        // A string that a translation lacks is said in English.
        bundle.add_resource_overriding(resource(source(ENGLISH)));
        if code != ENGLISH {
            bundle.add_resource_overriding(resource(strings));
        }
        let (group_separator, decimal_separator) = Default::default();
        let mut locale =
            Self { code, is_missing, bundle, group_separator, decimal_separator, fewest_grouped_digits: 4 };
        locale.group_separator = locale.word("number-group-separator");
        locale.decimal_separator = locale.word("number-decimal-separator");
        locale.fewest_grouped_digits = locale.word("number-fewest-grouped-digits").parse().unwrap_or(4);
        locale
    }

    /// A string that takes no values.
    pub fn word(&self, key: &str) -> String {
        self.format(key, None)
    }

    /// A number `$moves` arrives written out, and as `$moves-count` for choosing a plural.
    pub fn say(&self, message: &Message) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &message.values {
            match value {
                Value::Number(number) => {
                    arguments.set(*name, self.number(*number));
                    arguments.set(format!("{name}-count"), *number);
                }
                Value::Text(text) => arguments.set(*name, text.as_str()),
                Value::Message(inner) => arguments.set(*name, self.say(inner)),
            }
        }
        self.format(message.key, Some(&arguments))
    }

    pub fn number(&self, number: u64) -> String {
        let mut digits = number.to_string();
        if digits.len() >= self.fewest_grouped_digits {
            // Before every third digit from the right.
            for at in (1..digits.len()).rev().skip(2).step_by(3) {
                digits.insert_str(at, &self.group_separator);
            }
        }
        digits
    }

    pub fn date(&self, date: Date) -> String {
        let month = self.month_name("months", date);
        self.say(&message!(
            "date",
            day = date.day().to_string(),
            month = month,
            year = date.year().to_string()
        ))
    }

    /// "25 Dec".
    pub fn day_and_month(&self, date: Date) -> String {
        self.say(&message!(
            "day-and-month",
            day = date.day().to_string(),
            month = self.month_name("months", date)
        ))
    }

    /// "December 2026".
    pub fn month(&self, date: Date) -> Message {
        message!(
            "month-and-year",
            month = self.month_name("months-in-full", date),
            year = date.year().to_string()
        )
    }

    pub fn duration(&self, milliseconds: u64) -> String {
        let message = match milliseconds / 1000 {
            seconds @ 0..60 => message!("duration-seconds", seconds = seconds),
            seconds @ 60..3600 => message!("duration-minutes", minutes = seconds / 60),
            seconds => message!("duration-hours", hours = seconds / 3600, minutes = seconds / 60 % 60),
        };
        self.say(&message)
    }

    /// As a clock shows it: "7:41", or "1:07:41".
    pub fn clock(&self, milliseconds: u64) -> String {
        let seconds = milliseconds / 1000;
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }

    /// "7:41.3". From an hour on, tenths are not worth their room.
    pub fn precise_clock(&self, milliseconds: u64) -> String {
        match milliseconds {
            ..3_600_000 => {
                format!("{}{}{}", self.clock(milliseconds), self.decimal_separator, milliseconds / 100 % 10)
            }
            _ => self.clock(milliseconds),
        }
    }

    /// How far a time is behind another, as in "+2.4" or "−1:02.0". It is the difference of the two as shown.
    pub fn time_difference(&self, milliseconds: u64, other: u64) -> String {
        let sign = match (milliseconds / 100).cmp(&(other / 100)) {
            Ordering::Less => '−',
            Ordering::Equal => '±',
            Ordering::Greater => '+',
        };
        match (milliseconds / 100).abs_diff(other / 100) {
            tenths @ ..600 => format!("{sign}{}", self.tenths(tenths)),
            tenths => format!("{sign}{}", self.precise_clock(tenths * 100)),
        }
    }

    /// "1.9" for 19.
    pub fn tenths(&self, tenths: u64) -> String {
        format!("{}{}{}", self.number(tenths / 10), self.decimal_separator, tenths % 10)
    }

    /// `key` names a string of twelve words.
    fn month_name(&self, key: &str, date: Date) -> String {
        self.word(key).split(' ').nth(date.month() as usize - 1).unwrap_or_default().to_owned()
    }

    fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "locales/en lacks {key}");
        let mut errors = Vec::new();
        let text =
            pattern.map_or(key.into(), |pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }
}

/// The language that we have for a code such as `es`, `es-MX` or `es_ES.UTF-8`. Another country's
/// form of a language is better than none, so `pt_PT` gets `pt-BR`.
pub fn language(code: &str) -> Option<&'static str> {
    let code = code.split(['.', '@']).next()?.replace('_', "-");
    let without_country = |code: &str| code.split('-').next().map(str::to_ascii_lowercase);
    let mut known = LANGUAGES.iter().map(|&(known, _)| known);
    let exact = known.clone().find(|known| known.eq_ignore_ascii_case(&code));
    exact.or_else(|| known.find(|known| without_country(known) == without_country(&code)))
}

/// A language's name in that language, without loading it.
pub fn language_name(code: &'static str) -> &'static str {
    files::of(code)
        .flat_map(str::lines)
        .find_map(|line| line.strip_prefix("language-name = "))
        .unwrap_or(code)
}

pub fn language_codes() -> String {
    LANGUAGES.iter().map(|&(code, _)| code).collect::<Vec<_>>().join(", ")
}

/// A language's files, joined.
pub fn source(code: &str) -> String {
    files::of(code).collect::<Vec<_>>().join("\n")
}

/// A file with errors still gives the strings that could be read.
fn resource(strings: String) -> FluentResource {
    FluentResource::try_new(strings).unwrap_or_else(|(partial, _errors)| partial)
}

/// In English, which the command line speaks.
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        thread_local!(static LOCALE: Locale = Locale::new(ENGLISH));
        out.write_str(&LOCALE.with(|locale| locale.say(self)))
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Message {}
impl std::error::Error for PositionError {}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each string's name, and the values that it uses.
    fn strings(code: &str) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        assert!(FluentResource::try_new(source(code)).is_ok());
        let (mut strings, mut name) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in
            files::of(code).flat_map(str::lines).filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if !line.starts_with([' ', '}']) {
                name = line.split(' ').next().unwrap();
            }
            let values = line.split('$').skip(1).map(|rest| rest.split([' ', '}']).next().unwrap());
            strings.entry(name).or_default().extend(values.map(|value| value.trim_end_matches("-count")));
        }
        strings
    }

    #[test]
    fn every_language_has_every_string_with_the_same_values() {
        let english = strings(ENGLISH);
        assert!(LANGUAGES.len() >= 2);
        for (code, _) in LANGUAGES.iter() {
            let translated = strings(code);
            let differs = |name: &&&str| english.get(**name) != translated.get(**name);
            let differing: Vec<_> = english.keys().chain(translated.keys()).filter(differs).collect();
            assert!(differing.is_empty(), "{code} and en differ in {differing:?}");
        }
    }

    #[test]
    fn every_string_that_the_code_names_exists() {
        let english = strings(ENGLISH);
        for (path, code) in crate::tests::source_files() {
            for opening in ["message!(", ".word("] {
                let literals =
                    code.split(opening).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"'));
                for name in literals
                    .filter_map(|rest| rest.split('"').next())
                    .filter(|name| !name.contains([',', ' ']))
                {
                    assert!(english.contains_key(name), "{path:?} names {name}");
                }
            }
        }
    }

    #[test]
    fn numbers_and_plurals_follow_the_language() {
        let (english, spanish) = (Locale::new("en"), Locale::new("es"));
        assert_eq!(
            [999, 1024, 123_456_789].map(|number| english.number(number)),
            ["999", "1,024", "123,456,789"]
        );
        assert_eq!([1024, 14_812].map(|number| spanish.number(number)), ["1024", "14\u{a0}812"]);
        assert_eq!(english.say(&message!("moves", moves = 1_u64)), "1 move");
        assert_eq!(spanish.say(&message!("moves", moves = 12_000_u64)), "12\u{a0}000 jugadas");
    }

    #[test]
    fn times_are_cut_to_a_tenth_and_differ_as_shown() {
        let (english, german) = (Locale::new("en"), Locale::new("de"));
        let times = [0, 59_999, 461_350, 3_599_999, 3_600_000];
        assert_eq!(
            times.map(|ms| english.precise_clock(ms)),
            ["0:00.0", "0:59.9", "7:41.3", "59:59.9", "1:00:00"]
        );
        let pairs = [(1_299, 1_300), (5_000, 5_099), (72_600, 10_000), (u64::MAX, 0)];
        let differences = pairs.map(|(time, other)| german.time_difference(time, other));
        assert_eq!(differences, ["−0,1", "±0,0", "+1:02,6", "+5124095576030:25:51"]);
    }

    #[test]
    fn each_language_has_its_own_plurals_and_groups() {
        let moves = |code, counts: [u64; 4]| {
            counts.map(|count| Locale::new(code).say(&message!("moves", moves = count))).join(", ")
        };
        assert_eq!(moves("ru", [1, 3, 11, 1021]), "1 ход, 3 хода, 11 ходов, 1\u{a0}021 ход");
        assert_eq!(moves("fr", [0, 1, 2, 2000]), "0 coup, 1 coup, 2 coups, 2\u{a0}000 coups");
        assert_eq!(moves("de", [0, 1, 2, 2000]), "0 Züge, 1 Zug, 2 Züge, 2.000 Züge");
        assert_eq!(moves("pt-BR", [0, 1, 2, 2000]), "0 jogadas, 1 jogada, 2 jogadas, 2.000 jogadas");
    }

    #[test]
    fn a_missing_or_broken_string_is_said_in_english() {
        let partial = Locale::of_strings("de", "undo = Zurück\nredo = { kaputt\n".into());
        assert_eq!(["undo", "redo", "hint"].map(|key| partial.word(key)), ["Zurück", "Redo", "Hint"]);
    }

    #[test]
    fn every_language_has_twelve_months_and_is_marked_if_a_machine_made_it() {
        for &(code, _) in LANGUAGES.iter() {
            assert_eq!(Locale::new(code).word("months").split(' ').count(), 12, "{code}");
            assert_eq!(source(code).starts_with("# Machine-made translation"), code != ENGLISH, "{code}");
        }
    }

    #[test]
    fn system_locales_find_their_language() {
        assert_eq!(
            ["es_MX.UTF-8", "ES", "en-GB", "C", "pt_br", "pt_PT", "de_AT@euro"].map(language),
            [Some("es"), Some("es"), Some("en"), None, Some("pt-BR"), Some("pt-BR"), Some("de")]
        );
    }
}
