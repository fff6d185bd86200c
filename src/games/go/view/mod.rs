//! The view of a GO battle: two creatures face to face, with their energy and shields.

mod card;
mod log;
mod matchup_tab;
#[cfg(test)]
mod tests;
mod timeline;

use crate::{
    games::go::{Event, Fighter, Go, Tuning},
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
}

fn plugin(app: &mut App) {
    app.under::<Go>()
        .add(WindowSystems::Position, position_fighters)
        .add(Pass::Overlay, gauges);
}

impl StateView for Go {
    const OPENING_SEED: u64 = 0;
    const LASTING_KEYS: Sides<&[&str]> = [&["shields", "moveset"]; 2];
    const SUGGESTED_KEYS: &[&str] = &["weak_mult", "stab"];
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
        let Event::Hit(hit) = moment.event else {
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

fn position_fighters(mut ground: ResMut<Ground>, mut fighters: Query<(&Side, &mut Position)>) {
    ground.set_if_neq(Ground {
        radius: 2,
        scenery: Scenery::ARENA,
        in_view: Vec2::new(3.0, 2.2),
        focus: Vec2::new(0.0, 0.4),
        ..default()
    });
    for (&side, mut position) in &mut fighters {
        position.at = Vec2::X * [-1.0, 1.0][side] * TILE;
    }
}

/// Under each fighter its energy, notched at each charged move's cost, and its shields.
fn gauges(arena: ArenaScreen, fighters: Query<card::Battler>, tuning: Res<LiveConstants<Go>>) {
    let painter = arena.painter();
    for me in fighters
        .iter()
        .filter(|me| me.appearance.pose != Pose::Fainted)
    {
        let foot = arena.point(me.appearance.ground - Vec2::Y * 0.5 * TILE);
        let bar = Align2::CENTER_TOP.anchor_size(foot, vec2(0.82 * arena.tile(), 8.0));
        let x = |energy: u32| {
            egui::remap_clamp(energy as f32, 0.0..=tuning.max_energy as f32, bar.x_range())
        };
        painter.rect_filled(bar.expand(1.5), 2, theme::WELL);
        painter.rect_filled(bar.with_max_x(x(me.energy.0)), 1, theme::GOLD);
        for attack in me.moveset.charged() {
            let (x, colour) = (
                x(attack.energy),
                theme::of_type(me.creature.charged_move(attack).kind),
            );
            painter.vline(x, bar.y_range().expand(3.0), (4.0, theme::WELL));
            painter.vline(x, bar.y_range().expand(2.0), (2.0, colour));
        }
        for place in 0..me.shields.0 {
            let along = place as f32 - (me.shields.0 - 1) as f32 / 2.0;
            let centre = bar.center_bottom() + vec2(22.0 * along, 16.0);
            timeline::paint_shield(&painter, centre, 9.0);
        }
        let foot = arena.point(Appearance::crown(me.appearance.ground)) - vec2(0.0, 12.0);
        badges::stack(&painter, foot, 140.0, &card::stage_badges(*me.stages));
    }
}
