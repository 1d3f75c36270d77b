//! Work that is too much for one frame, done a few microseconds at a time.
//!
//! It is written as `async` functions, only so that the compiler keeps its place. Nothing ever waits.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends a slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

pub struct Sliced<T> {
    work: Pin<Box<dyn Future<Output = T> + Send>>,
    slices_done: u32,
    result: Option<T>,
}

impl<T: Copy> Sliced<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Sliced<T> {
        Sliced { work: Box::pin(work), slices_done: 0, result: None }
    }

    /// The result, if it takes no more than this many slices. What was asked before makes no difference.
    pub fn within(&mut self, slices: u32) -> Option<T> {
        while self.result.is_none() && self.slices_done < slices {
            self.slices_done += 1;
            if let Poll::Ready(result) = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                self.result = Some(result);
            }
        }
        self.result.filter(|_| self.slices_done <= slices)
    }
}
