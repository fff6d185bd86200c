//! The view of a battle under `go-2019`.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::egui::{RichText, Ui};

use super::{
    CONDITION, SUGGESTED_KEYS, card::Shown, field, log::explain_hit, portrait, spot, strike,
    timeline,
};
use crate::{
    games::go::{
        Arrival, Creature, Energy, Fighter, Go2019, Moveset, Shields, Stages, Tuning,
        of_2019::Event,
    },
    sim::{FighterId, Health, LiveConstants, Millis, Side, Sides},
    text::t,
    window::{
        GameView,
        art::{Portrait, theme},
        panels::{self, Mark, player::ShownFight},
        scene::{Appearance, Cue, Ground, Moment, Position},
        state::{AppExt, Session, WindowSystems},
        widgets::{ArenaScreen, CardForm, Pass, badges},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Go2019>()
        .add(WindowSystems::Position, position_fighters)
        .add(Pass::Overlay, gauges);
}

impl GameView for Go2019 {
    const OPENING_SEED: u64 = 0;
    const LASTING_KEYS: Sides<&[&str]> = [&["shields", "moveset"]; 2];
    const SUGGESTED_KEYS: &[&str] = SUGGESTED_KEYS;
    const CONDITION: &str = CONDITION;

    fn portrait(fighter: &Fighter, _: &Tuning) -> Portrait {
        portrait(&fighter.species)
    }

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        strike(moment)
    }

    type Cards = Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        explain(ui, event);
    }

    fn mark(_: &Event) -> Option<Mark> {
        None
    }

    fn timeline(ui: &mut Ui, fight: &ShownFight) -> Option<Millis> {
        timeline::show::<Self>(ui, fight)
    }
}

fn position_fighters(mut ground: ResMut<Ground>, mut fighters: Query<(&Side, &mut Position)>) {
    ground.set_if_neq(field());
    for (&side, mut position) in &mut fighters {
        position.at = spot(side);
    }
}

fn gauges(arena: ArenaScreen, fighters: Query<Battler>, tuning: Res<LiveConstants<Go2019>>) {
    fighters
        .iter()
        .for_each(|me| me.shown().paint_gauges(&arena, &tuning));
}

#[derive(QueryData)]
pub struct Battler {
    side: &'static Side,
    creature: &'static Creature,
    moveset: &'static Moveset,
    health: &'static Health,
    energy: &'static Energy,
    shields: &'static Shields,
    stages: &'static Stages,
    appearance: &'static Appearance,
}

impl<'a> BattlerItem<'a, '_> {
    pub fn shown(&self) -> Shown<'a> {
        Shown {
            side: *self.side,
            creature: self.creature,
            moveset: *self.moveset,
            health: *self.health,
            energy: *self.energy,
            shields: *self.shields,
            stages: *self.stages,
            form: default(),
            appearance: self.appearance,
        }
    }
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    battlers: Query<'w, 's, Battler>,
    tuning: Res<'w, LiveConstants<Go2019>>,
    session: Res<'w, Session>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let of = |side| self.battlers.iter().find(|one| *one.side == side);
        let (me, foe, tuning) = (of(who.side)?.shown(), of(who.side.other())?, &**self.tuning);
        me.state(ui, self.session.design.catalogue.typed(), tuning, form);
        if me.creature.searches(tuning) {
            let automatic =
                Moveset::automatic(me.creature, foe.creature, tuning).names(me.creature);
            let words = t!("go-automatic", moves = automatic.to_string());
            ui.label(RichText::new(words).small().color(theme::GOLD));
        }
        me.keys(
            ui,
            me.creature.starting_shields(who.side, tuning),
            tuning,
            form,
        );
        badges::list(ui, &me.badges());
        Some(())
    }
}

fn explain(ui: &mut Ui, event: &Event) {
    ui.label(match event {
        Event::Hit(hit) => return explain_hit(ui, hit, "go-2019-reason"),
        Event::Enter(Arrival {
            automatic: Some(automatic),
            ..
        }) => t!("go-automatic", moves = automatic.to_string()),
        Event::Enter(_) => t!("moveset-auto-help"),
        Event::Shield { .. } => t!("go-why-shield"),
        Event::Stages(_) => t!("go-why-stages"),
        Event::SameTurn { .. } | Event::Faint => t!("go-why-together"),
    });
}
