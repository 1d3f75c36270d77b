//! A boss: its parts, its three phases, and its round of attacks.

use super::attack::{Aim, Attack, Part};
use super::event::Event;
use super::hazard::{Harm, Hazards};
use super::tuning::WIDTH;
use crate::console::motion::between;
use crate::console::{Point, Rect, Rng};

pub const PHASES: usize = 3;
pub const ARRIVING_TICKS: i32 = 60;
pub const ROARING_TICKS: i32 = 60;
pub const DYING_TICKS: i32 = 170;
const TOP_PIXELS: i32 = 3;
const SLAMMED_TOP_PIXELS: i32 = 96;
const STRIDE_PIXELS: i32 = 7;
/// It keeps its middle this near to the screen's.
const ROAM_PIXELS: i32 = 76;
/// The body makes this in place of the attack of a limb that has been broken off.
const FEEBLE: (Part, Attack) = (Part::Body, Attack::Volley(2));

/// Attacks that are made together, each with the part that makes it.
pub type Turn = &'static [(Part, Attack)];

#[derive(Debug, PartialEq, Eq)]
pub struct Design {
    pub id: &'static str,
    pub name: &'static str,
    /// In the order of `Part`.
    pub health: [i32; 4],
    /// Of its bombs, in `hazard::FINE` parts.
    pub bomb_speed: i32,
    /// In each phase, between one turn and the next.
    pub rest_beats: [i32; PHASES],
    /// Each phase goes round its turns.
    pub phases: [&'static [Turn]; PHASES],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Arriving,
    Roaming {
        to_x: i32,
    },
    /// From the announcement until the last of it has been thrown.
    Attacking(Turn),
    Roaring,
    Dying,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Boss {
    pub design: &'static Design,
    /// The middle of its top edge.
    pub at: Point,
    /// What it has now and what it began with, in the order of `Part`.
    pub health: [i32; 4],
    pub full_health: [i32; 4],
    pub act: Act,
    /// Since the act began.
    pub ticks: i32,
    turns: usize,
}

impl Boss {
    /// It is two thirds as tough again against two players.
    pub fn new(design: &'static Design, players: usize) -> Boss {
        let health = design.health.map(|health| health * (2 * players as i32 + 1) / 3);
        Boss { design, at: (WIDTH / 2, -80), health, full_health: health, act: Act::Arriving, ticks: 0, turns: 0 }
    }

    pub fn health_of(&self, part: Part) -> i32 {
        self.health[part as usize]
    }

    /// From 0.
    pub fn phase(&self) -> usize {
        let full = self.full_health[Part::Body as usize];
        ((full - self.health_of(Part::Body)) as usize * PHASES / full as usize).min(PHASES - 1)
    }

    pub fn area_of(&self, part: Part) -> Rect {
        let area = match part {
            Part::Left => Rect::new(-54, 10, 33, 46),
            Part::Right => Rect::new(21, 10, 33, 46),
            Part::Guard => Rect::new(-21, 54, 42, 22),
            Part::Body => Rect::new(-25, 6, 50, 60),
        };
        area.moved(self.at.0, self.at.1)
    }

    /// Those that are left, with the outermost first.
    pub fn parts(&self) -> impl Iterator<Item = (Part, Rect)> {
        let parts = [Part::Guard, Part::Left, Part::Right, Part::Body].into_iter();
        parts.filter(|&part| self.health_of(part) > 0).map(|part| (part, self.area_of(part)))
    }

    pub fn can_be_hurt(&self) -> bool {
        matches!(self.act, Act::Roaming { .. } | Act::Attacking(_))
    }

    pub fn is_slamming(&self) -> bool {
        self.at.1 == SLAMMED_TOP_PIXELS
    }

    pub fn is_gone(&self) -> bool {
        self.act == Act::Dying && self.ticks >= DYING_TICKS
    }

    fn begin(&mut self, act: Act) {
        (self.act, self.ticks) = (act, 0);
    }

    /// A new phase or its death calls off all that it has thrown.
    pub fn hurt(&mut self, part: Part, damage: i32, hazards: &mut Hazards, events: &mut Vec<Event>) {
        let phase = self.phase();
        self.health[part as usize] = self.health_of(part) - damage;
        if self.health_of(Part::Body) == 0 {
            self.health = [0; 4];
            self.begin(Act::Dying);
            *hazards = Hazards::default();
        } else if self.phase() > phase {
            self.turns = 0;
            self.begin(Act::Roaring);
            *hazards = Hazards::default();
            events.push(Event::Roared);
        }
    }

    /// `cannons` are the columns of those that are standing.
    pub fn tick(
        &mut self,
        beat_ticks: i32,
        cannons: &[i32],
        hazards: &mut Hazards,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        self.ticks += 1;
        // A picture so large would flash if it glided, so it moves in steps.
        let is_on_beat = self.ticks % beat_ticks == 0;
        let is_quiet = hazards.lanes.is_empty() && hazards.bombs.iter().all(|bomb| bomb.wait == 0);
        let is_done = match self.act {
            Act::Arriving => {
                self.at.1 = between(-80, TOP_PIXELS, self.ticks / 12, ARRIVING_TICKS / 12 - 1);
                self.ticks >= ARRIVING_TICKS
            }
            Act::Roaming { to_x } => {
                if is_on_beat {
                    self.at.0 += (to_x - self.at.0).clamp(-STRIDE_PIXELS, STRIDE_PIXELS);
                }
                if self.ticks >= self.design.rest_beats[self.phase()] * beat_ticks && !cannons.is_empty() {
                    self.attack(cannons, hazards, rng);
                    events.push(Event::WoundUp);
                }
                false
            }
            Act::Attacking(_) => is_quiet,
            Act::Roaring => self.ticks >= ROARING_TICKS,
            Act::Dying => return,
        };
        if self.act != Act::Arriving {
            self.follow_slam(hazards);
        }
        if is_done {
            self.begin(Act::Roaming { to_x: WIDTH / 2 + rng.range(-ROAM_PIXELS, ROAM_PIXELS) });
        }
    }

    /// It sidles over the marked ground in a few long steps, and is down for as long as that does harm.
    fn follow_slam(&mut self, hazards: &Hazards) {
        self.at.1 = TOP_PIXELS;
        let Some(slam) = hazards.lanes.iter().find(|lane| lane.harm == Harm::Slam) else { return };
        if slam.wait == 0 {
            self.at = (slam.x, SLAMMED_TOP_PIXELS);
        } else if slam.wait % 15 == 0 {
            self.at.0 = between(self.at.0, slam.x, 1, slam.wait / 15);
        }
    }

    fn attack(&mut self, cannons: &[i32], hazards: &mut Hazards, rng: &mut Rng) {
        let turns = self.design.phases[self.phase()];
        let (turn, target) =
            (turns[self.turns % turns.len()], cannons[rng.range(1, cannons.len() as i32) as usize - 1]);
        self.turns += 1;
        self.lay(turn, target, cannons, hazards, rng);
        self.begin(Act::Attacking(turn));
    }

    pub fn lay(&self, turn: Turn, target: i32, cannons: &[i32], hazards: &mut Hazards, rng: &mut Rng) {
        for &whole in turn {
            let (part, attack) = if self.health_of(whole.0) > 0 { whole } else { FEEBLE };
            let area = self.area_of(part);
            let from = (area.centre().0.clamp(4, WIDTH - 4), area.bottom() - 4);
            attack.lay(&Aim { from, target, cannons, speed: self.design.bomb_speed }, rng, hazards);
        }
    }
}
