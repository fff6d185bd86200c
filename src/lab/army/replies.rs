//! The best armies against one that is given.

use serde::Serialize;

use super::{
    Reply, Request, check_fights, ledger::Ledger, race::Race, shop::Purchase, units_for_sale,
};
use crate::{
    lab::{
        Batch, Report, Subject,
        field::Field,
        order::sorted_by,
        report::{self, Plot},
        timeouts,
    },
    sim::{Design, Force, Scoring, Side, spend::cost_text},
    text::{self, At, Message, Result, Warnings, message, t},
};

/// The default fights of the search, and of each army's check.
const SEARCH_FIGHTS: u64 = 14_000;
const CHECK_FIGHTS: u64 = 600;
/// How many armies are reported. Each has other kinds of unit than the rest.
const REPORTED: usize = 5;

#[derive(Clone, Debug, Serialize)]
pub struct Replies {
    /// The foe's fighter string. It fights as written, on side B.
    pub against: String,
    /// The most that an army may cost.
    pub spend: f64,
    /// The best first.
    pub armies: Vec<Reply>,
    /// Whether the check ran. If not, this is a stopped search's best so far, on the search's seed.
    pub checked: bool,
    pub search_seed: u64,
    pub check_seed: u64,
    /// The fights of the search and the check together.
    pub fights: u64,
}

/// Searches the units of `subject` for the best armies against `foe`. `show` is given each generation's best.
pub fn play(
    design: &Design,
    subject: &Subject,
    foe: &str,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
    show: &mut dyn FnMut(Replies),
) -> Result<Replies> {
    design.check_has_armies()?;
    let spec = design.spec(foe, Side::B).at_option("against")?;
    let entrant = design.entrant(&spec, warnings).at_option("against")?;
    let mut for_sale = design.clone();
    for_sale.side_keys[Side::B].clear();
    let roster = units_for_sale(&for_sale, subject, warnings)?;
    let spend = match design.spend.amount() {
        Some(spend) => design
            .check_side_holds(spend, &Vec::from_iter(&roster.entrants))
            .map(|()| spend)?,
        None => design
            .needed_cost(&entrant)
            .map_err(|error| error.with_notes([message!("army-advice-spend")]))?,
    };
    let field = Field::level(&roster, batch)?.with_fixed_sides();
    let shop = request.shop(&field, spend)?;
    let mut ledger = Ledger::new(field, &shop);
    ledger
        .armies
        .push((Purchase::default(), field.troops(Force::of(&spec))?));

    let (mix, first_fight) = ([(0, 1.0)], field.fights());
    let (fights, each_check) = (
        request.fights.unwrap_or(SEARCH_FIGHTS),
        check_fights(batch, CHECK_FIGHTS),
    );
    batch
        .progress
        .expect(fights.saturating_add(REPORTED as u64 * each_check));
    let report = |armies: Vec<Reply>, checked| Replies {
        against: format!("{spec:#}"),
        spend,
        armies: sorted_by(sorted_by(armies, |one| -one.margin), |one| -one.odds.value),
        checked,
        search_seed: batch.seed,
        check_seed: batch.for_check().seed,
        fights: field.fights() - first_fight,
    };
    let mut race = Race::new(&mut ledger, &mix);
    race.enter_first_armies()?;
    race.run(
        fights.saturating_sub(field.fights() - first_fight).max(1),
        &mut |race, _| {
            let leaders = race.distinct_leaders().take(REPORTED);
            show(report(
                leaders
                    .map(|army| Reply::rated(race.ledger, army, &mix))
                    .collect(),
                false,
            ));
            false
        },
    )?;
    let checked = |army| Reply::checked(race.ledger, army, &mix, each_check);
    Ok(report(
        race.distinct_leaders()
            .take(REPORTED)
            .map(checked)
            .collect::<Result<_>>()?,
        true,
    ))
}

impl Replies {
    /// The answer in a sentence.
    pub fn verdict(&self) -> String {
        let best = &self.armies[0];
        let (rate, spend) = (text::percent(best.odds.value), cost_text(self.spend));
        t!(
            "army-best-reply",
            army = &best.fighter,
            foe = &self.against,
            spend,
            rate,
            wins = best.odds.value >= 0.5
        )
    }

    pub fn method(&self) -> String {
        super::method(self.checked, self.check_seed, self.fights)
    }
}

impl Report for Replies {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_rows(&self.armies, |one| (&one.fighter, one.timeout_rate))
    }

    fn csv(&self) -> String {
        report::csv(&self.armies)
    }

    fn plot(&self) -> Plot {
        let rows = self
            .armies
            .iter()
            .map(|one| (one.fighter.clone(), one.odds));
        Plot::scores(
            message!("plot-replies", foe = &self.against),
            Scoring::WinRate,
            rows,
        )
    }
}
