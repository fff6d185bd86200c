//! The top of a creature's card in every mode: HP, growth and stats.

use bevy_egui::egui::{self, Response, RichText, Ui};
use itertools::Itertools;

use super::stat_sheet;
use crate::{
    data::Stats,
    games::pokewg::{
        BaseDamage, Basics, Growth, IVS, QUALITIES,
        catalogue::{Species, species::LEVELS},
    },
    sim::constants::Kind,
    text::{self, t},
    window::{
        scene::FighterRef,
        state::Session,
        widgets::{self, Card, CardForm, Sum, UiExt},
    },
};

pub struct Vitals<'a> {
    pub species: &'a Species,
    pub growth: Growth,
    pub stats: Stats,
    /// What IVs can be worked out by. `None` where a formula gives the stats.
    pub basics: Option<&'a Basics>,
}

impl Vitals<'_> {
    pub fn show(&self, fighter: FighterRef, card: &mut Card) {
        card.health(fighter);
        let Card { ui, form } = card;
        form.row(ui, |form, ui| growth(ui, form, self.growth));
        if one_iv(self.growth).is_none() {
            form.row(ui, |form, ui| six_ivs(ui, form, self.growth));
        }
        let (button, figures) = stats(ui, self.species, self.stats, self.basics.is_some());
        self.drag_base(&figures, fighter, form);
        if let Some(basics) = self.basics.filter(|_| form.is_editable) {
            let keys = stat_sheet::popup(&button, self.species, self.growth, basics);
            form.edits.extend(keys);
        }
        // The bars that follow are closer together, as a creature may have many moves.
        ui.spacing_mut().item_spacing.y = 2.0;
    }

    /// A drag of a stat changes its base stat: the species' own, unless this fighter has been given another.
    fn drag_base(&self, figures: &Response, fighter: FighterRef, form: &mut CardForm) {
        let design = &fighter.fight.resource::<Session>().design;
        let dragged = form.drag(figures, |along| {
            let (stat, value) = *self.species.base.as_base().get((6.0 * along) as usize)?;
            let key = format!(
                "{}.{stat}",
                design
                    .catalogue
                    .figures(&self.species.id.to_string())
                    .ok()?
                    .first()?
                    .prefix
            );
            let is_of_species = design
                .dial(&key, None)
                .is_ok_and(|dial| dial.value == f64::from(value));
            Some((if is_of_species { key } else { stat.to_owned() }, value))
        });
        match dragged {
            Some(figure) if figure.key.contains('.') => form.figures.push(figure),
            own => form.edits.extend(own),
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
        let iv = widgets::number(ui, iv.into(), &Kind::Whole(IVS), 0.1, "");
        form.set("iv", iv);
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
    let (_, typed) = widgets::entry(ui, "iv", &each, "", ui.available_width() - 8.0);
    form.set("iv", typed);
}

/// Gives the button that opens the stat sheet, and the row of stats.
fn stats(ui: &mut Ui, species: &Species, stats: Stats, can_solve: bool) -> (Response, Response) {
    let base = species.own_stats().iter().map(|(_, stat)| stat).join(" / ");
    let help = t!("stats-help", base, total = species.stat_total());
    ui.row_from_right(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        let button = egui::Button::new(RichText::new(t!("sheet-button")).small());
        let button = ui
            .add_enabled(can_solve, button)
            .on_hover_text(t!("sheet-help"))
            .on_disabled_hover_text(t!("pokewg-error-ivs-by-formula"));
        (
            button,
            widgets::figures(ui, &widgets::stat_figures(stats)).on_hover_text(help),
        )
    })
}

/// A hit's arithmetic with its first row, which every mode shares.
pub fn base_sum(start: BaseDamage) -> Sum {
    let (level, power, attack) = (start.level, start.power, start.attack);
    let defence = start.defence.max(1);
    let from = t!("sum-base-from", level, power, attack, defence);
    let mut sum = Sum::default();
    sum.row(t!("sum-base"), text::factor(start.base), &from);
    sum
}
