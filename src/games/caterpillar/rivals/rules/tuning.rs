//! The numbers of the rules. Those of the coil itself are the Long Crawl's.

pub use crate::games::caterpillar::crawl::rules::tuning::{GRACE_STEPS, MOST_LENGTH, SECOND};

pub const MOST_ROUNDS: usize = 5;
/// A match's arenas are all painted on its first frame, which has time for no more.
pub const TOUR_ARENAS: usize = 3;

pub const READY_TICKS: u32 = 2 * SECOND;
pub const PLAY_TICKS: u32 = 40 * SECOND;
/// While the two are level, the gates wait this much longer at most.
pub const OVERTIME_TICKS: u32 = 10 * SECOND;
pub const RESULT_TICKS: u32 = 2 * SECOND;

pub const FIRST_LENGTH: u32 = 14;
/// All behind this many segments is tail. They cannot be lost, and are just enough to ring one cell.
pub const KEPT_LENGTH: u32 = 9;
/// A ring steals one segment for each this many of its cells, so a bold one pays more for its time.
pub const CELLS_PER_SEGMENT: u32 = 2;
/// It also steals one for each this many by which the thief is behind, since a short body can draw only small rings.
pub const DEFICIT_PER_SEGMENT: u32 = 5;
pub const BITE_SEGMENTS: u32 = 2;
/// Long enough for the one who was robbed to strike back first.
pub const ROBBED_SAFE_TICKS: u32 = 2 * SECOND;
/// A bite is not followed by another for this long. It is no shelter from theft.
pub const BITE_MERCY_TICKS: u32 = SECOND;
pub const HIT_STOP_TICKS: u32 = 10;

pub const CLUMP_TICKS: u32 = 6 * SECOND;
pub const CLUMP_CABBAGES: usize = 3;
/// No clump comes while this many stand.
pub const MOST_CABBAGES: usize = 6;

pub const CABBAGE_POINTS: u32 = 10;
/// The one who is robbed loses as many, so that trading tails does not pay.
pub const STOLEN_POINTS: u32 = 20;
pub const ROUND_POINTS: u32 = 500;
/// For each round that a winner did not need, so that dragging a match out does not pay.
pub const SPARED_ROUND_POINTS: u32 = 1000;
