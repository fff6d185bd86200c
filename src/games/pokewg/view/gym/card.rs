//! A team's card: its trainer, and the duel's card for one member.

use crate::{
    games::pokewg::{
        gym::{Bench, Benches, DerivedConstants, Gym, Matchups, Trainer, Tuning},
        pvp::Plan,
        view::pvp::card::{Duelist, Now},
    },
    window::{panels, prelude::*},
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
    fn show(&self, ui: &mut Ui, who: FighterId, is_editable: bool) -> Vec<Setting> {
        let (
            FighterId {
                side,
                place: member,
            },
            teams,
        ) = (who, &self.teams);
        let me = self.duelists.iter().find(|one| *one.id == who);
        let (plan, bench) = (teams.plan(who), teams.bench(side));
        let Some(me) = me else {
            return Vec::new();
        };
        let trainer = ui.horizontal(|ui| {
            ui.note(t!("gym-trainer"));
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
