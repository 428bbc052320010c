//! Finds out how much memory a count may use, and how much it does.

use crate::call::Call;
use crate::texts::CommandTexts;
use bytesize::ByteSize;
use locale::excerpt;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// Returns the bytes that `--memory` allows. By default a quarter of the machine's or the container's stays free.
pub fn limit(call: &Call) -> Result<f64, String> {
    let Some(text) = call.parameters.text("memory").map(str::trim) else {
        let mut system = System::new();
        system.refresh_memory();
        let total = system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
        return Ok(0.75 * total as f64);
    };
    // A bare 20 may mean bytes, megabytes or gigabytes.
    let size = text.parse::<ByteSize>().ok().filter(|_| text.ends_with(char::is_alphabetic));
    size.map(|size| size.as_u64() as f64).ok_or_else(|| call.t.no_amount_of_memory(&excerpt(text)))
}

/// Returns the bytes that this process holds, if the system tells.
pub fn in_use() -> Option<f64> {
    let (mut system, id) = (System::new(), sysinfo::get_current_pid().ok()?);
    let memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory);
    Some(system.process(id)?.memory() as f64)
}
