//! The numbers of the released rules.

pub const STEPS_PER_SECOND: u32 = 7;
pub const FLINCH_TICKS: u32 = 4;
pub const FIRST_LENGTH_CELLS: usize = 4;
pub const GROWTH_CELLS: u32 = 2;

pub const GOOD_COUNT: usize = 26;
pub const POISON_COUNT: usize = 10;
pub const PSYCHEDELIC_COUNT: usize = 2;

pub const TRIP_TICKS: u32 = 360;
pub const TRIP_FADE_TICKS: u32 = 100;
pub const TRIP_POINTS_FACTOR: u32 = 2;

pub const GOOD_POINTS: u32 = 10;
pub const SPECIAL_POINTS: u32 = 25;
/// The multiplier grows with each bite that comes within this many steps of the last.
pub const COMBO_STEPS: u32 = 6;
pub const MOST_MULTIPLIER: u32 = 8;
pub const POINTS_PER_SEGMENT_OUT: u32 = 10;
/// Escaping pays for each second that is left of this time.
pub const BONUS_SECONDS: u32 = 90;
pub const POINTS_PER_SECOND_SAVED: u32 = 20;

pub const GIANT_GROWTH_CELLS: u32 = 5;
pub const SPROUT_SHRINK_CELLS: usize = 6;
pub const HURRY_STEPS: u32 = 30;
pub const HURRIED_STEPS_PER_SECOND: u32 = 10;
/// A pumpkin is good for the first part of each cycle, and rotten for the rest.
pub const RIPENING_STEPS: u32 = 40;
pub const RIPE_STEPS: u32 = 25;
/// A slug moves one cell in this many of the caterpillar's steps.
pub const SLUG_STEPS: u32 = 3;
pub const PECK_STEPS: u32 = 32;
pub const PECK_WARNING_STEPS: u32 = 14;

pub const DUEL_ROUNDS: usize = 5;
pub const DUEL_GOOD_PAIRS: usize = 8;
pub const DUEL_POISON_PAIRS: usize = 3;
/// Being the first out is worth this many cabbages.
pub const DUEL_GATE_CABBAGES: u32 = 3;
pub const DUEL_COUNTDOWN_TICKS: u32 = 90;
pub const DUEL_RESULT_TICKS: u32 = 190;
