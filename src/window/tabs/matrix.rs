//! The matrix tab, and the tournament that it shares with the rank tab.

use std::{
    cmp::Ordering,
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{
    BackgroundWork, Lab,
    heat_map::{Before, HeatMap},
    measure_table,
    toolbar::NamedReport,
    work::{Question, ToolFn},
};
use crate::{
    args::lab::Tool,
    lab::{
        Effort, Quantity, Roster, Subject,
        matrix::Matrix,
        rank::{self, Breakdown, TierList},
        tournament::Tournament,
    },
    text::{self, t},
    window::{
        state::{Session, Tab, lab_options::TabCommand},
        widgets::{self, UiExt, search::NameSearch},
    },
};

pub(super) const TAB: Tab = Tab::new("matrix");

pub struct Results {
    pub matrix: Arc<Matrix>,
    pub ranking: Arc<TierList>,
    pub breakdown: Arc<Breakdown>,
    runs: u64,
}

impl Results {
    fn of(matrix: Arc<Matrix>) -> Self {
        let ranking = TierList::of(&matrix);
        Self {
            runs: matrix.runs(),
            breakdown: ranking.breakdown(&matrix).into(),
            ranking: ranking.into(),
            matrix,
        }
    }

    pub fn show_runs(&self, ui: &mut Ui) {
        ui.one_line_note(t!("matrix-duels", runs = self.runs));
    }
}

/// The work that the Matrix and Rank tabs share, by the name of its ruleset.
#[derive(Resource, Default)]
pub struct Tournaments(HashMap<&'static str, Shared>);

#[derive(Default)]
struct Shared {
    now: BackgroundWork<About, Results>,
    /// The same tournament in the game as it was saved.
    before: BackgroundWork<About, Results>,
    last: LastPlayed,
}

/// The results to show.
pub struct Shown {
    pub now: Arc<Results>,
    /// Those of the game as it was saved, if it has been changed since and they are known yet.
    pub before: Option<Arc<Results>>,
    pub is_outdated: bool,
}

type LastPlayed = Arc<Mutex<Option<Arc<Tournament>>>>;

struct About {
    roster: Subject,
    /// Whether an error is that of the mean win rates, as in `rank`, and not that of each cell.
    is_error_of_means: bool,
    /// The tournament that was played last. Reusing it saves work, and does not change the answer.
    last: LastPlayed,
}

impl PartialEq for About {
    fn eq(&self, other: &Self) -> bool {
        self.roster == other.roster && self.is_error_of_means == other.is_error_of_means
    }
}

const PLAY: ToolFn<About, Results> = |design, about, batch, warnings, show| {
    let roster = Roster::new(design, &about.roster, warnings)?;
    if about.is_error_of_means {
        return Ok(Results::of(rank::play(&roster, batch)?.into()));
    }
    let roster = roster.for_every_cell();
    let kept = || about.last.lock().unwrap_or_else(PoisonError::into_inner);
    let last = kept().clone();
    let mut show = |rough: &Matrix| show(Results::of(rough.clone().into()));
    let played = Tournament::play(roster, batch, last.as_deref(), Some(&mut show))?;
    let results = Results::of(played.matrix.clone());
    *kept() = Some(played.into());
    Ok(results)
};

/// Keeps the tournament up to date under a toolbar.
pub fn tournament(
    ui: &mut Ui,
    lab: &mut Lab,
    command: Tool,
    reports: &dyn Fn(&Results) -> Vec<NamedReport>,
) -> Option<Shown> {
    // The work is taken out of the lab while the toolbar uses both.
    let rules = lab.session.design.rules.name;
    let Shared {
        now: mut work,
        mut before,
        last,
    } = lab.tournaments.0.remove(rules).unwrap_or_default();
    let is_error = matches!(lab.options.effort, Some(Effort::Error(_)));
    let about = About {
        roster: lab.roster(),
        is_error_of_means: is_error && matches!(command, Tool::Rank { .. }),
        last: last.clone(),
    };
    // The earlier game has its own copy of what was played last, so that the two do not replace each other's.
    let played = last.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let earlier = About {
        roster: about.roster.clone(),
        last: Mutex::new(played).into(),
        ..about
    };
    let question = lab.question(about);
    match lab.session.before() {
        None => before = default(),
        Some(saved) => before.keep_up(
            Question {
                design: saved.at(question.design.spend),
                ..lab.question(earlier)
            },
            PLAY,
        ),
    }
    if before.is_running() {
        lab.awake.check_back();
    }
    work.keep_up(question, PLAY);
    lab.options.command = TabCommand::new(&command);
    let (results, is_outdated) = (work.value(), work.is_outdated());
    let reports = results.as_deref().map(reports).unwrap_or_default();
    lab.toolbar_for_reports(ui, &mut work, &reports);
    let earlier = before.value().filter(|_| !before.is_outdated());
    lab.tournaments.0.insert(
        rules,
        Shared {
            now: work,
            before,
            last,
        },
    );
    Some(Shown {
        now: results?,
        before: earlier,
        is_outdated,
    })
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Sort {
    #[default]
    Strength,
    Catalogue,
    Name,
    /// By the class in this family, then by strength.
    Family(&'static str),
}

#[derive(Clone, Default, PartialEq)]
pub struct Arrangement {
    sort: Sort,
    rows: String,
    columns: String,
    /// Whether the colours are of the change since the game was saved.
    shows_change: bool,
}

#[derive(Default)]
pub struct State {
    arrangement: Arrangement,
    /// What the heat map was last given.
    shown: Option<([Arc<Results>; 2], Arrangement)>,
    heat_map: HeatMap,
    /// The measure that is shown in place of win rates, if any, and its work.
    measure: Option<Quantity>,
    table: measure_table::Work,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, state: &mut State) {
    ui.horizontal(|ui| {
        let rules = lab.session.design.rules;
        let name = |measure: &Option<Quantity>| {
            measure
                .clone()
                .unwrap_or(Quantity::Score(rules.scoring))
                .label()
                .to_string()
        };
        let measures = [None]
            .into_iter()
            .chain(Quantity::all(rules).skip(1).map(Some));
        ui.label(t!("matrix-measure"));
        widgets::select(
            ui,
            egui::ComboBox::from_id_salt("measure")
                .width(160.0)
                .height(480.0),
            &mut state.measure,
            measures,
            name,
        );
    });
    if let Some(quantity) = &state.measure {
        return measure_table::show(ui, lab, quantity, &mut state.table);
    }
    let command = Tool::Matrix {
        measure: None,
        work: lab.roster_arguments(),
    };
    let reports = |all: &Results| -> Vec<NamedReport> { vec![("matrix", all.matrix.clone())] };
    let Some(Shown {
        now: results,
        before,
        is_outdated,
    }) = tournament(ui, lab, command, &reports)
    else {
        return;
    };
    let (arrangement, heat_map) = (&mut state.arrangement, &mut state.heat_map);
    ui.horizontal(|ui| {
        arrangement.edit(ui, &results.matrix, &lab.session);
        heat_map.zoom_buttons(ui);
        if before.is_some() {
            ui.checkbox(&mut arrangement.shows_change, t!("matrix-change"))
                .on_hover_text(t!("since-saved-help"));
        }
        results.show_runs(ui);
    });
    let both = [before.clone().unwrap_or(results.clone()), results.clone()];
    let shown = state.shown.as_ref();
    if !shown.is_some_and(|(old, how)| {
        old.iter()
            .zip(&both)
            .all(|(old, new)| Arc::ptr_eq(old, new))
            && how == arrangement
    }) {
        let [rows, columns] = [&arrangement.rows, &arrangement.columns]
            .map(|query| arrangement.order(&results, &NameSearch::new(query, &lab.session)));
        heat_map.before = before.map(|before| {
            Before::new(
                before.matrix.clone(),
                &results.matrix,
                arrangement.shows_change,
            )
        });
        heat_map.arrange(ui.ctx(), &results.matrix, rows, columns);
        state.shown = Some((both, arrangement.clone()));
    }
    if let Some(pair) = heat_map.show(super::result_ui(ui, is_outdated), &results.matrix) {
        lab.watch(pair.map(|place| Some(results.matrix.entries[place].fighter.as_str())));
    }
}

impl Arrangement {
    fn edit(&mut self, ui: &mut Ui, matrix: &Matrix, session: &Session) {
        let name = |sort: &Sort| match *sort {
            Sort::Strength => t!("sort-strength"),
            Sort::Catalogue => t!("sort-catalogue"),
            Sort::Name => t!("sort-name"),
            Sort::Family(family) => t!("sort-family", family = text::term("family", family)),
        };
        let mut sorts = vec![Sort::Strength, Sort::Catalogue, Sort::Name];
        let groups = matrix.entries[0].groups.iter();
        sorts.extend(groups.map(|(family, _)| Sort::Family(family)));
        sorts.dedup();
        let menu = egui::ComboBox::from_id_salt("sort").width(140.0);
        widgets::select(ui, menu, &mut self.sort, sorts, name);
        super::titled_search_box(ui, &mut self.rows, t!("matrix-rows"), session);
        super::titled_search_box(ui, &mut self.columns, t!("matrix-columns"), session);
    }

    /// The entrants that `search` admits, in order.
    fn order(&self, results: &Results, search: &NameSearch) -> Vec<usize> {
        let entries = &results.matrix.entries;
        let mut places = Vec::from_iter(results.ranking.0.iter().map(|one| one.place));
        places.retain(|&place| search.admits_entry(&entries[place]));
        let class = |place: usize, family| entries[place].groups.iter().find(|one| one.0 == family);
        places.sort_by(|&a, &b| match self.sort {
            Sort::Strength => Ordering::Equal,
            Sort::Catalogue => a.cmp(&b),
            Sort::Name => entries[a].label.cmp(&entries[b].label),
            Sort::Family(family) => class(a, family).cmp(&class(b, family)),
        });
        places
    }
}
