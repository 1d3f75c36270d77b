//! Finds the fewest steps of a knot that is being drawn, or the part that keeps it from being won.

use super::kind::point;
use crate::console::editor::{Finding, Prospect};
use crate::console::job::{Job, Step};
use crate::console::text::counted;
use crate::games::caterpillar::file;
use crate::games::caterpillar::knots::rules::{Food, Knot, layout};
use crate::games::caterpillar::knots::search::{self, MOST_IN_PLAY, SLICE, Search};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Direction;

const TOO_OPEN: &str = "too open for the solver; make the room tighter, or win it yourself";

/// `rows` are the whole board's, so that cells are the editor's. `text` is the file, whose other keys may be at fault.
pub fn solve(rows: &[String], text: &str) -> Job<Finding> {
    let read = file::read_knot(text.as_bytes()).map_err(|flaw| flaw.cause);
    let knot = match read.and_then(|_| layout::parse(rows).map_err(|fault| fault.1)) {
        Ok(knot) => knot,
        Err(cause) => return Job::once(|| Finding::new(Prospect::Unwinnable, cause)),
    };
    let mut search = None;
    Job::new(move || {
        let search = search.get_or_insert_with(|| Search::new(&knot.start, MOST_IN_PLAY));
        Step::Done(match search.run(&knot, SLICE) {
            None => return Step::Working(search.percent_full()),
            Some(search::Finding::Win(route)) => winnable(&knot, &route),
            Some(search::Finding::NoWin) => unwinnable(&knot, search),
            Some(search::Finding::Full) => Finding::new(Prospect::Unknown, TOO_OPEN),
        })
    })
}

fn winnable(knot: &Knot, route: &[Direction]) -> Finding {
    let (mut position, mut cells) = (knot.start.clone(), vec![point(knot.start.head())]);
    for &way in route {
        let stepped_on = position.head().toward(way);
        position = knot.step(&position, way).map_or(position, |stepped| stepped.position);
        cells.push(point(stepped_on));
        // A drop has swapped the ends.
        if position.head() != stepped_on {
            cells.push(point(position.head()));
        }
    }
    let text = format!("can be won in {}, and no fewer", counted(route.len(), "step"));
    Finding { route: cells, par: Some(route.len() as u32), ..Finding::new(Prospect::Winnable, text) }
}

/// The search has met every position that there is.
fn unwinnable(knot: &Knot, search: &Search) -> Finding {
    let mut never_eaten = CellSet::from_iter(knot.cells_of(&knot.start, Food::Cabbage));
    let mut nearest = &knot.start;
    for position in search.met() {
        if knot.cabbages_left(position) < knot.cabbages_left(nearest) {
            nearest = position;
        }
        never_eaten = never_eaten & CellSet::from_iter(knot.cells_of(position, Food::Cabbage));
    }
    let (cell, cause) = match (never_eaten.cells().next(), knot.cells_of(nearest, Food::Cabbage).next()) {
        (Some(cell), _) => (cell, "this cabbage can never be reached; open a way to it"),
        (None, Some(cell)) => (cell, "this cabbage cannot be eaten as well as the rest; make room to turn"),
        (None, None) => (knot.way_out, "the way out cannot be reached after the last cabbage; make room to turn"),
    };
    Finding { cell: Some(point(cell)), ..Finding::new(Prospect::Unwinnable, cause) }
}
