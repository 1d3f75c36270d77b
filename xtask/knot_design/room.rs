//! A room that is being varied: a sketch, with its `?` cells filled in.

use crate::console::Rng;
use crate::games::caterpillar::knots::rules::layout::BODY;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};

/// Stands for a flap that may face any way.
const ANY_FLAP: char = 'F';
const FLAPS: [char; 4] = ['N', 'E', 'S', 'W'];

pub struct Sketch {
    fixed: Vec<String>,
    free: Vec<Cell>,
    parts: Vec<char>,
    /// The least and most segments, unless the body is drawn.
    length: Option<(i32, i32)>,
    /// What a free cell can be when no part is on it.
    grounds: Vec<char>,
}

#[derive(Clone)]
pub struct Room {
    ground: Grid<char>,
    parts: Vec<(Cell, char)>,
    body: Vec<Cell>,
}

pub fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.range(0, items.len() as i32 - 1) as usize]
}

impl Sketch {
    /// `None` if no cell is free.
    pub fn new(rows: &[String], parts: &str, length: (i32, i32), has_water: bool) -> Option<Sketch> {
        let mut free = Vec::new();
        for (row, y) in rows.iter().zip(0..) {
            free.extend(row.match_indices('?').map(|(x, _)| Cell(x as i8, y)));
        }
        let lacks = |symbol| !rows.iter().any(|row| row.contains(symbol));
        let parts = parts.chars().chain(lacks('X').then_some('X')).collect();
        let grounds = if has_water { "..#ww" } else { "..#" }.chars().collect();
        (!free.is_empty()).then(|| Sketch {
            fixed: rows.to_vec(),
            free,
            parts,
            length: lacks('@').then_some(length),
            grounds,
        })
    }

    pub fn random(&self, rng: &mut Rng) -> Room {
        let mut ground = Grid::filled('#');
        for &cell in &self.free {
            ground[cell] = pick(&self.grounds, rng);
        }
        let parts = self.parts.iter().map(|&part| (pick(&self.free, rng), turned(part, rng))).collect();
        Room { ground, parts, body: self.random_body(rng) }
    }

    fn random_body(&self, rng: &mut Rng) -> Vec<Cell> {
        let Some((least, most)) = self.length else { return Vec::new() };
        let mut body = vec![pick(&self.free, rng)];
        for number in 1..rng.range(least, most) as usize {
            let around = body[number - 1].neighbours().into_iter();
            let open = Vec::from_iter(around.filter(|cell| self.free.contains(cell) && !body.contains(cell)));
            body.push(if open.is_empty() { body[0] } else { pick(&open, rng) });
        }
        body
    }

    pub fn vary(&self, room: &mut Room, rng: &mut Rng) {
        let part = rng.range(0, room.parts.len() as i32 - 1) as usize;
        match rng.range(0, 9) {
            0..=1 if !room.parts.is_empty() => {
                room.parts[part] = (pick(&self.free, rng), turned(self.parts[part], rng))
            }
            2..=3 if !room.parts.is_empty() => {
                room.parts[part].0 = room.parts[part].0.toward(pick(&Direction::ALL, rng))
            }
            4 if !room.body.is_empty() => room.body = self.random_body(rng),
            5 if !room.body.is_empty() => {
                if rng.range(0, 1) == 0 {
                    room.body.reverse();
                }
                room.body.insert(0, room.body[0].toward(pick(&Direction::ALL, rng)));
                // It crawls on, and may grow or shrink by a segment.
                let (least, most) = self.length.unwrap_or_default();
                room.body.truncate((room.body.len() as i32 - rng.range(0, 2)).clamp(least, most) as usize);
            }
            // Walls and ponds spread.
            6 => {
                let cell = pick(&self.free, rng);
                room.ground[cell] = room.ground.get(cell.toward(pick(&Direction::ALL, rng))).unwrap_or('#');
            }
            _ => room.ground[pick(&self.free, rng)] = pick(&self.grounds, rng),
        }
    }

    /// `None` if two things share a cell, or one is where the sketch has something else.
    pub fn rows(&self, room: &Room) -> Option<Vec<String>> {
        let things = Vec::from_iter(room.body.iter().copied().zip(BODY.chars()).chain(room.parts.iter().copied()));
        let mut symbols = room.ground.clone();
        for (number, &(cell, symbol)) in things.iter().enumerate() {
            if !self.free.contains(&cell) || things[..number].iter().any(|&(other, _)| other == cell) {
                return None;
            }
            symbols[cell] = symbol;
        }
        let fill = |symbol, cell| if symbol == '?' { symbols[cell] } else { symbol };
        let row = |(row, y): (&String, i8)| row.chars().zip(0..).map(|(symbol, x)| fill(symbol, Cell(x, y))).collect();
        Some(self.fixed.iter().zip(0..).map(row).collect())
    }
}

fn turned(part: char, rng: &mut Rng) -> char {
    if part == ANY_FLAP { pick(&FLAPS, rng) } else { part }
}
