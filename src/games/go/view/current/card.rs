//! A member's card: that of `go-2019`, with who plays it and how.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::go::{
        Energy, Shields, Stages,
        current::{BattleClock, Contender, Form, Go, Moves, Play, Trainers},
        view::card::Shown,
    },
    sim::{Control, FighterId, Health, LiveConstants, Millis, Setup, Side},
    window::{
        panels,
        scene::Appearance,
        state::Session,
        widgets::{CardForm, badges},
    },
};

#[derive(QueryData)]
pub struct Member {
    pub id: &'static FighterId,
    contender: &'static Contender,
    form: &'static Form,
    moves: &'static Moves,
    pub health: &'static Health,
    energy: &'static Energy,
    shields: &'static Shields,
    stages: &'static Stages,
    appearance: &'static Appearance,
}

impl<'a> MemberItem<'a, '_> {
    pub fn shown(&self) -> Shown<'a> {
        Shown {
            side: self.id.side,
            creature: self.contender.in_form(*self.form),
            moveset: self.moves.moveset(),
            health: *self.health,
            energy: *self.energy,
            shields: *self.shields,
            stages: *self.stages,
            form: *self.form,
            appearance: self.appearance,
        }
    }
}

/// Both teams, as they stand.
#[derive(SystemParam)]
pub struct Teams<'w, 's> {
    pub members: Query<'w, 's, Member>,
    pub trainers: Res<'w, Trainers>,
    pub clock: Res<'w, BattleClock>,
    pub tuning: Res<'w, LiveConstants<Go>>,
    pub setup: Res<'w, Setup<Go>>,
}

impl Teams<'_, '_> {
    pub fn active(&self, side: Side) -> Option<MemberItem<'_, '_>> {
        self.members
            .iter()
            .find(|one| *one.id == FighterId::new(side, self.trainers[side].active))
    }

    /// Whether it is on the bench, and could come in.
    pub fn is_waiting(&self, one: &MemberItem) -> bool {
        self.trainers[one.id.side].active != one.id.place && !one.health.has_fainted()
    }

    pub fn until_switch(&self, side: Side) -> Millis {
        self.trainers[side].until_switch(self.clock.0, &self.tuning)
    }
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    teams: Teams<'w, 's>,
    session: Res<'w, Session>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let (teams, side, tuning) = (&self.teams, who.side, &**self.teams.tuning);
        let (member, team) = (
            teams.members.iter().find(|one| *one.id == who)?,
            &teams.setup.entrants[side],
        );
        let me = Shown {
            shields: *teams.active(side)?.shields,
            ..member.shown()
        };
        me.state(
            ui,
            self.session.design.catalogue.typed(),
            &tuning.base,
            form,
        );
        let control = Control::of_side(team.iter().map(|one| one.control), side, tuning.control);
        form.row(ui, |form, ui| {
            form.term(ui, "control", control.name(), Control::NAMES)
        });
        if control == Control::Auto {
            form.row(ui, |form, ui| {
                form.term(
                    ui,
                    "play",
                    member.contender.play(side, tuning).name(),
                    Play::NAMES,
                )
            });
        }
        // The keys are of the form that its species is named for.
        let named = Shown {
            creature: &member.contender.creature,
            ..me
        };
        named.keys(
            ui,
            tuning.starting_shields(team.iter().map(|one| &one.fighter), side),
            &tuning.base,
            form,
        );
        badges::list(ui, &me.badges());
        Some(())
    }
}
