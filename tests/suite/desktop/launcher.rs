//! Started from an icon, with no terminal to read.

use std::os::unix::fs::PermissionsExt;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

use super::*;

#[test]
fn a_fatal_error_is_shown_in_a_dialog_unless_a_program_is_reading() {
    let (sandbox, desktop) = start();
    let dialog = sandbox.path("zenity");
    fs::write(&dialog, "#!/bin/sh\necho \"$@\" > \"$0.said\"\n").unwrap();
    fs::set_permissions(&dialog, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = sandbox.command("");
    command.env("DISPLAY", &desktop.name).env("WGPU_BACKEND", "metal");

    assert_eq!(sandbox.exit_code(&mut Running::start(&mut command)), Some(1));
    let said = || fs::read_to_string(sandbox.path("zenity.said")).ok().filter(|said| !said.is_empty());
    let words = wait_for("the dialog", said);
    assert!(words.contains("2048 cannot run") && words.contains("mesa-vulkan-drivers"), "{words}");

    fs::remove_file(sandbox.path("zenity.said")).unwrap();
    let piped = command.stderr(std::process::Stdio::piped()).output().unwrap();
    assert!(String::from_utf8_lossy(&piped.stderr).contains("mesa-vulkan-drivers"));
    assert_eq!(said(), None);

    let mut command = sandbox.command("");
    command.arg(sandbox.path("<b>missing.2048")).env("DISPLAY", &desktop.name);
    assert_eq!(sandbox.exit_code(&mut Running::start(&mut command)), Some(2));
    let words = wait_for("the dialog", said);
    assert!(words.contains("--no-markup") && words.contains("<b>missing.2048"), "{words}");
}

#[test]
fn the_launcher_is_told_that_its_window_has_opened() {
    let (sandbox, desktop) = start();
    let listening = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    desktop.connection.change_window_attributes(desktop.root, &listening).unwrap().check().unwrap();
    let mut command = sandbox.command("--seed 7");
    command.env("DESKTOP_STARTUP_ID", "the-token_TIME1");
    let _window = Window::open(&desktop, command);
    let mut heard = Vec::new();
    wait_for("the token", || {
        while let Some(event) = desktop.connection.poll_for_event().unwrap() {
            if let Event::ClientMessage(message) = event {
                heard.extend(message.data.as_data8());
            }
        }
        String::from_utf8_lossy(&heard).contains("the-token").then_some(())
    });
}

#[test]
fn a_bad_file_from_a_launcher_opens_the_window_with_a_notice() {
    let sandbox = Sandbox::new();
    let (file, data) = (sandbox.path("bad.txt"), sandbox.path("data"));
    fs::write(&file, "2 4 500/0 0 0/0 0 0").unwrap();
    let arguments = [path(&file), "--data-dir", path(&data), "--lang", "en", "--from-launcher"];
    let mut headless = glass2048::internals::headless_app(&arguments).unwrap();
    assert!(headless.app.tree().nodes.iter().any(|node| node.name.contains("500")));
    assert_eq!(program::command(&arguments[..5]).output().unwrap().status.code(), Some(2));
}

#[test]
fn a_scale_that_winit_would_panic_on_gets_a_message() {
    let (sandbox, desktop) = start();
    for scale in ["1,5", "0", "-1", "nan", "1e9"] {
        let mut command = sandbox.command("");
        command.env("DISPLAY", &desktop.name).env("WINIT_X11_SCALE_FACTOR", scale);
        let output = command.stderr(std::process::Stdio::piped()).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("WINIT_X11_SCALE_FACTOR is"));
    }
}
