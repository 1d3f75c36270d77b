//! The Long Crawl's rules. They hold no decoration, read no sprite and name no sound: they report events.
//!
//! From the largest part to the smallest: a `Run` is a year of `Round`s, each in one garden. A round has a `Field`,
//! which is the pests and the boss on a `Plot`, which is all else that moves on a `Bed`.

pub mod bed;
pub mod boss;
pub mod bosses;
pub mod crawler;
pub mod crawling;
pub mod cursor;
pub mod event;
pub mod field;
pub mod food;
pub mod gardener;
pub mod hazard;
pub mod layout;
pub mod motion;
pub mod moult;
pub mod mutation;
pub mod mutation_set;
pub mod mutations;
pub mod pest;
pub mod pests;
pub mod piece;
pub mod plot;
pub mod random;
pub mod ring;
pub mod round;
pub mod route;
pub mod run;
pub mod spawner;
pub mod species;
pub mod tuning;
pub mod year;
