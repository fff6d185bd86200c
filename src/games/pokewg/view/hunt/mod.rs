//! The view of the hunt: the ally and a pack in a clearing, striking in turn.

mod card;
mod log;

use crate::{
    games::pokewg::{
        Fighter,
        hunt::{Event, Hunt, Tuning},
        pvp::{self, Pvp},
    },
    window::{
        art::Scenery,
        panels::{Mark, PanelView},
        prelude::*,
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

impl StateView for Hunt {
    const OPENING_SEED: u64 = 1;
    /// A new wild has its own hunt level.
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS, &[]];
    const SUGGESTED_KEYS: &[&str] = &["wild_hp_boost", "type_amp"];
}

impl SceneView for Hunt {
    /// As it looks in a duel.
    fn portrait(team: &Team<Fighter>, _: &Tuning) -> Portrait {
        Pvp::portrait(&team[0], &pvp::Tuning::default())
    }

    fn cues(log: &[Timed<Event>], setup: &Setup<Self>) -> Vec<Cue> {
        let Some(&Timed {
            time,
            side,
            event: Event::Hit(ref hit),
        }) = log.last()
        else {
            return Vec::new();
        };
        let pair = [
            FighterId::new(Side::A, 0),
            FighterId::new(Side::B, hit.wild),
        ];
        let share = [
            0.0,
            REPLIES.start.lerp(
                REPLIES.end,
                hit.wild as f32 / setup.entrants[Side::B].len() as f32,
            ),
        ][side];
        let cue = |action| Cue {
            who: pair[side],
            delay: share * setup.tuning.turn_ms.0 as f32,
            action,
        };
        let strike = Strike {
            target: pair[side.other()],
            colour: theme::of_type(hit.kind),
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
        let is_first = log
            .iter()
            .rev()
            .nth(1)
            .is_none_or(|earlier| earlier.time < time);
        let call = is_first.then(|| {
            CueAction::Say(Words::new(
                super::move_name(&hit.name, hit.basic),
                theme::of_type(hit.kind),
                0.6,
            ))
        });
        [CueAction::Strike(strike)]
            .into_iter()
            .chain(call)
            .map(cue)
            .collect()
    }
}

impl PanelView for Hunt {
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
