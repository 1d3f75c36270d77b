//! Goes for the nearest cabbage after which it can still outlive its own length, and then for the way out.

use std::collections::{HashMap, HashSet, VecDeque};

use serde::Deserialize;

use crate::support::Pipe;
use crate::support::luck::Luck;

type Cell = (i32, i32);

const WAYS: [(&str, Cell); 4] = [("right", (1, 0)), ("down", (0, 1)), ("left", (-1, 0)), ("up", (0, -1))];

#[derive(Clone, Deserialize)]
pub struct World {
    pub map: Vec<String>,
    pub body: VecDeque<Cell>,
    pub heading: String,
    pub steps: u32,
    pub growing: usize,
    pub psychedelic: u32,
    pub cabbages: Vec<Cabbage>,
}

#[derive(Clone, Deserialize)]
pub struct Cabbage {
    x: i32,
    y: i32,
    good: bool,
}

impl World {
    pub fn good_left(&self) -> usize {
        self.cabbages.iter().filter(|cabbage| cabbage.good).count()
    }

    fn ground(&self, (x, y): Cell) -> u8 {
        self.map.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)).copied().unwrap_or(b'#')
    }

    fn has(&self, cell: Cell, good: bool) -> bool {
        self.cabbages.iter().any(|cabbage| (cabbage.x, cabbage.y) == cell && cabbage.good == good)
    }

    /// The shortest path to each cell, and to each side of a cabbage, nearest first, allowing for the tail moving on.
    fn paths(&self) -> Vec<Vec<Cell>> {
        let free_after: HashMap<Cell, usize> =
            self.body.iter().rev().enumerate().map(|(at, &cell)| (cell, at + self.growing)).collect();
        let (mut paths, mut seen, mut next) = (vec![vec![self.body[0]]], HashSet::new(), 0);
        while let Some(path) = paths.get(next).cloned() {
            let (x, y) = path[path.len() - 1];
            // The preference changes now and then, or it could circle for ever.
            let mut ways = WAYS;
            ways.rotate_left(self.steps as usize / 23 % 4);
            for cell in ways.map(|(_, (right, down))| (x + right, y + down)) {
                let vacant = free_after.get(&cell).is_none_or(|&steps| steps < path.len());
                if vacant
                    && self.ground(cell) != b'#'
                    && !self.has(cell, false)
                    && !path.contains(&cell)
                    && seen.insert((cell, self.has(cell, true).then_some((x, y))))
                {
                    paths.push([&path[..], &[cell]].concat());
                }
            }
            next += 1;
        }
        paths.split_off(1)
    }

    fn after(&self, path: &[Cell]) -> World {
        let mut world = self.clone();
        for &cell in &path[1..] {
            world.growing += if world.has(cell, true) { 2 } else { 0 };
            world.cabbages.retain(|cabbage| (cabbage.x, cabbage.y) != cell);
            world.body.push_front(cell);
            match world.growing {
                0 => drop(world.body.pop_back()),
                _ => world.growing -= 1,
            }
        }
        world
    }

    /// Extends `trail`, which runs from tail to head, as far as `steps` and `budget` allow. Returns the steps survived.
    fn survive(&self, ways: &[Cell; 4], trail: &mut Vec<Cell>, length: usize, steps: usize, budget: &mut u32) -> usize {
        let (x, y) = trail[trail.len() - 1];
        let mut best = 0;
        for cell in ways.map(|(right, down)| (x + right, y + down)) {
            let body = &trail[trail.len().saturating_sub(length - 1)..];
            if best < steps
                && *budget > 0
                && self.ground(cell) != b'#'
                && !self.has(cell, false)
                && !body.contains(&cell)
            {
                let length = length + if self.has(cell, true) && !trail.contains(&cell) { 2 } else { 0 };
                *budget -= 1;
                trail.push(cell);
                best = best.max(1 + self.survive(ways, trail, length, steps - 1, budget));
                trail.pop();
            }
        }
        best
    }

    /// 0 if it can outlive its own length with room to spare, and otherwise by how many steps it falls short.
    fn danger(&self) -> usize {
        let (mut trail, length) = (self.body.iter().rev().copied().collect(), self.body.len() + self.growing);
        // A search can waste its budget in one pocket, so it is tried with each direction first.
        let (mut ways, mut least) = (WAYS.map(|(_, way)| way), usize::MAX);
        for _ in 0..4 {
            if least > 0 {
                least = least.min(length + 12 - self.survive(&ways, &mut trail, length, length + 12, &mut 3000));
                ways.rotate_left(1);
            }
        }
        least
    }

    fn best_way(&self) -> Option<&'static str> {
        let paths = self.paths();
        let wanted = |cell: Cell| if self.good_left() == 0 { self.ground(cell) == b',' } else { self.has(cell, true) };
        let goals = paths.iter().filter(|path| wanted(path[path.len() - 1])).take(12);
        let stalling = paths.iter().filter(|path| path.len() == 2);
        let mut ways = goals.chain(stalling.clone());
        let danger = |path: &&Vec<Cell>| self.after(path).danger();
        let path = ways
            .find(|path| danger(path) == 0 && self.after(&path[..2]).danger() == 0)
            .or_else(|| stalling.min_by_key(danger))?;
        WAYS.iter().find(|(_, (right, down))| (path[0].0 + right, path[0].1 + down) == path[1]).map(|way| way.0)
    }
}

pub fn play_until(pipe: &mut Pipe, stop: impl Fn(&World) -> bool) {
    play_with_error(pipe, 0.0, stop);
}

/// Aims each press at the middle of its step, and misses by `deviation` ticks. Only being late does harm.
pub fn play_with_error(pipe: &mut Pipe, deviation: f64, stop: impl Fn(&World) -> bool) {
    let mut luck = Luck::new(pipe.number("seed"));
    loop {
        let world: World = pipe.world();
        if !pipe.is_playing() || stop(&world) || world.steps > 3000 {
            return;
        }
        match world.best_way().filter(|&way| way != world.heading) {
            Some(way) => {
                let wait = (3 + luck.error(deviation)).max(0);
                pipe.send(&wait.to_string()).send(&format!("1 {way}")).send(&(7 - wait).max(0).to_string())
            }
            None => pipe.send("8"),
        };
        while pipe.is_playing() && pipe.state["world"]["steps"] == world.steps {
            pipe.send("1");
        }
    }
}
