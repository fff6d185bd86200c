//! A team's card: its trainer, and the duel's card for one member.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    data::Word,
    games::pokewg::{
        gym::{Bench, Benches, DerivedConstants, Gym, Matchups, Trainer, Tuning},
        pvp::Plan,
        view::pvp,
    },
    sim::{FighterId, Millis, Side},
    text::t,
    window::{
        art::theme,
        scene::{FightRef, FighterRef},
        widgets::{self, Bar, Card, UiExt},
    },
};

/// Both teams, as they stand.
#[derive(SystemParam, Deref)]
pub struct Teams<'w, 's>(pub FightRef<'w, 's>);

impl Teams<'_, '_> {
    pub fn tuning(&self) -> &Tuning {
        &self.resource::<DerivedConstants>().tuning
    }

    pub fn bench(&self, side: Side) -> &Bench {
        &self.resource::<Benches>()[side]
    }

    pub fn trainer(&self, side: Side) -> Trainer {
        self.resource::<Matchups>().trainer(side, self.tuning())
    }

    /// A member's plan against the foe who is fighting.
    pub fn plan(&self, who: FighterId) -> &Plan {
        let foe = self.bench(who.side.other()).active;
        let matchups = self.resource::<Matchups>();
        &matchups.of(who.side, who.place, foe, self.tuning()).plan
    }

    /// The time that a member's cooldowns have reached.
    pub fn time_of(&self, who: FighterId) -> Millis {
        let bench = self.bench(who.side);
        if bench.is_on_field(who.place) || self.tuning().bench_cooldowns_run {
            self.time()
        } else {
            bench.left_at[who.place]
        }
    }
}

pub fn show(me: FighterRef, card: &mut Card) -> Option<()> {
    let (who @ FighterId { side, place }, teams) = (me.id, Teams(me.fight));
    card.ui.horizontal(|ui| {
        ui.note(t!("gym-trainer"));
        let chosen = ui.add_enabled_ui(card.form.is_editable, |ui| {
            widgets::choice(ui, "trainer", teams.trainer(side).name(), Trainer::NAMES)
        });
        card.form.set("trainer", chosen.inner);
        let left = teams.bench(side).next_switch - teams.time();
        let length = teams.tuning().switch_cooldown_ms;
        let wait = Bar::of_wait(t!("gym-switch"), left, length, theme::MUTED);
        wait.show(ui).on_hover_text(t!("gym-switch-help"));
    });
    let fighter = &teams.setup::<Gym>().entrants[side].members[place];
    let (plan, now) = (teams.plan(who), teams.time_of(who));
    pvp::card::show(me, card, fighter, plan, &teams.tuning().duel, now)
}
