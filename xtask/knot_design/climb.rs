//! Climbs from a random room toward one that has no fault and is worth reading.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

use super::criteria::{Brief, MOST_TEACHING_POSITIONS};
use super::rating::{FAULT_COST, HOPELESS, Rating, Tally, winnable};
use super::room::Sketch;
use super::survey::Survey;
use super::{looks, story};
use crate::console::Rng;
use crate::games::caterpillar::knots::rules::{Knot, layout};

/// A climb ends after this many changes that have not bettered it.
const PATIENCE: u32 = 1500;
/// A change that is worse by up to this much may be kept, to get off a small hill.
const SLACK: i32 = 80;
/// The same, once a room without a fault has been found, and the climb should stay near it.
const POLISHING_SLACK: i32 = 25;

#[derive(clap::Args)]
pub struct Wish {
    /// What to place on the `?` cells, such as gg__=P. F is a flap that may face any way. The way out is added
    #[arg(long, default_value = "")]
    parts: String,
    /// Let `?` cells be water too
    #[arg(long)]
    water: bool,
    /// The least and most segments, if the body is not drawn
    #[arg(long, num_args = 2, default_values_t = [3, 5])]
    length: Vec<i32>,
    /// The fewest steps to aim for
    #[arg(long, default_value_t = 18)]
    steps: i32,
    /// What the shortest win must do, in this order: g bite, t follow the tail, f enter a flap, = enter a gate, j enter one
    /// that is only jammed open, w wade, p push, o push onto a stone, s sink a pot, L leaf, h shed onto a stone, d dew
    #[arg(long, default_value = "")]
    story: String,
    /// The most positions. Fewer make the search quicker
    #[arg(long, default_value_t = 3000)]
    positions: usize,
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn search(rows: &[String], brief: Brief, wish: &Wish) -> Result<()> {
    ensure!(wish.length.iter().all(|length| (2..=10).contains(length)), "a body has 2 to 10 segments");
    let sketch = Sketch::new(rows, &wish.parts, (wish.length[0], wish.length[1]), wish.water);
    let sketch = sketch.context("the sketch has no ? to vary")?;
    let (deadline, mut rng) = (Instant::now() + Duration::from_secs(wish.seconds), Rng::new(wish.seed));
    let (mut climbs, mut found) = (0, Vec::new());
    let has_time = || Instant::now() < deadline;
    while has_time() {
        found.extend(climb(&sketch, &mut rng, has_time, |rows, needed| rate(rows, brief, wish, needed)));
        climbs += 1;
    }
    found.sort_by(|one, other| other.cmp(one));
    found.dedup();
    println!("{} rooms from {climbs} climbs, the best first\n", found.len());
    for (score, rows) in found {
        let knot = layout::parse(&rows).unwrap();
        let figures = story::figures(&knot, &Survey::new(&knot, wish.positions).unwrap());
        println!("{}\nscore {score}, {figures}\n", rows.join("\n"));
    }
    Ok(())
}

/// The best room without a fault that it passed through. `rate` is given a room and the score that it needs.
pub fn climb(
    sketch: &Sketch,
    rng: &mut Rng,
    mut may_go_on: impl FnMut() -> bool,
    rate: impl Fn(&[String], i32) -> Rating,
) -> Option<(i32, Vec<String>)> {
    let (mut room, mut score) = (sketch.random(rng), None);
    let (mut best, mut highest, mut idle) = (None, None, 0);
    // Near a summit, most changes lead to a room that has been rated before.
    let mut rated = FxHashMap::default();
    while idle < PATIENCE && may_go_on() {
        let mut changed = if score.is_some() { room.clone() } else { sketch.random(rng) };
        for _ in 0..rng.range(1, 2) {
            sketch.vary(&mut changed, rng);
        }
        let Some(rows) = sketch.rows(&changed) else { continue };
        idle += u32::from(score.is_some());
        let slack = if best.is_some() { POLISHING_SLACK } else { SLACK };
        let needed = score.map_or(HOPELESS + 1, |score: i32| score - rng.range(0, slack) * rng.range(0, slack) / slack);
        let rating = rated.entry(rows.concat()).or_insert(Err(i32::MAX));
        if rating.is_err_and(|most| most >= needed) {
            *rating = rate(&rows, needed);
        }
        let Some((new, is_sound)) = rating.ok().filter(|&(new, _)| new >= needed) else { continue };
        (room, score) = (changed, Some(new));
        if score > highest {
            (highest, idle) = (score, 0);
        }
        if is_sound {
            best = best.max(Some((new, rows)));
        }
    }
    best
}

fn rate(rows: &[String], brief: Brief, wish: &Wish, needed: i32) -> Rating {
    let knot = layout::parse(rows).or(Err(HOPELESS))?;
    let survey = winnable(&knot, wish.positions)?;
    let mut untold = wish.story.chars().peekable();
    for event in story::events(&knot, &survey.route()).concat().chars() {
        untold.next_if_eq(&event);
    }
    let mut tally = Tally::new(charm(&knot, &survey, brief, wish));
    tally.demand(FAULT_COST, untold.count());
    tally.with_criteria(rows, &survey, brief, wish.positions, needed)
}

/// A small room, near the wished length, with real choices and no laps.
fn charm(knot: &Knot, survey: &Survey, brief: Brief, wish: &Wish) -> i32 {
    let route = survey.route();
    let open_cells = looks::open_cells(knot).count() as i32;
    let shape = -10 * (route.len() as i32 - wish.steps).abs() - 3 * open_cells - 12 * story::laps(knot, &route) as i32;
    if brief.teaches {
        let excess = survey.positions.len().saturating_sub(MOST_TEACHING_POSITIONS / 2);
        return shape - excess.min(100) as i32 - 5 * survey.deepest_mistake() as i32;
    }
    shape - 4 * story::forced_steps(knot, &route) as i32
        + (10.0 * (survey.positions.len().min(1000) as f64).ln()) as i32
}
