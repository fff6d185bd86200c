//! The command line's log, in English.

use super::{Change, Condition, Event, Hit, Obstacle, Reason};

/// A word of an enum, as it is written in a sentence.
pub fn spaced(word: &str) -> String {
    word.replace('_', " ")
}

pub fn line(event: &Event, me: &str, foe: &str) -> String {
    match event {
        Event::Enter { hp, .. } => format!("{me} enters with {hp} HP"),
        Event::Step { to, .. } => format!("{me} steps to {to}"),
        Event::Leap { to, .. } => format!("{me} lands on {to}"),
        Event::Cast { name, reason, .. } => match reason {
            Reason::Heal => format!("{me} casts {name}, to heal"),
            Reason::Open => format!("{me} casts {name}, to open on {foe}"),
            Reason::Buff => format!("{me} casts {name}, to keep a buff up"),
            Reason::Strongest => format!("{me} casts {name}, its strongest move"),
            Reason::Hand => format!("{me} casts {name}"),
            Reason::Copied => format!("It turns into {name}"),
            Reason::Release => format!("{me} unleashes {name}"),
        },
        Event::Refuse { name, reason, .. } => {
            format!("{me} cannot cast {name}: {}", spaced(reason.name()))
        }
        Event::Paralysed => format!("{me} is fully paralysed"),
        Event::WindUp {
            name,
            hidden,
            for_ms,
        } => format!(
            "{me} {} {name}, for {for_ms}",
            if *hidden { "vanishes with" } else { "prepares" }
        ),
        Event::Hit(hit) => hit_line(hit, me, foe),
        Event::Fail {
            name,
            obstacle: Obstacle::Miss,
        } => format!("{name} misses"),
        Event::Fail { name, obstacle } => format!("{name} fails: {}", cause(*obstacle)),
        Event::Hurt {
            cause,
            damage,
            hp_left,
        } => format!(
            "{me} loses {damage} to its {} ({hp_left} HP left)",
            cause.name()
        ),
        Event::Heal { amount, hp_left } => format!("{me} heals {amount} ({hp_left} HP)"),
        Event::Stage { stat, by, stage } => {
            format!("{me}'s {} goes {by:+}, to {stage:+}", spaced(stat.name()))
        }
        Event::Gain { condition, for_ms } => format!(
            "{me} is {}{}",
            state(*condition),
            for_ms
                .map(|time| format!(" for {time}"))
                .unwrap_or_default()
        ),
        Event::Lose { condition } => format!("{me} is no longer {}", state(*condition)),
        Event::Doll { hp } => format!("{me} sets up a doll of {hp} HP"),
        Event::Change(Change::Transform) => format!("{me} transforms into {foe}"),
        Event::Change(Change::Mimic { name }) => format!("{me} learns {name}"),
        Event::Change(Change::Conversion) => format!("{me} takes {foe}'s types"),
        Event::Change(Change::Haze) => "Every stage is reset".to_owned(),
        Event::Coins { gold } => format!("{me} scatters {gold} gold"),
        Event::Faint { gold: 0, .. } => format!("{me} faints"),
        Event::Faint { gold, .. } => format!("{me} faints, for {gold} gold"),
    }
}

fn hit_line(hit: &Hit, me: &str, foe: &str) -> String {
    let effect = match hit.effect() {
        1.0 => "",
        ..1.0 => ", resisted",
        _ => ", super effective",
    };
    let (crit, doll) = (
        if hit.is_crit() { ", critical" } else { "" },
        if hit.on_doll { "'s doll" } else { "" },
    );
    format!(
        "{me} hits with {} for {}{crit}{effect} ({foe}{doll} has {} HP)",
        hit.name, hit.damage, hit.hp_left
    )
}

fn state(condition: Condition) -> &'static str {
    match condition {
        Condition::Burn => "burned",
        Condition::Poison => "poisoned",
        Condition::Toxic => "badly poisoned",
        Condition::Paralysis => "paralysed",
        Condition::Freeze => "frozen",
        Condition::Sleep => "asleep",
        Condition::Confusion => "confused",
        Condition::Trap => "trapped",
        Condition::Seed => "seeded",
        Condition::Flinch => "flinching",
        Condition::Disable => "without its last move",
        Condition::Reflect => "behind Reflect",
        Condition::LightScreen => "behind Light Screen",
        Condition::Mist => "in Mist",
        Condition::Focus => "focused",
        Condition::Rage => "raging",
        Condition::Recharge => "recharging",
    }
}

fn cause(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Miss => "it misses",
        Obstacle::Hidden => "the foe is underground or in the air",
        Obstacle::Immune => "the foe is immune",
        Obstacle::Doll => "the doll blocks it",
        Obstacle::Mist => "Mist blocks it",
        Obstacle::Already => "that, or another major condition, is there already",
        Obstacle::Limit => "the stat can go no further",
        Obstacle::Unhurt => "its HP is full",
        Obstacle::TooWeak => "it has too little HP",
        Obstacle::Awake => "the foe is awake",
        Obstacle::HigherLevel => "the foe has a higher level",
        Obstacle::NothingToReturn => "there is no damage to return",
        Obstacle::NothingToCopy => "there is nothing to copy",
        Obstacle::NoLastMove => "the foe has no last move",
        Obstacle::NoRoom => "there is no way to go",
    }
}
