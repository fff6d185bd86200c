//! The duel's rules, shown on a real `App` with scripted dice.

mod attacking;
mod damage;
mod duel;
mod fighters;
mod formulas;
mod optional;
pub mod properties;
pub mod rig;
mod walking;
