//! What each line of `go`'s log says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::go::{
        current::{Event, Reason},
        view::log::explain_hit,
    },
    text::{self, t},
};

pub fn explain(ui: &mut Ui, event: &Event) {
    let lines = match event {
        Event::Hit(hit) if hit.reason == Reason::Missile => vec![
            t!("go-reason-missile"),
            t!(
                "go-sum-missile",
                power = hit.factors.power,
                damage = hit.damage
            ),
        ],
        Event::Hit(hit) => return explain_hit(ui, hit, "go-reason"),
        Event::Enter { considered, .. } if !considered.is_empty() => {
            let prospects = considered
                .iter()
                .map(|one| t!("go-prospect", name = &one.name, rating = one.rating));
            std::iter::once(t!("go-why-counter"))
                .chain(prospects)
                .collect()
        }
        Event::Enter { arrival, .. } => vec![match &arrival.automatic {
            Some(automatic) => t!("go-automatic", moves = automatic.to_string()),
            None => t!("moveset-auto-help"),
        }],
        Event::Line { departures, .. } => std::iter::once(t!("go-why-line"))
            .chain(departures.iter().map(|one| one.line().to_string()))
            .collect(),
        Event::Hold { reason } => vec![text::term("go-reason", reason.name())],
        Event::Switch { .. } => vec![t!("go-why-switch")],
        Event::Shield { reason, .. } | Event::NoShield { reason } => {
            vec![text::term("go-shield", reason.name())]
        }
        Event::Stages(_) => vec![t!("go-why-stages"), t!("go-why-meter")],
        Event::Form { form } => vec![text::term("go-why-form", form.name())],
        Event::Faint => vec![t!("go-why-faint")],
    };
    for line in lines {
        ui.label(line);
    }
}
