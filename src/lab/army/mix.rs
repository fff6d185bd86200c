//! What good players will build, by the double oracle method (McMahan, Gordon and Blum, 2003): solve the game among
//! the armies found so far, search for the best reply to that mix, add it, and go on until no reply is good enough.

mod report;

use std::iter::zip;

pub use self::report::{Metagame, UnitShare, WeightedArmy};
use super::{
    Reply, Request, check_fights,
    ledger::{Fixtures, Ledger, Mix},
    race::Race,
    units_for_sale,
};
use crate::{
    lab::{Batch, Subject, field::Field, nash, order::sorted_by},
    sim::Design,
    text::{Result, Warnings},
};

/// The search is over when no reply wins more than this.
const UNBEATEN: f64 = 0.55;
/// A reply joins if it seems to win more than this, so that luck does not hide one that is over [`UNBEATEN`].
const JOINS: f64 = 0.53;
/// The default fights of the whole search, and of the check.
const SEARCH_FIGHTS: u64 = 270_000;
const CHECK_FIGHTS: u64 = 2000;
/// The share of the search's fights that one search for a reply may take.
const SHARE_OF_A_RACE: f64 = 0.04;
/// The last round begins when the fights that are left would pay for fewer than this many such searches.
const LAST_ROUND_RACES: u64 = 5;
/// Where none finds a reply to a mix that is well known, a second may take the fights of this many.
const SECOND_LOOK_RACES: u64 = 2;
/// A race may end once it has a good reply, after this many generations. So many replies then join.
const LEAST_GENERATIONS: usize = 2;
const MOST_JOINING: usize = 4;
/// The standard error to which an army's win rate against the mix is played: at first, and once replies are scarce.
const ROUGH: f64 = 0.05;
const FINE: f64 = 0.014;
/// Between those, it is this share of the last reply's lead. A mix that is easily beaten need not be well known.
const DOUBT_OF_A_LEAD: f64 = 0.2;
/// The most times that the game is solved for one mix, with more fights after each, and the share of an army's
/// standard error that those leave.
const MOST_SOLUTIONS: usize = 12;
const STEP: f64 = 0.75;
/// An army with less weight is dropped from the mix.
const LEAST_WEIGHT: f64 = 0.005;
/// The most rounds of the method. Only a game whose fights are nearly free could reach it.
const MOST_ROUNDS: usize = 400;

/// Finds the mix among armies of the units of `subject`. `show` is given each round's mix.
pub fn play(
    design: &Design,
    subject: &Subject,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
    show: &mut dyn FnMut(Metagame),
) -> Result<Metagame> {
    let spend = subject
        .at_equal_spend(design)?
        .spend
        .amount()
        .unwrap_or_default();
    let roster = units_for_sale(design, subject, warnings)?;
    design.check_side_holds(spend, &Vec::from_iter(&roster.entrants))?;
    let field = Field::level(&roster, batch)?;
    let shop = request.shop(&field, spend)?;
    let mut ledger = Ledger::new(field, &shop);

    let (fights, first_fight) = (request.fights.unwrap_or(SEARCH_FIGHTS), field.fights());
    let (race_fights, check) = (
        (SHARE_OF_A_RACE * fights as f64) as u64 + 1,
        check_fights(batch, CHECK_FIGHTS),
    );
    batch.progress.expect(fights.saturating_add(check));
    let (mut inside, mut doubt) = (ledger.add(shop.pure_armies())?, ROUGH);
    for round in 0.. {
        let left = fights.saturating_sub(field.fights() - first_fight);
        let is_last = round == MOST_ROUNDS || left < LAST_ROUND_RACES * race_fights;
        let mix = match is_last {
            true => solve(
                &mut ledger,
                &inside,
                FINE,
                left.saturating_sub(race_fights).max(race_fights),
            )?,
            false => solve(&mut ledger, &inside, doubt, race_fights)?,
        };
        let mut race = Race::new(&mut ledger, &mix);
        if round == 0 {
            race.enter_first_armies()?;
        }
        let is_ahead = |race: &Race, army: usize| {
            race.ratings[army].win_rate - race.ratings[army].doubt > UNBEATEN
        };
        let is_new = |army: &usize| !inside.contains(army);
        let has_reply = |race: &Race| {
            race.leaders()
                .into_iter()
                .find(is_new)
                .is_some_and(|army| is_ahead(race, army))
        };
        let mut is_enough = |race: &Race, generation| {
            !is_last && generation >= LEAST_GENERATIONS && has_reply(race)
        };
        race.run(race_fights, &mut is_enough)?;
        if doubt == FINE && !is_last && !has_reply(&race) {
            // This may be the end, so look harder before saying that nothing beats the mix.
            race.run(SECOND_LOOK_RACES * race_fights, &mut is_enough)?;
        }

        let best = race.leaders()[0];
        let is_good = |army: &usize| race.ratings[*army].win_rate > JOINS;
        let joining = race
            .distinct_leaders()
            .take(MOST_JOINING)
            .chain(race.leaders().into_iter().take(MOST_JOINING).find(is_new));
        let mut joining = Vec::from_iter(joining.filter(is_good).filter(is_new));
        if is_last
            || (doubt == FINE && joining.is_empty() && race.ratings[best].win_rate <= UNBEATEN)
        {
            let best_reply = Reply::checked(&ledger, best, &mix, check)?;
            let settled = !is_last && best_reply.odds.ci95[0] <= UNBEATEN;
            let found = Metagame::of(&ledger, &mix, best_reply, first_fight);
            return Ok(Metagame {
                settled,
                ..found.checked(&ledger, &inside, &mix)
            });
        }
        doubt = match joining.iter().any(|&army| is_ahead(&race, army)) {
            true => (DOUBT_OF_A_LEAD * (race.ratings[best].win_rate - 0.5)).clamp(FINE, ROUGH),
            false => FINE,
        };
        show(Metagame::of(
            &ledger,
            &mix,
            Reply::rated(&ledger, best, &mix),
            first_fight,
        ));
        joining.sort_unstable();
        joining.dedup();
        inside.extend(joining);
    }
    unreachable!("the last round returns")
}

/// The mix of the armies `inside` that none of them beats. Each that comes near to holding its own is played
/// against it to within `doubt`, as far as so many `fights` allow. How two armies that are both out of it fare
/// changes nothing, so they need not meet.
fn solve(
    ledger: &mut Ledger,
    inside: &[usize],
    doubt: f64,
    fights: u64,
) -> Result<Vec<(usize, f64)>> {
    let (mut mix, last_fight) = (mix_of(ledger, inside), ledger.field.fights() + fights);
    for _ in 0..MOST_SOLUTIONS {
        let rough = inside.iter().map(|&army| (army, ledger.rating(army, &mix)));
        let rough = Vec::from_iter(rough.filter(|(_, rating)| {
            rating.win_rate + 2.0 * rating.doubt > 0.5 && rating.doubt > doubt
        }));
        let left = last_fight.saturating_sub(ledger.field.fights());
        if rough.is_empty() || left == 0 {
            break;
        }
        let (each, mut fixtures) = (left.div_ceil(rough.len() as u64), Fixtures::new());
        for (army, rating) in rough {
            // The mix moves as more is known, so no army goes far at once.
            ledger.schedule(army, &mix, each, STEP * rating.doubt, &mut fixtures);
        }
        ledger.play(fixtures)?;
        mix = mix_of(ledger, inside);
    }
    Ok(mix)
}

/// The equilibrium of the armies `inside` as the ledger has them, the most played first.
fn mix_of(ledger: &Ledger, inside: &[usize]) -> Vec<(usize, f64)> {
    let edges = nash::small_game(inside, |army, foe| ledger.outlook(army, foe).win_rate - 0.5);
    let weights = nash::weights(inside.len(), |army, foe| edges[army][foe]);
    let least = weights
        .iter()
        .copied()
        .fold(0.0, f64::max)
        .min(LEAST_WEIGHT);
    let kept: &Mix = &Vec::from_iter(
        zip(inside.iter().copied(), weights).filter(|(_, weight)| *weight >= least),
    );
    let total: f64 = kept.iter().map(|(_, weight)| weight).sum();
    sorted_by(
        kept.iter().map(|&(army, weight)| (army, weight / total)),
        |(_, weight)| -weight,
    )
}
