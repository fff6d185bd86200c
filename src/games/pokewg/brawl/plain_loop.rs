//! The brawl as a plain loop, for batches: it goes from one creature's turn to the next.

use std::sync::Arc;

use super::{
    Brawl, Brawler, Chase, DerivedConstants, Event, Kiting, Teams, Tuning,
    agenda::Agenda,
    battle::{self, Battle, Survivors},
    body::Body,
    event::Tagged,
    teams::Kit,
};
use crate::{
    games::pokewg::pvp::{self, Pvp},
    sim::{BatchLoop, Log, Millis, Outcome, RunSeed, Side, Sides, Team, Tile},
    text::Result,
};

impl BatchLoop for Brawl {
    type Derived = DerivedConstants;
    type Prepared = Vec<Arc<Kit>>;
    type Pairing<'a> = Pairing<'a>;

    const SIDES_ARE_ROLES: bool = false;

    fn derive(tuning: &Tuning) -> DerivedConstants {
        DerivedConstants::new(tuning)
    }

    fn prepare(derived: &DerivedConstants, team: &Team<Brawler>) -> Self::Prepared {
        team.iter()
            .map(|one| Arc::new(Kit::of(one, &derived.tuning)))
            .collect()
    }

    fn checked_pairing<'a>(
        derived: &'a DerivedConstants,
        teams: Sides<&'a Self::Prepared>,
    ) -> Result<Pairing<'a>> {
        derived.starting_tiles(&Kit::chosen_starts(teams.map(Vec::as_slice)))?;
        let loadouts = teams.map(|team| team.iter().map(|kit| &kit.loadout));
        pvp::check::hits_between(loadouts, &derived.tuning.duel)?;
        Ok(Self::pairing(derived, teams))
    }

    fn pairing<'a>(derived: &'a DerivedConstants, teams: Sides<&'a Self::Prepared>) -> Pairing<'a> {
        match teams.map(Vec::as_slice) {
            [[a], [b]]
                if derived.tuning.map.layout().is_none() && is_duelist(a) && is_duelist(b) =>
            {
                Pairing::Duel(
                    Pvp::pairing(&derived.duel, [&a.loadout, &b.loadout]),
                    derived,
                    teams.map(Vec::as_slice),
                )
            }
            teams => Pairing::Brawl(Opening::new(derived, teams)),
        }
    }

    fn play(pairing: &Pairing, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        match pairing {
            Pairing::Duel(duel, ..) => Pvp::play(duel, run_seed, &mut Tagged::new(log, 0, 0)),
            Pairing::Brawl(opening) => opening.play(run_seed, log, |_, _| {}),
        }
    }

    fn mirrors_exactly(derived: &DerivedConstants, team: &Self::Prepared) -> bool {
        derived.tuning.map.layout().is_none() && matches!(&team[..], [only] if is_duelist(only))
    }

    fn moves(team: &Self::Prepared) -> Vec<&str> {
        Pvp::moves(&team[0].loadout)
    }
}

/// Whether it fights just as it would in a duel.
fn is_duelist(kit: &Kit) -> bool {
    !kit.has_extras
        && kit.start.is_none()
        && kit.chase == Chase::Borrowed
        && kit.kiting == Kiting::Game
}

pub enum Pairing<'a> {
    /// The duel's own loop gives the same events, and is several times faster. Measures need the teams too.
    Duel(
        <Pvp as BatchLoop>::Pairing<'a>,
        &'a DerivedConstants,
        Sides<&'a [Arc<Kit>]>,
    ),
    Brawl(Opening<'a>),
}

/// Two teams as they stand before the first tick.
pub struct Opening<'a> {
    pub derived: &'a DerivedConstants,
    pub teams: Teams,
    /// The bodies and the targets, for each side as the tie winner.
    starts: Sides<(Vec<Body>, Vec<usize>)>,
    /// Whether an attack can change what a creature wants only by a faint or a new target.
    is_plain: bool,
}

impl<'a> Opening<'a> {
    pub fn new(derived: &'a DerivedConstants, teams: Sides<&[Arc<Kit>]>) -> Self {
        let teams = Teams::new(teams, derived);
        let starts = Side::each(|tie_winner| battle::opening(&teams, derived, tie_winner));
        let duel = &derived.tuning.duel;
        let is_plain =
            !duel.skirmish && duel.flee_hp == 0.0 && teams.kits.iter().all(|kit| !kit.has_extras);
        Self {
            derived,
            teams,
            starts,
            is_plain,
        }
    }

    /// Each fighter's starting tile, in the order of their numbers.
    pub fn starting_tiles(&self, tie_winner: Side) -> impl Iterator<Item = Tile> {
        self.starts[tie_winner].0.iter().map(|body| body.tile)
    }

    /// `watch` is shown the bodies after each turn that is played, with how long they stay so, or
    /// with `None` after the last.
    pub fn play(
        &self,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
        mut watch: impl FnMut(&[Body], Option<Millis>),
    ) -> Outcome {
        let (mut bodies, mut targets) = self.starts[run_seed.tie_winner].clone();
        let mut battle = Battle {
            now: Millis::ZERO,
            standing: Survivors::of(&bodies),
            bodies: &mut bodies,
            targets: &mut targets,
            teams: &self.teams,
            field: &self.teams.field,
            derived: self.derived,
            tie_winner: run_seed.tie_winner,
            dice: &mut run_seed.dice(),
            log,
        };
        let mut agenda = Agenda::new(&battle);
        let mut next_attack = Millis::ZERO;
        loop {
            let (due, walker) = agenda.next();
            let next = due.min(next_attack);
            watch(battle.bodies, Some(next - battle.now));
            battle.now = next;
            if due <= next_attack {
                let turn = battle.walk(walker);
                agenda.after_walk(&battle, walker, turn);
                continue;
            }
            let stood = battle.standing.fighters;
            battle.attack_all();
            let may_end = stood != battle.standing.fighters || next >= self.derived.duel.last_tick;
            if may_end && let Some(outcome) = battle.judge() {
                watch(battle.bodies, None);
                return outcome;
            }
            next_attack =
                agenda.after_attacks(&battle, self.is_plain && stood == battle.standing.fighters);
        }
    }
}
