//! The pests and the saucer. Divers are drawn with the other hazards.

use super::hazards::{draw_rimmed, in_steps};
use super::kinds::{self, Pose};
use super::patch::TERRIFIED;
use super::show::Show;
use crate::assets::sprites::{swarm_pests as art, swarm_things as things};
use crate::console::{Canvas, Colour, Point, Rect, Sprite, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::pest::{Act, HATCH_TICKS, HOLD_PIXELS, Pest};
use crate::games::invaders::swarm::rules::saucer::{self, Saucer};

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    if let Saucer::Flying { x, way } = battle.saucer {
        canvas.centred(art::SAUCER.frame(show.clock / 15), x, saucer::Y, Style::new().flip_x(way < 0));
    }
    let Some(wave) = &battle.wave else { return };
    for pest in wave.pests.iter().filter(|pest| pest.is_in_formation()) {
        match pest.act {
            // With all the shots of a fever about, puffs would flash.
            Act::Hatching(_) if battle.fever.is_some() => {}
            Act::Hatching(left) => canvas.play_once(art::HATCH, pest.at, (HATCH_TICKS - left).div_euclid(5)),
            _ => draw_marcher(canvas, pest, wave.beat, show),
        }
    }
    for pest in wave.pests.iter().filter(|pest| pest.cabbage().is_some()) {
        draw_thief(canvas, pest, show.clock);
    }
}

/// On the dark scenery of high contrast, ink legs and outlines would be lost.
fn draw_body(canvas: &mut Canvas, sprite: Sprite, at: Point) {
    draw_rimmed(canvas, sprite, at, canvas.is_high_contrast().then_some(Colour::STONE));
}

fn draw_marcher(canvas: &mut Canvas, pest: &Pest, beat: i32, show: &Show) {
    let ((x, y), look) = (pest.at, kinds::of(pest.kind()));
    let sprite = if pest.member.is_trickster { look.trickster } else { look.plain };
    draw_body(
        canvas,
        sprite.frame(if let Act::Firing(_) = pest.act { Pose::Puffed as u32 } else { beat as u32 % 2 }),
        pest.at,
    );
    if pest.is_hidden(beat) {
        let is_on_leaf = |event| matches!(event, Event::Glanced(at) if Rect::around(x, y, 20, 16).contains(at));
        let is_shaken = show.age_of(is_on_leaf).is_some_and(|age| age < 12);
        canvas.centred(art::LEAF.frame(is_shaken.into()), x, y + 5, Style::new());
    } else if pest.leaf_hits > 0 {
        // It lifts the leaf over its head to look out.
        canvas.centred(art::LEAF, x, y - 7, Style::new().sized(art::LEAF.width() - 4, 7));
    }
}

fn draw_thief(canvas: &mut Canvas, pest: &Pest, clock: u32) {
    let (x, y) = in_steps(pest.at, 6);
    canvas.fill(Rect::new(x - 1, 0, 1, y), Colour::WHITE);
    canvas.fill(Rect::new(x, 0, 1, y), Colour::PLUM);
    if let Act::Carrying { .. } = pest.act {
        canvas.centred(things::CABBAGE.frame(TERRIFIED), x, y + HOLD_PIXELS, Style::new());
    }
    let is_poised = matches!(pest.act, Act::Dropping { ticks: ..0, .. });
    let sprite =
        if is_poised { art::THIEF_SPIDER.frame(Pose::Puffed as u32) } else { art::DROPPING_SPIDER.frame(clock / 15) };
    draw_body(canvas, sprite, (x, y));
}
