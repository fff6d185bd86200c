//! Events as lines of a log, for the command line, the window and the library alike.

use crate::{
    sim::{AnyEntrant, AnyEvent, AnySetup, FighterId, Setting, Side, SideName, Sides, Timed},
    text::{self, Message, message},
};

impl AnySetup {
    /// The display names of sides A and B.
    pub(crate) fn names(&self) -> Sides<String> {
        SideName::of_both(self.entrants.each_ref()).map(|name| name.to_string())
    }

    /// Each event of a log, with its line of text.
    pub(crate) fn lines<'a>(
        &self,
        log: &'a [Timed<AnyEvent>],
    ) -> impl Iterator<Item = (&'a Timed<AnyEvent>, Message)> {
        log.iter().scan([0, 0], |places, timed| {
            timed.follow(places);
            Some((timed, self.line(timed, *places)))
        })
    }

    /// An event's line of text, given the place of each side's active member. See [`present`].
    pub(crate) fn line(
        &self,
        Timed { side, event, .. }: &Timed<AnyEvent>,
        places: Sides<usize>,
    ) -> Message {
        let [me, foe] = [*side, side.other()].map(|side| FighterId::new(side, places[side]));
        let [me, target] = [me, event.target(foe).unwrap_or(foe)].map(|who| self.name_of(who));
        event.line(*side, &me, &target)
    }

    /// A member's display name. If the other team has one of that name too, the side's letter is added.
    pub(crate) fn name_of(&self, FighterId { side, place }: FighterId) -> String {
        let (team, foes) = (&self.entrants[side], &self.entrants[side.other()]);
        let is_shared =
            (0..foes.size()).any(|other| foes.member_name(other) == team.member_name(place));
        let name = numbered(team, place);
        if is_shared {
            format!("{name} {}", side.letter())
        } else {
            name
        }
    }
}

impl Setting {
    /// The log's line for a constant that changes during a fight.
    pub(crate) fn line(&self) -> Message {
        message!("log-set", key = &self.key, value = text::local(&self.value))
    }
}

/// The place in its team of each side's active member, as of the last event of `log`.
pub fn present(log: &[Timed<AnyEvent>]) -> Sides<usize> {
    Side::each(|side| {
        let brought = |timed: &Timed<AnyEvent>| timed.event.brings_in(timed.side);
        let last = log.iter().filter_map(brought).rfind(|one| one.side == side);
        last.map_or(0, |fighter| fighter.place)
    })
}

/// The log's line for a hit in a game with types. `effect` is the type chart's multiplier, and `hp` is
/// what the foe has left.
pub fn hit_line(
    [name, foe]: [&str; 2],
    attack: impl Into<Message>,
    [damage, hp]: [u32; 2],
    effect: f64,
    crit: bool,
) -> Message {
    let attack = attack.into();
    let effect = match effect {
        0.0 => return message!("log-immune", name, attack, foe),
        1.0 => "plain",
        ..1.0 => "resisted",
        _ => "super",
    };
    message!("log-hit", name, attack, damage, crit, effect, foe, hp)
}

/// A member's name, with a number if an earlier member has the same name: "Fox 2".
fn numbered(team: &AnyEntrant, place: usize) -> String {
    let name = team.member_name(place);
    let is_namesake = |&earlier: &usize| team.member_name(earlier) == name;
    match (0..place).filter(is_namesake).count() {
        0 => name.to_owned(),
        namesakes => format!("{name} {}", namesakes + 1),
    }
}
