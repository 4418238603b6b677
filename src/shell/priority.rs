//! Long thinking must not delay a frame. It matters where the CPU draws too, and has few cores.

#[derive(Clone, Copy)]
pub(super) enum Priority {
    /// For work that the player waits for. It gets about a tenth of a core that another thread wants too.
    Low,
    /// For work that nobody waits for. Any other thread takes its core at once.
    Idle,
}

impl Priority {
    /// It lasts until the thread ends. Only Linux is told.
    pub fn set_for_this_thread(self) {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        // SAFETY: the one pointer is to a value that outlives the call. On Linux, 0 is this thread alone.
        unsafe {
            match self {
                Self::Low => libc::setpriority(libc::PRIO_PROCESS, 0, 10),
                Self::Idle => {
                    libc::sched_setscheduler(0, libc::SCHED_IDLE, &libc::sched_param { sched_priority: 0 })
                }
            };
        }
    }
}
