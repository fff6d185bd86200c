//! GO's own reports, for a person at a terminal.

use super::tools::{
    ivs::{Appraisal, Flip, Place},
    ranking::{RankedCreature, Ranking, SCENARIOS},
    team::{BestTeam, Fix, Pick, Threat},
};
use crate::{
    cli::reports::{Text, section, table},
    data::row,
    games::go::Growth,
    text::{self, message, t},
};

impl Text for Ranking {
    fn text(&self) -> String {
        let row = |one: &RankedCreature| {
            let figure = |score: f64| format!("{score:5.1}");
            let mut row =
                row! { "rank": one.rank, "name": one.entry.label, "score": figure(one.score) };
            for ((name, ..), score) in SCENARIOS.into_iter().zip(one.scores.to_array()) {
                row.insert(name.into(), figure(score).into());
            }
            row.extend(row! { "moves": one.moveset.to_string() });
            row
        };
        let heading = self.0.first().map(|one| {
            let (count, cp_cap, level_cap) = (self.0.len(), one.cp_cap, one.level_cap);
            t!("go-ranking-heading", count, cp_cap, level_cap)
        });
        let (heading, rows) = (heading.unwrap_or_default(), table(self.0.iter().map(row)));
        format!("{heading}\n\n{rows}\n{}\n", t!("go-ranking-note"))
    }
}

impl Text for Appraisal {
    fn text(&self) -> String {
        let place = |one: &Place| {
            row! {
                "league": one.league, "floor": one.floor, "rank": one.rank_in_words(), "share": one.share.map(|share| t!("percent", percent = text::fixed(100.0 * share, 2))),
                "level": one.growth.level, "CP": one.growth.cp, "the best": one.best.map(|best| best.ivs),
            }
        };
        let spread = |(label, growth, wins): (String, Growth, [usize; 3])| {
            row! {
                "": label, "IVs": growth.ivs, "level": growth.level, "CP": growth.cp, "0-0": wins[0], "1-1": wins[1], "2-2": wins[2],
            }
        };
        let flip = |one: &Flip| {
            row! {
                "opponent": one.opponent, "shields": format!("{0}-{0}", one.shields), "rating": one.rating, "default": one.default_rating,
            }
        };
        let spreads = [
            (t!("report-spread-yours"), self.yours, self.wins),
            (t!("go-ivs-usual"), self.default, self.default_wins),
        ];
        [
            t!("go-ivs-title", name = &self.name, ivs = self.yours.spread()) + "\n\n",
            table(self.leagues.iter().map(place)),
            format!("\n{}\n", t!("go-ivs-wins", count = self.opponents)),
            table(spreads.map(spread)),
            section(message!("go-ivs-gained"), &self.gained, flip),
            section(message!("go-ivs-lost"), &self.lost, flip),
        ]
        .concat()
    }
}

impl BestTeam {
    pub fn verdict(&self) -> String {
        let (coverage, wins, battles) = (self.coverage, self.wins, self.battles);
        t!("go-team-verdict", coverage, wins, battles)
    }
}

impl Text for BestTeam {
    fn text(&self) -> String {
        let pick = |one: &Pick| row! { "name": one.entry.name, "beats": one.beats, "rating": one.rating, "fighter": one.entry.fighter };
        let threat = |one: &Threat| {
            let mut row = row! { "name": one.entry.label };
            for (member, &rating) in self.team.iter().zip(&one.ratings) {
                row.insert(member.entry.name.clone(), rating.into());
            }
            row
        };
        let fix = |one: &Fix| {
            row! {
                "name": one.entry.label, "owned": one.is_owned.then_some("*"), "beats": one.beats.len(),
                "in place of": one.replaces, "threats then": one.threats_after,
            }
        };
        let (candidates, opponents) = (self.candidates, self.opponents);
        let title = t!("go-team-title", candidates, opponents);
        let members = table(self.team.iter().map(pick));
        let mut text = format!("{title}\n\n{members}\n{}\n", self.verdict());
        text += &section(message!("go-team-threats"), &self.threats, threat);
        if !self.fixes.is_empty() {
            text += &format!("\n{}\n", t!("go-team-fixes"));
            text += &table(self.fixes.iter().map(fix));
        }
        text
    }
}
