//! The view of a battle under `go-2019`.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    CONDITION, SUGGESTED_KEYS,
    card::{self, Shown},
    field,
    log::{explain_arrival, explain_hit},
    portrait, spot, strike, timeline,
};
use crate::{
    games::go::{Fighter, Go2019, Moveset, Tuning, of_2019::Event},
    sim::{Millis, Sides},
    text::t,
    window::{
        GameView,
        art::Portrait,
        panels::player::ShownFight,
        scene::{Cue, FightRef, FighterRef, Ground, Moment, Position},
        state::AppExt,
        widgets::{ArenaScreen, Card, Pass},
    },
};

impl GameView for Go2019 {
    const OPENING_SEED: u64 = 0;
    const LASTING_KEYS: Sides<&[&str]> = [&["shields", "moveset"]; 2];
    const SUGGESTED_KEYS: &[&str] = SUGGESTED_KEYS;
    const CONDITION: &str = CONDITION;

    fn add_systems(app: &mut App) {
        app.under::<Self>().add(Pass::Overlay, gauges);
    }

    fn portrait(fighter: &Fighter, _: &Tuning) -> Portrait {
        portrait(&fighter.species)
    }

    fn ground(_: FightRef) -> Ground {
        field()
    }

    fn position(fighter: FighterRef, _: &Ground) -> Option<Position> {
        Some(Position::at(spot(fighter.id.side)))
    }

    fn fill_card(fighter: FighterRef, card: &mut Card) -> Option<()> {
        let (me, foe) = (Shown::of(fighter)?, fighter.opponent()?.get()?);
        let (creature, tuning) = (me.creature, fighter.fight.tuning::<Self>());
        me.state(card, fighter.fight.catalogue::<Self>(), tuning);
        if creature.searches(tuning) {
            let moves = Moveset::automatic(creature, foe, tuning).names(creature);
            card.notice(t!("go-automatic", moves = moves.to_string()));
        }
        let shields = creature.starting_shields(fighter.id.side, tuning);
        card::keys(card, creature, shields, tuning);
        card.badges(&me.badges());
        Some(())
    }

    fn cues(event: &Event, moment: Moment) -> Vec<Cue> {
        match event {
            Event::Hit(hit) => strike(hit, moment),
            _ => Vec::new(),
        }
    }

    fn explain(ui: &mut Ui, event: &Event) {
        ui.label(match event {
            Event::Hit(hit) => return explain_hit(ui, hit, "go-2019-reason"),
            Event::Enter(arrival) => explain_arrival(arrival),
            Event::Shield { .. } => t!("go-why-shield"),
            Event::Stages(_) => t!("go-why-stages"),
            Event::SameTurn { .. } | Event::Faint => t!("go-why-together"),
        });
    }

    fn timeline(ui: &mut Ui, fight: &ShownFight) -> Option<Millis> {
        timeline::show::<Self>(ui, fight)
    }
}

fn gauges(arena: ArenaScreen, fight: FightRef) {
    for one in fight.fighters().filter_map(Shown::of) {
        one.paint_gauges(&arena, fight.tuning::<Go2019>());
    }
}
