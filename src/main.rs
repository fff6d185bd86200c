//! The `duelyard` binary.

/// Reading a catalogue is mostly many small allocations, at which this is quicker than the system's.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    duelyard::run()
}
