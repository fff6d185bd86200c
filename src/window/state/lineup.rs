//! Changing who is in an army, and where each member starts.

use crate::sim::{FighterId, Member, Side, Sides, Spec, Tile};

impl Spec {
    /// The places of the members of each kind, which differ in nothing but where they start.
    pub(crate) fn kinds(&self) -> Vec<Vec<usize>> {
        let mut kinds = Vec::<Vec<usize>>::new();
        for (place, member) in self.members.iter().enumerate() {
            match kinds
                .iter_mut()
                .find(|kind| self.members[kind[0]].is_like(member))
            {
                Some(kind) => kind.push(place),
                None => kinds.push(vec![place]),
            }
        }
        kinds
    }

    /// Adds a member after the last of its kind, so that the fighter string stays short.
    pub(crate) fn enlist(&mut self, member: Member) {
        let last = self.members.iter().rposition(|own| own.is_like(&member));
        self.members
            .insert(last.map_or(self.members.len(), |last| last + 1), member);
    }

    /// Gives the army `count` members like `model`. The last go first, and a new one starts as near to `model` as is free.
    pub(crate) fn set_count(&mut self, model: &Member, count: usize) {
        let mut met = 0;
        self.members.retain(|own| {
            met += usize::from(own.is_like(model));
            !own.is_like(model) || met <= count
        });
        (met..count).for_each(|_| self.enlist(model.clone()));
    }
}

/// Both armies, with a starting tile for every member.
#[derive(Clone, PartialEq)]
pub struct Lineup(pub Sides<Spec>);

impl Lineup {
    /// Who starts on a tile.
    pub fn at(&self, tile: Tile) -> Option<FighterId> {
        let of = |side: Side| {
            Some(FighterId::new(
                side,
                self.0[side]
                    .members
                    .iter()
                    .position(|one| one.start == Some(tile))?,
            ))
        };
        Side::BOTH.into_iter().find_map(of)
    }

    /// Adds a member on a tile, unless somebody starts there.
    pub fn add(&mut self, side: Side, member: &Member, tile: Tile) {
        if self.at(tile).is_none() {
            self.0[side].enlist(Member {
                start: Some(tile),
                ..member.clone()
            });
        }
    }

    /// Moves whoever starts on one tile to another. Anyone who starts there takes the first.
    pub fn exchange(&mut self, tiles: [Tile; 2]) {
        for (who, to) in tiles
            .map(|tile| self.at(tile))
            .into_iter()
            .zip([tiles[1], tiles[0]])
        {
            who.into_iter()
                .for_each(|who| self.0[who.side].members[who.place].start = Some(to));
        }
    }

    /// Takes away whoever starts on a tile. Returns `false` if that is the last of its army, which stays.
    pub fn remove(&mut self, tile: Tile) -> bool {
        let Some(FighterId { side, place }) = self.at(tile) else {
            return true;
        };
        let is_last = self.0[side].members.len() == 1;
        if !is_last {
            self.0[side].members.remove(place);
        }
        !is_last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lineup(texts: Sides<&str>) -> Lineup {
        Lineup(texts.map(|text| text.parse().unwrap()))
    }

    fn texts(lineup: &Lineup) -> Sides<String> {
        lineup.0.each_ref().map(Spec::to_string)
    }

    #[test]
    fn a_count_adds_and_drops_only_members_of_its_kind() {
        let mut army: Spec = "ox+fox:hp=3+ox+fox".parse().unwrap();
        assert_eq!(army.kinds(), [&[0, 2][..], &[1], &[3]]);
        army.set_count(&"ox".parse().unwrap(), 1);
        army.set_count(&"fox:hp=3".parse().unwrap(), 5);
        assert_eq!(army.to_string(), "ox+fox:hp=3*5+fox");
    }

    #[test]
    fn no_two_members_are_put_on_one_tile() {
        let (mut both, ox) = (lineup(["ox@0,0+fox@0,1", "fox@5,0"]), "ox".parse().unwrap());
        both.add(Side::A, &ox, Tile::new(5, 0));
        both.add(Side::A, &ox, Tile::new(1, 1));
        both.exchange([Tile::new(0, 1), Tile::new(5, 0)]);
        assert_eq!(texts(&both), ["ox@0,0@1,1+fox@5,0", "fox@0,1"]);
    }

    #[test]
    fn an_army_keeps_its_last_member() {
        let mut both = lineup(["ox@0,0@0,1", "fox@5,0"]);
        assert_eq!(
            [(0, 0), (0, 1), (3, 3)].map(|(x, y)| both.remove(Tile::new(x, y))),
            [true, false, true]
        );
        assert_eq!(texts(&both), ["ox@0,1", "fox@5,0"]);
    }
}
