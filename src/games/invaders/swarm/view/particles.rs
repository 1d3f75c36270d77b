//! What an event throws into the air, and the few words that go with it.

use super::cannons::MIDDLE_Y;
use super::kinds::{self, Pose};
use super::show::Show;
use crate::assets::sprites::swarm_pests as art;
use crate::console::font::text_width;
use crate::console::motion::{flung, scatter};
use crate::console::{Canvas, Colour, Point, Rect, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::chain::Link;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::hazard::Harm;
use crate::games::invaders::swarm::rules::kind::Kind;
use crate::games::invaders::swarm::rules::patch::cabbage_place;
use crate::games::invaders::swarm::rules::tuning::{GROUND, WIDTH};

const STARTLED_TICKS: i32 = 3;
const WORDS_TICKS: i32 = 44;

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    for &(event, age) in &show.recent {
        match event {
            Event::Killed { at, .. } if battle.fever.is_some() => {
                draw_flat_pop(canvas, at, age, Colour::wheel(6, (at.0 + at.1) / 8))
            }
            Event::Killed { kind, at, .. } if battle.cannons.len() > 1 => {
                draw_flat_pop(canvas, at, age, kinds::of(kind).colour)
            }
            Event::Killed { kind, at, .. } => draw_pop(canvas, kind, at, age),
            Event::Glanced(at) | Event::BossHit { at, .. } => canvas.play_once(art::SPARK, at, age / 3),
            Event::Burst(at) => canvas.play_once(art::BLAST, at, age / 4),
            Event::Crumbled(at) => draw_specks(canvas, at, age, 4, [Colour::LIME, Colour::LEAF]),
            Event::FeverBegan(at) => canvas.play_once(art::SMOKE, at, age / 4),
            Event::Fell { player, .. } => {
                let at = (battle.cannons[player].x, MIDDLE_Y - 6);
                canvas.play_once(art::SMOKE, at, age / 4);
                draw_specks(
                    canvas,
                    at,
                    age / 2,
                    12,
                    [[Colour::BLUSH, Colour::PINK], [Colour::ICE, Colour::SKY]][player],
                );
            }
            Event::Struck { harm: Harm::Slam, x } => {
                for side in [-40, 40] {
                    canvas.play_once(art::SMOKE, (x + side, GROUND - 10), age / 4);
                }
            }
            _ => {}
        }
    }
    for &(event, _) in show.recent.iter().filter(|&&(_, age)| age < WORDS_TICKS) {
        if let Some((text, (x, y), colour)) = words(event) {
            let margin = text_width(&text) / 2 + 2;
            canvas.label(&text, x.clamp(margin, WIDTH - margin), y, colour);
        }
    }
}

fn draw_pop(canvas: &mut Canvas, kind: Kind, (x, y): Point, age: i32) {
    if age < STARTLED_TICKS {
        canvas.centred(kinds::of(kind).plain.frame(Pose::Startled as u32), x, y, Style::new());
    }
    draw_burst(canvas, kind, (x, y), age - STARTLED_TICKS);
}

/// Nothing shows while `age` is negative.
pub fn draw_burst(canvas: &mut Canvas, kind: Kind, (x, y): Point, age: i32) {
    let look = kinds::of(kind);
    if let Some(frame) = art::POP.frame_once(age.div_euclid(3)) {
        canvas.centred(frame, x, y, Style::new().recoloured(&look.from_green));
    }
    draw_specks(canvas, (x, y), age, 5, [look.colour, Colour::WHITE]);
}

/// In a fever and with two players so many come at once that they are of one brightness, which keeps them from flashing.
fn draw_flat_pop(canvas: &mut Canvas, (x, y): Point, age: i32, colour: Colour) {
    if let Some(frame) = art::POP.frame_once(age / 4) {
        canvas.stamp(frame, x - frame.width() / 2, y - frame.height() / 2, colour);
    }
}

fn draw_specks(canvas: &mut Canvas, (x, y): Point, age: i32, count: i32, colours: [Colour; 2]) {
    for speck in (0..count).filter(|speck| (0..14 + 2 * speck).contains(&age)) {
        let (right, down) = flung(scatter([x, y, speck]), age + 4, 22, 14);
        let size = if age < 10 { 2 } else { 1 };
        canvas.fill(Rect::new(x + right, y + down, size, size), colours[speck as usize % 2]);
    }
}

fn words(event: Event) -> Option<(String, Point, Colour)> {
    Some(match event {
        Event::Killed { link: Link::Finished, points: points @ 1.., at, .. } => {
            (format!("+{points}"), (at.0, at.1 - 4), Colour::YELLOW)
        }
        Event::Armed { weapon, x, .. } => {
            let look = kinds::of_weapon(weapon);
            (format!("{}!", look.weapon_name), (x, GROUND - 42), Colour::WHITE)
        }
        Event::BrokeOff { at, points, .. } => (format!("+{points}"), at, Colour::YELLOW),
        Event::Rescued { from, .. } => ("Saved!".into(), (from.0, from.1.max(2)), Colour::WHITE),
        Event::Stolen { cabbage } => ("Stolen!".into(), (cabbage_place(cabbage).0, 120), Colour::MIST),
        _ => return None,
    })
}
