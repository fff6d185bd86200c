//! The gym battle as a plain loop, for batches: it skips idle ticks.

use super::{
    Bench, Event, MOST_MEMBERS, Matchups, Stage,
    bout::{Body, Bout, Corner},
};
use crate::{
    games::pokewg::pvp::{AttackClock, Cooldowns, walk},
    sim::{Draw, Log, Millis, Outcome, Side},
};

pub fn play(stage: &Stage, matchups: &Matchups, draw: Draw, log: &mut impl Log<Event>) -> Outcome {
    let parts = |side, member| {
        let health = matchups.full_health(side, member, &stage.tuning);
        (
            health,
            stage.duel.tuning.gait.starting_tile(side, draw.home),
            stage.duel.starting_step_clock(Millis::ZERO),
            AttackClock::default(),
            Cooldowns::default(),
        )
    };
    let mut teams = Side::BOTH
        .map(|side| std::array::from_fn::<_, MOST_MEMBERS, _>(|member| parts(side, member)));
    let [a, b] = &mut teams.each_mut().map(|team| {
        team.each_mut()
            .map(|(health, tile, step_clock, attack_clock, cooldowns)| Body {
                health,
                tile,
                step_clock,
                attack_clock,
                cooldowns,
            })
    });
    let [bench_a, bench_b] = &mut [Bench::default(), Bench::default()];
    let corners =
        [(Side::A, bench_a, a), (Side::B, bench_b, b)].map(|(side, bench, bodies)| Corner {
            bench,
            bodies: &mut bodies[..matchups.kits(side).len()],
        });
    let mut bout = Bout {
        now: Millis::ZERO,
        corners,
        matchups,
        stage,
        home: draw.home,
        dice: &mut draw.dice(),
        log,
    };

    let tick = stage.tuning.duel.gait.tick_ms;
    let last_tick = bout.time_limit().in_ticks_of(tick) - tick;
    loop {
        bout.coach();
        bout.send_in();
        bout.walk();
        bout.attack();
        if let Some(outcome) = bout.verdict() {
            return outcome;
        }
        bout.carry_off();

        // Until somebody thinks there is only walking.
        let think = bout.duel(|first, second, at| {
            let think = first
                .attack_clock
                .next_think
                .min(second.attack_clock.next_think)
                .min(last_tick);
            loop {
                let dues = [
                    walk::due(first, walk::intent_of(first, *second.tile, at)),
                    walk::due(second, walk::intent_of(second, *first.tile, at)),
                ];
                at.now = dues[0].min(dues[1]).max(at.now + tick);
                if at.now >= think {
                    return think;
                }
                walk::walk(first, *second.tile, at);
                walk::walk(second, *first.tile, at);
            }
        });
        let arrivals = bout
            .corners
            .iter()
            .filter_map(|corner| Some(corner.bench.absence?.until));
        bout.now = arrivals
            .chain(think)
            .fold(last_tick, Millis::min)
            .max(bout.now + tick);
    }
}
