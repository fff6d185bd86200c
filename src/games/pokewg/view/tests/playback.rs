//! Playing, seeking, and playing by hand.

use super::open;
use crate::{
    games::pokewg::gym::{Act, Gym},
    sim::{FightClock, Millis, Setup, Side},
    window::state::{Order, Playback, Played, playback::SPEEDS},
};

#[test]
fn one_seed_gives_the_command_lines_log_at_every_speed() {
    let expected = open().setup().play();
    for speed in SPEEDS {
        assert_eq!(open().watch_to_the_end(speed), expected, "at {speed}×");
    }
}

#[test]
fn a_switch_by_hand_falls_to_the_next_tick_and_takes_over_from_later_ones() {
    let mut window = open();
    window.order(Order::Rules("gym")).set("a.trainer=manual");
    for (ms, member) in [(1000, 1), (15_000, 2), (5000, 3)] {
        window
            .at(ms)
            .0
            .world_mut()
            .write_message(Played::new(Side::A, Act::Send(member)));
        window.0.update();
    }
    let inputs = serde_json::json!(window.get::<Setup<Gym>>().inputs);
    let input = |ms, member| serde_json::json!({"t_ms": ms, "kind": "act", "side": "a", "act": {"send": member}});
    assert_eq!(inputs, serde_json::json!([input(1050, 1), input(5050, 3)]));
}

#[test]
fn twice_the_speed_plays_twice_the_ticks() {
    let played_in_a_second = |speed| {
        let mut window = open();
        window.at(0).0.world_mut().resource_mut::<Playback>().speed = speed;
        window.order(Order::PlayOrPause);
        (0..60).for_each(|_| window.0.update());
        window.get::<FightClock>().last_tick()
    };
    assert_eq!(
        [1.0, 2.0].map(played_in_a_second),
        [Some(Millis(1000)), Some(Millis(2000))]
    );
}

#[test]
fn scrubbing_back_and_forth_changes_nothing() {
    let mut window = open();
    window.at(9000).at(1234).at(u32::MAX).at(3020);
    assert_eq!(window.get::<FightClock>().last_tick(), Some(Millis(3000)));
    assert_eq!(window.watch_to_the_end(4.0), window.setup().play());
}
