//! Who would beat the threats to a team, and whose place each should take.

use std::cmp::Reverse;

use serde::Serialize;

use super::{
    Field, SIZE, contenders,
    coverage::{Ratings, best_answers, is_win, merit, total},
    dex, teammate,
};
use crate::{lab::Entry, text::Result};

/// This many of those who beat the most threats are tried in each member's place, and the best few are shown.
const TRIED_FIXES: usize = 40;
const SHOWN_FIXES: usize = 5;

/// One of the box or of the pool that beats some of the threats.
#[derive(Serialize)]
pub struct Fix {
    #[serde(flatten)]
    pub entry: Entry,
    pub is_owned: bool,
    pub beats: Vec<String>,
    /// The member whose place it best takes. `None` if the team has room.
    pub replaces: Option<String>,
    /// How many would beat that team, new ones included.
    pub threats_after: usize,
}

impl Field<'_> {
    /// `rows` are the team's ratings.
    pub(super) fn fixes(
        &self,
        team: &[usize],
        rows: &[&Ratings],
        threats: &[usize],
    ) -> Result<Vec<Fix>> {
        let mut all = Vec::new();
        for (roster, is_owned) in [(&self.owned, true), (&self.pool, false)] {
            for (place, entry) in roster.entries.iter().enumerate() {
                // One whose change of form cannot be played might look better than it is.
                if teammate(&roster.entrants[place]).named_form().is_some() {
                    all.push((entry, &contenders(roster)[place], is_owned));
                }
            }
        }
        let beaten = self.ratings(all.iter().map(|one| one.1).collect(), threats)?;
        let wins = |one: usize| {
            let duels = threats.iter().zip(&beaten[one]);
            duels.filter_map(|(&foe, &rating)| is_win(rating).then_some(foe))
        };
        let mut tried = Vec::from_iter((0..all.len()).filter(|&one| wins(one).count() > 0));
        tried.sort_by_cached_key(|&one| Reverse((wins(one).count(), total(&beaten[one]))));
        tried.truncate(TRIED_FIXES);

        let everyone = Vec::from_iter(0..self.pool.entries.len());
        let ratings = self.ratings(tried.iter().map(|&one| all[one].1).collect(), &everyone)?;
        let dex_in = |place: usize| dex(&contenders(&self.owned)[team[place]]);
        let fix = |(&one, own): (&usize, &Ratings)| {
            let (entry, contender, is_owned) = all[one];
            let kept =
                |gone: Option<usize>| (0..team.len()).filter(move |&place| Some(place) != gone);
            let places = (0..team.len())
                .map(Some)
                .chain((team.len() < SIZE).then_some(None));
            let answers = |gone| best_answers(kept(gone).map(|place| rows[place]).chain([own]));
            let (merit, gone) = places
                .filter(|&gone| kept(gone).all(|place| dex_in(place) != dex(contender)))
                .map(|gone| (merit(&answers(gone)), gone))
                .max()?;
            let label = |foe: usize| self.pool.entries[foe].label.clone();
            let fix = Fix {
                entry: entry.clone(),
                is_owned,
                beats: wins(one).map(label).collect(),
                replaces: gone.map(|place| self.owned.entries[team[place]].label.clone()),
                threats_after: merit.0.0,
            };
            Some((merit, fix))
        };
        let mut fixes = Vec::from_iter(tried.iter().zip(&ratings).filter_map(fix));
        fixes.sort_by_key(|(merit, fix)| Reverse((*merit, fix.is_owned)));
        fixes.dedup_by_key(|(_, fix)| fix.entry.id);
        fixes.truncate(SHOWN_FIXES);
        Ok(fixes.into_iter().map(|(_, fix)| fix).collect())
    }
}
