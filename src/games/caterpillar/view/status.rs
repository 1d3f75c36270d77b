//! The line above the garden: what is left to eat, the timers, the score, the multiplier and the time.

use super::geometry::STATUS_HEIGHT;
use super::map::award;
use crate::assets::sprites::{cabbages as art, creatures};
use crate::console::font::text_width;
use crate::console::{Canvas, Colour, Rect, Style, TICKS_PER_SECOND};
use crate::games::caterpillar::rules::creature::steps_until_peck;
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::feat::Feat;
use crate::games::caterpillar::rules::player::Player;
use crate::games::caterpillar::rules::terrain::Terrain;
use crate::games::caterpillar::rules::tuning;

pub const PLAYER_COLOURS: [Colour; 2] = [Colour::LIME, Colour::SKY];
/// The timers end here, short of the score.
const TIMERS_RIGHT: i32 = 143;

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
    draw_timers(canvas, player);
    let time = match player.state.garden.par_steps {
        Some(par) => format!("{}/{par}", player.state.steps),
        None => clock(player.played_ticks),
    };
    let mut left = 316 - text_width(&time);
    canvas.text(&time, left, 1, Colour::MIST);
    if let Some(feat) = player.state.garden.feat {
        left = 262;
        canvas.sprite(award(!player.state.feat.failed), left, 1);
        let is_moot = matches!(feat, Feat::MostGap(_)) && player.state.is_clear();
        if let Some(allowance) = player.state.feat.allowance(feat).filter(|&count| count < 100 && !is_moot) {
            let count = allowance.to_string();
            canvas.text(&count, left - 2 - text_width(&count), 1, Colour::MIST);
            left -= 14;
        }
    }
    for pickle in 1..=player.state.caterpillar.antidotes.min(4) as i32 {
        canvas.sprite(art::PICKLE, left - 2 - 10 * pickle, 0);
    }
}

/// What is counting down: the steps until the bird lands, the steps of a chilli, and the time of a trip.
fn draw_timers(canvas: &mut Canvas, player: &Player) {
    let (state, mut left) = (&player.state, 64);
    let bird = if state.garden.has(Terrain::Seed) { steps_until_peck(state.steps) } else { 0 };
    for (picture, steps) in [(creatures::BIRD_TALLY, bird), (art::CHILLI, state.caterpillar.hurry_steps)] {
        if steps > 0 && player.finish.is_none() {
            canvas.centred(picture, left + 5, STATUS_HEIGHT / 2, Style::new());
            canvas.text(&steps.to_string(), left + 12, 1, Colour::YELLOW);
            left += 26;
        }
    }
    if player.is_tripping() {
        let after = canvas.text(&format!("×{}", tuning::TRIP_POINTS_FACTOR), left.max(72), 1, Colour::wheel(9, 0));
        let width = (TIMERS_RIGHT - after).clamp(0, 40) as u32;
        for part in 0..(state.caterpillar.trip_ticks * width).div_ceil(tuning::TRIP_TICKS) as i32 {
            canvas.fill(Rect::new(after + 2 + part, 3, 1, 3), Colour::wheel(8, part / 2));
        }
    }
}

pub fn draw_duel(canvas: &mut Canvas, duel: &Duel) {
    canvas.fill(Rect::new(0, 0, 320, STATUS_HEIGHT), Colour::INK);
    for (player, x) in [(0, 62), (1, 258)] {
        let rounds = "★".repeat(duel.wins(player));
        canvas.label(
            &format!("Player {}: {}  {rounds}", player + 1, duel.round_score(player)),
            x,
            1,
            PLAYER_COLOURS[player],
        );
    }
    canvas.label(&format!("{} to eat", duel.players[0].state.good_left()), 160, 1, Colour::WHITE);
}
