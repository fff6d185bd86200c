//! The duel's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    data::Word,
    games::pokewg::{
        pvp::{Blow, Event, Factors, Readiness, WorkedFormula},
        view::card::base_row,
    },
    text::{self, t},
    window::{art::theme, widgets},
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
            formula,
            ..
        } => {
            match formula {
                Some(formula) => by_formula(ui, formula, *damage, factors),
                None => arithmetic(ui, blow, *damage, factors),
            }
            (Some(blow), t!("why-hit", hp = hp_left))
        }
    };
    ui.label(why);
    if let Some(blow) = blow {
        ui.separator();
        choice(ui, blow);
    }
}

fn arithmetic(ui: &mut Ui, blow: &Blow, damage: u32, all: &Factors) {
    let kind = text::term("type", blow.kind.name());
    let (stats, defence) = (blow.category.name(), all.start.defence);
    let damp = t!("pvp-sum-damp-from", stats, defence);
    widgets::arithmetic(ui, damage, t!("sum-rounded"), |sum| {
        base_row(sum, all.start);
        sum.times(t!("sum-type"), all.flat, &kind);
        sum.times(t!("pvp-sum-damp"), all.damp, &damp);
        sum.times(t!("sum-roll"), all.roll, "");
        sum.times(t!("sum-crit"), all.crit, "");
        sum.times(t!("pvp-sum-scale"), all.damage_scale, "damage_scale");
        let hit = format!("= {}", all.hit);
        sum.row(t!("pvp-sum-hit"), hit, &t!("sum-rounded"));
        let scale = all.sim_damage_scale;
        sum.times(t!("pvp-sum-scale"), scale, "sim_damage_scale");
        sum.times(t!("sum-bonus"), all.bonus, &t!("pvp-sum-bonus-from"));
    });
}

fn by_formula(ui: &mut Ui, formula: &WorkedFormula, damage: u32, all: &Factors) {
    ui.label(RichText::new(&formula.text).monospace().color(theme::MUTED));
    ui.monospace(format!("= {}", formula.filled));
    widgets::arithmetic(ui, damage, t!("sum-rounded"), |sum| {
        sum.row(
            t!("pvp-sum-formula"),
            text::factor(all.start.base),
            "damage_formula",
        );
        sum.times(t!("sum-roll"), all.roll, "");
        sum.times(t!("sum-crit"), all.crit, "");
    });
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
        (one.name.clone(), text::fixed(one.score, 1), state, colour)
    });
    let title = match blow.basic {
        true => t!("pvp-choice-basic"),
        false if blow.by_formula => t!("pvp-choice-by-formula"),
        false => t!("pvp-choice"),
    };
    widgets::scores(ui, title, rows);
}
