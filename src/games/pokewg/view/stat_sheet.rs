//! The pop-up that finds a creature's IVs from the stats that the game shows.

use bevy_egui::egui::{self, Grid, Response, RichText, TextEdit, Ui};

use crate::{
    data::{names, number},
    games::pokewg::{
        Basics, Growth, QUALITIES,
        catalogue::{Species, species::LEVELS},
        tools::ivs::{self, Solution, StatSheet, USUAL_MOST_IV},
    },
    sim::Setting,
    text::{self, At, Result, t},
    window::{
        art::theme,
        widgets::{self, UiExt},
    },
};

const FIELD_WIDTH: f32 = 44.0;

/// The sheet's fields, as they are typed.
#[derive(Clone, Default)]
struct Form {
    level: String,
    quality: String,
    stats: [String; 6],
}

/// Opens on a click of `button`, filled in with the creature as it is. Returns the fighter's keys
/// once the user takes a solution.
pub fn popup(
    button: &Response,
    species: &Species,
    growth: Growth,
    basics: &Basics,
) -> Vec<Setting> {
    let (context, id) = (&button.ctx, button.id.with("form"));
    if button.clicked() {
        let stats = basics.stats(species.base, growth).to_array();
        let form = Form {
            level: growth.level.to_string(),
            quality: text::local(growth.quality),
            stats: stats.map(|stat| stat.to_string()),
        };
        context.data_mut(|data| data.insert_temp(id, form));
    }
    let popup = widgets::popup(button);
    let shown = popup.show(|ui| {
        let mut form: Form = context.data(|data| data.get_temp(id)).unwrap_or_default();
        let taken = form.show(ui, species, basics);
        context.data_mut(|data| data.insert_temp(id, form));
        taken
    });
    shown.and_then(|shown| shown.inner).unwrap_or_default()
}

fn field(ui: &mut Ui, text: &mut String) {
    widgets::replacing(ui, TextEdit::singleline(text).desired_width(FIELD_WIDTH));
}

impl Form {
    fn show(&mut self, ui: &mut Ui, species: &Species, basics: &Basics) -> Option<Vec<Setting>> {
        ui.set_width(7.0 * (FIELD_WIDTH + 8.0));
        ui.strong(t!("sheet-title", name = &species.name));
        ui.horizontal(|ui| {
            ui.weak(t!("growth-level"));
            field(ui, &mut self.level);
            ui.weak(t!("growth-quality"));
            field(ui, &mut self.quality);
        });
        let solved = self.solve(species, basics);
        let grid = Grid::new("sheet").min_col_width(FIELD_WIDTH);
        grid.spacing([8.0, 2.0]).show(ui, |ui| {
            ui.label("");
            ui.column_titles(widgets::stat_labels());
            ui.weak(t!("sheet-stat"));
            self.stats.iter_mut().for_each(|text| field(ui, text));
            ui.end_row();
            ui.weak(t!("growth-iv"));
            for range in solved.iter().flat_map(|(_, solution)| solution.ranges()) {
                ui.colored_label(theme::GOLD, range);
            }
        });
        let (sheet, solution) = solved
            .inspect_err(|error| drop(ui.colored_label(theme::BAD, error.to_string())))
            .ok()?;
        ui.add(egui::Label::new(RichText::new(&solution.fighter).small().weak()).selectable(true));
        ui.button(t!("sheet-use")).clicked().then(|| {
            ui.close();
            vec![
                Setting::new("level", sheet.level),
                Setting::new("iv", solution.middle_ivs()),
                Setting::new("quality", sheet.quality),
            ]
        })
    }

    fn solve(&self, species: &Species, basics: &Basics) -> Result<(StatSheet, Solution)> {
        // The game shows a Brazilian its quality with a decimal comma.
        let quality = number::parse(&self.quality.replace(',', "."))
            .and_then(|quality| number::within(quality, QUALITIES));
        let sheet = StatSheet {
            level: number::parse_whole(&self.level, LEVELS).at(t!("growth-level"))?,
            quality: quality.at(t!("growth-quality"))?,
            stats: ivs::parse_stats(&self.stats.join("/"))?,
        };
        let handle = names::slug(&species.name);
        Ok((sheet, sheet.solve(species, &handle, USUAL_MOST_IV, basics)?))
    }
}
