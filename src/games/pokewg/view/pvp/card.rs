//! A duelist's card: HP, stats, both clocks, and each attack's cooldown.

use bevy_egui::egui::Ui;
use itertools::Itertools;

use crate::{
    data::{Word, names},
    games::pokewg::{
        Basics, Fighter,
        brawl::Stance,
        catalogue::{Effect, Extras},
        pvp::{Attack, Creature, Plan, Tuning},
        view::{brawl, card::Vitals},
    },
    sim::{AttackClock, Cooldowns, Millis, StepClock},
    text::{self, t},
    window::{
        art::theme,
        scene::FighterRef,
        widgets::{self, Bar, Card, tooltip},
    },
};

/// The rows that `pvp`, `gym` and `brawl` share. `now` is the time that the clocks show.
pub fn show(
    me: FighterRef,
    card: &mut Card,
    fighter: &Fighter,
    plan: &Plan,
    tuning: &Tuning,
    now: Millis,
) -> Option<()> {
    let (creature, cooldowns) = (me.get::<Creature>()?, me.get::<Cooldowns>()?);
    let vitals = Vitals {
        species: &fighter.species,
        growth: creature.growth,
        stats: creature.stats(tuning),
        basics: Some(&tuning.basics).filter(|_| tuning.formulas.stat_formula.is_empty()),
    };
    vitals.show(me, card);

    let (step, think) = (me.get::<StepClock>()?, me.get::<AttackClock>()?);
    card.ui.columns_const(|[step_column, think_column]| {
        let [stride, chase] = [false, true].map(|is_chase| plan.step_time(is_chase, false).0);
        let help = match plan.is_kiter() {
            true => t!("pvp-step-help", ms = stride),
            false => t!("pvp-step-help-chaser", ms = stride, chase),
        };
        let (left, length) = (step.next_step - now, step.next_step - step.since);
        let bar = Bar::of_wait(t!("pvp-step-clock"), left, length, theme::MUTED);
        bar.show(step_column).on_hover_text(help);

        let (left, period) = (think.next_think - now, tuning.attack_think_ms);
        let chance = text::percent(tuning.attack_chance);
        let help = t!("pvp-think-help", ms = period.0, chance);
        let bar = Bar::of_wait(t!("pvp-attack-clock"), left, period, theme::MUTED);
        bar.show(think_column).on_hover_text(help);
    });

    card.ui.add_space(3.0);
    let is_in_brawl = me.contains::<Stance>();
    for attack in &plan.attacks {
        let name = Basics::move_name(creature.name_of(attack), attack.is_basic).to_string();
        let (left, colour) = (
            cooldowns.of_slot(attack.slot) - now,
            theme::of_type(attack.kind),
        );
        let bar = Bar::of_wait(name.clone(), left, attack.cooldown, colour);
        let own = creature.moves.get(attack.place).filter(|_| is_in_brawl);
        let extras = own.map(|one| one.extras).unwrap_or_default();
        let row = card.bar(bar.with_note(note(attack, extras)));
        let power = || {
            Some((
                format!("move.{}.power", names::slug(&name)),
                attack.damage.start.power,
            ))
            .filter(|_| !attack.is_basic)
        };
        let dragged = card.form.drag(&row, |_| power());
        card.form.figures.extend(dragged);
        tooltip(row, &mut |ui| describe(ui, &name, attack, extras, tuning));
    }
    Some(())
}

/// An attack's power, its reach and its effect.
fn note(attack: &Attack, extras: Extras) -> String {
    let reach = match extras.range {
        Some(tiles) => t!("brawl-reach", tiles),
        None if attack.is_special => t!("pvp-reach-far"),
        None => t!("pvp-reach-near"),
    };
    let power = attack.damage.start.power;
    let power = (power > 0).then(|| power.to_string());
    let name = |effect: Effect| text::term("move-effect", effect.name()).to_lowercase();
    let parts = [power, Some(reach), extras.effect.map(name)];
    parts.into_iter().flatten().join(" · ")
}

fn describe(ui: &mut Ui, name: &str, attack: &Attack, extras: Extras, tuning: &Tuning) {
    widgets::move_title(ui, name, attack.kind);
    let (power, cooldown) = (attack.damage.start.power, text::seconds(attack.cooldown));
    ui.label(match extras.range {
        Some(tiles) => t!("brawl-move-ranged", power, cooldown, tiles),
        None if attack.is_special => t!("pvp-move-special", power, cooldown),
        None => t!("pvp-move-physical", power, cooldown),
    });
    if let Some(tiles @ 1..) = extras.radius {
        ui.label(t!("brawl-move-area", tiles));
    }
    if let Some(dose) = extras.dose() {
        ui.label(brawl::card::describe(dose));
    }
    if extras.heals() || (power == 0 && !attack.is_basic) {
        return;
    }
    let [low, high] = [tuning.roll_min, 1.0].map(|roll| attack.damage.land(roll, false, tuning).0);
    let effect = text::factor(attack.damage.flat);
    let worked = attack.damage.worked_formula(tuning);
    ui.label(match worked.map(|worked| worked.filled) {
        Some(formula) => t!("pvp-move-damage-by-formula", low, high, formula),
        None => t!("pvp-move-damage", low, high, effect),
    });
    let score = text::fixed(attack.damage.score, 1);
    ui.weak(match attack.is_basic {
        true => t!("pvp-basic-help"),
        false => t!("pvp-move-score", score),
    });
}
