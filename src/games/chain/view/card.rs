//! A doll's card: HP, its moves, and its stacks.

use super::{colour, log::effect_words};
use crate::{
    data::Word,
    games::chain::{Doll, Effect, Stacks},
    sim::Control,
    text::{self, t},
    window::{
        scene::FighterRef,
        widgets::{Badge, Bar, Card, Field},
    },
};

pub fn show(doll: FighterRef, card: &mut Card) -> Option<()> {
    card.health(doll)?;
    card.fields(&[Field::word("control", *doll.get::<Control>()?)]);
    for (slot, one) in doll.get::<Doll>()?.moves.iter().enumerate() {
        let when = match (slot, one.trigger) {
            (0, _) => "offensive",
            (2.., Some(trigger)) => trigger.name(),
            _ => "support",
        };
        let (when, magnitude) = (text::term("trigger", when), one.magnitude);
        let effect = text::term("effect", one.effect.name());
        let area = text::term("area", one.area.name());
        let label = format!("{} · {when}", one.name);
        let value = effect_words(one.effect, magnitude);
        let share = f32::from(slot < Doll::PRIMARIES);
        card.bar(Bar::new(label, value, share, colour(one.effect)))
            .on_hover_text(t!("chain-move", when, effect, magnitude, area));
    }
    card.badges(&stack_badges(*doll.get()?));
    Some(())
}

pub fn stack_badges(stacks: Stacks) -> Vec<Badge> {
    let attack = Badge::of_stage(t!("stat-atk"), stacks.attack, t!("chain-attack-help"));
    let defence = Badge::of_stage(t!("stat-def"), stacks.defence, t!("chain-defence-help"));
    let poison = (stacks.poison > 0).then(|| {
        let (text, help) = (format!("☠{}", stacks.poison), t!("chain-poison-help"));
        Badge::new(text, help, colour(Effect::Poison)).named(t!("effect-poison"))
    });
    [attack, defence, poison].into_iter().flatten().collect()
}
