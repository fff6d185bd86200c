//! PokeAFK's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::afk::{Event, Hit},
    text::{self, t, term},
    window::widgets::Sum,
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
    if let Some(all) = hit.factors {
        let (level, power, attack, defence) = (all.level, all.power, all.attack, all.defence);
        let from = t!("sum-base-from", level, power, attack, defence);
        let others = [
            (t!("sum-crit"), all.crit),
            (t!("sum-stab"), all.stab),
            (t!("sum-type"), hit.effect()),
            (t!("afk-sum-screen"), all.screen),
            (t!("sum-roll"), all.roll),
        ];
        let mut sum = Sum::default();
        sum.row(t!("sum-base"), all.base().to_string(), &from);
        for (label, factor) in others.into_iter().filter(|one| one.1 != 1.0) {
            sum.times(label, factor, "");
        }
        sum.show(ui, &hit.damage, t!("sum-rounded"));
    }
    ui.label(t!("why-hit", hp = hit.hp_left));
}
