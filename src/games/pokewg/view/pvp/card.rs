//! A duelist's card: HP, stats, both clocks, and each attack's cooldown.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::pokewg::{
        Basics, Fighter,
        brawl::Stance,
        catalogue::Extras,
        pvp::{Attack, Creature, Plan, Pvp, Tuning},
        view::{brawl, card::Vitals},
    },
    sim::{
        AttackClock, Cooldowns, FighterId, Health, LiveConstants, Millis, Outcome, Setup, Side,
        StepClock,
    },
    text::{self, t},
    window::{
        art::theme,
        panels,
        scene::Appearance,
        state::Playhead,
        widgets::{self, Bar, CardForm},
    },
};

#[derive(QueryData)]
pub struct Duelist {
    pub side: &'static Side,
    pub id: &'static FighterId,
    pub creature: &'static Creature,
    pub health: &'static Health,
    step_clock: &'static StepClock,
    attack_clock: &'static AttackClock,
    pub cooldowns: &'static Cooldowns,
    pub appearance: &'static Appearance,
    is_in_brawl: Has<Stance>,
}

/// The time that the clocks show. They stop with the fight, though the picture runs on.
#[derive(SystemParam)]
pub struct Now<'w> {
    playhead: Res<'w, Playhead>,
    outcome: Option<Res<'w, Outcome>>,
}

impl Now<'_> {
    pub fn time(&self) -> Millis {
        self.playhead.time().min(
            self.outcome
                .as_ref()
                .map_or(Millis::NEVER, |outcome| outcome.duration),
        )
    }
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    duelists: Query<'w, 's, (Duelist, &'static Plan)>,
    setup: Res<'w, Setup<Pvp>>,
    tuning: Res<'w, LiveConstants<Pvp>>,
    now: Now<'w>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let (me, plan) = self.duelists.iter().find(|(one, _)| *one.id == who)?;
        let fighter = &self.setup.entrants[who.side];
        me.show(ui, fighter, plan, &self.tuning, self.now.time(), form);
        Some(())
    }
}

impl DuelistItem<'_, '_> {
    /// Returns the fighter's keys that the user changed.
    pub fn show(
        &self,
        ui: &mut Ui,
        fighter: &Fighter,
        plan: &Plan,
        tuning: &Tuning,
        now: Millis,
        form: &mut CardForm,
    ) {
        let vitals = Vitals {
            side: *self.side,
            health: self.appearance.shown(*self.health),
            species: &fighter.species,
            growth: self.creature.growth,
            stats: self.creature.stats(tuning),
            basics: Some(&tuning.basics).filter(|_| tuning.formulas.stat_formula.is_empty()),
        };
        vitals.show(ui, form);
        ui.spacing_mut().item_spacing.y = 2.0;
        self.clocks(ui, plan, tuning, now);
        ui.add_space(3.0);
        for attack in &plan.attacks {
            let name =
                Basics::move_name(self.creature.name_of(attack), attack.is_basic).to_string();
            let (left, colour) = (
                self.cooldowns.of_slot(attack.slot) - now,
                theme::of_type(attack.kind),
            );
            let bar = Bar::of_wait(name.clone(), left, attack.cooldown, colour);
            let own = self
                .creature
                .moves
                .get(attack.place)
                .filter(|_| self.is_in_brawl);
            let extras = own.map_or_else(default, |one| one.extras);
            bar.show_with_note(ui, note(attack, extras))
                .on_hover_ui(|ui| describe(ui, &name, attack, extras, tuning));
        }
    }

    fn clocks(&self, ui: &mut Ui, plan: &Plan, tuning: &Tuning, now: Millis) {
        ui.columns_const(|[step, think]| {
            let StepClock {
                since, next_step, ..
            } = *self.step_clock;
            let [stride, chase] = [false, true].map(|is_chase| plan.step_time(is_chase, false).0);
            let help = if plan.is_kiter() {
                t!("pvp-step-help", ms = stride)
            } else {
                t!("pvp-step-help-chaser", ms = stride, chase)
            };
            let (left, length) = (next_step - now, next_step - since);
            let bar = Bar::of_wait(t!("pvp-step-clock"), left, length, theme::MUTED);
            bar.show(step).on_hover_text(help);

            let period = tuning.attack_think_ms;
            let chance = text::percent(tuning.attack_chance);
            let help = t!("pvp-think-help", ms = period.0, chance);
            let left = self.attack_clock.next_think - now;
            let bar = Bar::of_wait(t!("pvp-attack-clock"), left, period, theme::MUTED);
            bar.show(think).on_hover_text(help);
        });
    }
}

/// Its power, its reach and its effect.
fn note(attack: &Attack, extras: Extras) -> String {
    let reach = match extras.range {
        Some(tiles) => t!("brawl-reach", tiles),
        None if attack.is_special => t!("pvp-reach-far"),
        None => t!("pvp-reach-near"),
    };
    let power = Some(attack.damage.start.power)
        .filter(|&power| power > 0)
        .map(|power| power.to_string());
    let effect = extras
        .effect
        .map(|effect| text::term("move-effect", effect.name()).to_lowercase());
    Vec::from_iter([power, Some(reach), effect].into_iter().flatten()).join(" · ")
}

fn describe(ui: &mut Ui, name: &str, attack: &Attack, extras: Extras, tuning: &Tuning) {
    widgets::move_title(ui, name, attack.kind);
    let (power, cooldown) = (attack.damage.start.power, text::seconds(attack.cooldown));
    ui.label(match extras.range {
        Some(tiles) => t!("brawl-move-ranged", power, cooldown, tiles),
        None if attack.is_special => t!("pvp-move-special", power, cooldown),
        None => t!("pvp-move-physical", power, cooldown),
    });
    let area = extras
        .radius
        .filter(|&tiles| tiles > 0)
        .map(|tiles| t!("brawl-move-area", tiles));
    for line in area
        .into_iter()
        .chain(extras.dose().map(brawl::card::describe))
    {
        ui.label(line);
    }
    if extras.heals() || (power == 0 && !attack.is_basic) {
        return;
    }
    let [low, high] = [tuning.roll_min, 1.0].map(|roll| attack.damage.land(roll, false, tuning).0);
    let effect = text::factor(attack.damage.flat);
    ui.label(match attack.damage.worked_formula(tuning) {
        Some(formula) => t!(
            "pvp-move-damage-by-formula",
            low,
            high,
            formula = formula.filled
        ),
        None => t!("pvp-move-damage", low, high, effect),
    });
    ui.weak(if attack.is_basic {
        t!("pvp-basic-help")
    } else {
        t!(
            "pvp-move-score",
            score = text::fixed(attack.damage.score, 1)
        )
    });
}
