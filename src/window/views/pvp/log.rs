//! The duel's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::{Grid, RichText, Ui};

use crate::{
    battle::{Sides, Timed},
    dex::Category,
    rules::pokewg::pvp::{Blow, Event, Factors, Motive, Readiness},
    window::{
        text::{self, factor, t},
        theme,
    },
};

pub fn move_name(name: &str, is_basic: bool) -> String {
    if is_basic {
        t!("basic-attack")
    } else {
        name.to_owned()
    }
}

pub fn line(Timed { side, event, .. }: &Timed<Event>, names: Sides<&str>) -> String {
    let (name, foe) = (names[*side], names[side.other()]);
    let called = |blow: &Blow| move_name(&blow.name, blow.basic);
    match event {
        Event::Step {
            to, motive, dash, ..
        } => {
            let (tile, dash) = (to.to_string(), dash.to_string());
            t!(
                "pvp-log-step",
                name = name,
                motive = motive_key(*motive),
                tile = tile,
                dash = dash
            )
        }
        Event::Hesitate { blow, .. } => t!("pvp-log-hesitate", name = name, attack = called(blow)),
        Event::Hit { blow, factors, .. } if factors.flat == 0.0 => {
            t!(
                "pvp-log-immune",
                name = name,
                attack = called(blow),
                foe = foe
            )
        }
        Event::Hit {
            blow,
            damage,
            crit,
            factors,
            ..
        } => {
            let effect = match factors.flat {
                1.0 => "plain",
                ..1.0 => "resisted",
                _ => "super",
            };
            t!(
                "pvp-log-hit",
                name = name,
                attack = called(blow),
                damage = *damage,
                effect = effect,
                crit = crit.to_string()
            )
        }
        Event::Dodge { blow, .. } => t!("pvp-log-dodge", name = name, attack = called(blow)),
        Event::Block { blow, .. } => t!("pvp-log-block", name = name, attack = called(blow)),
        Event::Faint => t!("log-faint", name = name),
    }
}

fn motive_key(motive: Motive) -> &'static str {
    match motive {
        Motive::Chase => "chase",
        Motive::Approach => "approach",
        Motive::Kite => "kite",
        Motive::Flee => "flee",
        Motive::Skirmish => "skirmish",
        Motive::Jockey => "jockey",
    }
}

pub fn explain(ui: &mut Ui, event: &Event) {
    let (blow, why) = match event {
        Event::Step {
            motive, step_ms, ..
        } => (
            None,
            t!("pvp-why-step", motive = motive_key(*motive), ms = step_ms.0),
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
            (Some(blow), t!("pvp-why-hit", hp = *hp_left))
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
    let times = |number: f64| format!("× {}", factor(number));
    let rows = [
        (
            t!("pvp-sum-base"),
            factor(base),
            t!(
                "pvp-sum-base-from",
                level = level,
                power = power,
                attack = attack,
                defence = defence.max(1)
            ),
        ),
        (
            t!("pvp-sum-type"),
            times(flat),
            text::term("type", blow.kind.name()),
        ),
        (
            t!("pvp-sum-damp"),
            times(damp),
            t!("pvp-sum-damp-from", stats = stats, defence = defence),
        ),
        (t!("pvp-sum-roll"), times(roll), String::new()),
        (t!("pvp-sum-crit"), times(crit), String::new()),
        (
            t!("pvp-sum-scale"),
            times(damage_scale),
            "damage_scale".to_owned(),
        ),
        (t!("pvp-sum-hit"), format!("= {hit}"), t!("pvp-sum-rounded")),
        (
            t!("pvp-sum-scale"),
            times(sim_damage_scale),
            "sim_damage_scale".to_owned(),
        ),
        (t!("pvp-sum-bonus"), times(bonus), t!("pvp-sum-bonus-from")),
    ];
    Grid::new("arithmetic")
        .spacing([12.0, 1.0])
        .min_row_height(0.0)
        .show(ui, |ui| {
            for (label, value, source) in rows {
                ui.label(label);
                ui.monospace(value);
                ui.label(RichText::new(source).small().weak());
                ui.end_row();
            }
            ui.colored_label(theme::GOLD, t!("pvp-sum-damage"));
            ui.label(
                RichText::new(format!("= {damage}"))
                    .monospace()
                    .color(theme::GOLD),
            );
            ui.label(RichText::new(t!("pvp-sum-rounded")).small().weak());
        });
}

/// The moves that the think weighed.
fn choice(ui: &mut Ui, blow: &Blow) {
    ui.label(
        RichText::new(if blow.basic {
            t!("pvp-choice-basic")
        } else {
            t!("pvp-choice")
        })
        .small()
        .weak(),
    );
    Grid::new("choice")
        .spacing([12.0, 1.0])
        .min_row_height(0.0)
        .show(ui, |ui| {
            let chosen = blow
                .considered
                .iter()
                .position(|one| one.state == Readiness::Ready);
            for (place, one) in blow.considered.iter().enumerate() {
                let (state, colour) = match one.state {
                    Readiness::Ready if Some(place) == chosen => {
                        (t!("pvp-state-chosen"), theme::GOLD)
                    }
                    Readiness::Ready => (t!("ready"), theme::TEXT),
                    Readiness::Cooling => (t!("pvp-state-cooling"), theme::MUTED),
                    Readiness::OutOfReach => (t!("pvp-state-out-of-reach"), theme::MUTED),
                    Readiness::TooSoon => (t!("pvp-state-too-soon"), theme::MUTED),
                };
                ui.label(RichText::new(&one.name).small().color(colour));
                ui.label(
                    RichText::new(format!("{:6.1}", one.score))
                        .monospace()
                        .color(colour),
                );
                ui.label(RichText::new(state).small().color(colour));
                ui.end_row();
            }
        });
}
