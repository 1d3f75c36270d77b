//! Swarm's figures. Those that change from stage to stage are in `stage.rs`.

/// The newest version of the rules. A formation says which version it came with.
pub const RULES: u32 = 1;

pub const WIDTH: i32 = 320;
pub const GROUND: i32 = 168;

pub const LIVES: u32 = 3;
/// From the last cannon's fall until play goes on.
pub const FALLEN_TICKS: i32 = 55;
/// Nothing hurts a cannon for this long after it comes back.
pub const GRACE_TICKS: i32 = 120;

pub const CHAIN_KILLS: u32 = 4;
pub const MOST_MULTIPLIER: u32 = 8;
pub const WEAPON_TICKS: i32 = 240;
pub const FEVER_TICKS: i32 = 480;

pub const OPENING_TICKS: i32 = 110;
pub const LULL_TICKS: i32 = 45;
pub const ALARM_TICKS: i32 = 130;
/// At the harvest, one cabbage is counted in each of these.
pub const TALLY_TICKS: i32 = 24;
pub const HARVEST_TICKS: i32 = 260;

/// These four are multiplied. A pest that is shot out of its formation pays double.
pub const PEST_POINTS: u32 = 10;
pub const CHAIN_POINTS: u32 = 60;
pub const JACKPOT_POINTS: u32 = 200;
/// For each point of a boss's health.
pub const DAMAGE_POINTS: u32 = 5;
/// These three are times the stage's number.
pub const PART_POINTS: u32 = 200;
pub const BOSS_POINTS: u32 = 1000;
pub const CABBAGE_POINTS: u32 = 300;
pub const SPARE_LIFE_POINTS: u32 = 2000;
