//! A team's card: its trainer, and the duel's card for one member.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::pokewg::{
        gym::{Bench, Benches, DerivedConstants, Gym, Matchups, Trainer, Tuning},
        pvp::Plan,
        view::pvp::card::{Duelist, Now},
    },
    sim::{FighterId, Millis, Setup, Side},
    text::t,
    window::{
        art::theme,
        panels,
        widgets::{self, Bar, CardForm, UiExt},
    },
};

#[derive(SystemParam)]
pub struct Teams<'w> {
    benches: Res<'w, Benches>,
    matchups: Res<'w, Matchups>,
    derived: Res<'w, DerivedConstants>,
    pub now: Now<'w>,
}

impl Teams<'_> {
    pub fn tuning(&self) -> &Tuning {
        &self.derived.tuning
    }

    pub fn bench(&self, side: Side) -> &Bench {
        &self.benches[side]
    }

    pub fn trainer(&self, side: Side) -> Trainer {
        self.matchups.trainer(side, self.tuning())
    }

    /// Against the foe who is fighting.
    pub fn plan(&self, who: FighterId) -> &Plan {
        let foe = self.bench(who.side.other()).active;
        &self
            .matchups
            .of(who.side, who.place, foe, self.tuning())
            .plan
    }

    /// The time that a member's cooldowns have reached.
    pub fn time_of(&self, who: FighterId) -> Millis {
        let bench = self.bench(who.side);
        if bench.is_on_field(who.place) || self.tuning().bench_cooldowns_run {
            self.now.time()
        } else {
            bench.left_at[who.place]
        }
    }
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    duelists: Query<'w, 's, Duelist>,
    teams: Teams<'w>,
    setup: Res<'w, Setup<Gym>>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let (side, teams, tuning) = (who.side, &self.teams, self.teams.tuning());
        let me = self.duelists.iter().find(|one| *one.id == who)?;
        ui.horizontal(|ui| {
            ui.note(t!("gym-trainer"));
            let chosen = ui.add_enabled_ui(form.is_editable, |ui| {
                widgets::choice(ui, "trainer", teams.trainer(side).name(), Trainer::NAMES)
            });
            form.set("trainer", chosen.inner);
            let left = teams.bench(side).next_switch - teams.now.time();
            let length = tuning.switch_cooldown_ms;
            let wait = Bar::of_wait(t!("gym-switch"), left, length, theme::MUTED);
            wait.show(ui).on_hover_text(t!("gym-switch-help"));
        });
        let fighter = &self.setup.entrants[side].members[who.place];
        let (plan, now) = (teams.plan(who), teams.time_of(who));
        me.show(ui, fighter, plan, &tuning.duel, now, form);
        Some(())
    }
}
