//! `play=best`: a search of one side's throws, holds and shields, against a foe that keeps to the rules.
//!
//! It goes forward a turn at a time, and keeps each position that can be reached once. The rules'
//! own line is the one to beat, so what it finds is never worse.

use std::cmp::Reverse;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Body, Charged, Decision, Departure, Duel, Event, Form, Guard, Meters, Reason, Tuning,
    event::Call,
    turn::{self, Orders, Time, Turn, in_thought},
};
use crate::sim::{Health, Log, Millis, Side, Sides};

/// The positions that one search may look at. They are shared evenly among the turns that are left.
const MOST_POSITIONS: u32 = 4_000_000;

/// Each turn in which a line departs from the rules, with its orders.
type Departures = Vec<(u32, Orders)>;

/// The line that a side is following.
#[derive(Clone, Default, PartialEq)]
pub struct Line {
    departures: Departures,
    /// The position that the line should have come to. In any other, the side searches again.
    expected: Option<(Sides<Body>, Time)>,
}

impl Line {
    /// What `side` does in the turn that is beginning.
    pub fn orders(&mut self, duel: &Duel, side: Side, at: &mut Turn<impl Log<Event>>) -> Orders {
        let (turn, tuning) = (at.time.turn, at.tuning);
        let start = Node {
            duel: *duel,
            time: Time {
                turn: turn - 1,
                ..at.time
            },
            departures: Vec::new(),
        };
        if self.expected != Some(start.position()) {
            let mut by_rules = start.clone();
            by_rules.duel = turn::foresee(start.duel, start.time, tuning);
            let best = search(start.clone(), by_rules.clone(), side, tuning);
            if !best.departures.is_empty() {
                at.record(side, || Event::Line {
                    rating: turn::rating(&best.duel, side),
                    by_rules: turn::rating(&by_rules.duel, side),
                    departures: start.describe(&best.departures, side, tuning),
                });
            }
            self.departures = best.departures;
        }
        let orders = orders_in(&self.departures, turn);
        self.expected = Some(start.after(side, orders, None, tuning).position());
        orders
    }
}

fn orders_in(departures: &Departures, turn: u32) -> Orders {
    let found = departures.iter().find(|(own, _)| *own == turn);
    found.map(|(_, orders)| *orders).unwrap_or_default()
}

/// A position after some turns, and how it was reached.
#[derive(Clone)]
struct Node<'a> {
    duel: Duel<'a>,
    time: Time,
    departures: Departures,
}

/// All of a position that bears on what follows.
type Key = (Millis, Sides<([u32; 6], [i8; 2], Meters, Form)>);

/// The end of the best line. Of equal ones, that which departs least from the rules.
fn search<'a>(start: Node<'a>, by_rules: Node<'a>, side: Side, tuning: &Tuning) -> Node<'a> {
    let turns_left = (tuning.base.max_ms - start.time.clock).0 / tuning.base.turn_ms.0 + 1;
    let width = (MOST_POSITIONS / turns_left) as usize;
    let (mut best, mut frontier, mut places) =
        (by_rules, vec![start], HashMap::<Key, usize>::new());
    while !frontier.is_empty() {
        let mut reached: Vec<Node> = Vec::new();
        places.clear();
        for node in &frontier {
            node.for_each_next(side, tuning, |next| {
                if in_thought(next.time, tuning, |at| turn::is_over(&next.duel, at)) {
                    if next.merit(side) > best.merit(side) {
                        best = next;
                    }
                } else if next.most_merit(side) > best.merit(side) {
                    let place = *places.entry(next.key()).or_insert(reached.len());
                    match reached.get_mut(place) {
                        Some(same) if same.departures.len() > next.departures.len() => *same = next,
                        Some(_) => {}
                        None => reached.push(next),
                    }
                }
            });
        }
        if reached.len() > width {
            reached.sort_by_key(|node| Reverse(node.merit(side)));
            reached.truncate(width);
        }
        frontier = reached;
    }
    best
}

impl Node<'_> {
    /// Visits the position after each thing that `side` can do in the next turn.
    fn for_each_next(&self, side: Side, tuning: &Tuning, mut visit: impl FnMut(Self)) {
        let (me, foe) = (&self.duel[side], &self.duel[side.other()]);
        let usual = turn::choose(me, foe, default(), self.time.turn + 1, tuning);
        let foes = turn::choose(foe, me, default(), self.time.turn + 1, tuning);

        let slot_of = |decision| match decision {
            Decision::Throw(slot, _) => Some(slot),
            Decision::Hold(_) => None,
        };
        let throws = me
            .affordable()
            .map(|one| Decision::Throw(one.slot, Reason::Search));
        let others = throws.chain([Decision::Hold(Reason::Search)]);
        let others =
            others.filter(|&other| usual.is_some_and(|usual| slot_of(usual) != slot_of(other)));
        let can_shield = me.has_shield() && foes.and_then(slot_of).is_some();
        let guards = &[Guard::ByRules, Guard::AgainstRules][..1 + usize::from(can_shield)];

        for decision in std::iter::once(None).chain(others.map(Some)) {
            for &guard in guards {
                let orders = Orders {
                    decision,
                    guard,
                    ..default()
                };
                let mut played = orders;
                played.decision = decision.or(usual);
                let mut next = self.after(side, played, foes, tuning);
                if orders != default() {
                    next.departures.push((next.time.turn, orders));
                }
                visit(next);
            }
        }
    }

    /// A turn later. `foes` is the foe's decision, if that has been worked out already.
    fn after(&self, side: Side, own: Orders, foes: Option<Decision>, tuning: &Tuning) -> Self {
        let (mut next, mut orders) = (self.clone(), [Orders::default(); 2]);
        orders[side] = own;
        orders[side.other()].decision = foes;
        next.time = in_thought(self.time, tuning, |at| {
            at.time.turn += 1;
            turn::play(&mut next.duel, orders, at);
            at.time
        });
        next
    }

    /// The rating before it is rounded, on a scale of its own. Fewer departures break a tie.
    fn merit(&self, side: Side) -> (i128, Reverse<usize>) {
        self.merit_if_foe_has(self.duel[side.other()].health.hp, side)
    }

    /// The most that a line through here can come to, as no HP comes back.
    fn most_merit(&self, side: Side) -> (i128, Reverse<usize>) {
        self.merit_if_foe_has(0, side)
    }

    fn merit_if_foe_has(&self, hp: u32, side: Side) -> (i128, Reverse<usize>) {
        let (own, foes) = (self.duel[side].health, self.duel[side.other()].health);
        let lead = own.lead_over(Health { hp, ..foes });
        (lead, Reverse(self.departures.len()))
    }

    fn key(&self) -> Key {
        let of = |one: &Body| {
            let counts = [
                one.health.hp,
                one.energy.0,
                one.shields.0,
                one.action.lands.max(self.time.turn),
                (one.action.lands > self.time.turn && one.fast_move.is_idle).into(),
                one.fast_move.stray.map_or(0, |stray| stray.lands),
            ];
            let stages = [one.stages.atk, one.stages.def];
            (counts, stages, one.meters, one.form)
        };
        (self.time.clock, self.duel.each_ref().map(|one| of(one)))
    }

    /// Why a fast move was chosen bears on nothing, so it is left out.
    fn position(&self) -> (Sides<Body>, Time) {
        let mut bodies = self.duel.map(|one| one.body);
        for body in &mut bodies {
            body.fast_move.reason = default();
        }
        (bodies, self.time)
    }

    /// Plays a line from here, to say what each of its departures is.
    fn describe(&self, departures: &Departures, side: Side, tuning: &Tuning) -> Vec<Departure> {
        let (mut node, mut described) = (self.clone(), Vec::new());
        for turn in self.time.turn + 1..=departures.last().map_or(0, |(turn, _)| *turn) {
            let orders = orders_in(departures, turn);
            let next = node.after(side, orders, None, tuning);
            let me = &node.duel[side];
            let mut add = |call, name| described.push(Departure { turn, call, name });
            match orders.decision {
                Some(Decision::Hold(_)) => add(Call::Hold, None),
                Some(Decision::Throw(slot, _)) => {
                    let name = |one: &Charged| me.creature().charged_move(one.attack).name.clone();
                    add(Call::Throw, me.moves.in_slot(slot).map(name));
                }
                None => {}
            }
            let is_kept = next.duel[side].shields == me.shields;
            match orders.guard {
                Guard::AgainstRules if is_kept => add(Call::NoShield, None),
                Guard::AgainstRules => add(Call::Shield, None),
                _ => {}
            }
            node = next;
        }
        described
    }
}
