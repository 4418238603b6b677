//! The options that say how the window looks. They hold for one run, and are not written down.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::locale;
use crate::settings::{LARGEST_WINDOW_SIDE, SMALLEST_WINDOW, Settings, WindowState};
use crate::theme::ThemeChoice;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Appearance")]
pub(super) struct Appearance {
    /// The window's size in logical pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = window)]
    window: Option<(u32, u32)>,
    /// The colours
    #[arg(long, value_parser = theme_parser())]
    theme: Option<ThemeChoice>,
    /// The language, such as en or es
    #[arg(long, value_name = "CODE", value_parser = language)]
    lang: Option<&'static str>,
}

impl Appearance {
    pub fn applied_to(&self, settings: Settings) -> Settings {
        Settings {
            window: self.window.map_or(settings.window, |size| WindowState { size, maximized: false }),
            theme: self.theme.unwrap_or(settings.theme),
            language: self.lang.or(settings.language),
            ..settings
        }
    }
}

fn window(text: &str) -> Result<(u32, u32), String> {
    let (width, height) = sides(text).ok_or("write it as WIDTHxHEIGHT, such as 492x636")?;
    let (least_width, least_height) = SMALLEST_WINDOW;
    if width < least_width || height < least_height {
        return Err(format!("the smallest window is {least_width}x{least_height}"));
    }
    if width.max(height) > LARGEST_WINDOW_SIDE {
        return Err(format!(
            "that is too large for any adapter; keep each side to {LARGEST_WINDOW_SIDE} or smaller"
        ));
    }
    Ok((width, height))
}

fn sides(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Lists the names in the help, in errors and in shell completions.
fn theme_parser() -> impl TypedValueParser<Value = ThemeChoice> {
    PossibleValuesParser::new(ThemeChoice::ALL.map(ThemeChoice::name)).try_map(|name| {
        ThemeChoice::ALL.into_iter().find(|theme| theme.name() == name).ok_or("no such theme")
    })
}

pub(super) fn language(code: &str) -> Result<&'static str, String> {
    locale::language(code).ok_or_else(|| format!("the languages are {}", locale::language_codes()))
}
