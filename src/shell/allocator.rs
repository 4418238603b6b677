//! Giving freed memory back to the system.

/// glibc maps each large block by itself, and unmaps it when it is freed. But each such free raises
/// its threshold for "large", and later blocks then come from the heap, which keeps them. Dragging
/// the window's corner frees hundreds of frame-sized blocks, so we fix the threshold.
pub(super) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call only sets one of the allocator's parameters, under its own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}

/// A shader compiler leaves much of the heap free, in pieces that glibc would keep.
pub(super) fn return_free_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call only releases pages that hold nothing, under the allocator's own lock.
    unsafe {
        libc::malloc_trim(0);
    }
}
