//! Says why the game cannot run, to someone who started it from an icon and sees no terminal.

use rfd::{MessageDialog, MessageLevel};

/// Shows `text` as it is, never as markup, and waits for it to be dismissed. Does nothing where
/// someone is reading standard error.
pub fn alert_if_unseen(title: &str, text: &str) {
    if is_error_output_unseen() {
        MessageDialog::new().set_level(MessageLevel::Error).set_title(title).set_description(text).show();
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
