//! One tool's work in the background. No frame ever waits for it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use crate::{
    lab::{Batch, Effort, Progress, threads},
    sim::Design,
    text::{Error, Message, Result, Warnings},
};

/// While a slider moves, work gets this long to show something before it is started again.
const GRACE: Duration = Duration::from_millis(600);

/// All that a result depends on. It is out of date when the question has changed.
#[derive(Clone, PartialEq)]
pub struct Question<P> {
    pub design: Design,
    pub effort: Option<Effort>,
    pub seed: u64,
    pub about: P,
}

/// Answers a question. It may hand rough answers to the last argument on the way.
pub type ToolFn<P, T> = fn(&Design, &P, Batch, &mut Warnings, &mut dyn FnMut(T)) -> Result<T>;

pub struct BackgroundWork<P, T> {
    running: Option<Running<P, T>>,
    answer: Option<Answer<P, T>>,
    /// The last question that failed, with its error, or was cancelled. Only the user can restart it.
    dropped: Option<(Question<P>, Option<Error>)>,
}

pub struct Answer<P, T> {
    pub question: Question<P>,
    pub value: Arc<T>,
    is_final: bool,
    pub warnings: Vec<String>,
    /// The runs per pairing that the tool chose by default, from [`Progress::usual_runs`].
    pub usual_runs: u64,
    /// What [`BackgroundWork::notice`] last found, and under which name.
    notice: Option<(&'static str, Option<Message>)>,
}

struct Running<P, T> {
    question: Question<P>,
    progress: Arc<Progress>,
    /// The worker's latest rough or final result. A newer one replaces it.
    news: Arc<Mutex<Option<News<T>>>>,
    started: Instant,
    has_answered: bool,
}

enum News<T> {
    Rough(T),
    Final(Result<T>, Vec<String>),
}

impl<P, T> Drop for Running<P, T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<P, T> Default for BackgroundWork<P, T> {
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

impl<P, T> BackgroundWork<P, T>
where
    P: Clone + PartialEq + Send + Sync + 'static,
    T: Send + 'static,
{
    /// Starts on a question, cancelling any other.
    pub fn start(&mut self, question: Question<P>, tool: ToolFn<P, T>) {
        let (progress, news) = (Arc::<Progress>::default(), Arc::<Mutex<_>>::default());
        let running = Running {
            question: question.clone(),
            progress: progress.clone(),
            news: news.clone(),
            started: Instant::now(),
            has_answered: false,
        };
        let work = move || {
            let tell = |latest| drop(news.lock().map(|mut news| news.replace(latest)));
            let batch = Batch {
                seed: question.seed,
                effort: question.effort,
                progress: &progress,
            };
            let (warnings, mut show) = (&mut Warnings::default(), |rough| tell(News::Rough(rough)));
            let Question { design, about, .. } = &question;
            let result = tool(design, about, batch, warnings, &mut show);
            let warnings = warnings.drain().map(|warning| warning.to_string());
            tell(News::Final(result, warnings.collect()));
        };
        (self.running, self.dropped) = match threads::in_background(Box::new(work)) {
            Ok(()) => (Some(running), None),
            Err(error) => (None, Some((running.question.clone(), Some(error)))),
        };
    }

    /// Polls for results, and restarts the work if the question has changed.
    pub fn keep_up(&mut self, question: &Question<P>, tool: ToolFn<P, T>) {
        self.poll();
        let is_dropped = self
            .dropped
            .as_ref()
            .is_some_and(|(dropped, _)| dropped == question);
        let is_answered = self
            .answer
            .as_ref()
            .is_some_and(|answer| answer.question == *question && answer.is_final);
        match &self.running {
            Some(running) if running.question == *question => {}
            _ if is_answered || is_dropped => self.running = None,
            Some(running) if !running.has_answered && running.started.elapsed() < GRACE => {}
            _ => self.start(question.clone(), tool),
        }
    }

    /// Collects any result that the worker has sent, without waiting.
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
        let (question, usual_runs) = (running.question.clone(), running.progress.usual_runs());
        running.has_answered = true;
        let is_final = matches!(news, News::Final(..));
        self.running.take_if(|_| is_final);
        let (value, warnings) = match news {
            News::Rough(value) => (value, Vec::new()),
            News::Final(Ok(value), warnings) => (value, warnings),
            News::Final(Err(error), _) => return self.dropped = Some((question, Some(error))),
        };
        self.answer = Some(Answer {
            question,
            value: Arc::new(value),
            is_final,
            warnings,
            usual_runs,
            notice: None,
        });
    }

    pub fn cancel(&mut self) {
        self.dropped = self
            .running
            .take()
            .map(|running| (running.question.clone(), None));
    }

    /// Whether no question has been asked yet.
    pub fn is_fresh(&self) -> bool {
        self.running.is_none() && self.answer.is_none() && self.dropped.is_none()
    }

    pub fn answer(&self) -> Option<&Answer<P, T>> {
        self.answer.as_ref()
    }

    /// The notice that `find` gives for the latest answer. It is cached by `name`, not found in each frame.
    pub fn notice(
        &mut self,
        name: &'static str,
        find: impl FnOnce(&T) -> Option<Message>,
    ) -> Option<&Message> {
        let Answer { notice, value, .. } = self.answer.as_mut()?;
        notice.take_if(|(known, _)| *known != name);
        notice.get_or_insert_with(|| (name, find(value))).1.as_ref()
    }

    pub fn is_outdated(&self, question: &Question<P>) -> bool {
        self.answer
            .as_ref()
            .is_some_and(|answer| answer.question != *question)
    }

    pub fn status(&self, question: &Question<P>) -> Status<'_> {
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
            (Some((dropped, Some(error))), _) if dropped == question => Status::Failed(error),
            (Some((dropped, None)), _) if dropped == question => Status::Cancelled,
            (_, None) => Status::NotStarted,
            _ if self.is_outdated(question) => Status::Outdated,
            (_, Some(answer)) if answer.is_final => Status::Current,
            _ => Status::Cancelled,
        }
    }
}

/// Plays a batch. If its fights are slow, it first shows what fewer runs give.
pub fn roughly_first<T>(
    batch: Batch,
    show: &mut dyn FnMut(T),
    play: impl Fn(Batch) -> Result<T>,
) -> Result<T> {
    /// A rough answer that came sooner than this would only flicker.
    const BLINK: Duration = Duration::from_millis(4);
    for runs in [40, 200, 1000] {
        let started = Instant::now();
        let rough = play(Batch {
            effort: Some(Effort::Runs(runs)),
            ..batch
        })?;
        if started.elapsed() > BLINK {
            show(rough);
        }
    }
    play(batch)
}
