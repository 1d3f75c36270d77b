//! The figures of the bots and the long trials. The tests run most of the same trials, at a smaller size.

mod cores;
mod crawl;
#[path = "../../src/games/cat/tests/flyable.rs"]
mod flyable;
#[path = "../../src/shell/tests/fumbling.rs"]
mod fumbling;
#[path = "../../src/games/caterpillar/tests/bots.rs"]
mod garden_bots;
mod lives;
mod players;
mod rivals;
mod swarm;
mod trials;

use anyhow::{Result, ensure};

/// A name, the full number of seeds, days, kills or ticks, and what takes that number.
type Measurement = (&'static str, u64, fn(u64));

const MEASUREMENTS: &[Measurement] = &[
    ("bots-campaign", 100, players::campaign),
    ("bots-classic", 1000, players::classic),
    ("bots-cat", 100, players::cat),
    ("bots-crawl", 200, crawl::bots),
    ("bots-lives", 100, lives::bots),
    ("bots-swarm", 100, swarm::bots),
    ("bots-rivals", 400, rivals::bots),
    ("rivals-sides", 1000, rivals::sides),
    ("lives-courses", 200, lives::courses),
    ("mutations", 1000, crawl::gains),
    ("dailies", 730, trials::dailies),
    ("courses", 1000, trials::courses),
    ("kills", 500, trials::kills),
    ("random-buttons", 10_000_000, trials::random_buttons),
    #[cfg(unix)]
    ("flashes", 1, |_| trials::flashes()),
];

pub fn run(filter: &str, percent: u64) -> Result<()> {
    let names = Vec::from_iter(MEASUREMENTS.iter().map(|&(name, ..)| name));
    ensure!(names.iter().any(|name| name.contains(filter)), "no measurement matches; use {}", names.join(", "));
    for &(name, size, measure) in MEASUREMENTS {
        if name.contains(filter) {
            println!("## {name}");
            measure((size * percent).div_ceil(100));
        }
    }
    Ok(())
}
