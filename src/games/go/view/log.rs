//! What the log's lines of both rulesets say for themselves on hover.

use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::go::{Arrival, Hit},
    text::{self, factor, t},
    window::widgets::Sum,
};

/// Which moves a creature was given as it came in.
pub fn explain_arrival(arrival: &Arrival) -> String {
    match &arrival.automatic {
        Some(automatic) => t!("go-automatic", moves = automatic.to_string()),
        None => t!("moveset-auto-help"),
    }
}

/// `reasons` is the family of messages that has its reason.
pub fn explain_hit(ui: &mut Ui, hit: &Hit<impl Word>, reasons: &str) {
    ui.label(text::term(reasons, hit.reason.name()));
    let (turn, [before, after]) = (hit.turn, hit.energy);
    ui.label(t!("go-why-hit", turn, before, after, hp = hit.hp_left));
    if hit.cut_short {
        ui.label(t!("go-why-cut-short"));
    }
    let all = hit.factors;
    let rounding = if hit.shielded {
        t!("go-sum-shielded")
    } else if hit.damage != hit.factors.damage() {
        t!("go-sum-disguise")
    } else {
        t!("go-sum-rounded", exact = factor(hit.factors.unrounded()))
    };
    let kind = text::term("type", hit.kind.name());
    let stats = [all.attack, all.defence].map(|stat| text::fixed(stat, 2));
    let stats = stats.join(" / ");
    let bonus = format!("{} · {}", factor(0.5), factor(all.bonus));
    let mut sum = Sum::default();
    sum.row(t!("go-sum-power"), all.power.to_string(), "");
    sum.times(t!("sum-stab"), all.stab, &kind);
    sum.times(t!("go-sum-stats"), all.attack / all.defence, &stats);
    sum.times(t!("sum-type"), all.effect, "");
    if all.mega != 1.0 {
        sum.times(t!("go-sum-mega"), all.mega, "");
    }
    sum.times(t!("sum-bonus"), all.bonus / 2.0, &bonus);
    sum.show(ui, &hit.damage, rounding);
}
