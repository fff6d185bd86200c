//! PokeAFK's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    games::afk::{Change, Event, Factors, Hit},
    text::{self, t, term, times},
    window::{panels::widgets, scene::hits::hit_line},
};

pub fn line(event: &Event, name: &str, foe: &str) -> String {
    match event {
        Event::Enter { hp, .. } => t!("gym-log-enter", name = name, hp = *hp),
        Event::Step { to, .. } | Event::Leap { to, .. } => {
            t!("afk-log-step", name = name, tile = to.to_string())
        }
        Event::Cast {
            name: attack,
            reason,
            ..
        } => t!(
            "afk-log-cast",
            name = name,
            attack = attack,
            reason = reason.name()
        ),
        Event::Refuse {
            name: attack,
            reason,
            ..
        } => t!(
            "afk-log-refuse",
            name = name,
            attack = attack,
            reason = term("afk-refusal", reason.name())
        ),
        Event::Paralysed => t!("afk-log-paralysed", name = name),
        Event::WindUp {
            name: attack,
            hidden,
            ..
        } => t!(
            "afk-log-wind-up",
            name = name,
            attack = attack,
            hidden = hidden.to_string()
        ),
        Event::Hit(hit) if hit.on_doll => t!(
            "afk-log-doll-hit",
            name = name,
            attack = &hit.name,
            damage = hit.damage,
            hp = hit.hp_left
        ),
        Event::Hit(hit) => hit_line(
            [name, foe],
            hit.name.clone(),
            hit.damage,
            hit.effect(),
            hit.is_crit(),
        ),
        Event::Fail {
            name: attack,
            obstacle,
        } => t!(
            "afk-log-fail",
            attack = attack,
            obstacle = term("afk-obstacle", obstacle.name())
        ),
        Event::Hurt { cause, damage, .. } => t!(
            "afk-log-hurt",
            name = name,
            damage = *damage,
            cause = term("afk-wound", cause.name())
        ),
        Event::Heal { amount, .. } => t!("afk-log-heal", name = name, amount = *amount),
        Event::Stage { stat, stage, .. } => t!(
            "afk-log-stage",
            name = name,
            stat = term("stage", stat.name()),
            stage = format!("{stage:+}")
        ),
        Event::Gain { condition, .. } => t!(
            "afk-log-gain",
            name = name,
            condition = term("condition", condition.name())
        ),
        Event::Lose { condition } => t!(
            "afk-log-lose",
            name = name,
            condition = term("condition", condition.name())
        ),
        Event::Doll { hp } => t!("afk-log-doll", name = name, hp = *hp),
        Event::Change(Change::Transform) => t!("afk-log-transform", name = name, foe = foe),
        Event::Change(Change::Mimic { name: attack }) => {
            t!("afk-log-mimic", name = name, attack = attack)
        }
        Event::Change(Change::Conversion) => t!("afk-log-conversion", name = name, foe = foe),
        Event::Change(Change::Haze) => term("afk-special", "haze"),
        Event::Coins { gold } => t!("afk-log-coins", name = name, gold = *gold),
        Event::Faint { gold: 0, .. } => t!("log-faint", name = name),
        Event::Faint { gold, .. } => t!("afk-log-faint", name = name, gold = *gold),
    }
}

pub fn explain(ui: &mut Ui, event: &Event) {
    let condition = |name: &str| term("condition", &format!("{name}-help"));
    ui.label(match event {
        Event::Hit(hit) => return explain_hit(ui, hit),
        Event::Cast { reason, .. } => t!("afk-why-cast", reason = reason.name()),
        Event::Gain {
            condition: gained,
            for_ms: Some(time),
        } => format!("{} ({})", condition(gained.name()), text::seconds(*time)),
        Event::Gain { condition: one, .. } | Event::Lose { condition: one } => {
            condition(one.name())
        }
        Event::Paralysed => condition("paralysis"),
        Event::Hurt { hp_left, .. } | Event::Heal { hp_left, .. } => t!("hp-left", hp = *hp_left),
        Event::Stage { .. } => t!("afk-stage-help"),
        Event::WindUp { .. } => t!("afk-busy-help"),
        Event::Doll { .. } => t!("afk-doll-help"),
        Event::Faint { pay_day, .. } => t!("afk-why-faint", gold = *pay_day),
        _ => return,
    });
}

fn explain_hit(ui: &mut Ui, hit: &Hit) {
    if let Some(
        factors @ Factors {
            level,
            power,
            attack,
            defence,
            crit,
            stab,
            screen,
            roll,
            ..
        },
    ) = hit.factors
    {
        let base = (
            t!("pvp-sum-base"),
            factors.base().to_string(),
            t!(
                "pvp-sum-base-from",
                level = level,
                power = power,
                attack = attack,
                defence = defence
            ),
        );
        let others = [
            (t!("pvp-sum-crit"), crit),
            (t!("sum-stab"), stab),
            (t!("pvp-sum-type"), hit.effect()),
            (t!("afk-sum-screen"), screen),
            (t!("pvp-sum-roll"), roll),
        ];
        let others = others
            .into_iter()
            .filter(|(_, factor)| *factor != 1.0)
            .map(|(label, factor)| (label, times(factor), String::new()));
        widgets::arithmetic(
            ui,
            [base].into_iter().chain(others),
            hit.damage,
            t!("pvp-sum-rounded"),
        );
    }
    ui.label(t!("pvp-why-hit", hp = hit.hp_left));
}
