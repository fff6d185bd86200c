//! A GO creature's card: HP, energy, growth, and its moveset to see and to set.

use bevy::ecs::query::QueryData;

use crate::{
    games::go::{
        Creature, Energy, Go, Growth, Method, Move, Moveset, Shields, Stages, stats::MOST_LEVEL,
    },
    sim::constants::Kind,
    window::{panels, prelude::*},
};

#[derive(QueryData)]
pub struct Battler {
    pub side: &'static Side,
    pub creature: &'static Creature,
    pub moveset: &'static Moveset,
    pub health: &'static Health,
    pub energy: &'static Energy,
    pub shields: &'static Shields,
    pub stages: &'static Stages,
    pub appearance: &'static Appearance,
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    battlers: Query<'w, 's, Battler>,
    tuning: Res<'w, LiveConstants<Go>>,
    session: Res<'w, Session<Go>>,
}

pub fn stage_badges(stages: Stages) -> Vec<Badge> {
    [(t!("stat-atk"), stages.atk), (t!("stat-def"), stages.def)]
        .into_iter()
        .filter_map(|(stat, stage)| Badge::of_stage(stat, stage.into(), t!("go-why-stages")))
        .collect()
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let of = |side| self.battlers.iter().find(|one| *one.side == side);
        let (side, tuning) = (who.side, &**self.tuning);
        let (me, foe) = (&of(side)?, &of(side.other())?);
        let Growth {
            cp,
            level,
            ivs,
            stats,
        } = me.creature.growth;
        ui.spacing_mut().item_spacing.y = 3.0;
        Bar::of_health(me.appearance.shown(*me.health), side).show_tall(ui);
        let share = me.energy.0 as f32 / tuning.max_energy as f32;
        let energy = Bar::new(t!("go-energy"), me.energy.0, share, theme::GOLD);
        energy.show_with_note(ui, t!("go-shields-left", left = me.shields.0));
        let figures = [
            (t!("go-cp"), cp.to_string()),
            (t!("stat-atk"), format!("{:.1}", stats.atk)),
            (t!("stat-def"), format!("{:.1}", stats.def)),
            (t!("stat-hp"), stats.hp.to_string()),
        ];
        widgets::figures(ui, &figures);
        self.moves(ui, me, form);
        if me.creature.searches(tuning) {
            let automatic =
                Moveset::automatic(me.creature, foe.creature, tuning).names(me.creature);
            let words = t!("go-automatic", moves = automatic.to_string());
            ui.label(RichText::new(words).small().color(theme::GOLD));
        }
        form.row(ui, |form, ui| {
            form.stepped(ui, "level", level, &Kind::Real(1.0..=MOST_LEVEL), 0.5);
            form.text(ui, "ivs", &ivs.map(|iv| iv.to_string()).join("/"), 66.0);
            let shields = me.creature.starting_shields(side, tuning);
            form.number(ui, "shields", shields, &Kind::Whole(0..=2));
        });
        form.row(ui, |form, ui| {
            let (hp, energy) = (
                me.creature.starting_health().hp,
                me.creature.starting_energy(tuning),
            );
            form.number(ui, "hp", hp, &Kind::Whole(1..=stats.hp));
            form.number(ui, "energy", energy, &Kind::Whole(0..=tuning.max_energy));
        });
        form.row(ui, |form, ui| {
            let method = me.creature.fighter.moveset.unwrap_or(tuning.moveset);
            form.term(ui, "moveset", method.name(), Method::NAMES)
        });
        badges::list(ui, &stage_badges(*me.stages));
        Some(())
    }
}

impl Cards<'_, '_> {
    /// A click on a move sets another in its place.
    fn moves(&self, ui: &mut Ui, me: &BattlerItem, form: &mut CardForm) {
        let (species, fast) = (&me.creature.fighter.species, me.moveset.fast);
        let choices = |names: &[String]| {
            let moves = self.session.design.catalogue.moves.find_all(names);
            let moves = moves.into_iter().flatten();
            let mut all = vec![("auto".to_owned(), t!("moveset-auto"))];
            all.extend(moves.map(|one| (one.id.clone(), one.name.clone())));
            all
        };
        let bar_of = |one: &Move, damage: u32, share: f32| {
            Bar::new(&one.name, damage, share, theme::of_type(one.kind))
        };
        let note = t!("go-fast-note", turns = fast.turns, energy = fast.energy);
        let bar = bar_of(me.creature.fast_move(fast), fast.damage, 1.0).show_with_note(ui, note);
        let bar = bar.on_hover_text(t!("go-fast-help"));
        form.set("fast", form.menu(&bar, || choices(&species.fast_moves)));
        let charged = [me.moveset.main, me.moveset.secondary];
        for (place, attack) in charged.into_iter().enumerate() {
            let bar = match attack {
                Some(attack) => {
                    let share = me.energy.0 as f32 / attack.energy as f32;
                    let bar = bar_of(me.creature.charged_move(attack), attack.damage, share);
                    bar.show_with_note(ui, t!("go-charged-note", energy = attack.energy))
                }
                None => Bar::new(t!("nothing"), "", 0.0, theme::LINE).show(ui),
            };
            let chosen = form.menu(&bar.on_hover_text(t!("go-charged-help")), || {
                let mut all = choices(&species.charged_moves);
                all.insert(1, ("none".to_owned(), t!("nothing")));
                all
            });
            let other =
                charged[1 - place].map_or("none", |other| &me.creature.charged_move(other).id);
            let pair = |chosen: String| match chosen.as_str() {
                "auto" => chosen,
                _ => format!("{chosen}/{other}"),
            };
            form.set("charged", chosen.map(pair));
        }
    }
}
