//! A battle as a plain loop, for batches.

use bevy::utils::default;

use super::{
    Battler, Contender, Duel, Event, Go, Play, Teammate, Tuning,
    battle::{self, Battle},
    battler::meet,
    turn::{self, Turn},
};
use crate::{
    games::go::{Moveset, moveset},
    sim::{BatchLoop, Log, Outcome, RunSeed, Side, Sides, Team},
};

impl BatchLoop for Go {
    type Derived = Tuning;
    type Prepared = Vec<Contender>;
    type Pairing<'a> = Pairing<'a>;

    fn derive(tuning: &Tuning) -> Tuning {
        tuning.rounded()
    }

    fn prepare(tuning: &Tuning, team: &Team<Teammate>) -> Vec<Contender> {
        team.iter().map(|one| Contender::new(one, tuning)).collect()
    }

    fn pairing<'a>(tuning: &'a Tuning, teams: Sides<&'a Vec<Contender>>) -> Pairing<'a> {
        Pairing::new(tuning, teams.map(Vec::as_slice))
    }

    fn play(pairing: &Pairing<'_>, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        pairing.play(run_seed, log).0
    }

    fn moves(team: &Vec<Contender>) -> Vec<&str> {
        match &team[..] {
            [only] => only.creature.fighter.move_names(),
            _ => Vec::new(),
        }
    }
}

/// Both teams as a battle starts.
#[derive(Clone)]
pub struct Pairing<'a> {
    pub tuning: &'a Tuning,
    pub leads: Duel<'a>,
    benches: Sides<Vec<Battler<'a>>>,
}

impl<'a> Pairing<'a> {
    /// A creature whose moves are open chooses them for the foe's lead.
    #[inline]
    pub fn new(tuning: &'a Tuning, teams: Sides<&'a [Contender]>) -> Self {
        let shields = Side::each(|side| {
            tuning.starting_shields(teams[side].iter().map(|one| &one.creature.fighter), side)
        });
        let ready = |side: Side, one: &'a Contender, own_shields: u32| {
            let mut pair = [&teams[Side::A][0], &teams[Side::B][0]];
            pair[side] = one;
            let trial = |movesets: Sides<Moveset>| {
                let mut duel = Side::each(|side| {
                    Battler::new(side, pair[side], movesets[side], shields[side], tuning)
                });
                meet_in_forms(&mut duel, tuning);
                turn::foresee(duel, default(), tuning).map(|one| one.health)
            };
            let moveset = moveset::choose(side, pair.map(Contender::at_start), &tuning.base, trial);
            Battler {
                is_in_team_battle: teams.iter().any(|team| team.len() > 1),
                ..Battler::new(side, one, moveset, own_shields, tuning)
            }
        };
        let lead = |side: Side| ready(side, &teams[side][0], shields[side]);
        let bench = |side: Side| {
            let waiting = teams[side][1..].iter();
            waiting.map(|one| ready(side, one, 0)).collect()
        };
        let mut leads = [lead(Side::A), lead(Side::B)];
        meet_in_forms(&mut leads, tuning);
        Self {
            tuning,
            leads,
            benches: [bench(Side::A), bench(Side::B)],
        }
    }

    pub fn team(&self, side: Side) -> Vec<Battler<'a>> {
        [&[self.leads[side]], &self.benches[side][..]].concat()
    }

    /// Also gives the leads as they ended.
    #[inline]
    pub fn play(&self, run_seed: RunSeed, log: &mut impl Log<Event>) -> (Outcome, Duel<'a>) {
        let tuning = self.tuning;
        let mut die = tuning.base.buff_dice.then(|| run_seed.dice().attack);
        let at = &mut Turn {
            time: default(),
            tuning,
            die: die.as_mut(),
            log,
        };
        let mut duel = self.leads;
        battle::enter(&duel, at);

        // Two that are alone and keep to the rules need no trainers.
        let is_plain = |one: &Battler| {
            self.benches[one.side].is_empty() && one.contender.play(one.side, tuning) == Play::Auto
        };
        if duel.iter().all(is_plain) {
            turn::play_out(&mut duel, at);
            let outcome = battle::verdict([duel[Side::A].health, duel[Side::B].health], at);
            return (outcome.expect("the duel is over"), duel);
        }
        let [mut a, mut b] = Side::each(|side| self.team(side));
        let outcome = Battle {
            teams: [&mut a, &mut b],
            trainers: &mut default(),
        }
        .play_out(at);
        (outcome, [a[0], b[0]])
    }
}

/// A moveset is chosen by plain damage, which some forms change from the start.
#[inline]
fn meet_in_forms(duel: &mut Duel, tuning: &Tuning) {
    if !duel.iter().all(|one| one.form.is_plain()) {
        meet(duel.each_mut(), tuning);
    }
}
