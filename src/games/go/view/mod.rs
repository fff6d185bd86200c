//! The view of a GO battle: two creatures face to face, with their energy and shields.

mod card;
mod current;
mod log;
mod matchup_tab;
mod of_2019;
#[cfg(test)]
mod tests;
mod timeline;

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use crate::{
    data::Chart,
    games::go::{Go2019, Hit, Species},
    sim::{Score, Side},
    text::t,
    window::{
        Views,
        art::{Physique, Portrait, theme},
        scene::{Cue, Delivery, Ground, Moment, Strike, TILE, Words},
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_tab(matchup_tab::TAB, matchup_tab::plugin);
    current::register(views);
    views.add_ruleset::<Go2019>();
}

/// The window's examples of constants to change, and of a condition on the roster.
const SUGGESTED_KEYS: &[&str] = &["weak_mult", "stab"];
const CONDITION: &str = "atk>=130";

/// A rating, in the colour of the win rate that it stands for.
fn coloured_rating(rating: u32) -> RichText {
    let share = f64::from(rating) / f64::from(Score::FULL);
    RichText::new(rating.to_string()).color(theme::of_win_rate(share))
}

fn portrait(species: &Species) -> Portrait {
    let physique = match f64::from(species.base_atk) / f64::from(species.base_def) {
        ..0.9 => Physique::Burly,
        1.25.. => Physique::Slender,
        _ => Physique::Balanced,
    };
    let types = (&species.types[..], &Chart::BUILT_IN);
    Portrait::of_creature(&species.name, species.dex, types, physique)
}

/// What a hit looks like.
fn strike<Reason>(hit: &Hit<Reason>, Moment { me, foe, .. }: Moment) -> Vec<Cue> {
    let colour = theme::of_type(hit.kind);
    let mut words = if hit.shielded {
        Words::new(t!("go-float-shield"), theme::GOOD, 0.8)
    } else {
        Words::of_hit(hit.damage, hit.factors.effect)
    };
    words.size *= if hit.charged { 1.0 } else { 0.6 };
    let (delivery, size) = if hit.charged {
        (Delivery::Shot, 1.6)
    } else {
        (Delivery::Rush, 0.55)
    };
    let strike = Strike::new(foe, delivery, colour, size).dealing(hit.damage, words);
    let mut cues = vec![Cue::strike(me, strike)];
    cues.extend(hit.charged.then(|| Cue::say(me, &hit.name, colour, 0.6)));
    cues
}

fn field() -> Ground {
    Ground {
        in_view: Vec2::new(3.0, 2.2),
        focus: Vec2::new(0.0, 0.4),
        ..Ground::arena(2)
    }
}

/// Where a side's creature fights.
fn spot(side: Side) -> Vec2 {
    Vec2::X * [-1.0, 1.0][side] * TILE
}
