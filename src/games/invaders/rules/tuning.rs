//! Every number of the rules. They are the 1978 arcade machine's, from the Computer Archeology project's
//! disassembly of the Midway program. Positions are the top left of a cell, in pixels.

use std::ops::RangeInclusive;

use crate::console::Rect;

pub const ROWS: usize = 5;
pub const COLUMNS: usize = 11;
pub const INVADER_PITCH_PIXELS: i32 = 16;
pub const ARMY_FIRST_X_PIXELS: i32 = 24;
/// Of the bottom row, in waves 1 to 9. Later waves repeat these from the second.
pub const ARMY_FIRST_Y_PIXELS: [i32; 9] = [128, 152, 168, 176, 176, 176, 184, 184, 184];
pub const ARMY_EDGES_PIXELS: (i32, i32) = (9, 213);
pub const STEP_PIXELS: i32 = 2;
pub const LAST_INVADER_RIGHT_STEP_PIXELS: i32 = 3;
pub const DROP_PIXELS: i32 = 8;
pub const INVADER_EXPLOSION_TICKS: u32 = 16;
pub const WAVE_PAUSE_TICKS: u32 = 48;

pub struct Species {
    pub points: u32,
    /// Within the cell.
    pub hit_box: Rect,
}

/// From the bottom up, two rows each.
pub const SPECIES: [Species; 3] = [
    Species { points: 10, hit_box: Rect::new(2, 0, 12, 8) },
    Species { points: 20, hit_box: Rect::new(3, 0, 11, 8) },
    Species { points: 30, hit_box: Rect::new(4, 0, 8, 8) },
];

pub const GROUND_PIXELS: i32 = 239;
pub const PLAYER_Y_PIXELS: i32 = 216;
pub const PLAYER_X_PIXELS: (i32, i32) = (16, 185);
pub const PLAYER_HIT_BOX: Rect = Rect::new(2, 0, 13, 8);
/// From the left of the player's cell.
pub const GUN_PIXELS: i32 = 8;
pub const ENTRY_TICKS: u32 = 128;
/// No bomb is launched for this long after the player appears.
pub const GRACE_TICKS: u32 = 48;
pub const PLAYER_EXPLOSION_TICKS: u32 = 60;
pub const LIVES: u32 = 3;
pub const EXTRA_LIFE_POINTS: u32 = 1500;

pub const MISSILE_HIT_BOX: Rect = Rect::new(0, 0, 1, 4);
pub const MISSILE_FIRST_Y_PIXELS: i32 = 212;
pub const MISSILE_LAST_Y_PIXELS: i32 = 36;
pub const MISSILE_CLIMB_PIXELS: i32 = 4;
pub const MISSILE_BURST_TICKS: u32 = 16;

pub const BOMB_HIT_BOX: Rect = Rect::new(0, 0, 3, 7);
pub const BOMB_OFFSET_PIXELS: (i32, i32) = (7, 10);
pub const BOMB_FALL_PIXELS: i32 = 4;
pub const BOMB_FAST_FALL_PIXELS: i32 = 5;
/// Bombs fall fast once this few invaders are left.
pub const BOMB_FAST_INVADERS: usize = 8;
pub const BOMB_LAST_Y_PIXELS: i32 = 227;
pub const BOMB_DEADLY_Y_PIXELS: RangeInclusive<i32> = 210..=218;
pub const BOMB_BURST_TICKS: u32 = 12;
/// The least score for each rate, and the moves that the other bombs must have made before another is launched.
pub const RELOAD_MOVES: [(u32, u32); 5] = [(3100, 7), (2100, 8), (1100, 11), (300, 16), (0, 48)];
pub const PLUNGER_COLUMNS: [usize; 16] = [1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8];
pub const SQUIGGLY_COLUMNS: [usize; 15] = [11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10];

pub const SAUCER_HIT_BOX: Rect = Rect::new(4, 0, 16, 8);
pub const SAUCER_Y_PIXELS: i32 = 40;
pub const SAUCER_X_PIXELS: (i32, i32) = (9, 192);
pub const SAUCER_STEP_PIXELS: i32 = 2;
pub const SAUCER_STEP_TICKS: u32 = 3;
/// The saucer's timer runs once the army's bottom row is below this.
pub const SAUCER_ARMY_Y_PIXELS: i32 = 128;
pub const SAUCER_CALL_TICKS: u32 = 1536;
pub const SAUCER_LEAST_INVADERS: usize = 8;
pub const SAUCER_EXPLOSION_TICKS: u32 = 21;
pub const SAUCER_VALUE_TICKS: u32 = 72;
/// By the number of missiles fired in the wave, repeating.
pub const SAUCER_POINTS: [u32; 15] = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];

pub const SHIELD_X_PIXELS: [i32; 4] = [32, 77, 122, 167];
pub const SHIELD_Y_PIXELS: i32 = 192;
