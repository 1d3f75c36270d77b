//! Draws a boss, from its stance.

use super::art;
use super::hazards::{BOOT_FALL_TICKS, boot_height};
use super::pests::gliding;
use super::rings::bounds;
use crate::assets::sprites::crawl_things as things;
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::boss::{BEATEN_TICKS, Boss, BossStance};
use crate::games::caterpillar::crawl::rules::hazard::MarkKind;
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::view::geometry::CELL;

/// By season: how high it is while it moves. A boot is out of sight.
const ALTITUDES: [i32; 4] = [0, 12, 0, 200];
const ARRIVING_TICKS: i32 = 40;
/// Once it is beaten, it sinks away over this time.
const SINKING_TICKS: i32 = 40;

/// The square that it stands on, between two cells if it is moving.
fn square(boss: &Boss, now: u32) -> Rect {
    let ((x, y), size) = (gliding(boss.last_move, boss.corner, now), i32::from(boss.kind.size) * CELL);
    Rect::new(x - CELL / 2, y - CELL / 2, size, size)
}

fn height(boss: &Boss, plot: &Plot) -> i32 {
    let (altitude, ticks) = (ALTITUDES[plot.season], boss.ticks as i32);
    let falling = plot.marks.iter().find(|mark| mark.kind == MarkKind::Boot && mark.cells == boss.cells());
    match boss.stance {
        BossStance::Entering => between(160, 0, ticks, ARRIVING_TICKS).pow(2) / 160,
        BossStance::Warning if falling.is_some() => {
            boot_height(falling.map_or(0, |mark| mark.ticks_left as i32).min(BOOT_FALL_TICKS + 1))
        }
        BossStance::Moving if boss.strikes == 0 || altitude > 100 => altitude.min(boot_height(ticks)),
        BossStance::Moving | BossStance::Warning | BossStance::Striking if altitude < 100 => altitude,
        BossStance::Resting if altitude < 100 => between(altitude, 0, ticks, 8),
        _ => 0,
    }
}

/// Whether it is drawn over the caterpillar. At rest it is under, since the head may climb on it.
pub fn is_on_top(boss: &Boss, plot: &Plot) -> bool {
    height(boss, plot) > 0 || boss.stance == BossStance::Striking
}

pub fn draw_shadow(canvas: &mut Canvas, boss: &Boss, plot: &Plot) {
    let (area, shadow) = (square(boss, plot.clock), canvas.shadow());
    if boss.stance == BossStance::Resting {
        // Corner marks show the square that a ring must hold.
        let area = bounds(boss.cells()).inset(-1);
        for (x, y) in [
            (area.x, area.y),
            (area.right() - 7, area.y),
            (area.x, area.bottom() - 7),
            (area.right() - 7, area.bottom() - 7),
        ] {
            canvas.fill(Rect::new(x, if y == area.y { y } else { y + 5 }, 7, 2), Colour::WHITE);
            canvas.fill(Rect::new(if x == area.x { x } else { x + 5 }, y, 2, 7), Colour::WHITE);
        }
    }
    if height(boss, plot) < 100 && boss.ticks < BEATEN_TICKS || boss.health > 0 && ALTITUDES[plot.season] < 100 {
        canvas.ellipse(Rect::new(area.x, area.y + area.h / 2 + 3, area.w + 4, area.h / 2), shadow);
    }
}

pub fn draw(canvas: &mut Canvas, boss: &Boss, plot: &Plot) {
    let (area, ticks) = (square(boss, plot.clock), boss.ticks as i32);
    let frame = match boss.stance {
        BossStance::Entering => 2,
        BossStance::Moving => boss.ticks / 20 % 2,
        BossStance::Warning => 2,
        BossStance::Striking => 3,
        BossStance::Resting => 4 + boss.ticks / 30 % 2,
        BossStance::Hurt => 6,
        BossStance::Beaten => 6 + u32::from(boss.ticks > SECOND),
    };
    let sprite = art::boss(plot.season).frame(frame);
    let sunk =
        if boss.health == 0 { between(0, sprite.height(), ticks - BEATEN_TICKS as i32, SINKING_TICKS) } else { 0 };
    let (x, bottom) = (area.centre().0, area.bottom() + 2);
    let top = bottom - sprite.height() - height(boss, plot) + sunk;
    // At rest it is never mirrored, since a sleeper's letters would be.
    let style = Style::new().flip_x(boss.faces_left && boss.stance != BossStance::Resting);
    canvas.within(Rect::new(x - 40, bottom - 300, 80, 300), |canvas| {
        canvas.styled(sprite, x - sprite.width() / 2, top, style)
    });
    if frame == 6 {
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
