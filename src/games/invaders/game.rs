//! Joins the rules to their picture and their sound.

use super::rules::Rules;
use super::rules::field::Defeat;
use super::rules::tuning;
use super::sound::Sounds;
use super::view::Effects;
use super::{pilot, view, world};
use crate::assets::sprites::invaders as art;
use crate::console::any_game::AnyGame;
use crate::console::outline::Outline;
use crate::console::{Backing, Canvas, Cues, Ending, Game, Input, Outcome, Pilot, Rect, Row, Standing};

/// A ghost's pot and its flower, from the middle of the cannon.
const GHOST: [Rect; 2] = [Rect::around(0, 10, 14, 12), Rect::around(0, 0, 16, 10)];

pub fn outline(_: &dyn AnyGame, ghost: &dyn AnyGame) -> Option<Outline> {
    Outline::of_parts(&GHOST, ghost.focus()?.centre())
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invaders {
    pub rules: Rules,
    sounds: Sounds,
    effects: Effects,
    /// Ticks so far, for animation.
    clock: u32,
    /// The leaderboard's best score, which is unknown until the first tick.
    best_score: Option<u64>,
}

impl Invaders {
    pub fn new(seed: u64, players: usize) -> Invaders {
        Invaders {
            rules: Rules::new(seed, players),
            sounds: Sounds::default(),
            effects: Effects::default(),
            clock: 0,
            best_score: None,
        }
    }
}

impl Game for Invaders {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.clock += 1;
        self.best_score = Some(input.best_score);
        // The turn can pass at the end of the tick, but the events belong to the player who began it.
        let player = self.rules.turn;
        let mut events = Vec::new();
        self.rules.tick(input, &mut events);
        self.effects.tick(&self.rules.fields[player], &events);
        for event in events {
            self.sounds.play(event, player, cues);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.rules, &self.effects, self.clock, self.best_score);
    }

    fn score(&self) -> u32 {
        self.rules.field().score
    }

    fn standings(&self) -> Vec<Standing> {
        let fields = self.rules.fields.iter();
        fields.map(|field| Standing { score: field.score, finished: field.defeat.is_some() }).collect()
    }

    fn ending(&self) -> Option<Ending> {
        let cause = match self.rules.final_defeat()? {
            Defeat::Bombed => Row::pictured(art::ROLLING, "A bomb took the last life."),
            Defeat::Overrun => Row::pictured(art::MOTH, "The pests reached the ground."),
        };
        let mut ending = Ending::new(Outcome::Lost, "Game over").row(cause);
        if let [field] = &self.rules.fields[..] {
            ending = ending.scored(format!("in wave {}", field.wave));
        } else {
            for (field, player) in self.rules.fields.iter().zip(1..) {
                ending = ending.row(Row::text(format!("Player {player}: {}, wave {}", field.score, field.wave)));
            }
        }
        Some(ending.lingering(tuning::PLAYER_EXPLOSION_TICKS + 30))
    }

    fn backing(&self) -> Backing {
        Sounds::backing(self.rules.field())
    }

    /// Always centred on the gun, so that a drag can steer by it. It widens to take in pests that have landed.
    fn focus(&self) -> Option<Rect> {
        let field = self.rules.field();
        let gun = field.player.x() + tuning::GUN_PIXELS;
        let mut half_width = tuning::GUN_PIXELS;
        let mut top = tuning::PLAYER_Y_PIXELS;
        let mut bottom = top + tuning::PLAYER_HIT_BOX.h;
        if field.defeat == Some(Defeat::Overrun) {
            for invader in field.army.lowest_row() {
                let pest = invader.hit_box();
                half_width = half_width.max(gun - pest.x).max(pest.right() - gun);
                top = top.min(pest.y);
                bottom = bottom.max(pest.bottom());
            }
        }
        Some(Rect::new(gun - half_width, top, 2 * half_width, bottom - top))
    }

    fn pilot(&self) -> Option<Pilot<Invaders>> {
        let mut pilot = pilot::Pilot::default();
        Some(Box::new(move |game| Some(pilot.buttons(game.rules.field()))))
    }

    fn world(&self) -> impl serde::Serialize {
        world::World::of(&self.rules)
    }
}
