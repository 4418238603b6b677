//! Lets the desktop tests make an adapter fail at each stage. In an ordinary build nothing strikes.

#[derive(Clone, Copy, Debug)]
pub(super) enum Stage {
    Open,
    Compile,
    Configure,
    /// Between taking a frame from the surface and drawing to it.
    Draw,
    Present,
}

/// `GLASS2048_TEST_ADAPTERS=vulkan:compile,gl:open` strikes those two backends at those stages.
pub(super) fn strikes(adapter: &wgpu::Adapter, stage: Stage) -> bool {
    if !cfg!(feature = "desktop-tests") {
        return false;
    }
    std::env::var("GLASS2048_TEST_ADAPTERS").is_ok_and(|faults| {
        let wanted = format!("{}:{stage:?}", adapter.get_info().backend);
        faults.split(',').any(|fault| fault.eq_ignore_ascii_case(&wanted))
    })
}
