//! A creature's card: HP, stats, its cooldowns, its moves to equip, and its conditions.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{creature::Creature, state::badges_of};
use crate::{
    data::{Word, names},
    games::afk::{
        Afk, Catalogue, KnownMove, LEVELS, MoveList, Queue, SLOTS,
        phrases::{self, Phrase},
        state::Body,
    },
    sim::{Control, FightClock, FighterId, Setup, Side, constants::Kind},
    text::{self, t},
    window::{
        art::theme,
        panels,
        scene::Appearance,
        state::{Playhead, Session},
        widgets::{self, Bar, CardForm, badges},
    },
};

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    creatures: Query<'w, 's, (Creature, &'static Appearance, &'static Control)>,
    queue: Res<'w, Queue>,
    setup: Res<'w, Setup<Afk>>,
    session: Res<'w, Session>,
    pub move_list: Res<'w, MoveList>,
    pub clock: Res<'w, FightClock>,
    pub playhead: Res<'w, Playhead>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let (me, appearance, control) = self.creatures.iter().find(|(one, ..)| *one.id == who)?;
        let me = me.body();
        let (now, stats) = (self.playhead.time(), me.stats);
        ui.spacing_mut().item_spacing.y = 2.0;
        Bar::of_health(appearance.shown(me.health), who.side).show_tall(ui);
        form.row(ui, |form, ui| {
            form.number(ui, "level", me.form.level, &Kind::Whole(LEVELS));
            form.term(ui, "control", control.name(), Control::NAMES);
        });
        widgets::figures(ui, &widgets::stat_figures(stats)[1..]);
        let global = me.attack_clock;
        let (left, length) = (global.next_think - now, global.next_think - global.since);
        let bar = Bar::of_wait(t!("afk-global"), left, length, theme::MUTED);
        bar.show(ui).on_hover_text(t!("afk-global-help"));
        let fighter = &self.setup.entrants[who.side][who.place];
        let own = fighter.equipped(&self.setup.tuning);
        for slot in 0..SLOTS {
            let bar = match me.form.slots[slot].map(|id| &self.move_list[id]) {
                Some(one) => Bar::of_wait(
                    one.name.clone(),
                    me.cooldowns[slot] - now,
                    one.cooldown,
                    theme::of_type(one.kind),
                )
                .show(ui)
                .on_hover_ui(|ui| {
                    describe(ui, one);
                    ui.weak(t!("afk-equip-help"));
                }),
                None => Bar::new(t!("nothing"), "", 0.0, theme::LINE).show(ui),
            };
            let chosen = form.menu(&bar, || {
                let learns = &fighter.species.learns;
                let names = if learns.is_empty() {
                    self.session
                        .design
                        .catalogue
                        .typed::<Catalogue>()
                        .moves
                        .names()
                } else {
                    learns.iter().map(String::as_str).collect()
                };
                let free = names
                    .into_iter()
                    .filter(|name| own.iter().all(|one| one.name != *name))
                    .map(|name| (names::slug(name), name.to_owned()));
                [("none".to_owned(), t!("nothing"))].into_iter().chain(free)
            });
            let equipped = |chosen: String| {
                let mut slugs = Vec::from_iter(own.iter().map(|one| names::slug(&one.name)));
                slugs.resize(SLOTS, "none".to_owned());
                slugs[slot] = chosen;
                slugs.join("/")
            };
            form.set("moves", chosen.map(equipped));
        }
        badges::list(ui, &badges_of(&me, &self.move_list, now));
        Some(())
    }
}

impl Cards<'_, '_> {
    /// The creature of a side that is in the arena.
    pub fn present(&self, side: Side) -> Option<Body> {
        let id = FighterId::new(side, [0, self.queue.present][side]);
        self.creatures
            .iter()
            .find(|(one, ..)| *one.id == id)
            .map(|(one, ..)| one.body())
    }

    pub fn control(&self, side: Side) -> Control {
        self.creatures
            .iter()
            .find(|(one, ..)| one.id.side == side)
            .map_or(Control::Auto, |(.., control)| *control)
    }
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
            Phrase::Stages(stat, by, chance) => t!(
                "afk-does-stages",
                stat = text::term("stage", stat.name()),
                by = format!("{by:+}"),
                own = by > 0,
                odds = if chance < 100 {
                    format!(" ({chance}%)")
                } else {
                    String::new()
                }
            ),
            Phrase::Special(special) => text::term("afk-special", special.name()),
        });
    }
    ui.weak(t!(
        "afk-move",
        accuracy = one.accuracy.unwrap_or(100),
        cooldown = text::mean_seconds(one.cooldown.0.into()),
        contact = one.is_contact
    ));
}
