//! The duel's lines in the log, and what each says for itself on hover.

use crate::{
    games::pokewg::{
        pvp::{Blow, Event, Factors, Readiness},
        view::card::base_row,
    },
    text::times,
    window::prelude::*,
};

pub fn explain(ui: &mut Ui, event: &Event) {
    let (blow, why) = match event {
        Event::Step {
            motive, step_ms, ..
        } => (
            None,
            t!(
                "pvp-why-step",
                motive = <&str>::from(motive),
                ms = step_ms.0
            ),
        ),
        Event::Hesitate { blow, chance } => (
            Some(blow),
            t!("pvp-why-hesitate", chance = text::percent(*chance)),
        ),
        Event::Dodge { blow, chance } => (
            Some(blow),
            t!("pvp-why-dodge", chance = text::percent(*chance)),
        ),
        Event::Block { blow, chance } => (
            Some(blow),
            t!("pvp-why-block", chance = text::percent(*chance)),
        ),
        Event::Faint => (None, t!("why-faint")),
        Event::Hit {
            blow,
            damage,
            hp_left,
            factors,
            ..
        } => {
            arithmetic(ui, blow, *damage, factors);
            (Some(blow), t!("why-hit", hp = hp_left))
        }
    };
    ui.label(why);
    if let Some(blow) = blow {
        ui.separator();
        choice(ui, blow);
    }
}

fn arithmetic(ui: &mut Ui, blow: &Blow, damage: u32, factors: &Factors) {
    let Factors {
        level,
        power,
        attack,
        defence,
        base,
        flat,
        damp,
        roll,
        crit,
        damage_scale,
        hit,
        sim_damage_scale,
        bonus,
    } = *factors;
    let stats = if blow.category == Category::Special {
        "special"
    } else {
        "physical"
    };

    let rows = [
        base_row(base, level, power, attack, defence),
        (
            t!("sum-type"),
            times(flat),
            text::term("type", blow.kind.name()),
        ),
        (
            t!("pvp-sum-damp"),
            times(damp),
            t!("pvp-sum-damp-from", stats, defence),
        ),
        (t!("sum-roll"), times(roll), String::new()),
        (t!("sum-crit"), times(crit), String::new()),
        (
            t!("pvp-sum-scale"),
            times(damage_scale),
            "damage_scale".to_owned(),
        ),
        (t!("pvp-sum-hit"), format!("= {hit}"), t!("sum-rounded")),
        (
            t!("pvp-sum-scale"),
            times(sim_damage_scale),
            "sim_damage_scale".to_owned(),
        ),
        (t!("sum-bonus"), times(bonus), t!("pvp-sum-bonus-from")),
    ];
    widgets::arithmetic(ui, rows, damage, t!("sum-rounded"));
}

/// The moves that the think weighed.
fn choice(ui: &mut Ui, blow: &Blow) {
    let chosen = blow
        .considered
        .iter()
        .position(|one| one.state == Readiness::Ready);
    let rows = blow.considered.iter().enumerate().map(|(place, one)| {
        let (state, colour) = match one.state {
            Readiness::Ready if Some(place) == chosen => (t!("pvp-state-chosen"), theme::GOLD),
            Readiness::Ready => (t!("ready"), theme::TEXT),
            Readiness::Cooling => (t!("pvp-state-cooling"), theme::MUTED),
            Readiness::OutOfReach => (t!("pvp-state-out-of-reach"), theme::MUTED),
            Readiness::TooSoon => (t!("pvp-state-too-soon"), theme::MUTED),
        };
        (one.name.clone(), format!("{:.1}", one.score), state, colour)
    });
    widgets::scores(
        ui,
        if blow.basic {
            t!("pvp-choice-basic")
        } else {
            t!("pvp-choice")
        },
        rows,
    );
}
