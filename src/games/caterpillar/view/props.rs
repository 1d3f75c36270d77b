//! What stands round a garden. A prop's place is the middle of its foot.

use super::plan::Plan;
use crate::console::motion::scatter;
use crate::console::{Canvas, Mask, Placed, Point, Rect, Stage, Style};

/// A prop may lean over this much of the plot's edge, which is fence.
const LEAN_PIXELS: i32 = 3;
/// A prop as wide as this is a part of a border, which must have no gap.
const BORDER_PIXELS: i32 = 80;
/// At rest, and in a gust.
pub const POSES: [u32; 2] = [0, 1];

/// Those of a stage's props that hide no play, from back to front. A wish list's do not stand on each other either,
/// and its `taste` passes over some of them, so that gardens of one season differ.
pub fn choose(stage: Stage, plan: &Plan, taste: Option<i32>) -> Vec<Placed> {
    let play = &plan.plot.shrunk(LEAN_PIXELS) | &plan.lanes;
    let mut props: Vec<Placed> = Vec::new();
    for (prop, number) in stage.placed().iter().zip(0..) {
        let is_passed_over =
            prop.sprite.width() < BORDER_PIXELS && taste.is_some_and(|taste| scatter([taste, number]) % 5 < 2);
        let is_crowded =
            taste.is_some() && props.iter().any(|other| other.flat == prop.flat && foot(other).overlaps(foot(prop)));
        let hides_play = || {
            play.overlaps(prop.standing_area())
                && POSES.into_iter().flat_map(|pose| runs(prop, pose)).any(|run| play.overlaps(run))
        };
        if !is_passed_over && !is_crowded && !hides_play() {
            props.push(*prop);
        }
    }
    props.sort_by_key(|prop| prop.y);
    props
}

fn foot(prop: &Placed) -> Rect {
    let area = prop.standing_area();
    Rect { y: area.bottom() - area.h / 3, h: area.h / 3, ..area }
}

/// Its pixels on the screen, as stretches of a row.
fn runs(prop: &Placed, pose: u32) -> impl Iterator<Item = Rect> {
    let area = prop.standing_area();
    prop.sprite.frame(pose).runs().map(move |run| Rect {
        x: if prop.flipped { area.right() - run.right() } else { area.x + run.x },
        y: area.y + run.y,
        ..run
    })
}

/// Lays its outline along the ground, away from the sun.
pub fn cast_shadow(shadows: &mut Mask, prop: &Placed, sun: Point) {
    // It is seen a little from above, so its lowest rows are depth and not height.
    let ground = prop.y - 1 - prop.sprite.height() / 7;
    for run in runs(prop, 0) {
        let height = (ground - run.y).max(0);
        let y = run.y.max(ground) + height * sun.1 / 16;
        shadows.add(Rect::new(run.x + 1 + height * sun.0 / 16, y, run.w + 1, 2));
    }
}

pub fn draw(canvas: &mut Canvas, prop: &Placed, pose: u32) {
    let area = prop.standing_area();
    canvas.styled(prop.sprite.frame(pose), area.x, area.y, Style::new().flip_x(prop.flipped));
}
