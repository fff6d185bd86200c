//! The adapter at which a game's types stop in the window. A game implements [`GameView`], and every
//! layer of the window calls it through a [`View`].

use bevy::prelude::{App, Deref};
use bevy_egui::egui::Ui;

use super::{
    art::portraits::Portrait,
    panels::{Mark, player::ShownFight, timeline},
    scene::{Cue, FightRef, FighterRef, Ground, Moment, Position, centre_of},
    state::scores::Feat,
    widgets::Card,
};
use crate::{
    data::{
        Chart,
        raw::{Names, document::Document},
    },
    sim::{
        AnyEntrant, AnyEvent, AnySetup, AnyTuning, Design, FullRuleset, Millis, Rules, Setting,
        Side, Sides, Spec, map::Layout,
    },
};

/// How a ruleset is shown and edited in the window.
pub trait GameView: FullRuleset {
    /// A seed on which the opening pairing is a good fight.
    const OPENING_SEED: u64;
    /// For each side, a fighter's keys that stay when another is picked in its place.
    const LASTING_KEYS: Sides<&[&str]>;
    /// Keys that any member gives for its whole team.
    const TEAM_KEYS: &[&str] = &[];
    /// Keys that move the balance, for the lab's forms to start with. `NAME` stands for side A's first member.
    const SUGGESTED_KEYS: &[&str];
    /// An example of a filter condition that suits this game's creatures, for hints.
    const CONDITION: &str = "stat_total>=500";
    /// Whether a paused fight plays on when a person acts.
    const ACTS_RESUME: bool = true;
    /// Whether the game fills the Rank tab itself.
    const HAS_OWN_RANK: bool = false;
    /// Whether the game draws anything when the overlay is switched on.
    const HAS_OVERLAY: bool = false;
    /// The titles of each table that the window edits. A game with any implements [`Self::write_settings`].
    const TABLES: &[Names<'static>] = &[];

    /// Adds the systems for what is the game's own, such as its overlay or its controls.
    fn add_systems(_app: &mut App) {}

    /// Writes into the game's tables what these settings have made of `design`.
    fn write_settings(_tables: &mut Document, _design: &Design, _settings: &[Setting]) {}

    /// A fighter string as it must be written when the sides are swapped.
    fn for_other_side(spec: &Spec) -> Spec {
        spec.clone()
    }

    /// The picture of an entrant, or of a team's first member.
    fn portrait(entrant: &Self::Entrant, tuning: &Self::Tuning) -> Portrait;

    /// The picture of a fighter in the arena, if it is not its entrant's. One that joins a fight must have it.
    fn portrait_in_fight(_fighter: FighterRef) -> Option<Portrait> {
        None
    }

    /// The chart that gives an entrant's types their colours.
    fn chart(_entrant: &Self::Entrant) -> Chart {
        Chart::BUILT_IN
    }

    /// The floor of the fight, and how much of it is in view.
    fn ground(fight: FightRef) -> Ground;

    /// Where a fighter stands. `None` leaves it where it is.
    fn position(fighter: FighterRef, ground: &Ground) -> Option<Position> {
        Some(Position::at(centre_of(ground.upright(*fighter.get()?))))
    }

    /// Gives a fighter's card its rows. It stops with `None` if the fighter lacks a component.
    fn fill_card(fighter: FighterRef, card: &mut Card) -> Option<()>;

    /// What an event looks like in the arena.
    fn cues(event: &Self::Event, moment: Moment) -> Vec<Cue>;

    /// Why the event happened as it did, for the line's tooltip.
    fn explain(ui: &mut Ui, event: &Self::Event);

    /// The event's mark on the timeline, if it has one.
    fn mark(_event: &Self::Event) -> Option<Mark> {
        None
    }

    /// For a ruleset with armies: what an event of `side` counts as on the scoreboard.
    fn feat(_event: &Self::Event, _side: Side) -> Option<Feat> {
        None
    }

    /// The game's own rule, written as the formula called `key`.
    fn games_rule(_key: &str, _tuning: &Self::Tuning) -> String {
        String::new()
    }

    /// Inputs that the formula `key` gets from the roster, to plot it over.
    fn sample_inputs(_key: &str, _: &Self::Catalogue, _: &Self::Tuning) -> Vec<Vec<f64>> {
        Vec::new()
    }

    /// For a ruleset with maps: the open floor of this fight, as a map to paint on.
    fn open_floor_as_map(_setup: &AnySetup, _floor: &Ground) -> Option<Layout> {
        None
    }

    /// Draws the timeline. Returns the time that the user scrubbed to.
    fn timeline(ui: &mut Ui, fight: &ShownFight) -> Option<Millis> {
        timeline::show(ui, fight)
    }
}

/// Any ruleset's [`GameView`].
#[derive(Clone, Copy, Deref)]
pub struct View(&'static ViewParts);

/// The items of a [`GameView`], which documents them, without the game's types.
pub struct ViewParts {
    pub rules: Rules,
    pub opening_seed: u64,
    pub lasting_keys: Sides<&'static [&'static str]>,
    pub team_keys: &'static [&'static str],
    pub suggested_keys: &'static [&'static str],
    pub condition: &'static str,
    pub acts_resume: bool,
    pub has_own_rank: bool,
    pub has_overlay: bool,
    pub tables: &'static [Names<'static>],
    pub write_settings: fn(&mut Document, &Design, &[Setting]),
    pub for_other_side: fn(&Spec) -> Spec,
    pub portrait: fn(&AnyEntrant, &AnyTuning) -> Portrait,
    pub portrait_in_fight: fn(FighterRef) -> Option<Portrait>,
    pub chart: fn(&AnyEntrant) -> Chart,
    pub ground: fn(FightRef) -> Ground,
    pub position: fn(FighterRef, &Ground) -> Option<Position>,
    pub fill_card: fn(FighterRef, &mut Card) -> Option<()>,
    pub cues: fn(&AnyEvent, Moment) -> Vec<Cue>,
    pub explain: fn(&mut Ui, &AnyEvent),
    pub mark: fn(&AnyEvent) -> Option<Mark>,
    pub feat: fn(&AnyEvent, Side) -> Option<Feat>,
    pub games_rule: fn(&str, &AnyTuning) -> String,
    pub sample_inputs: fn(&str, &Design) -> Vec<Vec<f64>>,
    pub open_floor_as_map: fn(&AnySetup, &Ground) -> Option<Layout>,
    pub timeline: fn(&mut Ui, &ShownFight) -> Option<Millis>,
}

impl View {
    pub fn of<V: GameView>() -> Self {
        Self(
            &const {
                ViewParts {
                    rules: Rules::of::<V>(),
                    opening_seed: V::OPENING_SEED,
                    lasting_keys: V::LASTING_KEYS,
                    team_keys: V::TEAM_KEYS,
                    suggested_keys: V::SUGGESTED_KEYS,
                    condition: V::CONDITION,
                    acts_resume: V::ACTS_RESUME,
                    has_own_rank: V::HAS_OWN_RANK,
                    has_overlay: V::HAS_OVERLAY,
                    tables: V::TABLES,
                    write_settings: V::write_settings,
                    for_other_side: V::for_other_side,
                    portrait: |entrant, tuning| V::portrait(entrant.typed(), tuning.typed()),
                    portrait_in_fight: V::portrait_in_fight,
                    chart: |entrant| V::chart(entrant.typed()),
                    ground: V::ground,
                    position: V::position,
                    fill_card: V::fill_card,
                    cues: |event, moment| V::cues(event.typed(), moment),
                    explain: |ui, event| V::explain(ui, event.typed()),
                    mark: |event| V::mark(event.typed()),
                    feat: |event, side| V::feat(event.typed(), side),
                    games_rule: |key, tuning| V::games_rule(key, tuning.typed()),
                    sample_inputs: |key, design| {
                        V::sample_inputs(key, design.catalogue.typed(), design.tuning.typed())
                    },
                    open_floor_as_map: V::open_floor_as_map,
                    timeline: V::timeline,
                }
            },
        )
    }
}
