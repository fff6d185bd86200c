//! The view of the brawl.

mod ailments;
pub(super) mod card;
mod cues;
mod overlay;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    data::Chart,
    games::pokewg::{
        brawl::{self, Aftermath, Brawl, Brawler, Deed, Event, Tuning},
        catalogue::Catalogue,
        pvp::{Pvp, formula_guide},
    },
    sim::{AnySetup, GameEvent, Side, Sides, Team, map::Layout},
    text::t,
    window::{
        GameView,
        art::{Portrait, theme},
        panels::{self, Mark},
        scene::{Cue, FightRef, FighterRef, Ground, Moment},
        state::scores::Feat,
        widgets::Card,
    },
};

impl GameView for Brawl {
    const OPENING_SEED: u64 = 1;
    const LASTING_KEYS: Sides<&[&str]> = [&[
        "level", "iv", "ivs", "quality", "tms", "target", "chase", "kiting",
    ]; 2];
    const SUGGESTED_KEYS: &[&str] = Pvp::SUGGESTED_KEYS;
    const HAS_OVERLAY: bool = true;

    fn add_systems(app: &mut App) {
        app.add_plugins((overlay::plugin, ailments::plugin));
    }

    fn portrait(team: &Team<Brawler>, tuning: &Tuning) -> Portrait {
        Pvp::portrait(&team[0].fighter, &tuning.duel)
    }

    fn chart(team: &Team<Brawler>) -> Chart {
        Pvp::chart(&team[0].fighter)
    }

    fn ground(fight: FightRef) -> Ground {
        panels::framed(ground_of(fight.resource()), &fight)
    }

    fn fill_card(me: FighterRef, card: &mut Card) -> Option<()> {
        card::show(me, card)
    }

    fn cues(event: &Event, moment: Moment) -> Vec<Cue> {
        cues::of(event, moment)
    }

    fn explain(ui: &mut Ui, event: &Event) {
        if event.splash {
            ui.label(t!("brawl-why-splash"));
        }
        ui.label(match &event.deed {
            Deed::Duel(event) => return Pvp::explain(ui, event),
            Deed::Aftermath(Aftermath::Effect { name, dose }) => {
                format!("{name}: {}", card::describe(*dose))
            }
            Deed::Aftermath(Aftermath::Burn { .. }) => t!("move-effect-burn-help"),
            Deed::Aftermath(Aftermath::Heal { .. }) => t!("move-effect-heal-help"),
        });
    }

    fn feat(event: &Event, side: Side) -> Option<Feat> {
        match event.deed {
            Deed::Duel(crate::games::pokewg::pvp::Event::Faint) => Some(Feat::Falls),
            Deed::Aftermath(Aftermath::Heal { healed, .. }) => Some(Feat::Heals(healed.into())),
            _ => Some(Feat::Hurts(
                event.aimed_at(side)?,
                event.damage().filter(|&damage| damage > 0)?.into(),
            )),
        }
    }

    fn games_rule(key: &str, tuning: &Tuning) -> String {
        formula_guide::games_rule(key, &tuning.duel)
    }

    fn sample_inputs(key: &str, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Vec<f64>> {
        formula_guide::sample_inputs(key, catalogue, &tuning.duel)
    }

    fn open_floor_as_map(setup: &AnySetup, _: &Ground) -> Option<Layout> {
        Some(brawl::open_floor_as_map(&setup.typed()))
    }

    fn mark(event: &Event) -> Option<Mark> {
        match &event.deed {
            Deed::Duel(event) => Pvp::mark(event),
            Deed::Aftermath(Aftermath::Heal { healed, .. }) => Some(Mark {
                colour: theme::GOOD,
                landed: *healed > 0,
                is_strong: true,
            }),
            Deed::Aftermath(_) => None,
        }
    }
}

fn ground_of(setup: &AnySetup) -> Ground {
    let tuning: &Tuning = setup.tuning.typed();
    let chosen = || brawl::chosen_starts(setup.entrants.each_ref().map(|team| team.typed()));
    // Its rows go down as a map's do, so that nobody changes places when it is painted on.
    let open_floor = || Ground {
        rows_go_down: true,
        ..Ground::arena(brawl::radius(&chosen(), tuning))
    };
    tuning.map.layout().map_or_else(open_floor, Ground::of_map)
}
