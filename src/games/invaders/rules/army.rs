//! The invaders. One moves each tick, so the army ripples, and speeds up as it thins.

use super::tuning::{self, COLUMNS, INVADER_PITCH_PIXELS as PITCH, ROWS, Species};
use crate::console::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Life {
    /// Alive, but not on screen until the first sweep reaches it.
    Entering,
    Marching,
    Dead,
}

/// Its fields are narrow because rewind keeps many copies of the army.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invader {
    x: i16,
    y: i16,
    index: u8,
    steps: u8,
    life: Life,
}

impl Invader {
    /// The top left of its cell.
    pub fn cell(&self) -> (i32, i32) {
        (self.x.into(), self.y.into())
    }

    /// Its place in a sweep.
    pub fn index(&self) -> usize {
        self.index.into()
    }

    /// From 0 at the bottom.
    pub fn row(&self) -> usize {
        self.index() / COLUMNS
    }

    /// From 1 at the left.
    pub fn column(&self) -> usize {
        self.index() % COLUMNS + 1
    }

    /// Its place in `tuning::SPECIES`.
    pub fn species(&self) -> usize {
        self.row() / 2
    }

    /// The steps that it has taken, wrapping at 256.
    pub fn steps(&self) -> u32 {
        self.steps.into()
    }

    pub fn hit_box(&self) -> Rect {
        self.traits().hit_box.moved(self.x.into(), self.y.into())
    }

    fn traits(&self) -> &'static Species {
        &tuning::SPECIES[self.species()]
    }
}

/// The army stands still and the player cannot fire during an explosion, so there is never more than one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Explosion {
    pub invader: Invader,
    /// The ticks since the kill.
    pub age: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Army {
    /// Left to right, the bottom row first. A sweep moves each living one once, in this order.
    invaders: [Invader; ROWS * COLUMNS],
    living: usize,
    explosion: Option<Explosion>,
    /// Where this sweep puts the bottom left invader, living or not.
    anchor: (i32, i32),
    /// The pixels that each sweep moves the army to the right.
    step: i32,
    /// How many invaders this sweep has passed.
    swept: usize,
    /// Whether this sweep has touched the edge, so that the next drops and turns.
    at_edge: bool,
}

impl Army {
    pub fn new(wave: u32) -> Army {
        let [first_y, later_ys @ ..] = tuning::ARMY_FIRST_Y_PIXELS;
        let y = if wave < 2 { first_y } else { later_ys[(wave as usize - 2) % later_ys.len()] };
        let invader = |index| Invader { x: 0, y: 0, index: index as u8, steps: 0, life: Life::Entering };
        Army {
            invaders: std::array::from_fn(invader),
            living: ROWS * COLUMNS,
            explosion: None,
            anchor: (tuning::ARMY_FIRST_X_PIXELS, y),
            step: tuning::STEP_PIXELS,
            swept: 0,
            at_edge: false,
        }
    }

    /// The living invaders that are on screen, the bottom row first.
    pub fn marching(&self) -> impl Iterator<Item = &Invader> {
        self.invaders.iter().filter(|invader| invader.life == Life::Marching)
    }

    /// The lowest row that has an invader left.
    pub fn lowest_row(&self) -> impl Iterator<Item = &Invader> {
        let row = self.marching().next().map(Invader::row);
        self.marching().take_while(move |invader| Some(invader.row()) == row)
    }

    pub fn living(&self) -> usize {
        self.living
    }

    pub fn explosion(&self) -> Option<Explosion> {
        self.explosion
    }

    /// Where the first of the five rows is, even if it is empty.
    pub fn bottom_row_y(&self) -> i32 {
        self.anchor.1
    }

    /// The nearest column to `x`.
    pub fn column_at(&self, x: i32) -> usize {
        ((x - self.anchor.0).div_euclid(PITCH) + 1).clamp(1, COLUMNS as i32) as usize
    }

    pub fn lowest_in(&self, column: usize) -> Option<&Invader> {
        self.marching().find(|invader| invader.column() == column)
    }

    /// The invader that a missile touches. They stand too far apart for it to touch two.
    pub fn touched_by(&self, missile: Rect) -> Option<Invader> {
        for invader in self.marching() {
            // Comparing columns first is much cheaper than making 55 hit boxes.
            let in_cell = (0..PITCH).contains(&(missile.x - i32::from(invader.x)));
            if in_cell && invader.hit_box().overlaps(missile) {
                return Some(*invader);
            }
        }
        None
    }

    /// Returns the points that it was worth.
    pub fn kill(&mut self, invader: Invader) -> u32 {
        self.remove(invader);
        self.explosion = Some(Explosion { invader, age: 0 });
        invader.traits().points
    }

    /// Takes a living invader out, with no explosion.
    fn remove(&mut self, invader: Invader) {
        self.invaders[invader.index()].life = Life::Dead;
        self.living -= 1;
    }

    /// Ages the explosion, or else moves the next invader, unless the army is `waiting`. Returns the one that moved.
    pub fn tick(&mut self, waiting: bool) -> Option<Invader> {
        if let Some(explosion) = &mut self.explosion {
            explosion.age += 1;
            if explosion.age == tuning::INVADER_EXPLOSION_TICKS {
                self.explosion = None;
            }
            return None;
        }
        if waiting || self.living == 0 {
            return None;
        }
        if self.next_in_sweep().is_none() {
            self.begin_sweep();
        }
        let index = self.next_in_sweep()?;
        self.swept = index + 1;
        Some(self.move_invader(index))
    }

    fn next_in_sweep(&self) -> Option<usize> {
        (self.swept..self.invaders.len()).find(|&index| self.invaders[index].life != Life::Dead)
    }

    fn begin_sweep(&mut self) {
        if self.at_edge {
            self.at_edge = false;
            self.anchor.1 += tuning::DROP_PIXELS;
            self.step = if self.step > 0 {
                -tuning::STEP_PIXELS
            } else if self.living == 1 {
                tuning::LAST_INVADER_RIGHT_STEP_PIXELS
            } else {
                tuning::STEP_PIXELS
            };
        }
        self.anchor.0 += self.step;
        self.swept = 0;
    }

    fn move_invader(&mut self, index: usize) -> Invader {
        let invader = &mut self.invaders[index];
        invader.x = (self.anchor.0 + (invader.column() as i32 - 1) * PITCH) as i16;
        invader.y = (self.anchor.1 - invader.row() as i32 * PITCH) as i16;
        if invader.life == Life::Marching {
            invader.steps = invader.steps.wrapping_add(1);
        }
        invader.life = Life::Marching;
        let (left, right) = tuning::ARMY_EDGES_PIXELS;
        let hit_box = invader.hit_box();
        self.at_edge |= if self.step > 0 { hit_box.right() > right } else { hit_box.x <= left };
        *invader
    }

    #[cfg(test)]
    pub fn keep(&mut self, kept: impl Fn(&Invader) -> bool) {
        for invader in self.invaders {
            if invader.life != Life::Dead && !kept(&invader) {
                self.remove(invader);
            }
        }
    }
}
