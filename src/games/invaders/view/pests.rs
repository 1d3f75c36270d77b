//! The army and the flying snail: what each is called, how it looks, and how it pops.

use super::effects::{POP_TICKS, Pop};
use crate::assets::sprites::invaders as art;
use crate::console::motion::{between, flung, scatter, sine};
use crate::console::{Canvas, Colour, Point, Row, Sprite, Style};
use crate::games::invaders::rules::army::{Army, Invader};
use crate::games::invaders::rules::field::Field;
use crate::games::invaders::rules::saucer::{self, Saucer};
use crate::games::invaders::rules::tuning;

pub struct Pest {
    name: &'static str,
    /// For each `Heading`.
    bodies: [Sprite; 2],
    faces: [Sprite; 2],
}

/// In the order of `tuning::SPECIES`.
pub const PESTS: [Pest; 3] = [
    Pest { name: "Moth", bodies: [art::MOTH; 2], faces: [art::MOTH_FACES; 2] },
    Pest {
        name: "Beetle",
        bodies: [art::BEETLE, art::TURNED_BEETLE],
        faces: [art::BEETLE_FACES, art::TURNED_BEETLE_FACES],
    },
    Pest { name: "Aphid", bodies: [art::APHID; 2], faces: [art::APHID_FACES; 2] },
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Right,
    Left,
}

impl Heading {
    /// A pest sets out to the right, and turns at each drop. `first_y` is where the wave's bottom row began.
    pub fn of(invader: &Invader, first_y: i32) -> Heading {
        let fallen = invader.cell().1 + invader.row() as i32 * tuning::INVADER_PITCH_PIXELS - first_y;
        if fallen / tuning::DROP_PIXELS % 2 == 0 { Heading::Right } else { Heading::Left }
    }
}

/// In the order of the frames of a pest's faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    LookingLeft,
    LookingRight,
    Blinking,
    Startled,
    Frantic,
    Gloating,
}

/// A full army covers so much of the picture that it would flash if it moved much faster.
const FIDGET_TICKS: u32 = 16;
const SPLAT_FRAME_TICKS: u32 = 4;

impl Pest {
    /// With no mood, it glares straight ahead.
    pub fn draw(&self, canvas: &mut Canvas, (x, y): Point, heading: Heading, frame: u32, mood: Option<Mood>) {
        canvas.sprite(self.bodies[heading as usize].frame(frame), x, y - 3);
        if let Some(mood) = mood {
            canvas.sprite(self.faces[heading as usize].frame(mood as u32), x, y + 2);
        }
        if mood == Some(Mood::Frantic) {
            canvas.sprite(art::SWEAT.frame(frame / 2), x, y - 3);
        }
    }
}

/// Rows of help that say what each target is worth, the highest first.
pub fn score_table() -> Vec<Row> {
    let mut rows = vec![Row::pictured(art::SAUCER, "Flying snail: 50 to 300 points")];
    for (pest, species) in PESTS.iter().zip(&tuning::SPECIES).rev() {
        rows.push(Row::pictured(pest.bodies[0], format!("{}: {} points", pest.name, species.points)));
    }
    rows
}

pub fn draw_army(canvas: &mut Canvas, field: &Field, clock: u32) {
    let time = if canvas.is_hurried() { 0 } else { clock };
    let first_y = Army::new(field.wave).bottom_row_y();
    for invader in field.army.marching() {
        // Its steps hurry it as the army thins. Neighbours are half a beat apart, so that their wings never meet.
        let frame =
            (time + 5 * invader.row() as u32) / FIDGET_TICKS + invader.steps() / 2 + 2 * invader.column() as u32;
        let heading = Heading::of(invader, first_y);
        PESTS[invader.species()].draw(canvas, invader.cell(), heading, frame, mood(invader, field, time));
    }
}

pub fn mood(invader: &Invader, field: &Field, clock: u32) -> Option<Mood> {
    let (x, y) = invader.cell();
    let is_neighbour =
        |other: Invader| other.row().abs_diff(invader.row()) <= 1 && other.column().abs_diff(invader.column()) <= 1;
    if field.player.keeps_army_waiting() {
        Some(Mood::Gloating)
    } else if field.army.explosion().is_some_and(|explosion| is_neighbour(explosion.invader)) {
        Some(Mood::Startled)
    } else if field.army.living() <= tuning::BOMB_FAST_INVADERS || y >= tuning::SHIELD_Y_PIXELS {
        Some(Mood::Frantic)
    } else if (clock + scatter([invader.index() as i32]) % 300) % 300 < 9 {
        Some(Mood::Blinking)
    } else {
        match field.player.x() - x {
            ..-24 => Some(Mood::LookingLeft),
            25.. => Some(Mood::LookingRight),
            _ => None,
        }
    }
}

pub fn draw_pop(canvas: &mut Canvas, &Pop { cell: (x, y), species, age }: &Pop) {
    draw_burst(canvas, (x + 8, y + 4), art::BITS.frame(species as u32), 5, age);
    if age >= 2 * SPLAT_FRAME_TICKS {
        let rise = between(0, 5, age as i32, POP_TICKS as i32 / 2);
        canvas.centred(art::POINTS.frame(species as u32), x + 8, y + 7 - rise, Style::new());
    }
}

/// A star that turns into a puff, and some bits that fly out of it.
fn draw_burst(canvas: &mut Canvas, (x, y): Point, bit: Sprite, bits: i32, age: u32) {
    if age < 5 * SPLAT_FRAME_TICKS {
        for number in 0..bits {
            // The low byte is the direction, and these are spread evenly.
            let particle = (scatter([x, y, number]) & !0xff) | ((x + number * 256 / bits) & 0xff) as u32;
            let (right, down) = flung(particle, age as i32 + 4, 16, 14);
            canvas.centred(bit, x + right, y + down, Style::new());
        }
    }
    if age < 4 * SPLAT_FRAME_TICKS {
        canvas.centred(art::SPLAT.frame(age / SPLAT_FRAME_TICKS), x, y, Style::new());
    }
}

pub fn draw_snail(canvas: &mut Canvas, saucer: &Saucer, clock: u32) {
    let (x, y) = saucer::hit_box(saucer.x(), tuning::SAUCER_Y_PIXELS).centre();
    match saucer.phase() {
        (saucer::Phase::Flying { step }, ticks) => {
            let bob = sine(ticks as i32 * 5, 1);
            canvas.centred(art::SAUCER.frame(clock / 4), x, y - 2 + bob, Style::new().flip_x(step < 0));
        }
        (saucer::Phase::Exploding, age) => {
            for (right, delay) in [(0, 0), (-7, 3), (7, 6)] {
                if let Some(age) = age.checked_sub(delay) {
                    draw_burst(canvas, (x + right, y), art::BITS.frame(PESTS.len() as u32), 5, age);
                }
            }
        }
        (saucer::Phase::ShowingValue, age) => {
            let hop = sine(between(0, 128, age as i32, 14), 4);
            canvas.display_label(&saucer.value().to_string(), x, y - 5 - hop, Colour::YELLOW);
        }
        (saucer::Phase::Away, _) => {}
    }
}
