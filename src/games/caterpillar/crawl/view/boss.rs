//! Draws a boss, from its stance.

use super::art;
use super::beat::{BEAT_TICKS, on_beat};
use super::cells::{bounds, frame};
use super::hazards::draw_boot;
use super::pests::gliding;
use crate::assets::sprites::crawl_things as things;
use crate::console::motion::{between, cosine, sine};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::boss::{BEATEN_TICKS, Boss, BossStance, Movement};
use crate::games::caterpillar::crawl::rules::plot::Plot;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::view::geometry::{CELL, centre};

const FLYING_PIXELS: i32 = 12;
/// Once it is beaten, it sinks away over this time.
const SINKING_TICKS: i32 = 60;

/// The square that it stands on. Only a roll is smooth, and anything slower goes from cell to cell.
fn square(boss: &Boss, now: u32) -> Rect {
    let last = boss.last_move;
    let time = match boss.kind.movement {
        _ if is_rolling(boss) => now,
        Movement::Crawling => last.began + on_beat(now - last.began) + BEAT_TICKS,
        _ => last.began + last.ticks,
    };
    let ((x, y), size) = (gliding(last, boss.corner, time), i32::from(boss.kind.size) * CELL);
    Rect::new(x - CELL / 2, y - CELL / 2, size, size)
}

fn is_rolling(boss: &Boss) -> bool {
    boss.kind.movement == Movement::Crawling && boss.stance == BossStance::Striking
}

/// A boot that strides is out of sight until its mark brings it down.
fn is_lifted(boss: &Boss) -> bool {
    boss.kind.movement == Movement::Striding && matches!(boss.stance, BossStance::Moving | BossStance::Warning)
}

fn is_flying(boss: &Boss) -> bool {
    boss.kind.movement == Movement::Flying
        && !matches!(boss.stance, BossStance::Resting | BossStance::Hurt | BossStance::Beaten)
}

/// Whether it is drawn over the caterpillar. At rest it is under, since the head may climb on it.
pub fn is_on_top(boss: &Boss) -> bool {
    is_flying(boss) || is_lifted(boss) || boss.stance == BossStance::Striking
}

/// Its shadow, with the ring that would hold all of it, or with a warning of where it hurts.
pub fn draw_ground(canvas: &mut Canvas, boss: &Boss, plot: &Plot) {
    let (area, shadow) = (square(boss, plot.clock), canvas.shadow());
    let has_sunk = boss.health == 0 && boss.ticks >= BEATEN_TICKS;
    if !is_lifted(boss) && !is_rolling(boss) && !has_sunk && boss.kind.movement != Movement::Burrowing {
        canvas.ellipse(Rect::new(area.x, area.y + area.h / 2 + 3, area.w + 4, area.h / 2), shadow);
    }
    if boss.stance == BossStance::Resting {
        for (x, y) in (boss.cells().grown() - boss.cells()).cells().map(centre) {
            canvas.ellipse(Rect::around(x, y, 7, 7), Colour::INK);
            canvas.ellipse(Rect::around(x, y, 5, 5), Colour::YELLOW);
        }
    } else if boss.is_harmful() && !is_rolling(boss) {
        frame(canvas, area.inset(-2), 2, Colour::RED);
    }
}

/// The frame of its sheet.
fn pose(boss: &Boss) -> u32 {
    match boss.stance {
        // It changes only as it moves, so that the two together make one beat.
        BossStance::Moving => (boss.corner.0 + boss.corner.1) as u32 % 2,
        BossStance::Entering => [0, 2, 1, 2][(boss.ticks / 40 % 4) as usize],
        BossStance::Warning => 2,
        BossStance::Striking => 3,
        BossStance::Resting => 4 + boss.ticks / 40 % 2,
        BossStance::Hurt => 6,
        BossStance::Beaten => 6 + u32::from(boss.ticks > SECOND),
    }
}

pub fn draw(canvas: &mut Canvas, boss: &Boss, plot: &Plot) {
    let (area, ticks) = (square(boss, plot.clock), boss.ticks.min(10 * SECOND));
    if is_lifted(boss) {
        return draw_boot(canvas, area, if boss.stance == BossStance::Moving { ticks as i32 + 1 } else { i32::MAX });
    }
    if is_rolling(boss) {
        return draw_roll(canvas, area);
    }
    let sprite = art::boss(plot.season).frame(pose(boss));
    let sinking = if boss.health == 0 { on_beat(ticks) as i32 - BEATEN_TICKS as i32 } else { 0 };
    let (x, bottom) = (area.centre().0, area.bottom() + 2);
    let lift = if is_flying(boss) { FLYING_PIXELS } else { -between(0, sprite.height(), sinking, SINKING_TICKS) };
    // At rest it is never mirrored, since a sleeper's letters would be.
    let style = Style::new().flip_x(boss.faces_left && boss.stance != BossStance::Resting);
    canvas.within(Rect::new(x - 40, bottom - 100, 80, 100), |canvas| {
        canvas.styled(sprite, x - sprite.width() / 2, bottom - sprite.height() - lift, style);
    });
    if boss.stance == BossStance::Hurt {
        for star in 0..3 {
            let angle = on_beat(ticks) as i32 * 3 + star * 85;
            canvas.centred(things::DIZZY, x + cosine(angle, 16), area.y + sine(angle, 4), Style::new());
        }
    }
}

/// A blur of its shell and its moss, in tones that are too near in brightness to flicker.
fn draw_roll(canvas: &mut Canvas, area: Rect) {
    let (x, y) = area.centre();
    canvas.ellipse(Rect::around(x, y, area.w + 4, area.w + 4), Colour::INK);
    for turn in 0..6 {
        let (angle, size) = (x * 3 + turn * 128, area.w + 2 - 9 * turn);
        let colour = if turn % 2 == 0 { Colour::VIOLET } else { Colour::MAUVE };
        let off = i32::from(turn > 0) * 2;
        canvas.ellipse(Rect::around(x + cosine(angle, off), y + sine(angle, off), size, size), colour);
    }
    for tuft in 0..4 {
        let (angle, far) = (x * 3 + tuft * 14, area.w / 2 - 4);
        canvas.ellipse(Rect::around(x + cosine(angle, far), y + sine(angle, far), 9, 9), Colour::EMERALD);
    }
}

/// The seconds of rest that are left, over a bar that runs out.
pub fn draw_count(canvas: &mut Canvas, boss: &Boss) {
    if boss.rest_left() > 0 {
        let area = bounds(boss.cells());
        let (x, y) = (area.centre().0, area.y - 19);
        let colour = if boss.rest_left() > 2 * SECOND { Colour::WHITE } else { Colour::YELLOW };
        canvas.display_label(&boss.rest_left().div_ceil(SECOND).to_string(), x, y - 9, colour);
        let bar = Rect::around(x, y + 6, 24, 2);
        canvas.rounded(bar.inset(-1), Colour::INK);
        canvas.fill(Rect { w: between(0, bar.w, boss.rest_left() as i32, boss.rest_ticks() as i32), ..bar }, colour);
    }
}
