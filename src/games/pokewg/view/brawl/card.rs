//! A brawler's card: its habits, its target and its effects, and then the duel's card.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::ailments;
use crate::{
    data::Word,
    games::pokewg::{
        brawl::{Ailments, Brawler, Chase, Kiting, Plans, Targeting},
        catalogue::Dose,
        view::pvp::card::{Duelist, Now},
    },
    sim::{AnySetup, FighterId, Target, Team},
    text::{self, t},
    window::{
        panels,
        widgets::{CardForm, UiExt, badges},
    },
};

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    brawlers: Query<'w, 's, (Duelist, &'static Ailments, &'static Target)>,
    ids: Query<'w, 's, &'static FighterId>,
    plans: Res<'w, Plans>,
    setup: Res<'w, AnySetup>,
    now: Now<'w>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let (me, ailments, &Target(target)) =
            self.brawlers.iter().find(|(one, ..)| *one.id == who)?;
        let (Plans { derived, teams }, &target) = (&*self.plans, self.ids.get(target).ok()?);
        let (number, now) = (teams.number(who), self.now.time());
        let (kit, fighter) = (
            &teams.kits[number],
            &self.setup.entrants[who.side].typed::<Team<Brawler>>()[who.place].fighter,
        );
        let plan = teams.plan(
            number,
            teams.number(FighterId::new(
                who.side.other(),
                target.place.min(teams.sizes[who.side.other()] - 1),
            )),
        );
        me.show(ui, fighter, plan, &derived.tuning.duel, now, form);
        badges::list(ui, &ailments::badges(ailments, now));
        ui.add_space(3.0);
        let habits = [
            ("target", kit.targeting.name(), Targeting::NAMES),
            ("chase", kit.chase.name(), Chase::NAMES),
            ("kiting", kit.kiting.name(), Kiting::NAMES),
        ];
        for (key, now, names) in habits {
            form.row(ui, |form, ui| {
                form.term(ui, key, now, names);
                if key == "target" {
                    ui.one_line_note(self.setup.name_of(target));
                }
            });
        }
        Some(())
    }
}

/// What an effect does, with its figures.
pub fn describe(
    Dose {
        effect,
        amount,
        ms,
        chance,
    }: Dose,
) -> String {
    let (share, time, chance) = (
        text::percent(amount),
        text::seconds(ms),
        text::percent(chance),
    );
    t!(
        "brawl-dose",
        effect = effect.name(),
        share,
        tiles = amount,
        time,
        chance
    )
}
