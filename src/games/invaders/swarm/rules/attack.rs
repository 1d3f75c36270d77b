//! A boss's attacks. Each is laid out in full as it is announced, so what is shown is what will come.

use serde::Serialize;

use super::cannon::{LEFTMOST, RIGHTMOST};
use super::hazard::{Bomb, FINE, Harm, Hazards, Lane};
use super::tuning::WIDTH;
use crate::console::{Point, Rng};

/// No attack does anything sooner.
pub const WARNING_TICKS: i32 = 40;
/// A lobbed lump is in the air for this long.
pub const LOB_TICKS: i32 = 36;
pub const SLAM_TICKS: i32 = 36;
const RAIN_GAP_PIXELS: i32 = 44;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Left,
    Right,
    /// It covers the body from below.
    Guard,
    Body,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// So many bombs, one after another, at where the cannon was.
    Volley(i32),
    /// So many at once, side by side.
    Fan(i32),
    /// A sprinkler, which crosses the ground so many times.
    Sweep(i32),
    /// A curtain from the sky, with a gap near each cannon.
    Rain,
    /// So many lumps, which leave puddles.
    Lob(i32),
    /// So many columns at once.
    Jets(i32),
    /// Columns that close in from both sides, and leave the cannon's neighbourhood for last.
    Pincer,
    /// The boss drops onto the cannon.
    Slam,
}

pub struct Aim<'a> {
    pub from: Point,
    /// The column of the cannon that it is meant for.
    pub target: i32,
    /// Of every cannon that is standing.
    pub cannons: &'a [i32],
    pub speed: i32,
}

/// So many columns, `pitch` apart, with one on the target. Those off the screen are left out.
fn row_about(target: i32, count: i32, pitch: i32) -> impl Iterator<Item = i32> {
    (0..count).map(move |place| target + (place - count / 2) * pitch).filter(|x| (0..WIDTH).contains(x))
}

impl Attack {
    pub fn lay(self, aim: &Aim, rng: &mut Rng, hazards: &mut Hazards) {
        let &Aim { from, target, speed, .. } = aim;
        let bomb = |x, later| Bomb::toward(from, x, speed, WARNING_TICKS + later);
        let reach = Bomb::reach(from);
        let spray = |shift, count, pitch| {
            row_about(target.clamp(*reach.start(), *reach.end()) + shift, count, pitch).filter(|x| reach.contains(x))
        };
        let lane = |harm, x, width, later, ticks| Lane { harm, x, width, from, wait: WARNING_TICKS + later, ticks };
        match self {
            Attack::Volley(count) => hazards.bombs.extend((0..count).map(|shot| bomb(target, shot * 9))),
            Attack::Fan(count) => hazards.bombs.extend(spray(0, count, 40).map(|x| bomb(x, 0))),
            Attack::Sweep(passes) => {
                for pass in 0..passes {
                    let way = if pass % 2 == 0 { 1 } else { -1 };
                    let columns = spray(pass % 2 * 9, 7, way * 44).zip(pass * 7..);
                    hazards.bombs.extend(columns.map(|(x, shot)| bomb(x, shot * 6)));
                }
            }
            Attack::Rain => {
                let room = RIGHTMOST - LEFTMOST - RAIN_GAP_PIXELS;
                let gap_near = |&x: &i32| {
                    let offset = rng.range(34, 60) * (2 * rng.range(0, 1) - 1);
                    if (x + offset - WIDTH / 2).abs() > room / 2 { x - offset } else { x + offset }
                };
                let gaps = Vec::from_iter(aim.cannons.iter().map(gap_near));
                let is_wet = |x: &i32| gaps.iter().all(|gap| (x - gap).abs() > RAIN_GAP_PIXELS / 2);
                let columns = row_about(target, 2 * WIDTH / 14 + 1, 14).filter(is_wet);
                hazards.bombs.extend(columns.map(|x| Bomb::toward((x, 8), x, speed + FINE / 2, WARNING_TICKS)));
            }
            Attack::Lob(count) => {
                let puddle = |(x, lump)| lane(Harm::Puddle, x, 28, LOB_TICKS + lump * 8, 70);
                hazards.lanes.extend(row_about(target, count, 72).zip(0..).map(puddle));
            }
            Attack::Jets(count) => {
                hazards.lanes.extend(row_about(target, count, 56).map(|x| lane(Harm::Jet, x, 14, 12, 36)))
            }
            Attack::Pincer => {
                let jet = |x: i32| lane(Harm::Jet, x, 14, 12 + (3 - (x - target).abs() / 44) * 16, 24);
                hazards.lanes.extend(row_about(target, 7, 44).map(jet));
            }
            Attack::Slam => hazards.lanes.push(lane(Harm::Slam, target.clamp(40, WIDTH - 40), 76, 30, SLAM_TICKS)),
        }
    }
}
