//! The built-in player, which follows the solver.

use super::rules::grid::Direction;
use super::rules::player::Player;
use super::solver::{Search, SearchResult, known_route};
use crate::console::Buttons;

const BEAM_WIDTH: usize = 32;
/// About twenty seconds, after which it gives up and lets the caterpillar crawl.
const MOST_NODES: u64 = 200_000;

#[derive(Default)]
pub enum Autopilot {
    #[default]
    Idle,
    Thinking(Box<Search>),
    Following {
        route: Vec<Direction>,
        first_step: u32,
    },
}

impl Autopilot {
    /// `None` while it is thinking.
    pub fn buttons(&mut self, player: &Player) -> Option<Buttons> {
        match self {
            Autopilot::Idle => {
                *self = match known_route(&player.state) {
                    Some(route) => Autopilot::Following { route, first_step: player.state.steps },
                    None => Autopilot::Thinking(Box::new(Search::new(player.state.clone(), BEAM_WIDTH, false))),
                };
                None
            }
            Autopilot::Thinking(search) => {
                *self = Autopilot::Following { route: think(search)?, first_step: player.state.steps };
                None
            }
            Autopilot::Following { route, first_step } => {
                let wanted = player.state.steps.checked_sub(*first_step).and_then(|step| route.get(step as usize));
                // The button comes up once the turn is queued, so that the same turn can be pressed again.
                if let Some(&way) = wanted
                    && way != player.state.caterpillar.heading
                    && player.steering.turn() != Some(way)
                {
                    return Some(Buttons::default().with(way.button()));
                }
                Some(Buttons::default())
            }
        }
    }
}

/// One tick's share of the search. The route is empty if it found none.
fn think(search: &mut Search) -> Option<Vec<Direction>> {
    match search.advance_briefly() {
        Some(SearchResult::Solved(route)) => Some(route),
        Some(SearchResult::Unsolvable) => Some(Vec::new()),
        None => (search.nodes() >= MOST_NODES).then(Vec::new),
    }
}
