//! Remembers the wins that have been used, so that the next is unlike them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::story;
use super::survey::shape;
use crate::games::caterpillar::knots::rules::Knot;
use crate::games::caterpillar::rules::grid::Direction;

pub struct Win {
    shape: Vec<i32>,
    /// Its turns and events from the first event to the last. Another walk to or from them makes no new puzzle.
    core: (Vec<i32>, Vec<String>),
    /// Its events alone, with a run of one kind counted once.
    plot: Vec<String>,
}

impl Win {
    pub fn new(route: &[Direction], events: &[String]) -> Win {
        let happens = |event: &String| !event.is_empty();
        let first = events.iter().position(happens).unwrap_or(0);
        let last = events.iter().rposition(happens).unwrap_or(0);
        let mut plot = Vec::from_iter(events.iter().filter(|event| happens(event)).cloned());
        plot.dedup();
        Win { shape: shape(route), core: (shape(&route[first..=last]), events[first..=last].to_vec()), plot }
    }
}

#[derive(Default)]
pub struct Used {
    shapes: FxHashSet<Vec<i32>>,
    cores: FxHashSet<(Vec<i32>, Vec<String>)>,
    plots: FxHashMap<Vec<String>, usize>,
}

impl Used {
    pub fn add(&mut self, knot: &Knot, route: &[Direction]) {
        let win = Win::new(route, &story::events(knot, route));
        self.shapes.insert(win.shape);
        self.cores.insert(win.core);
        *self.plots.entry(win.plot).or_default() += 1;
    }

    pub fn has(&self, win: &Win) -> bool {
        self.shapes.contains(&win.shape) || self.cores.contains(&win.core)
    }

    pub fn times_told(&self, win: &Win) -> usize {
        self.plots.get(&win.plot).copied().unwrap_or(0)
    }
}
