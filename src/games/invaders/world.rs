//! Invaders' part of a state line. Positions are cells, and whatever is exploding is left out.

use serde::Serialize;

use super::rules::bomb::Kind;
use super::rules::shield::Shield;
use super::rules::{Rules, tuning};

#[derive(Serialize)]
pub struct World {
    turn: usize,
    wave: u32,
    lives: u32,
    fired: u32,
    player: Option<Cell>,
    missile: Option<Cell>,
    saucer: Option<Cell>,
    shields: [u32; 4],
    invaders: Vec<InvaderState>,
    bombs: Vec<BombState>,
}

#[derive(Serialize)]
struct Cell {
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct InvaderState {
    x: i32,
    y: i32,
    row: usize,
    column: usize,
}

#[derive(Serialize)]
struct BombState {
    kind: Kind,
    x: i32,
    y: i32,
}

impl World {
    pub fn of(rules: &Rules) -> World {
        let field = rules.field();
        let mut invaders = Vec::new();
        for invader in field.army.marching() {
            let (x, y) = invader.cell();
            invaders.push(InvaderState { x, y, row: invader.row(), column: invader.column() });
        }
        let mut bombs = Vec::new();
        for bomb in &field.bombs {
            if let Some(hit_box) = bomb.hit_box() {
                bombs.push(BombState { kind: bomb.kind(), x: hit_box.x, y: hit_box.y });
            }
        }
        World {
            turn: rules.turn + 1,
            wave: field.wave,
            lives: field.lives,
            fired: field.fired,
            player: field.player.is_playing().then(|| Cell { x: field.player.x(), y: tuning::PLAYER_Y_PIXELS }),
            missile: field.missile.hit_box().map(|shot| Cell { x: shot.x, y: shot.y }),
            saucer: field.saucer.is_flying().then(|| Cell { x: field.saucer.x(), y: tuning::SAUCER_Y_PIXELS }),
            shields: field.shields.each_ref().map(Shield::pixels_left),
            invaders,
            bombs,
        }
    }
}
