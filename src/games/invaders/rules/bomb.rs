//! The three bomb slots. None is random: one aims, and two follow a list of columns.

use serde::Serialize;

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

/// What a slot needs to know to pick a column.
pub struct Situation {
    pub column_above_gun: usize,
    pub living: usize,
    pub saucer_out: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bomb {
    kind: Kind,
    phase: Phase,
    /// How often the bomb has fallen since its launch.
    moves: u32,
    /// How many entries of its list of columns the slot has used.
    columns_used: usize,
    /// The rolling slot skips one turn after each bomb.
    skips_turn: bool,
}

impl Bomb {
    /// In the order of their turns.
    pub fn slots() -> [Bomb; 3] {
        [Kind::Rolling, Kind::Plunger, Kind::Squiggly].map(|kind| Bomb {
            kind,
            phase: Phase::Idle,
            moves: 0,
            columns_used: 0,
            skips_turn: false,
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

    /// The part of a missile that lies on it.
    pub fn contact(&self, missile: Rect) -> Option<Rect> {
        self.hit_box()?.intersection(missile)
    }

    /// Whether this bomb is far enough on for another slot to launch.
    pub fn allows_another(&self, score: u32) -> bool {
        match self.phase {
            Phase::Idle | Phase::Bursting { ticks: tuning::BOMB_BURST_TICKS.., .. } => true,
            _ => self.moves >= reload_moves(score),
        }
    }

    /// Runs at the start of every tick. A slot cannot launch on the very tick on which its burst ends.
    pub fn age_burst(&mut self) {
        match &mut self.phase {
            Phase::Bursting { ticks: tuning::BOMB_BURST_TICKS.., .. } => self.phase = Phase::Idle,
            Phase::Bursting { ticks, .. } => *ticks += 1,
            _ => {}
        }
    }

    /// Uses up the slot's turn, and says whether it may launch on it.
    pub fn take_turn(&mut self) -> bool {
        if self.phase != Phase::Idle {
            return false;
        }
        let skipped = self.skips_turn;
        self.skips_turn = false;
        !skipped
    }

    /// The column to launch from, if any. An entry of a list is used up even if its column is empty.
    pub fn next_column(&mut self, situation: &Situation) -> Option<usize> {
        let list: &[usize] = match self.kind {
            Kind::Rolling => return Some(situation.column_above_gun),
            Kind::Plunger if situation.living > 1 => &tuning::PLUNGER_COLUMNS,
            Kind::Squiggly if !situation.saucer_out => &tuning::SQUIGGLY_COLUMNS,
            _ => return None,
        };
        let column = list[self.columns_used % list.len()];
        self.columns_used += 1;
        Some(column)
    }

    /// Drops a bomb from the invader whose cell is here.
    pub fn launch(&mut self, (x, y): (i32, i32)) {
        let (right, down) = tuning::BOMB_OFFSET_PIXELS;
        self.phase = Phase::Falling { x: x + right, y: y + down };
        self.moves = 0;
        self.skips_turn = self.kind == Kind::Rolling;
    }

    pub fn fall(&mut self, living: usize) {
        if let Phase::Falling { y, .. } = &mut self.phase {
            let fast = living <= tuning::BOMB_FAST_INVADERS;
            *y += if fast { tuning::BOMB_FAST_FALL_PIXELS } else { tuning::BOMB_FALL_PIXELS };
            self.moves += 1;
        }
    }

    /// Bursts a falling bomb, and returns the top left of the burst.
    pub fn burst(&mut self) -> Option<(i32, i32)> {
        let bomb = self.hit_box()?;
        let (x, y) = (bomb.x - 2, bomb.y + 2);
        self.phase = Phase::Bursting { x, y, ticks: 0 };
        Some((x, y))
    }

    /// Takes the bomb away. The slot keeps its place in its list of columns.
    pub fn clear(&mut self) {
        self.phase = Phase::Idle;
    }
}

fn reload_moves(score: u32) -> u32 {
    for (least_score, moves) in tuning::RELOAD_MOVES {
        if score >= least_score {
            return moves;
        }
    }
    0
}
