//! `check`'s searches, cut small enough to run while a garden is drawn.

use std::sync::Arc;

use super::kind::{Kind, point};
use crate::console::Rng;
use crate::console::editor::{Finding, Prospect};
use crate::console::job::{Job, Step};
use crate::console::levels::Flaw;
use crate::console::text::counted;
use crate::games::caterpillar::check::causes;
use crate::games::caterpillar::file;
use crate::games::caterpillar::obstacle::{self, Sliced};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::solver::{Portfolio, Proof, Search, SearchResult, known_route, suggested_par};

const OBSTACLE_SLICES_PER_STEP: u32 = 30;
/// About twenty seconds of a window's spare time.
const MOST_NODES: u64 = 500_000;
/// A first win may wander. Each of these beams then looks for a shorter one, with so many nodes.
const SHORTENINGS: [(usize, u64); 2] = [(32, 30_000), (512, 200_000)];

pub fn solve(kind: &'static Kind, text: &str) -> Job<Finding> {
    let text = text.to_owned();
    let reading = Job::once(move || match file::read(text.as_bytes()) {
        Ok(file) => Ok(GardenState::new(Arc::new(file.garden), &mut Rng::new(0))),
        Err(flaw) => Err(flawed(kind, &text, &flaw)),
    });
    reading.then(move |start| match start {
        Ok(start) => rule_out(kind, start),
        Err(finding) => Job::once(|| finding),
    })
}

fn flawed(kind: &Kind, text: &str, flaw: &Flaw) -> Finding {
    let cell = file::read_map(text, kind.size()).ok().and_then(|(rows, places)| {
        let [corner, _] = kind.centred(Cell(rows[0].chars().count() as i8, rows.len() as i8));
        let Cell(right, down) = places.cell_of(flaw)?;
        Some(Cell(corner.0 + right, corner.1 + down))
    });
    // A lack of the whole map's is put at its first character, which would be pointed at for nothing.
    unwinnable(kind, &flaw.cause, cell.filter(|_| !flaw.cause.starts_with("there is no good")))
}

fn unwinnable(kind: &Kind, cause: &str, cell: Option<Cell>) -> Finding {
    Finding { cell: cell.map(point), ..Finding::new(Prospect::Unwinnable, kind.in_words(cause)) }
}

fn rule_out(kind: &'static Kind, start: GardenState) -> Job<Finding> {
    let state = start.clone();
    let (mut work, mut slices) = (Sliced::new(async move { obstacle::find_in_slices(&state).await }), 0);
    let looking = Job::new(move || {
        slices += OBSTACLE_SLICES_PER_STEP;
        work.within(slices).map_or(Step::Working(0), Step::Done)
    });
    looking.then(move |found| match found {
        Some(obstacle) => Job::once(move || unwinnable(kind, &causes::explain(obstacle.cause), Some(obstacle.cell))),
        None => search(kind, start),
    })
}

fn search(kind: &'static Kind, start: GardenState) -> Job<Finding> {
    if let Some(route) = known_route(&start) {
        return Job::once(move || winnable(start, route, 0));
    }
    let (mut portfolio, mut nodes) = (None, 0);
    Job::new(move || {
        let Some(portfolio) = &mut portfolio else {
            portfolio = Some(Portfolio::new(&start, false));
            return Step::Working(0);
        };
        let (proof, used): (_, u64) = portfolio.advance_briefly();
        nodes += used;
        Step::Done(match proof {
            Some(Proof::Win(route)) => winnable(start.clone(), route, 0),
            Some(Proof::EveryRouteFails) => unwinnable(kind, causes::EVERY_ROUTE_FAILS, None),
            Some(Proof::TooCramped(cabbage)) => unwinnable(kind, causes::TOO_CRAMPED, Some(cabbage)),
            None if nodes < MOST_NODES => return Step::Working((100 * nodes / MOST_NODES) as u32),
            None => Finding::new(Prospect::Unknown, "the solver cannot tell; win it yourself, and it can be shared"),
        })
    })
}

/// `tried` is how many of the shortenings have had their turn.
fn winnable(start: GardenState, route: Vec<Direction>, tried: usize) -> Finding {
    let (mut state, mut cells) = (start.clone(), vec![point(start.caterpillar.head())]);
    for &way in &route {
        state.step(state.next_move(Some(way)));
        cells.push(point(state.caterpillar.head()));
    }
    let mut text = format!("can be won in {}", counted(route.len(), "step"));
    if !start.garden.scatter.is_empty() {
        text += ", as dealt here";
    }
    if let Some(par) = start.garden.par_steps.filter(|&par| (par as usize) < route.len()) {
        text += &format!(", but its par is {par}");
    }
    Finding {
        route: cells,
        par: Some(suggested_par(route.len())),
        better: (tried < SHORTENINGS.len()).then(|| shorten(start, route, tried)),
        ..Finding::new(Prospect::Winnable, text)
    }
}

fn shorten(start: GardenState, mut route: Vec<Direction>, number: usize) -> Job<Finding> {
    let ((width, most_nodes), mut search) = (SHORTENINGS[number], None);
    Job::new(move || {
        let search = search.get_or_insert_with(|| Search::new(start.clone(), width, false));
        match search.advance_briefly() {
            None if search.nodes() < most_nodes => return Step::Working(0),
            Some(SearchResult::Solved(found)) if found.len() < route.len() => route = found,
            _ => {}
        }
        Step::Done(winnable(start.clone(), std::mem::take(&mut route), number + 1))
    })
}
