//! The program on a desktop: its command line, its window, `hothouse run`, and its files.

pub mod arguments;
mod art_files;
mod art_watch;
mod calendar;
mod check;
mod clashes;
mod cli;
mod codes;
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
mod target;
pub mod tasks;
mod transfer;
mod view;

pub use cli::launch;
