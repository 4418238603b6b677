//! A Windows program with a window has no console, unless it borrows its parent's. Elsewhere there is
//! nothing to do.

#[cfg(windows)]
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetStdHandle, STD_ERROR_HANDLE, SetStdHandle,
};

pub fn attach() {
    #[cfg(windows)]
    // SAFETY: the call takes no pointer, and fails harmlessly if the parent has no console.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Windows ends every program on a console when that console is closed. A game must outlive it.
pub(super) fn let_go() {
    #[cfg(windows)]
    // SAFETY: neither call takes memory of ours. The standard library asks for the handle anew at
    // each write, and takes a null one for no output.
    unsafe {
        if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            SetStdHandle(STD_ERROR_HANDLE, std::ptr::null_mut());
        }
        FreeConsole();
    }
}

/// Started from Explorer, a program has none. Elsewhere there always is one.
pub fn has_error_output() -> bool {
    #[cfg(windows)]
    // SAFETY: the call only reads a handle of this process.
    return !unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null();
    #[cfg(not(windows))]
    true
}
