//! Draws a boss, from its stance.

use super::art;
use super::cells::{bounds, frame};
use super::hazards::boot_height;
use super::pests::gliding;
use crate::assets::sprites::crawl_things as things;
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::boss::{BEATEN_TICKS, Boss, BossStance, Movement};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::view::geometry::{CELL, centre};

const FLYING_PIXELS: i32 = 12;
/// A lifted boot is out of sight.
const LIFTED_PIXELS: i32 = 200;
const DROPPING_TICKS: i32 = 40;
/// Once it is beaten, it sinks away over this time.
const SINKING_TICKS: i32 = 40;

/// The square that it stands on, between two cells if it is moving.
fn square(boss: &Boss, now: u32) -> Rect {
    let ((x, y), size) = (gliding(boss.last_move, boss.corner, now), i32::from(boss.kind.size) * CELL);
    Rect::new(x - CELL / 2, y - CELL / 2, size, size)
}

fn height(boss: &Boss) -> i32 {
    let ticks = boss.ticks.min(SECOND) as i32;
    match (boss.kind.movement, boss.stance) {
        (Movement::Flying | Movement::Striding, BossStance::Entering) => {
            between(160, 0, ticks, DROPPING_TICKS).pow(2) / 160
        }
        (Movement::Flying, BossStance::Moving) if boss.strikes == 0 => between(0, FLYING_PIXELS, ticks, 8),
        (Movement::Flying, BossStance::Moving | BossStance::Warning | BossStance::Striking) => FLYING_PIXELS,
        (Movement::Flying, BossStance::Resting) => between(FLYING_PIXELS, 0, ticks, 8),
        (Movement::Striding, BossStance::Moving) => boot_height(ticks).min(LIFTED_PIXELS),
        // Its mark brings it down, as it does any other boot.
        (Movement::Striding, BossStance::Warning) => LIFTED_PIXELS,
        _ => 0,
    }
}

/// Whether it is drawn over the caterpillar. At rest it is under, since the head may climb on it.
pub fn is_on_top(boss: &Boss) -> bool {
    height(boss) > 0 || boss.stance == BossStance::Striking
}

pub fn draw_shadow(canvas: &mut Canvas, boss: &Boss, plot: &Plot) {
    let (area, shadow) = (square(boss, plot.clock), canvas.shadow());
    if boss.stance == BossStance::Resting {
        // Gold studs show the ring that holds all of it.
        for (x, y) in (boss.cells().grown() - boss.cells()).cells().map(centre) {
            canvas.ellipse(Rect::around(x, y, 7, 7), Colour::INK);
            canvas.ellipse(Rect::around(x, y, 5, 5), Colour::YELLOW);
        }
    } else if boss.is_harmful() {
        frame(canvas, area.inset(-2), 2, Colour::RED);
    }
    let has_sunk = boss.health == 0 && boss.ticks >= BEATEN_TICKS;
    if height(boss) < LIFTED_PIXELS && !has_sunk {
        canvas.ellipse(Rect::new(area.x, area.y + area.h / 2 + 3, area.w + 4, area.h / 2), shadow);
    }
}

pub fn draw(canvas: &mut Canvas, boss: &Boss, plot: &Plot) {
    let (area, ticks) = (square(boss, plot.clock), boss.ticks as i32);
    let pose = match boss.stance {
        BossStance::Entering => 2,
        BossStance::Moving => boss.ticks / 20 % 2,
        BossStance::Warning => 2,
        BossStance::Striking => 3,
        BossStance::Resting => 4 + boss.ticks / 30 % 2,
        BossStance::Hurt => 6,
        BossStance::Beaten => 6 + u32::from(boss.ticks > SECOND),
    };
    let sprite = art::boss(plot.season).frame(pose);
    let sunk =
        if boss.health == 0 { between(0, sprite.height(), ticks - BEATEN_TICKS as i32, SINKING_TICKS) } else { 0 };
    let (x, bottom) = (area.centre().0, area.bottom() + 2);
    let top = bottom - sprite.height() - height(boss) + sunk;
    // At rest it is never mirrored, since a sleeper's letters would be.
    let style = Style::new().flip_x(boss.faces_left && boss.stance != BossStance::Resting);
    canvas.within(Rect::new(x - 40, bottom - 300, 80, 300), |canvas| {
        canvas.styled(sprite, x - sprite.width() / 2, top, style)
    });
    if pose == 6 {
        for star in 0..3 {
            let angle = ticks * 3 + star * 85;
            canvas.centred(things::DIZZY, x + cosine(angle, 16), area.y + sine(angle, 4), Style::new());
        }
    }
}

/// The seconds of rest that are left, on a badge whose bar runs out.
pub fn draw_count(canvas: &mut Canvas, boss: &Boss) {
    if boss.rest_left() > 0 {
        let (x, y) = (bounds(boss.cells()).centre().0, bounds(boss.cells()).y - 19);
        let colour = if boss.rest_left() > 2 * SECOND { Colour::WHITE } else { Colour::YELLOW };
        canvas.display_label(&boss.rest_left().div_ceil(SECOND).to_string(), x, y - 9, colour);
        let bar = Rect::around(x, y + 6, 24, 2);
        canvas.rounded(bar.inset(-1), Colour::INK);
        canvas.fill(Rect { w: between(0, bar.w, boss.rest_left() as i32, boss.rest_ticks() as i32), ..bar }, colour);
    }
}
