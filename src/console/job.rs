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
        Job::with_state((), |()| Step::Done(()), |()| work())
    }

    /// Work on some state, which `finish` turns into the result once `step` is done with it.
    pub fn with_state<S: 'static>(
        state: S,
        mut step: impl FnMut(&mut S) -> Step<()> + 'static,
        finish: impl FnOnce(S) -> T + 'static,
    ) -> Job<T> {
        let mut unfinished = Some((state, finish));
        Job::new(move || {
            if let Some((state, _)) = &mut unfinished
                && let Step::Working(percent) = step(state)
            {
                return Step::Working(percent);
            }
            unfinished.take().map_or(Step::Working(100), |(state, finish)| Step::Done(finish(state)))
        })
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

    /// This job, and then the one that is made from its result. Each counts as half of the whole.
    pub fn then<U: 'static>(mut self, next: impl FnOnce(T) -> Job<U> + 'static) -> Job<U> {
        let (mut next, mut second) = (Some(next), None::<Job<U>>);
        Job::new(move || match &mut second {
            None => match self.step() {
                Step::Working(percent) => Step::Working(percent / 2),
                Step::Done(result) => {
                    second = next.take().map(|next| next(result));
                    Step::Working(50)
                }
            },
            Some(second) => match second.step() {
                Step::Working(percent) => Step::Working(50 + percent / 2),
                done => done,
            },
        })
    }
}
