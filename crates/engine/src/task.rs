//! Long work that runs in slices, so that a host with one thread can answer touches in between.
//!
//! The work is an ordinary `async fn` that awaits a checkpoint now and then. The compiler keeps its place,
//! so it goes on exactly where it was, and gives the same result however it is sliced. No runtime is needed.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// A step of a task. A plain `async fn` would be compiled again in each crate that awaits it, and at that crate's
/// `opt-level`.
pub type Work<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Work that gives a `T` in the end, and reports its progress as a `P` meanwhile.
#[must_use = "a task does nothing until it is run"]
pub struct Task<'a, T, P = T> {
    work: Work<'a, T>,
    result: Option<T>,
    stop: Stop,
    progress: Progress<P>,
}

impl<'a, T, P> Task<'a, T, P> {
    /// Work that begins when the task is first run.
    pub fn new<F: Future<Output = T> + 'a>(start: impl FnOnce(Stop, Progress<P>) -> F) -> Self {
        let (stop, progress) = (Stop::default(), Progress(Rc::default()));
        let work = Box::pin(start(stop.clone(), Progress(Rc::clone(&progress.0))));
        Self { work, result: None, stop, progress }
    }

    /// Runs one slice, and says whether the work is done. `should_pause` is asked every few milliseconds.
    pub fn run(&mut self, mut should_pause: impl FnMut() -> bool) -> bool {
        while self.result.is_none() {
            match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => self.result = Some(result),
                Poll::Pending if should_pause() => return false,
                Poll::Pending => {}
            }
        }
        true
    }

    /// The latest progress, if any has been reported since the last call.
    pub fn take_progress(&mut self) -> Option<P> {
        self.progress.0.take()
    }

    /// Tells the work to stop. It may take a few more slices to wind up.
    pub fn stop(&self) {
        self.stop.0.set(true);
    }

    /// The result. Work that is not done yet stops, and gives the best that it has found.
    pub fn finish(mut self) -> T {
        self.stop();
        loop {
            if let Some(result) = self.result.take() {
                return result;
            }
            self.run(|| false);
        }
    }

    /// Runs until the work is done or `should_stop` returns true, and gives the result.
    pub fn run_until(mut self, should_stop: impl FnMut() -> bool) -> T {
        self.run(should_stop);
        self.finish()
    }

    /// Runs as a step of other work, and stops when that does.
    pub(crate) async fn join(mut self, stop: &Stop) -> T {
        while !self.run(|| true) {
            if stop.checkpoint().await {
                self.stop();
            }
        }
        self.finish()
    }
}

impl<T, P> std::fmt::Debug for Task<'_, T, P> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Task").field("done", &self.result.is_some()).finish_non_exhaustive()
    }
}

/// Lets the slice end here, in work that cannot be cut short.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Runs work to its end without a pause.
pub(crate) fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// How the work learns that it must stop.
#[derive(Clone, Default)]
pub struct Stop(Rc<Cell<bool>>);

impl Stop {
    /// Lets the slice end here, and then says whether the work must stop.
    pub async fn checkpoint(&self) -> bool {
        pause().await;
        self.is_requested()
    }

    /// Whether the work must stop.
    pub fn is_requested(&self) -> bool {
        self.0.get()
    }
}

/// Where the work leaves its latest progress.
pub struct Progress<P>(Rc<Cell<Option<P>>>);

impl<P> Progress<P> {
    /// Replaces the last report.
    pub fn report(&self, progress: P) {
        self.0.set(Some(progress));
    }
}

#[cfg(test)]
mod tests {
    use super::Task;

    fn count_to(limit: u32) -> Task<'static, u32> {
        Task::new(|stop, progress| async move {
            let mut count = 0;
            while count < limit && !stop.checkpoint().await {
                count += 1;
                progress.report(count);
            }
            count
        })
    }

    #[test]
    fn slices_go_on_from_where_the_work_was() {
        let mut task = count_to(3);
        let mut reports = Vec::new();
        while !task.run(|| true) {
            reports.push(task.take_progress());
        }
        assert_eq!(reports, [None, Some(1), Some(2)]);
        assert!(task.run(|| true));
        assert_eq!(task.finish(), 3);
    }

    #[test]
    fn stopped_work_gives_what_it_has() {
        let mut questions = 0;
        let result = count_to(100).run_until(|| {
            questions += 1;
            questions == 5
        });
        assert_eq!((result, questions), (4, 5));
        assert_eq!(count_to(100).finish(), 0);
    }
}
