//! A player's creatures, or a pool, from Poke Genie's export or from PvPoke's files.

use std::sync::Arc;

use super::{
    Catalogue, Fighter, Species,
    fighter::{check_level, parse_ivs},
    stats::{Era, Growth, Ivs, MOST_IV, MOST_LEVEL},
};
use crate::{
    data::{
        RawTables,
        raw::{self, ReadOptions, TableRow},
    },
    sim::{pool, prelude::*},
};

/// What Poke Genie calls a form, and what the game master's ids do.
const REGIONS: [(&str, &str); 4] = [
    ("alola", "alolan"),
    ("galar", "galarian"),
    ("hisui", "hisuian"),
    ("paldea", "paldean"),
];
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const IV_TITLES: [&str; 3] = ["Atk IV", "Def IV", "Sta IV"];

/// A creature as either file has it. What is missing is left for the rules to choose.
struct Entry {
    /// As a game master's id.
    species: String,
    level: Option<f64>,
    ivs: Option<Ivs>,
    fast: Option<String>,
    charged: Vec<String>,
}

/// Each creature's fighter string.
pub fn read(
    text: &str,
    options: &ReadOptions,
    catalogue: &Catalogue,
    warnings: &mut Warnings,
) -> Result<Vec<String>> {
    let options = for_own_layout(options);
    let entries = if is_poke_genies(text) {
        let tables = RawTables::of_text(text, options)?;
        tables.read_rows(warnings, |row| of_poke_genie(row, catalogue))?
    } else if is_json(text) {
        of_json(text, options, warnings)?
    } else {
        let read = |(text, line)| of_pvpoke(text).at(message!("place-line", line));
        let entries = raw::read_each(rows(text), options, warnings, read)
            .map_err(|error| error.with_notes([message!("go-import-kinds")]))?;
        // Any list or narrow table of words has this shape too.
        if !entries
            .iter()
            .any(|one| one.known(catalogue).is_some() || one.has_move_id())
        {
            bail!("go-import-kinds");
        }
        entries
    };
    let fighters = Vec::from_iter(entries.iter().map(|entry| entry.fighter(catalogue)));
    let is_unknown = |fighter: &&Member| Fighter::read(fighter, catalogue, &mut default()).is_err();
    let unknown = names::without_suggestions(|| {
        Vec::from_iter(fighters.iter().filter(is_unknown).map(Member::name))
    });
    if !unknown.is_empty() {
        let names = Message::join(unknown.iter().take(10).copied(), ", ");
        warnings.add(message!("go-import-unknown", count = unknown.len(), names));
    }
    Ok(fighters
        .into_iter()
        .map(|fighter| Spec::from(fighter).to_string())
        .collect())
}

/// As [`read`], but any line may also be a fighter string or a class, and what the catalogue lacks is left for the lab to refuse.
pub fn pool(
    text: &str,
    options: &ReadOptions,
    catalogue: &Catalogue,
    warnings: &mut Warnings,
) -> Result<Vec<String>> {
    let options = for_own_layout(options);
    let fighter = |entry: Entry| Spec::from(entry.fighter(catalogue)).to_string();
    if is_poke_genies(text) {
        return read(text, &options, catalogue, warnings);
    } else if is_json(text) {
        return Ok(of_json(text, options, warnings)?
            .into_iter()
            .map(fighter)
            .collect());
    } else if text.trim_start().starts_with('[') {
        return pool::of_fighter_strings(text);
    }
    let is_pvpokes = |line: &str| {
        let first = line.split(SEPARATORS).next().unwrap_or(line);
        !first.contains([':', '+', '*', '@'])
            && (first != line || line.ends_with("-shadow") || line.ends_with("-purified"))
    };
    raw::read_each(
        rows(text),
        options,
        warnings,
        |(text, line)| match is_pvpokes(text) {
            true => of_pvpoke(text)
                .map(fighter)
                .at(message!("place-line", line)),
            false => Ok(text.to_owned()),
        },
    )
}

/// The other options say how the catalogue is laid out, which these files are not.
fn for_own_layout(options: &ReadOptions) -> ReadOptions {
    ReadOptions {
        skip_bad_rows: options.skip_bad_rows,
        ..default()
    }
}

fn is_poke_genies(text: &str) -> bool {
    let title = names::fold(IV_TITLES[0]);
    !is_json(text) && text.lines().any(|line| names::fold(line).contains(&title))
}

/// Whether it is a JSON list of objects.
fn is_json(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('[')
        .is_some_and(|rest| rest.trim_start().starts_with('{'))
}

/// The lines that have something in them, with their numbers.
fn rows(text: &str) -> impl Iterator<Item = (&str, usize)> {
    pool::lines(text).filter(|(line, _)| {
        !line.trim_matches([',', ';', '\t', '"']).is_empty() && !line.starts_with("sep=")
    })
}

/// PvPoke's group or its rankings. Only the species and what they bring are read, and never a score.
fn of_json(text: &str, options: ReadOptions, warnings: &mut Warnings) -> Result<Vec<Entry>> {
    RawTables::of_text(text, options)?.read_rows(warnings, |row| {
        let id = row.name(&["speciesId"])?;
        let is_shadow = row
            .text(&["shadowType"])?
            .is_some_and(|kind| kind.eq_ignore_ascii_case("shadow"));
        let (mut fast, mut charged) = (row.text(&["fastMove"])?, row.words(&["chargedMoves"])?);
        if let Some((first, rest)) = row.words(&["moveset"])?.split_first() {
            (fast, charged) = (Some(first.clone()), rest.to_vec());
        }
        let ivs = row.words(&["ivs"])?.join("/");
        Ok(Entry {
            species: species_of(&if is_shadow { id + "-shadow" } else { id }),
            level: row
                .real(&["level"], 1.0..=MOST_LEVEL)?
                .map(check_level)
                .transpose()
                .at("level")?,
            ivs: (!ivs.is_empty())
                .then(|| parse_ivs(&ivs))
                .transpose()
                .at("ivs")?,
            fast,
            charged,
        })
    })
}

/// PvPoke's id may end in `-shadow`, even after `_shadow`, or in `-purified`.
fn species_of(id: &str) -> String {
    names::slug(id)
        .replace("-shadow-shadow", "-shadow")
        .trim_end_matches("-purified")
        .to_owned()
}

fn of_poke_genie(row: &TableRow, catalogue: &Catalogue) -> Result<Entry> {
    let [atk, def, hp] = IV_TITLES.map(|title| row.whole(&[title], 0..=MOST_IV));
    let [least, most] =
        ["Level Min", "Level Max"].map(|title| row.real(&[title], 1.0..=MOST_LEVEL));
    let [fast, first, second] =
        ["Quick Move", "Charge Move", "Charge Move 2"].map(|title| row.text(&[title]));
    let entry = Entry {
        species: species_id(row, catalogue)?,
        level: least?.map(check_level).transpose().at("Level Min")?,
        ivs: atk?
            .zip(def?)
            .zip(hp?)
            .map(|((atk, def), hp)| [atk, def, hp]),
        fast: fast?,
        charged: first?.into_iter().chain(second?).collect(),
    };
    let (most, cp) = (most?, row.whole(&["CP"], 0..=u32::MAX)?);

    match (entry.ivs, entry.level, entry.known(catalogue)) {
        (None, ..) => row.warn(message!("go-import-no-ivs")),
        (_, Some(level), _) if most.is_some_and(|most| most != level) => {
            row.warn(message!("go-import-level-range", level))
        }
        (Some(ivs), Some(level), Some(species)) => {
            let ours = Growth::at(Era::Current, species, ivs, level).cp;
            if let Some(cp) = cp.filter(|&cp| cp != ours) {
                row.warn(message!("go-import-other-cp", cp, ours));
            }
        }
        _ => {}
    }
    Ok(entry)
}

/// The catalogue's id for a species in a form, or else the id that a game master would have.
fn species_id(row: &TableRow, catalogue: &Catalogue) -> Result<String> {
    let (name, given) = (
        row.name(&["Name"])?,
        row.text(&["Form"])?.unwrap_or_default(),
    );
    let is_shadow = row.whole(&["Shadow/Purified"], 0..=2)? == Some(1);
    let id = |form: &str| {
        names::slug(&format!(
            "{name} {form} {}",
            if is_shadow { "shadow" } else { "" }
        ))
    };
    let is_known = |form: &str| catalogue.species.called(&id(form)).is_some();
    let form = names::slug(&given);
    let region = REGIONS
        .iter()
        .find(|(short, long)| form == *short || form == *long);
    Ok(match (form.as_str(), region) {
        ("" | "normal" | "purified" | "shadow", _) => id(""),
        (_, Some((_, region))) => id(region),
        (form, _) if is_known(form) => id(form),
        (form, _) => match &like_forms(&name, form, catalogue)[..] {
            [only] => id(only),
            _ if is_known("") => {
                row.warn(message!("go-import-unknown-form", form = given));
                id("")
            }
            _ => id(form),
        },
    })
}

/// The species' forms that have a word in common with `form`, give or take its ending.
fn like_forms(species: &str, form: &str, catalogue: &Catalogue) -> Vec<String> {
    let prefix = names::slug(species).replace('-', "_") + "_";
    let forms = catalogue
        .species
        .iter()
        .filter(|one| !one.shadow)
        .filter_map(|one| one.id.strip_prefix(&prefix));
    let is_like = |own: &&str| {
        own.split('_').any(|own| {
            form.split('-').any(|word| {
                own.len().min(word.len()) > 2 && (own.starts_with(word) || word.starts_with(own))
            })
        })
    };
    forms.filter(is_like).map(String::from).collect()
}

/// `azumarill,BUBBLE,ICE_BEAM,PLAY_ROUGH,40,8,15,15`, of which all but the id may be left out.
fn of_pvpoke(line: &str) -> Result<Entry> {
    // Where cells are parted by semicolons or tabs, a comma is a decimal mark.
    let line = line.trim_end_matches(SEPARATORS);
    let line = if line.contains([';', '\t']) {
        line.replace(',', ".")
    } else {
        line.to_owned()
    };
    let cells = Vec::from_iter(
        line.split(SEPARATORS)
            .map(|cell| cell.trim().trim_matches('"')),
    );
    let (words, numbers) = cells.split_at(
        cells
            .iter()
            .position(|cell| number::parse(cell).is_ok())
            .unwrap_or(cells.len()),
    );
    let (Some((id, moves)), ..=5, 0 | 1 | 4) = (words.split_first(), words.len(), numbers.len())
    else {
        bail!("go-import-bad-line");
    };
    // A title or any other line of words is no id.
    let is_id = |word: &str| {
        word.chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
    };
    if names::fold(id).is_empty() || !words.iter().all(|word| is_id(word)) {
        bail!("go-import-bad-line");
    }
    names::check(id)?;

    let named =
        |name: &&str| (!matches!(&*name.to_lowercase(), "" | "none")).then(|| name.to_string());
    let iv = |place: usize| number::parse_whole(numbers[place], 0..=MOST_IV);
    let level = numbers
        .first()
        .map(|level| check_level(number::parse(level)?));
    Ok(Entry {
        species: species_of(id),
        level: level.transpose().at("level")?,
        ivs: if numbers.len() > 1 {
            Some([iv(1)?, iv(2)?, iv(3)?])
        } else {
            None
        },
        fast: moves.first().and_then(named),
        charged: moves.iter().skip(1).filter_map(named).collect(),
    })
}

impl Entry {
    fn has_move_id(&self) -> bool {
        self.fast
            .as_ref()
            .is_some_and(|name| *name == name.to_uppercase() && name.len() > 2)
    }

    fn known<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Arc<Species>> {
        catalogue.species.called(&self.species)
    }

    fn fighter(&self, catalogue: &Catalogue) -> Member {
        // Poke Genie says Weather Ball for the game master's Weather Ball (Ice).
        let handle = |name: &String| {
            let own = self
                .known(catalogue)
                .into_iter()
                .flat_map(|one| one.fast_moves.iter().chain(&one.charged_moves));
            let own = Vec::from_iter(own.flat_map(|id| catalogue.moves.find(id)));
            let wanted = names::fold(name);
            let exact = own.iter().find(|one| {
                [&one.name, &one.id]
                    .iter()
                    .any(|own| names::is_same_key(own, name))
            });
            let variants = Vec::from_iter(own.iter().filter(|one| {
                one.name
                    .split_once('(')
                    .is_some_and(|(stem, _)| names::fold(stem) == wanted)
            }));
            match (exact, &variants[..]) {
                (Some(one), _) | (None, &[one]) => catalogue.moves.handle(one),
                _ => names::slug(name),
            }
        };
        let charged = Vec::from_iter(self.charged.iter().map(handle));
        let keys = [
            ("level", self.level.map(|level| level.to_string())),
            (
                "ivs",
                self.ivs.map(|ivs| ivs.map(|iv| iv.to_string()).join("/")),
            ),
            ("fast", self.fast.as_ref().map(handle)),
            ("charged", (!charged.is_empty()).then(|| charged.join("/"))),
        ];
        let keys = keys
            .into_iter()
            .filter_map(|(key, value)| Some((key.to_owned(), value?)));
        Member {
            name: self.species.clone(),
            keys: keys.collect(),
        }
    }
}
