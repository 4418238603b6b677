//! What an adapter is called.

use std::fmt;

/// It tells an adapter from the others, even after its backend has been started anew.
#[derive(Clone, Debug, PartialEq)]
pub struct AdapterName {
    /// With its kind, as in "llvmpipe (Cpu)".
    pub name: String,
    pub backend: String,
    pub driver: String,
    slot: String,
}

impl AdapterName {
    pub fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        Self {
            name: format!("{} ({:?})", info.name, info.device_type),
            backend: info.backend.to_string(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
            slot: info.device_pci_bus_id,
        }
    }
}

impl fmt::Display for AdapterName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} on {}", self.name, self.backend)
    }
}
