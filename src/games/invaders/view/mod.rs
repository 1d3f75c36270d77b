//! Invaders' picture. Nothing here changes the game.

mod overlay;
mod pests;
mod scenery;

pub use pests::score_table;
pub use scenery::draw_cover;

use super::rules::army::{Army, Explosion};
use super::rules::bomb::{self, Bomb, Kind};
use super::rules::field::Field;
use super::rules::player::{Missile, Player};
use super::rules::saucer::{self, Saucer};
use super::rules::shield::Shield;
use super::rules::{Rules, tuning};
use crate::assets::sprites::invaders as art;
use crate::console::font::text_width;
use crate::console::motion::{between, flung, scatter, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use overlay::draw_tinted;
use pests::PESTS;

pub fn draw(canvas: &mut Canvas, rules: &Rules, clock: u32, best_score: Option<u64>) {
    let field = rules.field();
    canvas.turn_wheel(clock * 3);
    scenery::draw(canvas, clock);
    canvas.recede();
    draw_fanfare(canvas, field);
    let shake = if let Player::Exploding { ticks, .. } = field.player {
        sine(ticks.min(99) as i32 * 22, between(3, 0, ticks as i32, 11))
    } else {
        0
    };
    for shield in &field.shields {
        draw_shield(canvas, shield);
    }
    canvas.shaken(shake, 0, |canvas| {
        draw_army(canvas, &field.army);
        draw_player(canvas, field, clock);
    });
    draw_saucer(canvas, &field.saucer, clock);
    draw_status(canvas, rules, best_score);
    match field.missile {
        Missile::Flying { x, y } => draw_tinted(canvas, art::MISSILE, x, y),
        Missile::Bursting { x, y, .. } => draw_tinted(canvas, art::MISSILE_BURST, x, y),
        Missile::Ready => {}
    }
    // Bombs come last, so that nothing can hide one.
    for bomb in &field.bombs {
        draw_bomb(canvas, bomb);
    }
}

/// Rings of colour open when a wave is beaten, and close as the next comes on.
fn draw_fanfare(canvas: &mut Canvas, field: &Field) {
    let radius = match field.cleared_ticks {
        Some(ticks) => between(0, 180, ticks as i32, tuning::WAVE_PAUSE_TICKS as i32),
        None if field.wave > 1 => between(180, 0, field.wave_ticks.min(99) as i32, 70),
        None => 0,
    };
    scenery::draw_rings(canvas, radius);
}

/// The sprite shows only where the rules have pixels left.
fn draw_shield(canvas: &mut Canvas, shield: &Shield) {
    let Rect { x, y, .. } = shield.area();
    for run in shield.runs() {
        canvas.within(run, |canvas| canvas.sprite(art::SHIELD, x, y));
    }
}

fn draw_army(canvas: &mut Canvas, army: &Army) {
    let mut explosion = army.explosion();
    for invader in army.marching() {
        // The explosion keeps its victim's place in the drawing order.
        if let Some(explosion) = explosion.take_if(|explosion| explosion.invader.index() < invader.index()) {
            draw_explosion(canvas, explosion);
        }
        let (x, y) = invader.cell();
        draw_tinted(canvas, PESTS[invader.species()].sprite.frame(invader.steps()), x, y);
    }
    if let Some(explosion) = explosion {
        draw_explosion(canvas, explosion);
    }
}

fn draw_explosion(canvas: &mut Canvas, Explosion { invader, age }: Explosion) {
    let (x, y) = invader.cell();
    draw_tinted(canvas, art::SPLAT.frame(age / 6), x, y);
    draw_particles(canvas, (x + 8, y + 4), age as i32, 8, PESTS[invader.species()].splash);
}

fn draw_particles(canvas: &mut Canvas, (x, y): (i32, i32), age: i32, count: i32, colour: Colour) {
    for particle in 0..count {
        let (right, down) = flung(scatter([x, y, particle]), age + 3, 12, 8);
        canvas.dot(x + right, y + down, overlay::tint(colour, y + down));
    }
}

fn draw_player(canvas: &mut Canvas, field: &Field, clock: u32) {
    let y = tuning::PLAYER_Y_PIXELS;
    match field.player {
        Player::Playing { x, ticks } => {
            let recoiling = field.missile.hit_box().is_some_and(|shot| shot.y > y - 24);
            let sprite = art::PLAYER.frame(if recoiling { 2 } else { clock / 30 % 2 });
            // It springs out of the ground.
            let height = between(3, sprite.height(), ticks.min(9) as i32, 5);
            canvas.styled(sprite, x, y + sprite.height() - height, Style::new().sized(sprite.width(), height));
        }
        Player::Exploding { x, ticks } => {
            draw_tinted(canvas, art::WRECK.frame((ticks / 15).min(2)), x, y);
            if ticks < 36 {
                draw_particles(canvas, (x + 8, y), ticks as i32, 20, Colour::SPROUT);
            }
        }
        Player::Entering { .. } => {}
    }
}

fn draw_saucer(canvas: &mut Canvas, saucer: &Saucer, clock: u32) {
    let (x, y) = (saucer.x(), tuning::SAUCER_Y_PIXELS);
    match saucer.phase() {
        (saucer::Phase::Flying { step }, _) => {
            let style = Style::new().flip_x(step < 0);
            for band in 0..6 {
                let style = style.recoloured(Recolour::hue(band * 2));
                canvas.within(Rect::new(x + band * 4, y, 4, 8), |canvas| {
                    canvas.styled(art::SAUCER.frame(clock / 16), x, y, style)
                });
            }
        }
        (saucer::Phase::Exploding, age) => {
            canvas.centred(
                art::SPLAT.frame(age / 8),
                x + 12,
                y + 4,
                Style::new().sized(24, 12).recoloured(Recolour::hue(0)),
            );
            for hue in 0..4 {
                draw_particles(canvas, (x + 10 + hue, y + 4), age as i32, 6, Colour::wheel(9, hue * 4));
            }
        }
        (saucer::Phase::ShowingValue, _) => canvas.label(&saucer.value().to_string(), x + 12, y, Colour::wheel(9, 0)),
        (saucer::Phase::Away, _) => {}
    }
}

fn draw_bomb(canvas: &mut Canvas, bomb: &Bomb) {
    let sprite = match bomb.kind() {
        Kind::Rolling => art::ROLLING,
        Kind::Plunger => art::PLUNGER,
        Kind::Squiggly => art::SQUIGGLY,
    };
    match bomb.phase() {
        bomb::Phase::Falling { x, y } => draw_tinted(canvas, sprite.frame(bomb.moves()), x, y),
        bomb::Phase::Bursting { x, y, .. } => draw_tinted(canvas, art::BOMB_BURST, x, y),
        bomb::Phase::Idle => {}
    }
}

fn draw_status(canvas: &mut Canvas, rules: &Rules, best_score: Option<u64>) {
    for (player, field) in rules.fields.iter().enumerate() {
        let x = [32, 192][player];
        let heading = if rules.fields.len() == 1 { "Score".into() } else { format!("Player {}", player + 1) };
        canvas.label(&heading, x, 3, if player == rules.turn { Colour::YELLOW } else { Colour::MIST });
        canvas.label(&format!("{:04}", field.score), x, 13, Colour::WHITE);
    }
    if let Some(mut best) = best_score {
        for field in &rules.fields {
            best = best.max(field.score.into());
        }
        canvas.label("High score", 112, 3, Colour::MIST);
        canvas.label(&format!("{best:04}"), 112, 13, Colour::WHITE);
    }
    let field = rules.field();
    canvas.text(&field.lives.to_string(), 5, 245, Colour::WHITE);
    for spare in 1..field.lives as i32 {
        canvas.sprite(art::PLAYER, spare * 15 - 4, 244);
    }
    let wave = format!("Wave {}", field.wave);
    canvas.text(&wave, 220 - text_width(&wave), 245, Colour::WHITE);
    if let Player::Entering { after_death, .. } = field.player {
        let banner = if rules.fields.len() > 1 {
            format!("Player {}", rules.turn + 1)
        } else if after_death {
            "Get ready".into()
        } else {
            wave
        };
        canvas.label(&banner, 112, 217, Colour::SPROUT);
    }
}
