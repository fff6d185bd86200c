//! A duelist's card: HP, stats, both clocks, and each attack's cooldown.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::egui::{RichText, Ui};

use crate::{
    battle::{Health, Millis, Outcome, Setting, Side, arena::Live, constants::Kind},
    dex::Stats,
    rules::pokewg::{
        IVS, LEVELS, QUALITIES,
        pvp::{Attack, AttackClock, Cooldowns, Creature, Plan, Pvp, StepClock},
    },
    window::{
        panels::widgets::{self, Bar},
        playback::Playhead,
        text::{self, t},
        theme,
    },
};

#[derive(QueryData)]
struct Duelist {
    side: &'static Side,
    creature: &'static Creature,
    stats: &'static Stats,
    health: &'static Health,
    plan: &'static Plan,
    step_clock: &'static StepClock,
    attack_clock: &'static AttackClock,
    cooldowns: &'static Cooldowns,
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    duelists: Query<'w, 's, Duelist>,
    tuning: Res<'w, Live<Pvp>>,
    playhead: Res<'w, Playhead>,
    outcome: Option<Res<'w, Outcome>>,
}

pub fn show(ui: &mut Ui, side: Side, is_editable: bool, cards: &Cards) -> Option<Setting> {
    let me = cards.duelists.iter().find(|one| *one.side == side)?;
    // The clocks stop with the fight, though the picture runs on.
    let now = cards.playhead.time().min(
        cards
            .outcome
            .as_ref()
            .map_or(Millis::NEVER, |outcome| outcome.duration),
    );

    let Health { hp, max_hp } = *me.health;
    let health = Bar {
        share: me.health.share() as f32,
        colour: theme::side(side),
        label: t!("stat-hp"),
        value: format!("{hp} / {max_hp}"),
    };
    health.show_tall(ui);
    let edit = ui.add_enabled_ui(is_editable, |ui| growth(ui, me.creature));
    edit.response
        .on_disabled_hover_text(t!("growth-from-replay"));
    stats(ui, me.creature, me.stats);

    ui.spacing_mut().item_spacing.y = 2.0;
    ui.columns_const(|[step, think]| {
        let StepClock {
            since, next_step, ..
        } = *me.step_clock;
        let [stride, chase] = [false, true].map(|is_chase| me.plan.step_time(is_chase, false).0);
        let help = if me.plan.is_kiter() {
            t!("pvp-step-help", ms = stride)
        } else {
            t!("pvp-step-help-chaser", ms = stride, chase = chase)
        };
        wait(
            t!("pvp-step-clock"),
            next_step - now,
            next_step - since,
            theme::MUTED,
        )
        .show(step)
        .on_hover_text(help);

        let period = cards.tuning.attack_think_ms;
        let help = t!(
            "pvp-think-help",
            ms = period.0,
            chance = text::percent(cards.tuning.attack_chance)
        );
        wait(
            t!("pvp-attack-clock"),
            me.attack_clock.next_think - now,
            period,
            theme::MUTED,
        )
        .show(think)
        .on_hover_text(help);
    });
    ui.add_space(3.0);
    for attack in &me.plan.attacks {
        let name = super::log::move_name(me.creature.name_of(attack), attack.is_basic);
        let bar = wait(
            name.clone(),
            me.cooldowns.ready_at(attack) - now,
            attack.cooldown,
            theme::of_type(attack.kind),
        );
        let reach = if attack.is_special {
            t!("pvp-reach-far")
        } else {
            t!("pvp-reach-near")
        };
        bar.show_with_note(ui, format!("{} · {reach}", attack.force.power))
            .on_hover_ui(|ui| describe(ui, &name, attack, cards));
    }
    edit.inner
}

/// A bar that fills as a wait of `length` runs out.
fn wait(label: String, left: Millis, length: Millis, colour: bevy_egui::egui::Color32) -> Bar {
    let value = if left == Millis::ZERO {
        t!("ready")
    } else {
        t!("seconds", seconds = format!("{:.1}", left.seconds()))
    };
    Bar {
        share: 1.0 - left.0 as f32 / length.0.max(1) as f32,
        colour,
        label,
        value,
    }
}

fn growth(ui: &mut Ui, creature: &Creature) -> Option<Setting> {
    let ivs = creature.growth.ivs.to_array();
    let fields = [
        (
            "level",
            t!("growth-level"),
            f64::from(creature.growth.level),
            Kind::Whole(LEVELS),
            0.5,
        ),
        (
            "iv",
            t!("growth-iv"),
            f64::from(ivs[0]),
            Kind::Whole(IVS),
            0.1,
        ),
        (
            "quality",
            t!("growth-quality"),
            creature.growth.quality,
            Kind::Real(QUALITIES),
            0.01,
        ),
    ];
    let mut edit = None;
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.y = 1.0;
        ui.spacing_mut().interact_size.x = 34.0;
        for (key, label, value, kind, speed) in fields {
            let label = ui.label(RichText::new(label).small().weak());
            let each = ivs.map(|iv| iv.to_string()).join("/");
            let typed = match key {
                "iv" if ivs != [ivs[0]; 6] => widgets::entry(ui, key, &each, "", 44.0).1,
                _ => widgets::number(ui, value, &kind, speed, ""),
            };
            if key == "iv" {
                label.on_hover_text(t!("growth-iv-help", ivs = each));
            }
            if let Some(value) = typed {
                edit = Some(Setting {
                    key: key.to_owned(),
                    value,
                });
            }
            ui.add_space(3.0);
        }
    });
    edit
}

fn stats(ui: &mut Ui, creature: &Creature, stats: &Stats) {
    let labels = [
        t!("stat-hp"),
        t!("stat-atk"),
        t!("stat-def"),
        t!("stat-sp-atk"),
        t!("stat-sp-def"),
        t!("stat-speed"),
    ];
    let cells = labels
        .into_iter()
        .zip(stats.to_array())
        .map(|(label, stat)| (label, stat.to_string()));
    let base = creature
        .base
        .to_array()
        .map(|stat| stat.to_string())
        .join(" / ");
    widgets::figures(ui, &cells.collect::<Vec<_>>()).on_hover_text(t!(
        "stats-help",
        base = base,
        total = creature.base.total()
    ));
}

fn describe(ui: &mut Ui, name: &str, attack: &Attack, cards: &Cards) {
    ui.horizontal(|ui| {
        ui.strong(name);
        widgets::class_chip(ui, "type", attack.kind.name());
    });
    let (power, cooldown) = (attack.force.power, text::seconds(attack.cooldown));
    ui.label(if attack.is_special {
        t!("pvp-move-special", power = power, cooldown = cooldown)
    } else {
        t!("pvp-move-physical", power = power, cooldown = cooldown)
    });
    let [low, high] =
        [cards.tuning.roll_min, 1.0].map(|roll| attack.force.land(roll, false, &cards.tuning).0);
    ui.label(t!(
        "pvp-move-damage",
        low = low,
        high = high,
        effect = text::factor(attack.force.flat)
    ));
    ui.weak(if attack.is_basic {
        t!("pvp-basic-help")
    } else {
        t!(
            "pvp-move-score",
            score = format!("{:.1}", attack.force.score)
        )
    });
}
