//! Long thinking must not delay a frame. It matters where the CPU draws too, and has few cores.

/// From now on the calling thread gets about a tenth of a core that another thread wants too.
pub(super) fn give_way() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer. On Linux, 0 is this thread alone.
    unsafe {
        libc::setpriority(libc::PRIO_PROCESS, 0, 10);
    }
}
