//! What the desktop asks for: its language, its theme, and whether to reduce motion.

#[cfg(all(unix, not(target_os = "macos")))]
mod portal;

use jiff::civil::Weekday;

use crate::locale;
use crate::theme::ThemeChoice;

#[derive(Clone, Copy, Debug)]
pub(super) enum Preference {
    Theme(ThemeChoice),
    ReducedMotion(bool),
}

pub fn system_language() -> Option<&'static str> {
    let codes = match cfg!(all(unix, not(target_os = "macos"))) {
        true => posix_languages(|name| std::env::var(name).ok()),
        false => sys_locale::get_locales().collect(),
    };
    codes.iter().find_map(|code| locale::language(code))
}

/// Windows keeps the region apart from the language.
#[cfg(windows)]
pub(super) fn first_weekday() -> Option<Weekday> {
    use windows_sys::Win32::Globalization::{GetLocaleInfoEx, LOCALE_IFIRSTDAYOFWEEK, LOCALE_RETURN_NUMBER};
    let mut days_after_monday = 0_u32;
    let wanted = LOCALE_IFIRSTDAYOFWEEK | LOCALE_RETURN_NUMBER;
    // SAFETY: no name means the user's locale, and a number takes the room of two characters.
    unsafe { GetLocaleInfoEx(std::ptr::null(), wanted, (&raw mut days_after_monday).cast(), 2) };
    Weekday::from_monday_zero_offset(days_after_monday as i8).ok()
}

#[cfg(not(windows))]
pub(super) fn first_weekday() -> Option<Weekday> {
    let code = match cfg!(all(unix, not(target_os = "macos"))) {
        true => {
            ["LC_ALL", "LC_TIME", "LANG"].into_iter().flat_map(std::env::var).find(|code| !code.is_empty())
        }
        false => sys_locale::get_locale(),
    };
    code.map(|code| locale::first_weekday(&code))
}

/// As gettext has it: the first of three variables that is set decides, and unless that asks for no
/// translation, the list in `LANGUAGE` goes before it.
fn posix_languages(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let chosen =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable).find(|code| !code.is_empty());
    if chosen.as_deref().is_some_and(|code| matches!(code.split('.').next(), Some("C" | "POSIX"))) {
        return Vec::new();
    }
    variable("LANGUAGE").unwrap_or_default().split(':').map(String::from).chain(chosen).collect()
}

/// winit takes Windows' High Contrast for a light theme.
pub(super) fn theme_preference(theme: winit::window::Theme) -> Preference {
    Preference::Theme(match theme {
        _ if is_high_contrast() => ThemeChoice::Contrast,
        winit::window::Theme::Light => ThemeChoice::Light,
        winit::window::Theme::Dark => ThemeChoice::Glass,
    })
}

#[cfg(windows)]
fn is_high_contrast() -> bool {
    use windows_sys::Win32::UI::Accessibility::{HCF_HIGHCONTRASTON, HIGHCONTRASTW};
    use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETHIGHCONTRAST, SystemParametersInfoW};
    let size = size_of::<HIGHCONTRASTW>() as u32;
    let mut contrast = HIGHCONTRASTW { cbSize: size, ..Default::default() };
    // SAFETY: for this action Windows fills in a struct of the size that it is told.
    unsafe { SystemParametersInfoW(SPI_GETHIGHCONTRAST, size, (&raw mut contrast).cast(), 0) };
    contrast.dwFlags & HCF_HIGHCONTRASTON != 0
}

#[cfg(not(windows))]
fn is_high_contrast() -> bool {
    false
}

/// winit knows neither preference on Linux, so they come from the XDG settings portal.
/// It may take seconds to start, and reports later changes, so this has a thread.
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) fn watch(report: impl Fn(Preference) + Send + 'static) {
    super::spawn("portal", move || portal::watch(report));
}

#[cfg(target_os = "macos")]
pub(super) fn watch(report: impl Fn(Preference)) {
    // SAFETY: both calls only read a setting, and take no arguments.
    let reduced =
        unsafe { objc2_app_kit::NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion() };
    report(Preference::ReducedMotion(reduced));
}

#[cfg(windows)]
pub(super) fn watch(report: impl Fn(Preference)) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW};
    let mut animates: i32 = 1;
    // SAFETY: for this action Windows writes one BOOL through the pointer.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0) };
    report(Preference::ReducedMotion(animates == 0));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_variable_that_is_set_decides() {
        let language = |environment: &str| {
            let variable = |name: &str| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
            };
            posix_languages(variable).iter().find_map(|code| locale::language(code))
        };
        assert_eq!(language("LANG=es_ES.UTF-8"), Some("es"));
        assert_eq!(language("LC_ALL=C LANG=es_ES LANGUAGE=es"), None);
        assert_eq!(language("LC_ALL=C.UTF-8 LANG=es_ES"), None);
        assert_eq!(language("LC_ALL= LC_MESSAGES=ja_JP LANG=es_ES"), None);
        assert_eq!(language("LANGUAGE=ja:es LANG=en_GB"), Some("es"));
    }
}
