//! What `duelyard show` and `duelyard list` print.

use std::fmt;

use serde::Serialize;

use super::{AttackSkill, Catalogue, Fighter, Skills, Tuning, hit_chance};
use crate::{
    data::{Row, aligned, row},
    text::to_decimals,
};

/// The defence skills that a card gives the chance to hit against, beside its own.
const DEFENCES: [i32; 5] = [3, 5, 12, 25, 40];

#[derive(Serialize)]
pub struct Card {
    name: String,
    hero: bool,
    level: u32,
    max_hp: u32,
    /// From afar, unless `ranged_adjacent` says otherwise.
    attack_skill: i32,
    attack_skill_adjacent: i32,
    factors: AttackSkill,
    defence_skill: i32,
    weapon: Option<String>,
    reach: u32,
    damage: [u32; 2],
    armour: u32,
    hit_chances: Vec<Row>,
}

impl Card {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        let Skills {
            attack_skills: [afar, adjacent],
            defence_skill,
            reach,
            damage,
            armour,
            ..
        } = Skills::new(fighter, tuning);
        let defences =
            std::collections::BTreeSet::from_iter(DEFENCES.into_iter().chain([defence_skill]));
        let chance = |defence| row! { "defence_skill": defence, "chance": hit_chance(afar, defence), "chance_adjacent": hit_chance(adjacent, defence) };
        Self {
            name: fighter.kind.name.clone(),
            hero: fighter.kind.hero,
            level: fighter.level,
            max_hp: fighter.max_hp(),
            attack_skill: afar,
            attack_skill_adjacent: adjacent,
            factors: AttackSkill::of(fighter, false, tuning),
            defence_skill,
            weapon: fighter.weapons[0]
                .as_ref()
                .map(|weapon| weapon.name.clone()),
            reach,
            damage,
            armour,
            hit_chances: defences.into_iter().map(chance).collect(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, level, max_hp, armour) = (&self.name, self.level, self.max_hp, self.armour);
        let (attack_skill, defence_skill) = (self.attack_skill, self.defence_skill);
        let (attack_skill_adjacent, all) = (self.attack_skill_adjacent, self.factors);
        let ([least, most], reach) = (self.damage, self.reach);
        let weapon = self.weapon.as_deref().unwrap_or("No weapon");
        writeln!(
            f,
            "{name}, level {level}: {max_hp} HP, defence skill {defence_skill}, armour {armour}"
        )?;
        writeln!(f, "{weapon}: {least} to {most} damage, reach {reach}\n")?;
        writeln!(
            f,
            "attack_skill {attack_skill} = (base {} + level {level}) × {} for bonus {} × {} ranged × {} weapons, then × {} difficulty",
            all.base_skill,
            all.accuracy,
            all.bonus,
            all.ranged_penalty,
            all.weapon_factor,
            all.difficulty_factor
        )?;
        let differs = attack_skill != attack_skill_adjacent;
        if differs {
            writeln!(f, "At distance 1 it is {attack_skill_adjacent}.")?;
        }
        let row = |exact: &Row| {
            let percent = |column: &str| {
                let chance = exact[column].as_f64().unwrap_or_default();
                format!("{}%", to_decimals(100.0 * chance, 2))
            };
            let mut row = row! { "against defence": exact["defence_skill"], "chance to hit": percent("chance") };
            row.extend(differs.then(|| {
                (
                    "at distance 1".to_owned(),
                    percent("chance_adjacent").into(),
                )
            }));
            row
        };
        write!(
            f,
            "\n{}",
            aligned(&Vec::from_iter(self.hit_chances.iter().map(row)))
        )
    }
}

pub fn fighters(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.fighters.iter().flat_map(|kind| Fighter::plain(kind, catalogue)).map(|fighter| {
        let Card { name, hero, level, max_hp, attack_skill, defence_skill, damage: [least, most], armour, weapon, .. } = Card::new(&fighter, tuning);
        row! { "name": name, "hero": hero, "level": level, "max_hp": max_hp, "attack_skill": attack_skill, "defence_skill": defence_skill, "min_damage": least, "max_damage": most, "armour": armour, "weapon": weapon }
    });
    rows.collect()
}

/// They are the nearest that the dungeon has to moves.
pub fn weapons(catalogue: &Catalogue) -> Vec<Row> {
    let rows = catalogue.weapons.iter().map(|one| {
        row! { "name": one.name, "accuracy": one.accuracy, "min_damage": one.min_damage, "max_damage": one.max_damage, "reach": one.reach.unwrap_or(1), "ranged": one.ranged }
    });
    rows.collect()
}
