//! Dolls and their moves. A move is an effect, a magnitude, an area and a trigger, in any combination.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    data::{
        Figures, GameData, RawTables, Record, Word,
        record::{Column, Holds, may, need},
        table::{Table, tables},
    },
    text::{Result, bail},
};

pub const MOST_SECONDARY: usize = 16;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    #[default]
    Damage,
    Heal,
    AttackBuff,
    AttackDebuff,
    DefenceBuff,
    DefenceDebuff,
    Poison,
}

impl Effect {
    pub fn is_harmful(self) -> bool {
        matches!(
            self,
            Self::Damage | Self::AttackDebuff | Self::DefenceDebuff | Self::Poison
        )
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Area {
    /// The other doll of the contact.
    #[default]
    Contact,
    Own,
    /// The eight cells around its user.
    Adjacent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Trigger {
    Activated,
    /// For both dolls of a contact, as is the next.
    AllyContact,
    EnemyContact,
    ReceivePrimary,
    ReceiveOffensive,
    ReceiveSupport,
    MakePrimary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub name: String,
    pub effect: Effect,
    /// HP, stacks, or points of poison.
    pub magnitude: f64,
    #[serde(default)]
    pub area: Area,
    /// What fires it as a secondary move. A primary one needs none.
    #[serde(default)]
    pub trigger: Option<Trigger>,
}

impl Record for Move {
    const WHAT: &str = "move";
    const TABLE: &[&str] = &["moves"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        need(&["effect"], Holds::Word(Effect::NAMES)),
        need(&["magnitude"], Holds::Real(0.0, 10_000.0)),
        may(&["area"], Holds::Word(Area::NAMES)),
        may(&["trigger"], Holds::Word(Trigger::NAMES)),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn check_together(&self) -> Result<()> {
        if self.counts_whole("magnitude") && self.magnitude.fract() != 0.0 {
            let magnitude = self.magnitude;
            bail!("chain-error-magnitude-not-whole", magnitude);
        }
        Ok(())
    }

    fn counts_whole(&self, _: &str) -> bool {
        !matches!(self.effect, Effect::Damage | Effect::Heal)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    pub name: String,
    pub hp: f64,
    pub offensive: String,
    pub support: String,
    #[serde(default)]
    pub secondary: Vec<String>,
}

impl Record for Kind {
    const WHAT: &str = "doll";
    const TABLE: &[&str] = &["dolls"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        need(&["hp"], Holds::Real(0.1, 100_000.0)),
        need(&["offensive"], Holds::Link),
        need(&["support"], Holds::Link),
        may(&["secondary"], Holds::Links),
    ];

    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub dolls: Table<Kind>,
    pub moves: Table<Move>,
}

impl Catalogue {
    fn check(&self) -> Result<()> {
        self.dolls.check_each(|one| self.check_links(one))
    }

    fn check_links(&self, one: &Arc<Kind>) -> Result<()> {
        super::Doll::plain(one, self).map(drop)
    }
}

impl GameData for Catalogue {
    const GAME: &str = "chain";
    const EMBEDDED: &str = include_str!("../../../data/chain.json");

    fn from_tables(tables: &RawTables) -> Result<Self> {
        let rows = tables.main_table(Kind::TABLE)?;
        let mut catalogue = Self {
            dolls: Table::default(),
            moves: Table::read(&tables.table(Move::TABLE)?)?,
        };
        catalogue.dolls =
            Table::read_with(&rows, Kind::from_row, |one| catalogue.check_links(one))?;
        Ok(catalogue)
    }

    tables!(Kind: dolls, moves);

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        let kind = self.dolls.find(name)?;
        let primaries = [&kind.offensive, &kind.support].into_iter();
        let moves = self.moves.figures(primaries.chain(&kind.secondary))?;
        Ok([vec![kind.figures()], moves].concat())
    }

    fn move_names(&self) -> Vec<&str> {
        self.moves.names()
    }
}
