//! The player's settings and the desktop's wishes, and the theme, speed and language they come to.

use std::rc::Rc;

use jiff::civil::Weekday;

use super::Host;
use crate::action::Action;
use crate::locale::Locale;
use crate::settings::{Animation, Change, Chord, DEFAULT_VOLUME, Keycaps, Settings, SystemPreferences};
use crate::theme::Theme;

pub struct Preferences {
    pub settings: Settings,
    pub host: Host,
    pub locale: Rc<Locale>,
    pub keycaps: Keycaps,
    system: SystemPreferences,
}

impl Preferences {
    pub fn new(settings: Settings, host: Host, system: SystemPreferences) -> Self {
        let locale = Rc::new(Locale::new(settings.language_given(system.language)));
        Self { keycaps: Keycaps::new(host.has_mac_keys), settings, host, locale, system }
    }

    pub fn theme(&self) -> &'static Theme {
        self.settings.theme.theme(self.system.theme)
    }

    pub fn animation(&self) -> Animation {
        let of_system = if self.system.reduced_motion { Animation::Off } else { Animation::Normal };
        self.settings.animation.unwrap_or(of_system)
    }

    pub fn first_weekday(&self) -> Weekday {
        self.system.first_weekday.unwrap_or(Weekday::Monday)
    }

    /// The name of a key that is bound to `action`; `None` if in this layout another command has it.
    pub fn key_name(&self, chord: Chord, action: Action) -> Option<String> {
        self.keycaps.is_in_force(chord, action, &self.settings.keys).then(|| self.keycaps.name(chord))
    }

    /// `None` while the sound is off.
    pub fn volume(&self) -> Option<u8> {
        (!self.settings.is_muted && self.settings.volume > 0).then_some(self.settings.volume)
    }

    /// The change that turns the sound off if it is on, and on if it is off.
    pub fn mute_toggled(&self) -> Change {
        match self.settings.volume {
            0 => Change::Volume(DEFAULT_VOLUME),
            _ => Change::Muted(!self.settings.is_muted),
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        self.settings.apply(change);
        self.load_language();
    }

    pub(super) fn set_system(&mut self, system: SystemPreferences) {
        self.system = system;
        self.load_language();
    }

    fn load_language(&mut self) {
        let language = self.settings.language_given(self.system.language);
        if language != self.locale.code || self.locale.is_missing {
            self.locale = Rc::new(Locale::new(language));
        }
    }
}
