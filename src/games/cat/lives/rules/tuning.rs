//! The numbers of the rules. Gravity, the leap, the cat's size and the bottles' points are classic's.

/// Heights and vertical speeds are in thousandths of a pixel.
pub const MILLI: i32 = 1000;
/// Distances along the street are in these parts of a pixel, and a pace is so many in a tick.
pub const STEPS_A_PIXEL: i32 = 16;
pub const PACE: i32 = 24;
/// The endless flight gains one with each district, up to this. Any faster, and the terraces would flash.
pub const FASTEST_PACE: i32 = 27;
pub const BELT_PACE_PERCENT: i32 = 150;

/// Every piece begins and ends with a roof on this row.
pub const ROOF_PIXELS: i32 = 140;
/// The cat is out of sight for a few ticks before it falls this far, so a late leap still saves it.
pub const STREET_PIXELS: i32 = 194;
/// It scrambles onto a ledge that it misses by no more than this.
pub const LEDGE_PIXELS: i32 = 9;
/// How far a cat that cannot be hurt climbs a wall in a tick.
pub const CLIMB_PIXELS: i32 = 6;

pub const CURL_TICKS: i32 = 3;
pub const DIVE_MILLIPIXELS: i32 = 6000;
/// A pounce that is pressed on a roof waits this long for the cat to leave it.
pub const EARLY_TICKS: i32 = 6;
/// A pounce that is this late still saves a cat that has risen into something.
pub const GRAZE_TICKS: i32 = 6;
/// A pounce hits a spring that it misses by this much to the side, which is five ticks of running.
pub const REACH_PIXELS: i32 = 8;
/// The same below it, for a cat that has already fallen past.
pub const LATE_PIXELS: i32 = 12;
/// How far below the top of a bat or the vet its head may be.
pub const FIERCE_PIXELS: i32 = 5;
/// A bounce is perfect within this distance of the spring's middle.
pub const PERFECT_PIXELS: i32 = 3;
/// A bounce rises about 68, 78 or 88 pixels, and lasts a second. In a quicker rhythm the cat itself would flash.
pub const LOW_BOUNCE_MILLIPIXELS: i32 = -4600;
pub const MIDDLE_BOUNCE_MILLIPIXELS: i32 = -4900;
pub const HIGH_BOUNCE_MILLIPIXELS: i32 = -5200;
pub const RECOVERY_MILLIPIXELS: i32 = -3700;
pub const GUST_MILLIPIXELS: i32 = -400;
pub const FASTEST_LIFT_MILLIPIXELS: i32 = -2600;

/// A chain ends after this long with no bounce or fish, so that hovering does not keep it.
pub const CHAIN_TICKS: i32 = 180;
pub const MOST_MULTIPLIER: u32 = 9;

pub const LIVES: u32 = 9;
pub const START_TICKS: i32 = 70;
pub const CRASH_TICKS: i32 = 42;
pub const VET_HIT_TICKS: i32 = 6;
/// After a crash the cat is safe for this long.
pub const GRACE_TICKS: i32 = 130;
pub const POISON_TICKS: i32 = 240;
/// Neither ends with anything harmful this near ahead.
pub const CLEARANCE_PIXELS: i32 = 44;

/// These are multiplied, and a perfect bounce counts twice.
pub const FISH_POINTS: u32 = 1;
pub const GOLD_FISH_POINTS: u32 = 10;
pub const BOUNCE_POINTS: u32 = 1;
/// Only on poison.
pub const SMASH_POINTS: u32 = 3;
pub const VET_POINTS: u32 = 10;
/// These are not.
pub const DISTRICT_POINTS: u32 = 50;
pub const SPARE_LIFE_POINTS: u32 = 100;

/// How long a district is before the vet comes, and in the endless flight.
pub const DISTRICT_PIXELS: i32 = 8600;
pub const ENDLESS_DISTRICT_PIXELS: i32 = 2600;
/// The tier at which the endless flight begins, and what each district adds, in tenths. A district rises by a whole one.
pub const ENDLESS_TIERS: (i32, i32) = (14, 3);
/// The cat leaves a district this far after it has beaten the vet, or after the endless flight's last piece.
pub const VICTORY_PIXELS: i32 = 220;
pub const EXIT_PIXELS: i32 = 50;
