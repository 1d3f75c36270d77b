//! Play with one finger: the cannon follows it, and fires by itself.

use super::rules::battle::Battle;
use super::rules::cannon::{LEFTMOST, RIGHTMOST};
use crate::console::{Button, Buttons};

/// It fires once it is this near to the finger.
const LEVEL_PIXELS: i32 = 6;
/// On arriving under a pest that would break its chain, it holds fire for this long, which is time enough to move on.
const DOUBT_TICKS: i32 = 30;
/// One who steers with a cross cannot lift a finger to hold fire, and gets longer.
const CROSS_DOUBT_TICKS: i32 = 90;

/// With no finger to follow, it fires whenever it stands still.
pub fn buttons(battle: &Battle, player: usize, finger_x: Option<i32>) -> Buttons {
    let cannon = &battle.cannons[player];
    let (is_level, doubt_ticks) = match finger_x {
        Some(x) => ((x.clamp(LEFTMOST, RIGHTMOST) - cannon.x).abs() <= LEVEL_PIXELS, DOUBT_TICKS),
        None => (cannon.rolled == 0, CROSS_DOUBT_TICKS),
    };
    let is_free = battle.fever.is_some() || battle.boss.is_some() && battle.line_of_fire(cannon.x).is_empty();
    let fires = is_free || is_level && (cannon.still_ticks >= doubt_ticks || !battle.next_shot_breaks(player));
    let buttons = cannon.way_to(finger_x.unwrap_or(cannon.x));
    if fires { buttons.with(Button::A) } else { buttons }
}
