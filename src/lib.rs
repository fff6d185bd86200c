//! A desktop arena and balance lab for creature combat.
//!
//! [`Fight`] plays a fight in your own program, and [`FightPlugin`] in your own Bevy app.
//!
//! Imports go one way: `window`, `cli` → `lab` → `rules` → `battle` → `dex`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "some of the core serves only the window"
    )
)]

mod args;
mod cli;
mod data;
mod games;
mod lab;
mod library;
mod program;
mod sim;
mod text;
#[cfg(feature = "window")]
mod window;

pub use crate::{
    library::{Fight, FightPlugin, FightResult, Fighter, Side},
    program::run,
    text::Error,
};
