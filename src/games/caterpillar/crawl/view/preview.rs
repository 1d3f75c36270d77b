//! The ring that the head is about to close.

use crate::games::caterpillar::crawl::rules::crawler::Crawler;
use crate::games::caterpillar::crawl::rules::crawling::closing_after;
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};

/// It lights up this many steps before it closes, which is time enough to turn away.
const LOOKAHEAD_STEPS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Preview {
    pub ring: Ring,
    /// How many things it holds. With none, it would bite.
    pub catch: u32,
    /// Where it closes. `None` if it is the active mutation that would close it.
    pub knot: Option<Cell>,
}

/// The cells that the head is bound for, with the turns that are waiting, and for how many of them it still rides.
pub fn steps_ahead(crawler: &Crawler, move_from: impl Fn(Pose, Option<Direction>) -> Pose) -> (Vec<Cell>, usize) {
    let (mut pose, mut steering) = (crawler.caterpillar.pose(), crawler.steering);
    let mut steps = Vec::with_capacity(LOOKAHEAD_STEPS);
    while steps.len() < LOOKAHEAD_STEPS {
        pose = move_from(pose, steering.turn());
        steering.stepped(pose.heading);
        steps.push(pose.cell);
    }
    let riding = steps.iter().take_while(|&&cell| crawler.riding_steps > 0 && crawler.cells.contains(cell)).count();
    (steps, riding)
}

/// The first ring on the way that the head is going.
pub fn of(run: &Run) -> Option<Preview> {
    let (field, crawler) = (&run.round.field, &run.round.field.plot.crawler);
    let (ahead, riding) = steps_ahead(crawler, |pose, turn| field.plot.move_from(pose, turn));
    for last in riding..ahead.len() {
        let Some(closing) = closing_after(field, &run.mutations, &ahead[..=last]) else { continue };
        // The head will have taken whatever lies on its way there.
        let on_the_way = ahead[..last].iter().copied().collect();
        let ring = Ring { line: closing.ring.line - on_the_way, ..closing.ring };
        let catch = field.catch(&ring).size();
        if catch > 0 || closing.on_body && field.is_empty(&ring) {
            return Some(Preview { ring: closing.ring, catch, knot: Some(ahead[last]) });
        }
    }
    let body = Vec::from_iter(crawler.caterpillar.body.iter().copied());
    let ring = run.mutations.cast_ring(&field.plot.bed, &crawler.traits, &body)?;
    Some(Preview { ring, catch: field.catch(&ring).size(), knot: None }).filter(|preview| preview.catch > 0)
}
