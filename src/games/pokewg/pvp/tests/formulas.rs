//! Formulas in place of the game's rules.

use proptest::prelude::*;

use super::rig::*;
use crate::{
    data::GameData,
    games::pokewg::{
        Fighter,
        catalogue::Catalogue,
        pvp::{Event, Plan, Tuning, formula_guide::games_rule, plan::Loadout},
    },
    sim::{
        AnyTuning, GameEvent, Input, Millis, Setting, TimedInput,
        testing::{self, play_plainly},
    },
};

const NO_DICE: &str = "roll_min=1 dodge_chance=0 block_chance=0 crit_chance=0";

fn first_hit(a: &str, b: &str, settings: &str) -> Event {
    let events = play_plainly(&setup(a, b, &format!("{NO_DICE} {settings}"))).events;
    let hit = events
        .into_iter()
        .find(|timed| timed.side == A && timed.event.damage().is_some());
    hit.unwrap().event
}

fn loadout(name: &str, settings: &str) -> (Loadout, Tuning) {
    let setup = setup(name, name, settings);
    (Loadout::of(&setup.entrants[A], &setup.tuning), setup.tuning)
}

#[test]
fn a_damage_formula_is_the_whole_hit_and_the_log_has_it_filled_in() {
    let hit = first_hit(
        "mage",
        "dummy",
        "knob.armour=150 damage_formula=power*a/(d+armour)",
    );
    let Event::Hit {
        damage, formula, ..
    } = hit
    else {
        panic!()
    };
    assert_eq!(
        (damage, &*formula.unwrap().filled),
        (40, "50*200/(100+150)")
    );
}

#[test]
fn only_the_roll_and_the_critical_multiply_it() {
    let hit = first_hit("mage", "dummy", "damage_formula=101 crit_chance=1");
    assert_eq!(hit.damage(), Some(152));
}

#[test]
fn each_input_has_the_value_that_its_name_says() {
    let all = "effect+stab+basic+special+level+hp+atk+def+sp_atk+sp_def+speed+foe_level+foe_hp+foe_atk+foe_def+foe_sp_atk+foe_sp_def+foe_speed";
    let hit = first_hit(
        "mage:base_def=69",
        "brute:level=200,types=fire/rock,base_sp_def=1",
        &format!("damage_formula={all}"),
    );
    let Event::Hit { formula, .. } = hit else {
        panic!()
    };
    assert_eq!(
        formula.unwrap().filled,
        "4+1+0+1+100+1000+100+101+200+100+150+200+2000+400+200+200+66+200"
    );
}

#[test]
fn a_creature_picks_the_move_that_the_formula_scores_highest() {
    let hit = first_hit("mage", "dummy", "damage_formula=100-power");
    assert_eq!(
        (&*hit.attack().unwrap().name, hit.damage()),
        ("Spray", Some(70))
    );
}

#[test]
fn a_hit_is_called_immune_only_if_the_formula_makes_it_so() {
    let line = |formula: &str| {
        let hit = first_hit(
            "brute",
            "dummy:types=ghost",
            &format!("damage_formula={formula}"),
        );
        hit.line(A, "Brute", "Dummy").to_string()
    };
    assert!(line("power*effect").contains("immune"));
    assert!(!line("power").contains("immune") && !line("power+effect").contains("immune"));
}

#[test]
fn formulas_give_the_stats_the_step_and_the_cooldowns() {
    let formulas = "stat_formula=base+iv*quality+level/100 step_formula=2e5/speed+100*kiter cooldown_formula=cooldown_ms/10+power*speed";
    let (mage, tuning) = loadout("mage:iv=27,quality=3", formulas);
    assert_eq!(mage.stats.to_array(), [1050, 150, 150, 250, 150, 200]);
    let plan = Plan::new(&mage, &mage, &tuning);
    assert_eq!(plan.step_time(false, false), Millis(1100));
    assert_eq!(
        Vec::from_iter(plan.attacks.iter().map(|attack| attack.cooldown.0)),
        [11_000, 7000, 2300]
    );
}

#[test]
fn a_knob_may_change_during_a_fight_unless_the_stats_use_it() {
    let turned = |formula: &str| {
        let mut setup = setup(
            "mage",
            "dummy",
            &format!("{NO_DICE} attack_chance=1 knob.k=10 {formula}"),
        );
        let input = Input::Set(Setting::new("knob.k", 7));
        setup.inputs.push(TimedInput {
            time: Millis(500),
            input,
        });
        setup
    };
    let setup = turned("damage_formula=k");
    let hits = setup
        .play()
        .events
        .into_iter()
        .filter(|timed| timed.side == A);
    assert_eq!(
        Vec::from_iter(hits.filter_map(|timed| timed.event.damage()).take(2)),
        [10, 7]
    );
    assert!(
        setup.erased().check().is_ok()
            && turned("stat_formula=k")
                .erased()
                .check()
                .unwrap_err()
                .is("error-not-live")
    );
}

proptest! {
    #![proptest_config(testing::seeded(64))]

    /// At quality 1, whose exponent does not matter.
    #[test]
    fn the_games_rules_as_the_panel_writes_them_give_the_games_figures(a in 0..386_usize, b in 0..386_usize, level in 5..500_u32) {
        let plain = tuning(&format!("level={level}"));
        let mut written = AnyTuning::new(plain.clone());
        for key in ["stat_formula", "damage_formula", "step_formula", "cooldown_formula"] {
            written.assign(key, &games_rule(key, &plain)).unwrap();
        }
        let written = written.typed::<Tuning>().clone();
        static CATALOGUE: std::sync::LazyLock<Catalogue> = std::sync::LazyLock::new(Catalogue::embedded);
        let [game, own] = [&plain, &written].map(|tuning| {
            let [me, foe] = [a, b].map(|row| Loadout::of(&Fighter::new(CATALOGUE.species()[row].clone()), tuning));
            let mut plan = Plan::new(&me, &foe, tuning);
            plan.attacks.sort_by_key(|attack| attack.place);
            (me.stats, plan)
        });
        prop_assert_eq!((game.0, game.1.step_time(false, false)), (own.0, own.1.step_time(false, false)));
        for (game, own) in game.1.attacks.iter().zip(&own.1.attacks) {
            prop_assert_eq!(game.cooldown, own.cooldown);
            // The game rounds twice.
            prop_assert!(game.damage.land(0.9, false, &plain).0.abs_diff(own.damage.land(0.9, false, &written).0) <= 1);
        }
    }
}
