//! The three bomb slots. None is random: one aims, and two follow a list of columns.

use serde::Serialize;

use super::collision::{Impact, Target};
use super::tuning;
use crate::console::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rolling,
    Plunger,
    Squiggly,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Idle,
    Falling {
        x: i32,
        y: i32,
    },
    /// The top left of the burst, and the ticks since it began.
    Bursting {
        x: i32,
        y: i32,
        ticks: u32,
    },
}

/// What a slot goes by when it picks a column.
pub struct Outlook {
    pub column_above_gun: usize,
    pub living: usize,
    pub saucer_out: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bomb {
    kind: Kind,
    phase: Phase,
    moves: u32,
    /// How many entries of its list of columns it has used.
    used: usize,
    /// The rolling slot passes up the turn after each bomb.
    resting: bool,
}

impl Bomb {
    /// In the order of their turns.
    pub fn slots() -> [Bomb; 3] {
        [Kind::Rolling, Kind::Plunger, Kind::Squiggly].map(|kind| Bomb {
            kind,
            phase: Phase::Idle,
            moves: 0,
            used: 0,
            resting: false,
        })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn hit_box(&self) -> Option<Rect> {
        if let Phase::Falling { x, y } = self.phase { Some(tuning::BOMB_HIT_BOX.moved(x, y)) } else { None }
    }

    /// Whether it is far enough on for another slot to launch.
    pub fn allows_another(&self, score: u32) -> bool {
        let needed = tuning::RELOAD_MOVES.iter().find(|&&(least, _)| score >= least).map_or(0, |&(_, moves)| moves);
        match self.phase {
            Phase::Idle | Phase::Bursting { ticks: tuning::BOMB_BURST_TICKS.., .. } => true,
            _ => self.moves >= needed,
        }
    }

    /// Runs at the start of every tick. A slot cannot launch on the very tick on which its burst ends.
    pub fn cool(&mut self) {
        match &mut self.phase {
            Phase::Bursting { ticks: tuning::BOMB_BURST_TICKS.., .. } => self.phase = Phase::Idle,
            Phase::Bursting { ticks, .. } => *ticks += 1,
            _ => {}
        }
    }

    /// Uses an idle slot's turn, and says whether it may launch on it.
    pub fn is_ready(&mut self) -> bool {
        self.phase == Phase::Idle && !std::mem::take(&mut self.resting)
    }

    /// Uses up an entry of its list.
    pub fn next_column(&mut self, outlook: &Outlook) -> Option<usize> {
        let list: &[usize] = match self.kind {
            Kind::Rolling => return Some(outlook.column_above_gun),
            Kind::Plunger if outlook.living > 1 => &tuning::PLUNGER_COLUMNS,
            Kind::Squiggly if !outlook.saucer_out => &tuning::SQUIGGLY_COLUMNS,
            _ => return None,
        };
        self.used += 1;
        Some(list[(self.used - 1) % list.len()])
    }

    /// From the invader whose cell is here.
    pub fn launch(&mut self, (x, y): (i32, i32)) {
        let (right, down) = tuning::BOMB_OFFSET_PIXELS;
        (self.phase, self.moves, self.resting) =
            (Phase::Falling { x: x + right, y: y + down }, 0, self.kind == Kind::Rolling);
    }

    pub fn fall(&mut self, living: usize) {
        if let Phase::Falling { y, .. } = &mut self.phase {
            *y += if living <= tuning::BOMB_FAST_INVADERS {
                tuning::BOMB_FAST_FALL_PIXELS
            } else {
                tuning::BOMB_FALL_PIXELS
            };
            self.moves += 1;
        }
    }

    /// Returns the top left of the burst.
    pub fn burst(&mut self) -> (i32, i32) {
        let (x, y) = self.hit_box().map_or((0, 0), |bomb| (bomb.x - 2, bomb.y + 2));
        self.phase = Phase::Bursting { x, y, ticks: 0 };
        (x, y)
    }

    /// Keeps its place in its list.
    pub fn clear(&mut self) {
        self.phase = Phase::Idle;
    }
}

impl Target for Bomb {
    fn contact(&self, shot: Rect) -> Option<Rect> {
        self.hit_box()?.intersection(shot)
    }

    fn hit(&mut self) -> Impact {
        let (x, y) = self.burst();
        Impact::Intercepted(x, y)
    }
}
