//! Says why the game cannot run, to someone who started it from an icon and sees no terminal.

/// Does nothing where someone is reading standard error.
pub fn alert_if_unseen(title: &str, text: &str) {
    if is_error_output_unseen() {
        platform::alert(title, text);
    }
}

/// A launcher leads standard error to a log or to nowhere. A pipe has a program at its other end.
#[cfg(unix)]
fn is_error_output_unseen() -> bool {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    let stderr = std::io::stderr();
    let metadata = stderr.as_fd().try_clone_to_owned().and_then(|copy| std::fs::File::from(copy).metadata());
    !stderr.is_terminal() && !metadata.is_ok_and(|metadata| metadata.file_type().is_fifo())
}

#[cfg(windows)]
fn is_error_output_unseen() -> bool {
    !super::console::has_error_output()
}

#[cfg(windows)]
mod platform {
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};

    pub fn alert(title: &str, text: &str) {
        let [title, text] = [title, text].map(|words| words.encode_utf16().chain([0]).collect::<Vec<u16>>());
        // SAFETY: both strings end with a zero, and outlive the call.
        unsafe {
            MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND)
        };
    }
}

#[cfg(target_os = "macos")]
mod platform {
    pub fn alert(title: &str, text: &str) {
        // The words are arguments, so nothing in them is ever run as script.
        let script =
            "on run given\ndisplay alert (item 1 of given) message (item 2 of given) as critical\nend run";
        let _ = std::process::Command::new("/usr/bin/osascript").args(["-e", script, title, text]).spawn();
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
mod platform {
    use std::collections::HashMap;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use zbus::zvariant::Value;

    /// A notification, or else whichever dialog program there is. It outlives us.
    pub fn alert(title: &str, text: &str) {
        if notify(title, text).is_ok() {
            return;
        }
        let words = format!("{title}\n\n{text}");
        let dialogs: [(&str, &[&str]); 3] = [
            ("zenity", &["--error", "--no-markup", "--title", "2048", "--text"]),
            ("kdialog", &["--title", "2048", "--error"]),
            (
                "xmessage",
                &["-center", "-title", "2048", "-xrm", "*message.wrap: word", "-geometry", "560x220"],
            ),
        ];
        for (program, options) in dialogs {
            let mut dialog = Command::new(program);
            if dialog.args(options).arg(&words).stdout(Stdio::null()).stderr(Stdio::null()).spawn().is_ok() {
                return;
            }
        }
    }

    fn notify(title: &str, text: &str) -> zbus::Result<()> {
        const SERVICE: &str = "org.freedesktop.Notifications";
        let bus =
            zbus::blocking::connection::Builder::session()?.method_timeout(Duration::from_secs(3)).build()?;
        // A notification's body is markup. An urgency of 2 keeps it up until it is dismissed.
        let body = text.replace('&', "&amp;").replace('<', "&lt;");
        let hints = HashMap::from([("urgency", Value::U8(2))]);
        let notification = ("2048", 0_u32, "glass2048", title, body, Vec::<&str>::new(), hints, 0_i32);
        bus.call_method(
            Some(SERVICE),
            "/org/freedesktop/Notifications",
            Some(SERVICE),
            "Notify",
            &notification,
        )?;
        Ok(())
    }
}
