//! The program on a desktop: its command line, its window, `hothouse run`, and its files.

mod arguments;
mod calendar;
mod check;
mod cli;
mod crash;
mod desktop;
mod folder;
mod headless;
mod modes;
mod output;
mod recordings;
mod scores;
mod signals;
mod storage;
mod tasks;

pub use cli::launch;
