//! A turn: the ally strikes once, then each wild that still stands strikes back.

use bevy::prelude::*;

use super::{Creature, Event, Hit, MoveDamage, Tuning, Weighed, creature::ReadyTimes};
use crate::{
    data::number::factor_if,
    games::pokewg::catalogue::Move,
    sim::{Die, Health, Log, Millis, Outcome, Side, body::body},
};

/// An area move is weighted when more wilds than this stand.
const CROWD: usize = 2;

body! {
    /// What a hunt changes about a creature.
    pub struct Body {
        pub health: Health,
        pub cooldowns: ReadyTimes,
    }
}

impl Body {
    #[inline]
    pub fn of(creature: &Creature) -> Self {
        Self {
            health: Health::full(creature.max_hp),
            cooldowns: ReadyTimes::default(),
        }
    }
}

/// One creature, as the rules see it.
pub struct Striker<'a> {
    pub creature: &'a Creature,
    /// For each of its foes, what each of its attacks would do.
    pub damages: &'a [Vec<MoveDamage>],
    pub body: &'a mut Body,
}

/// The rest of what a rule needs in one turn.
pub struct Turn<'a, L> {
    pub now: Millis,
    pub tuning: &'a Tuning,
    pub die: &'a mut Die,
    pub log: &'a mut L,
}

/// What a creature picked, and among what.
#[derive(Clone, Copy)]
struct Choice {
    /// The index of the move in [`Creature::attacks`].
    place: usize,
    /// The foe that the moves were scored against.
    target: usize,
    area_weight: f64,
}

/// The first of the places with the highest score. A `reduce` here is not always inlined.
#[inline]
fn best(places: impl Iterator<Item = usize>, score: impl Fn(usize) -> f64) -> Option<usize> {
    let mut best = None;
    for place in places {
        let score = score(place);
        if best.is_none_or(|(_, highest)| score > highest) {
            best = Some((place, score));
        }
    }
    best.map(|(place, _)| place)
}

/// The attack that a creature picks with no target, which is the one of highest power.
pub fn untargeted_choice(creature: &Creature) -> usize {
    let moves = creature.moves();
    best(0..moves.len(), |place| moves[place].power.into()).unwrap_or(moves.len())
}

impl Striker<'_> {
    #[inline]
    fn stands(&self) -> bool {
        !self.body.health.has_fainted()
    }

    #[inline]
    fn area(&self, place: usize, area_weight: f64) -> f64 {
        factor_if(self.creature.attacks[place].aoe, area_weight)
    }

    #[inline]
    fn is_ready(&self, place: usize, now: Millis) -> bool {
        now >= self.body.cooldowns[self.creature.slots[place]]
    }

    #[inline]
    fn start_cooldown(&mut self, place: usize, now: Millis) {
        self.body.cooldowns[self.creature.slots[place]] =
            now + Millis(self.creature.attacks[place].cooldown_ms);
    }

    /// The best move that is ready. With none, the best anyway or else the basic attack.
    fn choose<L>(&self, target: usize, area_weight: f64, at: &Turn<L>) -> Choice {
        let basic = self.creature.moves().len();
        let score =
            |place: usize| self.damages[target][place].score * self.area(place, area_weight);
        let is_ready = |&place: &usize| self.is_ready(place, at.now);
        let ready = best((0..basic).filter(is_ready), score);
        let anyway = || best(0..basic, score).filter(|_| at.tuning.no_basic);
        Choice {
            place: ready.or_else(anyway).unwrap_or(basic),
            target,
            area_weight,
        }
    }

    /// The moves that were weighed, best first, for the log.
    fn considered(&self, choice: Choice, now: Millis) -> Vec<Weighed> {
        let weigh = |(place, one): (usize, &Move)| {
            let area = self.area(place, choice.area_weight);
            Weighed {
                name: one.name.clone(),
                score: self.damages[choice.target][place].score * area,
                area,
                ready: self.is_ready(place, now),
            }
        };
        let mut moves = Vec::from_iter(self.creature.moves().iter().enumerate().map(weigh));
        moves.sort_by(|a, b| b.score.total_cmp(&a.score));
        moves
    }

    /// `foe` is the victim's place among this creature's foes, and `wild` the wild's in its pack.
    fn hit(
        &self,
        choice: Choice,
        (foe, victim): (usize, &mut Health),
        wild: usize,
        at: &mut Turn<impl Log<Event>>,
    ) {
        let (now, tuning, side) = (at.now, at.tuning, self.creature.side);
        let [roll, ..] = at.die.throw().rolls();
        let (damage, factors) =
            self.damages[foe][choice.place].land(tuning.roll_min + roll * (1.0 - tuning.roll_min));
        victim.lose(damage);
        at.log.record(now, side, || {
            let one = &self.creature.attacks[choice.place];
            Event::Hit(Box::new(Hit {
                turn: turns_played(now, tuning),
                wild,
                name: one.name.clone(),
                kind: one.kind,
                category: one.category,
                basic: choice.place == self.creature.moves().len(),
                aoe: one.aoe,
                damage,
                hp_left: victim.hp,
                factors,
                considered: self.considered(choice, now),
            }))
        });
        if victim.has_fainted() {
            at.log.record(now, side.other(), || Event::Faint { wild });
        }
    }
}

/// The wild that the ally goes for: the one that it `prefers`, if that stands, or else the first that does.
#[inline]
pub fn target(prefers: usize, wilds: &[Striker]) -> Option<usize> {
    let stands = |&place: &usize| wilds.get(place).is_some_and(Striker::stands);
    Some(prefers)
        .filter(stands)
        .or_else(|| (0..wilds.len()).find(stands))
}

/// It strikes its target, or with an area move every wild that stands.
pub fn ally_strikes(
    ally: &mut Striker,
    wilds: &mut [Striker],
    prefers: usize,
    at: &mut Turn<impl Log<Event>>,
) {
    let Some(target) = target(prefers, wilds).filter(|_| ally.stands()) else {
        return;
    };
    let is_crowded = wilds.iter().filter(|wild| wild.stands()).count() > CROWD;
    let area_weight = factor_if(is_crowded, at.tuning.area_weight);
    let choice = ally.choose(target, area_weight, at);
    at.log.picked(Side::A, choice.place);
    let is_area = ally.creature.attacks[choice.place].aoe;
    for (place, wild) in wilds.iter_mut().enumerate() {
        if wild.stands() && (is_area || place == target) {
            ally.hit(choice, (place, &mut wild.body.health), place, at);
        }
    }
    ally.start_cooldown(choice.place, at.now);
}

#[inline]
pub fn wilds_strike_back(
    ally: &mut Striker,
    wilds: &mut [Striker],
    at: &mut Turn<impl Log<Event>>,
) {
    for (place, wild) in wilds.iter_mut().enumerate() {
        if wild.stands() && ally.stands() {
            let choice = wild.choose(0, 1.0, at);
            wild.hit(choice, (0, &mut ally.body.health), place, at);
            wild.start_cooldown(choice.place, at.now);
        }
    }
}

/// How many turns have been played, counting the one at `now`.
#[inline]
pub fn turns_played(now: Millis, tuning: &Tuning) -> u32 {
    now.0 / tuning.turn_ms.0 + 1
}

/// The result, if the turn at `now` was the last. Nobody wins a timeout.
#[inline]
pub fn verdict(ally: &Striker, wilds: &[Striker], now: Millis, tuning: &Tuning) -> Option<Outcome> {
    let sides = [
        ally.body.health,
        Health::total(wilds.iter().map(|wild| wild.body.health)),
    ];
    if sides.iter().any(|side| side.has_fainted()) {
        return Some(Outcome::knockout(now, sides));
    }
    (turns_played(now, tuning) >= tuning.max_turns).then(|| Outcome {
        winner: None,
        ..Outcome::timeout(now + tuning.turn_ms, sides)
    })
}
