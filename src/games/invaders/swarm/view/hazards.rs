//! All that can fell a cannon, but for a boss itself. Nothing else is red.

use crate::assets::sprites::{swarm_pests as pests, swarm_things as art};
use crate::console::motion::{between, sine};
use crate::console::{Canvas, Colour, Point, Rect, Screen, Sprite, Style};
use crate::games::invaders::swarm::rules::attack::LOB_TICKS;
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::hazard::{Harm, Lane};
use crate::games::invaders::swarm::rules::pest::Act;
use crate::games::invaders::swarm::rules::tuning::GROUND;

pub fn draw(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    canvas.within(Rect { h: GROUND, ..Screen::WIDE.area() }, |canvas| {
        for lane in &battle.hazards.lanes {
            draw_lane(canvas, lane, clock);
        }
        for pest in battle.pests() {
            if let Act::Diving { ticks, .. } = pest.act {
                let sprite = if ticks < 0 { pests::ACE_WASP } else { pests::DIVING_WASP.frame(clock / 10) };
                draw_rimmed(canvas, sprite, if ticks < 0 { pest.at } else { in_steps(pest.at, 4) }, Some(Colour::RED));
            }
        }
        for bomb in &battle.hazards.bombs {
            let sprite = if bomb.speed.0 == 0 { art::STING } else { art::BALL };
            draw_rimmed(canvas, sprite.frame(clock / 10), bomb.at(), battle.fever.is_some().then_some(Colour::WHITE));
        }
    });
}

/// A detailed thing that falls or climbs is drawn in steps of some rows, so that no pixel sees enough of it to flash.
pub fn in_steps((x, y): Point, rows: i32) -> Point {
    (x, (y + rows / 2).div_euclid(rows) * rows)
}

pub fn draw_rimmed(canvas: &mut Canvas, sprite: Sprite, (x, y): Point, rim: Option<Colour>) {
    let (x, y) = (x - sprite.width() / 2, y - sprite.height() / 2);
    if let Some(colour) = rim {
        canvas.rim(sprite, x, y, colour);
    }
    canvas.sprite(sprite, x, y);
}

fn draw_lane(canvas: &mut Canvas, lane: &Lane, clock: u32) {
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
