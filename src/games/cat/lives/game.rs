//! Nine Lives as a game: the rules, joined to their missions, picture and sound.

use super::bot::pilot;
use super::missions::Missions;
use super::rules::journey::Journey;
use super::view::{self, Show};
use super::world::World;
use super::{ending, sound};
use crate::console::{Backing, Canvas, Cues, Ending, Game, Input, Notice, Pilot, Rect};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NineLives {
    pub journey: Journey,
    pub(super) missions: Missions,
    pub(super) show: Show,
}

impl NineLives {
    pub fn new(journey: Journey) -> NineLives {
        NineLives { journey, missions: Missions::none(), show: Show::new() }
    }
}

impl Game for NineLives {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        let (mut events, x_before) = (Vec::new(), self.journey.runner.x());
        self.journey.tick(input, &mut events);
        self.show.tick(&self.journey, &events);
        if self.missions.tick(&self.journey, &events) {
            sound::play_mission(cues);
        }
        for event in events {
            sound::play(event, &self.journey, self.show.clock(), cues);
        }
        sound::play_surroundings(&self.journey, x_before, cues);
        if self.show.is_settling_down(&self.journey) {
            sound::play_purr(cues);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.journey, &self.show, &self.missions);
    }

    fn score(&self) -> u32 {
        self.journey.runner.score
    }

    fn ending(&self) -> Option<Ending> {
        ending::of(&self.journey, &self.show, &self.missions)
    }

    fn backing(&self) -> Backing {
        sound::backing(&self.journey)
    }

    fn notice(&self) -> Option<Notice> {
        view::tips::notice(&self.journey, &self.show)
    }

    fn focus(&self) -> Option<Rect> {
        Some(view::focus(&self.journey, &self.show))
    }

    fn pilot(&self) -> Option<Pilot<NineLives>> {
        let mut pilot = pilot::Pilot::new(pilot::BOLD);
        Some(Box::new(move |game| Some(pilot::buttons(pilot.play(&game.journey)))))
    }

    fn world(&self) -> impl serde::Serialize {
        World::of(&self.journey)
    }
}
