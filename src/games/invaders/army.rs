//! The invaders. One moves each tick, so the army ripples, and speeds up as it thins.

use super::collision::{self, Impact, Target};
use super::tuning::{self, COLUMNS, INVADER_PITCH_PIXELS as PITCH, ROWS};
use crate::console::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Life {
    /// The first sweep has not reached it yet.
    Coming,
    Marching,
    /// With the ticks left.
    Exploding(u32),
    Dead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invader {
    x: i16,
    y: i16,
    number: u8,
    picture: u8,
    life: Life,
}

impl Invader {
    pub fn cell(&self) -> (i32, i32) {
        (self.x.into(), self.y.into())
    }

    /// From 0 at the bottom.
    pub fn row(&self) -> usize {
        usize::from(self.number) / COLUMNS
    }

    /// From 1 at the left.
    pub fn column(&self) -> usize {
        usize::from(self.number) % COLUMNS + 1
    }

    pub fn species(&self) -> usize {
        self.row() / 2
    }

    pub fn picture(&self) -> u32 {
        self.picture.into()
    }

    pub fn life(&self) -> Life {
        self.life
    }

    pub fn hit_box(&self) -> Rect {
        tuning::SPECIES[self.species()].1.moved(self.x.into(), self.y.into())
    }

    fn is_living(&self) -> bool {
        matches!(self.life, Life::Coming | Life::Marching)
    }
}

impl Target for Invader {
    fn contact(&self, shot: Rect) -> Option<Rect> {
        self.hit_box().intersection(shot).filter(|_| self.life == Life::Marching)
    }

    fn hit(&mut self) -> Impact {
        self.life = Life::Exploding(tuning::INVADER_EXPLOSION_TICKS);
        Impact::Killed { points: tuning::SPECIES[self.species()].0 }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Army {
    /// Left to right, the bottom row first.
    invaders: [Invader; ROWS * COLUMNS],
    /// Where this sweep puts the bottom left invader, living or not.
    anchor: (i32, i32),
    step: i32,
    /// How many invaders this sweep has passed.
    swept: usize,
    at_edge: bool,
}

impl Army {
    pub fn new(wave: u32) -> Army {
        let heights = tuning::ARMY_FIRST_Y_PIXELS;
        let y = heights[(wave as usize).checked_sub(2).map_or(0, |later| 1 + later % (heights.len() - 1))];
        Army {
            invaders: std::array::from_fn(|number| Invader {
                x: 0,
                y: 0,
                number: number as u8,
                picture: 0,
                life: Life::Coming,
            }),
            anchor: (tuning::ARMY_FIRST_X_PIXELS, y),
            step: tuning::STEP_PIXELS,
            swept: 0,
            at_edge: false,
        }
    }

    pub fn invaders(&self) -> &[Invader] {
        &self.invaders
    }

    pub fn marching(&self) -> impl Iterator<Item = &Invader> {
        self.invaders.iter().filter(|invader| invader.life == Life::Marching)
    }

    pub fn targets(&mut self) -> impl Iterator<Item = &mut dyn Target> {
        collision::all(&mut self.invaders)
    }

    pub fn living(&self) -> usize {
        self.invaders.iter().filter(|invader| invader.is_living()).count()
    }

    pub fn is_exploding(&self) -> bool {
        self.invaders.iter().any(|invader| matches!(invader.life, Life::Exploding(_)))
    }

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

    pub fn ticks_a_note(&self) -> Option<u32> {
        tuning::MARCH_TICKS.iter().find(|&&(least, _)| self.living() >= least).map(|&(_, ticks)| ticks)
    }

    /// Burns an explosion down, or else moves the next invader, unless the army is `waiting`. Returns the one that moved.
    pub fn tick(&mut self, waiting: bool) -> Option<Invader> {
        let exploding = self.is_exploding();
        for invader in &mut self.invaders {
            if let Life::Exploding(ticks) = invader.life {
                invader.life = if ticks > 1 { Life::Exploding(ticks - 1) } else { Life::Dead };
            }
        }
        if exploding || waiting || self.living() == 0 {
            return None;
        }
        if !self.invaders[self.swept..].iter().any(Invader::is_living) {
            self.begin_sweep();
        }
        let invader = self.invaders[self.swept..].iter_mut().find(|invader| invader.is_living())?;
        invader.x = (self.anchor.0 + (invader.column() as i32 - 1) * PITCH) as i16;
        invader.y = (self.anchor.1 - invader.row() as i32 * PITCH) as i16;
        invader.picture ^= u8::from(invader.life == Life::Marching);
        invader.life = Life::Marching;
        let (hit_box, (left, right)) = (invader.hit_box(), tuning::ARMY_EDGES_PIXELS);
        self.at_edge |= if self.step > 0 { hit_box.right() > right } else { hit_box.x <= left };
        self.swept = usize::from(invader.number) + 1;
        Some(*invader)
    }

    fn begin_sweep(&mut self) {
        if std::mem::take(&mut self.at_edge) {
            let rightward =
                if self.living() == 1 { tuning::LAST_INVADER_RIGHT_STEP_PIXELS } else { tuning::STEP_PIXELS };
            self.step = if self.step > 0 { -tuning::STEP_PIXELS } else { rightward };
            self.anchor.1 += tuning::DROP_PIXELS;
        }
        self.anchor.0 += self.step;
        self.swept = 0;
    }

    #[cfg(test)]
    pub fn keep(&mut self, kept: impl Fn(&Invader) -> bool) {
        self.invaders.iter_mut().filter(|invader| !kept(invader)).for_each(|invader| invader.life = Life::Dead);
    }
}
