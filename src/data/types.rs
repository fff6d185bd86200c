//! The eighteen types and the Generation 6 chart.

use std::{fmt, str::FromStr};

use Type::*;
use serde::{Deserialize, Serialize};

use super::names;
use crate::text::{Error, Result, bail};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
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
    /// Outside the chart: its effect is always 1.
    Neutral,
}

/// What Portuguese files call each type, folded.
#[rustfmt::skip]
const PORTUGUESE: [&str; 19] = [
    "normal", "fogo", "agua", "eletrico eletrica", "planta grama", "gelo", "lutador luta",
    "veneno venenoso", "terra terrestre", "voador", "psiquico", "inseto", "pedra rocha", "fantasma",
    "dragao", "sombrio noturno trevas", "aco metal metalico", "fada", "neutro",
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
        row[*defender as usize] = effect;
        defenders = rest;
    }
}

impl Type {
    #[rustfmt::skip]
    pub const ALL: [Type; 19] = [
        Normal, Fire, Water, Electric, Grass, Ice, Fighting, Poison, Ground, Flying, Psychic, Bug,
        Rock, Ghost, Dragon, Dark, Steel, Fairy, Neutral,
    ];

    /// The chart's effect of a move of this type, multiplied over the defender's types.
    #[inline]
    pub fn effect_on(self, defender: &[Type]) -> f64 {
        defender
            .iter()
            .map(|&kind| CHART[self as usize][kind as usize])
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
            Neutral  => [&[], &[], &[]],
        }
    }

    /// The lower-case English name, as in JSON.
    pub fn name(self) -> &'static str {
        self.into()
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

impl FromStr for Type {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Type::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(text.trim()));
        let loosely = || {
            let wanted = names::fold(text);
            Type::ALL
                .into_iter()
                .zip(PORTUGUESE)
                .find(|(kind, words)| {
                    words
                        .split(' ')
                        .chain([kind.name()])
                        .any(|word| word == wanted)
                })
                .map(|(kind, _)| kind)
        };
        found
            .or_else(loosely)
            .ok_or_else(|| names::unknown("type", text, Type::ALL.map(Type::name)))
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
