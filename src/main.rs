//! The `duelyard` binary.

fn main() -> std::process::ExitCode {
    duelyard::run()
}
