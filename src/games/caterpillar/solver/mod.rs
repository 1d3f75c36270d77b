//! The solver. It proves gardens, suggests pars and plays, and moves only by the real rules.
//!
//! No released result depends on it, so it is free to change.

mod distance_table;
mod fingerprint;
mod heuristic;
mod known_routes;
mod search;

pub use known_routes::known_route;
pub use search::{Search, SearchResult, suggested_par};
