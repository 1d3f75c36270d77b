//! Cat's part of a state line. Its boxes are hit boxes on screen.

use serde::Serialize;

use super::rules::pickup::Kind;
use super::rules::{Rules, tuning};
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
    kind: Kind,
    #[serde(flatten)]
    hit_box: Rect,
}

impl World {
    pub fn of(rules: &Rules) -> World {
        let columns = rules.course.columns.iter().map(|column| ColumnState {
            x: column.gap.x - rules.distance,
            w: column.gap.w,
            gap_top: column.gap.y,
            gap_bottom: column.gap.bottom(),
            smashed: column.smashed_at.is_some(),
        });
        let pickups = rules
            .course
            .pickups
            .iter()
            .map(|pickup| PickupState { kind: pickup.kind, hit_box: pickup.hit_box.moved(-rules.distance, 0) });
        World {
            cat: rules.flight.hit_box(),
            speed: rules.flight.speed,
            invincible: rules.invincible_ticks,
            ground: tuning::GROUND_PIXELS,
            columns: columns.collect(),
            pickups: pickups.collect(),
        }
    }
}
