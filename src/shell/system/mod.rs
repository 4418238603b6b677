//! What the desktop asks for: its language, its theme, and whether to reduce motion.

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

#[cfg(all(unix, not(target_os = "macos")))]
mod portal {
    use std::collections::HashMap;

    use zbus::blocking::{Connection, MessageIterator};
    use zbus::zvariant::OwnedValue;

    use super::{Preference, ThemeChoice};

    const SERVICE: &str = "org.freedesktop.portal.Desktop";
    const PATH: &str = "/org/freedesktop/portal/desktop";
    const INTERFACE: &str = "org.freedesktop.portal.Settings";
    const APPEARANCE: &str = "org.freedesktop.appearance";
    /// Older portals report reduced motion only among GNOME's own settings.
    const GNOME: &str = "org.gnome.desktop.interface";

    type Settings = HashMap<String, HashMap<String, OwnedValue>>;

    pub fn watch(report: impl Fn(Preference)) -> zbus::Result<()> {
        let bus = Connection::session()?;
        let rule = format!("type='signal',interface='{INTERFACE}',member='SettingChanged'");
        let changes = MessageIterator::for_match_rule(rule.as_str(), &bus, None)?;
        let reply =
            bus.call_method(Some(SERVICE), PATH, Some(INTERFACE), "ReadAll", &(vec![APPEARANCE, GNOME],))?;
        let mut settings: Settings = reply.body().deserialize()?;
        for preference in preferences(&settings) {
            report(preference);
        }
        for change in changes {
            let (group, name, value): (String, String, OwnedValue) = change?.body().deserialize()?;
            if [APPEARANCE, GNOME].contains(&group.as_str()) {
                settings.entry(group).or_default().insert(name, value);
                for preference in preferences(&settings) {
                    report(preference);
                }
            }
        }
        Ok(())
    }

    fn preferences(settings: &Settings) -> [Preference; 2] {
        let value = |group: &str, name: &str| settings.get(group)?.get(name);
        let appearance =
            |name: &str| value(APPEARANCE, name).and_then(|value| value.downcast_ref::<u32>().ok());
        // A contrast of 1 is high. A colour scheme of 1 is dark, and 2 is light.
        let theme = match (appearance("contrast"), appearance("color-scheme")) {
            (Some(1), _) => ThemeChoice::Contrast,
            // GNOME's light style reports 0, "no preference".
            (_, Some(0 | 2)) => ThemeChoice::Light,
            _ => ThemeChoice::Glass,
        };
        let animates = value(GNOME, "enable-animations").and_then(|value| value.downcast_ref::<bool>().ok());
        [
            Preference::Theme(theme),
            Preference::ReducedMotion(appearance("reduced-motion") == Some(1) || animates == Some(false)),
        ]
    }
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
