//! A boss, put together from its parts. It changes at most five times a second, since it is large enough to flash.

use super::particles::draw_burst;
use super::show::Show;
use crate::assets::sprites::{self, swarm_pests};
use crate::console::motion::{cosine, scatter, sine};
use crate::console::{Canvas, Colour, Point, Sprite, Style};
use crate::games::invaders::swarm::rules::attack::{Part, WARNING_TICKS};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::boss::{Act, Boss, DYING_TICKS};
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::kind::Kind;

struct Figure {
    /// In the order of `Part`. A limb has the frames of `Limb`, the guard is whole or cracked, and the body has one for each phase.
    parts: [Sprite; 4],
    face: Sprite,
    icon: Sprite,
}

/// The frames after a limb's two at rest.
#[derive(Clone, Copy)]
enum Limb {
    Raised = 2,
    Stump = 3,
}

#[derive(Clone, Copy)]
enum Face {
    Smug,
    Blinking,
    WindingUp,
    Attacking,
    Hurt,
    Beaten,
}

/// In the order of the stages.
static FIGURES: [Figure; 4] = {
    use sprites::*;
    [
        Figure {
            parts: [SWARM_APHID_LEFT, SWARM_APHID_RIGHT, SWARM_APHID_GUARD, SWARM_APHID_BODY],
            face: SWARM_APHID_FACE,
            icon: SWARM_APHID_ICON,
        },
        Figure {
            parts: [SWARM_STAG_LEFT, SWARM_STAG_RIGHT, SWARM_STAG_GUARD, SWARM_STAG_BODY],
            face: SWARM_STAG_FACE,
            icon: SWARM_STAG_ICON,
        },
        Figure {
            parts: [SWARM_WIDOW_LEFT, SWARM_WIDOW_RIGHT, SWARM_WIDOW_GUARD, SWARM_WIDOW_BODY],
            face: SWARM_WIDOW_FACE,
            icon: SWARM_WIDOW_ICON,
        },
        Figure {
            parts: [SWARM_QUEEN_LEFT, SWARM_QUEEN_RIGHT, SWARM_QUEEN_GUARD, SWARM_QUEEN_BODY],
            face: SWARM_QUEEN_FACE,
            icon: SWARM_QUEEN_ICON,
        },
    ]
};

/// The top left corner of each part's picture, from the middle of the boss's top edge.
const CORNERS: [Point; 4] = [(-56, 0), (8, 0), (-22, 50), (-32, 0)];
/// A beaten boss smokes for this long, and then drops out of sight.
const SMOKING_TICKS: i32 = DYING_TICKS - 50;
const TUMBLE_TICKS: i32 = 8;

pub fn icon(stage: usize) -> Sprite {
    FIGURES[stage].icon
}

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    let figure = &FIGURES[battle.stage];
    if let Some(boss) = &battle.boss {
        let beat = boss.ticks / battle.design().beat_ticks;
        let (right, down) = match boss.act {
            Act::Dying if boss.ticks > SMOKING_TICKS => (0, fallen(boss.ticks - SMOKING_TICKS)),
            Act::Dying | Act::Roaring => (boss.ticks / 20 % 2 * 4 - 2, 0),
            Act::Roaming { .. } => (0, beat % 2),
            Act::Arriving | Act::Attacking(_) => (0, 0),
        };
        canvas.shifted(boss.at.0 + right, boss.at.1 + down, |canvas| draw_figure(canvas, figure, boss, beat, show));
        if boss.act == Act::Dying {
            draw_smoke(canvas, boss);
        }
    }
    for &(event, age) in &show.recent {
        if let Event::BrokeOff { part, at: (x, y), .. } = event {
            let (turn, way) = (age / TUMBLE_TICKS, if part == Part::Left { -1 } else { 1 });
            let style = Style::new().turned(way * ((turn + 1) / 2));
            canvas.centred(figure.parts[part as usize], x + way * turn * 7, y + fallen(age), style);
            canvas.play_once(swarm_pests::SMOKE, (x, y), age / 5);
        }
    }
}

/// How far something has dropped. It goes in long steps, so that no pixel sees many of them.
fn fallen(ticks: i32) -> i32 {
    let step = ticks / TUMBLE_TICKS;
    step * (step + 1) * 5
}

fn draw_figure(canvas: &mut Canvas, figure: &Figure, boss: &Boss, beat: i32, show: &Show) {
    let is_used = |part| matches!(boss.act, Act::Attacking(turn) if turn.iter().any(|&(user, _)| user == part || user == Part::Body));
    for part in [Part::Left, Part::Right, Part::Body, Part::Guard] {
        let health = boss.health_of(part);
        let frame = match part {
            Part::Guard if health == 0 => continue,
            Part::Guard => u32::from(health <= boss.full_health[part as usize] / 2),
            Part::Body => boss.phase() as u32,
            _ if health == 0 => Limb::Stump as u32,
            _ if boss.act == Act::Roaring || is_used(part) => Limb::Raised as u32,
            _ if matches!(boss.act, Act::Attacking(_)) => 0,
            _ => beat as u32 % 2,
        };
        let (sprite, (x, y)) = (figure.parts[part as usize].frame(frame), CORNERS[part as usize]);
        // In a slam it tucks its limbs in, so that it is no wider than the harm that it does.
        let x = x + if boss.is_slamming() { [16, -16, 0, 0][part as usize] } else { 0 };
        let hit = show.age_of(|event| matches!(event, Event::BossHit { part: hit, .. } if hit == part));
        if health > 0 && hit.is_some_and(|age| age < 4) {
            canvas.rim(sprite, x, y, Colour::WHITE);
        }
        canvas.sprite(sprite, x, y);
        if part == Part::Body {
            canvas.sprite(figure.face.frame(face(boss, beat, show) as u32), x, y);
        }
    }
}

fn face(boss: &Boss, beat: i32, show: &Show) -> Face {
    let is_sore = |event| matches!(event, Event::BrokeOff { .. } | Event::BossHit { part: Part::Body, .. });
    match boss.act {
        Act::Dying => Face::Beaten,
        Act::Roaring => Face::Attacking,
        Act::Attacking(_) if boss.ticks < WARNING_TICKS => Face::WindingUp,
        Act::Attacking(_) => Face::Attacking,
        _ if show.age_of(is_sore).is_some_and(|age| age < 30) => Face::Hurt,
        _ if beat == 3 => Face::Blinking,
        _ => Face::Smug,
    }
}

fn draw_smoke(canvas: &mut Canvas, boss: &Boss) {
    const PUFF_TICKS: i32 = 9;
    for puff in 0..SMOKING_TICKS / PUFF_TICKS {
        let hash = scatter([puff]) as i32 & 0xffff;
        // They go round the body, so that one has cleared before the next is near.
        let at = (boss.at.0 + (puff * 37 % 90) - 45, boss.at.1 + 8 + hash % 60);
        canvas.play_once(swarm_pests::SMOKE, at, (boss.ticks - puff * PUFF_TICKS).div_euclid(5));
    }
    // Rings of bursts spread out from it, in the colours of its swarm.
    for ring in 0..5 {
        let (spokes, radius) = (10 + 3 * ring, 56 + ring * 28);
        for spoke in 0..spokes {
            let angle = spoke * 256 / spokes + ring * 11;
            let at = (boss.at.0 + cosine(angle, radius), boss.at.1 + 40 + sine(angle, radius * 2 / 3));
            draw_burst(canvas, Kind::ALL[spoke as usize % 4], at, boss.ticks - 30 - ring * 18);
        }
    }
}
