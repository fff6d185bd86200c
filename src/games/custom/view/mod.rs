//! The view of a designer's own game: two armies, and all that their abilities do.

mod areas;
mod card;
mod casts;
mod conditions;
mod cues;
mod design;
mod history;
mod look;
mod overlay;
mod sprites;
mod styles;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use self::{history::Departure, sprites::UnitModel};
use super::{
    Army, Custom, Tuning,
    components::UnitRow,
    event::{Event, Happening, shown},
    systems::Ongoing,
    tables::{
        Game, Unit,
        columns::{ABILITIES, ITEMS, RULES, STATUSES, TYPES, UNITS},
        editing,
    },
    tuning::USUAL_DAMAGE,
};
use crate::{
    data::{
        names,
        raw::{Names, document::Document},
    },
    sim::{
        AnySetup, Design, Health, Setting, Side, Sides, Target, Tile,
        map::{Layout, MOST_SIDE, Terrain},
    },
    text::{self, t},
    window::{
        GameView,
        art::{Portrait, theme},
        panels::{self, Mark, heat},
        scene,
        scene::{Cue, FightRef, FighterRef, Ground, Moment, Position, centre_of},
        state::{AppExt, Playhead, scores::Feat},
        widgets::{Card, Pass, UiExt},
    },
};

/// A fight of more units than this is a crowd, in which names and the fallen would hide those who fight.
const MOST_IN_A_SKIRMISH: usize = 12;
/// How long the fallen of a crowd stay in sight, in ms.
const LYING_MS: f32 = 1400.0;
/// The tiles at each edge of the open floor that a heat map leaves out of view, as few units ever go there.
const UNSTUDIED_MARGIN: f32 = 8.0;

impl GameView for Custom {
    const OPENING_SEED: u64 = 1;
    const LASTING_KEYS: Sides<&[&str]> = [&["level"]; 2];
    const SUGGESTED_KEYS: &[&str] = &["unit.NAME.hp", "unit.NAME.speed"];
    const CONDITION: &str = "hp>=60";
    const HAS_OVERLAY: bool = true;
    const TABLES: &[Names<'static>] = &[
        UNITS.titles,
        ABILITIES.titles,
        STATUSES.titles,
        ITEMS.titles,
        RULES.titles,
        TYPES.titles,
    ];

    fn add_systems(app: &mut App) {
        app.add_plugins((
            styles::plugin,
            history::plugin,
            casts::plugin,
            design::plugin,
        ));
        let paint = (
            overlay::paint,
            areas::paint,
            conditions::paint,
            casts::paint,
        );
        app.under::<Self>().add(Pass::Overlay, paint.chain());
    }

    fn write_settings(tables: &mut Document, design: &Design, settings: &[Setting]) {
        editing::write_settings(tables, design, settings)
    }

    fn portrait(army: &Army, tuning: &Tuning) -> Portrait {
        portrait(&army.members[0], &army.game, tuning, None)
    }

    fn portrait_in_fight(me: FighterRef) -> Option<Portrait> {
        let (setup, side) = (me.fight.setup::<Self>(), me.id.side);
        Some(portrait(
            me.get::<UnitRow>()?,
            &setup.entrants[side].game,
            &setup.tuning,
            Some(side),
        ))
    }

    fn ground(fight: FightRef) -> Ground {
        let layout = &fight.resource::<Ongoing>().plan.ground.field.layout;
        let (mut ground, is_open) = (
            Ground::of_map(layout),
            fight.tuning::<Self>().map.layout().is_none(),
        );
        if is_open {
            ground.origin = layout.middle();
        }
        if is_open && *fight.resource::<heat::Shown>() != heat::Shown::Off {
            ground.in_view -= UNSTUDIED_MARGIN;
        }
        panels::framed(ground, &fight)
    }

    fn position(me: FighterRef, _: &Ground) -> Option<Position> {
        let (now, target) = (*me.fight.resource::<Playhead>(), me.get::<Target>());
        let is_cleared = || is_crowd(me.fight.resource());
        // A log that has been cut short tells of no more departures.
        let is_gone = me.get::<Health>()?.has_fainted()
            && me.get::<Departure>().is_none_or(|gone| {
                gone.has_vanished || (now.since(gone.time) > LYING_MS && is_cleared())
            });
        let faces = target
            .and_then(|target| me.fight.get(target.0))
            .copied()
            .map(spot);
        Some(Position {
            is_gone,
            faces,
            ..Position::at(spot(*me.get()?))
        })
    }

    fn fill_card(me: FighterRef, card: &mut Card) -> Option<()> {
        card::show(me, card)
    }

    fn cues(event: &Event, moment: Moment) -> Vec<Cue> {
        cues::of(event, moment)
    }

    fn explain(ui: &mut Ui, event: &Event) {
        use Happening::{Apply, Cast, Harmless, Heal, Hit};
        if let Hit { arithmetic, .. } | Harmless { arithmetic, .. } | Heal { arithmetic, .. } =
            &event.happening
        {
            for working in arithmetic {
                ui.add_space(3.0);
                ui.monospace(&working.formula);
                if working.values.parse::<f64>().is_err() {
                    ui.label(
                        RichText::new(format!("= {}", working.values))
                            .monospace()
                            .color(theme::MUTED),
                    );
                }
                ui.label(
                    RichText::new(format!("= {}", shown(working.result)))
                        .monospace()
                        .color(theme::GOLD),
                );
            }
        }
        ui.note(match &event.happening {
            Hit {
                damage_kind,
                effect,
                ..
            } if *effect != 1.0 => t!(
                "custom-why-effect",
                kind = &**damage_kind,
                effect = text::times(*effect)
            ),
            Hit { arithmetic, .. } | Heal { arithmetic, .. } if arithmetic.is_empty() => {
                t!("custom-why-plain")
            }
            Cast {
                windup_ms,
                recovery_ms,
                ..
            } => t!(
                "custom-why-cast",
                windup = text::seconds(*windup_ms),
                recovery = text::seconds(*recovery_ms)
            ),
            Apply { amount, .. } if *amount != 0.0 => {
                t!("custom-why-amount", amount = shown(*amount))
            }
            Happening::Lost { .. } => t!("custom-why-lost"),
            _ => return,
        });
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (colour, landed, is_strong) = match &event.happening {
            Happening::Hit {
                damage_kind,
                hp_left,
                ..
            } => (styles::colour_of_damage(damage_kind), true, *hp_left == 0.0),
            Happening::Heal { .. } => (theme::GOOD, true, false),
            Happening::Summon { .. } => (theme::GOLD, true, true),
            Happening::Harmless { .. } | Happening::Lost { .. } => (theme::MUTED, false, false),
            _ => return None,
        };
        Some(Mark {
            colour,
            landed,
            is_strong,
        })
    }

    fn feat(event: &Event, _: Side) -> Option<Feat> {
        Some(match event.happening {
            Happening::Hit { damage, .. } => Feat::Hurts(event.aimed_at()?, damage),
            Happening::Gain {
                ref pool, gained, ..
            } if pool == "hp" && gained < 0.0 => Feat::Hurts(event.aimed_at()?, -gained),
            Happening::Gain {
                ref pool, gained, ..
            } if pool == "hp" => Feat::Heals(gained),
            Happening::Heal { healed, .. } => Feat::Heals(healed),
            Happening::Faint => Feat::Falls,
            _ => return None,
        })
    }

    fn games_rule(_: &str, _: &Tuning) -> String {
        USUAL_DAMAGE.to_owned()
    }

    /// Each side starts in the middle of its front rank. A floor that is larger than a map may be is cut.
    fn open_floor_as_map(setup: &AnySetup, floor: &Ground) -> Option<Layout> {
        let ([whole, height], gap) = (
            floor.map.as_ref()?.size(),
            setup.tuning.typed::<Tuning>().start_gap as usize,
        );
        let (width, front) = (whole.min(MOST_SIDE), whole.saturating_sub(gap) / 2);
        let mut terrain = vec![Terrain::Floor; width * height.min(MOST_SIDE)];
        for side in Side::BOTH {
            let column = [front.min(width - 2), (front + gap).min(width - 1)][side];
            *terrain.get_mut(height / 2 * width + column)? = Terrain::start_of(side);
        }
        Layout::new(width, terrain).ok()
    }
}

/// A unit's picture, which in a fight wears the colour of its `side`.
fn portrait(unit: &Unit, game: &Game, tuning: &Tuning, side: Option<Side>) -> Portrait {
    let (id, traits) = (
        names::id_of(&unit.name),
        look::Traits::of(unit, game, tuning),
    );
    let model = UnitModel {
        look: look::of(unit, traits),
        is_ranged: traits.is_ranged,
        id,
        side,
    };
    let file = unit
        .sprite
        .as_ref()
        .map(|path| game.folder.clone().unwrap_or_default().join(path));
    Portrait::new(&unit.name, id as u32, model).with_file(file)
}

fn is_crowd(setup: &AnySetup) -> bool {
    scene::crowd_size(setup) > MOST_IN_A_SKIRMISH
}

/// A tile as the picture has it. The rules count rows down the screen, and the picture up.
fn upright(tile: Tile) -> Tile {
    Tile::new(tile.x, -tile.y)
}

/// The point of the world at a tile's centre.
fn spot(tile: Tile) -> Vec2 {
    centre_of(upright(tile))
}
