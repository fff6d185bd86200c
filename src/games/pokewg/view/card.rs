//! The top of a creature's card in every mode: HP, growth and stats.

use bevy_egui::egui::{self, Response, RichText, Ui};

use super::stat_sheet;
use crate::{
    data::Stats,
    games::pokewg::{
        BaseDamage, Basics, Growth, IVS, QUALITIES,
        catalogue::{Species, species::LEVELS},
    },
    sim::{Health, Side, constants::Kind},
    text::{self, t},
    window::widgets::{self, Bar, CardForm, UiExt},
};

pub struct Vitals<'a> {
    pub side: Side,
    pub health: Health,
    pub species: &'a Species,
    pub growth: Growth,
    pub stats: Stats,
    /// What IVs can be worked out by. `None` where a formula gives the stats.
    pub basics: Option<&'a Basics>,
}

impl Vitals<'_> {
    pub fn show(&self, ui: &mut Ui, form: &mut CardForm) {
        Bar::of_health(self.health, self.side).show_tall(ui);
        form.row(ui, |form, ui| growth(ui, form, self.growth));
        if one_iv(self.growth).is_none() {
            form.row(ui, |form, ui| six_ivs(ui, form, self.growth));
        }
        let button = stats(ui, self.species, self.stats, self.basics.is_some());
        if let Some(basics) = self.basics.filter(|_| form.is_editable) {
            form.edits.extend(stat_sheet::popup(
                &button,
                self.species,
                self.growth,
                basics,
            ));
        }
    }
}

fn growth(ui: &mut Ui, form: &mut CardForm, growth: Growth) {
    ui.spacing_mut().interact_size.x = 34.0;
    ui.note(t!("growth-level"));
    let level = widgets::number(ui, growth.level.into(), &Kind::Whole(LEVELS), 0.5, "");
    form.set("level", level);

    if let Some(iv) = one_iv(growth) {
        ui.note(t!("growth-iv")).on_hover_text(t!("growth-iv-help"));
        // It also takes six that are typed.
        form.set(
            "iv",
            widgets::number(ui, iv.into(), &Kind::Whole(IVS), 0.1, ""),
        );
    }

    ui.note(t!("growth-quality"));
    let quality = widgets::number(ui, growth.quality, &Kind::Real(QUALITIES), 0.01, "");
    form.set("quality", quality);
}

/// The IV that all six stats have, if they have the same.
fn one_iv(growth: Growth) -> Option<u32> {
    let ivs = growth.ivs.to_array();
    (ivs == [ivs[0]; 6]).then_some(ivs[0])
}

fn six_ivs(ui: &mut Ui, form: &mut CardForm, growth: Growth) {
    let each = growth.ivs.to_array().map(|iv| iv.to_string()).join("/");
    ui.note(t!("growth-iv")).on_hover_text(t!("growth-iv-help"));
    form.set(
        "iv",
        widgets::entry(ui, "iv", &each, "", ui.available_width() - 8.0).1,
    );
}

/// Gives the button that opens the stat sheet.
fn stats(ui: &mut Ui, species: &Species, stats: Stats, can_solve: bool) -> Response {
    let each = Vec::from_iter(species.own_stats().iter().map(|(_, stat)| stat.to_string()));
    let help = t!(
        "stats-help",
        base = each.join(" / "),
        total = species.stat_total()
    );
    ui.row_from_right(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        let button = ui
            .add_enabled(
                can_solve,
                egui::Button::new(RichText::new(t!("sheet-button")).small()),
            )
            .on_hover_text(t!("sheet-help"))
            .on_disabled_hover_text(t!("pokewg-error-ivs-by-formula"));
        widgets::figures(ui, &widgets::stat_figures(stats)).on_hover_text(help);
        button
    })
}

/// The first row of a hit's arithmetic, which every mode shares.
pub fn base_row(sum: &mut widgets::Sum, start: BaseDamage) {
    let (level, power, attack) = (start.level, start.power, start.attack);
    let defence = start.defence.max(1);
    let from = t!("sum-base-from", level, power, attack, defence);
    sum.row(t!("sum-base"), text::factor(start.base), &from);
}
