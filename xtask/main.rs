//! The project's tools, run as `cargo xtask COMMAND`.
//!
//! They need much that the library keeps private, so this compiles the library's source once more, as its own. It does
//! the same with the tests' bots and scenes, whose `#[test]` functions the compiler leaves out.

// What the tools do not use of those two is checked in their own builds.
#![allow(dead_code, unused_imports)]

#[path = "../src/assets.rs"]
mod assets;
#[path = "../src/console/mod.rs"]
mod console;
#[path = "../src/games/mod.rs"]
mod games;
#[path = "../src/host/mod.rs"]
mod host;
#[path = "../src/shell/mod.rs"]
mod shell;

#[path = "../tests/binary/bots/mod.rs"]
mod bots;
#[path = "../tests/binary/cat.rs"]
mod cat;
#[path = "../tests/binary/caterpillar.rs"]
mod caterpillar;
#[path = "../tests/binary/codes.rs"]
mod codes;
#[path = "../tests/binary/crawl.rs"]
mod crawl;
#[path = "../src/games/caterpillar/crawl/tests/trials.rs"]
mod crawl_trials;
#[cfg(unix)]
#[path = "../tests/binary/editor.rs"]
mod editor;
#[path = "../tests/binary/flash_scenes.rs"]
mod flash_scenes;
#[path = "../tests/binary/gardens.rs"]
mod gardens;
#[path = "../tests/binary/ghosts.rs"]
mod ghosts;
#[path = "../tests/binary/invaders.rs"]
mod invaders;
#[path = "../tests/binary/knots.rs"]
mod knots;
#[path = "../tests/binary/lives.rs"]
mod lives;
#[path = "../src/games/cat/lives/tests/trials.rs"]
mod lives_trials;
#[path = "../tests/binary/pictures.rs"]
mod pictures;
#[path = "../tests/binary/pointers.rs"]
mod pointers;
#[path = "../src/games/caterpillar/rivals/tests/trials.rs"]
mod rivals_trials;
#[path = "../tests/binary/scores.rs"]
mod scores;
#[path = "../tests/binary/support/mod.rs"]
mod support;
#[path = "../tests/binary/swarm.rs"]
mod swarm;
#[path = "../src/games/invaders/swarm/tests/trials.rs"]
mod swarm_trials;

mod benchmark;
mod knot_design;
mod measure;
mod package;
mod remake_pictures;

use std::path::PathBuf;
use std::process::{Command, ExitCode};

use clap::Parser;

/// With this set, the program is the console itself, so that the bots need no other build.
const AS_CONSOLE: &str = "XTASK_AS_CONSOLE";
/// Where the tests' helpers leave files to be looked at.
const SCRATCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tmp");

/// The project's tools
#[derive(Parser)]
enum Task {
    /// Write the manual pages, completions and icon for a package
    Package { folder: PathBuf },
    /// Remake tests/pictures and docs/pictures
    Pictures,
    /// Time every tick of many plays, and `verify`. Exits with 1 if a target is missed
    Benchmark {
        /// Only the scenarios whose names hold this
        #[arg(default_value = "")]
        filter: String,
        /// How many fresh processes play every scenario; the busiest get more
        #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
        rounds: u32,
    },
    /// Print the figures of the bots and the long trials
    Measure {
        /// Only the measurements whose names hold this
        #[arg(default_value = "")]
        filter: String,
        /// Run this share of the seeds, days, kills or ticks
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=100))]
        percent: u64,
    },
    /// Judge knots, or search for new ones
    #[command(subcommand)]
    Knots(knot_design::Task),
    /// Time the rasterizer, for benches/compare.py
    #[command(hide = true)]
    Primitives,
    /// Play one round of one scenario, for `benchmark`
    #[command(hide = true)]
    Round { scenario: String },
}

/// The console, for the tests' helpers to start.
fn program() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.env(AS_CONSOLE, "1");
    command
}

fn main() -> anyhow::Result<ExitCode> {
    if std::env::var_os(AS_CONSOLE).is_some() {
        return Ok(host::launch("hothouse", games::built_in()));
    }
    match Task::parse() {
        Task::Package { folder } => package::write_files(&folder)?,
        Task::Pictures => remake_pictures::remake(),
        Task::Benchmark { filter, rounds } => return benchmark::run(&filter, rounds),
        Task::Measure { filter, percent } => measure::run(&filter, percent)?,
        Task::Knots(task) => knot_design::run(task)?,
        Task::Primitives => benchmark::primitives::print(),
        Task::Round { scenario } => benchmark::round::print(&scenario)?,
    }
    Ok(ExitCode::SUCCESS)
}
