//! Wins for the campaign's hardest gardens, which a search would need many seconds of ticks to find, or to find within the par.
//!
//! A test gives the line to add for a garden that needs one.

use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::rules::state::GardenState;

/// In the order of `Direction`.
const ROUTE_LETTERS: &str = "RDLU";

const ROUTES: &[&str] = &[
    // potting-shed
    "RRRRRRRUUURRRRRRRRDDDRRRRRUURDRDLDLLULLLLDDDLLLLDLLLLUUUULLLLLLLLLLUUUUUUUURRRRR",
    // the-giant
    "RRRRRRRRRRRRRRUUUURRUULLLLDDRRDDDDRRRRRRRDDLLLLLLLLLLLLLLLLUULLLLLLLLUUUUUUUUURRRRRRRRR",
    // one-pickle
    "RRRRRRRUUURDDDDDLDRRRDRDDRRRRRRRRRRRUUUULLURUURUULLLLDLLLULDDDDDRDLLLLLLLLLLUUULLLLLLLLUUUUUUURRRRRRRR",
    // the-warren
    "RRRRRRRRRRRRRDDDLLUUUURRRRDRRURRRRRRDRUULLLDDRUUURRRRRRDDLLLLLLLLLLLUURRDLDRRUUULLLLDDRUUULLLLLLLLDDLLULLLLLLLLUUUUUUUUUUURRRR",
    // long-reach
    "RRRRRRRUUUUURULLLDRRDDDRRRRRRRRRDDDDLLLLLLULLLURRRRRRRRRRRRRRRUURDDDDRRRRDDDDLLLLLLLLLLLLLLLLLL",
    // harvest
    "RRRRRRRDDRUUUUUULUURRRDLDDRURURDRRRRRUURRRRRRDDRDLLDRDLLLULLLLUUUUURDDDDRUURRRRDDDRDLLDDLLLDRRRRRRRDRRDDDLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLU",
    // lean-times
    "RRRRRRRUUUURRULLULDLDRRDDDRDDDRRRRRRRRRRRRRRUUUURRDLUUURULLLURRRRDDLLDDDLLLLLLLLDDLLLLLLLLLLULLLLLLLLLUUUUUUUUUR",
    // the-hothouse
    "RRRRRRURDDDRRRRRRRUURRRRRDRRRRRRUURDDDLLLDDDDRRDLLLLLLLULURRRDRURRRRDDLLLLLLLLLLLLDLLLLUUULLLLDLLLLLLLLUUUUUUUUUUURRR",
];

/// Each route is tried by the rules, so one that belongs to another garden is never followed to its death.
pub fn known_route(start: &GardenState) -> Option<Vec<Direction>> {
    ROUTES.iter().find_map(|letters| try_route(start.clone(), letters))
}

fn try_route(mut state: GardenState, letters: &str) -> Option<Vec<Direction>> {
    let mut route = Vec::new();
    for letter in letters.chars() {
        let way = Direction::ALL[ROUTE_LETTERS.find(letter)?];
        let to = state.moves().find(|to| to.heading == way && state.hazard(to.cell).is_none())?;
        state.step(to);
        route.push(way);
    }
    state.is_won().then_some(route)
}
