//! The view of a GO battle: two creatures face to face, with their energy and shields.

mod card;
mod log;
pub mod matchup_tab;
mod timeline;

use bevy::{ecs::system::SystemParamItem, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Ui, vec2},
};

use super::{Event, Fighter, Go, Tuning};
use crate::{
    sim::{
        Millis, Setting, Setup, Side, Sides, Timed,
        arena::{self, LiveConstants},
    },
    text::t,
    window::{
        Frame,
        art::{self, Physique, Pose},
        lab::Tab,
        panels::{Fight, Pass, Screen, badges},
        portraits::Likeness,
        scene::{
            Figure, Ground, Lens, TILE,
            choreography::{Action, Cue, Delivery, Station, Strike, Who, Words},
            hits::hit_words,
        },
        theme,
        view::{Mark, View},
    },
};

impl View for Go {
    const OPENING_SEED: u64 = 0;
    const LASTING_KEYS: Sides<&[&str]> = [&["shields", "moveset"]; 2];
    const TABS: &[Tab] = &[Tab::Matchup];
    const TELLING_KEYS: &[&str] = &["weak_mult", "stab"];

    type Cards = card::Cards<'static, 'static>;

    fn view_plugin(app: &mut App) {
        app.add_systems(
            Update,
            station.run_if(arena::under::<Go>).in_set(Frame::Station),
        );
        app.add_systems(
            EguiPrimaryContextPass,
            gauges.run_if(arena::under::<Go>).in_set(Pass::Overlay),
        );
    }

    fn cues(log: &[Timed<Event>], _: &Setup<Self>) -> Vec<Cue> {
        let Some(Timed {
            side,
            event: Event::Hit(hit),
            ..
        }) = log.last()
        else {
            return Vec::new();
        };
        let (me, colour) = (Who(*side, 0), theme::of_type(hit.kind));
        let words = if hit.shielded {
            Words::new(t!("go-float-shield"), theme::GOOD, 0.8)
        } else {
            hit_words(hit.damage, hit.factors.effect)
        };
        let (delivery, size) = if hit.charged {
            (Delivery::Shot, 1.6)
        } else {
            (Delivery::Rush, 0.55)
        };
        let strike = Strike {
            target: Who(side.other(), 0),
            colour,
            delivery,
            size,
            damage: hit.damage,
            is_dodged: false,
            words: Words {
                size: words.size * if hit.charged { 1.0 } else { 0.6 },
                ..words
            },
        };
        [Cue::now(me, Action::Strike(strike))]
            .into_iter()
            .chain(hit.charged.then(|| Cue::say(me, &hit.name, colour, 0.6)))
            .collect()
    }

    fn likeness(fighter: &Fighter, _: &Tuning) -> Likeness {
        let species = &fighter.species;
        let physique = match f64::from(species.base_atk) / f64::from(species.base_def) {
            ..0.9 => Physique::Burly,
            1.25.. => Physique::Slender,
            _ => Physique::Balanced,
        };
        Likeness::of_creature(&species.name, species.dex, &species.types, physique)
    }

    fn card_ui(
        ui: &mut Ui,
        who: Who,
        is_editable: bool,
        cards: &SystemParamItem<Self::Cards>,
    ) -> Vec<Setting> {
        cards.show(ui, who.0, is_editable)
    }

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn mark(_: &Event) -> Option<Mark> {
        None
    }

    fn timeline(ui: &mut Ui, fight: &Fight<Self>) -> Option<Millis> {
        timeline::show(ui, fight)
    }
}

fn station(mut ground: ResMut<Ground>, mut fighters: Query<(&Side, &mut Station)>) {
    ground.set_if_neq(Ground {
        radius: 2,
        setting: art::Setting::Arena,
        in_view: Vec2::new(3.0, 2.2),
        focus: Vec2::new(0.0, 0.4),
    });
    for (&side, mut station) in &mut fighters {
        station.at = Vec2::X * [-1.0, 1.0][side] * TILE;
    }
}

/// Under each figure its energy, notched at each charged move's cost, and its shields.
fn gauges(
    screen: Res<Screen>,
    lens: Res<Lens>,
    fighters: Query<card::Battler>,
    tuning: Res<LiveConstants<Go>>,
) {
    let painter = screen.painter_at(lens.gap());
    for me in fighters.iter().filter(|me| me.figure.pose != Pose::Fainted) {
        let foot = lens.point(me.figure.ground - Vec2::Y * 0.5 * TILE);
        let bar = Align2::CENTER_TOP.anchor_size(foot, vec2(0.82 * lens.tile(), 8.0));
        let x = |energy: u32| {
            egui::remap_clamp(energy as f32, 0.0..=tuning.max_energy as f32, bar.x_range())
        };
        painter.rect_filled(bar.expand(1.5), 2, theme::WELL);
        painter.rect_filled(bar.with_max_x(x(me.energy.0)), 1, theme::GOLD);
        for attack in me.moveset.charged() {
            painter.vline(
                x(attack.energy),
                bar.y_range().expand(3.0),
                (4.0, theme::WELL),
            );
            painter.vline(
                x(attack.energy),
                bar.y_range().expand(2.0),
                (2.0, theme::of_type(me.creature.charged_move(attack).kind)),
            );
        }
        for place in 0..me.shields.0 {
            let centre = bar.center_bottom()
                + vec2(
                    22.0 * (place as f32 - (me.shields.0 - 1) as f32 / 2.0),
                    16.0,
                );
            timeline::paint_shield(&painter, centre, 9.0);
        }
        badges::stack(
            &painter,
            lens.point(Figure::crown(me.figure.ground)) - vec2(0.0, 12.0),
            140.0,
            &card::stage_badges(*me.stages),
        );
    }
}

pub(super) fn register(_views: &mut crate::window::Views) {}
