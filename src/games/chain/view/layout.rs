//! The board as a person lays it out before the first round. It goes into the fighter strings, so the
//! odds, the lab and a restart all have it.

use crate::{
    data::Word,
    games::chain::{Act, Cell, Chain, Doll, Facing, Post},
    sim::{FighterId, Input, Millis, Setup, Side, Sides, Spec, Team, TimedInput},
};

pub const KEYS: &[&str] = &["at", "facing", "start"];

/// One doll, put on a cell or turned.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub who: FighterId,
    pub post: Post,
}

impl Placement {
    pub fn act(self) -> Act {
        Act::Arrange {
            doll: self.who.place,
            post: self.post,
        }
    }

    /// The same fight, with this placement played by hand in the management round at `now`.
    pub fn played_in(self, setup: &Setup<Chain>, now: Millis) -> Setup<Chain> {
        let mut setup = setup.clone();
        setup.inputs.retain(|input| input.time <= now);
        let (side, act) = (self.who.side, self.act());
        let input = Input::Act { side, act };
        setup.inputs.push(TimedInput { time: now, input });
        setup
    }

    /// The teams that start on `board`, with this placement made. Its side stays as it is put, and
    /// the other starts where it is now.
    pub fn laid_out(
        self,
        teams: &Sides<Team<Doll>>,
        board: &Sides<Vec<Post>>,
    ) -> Sides<Team<Doll>> {
        let (Self { who, post }, mut board) = (self, board.clone());
        let own = &mut board[who.side];
        let vacated = own[who.place].at;
        for other in own.iter_mut().filter(|other| other.at == post.at) {
            other.at = vacated;
        }
        own[who.place] = post;
        Side::each(|side| {
            let put = |(doll, post): (&Doll, &Post)| match doll.clone() {
                doll if side == who.side => Doll {
                    at: Some(post.at),
                    facing: Some(post.facing),
                    start: None,
                    ..doll
                },
                doll => Doll {
                    start: doll.at.is_none().then_some(post.at),
                    ..doll
                },
            };
            Vec::from_iter(teams[side].iter().zip(&board[side]).map(put)).into()
        })
    }
}

pub fn is_in(spec: &Spec) -> bool {
    cleared(spec) != *spec
}

pub fn cleared(spec: &Spec) -> Spec {
    let mut spec = spec.clone();
    for member in &mut spec.members {
        member.keys.retain(|(key, _)| !KEYS.contains(&key.as_str()));
    }
    spec
}

/// The string of a team, with the cells and arrows that the team has.
pub fn written(spec: &Spec, team: &[Doll]) -> Spec {
    let mut spec = cleared(spec);
    for (member, doll) in spec.members.iter_mut().zip(team) {
        let [at, start] = [doll.at, doll.start].map(|cell| cell.map(|cell| cell.to_string()));
        let facing = doll.facing.map(|facing| facing.name().to_owned());
        for (key, value) in KEYS.iter().zip([at, facing, start]) {
            value.iter().for_each(|value| member.set(key, value));
        }
    }
    spec
}

/// The same layout on the other half of the board.
pub fn turned_round(spec: &Spec) -> Spec {
    let mut spec = spec.clone();
    for (key, value) in spec.members.iter_mut().flat_map(|member| &mut member.keys) {
        match (key.as_str(), value.parse::<Cell>(), Facing::parse(value)) {
            ("at" | "start", Ok(cell), _) => *value = cell.seen_by(Side::B).to_string(),
            ("facing", _, Ok(facing)) => *value = facing.seen_by(Side::B).name().to_owned(),
            _ => {}
        }
    }
    spec
}
