//! What the picture remembers and the rules do not: puffs, splashes, flying bricks and the cat's trail.

use super::chimney::{self, Bricks};
use crate::assets::sprites::{cat as art, rooftops};
use crate::console::motion::{between, flung, scatter};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::cat::course::Column;
use crate::games::cat::pickup::Kind;
use crate::games::cat::tuning;

const MARK_TICKS: u32 = 60;
const TRAIL_PIXELS: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Puff,
    Point,
    Medal,
    /// A bottle, and what it did to the score.
    Drink(&'static Kind, i32),
    Rubble(Column),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decor {
    /// Each with the cat's place on the course and the tick on which it was made.
    marks: Vec<(Mark, Rect, u32)>,
    /// The cat's rows, the latest first.
    trail: [u8; TRAIL_PIXELS],
}

impl Default for Decor {
    fn default() -> Decor {
        Decor { marks: Vec::new(), trail: [0; TRAIL_PIXELS] }
    }
}

impl Decor {
    pub fn add(&mut self, mark: Mark, cat: Rect, tick: u32) {
        self.marks.push((mark, cat, tick));
    }

    pub fn tick(&mut self, tick: u32) {
        self.marks.retain(|&(_, _, born)| tick - born < MARK_TICKS);
    }

    pub fn follow(&mut self, y: i32) {
        self.trail.rotate_right(1);
        self.trail[0] = y as u8;
    }

    fn youngest(&self, tick: u32, chosen: impl Fn(Mark) -> bool) -> Option<i32> {
        self.marks.iter().rfind(|&&(mark, ..)| chosen(mark)).map(|&(.., born)| (tick - born) as i32)
    }

    pub(super) fn age_of(&self, mark: Mark, tick: u32) -> Option<i32> {
        self.youngest(tick, |other| other == mark)
    }

    pub(super) fn smash_age(&self, tick: u32) -> Option<i32> {
        self.youngest(tick, |mark| matches!(mark, Mark::Rubble(_)))
    }

    pub(super) fn is_disgusted(&self, tick: u32) -> bool {
        self.youngest(tick, |mark| matches!(mark, Mark::Drink(kind, _) if !kind.welcome)).is_some()
    }

    /// A rainbow, which is reeled in as the invincibility runs out.
    pub(super) fn draw_trail(&self, canvas: &mut Canvas, invincible_ticks: i32) {
        let length = between(0, TRAIL_PIXELS as i32, invincible_ticks, tuning::WARNING_TICKS);
        for (&y, back) in self.trail.iter().zip(0..length).skip(6) {
            for stripe in 0..5 {
                let at = Rect::new(tuning::CAT_X_PIXELS + 4 - back, i32::from(y) + 1 + stripe * 2, 1, 2);
                canvas.fill(at, Colour::wheel(7, stripe * 3));
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, bricks: &Bricks, tick: u32) {
        for &(mark, cat, born) in &self.marks {
            let (x, y, age) = (cat.x + cat.w / 2, cat.y + cat.h / 2, (tick - born) as i32);
            match mark {
                Mark::Puff if (3..18).contains(&age) => {
                    canvas.centred(art::PUFF.frame(age as u32 / 6), x - 5, y + 8, Style::new())
                }
                Mark::Drink(kind, points) if age < 44 => {
                    for drop in (0..14).filter(|drop| age < 16 + drop) {
                        let (right, down) = flung(scatter([x, drop]), age, 22, 16);
                        canvas.fill(Rect::new(x + 8 + right, y + down, 2, 2), kind.splash);
                    }
                    let text = if points == 0 { "Yuck!".into() } else { format!("{points:+}") };
                    canvas.label(&text, x + 30 + age, (y - between(12, 22, age, 14)).max(2), kind.splash);
                }
                Mark::Rubble(column) => draw_rubble(canvas, &column, bricks, age),
                _ => {}
            }
        }
    }
}

fn draw_rubble(canvas: &mut Canvas, column: &Column, bricks: &Bricks, age: i32) {
    let Some(hole) = chimney::hole(column) else { return };
    for brick in 0..14 {
        let luck = scatter([column.number, brick]);
        let (right, down) = flung(luck, age, 24, 40);
        let (x, y) = (hole.x + (luck >> 16) as i32 % hole.w, hole.y + brick * hole.h / 14);
        canvas.centred(rooftops::BRICK, x + right + age * 2, y + down - age, bricks.style().turned(brick + age / 8));
    }
}
