//! `duelyard box`: the creatures that a player owns.

use super::{output, table, warned};
use crate::{
    args::{BoxChange, Options, Style},
    data::{Row, names, row},
    sim::{
        Design, Side,
        creature_box::{CreatureBox, OwnedCreature},
    },
    text::{Result, message},
};

pub fn run(change: Option<&BoxChange>, design: &Design, options: &Options) -> Result<()> {
    let path = design.box_file.path()?;
    match change {
        Some(BoxChange::Add { fighter, name }) => add(design, name, fighter),
        Some(BoxChange::Import { file }) => {
            warned(|warnings| design.import_box(file, &options.reading, warnings)).map(output::tell)
        }
        Some(BoxChange::Remove { name }) => {
            let name = name.strip_prefix("box:").unwrap_or(name);

            let gone = design.change_box(|owned| owned.remove(design.rules.game(), name))?;
            let OwnedCreature { name, fighter, .. } = gone;
            output::tell(message!("cli-box-removed", name, fighter));
            Ok(())
        }
        None if options.owned.is_some() => {
            list(&CreatureBox::read(&path, &options.games)?, design, options)
        }
        None => {
            let owned = CreatureBox::read_or_new(&path, &options.games)?;
            list(&owned, design, options)
        }
    }
}

pub fn add(design: &Design, name: &str, fighter: &str) -> Result<()> {
    let spec = design.spec(fighter, Side::A)?;
    warned(|warnings| design.entrant(&spec, warnings))?;
    let (game, fighter) = (design.rules.game(), spec.to_string());
    let name =
        design.change_box(|owned| Ok(names::slug(&owned.add(game, name, &fighter)?.name)))?;
    let path = design.box_file.path()?;
    output::tell(message!("cli-box-added", path = path.display(), name));
    Ok(())
}

/// Prints the box's creatures of this game, with a warning for each that the catalogue cannot make.
pub fn list(owned: &CreatureBox, design: &Design, options: &Options) -> Result<()> {
    let style = options.style();
    let rows: Vec<Row> = warned(|warnings| {
        for OwnedCreature { name, game, .. } in owned.creatures() {
            if options.games.rulesets_of(game).is_empty() {
                warnings.add(message!("cli-box-unknown-game", name, game));
            }
        }
        let rows = owned.of_game(design.rules.game()).map(|one| {
            let spec = design.spec(&one.fighter, Side::A);
            if let Err(error) = spec.and_then(|spec| design.entrant(&spec, warnings)) {
                warnings.add(error.at(&one.name));
            }
            row! { "name": one.name, "fighter": one.fighter }
        });
        Ok(rows.collect())
    })?;
    if rows.is_empty() && style != Style::Json {
        let first = owned.creatures().first();
        let other = first.and_then(|one| options.games.rulesets_of(&one.game).first().copied());
        output::tell(other.map_or(message!("cli-box-empty"), |rules| {
            message!("cli-box-of-other-game", rules)
        }));
        return Ok(());
    }
    table::print(&rows, style)
}
