//! The hunt's lines in the log, and what each says for itself on hover.

use crate::{
    games::pokewg::{
        hunt::{Event, Factors, Hit},
        view::card::base_row,
    },
    text::{factor, times},
    window::prelude::*,
};

pub fn explain(ui: &mut Ui, event: &Event) {
    let Event::Hit(hit) = event else {
        return drop(ui.label(t!("why-faint")));
    };
    let Factors {
        level,
        power,
        attack,
        defence,
        base,
        stab,
        chart,
        effect,
        roll,
        scale,
        boost,
    } = hit.factors;
    let rows = [
        base_row(base, level, power, attack, defence),
        (
            t!("sum-stab"),
            times(stab),
            text::term("type", hit.kind.name()),
        ),
        (
            t!("sum-type"),
            times(effect),
            t!("hunt-sum-chart", chart = factor(chart)),
        ),
        (t!("sum-roll"), times(roll), String::new()),
        (
            t!("pvp-sum-scale"),
            times(scale),
            "hunt_damage_scale".to_owned(),
        ),
    ];
    let boost = (boost != 1.0).then(|| {
        (
            t!("sum-bonus"),
            times(boost),
            "wild_damage_boost".to_owned(),
        )
    });
    widgets::arithmetic(
        ui,
        rows.into_iter().chain(boost),
        hit.damage,
        t!("sum-rounded"),
    );
    ui.label(t!("hunt-why-hit", turn = hit.turn, hp = hit.hp_left));
    ui.separator();
    choice(ui, hit);
}

fn choice(ui: &mut Ui, hit: &Hit) {
    let first_ready = hit.considered.iter().position(|one| one.ready);
    let chosen = first_ready.or((!hit.basic).then_some(0));
    let rows = hit.considered.iter().enumerate().map(|(place, one)| {
        let (state, colour) = match (Some(place) == chosen, one.ready) {
            (true, true) => (t!("pvp-state-chosen"), theme::GOLD),
            (true, false) => (t!("hunt-state-anyway"), theme::GOLD),
            (false, true) => (t!("ready"), theme::TEXT),
            (false, false) => (t!("pvp-state-cooling"), theme::MUTED),
        };
        let state = if one.area == 1.0 {
            state
        } else {
            t!("hunt-state-area", state, weight = one.area)
        };
        (one.name.clone(), format!("{:.1}", one.score), state, colour)
    });
    widgets::scores(
        ui,
        if hit.basic {
            t!("hunt-choice-basic")
        } else {
            t!("hunt-choice")
        },
        rows,
    );
}
