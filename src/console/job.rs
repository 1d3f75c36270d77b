//! Long work, cut into steps that each fit well inside a tick.

/// What one step of a job came to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step<T> {
    /// With the percentage that is done.
    Working(u32),
    Done(T),
}

/// Each call does about a quarter of a millisecond's work. It must not be called again once it is done.
pub struct Job<T>(Box<dyn FnMut() -> Step<T>>);

impl<T: 'static> Job<T> {
    pub fn new(step: impl FnMut() -> Step<T> + 'static) -> Job<T> {
        Job(Box::new(step))
    }

    /// Work that is short enough for one step.
    pub fn once(work: impl FnOnce() -> T + 'static) -> Job<T> {
        let mut work = Some(work);
        Job::new(move || work.take().map_or(Step::Working(100), |work| Step::Done(work())))
    }

    pub fn step(&mut self) -> Step<T> {
        (self.0)()
    }

    /// Does all that is left, for a caller with no tick to keep.
    pub fn finish(mut self) -> T {
        loop {
            if let Step::Done(result) = self.step() {
                return result;
            }
        }
    }

    /// The same job, with its result passed through `convert`.
    pub fn map<U: 'static>(mut self, mut convert: impl FnMut(T) -> U + 'static) -> Job<U> {
        Job::new(move || match self.step() {
            Step::Working(percent) => Step::Working(percent),
            Step::Done(result) => Step::Done(convert(result)),
        })
    }
}
