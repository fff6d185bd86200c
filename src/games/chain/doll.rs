//! A doll as its string gives it, `knight:at=1/2,facing=e`, and a side's dolls together.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Catalogue, Cell, Facing, Move,
    board::COLUMNS,
    catalogue::{Kind, MOST_SECONDARY},
};
use crate::{
    data::{Record, Word},
    sim::{Control, Entrant, Member, Side, Spec},
    text::{At, Result, bail},
};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Doll {
    pub kind: Arc<Kind>,
    /// The offensive one, the support one, and then the secondary ones.
    pub moves: Vec<Arc<Move>>,
    /// The automatic manager leaves these two as they are.
    pub at: Option<Cell>,
    pub facing: Option<Facing>,
    /// Where it begins, if it has no `at`. The manager may move it from there.
    #[serde(default)]
    pub start: Option<Cell>,
    pub control: Option<Control>,
}

impl Doll {
    pub const PRIMARIES: usize = 2;

    pub fn plain(kind: &Arc<Kind>, catalogue: &Catalogue) -> Result<Self> {
        let find = |name: &str| catalogue.moves.find(name).cloned();
        let mut moves = vec![
            find(&kind.offensive).at("offensive")?,
            find(&kind.support).at("support")?,
        ];
        moves.extend(catalogue.moves.find_all(&kind.secondary).at("secondary")?);
        let doll = Self {
            kind: kind.clone(),
            moves,
            at: None,
            facing: None,
            start: None,
            control: None,
        };
        doll.check_moves().map(|()| doll)
    }

    pub fn read(member: &Member, catalogue: &Catalogue) -> Result<Self> {
        let mut kind = catalogue.dolls.find(&member.name)?.clone();
        let (mut at, mut facing, mut start, mut control) = (None, None, None, None);
        let known = ["at", "facing", "start", "control"].into_iter();
        member.read_keys(known.chain(Kind::figure_names()), |key, value| {
            match key {
                "at" => at = Some(value.parse()?),
                "start" => start = Some(value.parse()?),
                "facing" => facing = Some(Facing::parse(value)?),
                "control" => control = Some(Control::parse(value)?),
                figure => kind = Arc::new(kind.with(figure, value)?),
            }
            Ok(())
        })?;
        Ok(Self {
            at,
            facing,
            start,
            control,
            ..Self::plain(&kind, catalogue)?
        })
    }

    /// Its first cell, unless that is left to chance.
    #[inline]
    pub fn first_cell(&self) -> Option<Cell> {
        self.at.or(self.start)
    }

    fn check_moves(&self) -> Result<()> {
        if !(Self::PRIMARIES..=Self::PRIMARIES + MOST_SECONDARY).contains(&self.moves.len()) {
            bail!("chain-error-move-count", limit = MOST_SECONDARY);
        }
        let secondaries = &self.moves[Self::PRIMARIES..];
        if let Some(one) = secondaries.iter().find(|one| one.trigger.is_none()) {
            bail!("chain-error-no-trigger", name = &one.name);
        }
        Ok(())
    }
}

impl Entrant for Doll {
    fn name(&self) -> &str {
        &self.kind.name
    }

    fn check(&self) -> Result<()> {
        self.kind.check()?;
        self.moves.iter().try_for_each(|one| one.check())?;
        self.check_moves()
    }

    fn check_beside(&self, earlier: &Self) -> Result<()> {
        let Some((at, theirs)) = self.first_cell().zip(earlier.first_cell()) else {
            return Ok(());
        };
        let (name, own) = (self.name(), at.to_string());
        let (earlier, other) = (earlier.name(), theirs.to_string());
        if at == theirs {
            bail!("chain-error-same-cell", earlier, name, own);
        } else if at.half() != theirs.half() {
            bail!("chain-error-other-half", name, own, earlier, other);
        }
        Ok(())
    }
}

pub fn check_half(spec: &Spec, side: Side) -> Result<()> {
    for Member { name, keys, .. } in &spec.members {
        let cells = keys.iter().filter(|(key, _)| key == "at" || key == "start");
        for cell in cells.flat_map(|(_, cell)| cell.parse::<Cell>()) {
            if cell.half() != side {
                let first = [0, COLUMNS / 2][side];
                let last = first + COLUMNS / 2 - 1;
                let (cell, side) = (cell.to_string(), side.letter());
                bail!("chain-error-off-its-half", name, cell, side, first, last);
            }
        }
    }
    Ok(())
}
