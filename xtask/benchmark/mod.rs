//! Rows of the table in `docs/performance.md`, which says what each measures. Each scenario's figures go to standard error.

mod clock;
mod knot_search;
mod large_files;
mod player;
pub mod primitives;
pub mod round;
mod scenarios;
mod sharing_scenarios;
mod timed_host;
mod verify;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::console::TICKS_PER_SECOND;
use round::Round;
use scenarios::Scenario;
use verify::Check;

const LONGEST_TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64 / 4);
const MOST_COPIES: f64 = 20.0;
const MOST_BUSY_COPIES: f64 = 30.0;
const LEAST_VERIFY_SPEED: f64 = 10_000.0;
const LEAST_POSITIONS_A_SECOND: f64 = 300_000.0;

pub fn run(filter: &str, rounds: u32) -> Result<ExitCode> {
    let mut scenarios = scenarios::all();
    scenarios.retain(|scenario| scenario.name.contains(filter));
    let wants_verify = "verify".contains(filter);
    let wants_search = "knot-search".contains(filter);
    ensure!(
        wants_verify || wants_search || !scenarios.is_empty(),
        "no scenario matches; xtask/benchmark/scenarios.rs lists them"
    );
    let mut results = Vec::new();
    let mut checks = if wants_verify { Check::of_every_mode() } else { Vec::new() };
    // A shared core has slow spells that outlast a scenario, so the rounds of each are kept far apart.
    for _ in 0..rounds {
        play_round(&scenarios, &mut results)?;
        checks.iter_mut().for_each(Check::time_round);
    }
    let mut met = true;
    if !scenarios.is_empty() {
        met &= report_worst_tick(&scenarios, &results);
        met &= report_busiest_frames(&scenarios, &results);
    }
    met &= report_verify(&checks);
    if wants_search {
        met &= report_knot_search(rounds);
    }
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn play_round(scenarios: &[Scenario], results: &mut Vec<Round>) -> Result<()> {
    for (number, scenario) in scenarios.iter().enumerate() {
        let round = Round::in_fresh_process(&scenario.name)?;
        match results.get_mut(number) {
            Some(result) => result.keep_fastest(round),
            None => results.push(round),
        }
    }
    Ok(())
}

fn print_row(cells: [&str; 5], met: bool) -> bool {
    println!("| {} | {} |", cells.join(" | "), if met { "met" } else { "missed" });
    met
}

fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

fn report_worst_tick(scenarios: &[Scenario], results: &[Round]) -> bool {
    let mut worst = (Duration::ZERO, "");
    for (Scenario { name, .. }, Round { cold, .. }) in scenarios.iter().zip(results) {
        let (number, tick) = cold.iter().enumerate().max_by_key(|(_, tick)| tick.time).unwrap();
        let (time, loading) = (milliseconds(tick.time), cold.iter().filter(|tick| tick.loads).count());
        eprintln!("{name}: {} ticks, {loading} loading; the worst is {number}, {}: {time}", cold.len(), tick.doing);
        worst = worst.max((tick.time, name));
    }
    let (time, name) = worst;
    let ours = format!("{} (`{name}`)", milliseconds(time));
    print_row(["Worst tick in a window", &ours, "", "", &milliseconds(LONGEST_TICK)], time < LONGEST_TICK)
}

fn report_busiest_frames(scenarios: &[Scenario], results: &[Round]) -> bool {
    let copy = results.iter().map(|round| round.frame_copy).min().unwrap();
    let mut groups: Vec<(&str, Duration)> = Vec::new();
    for (Scenario { group, name, .. }, round) in scenarios.iter().zip(results) {
        let Some((number, time)) = round.busiest_frame() else { continue };
        let doing = &round.cold[number].doing;
        let copies = time.div_duration_f64(copy);
        eprintln!("{name}: the busiest frame is {number}, {doing}: {time:.0?}, {copies:.1} copies");
        match groups.iter_mut().find(|(known, _)| known == group) {
            Some((_, busiest)) => *busiest = time.max(*busiest),
            None => groups.push((group, time)),
        }
    }
    let mut met = true;
    for (group, time) in groups {
        let copies = time.div_duration_f64(copy);
        let most = if [scenarios::BOSSES, scenarios::SWARM, scenarios::RIVALS].contains(&group) {
            MOST_BUSY_COPIES
        } else {
            MOST_COPIES
        };
        let cells = [
            format!("Busiest frame: {group}"),
            format!("{time:.0?}"),
            format!("A copy {copy:.1?}"),
            format!("{copies:.1} copies"),
            most.to_string(),
        ];
        met &= print_row(cells.each_ref().map(String::as_str), copies <= most);
    }
    met
}

fn report_knot_search(rounds: u32) -> bool {
    let fastest = (0..rounds).map(|_| knot_search::time()).min().unwrap();
    let speed = f64::from(knot_search::POSITIONS) / fastest.as_secs_f64();
    let [ours, target] = [speed, LEAST_POSITIONS_A_SECOND].map(|speed| format!("{:.2} million", speed / 1e6));
    print_row(["`check` on a knot, positions a second", &ours, "", "", &target], speed >= LEAST_POSITIONS_A_SECOND)
}

fn report_verify(checks: &[Check]) -> bool {
    let mut met = true;
    for check in checks {
        let (mode, played, checked) = (check.mode, check.played(), check.fastest);
        let speed = played.div_duration_f64(checked);
        let cells = [
            format!("`verify`: {mode}"),
            milliseconds(checked),
            format!("The play {} s", played.as_secs()),
            format!("{speed:.0}x"),
            format!("{LEAST_VERIFY_SPEED}x"),
        ];
        met &= print_row(cells.each_ref().map(String::as_str), speed >= LEAST_VERIFY_SPEED);
    }
    met
}
