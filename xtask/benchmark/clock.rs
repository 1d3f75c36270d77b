//! Timing.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::console::{Canvas, Screen};

/// The fastest of several rounds, which leaves out the machine's hiccups.
pub fn fastest(rounds: u32, mut work: impl FnMut()) -> Duration {
    let mut fastest = Duration::MAX;
    for _ in 0..rounds {
        let began = Instant::now();
        work();
        fastest = fastest.min(began.elapsed());
    }
    fastest
}

/// A plain copy of an RGBA frame. The tall screen has a few pixels fewer, so it is the stricter unit of the two.
pub fn frame_copy() -> Duration {
    const PAGE_BYTES: usize = 4096;
    let from = Canvas::new(Screen::TALL).to_rgba();
    let mut room = vec![1; from.len() + PAGE_BYTES];
    // Some processors copy twenty times slower between addresses that nearly agree within a page, which would flatter us.
    let mut best = Duration::MAX;
    for offset in (0..PAGE_BYTES).step_by(272) {
        let to = &mut room[offset..][..from.len()];
        best = best.min(fastest(50, || black_box(&mut *to).copy_from_slice(black_box(&from))));
    }
    best
}
