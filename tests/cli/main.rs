//! The binary, used as a script would use it.

mod bad_input;
mod fight;
mod lab;
mod manual;
mod player;
mod replays;
mod rig;
mod shared;
mod tables;
