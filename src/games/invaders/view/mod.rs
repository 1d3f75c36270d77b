//! Invaders' picture. Nothing here changes the game.

mod cannon;
mod cover;
mod effects;
pub mod hedges;
mod pests;
mod scenery;
mod shots;
mod signs;
#[cfg(test)]
mod tests;

pub use cover::draw_cover;
pub use effects::Effects;
pub use pests::score_table;

use super::rules::Rules;
use super::rules::player::Player;
use crate::console::Canvas;
use crate::console::motion::{between, sine};

pub fn draw(canvas: &mut Canvas, rules: &Rules, effects: &Effects, clock: u32, best_score: Option<u64>) {
    let field = rules.field();
    let flower = &cannon::FLOWERS[rules.turn];
    scenery::draw(canvas, field, clock);
    signs::draw_banner(canvas, rules);
    signs::draw_scores(canvas, rules, best_score);
    let shake = match field.player {
        Player::Exploding { ticks, .. } => sine(ticks.min(99) as i32 * 22, between(3, 0, ticks as i32, 11)),
        _ => 0,
    };
    for shield in &field.shields {
        hedges::draw(canvas, shield);
    }
    canvas.shaken(shake, 0, |canvas| {
        pests::draw_army(canvas, field, clock);
        cannon::draw(canvas, flower, field, effects);
    });
    pests::draw_snail(canvas, &field.saucer, clock);
    for pop in &effects.pops {
        pests::draw_pop(canvas, pop);
    }
    signs::draw_petals(canvas, effects);
    signs::draw_shelf(canvas, flower, field, effects);
    // Shots come last, so that nothing can hide one.
    shots::draw(canvas, field);
}
