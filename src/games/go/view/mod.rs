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
    games::go::{Beat, Engine, Go2019, Species},
    sim::{Score, Side},
    text::t,
    window::{
        Views,
        art::{Physique, Portrait, Scenery, theme},
        scene::{Cue, CueAction, Delivery, Ground, Moment, Strike, TILE, Words, hit_words},
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_tab(matchup_tab::TAB, matchup_tab::plugin);
    current::register(views);
    views.add_ruleset::<Go2019>(of_2019::plugin);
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
    Portrait::of_creature(
        &species.name,
        species.dex,
        (&species.types, &Chart::BUILT_IN),
        physique,
    )
}

/// What a hit looks like.
fn strike<R: Engine>(moment: &Moment<R>) -> Vec<Cue> {
    let Some(Beat::Hit(hit)) = R::beat(moment.event) else {
        return Vec::new();
    };
    let (me, colour) = (moment.me, theme::of_type(hit.kind));
    let mut words = if hit.shielded {
        Words::new(t!("go-float-shield"), theme::GOOD, 0.8)
    } else {
        hit_words(hit.damage, hit.factors.effect)
    };
    words.size *= if hit.charged { 1.0 } else { 0.6 };
    let (delivery, size) = if hit.charged {
        (Delivery::Shot, 1.6)
    } else {
        (Delivery::Rush, 0.55)
    };
    let strike = Strike {
        target: moment.foe,
        colour,
        delivery,
        size,
        damage: hit.damage,
        is_dodged: false,
        words,
    };
    let mut cues = vec![Cue::now(me, CueAction::Strike(strike))];
    cues.extend(hit.charged.then(|| Cue::say(me, &hit.name, colour, 0.6)));
    cues
}

fn field() -> Ground {
    Ground {
        radius: 2,
        scenery: Scenery::ARENA,
        in_view: Vec2::new(3.0, 2.2),
        focus: Vec2::new(0.0, 0.4),
        ..default()
    }
}

/// Where a side's creature fights.
fn spot(side: Side) -> Vec2 {
    Vec2::X * [-1.0, 1.0][side] * TILE
}
