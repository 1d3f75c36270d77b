//! The ending: the village show, with every cabbage that was saved on the benches and the bosses in jam jars.

use super::boss;
use super::cannons::{self, Pose};
use super::show::{Show, WIPE_TICKS};
use crate::assets::sprites::{swarm_show as art, swarm_things as things};
use crate::console::motion::{between, scatter, sine};
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::tuning::{SPARE_LIFE_POINTS, WIDTH};

/// Until the end panel comes.
pub const SHOW_TICKS: u32 = 440;
pub const FOCUS: Rect = Rect::around(WIDTH / 2, 118, 56, 40);
const PODIUM_Y: i32 = 132;
/// Where the cabbages' feet are on each tier, and the innermost place's distance from the middle.
const TIERS_Y: [i32; 2] = [146, 122];
const BENCH_PIXELS: i32 = 60;
const JARS: [i32; 4] = [64, 124, 196, 256];
const JAR_Y: i32 = 167;
const PLACING_TICKS: i32 = 8;
const ROSETTE_TICKS: i32 = 220;

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    let (time, beat) = (battle.ticks.min(60_000) - WIPE_TICKS, show.clock / 15);
    canvas.use_palette(art::PALETTE, show.clock);
    canvas.sprite(art::BACKDROP, 0, 0);
    art::LIFE.draw(canvas, beat);
    canvas.recede();
    for (stage, x) in JARS.into_iter().enumerate().skip(battle.first_stage) {
        canvas.centred(
            boss::icon(stage),
            x,
            JAR_Y - i32::from((beat + 3 * stage as u32).is_multiple_of(12)),
            Style::new(),
        );
    }
    for cabbage in 0..(battle.harvested as i32).min(time / PLACING_TICKS) {
        let (side, tier, place) = (cabbage % 2 * 2 - 1, cabbage / 10, cabbage % 10 / 2);
        let hop = if time > ROSETTE_TICKS && (beat as i32 - place) % 6 == 0 { 3 } else { 0 };
        let y = TIERS_Y[tier as usize] - things::CABBAGE.height() / 2 - hop;
        canvas.centred(things::CABBAGE, WIDTH / 2 + side * (BENCH_PIXELS + place * 18), y, Style::new());
    }
    let count = battle.cannons.len() as i32;
    for player in 0..count {
        let is_up = time > ROSETTE_TICKS && (beat as i32 + 2 * player) % 4 == 0;
        let sprite = cannons::SPRITES[player as usize].frame(if is_up { Pose::Firing } else { Pose::Idle } as u32);
        canvas.centred(sprite, WIDTH / 2 + (count - 1 - 2 * player) * 12, PODIUM_Y - sprite.height() / 2, Style::new());
    }
    if time < ROSETTE_TICKS {
        return;
    }
    let age = time - ROSETTE_TICKS;
    canvas.centred(art::ROSETTE, WIDTH / 2, between(-20, PODIUM_Y - 52, age / 4, 5), Style::new());
    draw_confetti(canvas, age);
    if battle.ticks < SHOW_TICKS as i32 {
        canvas.display_label("Best in show", WIDTH / 2, 16, Colour::YELLOW);
        canvas.label(&format!("Lives to spare: +{}", battle.lives * SPARE_LIFE_POINTS), WIDTH / 2, 34, Colour::WHITE);
    }
}

fn draw_confetti(canvas: &mut Canvas, age: i32) {
    const COLOURS: [Colour; 4] = [Colour::PINK, Colour::YELLOW, Colour::SKY, Colour::WHITE];
    for flake in 0..48 {
        let hash = (scatter([flake]) >> 8) as i32;
        let (x, fallen) = (hash % WIDTH + sine(age * 3 + flake * 40, 5), age * (3 + flake % 3) / 4 - hash % 120);
        canvas.fill(Rect::new(x, fallen.max(-2) % 190, 2, 1 + (age / 8 + flake) % 2), COLOURS[flake as usize % 4]);
    }
}
