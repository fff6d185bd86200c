//! The scoreboard of a fight between armies, as it stands at the playhead.

use bevy::prelude::{Name, Query};
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, RichText, Sense, Ui, pos2};
use itertools::Itertools;

use super::player::ShownFight;
use crate::{
    sim::{FighterId, Health, Side},
    text::{self, t},
    window::{
        art::theme,
        state::scores::{Score, Scores},
        widgets::{self, UiExt},
    },
};

const ROW_HEIGHT: f32 = 16.0;

pub type Fighters<'w, 's> = Query<'w, 's, (&'static FighterId, &'static Name, &'static Health)>;

/// One unit, or all of one kind.
struct Row {
    name: String,
    /// The first of them that stands, or else the first.
    who: FighterId,
    standing: usize,
    count: usize,
    /// The sum of their shares of HP.
    hp: f64,
    score: Score,
}

/// A side's rows, with whoever has dealt the most first.
fn rows(
    side: Side,
    by_kind: bool,
    scores: &Scores,
    fighters: &Fighters,
    fight: &ShownFight,
) -> Vec<Row> {
    let (army, mut rows) = (&fight.setup.entrants[side], Vec::<Row>::new());
    for (&who, name, health) in fighters
        .iter()
        .filter(|(who, ..)| who.side == side)
        .sorted_by_key(|(who, ..)| **who)
    {
        let name = match who.place < army.size() {
            true if by_kind => army.member_name(who.place),
            // A summon is called by its kind and a number.
            false if by_kind => name
                .rsplit_once(' ')
                .map_or(name.as_str(), |(kind, _)| kind),
            _ => name,
        };
        let place = rows
            .iter()
            .position(|row| by_kind && row.name == name)
            .unwrap_or_else(|| {
                rows.push(Row {
                    name: name.to_owned(),
                    who,
                    standing: 0,
                    count: 0,
                    hp: 0.0,
                    score: Score::default(),
                });
                rows.len() - 1
            });
        let (row, stands) = (&mut rows[place], !health.has_fainted());
        if stands && row.standing == 0 {
            row.who = who;
        }
        (row.standing, row.count, row.hp) = (
            row.standing + usize::from(stands),
            row.count + 1,
            row.hp + health.share(),
        );
        row.score += scores.of(who);
    }
    rows.sort_by(|a, b| b.score.dealt.total_cmp(&a.score.dealt));
    rows
}

/// Draws both sides' tables. Returns the fighter of a row that was clicked.
pub fn show(
    ui: &mut Ui,
    by_kind: bool,
    scores: &Scores,
    fighters: &Fighters,
    fight: &ShownFight,
) -> Option<FighterId> {
    let mut clicked = None;
    ui.columns_const(|halves: &mut [Ui; 2]| {
        for (side, ui) in Side::BOTH.into_iter().zip(halves) {
            let rows = rows(side, by_kind, scores, fighters, fight);
            egui::Frame::new()
                .fill(theme::WELL)
                .corner_radius(4)
                .inner_margin(3)
                .show(ui, |ui| {
                    clicked = table(ui, side, by_kind, &rows, fight.pinned.clicked()).or(clicked);
                });
        }
    });
    clicked
}

fn table(
    ui: &mut Ui,
    side: Side,
    by_kind: bool,
    rows: &[Row],
    chosen: Option<FighterId>,
) -> Option<FighterId> {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
    let (rect, headings) = ui.strip(ROW_HEIGHT, Sense::hover());
    let titles = [
        t!("score-left"),
        t!("score-dealt"),
        t!("score-taken"),
        t!("score-healed"),
        t!("score-kills"),
    ];
    line(
        ui,
        rect,
        RichText::new(t!("army-side", side = side.letter())).color(theme::side(side)),
        titles,
        theme::MUTED,
    );
    headings.on_hover_text(t!("score-help"));
    let mut clicked = None;
    let list = egui::ScrollArea::vertical()
        .id_salt(side)
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    list.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, places| {
        for row in &rows[places] {
            let (rect, response) = ui.strip(ROW_HEIGHT, Sense::click());
            // The bar behind a row is the HP that it has left.
            let share = (row.hp / row.count as f64) as f32;
            ui.painter().rect_filled(
                rect.shrink(0.5)
                    .with_max_x(rect.left() + rect.width() * share),
                2,
                theme::WELL.lerp_to_gamma(theme::side(side), 0.22),
            );
            let left = if by_kind {
                format!("{}/{}", row.standing, row.count)
            } else {
                format!("{:.0}%", (100.0 * row.hp).ceil())
            };
            let Score {
                dealt,
                taken,
                healed,
                kills,
            } = row.score;
            let colour = if row.standing == 0 {
                theme::MUTED
            } else {
                theme::TEXT
            };
            let name = RichText::new(&row.name).color(if chosen == Some(row.who) {
                theme::GOLD
            } else {
                colour
            });
            line(
                ui,
                rect,
                name,
                [
                    left,
                    brief(dealt),
                    brief(taken),
                    brief(healed),
                    brief(kills.into()),
                ],
                colour,
            );
            clicked = response
                .on_hover_text(&row.name)
                .clicked()
                .then_some(row.who)
                .or(clicked);
        }
    });
    clicked
}

/// A name, with a figure in each column to its right.
fn line(ui: &Ui, rect: Rect, name: RichText, figures: [String; 5], colour: Color32) {
    let width = (rect.width() / 8.0).clamp(34.0, 60.0);
    for (place, figure) in figures.into_iter().rev().enumerate() {
        let end = pos2(rect.right() - 4.0 - width * place as f32, rect.center().y);
        ui.painter().text(
            end,
            Align2::RIGHT_CENTER,
            figure,
            FontId::proportional((width / 3.6).min(11.5).floor()),
            colour,
        );
    }
    widgets::line(
        ui,
        rect.with_min_x(rect.left() + 3.0)
            .with_max_x(rect.right() - 4.8 * width),
        name.small(),
    );
}

/// An amount in five characters or fewer.
fn brief(amount: f64) -> String {
    match amount {
        0.0 => "·".to_owned(),
        ..10.0 => text::local(text::to_decimals(amount, 1)),
        ..1e5 => format!("{amount:.0}"),
        ..1e7 => format!("{:.0}k", amount / 1e3),
        _ => format!("{:.0}M", amount / 1e6),
    }
}
