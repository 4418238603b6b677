//! The desktop's services on D-Bus: a screen reader's AT-SPI, and the settings portal.

use std::collections::HashMap;

use zbus::zvariant::{OwnedValue, Value as Variant};

use super::*;

#[test]
fn a_screen_reader_can_read_and_play_the_game() {
    let (sandbox, desktop) = start();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/suite/desktop/screen_reader.py");
    let mut session = Command::new("dbus-run-session");
    session.args([
        "--",
        "/usr/bin/python3",
        script,
        program::PROGRAM,
        "--lang",
        "en",
        "--board",
        "128 128 0/0 0 0/0 0 4",
        "--data-dir",
    ]);
    session.arg(sandbox.path("data")).env("DISPLAY", &desktop.name).env_remove("WAYLAND_DISPLAY");
    session.env("XDG_RUNTIME_DIR", sandbox.folder.path()).env("GSETTINGS_BACKEND", "memory");
    session.env("PULSE_SERVER", program::NO_SOUND_SERVER);
    let log = File::create(sandbox.path("log")).unwrap();
    let status = session.stdout(log.try_clone().unwrap()).stderr(log).status().unwrap();
    let said = fs::read_to_string(sandbox.path("log")).unwrap();
    assert!(status.success() && said.contains("heard it all"), "{said}");
}

struct Portal;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Portal {
    fn read_all(&self, groups: Vec<String>) -> HashMap<String, HashMap<String, OwnedValue>> {
        let appearance = HashMap::from([("color-scheme".into(), 2_u32.into())]);
        groups
            .into_iter()
            .filter(|group| group == "org.freedesktop.appearance")
            .map(|group| (group, appearance.clone()))
            .collect()
    }
}

#[test]
fn it_follows_the_systems_language_theme_and_motion_and_still_sleeps() {
    let (sandbox, desktop) = start();
    let listen = format!("--address=unix:path={}", path(&sandbox.path("bus")));
    let (_bus, address) = Running::start_and_listen(Command::new("dbus-daemon").args([
        "--session",
        "--nofork",
        "--print-address",
        &listen,
    ]));
    let (name, place) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = zbus::blocking::connection::Builder::address(address.as_str())
        .unwrap()
        .name(name)
        .unwrap()
        .serve_at(place, Portal)
        .unwrap()
        .build()
        .unwrap();
    let change = |setting: &str| {
        let body = ("org.freedesktop.appearance", setting, Variant::U32(1));
        portal
            .emit_signal(None::<&str>, place, "org.freedesktop.portal.Settings", "SettingChanged", &body)
            .unwrap();
    };

    let mut command = sandbox.command("--seed 7 --theme system");
    command.env("DBUS_SESSION_BUS_ADDRESS", &address).env("LC_ALL", "es_MX.UTF-8");
    let window = Window::open(&desktop, command);
    window.wait_until_showing("--seed 7 --theme light --lang es");
    change("reduced-motion");
    change("contrast");
    window.wait_until_showing("--seed 7 --theme contrast --lang es");
    assert_falls_silent(&window.process);
    let before = sandbox.frames().len();
    window.keys("Left");
    assert_falls_silent(&window.process);
    assert_eq!(sandbox.frames().len(), before + 1);
}
