//! What each fighter has dealt, taken and healed so far, from the fight's log.

use std::ops::AddAssign;

use crate::sim::{AnyEvent, FighterId, Side, Sides, Timed};

/// What an event counts as on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// The actor deals so much damage to this fighter.
    Hurts(FighterId, f64),
    /// The actor gives back so much HP, to anyone.
    Heals(f64),
    Falls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// The damage to foes, with what shields took and what was beyond their last HP.
    pub dealt: f64,
    /// The damage from anyone, counted in the same way.
    pub taken: f64,
    pub healed: f64,
    /// The foes that it was the last to hurt before they fell.
    pub kills: u32,
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        (self.dealt, self.taken) = (self.dealt + other.dealt, self.taken + other.taken);
        (self.healed, self.kills) = (self.healed + other.healed, self.kills + other.kills);
    }
}

/// Each fighter's score, and who hurt it last.
#[derive(Default)]
pub struct Scores {
    fighters: Sides<Vec<(Score, Option<FighterId>)>>,
    /// How many events of the log have been read.
    read: usize,
}

impl Scores {
    /// Reads the events that are new. A log that has been wound back is read from its start.
    pub fn catch_up(
        &mut self,
        log: &[Timed<AnyEvent>],
        feat_of: fn(&AnyEvent, Side) -> Option<Feat>,
    ) {
        if self.read > log.len() {
            *self = Self::default();
        }
        for Timed { side, event, .. } in &log[std::mem::replace(&mut self.read, log.len())..] {
            if let Some((actor, feat)) = event.brings_in(*side).zip(feat_of(event, *side)) {
                self.count(actor, feat);
            }
        }
    }

    fn count(&mut self, actor: FighterId, feat: Feat) {
        match feat {
            Feat::Hurts(target, damage) => {
                self.entry(actor).0.dealt += if target.side == actor.side {
                    0.0
                } else {
                    damage
                };
                let (score, last) = self.entry(target);
                (score.taken, *last) = (score.taken + damage, Some(actor));
            }
            Feat::Heals(healed) => self.entry(actor).0.healed += healed,
            Feat::Falls => {
                if let Some(killer) = self
                    .entry(actor)
                    .1
                    .filter(|killer| killer.side != actor.side)
                {
                    self.entry(killer).0.kills += 1;
                }
            }
        }
    }

    fn entry(&mut self, FighterId { side, place }: FighterId) -> &mut (Score, Option<FighterId>) {
        let own = &mut self.fighters[side];
        own.resize(own.len().max(place + 1), Default::default());
        &mut own[place]
    }

    pub fn of(&self, who: FighterId) -> Score {
        self.fighters[who.side]
            .get(who.place)
            .map(|(score, _)| *score)
            .unwrap_or_default()
    }
}

#[cfg(test)]
#[test]
fn a_blow_by_a_friend_is_taken_but_is_neither_dealt_nor_a_kill() {
    let [knight, mage, orc] =
        [(Side::A, 0), (Side::A, 1), (Side::B, 0)].map(|(side, place)| FighterId::new(side, place));
    let mut scores = Scores::default();
    for (actor, feat) in [
        (orc, Feat::Hurts(knight, 30.0)),
        (mage, Feat::Heals(5.0)),
        (knight, Feat::Hurts(orc, 8.0)),
        (mage, Feat::Hurts(knight, 20.0)),
        (mage, Feat::Hurts(orc, 20.0)),
        (knight, Feat::Falls),
        (orc, Feat::Falls),
    ] {
        scores.count(actor, feat);
    }
    let figures = [knight, mage, orc]
        .map(|who| scores.of(who))
        .map(|one| (one.dealt, one.taken, one.healed, one.kills));
    assert_eq!(
        figures,
        [
            (8.0, 50.0, 0.0, 0),
            (20.0, 0.0, 5.0, 1),
            (30.0, 28.0, 0.0, 0)
        ]
    );
}
