//! Food, patches, marks and shots.

use super::art;
use super::cells::{bounds, frame};
use crate::assets::sprites::{self, crawl_things as things};
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::food::{Food, FoodKind};
use crate::games::caterpillar::crawl::rules::hazard::{Mark, MarkKind, PatchKind, Shot};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::{LEAF_TICKS, SECOND, SPROUTING_TICKS};
use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::view::cabbages::{draw_plant, draw_shadow};
use crate::games::caterpillar::view::geometry::{CELL, cell_noise, centre};

/// A boot comes into view this long before it lands.
const BOOT_FALL_TICKS: i32 = 5;

/// `now` is by the clock that the food was born by, which may stop.
pub fn draw_food(canvas: &mut Canvas, food: &[Food], now: u32, clock: u32) {
    let mut food = food.to_vec();
    food.sort_unstable_by_key(|food| (food.cell.1, food.cell.0));
    for food in food.iter().filter(|food| food.kind != FoodKind::Leaf) {
        draw_shadow(canvas, food.cell);
    }
    for Food { cell, kind, born } in food {
        let ((x, y), age, sprite) = (centre(cell), now - born, art::food(kind));
        if kind == FoodKind::Leaf {
            // It flutters down, and shrivels in its last two seconds.
            let size = between(4, sprite.width(), (LEAF_TICKS - age) as i32, 2 * SECOND as i32);
            let fall = between(10, 0, age as i32, 16);
            canvas.centred(sprite.frame(clock / 24), x + sine(fall * 25, 2), y - fall, Style::new().sized(size, size));
        } else if age < SPROUTING_TICKS / 2 && born > 0 {
            canvas.centred(things::SPROUTING.frame(age * 6 / SPROUTING_TICKS), x, y, Style::new());
        } else if age < SPROUTING_TICKS && born > 0 {
            let stretch = sine((age * 256 / SPROUTING_TICKS) as i32 - 128, 3);
            let style = Style::new().sized(sprite.width() - stretch, sprite.height() + stretch);
            canvas.centred(sprite, x, y - stretch, style);
        } else {
            draw_plant(canvas, cell, sprite, clock);
        }
    }
}

pub fn draw_patches(canvas: &mut Canvas, plot: &Plot) {
    for patch in &plot.patches {
        let is_upright = patch.cells.overlaps(patch.cells.shifted(Direction::Down));
        for cell in patch.cells.cells() {
            let ((x, y), noise) = (centre(cell), cell_noise(cell, 11));
            let sprite = match patch.kind {
                PatchKind::Slime => things::SLIME.frame(noise),
                PatchKind::Strand(_) => things::STRAND.frame(is_upright.into()),
                // It wears away, cell by cell.
                PatchKind::Cobweb if patch.until - plot.clock < noise % 40 => continue,
                PatchKind::Cobweb => things::COBWEB.frame(noise),
            };
            canvas.centred(sprite, x, y, Style::new());
        }
    }
}

/// A mark that warns the head is dotted. One that strikes the whole body is framed, and fills with shadow as its count runs out.
pub fn draw_mark(canvas: &mut Canvas, mark: &Mark, clock: u32) {
    let (area, gone) = (bounds(mark.cells), (mark.ticks - mark.ticks_left) as i32);
    let ((x, y), grown) = (area.centre(), |size: i32| between(size / 4, size, gone, mark.ticks as i32));
    match mark.kind {
        MarkKind::Lane => {
            for (x, y) in mark.cells.cells().map(centre) {
                canvas.rounded(Rect::around(x, y, 4, 4), Colour::RED);
            }
        }
        MarkKind::Spot => {
            for far in [area.w / 2, between(area.w / 2, 2, gone, mark.ticks as i32)] {
                for angle in (0..256).step_by(if far > 8 { 16 } else { 32 }) {
                    canvas.fill(Rect::around(x + cosine(angle, far), y + sine(angle, far), 2, 2), Colour::RED);
                }
            }
        }
        MarkKind::Cloud | MarkKind::Boot | MarkKind::Hill => {
            let shadow = canvas.shadow();
            canvas.rounded(area, shadow);
            if mark.kind == MarkKind::Hill {
                let is_cracking = mark.ticks_left < SECOND;
                let sprite = sprites::FALSE_HILL.frame(is_cracking.into());
                canvas.sprite(sprite, x - sprite.width() / 2, area.bottom() + 2 - sprite.height());
            } else {
                canvas.rounded(Rect::around(x, y, grown(area.w), grown(area.h)), shadow);
                canvas.centred(things::ALARM, x, y + sine(clock as i32 % 256 * 4, 1), Style::new());
            }
            frame(canvas, area, if mark.kind == MarkKind::Hill { 1 } else { 2 }, Colour::RED);
        }
    }
}

/// The gardener's boot over the cells that it strikes, this many ticks before it lands or after it has left.
/// In the air it is a flat blur, which crosses each pixel only once.
pub fn draw_boot(canvas: &mut Canvas, area: Rect, ticks: i32) {
    let boot = sprites::BOSS_GARDENER.frame(3);
    let (x, y) = (area.centre().0 - boot.width() / 2, area.bottom() + 2 - boot.height());
    match ticks {
        ..=0 => canvas.sprite(boot, x, y),
        1..=BOOT_FALL_TICKS => canvas.stamp(boot, x, y - 9 * ticks, Colour::FERN),
        _ => {}
    }
}

pub fn draw_shot(canvas: &mut Canvas, shot: &Shot) {
    let ((x, y), (right, down)) = (centre(shot.cell), (i32::from(shot.way.0), i32::from(shot.way.1)));
    // It is in the middle of its cell halfway through its time there.
    let along = (shot.age % shot.ticks_per_cell * CELL as u32 / shot.ticks_per_cell) as i32 - CELL / 2;
    let (x, y) = (x + right * along, y + down * along);
    // A shot's first frame points right, and its second down and to the right.
    let (sprite, style) = match (right, down) {
        (0, _) => (art::shot(shot.id), Style::new().turned(if down > 0 { 1 } else { 3 })),
        _ => (art::shot(shot.id).frame((down != 0).into()), Style::new().flip_x(right < 0).flip_y(down < 0)),
    };
    canvas.centred(sprite, x, y - 1, style);
}
