//! All that decides a score. Nothing in this folder knows how the game looks or sounds.

pub mod army;
pub mod bomb;
mod collision;
pub mod event;
pub mod field;
pub mod mask;
pub mod player;
pub mod saucer;
pub mod shield;
pub mod tuning;

use crate::console::{Input, Rng};
use event::Event;
use field::{Defeat, Field};

/// One or two players, who take turns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    /// One for each player.
    pub fields: Vec<Field>,
    /// Whose turn it is, from 0.
    pub turn: usize,
    /// Only picks the side from which the saucer comes.
    rng: Rng,
}

impl Rules {
    pub fn new(seed: u64, players: usize) -> Rules {
        Rules { fields: vec![Field::new(1); players], turn: 0, rng: Rng::new(seed) }
    }

    /// The field that is being played.
    pub fn field(&self) -> &Field {
        &self.fields[self.turn]
    }

    /// How the last player lost, once every player has.
    pub fn final_defeat(&self) -> Option<Defeat> {
        if self.fields.iter().all(|field| field.defeat.is_some()) { self.field().defeat } else { None }
    }

    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.fields[self.turn].tick(input, &mut self.rng, events);
        if self.field().player.has_exploded() {
            self.pass_turn(events);
        }
    }

    /// After a death, the turn goes to the next player who has a life left.
    fn pass_turn(&mut self, events: &mut Vec<Event>) {
        let next = self.next_player();
        let field = &mut self.fields[self.turn];
        if next != Some(self.turn) {
            field.clear_shots_and_saucer(events);
        }
        if field.defeat.is_none() {
            field.begin_next_life(events);
        }
        if let Some(next) = next {
            self.turn = next;
        }
    }

    /// It is the same player again if no other has a life left.
    fn next_player(&self) -> Option<usize> {
        for later in 1..=self.fields.len() {
            let player = (self.turn + later) % self.fields.len();
            if self.fields[player].defeat.is_none() {
                return Some(player);
            }
        }
        None
    }
}
