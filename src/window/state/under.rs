//! Adding the systems that run only while one ruleset is shown.

use std::marker::PhantomData;

use bevy::ecs::{schedule::ScheduleLabel, system::ScheduleSystem};

use crate::sim::prelude::*;

/// System sets that all belong to one schedule.
pub trait InSchedule: SystemSet {
    fn schedule() -> impl ScheduleLabel;
}

pub trait AppExt {
    fn under<R: Ruleset>(&mut self) -> Under<'_, R>;
}

impl AppExt for App {
    fn under<R: Ruleset>(&mut self) -> Under<'_, R> {
        Under(self, PhantomData)
    }
}

pub struct Under<'a, R>(&'a mut App, PhantomData<R>);

impl<R: Ruleset> Under<'_, R> {
    pub fn add<S: InSchedule, M>(
        self,
        set: S,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> Self {
        let systems = systems.run_if(under::<R>).in_set(set);
        self.0.add_systems(S::schedule(), systems);
        self
    }
}
