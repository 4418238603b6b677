//! The options that say how the window looks. They hold for one run, and are not written down.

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
    #[arg(long)]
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
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some((width.trim().parse().ok()?, height.trim().parse().ok()?)));
    let ((width, height), (least_width, least_height)): ((u32, u32), _) =
        (sides.ok_or("write it as WIDTHxHEIGHT, such as 492x636")?, SMALLEST_WINDOW);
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

fn language(code: &str) -> Result<&'static str, String> {
    locale::language(code).ok_or_else(|| format!("the languages are {}", locale::language_codes()))
}
