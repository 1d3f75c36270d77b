//! The game for one player, in any garden: the rules, joined to their picture and sound.

use std::sync::Arc;

use super::outlook::Outlook;
use super::pilot::Autopilot;
use super::rules::garden::Garden;
use super::rules::player::Player;
use super::rules::state::GardenState;
use super::view::figure::Figure;
use super::view::{self, Effects, SceneryCache, Setting};
use super::{ending, sound, world};
use crate::console::{Backing, Canvas, Cues, Ending, Game, Input, Notice, Pilot, Rect, Rng, Setup};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SoloGame {
    pub player: Player,
    effects: Effects,
    scenery: SceneryCache,
    /// A classic garden has none, since nothing but death can lose it.
    outlook: Option<Outlook>,
}

impl SoloGame {
    pub fn classic(setup: &Setup) -> SoloGame {
        SoloGame { outlook: None, ..SoloGame::new(Player::classic(setup.seed), Setting::Classic) }
    }

    pub fn in_garden(garden: Arc<Garden>, setting: Setting, setup: &Setup) -> SoloGame {
        SoloGame::new(Player::new(GardenState::new(garden, &mut Rng::new(setup.seed))), setting)
    }

    pub fn new(player: Player, setting: Setting) -> SoloGame {
        SoloGame {
            player,
            effects: Effects::default(),
            scenery: SceneryCache::new(setting),
            outlook: Some(Outlook::default()),
        }
    }

    pub fn figure(&self) -> Figure {
        view::animation::figure(&self.player, &self.effects)
    }
}

impl Game for SoloGame {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.effects.tick(&self.player);
        let mut events = Vec::new();
        self.player.tick(input, &mut events);
        for event in events {
            self.effects.show(event, &self.player);
            sound::play(event, cues);
        }
        if let Some(outlook) = &mut self.outlook {
            outlook.update(&self.player.state, input.invincible);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_solo(canvas, &self.player, &self.effects, &self.scenery);
    }

    fn score(&self) -> u32 {
        self.player.scoring.points
    }

    fn ending(&self) -> Option<Ending> {
        self.player.finish.map(|finish| ending::solo(&self.player, finish))
    }

    fn backing(&self) -> Backing {
        sound::music(&self.player)
    }

    fn notice(&self) -> Option<Notice> {
        if self.player.finish.is_some() {
            return None;
        }
        let text = self.outlook.as_ref().and_then(Outlook::notice).or_else(|| self.effects.notice(&self.player))?;
        // It keeps to the strips above and below the fence, whichever the head is not in.
        Some(Notice { text, y: if self.player.state.caterpillar.head().1 >= 15 { 19 } else { 171 } })
    }

    fn focus(&self) -> Option<Rect> {
        Some(view::solo_focus(&self.player))
    }

    fn pilot(&self) -> Option<Pilot<SoloGame>> {
        let mut autopilot = Autopilot::default();
        Some(Box::new(move |game| autopilot.buttons(&game.player)))
    }

    fn world(&self) -> impl serde::Serialize {
        world::World::of(&self.player.state)
    }
}
