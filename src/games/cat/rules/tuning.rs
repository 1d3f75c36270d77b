//! Every number of the rules. The physics is Flappy Bird's at half size.

/// Heights and speeds are in thousandths of a pixel, and speeds are for one tick.
pub const GRAVITY_MILLIPIXELS: i32 = 150;
pub const LEAP_MILLIPIXELS: i32 = -2725;
pub const FASTEST_FALL_MILLIPIXELS: i32 = 4000;

pub const CAT_X_PIXELS: i32 = 64;
pub const CAT_FIRST_Y_PIXELS: i32 = 80;
pub const CAT_SIZE_PIXELS: i32 = 10;
pub const GROUND_PIXELS: i32 = 164;

pub const FIRST_COLUMN_PIXELS: i32 = 280;
pub const COLUMN_WIDTH_PIXELS: i32 = 26;
pub const COLUMN_PITCH_PIXELS: i32 = 78;
/// The gap narrows evenly from the first to the least over this many columns.
pub const FIRST_GAP_PIXELS: i32 = 64;
pub const LEAST_GAP_PIXELS: i32 = 48;
pub const NARROWING_COLUMNS: i32 = 60;
pub const HIGHEST_GAP_TOP_PIXELS: i32 = 18;
pub const LOWEST_GAP_BOTTOM_PIXELS: i32 = 148;
pub const PATTERN_COLUMNS: i32 = 10;

pub const PICKUP_SIZE_PIXELS: (i32, i32) = (8, 10);
/// No bottle comes before the column of this number.
pub const PLAIN_COLUMNS: i32 = 2;
pub const POTION_PERCENT: i32 = 28;
pub const POISON_PERCENT: i32 = 10;
/// No potion lies between gaps whose heights differ by more, because it could be unavoidable.
pub const POTION_MOST_STEP_PIXELS: i32 = 36;
pub const POTION_OFFSET_PIXELS: (i32, i32) = (13, 21);
pub const POISON_OFFSET_PIXELS: (i32, i32) = (30, 38);
pub const POISON_POINTS: i32 = 5;
pub const POTION_POINTS: i32 = -3;

/// Invincibility lasts this long, and then until the next column is this far behind.
pub const INVINCIBLE_LEAST_TICKS: i32 = 200;
pub const INVINCIBLE_CLEARANCE_PIXELS: i32 = 6;
/// The player is warned for this long before invincibility ends, at this interval.
pub const WARNING_TICKS: i32 = 80;
pub const WARNING_INTERVAL_TICKS: i32 = 20;

pub const MEDAL_POINTS: [u32; 4] = [10, 20, 30, 40];
