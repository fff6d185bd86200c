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
    sim::{FightClock, LiveConstants, Side, Sides, Team},
    text::t,
    window::{
        GameView,
        art::{Portrait, Scenery, theme},
        panels::Mark,
        scene::{
            Cue, Delivery, FightRef, FighterRef, Ground, Moment, Position, Strike, TILE, Words,
        },
        state::AppExt,
        widgets::{ArenaScreen, Card, Pass},
    },
};

/// Wilds to a column.
const FILE: usize = 3;
/// The tiles from one column of wilds to the next.
const COLUMN: f32 = 1.15;
/// The wilds' replies are spread over this part of a turn, after the ally's blow has landed.
const REPLIES: std::ops::Range<f32> = 0.42..0.8;

impl GameView for Hunt {
    const OPENING_SEED: u64 = 1;
    /// A new wild has its own hunt level.
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS, &[]];
    const SUGGESTED_KEYS: &[&str] = &["wild_hp_boost", "type_amp"];

    fn add_systems(app: &mut App) {
        app.under::<Self>().add(Pass::Overlay, count_turns);
    }

    /// A creature looks as it does in a duel.
    fn portrait(team: &Team<Fighter>, _: &Tuning) -> Portrait {
        Pvp::portrait(&team[0], &pvp::Tuning::default())
    }

    fn chart(team: &Team<Fighter>) -> Chart {
        team[0].species.chart.clone()
    }

    fn ground(fight: FightRef) -> Ground {
        Ground {
            radius: 3,
            scenery: Scenery::CLEARING,
            in_view: Vec2::new(3.6 + pack_depth(fight) / 2.0, 3.2),
            ..default()
        }
    }

    fn position(FighterRef { id, fight, .. }: FighterRef, _: &Ground) -> Option<Position> {
        let wilds = fight.setup::<Self>().entrants[Side::B].len();
        let (column, row) = (id.place / FILE, id.place % FILE);
        let rows = (wilds - column * FILE).min(FILE);
        let up = 1.45 * ((rows - 1) as f32 / 2.0 - row as f32);
        let at = [
            Vec2::new(-1.6, 0.0),
            Vec2::new(1.4 + COLUMN * column as f32, up),
        ];
        let middle = Vec2::new(pack_depth(fight) / 2.0, 0.3);
        Some(Position::at((at[id.side] - middle) * TILE))
    }

    fn fill_card(fighter: FighterRef, card: &mut Card) -> Option<()> {
        card::show(fighter, card)
    }

    fn cues(event: &Event, moment @ Moment { me, foe, setup, .. }: Moment) -> Vec<Cue> {
        let Event::Hit(hit) = event else {
            return Vec::new();
        };
        let along = hit.wild as f32 / setup.entrants[Side::B].size() as f32;
        let share = [0.0, REPLIES.start.lerp(REPLIES.end, along)][me.side];
        let delay = share * setup.tuning.typed::<Tuning>().turn_ms.0 as f32;
        let delivery = Delivery::Rush.or_shot(hit.category == Category::Special || hit.aoe);
        let (colour, size) = (
            theme::of_type(hit.kind),
            if hit.basic { 0.65 } else { 1.05 },
        );
        let strike = Strike::new(foe, delivery, colour, size)
            .dealing(hit.damage, Words::of_hit(hit.damage, hit.factors.chart));
        let mut cues = vec![Cue::strike(me, strike).after(delay)];
        // The ally calls its move once, however many it hits.
        if moment.earlier_in_tick.is_empty() {
            let name = Basics::move_name(&hit.name, hit.basic);
            cues.push(Cue::say(me, name, colour, 0.6).after(delay));
        }
        cues
    }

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

/// The tiles from the pack's first column to its last.
fn pack_depth(fight: FightRef) -> f32 {
    let wilds = fight.setup::<Hunt>().entrants[Side::B].len();
    COLUMN * (wilds.div_ceil(FILE) - 1) as f32
}

fn count_turns(arena: ArenaScreen, clock: Res<FightClock>, tuning: Res<LiveConstants<Hunt>>) {
    let words = t!("hunt-turn", turn = clock.ticks(), most = tuning.max_turns);
    arena.plaque(Align2::LEFT_BOTTOM, words);
}
