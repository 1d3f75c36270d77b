//! Play with one finger: the cannon follows it, and fires by itself.

use super::rules::battle::Battle;
use super::rules::cannon::{LEFTMOST, RIGHTMOST};
use crate::console::{Button, Buttons};

/// It fires once it is this near to the finger.
const LEVEL_PIXELS: i32 = 6;
/// Under a pest that would break its chain, it holds fire for this long, which is time enough to move on.
const DOUBT_TICKS: i32 = 30;

/// With no finger to follow, it fires whenever it stands still.
pub fn buttons(battle: &Battle, player: usize, finger_x: Option<i32>) -> Buttons {
    let cannon = &battle.cannons[player];
    let is_level =
        finger_x.map_or(cannon.rolled == 0, |x| (x.clamp(LEFTMOST, RIGHTMOST) - cannon.x).abs() <= LEVEL_PIXELS);
    // Shots that are on their way will take the lowest pests.
    let on_their_way = battle.shots.iter().filter(|shot| shot.is_aimed && (shot.at.0 - cannon.x).abs() <= LEVEL_PIXELS);
    let line = battle.line_of_fire(cannon.x);
    let (taken, left) = line.split_at(on_their_way.count().min(line.len()));
    let breaks = left
        .first()
        .is_some_and(|next| battle.would_break(player, next) || taken.iter().any(|pest| pest.kind() != next.kind()));
    let is_free = line.is_empty() && battle.boss.is_some() || battle.fever.is_some();
    let fires = is_free || is_level && (!breaks || cannon.idle_ticks >= DOUBT_TICKS);
    let buttons = cannon.way_to(finger_x.unwrap_or(cannon.x));
    if fires { buttons.with(Button::A) } else { buttons }
}
