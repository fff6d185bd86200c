//! A test for each move, of what it is known to do in the classic games.

use super::rig::{CATALOGUE, Duel};
use crate::{
    data::names,
    sim::Side::{A, B},
};

/// The foe has just used Seismic Toss, for 50.
fn effect_of(name: &str) -> String {
    let mut duel = Duel::of(
        &format!(
            "{name}/{}",
            if name == "dream_eater" {
                "spore"
            } else {
                "pound"
            }
        )
        .replace("pound/pound", "pound"),
        "seismic-toss",
    );
    match name {
        "dream_eater" => duel.cast(B, 0).cast(A, 1),
        "bide" => duel.cast(A, 0).press(B, 0).wait(3000),
        _ => duel.cast(B, 0),
    };
    let earlier = duel.news();
    if name == "bide" {
        assert_eq!(earlier, "wind-up, deals 50");
        return format!("wind-up, {}", duel.wait(50).news());
    }
    let first = duel.cast(A, 0).news();
    if duel.body(A).commitment.0.is_some() && !first.contains("hit") {
        format!("{first}, {}", duel.wait(1050).news())
    } else {
        first
    }
}

macro_rules! moves {
    ($($effect:literal: $($name:ident)+;)+) => {
        const TESTED: &[&str] = &[$($(stringify!($name)),+),+];

        $($(#[test]
        fn $name() {
            assert_eq!(effect_of(stringify!($name)), $effect);
        })+)+
    };
}

moves! {
    "hit":
        pound mega_punch scratch vise_grip cut gust wing_attack slam vine_whip mega_kick jump_kick
        horn_attack tackle water_gun hydro_pump surf peck drill_peck strength rock_throw earthquake
        egg_bomb waterfall swift high_jump_kick dizzy_punch rock_slide tri_attack thrash petal_dance
        quick_attack;
    "crit": karate_chop razor_leaf crabhammer slash;
    "hit, hit":
        double_slap comet_punch double_kick fury_attack pin_missile spike_cannon barrage fury_swipes
        bonemerang;
    "hit, hit, foe poison": twineedle;
    "hit, 100 gold": pay_day;
    "hit, foe burn": fire_punch ember flamethrower fire_blast;
    "hit, foe freeze": ice_punch ice_beam blizzard;
    "hit, foe paralysis": thunder_punch body_slam thunder_shock thunderbolt thunder lick;
    "hit, foe poison": poison_sting smog sludge;
    "hit, foe flinch": stomp rolling_kick headbutt bite low_kick bone_club hyper_fang;
    "hit, foe confusion": psybeam confusion;
    "hit, foe trap": bind wrap fire_spin clamp;
    "hit, foe def -1": acid;
    "hit, foe speed -1": bubble_beam constrict bubble;
    "hit, foe atk -1": aurora_beam;
    "hit, foe sp_atk -1, foe sp_def -1": psychic;
    "hit, recoil": take_down double_edge submission;
    "hit, heal": absorb mega_drain leech_life dream_eater;
    "hit, own recharge": hyper_beam;
    "hit, own rage": rage;
    "hit, explosion, own faint": self_destruct explosion;
    "wind-up, hit": razor_wind solar_beam skull_bash sky_attack;
    "vanish, hit": fly dig;
    "deals 20": sonic_boom;
    "deals 40": dragon_rage;
    "deals 50": seismic_toss night_shade;
    "deals 6": psywave;
    "deals 350": super_fang;
    "deals 700, foe faint": guillotine horn_drill fissure;
    "deals 100": counter;
    "wind-up, deals 100": bide;
    "foe sleep": sing sleep_powder hypnosis lovely_kiss spore;
    "foe paralysis": stun_spore thunder_wave glare;
    "foe poison": poison_powder poison_gas;
    "foe toxic": toxic;
    "foe confusion": supersonic confuse_ray;
    "foe seed": leech_seed;
    "foe disable": disable;
    "foe atk -1": growl;
    "foe def -1": tail_whip leer;
    "foe def -2": screech;
    "foe speed -1": string_shot;
    "foe accuracy -1": sand_attack smokescreen kinesis flash;
    "own atk +1": meditate sharpen;
    "own atk +2": swords_dance;
    "own def +1": harden withdraw defense_curl;
    "own def +2": barrier acid_armor;
    "own speed +2": agility;
    "own evasion +1": double_team minimize;
    "own sp_atk +1, own sp_def +1": growth;
    "own sp_atk +2, own sp_def +2": amnesia;
    "own mist": mist;
    "own reflect": reflect;
    "own light_screen": light_screen;
    "own focus": focus_energy;
    "heal": recover soft_boiled;
    "heal, own sleep": rest;
    "doll, doll of 175": substitute;
    "Haze": haze;
    "Transform": transform;
    "Conversion": conversion;
    "learns Seismic Toss": mimic;
    "copy, deals 50": mirror_move;
    "copy, own atk +2": metronome;
    "foe leaps": roar whirlwind;
    "own leaps": teleport splash;
}

#[test]
fn all_164_are_tested_and_none_does_nothing() {
    assert_eq!(CATALOGUE.moves.len(), 164);
    for one in CATALOGUE.moves.iter() {
        let name = TESTED
            .iter()
            .find(|name| names::fold(name) == names::fold(&one.name));
        let effect = effect_of(name.unwrap_or_else(|| panic!("{} has no test", one.name)));
        assert!(
            !effect.is_empty() && !effect.contains("fails") && !effect.contains("refused"),
            "{}: {effect}",
            one.name
        );
    }
}
