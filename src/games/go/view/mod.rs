//! The view of a GO battle: two creatures face to face, with their energy and shields.

mod card;
mod log;
mod matchup_tab;
#[cfg(test)]
mod tests;
mod timeline;
mod today;

use crate::{
    games::go::{Beat, Engine, Event, Fighter, Go, Tuning},
    window::{
        Views,
        art::{Physique, Scenery},
        panels::{Mark, PanelView, player::ShownFight},
        prelude::*,
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Go>(plugin);
    views.add_tab(matchup_tab::TAB, matchup_tab::plugin);
    today::register(views);
}

fn plugin(app: &mut App) {
    app.under::<Go>()
        .add(WindowSystems::Position, position_fighters)
        .add(Pass::Overlay, gauges);
}

/// A rating, in the colour of the win rate that it stands for.
fn coloured_rating(rating: u32) -> RichText {
    let share = f64::from(rating) / f64::from(Score::FULL);
    RichText::new(rating.to_string()).color(theme::of_win_rate(share))
}

impl StateView for Go {
    const OPENING_SEED: u64 = 0;
    const LASTING_KEYS: Sides<&[&str]> = [&["shields", "moveset"]; 2];
    const SUGGESTED_KEYS: &[&str] = &["weak_mult", "stab"];
    const CONDITION: &str = "atk>=130";
}

impl SceneView for Go {
    fn portrait(fighter: &Fighter, _: &Tuning) -> Portrait {
        let species = &fighter.species;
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

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        strike(moment)
    }
}

impl PanelView for Go {
    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn mark(_: &Event) -> Option<Mark> {
        None
    }

    fn timeline(ui: &mut Ui, fight: &ShownFight<Self>) -> Option<Millis> {
        timeline::show(ui, fight)
    }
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

fn position_fighters(mut ground: ResMut<Ground>, mut fighters: Query<(&Side, &mut Position)>) {
    ground.set_if_neq(field());
    for (&side, mut position) in &mut fighters {
        position.at = spot(side);
    }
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

fn gauges(arena: ArenaScreen, fighters: Query<card::Battler>, tuning: Res<LiveConstants<Go>>) {
    fighters
        .iter()
        .for_each(|me| me.shown().paint_gauges(&arena, &tuning));
}
