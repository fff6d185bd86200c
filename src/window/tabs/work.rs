//! One tool's work in the background. No frame ever waits for it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use crate::{
    lab::{Batch, Effort, Progress},
    sim::{Design, FullRuleset},
    text::{Error, Result, Warnings},
};

/// While a slider moves, work gets this long to show something before it is started again.
const GRACE: Duration = Duration::from_millis(600);

/// All that a result depends on. It is out of date when the question has changed.
#[derive(Clone, PartialEq)]
pub struct Ask<R: FullRuleset, P> {
    pub design: Design<R>,
    pub effort: Option<Effort>,
    pub seed: u64,
    pub about: P,
}

/// Answers a question. It may hand rough answers to the last argument on the way.
pub type Tool<R, P, T> = fn(&Design<R>, &P, Batch, &mut Warnings, &mut dyn FnMut(T)) -> Result<T>;

pub struct Work<R: FullRuleset, P, T> {
    running: Option<Running<R, P, T>>,
    answer: Option<Answer<R, P, T>>,
    /// A question that failed, or with no error was cancelled. It is not taken up again unasked.
    dropped: Option<(Ask<R, P>, Option<Error>)>,
}

pub struct Answer<R: FullRuleset, P, T> {
    pub ask: Ask<R, P>,
    pub value: Arc<T>,
    is_final: bool,
    pub warnings: Vec<String>,
}

struct Running<R: FullRuleset, P, T> {
    ask: Ask<R, P>,
    progress: Arc<Progress>,
    /// Only the latest news matters.
    news: Arc<Mutex<Option<News<T>>>>,
    started: Instant,
    has_answered: bool,
}

enum News<T> {
    Rough(T),
    Final(Result<T>, Vec<String>),
}

impl<R: FullRuleset, P, T> Drop for Running<R, P, T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<R: FullRuleset, P, T> Default for Work<R, P, T> {
    fn default() -> Self {
        Self {
            running: None,
            answer: None,
            dropped: None,
        }
    }
}

pub enum Status<'a> {
    NotStarted,
    /// The share done, and the time left if that can be told yet.
    Running(f32, Option<Duration>),
    Current,
    Outdated,
    Cancelled,
    Failed(&'a Error),
}

impl<R, P, T> Work<R, P, T>
where
    R: FullRuleset,
    P: Clone + PartialEq + Send + Sync + 'static,
    T: Send + 'static,
{
    /// Starts on a question, cancelling any other.
    pub fn start(&mut self, ask: Ask<R, P>, tool: Tool<R, P, T>) {
        let (progress, news) = (Arc::<Progress>::default(), Arc::<Mutex<_>>::default());
        let running = Running {
            ask: ask.clone(),
            progress: progress.clone(),
            news: news.clone(),
            started: Instant::now(),
            has_answered: false,
        };
        let work = move || {
            let tell = |latest| drop(news.lock().map(|mut news| news.replace(latest)));
            let (batch, mut warnings) = (
                Batch {
                    seed: ask.seed,
                    effort: ask.effort,
                    progress: &progress,
                },
                Warnings::default(),
            );
            let result = tool(
                &ask.design,
                &ask.about,
                batch,
                &mut warnings,
                &mut |rough| tell(News::Rough(rough)),
            );
            tell(News::Final(
                result,
                warnings
                    .drain()
                    .map(|warning| warning.to_string())
                    .collect(),
            ));
        };
        // A pool of its own, so that no tool queues behind another, and one core left for drawing.
        let threads = rayon::current_num_threads().saturating_sub(1).max(1);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        (self.running, self.dropped) = match pool.map(|pool| pool.spawn(work)) {
            Ok(()) => (Some(running), None),
            Err(cause) => (
                None,
                Some((running.ask.clone(), Some(Error::new(cause.to_string())))),
            ),
        };
    }

    /// Takes in what has come back, and starts again if the question has changed.
    pub fn keep_up(&mut self, ask: &Ask<R, P>, tool: Tool<R, P, T>) {
        self.poll();
        let is_dropped = self
            .dropped
            .as_ref()
            .is_some_and(|(dropped, _)| dropped == ask);
        let is_answered = self
            .answer
            .as_ref()
            .is_some_and(|answer| answer.ask == *ask && answer.is_final);
        match &self.running {
            Some(running) if running.ask == *ask => {}
            _ if is_answered || is_dropped => self.running = None,
            Some(running) if !running.has_answered && running.started.elapsed() < GRACE => {}
            _ => self.start(ask.clone(), tool),
        }
    }

    /// Takes in what has come back.
    pub fn poll(&mut self) {
        let Some(running) = &mut self.running else {
            return;
        };
        let Some(news) = running
            .news
            .try_lock()
            .ok()
            .and_then(|mut news| news.take())
        else {
            return;
        };
        let ask = running.ask.clone();
        running.has_answered = true;
        if matches!(news, News::Final(..)) {
            self.running = None;
        }
        match news {
            News::Rough(value) => {
                self.answer = Some(Answer {
                    ask,
                    value: Arc::new(value),
                    is_final: false,
                    warnings: Vec::new(),
                })
            }
            News::Final(Ok(value), warnings) => {
                self.answer = Some(Answer {
                    ask,
                    value: Arc::new(value),
                    is_final: true,
                    warnings,
                })
            }
            News::Final(Err(error), _) => self.dropped = Some((ask, Some(error))),
        }
    }

    pub fn cancel(&mut self) {
        self.dropped = self
            .running
            .take()
            .map(|running| (running.ask.clone(), None));
    }

    /// Nothing has been asked yet.
    pub fn is_fresh(&self) -> bool {
        self.running.is_none() && self.answer.is_none() && self.dropped.is_none()
    }

    pub fn answer(&self) -> Option<&Answer<R, P, T>> {
        self.answer.as_ref()
    }

    pub fn is_outdated(&self, ask: &Ask<R, P>) -> bool {
        self.answer
            .as_ref()
            .is_some_and(|answer| answer.ask != *ask)
    }

    pub fn status(&self, ask: &Ask<R, P>) -> Status<'_> {
        if let Some(Running {
            progress, started, ..
        }) = &self.running
        {
            let (done, total) = progress.read();
            let (share, spent) = (done as f32 / total.max(1) as f32, started.elapsed());
            let left =
                Duration::try_from_secs_f32(spent.as_secs_f32() * (1.0 - share) / share).ok();
            return Status::Running(share, left.filter(|_| spent > GRACE));
        }
        match (&self.dropped, &self.answer) {
            (Some((dropped, Some(error))), _) if dropped == ask => Status::Failed(error),
            (Some((dropped, None)), _) if dropped == ask => Status::Cancelled,
            (_, None) => Status::NotStarted,
            _ if self.is_outdated(ask) => Status::Outdated,
            (_, Some(answer)) if answer.is_final => Status::Current,
            _ => Status::Cancelled,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::pokewg::pvp::Pvp,
        lab::{Roster, Subject, odds},
        sim::InputFiles,
    };

    type Odds = Work<Pvp, &'static str, odds::Odds>;

    const TOOL: Tool<Pvp, &str, odds::Odds> = |design, foe, batch, warnings, _| {
        odds::play(
            &Roster::new(
                design,
                &Subject::Pairing(["mew".into(), (*foe).into()]),
                warnings,
            )?,
            batch,
        )
    };

    fn ask(foe: &'static str, runs: u64) -> Ask<Pvp, &'static str> {
        let design = InputFiles::default()
            .open(&mut Warnings::default())
            .unwrap();
        Ask {
            design,
            effort: Some(Effort::Runs(runs)),
            seed: 0,
            about: foe,
        }
    }

    fn settle(work: &mut Odds, ask: &Ask<Pvp, &'static str>) {
        work.keep_up(ask, TOOL);
        while matches!(work.status(ask), Status::Running(..)) {
            std::thread::yield_now();
            work.keep_up(ask, TOOL);
        }
    }

    #[test]
    fn an_answer_is_outdated_by_a_change_and_current_again_when_that_is_undone() {
        let (mut work, first) = (Odds::default(), ask("ditto", 10));
        settle(&mut work, &first);
        let mut changed = first.clone();
        changed.design.tuning.dash = true;
        assert!(matches!(work.status(&changed), Status::Outdated));
        assert!(matches!(work.status(&first), Status::Current));
        assert_eq!(work.answer().unwrap().value.runs, 10);
    }

    #[test]
    fn cancelled_work_stops_and_is_not_taken_up_again_unasked() {
        let (mut work, endless) = (Odds::default(), ask("ditto", 1_000_000_000_000));
        work.keep_up(&endless, TOOL);
        let progress = Arc::downgrade(&work.running.as_ref().unwrap().progress);
        work.cancel();
        while progress.strong_count() > 0 {
            std::thread::yield_now();
        }
        work.keep_up(&endless, TOOL);
        assert!(matches!(work.status(&endless), Status::Cancelled));
    }

    #[test]
    fn a_failure_keeps_the_last_good_answer() {
        let (mut work, bad) = (Odds::default(), ask("nobody", 10));
        settle(&mut work, &ask("ditto", 10));
        settle(&mut work, &bad);
        assert!(matches!(work.status(&bad), Status::Failed(_)));
        assert_eq!(work.answer().unwrap().value.names[1], "Ditto");
    }
}
