//! The program on a desktop: its command line, its window, `hothouse run`, and its files.

mod calendar;
mod check;
mod cli;
mod crash;
mod desktop;
mod errands;
mod folder;
mod headless;
mod output;
mod scores;
mod signals;
mod storage;

pub use cli::launch;
