//! From the stats that a player sees back to the IVs that the game hides.

use std::fmt;

use serde::Serialize;

use crate::{
    data::{Stats, number},
    games::pokewg::{Basics, Growth, catalogue::Species},
    text::{Message, Result, bail, message},
};

/// The highest IV that players have.
pub const USUAL_MOST_IV: u32 = 32;
const STAT_NAMES: [&str; 6] = ["HP", "Atk", "Def", "Sp. Atk", "Sp. Def", "Speed"];

/// What the game shows of one creature.
#[derive(Clone, Copy, Debug)]
pub struct StatSheet {
    pub level: u32,
    pub quality: f64,
    pub stats: Stats,
}

#[derive(Debug, Serialize)]
pub struct Solution {
    name: String,
    level: u32,
    quality: f64,
    stats: Stats,
    /// For each stat, the least and the most IV that give it.
    pub ivs: [[u32; 2]; 6],
    /// With the middle of each range. Any IV in a range gives the same stats.
    pub fighter: String,
}

/// Reads six numbers that are parted by slashes, commas, semicolons, spaces or tabs.
pub fn parse_stats(text: &str) -> Result<Stats> {
    let words = text.split(['/', ',', ';', ' ', '\t']);
    let stats: Vec<u32> = words
        .filter(|word| !word.is_empty())
        .map(|word| number::parse_whole(word, 0..=u32::MAX))
        .collect::<Result<_>>()?;
    match stats.as_array::<6>() {
        Some(&stats) => Ok(stats.into()),
        None => bail!("ivs-six-stats", count = stats.len()),
    }
}

impl StatSheet {
    /// `handle` is how the fighter string names the species.
    pub fn solve(
        self,
        species: &Species,
        handle: &str,
        most_iv: u32,
        basics: &Basics,
    ) -> Result<Solution> {
        let (level, quality, stats) = (self.level, self.quality, self.stats);
        let sheet = |iv| {
            let growth = Growth {
                level,
                ivs: [iv; 6].into(),
                quality,
            };
            basics.stats(species.base, growth).to_array()
        };
        let sheets: Vec<[u32; 6]> = (0..=most_iv).map(sheet).collect();
        let mut faults = Vec::new();
        let ivs = std::array::from_fn(|stat| {
            let (name, shown) = (STAT_NAMES[stat], stats.to_array()[stat]);
            let low = sheets.partition_point(|sheet| sheet[stat] < shown);
            let end = sheets.partition_point(|sheet| sheet[stat] <= shown);
            let gives = |iv: usize| Some(message!("ivs-gives", iv, stat = sheets.get(iv)?[stat]));
            if low == end {
                let nearest = (low.saturating_sub(1)..=low).filter_map(gives);
                let nearest = Message::join(nearest, ", ");
                faults.push(message!("ivs-fault", name, stat = shown, nearest));
            }
            [low as u32, end.saturating_sub(1) as u32]
        });
        let either = |first, next| message!("ivs-or", first, next);
        if let Some(faults) = faults.into_iter().reduce(either) {
            let (name, quality) = (&species.name, quality.to_string());
            let place = message!("ivs-sheet", name, level, quality);
            return Err(message!("ivs-none-fits", most = most_iv, faults).at(place));
        }
        let mut solution = Solution {
            name: species.name.clone(),
            level,
            quality,
            stats,
            ivs,
            fighter: String::new(),
        };
        let iv = solution.middle_ivs();
        solution.fighter = format!("{handle}:level={level},iv={iv},quality={quality}");
        Ok(solution)
    }
}

impl Solution {
    /// The middle of each range of IVs, written as the key `iv` takes them.
    pub fn middle_ivs(&self) -> String {
        self.ivs
            .map(|[low, high]| low.midpoint(high).to_string())
            .join("/")
    }

    /// Each IV, or its range.
    pub fn ranges(&self) -> [String; 6] {
        self.ivs.map(|[low, high]| {
            if low == high {
                low.to_string()
            } else {
                format!("{low}-{high}")
            }
        })
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |cells: [String; 6]| cells.map(|cell| format!("{cell:>9}")).concat();
        let (name, quality) = (&self.name, self.quality.to_string());
        let heading = message!("ivs-heading", name, level = self.level, quality);
        writeln!(f, "{heading}\n")?;
        writeln!(f, "    {}", row(STAT_NAMES.map(String::from)))?;
        let stats = self.stats.to_array().map(|stat| stat.to_string());
        writeln!(f, "Stat{}", row(stats))?;
        writeln!(f, "IV  {}\n", row(self.ranges()))?;
        if self.ivs.iter().any(|[low, high]| low != high) {
            writeln!(f, "{}", message!("ivs-several"))?;
        }
        writeln!(f, "{}", self.fighter)
    }
}
