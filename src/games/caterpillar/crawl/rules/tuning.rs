//! The numbers of the rules. A pest, a boss or a mutation keeps its own beside it. An array has one for each season.

use crate::console::TICKS_PER_SECOND;
use crate::games::caterpillar::rules::tuning::FIRST_LENGTH_CELLS;

pub const SECOND: u32 = TICKS_PER_SECOND;

pub const GARDENS: u32 = 16;
/// The last of them is the boss's.
pub const GARDENS_PER_SEASON: u32 = 4;

/// No hit or price leaves less. A hit at this length ends the run.
pub const LEAST_LENGTH: u32 = FIRST_LENGTH_CELLS as u32;
pub const MOST_LENGTH: u32 = 60;
pub const DASH_STEPS_PER_SECOND: u32 = 30;
pub const FLINCH_TICKS: u32 = 4;
/// Riding on the body for longer than this is a bite.
pub const MOST_RIDING_STEPS: u32 = 10;
/// A pest that was in a ring this many steps ago is still caught.
pub const GRACE_STEPS: u32 = 2;

pub const HIT_SEGMENTS: [u32; 4] = [4, 6, 7, 8];
/// Less than a hit, so that a ring is always worth a try.
pub const BITE_SEGMENTS: u32 = 3;
/// A longer caterpillar has more to lose: one segment more for each this many.
pub const LENGTH_PER_EXTRA_SEGMENT: u32 = 15;
pub const LEAVES_PER_HIT: u32 = 3;
pub const SAFE_TICKS: u32 = SECOND;
pub const HIT_STOP_TICKS: u32 = 8;

/// The caterpillar waits at the entrance for this long.
pub const READY_TICKS: u32 = 50;
pub const FIRST_SAFE_TICKS: u32 = 2 * SECOND + 20;
pub const ZIP_TICKS: u32 = 45;

pub const QUOTAS: [u32; 4] = [24, 28, 30, 30];
/// A clump has four cabbages on average, so in spring that is one in three seconds.
pub const CLUMP_TICKS: [u32; 4] = [12 * SECOND, 14 * SECOND, 19 * SECOND, 22 * SECOND];
/// In a boss's garden, while the caterpillar is too short.
pub const BOSS_CLUMP_TICKS: [u32; 4] = [6 * SECOND, 10 * SECOND, 14 * SECOND, 14 * SECOND];
pub const MOST_FOOD: usize = 14;
/// Poison does no harm until it is up.
pub const SPROUTING_TICKS: u32 = 30;
pub const LEAF_TICKS: u32 = 9 * SECOND;
pub const TRIP_TICKS: u32 = 6 * SECOND;

pub const PESTS: [u32; 4] = [3, 5, 7, 8];
pub const PEST_RETURN_TICKS: [u32; 4] = [4 * SECOND, 5 * SECOND / 2, 2 * SECOND, 3 * SECOND / 2];
pub const PEST_WALK_TICKS: [u32; 4] = [60, 52, 46, 40];
/// How long a pest waits between strikes, in percent of its own patience.
pub const PATIENCE_PERCENT: [u32; 4] = [100, 75, 50, 40];

/// He comes this long after the gates open, or after `GARDENER_LATEST_TICKS` if they never do.
pub const GARDENER_TICKS: u32 = 15 * SECOND;
pub const GARDENER_LATEST_TICKS: u32 = 150 * SECOND;
pub const GARDENER_LATEST_BOSS_TICKS: u32 = 150 * SECOND;

pub const PEST_POINTS: u32 = 30;
pub const BOSS_WOUND_POINTS: u32 = 250;
pub const POINTS_PER_SEGMENT_OUT: u32 = 10;

pub const MOST_MUTATIONS: usize = 6;
pub const FAMILY_BONUS_COUNT: usize = 3;
/// Each mutation that the caterpillar has makes the next one this much dearer.
pub const PRICE_RISE: u32 = 4;
/// With no room left a purchase is a swap, which is only this much dearer than a first mutation.
pub const SWAP_PRICE_RISE: u32 = 10;
