//! `go-2019`: the trainer battle as PvPoke described it in 2019. One against one, with no dice.
//!
//! The rules are the functions of `turn`, over a copy of each fighter. Two drivers call them:
//! `systems` in the ECS, and `plain_loop` for batches.

mod event;
#[cfg(test)]
mod oracle;
mod plain_loop;
mod systems;
#[cfg(test)]
mod tests;
mod turn;

use std::fmt::Display;

use serde::Serialize;

pub use self::{
    event::{Event, Reason},
    plain_loop::Pairing,
};
use super::{
    Beat, Catalogue, Creature, Engine, Fighter, LEAGUE_PRESETS, Moveset, Tuning, card, import,
    rating, timeline,
};
use crate::{
    data::{Dial, Row, row},
    sim::{
        Describe, Entrants, FightLog, Listing, NoAct, Outcome, Ruleset, Score, Scored, Scoring,
        Setup, Side, Sides, Spec, constants::Preset, creature_box::Import, pool::Leagues,
    },
    text::{Result, Warnings},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Go2019;

impl Ruleset for Go2019 {
    const NAME: &'static str = "go-2019";

    const PRESETS: &'static [Preset] = LEAGUE_PRESETS;

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Fighter;
    type Event = Event;
    type Act = NoAct;
}

impl Entrants for Go2019 {
    const EMBEDDED: &'static str = include_str!("../../../../data/go-2019.json");

    fn entrant(spec: &Spec, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Fighter> {
        Fighter::read(spec.only()?, catalogue, warnings)
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Fighter)> {
        let mut roster = catalogue
            .species
            .roster(|one| Fighter::plain(one, catalogue));
        // PvPoke lists a few species twice, to rank a second moveset.
        roster.retain(|(_, Fighter { species, .. })| {
            let first = catalogue.species.find(&species.name);
            !species.is_duplicate()
                && first.is_ok_and(|first| first.id == species.id || first.dex != species.dex)
        });
        roster
    }

    fn groups(fighter: &Fighter, _: &Tuning) -> Vec<(&'static str, &'static str)> {
        fighter.groups()
    }

    fn dial(fighter: &Fighter, side: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        fighter.dial(side, key, tuning)
    }

    fn review(fighter: &Fighter, tuning: &Tuning, warnings: &mut Warnings) {
        fighter.review(tuning, warnings);
    }
}

impl Scored for Go2019 {
    const SCORING: Scoring = Scoring::Rating;

    fn score(outcome: &Outcome) -> Score {
        rating::score(outcome)
    }

    fn is_symmetric(tuning: &Tuning) -> bool {
        tuning.shields_a.count().unwrap_or(tuning.shields)
            == tuning.shields_b.count().unwrap_or(tuning.shields)
    }

    fn has_dice(tuning: &Tuning) -> bool {
        tuning.buff_dice
    }
}

impl Describe for Go2019 {
    const OPENING: Sides<&'static str> = ["azumarill", "stunfisk-galarian"];
    const IMPORT: Option<Import<Self>> = Some(import::read);
    const POOL: Import<Self> = import::pool;
    // A species that is not in the game yet may have a placeholder for a move, which wins every battle.
    const LEAGUES: Option<Leagues<Self>> = Some(Leagues {
        is_eligible: |fighter, _, _, _, _| !fighter.species.unreleased,
        cups: None,
    });

    fn card(fighter: &Fighter, tuning: &Tuning) -> impl Serialize + Display {
        card::Card::new(fighter, tuning)
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::creatures(catalogue, tuning),
            Listing::Moves => card::moves(catalogue),
        }
    }

    fn summary(setup: &Setup<Self>, log: &FightLog<Self::Event>) -> (Row, String) {
        let toss_up = log
            .for_counting()
            .any(|timed| Self::is_toss_up(&timed.event));
        (row! { "toss_up": toss_up }, timeline::text(setup, log))
    }

    fn mend_pool(
        fighters: Vec<String>,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Vec<String> {
        import::replace_stale_moves(fighters, catalogue, warnings)
    }
}

impl Engine for Go2019 {
    type Reason = Reason;

    fn constants(tuning: &Tuning) -> &Tuning {
        tuning
    }

    fn beat(event: &Event) -> Option<Beat<'_, Reason>> {
        match event {
            Event::Hit(hit) => Some(Beat::Hit(hit)),
            Event::Shield { .. } => Some(Beat::Shield),
            Event::Faint => Some(Beat::Faint),
            _ => None,
        }
    }

    fn is_toss_up(event: &Event) -> bool {
        matches!(event, Event::SameTurn { .. })
    }

    fn lead(fighter: &Fighter) -> &Fighter {
        fighter
    }

    fn alone(_: &Fighter, fighter: Fighter) -> Fighter {
        fighter
    }

    fn leads<'a>(pairing: &Self::Pairing<'a>) -> Sides<(&'a Creature, Moveset)> {
        Side::each(|side| (pairing.creatures[side], pairing.movesets[side]))
    }
}
