//! The duel's events as lines of the command line's log.

use super::{Event, Factors};
use crate::sim::{Side, Sides, walking::Motive};

pub fn line(side: Side, event: &Event, names: Sides<&str>) -> String {
    let (me, foe) = (names[side], names[side.other()]);
    match event {
        Event::Step {
            to, motive, dash, ..
        } => {
            let verb = match motive {
                Motive::Chase => "chases",
                Motive::Approach => "approaches",
                Motive::Kite => "backs away",
                Motive::Flee => "flees",
                Motive::Skirmish => "hits and runs",
                Motive::Jockey => "circles",
            };
            format!(
                "{me} {verb}{} to {to}",
                if *dash { ", dashing" } else { "" }
            )
        }
        Event::Hesitate { blow, .. } => format!("{me} hesitates over {}", blow.name),
        Event::Hit {
            blow,
            factors: Factors { flat: 0.0, .. },
            ..
        } => {
            format!("{me} uses {}, but {foe} is immune", blow.name)
        }
        Event::Hit {
            blow,
            damage,
            crit,
            hp_left,
            factors,
        } => {
            let remarks = [
                (*crit, ", critical"),
                (factors.flat > 1.0, ", super effective"),
                (factors.flat < 1.0, ", resisted"),
            ];
            let remarks: String = remarks
                .iter()
                .filter(|(holds, _)| *holds)
                .map(|(_, remark)| *remark)
                .collect();
            format!(
                "{me} hits with {} for {damage}{remarks} ({foe} has {hp_left} HP)",
                blow.name
            )
        }
        Event::Dodge { blow, .. } => format!("{me} uses {}: Dodge!", blow.name),
        Event::Block { blow, .. } => format!("{me} uses {}: Block!", blow.name),
        Event::Faint => format!("{me} faints"),
    }
}
