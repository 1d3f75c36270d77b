//! The line above the garden: what is left to eat, the score, the multiplier and the time.

use super::geometry::STATUS_HEIGHT;
use super::map::award;
use crate::assets::sprites::cabbages as art;
use crate::console::font::text_width;
use crate::console::{Canvas, Colour, Rect, TICKS_PER_SECOND};
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::player::Player;
use crate::games::caterpillar::rules::tuning;

/// Ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn draw(canvas: &mut Canvas, player: &Player) {
    canvas.fill(Rect::new(0, 0, 320, STATUS_HEIGHT), Colour::INK);
    canvas.sprite(art::TALLY, 3, 1);
    match player.state.good_left() {
        0 if player.state.is_won() => canvas.text("Free!", 14, 1, Colour::YELLOW),
        0 => canvas.text("Get out!", 14, 1, Colour::YELLOW),
        left => canvas.text(&format!("{left} to eat"), 14, 1, Colour::WHITE),
    };
    let score = player.scoring.points.to_string();
    let after = canvas.text(&score, 160 - text_width(&score) / 2, 1, Colour::WHITE);
    if let Some((multiplier @ 2.., steps_left)) = player.scoring.combo(player.state.steps)
        && player.finish.is_none()
    {
        let after = canvas.text(&format!("×{multiplier}"), after + 4, 1, Colour::YELLOW);
        canvas.fill(Rect::new(after + 2, 3, steps_left as i32 * 3, 3), Colour::AMBER);
    }
    if player.is_tripping() {
        let after = canvas.text(&format!("×{}", tuning::TRIP_POINTS_FACTOR), 72, 1, Colour::wheel(9, 0));
        for part in 0..(player.state.caterpillar.trip_ticks * 40).div_ceil(tuning::TRIP_TICKS) as i32 {
            canvas.fill(Rect::new(after + 2 + part, 3, 1, 3), Colour::wheel(8, part / 2));
        }
    }
    let time = match player.state.garden.par_steps {
        Some(par) => format!("{}/{par}", player.state.steps),
        None => clock(player.played_ticks),
    };
    let mut left = 316 - text_width(&time);
    canvas.text(&time, left, 1, Colour::MIST);
    if player.state.garden.feat.is_some() {
        left = 262;
        canvas.sprite(award(!player.state.feat.failed), left, 1);
    }
    for pickle in 1..=player.state.caterpillar.antidotes.min(4) as i32 {
        canvas.sprite(art::PICKLE, left - 2 - 10 * pickle, 0);
    }
}

pub fn draw_duel(canvas: &mut Canvas, duel: &Duel) {
    canvas.fill(Rect::new(0, 0, 320, STATUS_HEIGHT), Colour::INK);
    for (player, x, colour) in [(0, 62, Colour::LIME), (1, 258, Colour::SKY)] {
        let rounds = "★".repeat(duel.wins(player));
        canvas.label(&format!("Player {}: {}  {rounds}", player + 1, duel.round_score(player)), x, 1, colour);
    }
    canvas.label(&format!("{} to eat", duel.players[0].state.good_left()), 160, 1, Colour::WHITE);
}
