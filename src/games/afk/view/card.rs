//! A creature's card: HP, stats, its cooldowns, its moves to equip, and its conditions.

use bevy_egui::egui::Ui;

use super::{body, state::badges_of};
use crate::{
    data::{Word, names},
    games::afk::{
        Afk, KnownMove, LEVELS, MoveList, SLOTS,
        phrases::{self, Phrase},
    },
    sim::Control,
    text::{self, t},
    window::{
        art::theme,
        scene::FighterRef,
        state::Playhead,
        widgets::{self, Bar, Card, Field, tooltip},
    },
};

pub fn show(creature: FighterRef, card: &mut Card) -> Option<()> {
    let (me, fight) = (body(creature)?, creature.fight);
    let (setup, move_list) = (fight.setup::<Afk>(), fight.resource::<MoveList>());
    let now = fight.resource::<Playhead>().time();
    card.health(creature)?;
    card.fields(&[
        Field::Whole("level", me.form.level, LEVELS),
        Field::word("control", *creature.get::<Control>()?),
    ]);
    card.figures(&widgets::stat_figures(me.stats)[1..]);
    let global = me.attack_clock;
    let (left, length) = (global.next_think - now, global.next_think - global.since);
    card.bar(Bar::of_wait(t!("afk-global"), left, length, theme::MUTED))
        .on_hover_text(t!("afk-global-help"));

    let fighter = &setup.entrants[creature.id.side][creature.id.place];
    let own = fighter.equipped(&setup.tuning);
    let choices = || {
        let mut names = match &fighter.species.learns[..] {
            [] => fight.catalogue::<Afk>().moves.names(),
            learns => learns.iter().map(String::as_str).collect(),
        };
        names.retain(|name| own.iter().all(|one| one.name != *name));
        let mut all = vec![("none".to_owned(), t!("nothing"))];
        all.extend(names.iter().map(|&name| (names::slug(name), name.into())));
        all
    };
    for slot in 0..SLOTS {
        let row = match me.form.slots[slot].map(|id| &move_list[id]) {
            Some(one) => {
                let (left, colour) = (me.cooldowns[slot] - now, theme::of_type(one.kind));
                let bar = Bar::of_wait(one.name.clone(), left, one.cooldown, colour);
                tooltip(card.bar(bar), &mut |ui| {
                    describe(ui, one);
                    ui.weak(t!("afk-equip-help"));
                })
            }
            None => card.bar(Bar::empty()),
        };
        if let Some(chosen) = card.menu(&row, &choices) {
            let mut slugs = Vec::from_iter(own.iter().map(|one| names::slug(&one.name)));
            slugs.resize(SLOTS, "none".to_owned());
            slugs[slot] = chosen;
            card.form.set("moves", Some(slugs.join("/")));
        }
    }
    card.badges(&badges_of(&me, move_list, now));
    Some(())
}

pub fn describe(ui: &mut Ui, one: &KnownMove) {
    widgets::move_title(ui, &one.name, one.kind);
    for phrase in phrases::of(one) {
        ui.label(match phrase {
            Phrase::WindUp(kind) => text::term("afk-wind-up", kind.name()),
            Phrase::Power(power) => t!("afk-does-power", power),
            Phrase::Fixed(damage) => t!("afk-does-fixed", damage),
            Phrase::Hits([least, most]) => t!("afk-does-hits", least, most, spread = most - least),
            Phrase::HighCrit => t!("afk-does-crit"),
            Phrase::NeverMisses => t!("afk-does-hit"),
            Phrase::Drain(share) => t!("afk-does-drain", share),
            Phrase::Recoil(share) => t!("afk-does-recoil", share),
            Phrase::Heal(share) => t!("afk-does-heal", share),
            Phrase::Condition(condition, chance) => {
                let [name, help] = ["", "-help"]
                    .map(|end| text::term("condition", &format!("{}{end}", condition.name())));
                t!("afk-does-condition", condition = name, help, chance)
            }
            Phrase::Stages(stat, by, chance) => {
                let odds = match chance {
                    ..100 => format!(" ({chance}%)"),
                    _ => String::new(),
                };
                let (stat, own) = (text::term("stage", stat.name()), by > 0);
                t!("afk-does-stages", stat, by = format!("{by:+}"), own, odds)
            }
            Phrase::Special(special) => text::term("afk-special", special.name()),
        });
    }
    let (accuracy, contact) = (one.accuracy.unwrap_or(100), one.is_contact);
    let cooldown = text::mean_seconds(one.cooldown.0.into());
    ui.weak(t!("afk-move", accuracy, cooldown, contact));
}
