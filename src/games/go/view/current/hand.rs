//! Playing by hand: the buttons and keys, and the pauses in which a person must answer.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Key, Sense, StrokeKind, Ui};

use super::{benches, card::Teams};
use crate::{
    games::go::current::{Act, Event, Go, ShieldReason, Trainers},
    sim::{FightClock, FightSchedule, FightSystems, Millis, Outcome, Setup, Side, under},
    text::t,
    window::{
        art::theme,
        panels::keys::is_struck,
        state::{
            AppExt, FilePrompt, Played, Session,
            playback::{Prediction, pause_before_next_tick},
        },
        widgets::{self, ArenaScreen, Pass, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FightSchedule,
        pause_before_next_tick
            .run_if(under::<Go>.and_then(is_answer_due))
            .in_set(FightSystems::Observe),
    );
    app.under::<Go>().add(Pass::Overlay, controls);
}

/// For the first side that a person plays. A second has only the mouse.
const THROW_KEYS: [Key; 3] = [Key::Q, Key::W, Key::E];
const SHIELD_KEY: Key = Key::S;
const NO_SHIELD_KEY: Key = Key::D;
const SEND_KEYS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Shield,
    Replacement,
}

#[derive(SystemParam)]
struct Questions<'w> {
    prediction: Option<Res<'w, Prediction>>,
    session: Option<Res<'w, Session>>,
    setup: Res<'w, Setup<Go>>,
    trainers: Res<'w, Trainers>,
}

impl Questions<'_> {
    /// What the tick at `time` would settle for a person's side, if nothing is on record for it.
    fn of(&self, side: Side, time: Millis) -> Option<Question> {
        let is_answered = self.setup.inputs.iter().any(|input| input.time > time)
            || self
                .setup
                .acts_due(time, Millis(1))
                .any(|(own, _)| own == side);
        if self.trainers[side].hand.is_none()
            || is_answered
            || self.session.as_ref()?.replay_name.is_some()
        {
            return None;
        }
        let mut events = self.prediction.as_ref()?.log.for_counting();
        events.find_map(|timed| match timed.event.typed() {
            _ if (timed.time, timed.side) != (time, side) => None,
            Event::NoShield {
                reason: ShieldReason::ByHand,
            } => Some(Question::Shield),
            Event::Enter { considered, .. } if !considered.is_empty() => {
                Some(Question::Replacement)
            }
            _ => None,
        })
    }
}

fn is_answer_due(questions: Questions, clock: Res<FightClock>) -> bool {
    Side::BOTH
        .iter()
        .any(|&side| questions.of(side, clock.now + clock.tick).is_some())
}

fn controls(
    (arena, screen, prompt): (ArenaScreen, Res<Screen>, Res<FilePrompt>),
    (teams, questions): (Teams, Questions),
    (clock, outcome): (Res<FightClock>, Option<Res<Outcome>>),
    mut played: MessageWriter<Played>,
) {
    let by_hand = Side::BOTH
        .into_iter()
        .filter(|&side| teams.trainers[side].hand.is_some() && outcome.is_none());
    let by_hand = Vec::from_iter(by_hand);
    for &side in &by_hand {
        let keys = Keys {
            screen: &screen,
            prompt: &prompt,
            are_on: side == by_hand[0],
        };
        let question = questions.of(side, clock.now);
        let place = if by_hand.len() == 1 {
            Align2::CENTER_BOTTOM
        } else {
            [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM][side]
        };
        let act = arena.toolbar(place, |ui| match question {
            Some(Question::Shield) => ask_shield(ui, &keys),
            Some(Question::Replacement) => {
                ui.colored_label(theme::GOLD, t!("go-ask-replacement"));
                None
            }
            None => wishes(ui, &teams, side, &keys),
        });
        let sent = (question != Some(Question::Shield)).then(|| send(&arena, &teams, side, &keys));
        played.write_batch(act.or(sent.flatten()).map(|act| Played::new(side, act)));
    }
}

struct Keys<'a> {
    screen: &'a Screen,
    prompt: &'a FilePrompt,
    are_on: bool,
}

impl Keys<'_> {
    fn is_struck(&self, key: Key) -> bool {
        self.are_on && is_struck(self.screen, self.prompt, key)
    }

    /// Returns whether the button or its key was pressed.
    fn button(&self, ui: &mut Ui, (label, key): (&str, Key), is_on: bool, help: String) -> bool {
        let label = if self.are_on {
            format!("{}  {label}", key.symbol_or_name())
        } else {
            label.to_owned()
        };
        ui.add(egui::Button::new(label).selected(is_on))
            .on_hover_text(help)
            .clicked()
            || self.is_struck(key)
    }
}

fn ask_shield(ui: &mut Ui, keys: &Keys) -> Option<Act> {
    ui.colored_label(theme::GOLD, t!("go-ask-shield"));
    let answers = [
        (t!("go-shield"), SHIELD_KEY, true),
        (t!("go-no-shield"), NO_SHIELD_KEY, false),
    ];
    let given = answers.map(|(label, key, shields)| {
        keys.button(ui, (&label, key), false, t!("go-shield-help"))
            .then_some(shields)
    });
    given.into_iter().flatten().next().map(Act::Shield)
}

/// A button for each charged move, which stays lit until the move is thrown.
fn wishes(ui: &mut Ui, teams: &Teams, side: Side, keys: &Keys) -> Option<Act> {
    let (me, hand) = (teams.active(side)?.shown(), teams.trainers[side].hand?);
    let mut act = None;
    for ((attack, key), slot) in me.moveset.charged().zip(THROW_KEYS).zip(0..) {
        let (name, is_wanted) = (
            &me.creature.charged_move(attack).name,
            hand.throw == Some(slot),
        );
        let label = if attack.energy > me.energy.0 {
            format!("{name} {}/{}", me.energy.0, attack.energy)
        } else {
            name.clone()
        };
        if keys.button(ui, (&label, key), is_wanted, t!("go-throw-help")) {
            act = Some(if is_wanted {
                Act::Hold
            } else {
                Act::Throw(slot)
            });
        }
    }
    if me.shields.0 > 0
        && keys.button(
            ui,
            (&t!("go-shield"), SHIELD_KEY),
            hand.is_shield_raised,
            t!("go-shield-help"),
        )
    {
        act = Some(Act::Shield(!hand.is_shield_raised));
    }
    act
}

/// A click on a member's seat, or its number.
fn send(arena: &ArenaScreen, teams: &Teams, side: Side, keys: &Keys) -> Option<Act> {
    let may_send =
        teams.active(side)?.health.has_fainted() || teams.until_switch(side) == Millis::ZERO;
    let mut act = None;
    for one in teams
        .members
        .iter()
        .filter(|one| may_send && one.id.side == side && teams.is_waiting(one))
    {
        let (frame, place) = (benches::frame(arena, *one.id), one.id.place);
        let response = arena
            .ui()
            .interact(frame, egui::Id::new(("seat", *one.id)), Sense::CLICK);
        let colour = if response.hovered() {
            theme::TEXT
        } else {
            theme::side(side)
        };
        arena
            .painter()
            .rect_stroke(frame, 5, (2.0, colour), StrokeKind::Inside);
        if keys.are_on {
            let (edge, anchor) = [
                (frame.right_center(), Align2::LEFT_CENTER),
                (frame.left_center(), Align2::RIGHT_CENTER),
            ][side];
            widgets::plaque(&arena.painter(), edge, anchor, (place + 1).to_string());
        }
        if response.on_hover_text(t!("go-send-help")).clicked() || keys.is_struck(SEND_KEYS[place])
        {
            act = Some(Act::Send(place));
        }
    }
    act
}
