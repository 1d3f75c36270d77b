//! The daily garden: drafts are drawn from the date alone, and the first that a search wins is kept.
//!
//! **These are released rules, and never change.** Every date must keep its garden and its par for good. So this
//! folder uses neither the solver nor the checks on a garden file, which may be improved, and has its own copy of what
//! decides a draft. A test pins the results.

mod draft;
mod estimate;
mod generator;
mod search;
#[cfg(test)]
mod tests;

pub use generator::garden;
