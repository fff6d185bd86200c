//! The adapter at which a game's types stop in the window. A game implements [`GameView`], and every
//! layer of the window calls it through a [`View`].

use bevy::{
    ecs::system::{ReadOnlySystemParam, StaticSystemParam, SystemParam},
    prelude::{App, Deref, IntoScheduleConfigs, Res},
};
use bevy_egui::egui::Ui;

use super::{
    art::portraits::Portrait,
    panels::{Card, Mark, fighters::FightersPanel, player::ShownFight, timeline},
    scene::{
        animation::{CueCollector, add_appearances},
        cues::{Cue, Moment},
    },
    state::{WindowSystems, under::AppExt},
    widgets::screen::Pass,
};
use crate::{
    data::Chart,
    sim::{
        AnyEntrant, AnyEvent, AnySetup, AnyTuning, Design, FullRuleset, Millis, Rules, Setup,
        Sides, Spec, map::Layout,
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
    /// Keys that move the balance, for the lab's forms to start with.
    const SUGGESTED_KEYS: &[&str];
    /// An example of a filter condition that suits this game's creatures, for hints.
    const CONDITION: &str = "bst>=500";
    /// Whether a paused fight plays on when a person acts.
    const ACTS_RESUME: bool = true;

    /// Whether the game fills the Rank tab itself.
    const HAS_OWN_RANK: bool = false;

    /// A fighter string as it must be written when the sides are swapped.
    fn for_other_side(spec: &Spec) -> Spec {
        spec.clone()
    }

    /// The picture of an entrant, or of a team's first member.
    fn portrait(entrant: &Self::Entrant, tuning: &Self::Tuning) -> Portrait;

    /// The chart that gives an entrant's types their colours.
    fn chart(_entrant: &Self::Entrant) -> Chart {
        Chart::BUILT_IN
    }

    /// What an event looks like in the arena.
    fn cues(moment: &Moment<Self>) -> Vec<Cue>;

    /// Whether the game draws anything when the overlay is switched on.
    const HAS_OVERLAY: bool = false;

    /// The system parameter that the fighters' cards read from the world.
    type Cards: ReadOnlySystemParam + for<'w, 's> SystemParam<Item<'w, 's>: Card>;

    /// Why the event happened as it did, for the line's tooltip.
    fn explain(ui: &mut Ui, event: &Self::Event);

    /// The event's mark on the timeline, if it has one.
    fn mark(event: &Self::Event) -> Option<Mark>;

    /// The game's own rule, written as the formula called `key`.
    fn games_rule(_key: &str, _tuning: &Self::Tuning) -> String {
        String::new()
    }

    /// Inputs that the formula `key` gets from the roster, to plot it over.
    fn sample_inputs(_key: &str, _design: &Design) -> Vec<Vec<f64>> {
        Vec::new()
    }

    /// For a ruleset with maps: the open floor of this fight, as a map to paint on.
    fn open_floor_as_map(_setup: &Setup<Self>) -> Option<Layout> {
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
    pub for_other_side: fn(&Spec) -> Spec,
    pub portrait: fn(&AnyEntrant, &AnyTuning) -> Portrait,
    pub chart: fn(&AnyEntrant) -> Chart,

    pub explain: fn(&mut Ui, &AnyEvent),
    pub mark: fn(&AnyEvent) -> Option<Mark>,
    pub games_rule: fn(&str, &AnyTuning) -> String,
    pub sample_inputs: fn(&str, &Design) -> Vec<Vec<f64>>,
    pub open_floor_as_map: fn(&AnySetup) -> Option<Layout>,
    pub timeline: fn(&mut Ui, &ShownFight) -> Option<Millis>,
    /// Adds the two systems that read the ruleset's own types from the world: its cues and its cards.
    pub plugin: fn(&mut App),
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
                    for_other_side: V::for_other_side,
                    portrait: |entrant, tuning| V::portrait(entrant.typed(), tuning.typed()),
                    chart: |entrant| V::chart(entrant.typed()),

                    explain: |ui, event| V::explain(ui, event.typed()),
                    mark: |event| V::mark(event.typed()),
                    games_rule: |key, tuning| V::games_rule(key, tuning.typed()),
                    sample_inputs: V::sample_inputs,
                    open_floor_as_map: |setup| V::open_floor_as_map(&setup.typed()),
                    timeline: V::timeline,
                    plugin: plugin::<V>,
                }
            },
        )
    }
}

fn plugin<V: GameView>(app: &mut App) {
    app.under::<V>()
        .add(
            WindowSystems::Cues,
            collect_cues::<V>.after(add_appearances),
        )
        .add(Pass::Left, show_cards::<V>);
}

fn collect_cues<V: GameView>(collector: CueCollector, setup: Res<Setup<V>>) {
    collector
        .collect(&|log| Moment::of_last(&setup, log).map_or(Vec::new(), |last| V::cues(&last)));
}

fn show_cards<V: GameView>(panel: FightersPanel, cards: StaticSystemParam<V::Cards>) {
    panel.show(&*cards);
}
