//! What the constants fix about both teams: each member, the order of their turns, and each one's
//! plan against each foe.
//!
//! A fighter is known by its number, which counts side A's members and then side B's.

use std::{cmp::Reverse, sync::Arc};

use bevy::utils::default;

use super::{Brawler, Chase, DerivedConstants, Kiting, Targeting, Tuning};
use crate::{
    games::pokewg::{
        catalogue::Extras,
        pvp::{Archetype, Attack, Creature, Plan, plan::Loadout},
    },
    sim::{
        FighterId, Side, Sides, Tile,
        map::{Battlefield, ChosenStarts},
        walking::Spacing,
    },
};

/// What the constants fix about a member, whoever its foes are.
pub struct Kit {
    pub loadout: Loadout,
    pub targeting: Targeting,
    pub chase: Chase,
    pub kiting: Kiting,
    pub cost: Option<f64>,
    /// Its chosen starting tile.
    pub start: Option<Tile>,
    /// Whether any of its moves has a range, an area or an effect.
    pub has_extras: bool,
    /// If an attack of its has a range, its moves decide the distance that it keeps.
    pub has_ranges: bool,
    /// The distances that its archetype keeps, which count unless it `has_ranges`.
    pub spacing: Option<Spacing>,
}

impl Kit {
    pub fn of(brawler: &Brawler, tuning: &Tuning) -> Self {
        let loadout = Loadout::fresh(brawler.creature(tuning), &tuning.duel);
        Self::new(brawler, loadout, tuning)
    }

    pub fn new(brawler: &Brawler, loadout: Loadout, tuning: &Tuning) -> Self {
        let mut extras = loadout.creature.moves.iter().map(|one| one.extras);
        Self {
            targeting: brawler.target.unwrap_or(tuning.target),
            chase: brawler.chase.unwrap_or(tuning.chase),
            kiting: brawler.kiting.unwrap_or(tuning.kiting),
            cost: brawler.fighter.species.cost,
            start: brawler.start,
            has_extras: extras.clone().any(|extras| extras != Extras::default()),
            has_ranges: extras.any(|extras| extras.range.is_some() && !extras.heals()),
            spacing: (loadout.creature.archetype == Archetype::Kiter)
                .then(|| tuning.duel.walking.kiters_spacing()),
            loadout,
        }
    }

    pub fn chosen_starts(teams: Sides<&[Arc<Self>]>) -> ChosenStarts {
        teams.map(|team| team.iter().map(|kit| kit.start).collect())
    }

    #[inline(always)]
    pub fn creature(&self) -> &Creature {
        &self.loadout.creature
    }

    /// An attack's range, area and effect. The basic attack has none.
    #[inline(always)]
    pub fn extras(&self, attack: &Attack) -> Extras {
        let known = self.creature().moves.get(attack.place);
        known.map_or_else(default, |one| one.extras)
    }

    /// How many tiles an attack reaches.
    #[inline(always)]
    pub fn range(&self, attack: &Attack) -> u32 {
        self.extras(attack)
            .range
            .unwrap_or(if attack.is_special { u32::MAX } else { 1 })
    }
}

pub struct Teams {
    pub field: Arc<Battlefield>,
    /// Each fighter's kit, by its number.
    pub kits: Vec<Arc<Kit>>,
    pub sizes: Sides<usize>,
    pub chosen_starts: ChosenStarts,
    members: Sides<u64>,
    /// By the fighter's number, and then the foe's place.
    plans: Vec<Vec<Plan>>,
    /// The numbers from the fastest down, for each side as the tie winner.
    turns: Sides<Vec<usize>>,
}

impl Teams {
    pub fn new(teams: Sides<&[Arc<Kit>]>, derived: &DerivedConstants) -> Self {
        let (kits, sizes) = (teams.concat(), teams.map(<[_]>::len));
        let side_of = |number: usize| Side::BOTH[usize::from(number >= sizes[Side::A])];
        let plans = kits.iter().enumerate().map(|(number, me)| {
            let plan = |foe: &Arc<Kit>| Plan::new(&me.loadout, &foe.loadout, &derived.tuning.duel);
            teams[side_of(number).other()].iter().map(plan).collect()
        });
        let turns = Side::each(|tie_winner| {
            let mut turns = Vec::from_iter(0..kits.len());
            turns.sort_by_key(|&number| {
                Reverse(side_of(number).initiative(kits[number].loadout.stats.speed, tie_winner))
            });
            turns
        });
        let chosen_starts = Kit::chosen_starts(teams);
        Self {
            field: derived.field(&chosen_starts).clone(),
            chosen_starts,
            plans: plans.collect(),
            members: [(1 << sizes[0]) - 1, ((1 << sizes[1]) - 1) << sizes[0]],
            sizes,
            turns,
            kits,
        }
    }

    #[inline(always)]
    pub fn id(&self, number: usize) -> FighterId {
        match number.checked_sub(self.sizes[Side::A]) {
            Some(place) => FighterId::new(Side::B, place),
            None => FighterId::new(Side::A, number),
        }
    }

    pub fn number(&self, FighterId { side, place }: FighterId) -> usize {
        [0, self.sizes[Side::A]][side] + place
    }

    /// A bit for each member's number.
    #[inline(always)]
    pub fn members(&self, side: Side) -> u64 {
        self.members[side]
    }

    #[inline(always)]
    pub fn plan(&self, me: usize, foe: usize) -> &Plan {
        &self.plans[me][self.id(foe).place]
    }

    #[inline(always)]
    pub fn turns(&self, tie_winner: Side) -> &[usize] {
        &self.turns[tie_winner]
    }
}
