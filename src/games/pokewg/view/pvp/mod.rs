//! The view of the `pvp` duel.

pub(super) mod card;
pub(super) mod cues;
mod log;
pub(super) mod overlay;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    data::Chart,
    games::pokewg::{
        Fighter,
        catalogue::Catalogue,
        pvp::{Archetype, Creature, Event, Pvp, Tuning, formula_guide},
    },
    sim::Sides,
    window::{
        GameView,
        art::{Physique, Portrait, theme},
        panels::Mark,
        scene::{Cue, FightRef, FighterRef, Ground, Moment},
        widgets::Card,
    },
};

impl GameView for Pvp {
    const OPENING_SEED: u64 = 14;
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS; 2];
    const SUGGESTED_KEYS: &[&str] = &["chase_mult", "melee_basic_bonus", "melee_floor_ms"];
    const HAS_OVERLAY: bool = true;

    fn add_systems(app: &mut App) {
        app.add_plugins(overlay::plugin);
    }

    fn portrait(fighter: &Fighter, tuning: &Tuning) -> Portrait {
        let physique = match Creature::new(fighter, tuning).archetype {
            Archetype::Melee => Physique::Burly,
            Archetype::Hybrid => Physique::Balanced,
            Archetype::Kiter => Physique::Slender,
        };
        let species = &fighter.species;
        let types = (&species.types[..], &species.chart);
        Portrait::of_creature(&species.name, species.id, types, physique)
    }

    fn chart(fighter: &Fighter) -> Chart {
        fighter.species.chart.clone()
    }

    fn ground(fight: FightRef) -> Ground {
        Ground {
            follows_fighters: true,
            ..Ground::arena(fight.tuning::<Self>().walking.arena_radius)
        }
    }

    fn fill_card(me: FighterRef, card: &mut Card) -> Option<()> {
        let (fight, plan) = (me.fight, me.get()?);
        let fighter = &fight.setup::<Self>().entrants[me.id.side];
        card::show(
            me,
            card,
            fighter,
            plan,
            fight.tuning::<Self>(),
            fight.time(),
        )
    }

    fn cues(event: &Event, moment: Moment) -> Vec<Cue> {
        cues::of(event, moment.me, moment.foe)
    }

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn games_rule(key: &str, tuning: &Tuning) -> String {
        formula_guide::games_rule(key, tuning)
    }

    fn sample_inputs(key: &str, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Vec<f64>> {
        formula_guide::sample_inputs(key, catalogue, tuning)
    }

    fn mark(event: &Event) -> Option<Mark> {
        let blow = event.attack()?;
        let landed = matches!(event, Event::Hit { damage: 1.., .. });
        Some(Mark {
            colour: theme::of_type(blow.kind),
            landed,
            is_strong: !blow.basic,
        })
    }
}
