//! The plugin and its systems, through the public API and with no window.

#[path = "systems/attack.rs"]
mod attack;
#[path = "systems/custom.rs"]
mod custom;
#[path = "systems/every_ruleset.rs"]
mod every_ruleset;
#[path = "systems/host.rs"]
mod host;
#[path = "systems/judge.rs"]
mod judge;
#[path = "systems/own_game.rs"]
mod own_game;
#[path = "systems/released.rs"]
mod released;
#[path = "systems/rig.rs"]
mod rig;
#[path = "systems/walk.rs"]
mod walk;
