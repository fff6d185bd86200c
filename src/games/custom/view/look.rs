//! Which figure a unit is drawn as.

use crate::games::custom::{
    Tuning,
    formulas::key,
    tables::{Action, At, Game, Look, On, Unit},
};

/// The words in a tag or a name that suggest each look. Of several looks, the first wins.
const WORDS: [(Look, &str); 15] = [
    (
        Look::Tower,
        "tower turret building castle structure wall fort totem torre",
    ),
    (
        Look::Flier,
        "flier flyer flying air dragon drake wyvern griffin bird bat harpy voador dragao",
    ),
    (
        Look::Machine,
        "machine siege mechanical catapult ballista cannon trebuchet mangonel onager ram tank robot maquina cerco",
    ),
    (
        Look::Rider,
        "rider cavalry cavalier horse mounted camel hussar cavalaria cavaleiro",
    ),
    (Look::Slime, "slime ooze blob jelly gosma"),
    (Look::Healer, "healer cleric priest monk medic curandeiro"),
    (
        Look::Mage,
        "mage magic wizard sorcerer witch warlock shaman druid mancer caster mago bruxa",
    ),
    (
        Look::Undead,
        "undead skeleton zombie ghoul ghost lich esqueleto",
    ),
    (
        Look::Beast,
        "beast animal wolf bear boar hound dog elephant mammoth fera lobo",
    ),
    (
        Look::Brute,
        "brute ogre troll giant orc golem berserk barbarian ogro",
    ),
    (Look::Rogue, "rogue assassin thief ninja bandit ladino"),
    (
        Look::Spearman,
        "spear pike pikeman halberd lancer hoplite lanceiro",
    ),
    (
        Look::Archer,
        "archer bow bowman crossbow ranger ranged hunter arqueiro",
    ),
    (Look::Knight, "knight paladin champion captain guardian"),
    (Look::Soldier, "soldier sword warrior militia soldado"),
];
/// A word of at least so many letters counts inside another too, as `mancer` does in `pyromancer`.
const SHORTEST_STEM: usize = 5;

/// What a unit's figures and casts say about it.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub is_ranged: bool,
    stands_still: bool,
    heals: bool,
    pays_for_casts: bool,
}

impl Traits {
    pub fn of(unit: &Unit, game: &Game, tuning: &Tuning) -> Self {
        let stats = unit.stats_under(&tuning.knobs, None).unwrap_or_default();
        let abilities = unit
            .abilities
            .iter()
            .filter_map(|name| game.abilities.called(name));
        let casts = Vec::from_iter(abilities.filter(|one| one.on == On::Cast));
        let attacks = casts.iter().filter(|cast| cast.at == At::Foe);
        let ranges =
            attacks.filter_map(|cast| unit.value_of(&cast.range, &tuning.knobs, &stats).ok());
        let mut aids = casts
            .iter()
            .filter(|cast| cast.at == At::Ally)
            .flat_map(|cast| &cast.effects);
        Self {
            is_ranged: ranges.reduce(f64::min).is_some_and(|range| range > 2.0),
            stands_still: stats.get("speed").is_none_or(|&speed| speed <= 0.0),
            heals: aids.any(|effect| effect.action == Action::Heal),
            pays_for_casts: casts.iter().any(|cast| cast.cost.is_some()),
        }
    }
}

/// A unit's `look`, or else the one that its tags and name suggest, or else one that suits how it fights.
pub fn of(unit: &Unit, traits: Traits) -> Look {
    unit.look
        .or_else(|| suggested(unit))
        .unwrap_or(match traits {
            Traits {
                stands_still: true, ..
            } => Look::Tower,
            Traits { heals: true, .. } => Look::Healer,
            Traits {
                is_ranged: true,
                pays_for_casts: true,
                ..
            } => Look::Mage,
            Traits {
                is_ranged: true, ..
            } => Look::Archer,
            _ => Look::Soldier,
        })
}

fn suggested(unit: &Unit) -> Option<Look> {
    let name = key(&unit.name);
    // `anti_cavalry` tells what a unit fights, and not what it is.
    let labels = unit
        .tags
        .iter()
        .chain([&name])
        .filter(|label| !label.starts_with("anti"));
    let words = Vec::from_iter(labels.flat_map(|label| label.split('_')));
    let is_there = |stem: &str| {
        let matches = |word: &&str| {
            word.strip_suffix('s') == Some(stem)
                || *word == stem
                || (stem.len() >= SHORTEST_STEM && word.contains(stem))
        };
        words.iter().any(matches)
    };
    WORDS
        .iter()
        .find(|(_, stems)| stems.split(' ').any(is_there))
        .map(|&(look, _)| look)
}
