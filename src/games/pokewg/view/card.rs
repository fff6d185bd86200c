//! The top of a creature's card in every mode: HP, growth and stats.

use super::stat_sheet;
use crate::{
    games::pokewg::{
        Basics, Growth, IVS, QUALITIES,
        catalogue::{Species, species::LEVELS},
    },
    sim::constants::Kind,
    window::prelude::*,
};

pub struct Vitals<'a> {
    pub side: Side,
    pub health: Health,
    pub species: &'a Species,
    pub growth: Growth,
    pub basics: &'a Basics,
}

impl Vitals<'_> {
    /// Returns the fighter's keys that the user changed.
    pub fn show(&self, ui: &mut Ui, is_editable: bool) -> Vec<Setting> {
        Bar::of_health(self.health, self.side).show_tall(ui);
        let edit = ui.add_enabled_ui(is_editable, |ui| growth(ui, self.growth));
        edit.response
            .on_disabled_hover_text(t!("growth-from-replay"));
        let row = stats(
            ui,
            self.species.base,
            self.basics.stats(self.species.base, self.growth),
        );
        let solved =
            is_editable.then(|| stat_sheet::popup(&row, self.species, self.growth, self.basics));
        edit.inner
            .into_iter()
            .chain(solved.into_iter().flatten())
            .collect()
    }
}

fn growth(ui: &mut Ui, growth: Growth) -> Option<Setting> {
    let ivs = growth.ivs.to_array();
    let fields = [
        (
            "level",
            t!("growth-level"),
            f64::from(growth.level),
            Kind::Whole(LEVELS),
            0.5,
        ),
        (
            "iv",
            t!("growth-iv"),
            f64::from(ivs[0]),
            Kind::Whole(IVS),
            0.1,
        ),
        (
            "quality",
            t!("growth-quality"),
            growth.quality,
            Kind::Real(QUALITIES),
            0.01,
        ),
    ];
    let mut edit = None;
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.y = 1.0;
        ui.spacing_mut().interact_size.x = 34.0;
        for (key, label, value, kind, speed) in fields {
            let label = ui.note(label);
            let each = ivs.map(|iv| iv.to_string()).join("/");
            let typed = match key {
                "iv" if ivs != [ivs[0]; 6] => widgets::entry(ui, key, &each, "", 44.0).1,
                _ => widgets::number(ui, value, &kind, speed, ""),
            };
            if key == "iv" {
                label.on_hover_text(t!("growth-iv-help", ivs = each));
            }
            if let Some(value) = typed {
                edit = Some(Setting {
                    key: key.to_owned(),
                    value,
                });
            }
            ui.add_space(3.0);
        }
    });
    edit
}

/// Gives the button that opens the stat sheet.
fn stats(ui: &mut Ui, base: Stats, stats: Stats) -> Response {
    let cells = stat_sheet::labels()
        .into_iter()
        .zip(stats.to_array())
        .map(|(label, stat)| (label, stat.to_string()));
    let cells: Vec<_> = cells.collect();
    let help = t!(
        "stats-help",
        base = base.to_array().map(|stat| stat.to_string()).join(" / "),
        total = base.total()
    );
    ui.row_from_right(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        let button = ui
            .button(RichText::new(t!("sheet-button")).small())
            .on_hover_text(t!("sheet-help"));
        widgets::figures(ui, &cells).on_hover_text(help);
        button
    })
}

/// The first row of a hit's arithmetic, which every mode shares.
pub fn base_row(
    base: f64,
    level: u32,
    power: u32,
    attack: u32,
    defence: u32,
) -> (String, String, String) {
    let from = t!(
        "sum-base-from",
        level,
        power,
        attack,
        defence = defence.max(1)
    );
    (t!("sum-base"), crate::text::factor(base), from)
}
