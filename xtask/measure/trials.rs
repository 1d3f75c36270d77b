//! Trials that panic at the first failure.

use super::{flyable, fumbling, garden_bots};
use crate::games::built_in;
use crate::scores::kill_while_saving;

pub fn dailies(days: u64) {
    let slowest = garden_bots::prove_dailies(days as usize);
    println!("{days} daily gardens can be won within their par; the slowest took {slowest:.0?} to make");
}

pub fn courses(seeds: u64) {
    let waits: u32 = (1..=seeds).map(flyable::assert_flyable).sum();
    println!("a search flew 200 columns on each of {seeds} courses, and touched no potion");
    println!("the game waited for it on {waits} ticks in flight");
}

pub fn kills(kills: u64) {
    let caught = kill_while_saving(kills);
    println!("{kills} kills lost nothing; {caught} of them caught the new file before its rename");
}

pub fn random_buttons(ticks: u64) {
    let mut next_report = ticks / 10;
    fumbling::endure(built_in(), ticks, |tick| {
        if tick >= next_report {
            next_report += ticks / 10;
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let memory = status.lines().find_map(|line| line.strip_prefix("RssAnon:"));
            println!("tick {tick}: {}", memory.unwrap_or("memory unknown").trim());
        }
    });
}

#[cfg(unix)]
pub fn flashes() {
    use crate::flash_scenes::{GROUPS, LIMIT_PERCENT};

    std::fs::create_dir_all(crate::SCRATCH).unwrap();
    println!("| Scenes | Worst window |\n|---|---|");
    let mut worst_of_all = 0.0;
    for (name, measure) in GROUPS {
        let worst = measure().iter().map(|reading| reading.percent).fold(0.0, f64::max);
        println!("| {name} | {worst:.2}% |");
        worst_of_all = worst.max(worst_of_all);
    }
    assert!(worst_of_all <= LIMIT_PERCENT, "the limit is {LIMIT_PERCENT}%");
}
