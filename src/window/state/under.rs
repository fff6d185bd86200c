//! Adding the systems that run only while one ruleset is shown.

use bevy::{
    ecs::{
        schedule::{ScheduleConfigs, ScheduleLabel},
        system::ScheduleSystem,
    },
    prelude::*,
};

use crate::sim::{Rules, Ruleset};

/// System sets that all belong to one schedule.
pub trait InSchedule: SystemSet {
    fn schedule() -> impl ScheduleLabel;
}

pub trait AppExt {
    /// Adds systems that run only under the ruleset `R`. For a game's own systems.
    fn under<R: Ruleset>(&mut self) -> Under<'_>;

    /// Adds systems that serve any game, to run only under `rules`. Each ruleset gets its own copy, so
    /// what a system keeps in a `Local`, such as a form or a result, stays with that ruleset.
    fn under_rules(&mut self, rules: Rules) -> Under<'_>;
}

impl AppExt for App {
    fn under<R: Ruleset>(&mut self) -> Under<'_> {
        Under(self, R::NAME)
    }

    fn under_rules(&mut self, rules: Rules) -> Under<'_> {
        Under(self, rules.name)
    }
}

/// An app, and the name of the ruleset that systems are being added for.
pub struct Under<'a>(&'a mut App, &'static str);

impl Under<'_> {
    pub fn add<S: InSchedule, M>(
        self,
        set: S,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> Self {
        let systems = only_under(self.1, systems.into_configs());
        self.0.add_systems(S::schedule(), systems.in_set(set));
        self
    }
}

fn only_under(
    name: &'static str,
    systems: ScheduleConfigs<ScheduleSystem>,
) -> ScheduleConfigs<ScheduleSystem> {
    systems.run_if(move |rules: Option<Res<Rules>>| rules.is_some_and(|rules| rules.name == name))
}
