//! The army tab: what good players will build, or the best army against side B.

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, StrokeKind, Ui, pos2};

use super::{BackgroundWork, Lab, heat_map::ink};
use crate::{
    args::lab::Tool,
    lab::{
        Quantity, Subject,
        army::{
            DEFAULT_KINDS, Request,
            mix::{self, Metagame, UnitShare},
            replies::{self, Replies},
        },
        rank::pick_rate_text,
        report::{Stack, is_dark, line_colour},
    },
    sim::{Scoring, Side, spend::cost_text},
    text::t,
    window::{
        art::theme,
        state::{Tab, lab_options::TabCommand, tab::Needs},
        widgets::{FILL, TableView, UiExt, table},
    },
};

pub(super) const TAB: Tab = Tab {
    needs: Needs::Costs,
    ..Tab::new("army")
};

const TABLE_WIDTH: f32 = 300.0;
/// The room for a bar's label, and the height of a bar.
const LABEL_WIDTH: f32 = 104.0;
const BAR_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct State {
    mix: BackgroundWork<(Subject, Request), Metagame>,
    replies: BackgroundWork<(Subject, String, Request), Replies>,
    is_against_b: bool,
    kinds: Option<u32>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, state: &mut State) {
    let (kinds, foe) = (
        state.kinds.get_or_insert(DEFAULT_KINDS),
        lab.session.specs[Side::B]
            .as_ref()
            .map(|spec| format!("{spec:#}")),
    );
    ui.horizontal(|ui| {
        ui.radio_value(&mut state.is_against_b, false, t!("army-scope-mix"));
        let against = t!("army-scope-against", foe = &lab.setup.names()[Side::B]);
        ui.add_enabled_ui(foe.is_some(), |ui| {
            ui.radio_value(&mut state.is_against_b, true, against)
        });
        ui.separator();
        ui.label(t!("army-kinds"));
        ui.add(egui::DragValue::new(kinds).range(1..=16));
    });
    let (request, against) = (
        Request {
            kinds: *kinds,
            fights: None,
        },
        foe.filter(|_| state.is_against_b),
    );
    lab.spend.is_of_pairing = against.is_some();
    lab.options.command = TabCommand::new(&Tool::Army {
        against: against.clone(),
        kinds: *kinds,
        fights: None,
        work: lab.roster_arguments(),
    });

    if let Some(foe) = against {
        let work = &mut state.replies;
        work.ask(
            lab.question((lab.roster(), foe, request)),
            |design, (subject, foe, request), batch, warnings, show| {
                replies::play(design, subject, foe, request, batch, warnings, show)
            },
        );
        match lab.toolbar(ui, work, "army") {
            Some(found) => show_replies(super::result_ui(ui, work.is_outdated()), lab, &found),
            None => _ = ui.weak(t!("army-against-help")),
        }
        return;
    }
    let work = &mut state.mix;
    work.ask(
        lab.question((lab.roster(), request)),
        |design, (subject, request), batch, warnings, show| {
            mix::play(design, subject, request, batch, warnings, show)
        },
    );
    match lab.toolbar(ui, work, "army") {
        Some(found) => show_mix(super::result_ui(ui, work.is_outdated()), lab, &found),
        None => _ = ui.weak(t!("army-mix-help")),
    }
}

fn show_replies(ui: &mut Ui, lab: &mut Lab, found: &Replies) {
    ui.headline(found.verdict(), 15.0, theme::TEXT);
    ui.note(found.method());
    let clicked = TableView::new(&found.armies)
        .text(t!("column-army"), FILL, |one| &one.fighter)
        .text(t!("plot-cost"), 60.0, |one| cost_text(one.cost))
        .column(t!("measure-win_rate"), 240.0, |ui, one| {
            table::rate(ui, Scoring::WinRate, one.odds)
        })
        .text(t!("measure-margin"), 60.0, |one| {
            Quantity::Margin.text(one.margin)
        })
        .show(ui, "replies");
    if let Some(one) = clicked {
        lab.watch_as_written([&one.fighter, &found.against], found.check_seed);
    }
}

fn show_mix(ui: &mut Ui, lab: &mut Lab, found: &Metagame) {
    ui.headline(found.verdict(), 15.0, theme::TEXT);
    ui.note(format!(
        "{} {} {}",
        found.reply_line(),
        found.method(),
        t!("army-mix-click")
    ));
    ui.horizontal_top(|ui| {
        let (stacks, mut clicked) = (found.stacks(), None);
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - TABLE_WIDTH);
            ui.scroll(|ui| {
                bar(ui, &stacks[0], Sense::hover());
                ui.add_space(6.0);
                for (stack, army) in stacks[1..].iter().zip(&found.armies) {
                    let played = pick_rate_text(Some(army.weight), army.ci95)
                        .unwrap_or_else(|| stack.label.clone());
                    let bar = bar(ui, stack, Sense::click())
                        .on_hover_text_at_pointer(format!("{}: {played}", army.fighter));
                    clicked = bar.clicked().then_some(army).or(clicked);
                }
            });
        });
        let share = |one: &UnitShare| match pick_rate_text(
            Some(one.share),
            one.ci95.or(Some([one.share; 2])),
        ) {
            Some(words) => table::marked(words, false),
            None => table::marked(t!("army-unbought"), true),
        };
        let table = TableView::new(&found.units)
            .text(t!("column-name"), FILL, |one| &one.entry.label)
            .text(t!("column-share"), 150.0, share);
        let unit = ui.vertical(|ui| table.show(ui, "shares")).inner;
        if let Some(army) = unit.and_then(|unit| found.army_with(unit)).or(clicked) {
            lab.watch_as_written([&army.fighter, &found.best_reply.fighter], found.check_seed);
        } else if let Some(unit) = unit {
            // Nobody buys it, and an army of it against the most played one shows why.
            lab.watch([Some(&unit.entry.fighter), Some(&found.armies[0].fighter)]);
        }
    });
}

/// Draws one bar, with each part in its unit's colour.
fn bar(ui: &mut Ui, stack: &Stack, sense: Sense) -> egui::Response {
    let (room, response) = ui.strip(BAR_HEIGHT, sense);
    let (painter, font) = (ui.painter(), FontId::proportional(12.0));
    let (left, width) = (room.left() + LABEL_WIDTH, room.width() - LABEL_WIDTH - 14.0);
    painter.text(
        pos2(left - 6.0, room.center().y),
        Align2::RIGHT_CENTER,
        &stack.label,
        font.clone(),
        theme::TEXT,
    );
    let width_of = |words: &str| {
        painter
            .layout_no_wrap(words.to_owned(), font.clone(), theme::TEXT)
            .size()
            .x
    };
    for (part, ends) in stack.spans() {
        let ([from, to], colour) = (
            ends.map(|share| left + width * share as f32),
            line_colour(part.colour),
        );
        let patch = Rect::from_x_y_ranges(from..=(to - 1.0).max(from), room.y_range());
        painter.rect_filled(patch, 2, theme::rgb(colour));
        let words = part.words_within(patch.width() - 4.0, &width_of);
        painter.text(
            patch.center(),
            Align2::CENTER_CENTER,
            words,
            font.clone(),
            ink(is_dark(colour)),
        );
    }
    if response.hovered() && sense.senses_click() {
        painter.rect_stroke(
            Rect::from_x_y_ranges(left..=left + width, room.y_range()),
            2,
            (2.0, theme::GOLD),
            StrokeKind::Outside,
        );
    }
    response
}
