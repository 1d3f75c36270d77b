//! The solver. It proves gardens, suggests pars and plays, and moves only by the real rules.
//!
//! No released result depends on it, so it is free to change.

mod caution;
mod distance_table;
mod fingerprint;
mod heuristic;
mod known_routes;
mod pen;
mod portfolio;
mod search;

pub use caution::LEAST_CAUTION;
pub use known_routes::known_route;
pub use portfolio::{Portfolio, Proof};
pub use search::{Search, SearchResult, suggested_par};
