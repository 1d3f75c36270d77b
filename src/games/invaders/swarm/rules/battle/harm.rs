//! What the pests do to the hedges and the cannons.

use super::{Battle, Phase};
use crate::console::Rect;
use crate::games::invaders::swarm::rules::cannon::Cannon;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::hazard::{Harm, Lane};
use crate::games::invaders::swarm::rules::kind::Weapon;
use crate::games::invaders::swarm::rules::pest::Pest;
use crate::games::invaders::swarm::rules::shot::Shot;
use crate::games::invaders::swarm::rules::tuning::FALLEN_TICKS;
use crate::games::invaders::swarm::rules::wave::LANDING_Y;

impl Battle {
    /// All the stretches of ground that are marked or harmful, those of dives included.
    pub fn lanes(&self) -> impl Iterator<Item = Lane> {
        self.hazards.lanes.iter().copied().chain(self.pests().iter().filter_map(Pest::lane))
    }

    pub(super) fn do_harm(&mut self, is_invincible: bool, events: &mut Vec<Event>) {
        let mut harmful = self.fly_bombs(events);
        self.hazards.lanes.retain_mut(|lane| {
            if lane.wait == 1 {
                events.push(Event::Struck { harm: lane.harm, x: lane.x });
            }
            lane.tick()
        });
        for lane in self.hazards.lanes.iter().filter(|lane| lane.wait == 0) {
            harmful.push((lane.harm, lane.area()));
            if lane.harm == Harm::Slam {
                self.patch.flatten(lane.area().inset(8));
            }
        }
        for diver in Vec::from_iter(self.pests().iter().filter_map(Pest::dive_box)) {
            harmful.push((Harm::Dive, diver));
            self.patch.flatten(diver.inset(2));
        }
        let has_landed = self.wave.as_ref().is_some_and(|wave| wave.lowest() >= LANDING_Y);
        if let Some(wave) = self.wave.as_mut().filter(|_| has_landed) {
            wave.climb_back();
            events.push(Event::Landed);
        }
        for player in 0..self.cannons.len() {
            let cannon = &self.cannons[player];
            let touch = harmful.iter().find(|(_, area)| area.overlaps(cannon.hit_box()));
            let is_safe = cannon.grace_ticks > 0 || self.weapon_of(player) == Some(Weapon::Shield);
            let harm = if has_landed { Some(Harm::Landing) } else { touch.map(|&(harm, _)| harm).filter(|_| !is_safe) };
            if let Some(harm) = harm.filter(|_| cannon.is_standing() && !is_invincible) {
                self.fell(player, harm, events);
            }
        }
        if self.lives > 0 && self.cannons.iter().all(|cannon| cannon.fallen_ticks >= Some(FALLEN_TICKS)) {
            self.get_all_up(events);
        }
    }

    /// Returns the hit boxes of those that are in flight.
    fn fly_bombs(&mut self, events: &mut Vec<Event>) -> Vec<(Harm, Rect)> {
        let mut bombs = std::mem::take(&mut self.hazards.bombs);
        if bombs.iter().any(|bomb| bomb.wait == 1) {
            events.push(Event::Volleyed);
        }
        bombs.retain_mut(|bomb| bomb.fly() && bomb.hit_box().is_none_or(|area| !self.stops(area, events)));
        self.hazards.bombs = bombs;
        self.hazards.bombs.iter().filter_map(|bomb| Some((Harm::Bomb, bomb.hit_box()?))).collect()
    }

    /// Whether a hedge stops a bomb, or a shield sends it back as a shot.
    fn stops(&mut self, bomb: Rect, events: &mut Vec<Event>) -> bool {
        if let Some(at) = self.patch.stop(bomb) {
            events.push(Event::Crumbled(at));
            return true;
        }
        let is_shielded = |&player: &usize| {
            self.weapon_of(player) == Some(Weapon::Shield) && self.cannons[player].bubble().overlaps(bomb)
        };
        let Some(player) = (0..self.cannons.len()).find(is_shielded) else { return false };
        self.shots.push(Shot::pellet(player, bomb.centre(), 0));
        events.push(Event::Shielded { player });
        true
    }

    /// In a fever a hit only ends it. Otherwise a life is lost once no cannon stands.
    fn fell(&mut self, player: usize, harm: Harm, events: &mut Vec<Event>) {
        if let Some(fever) = &mut self.fever {
            fever.ticks_left = 0;
            return;
        }
        self.cannons[player].fall();
        events.push(Event::Fell { player, harm });
        if self.cannons.iter().any(Cannon::is_standing) {
            return;
        }
        self.lives -= 1;
        if self.lives == 0 {
            // No truce is called, so that the cause stays on screen.
            self.begin(Phase::Lost(harm));
        } else {
            self.call_truce();
        }
    }
}
