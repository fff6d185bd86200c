//! A fighter's card. A game lists its rows, each as data, and this draws them alike for every game.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Response, RichText, Ui, vec2};

use super::{Badge, Bar, CardForm, UiExt, badges};
use crate::{
    data::Word,
    sim::{AnySetup, Health, constants::Kind},
    text::{self, t},
    window::{
        art::theme,
        scene::{Appearance, FighterRef},
    },
};

/// The part of a fighter's card below its picker, which is filled from the top down.
pub struct Card<'a> {
    /// For a row that only one game has.
    pub ui: &'a mut Ui,
    pub form: &'a mut CardForm,
}

/// A control that sets one of a fighter's keys. Each variant starts with the key and its value now.
pub enum Field<'a> {
    Whole(&'a str, u32, RangeInclusive<u32>),
    /// A number within a range, in steps of the last figure.
    Stepped(&'a str, f64, RangeInclusive<f64>, f64),
    /// A line of text, this many points wide.
    Text(&'a str, &'a str, f32),
    Switch(&'a str, bool),
    /// One of a family of terms, whose name is the key.
    Term(&'a str, &'a str, &'a [&'a str]),
    /// One of a catalogue's names, or none.
    Name(&'a str, Option<&'a str>, &'a [&'a str]),
    /// A remark on the field before it, which sets nothing.
    Note(String),
}

impl<'a> Field<'a> {
    /// The field of a key whose values are the variants of an enum.
    pub fn word<W: Word>(key: &'a str, now: W) -> Self {
        Self::Term(key, now.name(), W::NAMES)
    }
}

impl Card<'_> {
    /// The fighter's HP, as the picture has it.
    pub fn health(&mut self, fighter: FighterRef) -> Option<()> {
        let Health { hp, max_hp } = fighter.get::<Appearance>()?.shown(*fighter.get()?);
        let grain = fighter.fight.resource::<AnySetup>().rules.hp_grain;
        let points = |hp: u32| text::factor(f64::from(hp) / f64::from(grain));
        let value = format!("{} / {}", points(hp), points(max_hp));
        let (share, colour) = (hp as f32 / max_hp as f32, theme::side(fighter.id.side));
        Bar::new(t!("stat-hp"), value, share, colour).show_tall(self.ui);
        Some(())
    }

    /// One row of fields.
    pub fn fields(&mut self, fields: &[Field]) {
        self.form.row(self.ui, |form, ui| {
            for field in fields {
                match *field {
                    Field::Whole(key, now, ref range) => {
                        form.number(ui, key, now, &Kind::Whole(range.clone()))
                    }
                    Field::Stepped(key, now, ref range, step) => {
                        form.stepped(ui, key, now, &Kind::Real(range.clone()), step)
                    }
                    Field::Text(key, now, width) => form.text(ui, key, now, width),
                    Field::Switch(key, is_on) => form.switch(ui, key, is_on),
                    Field::Term(key, now, names) => form.term(ui, key, now, names),
                    Field::Name(key, now, names) => form.name(ui, key, now, names),
                    Field::Note(ref text) => _ = ui.one_line_note(text.clone()),
                }
            }
        });
    }

    /// One row of figures, each under its label.
    pub fn figures(&mut self, cells: &[(String, String)]) -> Response {
        super::figures(self.ui, cells)
    }

    /// Numbers to drag, each after its name, in as many rows as they need. Returns the place of one that was
    /// changed, and its new value as text.
    pub fn numbers(&mut self, numbers: &[(String, f64)]) -> Option<(usize, String)> {
        let mut changed = None;
        self.ui.add_enabled_ui(self.form.is_editable, |ui| {
            let spacing = ui.spacing_mut();
            (
                spacing.interact_size,
                spacing.item_spacing,
                spacing.button_padding,
            ) = (vec2(26.0, 18.0), vec2(3.0, 3.0), vec2(4.0, 1.0));
            ui.horizontal_wrapped(|ui| {
                for (place, (name, value)) in numbers.iter().enumerate() {
                    // A large whole number stays whole, and only a negative one may be dragged below 0.
                    let kind = match *value {
                        20.0.. if value.fract() == 0.0 => Kind::Whole(0..=u32::MAX),
                        0.0.. => Kind::Real(0.0..=f64::MAX),
                        _ => Kind::Real(f64::MIN..=f64::MAX),
                    };
                    let typed =
                        super::named_number(ui, name, *value, &kind, value.abs().max(1.0) / 150.0);
                    changed = typed.map(|typed| (place, typed)).or(changed.take());
                }
            });
        });
        changed
    }

    pub fn bar(&mut self, bar: Bar) -> Response {
        bar.show(self.ui)
    }

    /// A remark in gold, such as that a rule has changed what the user asked for.
    pub fn notice(&mut self, text: String) {
        self.ui
            .label(RichText::new(text).small().color(theme::GOLD));
    }

    pub fn badges(&mut self, badges: &[Badge]) {
        badges::list(self.ui, badges);
    }

    /// Opens a menu on a click of `row`. Each item is a value and its label. Returns the chosen value.
    pub fn menu(
        &self,
        row: &Response,
        items: &dyn Fn() -> Vec<(String, String)>,
    ) -> Option<String> {
        self.form.menu(row, items)
    }
}
