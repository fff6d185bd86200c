//! The duel's rules, shown on a real `App` with scripted dice.

mod attacking;
mod damage;
mod duel;
mod fighters;
mod optional;
mod properties;
mod rig;
mod walking;
