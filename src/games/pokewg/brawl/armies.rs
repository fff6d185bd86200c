//! What the lab needs to price creatures whose table has a `cost` column.

use itertools::{Itertools, chain};
use strum::VariantArray;

use super::{Brawl, Brawler, Tuning};
use crate::{
    data::{Word, names, number},
    games::pokewg::catalogue::Effect,
    sim::{
        Entrant, Team,
        armies::{self, Armies, Asset, STAT_RAISE, Variant},
    },
};

pub const DECLARED: Armies<Brawl> = Armies {
    cost: |team, _| armies::total_cost(team.iter().map(|one| one.fighter.species.cost)),
    variants,
    statuses: |_| {
        let lasting = Effect::VARIANTS
            .iter()
            .filter(|effect| !matches!(effect, Effect::Knockback | Effect::Heal));
        lasting.map(|effect| effect.name().to_owned()).collect()
    },
};

/// The first member without each of the moves that it knows, and with each base stat raised.
fn variants(team: &Team<Brawler>, tuning: &Tuning) -> Vec<Variant> {
    let known = team[0].creature(tuning).moves;
    let names = Vec::from_iter(known.iter().map(|one| &one.name).unique());
    let moves = names.iter().map(|&name| {
        let others = names
            .iter()
            .filter(|&&other| other != name)
            .map(|other| names::slug(other))
            .join("/");
        let others = if others.is_empty() {
            "none".to_owned()
        } else {
            others
        };
        Variant {
            kind: Asset::Ability,
            name: name.clone(),
            key: ("moves".to_owned(), others),
        }
    });
    let stats = team[0]
        .base_stats()
        .into_iter()
        .map(|(figure, stat)| Variant {
            kind: Asset::Stat,
            name: figure.trim_start_matches("base_").to_owned(),
            key: (
                figure.to_owned(),
                number::round(STAT_RAISE * f64::from(stat)).to_string(),
            ),
        });
    chain(moves, stats).collect()
}
