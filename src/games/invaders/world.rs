//! Invaders' part of a state line. Positions are cells, and whatever is exploding is left out.

use serde::Serialize;

use super::bomb::Kind;
use super::shield::Shield;
use super::{Invaders, tuning};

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
    pub fn of(game: &Invaders) -> World {
        let field = game.field();
        let invaders = field.army.marching().map(|invader| {
            let (x, y) = invader.cell();
            InvaderState { x, y, row: invader.row(), column: invader.column() }
        });
        let bombs = field
            .bombs
            .iter()
            .filter_map(|bomb| bomb.hit_box().map(|at| BombState { kind: bomb.kind(), x: at.x, y: at.y }));
        World {
            turn: game.turn + 1,
            wave: field.wave,
            lives: field.lives,
            fired: field.fired,
            player: field.player.x().map(|x| Cell { x, y: tuning::PLAYER_Y_PIXELS }),
            missile: field.missile.hit_box().map(|shot| Cell { x: shot.x, y: shot.y }),
            saucer: field.saucer.is_flying().then(|| Cell { x: field.saucer.x(), y: tuning::SAUCER_Y_PIXELS }),
            shields: field.shields.each_ref().map(Shield::pixels_left),
            invaders: invaders.collect(),
            bombs: bombs.collect(),
        }
    }
}
