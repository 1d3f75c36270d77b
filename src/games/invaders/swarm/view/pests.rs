//! The pests and the saucer.

use super::kinds::{self, Pose};
use super::patch::TERRIFIED;
use super::show::Show;
use crate::assets::sprites::{swarm_pests as art, swarm_things as things};
use crate::console::{Canvas, Colour, Recolour, Sprite, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::pest::{Act, HATCH_TICKS, HOLD_PIXELS, Pest};
use crate::games::invaders::swarm::rules::saucer::{self, Saucer};
use crate::games::invaders::swarm::rules::wave::Wave;

/// For each hue of the wheel, a table that gives it to every kind, and leaves ink and eyes alone.
static RAINBOW: [Recolour; 8] = {
    use Colour as C;
    let ramps = [
        (11, [C::SPROUT, C::ICE, C::BLUSH, C::YELLOW]),
        (10, [C::PEAR, C::LIME, C::PINK, C::GOLD]),
        (9, [C::APPLE, C::SKY, C::VIOLET, C::AMBER]),
        (8, [C::LEAF, C::BLUE, C::MAUVE, C::CLAY]),
        (7, [C::EMERALD, C::NAVY, C::PLUM, C::RUST]),
    ];
    let mut tables = [const { Recolour::swapping(&[]) }; 8];
    let mut hue = 0;
    while hue < tables.len() {
        let mut pairs = [(C::INK, C::INK); 20];
        let mut at = 0;
        while at < pairs.len() {
            pairs[at] = (ramps[at / 4].1[at % 4], C::wheel(ramps[at / 4].0, 2 * hue as i32));
            at += 1;
        }
        tables[hue] = Recolour::swapping(&pairs);
        hue += 1;
    }
    tables
};

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    if let Saucer::Flying { x, way } = battle.saucer {
        canvas.centred(art::SAUCER.frame(show.clock / 15), x, saucer::Y, Style::new().flip_x(way < 0));
    }
    let Some(wave) = &battle.wave else { return };
    for pest in wave.pests.iter().filter(|pest| pest.is_in_formation()) {
        draw_in_formation(canvas, pest, wave, battle, show);
    }
    for pest in wave.pests.iter().filter(|pest| pest.cabbage().is_some()) {
        draw_astray(canvas, pest, show.clock);
    }
}

pub fn draw_divers(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    for pest in battle.pests().iter().filter(|pest| pest.sting().is_some()) {
        draw_astray(canvas, pest, clock);
    }
}

fn sprite_of(pest: &Pest) -> Sprite {
    let look = kinds::of(pest.kind());
    if pest.member.is_trickster { look.trickster } else { look.plain }
}

fn draw_in_formation(canvas: &mut Canvas, pest: &Pest, wave: &Wave, battle: &Battle, show: &Show) {
    let (x, y) = pest.at;
    let sprite = match pest.act {
        // With all the shots of a fever about, puffs would flash.
        Act::Hatching(_) if battle.fever.is_some() => return,
        Act::Hatching(left) => return canvas.play_once(art::HATCH, pest.at, (HATCH_TICKS - left).div_euclid(5)),
        Act::Firing(_) => sprite_of(pest).frame(Pose::Puffed as u32),
        _ => sprite_of(pest).frame(wave.beat as u32 % 2),
    };
    if battle.fever.is_some() {
        let hue = (pest.member.home.0 / 20 + pest.member.home.1 / 16) as usize % RAINBOW.len();
        return canvas.centred(sprite, x, y, Style::new().recoloured(&RAINBOW[hue]));
    }
    canvas.centred(sprite, x, y, Style::new());
    if pest.is_hidden(wave.beat) {
        let shaken = show.age_of(|event| matches!(event, Event::Glanced(at) if pest.hit_box().is_some_and(|area| area.inset(-2).contains(at))));
        canvas.centred(art::LEAF.frame(shaken.is_some_and(|age| age < 12).into()), x, y + 5, Style::new());
    } else if pest.leaf_hits > 0 {
        // It lifts the leaf over its head to look out.
        canvas.centred(art::LEAF, x, y - 7, Style::new().sized(art::LEAF.width() - 4, 7));
    }
}

fn draw_astray(canvas: &mut Canvas, pest: &Pest, clock: u32) {
    let (x, y) = pest.at;
    let sprite = match pest.act {
        Act::Diving { ticks: ..0, .. } | Act::Dropping { ticks: ..0, .. } => sprite_of(pest).frame(Pose::Puffed as u32),
        Act::Diving { .. } => art::DIVING_WASP.frame(clock / 10),
        _ => {
            canvas.line((x, 0), (x, y), Colour::MIST);
            art::DROPPING_SPIDER.frame(clock / 15)
        }
    };
    if let Act::Carrying { .. } = pest.act {
        canvas.centred(things::CABBAGE.frame(TERRIFIED), x, y + HOLD_PIXELS, Style::new());
    }
    canvas.centred(sprite, x, y, Style::new());
}
