//! Finds a win from any position, or the nearest earlier position that has one.

use super::rules::Attempt;
use super::search::{Finding, MOST_IN_PLAY, SLICE, Search};
use crate::console::job::{Job, Step};
use crate::games::caterpillar::rules::grid::Direction;

pub enum Advice {
    /// After so many undos, this is a shortest win.
    Win {
        undos: usize,
        route: Vec<Direction>,
    },
    NoWin,
    TooOpen,
}

pub fn advise(attempt: &Attempt) -> Job<Advice> {
    let (mut from, mut undos) = (attempt.clone(), 0);
    let mut search = Search::new(from.position(), MOST_IN_PLAY);
    Job::new(move || {
        match search.run(&from.knot, SLICE) {
            None => {}
            Some(Finding::Win(route)) => return Step::Done(Advice::Win { undos, route }),
            Some(Finding::Full) => return Step::Done(Advice::TooOpen),
            // A player may have wandered far among lost positions, and those need no search.
            Some(Finding::NoWin) => {
                for _ in 0..SLICE {
                    let Some(earlier) = from.undone() else { return Step::Done(Advice::NoWin) };
                    (from, undos) = (earlier, undos + 1);
                    if search.go_on_from(from.position()) {
                        break;
                    }
                }
            }
        }
        Step::Working(search.percent_full())
    })
}
