//! A formation in play: its pests, their march, and whose turn it is to fire, dive or steal.

use super::event::Event;
use super::formation::{Formation, Member, Role};
use super::hazard::Bomb;
use super::kind::Kind;
use super::patch::{CABBAGES, Cabbage, HEDGE_TOP, Patch};
use super::pest::{Act, Deed, HATCH_TICKS, POISE_TICKS, Pest, WIND_UP_TICKS};
use super::stage::Stage;
use super::tuning::WIDTH;
use crate::console::{Point, Rng};

/// A wave sinks by this much every so many beats.
const SINK_PIXELS: i32 = 6;
const SINK_BEATS: i32 = 32;
/// A pest in formation whose middle gets this low has landed.
pub const LANDING_Y: i32 = HEDGE_TOP - 5;
/// A wave holds its fire for this long when it hatches, and after a fever or a fall.
const TRUCE_TICKS: i32 = 50;
/// When no more are left, a diver flies off for good, since chasing it round and round would be dull.
const STRAGGLERS: usize = 2;
/// Any thicker fire would flash.
const LEAST_FIRE_TICKS: i32 = 12;
const SPLIT_PIXELS: i32 = 9;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Wave {
    pub formation: &'static Formation,
    is_mirrored: bool,
    pub pests: Vec<Pest>,
    hatched: u32,
    ticks: i32,
    pub beat: i32,
    sunk: i32,
    until_fire: i32,
    until_trick: i32,
}

/// All that a wave acts on.
pub struct Surroundings<'a> {
    pub stage: &'static Stage,
    /// The columns of those that are standing.
    pub cannons: &'a [i32],
    pub patch: &'a mut Patch,
    pub bombs: &'a mut Vec<Bomb>,
    pub rng: &'a mut Rng,
}

impl Wave {
    pub fn new(formation: &'static Formation, is_mirrored: bool) -> Wave {
        let mut wave = Wave {
            formation,
            is_mirrored,
            pests: Vec::new(),
            hatched: 0,
            ticks: 0,
            beat: 0,
            sunk: 0,
            until_fire: TRUCE_TICKS,
            until_trick: 2 * TRUCE_TICKS,
        };
        for &member in &formation.members {
            // They hatch from the middle outward.
            wave.hatch(member, HATCH_TICKS + (member.home.0 - WIDTH / 2).abs() / 8);
        }
        wave
    }

    fn hatch(&mut self, member: Member, ticks: i32) {
        self.pests.push(Pest { at: self.place(member, self.beat), ..Pest::new(self.hatched, member, ticks) });
        self.hatched += 1;
    }

    pub fn place(&self, member: Member, beat: i32) -> Point {
        let (x, y) = self.formation.squads[member.squad].place(member.home, beat);
        (if self.is_mirrored { WIDTH - x } else { x }, y + self.sunk)
    }

    /// Leaves two plain pests where this one was.
    pub fn split(&mut self, parent: Member) {
        for right in [-SPLIT_PIXELS, SPLIT_PIXELS] {
            let home = (parent.home.0 + right, parent.home.1);
            self.hatch(Member { is_trickster: false, home, ..parent }, HATCH_TICKS / 2);
        }
    }

    pub fn hit_leaf(&mut self, number: u32) {
        if let Some(pest) = self.pests.iter_mut().find(|pest| pest.number == number) {
            pest.leaf_hits -= 1;
        }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.pests.iter().any(|pest| pest.kind() == kind)
    }

    /// The row of the lowest pest that is in formation.
    pub fn lowest(&self) -> i32 {
        self.pests.iter().filter(|pest| pest.is_in_formation()).map(|pest| pest.at.1).max().unwrap_or(0)
    }

    pub fn climb_back(&mut self) {
        self.sunk = 0;
        for pest in self.pests.iter_mut().filter(|pest| pest.is_in_formation()) {
            pest.act = Act::Hatching(2 * HATCH_TICKS);
        }
    }

    /// Calls off whatever would hurt a cannon, and holds fire for a moment.
    pub fn call_truce(&mut self) {
        self.until_fire = self.until_fire.max(TRUCE_TICKS);
        self.until_trick = self.until_trick.max(TRUCE_TICKS);
        for pest in &mut self.pests {
            match pest.act {
                Act::Firing(_) => pest.act = Act::Marching,
                Act::Diving { .. } => pest.act = Act::Hatching(HATCH_TICKS),
                _ => {}
            }
        }
    }

    pub fn tick(&mut self, around: &mut Surroundings, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.ticks % around.stage.beat_ticks == 0 {
            self.beat += 1;
            if self.beat % SINK_BEATS == 0 && self.formation.role == Role::Wave {
                self.sunk += SINK_PIXELS;
            }
        }
        for index in (0..self.pests.len()).rev() {
            let place = self.place(self.pests[index].member, self.beat);
            match self.pests[index].tick(place) {
                Some(Deed::Returned) if self.pests.len() <= STRAGGLERS => {
                    self.pests.remove(index);
                }
                None | Some(Deed::Returned) => {}
                Some(Deed::Fired) => {
                    let is_aimed = around.rng.range(1, 100) <= around.stage.aimed_percent;
                    let x = around.rng.pick(around.cannons).filter(|_| is_aimed).unwrap_or(place.0);
                    around.bombs.push(Bomb::toward((place.0, place.1 + 6), x, around.stage.bomb_speed, 0));
                    events.push(Event::PestFired);
                }
                Some(Deed::Grabbed(cabbage)) => {
                    around.patch.cabbages[cabbage] = Cabbage::Carried;
                    events.push(Event::Grabbed);
                }
                Some(Deed::Escaped(cabbage)) => {
                    around.patch.cabbages[cabbage] = Cabbage::Stolen;
                    self.pests.remove(index);
                    events.push(Event::Stolen { cabbage });
                }
            }
        }
        let Some(target) = around.rng.pick(around.cannons) else { return };
        let slowness = if self.formation.role == Role::Wave { 1 } else { 2 };
        self.until_fire -= 1;
        if self.until_fire <= 0 {
            // Two cannons draw half as much fire again.
            let ticks = around.stage.fire_ticks * slowness * 2 / (1 + around.cannons.len() as i32);
            self.until_fire = ticks.max(LEAST_FIRE_TICKS);
            self.wind_up(target, around.rng);
        }
        self.until_trick -= 1;
        if self.until_trick <= 0 {
            self.until_trick = around.stage.trick_ticks * slowness;
            events.extend(self.play_trick(target, around));
        }
    }

    fn marching(&self, is_wanted: impl Fn(&Pest) -> bool) -> Vec<usize> {
        (0..self.pests.len())
            .filter(|&index| self.pests[index].act == Act::Marching && is_wanted(&self.pests[index]))
            .collect()
    }

    /// Half of the time, one that is over the cannon fires.
    fn wind_up(&mut self, target: i32, rng: &mut Rng) {
        let near = self.marching(|pest| (pest.at.0 - target).abs() < 24);
        let able = if near.is_empty() || rng.range(0, 1) == 0 { self.marching(|_| true) } else { near };
        if let Some(index) = rng.pick(&able) {
            self.pests[index].act = Act::Firing(WIND_UP_TICKS);
        }
    }

    fn play_trick(&mut self, target: i32, around: &mut Surroundings) -> Option<Event> {
        let is_free = |&cabbage: &usize| around.patch.cabbages[cabbage] == Cabbage::Growing;
        let cabbage = around.rng.pick(&Vec::from_iter((0..CABBAGES).filter(is_free)));
        let may_steal = cabbage.is_some() && self.pests.iter().all(|pest| pest.cabbage().is_none());
        let able = self.marching(|pest| pest.is_trickster(Kind::Wasp) || may_steal && pest.is_trickster(Kind::Spider));
        let pest = &mut self.pests[around.rng.pick(&able)?];
        let (from, ticks) = (pest.at, -POISE_TICKS);
        if pest.kind() == Kind::Wasp {
            pest.act = Act::Diving { from, to_x: target, ticks };
            return Some(Event::Dived);
        }
        pest.act = Act::Dropping { from, cabbage: cabbage?, ticks };
        Some(Event::ThiefSetOut)
    }
}
