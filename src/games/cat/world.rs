//! Cat's part of a state line. Its boxes are hit boxes on screen.

use serde::Serialize;

use super::{Cat, tuning};
use crate::console::Rect;

#[derive(Serialize)]
pub struct World {
    cat: Rect,
    speed: i32,
    invincible: i32,
    ground: i32,
    columns: Vec<ColumnState>,
    pickups: Vec<PickupState>,
}

#[derive(Serialize)]
struct ColumnState {
    x: i32,
    w: i32,
    gap_top: i32,
    gap_bottom: i32,
    smashed: bool,
}

#[derive(Serialize)]
struct PickupState {
    kind: &'static str,
    #[serde(flatten)]
    hit_box: Rect,
}

impl World {
    pub fn of(game: &Cat) -> World {
        let columns = game.course.columns.iter().map(|column| ColumnState {
            x: column.gap.x - game.distance,
            w: column.gap.w,
            gap_top: column.gap.y,
            gap_bottom: column.gap.bottom(),
            smashed: column.smashed_at.is_some(),
        });
        let pickups = game.course.pickups.iter();
        World {
            cat: game.flight.hit_box(),
            speed: game.flight.speed,
            invincible: game.invincible_ticks,
            ground: tuning::GROUND_PIXELS,
            columns: columns.collect(),
            pickups: pickups
                .map(|pickup| PickupState { kind: pickup.kind.name, hit_box: pickup.hit_box.moved(-game.distance, 0) })
                .collect(),
        }
    }
}
