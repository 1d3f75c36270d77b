//! Caterpillar: crawl into the garden, eat every good cabbage, and get out again.

mod cabbage;
mod crawler;
mod creature;
mod daily;
mod deal;
mod duel;
mod ending;
mod feat;
mod file;
mod garden;
mod grid;
mod levels;
mod pilot;
mod plot;
mod routes;
mod scoring;
mod solver;
mod steering;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod world;

use std::sync::Arc;

use crate::assets::{
    sounds::{caterpillar as sounds, seasons},
    sprites,
};
use crate::console::{
    Backing, Button, Canvas, Cartridge, Cues, Ending, Game, Input, Notice, Pilot, Rng, Row, Rumble, Setup,
    TICKS_PER_SECOND,
};
use cabbage::Cabbage;
use garden::{Garden, Pose, Season};
use grid::Direction;
use plot::{Peril, Plot};
use scoring::Scoring;
use steering::Steering;
use view::{Decor, Mark};

pub fn cartridge() -> Cartridge {
    Cartridge::new("caterpillar", "Caterpillar", Caterpillar::classic)
        .two_players(duel::Duel::new)
        .levels(levels::LEVELS)
        .cover(sprites::caterpillar::ICON, "Eat up. Get out. Grow wings.", view::draw_cover)
        .help(Row::pictured(cabbage::GOOD.sprite, "Eat every white cabbage, and grow."))
        .help(Row::pictured(cabbage::PSYCHEDELIC.sprite, "Swirly ones too: they double your points."))
        .help(Row::pictured(cabbage::POISON.sprite, "Spiky ones kill. So does biting yourself."))
        .help(Row::pictured(sprites::caterpillar::SMALL_BUTTERFLY, "Then get all the way out of the gate."))
        .control(&[Button::Left, Button::Up, Button::Down, Button::Right], "Turn")
}

/// A step is this many parts long, and each tick adds the speed in steps a second.
const STRIDE: u32 = TICKS_PER_SECOND;
/// Semitones of a major pentatonic scale, which runs of bites and of escaping segments climb.
const SCALE: [i8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fate {
    Escaped,
    Killed(Peril),
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Caterpillar {
    plot: Plot,
    steering: Steering,
    /// How much of the next step has passed, out of `STRIDE`.
    progress: u32,
    /// For how long it has held back from a deadly step.
    flinch_ticks: u32,
    scoring: Scoring,
    ticks: u32,
    /// How it ended, and on which tick.
    fate: Option<(Fate, u32)>,
    decor: Decor,
}

impl Caterpillar {
    fn classic(setup: &Setup) -> Caterpillar {
        let mut rng = Rng::new(setup.seed);
        Caterpillar::new(Plot::new(Arc::new(Garden::classic(&mut rng)), &mut rng))
    }

    fn new(plot: Plot) -> Caterpillar {
        Caterpillar {
            plot,
            steering: Steering::default(),
            progress: 0,
            flinch_ticks: 0,
            scoring: Scoring::default(),
            ticks: 0,
            fate: None,
            decor: Decor::default(),
        }
    }

    fn course(&self) -> Pose {
        self.plot.course(self.steering.turn())
    }

    fn steer(&mut self, input: Input) {
        let heading = self.plot.crawler.heading;
        // Of presses that share a tick, the first that changes anything is the one that counts.
        for direction in Direction::ALL.into_iter().filter(|direction| input.pressed(direction.button())) {
            let before = self.steering;
            if self.flinch_ticks > 0 {
                self.steering.insist(direction, heading);
            } else {
                self.steering.press(direction, heading);
            }
            if self.steering != before {
                break;
            }
        }
    }

    fn crawl(&mut self, invincible: bool, cues: &mut Cues) {
        if self.flinch_ticks == 0 {
            self.progress += self.plot.crawler.steps_per_second();
        }
        if self.progress < STRIDE {
            return;
        }
        let course = self.course();
        let harm = self.plot.peril(course.cell);
        let peril = harm.filter(|_| !invincible);
        if peril.is_some() && self.flinch_ticks < tuning::FLINCH_TICKS {
            if self.flinch_ticks == 0 {
                cues.play(&sounds::FLINCH);
            }
            self.flinch_ticks += 1;
            return;
        }
        (self.progress, self.flinch_ticks) = (self.progress - STRIDE, 0);
        // A trip that this very step begins does not double its points.
        let (tripping, gates_were_open) = (self.is_tripping(), self.plot.gates_open());
        let eaten = self.plot.step(course);
        self.steering.stepped(course.heading);
        match (peril, eaten) {
            (Some(peril), _) => return self.die(peril, cues),
            (None, Some(cabbage)) if !matches!(harm, Some(Peril::Cabbage(..))) => self.swallow(cabbage, tripping, cues),
            (None, Some(cabbage)) => {
                cues.play(&sounds::SPIT);
                self.decor.add(Mark::Spat(cabbage.variety, course.heading), cabbage.cell, self.ticks);
            }
            (None, None) => {}
        }
        if self.is_tripping() && self.plot.crawler.wake.1 {
            self.decor.add(Mark::Bloom, self.plot.crawler.wake.0, self.ticks);
        }
        self.sound_ground(course, gates_were_open, cues);
        self.leave(cues);
    }

    fn sound_ground(&self, step: Pose, gates_were_open: bool, cues: &mut Cues) {
        if step.diving {
            cues.play(&sounds::BURROW);
        }
        if self.plot.gates_open() != gates_were_open {
            cues.play_raised(&sounds::LATCH, if gates_were_open { -7 } else { 0 });
        }
        let warned = creature::steps_until_peck(self.plot.steps) == tuning::PECK_WARNING_STEPS;
        if warned && self.plot.garden.has(terrain::Terrain::Seed) {
            cues.play(&sounds::CHIRP);
        }
    }

    /// All of a tick but the crawling.
    fn pass_time(&mut self) {
        self.ticks += 1;
        self.plot.crawler.trip_ticks = self.plot.crawler.trip_ticks.saturating_sub(1);
        self.decor.tick(&self.plot.crawler, self.fate.is_some(), self.ticks);
    }

    fn is_tripping(&self) -> bool {
        self.plot.crawler.trip_ticks > 0
    }

    fn swallow(&mut self, cabbage: Cabbage, tripping: bool, cues: &mut Cues) {
        let variety = cabbage.variety;
        let (points, multiplier) = self.scoring.bite(variety.points, self.plot.steps, tripping);
        cues.play_raised(variety.sound, SCALE[(multiplier as usize - 1) % SCALE.len()]);
        cues.rumble(Rumble::Tap);
        self.decor.add(Mark::Bite(variety), cabbage.cell, self.ticks);
        self.decor.add(Mark::Points(points, self.plot.crawler.heading), cabbage.cell, self.ticks);
        if self.plot.is_clear() {
            cues.play(&sounds::CLEAR);
            self.decor.announce("The garden is clear. Now get out!", self.ticks);
        } else if let Some(notice) = variety.notice {
            self.decor.announce(notice, self.ticks);
        }
    }

    fn leave(&mut self, cues: &mut Cues) {
        if !self.plot.is_clear() {
            return;
        }
        let out = self.plot.crawler.segments_out(&self.plot.garden);
        if let Some(points) = self.scoring.leave(out, self.is_tripping()) {
            // Runs of five notes, each starting higher than the last.
            cues.play_raised(&sounds::POP, SCALE[(out - 1) % 5 + ((out - 1) / 5) % 6]);
            self.decor.add(Mark::Bonus(points), self.plot.crawler.body[out - 1], self.ticks);
        }
        if self.plot.is_won() {
            self.scoring.escape(self.ticks);
            self.fate = Some((Fate::Escaped, self.ticks));
            cues.play(&sounds::BUTTERFLY);
            cues.rumble(Rumble::Tap);
        }
    }

    fn die(&mut self, peril: Peril, cues: &mut Cues) {
        self.fate = Some((Fate::Killed(peril), self.ticks));
        cues.rumble(Rumble::Thud);
        match peril {
            Peril::Cabbage(variety, _) => {
                cues.play(&sounds::POISONED);
                self.decor.add(Mark::Bite(variety), self.plot.crawler.head(), self.ticks);
            }
            _ => cues.play(&sounds::BONK),
        }
    }

    /// The ticks of play, which stop with the ending.
    fn played_ticks(&self) -> u32 {
        self.fate.map_or(self.ticks, |(_, tick)| tick)
    }
}

impl Game for Caterpillar {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.pass_time();
        if self.fate.is_none() {
            self.steer(input);
            self.crawl(input.invincible, cues);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn score(&self) -> u32 {
        self.scoring.points
    }

    fn mode(&self) -> Option<&str> {
        self.plot.garden.mode.as_deref()
    }

    fn ending(&self) -> Option<Ending> {
        self.fate.map(|(fate, ticks)| ending::of(self, fate, ticks))
    }

    fn backing(&self) -> Backing {
        if self.fate.is_some() {
            return Backing::default();
        }
        let warp = self.plot.crawler.trip_ticks.min(tuning::TRIP_FADE_TICKS) * 255 / tuning::TRIP_FADE_TICKS;
        let tune = match self.plot.garden.season {
            None => &sounds::GARDEN,
            Some(Season::Spring) => &seasons::SPRING,
            Some(Season::Summer) => &seasons::SUMMER,
            Some(Season::Autumn) => &seasons::AUTUMN,
            Some(Season::Winter) => &seasons::WINTER,
        };
        Backing {
            warp: warp as u8,
            lift: if self.plot.is_clear() { 2 } else { 0 } + if self.plot.crawler.hurry_steps > 0 { 5 } else { 0 },
            ..Backing::tune(tune)
        }
    }

    fn notice(&self) -> Option<Notice> {
        let text = self.decor.announcement(self.ticks).filter(|_| self.fate.is_none())?;
        // It keeps to the strips above and below the fence, whichever the head is not in.
        Some(Notice { text, y: if self.plot.crawler.head().1 >= 15 { 19 } else { 171 } })
    }

    fn pilot(&self) -> Option<Pilot<Caterpillar>> {
        Some(pilot::new())
    }

    fn world(&self) -> impl serde::Serialize {
        world::World::of(self)
    }
}
