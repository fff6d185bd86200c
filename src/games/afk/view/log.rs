//! PokeAFK's lines in the log, and what each says for itself on hover.

use crate::{
    games::afk::{Event, Factors, Hit},
    text::{term, times},
    window::prelude::*,
};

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
        Event::Hurt { hp_left, .. } | Event::Heal { hp_left, .. } => t!("hp-left", hp = hp_left),
        Event::Stage { .. } => t!("afk-stage-help"),
        Event::WindUp { .. } => t!("afk-busy-help"),
        Event::Doll { .. } => t!("afk-doll-help"),
        Event::Faint { pay_day, .. } => t!("afk-why-faint", gold = pay_day),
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
            t!("sum-base"),
            factors.base().to_string(),
            t!("sum-base-from", level, power, attack, defence),
        );
        let others = [
            (t!("sum-crit"), crit),
            (t!("sum-stab"), stab),
            (t!("sum-type"), hit.effect()),
            (t!("afk-sum-screen"), screen),
            (t!("sum-roll"), roll),
        ];
        let others = others
            .into_iter()
            .filter(|(_, factor)| *factor != 1.0)
            .map(|(label, factor)| (label, times(factor), String::new()));
        widgets::arithmetic(
            ui,
            [base].into_iter().chain(others),
            hit.damage,
            t!("sum-rounded"),
        );
    }
    ui.label(t!("why-hit", hp = hit.hp_left));
}
