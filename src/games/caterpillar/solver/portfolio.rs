//! Several searches that take turns, so that whichever suits the garden answers first.

use super::caution::CAUTIONS;
use super::pen::{Pen, PenResult, pens};
use super::search::{BRIEF_NODES, Search, SearchResult};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::state::GardenState;

/// Most gardens fall to a very narrow beam, and a beam that fails widens by itself.
const CAUTIOUS_WIDTH: usize = 4;
const PLAIN_WIDTH: usize = 8;
/// The nodes of each turn. A puzzle needs a wide plain beam, and only a pen can show that a roomy garden has no win.
const PLAIN_TURN: u64 = 6000;
const CAUTIOUS_TURN: u64 = 2000;
const PEN_TURN: u64 = 4000;
const PEN_STEPS_PER_NODE: u64 = 2;

pub enum Proof {
    /// The direction of every step of a win.
    Win(Vec<Direction>),
    EveryRouteFails,
    /// The cabbages around this one cannot all be eaten.
    TooCramped(Cell),
}

pub struct Portfolio {
    /// Each with the length of its turn.
    searches: Vec<(Search, u64)>,
    /// The last is the one being tried.
    pens: Vec<Pen>,
    turn: usize,
}

impl Portfolio {
    pub fn new(start: &GardenState, with_feat: bool) -> Portfolio {
        let search = |width| Search::new(start.clone(), width, with_feat);
        let mut searches = vec![(search(PLAIN_WIDTH), PLAIN_TURN)];
        searches.extend(CAUTIONS.map(|caution| (search(CAUTIOUS_WIDTH).cautious(caution), CAUTIOUS_TURN)));
        let mut pens = if with_feat { Vec::new() } else { pens(start) };
        pens.reverse();
        Portfolio { searches, pens, turn: 0 }
    }

    /// Gives the next search its turn, of about `most_nodes` at most. Returns the nodes that it used too.
    pub fn advance(&mut self, most_nodes: u64) -> (Option<Proof>, u64) {
        self.take_turn(most_nodes, Search::advance)
    }

    /// The same with a turn of under half a millisecond.
    pub fn advance_briefly(&mut self) -> (Option<Proof>, u64) {
        self.take_turn(BRIEF_NODES, |search, _| search.advance_briefly())
    }

    fn take_turn(
        &mut self,
        most_nodes: u64,
        run: fn(&mut Search, u64) -> Option<SearchResult>,
    ) -> (Option<Proof>, u64) {
        let turn = self.turn;
        self.turn = (turn + 1) % (self.searches.len() + 1);
        let Some((search, nodes)) = self.searches.get_mut(turn) else {
            return self.advance_pen(most_nodes.min(PEN_TURN));
        };
        let before = search.nodes();
        let proof = run(search, most_nodes.min(*nodes)).map(|result| match result {
            SearchResult::Solved(route) => Proof::Win(route),
            SearchResult::Unsolvable => Proof::EveryRouteFails,
        });
        (proof, search.nodes() - before)
    }

    fn advance_pen(&mut self, nodes: u64) -> (Option<Proof>, u64) {
        let mut steps = 0;
        while steps < nodes * PEN_STEPS_PER_NODE
            && let Some(pen) = self.pens.last_mut()
        {
            steps += 1;
            match pen.step() {
                Some(PenResult::Impassable) => {
                    return (Some(Proof::TooCramped(pen.cabbage)), steps / PEN_STEPS_PER_NODE);
                }
                Some(PenResult::Passable) => drop(self.pens.pop()),
                None => {}
            }
        }
        (None, steps / PEN_STEPS_PER_NODE)
    }
}
