//! All that can fell a cannon, and the marks that announce it. Nothing else is red.

use crate::assets::sprites::swarm_things as art;
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Rect, Screen, Style};
use crate::games::invaders::swarm::rules::attack::{LOB_TICKS, WARNING_TICKS};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::cannon;
use crate::games::invaders::swarm::rules::hazard::{Bomb, Harm, Lane};
use crate::games::invaders::swarm::rules::patch::HEDGE_TOP;
use crate::games::invaders::swarm::rules::tuning::GROUND;
use crate::games::invaders::swarm::rules::wave::LANDING_Y;

const DASH_PITCH: usize = 8;
/// The line that the pests must not reach shows once they are this near to it.
const LANDING_WARNING_PIXELS: i32 = 14;

pub fn draw(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    canvas.within(Rect { h: GROUND, ..Screen::WIDE.area() }, |canvas| {
        if battle.wave.as_ref().is_some_and(|wave| wave.lowest() >= LANDING_Y - LANDING_WARNING_PIXELS) {
            for x in (2..Screen::WIDE.area().w).step_by(DASH_PITCH) {
                canvas.fill(Rect::new(x, HEDGE_TOP - 2, 4, 2), Colour::RED);
            }
        }
        for bomb in battle.hazards.bombs.iter().filter(|bomb| (1..=WARNING_TICKS).contains(&bomb.wait)) {
            draw_path(canvas, bomb);
        }
        for lane in battle.lanes() {
            draw_lane(canvas, &lane, clock);
        }
        for bomb in &battle.hazards.bombs {
            let (sprite, (x, y)) = (if bomb.speed.0 == 0 { art::STING } else { art::BALL }, bomb.at());
            let sprite = sprite.frame(clock / 10);
            if battle.fever.is_some() {
                canvas.rim(sprite, x - sprite.width() / 2, y - sprite.height() / 2, Colour::WHITE);
            }
            canvas.centred(sprite, x, y, Style::new());
        }
    });
}

/// Dots along the way that a bomb will take.
fn draw_path(canvas: &mut Canvas, bomb: &Bomb) {
    for tick in (6..=bomb.ticks_to(cannon::Y)).step_by(5) {
        let (x, y) = bomb.after(tick);
        canvas.fill(Rect::new(x - 1, y, 2, 2), Colour::RED);
        canvas.dot(x - 1, y, Colour::BLUSH);
    }
}

fn draw_lane(canvas: &mut Canvas, lane: &Lane, clock: u32) {
    let area = lane.area();
    if lane.wait > 0 {
        let top = if matches!(lane.harm, Harm::Jet | Harm::Slam) { 0 } else { GROUND };
        for y in (top..GROUND).step_by(DASH_PITCH) {
            for x in [area.x, area.right() - 1] {
                canvas.fill(Rect::new(x, y, 1, 5), Colour::RED);
            }
        }
        let mark = Rect::new(area.x, GROUND - 3, area.w, 2);
        canvas.fill(mark.inset(-1), Colour::INK);
        canvas.fill(mark, Colour::RED);
        canvas.centred(art::WARNING.frame(clock / 15), lane.x, HEDGE_TOP + 10, Style::new());
    }
    match lane.harm {
        Harm::Puddle if lane.wait > 0 => {
            let flown = LOB_TICKS - lane.wait;
            let y = between(lane.from.1, GROUND - 6, flown, LOB_TICKS) - sine(between(0, 128, flown, LOB_TICKS), 30);
            canvas.centred(
                art::LUMP.frame(clock / 10),
                between(lane.from.0, lane.x, flown, LOB_TICKS),
                y,
                Style::new(),
            );
        }
        Harm::Puddle => canvas.centred(art::PUDDLE.frame(clock / 15), lane.x, GROUND - 4, Style::new()),
        Harm::Jet if lane.wait == 0 => {
            for y in (0..GROUND).step_by(art::JET.height() as usize) {
                canvas.sprite(art::JET.frame(clock / 10), lane.x - art::JET.width() / 2, y);
            }
        }
        _ => {}
    }
}
