//! What a hit's line in the log says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::go::Hit,
    text::{self, factor, t},
    window::widgets,
};

/// `reasons` is the family of messages that has its reason.
pub fn explain_hit(ui: &mut Ui, hit: &Hit<impl Word>, reasons: &str) {
    ui.label(text::term(reasons, hit.reason.name()));
    ui.label(t!(
        "go-why-hit",
        turn = hit.turn,
        before = hit.energy[0],
        after = hit.energy[1],
        hp = hit.hp_left
    ));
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
    let stats = [all.attack, all.defence]
        .map(|stat| text::fixed(stat, 2))
        .join(" / ");
    let bonus = format!("{} · {}", factor(0.5), factor(all.bonus));
    widgets::arithmetic(ui, hit.damage, rounding, |sum| {
        sum.row(t!("go-sum-power"), all.power.to_string(), "");
        sum.times(t!("sum-stab"), all.stab, &kind);
        sum.times(t!("go-sum-stats"), all.attack / all.defence, &stats);
        sum.times(t!("sum-type"), all.effect, "");
        if all.mega != 1.0 {
            sum.times(t!("go-sum-mega"), all.mega, "");
        }
        sum.times(t!("sum-bonus"), all.bonus / 2.0, &bonus);
    });
}
