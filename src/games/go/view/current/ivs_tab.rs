//! The IVs tab: what side A's spread is worth.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, RichText, Ui};

use super::{super::coloured_rating, pool};
use crate::{
    data::number,
    games::go::{
        current::{
            Go,
            commands::Advice,
            tools::ivs::{self, Appraisal, Flip},
        },
        stats::MOST_IV,
    },
    lab::Subject,
    sim::{AnyEntrant, Rules, Ruleset, Side, Spec},
    text::{self, t},
    window::{
        art::theme,
        state::{Order, Tab, lab_options::TabCommand},
        tabs::{self, BackgroundWork, Lab},
        widgets::{self, FILL, TableView, UiExt},
    },
};

pub fn plugin(app: &mut App) {
    tabs::add_page(app, Rules::of::<Go>(), TAB, show);
}

pub const TAB: Tab = Tab {
    rules: &[Go::NAME],
    keeps_fighter: true,
    ..Tab::new("my-ivs")
};

#[derive(Default)]
struct State {
    work: BackgroundWork<(AnyEntrant, Option<u32>, Subject), Appraisal>,
    floor: Option<u32>,
}

fn show(ui: &mut Ui, lab: &mut Lab, State { work, floor }: &mut State) {
    let question = lab.question((lab.setup.entrants[Side::A].clone(), *floor, lab.roster()));
    work.keep_up(question, |design, (me, floor, pool), batch, warnings, _| {
        ivs::appraise(design, me.typed(), *floor, pool, batch, warnings)
    });
    let spec = lab.session.specs[Side::A].as_ref();
    let lead = spec.map(|spec| spec.members[0].clone());
    let lead_with = |keys: &[(&str, &str)]| {
        let mut lead = lead.clone()?;
        keys.iter().for_each(|(key, value)| lead.set(key, value));
        Some(Spec::from(lead).to_string())
    };
    lab.options.command = lead_with(&[]).and_then(|fighter| {
        TabCommand::new(&Advice::Ivs {
            fighter,
            spread: None,
            floor: *floor,
            against: pool::arguments(lab),
        })
    });

    let found = lab.toolbar(ui, work, "ivs");
    ui.horizontal(|ui| {
        lab.choose_side(ui, Side::A);
        ui.label(t!("field-ivs"))
            .on_hover_text(t!("field-ivs-help"));
        let spread = found.as_ref().map(|found| found.yours.spread());
        let typed = widgets::entry(ui, "my ivs", &spread.unwrap_or_default(), "0/15/15", 70.0).1;
        let fighter = typed.and_then(|typed| lead_with(&[("ivs", &typed), ("level", "auto")]));
        lab.orders
            .write_batch(fighter.map(|text| Order::Pick(Side::A, text)));
        ui.label(t!("go-floor")).on_hover_text(t!("go-floor-help"));
        let shown = floor.map(|floor| floor.to_string()).unwrap_or_default();
        if let Some(typed) = widgets::entry(ui, "iv floor", &shown, "", 26.0).1 {
            *floor = number::parse_whole(&typed, 0..=MOST_IV).ok();
        }
    });
    ui.horizontal(|ui| pool::choose(ui, lab));
    let Some(found) = found else { return };
    let ui = tabs::result_ui(ui, work.is_outdated());
    leagues(ui, &found);
    ui.separator();
    if let Some(flip) = flips(ui, &found) {
        let shields = flip.shields.to_string();
        let foe = flip.fighter.parse().ok().map(|mut foe: Spec| {
            foe.set("shields", &shields);
            foe.to_string()
        });
        let own = lead_with(&[("shields", &shields)]);
        lab.watch([own.as_deref(), foe.as_deref()]);
    }
}

fn leagues(ui: &mut Ui, found: &Appraisal) {
    let grid = Grid::new("leagues").striped(true).spacing([18.0, 3.0]);
    grid.show(ui, |ui| {
        ui.column_titles([
            String::new(),
            t!("go-floor"),
            t!("go-column-iv-rank"),
            t!("go-column-share"),
            t!("field-level"),
            t!("go-cp"),
            t!("matchup-best-product"),
        ]);
        for one in &found.leagues {
            ui.label(text::term("preset", one.league));
            ui.label(one.floor.to_string());
            ui.label(one.rank_in_words());
            let percent = |share: f64| t!("percent", percent = text::fixed(100.0 * share, 2));
            ui.label(one.share.map(percent).unwrap_or_default());
            ui.label(one.growth.level.to_string());
            ui.label(one.growth.cp.to_string());
            ui.label(one.best.map(|best| best.spread()).unwrap_or_default());
            ui.end_row();
        }
    });
}

/// Returns a matchup that was clicked.
fn flips<'a>(ui: &mut Ui, found: &'a Appraisal) -> Option<&'a Flip> {
    let [own, usual] =
        [found.wins, found.default_wins].map(|wins| wins.map(|count| count.to_string()).join(", "));
    let (count, ivs) = (found.opponents, found.default.spread());
    ui.label(t!("go-ivs-summary", count, own, usual, ivs));
    let rows = Vec::from_iter(found.gained.iter().chain(&found.lost));
    if rows.is_empty() {
        ui.note(t!("go-ivs-no-change"));
        return None;
    }
    ui.note(t!("go-ivs-help"));
    let verdict = |one: &Flip| match one.rating > one.default_rating {
        true => RichText::new(t!("go-ivs-better")).color(theme::GOOD),
        false => RichText::new(t!("go-ivs-worse")).color(theme::BAD),
    };
    let shields = |one: &Flip| format!("{0}-{0}", one.shields);
    let usual_rating = |one: &Flip| coloured_rating(one.default_rating);
    TableView::new(rows)
        .text(String::new(), 60.0, verdict)
        .text(t!("column-opponent"), 220.0, |one| &one.opponent)
        .text(t!("field-shields"), 60.0, shields)
        .text(t!("matchup-yours"), 60.0, |one| coloured_rating(one.rating))
        .text(t!("go-column-default"), FILL, usual_rating)
        .show(ui, "flips")
}
