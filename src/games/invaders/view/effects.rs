//! What the picture remembers of events that the rules have already forgotten.

use crate::console::Point;
use crate::games::invaders::rules::event::Event;
use crate::games::invaders::rules::field::Field;
use crate::games::invaders::rules::player::Player;

pub const POP_TICKS: u32 = 40;

/// What is left of a pest that was shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pop {
    pub cell: Point,
    pub species: usize,
    pub age: u32,
}

/// Each `since_` counts the ticks since its event last came.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Effects {
    pub pops: Vec<Pop>,
    pub since_shot: Option<u32>,
    pub since_extra_life: Option<u32>,
    pub since_cleared: Option<u32>,
    /// How far right the cannon rolled in the last tick.
    pub rolled: i32,
    cannon_x: i32,
}

impl Effects {
    /// Follows the rules' tick. `field` is the one that `events` came from.
    pub fn tick(&mut self, field: &Field, events: &[Event]) {
        for since in [&mut self.since_shot, &mut self.since_extra_life, &mut self.since_cleared] {
            *since = since.map(|ticks| ticks.saturating_add(1));
        }
        for pop in &mut self.pops {
            pop.age += 1;
        }
        self.pops.retain(|pop| pop.age < POP_TICKS);
        self.rolled = field.player.x() - self.cannon_x;
        self.cannon_x = field.player.x();
        for event in events {
            match event {
                Event::Fired => self.since_shot = Some(0),
                Event::LifeEarned => self.since_extra_life = Some(0),
                Event::WaveCleared => self.since_cleared = Some(0),
                Event::InvaderKilled { .. } => self.add_pop(field),
                _ => {}
            }
        }
        // The turn may pass now, and a pop must not hang over the other player's army.
        if field.player.has_exploded() || matches!(field.player, Player::Entering { ticks: 0, .. }) {
            self.pops.clear();
        }
    }

    fn add_pop(&mut self, field: &Field) {
        if let Some(explosion) = field.army.explosion() {
            self.pops.push(Pop { cell: explosion.invader.cell(), species: explosion.invader.species(), age: 0 });
        }
    }
}
