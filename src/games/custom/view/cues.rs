//! What the events look like as they land: steps, pushes, leaps, flinches and floating words.

use super::{is_crowd, styles, upright};
use crate::{
    games::custom::{
        Army,
        event::{Event, Happening},
        tables::On,
    },
    sim::{FighterId, Millis, Tile},
    text::{self, t},
    window::{
        art::theme,
        scene::{Cue, Delivery, Moment, Strike, Words},
    },
};

/// How long a push and a leap take on screen.
const PUSH: Millis = Millis(220);
const LEAP: Millis = Millis(380);

pub fn of(event: &Event, Moment { me, setup, .. }: Moment) -> Vec<Cue> {
    let target = event.aimed_at().unwrap_or(me);
    let is_duel = setup.entrants.iter().all(|army| army.size() == 1);
    let words = |text: String, colour, size| Words {
        is_optional: !is_duel,
        ..Words::new(text, colour, size)
    };
    let say = |who: FighterId, text, colour, size| Cue::of_words(who, words(text, colour, size));
    let walk =
        |who, tiles: [Tile; 2], time, is_leap| Cue::walk(who, tiles.map(upright), time, is_leap);
    let cue = match &event.happening {
        &Happening::Step {
            from, to, step_ms, ..
        } => walk(me, [from, to], step_ms, false),
        &Happening::Push { from, to, .. } => walk(target, [from, to], PUSH, true),
        &Happening::Leap { from, to, .. } => walk(me, [from, to], LEAP, true),
        &Happening::Hit {
            ref damage_kind,
            damage,
            absorbed,
            effect,
            is_cast,
            ..
        } => {
            let (colour, size) = (
                styles::colour_of_damage(damage_kind),
                if is_cast { 1.0 } else { 0.8 },
            );
            let ink = match effect {
                _ if absorbed >= damage => theme::MUTED,
                ..=1.0 => colour,
                _ => theme::GOLD,
            };
            let strike = Strike::new(target, Delivery::Arrived, colour, 0.55 * size);
            Cue::strike(
                me,
                strike.dealing(
                    ((damage - absorbed).round() as u32).max(1),
                    words(rounded(damage), ink, size).changing_hp(-damage),
                ),
            )
        }
        Happening::Harmless { .. } => say(target, t!("float-immune"), theme::MUTED, 0.75),
        &Happening::Heal { healed, .. } if healed > 0.0 => Cue::of_words(
            target,
            words(format!("+{}", rounded(healed)), theme::GOOD, 1.0).changing_hp(healed),
        ),
        Happening::Gain { pool, gained, .. } if pool == "hp" || pool == "shield" => {
            let sign = if *gained < 0.0 { '−' } else { '+' };
            Cue::of_words(
                target,
                words(
                    format!("{sign}{}", rounded(gained.abs())),
                    theme::MUTED,
                    0.75,
                )
                .changing_hp(*gained),
            )
        }
        Happening::Lost { .. } if is_duel => say(me, t!("custom-float-lost"), theme::MUTED, 0.75),
        Happening::Cast { name, .. } if is_special(name, setup.entrants[me.side].typed(), me) => {
            let words = Words {
                is_optional: is_crowd(setup),
                ..Words::new(name, theme::GOLD, 0.75)
            };
            Cue::of_words(me, words)
        }
        _ => return Vec::new(),
    };
    vec![cue]
}

/// Whether a cast is worth naming: any but the unit's last, which it uses when it has nothing better.
fn is_special(name: &str, army: &Army, me: FighterId) -> bool {
    let own = army
        .members
        .get(me.place)
        .into_iter()
        .flat_map(|unit| &unit.abilities);
    let mut casts = own
        .filter_map(|name| army.game.abilities.called(name))
        .filter(|one| one.on == On::Cast);
    casts.next_back().is_some_and(|last| last.name != name)
}

/// An amount with few enough digits to be read as it floats by.
fn rounded(amount: f64) -> String {
    let decimals = u32::from(amount < 10.0) + u32::from(amount < 1.0);
    text::local(text::to_decimals(amount, decimals))
}
