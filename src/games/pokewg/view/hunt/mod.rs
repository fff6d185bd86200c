//! The view of the hunt: the ally and a pack in a clearing, striking in turn.

mod card;
mod log;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use crate::{
    data::{Category, Chart},
    games::pokewg::{
        Basics, Fighter,
        hunt::{Event, Hunt, Tuning},
        pvp::{self, Pvp},
    },
    sim::{FightClock, FighterId, LiveConstants, Setup, Side, Sides, Team},
    text::t,
    window::{
        GameView,
        art::{Portrait, Scenery, theme},
        panels::Mark,
        scene::{Cue, CueAction, Delivery, Ground, Moment, Position, Strike, TILE, hit_words},
        state::{AppExt, WindowSystems},
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Hunt>()
        .add(WindowSystems::Position, position_fighters)
        .add(Pass::Overlay, count_turns);
}

/// Wilds to a column.
const FILE: usize = 3;
/// The wilds' replies are spread over this part of a turn, after the ally's blow has landed.
const REPLIES: std::ops::Range<f32> = 0.42..0.8;

impl GameView for Hunt {
    const OPENING_SEED: u64 = 1;
    /// A new wild has its own hunt level.
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS, &[]];
    const SUGGESTED_KEYS: &[&str] = &["wild_hp_boost", "type_amp"];

    /// As it looks in a duel.
    fn portrait(team: &Team<Fighter>, _: &Tuning) -> Portrait {
        Pvp::portrait(&team[0], &pvp::Tuning::default())
    }

    fn chart(team: &Team<Fighter>) -> Chart {
        team[0].species.chart.clone()
    }

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        let Moment { me, foe, setup, .. } = *moment;
        let Event::Hit(hit) = moment.event else {
            return Vec::new();
        };
        let along = hit.wild as f32 / setup.entrants[Side::B].len() as f32;
        let share = [0.0, REPLIES.start.lerp(REPLIES.end, along)][me.side];
        let colour = theme::of_type(hit.kind);
        let strike = Strike {
            target: foe,
            colour,
            delivery: if hit.category == Category::Special || hit.aoe {
                Delivery::Shot
            } else {
                Delivery::Rush
            },
            size: if hit.basic { 0.65 } else { 1.05 },
            damage: hit.damage,
            is_dodged: false,
            words: hit_words(hit.damage, hit.factors.chart),
        };
        // The ally calls its move once, however many it hits.
        let delay = share * setup.tuning.turn_ms.0 as f32;
        let mut cues = vec![Cue::now(me, CueAction::Strike(strike)).after(delay)];
        // The ally calls its move once, however many it hits.
        if moment.earlier_in_tick().next().is_none() {
            let name = Basics::move_name(&hit.name, hit.basic).to_string();
            cues.push(Cue::say(me, name, colour, 0.6).after(delay));
        }
        cues
    }

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Hit(hit) => Some(Mark {
                colour: theme::of_type(hit.kind),
                landed: hit.damage > 0,
                is_strong: !hit.basic,
            }),
            Event::Faint { .. } => None,
        }
    }
}

fn position_fighters(
    mut ground: ResMut<Ground>,
    setup: Res<Setup<Hunt>>,
    mut fighters: Query<(&FighterId, &mut Position)>,
) {
    let wilds = setup.entrants[Side::B].len();
    let depth = 1.15 * (wilds.div_ceil(FILE) - 1) as f32;
    ground.set_if_neq(Ground {
        radius: 3,
        scenery: Scenery::CLEARING,
        in_view: Vec2::new(3.6 + depth / 2.0, 3.2),
        focus: Vec2::ZERO,
        ..default()
    });
    for (&FighterId { side, place }, mut position) in &mut fighters {
        let (column, row) = (place / FILE, place % FILE);
        let rows = (wilds - column * FILE).min(FILE);
        let wild = Vec2::new(
            1.4 + 1.15 * column as f32,
            1.45 * ((rows - 1) as f32 / 2.0 - row as f32),
        );
        position.at = ([Vec2::new(-1.6, 0.0), wild][side] - Vec2::new(depth / 2.0, 0.3)) * TILE;
    }
}

fn count_turns(arena: ArenaScreen, clock: Res<FightClock>, tuning: Res<LiveConstants<Hunt>>) {
    let words = t!("hunt-turn", turn = clock.ticks(), most = tuning.max_turns);
    arena.plaque(Align2::LEFT_BOTTOM, words);
}
