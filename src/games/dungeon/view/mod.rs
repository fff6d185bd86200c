//! The view of the dungeon: a room by torchlight, and two who take turns in it.

mod card;
pub mod sprites;

use bevy::{ecs::system::SystemParamItem, prelude::*};
use bevy_egui::egui::{Color32, Ui};

use super::{Attempt, Dungeon, Event, Fighter, Tuning};
use crate::{
    sim::{
        Entrant, Setting, Setup, Sides, Timed,
        arena::{self, LiveConstants},
        grid::Tile,
    },
    text::t,
    window::{
        Frame,
        art::{self, Model},
        portraits::Likeness,
        scene::{
            Ground, centre_of,
            choreography::{Action, Cue, Delivery, Station, Strike, Who, Words},
        },
        theme,
        view::{Mark, View},
    },
};

impl View for Dungeon {
    const OPENING_SEED: u64 = 2;
    const LASTING_KEYS: Sides<&[&str]> = [&[]; 2];
    const TELLING_KEYS: &[&str] = &["a.level", "a.ring"];

    type Cards = card::Cards<'static, 'static>;

    fn view_plugin(app: &mut App) {
        app.add_systems(
            Update,
            station
                .run_if(arena::under::<Dungeon>)
                .in_set(Frame::Station),
        );
    }

    fn cues(log: &[Timed<Event>], setup: &Setup<Self>) -> Vec<Cue> {
        let Some(&Timed {
            side, ref event, ..
        }) = log.last()
        else {
            return Vec::new();
        };
        let (attempt, damage, words) = match *event {
            Event::Step { from, to } => {
                return vec![Cue::now(
                    Who(side, 0),
                    Action::walk(from, to, setup.tuning.action_ms.0 as f32, false),
                )];
            }
            Event::Faint => return Vec::new(),
            Event::Miss(attempt) => (attempt, 0, Words::new(t!("float-miss"), theme::MUTED, 0.8)),
            Event::Hit {
                attempt, damage, ..
            } => (attempt, damage, Words::new(damage, Color32::WHITE, 1.0)),
        };
        let delivery = if attempt.ranged {
            Delivery::Shot
        } else {
            Delivery::Rush
        };
        let strike = Strike {
            target: Who(side.other(), 0),
            colour: theme::TEXT,
            delivery,
            size: 0.7,
            damage,
            is_dodged: matches!(event, Event::Miss(_)),
            words,
        };
        vec![Cue::now(Who(side, 0), Action::Strike(strike))]
    }

    fn likeness(fighter: &Fighter, _: &Tuning) -> Likeness {
        Likeness {
            name: fighter.name().to_owned(),
            id: fighter.id() as u32,
            model: Model::Dweller {
                figure: fighter.kind.figure,
                is_archer: fighter.is_ranged(),
            },
        }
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
        if let Event::Miss(Attempt { skills, draws, .. })
        | Event::Hit {
            attempt: Attempt { skills, draws, .. },
            ..
        } = *event
        {
            let [own, other] = draws.map(|draw| format!("{draw:.2}"));
            ui.label(t!(
                "dungeon-why-draws",
                attack = skills[0],
                defence = skills[1],
                own = own,
                other = other
            ));
        }
        if let Event::Hit {
            rolled,
            absorbed,
            hp_left,
            ..
        } = *event
        {
            ui.label(t!(
                "dungeon-why-damage",
                rolled = rolled,
                absorbed = absorbed,
                hp = hp_left
            ));
        }
    }

    fn mark(event: &Event) -> Option<Mark> {
        let landed = matches!(event, Event::Hit { .. });
        (landed || matches!(event, Event::Miss(_))).then_some(Mark {
            colour: theme::TEXT,
            landed,
            is_strong: landed,
        })
    }
}

fn station(
    mut ground: ResMut<Ground>,
    tuning: Res<LiveConstants<Dungeon>>,
    mut fighters: Query<(&Tile, &mut Station)>,
) {
    let radius = tuning.start_gap.div_ceil(2).max(2) + 1;
    ground.set_if_neq(Ground {
        radius,
        setting: art::Setting::Dungeon,
        in_view: Vec2::new(radius as f32 + 1.2, 3.2),
        focus: Vec2::Y * 0.3,
    });
    for (&tile, mut station) in &mut fighters {
        station.at = centre_of(tile);
    }
}

pub(super) fn register(_views: &mut crate::window::Views) {}
