//! The brawl against its rules, and against the duel.

mod fairness;
mod ground;
mod moves;
mod properties;
mod rig;
mod targets;
