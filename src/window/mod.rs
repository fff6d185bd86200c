//! The window: the arena in the middle, and panels around it. It names no game: each game
//! registers its own views in [`Views`].
//!
//! Each layer imports only from those before it:
//!
//! 1. [`state`]: the session, playback, and the orders that change them
//! 2. [`art`]: colours, and pictures drawn by code
//! 3. [`scene`]: the arena's tiles, fighters and effects
//! 4. [`widgets`]: the pieces that panels and tabs are made of
//! 5. [`tabs`]: the lab
//! 6. [`panels`]: what surrounds the arena
//! 7. `views`, `console`, `graphics`, `film`, `screenshot` and `launch`, which put the app together
//!
//! The exception is `view`, through which any layer calls a game.

pub mod art;
#[cfg(windows)]
pub mod console;
mod film;
mod graphics;
mod launch;
pub mod panels;
pub mod scene;
mod screenshot;
pub mod state;
pub mod tabs;
#[cfg(test)]
pub mod testing;
mod view;
mod views;
pub mod widgets;

pub use self::{
    launch::watch,
    view::{GameView, View},
    views::Views,
};
