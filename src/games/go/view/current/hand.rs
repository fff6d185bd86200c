//! Playing by hand: the buttons and keys, and the pauses in which a person must answer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Sense, StrokeKind, Ui};

use super::benches::{self, has_fainted, is_benched};
use crate::{
    games::go::{
        current::{Act, Event, Go, ShieldReason, Trainers},
        view::card::Shown,
    },
    sim::{FightClock, FightSchedule, FightSystems, Millis, Outcome, Side, under},
    text::t,
    window::{
        art::theme,
        panels::keys::is_struck,
        scene::FightRef,
        state::{
            AppExt, Played, Session,
            playback::{Prediction, pause_before_next_tick},
        },
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    let pause = pause_before_next_tick.run_if(under::<Go>.and_then(is_answer_due));
    app.add_systems(FightSchedule, pause.in_set(FightSystems::Observe));
    app.under::<Go>().add(Pass::Overlay, controls);
}

// The keys of the first side that a person plays. A second has only the mouse.
const THROW_KEYS: [Key; 3] = [Key::Q, Key::W, Key::E];
const SHIELD_KEY: Key = Key::S;
const NO_SHIELD_KEY: Key = Key::D;
const SEND_KEYS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Shield,
    Replacement,
}

/// What the tick at `time` would settle for a person's side, if nothing is on record for it.
fn question(fight: FightRef, side: Side, time: Millis) -> Option<Question> {
    let setup = fight.setup::<Go>();
    let is_answered = setup.inputs.iter().any(|input| input.time > time)
        || setup.acts_due(time, Millis(1)).any(|(own, _)| own == side);
    if fight.resource::<Trainers>()[side].hand.is_none()
        || is_answered
        || fight.get_resource::<Session>()?.replay_name.is_some()
    {
        return None;
    }
    let mut events = fight.get_resource::<Prediction>()?.log.for_counting();
    events.find_map(|timed| match timed.event.typed() {
        _ if (timed.time, timed.side) != (time, side) => None,
        Event::NoShield { reason } if *reason == ShieldReason::ByHand => Some(Question::Shield),
        Event::Enter { considered, .. } if !considered.is_empty() => Some(Question::Replacement),
        _ => None,
    })
}

fn is_answer_due(fight: FightRef, clock: Res<FightClock>) -> bool {
    let is_asked = |side| question(fight, side, clock.now + clock.tick).is_some();
    Side::BOTH.into_iter().any(is_asked)
}

fn controls(mut commands: Commands, arena: ArenaScreen, fight: FightRef, trainers: Res<Trainers>) {
    let is_over = fight.contains_resource::<Outcome>();
    let mut by_hand = Side::BOTH.to_vec();
    by_hand.retain(|&side| trainers[side].hand.is_some() && !is_over);
    for &side in &by_hand {
        let has_keys = side == by_hand[0];
        let player = Player {
            fight,
            side,
            has_keys,
        };
        let question = question(fight, side, fight.resource::<FightClock>().now);
        let place = match by_hand.len() {
            1 => Align2::CENTER_BOTTOM,
            _ => [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM][side],
        };
        let act = arena.toolbar(place, |ui| match question {
            Some(Question::Shield) => player.ask_shield(ui),
            Some(Question::Replacement) => {
                ui.colored_label(theme::GOLD, t!("go-ask-replacement"));
                None
            }
            None => player.wishes(ui),
        });
        let sent = (question != Some(Question::Shield)).then(|| player.send(&arena));
        if let Some(act) = act.or(sent.flatten()) {
            commands.write_message(Played::new(side, act));
        }
    }
}

/// A person who plays one side.
struct Player<'a> {
    fight: FightRef<'a, 'a>,
    side: Side,
    has_keys: bool,
}

impl Player<'_> {
    fn is_struck(&self, key: Key) -> bool {
        self.has_keys && is_struck(self.fight.resource(), self.fight.resource(), key)
    }

    /// Returns whether the button or its key was pressed.
    fn button(&self, ui: &mut Ui, (label, key): (&str, Key), is_on: bool, help: String) -> bool {
        let label = match self.has_keys {
            true => format!("{}  {label}", key.symbol_or_name()),
            false => label.to_owned(),
        };
        let button = ui.add(egui::Button::new(label).selected(is_on));
        button.on_hover_text(help).clicked() || self.is_struck(key)
    }

    fn ask_shield(&self, ui: &mut Ui) -> Option<Act> {
        ui.colored_label(theme::GOLD, t!("go-ask-shield"));
        let mut answer =
            |label: String, key| self.button(ui, (&label, key), false, t!("go-shield-help"));
        let shields = answer(t!("go-shield"), SHIELD_KEY);
        let declines = answer(t!("go-no-shield"), NO_SHIELD_KEY);
        (shields || declines).then_some(Act::Shield(shields))
    }

    /// A button for each charged move, which stays lit until the move is thrown.
    fn wishes(&self, ui: &mut Ui) -> Option<Act> {
        let me = Shown::of(benches::active(self.fight, self.side)?)?;
        let hand = self.fight.resource::<Trainers>()[self.side].hand?;
        let mut act = None;
        for ((attack, key), slot) in me.moveset.charged().zip(THROW_KEYS).zip(0..) {
            let mut label = me.creature.charged_move(attack).name.clone();
            if attack.energy > me.energy.0 {
                label += &format!(" {}/{}", me.energy.0, attack.energy);
            }
            let is_lit = hand.throw == Some(slot);
            if self.button(ui, (&label, key), is_lit, t!("go-throw-help")) {
                act = Some(if is_lit { Act::Hold } else { Act::Throw(slot) });
            }
        }
        let (label, is_lit) = (t!("go-shield"), hand.is_shield_raised);
        if me.shields.0 > 0 && self.button(ui, (&label, SHIELD_KEY), is_lit, t!("go-shield-help")) {
            act = Some(Act::Shield(!is_lit));
        }
        act
    }

    /// A click on a member's seat, or its number.
    fn send(&self, arena: &ArenaScreen) -> Option<Act> {
        let Self { fight, side, .. } = *self;
        let may_send = has_fainted(benches::active(fight, side)?)
            || benches::until_switch(fight, side) == Millis::ZERO;
        let own = fight.fighters().filter(|one| one.id.side == side);
        let mut act = None;
        for one in own.filter(|&one| may_send && is_benched(one) && !has_fainted(one)) {
            let (frame, key) = (benches::frame(arena, one.id), SEND_KEYS[one.id.place]);
            let id = egui::Id::new(("seat", one.id));
            let response = arena.ui().interact(frame, id, Sense::CLICK);
            let stroke = match response.hovered() {
                true => (2.0, theme::TEXT),
                false => (2.0, theme::side(side)),
            };
            let painter = arena.painter();
            painter.rect_stroke(frame, 5, stroke, StrokeKind::Inside);
            if self.has_keys {
                arena.seat_key(frame, side, key);
            }
            if response.on_hover_text(t!("go-send-help")).clicked() || self.is_struck(key) {
                act = Some(Act::Send(one.id.place));
            }
        }
        act
    }
}
