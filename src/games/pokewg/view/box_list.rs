//! The list of the player's box, where its creatures are entered and changed.

use bevy_egui::egui::{self, Align2, FontId, Ui};

use super::stat_sheet;
use crate::{
    games::pokewg::gym::{Gym, Lineup, Tuning},
    sim::{AnyEntrant, Side, Spec, creature_box::OwnedCreature},
    text::{Result, t},
    window::{
        GameView,
        art::{Portraits, theme},
        state::{Order, my_box::BoxEdit},
        tabs::Lab,
        widgets::{self, UiExt},
    },
};

const ROW_HEIGHT: f32 = 46.0;

pub fn show(ui: &mut Ui, lab: &mut Lab, path: &str) {
    let (session, mut edits) = (&*lab.session, Vec::new());
    let (picker, portraits) = (&mut lab.pickers[Side::A], &mut *lab.portraits);
    ui.horizontal(|ui| {
        ui.heading(t!("box-title", count = session.owned.len()))
            .on_hover_text(t!("box-file", file = path));
        ui.right_to_left(|ui| {
            let button = ui.button(t!("box-add-button"));
            let picked = picker.show(&button, session, portraits);
            edits.extend(picked.map(|picked| BoxEdit::Add(picked.text)));
        });
    });
    ui.note(t!("box-help"));
    let list = egui::ScrollArea::vertical()
        .id_salt("box")
        .auto_shrink(false);
    list.show_rows(ui, ROW_HEIGHT, session.owned.len(), |ui, places| {
        // The newest first, where it is seen as it is added.
        let newest_first = session.owned.iter().rev();
        for (one, entrant) in newest_first.take(places.end).skip(places.start) {
            let tuning = session.design.tuning.typed();
            let shown = ui.push_id(&one.name, |ui| row(ui, one, entrant, tuning, portraits));
            edits.extend(shown.inner);
        }
    });
    lab.orders
        .write_batch(edits.into_iter().map(Order::EditBox));
}

fn row(
    ui: &mut Ui,
    one: &OwnedCreature,
    entrant: &Result<AnyEntrant>,
    tuning: &Tuning,
    portraits: &mut Portraits,
) -> Option<BoxEdit> {
    let (mut name, mut fighter, mut is_removed) = (None, None, false);
    ui.horizontal(|ui| {
        let (rect, picture) = ui.square(ROW_HEIGHT);
        match entrant {
            Ok(lineup) => {
                portraits.paint(&Gym::portrait(lineup.typed(), tuning), ui, rect.shrink(3.0))
            }
            Err(error) => {
                let (painter, font) = (ui.painter(), FontId::proportional(20.0));
                painter.text(rect.center(), Align2::CENTER_CENTER, "⚠", font, theme::BAD);
                picture.on_hover_text(error.to_string());
            }
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.row_from_right(|ui| {
                is_removed = ui.action("×", t!("box-remove"));
                if let Ok(lineup) = entrant {
                    fighter = solve_sheet(ui, &one.fighter, lineup.typed(), tuning);
                }
                name = widgets::entry(ui, "name", &one.name, "", ui.available_width()).1;
            });
            ui.style_mut().override_font_id = Some(theme::small());
            let (_, typed) = widgets::entry(ui, "fighter", &one.fighter, "", ui.available_width());
            fighter = typed.or(fighter.take());
        });
    });
    match (name, fighter) {
        _ if is_removed => Some(BoxEdit::Remove(one.name.clone())),
        (None, None) => None,
        (name, fighter) => Some(BoxEdit::Replace {
            old_name: one.name.clone(),
            name: name.unwrap_or(one.name.clone()),
            fighter: fighter.unwrap_or(one.fighter.clone()),
        }),
    }
}

/// Returns the fighter string with what a stat sheet came to.
fn solve_sheet(ui: &mut Ui, text: &str, lineup: &Lineup, tuning: &Tuning) -> Option<String> {
    let (fighter, basics) = (&lineup.members[0], &tuning.duel.basics);
    let button = ui
        .button(t!("sheet-button"))
        .on_hover_text(t!("sheet-help"));
    let growth = fighter.growth(basics.growth());
    let keys = stat_sheet::popup(&button, &fighter.species, growth, basics);
    let mut spec: Spec = text.parse().ok().filter(|_| !keys.is_empty())?;
    keys.iter()
        .for_each(|setting| spec.set(&setting.key, &setting.value));
    Some(spec.to_string())
}
