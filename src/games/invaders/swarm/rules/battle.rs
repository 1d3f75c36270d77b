//! A whole play: the order of a tick, and the way from wave to wave and from stage to stage.

mod harm;
mod shooting;

use super::boss::{self, Boss};
use super::cannon::Cannon;
use super::event::Event;
use super::formation::{Formation, Role};
use super::hazard::{Harm, Hazards};
use super::patch::{CABBAGES, Patch};
use super::saucer::{REST_KILLS, Saucer};
use super::shot::{Pod, Shot};
use super::stage::{self, STAGES, Stage};
use super::tuning::{self, WIDTH};
use super::wave::{Surroundings, Wave};
use crate::console::{Button, Input, Point, Rng};

/// A boss calls a new escort this long after it has lost the last.
const ESCORT_TICKS: i32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Wave,
    Lull,
    Alarm,
    Boss,
    Harvest,
    Won,
    Lost(Harm),
}

/// The bonus round, during which the phase stands still.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fever {
    pub ticks_left: i32,
    /// The wave that it interrupted.
    waiting: Option<Wave>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battle {
    rules: u32,
    rng: Rng,
    /// These three count from 0.
    pub first_stage: usize,
    pub stage: usize,
    pub wave_number: usize,
    pub phase: Phase,
    /// Since the phase began.
    pub ticks: i32,
    pub lives: u32,
    pub cannons: Vec<Cannon>,
    pub shots: Vec<Shot>,
    pub pods: Vec<Pod>,
    pub wave: Option<Wave>,
    pub boss: Option<Boss>,
    until_escort: i32,
    pub hazards: Hazards,
    pub patch: Patch,
    pub saucer: Saucer,
    pub fever: Option<Fever>,
    /// The cabbages that have been counted at harvests.
    pub harvested: usize,
}

impl Battle {
    pub fn new(seed: u64, rules: u32, stage: usize, players: usize) -> Battle {
        // Each of two starts on the side of their own keys.
        let places: &[i32] = if players == 1 { &[WIDTH / 2] } else { &[WIDTH / 2 + 68, WIDTH / 2 - 68] };
        Battle {
            rules,
            rng: Rng::new(seed),
            first_stage: stage,
            stage,
            wave_number: 0,
            phase: Phase::Opening,
            ticks: 0,
            lives: tuning::LIVES,
            cannons: places.iter().map(|&x| Cannon::new(x)).collect(),
            shots: Vec::new(),
            pods: Vec::new(),
            wave: None,
            boss: None,
            until_escort: ESCORT_TICKS,
            hazards: Hazards::default(),
            patch: Patch::new(),
            saucer: Saucer::Away(0),
            fever: None,
            harvested: 0,
        }
    }

    pub fn design(&self) -> &'static Stage {
        &STAGES[self.stage]
    }

    pub fn formations(&self, role: Role) -> Vec<&'static Formation> {
        stage::formations(self.stage, role, self.rules)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost(_))
    }

    pub fn score(&self) -> u32 {
        self.cannons.iter().map(|cannon| cannon.score).sum()
    }

    fn standing_columns(&self) -> Vec<i32> {
        self.cannons.iter().filter(|cannon| cannon.is_standing()).map(|cannon| cannon.x).collect()
    }

    /// Gives each player these points times the stage's number, and returns that.
    fn pay_all(&mut self, points: u32) -> u32 {
        let points = points * (self.stage as u32 + 1);
        for cannon in &mut self.cannons {
            cannon.score += points;
        }
        points
    }

    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.is_over() {
            self.ticks = self.ticks.saturating_add(1);
            return;
        }
        // On a keyboard the second player has only the four directions.
        let triggers: &[Button] = if self.cannons.len() > 1 { &[Button::A, Button::Up] } else { &[Button::A] };
        for player in 0..self.cannons.len() {
            let is_pulled = self.cannons[player].tick(input.players[player], triggers);
            if is_pulled && !(self.cannons[player].is_following_through() && self.next_shot_breaks(player)) {
                self.fire(player, events);
            }
        }
        self.fly_shots(events);
        self.drop_pods(events);
        self.saucer.tick();
        self.move_pests(events);
        self.do_harm(input.invincible, events);
        if self.fever.is_some() {
            self.run_fever(events);
        } else {
            self.advance(events);
        }
    }

    fn move_pests(&mut self, events: &mut Vec<Event>) {
        let (stage, cannons) = (self.design(), &self.standing_columns());
        if let Some(wave) = &mut self.wave {
            let (patch, bombs, rng) = (&mut self.patch, &mut self.hazards.bombs, &mut self.rng);
            wave.tick(&mut Surroundings { stage, cannons, patch, bombs, rng }, events);
        }
        self.wave.take_if(|wave| wave.pests.is_empty());
        if let Some(boss) = &mut self.boss {
            boss.tick(stage.beat_ticks, cannons, &mut self.hazards, &mut self.rng, events);
        }
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0);
    }

    fn hatch(&mut self, formation: &'static Formation, events: &mut Vec<Event>) {
        self.wave = Some(Wave::new(formation, self.rng.range(0, 1) == 1));
        events.push(Event::Hatched);
    }

    fn hatch_any(&mut self, role: Role, events: &mut Vec<Event>) {
        let formations = self.formations(role);
        let number = self.rng.range(0, formations.len() as i32 - 1);
        self.hatch(formations[number as usize], events);
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        match self.phase {
            Phase::Opening if self.ticks >= tuning::OPENING_TICKS => self.send_next(events),
            Phase::Wave if self.wave.is_none() => {
                self.wave_number += 1;
                self.hazards = Hazards::default();
                self.patch.regrow();
                self.begin(Phase::Lull);
                events.push(Event::Cleared);
            }
            Phase::Lull if self.ticks >= tuning::LULL_TICKS => self.send_next(events),
            Phase::Alarm if self.ticks >= tuning::ALARM_TICKS => {
                (self.boss, self.until_escort) =
                    (Some(Boss::new(&self.design().boss, self.cannons.len())), ESCORT_TICKS);
                self.begin(Phase::Boss);
            }
            Phase::Boss => self.attend_boss(events),
            Phase::Harvest => self.count_cabbages(events),
            _ => {}
        }
    }

    /// The boss waits for the saucer to pass, so that a fever never breaks in on it.
    fn send_next(&mut self, events: &mut Vec<Event>) {
        if let Some(formation) = self.formations(Role::Wave).get(self.wave_number) {
            self.hatch(formation, events);
            self.begin(Phase::Wave);
        } else if self.saucer.hit_box().is_none() {
            self.begin(Phase::Alarm);
            events.push(Event::Alarm);
        }
    }

    fn attend_boss(&mut self, events: &mut Vec<Event>) {
        if self.boss.take_if(|boss| boss.is_gone()).is_some() {
            self.get_all_up(events);
            self.begin(Phase::Harvest);
            events.push(Event::Harvest);
        } else if self.wave.is_none() && self.boss.as_ref().is_some_and(|boss| boss.act != boss::Act::Dying) {
            self.until_escort -= 1;
            if self.until_escort == 0 {
                self.until_escort = ESCORT_TICKS;
                self.hatch_any(Role::Escort, events);
            }
        }
    }

    /// Each cabbage pays in turn, and a full harvest then earns a life.
    fn count_cabbages(&mut self, events: &mut Vec<Event>) {
        let (left, is_last) = (self.patch.cabbages_left(), self.stage + 1 == STAGES.len());
        if self.ticks % tuning::TALLY_TICKS == 0 {
            let place = (self.ticks / tuning::TALLY_TICKS - 1) as usize;
            if place < left {
                self.harvested += 1;
                let points = self.pay_all(tuning::CABBAGE_POINTS);
                events.push(Event::Counted { place, points });
            } else if place == CABBAGES && left == CABBAGES {
                self.lives += 1;
                events.push(Event::ExtraLife);
            }
        }
        if self.ticks < tuning::HARVEST_TICKS {
            return;
        }
        self.shots.clear();
        if is_last {
            for cannon in &mut self.cannons {
                cannon.score += self.lives * tuning::SPARE_LIFE_POINTS;
            }
            self.begin(Phase::Won);
        } else {
            (self.stage, self.wave_number, self.patch) = (self.stage + 1, 0, Patch::new());
            self.begin(Phase::Opening);
            events.push(Event::StageBegan);
        }
    }

    fn begin_fever(&mut self, at: Point, events: &mut Vec<Event>) {
        self.fever = Some(Fever { ticks_left: tuning::FEVER_TICKS, waiting: self.wave.take() });
        (self.saucer, self.hazards) = (Saucer::Away(REST_KILLS), Hazards::default());
        self.hatch_any(Role::Fever, events);
        events.push(Event::FeverBegan(at));
    }

    fn run_fever(&mut self, events: &mut Vec<Event>) {
        if self.wave.is_none() {
            let mut best = 0;
            for cannon in self.cannons.iter_mut().filter(|cannon| cannon.is_standing()) {
                let points = tuning::JACKPOT_POINTS * cannon.chain.multiplier;
                cannon.score += points;
                best = best.max(points);
            }
            self.hatch_any(Role::Fever, events);
            events.push(Event::Jackpot { points: best });
        }
        let Some(fever) = &mut self.fever else { return };
        fever.ticks_left -= 1;
        if fever.ticks_left <= 0 {
            self.wave = fever.waiting.take();
            self.fever = None;
            // A shot that was meant for the fever must not break a chain.
            self.shots.clear();
            self.call_truce();
            events.push(Event::FeverEnded);
        }
    }

    fn call_truce(&mut self) {
        self.hazards = Hazards::default();
        if let Some(wave) = &mut self.wave {
            wave.call_truce();
        }
    }

    fn get_all_up(&mut self, events: &mut Vec<Event>) {
        for (player, cannon) in self.cannons.iter_mut().enumerate().filter(|(_, cannon)| !cannon.is_standing()) {
            cannon.get_up();
            events.push(Event::GotUp { player });
        }
    }
}
