//! Invaders' picture. Nothing here changes the game.

mod film;
mod scenery;

use super::army::{Army, Life};
use super::bomb::{self, Bomb, Kind};
use super::field::Field;
use super::player::{Missile, Player};
use super::saucer::{self, Saucer};
use super::{Invaders, tuning};
use crate::assets::sprites::invaders as art;
use crate::console::font::text_width;
use crate::console::motion::{between, flung, scatter, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};
use film::filmed;
pub use scenery::draw_cover;

/// In the order of `tuning::SPECIES`.
pub const PESTS: [(&str, Sprite); 3] = [("Moth", art::MOTH), ("Beetle", art::BEETLE), ("Aphid", art::APHID)];
const SPLASHES: [Colour; 3] = [Colour::CREAM, Colour::SKY, Colour::PINK];

pub fn draw(game: &Invaders, canvas: &mut Canvas) {
    let (field, clock) = (game.field(), game.ticks);
    canvas.turn_wheel(clock * 3);
    scenery::draw(canvas, clock);
    canvas.recede();
    draw_fanfare(canvas, field);
    let jolt = if let Player::Exploding { ticks, .. } = field.player {
        sine(ticks.min(99) as i32 * 22, between(3, 0, ticks as i32, 11))
    } else {
        0
    };
    for shield in &field.shields {
        let Rect { x, y, .. } = shield.area();
        shield.runs().into_iter().for_each(|run| canvas.within(run, |canvas| canvas.sprite(art::SHIELD, x, y)));
    }
    canvas.shaken(jolt, 0, |canvas| {
        draw_army(canvas, &field.army);
        draw_player(canvas, field, clock);
    });
    draw_saucer(canvas, &field.saucer, clock);
    draw_status(canvas, game);
    match field.missile {
        Missile::Flying { x, y } => filmed(canvas, art::MISSILE, x, y),
        Missile::Bursting { x, y, .. } => filmed(canvas, art::MISSILE_BURST, x, y),
        Missile::Ready => {}
    }
    // Last, so that nothing can hide one.
    field.bombs.iter().for_each(|bomb| draw_bomb(canvas, bomb));
}

/// Rings of colour open when a wave is beaten, and close as the next comes on.
fn draw_fanfare(canvas: &mut Canvas, field: &Field) {
    let closing = if field.wave > 1 { between(180, 0, field.wave_ticks.min(99) as i32, 70) } else { 0 };
    let reach =
        field.cleared_ticks.map_or(closing, |ticks| between(0, 180, ticks as i32, tuning::WAVE_PAUSE_TICKS as i32));
    scenery::draw_rings(canvas, reach);
}

fn draw_army(canvas: &mut Canvas, army: &Army) {
    for invader in army.invaders() {
        let (x, y) = invader.cell();
        match invader.life() {
            Life::Marching => filmed(canvas, PESTS[invader.species()].1.frame(invader.picture()), x, y),
            Life::Exploding(left) => {
                let age = (tuning::INVADER_EXPLOSION_TICKS - left) as i32;
                filmed(canvas, art::SPLAT.frame(age as u32 / 6), x, y);
                scatter_bits(canvas, (x + 8, y + 4), age, 8, SPLASHES[invader.species()]);
            }
            Life::Coming | Life::Dead => {}
        }
    }
}

fn scatter_bits(canvas: &mut Canvas, (x, y): (i32, i32), age: i32, count: i32, colour: Colour) {
    for bit in 0..count {
        let (right, down) = flung(scatter([x, y, bit]), age + 3, 12, 8);
        canvas.dot(x + right, y + down, film::tint(colour, y + down));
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
            filmed(canvas, art::WRECK.frame((ticks / 15).min(2)), x, y);
            if ticks < 36 {
                scatter_bits(canvas, (x + 8, y), ticks as i32, 20, Colour::SPROUT);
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
            (0..4)
                .for_each(|hue| scatter_bits(canvas, (x + 10 + hue, y + 4), age as i32, 6, Colour::wheel(9, hue * 4)));
        }
        (saucer::Phase::ShowingValue, _) => canvas.label(&saucer.value().to_string(), x + 12, y, Colour::wheel(9, 0)),
        (saucer::Phase::Away, _) => {}
    }
}

fn draw_bomb(canvas: &mut Canvas, bomb: &Bomb) {
    let pictures = match bomb.kind() {
        Kind::Rolling => art::ROLLING,
        Kind::Plunger => art::PLUNGER,
        Kind::Squiggly => art::SQUIGGLY,
    };
    match bomb.phase() {
        bomb::Phase::Falling { x, y } => filmed(canvas, pictures.frame(bomb.moves()), x, y),
        bomb::Phase::Bursting { x, y, .. } => filmed(canvas, art::BOMB_BURST, x, y),
        bomb::Phase::Idle => {}
    }
}

fn draw_status(canvas: &mut Canvas, game: &Invaders) {
    let field = game.field();
    for ((own, x), player) in game.fields.iter().zip([32, 192]).zip(0..) {
        let heading = if game.fields.len() == 1 { "Score".into() } else { format!("Player {}", player + 1) };
        canvas.label(&heading, x, 3, if player == game.turn { Colour::YELLOW } else { Colour::MIST });
        canvas.label(&format!("{:04}", own.score), x, 13, Colour::WHITE);
    }
    // The board's best comes with the first tick.
    if game.ticks > 0 {
        let best = game.fields.iter().map(|field| u64::from(field.score)).fold(game.best_score, u64::max);
        canvas.label("High score", 112, 3, Colour::MIST);
        canvas.label(&format!("{best:04}"), 112, 13, Colour::WHITE);
    }
    canvas.text(&field.lives.to_string(), 5, 245, Colour::WHITE);
    (1..field.lives as i32).for_each(|spare| canvas.sprite(art::PLAYER, spare * 15 - 4, 244));
    let wave = format!("Wave {}", field.wave);
    canvas.text(&wave, 220 - text_width(&wave), 245, Colour::WHITE);
    if let Player::Entering { after_death, .. } = field.player {
        let call = if game.fields.len() > 1 {
            format!("Player {}", game.turn + 1)
        } else if after_death {
            "Get ready".into()
        } else {
            wave
        };
        canvas.label(&call, 112, 217, Colour::SPROUT);
    }
}
