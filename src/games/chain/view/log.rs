//! A chain battle's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    games::chain::{Cast, Effect, Event, arithmetic, figure},
    sim::Timed,
    text::{self, t, term, times},
    window::panels::widgets,
};

/// A short form, as in `Atk +2`.
pub fn effect_words(effect: Effect, amount: f64) -> String {
    t!(
        "chain-effect",
        effect = effect.name(),
        amount = text::factor(amount)
    )
}

pub fn line(Timed { side, event, .. }: &Timed<Event>, name: &str) -> String {
    let made = |cast: &Cast, what: String| {
        t!(
            "chain-log-move",
            name = name,
            attack = &cast.name,
            target = cast.target.label(),
            what = what
        )
    };
    match event {
        Event::Round { number } => t!("chain-round", round = *number, side = side.letter()),
        Event::Arrange { to, .. } => t!(
            "chain-log-arrange",
            name = name,
            cell = to.at.to_string(),
            facing = to.facing.name()
        ),
        Event::Activate { link, .. } => t!("chain-log-activate", name = name, link = *link),
        Event::Poison { points, damage, .. } => t!(
            "chain-log-poison",
            name = name,
            points = *points,
            damage = figure(*damage)
        ),
        Event::Contact { target, .. } => {
            t!("chain-log-contact", name = name, target = target.label())
        }
        Event::Hit { cast, steps, .. } => {
            made(cast, t!("chain-damage", steps = arithmetic(*steps, " ➡ ")))
        }
        Event::Effect {
            cast,
            effect,
            amount,
            ..
        } => made(cast, effect_words(*effect, *amount)),
        Event::Faint { .. } => t!("log-fall", name = name),
        Event::ChainEnd { cause } => t!("chain-log-end", cause = cause.name()),
        Event::Clear => t!("chain-log-clear"),
    }
}

pub fn explain(ui: &mut Ui, event: &Event) {
    if let Event::Hit { cast, .. } | Event::Effect { cast, .. } = event {
        ui.label(cast.trigger.map_or(t!("chain-why-primary"), |trigger| {
            t!("chain-why-trigger", when = term("trigger", trigger.name()))
        }));
    }
    match *event {
        Event::Hit {
            stacks,
            steps: [base, sent, damage],
            hp_left,
            ..
        } => {
            let ratio =
                |after: f64, before: f64| times(if before > 0.0 { after / before } else { 1.0 });
            let rows = [
                (t!("pvp-sum-base"), text::factor(base), String::new()),
                (
                    t!("stat-atk"),
                    ratio(sent, base),
                    format!("{:+}", stacks[0]),
                ),
                (
                    t!("stat-def"),
                    ratio(damage, sent),
                    format!("{:+}", stacks[1]),
                ),
            ];
            widgets::arithmetic(ui, rows, figure(damage), String::new());
            ui.label(t!("pvp-why-hit", hp = figure(hp_left)));
        }
        Event::Poison { .. } => _ = ui.label(t!("chain-poison-help")),
        _ => {}
    }
}
