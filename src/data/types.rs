//! The eighteen types, the Generation 6 chart, and a catalogue's own types.

use std::{
    fmt,
    str::FromStr,
    sync::{PoisonError, RwLock},
};

use Type::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::names;
use crate::text::{Error, Result, bail};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Type {
    #[default]
    Normal,
    Fire,
    Water,
    Electric,
    Grass,
    Ice,
    Fighting,
    Poison,
    Ground,
    Flying,
    Psychic,
    Bug,
    Rock,
    Ghost,
    Dragon,
    Dark,
    Steel,
    Fairy,
    /// Its effect is 1, unless a catalogue's own chart says otherwise.
    Neutral,
    /// A catalogue's own, by its place in [`OWN_NAMES`]. Only its own
    /// [`Chart`](super::Chart) gives it effects.
    Own(u16),
}

/// Every own type that this process has met, so that a [`Type`] can stay small and `Copy`.
static OWN_NAMES: RwLock<Vec<&str>> = RwLock::new(Vec::new());
/// Far more than all the catalogues that one process opens.
const MOST_OWN_NAMES: usize = 4096;

/// What Portuguese and Spanish files call each type, folded.
#[rustfmt::skip]
const TRANSLATIONS: [&str; 19] = [
    "normal", "fogo fuego", "agua", "eletrico eletrica electrico", "planta grama hierba",
    "gelo hielo", "lutador luta lucha", "veneno venenoso", "terra terrestre tierra", "voador volador",
    "psiquico", "inseto bicho insecto", "pedra rocha roca", "fantasma", "dragao dragon",
    "sombrio noturno trevas siniestro", "aco metal metalico acero", "fada hada", "neutro",
];

/// [`Type::matchups`] as a table, by attack and then defender.
pub static CHART: [[f64; 19]; 19] = {
    let mut chart = [[1.0; _]; _];
    let mut attack = 0;
    while attack < chart.len() {
        let [strong, weak, useless] = Type::ALL[attack].matchups();
        fill(&mut chart[attack], strong, 2.0);
        fill(&mut chart[attack], weak, 0.5);
        fill(&mut chart[attack], useless, 0.0);
        attack += 1;
    }
    chart
};

const fn fill(row: &mut [f64; 19], mut defenders: &[Type], effect: f64) {
    while let [defender, rest @ ..] = defenders {
        row[defender.place()] = effect;
        defenders = rest;
    }
}

impl Type {
    #[rustfmt::skip]
    pub const ALL: [Type; 19] = [
        Normal, Fire, Water, Electric, Grass, Ice, Fighting, Poison, Ground, Flying, Psychic, Bug,
        Rock, Ghost, Dragon, Dark, Steel, Fairy, Neutral,
    ];

    /// Its row and column in a chart, which are its place in [`Self::ALL`].
    #[inline]
    #[rustfmt::skip]
    pub const fn place(self) -> usize {
        // Each arm is its own discriminant, so that this compiles to no jump.
        let place = match self {
            Normal => 0, Fire => 1, Water => 2, Electric => 3, Grass => 4, Ice => 5, Fighting => 6,
            Poison => 7, Ground => 8, Flying => 9, Psychic => 10, Bug => 11, Rock => 12, Ghost => 13,
            Dragon => 14, Dark => 15, Steel => 16, Fairy => 17, Neutral => 18, Own(_) => 19,
        };
        if place > 18 { 18 } else { place }
    }

    /// One of [`Self::ALL`], by its name in English, Portuguese or Spanish.
    pub fn built_in(text: &str) -> Option<Self> {
        Self::in_english(text).or_else(|| {
            let wanted = names::fold(text);
            let is_it = |kind: &Self| {
                let mut translations = TRANSLATIONS[kind.place()].split(' ');
                kind.name() == wanted || translations.any(|word| word == wanted)
            };
            Self::ALL.into_iter().find(is_it)
        })
    }

    /// The type with this English name, or else an own type called just so. In a chart of its own, a
    /// game may have both "steel" and "metal".
    pub fn or_own(text: &str) -> Result<Self> {
        if let Some(known) = Self::in_english(text).or_else(|| Self::known_own(text)) {
            return Ok(known);
        }
        names::check(text)?;
        let name = names::slug(text);
        if let Some(known) = Self::in_english(&name) {
            return Ok(known);
        }
        let mut all = OWN_NAMES.write().unwrap_or_else(PoisonError::into_inner);
        if name.is_empty() || all.len() == MOST_OWN_NAMES {
            bail!("error-unknown-type", name = text);
        }
        // Another thread may have added it since.
        let place = all.iter().take_while(|known| **known != name).count();
        if place == all.len() {
            all.push(name.leak());
        }
        Ok(Own(place as u16))
    }

    fn in_english(text: &str) -> Option<Self> {
        let text = text.trim();
        Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(text))
    }

    /// The built-in type that an own one such as "fogo" is a word for, or else itself.
    pub fn translated(self) -> Self {
        Self::built_in(self.name()).unwrap_or(self)
    }

    fn known_own(text: &str) -> Option<Self> {
        let name = names::slug(text);
        let all = OWN_NAMES.read().unwrap_or_else(PoisonError::into_inner);
        let place = all.iter().position(|known| *known == name)?;
        Some(Own(place as u16))
    }

    /// The built-in chart's effect of a move of this type, multiplied over the defender's types.
    #[inline]
    pub fn effect_on(self, defender: &[Type]) -> f64 {
        defender
            .iter()
            .map(|&kind| CHART[self.place()][kind.place()])
            .product()
    }

    /// The types that take double, half and nothing from this one.
    #[rustfmt::skip]
    const fn matchups(self) -> [&'static [Type]; 3] {
        match self {
            Normal   => [&[], &[Rock, Steel], &[Ghost]],
            Fire     => [&[Grass, Ice, Bug, Steel], &[Fire, Water, Rock, Dragon], &[]],
            Water    => [&[Fire, Ground, Rock], &[Water, Grass, Dragon], &[]],
            Electric => [&[Water, Flying], &[Electric, Grass, Dragon], &[Ground]],
            Grass    => [&[Water, Ground, Rock], &[Fire, Grass, Poison, Flying, Bug, Dragon, Steel], &[]],
            Ice      => [&[Grass, Ground, Flying, Dragon], &[Fire, Water, Ice, Steel], &[]],
            Fighting => [&[Normal, Ice, Rock, Dark, Steel], &[Poison, Flying, Psychic, Bug, Fairy], &[Ghost]],
            Poison   => [&[Grass, Fairy], &[Poison, Ground, Rock, Ghost], &[Steel]],
            Ground   => [&[Fire, Electric, Poison, Rock, Steel], &[Grass, Bug], &[Flying]],
            Flying   => [&[Grass, Fighting, Bug], &[Electric, Rock, Steel], &[]],
            Psychic  => [&[Fighting, Poison], &[Psychic, Steel], &[Dark]],
            Bug      => [&[Grass, Psychic, Dark], &[Fire, Fighting, Poison, Flying, Ghost, Steel, Fairy], &[]],
            Rock     => [&[Fire, Ice, Flying, Bug], &[Fighting, Ground, Steel], &[]],
            Ghost    => [&[Psychic, Ghost], &[Dark], &[Normal]],
            Dragon   => [&[Dragon], &[Steel], &[Fairy]],
            Dark     => [&[Psychic, Ghost], &[Fighting, Dark, Fairy], &[]],
            Steel    => [&[Ice, Rock, Fairy], &[Fire, Water, Electric, Steel], &[]],
            Fairy    => [&[Fighting, Dragon, Dark], &[Fire, Poison, Steel], &[]],
            Neutral | Own(_) => [&[], &[], &[]],
        }
    }

    /// The lower-case English name, as in JSON.
    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            Own(place) => {
                OWN_NAMES.read().unwrap_or_else(PoisonError::into_inner)[usize::from(place)]
            }
            built_in => built_in.into(),
        }
    }

    /// As in `grass/poison`.
    pub fn join(types: &[Self]) -> String {
        Vec::from_iter(types.iter().map(|kind| kind.name())).join("/")
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An own type that a catalogue has brought, or a built-in one.
impl FromStr for Type {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::known_own(text).or_else(|| Self::built_in(text));
        found.ok_or_else(|| names::unknown("type", text, Type::ALL.map(Type::name)))
    }
}

impl Serialize for Type {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Any name will do, since a replay plays without the catalogue that it came from.
impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::or_own(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

pub fn check_types(types: &[Type]) -> Result<()> {
    match types {
        [_] => Ok(()),
        [first, second] if first != second => Ok(()),
        _ => bail!("error-type-count"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effects_multiply_over_the_defenders_types() {
        assert_eq!(Ice.effect_on(&[Dragon, Flying]), 4.0);
        assert_eq!(Fire.effect_on(&[Water, Grass]), 1.0);
        assert_eq!(Electric.effect_on(&[Water, Ground]), 0.0);
        assert_eq!(Neutral.effect_on(&[Ghost, Steel]), 1.0);
    }

    #[test]
    fn a_type_has_one_name_in_text_and_in_json() {
        for kind in Type::ALL {
            assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
            assert_eq!(kind.name().to_uppercase().parse(), Ok(kind));
        }
    }

    #[test]
    fn a_types_place_is_that_in_the_list_of_all() {
        assert_eq!(
            Type::ALL.map(Type::place),
            std::array::from_fn(|place| place)
        );
    }

    #[test]
    fn an_own_type_is_itself_and_is_neutral_both_ways() {
        let [wind, crystal] = ["Wind", "crystal"].map(|name| Type::or_own(name).unwrap());
        assert!(wind != crystal && wind.name() == "wind" && "WIND".parse() == Ok(wind));
        assert_eq!(
            [
                wind.effect_on(&[crystal]),
                wind.effect_on(&[Ghost]),
                Fire.effect_on(&[wind, Grass])
            ],
            [1.0, 1.0, 2.0]
        );
    }

    #[test]
    #[ignore = "reads ../shared"]
    fn the_chart_is_the_published_generation_6_chart() {
        let text = std::fs::read_to_string("../shared/baseline/type-chart.json").unwrap();
        let chart: serde_json::Value = serde_json::from_str(&text).unwrap();
        for attack in Type::ALL {
            for defender in Type::ALL {
                let expected = chart[attack.name()][defender.name()]
                    .as_f64()
                    .unwrap_or(1.0);
                assert_eq!(
                    attack.effect_on(&[defender]),
                    expected,
                    "{attack} on {defender}"
                );
            }
        }
    }
}
