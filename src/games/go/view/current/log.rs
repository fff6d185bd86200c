//! What each line of `go`'s log says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::go::{
        current::{Event, Reason},
        view::log::{explain_arrival, explain_hit},
    },
    text::{self, t},
};

pub fn explain(ui: &mut Ui, event: &Event) {
    let mut say = |line: String| drop(ui.label(line));
    match event {
        Event::Hit(hit) if hit.reason == Reason::Missile => {
            let (power, damage) = (hit.factors.power, hit.damage);
            say(t!("go-reason-missile"));
            say(t!("go-sum-missile", power, damage));
        }
        Event::Hit(hit) => explain_hit(ui, hit, "go-reason"),
        Event::Enter { considered, .. } if !considered.is_empty() => {
            say(t!("go-why-counter"));
            for one in considered {
                say(t!("go-prospect", name = &one.name, rating = one.rating));
            }
        }
        Event::Enter { arrival, .. } => say(explain_arrival(arrival)),
        Event::Line { departures, .. } => {
            say(t!("go-why-line"));
            departures
                .iter()
                .for_each(|one| say(one.line().to_string()));
        }
        Event::Hold { reason } => say(text::term("go-reason", reason.name())),
        Event::Switch { .. } => say(t!("go-why-switch")),
        Event::Shield { reason, .. } | Event::NoShield { reason } => {
            say(text::term("go-shield", reason.name()))
        }
        Event::Stages(_) => {
            say(t!("go-why-stages"));
            say(t!("go-why-meter"));
        }
        Event::Form { form } => say(text::term("go-why-form", form.name())),
        Event::Faint => say(t!("go-why-faint")),
    }
}
