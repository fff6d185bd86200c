//! The lab's commands: run a tool with a progress bar, and print its report.

use std::path::Path;

use bevy::utils::default;

use super::{
    output,
    progress::{searched, watched},
    reports::Text,
    test::Tested,
    warned,
};
use crate::{
    args::{
        Options, Style,
        lab::{HowMany, Tool},
        shared_command_line,
    },
    data::files::Destination,
    lab::{
        Batch, PlayedUnder, Quantity, Report, Roster, Subject,
        army::{
            self,
            mix::{self, Metagame},
            replies::{self, Replies},
        },
        balance::{self, Balance},
        compare, counters,
        expect::TestFile,
        groups::Groups,
        heat,
        matrix::Matrix,
        measure, measure_table, notes, outliers,
        patch::{self, Patch},
        price::{self, Prices},
        rank::{self, TierList},
        report::{Exporting, check_plot_destination},
        sweep,
        worth::{self, Worths},
    },
    sim::{Design, Setting, Side, Sides, Spend, tuning_file},
    text::{At, Error, Result, Warnings, message},
};

pub fn run(tool: &Tool, design: &Design, options: &Options) -> Result<()> {
    let for_tool = |design: &Design| match tool.pair() {
        Some(_) => Ok(design.clone()),
        None => design.for_roster().at_option("set"),
    };
    let how_many = &tool.work().how_many;
    let plot = &how_many.plot;
    let subject = &warned(|warnings| tool.subject(design, &options.games, warnings))?;
    let design = &for_tool(&warned(|warnings| subject.design(design, warnings))?)?;
    let under = &subject.played_under(design);
    let notes_to =
        |path, others: &[_]| options.checked_destination(path, others, &|to| to.check(notes::KIND));
    let takes_tuning = |to: &Destination| tuning_file::check_destination(design.rules, to);
    let roster = |warnings: &mut Warnings| Roster::new(design, subject, warnings);
    match tool {
        Tool::Matrix {
            measure: Some(name),
            ..
        } => {
            let quantity = Quantity::find(name, design).at_option("measure")?;
            report(under, how_many, options, |batch, warnings| {
                measure_table::play(&roster(warnings)?, quantity, batch)
            })
        }
        Tool::Price { out, .. } => {
            let design = &subject.at_equal_spend(design)?;
            let out = options.checked_destination(out, &[plot], &takes_tuning)?;
            let found = searched(
                how_many,
                options,
                Prices::verdict,
                |batch, warnings, show| price::play(design, subject, batch, warnings, show),
            )?;
            let saved = save_tuning(out, design, &found.settings());
            print(
                &found,
                &subject.played_under(design),
                plot.as_deref(),
                options,
            )
            .and(saved)
            .and(finished(found.finished))
        }
        Tool::Army {
            against: Some(foe),
            kinds,
            fights,
            ..
        } => {
            let request = army::Request {
                kinds: *kinds,
                fights: *fights,
            };
            let found = searched(
                how_many,
                options,
                Replies::verdict,
                |batch, warnings, show| {
                    replies::play(design, subject, foe, &request, batch, warnings, show)
                },
            )?;
            let under = subject.played_under(&design.at(Spend::Solo));
            print(&found, &under, plot.as_deref(), options).and(finished(found.checked))
        }
        Tool::Army { kinds, fights, .. } => {
            let (design, request) = (
                &subject.at_equal_spend(design)?,
                army::Request {
                    kinds: *kinds,
                    fights: *fights,
                },
            );
            let found = searched(
                how_many,
                options,
                Metagame::reply_line,
                |batch, warnings, show| mix::play(design, subject, &request, batch, warnings, show),
            )?;
            print(
                &found,
                &subject.played_under(design),
                plot.as_deref(),
                options,
            )
            .and(finished(found.checked))
        }
        Tool::Worth { .. } => {
            let design = &worth::settle_spend(design, subject)?;
            let found = searched(
                how_many,
                options,
                Worths::verdict,
                |batch, warnings, show| worth::play(design, subject, batch, warnings, show),
            )?;
            print(
                &found,
                &subject.played_under(design),
                plot.as_deref(),
                options,
            )
            .and(finished(found.is_finished()))
        }
        Tool::Matrix { .. } => report(under, how_many, options, |batch, warnings| {
            Matrix::play(&roster(warnings)?.for_every_cell(), batch)
        }),
        Tool::Rank { by: None, .. } => {
            let matrix = watched(how_many, options, |batch, warnings| {
                rank::play(&roster(warnings)?, batch)
            })?;
            let tiers = TierList::of(&matrix);
            print(&tiers, under, plot.as_deref(), options)?;
            if options.style() == Style::Text {
                output::print(format_args!("\n{}", tiers.breakdown(&matrix).text()))?;
            }
            Ok(())
        }
        Tool::Rank { by: Some(by), .. } => report(under, how_many, options, |batch, warnings| {
            rank_classes(&roster(warnings)?, by, batch)
        }),
        Tool::Counters { fighter, .. } => {
            let spec = design.spec(fighter, Side::A)?;
            let me = (
                spec.to_string(),
                warned(|warnings| design.entrant(&spec, warnings))?,
            );
            let mut design = design.clone();
            design.side_keys[Side::A].clear();
            let design = &counters::settle_spend(&design, &me, subject);
            report(
                &subject.played_under(design),
                how_many,
                options,
                |batch, warnings| counters::play(design, me, subject, batch, warnings),
            )
        }
        Tool::Measure { by, .. } => report(under, how_many, options, |batch, warnings| {
            measure::play(design, subject, by.as_deref(), batch, warnings)
        }),
        Tool::Outliers { peers, .. } => report(under, how_many, options, |batch, warnings| {
            outliers::play(design, subject, peers.as_deref(), batch, warnings)
        }),
        Tool::Compare {
            to,
            to_catalogue,
            to_tuning,
            measures,
            notes,
            ..
        } => {
            // Spare the `--to-…` files by name, since they are read only when the work begins.
            let notes = notes_to(notes, &[to_catalogue, to_tuning, plot])?;
            let found = watched(how_many, options, |batch, warnings| {
                let mut sources = options.sources();
                let own_tuning = sources
                    .own_tuning()
                    .filter(|_| design.tuning_name.is_some());
                sources.catalogue = to_catalogue.clone().or(sources.catalogue);
                // Tables that bring no rules of their own play under those of the game that they are compared with.
                let borrowed = own_tuning.filter(|_| sources.own_tuning().is_none());
                sources.tuning = to_tuning.clone().or(sources.tuning).or(borrowed);
                let base = match to_catalogue {
                    Some(_) => sources.open(design.rules, warnings)?,
                    None => sources.tune(design.plain(), warnings)?,
                };
                let base = subject.design(&base, warnings)?;
                let settings: Result<Vec<Setting>> = to.iter().map(|one| one.parse()).collect();
                let after = settings.and_then(|settings| base.with(&settings, warnings));
                let after = for_tool(&after.at_option("to")?)?;
                compare::play([design, &after], subject, measures, batch, warnings)
            })?;
            let under = &under.clone().changing_to(to_tuning.as_deref());
            let saved = notes.map_or(Ok(()), |to| notes::save(&found.notes(under), &to));
            print(&found, under, plot.as_deref(), options).and(saved)
        }
        Tool::Sweep {
            span,
            and,
            steps,
            measures,
            ..
        } => report(under, how_many, options, |batch, warnings| {
            let and = and.as_deref().map(str::parse).transpose();
            let request = sweep::Request {
                span: span.parse()?,
                and: and.at_option("and")?,
                steps: *steps,
                measures: measures.clone(),
            };
            sweep::play(design, subject, &request, batch, warnings, |_| {})
        }),
        Tool::Balance { .. } => balance(tool, None, subject, [design; 2], under, options),
        Tool::Patch {
            band,
            budget,
            keep_total,
            vary,
            out,
            notes,
            ..
        } => {
            let request = patch::Request::parse(
                band,
                budget.as_deref(),
                *keep_total,
                vary,
                design.rules.scoring,
            )?;
            let notes = notes_to(notes, &[out, plot])?;
            let out = options.checked_destination(out, &[plot], &takes_tuning)?;
            let found = searched(
                how_many,
                options,
                Patch::verdict,
                |batch, warnings, show| {
                    patch::play(design, subject, &request, batch, warnings, show)
                },
            )?;
            let saved = save_tuning(out, design, &found.settings());
            let noted = notes.map_or(Ok(()), |to| {
                notes::save(&patch::notes(&found, design, under)?, &to)
            });
            print(&found, under, plot.as_deref(), options)
                .and(saved)
                .and(noted)
                .and(finished(found.checked))
        }
    }
}

/// `balance --tests`.
pub(super) fn balance_tests(
    tool: &Tool,
    Tested {
        file,
        options,
        design,
        untested,
    }: Tested,
) -> Result<()> {
    let (subject, under) = (
        Subject::Roster(file.filter.clone()),
        file.played_under(&design),
    );
    balance(
        tool,
        Some(file),
        &subject,
        [&design, &untested],
        &under,
        &options,
    )
}

/// Searches from `design`, and saves what it finds over `base`.
fn balance(
    tool: &Tool,
    tests: Option<TestFile>,
    subject: &Subject,
    [design, base]: [&Design; 2],
    under: &PlayedUnder,
    options: &Options,
) -> Result<()> {
    let Tool::Balance {
        vary,
        aims,
        out,
        work,
        ..
    } = tool
    else {
        return Ok(());
    };
    let plot = &work.how_many.plot;
    let out = options.checked_destination(out, &[plot], &|to| {
        tuning_file::check_destination(design.rules, to)
    })?;
    let vary: Result<_> = vary.iter().map(|span| span.parse()).collect();
    let request = balance::Request {
        vary: vary.at_option("vary")?,
        aims: aims.clone(),
        tests,
    };
    let found = searched(
        &work.how_many,
        options,
        Balance::summary,
        |batch, warnings, show| balance::play(design, subject, &request, batch, warnings, show),
    )?;
    // Both save and print, even if one of them fails.
    let saved = save_tuning(out, base, &found.settings());
    print(&found, under, plot.as_deref(), options)
        .and(saved)
        .and(finished(found.checked))
}

pub fn heat(
    fighters: Sides<&str>,
    how_many: &HowMany,
    design: &Design,
    options: &Options,
) -> Result<()> {
    report(
        &PlayedUnder::of(design),
        how_many,
        options,
        |batch, warnings| {
            let [a, b] = design.whole_armies(fighters, None)?;
            let entrants = design.entrants([&a, &b], warnings)?;
            heat::play(design.rules, &entrants, &design.tuning, batch)
        },
    )
}

/// Fails if a search was stopped. It has printed and saved its best, but a script must not take it for done.
fn finished(is_checked: bool) -> Result<()> {
    is_checked.then_some(()).ok_or_else(Error::cancelled)
}

fn save_tuning(to: Option<Destination>, design: &Design, settings: &[Setting]) -> Result<()> {
    to.map_or(Ok(()), |to| {
        tuning_file::save(&to, &design.with(settings, &mut default())?)
    })
}

/// The classes of the family `by`, or of `all` families.
fn rank_classes(roster: &Roster, by: &str, batch: Batch) -> Result<rank::Breakdown> {
    let wanted = Groups::of_family(&roster.entries, by).at_option("by")?;
    let matrix = rank::play(roster, batch)?;
    let mut breakdown = TierList::of(&matrix).breakdown(&matrix);
    breakdown.0.retain(|group| {
        wanted
            .all
            .contains(&(group.standing.family, group.standing.name))
    });
    if breakdown.0.is_empty() {
        return Err(message!("cli-one-class").into()).at_option("by");
    }
    Ok(breakdown)
}

/// Does the work under a progress bar, and prints its report.
pub fn report<T: Report + Text>(
    under: &PlayedUnder,
    how_many: &HowMany,
    options: &Options,
    work: impl FnOnce(Batch, &mut Warnings) -> Result<T>,
) -> Result<()> {
    let found = watched(how_many, options, work)?;
    print(&found, under, how_many.plot.as_deref(), options)
}

/// Prints a report, and then saves its plot, in that order so that a bad path does not lose the result.
pub fn print(
    report: &(impl Report + Text),
    under: &PlayedUnder,
    plot: Option<&Path>,
    options: &Options,
) -> Result<()> {
    if options.style() != Style::Text {
        report.timeouts().into_iter().for_each(output::tell);
    }
    match options.style() {
        Style::Text => {
            let mut preface = report.preface(under);
            preface.pop_if(|_| {
                report.names_rules() && under.tuning.is_none() && under.spend.is_none()
            });
            preface.push(report.text());
            output::print(preface.join("\n"))?
        }
        Style::Json => output::json(&report.json(under))?,
        Style::Csv(dialect) => output::print(dialect.restyle(report.csv()))?,
    }
    let Some(path) = plot else { return Ok(()) };
    let to = options.destination(path);
    check_plot_destination(&to)?;
    report.export(&to, &exporting(options), under)
}

/// How to save a plot or a page, with the command that this process was given.
fn exporting(options: &Options) -> Exporting {
    let given = std::env::args_os().skip(1);
    let mut words = vec!["duelyard".to_owned()];
    words.extend(given.map(|word| word.to_string_lossy().into_owned()));
    Exporting {
        dialect: options.dialect(),
        command: Some(shared_command_line(&words)),
    }
}
