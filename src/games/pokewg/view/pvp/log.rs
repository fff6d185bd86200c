//! The duel's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    data::Word,
    games::pokewg::{
        pvp::{Blow, Event, Factors, Readiness, WorkedFormula},
        view::card::base_sum,
    },
    text::{self, t},
    window::{
        art::theme,
        widgets::{self, Sum},
    },
};

pub fn explain(ui: &mut Ui, event: &Event) {
    let percent = |chance: &f64| text::percent(*chance);
    let why = match event {
        Event::Step {
            motive, step_ms, ..
        } => {
            let motive = <&str>::from(motive);
            t!("pvp-why-step", motive, ms = step_ms.0)
        }
        Event::Hesitate { chance, .. } => t!("pvp-why-hesitate", chance = percent(chance)),
        Event::Dodge { chance, .. } => t!("pvp-why-dodge", chance = percent(chance)),
        Event::Block { chance, .. } => t!("pvp-why-block", chance = percent(chance)),
        Event::Faint => t!("why-faint"),
        Event::Hit {
            blow,
            damage,
            hp_left,
            factors,
            formula,
            ..
        } => {
            let sum = match formula {
                Some(formula) => by_formula(ui, formula, factors),
                None => arithmetic(blow, factors),
            };
            sum.show(ui, damage, t!("sum-rounded"));
            t!("why-hit", hp = hp_left)
        }
    };
    ui.label(why);
    if let Event::Hesitate { blow, .. }
    | Event::Dodge { blow, .. }
    | Event::Block { blow, .. }
    | Event::Hit { blow, .. } = event
    {
        ui.separator();
        choice(ui, blow);
    }
}

fn arithmetic(blow: &Blow, all: &Factors) -> Sum {
    let kind = text::term("type", blow.kind.name());
    let (stats, defence) = (blow.category.name(), all.start.defence);
    let damp = t!("pvp-sum-damp-from", stats, defence);
    let mut sum = base_sum(all.start);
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
    sum
}

/// Writes the formula as it was worked, and gives the factors that follow it.
fn by_formula(ui: &mut Ui, formula: &WorkedFormula, all: &Factors) -> Sum {
    ui.label(RichText::new(&formula.text).monospace().color(theme::MUTED));
    ui.monospace(format!("= {}", formula.filled));
    let (mut sum, base) = (Sum::default(), text::factor(all.start.base));
    sum.row(t!("pvp-sum-formula"), base, "damage_formula");
    sum.times(t!("sum-roll"), all.roll, "");
    sum.times(t!("sum-crit"), all.crit, "");
    sum
}

/// The moves that the think weighed.
fn choice(ui: &mut Ui, blow: &Blow) {
    let all = &blow.considered;
    let chosen = all.iter().position(|one| one.state == Readiness::Ready);
    let rows = all.iter().enumerate().map(|(place, one)| {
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
    widgets::scores(ui, title, rows.collect());
}
