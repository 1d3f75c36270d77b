//! The player's dew and the pests' bombs, in flight and bursting.

use crate::assets::sprites::invaders as art;
use crate::console::motion::{flung, scatter};
use crate::console::{Canvas, Point, Rect, Sprite, Style};
use crate::games::invaders::rules::bomb::{Kind, Phase};
use crate::games::invaders::rules::field::Field;
use crate::games::invaders::rules::player::Missile;
use crate::games::invaders::rules::tuning::{BOMB_BURST_TICKS, BOMB_HIT_BOX, MISSILE_BURST_TICKS, PLAYER_Y_PIXELS};

pub fn draw(canvas: &mut Canvas, field: &Field) {
    if let Missile::Bursting { x, y, ticks } = field.missile {
        let age = MISSILE_BURST_TICKS - ticks;
        draw_burst(canvas, field, art::MISSILE_BURST.frame(age * 3 / MISSILE_BURST_TICKS), (x + 4, y + 4), age);
    }
    for bomb in &field.bombs {
        if let Phase::Bursting { x, y, ticks } = bomb.phase() {
            draw_burst(canvas, field, art::BOMB_BURST.frame(ticks * 3 / (BOMB_BURST_TICKS + 1)), (x + 3, y + 4), ticks);
        }
    }
    if let Missile::Flying { x, y } = field.missile {
        draw_dew(canvas, (x, y), PLAYER_Y_PIXELS);
    }
    for bomb in &field.bombs {
        if let Phase::Falling { x, y } = bomb.phase() {
            let sprite = match bomb.kind() {
                Kind::Rolling => art::ROLLING,
                Kind::Plunger => art::PLUNGER,
                Kind::Squiggly => art::SQUIGGLY,
            };
            let (x, y) = BOMB_HIT_BOX.moved(x, y).centre();
            canvas.centred(sprite.frame(bomb.moves() / 2), x, y, Style::new());
        }
    }
}

/// Its tail comes out of the flower, and so is not drawn from `muzzle_y` down.
pub fn draw_dew(canvas: &mut Canvas, (x, y): Point, muzzle_y: i32) {
    let (dew, left) = (art::MISSILE.frame(y.unsigned_abs() / 8), x - art::MISSILE.width() / 2);
    canvas.within(Rect::new(left, 0, dew.width(), muzzle_y), |canvas| canvas.sprite(dew, left, y - 1));
}

/// Leaves fly from a burst that has torn a hedge.
fn draw_burst(canvas: &mut Canvas, field: &Field, burst: Sprite, (x, y): Point, age: u32) {
    if field.shields.iter().any(|shield| shield.pixels_left() > 0 && shield.area().inset(-2).contains((x, y))) {
        for leaf in 0..4 {
            let (right, down) = flung(scatter([x, y, leaf]), age as i32 + 4, 14, 10);
            canvas.centred(art::LEAF.frame(age / 4 + leaf as u32), x + right, y + down, Style::new());
        }
    }
    canvas.centred(burst, x, y, Style::new());
}
