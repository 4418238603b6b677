//! SIGTERM, Ctrl+C and a closed terminal end the program as its close button does.

#[cfg(unix)]
pub(super) fn watch(quit: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    // Catching SIGXFSZ turns a limit on file size into a failed write, which the game survives.
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGXFSZ]) else {
        return;
    };
    super::spawn("signals", move || {
        let mut was_asked = false;
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                _ if !was_asked => {
                    was_asked = true;
                    quit();
                }
                // A closing terminal can send this one more than once.
                SIGHUP => {}
                // Asked twice, it does not wait for a disk or a driver that hangs.
                _ => drop(signal_hook::low_level::emulate_default_handler(signal)),
            }
        }
    });
}

/// Every move is already on its way to the disk, and a window has no console to be interrupted from.
#[cfg(not(unix))]
pub(super) fn watch(_quit: impl Fn() + Send + 'static) {}
