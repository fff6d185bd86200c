//! A chain battle's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::chain::{Effect, Event, figure},
    text::{self, t, term},
    window::widgets::Sum,
};

/// A short form, as in `Atk +2`.
pub fn effect_words(effect: Effect, amount: f64) -> String {
    let (effect, amount) = (effect.name(), text::factor(amount));
    t!("chain-effect", effect, amount)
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
            let ratio = |after: f64, before: f64| if before > 0.0 { after / before } else { 1.0 };
            let [attack, defence] = stacks.map(|stacks| format!("{stacks:+}"));
            let mut sum = Sum::default();
            sum.row(t!("sum-base"), text::factor(base), "");
            sum.times(t!("stat-atk"), ratio(sent, base), &attack);
            sum.times(t!("stat-def"), ratio(damage, sent), &defence);
            sum.show(ui, &text::local(figure(damage)), String::new());
            ui.label(t!("why-hit", hp = figure(hp_left)));
        }
        Event::Poison { .. } => _ = ui.label(t!("chain-poison-help")),
        _ => {}
    }
}
