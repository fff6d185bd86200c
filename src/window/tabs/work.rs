//! One tool's work in the background. No frame ever waits for it.

use std::{
    any::Any,
    marker::PhantomData,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::prelude::{Deref, DerefMut};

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

type Untyped = Arc<dyn Any + Send + Sync>;

/// A question and the tool that answers it, without their types.
trait Task: Send + Sync {
    fn question(&self) -> &dyn Any;

    fn has_question_of(&self, other: &dyn Task) -> bool;

    fn play(
        &self,
        progress: &Progress,
        warnings: &mut Warnings,
        show: &mut dyn FnMut(Untyped),
    ) -> Result<Untyped>;
}

impl<P, T> Task for (Question<P>, ToolFn<P, T>)
where
    P: PartialEq + Send + Sync + 'static,
    T: Send + Sync + 'static,
{
    fn question(&self) -> &dyn Any {
        &self.0
    }

    fn has_question_of(&self, other: &dyn Task) -> bool {
        other.question().downcast_ref() == Some(&self.0)
    }

    fn play(
        &self,
        progress: &Progress,
        warnings: &mut Warnings,
        show: &mut dyn FnMut(Untyped),
    ) -> Result<Untyped> {
        let (question, tool) = self;
        let batch = Batch {
            seed: question.seed,
            effort: question.effort,
            progress,
        };
        let mut show = |rough| show(Arc::new(rough));
        let value = tool(
            &question.design,
            &question.about,
            batch,
            warnings,
            &mut show,
        )?;
        Ok(Arc::new(value))
    }
}

/// Work on questions about a `P`, whose answers are a `T`.
#[derive(Deref, DerefMut)]
pub struct BackgroundWork<P, T>(#[deref] AnyWork, PhantomData<ToolFn<P, T>>);

impl<P, T> Default for BackgroundWork<P, T> {
    fn default() -> Self {
        Self(AnyWork::default(), PhantomData)
    }
}

impl<P: PartialEq + Send + Sync + 'static, T: Send + Sync + 'static> BackgroundWork<P, T> {
    /// Notes the question as it now stands, and collects any result. It starts nothing.
    pub fn ask(&mut self, question: Question<P>, tool: ToolFn<P, T>) {
        self.asked = Some(Arc::new((question, tool)));
        self.poll();
    }

    /// [Asks](Self::ask), and restarts the work if the question has changed.
    pub fn keep_up(&mut self, question: Question<P>, tool: ToolFn<P, T>) {
        self.ask(question, tool);
        self.start_if_due();
    }

    /// The latest answer, which may be rough or outdated.
    pub fn value(&self) -> Option<Arc<T>> {
        self.answer.as_ref()?.value.clone().downcast().ok()
    }

    /// The question to which [`Self::value`] is the answer.
    pub fn answered(&self) -> Option<&Question<P>> {
        self.answer.as_ref()?.task.question().downcast_ref()
    }
}

/// A [`BackgroundWork`] without its types, so that it and the toolbar are compiled once for all tools.
#[derive(Default)]
pub struct AnyWork {
    asked: Option<Arc<dyn Task>>,
    running: Option<Running>,
    pub(super) answer: Option<Answer>,
    /// The last question that failed, with its error, or was cancelled. Only the user can restart it.
    dropped: Option<(Arc<dyn Task>, Option<Error>)>,
}

pub(super) struct Answer {
    task: Arc<dyn Task>,
    value: Untyped,
    is_final: bool,
    pub warnings: Vec<String>,
    /// The runs per pairing that the tool chose by default, from [`Progress::usual_runs`].
    pub usual_runs: u64,
    /// The name of the report last in view, and its notice of timeouts, which is too slow to find in each frame.
    pub notice: Option<(&'static str, Option<Message>)>,
}

struct Running {
    task: Arc<dyn Task>,
    progress: Arc<Progress>,
    /// The worker's latest rough or final result. A newer one replaces it.
    news: Arc<Mutex<Option<News>>>,
    started: Instant,
    has_answered: bool,
}

enum News {
    Rough(Untyped),
    Final(Result<Untyped>, Vec<String>),
}

impl Drop for Running {
    fn drop(&mut self) {
        self.progress.cancel();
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

impl AnyWork {
    /// Starts on the question that was last asked, cancelling any other.
    pub fn start(&mut self) {
        let Some(task) = &self.asked else { return };
        let (progress, news) = (Arc::<Progress>::default(), Arc::<Mutex<_>>::default());
        let running = Running {
            task: task.clone(),
            progress: progress.clone(),
            news: news.clone(),
            started: Instant::now(),
            has_answered: false,
        };
        let task = task.clone();
        let work = move || {
            let tell = |latest| drop(news.lock().map(|mut news| news.replace(latest)));
            let (warnings, mut show) = (&mut Warnings::default(), |rough| tell(News::Rough(rough)));
            let result = task.play(&progress, warnings, &mut show);
            let warnings = warnings.drain().map(|warning| warning.to_string());
            tell(News::Final(result, warnings.collect()));
        };
        (self.running, self.dropped) = match threads::in_background(Box::new(work)) {
            Ok(()) => (Some(running), None),
            Err(error) => (None, Some((running.task.clone(), Some(error)))),
        };
    }

    fn is_asked(&self, task: &Arc<dyn Task>) -> bool {
        let asked = self.asked.as_deref();
        asked.is_some_and(|asked| task.has_question_of(asked))
    }

    fn start_if_due(&mut self) {
        let is_dropped = matches!(&self.dropped, Some((task, _)) if self.is_asked(task));
        let is_answered =
            matches!(&self.answer, Some(one) if one.is_final && self.is_asked(&one.task));
        match &self.running {
            Some(running) if self.is_asked(&running.task) => {}
            _ if is_answered || is_dropped => self.running = None,
            Some(running) if !running.has_answered && running.started.elapsed() < GRACE => {}
            _ => self.start(),
        }
    }

    /// Collects any result that the worker has sent, without waiting.
    fn poll(&mut self) -> Option<()> {
        let running = self.running.as_mut()?;
        let news = running.news.try_lock().ok()?.take()?;
        let (task, usual_runs) = (running.task.clone(), running.progress.usual_runs());
        running.has_answered = true;
        let is_final = matches!(news, News::Final(..));
        self.running.take_if(|_| is_final);
        let (result, warnings) = match news {
            News::Rough(value) => (Ok(value), Vec::new()),
            News::Final(result, warnings) => (result, warnings),
        };
        match result {
            Ok(value) => {
                self.answer = Some(Answer {
                    task,
                    value,
                    is_final,
                    warnings,
                    usual_runs,
                    notice: None,
                })
            }
            Err(error) => self.dropped = Some((task, Some(error))),
        }
        Some(())
    }

    pub fn cancel(&mut self) {
        self.dropped = self.running.take().map(|old| (old.task.clone(), None));
    }

    /// Whether nothing has been started yet.
    pub fn is_fresh(&self) -> bool {
        self.running.is_none() && self.answer.is_none() && self.dropped.is_none()
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Whether the answer is to another question than the one last asked.
    pub fn is_outdated(&self) -> bool {
        matches!(&self.answer, Some(answer) if !self.is_asked(&answer.task))
    }

    pub fn status(&self) -> Status<'_> {
        if let Some(running) = &self.running {
            let (done, total) = running.progress.read();
            let (share, spent) = (done as f32 / total.max(1) as f32, running.started.elapsed());
            let left =
                Duration::try_from_secs_f32(spent.as_secs_f32() * (1.0 - share) / share).ok();
            return Status::Running(share, left.filter(|_| spent > GRACE));
        }
        match (&self.dropped, &self.answer) {
            (Some((task, Some(error))), _) if self.is_asked(task) => Status::Failed(error),
            (Some((task, None)), _) if self.is_asked(task) => Status::Cancelled,
            (_, None) => Status::NotStarted,
            _ if self.is_outdated() => Status::Outdated,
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
        let (started, effort) = (Instant::now(), Some(Effort::Runs(runs)));
        let rough = play(Batch { effort, ..batch })?;
        if started.elapsed() > BLINK {
            show(rough);
        }
    }
    play(batch)
}
