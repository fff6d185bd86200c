//! What `duelyard show` and `duelyard list` print.

use std::{collections::BTreeSet, fmt};

use serde::{Serialize, Serializer};

use super::{AttackSkill, Catalogue, Fighter, Skills, Tuning, skill};
use crate::{
    data::{Row, aligned, row},
    text::{self, Language, Message, t, to_decimals},
};

/// The defence skills that a card gives the chance to hit against, beside its own.
const DEFENCES: [i32; 5] = [3, 5, 12, 25, 40];

/// A fighter's card. In a `Row` the 32-bit `factors` would be widened, and show stray digits.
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
    /// Set when the other hand keeps a weapon's accuracy from counting.
    #[serde(serialize_with = "in_english")]
    hand_limit: Option<Message>,
    defence_skill: i32,
    strength: u32,
    weapon: Option<String>,
    reach: u32,
    /// The least and the most of a hit that is not critical.
    damage: [u32; 2],
    armour: u32,
    hit_chances: Vec<Row>,
}

fn in_english<S: Serializer>(message: &Option<Message>, serializer: S) -> Result<S::Ok, S::Error> {
    let english = |message: &Message| message.in_language(Language::English);
    message.as_ref().map(english).serialize(serializer)
}

impl Card {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        let skills = Skills::new(fighter, tuning);
        let ([afar, adjacent], defence_skill) = (skills.attack_skills, skills.defence_skill);
        let defences = BTreeSet::from_iter(DEFENCES.into_iter().chain([defence_skill]));
        let chance = |defence| {
            let [afar, adjacent] =
                [false, true].map(|is_adjacent| skills.hit_chance(defence, is_adjacent, tuning));
            row! { "defence_skill": defence, "chance": afar, "chance_adjacent": adjacent, "crit_chance": skills.crit_chance(defence, false, tuning) }
        };
        Self {
            name: fighter.kind.name.clone(),
            hero: fighter.kind.hero,
            level: fighter.level,
            max_hp: fighter.max_hp(),
            attack_skill: afar,
            attack_skill_adjacent: adjacent,
            factors: AttackSkill::of(fighter, false, tuning),
            hand_limit: skill::hand_limit(fighter, tuning),
            defence_skill,
            strength: fighter.strength(),
            weapon: fighter.held(0).map(|weapon| weapon.name.clone()),
            reach: skills.reach,
            damage: skills.damage.range(),
            armour: skills.armour,
            hit_chances: defences.into_iter().map(chance).collect(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, level, hp, armour) = (&self.name, self.level, self.max_hp, self.armour);
        let (strength, defence) = (self.strength, self.defence_skill);
        let title = t!("dungeon-card", name, level, hp, strength, defence, armour);
        let ([least, most], reach) = (self.damage, self.reach);
        let weapon = self.weapon.clone().unwrap_or(t!("dungeon-unarmed"));
        let weapon = t!("dungeon-card-weapon", weapon, least, most, reach);
        let skill = t!(
            "dungeon-card-skill",
            skill = self.attack_skill,
            base = self.factors.base_skill,
            level = self.factors.level,
            accuracy = text::local(self.factors.accuracy),
            bonus = self.factors.bonus,
            ranged = text::local(self.factors.ranged_penalty),
            weapons = text::local(self.factors.weapon_factor),
            difficulty = text::local(self.factors.difficulty_factor)
        );
        writeln!(f, "{title}\n{weapon}\n\n{skill}")?;
        if self.attack_skill != self.attack_skill_adjacent {
            let skill = self.attack_skill_adjacent;
            writeln!(f, "{}", t!("dungeon-card-adjacent", skill))?;
        }
        if let Some(limit) = &self.hand_limit {
            writeln!(f, "{limit}")?;
        }

        let chances = &self.hit_chances;
        let differs = chances
            .iter()
            .any(|row| row["chance"] != row["chance_adjacent"]);
        let row = |exact: &Row| {
            let percent = |column: &str| {
                let chance = exact[column].as_f64().unwrap_or_default();
                t!("percent", percent = to_decimals(100.0 * chance, 2)).into()
            };
            let defence = exact["defence_skill"].clone();
            let cells = [
                Some((t!("dungeon-against-defence"), defence)),
                Some((t!("dungeon-to-hit"), percent("chance"))),
                differs.then(|| (t!("dungeon-to-hit-adjacent"), percent("chance_adjacent"))),
                Some((t!("dungeon-critical"), percent("crit_chance"))),
            ];
            Row::from_iter(cells.into_iter().flatten())
        };
        write!(f, "\n{}", aligned(&Vec::from_iter(chances.iter().map(row))))
    }
}

pub fn fighters(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.fighters.iter().flat_map(|kind| Fighter::plain(kind, catalogue)).map(|fighter| {
        let Card { name, hero, level, max_hp, attack_skill, defence_skill, damage: [least, most], armour, weapon, .. } = Card::new(&fighter, tuning);
        row! { "name": name, "hero": hero, "level": level, "max_hp": max_hp, "attack_skill": attack_skill, "defence_skill": defence_skill, "min_damage": least, "max_damage": most, "armour": armour, "weapon": weapon }
    });
    rows.collect()
}

/// The weapons, which `list moves` prints since the dungeon has no moves.
pub fn weapons(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.weapons.iter().map(|one| {
        let (accuracy, [least, most]) = (one.upgraded_accuracy(tuning), one.upgraded_damage(tuning));
        row! { "name": one.name, "accuracy": accuracy, "min_damage": least, "max_damage": most, "reach": one.reach.unwrap_or(1), "ranged": one.ranged, "strength": one.strength }
    });
    rows.collect()
}
