//! What a move does, in parts that follow from its record.

use std::fmt;

use itertools::Itertools;

use super::{Condition, Move, Special, Stat, WindUp};
use crate::data::Word;

/// Shares and chances are in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phrase {
    WindUp(WindUp),
    Power(u32),
    Fixed(u32),
    Hits([u32; 2]),
    HighCrit,
    NeverMisses,
    Drain(u32),
    Recoil(u32),
    Heal(u32),
    Condition(Condition, u32),
    Stages(Stat, i8, u32),
    Special(Special),
}

pub fn of(one: &Move) -> impl Iterator<Item = Phrase> {
    let percent = |share: f64| (100.0 * share).round() as u32;
    let chance = percent(one.chance.unwrap_or(1.0));
    let parts = [
        one.wind_up.map(Phrase::WindUp),
        (one.power > 0).then_some(Phrase::Power(one.power)),
        (one.fixed_damage > 0).then_some(Phrase::Fixed(one.fixed_damage)),
        (one.hit_range() != [1, 1]).then_some(Phrase::Hits(one.hit_range())),
        one.high_crit.then_some(Phrase::HighCrit),
        (one.is_aimed() && one.accuracy.is_none()).then_some(Phrase::NeverMisses),
        (one.drain > 0.0).then_some(Phrase::Drain(percent(one.drain))),
        (one.recoil > 0.0).then_some(Phrase::Recoil(percent(one.recoil))),
        (one.heal > 0.0).then_some(Phrase::Heal(percent(one.heal))),
        one.condition
            .map(|condition| Phrase::Condition(condition, chance)),
        one.stat
            .map(|stat| Phrase::Stages(stat, one.stages, chance)),
        one.special.map(Phrase::Special),
    ];
    parts.into_iter().flatten()
}

pub fn in_english(one: &Move) -> String {
    of(one).join("; ")
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sometimes = |chance: u32| match chance {
            ..100 => format!(" {chance}% of the time"),
            _ => String::new(),
        };
        match *self {
            Self::WindUp(WindUp::Open) => f.write_str("winds up for a turn"),
            Self::WindUp(WindUp::Hidden) => f.write_str("is out of reach for a turn first"),
            Self::Power(power) => write!(f, "hits with power {power}"),
            Self::Fixed(damage) => write!(f, "deals {damage}"),
            Self::Hits([least, most]) if least == most => write!(f, "{least} times"),
            Self::Hits([least, most]) => write!(f, "{least} to {most} times"),
            Self::HighCrit => f.write_str("crits often"),
            Self::NeverMisses => f.write_str("never misses"),
            Self::Drain(share) => write!(f, "heals {share}% of the damage"),
            Self::Recoil(share) => write!(f, "costs {share}% of the damage"),
            Self::Heal(share) => write!(f, "heals {share}% of max HP"),
            Self::Condition(condition, chance) => {
                write!(f, "{}{}", condition_does(condition), sometimes(chance))
            }
            Self::Stages(stat, by, chance) => {
                let whose = if by > 0 { "own" } else { "the foe's" };
                let stat = stat.name().replace('_', " ");
                write!(f, "{whose} {stat} {by:+}{}", sometimes(chance))
            }
            Self::Special(special) => f.write_str(special_does(special)),
        }
    }
}

fn condition_does(condition: Condition) -> &'static str {
    match condition {
        Condition::Burn => "burns",
        Condition::Poison => "poisons",
        Condition::Toxic => "poisons, more each turn",
        Condition::Paralysis => "paralyses",
        Condition::Freeze => "freezes",
        Condition::Sleep => "puts to sleep",
        Condition::Confusion => "confuses",
        Condition::Trap => "holds the foe in place, hurting it each turn",
        Condition::Seed => "drains the foe each turn",
        Condition::Flinch => "makes the foe flinch",
        Condition::Disable => "locks the foe's last move",
        Condition::Reflect => "halves physical damage taken",
        Condition::LightScreen => "halves special damage taken",
        Condition::Mist => "blocks drops in its stats",
        Condition::Focus => "makes its crits more frequent",
        Condition::Rage => "then gains Atk with each hit taken",
        Condition::Recharge => "then recharges for a turn",
    }
}

fn special_does(special: Special) -> &'static str {
    match special {
        Special::LevelDamage => "deals its user's level",
        Special::Psywave => "deals up to 1.5 times its user's level",
        Special::HalfHp => "takes half of the foe's HP",
        Special::Knockout => "knocks out a foe of no higher level",
        Special::Counter => "returns double a physical hit of the last turn",
        Special::Explode => "meets half the defence, and its user faints",
        Special::Rampage => "repeats for 3 or 4 turns, then confuses its user",
        Special::Crash => "costs 1 HP if it fails",
        Special::DreamEater => "needs the foe asleep",
        Special::Dash => "dashes up to the foe from anywhere",
        Special::PayDay => "earns extra gold",
        Special::Bide => "stores damage for two turns, and returns it doubled",
        Special::Substitute => "spends a quarter of max HP on a doll",
        Special::Rest => "heals fully, and sleeps for two turns",
        Special::Disable => condition_does(Condition::Disable),
        Special::Haze => "resets everybody's stages",
        Special::Transform => "copies the foe's types, stats, stages and moves",
        Special::Mimic => "becomes the foe's last move",
        Special::MirrorMove => "casts the foe's last move",
        Special::Metronome => "casts any other move, at random",
        Special::Conversion => "takes the foe's types",
        Special::Push => "drives the foe back",
        Special::Teleport => "jumps to a far corner",
        Special::Hop => "hops a tile away",
    }
}
