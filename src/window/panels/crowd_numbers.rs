//! Damage and healing in a crowd: one number on each unit's own tile, which adds up what lands together.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{Align2, Color32, FontId, Rect, vec2};

use super::hud::outlined;
use crate::{
    sim::FighterId,
    text,
    window::{
        scene::{Appearance, Floater},
        state::Playhead,
        widgets::ArenaScreen,
    },
};

/// The fight is cut into spells of so many ms, and what lands on a unit in one of them is added up.
const SPELL_MS: f32 = 700.0;
/// Only the largest are drawn, since nobody can read more.
const MOST_NUMBERS: usize = 24;

/// The damage or the healing of one unit in one spell.
#[derive(Debug, PartialEq)]
struct Sum {
    who: FighterId,
    /// It is negative for damage.
    hp: f64,
    colour: Color32,
    /// When the last of it landed.
    latest: f32,
}

/// For each unit, the sum of the kind that landed on it last, in the spell of that. The largest come first.
fn sums<'a>(floaters: impl Iterator<Item = &'a Floater>, now: f32) -> Vec<Sum> {
    let spell = |time: f32| (time / SPELL_MS).floor();
    let landed = floaters
        .filter(|one| one.start <= now && now < spell(one.start) * SPELL_MS + Floater::LIFE_MS);
    let mut landed = Vec::from_iter(landed.filter_map(|one| Some((one, one.words.hp?))));
    landed.sort_by(|(a, _), (b, _)| b.start.total_cmp(&a.start));
    let mut sums = HashMap::<FighterId, Sum>::new();
    for (one, hp) in landed {
        let sum = sums.entry(one.who).or_insert(Sum {
            who: one.who,
            hp: 0.0_f64.copysign(hp),
            colour: one.words.colour,
            latest: one.start,
        });
        if spell(one.start) == spell(sum.latest)
            && hp.is_sign_negative() == sum.hp.is_sign_negative()
        {
            sum.hp += hp;
        }
    }
    let mut sums = Vec::from_iter(sums.into_values().filter(|sum| sum.hp != 0.0));
    sums.sort_by(|a, b| b.hp.abs().total_cmp(&a.hp.abs()).then(a.who.cmp(&b.who)));
    sums
}

/// Paints the numbers, and returns where they are.
pub fn paint(
    arena: &ArenaScreen,
    floaters: &Query<&Floater>,
    owners: &HashMap<&FighterId, &Appearance>,
    playhead: Playhead,
) -> Vec<Rect> {
    let (painter, tile, mut taken) = (arena.painter(), arena.tile(), Vec::<Rect>::new());
    for Sum {
        who,
        hp,
        colour,
        latest,
    } in sums(floaters.iter(), playhead.0)
        .into_iter()
        .take(MOST_NUMBERS)
    {
        let Some(owner) = owners.get(&who) else {
            continue;
        };
        let (amount, sign) = (hp.abs(), if hp > 0.0 { "+" } else { "" });
        let words = format!(
            "{sign}{}",
            text::local(text::to_decimals(
                amount,
                u32::from(amount < 10.0) + u32::from(amount < 1.0)
            ))
        );
        // A letter is about 0.6 as wide as it is tall, and a gap must stay between neighbours.
        let size = (0.42 * tile)
            .min(1.4 * tile / words.len() as f32)
            .clamp(9.0, 24.0)
            .floor();
        let galley = painter.layout_no_wrap(words, FontId::monospace(size), Color32::PLACEHOLDER);
        let rise = ((playhead.0 - latest) / SPELL_MS).min(1.0);
        let rect = Align2::CENTER_CENTER.anchor_size(
            arena.point(owner.ground) - vec2(0.0, tile * (0.12 + 0.16 * rise)),
            galley.size(),
        );
        if !taken
            .iter()
            .any(|other| other.expand2(vec2(2.0, -2.0)).intersects(rect))
        {
            outlined(&painter, rect.min, galley, colour);
            taken.push(rect);
        }
    }
    taken
}

#[cfg(test)]
#[test]
fn hits_that_land_together_are_one_number() {
    use crate::{sim::Side, window::scene::Words};
    let [ox, fox] = [0, 1].map(|place| FighterId::new(Side::A, place));
    let landing = |(who, start, hp): (FighterId, f32, f64)| Floater {
        words: Words::new("", Color32::WHITE, 1.0).changing_hp(hp),
        start,
        who,
        drift: 0.0,
    };
    let all = [
        (ox, 650.0, -9.0),
        (ox, 700.0, -102.0),
        (ox, 750.0, 40.0),
        (ox, 800.0, -157.0),
        (fox, 800.0, 5.0),
        (ox, 950.0, -181.0),
    ]
    .map(landing);
    assert_eq!(
        Vec::from_iter(sums(all.iter(), 900.0).iter().map(|sum| (sum.who, sum.hp))),
        [(ox, -259.0), (fox, 5.0)]
    );
}
