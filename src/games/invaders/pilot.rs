//! The built-in player. It tries its moves on a copy of the game: a shot must score, and a step must not be fatal.

use super::Invaders;
use super::army::Invader;
use super::field::Field;
use super::player::Missile;
use crate::console::{Button, Buttons, Cues, Input, Pilot, Rng};

const DODGE_TICKS: usize = 26;
/// Long enough for a missile to reach the saucer, and for its value to be paid.
const SHOT_TICKS: usize = 66;
/// An army that has come down to this row is shot from the bottom up.
const LOW_PIXELS: i32 = 176;

pub fn new() -> Pilot<Invaders> {
    let mut last = Buttons::default();
    Box::new(move |game| {
        let field = game.field();
        let Some(gun) = field.player.gun() else { return Some(Buttons::default()) };
        let ways = match aim(field, gun) - gun {
            ..-1 => [Some(Button::Left), None, Some(Button::Right)],
            2.. => [Some(Button::Right), None, Some(Button::Left)],
            _ => [None, Some(Button::Right), Some(Button::Left)],
        };
        let moves = ways.map(Buttons::from_iter);
        let survives =
            |first: Buttons| moves.iter().any(|&then| after(field, first, then, DODGE_TICKS).lives >= field.lives);
        let step = moves.into_iter().find(|&step| survives(step)).unwrap_or_default();
        let shot = step.with(Button::A);
        let loaded = field.missile == Missile::Ready && !field.army.is_exploding() && !last.has(Button::A);
        let scores = || after(field, shot, Buttons::default(), SHOT_TICKS).score > field.score;
        last = if loaded && (is_under_cover(field, gun) || scores()) { shot } else { step };
        Some(last)
    })
}

fn after(field: &Field, first: Buttons, then: Buttons, ticks: usize) -> Field {
    let (mut field, mut rng, mut cues) = (field.clone(), Rng::new(0), Cues::default());
    for held in std::iter::once(first).chain(std::iter::repeat_n(then, ticks)) {
        field.tick(Input::changing(Buttons::default(), held), &mut rng, &mut cues);
    }
    field
}

fn is_shielded(field: &Field, x: i32) -> bool {
    field.shields.iter().flat_map(|shield| shield.runs()).any(|run| (run.x..run.right()).contains(&x))
}

/// A low army must be shot at even if that means tunnelling.
fn is_under_cover(field: &Field, gun: i32) -> bool {
    is_shielded(field, gun)
        && field.army.marching().any(|invader| invader.cell().1 > 150 && (invader.cell().0 + 8 - gun).abs() < 8)
}

/// Where an invader will be when a missile gets there: a low one first, and of those an outer one, which slows the descent.
fn aim(field: &Field, gun: i32) -> i32 {
    let lowest = field.army.marching().map(|invader| invader.cell().1).max().unwrap_or(0);
    let mut later = field.army.clone();
    for _ in 0..(212 - lowest) / 4 {
        later.tick(false);
    }
    let leftmost = later.marching().map(|invader| invader.column()).min().unwrap_or(1) as i32;
    let cost = |invader: &&Invader| {
        let (x, y) = invader.cell();
        let urgency =
            if lowest >= LOW_PIXELS { 8 * (lowest - y) } else { 24 * (invader.column() as i32 - leftmost) - y };
        // Waiting for a high one to come out from behind a shield would leave the gun idle for seconds.
        (lowest < LOW_PIXELS && is_shielded(field, x + 8), urgency + (x + 8 - gun).abs())
    };
    later.marching().min_by_key(cost).map_or(gun, |invader| invader.cell().0 + 8)
}
