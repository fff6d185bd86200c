//! `duelyard spots`, `ivs` and `team`.

pub mod args;
mod printing;

use self::args::{Advice, Ivs, Spots};
use super::{
    Basics, QUALITIES,
    brawl::{self, Brawl},
    catalogue::{Catalogue, species::LEVELS},
    gym::{self, Gym},
    hunt::{self, Hunt},
    pvp::Pvp,
    tools::{
        ivs::{self, StatSheet},
        spots::{self, Rewards},
        team,
    },
};
use crate::{
    args::{Options, Style},
    cli::{Commands, GameCommand, creature_box, lab, open_for, output, warned},
    data::{GameData, number},
    lab::PlayedUnder,
    sim::{Rules, Ruleset, Side, creature_box::CreatureBox},
    text::{At, Result, bail, message},
};

const EXAMPLES: &str = "\
watch gengar poliwrath:level=120
fight machamp alakazam --seed 7 --save fight.json
fight machamp alakazam --runs 10000 --set attack_chance=0.6
show machamp:level=80,iv=31
list creatures --where archetype=kiter --sort bst --first 10
rank --by archetype
measure machamp alakazam
measure --by type
outliers --peers --plot outliers.png
counters alakazam
compare --to species.alakazam.base_sp_atk=110
compare machamp alakazam --to chase_mult=1
sweep chase_mult=0.3..1.5 --plot chase.png
sweep chase_mult=0.3..1.5 --and melee_floor_ms=500..2500 machamp alakazam --measure catch_ms
balance --vary melee_basic_bonus,attack_lock_ms --out even.json
patch --where stage=3 --band 45%..55% --out patch.json --notes patch.md
heat machamp+lapras+gengar scizor+alakazam+venusaur --map moat --plot heat.png
ivs golem --level 80 --quality 1.2 --stats 114/148/157/88/97/81 --add rocky
box add golem:level=80 --name rocky
spots box:rocky --catalogue creatures.json --max-faints 1
team --against gengar+snorlax+dragonite";

pub(super) fn register(commands: &mut Commands) {
    commands.add::<Advice>();
    commands.add_examples(EXAMPLES);
}

impl GameCommand for Advice {
    fn run(&self, options: &Options) -> Result<()> {
        match self {
            Self::Spots(asked) => find_spots(asked, options),
            Self::Ivs(asked) => solve(asked, options),
            Self::Team {
                from,
                against,
                work,
            } => {
                let design = open_for(Rules::of::<Gym>(), "team", options)?;
                let path = CreatureBox::path(from.as_deref().or(options.owned.as_deref()))?;
                let owned = if from.is_some() {
                    CreatureBox::read(&path, &options.games)?
                } else {
                    CreatureBox::read_or_new(&path, &options.games)?
                };
                let request = team::Request {
                    owned: owned.of_game(Catalogue::GAME).cloned().collect(),
                    against: against.clone(),
                    roster: warned(|warnings| work.who.roster(&design, &options.games, warnings))?,
                };
                let under = PlayedUnder::of(&design);
                lab::report(&under, &work.how_many, options, |batch, warnings| {
                    team::play(&design, &path, &request, batch, warnings)
                })
            }
        }
    }
}

fn find_spots(asked: &Spots, options: &Options) -> Result<()> {
    let design = &open_for(Rules::of::<Hunt>(), "spots", options)?;
    let read = |path| warned(|warnings| Rewards::read(path, &options.reading, warnings));
    let rewards = asked.rewards.as_deref().map(read).transpose()?;
    let under = PlayedUnder::of(design);
    lab::report(&under, &asked.how_many, options, |batch, warnings| {
        let ally = design.entrant(&design.spec(&asked.fighter, Side::A)?, warnings)?;
        let mut found = spots::play(design, ally.typed(), rewards.as_ref(), batch)?;
        if let Some(column) = asked.sort {
            if !found.has(column) {
                return Err(message!("spots-cannot-sort").into()).at_option("sort");
            }
            found.sort(column);
        }
        if !asked.regions.is_empty() {
            found.keep_regions(&asked.regions)?;
        }
        if let Some(most) = asked.max_faints {
            found.rates.retain(|rate| rate.faints_per_hour <= most);
        }
        found.rates.truncate(asked.first.unwrap_or(usize::MAX));
        if options.style() != Style::Text {
            output::tell(printing::spot_notes(&found));
        }
        Ok(found)
    })
}

/// The search for IVs relies on the game's rule, by which a stat grows with its IV.
fn solvable(tuning: &super::pvp::Tuning) -> Result<&Basics> {
    if !tuning.formulas.stat_formula.is_empty() {
        bail!("pokewg-error-ivs-by-formula");
    }
    Ok(&tuning.basics)
}

/// Works out the IVs of a stat sheet, under whichever of the game's rulesets is named.
fn solve(asked: &Ivs, options: &Options) -> Result<()> {
    let rules = match options.rules().to_lowercase().as_str() {
        Gym::NAME => Rules::of::<Gym>(),
        Brawl::NAME => Rules::of::<Brawl>(),
        Hunt::NAME => Rules::of::<Hunt>(),
        _ => Rules::of::<Pvp>(),
    };
    let design = &open_for(rules, "ivs", options)?;
    let (catalogue, tuning) = (design.catalogue.typed::<Catalogue>(), &design.tuning);
    let basics = match rules.name {
        Gym::NAME => solvable(&tuning.typed::<gym::Tuning>().duel)?,
        Brawl::NAME => solvable(&tuning.typed::<brawl::Tuning>().duel)?,
        Hunt::NAME => &tuning.typed::<hunt::Tuning>().basics,
        _ => solvable(tuning.typed())?,
    };
    let species = warned(|warnings| catalogue.find(&asked.species, warnings))?;
    let sheet = StatSheet {
        level: number::parse_whole(&asked.level, LEVELS).at_option("level")?,
        quality: number::parse(&asked.quality)
            .and_then(|quality| number::within(quality, QUALITIES))
            .at_option("quality")?,
        stats: ivs::parse_stats(&asked.stats).at_option("stats")?,
    };
    let handle = catalogue.handle(species);
    let solution = sheet.solve(species, &handle, asked.max_iv, basics)?;
    output::record(&solution, options.style())?;
    let add = |name: &String| creature_box::add(design, name, &solution.fighter);
    asked.add.iter().try_for_each(add)
}
