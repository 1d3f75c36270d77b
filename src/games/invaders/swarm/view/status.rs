//! The plank along the bottom: scores and multipliers at its ends, and the lives and the way ahead between them.

use super::boss;
use super::show::Show;
use crate::assets::sprites::{swarm_pests as pests, swarm_things as art};
use crate::console::font::text_width;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Sprite, Style};
use crate::games::invaders::swarm::rules::attack::Part;
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::boss::{Boss, PHASES};
use crate::games::invaders::swarm::rules::cannon::Cannon;
use crate::games::invaders::swarm::rules::formation::Role;
use crate::games::invaders::swarm::rules::saucer::{CHAINS_TO_CALL, REST_KILLS, Saucer};
use crate::games::invaders::swarm::rules::tuning::{FEVER_TICKS, GROUND, MOST_MULTIPLIER, WIDTH};

const PLANK: Rect = Rect::new(0, GROUND, WIDTH, 12);
const MIDDLE_Y: i32 = GROUND + 7;
const TEXT_Y: i32 = GROUND + 3;
const SCORE_WIDTH: i32 = 68;
const LIVES_X: i32 = 76;
const GAUGE: Rect = Rect::new(136, MIDDLE_Y - 2, 66, 4);
const SAUCER_X: i32 = 218;
const MOST_SHOWN: u64 = 9_999_999;
pub const FLOWERS: [Sprite; 2] = [art::PINK_LIFE, art::BLUE_LIFE];

pub fn draw(canvas: &mut Canvas, battle: &Battle, show: &Show) {
    canvas.fill(PLANK, Colour::SOIL);
    canvas.fill(Rect { h: 1, ..PLANK }, Colour::INK);
    canvas.fill(Rect { y: GROUND + 1, h: 1, ..PLANK }, Colour::TIMBER);
    let right = WIDTH - SCORE_WIDTH - 2;
    if let [first, second] = &battle.cannons[..] {
        // Each is on the side of that player's keys.
        draw_score(canvas, first, Some(FLOWERS[0]), right);
        draw_score(canvas, second, Some(FLOWERS[1]), 2);
    } else {
        draw_score(canvas, &battle.cannons[0], None, 2);
    }
    // Until the first shot, the shell's hint is there.
    if battle.cannons.len() == 1 && show.shots > 0 {
        let best = show.best_score.max(battle.score().into()).min(MOST_SHOWN).to_string();
        draw_well(canvas, right);
        canvas.text("Best", right + 3, TEXT_Y, Colour::SAND);
        canvas.text(&best, WIDTH - 5 - text_width(&best), TEXT_Y, Colour::SAND);
    }
    for life in 0..battle.lives as i32 {
        canvas.centred(art::PINK_LIFE, LIVES_X + 1 + life * 8, MIDDLE_Y, Style::new());
    }
    match &battle.boss {
        Some(boss) => draw_health(canvas, boss),
        None => draw_waves(canvas, battle),
    }
    if let Some(fever) = &battle.fever {
        draw_fever_clock(canvas, fever.ticks_left);
    }
    canvas.centred(boss::icon(battle.stage), GAUGE.right() + 8, MIDDLE_Y - 1, Style::new());
    draw_saucer(canvas, battle);
}

fn draw_well(canvas: &mut Canvas, x: i32) {
    canvas.rounded(Rect::new(x, GROUND + 2, SCORE_WIDTH, 10), Colour::PEAT);
}

fn draw_score(canvas: &mut Canvas, cannon: &Cannon, flower: Option<Sprite>, x: i32) {
    draw_well(canvas, x);
    if let Some(flower) = flower {
        canvas.centred(flower, x + 5, MIDDLE_Y, Style::new());
    }
    let (score, multiplier) = (u64::from(cannon.score).min(MOST_SHOWN).to_string(), cannon.chain.multiplier);
    canvas.text(&score, x + SCORE_WIDTH - 20 - text_width(&score), TEXT_Y, Colour::WHITE);
    let (plate, ink) = match multiplier {
        1 => (Colour::LOAM, Colour::CREAM),
        MOST_MULTIPLIER => (Colour::YELLOW, Colour::INK),
        _ => (Colour::SAND, Colour::INK),
    };
    canvas.rounded(Rect::new(x + SCORE_WIDTH - 16, GROUND + 2, 16, 10), plate);
    canvas.text(&format!("×{multiplier}"), x + SCORE_WIDTH - 13, TEXT_Y, ink);
}

/// A bead for each wave, on the way to the boss.
fn draw_waves(canvas: &mut Canvas, battle: &Battle) {
    let count = battle.formations(Role::Wave).len() as i32;
    canvas.fill(Rect::new(GAUGE.x, MIDDLE_Y - 1, GAUGE.w, 1), Colour::PEAT);
    for wave in 0..count {
        let (size, colour) = match wave.cmp(&(battle.wave_number as i32)) {
            std::cmp::Ordering::Less => (5, Colour::LIME),
            std::cmp::Ordering::Equal => (7, Colour::WHITE),
            std::cmp::Ordering::Greater => (5, Colour::PEAT),
        };
        canvas.rounded(Rect::around(GAUGE.x + 3 + wave * GAUGE.w / count, MIDDLE_Y - 1, size, size), colour);
    }
}

fn draw_health(canvas: &mut Canvas, boss: &Boss) {
    let (health, full) = (boss.health_of(Part::Body), boss.full_health[Part::Body as usize]);
    let colour = if boss.health_of(Part::Guard) > 0 { Colour::MIST } else { Colour::GOLD };
    canvas.rounded(GAUGE.inset(-1), Colour::INK);
    canvas.fill(Rect { w: (GAUGE.w * health + full - 1) / full, ..GAUGE }, colour);
    for phase in 1..PHASES as i32 {
        canvas.fill(Rect { x: GAUGE.x + GAUGE.w * phase / PHASES as i32, w: 1, ..GAUGE }, Colour::INK);
    }
}

/// It burns down from both ends, along the top of the screen.
fn draw_fever_clock(canvas: &mut Canvas, ticks_left: i32) {
    let bar = Rect::around(WIDTH / 2, 1, 2 * between(0, WIDTH / 2, ticks_left, FEVER_TICKS), 3);
    canvas.fill(bar.inset(-1), Colour::INK);
    canvas.fill(bar, Colour::YELLOW);
}

/// The saucer fills in as its rest runs out, and then a lamp lights for each chain in a row.
fn draw_saucer(canvas: &mut Canvas, battle: &Battle) {
    let (icon, y) = (pests::SAUCER_ICON, MIDDLE_Y - 4);
    let resting = if let Saucer::Away(kills) = battle.saucer { kills } else { 0 };
    let filled = icon.width() - (icon.width() as u32 * resting).div_ceil(REST_KILLS) as i32;
    canvas.stamp(icon, SAUCER_X + 3, y, Colour::PEAT);
    canvas.within(Rect::new(SAUCER_X + 3, y, filled, icon.height()), |canvas| canvas.sprite(icon, SAUCER_X + 3, y));
    let streak = battle.cannons.iter().map(|cannon| cannon.chain.streak).max().unwrap_or(0);
    for lamp in 0..CHAINS_TO_CALL {
        let colour = if resting == 0 && lamp < streak { Colour::YELLOW } else { Colour::PEAT };
        canvas.rounded(Rect::around(SAUCER_X + 19 + lamp as i32 * 6, MIDDLE_Y - 1, 5, 5), colour);
    }
}
