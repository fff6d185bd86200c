//! Live odds for the pairing in the arena, refreshed as the constants move.

use std::sync::Arc;

use bevy::utils::default;
use bevy_egui::egui::{self, FontId, Rect, RichText, Sense, Ui};

use super::{
    BackgroundWork, Lab,
    toolbar::NamedReport,
    work::{Question, roughly_first},
};
use crate::{
    args::{self, Headless, lab::HowMany},
    lab::{
        Batch, Estimate, Roster,
        odds::{self, Odds},
        timeouts,
    },
    sim::{AnyEntrant, Design, Millis, Seed, Side, Sides},
    text::{self, Result, Warnings, t},
    window::{
        art::theme,
        state::{Order, lab_options::TabCommand},
        widgets::UiExt,
    },
};

#[derive(Default)]
pub struct LiveOdds {
    now: BackgroundWork<Sides<AnyEntrant>, Odds>,
    /// The odds of the same fighter strings in the game as it was saved.
    before: BackgroundWork<Sides<String>, Odds>,
}

/// The odds before the user's changes, once they are known. A unit that the saved game lacks has none.
fn odds_before(lab: &mut Lab, work: &mut BackgroundWork<Sides<String>, Odds>) -> Option<Arc<Odds>> {
    let Some((design, pairing)) = lab.session.before().zip(lab.session.pairing()) else {
        *work = default();
        return None;
    };
    work.keep_up(
        Question {
            design,
            effort: None,
            seed: lab.options.seed,
            about: pairing,
        },
        |design, pairing, batch, warnings, show| {
            play(
                design,
                &design.entrants(pairing.each_ref().map(String::as_str), warnings)?,
                batch,
                warnings,
                show,
            )
        },
    );
    if work.is_running() {
        lab.awake.check_back();
    }
    work.value().filter(|_| !work.is_outdated())
}

fn play(
    design: &Design,
    entrants: &Sides<AnyEntrant>,
    batch: Batch,
    _: &mut Warnings,
    show: &mut dyn FnMut(Odds),
) -> Result<Odds> {
    let members = entrants.clone().map(|entrant| (String::new(), entrant));
    let roster = Roster::of(members.into(), design);
    let play = |batch: Batch| odds::play(&roster, batch);
    if roster.has_dice {
        roughly_first(batch, show, play)
    } else {
        play(batch)
    }
}

const HISTOGRAM_HEIGHT: f32 = 46.0;

pub fn show(ui: &mut Ui, lab: &mut Lab, LiveOdds { now: work, before }: &mut LiveOdds) {
    let before = odds_before(lab, before);
    let question = Question {
        effort: None,
        ..lab.question(lab.setup.entrants.clone())
    };
    work.keep_up(question, play);
    if work.is_running() {
        lab.awake.keep_drawing();
    }
    let (value, is_outdated) = (work.value(), work.is_outdated());

    ui.horizontal(|ui| {
        ui.heading(t!("odds", score = lab.session.design.rules.scoring.key()));
        if let Some(odds) = &value {
            let note = if is_outdated {
                t!("odds-outdated")
            } else {
                t!("effort-runs", runs = odds.runs)
            };
            ui.note(note);
        } else if work.is_running() {
            ui.note(t!("work-running"));
        }
        // Making the command is too slow to do in each frame.
        let pairing = lab
            .session
            .pairing()
            .filter(|_| !is_outdated && ui.ctx().any_popup_open());
        let command = pairing.zip(value.as_ref()).and_then(|([a, b], odds)| {
            let how_many = HowMany {
                runs: Some(odds.runs),
                ..default()
            };
            TabCommand::new(&Headless::Fight(args::Fight {
                a: Some(a),
                b: Some(b),
                how_many,
                ..default()
            }))
        });
        let report: Option<NamedReport> = value.clone().map(|odds| ("odds", odds as _));
        ui.right_to_left(|ui| lab.export_menu(ui, report.as_slice(), command));
    });
    if lab.setup.is_played_by_hand() {
        let note = RichText::new(t!("odds-automatic")).small();
        ui.one_line(note.color(theme::GOLD))
            .on_hover_text(t!("odds-automatic-help"));
    }
    // The same room with or without an answer, so that the sliders below never move.
    let (room, _) = ui.strip(HISTOGRAM_HEIGHT + 58.0, Sense::hover());
    if let Some(odds) = value {
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(room));
        let ui = super::result_ui(&mut ui, is_outdated);
        ui.spacing_mut().item_spacing.y = 2.0;
        let top = ui.cursor().top();
        if timeouts::decide_much(odds.timeout_rate) {
            let notice = t!("odds-timeouts", share = text::percent(odds.timeout_rate));
            ui.one_line(RichText::new(notice).size(14.0).color(theme::GOLD));
        }
        if let Some(before) = before {
            let [was, is] = [&before, &odds].map(|one| Estimate {
                value: one.win_rate_a,
                ci95: one.ci95,
            });
            let words = t!(
                "odds-since-saved",
                change = super::change_text(odds.scoring, was, is)
            );
            ui.one_line(RichText::new(words).color(super::change_colour(was, is)))
                .on_hover_text(t!("since-saved-help"));
        }
        // Those lines take their room from the histogram.
        let height = (HISTOGRAM_HEIGHT - (ui.cursor().top() - top)).max(8.0);
        split(ui, &odds);
        if let Some(run) = histogram(ui, &odds, height) {
            let seed = Seed::of_run(odds.seed, run);
            lab.orders.write(Order::Watch([None, None], seed));
        }
    }
}

/// The win rate as a bar split between the sides, with its interval.
fn split(ui: &mut Ui, odds: &Odds) {
    let (bar, _) = ui.strip(20.0, Sense::hover());
    let x = |share: f64| bar.left() + bar.width() * share as f32;
    let ends = [
        (egui::Align2::LEFT_CENTER, odds.win_rate_a),
        (egui::Align2::RIGHT_CENTER, odds.score_b),
    ];
    let border = x(odds.win_rate_a);
    let parts = [bar.with_max_x(border), bar.with_min_x(border)];
    for side in Side::BOTH {
        let colour = theme::WELL.lerp_to_gamma(theme::side(side), 0.6);
        ui.painter_at(parts[side]).rect_filled(bar, 3, colour);
    }
    let interval = bar.with_min_x(x(odds.ci95[0])).with_max_x(x(odds.ci95[1]));
    ui.painter()
        .rect_filled(interval, 0, theme::TEXT.gamma_multiply(0.5));
    for (anchor, share) in ends {
        let at = anchor.pos_in_rect(&bar.shrink(6.0));
        let (score, font) = (odds.scoring.text(share), FontId::proportional(13.0));
        ui.painter().text(at, anchor, score, font, theme::TEXT);
    }
    let [low, high] = odds.ci95.map(|end| odds.scoring.text(end));
    let line = if odds.ci95[0] == odds.ci95[1] {
        t!("odds-exact")
    } else {
        let (name, score) = (Side::A.letter(), odds.scoring.key());
        t!("odds-interval", name, score, low, high)
    };
    ui.one_line_note(line);
}

/// Fights by length, coloured by who won. Returns a run from the bar that was clicked.
fn histogram(ui: &mut Ui, odds: &Odds, height: f32) -> Option<u64> {
    let (rect, response) = ui.strip(height, Sense::click());
    ui.painter().rect_filled(rect, 3, theme::WELL);
    let plot = rect.shrink(3.0);
    let tallest = odds.lengths.iter().map(odds::Bar::count).max()? as f32;
    let width = plot.width() / odds.lengths.len() as f32;
    let pointed = response
        .hover_pos()
        .map(|pointer| (((pointer.x - plot.left()) / width) as usize).min(odds.lengths.len() - 1));
    for (place, bar) in odds.lengths.iter().enumerate() {
        let column = plot
            .with_min_x(plot.left() + width * place as f32)
            .with_max_x(plot.left() + width * (place + 1) as f32 - 1.0);
        if pointed == Some(place) {
            ui.painter().rect_filled(column, 0, theme::CONTROL);
        }
        let mut bottom = plot.bottom();
        for (count, colour) in [
            (bar.wins[Side::A], theme::side(Side::A)),
            (bar.draws, theme::MUTED),
            (bar.wins[Side::B], theme::side(Side::B)),
        ] {
            let top = bottom - plot.height() * count as f32 / tallest;
            let layer = Rect::from_x_y_ranges(column.x_range(), top..=bottom);
            ui.painter().rect_filled(layer, 0, colour);
            bottom = top;
        }
    }
    let start = |place: usize| Millis(odds.bar_ms * place as u32).seconds();
    let mean = text::fixed(odds.mean_duration_ms / 1000.0, 1);
    let (end, timeouts) = (start(odds.lengths.len()), text::percent(odds.timeout_rate));
    let line = t!("odds-lengths", end, mean, timeouts);
    ui.one_line_note(line);

    let (place, bar) = pointed.map(|place| (place, odds.lengths[place]))?;
    let (from, to, [a, b]) = (start(place), start(place + 1), bar.wins);
    let help = t!("odds-bar", from, to, a, b, draws = bar.draws);
    bar.run
        .filter(|_| response.on_hover_text_at_pointer(help).clicked())
}
