//! The card of the ally or of a wild: HP, stats, and each move's score and cooldown.

use bevy_egui::egui::Ui;

use crate::{
    data::Word,
    games::pokewg::{
        Basics,
        catalogue::Move,
        hunt::{Creature, Hunt, MoveDamage, Tuning},
        view::card::Vitals,
    },
    sim::{Cooldowns, FightClock, Health, Millis, Side},
    text::{self, t},
    window::{
        art::theme,
        scene::FighterRef,
        widgets::{self, Bar, Card, tooltip},
    },
};

pub fn show(fighter: FighterRef, card: &mut Card) -> Option<()> {
    let (fight, side) = (fighter.fight, fighter.id.side);
    let (me, cooldowns) = (fighter.get::<Creature>()?, fighter.get::<Cooldowns>()?);
    let (tuning, now) = (fight.tuning::<Hunt>(), fight.resource::<FightClock>().now);
    let foes = fight.fighters().filter(|one| one.id.side != side);
    let target = foes.min_by_key(|one| one.get::<Health>().map(|own| own.has_fainted()))?;
    let vitals = Vitals {
        species: &fight.setup::<Hunt>().entrants[side][fighter.id.place].species,
        growth: me.growth,
        stats: me.stats,
        basics: Some(&tuning.basics),
    };
    vitals.show(fighter, card);
    if side == Side::A && tuning.trainer_level > 0 {
        card.notice(t!("hunt-at-trainer-level"));
    }

    let forces = MoveDamage::of_all(me, target.get()?, tuning);
    let basic = me.moves().len();
    let mut order: Vec<usize> = (0..basic).collect();
    order.sort_by(|&a, &b| forces[b].score.total_cmp(&forces[a].score));
    order.extend((basic == 0 || !tuning.no_basic).then_some(basic));
    for place in order {
        let one = &me.attacks[place];
        let name = Basics::move_name(&one.name, place == basic).to_string();
        // Counted from the turn to come.
        let left = (cooldowns.of_slot(me.slots[place]) - now).in_ticks_of(tuning.turn_ms);
        let length = Millis(one.cooldown_ms).in_ticks_of(tuning.turn_ms);
        let mut bar = Bar::of_wait(name.clone(), left, length, theme::of_type(one.kind));
        if left > Millis::ZERO {
            bar.value = t!("hunt-turns", turns = left.0 / tuning.turn_ms.0);
        }
        let note = match one.aoe {
            true => t!("hunt-area-note", power = one.power),
            false => one.power.to_string(),
        };
        let row = card.bar(bar.with_note(note));
        tooltip(row, &mut |ui| {
            describe(ui, &name, one, &forces[place], tuning)
        });
    }
    Some(())
}

fn describe(ui: &mut Ui, name: &str, one: &Move, force: &MoveDamage, tuning: &Tuning) {
    widgets::move_title(ui, name, one.kind);
    let (category, cooldown) = (one.category.name(), text::seconds(Millis(one.cooldown_ms)));
    ui.label(t!("hunt-move", category, power = one.power, cooldown));
    let [low, high] = [tuning.roll_min, 1.0].map(|roll| force.land(roll).0);
    let effect = text::factor(force.factors.effect);
    ui.label(t!("pvp-move-damage", low, high, effect));
    ui.weak(t!("pvp-move-score", score = text::fixed(force.score, 1)));
    if one.aoe {
        ui.weak(t!("hunt-area-help", weight = tuning.area_weight));
    }
}
