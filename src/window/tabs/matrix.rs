//! The matrix tab, and the tournament that it shares with the rank tab.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{
    Lab,
    heat_map::HeatMap,
    toolbar::Part,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    args::lab::{Tool, Work},
    lab::{
        Effort, Roster, Subject,
        matrix::Matrix,
        rank::{self, Breakdown, TierList},
        tournament::Tournament,
    },
    sim::Rules,
    text::{self, t},
    window::{
        state::{Session, Tab, lab_options::TabCommand},
        widgets::{self, Screen, UiExt, search::NameSearch},
    },
};

pub(super) const TAB: Tab = Tab::new("matrix");

const PART: Part<Results> = ("matrix", |all| &*all.matrix);

pub struct Results {
    pub matrix: Arc<Matrix>,
    pub ranking: TierList,
    pub breakdown: Breakdown,
    runs: u64,
}

impl Results {
    fn of(matrix: Arc<Matrix>) -> Self {
        let ranking = TierList::of(&matrix);
        Self {
            runs: matrix.runs(),
            breakdown: ranking.breakdown(&matrix),
            ranking,
            matrix,
        }
    }

    pub fn show_runs(&self, ui: &mut Ui) {
        ui.one_line_note(t!("matrix-duels", runs = self.runs));
    }
}

/// The work that the Matrix and Rank tabs share, by the name of its ruleset.
#[derive(Resource, Default)]
pub struct Tournaments(HashMap<&'static str, TournamentWork>);

impl Tournaments {
    pub fn of(&mut self, rules: Rules) -> &mut TournamentWork {
        self.0.entry(rules.name).or_default()
    }
}

#[derive(Default)]
pub struct TournamentWork {
    work: BackgroundWork<About, Results>,
    last: LastPlayed,
}

type LastPlayed = Arc<Mutex<Option<Arc<Tournament>>>>;

#[derive(Clone)]
struct About {
    roster: Subject,
    /// Whether an error is that of the mean win rates, as in `rank`, and not that of each cell.
    is_error_of_means: bool,
    /// It saves work, and does not change the answer.
    last: LastPlayed,
}

impl PartialEq for About {
    fn eq(&self, other: &Self) -> bool {
        self.roster == other.roster && self.is_error_of_means == other.is_error_of_means
    }
}

impl TournamentWork {
    /// Keeps it up to date under a toolbar, and gives its results and whether they are outdated.
    pub fn run(
        &mut self,
        ui: &mut Ui,
        lab: &mut Lab,
        command: fn(Work) -> Tool,
        parts: &[Part<Results>],
    ) -> Option<(Arc<Results>, bool)> {
        let tool: ToolFn<About, Results> = |design, about, batch, warnings, show| {
            let roster = Roster::new(design, &about.roster, warnings)?;
            if about.is_error_of_means {
                return Ok(Results::of(rank::play(&roster, batch)?.into()));
            }
            let roster = roster.for_every_cell();
            let kept = || about.last.lock().unwrap_or_else(PoisonError::into_inner);
            let (last, mut show) = (kept().clone(), |rough: &Matrix| {
                show(Results::of(rough.clone().into()))
            });
            let played = Tournament::play(&roster, batch, last.as_deref(), Some(&mut show))?;
            let results = Results::of(played.matrix.clone());
            *kept() = Some(played.into());
            Ok(results)
        };
        let roster = lab.roster();
        let command = command(lab.options.arguments(&roster).1);
        let question = lab.question(About {
            roster,
            is_error_of_means: matches!(
                (&command, lab.options.effort),
                (Tool::Rank { .. }, Some(Effort::Error(_)))
            ),
            last: self.last.clone(),
        });
        self.work.keep_up(&question, tool);
        lab.options.command = TabCommand::new(&command);
        let results = lab.toolbar(ui, &mut self.work, &question, tool, parts)?;
        Some((results, self.work.is_outdated(&question)))
    }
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
}

#[derive(Default)]
pub struct State {
    arrangement: Arrangement,
    /// What the heat map was last given.
    shown: Option<(Arc<Results>, Arrangement)>,
    heat_map: HeatMap,
}

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut tournaments: ResMut<Tournaments>,
    mut state: Local<State>,
) {
    let tournament = tournaments.of(lab.session.design.rules);
    let State {
        arrangement,
        shown,
        heat_map,
    } = &mut *state;
    super::page(&mut screen, |ui| {
        let Some((results, is_outdated)) = tournament.run(ui, &mut lab, Tool::Matrix, &[PART])
        else {
            return;
        };
        ui.horizontal(|ui| {
            arrangement.edit(ui, &results.matrix, &lab.session);
            heat_map.zoom_buttons(ui);
            results.show_runs(ui);
        });
        if !shown
            .as_ref()
            .is_some_and(|(old, how)| Arc::ptr_eq(old, &results) && how == arrangement)
        {
            let [rows, columns] = [&arrangement.rows, &arrangement.columns]
                .map(|query| arrangement.order(&results, &NameSearch::new(query, &lab.session)));
            heat_map.arrange(ui.ctx(), &results.matrix, rows, columns);
            *shown = Some((results.clone(), arrangement.clone()));
        }
        if let Some(pair) = heat_map.show(super::result_ui(ui, is_outdated), &results.matrix) {
            lab.watch(pair.map(|place| Some(results.matrix.entries[place].fighter.as_str())));
        }
    });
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
    fn order(
        &self,
        Results {
            matrix, ranking, ..
        }: &Results,
        search: &NameSearch,
    ) -> Vec<usize> {
        let entries = &matrix.entries;
        let mut places: Vec<usize> = ranking
            .0
            .iter()
            .map(|one| one.place)
            .filter(|&place| search.admits_entry(&entries[place]))
            .collect();
        match self.sort {
            Sort::Strength => {}
            Sort::Catalogue => places.sort(),
            Sort::Name => places.sort_by_key(|&place| &entries[place].label),
            Sort::Family(family) => places
                .sort_by_key(|&place| entries[place].groups.iter().find(|group| group.0 == family)),
        }
        places
    }
}
