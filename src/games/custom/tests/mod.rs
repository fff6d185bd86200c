//! The rules, against values that are worked by hand, and properties over random games.

mod abilities;
mod ground;
mod properties;
mod random_game;
mod rig;
mod statuses;
