//! What the app is told about the desktop that it runs on.

use crate::app::Host;
use crate::store::Store;

/// The game's address on the web, if this build was told it.
pub fn site() -> Option<&'static str> {
    option_env!("GLASS2048_SITE").filter(|address| !address.is_empty())
}

/// The same on every system, so that screenshots are. The real window then puts in what differs.
pub fn host(store: &Store) -> Host {
    Host {
        site: site().map(String::from),
        settings_path: Some(store.settings.place()),
        has_share_sheet: false,
        has_trackpad_swipes: true,
        has_mac_keys: false,
    }
}
