//! The theme and reduced motion, as the XDG settings portal gives them over D-Bus.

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
    let appearance = |name: &str| value(APPEARANCE, name).and_then(|value| value.downcast_ref::<u32>().ok());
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
