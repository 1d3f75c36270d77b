//! `check`'s searches, cut small enough to run while a garden is drawn.

use std::sync::Arc;

use super::kind::{Kind, point};
use crate::console::Rng;
use crate::console::editor::{Finding, Prospect};
use crate::console::job::{Job, Step};
use crate::console::levels::Flaw;
use crate::console::text::counted;
use crate::games::caterpillar::check::causes;
use crate::games::caterpillar::check::goals::{keeps_feat, lacking_for_feat};
use crate::games::caterpillar::file;
use crate::games::caterpillar::obstacle::{self, Sliced};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::solver::{Portfolio, Proof, Search, SearchResult, known_route, suggested_par};

const OBSTACLE_SLICES_PER_STEP: u32 = 30;
/// About twenty seconds of a window's spare time.
const MOST_NODES: u64 = 500_000;
/// A first win may wander, and it pays no heed to the feat.
const REFINEMENTS: [Refinement; 3] = [
    Refinement::Shorten { width: 32, most_nodes: 30_000 },
    Refinement::Feat { most_nodes: 200_000 },
    Refinement::Shorten { width: 512, most_nodes: 200_000 },
];

#[derive(Clone, Copy)]
enum Refinement {
    Shorten { width: usize, most_nodes: u64 },
    Feat { most_nodes: u64 },
}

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
        return Job::once(move || winnable(start, route));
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
            Some(Proof::Win(route)) => winnable(start.clone(), route),
            Some(Proof::EveryRouteFails) => unwinnable(kind, causes::EVERY_ROUTE_FAILS, None),
            Some(Proof::TooCramped(cabbage)) => unwinnable(kind, causes::TOO_CRAMPED, Some(cabbage)),
            None if nodes < MOST_NODES => return Step::Working((100 * nodes / MOST_NODES) as u32),
            None => Finding::new(Prospect::Unknown, "the solver cannot tell; win it yourself, and it can be shared"),
        })
    })
}

/// A garden that can be won, and all that has been learnt of it so far.
#[derive(Clone)]
struct Win {
    start: GardenState,
    route: Vec<Direction>,
    /// What is wrong with its feat.
    feat_trouble: Option<String>,
    /// The searches that are still to come.
    next: &'static [Refinement],
}

fn winnable(start: GardenState, route: Vec<Direction>) -> Finding {
    let feat_trouble = lacking_for_feat(&start).map(|called| format!("its feat needs {called}"));
    Win { start, route, feat_trouble, next: &REFINEMENTS }.finding()
}

impl Win {
    fn finding(self) -> Finding {
        let (mut state, mut cells) = (self.start.clone(), vec![point(self.start.caterpillar.head())]);
        for &way in &self.route {
            state.step(state.next_move(Some(way)));
            cells.push(point(state.caterpillar.head()));
        }
        let (garden, steps) = (&self.start.garden, self.route.len());
        let mut text = format!("can be won in {}", counted(steps, "step"));
        if !garden.scatter.is_empty() {
            text += ", as dealt here";
        }
        let par_trouble = garden.par_steps.filter(|&par| (par as usize) < steps).map(|par| format!("its par is {par}"));
        let troubles = Vec::from_iter(par_trouble.into_iter().chain(self.feat_trouble.clone()));
        if !troubles.is_empty() {
            text += &format!(", but {}", troubles.join(", and "));
        }
        Finding {
            route: cells,
            par: Some(suggested_par(steps)),
            has_doubt: !troubles.is_empty(),
            better: self.refine(),
            ..Finding::new(Prospect::Winnable, text)
        }
    }

    fn refine(mut self) -> Option<Job<Finding>> {
        Some(match *self.next.split_off_first()? {
            Refinement::Shorten { width, most_nodes } => self.shorten(width, most_nodes),
            Refinement::Feat { most_nodes } => self.try_feat(most_nodes),
        })
    }

    fn with_shorter(&self, found: Vec<Direction>) -> Win {
        if found.len() < self.route.len() { Win { route: found, ..self.clone() } } else { self.clone() }
    }

    fn shorten(self, width: usize, most_nodes: u64) -> Job<Finding> {
        let mut search = None;
        Job::new(move || {
            let search = search.get_or_insert_with(|| Search::new(self.start.clone(), width, false));
            Step::Done(match search.advance_briefly() {
                None if search.nodes() < most_nodes => return Step::Working(0),
                Some(SearchResult::Solved(found)) => self.with_shorter(found).finding(),
                _ => self.clone().finding(),
            })
        })
    }

    fn try_feat(self, most_nodes: u64) -> Job<Finding> {
        if self.feat_trouble.is_some() || keeps_feat(self.start.clone(), &self.route) {
            return Job::once(|| self.finding());
        }
        let (mut portfolio, mut nodes) = (None, 0);
        Job::new(move || {
            let (proof, used) = portfolio.get_or_insert_with(|| Portfolio::new(&self.start, true)).advance_briefly();
            nodes += used.max(1);
            let trouble = match proof {
                None if nodes < most_nodes => return Step::Working(0),
                Some(Proof::Win(found)) => return Step::Done(self.with_shorter(found).finding()),
                Some(_) => "its feat cannot be done",
                None => "no way to do its feat was found",
            };
            Step::Done(Win { feat_trouble: Some(trouble.into()), ..self.clone() }.finding())
        })
    }
}
