//! The table of creatures as a whole: its good rows, each under the id that it gets.

use super::{
    Reader,
    grounds::Rewards,
    identity::{self, Candidate},
    moves,
};
use crate::{
    data::{
        names,
        raw::{self, TableRow},
    },
    text::{Result, message},
};

impl Reader {
    /// Gives the row of each species that it has added.
    pub(super) fn add_creatures<'a>(
        &mut self,
        rows: Vec<TableRow<'a>>,
        shared: &moves::SharedMoves,
    ) -> Result<Vec<TableRow<'a>>> {
        let other_heading = identity::other_heading(&rows);
        let id_titles = other_heading
            .as_ref()
            .map_or(identity::ID, std::slice::from_ref);
        let has_numbers = identity::has_numbers(&rows, id_titles);
        let (mut all, mut read) = (Vec::new(), Vec::new());
        for row in rows {
            let is_good = row.attempt(&mut |row| {
                let name = row.name(raw::NAME)?;
                let number = match has_numbers {
                    true => identity::number(row, id_titles)?,
                    false => None,
                };
                // A form only tells namesakes apart, so a slip in its heading changes no figure.
                let form = row.get(identity::FORM).map(TableRow::as_text);
                let species = self.read_species(row, 0, name, shared)?;
                read.push((row.clone(), Rewards::read(row, self.chance_unit)?));
                all.push(Candidate {
                    species,
                    number,
                    form: form.and_then(Result::ok),
                });
                Ok(())
            })?;
            if !is_good {
                self.leave_out(&row, id_titles);
            }
        }
        let clashes = identity::clashes(&all);
        for (place, one) in all.iter().enumerate() {
            if let (Some(&other), Some(id)) = (clashes.get(&place), one.number) {
                read[place].0.advise(message!("pokewg-advice-no-id"));
                let cause = message!("pokewg-error-id-twice", id, row = read[other].0.place());
                read[place].0.attempt(&mut |row| {
                    let column = row.entry(id_titles).map_or("id", |(key, _)| key);
                    Err(cause.clone().at(column))
                })?;
                self.left_out.insert(names::fold(&one.species.name));
            }
        }
        let all = all.into_iter().zip(read).enumerate();
        let kept = all.filter(|(place, _)| !clashes.contains_key(place));
        let (all, (rows, rewards)): (Vec<_>, (Vec<_>, Vec<_>)) = kept.map(|(_, one)| one).unzip();
        self.add_identified(all, rewards);
        if !has_numbers {
            self.catalogue.possible_ids = identity::possible_heading(&rows);
        }
        Ok(rows)
    }

    fn add_identified(&mut self, mut all: Vec<Candidate>, rewards: Vec<Rewards>) {
        identity::give_ids(&mut all);
        let bare_names = identity::name_forms(&mut all);
        let mut count = all.iter().filter_map(|one| one.number).max().unwrap_or(0);
        for (place, (one, rewards)) in all.into_iter().zip(rewards).enumerate() {
            let species = one.species;
            match one.number {
                Some(number) if number == species.id => {}
                Some(_) => self.note("forms", species.name.clone()),
                None => {
                    count = count.saturating_add(1);
                    self.catalogue.rows_by_count.insert(count, place);
                    self.note("filled_ids", species.name.clone());
                }
            }
            rewards.add_to(&mut self.catalogue.grounds, species.id);
            self.add(species);
        }
        for (name, place) in bare_names {
            let rows = self.catalogue.rows_by_name.entry(names::fold(&name));
            rows.or_insert(vec![place]);
        }
    }

    fn leave_out(&mut self, row: &TableRow, id_titles: raw::Names) {
        let name = row.name(raw::NAME).map(|name| names::fold(&name));
        let number = identity::number(row, id_titles).unwrap_or_default();
        self.left_out.extend(name);
        self.left_out.extend(number.as_ref().map(u32::to_string));
    }
}
