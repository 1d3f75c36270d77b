//! Looks a short way ahead for the best moment to leap, and then misses that moment as a person would.

use serde::Deserialize;

use crate::support::Pipe;
use crate::support::luck::Luck;

/// It commits to a leap this long beforehand: 200 ms.
const REACTION_TICKS: i64 = 12;

#[derive(Deserialize)]
pub struct World {
    cat: Place,
    speed: i32,
    pub invincible: i32,
    columns: Vec<Column>,
    pickups: Vec<Pickup>,
}

#[derive(Deserialize)]
struct Place {
    x: i32,
    y: i32,
}

#[derive(Deserialize)]
struct Pickup {
    kind: String,
    x: i32,
    y: i32,
}

#[derive(Deserialize)]
struct Column {
    x: i32,
    w: i32,
    gap_top: i32,
    gap_bottom: i32,
}

impl World {
    /// The least clearance on the way, in pixels, if the next leap comes after `wait` ticks and later ones are well timed.
    fn clearance(&self, (mut y, mut speed, mut x): (i32, i32, i32), wait: i64, leaps: u32) -> i32 {
        let mut least = 99;
        for tick in 0..wait + 12 {
            speed = (if tick == wait { -2725 } else { speed } + 150).min(4000);
            (y, x) = ((y + speed).max(0), x + 1);
            let top = y / 1000;
            for column in &self.columns {
                let apart = (column.x - x - 9).max(x + 1 - column.x - column.w);
                let inside = (top - column.gap_top + 1).min(column.gap_bottom - top - 9);
                least = least.min(if apart > 0 { inside.max(2 * apart) } else { inside });
            }
            // A potion is worth a narrow squeeze to avoid, but not a crash.
            let drunk = self
                .pickups
                .iter()
                .any(|bottle| bottle.kind == "potion" && (bottle.x - 1 - x).abs() < 11 && (bottle.y - top).abs() < 12);
            least = least.min(if drunk { 5 } else { 154 - top });
        }
        if leaps == 0 || least <= 0 {
            return least;
        }
        least.min((0..40).step_by(3).map(|wait| self.clearance((y, speed, x), wait, leaps - 1)).max().unwrap())
    }

    fn best_wait(&self) -> i64 {
        let now = (self.cat.y * 1000 + 500, self.speed, self.cat.x);
        let next = self.columns.iter().find(|column| column.x + column.w > self.cat.x).unwrap();
        // Far from a column every choice is safe, and it keeps level with the gap.
        let off_level = |wait: i64| {
            let y = (0..wait).fold((now.0, now.1), |(y, speed), _| (y + (speed + 150).min(4000), speed + 150)).0 / 1000;
            (y - (next.gap_top + next.gap_bottom) / 2 - 6).abs()
        };
        (0..48).max_by_key(|&wait| (self.clearance(now, wait, 2).min(14), -off_level(wait))).unwrap()
    }
}

/// Flies until it crashes or has this many points. Each leap is early or late by `deviation` ticks.
pub fn fly(pipe: &mut Pipe, deviation: f64, points: u64) {
    let mut luck = Luck::new(pipe.number("seed"));
    pipe.tap("a").send("5");
    while pipe.is_playing() && pipe.number("score") < points {
        match pipe.world::<World>().best_wait() {
            wait if wait > REACTION_TICKS => pipe.send(&(wait - REACTION_TICKS).to_string()),
            wait => pipe.send(&(wait + luck.error(deviation)).max(0).to_string()).send("1 a").send("5"),
        };
    }
}
