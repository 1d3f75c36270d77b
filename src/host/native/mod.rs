//! The program on a desktop: its command line, its window, `hothouse run`, and its files.

pub mod arguments;
mod calendar;
mod check;
mod clashes;
mod cli;
mod crash;
pub mod desktop;
pub mod folder;
mod headless;
mod modes;
mod output;
mod recordings;
mod scores;
mod signals;
pub mod storage;
pub mod tasks;
mod transfer;

pub use cli::launch;
