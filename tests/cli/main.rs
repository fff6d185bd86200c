//! The binary, used as a script would use it.

mod bad_input;
mod fight;
mod manual;
mod replays;
mod rig;
mod shared;
mod tables;
