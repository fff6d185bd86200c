//! `duelyard box`: the creatures that a player owns.

use super::{
    output::{self, Style},
    table, warned,
};
use crate::{
    args::Options,
    data::{GameData, Row, row},
    games::{self, pokewg::commands::args::BoxChange},
    sim::{Design, FullRuleset, Side, creature_box::CreatureBox},
    text::{At, Result},
};

pub fn run<R: FullRuleset>(
    change: Option<&BoxChange>,
    design: &Design<R>,
    options: &Options,
) -> Result<()> {
    let path = CreatureBox::path(options.owned.as_deref())?;
    match change {
        Some(BoxChange::Add { fighter, name }) => add(design, name, fighter, options),
        Some(BoxChange::Remove { name }) => {
            let mut owned = CreatureBox::read(&path)?;
            let gone = owned
                .remove(R::Catalogue::GAME, name.trim_start_matches('@'))
                .at(path.display())?;
            owned.save(&path)?;
            output::aside(format_args!(
                "Took out {}, which was {}",
                gone.name, gone.fighter
            ));
            Ok(())
        }
        None if options.owned.is_some() => {
            list(&CreatureBox::read(&path)?, design, options.style())
        }
        None => list(&CreatureBox::read_or_new(&path)?, design, options.style()),
    }
}

pub fn add<R: FullRuleset>(
    design: &Design<R>,
    name: &str,
    fighter: &str,
    options: &Options,
) -> Result<()> {
    let (path, spec) = (
        CreatureBox::path(options.owned.as_deref())?,
        design.spec(fighter, Side::A)?,
    );
    warned(|warnings| design.entrant(&spec, warnings))?;
    let mut owned = CreatureBox::read_or_new(&path)?;
    let handle =
        crate::data::names::slug(&owned.add(R::Catalogue::GAME, name, &spec.to_string())?.name);
    owned.save(&path)?;
    output::aside(format_args!(
        "Added to {}. Write @{handle} wherever a fighter goes.",
        path.display()
    ));
    Ok(())
}

/// A creature that this catalogue cannot make gets a warning.
pub fn list<R: FullRuleset>(owned: &CreatureBox, design: &Design<R>, style: Style) -> Result<()> {
    let rows: Vec<Row> = warned(|warnings| {
        let is_known = |game: &str| {
            games::NAMES
                .iter()
                .any(|name| games::game_of(name) == Some(game))
        };
        owned
            .creatures
            .iter()
            .filter(|one| !is_known(&one.game))
            .for_each(|one| {
                warnings.add(format_args!("{}: unknown game \"{}\"", one.name, one.game))
            });
        let rows = owned.of_game(R::Catalogue::GAME).map(|one| {
            if let Err(error) = design
                .spec(&one.fighter, Side::A)
                .and_then(|spec| design.entrant(&spec, warnings))
            {
                warnings.add(error.at(&one.name));
            }
            row! { "name": one.name, "fighter": one.fighter }
        });
        Ok(rows.collect())
    })?;
    if rows.is_empty() && style != Style::Json {
        output::aside("The box is empty. Add a creature with `duelyard box add FIGHTER`.");
        return Ok(());
    }
    table::print(&rows, style)
}
