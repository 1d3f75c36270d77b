//! Spreads seeds over the cores, and sums up what they give.

use std::sync::atomic::{AtomicU64, Ordering};

/// Plays the seeds from 1, in any order.
pub fn on_every_core<T: Send>(seeds: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(1);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        Vec::from_iter(taken.take_while(|&seed| seed <= seeds).map(&play))
    };
    std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

pub fn median<T>(trials: &[T], figure: impl Fn(&T) -> usize) -> usize {
    let mut figures = Vec::from_iter(trials.iter().map(figure));
    figures.sort_unstable();
    figures[figures.len() / 2]
}
