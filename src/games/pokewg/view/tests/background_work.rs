//! The lab's work in the background.

use std::sync::Arc;

use crate::{
    games::pokewg::pvp::Pvp,
    lab::{Effort, Roster, Subject, odds},
    sim::{InputFiles, Rules},
    text::Warnings,
    window::tabs::work::{BackgroundWork, Question, Status, ToolFn},
};

/// Mew's foe. Each copy of a question holds a count of it.
type Foe = Arc<str>;
type Odds = BackgroundWork<Foe, odds::Odds>;

const TOOL: ToolFn<Foe, odds::Odds> = |design, foe, batch, warnings, _| {
    let pairing = Subject::Pairing(["mew".into(), foe.to_string()]);
    odds::play(&Roster::new(design, &pairing, warnings)?, batch)
};

fn question(foe: &str, runs: u64) -> Question<Foe> {
    Question {
        design: InputFiles::default()
            .open(Rules::of::<Pvp>(), &mut Warnings::default())
            .unwrap(),
        effort: Some(Effort::Runs(runs)),
        seed: 0,
        about: foe.into(),
    }
}

fn settle(work: &mut Odds, question: &Question<Foe>) {
    work.keep_up(question.clone(), TOOL);
    while matches!(work.status(), Status::Running(..)) {
        std::thread::yield_now();
        work.keep_up(question.clone(), TOOL);
    }
}

#[test]
fn an_answer_is_outdated_by_a_change_and_current_again_when_that_is_undone() {
    let (mut work, first) = (Odds::default(), question("ditto", 10));
    settle(&mut work, &first);
    let mut changed = first.clone();
    changed.design.tuning.assign("dash", "true").unwrap();
    work.ask(changed, TOOL);
    assert!(matches!(work.status(), Status::Outdated));
    work.ask(first, TOOL);
    assert!(matches!(work.status(), Status::Current));
    assert_eq!(work.value().unwrap().runs, 10);
}

#[test]
fn cancelled_work_stops_and_is_not_taken_up_again_unasked() {
    let (mut work, endless) = (Odds::default(), question("ditto", 1_000_000_000_000));
    work.keep_up(endless.clone(), TOOL);
    work.cancel();
    work.keep_up(endless.clone(), TOOL);
    assert!(matches!(work.status(), Status::Cancelled));
    drop(work);
    // Once the thread has ended, only this test holds the foe.
    while Arc::strong_count(&endless.about) > 1 {
        std::thread::yield_now();
    }
}

#[test]
fn a_failure_keeps_the_last_good_answer() {
    let (mut work, bad) = (Odds::default(), question("nobody", 10));
    settle(&mut work, &question("ditto", 10));
    settle(&mut work, &bad);
    assert!(matches!(work.status(), Status::Failed(_)));
    assert_eq!(work.value().unwrap().names[1].to_string(), "Ditto");
}
