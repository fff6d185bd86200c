//! The view of the brawl.

mod ailments;
pub(super) mod card;
mod cues;
mod heat;
mod overlay;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    data::Chart,
    games::pokewg::{
        brawl::{self, Aftermath, Brawl, Brawler, Deed, Event, Tuning},
        pvp::{Pvp, formula_guide},
    },
    sim::{Design, Entrant, Setup, Sides, Team, Tile, map::Layout},
    text::t,
    window::{
        GameView,
        art::{Portrait, theme},
        panels::{Mark, map_painter::MapPainter},
        scene::{Cue, Ground, Moment, Position, centre_of},
        state::{AppExt, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((heat::plugin, overlay::plugin, ailments::plugin));
    app.under::<Brawl>()
        .add(WindowSystems::Position, position_fighters);
}

impl GameView for Brawl {
    const OPENING_SEED: u64 = 1;
    const LASTING_KEYS: Sides<&[&str]> = [&[
        "level", "iv", "ivs", "quality", "tms", "target", "chase", "kiting",
    ]; 2];
    const SUGGESTED_KEYS: &[&str] = Pvp::SUGGESTED_KEYS;

    fn portrait(team: &Team<Brawler>, tuning: &Tuning) -> Portrait {
        Pvp::portrait(&team[0].fighter, &tuning.duel)
    }

    fn chart(team: &Team<Brawler>) -> Chart {
        Pvp::chart(&team[0].fighter)
    }

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        cues::of(moment)
    }

    const HAS_OVERLAY: bool = true;

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        if event.splash {
            ui.label(t!("brawl-why-splash"));
        }
        match &event.deed {
            Deed::Duel(event) => Pvp::explain(ui, event),
            Deed::Aftermath(Aftermath::Effect { name, dose }) => {
                _ = ui.label(format!("{name}: {}", card::describe(*dose)))
            }
            Deed::Aftermath(Aftermath::Burn { .. }) => _ = ui.label(t!("move-effect-burn-help")),
            Deed::Aftermath(Aftermath::Heal { .. }) => _ = ui.label(t!("move-effect-heal-help")),
        }
    }

    fn games_rule(key: &str, tuning: &Tuning) -> String {
        formula_guide::games_rule(key, &tuning.duel)
    }

    fn sample_inputs(key: &str, design: &Design) -> Vec<Vec<f64>> {
        formula_guide::sample_inputs(
            key,
            design.catalogue.typed(),
            &design.tuning.typed::<Tuning>().duel,
        )
    }

    fn open_floor_as_map(setup: &Setup<Self>) -> Option<Layout> {
        Some(brawl::open_floor_as_map(setup))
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

fn ground_of(setup: &Setup<Brawl>) -> Ground {
    let sizes = setup.entrants.each_ref().map(Entrant::size);
    // Its rows go down as a map's do, so that nobody changes places when it is painted on.
    let open_floor = || Ground {
        rows_go_down: true,
        ..Ground::arena(brawl::radius(sizes, &setup.tuning))
    };
    setup
        .tuning
        .map
        .layout()
        .map_or_else(open_floor, Ground::of_map)
}

/// The whole map stays in view while it is painted or studied.
fn position_fighters(
    mut ground: ResMut<Ground>,
    (setup, painter, heat): (Res<Setup<Brawl>>, Res<MapPainter>, Res<heat::Shown>),
    fighters: Query<(&Tile, &mut Position)>,
) {
    let mut new = ground_of(&setup);
    let is_painted = painter.brush.is_some();
    new.follows_fighters = !is_painted && *heat == heat::Shown::Off;
    if is_painted {
        // Room for the brushes above it.
        let room = 0.2 * new.in_view.y;
        (new.in_view.y, new.focus.y) = (new.in_view.y + room, new.focus.y + room);
    }
    ground.set_if_neq(new);
    for (&tile, mut position) in fighters {
        position.at = centre_of(ground.upright(tile));
    }
}
