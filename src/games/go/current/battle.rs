//! A whole battle: the teams, their trainers, and who is on the field.

use bevy::prelude::*;

use super::{
    Act, Battler, Decision, Duel, Event, FastMove, Guard, Play, Prospect, Reason, Tuning,
    battler::meet,
    best::Line,
    turn::{self, Orders, Time, Turn},
};
use crate::{
    games::go::{Action, Moveset, Shields, rating::EVEN},
    sim::{Control, Health, Log, Millis, Outcome, Side, Sides},
};

/// What a side keeps in mind, beside its creatures.
#[derive(Clone, Default, PartialEq)]
pub struct Trainer {
    /// The place of the member on the field, who has the team's shields.
    pub active: usize,
    /// On the battle's clock.
    pub last_switch: Option<Millis>,
    /// Whether it has thought of switching, since the two on the field met.
    has_weighed: bool,
    /// `None` while the computer plays.
    pub hand: Option<Hand>,
    line: Line,
}

/// What a person has asked for, until it can be done.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Hand {
    pub throw: Option<u8>,
    pub is_shield_raised: bool,
    pub send: Option<usize>,
}

impl Trainer {
    pub fn new(control: Control) -> Self {
        Self {
            hand: (control == Control::Manual).then(default),
            ..default()
        }
    }

    /// A person who acts has the side from then on.
    pub fn obey(&mut self, act: Act) {
        let hand = self.hand.get_or_insert_default();
        match act {
            Act::Throw(slot) => hand.throw = Some(slot),
            Act::Hold => hand.throw = None,
            Act::Shield(is_raised) => hand.is_shield_raised = is_raised,
            Act::Send(member) => hand.send = Some(member),
        }
    }

    /// How much longer the clock must run before it may switch.
    pub fn until_switch(&self, clock: Millis, tuning: &Tuning) -> Millis {
        self.last_switch
            .map_or(Millis::ZERO, |last| last + tuning.switch_timer_ms - clock)
    }
}

/// A member to send in, and what its trainer weighed.
type Change = (usize, Vec<Prospect>);

pub struct Battle<'b, 'a> {
    pub teams: Sides<&'b mut [Battler<'a>]>,
    pub trainers: &'b mut Sides<Trainer>,
}

impl<'a> Battle<'_, 'a> {
    fn active(&self, side: Side) -> &Battler<'a> {
        &self.teams[side][self.trainers[side].active]
    }

    fn duel(&self) -> Duel<'a> {
        Side::each(|side| *self.active(side))
    }

    fn on_field(&mut self) -> Sides<&mut Battler<'a>> {
        let [a, b] = &mut self.teams;
        [
            &mut a[self.trainers[Side::A].active],
            &mut b[self.trainers[Side::B].active],
        ]
    }

    pub fn enter(&self, at: &mut Turn<impl Log<Event>>) {
        enter(&self.duel(), at);
    }

    /// Everyone's damage to the foe on the field, after a change of foe, stats, stages or constants.
    pub fn recompute(&mut self, tuning: &Tuning) {
        let duel = self.duel();
        for one in self.teams.iter_mut().flat_map(|team| team.iter_mut()) {
            one.recompute(&duel[one.side.other()], tuning);
        }
    }

    /// Sending one in after a faint takes a turn, in which nobody attacks. A switch takes only the
    /// turn of the side that makes it.
    pub fn play_turn(&mut self, at: &mut Turn<impl Log<Event>>) {
        if self.on_field().iter().any(|one| one.health.has_fainted()) {
            for one in self.on_field() {
                one.action = Action::lasting(1, at.time.turn);
                one.fast_move = FastMove {
                    is_idle: true,
                    ..default()
                };
            }
            let changes = Side::each(|side| self.replacement(side, at.time, at.tuning));
            self.send_in(changes, at);
            return at.pass(0);
        }
        let changes = Side::each(|side| self.switch(side, at.time, at.tuning));
        let sits_out = changes.each_ref().map(Option::is_some);
        self.send_in(changes, at);

        let before = self.duel();
        let orders = Side::each(|side| Orders {
            sits_out: sits_out[side],
            ..self.orders(&before, side, sits_out[side], at)
        });
        let mut duel = before;
        turn::play(&mut duel, orders, at);
        for side in Side::BOTH {
            let trainer = &mut self.trainers[side];
            self.teams[side][trainer.active] = duel[side];
            if let Some(hand) = &mut trainer.hand {
                hand.is_shield_raised &= duel[side].shields == before[side].shields;
            }
        }
    }

    fn orders(
        &mut self,
        duel: &Duel,
        side: Side,
        sits_out: bool,
        at: &mut Turn<impl Log<Event>>,
    ) -> Orders {
        let (me, Trainer { hand, line, .. }) = (&duel[side], &mut self.trainers[side]);
        match hand {
            Some(hand) => {
                let is_ready = |slot: &mut u8| {
                    me.wait(at.time.turn) == 0 && me.affordable().any(|one| one.slot == *slot)
                };
                let decision = match hand.throw.take_if(is_ready) {
                    Some(slot) => Decision::Throw(slot, Reason::ByHand),
                    None => Decision::Hold(Reason::ByHand),
                };
                let is_raised = hand.is_shield_raised;
                Orders {
                    decision: Some(decision),
                    guard: Guard::ByHand { is_raised },
                    ..default()
                }
            }
            None if !sits_out && me.contender.play(side, at.tuning) == Play::Best => {
                line.orders(duel, side, at)
            }
            None => default(),
        }
    }

    /// The members that could come in.
    fn bench(&self, side: Side) -> impl Iterator<Item = usize> {
        let is_waiting = move |&place: &usize| {
            place != self.trainers[side].active && !self.teams[side][place].health.has_fainted()
        };
        (0..self.teams[side].len()).filter(is_waiting)
    }

    /// The member that a person has named, if it can come in.
    fn named(&mut self, side: Side) -> Option<Change> {
        let named = self.trainers[side].hand.as_mut()?.send.take()?;
        self.bench(side)
            .any(|place| place == named)
            .then(|| (named, Vec::new()))
    }

    /// For one that has fainted: the best counter, or the next in order if the foe has fainted too.
    fn replacement(&mut self, side: Side, time: Time, tuning: &Tuning) -> Option<Change> {
        if !self.active(side).health.has_fainted() {
            return None;
        }
        if let Some(named) = self.named(side) {
            return Some(named);
        }
        if self.bench(side).count() < 2 || self.active(side.other()).health.has_fainted() {
            return Some((self.bench(side).next()?, Vec::new()));
        }
        let prospect = |member| self.prospect(side, member, time, tuning);
        let considered = Vec::from_iter(self.bench(side).map(prospect));
        Some((best_of(&considered)?.member, considered))
    }

    /// The computer thinks of it once for each foe, as soon as it is free and the timer allows. It
    /// leaves a duel that it would lose badly, for a member that would win.
    fn switch(&mut self, side: Side, time: Time, tuning: &Tuning) -> Option<Change> {
        let may_switch = self.trainers[side].until_switch(time.clock, tuning) == Millis::ZERO;
        if self.active(side).wait(time.turn) > 0 {
            return None;
        }
        if self.trainers[side].hand.is_some() {
            return self.named(side).filter(|_| may_switch);
        }
        if !may_switch || std::mem::replace(&mut self.trainers[side].has_weighed, true) {
            return None;
        }
        self.bench(side).next()?;
        let prospect = |member| self.prospect(side, member, time, tuning);
        let staying = prospect(self.trainers[side].active);
        if staying.rating >= tuning.switch_below {
            return None;
        }
        let mut considered = Vec::from_iter(self.bench(side).map(prospect));
        let best = best_of(&considered).filter(|best| best.rating > EVEN)?;
        let member = best.member;
        considered.insert(0, staying);
        Some((member, considered))
    }

    /// How a member would fare against the foe on the field, if both kept to the rules.
    fn prospect(&self, side: Side, member: usize, mut time: Time, tuning: &Tuning) -> Prospect {
        let mut duel = self.duel();
        if member != self.trainers[side].active {
            duel[side] = self.teams[side][member];
            let (newcomer, leaving) = (&mut duel[side], self.active(side));
            (newcomer.shields, newcomer.action) = (leaving.shields, leaving.action);
            newcomer.fast_move.is_idle = leaving.fast_move.is_idle;
            meet(duel.each_mut(), tuning);
        }
        // The turn that is beginning has yet to be played.
        time.turn -= 1;
        let duel = turn::foresee(duel, time, tuning);
        let name = duel[side].creature().fighter.species.name.clone();
        Prospect {
            member,
            name,
            rating: turn::rating(&duel, side),
        }
    }

    /// One that leaves keeps its HP and its energy, loses its stages and any passing form, and hands on the shields.
    fn send_in(&mut self, changes: Sides<Option<Change>>, at: &mut Turn<impl Log<Event>>) {
        if changes.iter().all(Option::is_none) {
            return;
        }
        for (side, change) in Side::BOTH.into_iter().zip(&changes) {
            let (team, trainer) = (&mut self.teams[side], &mut self.trainers[side]);
            trainer.has_weighed = false;
            let Some((member, _)) = *change else { continue };
            if !team[trainer.active].health.has_fainted() {
                trainer.last_switch = Some(at.time.clock);
                let name = &team[member].creature().fighter.species.name;
                at.record(side, || Event::Switch {
                    member,
                    name: name.clone(),
                });
            }
            let leaving = &mut team[trainer.active];
            leaving.form = leaving.form.after_switch();
            (leaving.stages, leaving.fast_move) = (leaving.form.stages(), default());
            team[member].shields = std::mem::replace(&mut team[trainer.active].shields, Shields(0));
            trainer.active = member;
            trainer.hand.iter_mut().for_each(|hand| hand.throw = None);
        }
        meet(self.on_field(), at.tuning);
        self.recompute(at.tuning);
        for (side, change) in Side::BOTH.into_iter().zip(changes) {
            if let Some((member, considered)) = change {
                at.record(side, || {
                    entrance(self.active(side), member, None, considered)
                });
            }
        }
    }

    /// The result, if the battle is over.
    pub fn verdict(&self, at: &Turn<impl Log<Event>>) -> Option<Outcome> {
        let total = |side: Side| Health::total(self.teams[side].iter().map(|one| one.health));
        verdict(Side::each(total), at)
    }

    pub fn play_out(&mut self, at: &mut Turn<impl Log<Event>>) -> Outcome {
        loop {
            at.time.turn += 1;
            self.play_turn(at);
            if let Some(outcome) = self.verdict(at) {
                return outcome;
            }
        }
    }
}

/// The earliest of equals.
fn best_of(prospects: &[Prospect]) -> Option<&Prospect> {
    prospects.iter().rev().max_by_key(|one| one.rating)
}

/// Logs the leads.
#[inline]
pub fn enter([a, b]: &Duel, at: &mut Turn<impl Log<Event>>) {
    let constants = &at.tuning.base;
    for (me, foe) in [(a, b), (b, a)] {
        at.record(me.side, || {
            let searches = me.creature().searches(constants);
            let automatic = || Moveset::automatic(me.creature(), foe.creature(), constants);
            entrance(me, 0, searches.then(automatic), Vec::new())
        });
    }
}

fn entrance(
    me: &Battler,
    member: usize,
    automatic: Option<Moveset>,
    considered: Vec<Prospect>,
) -> Event {
    let state = (me.health, me.energy, me.shields);
    Event::Enter {
        member,
        arrival: me.creature().arrival(state, me.moves.moveset(), automatic),
        form: me.form,
        considered,
    }
}

/// The result for these totals of HP, if the battle is over.
#[inline]
pub fn verdict(sides: Sides<Health>, at: &Turn<impl Log<Event>>) -> Option<Outcome> {
    if sides.iter().any(|side| side.has_fainted()) {
        return Some(Outcome::knockout(at.now(), sides));
    }
    at.is_out_of_time()
        .then(|| Outcome::timeout(at.now(), sides))
}
