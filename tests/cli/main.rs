//! The binary, used as a script would use it.

mod bad_input;
mod fight;
mod games;
mod lab;
mod language;
mod manual;
mod own_data;
mod player;
mod replays;
mod rig;
mod shared;
mod tables;
