//! Giving freed memory back to the system.

/// Once a large block is freed, glibc serves the next ones from its heap and keeps them for good.
/// A drag of the window's corner frees hundreds of frame-sized blocks. A fixed threshold stops that.
pub(super) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call only sets one of the allocator's parameters, under its own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}
