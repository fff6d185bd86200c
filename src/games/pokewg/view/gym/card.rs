//! A team's card: its trainer, and the duel's card for one member.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{RichText, Ui};

use crate::{
    games::pokewg::{
        gym::{Bench, DerivedConstants, Gym, Matchups, Trainer, Tuning},
        pvp::Plan,
        view::pvp::card::{Duelist, Now},
    },
    sim::{FighterId, Millis, Setting, Setup, Side},
    text::t,
    window::{
        art::theme,
        widgets::{self, Bar},
    },
};

#[derive(SystemParam)]
pub struct Teams<'w, 's> {
    benches: Query<'w, 's, (&'static Side, &'static Bench)>,
    matchups: Res<'w, Matchups>,
    derived: Res<'w, DerivedConstants>,
    pub now: Now<'w>,
}

impl Teams<'_, '_> {
    pub fn tuning(&self) -> &Tuning {
        &self.derived.tuning
    }

    pub fn bench(&self, side: Side) -> Option<&Bench> {
        self.benches
            .iter()
            .find(|(own, _)| **own == side)
            .map(|(_, bench)| bench)
    }

    pub fn trainer(&self, side: Side) -> Trainer {
        self.matchups.trainer(side, self.tuning())
    }

    /// Against the foe who is fighting.
    pub fn plan(
        &self,
        FighterId {
            side,
            place: member,
        }: FighterId,
    ) -> Option<&Plan> {
        Some(
            &self
                .matchups
                .of(
                    side,
                    member,
                    self.bench(side.other())?.active,
                    self.tuning(),
                )
                .plan,
        )
    }

    /// The time that a member's cooldowns have reached.
    pub fn time_of(
        &self,
        FighterId {
            side,
            place: member,
        }: FighterId,
    ) -> Millis {
        let stopped = self
            .bench(side)
            .filter(|bench| !bench.is_on_field(member) && !self.tuning().bench_cooldowns_run);
        stopped.map_or(self.now.time(), |bench| bench.left_at[member])
    }
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    duelists: Query<'w, 's, Duelist>,
    teams: Teams<'w, 's>,
    setup: Res<'w, Setup<Gym>>,
}

impl Cards<'_, '_> {
    pub fn show(&self, ui: &mut Ui, who: FighterId, is_editable: bool) -> Vec<Setting> {
        let (
            FighterId {
                side,
                place: member,
            },
            teams,
        ) = (who, &self.teams);
        let me = self
            .duelists
            .iter()
            .find(|one| FighterId::new(*one.side, one.place.0) == who);
        let (Some(me), Some(plan), Some(bench)) = (me, teams.plan(who), teams.bench(side)) else {
            return Vec::new();
        };
        let trainer = ui.horizontal(|ui| {
            ui.label(RichText::new(t!("gym-trainer")).small().weak());
            let chosen = ui.add_enabled_ui(is_editable, |ui| {
                widgets::choice(ui, "trainer", teams.trainer(side).name(), &Trainer::NAMES)
            });
            let wait = Bar::of_wait(
                t!("gym-switch"),
                bench.next_switch - teams.now.time(),
                teams.tuning().switch_cooldown_ms,
                theme::MUTED,
            );
            wait.show(ui).on_hover_text(t!("gym-switch-help"));
            chosen.inner.map(|name| Setting::new("trainer", name))
        });
        let mut edits = me.show(
            ui,
            &self.setup.entrants[side].members[member],
            plan,
            &teams.tuning().duel,
            teams.time_of(who),
            is_editable,
        );
        edits.extend(trainer.inner);
        edits
    }
}
