//! Climbs from a random room toward one that has no fault and is worth reading.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::criteria::{self, Brief, MOST_TEACHING_POSITIONS};
use super::room::Sketch;
use super::story;
use super::survey::Survey;
use crate::console::Rng;
use crate::games::caterpillar::knots::rules::{Ground, Knot, layout};

/// A climb ends after this many changes that have not bettered it.
const PATIENCE: u32 = 1500;
/// A change that is worse by up to this much may be kept, to get off a small hill.
const SLACK: i32 = 25;
const FAULT_COST: i32 = 60;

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
    while Instant::now() < deadline {
        found.extend(climb(&sketch, brief, wish, deadline, &mut rng));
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

/// The best room without a fault that it passed through.
fn climb(sketch: &Sketch, brief: Brief, wish: &Wish, deadline: Instant, rng: &mut Rng) -> Option<(i32, Vec<String>)> {
    let (mut room, mut score) = (sketch.random(rng), None);
    let (mut best, mut highest, mut idle) = (None, None, 0);
    while idle < PATIENCE && Instant::now() < deadline {
        let mut changed = if score.is_some() { room.clone() } else { sketch.random(rng) };
        for _ in 0..rng.range(1, 2) {
            sketch.vary(&mut changed, rng);
        }
        let Some(rows) = sketch.rows(&changed) else { continue };
        idle += u32::from(score.is_some());
        let needed = score.map_or(i32::MIN, |score: i32| score - rng.range(0, SLACK) * rng.range(0, SLACK) / SLACK);
        let Some((new, is_sound)) = rate(&rows, brief, wish, needed) else { continue };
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

/// A score, and whether the room has no fault. `None` if it cannot be won or scores less than is `needed`.
fn rate(rows: &[String], brief: Brief, wish: &Wish, needed: i32) -> Option<(i32, bool)> {
    let knot = layout::parse(rows).ok()?;
    let survey = Survey::new(&knot, wish.positions)?;
    let fewest = survey.fewest()?;
    let mut untold = wish.story.chars().peekable();
    for event in story::events(&knot, &survey.route()).concat().chars() {
        untold.next_if_eq(&event);
    }
    let (charm, mut faults) = (charm(&knot, &survey, brief, wish), untold.count());
    let score = |faults: usize| Some(charm - FAULT_COST * faults as i32).filter(|&score| score >= needed);
    // The dearer checks are made only while the room can still reach the score.
    score(faults)?;
    faults += criteria::faults_of_play(&survey, brief).len();
    score(faults)?;
    faults += criteria::faults_of_parts(rows, fewest, brief, wish.positions).len();
    Some((score(faults)?, faults == 0))
}

/// A small room, near the wished length, with real choices and no laps.
fn charm(knot: &Knot, survey: &Survey, brief: Brief, wish: &Wish) -> i32 {
    let route = survey.route();
    let open_cells = knot.cells().filter(|&cell| knot.ground(cell) != Ground::Wall).count() as i32;
    let shape = -10 * (route.len() as i32 - wish.steps).abs() - 3 * open_cells - 12 * story::laps(knot, &route) as i32;
    if brief.teaches {
        let excess = survey.positions.len().saturating_sub(MOST_TEACHING_POSITIONS / 2);
        return shape - excess.min(100) as i32 - 5 * survey.deepest_mistake() as i32;
    }
    shape - 4 * story::forced_steps(knot, &route) as i32
        + (10.0 * (survey.positions.len().min(1000) as f64).ln()) as i32
}
