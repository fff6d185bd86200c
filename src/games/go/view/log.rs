//! A GO battle's lines in the log, and what each says for itself on hover.

use crate::{
    games::go::{Event, Factors, Hit},
    text::{factor, times},
    window::prelude::*,
};

pub fn explain(ui: &mut Ui, event: &Event) {
    ui.label(match event {
        Event::Hit(hit) => return explain_hit(ui, hit),
        Event::Enter {
            automatic: Some(automatic),
            ..
        } => t!("go-automatic", moves = automatic.to_string()),
        Event::Enter { .. } => t!("moveset-auto-help"),
        Event::Shield { .. } => t!("go-why-shield"),
        Event::Stages(_) => t!("go-why-stages"),
        Event::SameTurn { .. } | Event::Faint => t!("go-why-together"),
    });
}

fn explain_hit(ui: &mut Ui, hit: &Hit) {
    let Factors {
        power,
        stab,
        attack,
        defence,
        effect,
        bonus,
    } = hit.factors;
    ui.label(text::term("go-reason", hit.reason.name()));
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
    let rows = [
        (t!("go-sum-power"), power.to_string(), String::new()),
        (
            t!("sum-stab"),
            times(stab),
            text::term("type", hit.kind.name()),
        ),
        (
            t!("go-sum-stats"),
            times(attack / defence),
            format!("{attack:.2} / {defence:.2}"),
        ),
        (t!("sum-type"), times(effect), String::new()),
        (
            t!("sum-bonus"),
            times(bonus / 2.0),
            format!("0.5 · {}", factor(bonus)),
        ),
    ];
    widgets::arithmetic(
        ui,
        rows,
        hit.damage,
        if hit.shielded {
            t!("go-sum-shielded")
        } else {
            t!("go-sum-rounded", exact = factor(hit.factors.unrounded()))
        },
    );
}
