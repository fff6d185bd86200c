//! Cups: leagues that let in only some species.

use std::{collections::BTreeSet, sync::Arc};

use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Fighter, Move, Tuning, stats::MOST_LEVEL, tuning::LITTLE_CAP};
use crate::{
    data::{
        Record, Word,
        files::csv::cell,
        names, number,
        record::{Column, Holds, may, need},
    },
    text::{At, Result},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cup {
    pub name: String,
    /// The CP caps that it is played at, the lowest first. With none, it may be played in any league.
    #[serde(default)]
    pub cp_caps: Vec<u32>,
    #[serde(default)]
    pub level_cap: Option<u32>,
    /// Whether it ranks species whose stat product is too low for the plain league.
    #[serde(default)]
    pub low_stat_product: bool,
    /// Filters, each written as its kind and its values: `type fire water`. One that holds only in
    /// some leagues has their caps in front: `1500 id azumarill`.
    #[serde(default)]
    pub include: Vec<String>,
    #[serde(default)]
    pub exclude: Vec<String>,
}

impl Record for Cup {
    const WHAT: &str = "cup";
    const TABLE: &[&str] = &["cups"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        may(&["cp_caps", "league"], Holds::Other(read_caps)).fixed(),
        may(&["level_cap"], Holds::Whole(1, 999)).fixed(),
        may(
            &["low_stat_product", "includeLowStatProduct"],
            Holds::Switch,
        )
        .fixed(),
        may(&["include"], Holds::Other(read_filters)).fixed(),
        may(&["exclude"], Holds::Other(read_filters)).fixed(),
    ];

    fn name(&self) -> &str {
        &self.name
    }
}

fn read_caps(caps: &Value) -> Result<Value> {
    let caps = cell(caps);
    let caps = caps
        .split('/')
        .filter(|cap| !cap.is_empty())
        .map(|cap| number::parse_whole(cap, 10..=100_000));
    Ok(json!(caps.collect::<Result<BTreeSet<_>>>()?))
}

/// A cell joins its filters with `/`. The game master has an object for each.
fn read_filters(filters: &Value) -> Result<Value> {
    let text = |filter: &Value| {
        let Some(kind) = filter.get("filterType") else {
            return cell(filter);
        };
        let list = |field: &str| filter[field].as_array().into_iter().flatten().map(cell);
        let with_shadows = filter["includeShadows"] == 1 || filter["includeShadows"] == true;
        let shadows = list("values").map(|id| id + "_shadow");
        let shadows = shadows.filter(|_| with_shadows);
        chain!(list("leagues"), [cell(kind)], list("values"), shadows).join(" ")
    };
    Ok(match filters {
        Value::Array(filters) => filters.iter().map(text).collect(),
        other => json!(Vec::from_iter(cell(other).split('/').map(str::trim))),
    })
}

impl Cup {
    /// The CP cap and the level cap that it is played at. Where it allows several, `tuning` chooses.
    pub fn caps(&self, tuning: &Tuning) -> [u32; 2] {
        // Older game masters give the Little cups no cap, though all of them are played at the same one.
        let is_little = self.cp_caps.is_empty() && self.name.starts_with("little");
        let cp_caps = if is_little {
            &[LITTLE_CAP]
        } else {
            &self.cp_caps[..]
        };
        let lowest = cp_caps
            .first()
            .filter(|_| !cp_caps.contains(&tuning.cp_cap));
        let level_cap = self.level_cap.map(|level| level.min(MOST_LEVEL as u32));
        [
            *lowest.unwrap_or(&tuning.cp_cap),
            level_cap.unwrap_or(tuning.level_cap),
        ]
    }

    /// Its rules in the league of `cp_cap`.
    pub fn in_league(&self, cp_cap: u32) -> Result<Admission> {
        let read = |filters: &[String]| -> Result<Vec<_>> {
            let parse = |text: &String| Filter::parse(text, cp_cap).transpose();
            filters.iter().filter_map(parse).collect()
        };
        let include = read(&self.include).at("include")?;
        let (ids, others) = include.into_iter().partition(|one| one.kind == Kind::Id);
        Ok(Admission {
            ids,
            others,
            exclude: read(&self.exclude).at("exclude")?,
        })
    }
}

pub struct Admission {
    /// The includes that name species, and the rest of them.
    ids: Vec<Filter>,
    others: Vec<Filter>,
    exclude: Vec<Filter>,
}

impl Admission {
    pub fn admits(&self, fighter: &Fighter) -> bool {
        let id = &fighter.species.id;
        let is_only_by_name = self.others.is_empty() && !self.ids.is_empty();
        let excludes = |filter: &Filter| {
            filter.matches(fighter)
                || (filter.kind == Kind::Id && filter.has(id.trim_end_matches("_shadow")))
        };
        self.ids.iter().any(|filter| filter.has(id))
            || (!is_only_by_name
                && self.others.iter().all(|filter| filter.matches(fighter))
                && !self.exclude.iter().any(excludes))
    }
}

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Kind {
    Id,
    Type,
    Tag,
    Dex,
    Cost,
    Distance,
    Evolution,
    Move,
    MoveType,
}

struct Filter {
    kind: Kind,
    /// Folded.
    values: Vec<String>,
}

impl Filter {
    /// `None` if it is for other leagues.
    fn parse(text: &str, cp_cap: u32) -> Result<Option<Self>> {
        let mut words = text.split_whitespace().peekable();
        let is_cap = |word: &&str| word.parse::<u32>().is_ok();
        let leagues = Vec::from_iter(words.peeking_take_while(is_cap));
        let filter = Self {
            kind: Kind::parse(words.next().unwrap_or_default())?,
            values: words.map(names::fold).collect(),
        };
        let holds = leagues.is_empty() || leagues.contains(&cp_cap.to_string().as_str());
        Ok(holds.then_some(filter))
    }

    fn has(&self, value: &str) -> bool {
        self.values.contains(&names::fold(value))
    }

    fn matches(&self, fighter: &Fighter) -> bool {
        let species = &fighter.species;
        let has_type =
            |one: &Arc<Move>| !one.id.starts_with("HIDDEN_POWER") && self.has(one.kind.name());
        let has_number =
            |number: Option<u32>| number.is_some_and(|number| self.has(&number.to_string()));
        let bound = |end: Option<&String>| end.and_then(|number| number.parse().ok()).unwrap_or(0);
        match self.kind {
            Kind::Id => self.has(&species.id),
            Kind::Type => species.types.iter().any(|kind| self.has(kind.name())),
            Kind::Tag => {
                species.tags.iter().any(|tag| self.has(tag))
                    || (species.shadow && self.has("shadow"))
            }
            Kind::Dex => self
                .values
                .chunks(2)
                .any(|ends| (bound(ends.first())..=bound(ends.last())).contains(&species.dex)),
            Kind::Cost => has_number(species.third_move_cost),
            Kind::Distance => has_number(species.buddy_distance),
            Kind::Evolution => has_number(Some(species.evolution_stage)),
            Kind::Move => fighter.moves().any(|one| self.has(&one.id)),
            Kind::MoveType => fighter.fast.iter().chain(&fighter.charged).any(has_type),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        data::{Record, number, raw::TableRow},
        games::go::current::Go,
        sim::testing::embedded,
    };

    /// Those of four that a cup admits, with filters as the game master writes them.
    fn admitted(include: Value, exclude: Value) -> String {
        let fields = json!({"name": "cup", "include": include, "exclude": exclude});
        let row = TableRow::new("", fields.as_object().unwrap(), number::Marks::Usual);
        let (admission, catalogue) = (
            Cup::from_row(&row).unwrap().in_league(1500).unwrap(),
            embedded::<Go>(),
        );
        let admits = |id: &&str| {
            admission
                .admits(&Fighter::plain(catalogue.species.find(id).unwrap(), &catalogue).unwrap())
        };
        Vec::from_iter(
            ["azumarill", "quagsire", "quagsire_shadow", "altaria"]
                .into_iter()
                .filter(admits),
        )
        .join(" ")
    }

    fn filter(kind: &str, values: Value) -> Value {
        json!({"filterType": kind, "values": values})
    }

    #[test]
    fn a_species_must_match_every_include_and_no_exclude_unless_it_is_named() {
        let (water, altaria) = (
            filter("type", json!(["water"])),
            filter("id", json!(["altaria"])),
        );
        assert_eq!(
            admitted(json!([water, filter("dex", json!([190, 400]))]), json!([])),
            "quagsire quagsire_shadow"
        );
        assert_eq!(
            admitted(json!([water]), json!([filter("tag", json!(["shadow"]))])),
            "azumarill quagsire"
        );
        assert_eq!(admitted(json!([altaria]), json!([])), "altaria");
        assert_eq!(
            admitted(
                json!([water, altaria]),
                json!([filter("type", json!(["dragon", "ground"]))])
            ),
            "azumarill altaria"
        );
    }

    /// Azumarill is 184, Quagsire 195 and Altaria 334. Only Altaria walks 1 km and pays 10,000.
    #[test]
    fn a_filter_may_have_several_ranges_of_numbers_or_go_by_cost_or_distance() {
        let included = |kind, values| admitted(json!([filter(kind, values)]), json!([]));
        assert_eq!(
            included("dex", json!([1, 190, 300, 400])),
            "azumarill altaria"
        );
        assert_eq!(included("cost", json!([10_000])), "altaria");
        assert_eq!(included("distance", json!([1])), "altaria");
    }

    #[test]
    fn an_excluded_id_covers_its_shadow_in_the_leagues_that_it_is_for() {
        let excluded =
            |league| json!([{"filterType": "id", "values": ["quagsire"], "leagues": [league]}]);
        assert_eq!(admitted(json!([]), excluded(1500)), "azumarill altaria");
        assert_eq!(
            admitted(json!([]), excluded(2500)),
            "azumarill quagsire quagsire_shadow altaria"
        );
    }
}
