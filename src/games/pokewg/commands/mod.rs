//! `duelyard spots`, `ivs` and `team`.

pub mod args;
mod printing;

use self::args::{Advice, Ivs, Spots};
use super::{
    Basics, QUALITIES,
    catalogue::{Catalogue, species::LEVELS},
    gym::Gym,
    hunt::Hunt,
    pvp::Pvp,
    tools::{
        ivs::{self, StatSheet},
        spots::{self, Rewards},
        team,
    },
};
use crate::{
    args::{Options, misuse},
    cli::{
        creature_box, lab,
        output::{self, Style},
        warned,
    },
    data::{GameData, number},
    games::go::{
        commands,
        tools::{breakpoints, shields},
    },
    sim::{Design, FullRuleset, Ruleset, Side, creature_box::CreatureBox},
    text::{At, Result, bail},
};

pub fn run(advice: &Advice, options: &Options) -> Result<()> {
    match advice {
        Advice::Shields(asked) => commands::run("shields", asked, options, shields::play),
        Advice::Breakpoints(asked) => {
            commands::run("breakpoints", asked, options, breakpoints::find)
        }
        Advice::Spots(asked) => find_spots(asked, &open(options, "spots")?, options),
        Advice::Ivs(asked) => match options.rules().to_lowercase().as_str() {
            Gym::NAME => open::<Gym>(options, "ivs")
                .and_then(|design| solve(asked, &design, &design.tuning.duel.basics, options)),
            Hunt::NAME => open::<Hunt>(options, "ivs")
                .and_then(|design| solve(asked, &design, &design.tuning.basics, options)),
            _ => open::<Pvp>(options, "ivs")
                .and_then(|design| solve(asked, &design, &design.tuning.basics, options)),
        },
        Advice::Team {
            from,
            against,
            work,
        } => {
            let (design, path) = (
                open(options, "team")?,
                CreatureBox::path(from.as_deref().or(options.owned.as_deref()))?,
            );
            let owned = if from.is_some() {
                CreatureBox::read(&path)?
            } else {
                CreatureBox::read_or_new(&path)?
            };
            let request = team::Request {
                owned: owned.of_game(Catalogue::GAME).cloned().collect(),
                against: against.clone(),
                field: work.roster::<Gym>()?,
            };
            lab::report(&work.how_many, options, |batch, warnings| {
                team::play(&design, &path, &request, batch, warnings)
            })
        }
    }
}

/// The design for a command that belongs to one ruleset.
pub fn open<R: FullRuleset>(options: &Options, command: &str) -> Result<Design<R>> {
    if options
        .rules
        .as_ref()
        .is_some_and(|rules| !rules.eq_ignore_ascii_case(R::NAME))
    {
        misuse(&format!(
            "`{command}` goes by the {} rules: leave out --rules",
            R::NAME
        ));
    }
    warned(|warnings| options.sources().open(warnings))
}

fn find_spots(asked: &Spots, design: &Design<Hunt>, options: &Options) -> Result<()> {
    let rewards = asked.rewards.as_deref().map(Rewards::read).transpose()?;
    lab::report(&asked.how_many, options, |batch, warnings| {
        let ally = design.entrant(&design.spec(&asked.fighter, Side::A)?, warnings)?;
        let mut found = spots::play(design, &ally, rewards.as_ref(), batch)?;
        match asked.sort {
            Some(column) if !found.has(column) => {
                bail!("--sort: this catalogue cannot fill that column; see --rewards")
            }
            column => column.into_iter().for_each(|column| found.sort(column)),
        }
        if !asked.regions.is_empty() {
            found.keep_regions(&asked.regions)?;
        }
        found.rates.retain(|rate| {
            asked
                .max_faints
                .is_none_or(|most| rate.faints_per_hour <= most)
        });
        found.rates.truncate(asked.first.unwrap_or(usize::MAX));
        if options.style() != Style::Text {
            output::aside(printing::spot_notes(&found).trim_end());
        }
        Ok(found)
    })
}

fn solve<R: FullRuleset<Catalogue = Catalogue>>(
    asked: &Ivs,
    design: &Design<R>,
    basics: &Basics,
    options: &Options,
) -> Result<()> {
    let species = warned(|warnings| design.catalogue.find(&asked.species, warnings))?;
    let sheet = StatSheet {
        level: number::parse_whole(&asked.level, LEVELS).at_option("level")?,
        quality: number::parse(&asked.quality)
            .and_then(|quality| number::within(quality, QUALITIES))
            .at_option("quality")?,
        stats: ivs::parse_stats(&asked.stats).at_option("stats")?,
    };
    let solution = sheet.solve(
        species,
        &design.catalogue.handle(species),
        asked.max_iv,
        basics,
    )?;
    output::record(&solution, options.style())?;
    asked
        .add
        .iter()
        .try_for_each(|name| creature_box::add(design, name, &solution.fighter, options))
}

pub(super) fn register(_commands: &mut crate::cli::Commands) {}
