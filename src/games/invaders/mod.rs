//! Invaders, by the rules and timings of the 1978 arcade machine, with garden pests for an army.

mod army;
mod bomb;
mod collision;
mod field;
mod mask;
mod pilot;
mod player;
mod saucer;
mod shield;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod world;

use crate::assets::{sounds::invaders as sounds, sprites::invaders as art};
use crate::console::{
    Backing, Button, Canvas, Cartridge, Cues, Ending, Game, Input, Outcome, Pilot, Rng, Row, Screen, Setup, Standing,
};
use field::{Defeat, Field};

pub fn cartridge() -> Cartridge {
    let cartridge = Cartridge::new("invaders", "Invaders", |setup: &Setup| Invaders::new(setup.seed, 1))
        .screen(Screen::TALL)
        .two_players(|setup| Invaders::new(setup.seed, 2))
        .cover(art::BEETLE, "The pests are coming down.", view::draw_cover)
        .help(Row::text("Shoot the pests before they land."))
        .help(Row::pictured(art::SAUCER, "Flying snail: 50 to 300 points"));
    let species = tuning::SPECIES.iter().zip(view::PESTS).rev();
    species
        .fold(cartridge, |cartridge, ((points, _), (name, sprite))| {
            cartridge.help(Row::pictured(sprite, format!("{name}: {points} points")))
        })
        .control(&[Button::Left, Button::Right], "Move")
        .control(&[Button::A], "Fire")
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Invaders {
    /// One for each player.
    fields: Vec<Field>,
    turn: usize,
    /// Tosses the saucer's coin, and nothing else.
    rng: Rng,
    best_score: u64,
    ticks: u32,
}

impl Invaders {
    fn new(seed: u64, players: usize) -> Invaders {
        Invaders { fields: vec![Field::new(1); players], turn: 0, rng: Rng::new(seed), best_score: 0, ticks: 0 }
    }

    fn field(&self) -> &Field {
        &self.fields[self.turn]
    }

    /// After a death, the turn goes to the next player who has a life left.
    fn pass_turn(&mut self, cues: &mut Cues) {
        let players = self.fields.len();
        let next =
            (1..=players).map(|later| (self.turn + later) % players).find(|&turn| self.fields[turn].defeat.is_none());
        let field = &mut self.fields[self.turn];
        if next != Some(self.turn) {
            field.clear_the_air(cues);
        }
        if field.defeat.is_none() {
            field.begin_next_life(cues);
        }
        self.turn = next.unwrap_or(self.turn);
    }
}

impl Game for Invaders {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        (self.ticks, self.best_score) = (self.ticks + 1, input.best_score);
        self.fields[self.turn].tick(input, &mut self.rng, cues);
        if self.field().player.has_exploded() {
            self.pass_turn(cues);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn score(&self) -> u32 {
        self.field().score
    }

    fn standings(&self) -> Vec<Standing> {
        self.fields.iter().map(|field| Standing { score: field.score, finished: field.defeat.is_some() }).collect()
    }

    fn ending(&self) -> Option<Ending> {
        let cause = match self.field().defeat.filter(|_| self.fields.iter().all(|field| field.defeat.is_some()))? {
            Defeat::Bombed => Row::pictured(art::ROLLING, "A bomb took the last life."),
            Defeat::Overrun => Row::pictured(art::MOTH, "The pests reached the ground."),
        };
        let results = self.fields.iter().zip(1..).map(|(field, player)| match self.fields.len() {
            1 => Row::text(format!("Score {}, wave {}", field.score, field.wave)),
            _ => Row::text(format!("Player {player}: {}, wave {}", field.score, field.wave)),
        });
        Some(
            results
                .fold(Ending::new(Outcome::Lost, "Game over").row(cause), Ending::row)
                .lingering(tuning::PLAYER_EXPLOSION_TICKS + 30),
        )
    }

    fn backing(&self) -> Backing {
        Backing { drone: self.field().saucer.is_flying().then_some(&sounds::WARBLE), ..Backing::default() }
    }

    fn pilot(&self) -> Option<Pilot<Invaders>> {
        Some(pilot::new())
    }

    fn world(&self) -> impl serde::Serialize {
        world::World::of(self)
    }
}
