//! `go`: the trainer battle as PvPoke played it in November 2026, alone or in teams of three.
//!
//! The rules are plain functions over a copy of each fighter: `turn`, `throw`, `decide` and `shields` for the
//! two on the field, and `battle` for their teams. Two drivers call them: `systems` in the ECS, and
//! `plain_loop` for batches.

pub mod battle;
mod battler;
mod best;
mod card;
mod changes;
pub mod commands;
mod contender;
mod decide;
mod event;
mod form;
mod iv_ranks;
mod leagues;
mod moves;
#[cfg(test)]
mod oracle;
mod plain_loop;
mod printing;
mod shields;
mod systems;
mod teammate;
#[cfg(test)]
mod tests;
mod throw;
pub mod tools;
mod tuning;
mod turn;

use std::fmt::Display;

use serde::Serialize;

#[cfg(feature = "window")]
pub use self::systems::{BattleClock, Trainers};
pub use self::{
    battler::{Battler, Body, Duel, FastMove, Meters},
    contender::Contender,
    decide::Decision,
    event::{Act, Departure, Event, Prospect, Reason, ShieldReason},
    form::Form,
    moves::{Charged, Moves},
    shields::Guard,
    teammate::Teammate,
    tuning::{Play, Tuning},
};
use super::{
    Beat, Catalogue, Creature, Engine, Fighter, Go2019, LEAGUE_PRESETS, Moveset, import, rating,
    timeline,
};
use crate::{
    data::{Dial, Row, row},
    sim::{
        BatchLoop, Control, Describe, Entrant, Entrants, FightLog, Listing, Outcome, Ruleset,
        Score, Scored, Scoring, Setup, Side, Sides, Silence, Spec, Team, TeamCard, Timed,
        constants::Preset, creature_box::Import, pool::Leagues,
    },
    text::{Result, Warnings, message, t},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Go;

impl Ruleset for Go {
    const NAME: &'static str = "go";
    const PRESETS: &'static [Preset] = LEAGUE_PRESETS;
    const MOST_MEMBERS: Sides<usize> = [3, 3];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Team<Teammate>;
    type Event = Event;
    type Act = Act;
}

impl Entrants for Go {
    fn entrant(
        spec: &Spec,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Result<Team<Teammate>> {
        Team::read(spec, |member| Teammate::read(member, catalogue, warnings))
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Team<Teammate>)> {
        catalogue
            .species
            .roster(|one| Ok(vec![Teammate::plain(one, catalogue)?].into()))
    }

    fn groups(team: &Team<Teammate>, _: &Tuning) -> Vec<(&'static str, &'static str)> {
        match &team[..] {
            [only] => only.fighter.groups(),
            _ => Vec::new(),
        }
    }

    fn dial(team: &Team<Teammate>, side: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        let mut lead = team[0].in_league(&tuning.base);
        lead.shields = Some(tuning.starting_shields(team.iter().map(|one| &one.fighter), side));
        lead.dial(side, key, &tuning.base)
    }

    fn manual_setting(team: &Team<Teammate>, tuning: &Tuning) -> Option<&'static str> {
        Control::manual_setting(team.iter().map(|one| one.control), tuning.control)
    }

    fn review(team: &Team<Teammate>, tuning: &Tuning, warnings: &mut Warnings) {
        for one in team.iter() {
            let (fighter, name) = (one.in_league(&tuning.base), one.name());
            fighter.review(&tuning.base, warnings);
            if one.named_form().is_none() {
                warnings.add(message!("go-warning-form", name));
            }
            for unknown in fighter
                .charged
                .iter()
                .filter(|known| !one.can_have(known, &tuning.base))
            {
                warnings.add(message!("go-warning-return", name, attack = &unknown.name));
            }
        }
    }
}

impl Scored for Go {
    const SCORING: Scoring = Scoring::Rating;

    fn score(outcome: &Outcome) -> Score {
        rating::score(outcome)
    }

    /// With equal Atk side A throws first. `matrix` plays both orders, and other tools have the earlier as side A.
    fn is_symmetric(tuning: &Tuning) -> bool {
        tuning.base.shields_a == tuning.base.shields_b && tuning.play == Play::Auto
    }

    fn has_dice(tuning: &Tuning) -> bool {
        tuning.base.buff_dice
    }
}

impl Describe for Go {
    const HAS_SHORT_LABELS: bool = true;
    const CORRECTIONS: &[&str] = &["go-correction-1"];
    const INCLUDES: Option<&'static str> = Some(Go2019::NAME);
    const OPENING: Sides<&'static str> = ["azumarill", "annihilape"];
    const IMPORT: Option<Import<Self>> = Some(import::read);
    const POOL: Import<Self> = import::pool;
    const LEAGUES: Option<Leagues<Self>> = Some(leagues::LEAGUES);

    fn card(team: &Team<Teammate>, tuning: &Tuning) -> impl Serialize + Display {
        TeamCard::new(team, |one| card::Card::new(one, &tuning.base))
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::creatures(catalogue, &tuning.base),
            Listing::Moves => super::card::moves(catalogue),
        }
    }

    fn summary(setup: &Setup<Self>, log: &FightLog<Self::Event>) -> (Row, String) {
        let mut text = timeline::text(setup, log);
        let events = Vec::from_iter(log.events.iter().cloned().map(Timed::erased));
        for (timed, line) in setup.erased().lines(&events) {
            if let Event::Line { departures, .. } = timed.event.typed() {
                text += &format!("\n{line}:\n");
                text.extend(departures.iter().map(|one| format!("  {}\n", one.line())));
            }
        }
        let Some([a, b]) = ratings_if_swapped(setup)
            .filter(|ratings| *ratings != Self::score(&log.outcome).points)
        else {
            return (row! { "toss_up": false }, text);
        };
        let names = setup.names();
        text += &format!(
            "\n{}\n",
            t!(
                "go-other-order",
                a = &names[Side::A],
                rating_a = a,
                b = &names[Side::B],
                rating_b = b
            )
        );
        (row! { "toss_up": true, "ratings_if_swapped": [a, b] }, text)
    }

    fn mend_pool(
        fighters: Vec<String>,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Vec<String> {
        import::replace_stale_moves(fighters, catalogue, warnings)
    }
}

/// What sides A and B would rate if they changed places, for a battle in which only their order tells them apart.
fn ratings_if_swapped(setup: &Setup<Go>) -> Option<Sides<u32>> {
    let tuning = &Go::derive(&setup.tuning);
    let is_by_hand = setup
        .entrants
        .iter()
        .any(|team| Go::manual_setting(team, tuning).is_some());
    if !Go::is_symmetric(tuning) || Go::has_dice(tuning) || is_by_hand || !setup.inputs.is_empty() {
        return None;
    }
    let [a, b] = setup
        .entrants
        .each_ref()
        .map(|team| Go::prepare(tuning, team));
    let outcome = Go::play(
        &Go::pairing(tuning, [&b, &a]),
        setup.run_seed(),
        &mut Silence,
    );
    Some(Go::score(&outcome.flipped()).points)
}

impl Engine for Go {
    type Reason = Reason;

    fn constants(tuning: &Tuning) -> &super::Tuning {
        &tuning.base
    }

    fn beat(event: &Event) -> Option<Beat<'_, Reason>> {
        match event {
            Event::Hit(hit) => Some(Beat::Hit(hit)),
            Event::Shield { .. } => Some(Beat::Shield),
            Event::Switch { .. } => Some(Beat::Switch),
            Event::Form { .. } => Some(Beat::ChangeOfForm),
            Event::Faint => Some(Beat::Faint),
            _ => None,
        }
    }

    fn iv_floor(creature: &Creature) -> u32 {
        iv_ranks::floor(&creature.fighter)
    }

    fn lead(team: &Team<Teammate>) -> &Fighter {
        &team[0].fighter
    }

    fn alone(team: &Team<Teammate>, fighter: Fighter) -> Team<Teammate> {
        vec![Teammate {
            fighter,
            control: None,
            ..team[0].clone()
        }]
        .into()
    }

    fn leads<'a>(pairing: &Self::Pairing<'a>) -> Sides<(&'a Creature, Moveset)> {
        pairing
            .leads
            .each_ref()
            .map(|one| (one.creature(), one.moves.moveset()))
    }
}
