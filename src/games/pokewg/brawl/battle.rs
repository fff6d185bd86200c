//! A brawl in progress, as its rules see it, and how it ends.

use super::{Deed, DerivedConstants, Event, Teams, body::Body};
use crate::{
    games::pokewg::pvp::{self, duel},
    sim::{
        Dice, Health, Log, Millis, Outcome, Seed, Side, Silence, Tile,
        directions::bits,
        map::{Battlefield, Crowd},
    },
};

/// A brawl in progress. Fighters are known by their numbers in [`Teams`].
pub struct Battle<'a, L> {
    pub now: Millis,
    pub bodies: &'a mut [Body],
    /// Each one's target, which is a foe.
    pub targets: &'a mut [usize],
    pub teams: &'a Teams,
    /// The ground, which is [`Teams::field`].
    pub field: &'a Battlefield,
    pub derived: &'a DerivedConstants,
    pub tie_winner: Side,
    pub dice: &'a mut Dice,
    pub log: &'a mut L,
    pub standing: Survivors,
}

/// Who has not fainted, and where they are. It follows from the bodies.
pub struct Survivors {
    /// A bit for each number.
    pub fighters: u64,
    pub crowd: Crowd,
}

impl Survivors {
    pub fn of(bodies: &[Body]) -> Self {
        let numbered = bodies.iter().enumerate();
        let standing = numbered.filter(|(_, body)| !body.health.has_fainted());
        Self {
            fighters: standing.clone().map(|(number, _)| 1 << number).sum(),
            crowd: Crowd::of(standing.map(|(_, body)| body.tile)),
        }
    }
}

/// The bodies and the targets before the first tick. The teams must fit on the ground.
pub fn opening(
    teams: &Teams,
    derived: &DerivedConstants,
    tie_winner: Side,
) -> (Vec<Body>, Vec<usize>) {
    let starts = derived
        .starting_tiles(&teams.chosen_starts)
        .expect("teams are checked against their map");
    let tiles = starts[tie_winner].iter().flatten();
    let placed = teams.kits.iter().zip(tiles);
    let mut bodies = Vec::from_iter(placed.map(|(kit, &tile)| Body::new(kit, tile, derived)));
    let mut targets = vec![0; bodies.len()];
    let mut battle = Battle {
        now: Millis::ZERO,
        standing: Survivors::of(&bodies),
        bodies: &mut bodies,
        targets: &mut targets,
        teams,
        field: &teams.field,
        derived,
        tie_winner,
        dice: &mut Seed::single(0).run_seed([0, 0]).dice(),
        log: &mut Silence,
    };
    battle.take_aim();
    (bodies, targets)
}

/// What the duel's rules need of a battle when the fighter `me` acts on `target`.
/// It is a macro so that the bodies can be borrowed beside it.
macro_rules! tick {
    ($battle:ident, $me:expr, $target:expr) => {
        $crate::games::pokewg::pvp::duel::Tick {
            now: $battle.now,
            derived: &$battle.derived.duel,
            has_optional: true,
            dice: $battle.dice,
            log: &mut $crate::games::pokewg::brawl::event::Tagged::new(
                &mut *$battle.log,
                $battle.teams.id($me).place,
                $battle.teams.id($target).place,
            ),
        }
    };
}
pub(super) use tick;

impl<L: Log<Event>> Battle<'_, L> {
    #[inline(always)]
    pub fn stands(&self, number: usize) -> bool {
        self.standing.fighters >> number & 1 == 1
    }

    /// The numbers of a side's fighters that have not fainted.
    #[inline(always)]
    pub fn of_side(&self, side: Side) -> impl Iterator<Item = usize> + Clone + use<L> {
        bits(self.standing.fighters & self.teams.members(side))
    }

    #[inline(always)]
    pub fn foes_of(&self, me: usize) -> impl Iterator<Item = usize> + Clone + use<L> {
        self.of_side(self.teams.id(me).side.other())
    }

    #[inline(always)]
    pub fn distance(&self, a: usize, b: usize) -> u32 {
        self.bodies[a].tile.distance(self.bodies[b].tile)
    }

    #[inline(always)]
    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.field.sees(self.bodies[a].tile, self.bodies[b].tile)
    }

    /// Whether they are neighbours in each other's sight.
    #[inline(always)]
    pub fn touches(&self, a: usize, b: usize) -> bool {
        self.bodies[a].tile.touches(self.bodies[b].tile) & self.sees(a, b)
    }

    #[inline(always)]
    pub fn move_to(&mut self, me: usize, tile: Tile) {
        let from = std::mem::replace(&mut self.bodies[me].tile, tile);
        self.standing.crowd.set(from, false);
        self.standing.crowd.set(tile, true);
    }

    /// Call this when a creature has lost HP. If it has fainted, its tile is free at once.
    #[inline(always)]
    pub fn note_hurt(&mut self, number: usize) {
        let body = &self.bodies[number];
        if body.health.has_fainted() {
            self.standing.fighters &= !(1 << number);
            self.standing.crowd.set(body.tile, false);
        }
    }

    /// Logs what `me` did to `target`.
    #[inline(always)]
    pub fn tell(
        &mut self,
        me: usize,
        target: Option<usize>,
        splash: bool,
        deed: impl FnOnce() -> Deed,
    ) {
        let id = |number| self.teams.id(number);
        self.log.record(self.now, id(me).side, || Event {
            member: id(me).place,
            target: target.map(|target| id(target).place),
            splash,
            deed: deed(),
        });
    }

    /// Logs who has fallen, finds their attackers new targets, and gives the result if this tick was
    /// the last.
    pub fn judge(&mut self) -> Option<Outcome> {
        for number in 0..self.bodies.len() {
            let has_fallen = !self.stands(number);
            if !std::mem::replace(&mut self.bodies[number].stance.has_fallen, has_fallen)
                && has_fallen
            {
                self.tell(number, None, false, || Deed::Duel(pvp::Event::Faint));
            }
        }
        for me in bits(self.standing.fighters) {
            if !self.stands(self.targets[me]) {
                self.choose_target(me);
            }
        }
        let (a, b) = self.bodies.split_at(self.teams.sizes[Side::A]);
        let health = [a, b].map(|team| Health::total(team.iter().map(|body| body.health)));
        let tuning = &self.derived.tuning.duel;
        duel::verdict(self.now, health, tuning.walking.tick_ms, tuning.max_ms)
    }
}
