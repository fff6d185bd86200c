//! What a reader should know of the figures for the spots, and why any are missing.

use super::{Column, Rewards, SpotRate, Spots};
use crate::{
    games::pokewg::catalogue::Catalogue,
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// Every species is at the ally's level.
    NoLevels,
    /// This many have a hunt level, and no place on a map that others have.
    OffTheMap(usize),
    RewardsFrom(String),
    /// This many are at another level than the one that their rewards are for.
    RewardsOfOtherLevel(usize),
    NoExperience,
    NoGold,
    /// This many lack a figure that others have.
    SomeUnrewarded(usize),
}

impl Caveat {
    pub(super) fn all_for(
        spots: &Spots,
        catalogue: &Catalogue,
        has_no_levels: bool,
        rewards: Option<&Rewards>,
    ) -> Vec<Self> {
        let count = |is_one: &dyn Fn(&SpotRate) -> bool| {
            Some(spots.rates.iter().filter(|rate| is_one(rate)).count()).filter(|&count| count > 0)
        };
        let [has_regions, has_experience, has_gold] =
            [Column::Region, Column::Experience, Column::Gold].map(|column| spots.has(column));
        let rewarded_level = |rate: &SpotRate| {
            let source = rewards?.catalogue.typed::<Catalogue>();
            source.counterpart(catalogue.by_id(rate.id)?)?.hunt_level
        };
        let is_at_other_level =
            |rate: &SpotRate| rewarded_level(rate).is_some_and(|level| level != rate.level);
        let is_off_the_map = |rate: &SpotRate| has_regions && rate.region.is_none();
        let is_unrewarded = |rate: &SpotRate| {
            has_experience != rate.experience_per_hour.is_some()
                || has_gold != rate.gold_per_hour.is_some()
        };
        let caveats = [
            has_no_levels.then_some(Self::NoLevels),
            count(&is_off_the_map).map(Self::OffTheMap),
            rewards.map(|rewards| Self::RewardsFrom(rewards.file.clone())),
            count(&is_at_other_level).map(Self::RewardsOfOtherLevel),
            (!has_experience).then_some(Self::NoExperience),
            (!has_gold).then_some(Self::NoGold),
            count(&is_unrewarded).map(Self::SomeUnrewarded),
        ];
        caveats.into_iter().flatten().collect()
    }

    pub fn message(&self) -> Message {
        match self {
            Self::NoLevels => message!("caveat-no-levels"),
            Self::OffTheMap(count) => message!("caveat-off-the-map", count),
            Self::RewardsFrom(file) => message!("caveat-rewards-from", file),
            Self::RewardsOfOtherLevel(count) => message!("caveat-other-level", count),
            Self::NoExperience => message!("caveat-no-experience"),
            Self::NoGold => message!("caveat-no-gold"),
            Self::SomeUnrewarded(count) => message!("caveat-unrewarded", count),
        }
    }
}
