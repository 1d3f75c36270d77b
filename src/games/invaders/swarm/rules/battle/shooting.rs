//! The players' shots: what they hit, and the chains and weapons that come of it.

use super::{Battle, Phase};
use crate::console::{Point, Rect};
use crate::games::invaders::swarm::rules::attack::Part;
use crate::games::invaders::swarm::rules::boss::Boss;
use crate::games::invaders::swarm::rules::chain::{Chain, Link};
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::formation::Role;
use crate::games::invaders::swarm::rules::kind::{Kind, Weapon};
use crate::games::invaders::swarm::rules::patch::Cabbage;
use crate::games::invaders::swarm::rules::pest::{Act, Pest};
use crate::games::invaders::swarm::rules::saucer::{CHAINS_TO_CALL, Saucer};
use crate::games::invaders::swarm::rules::shot::{Ammo, BLAST_PIXELS, MUZZLE_Y, Pod, Shot};
use crate::games::invaders::swarm::rules::tuning;

/// Shots that are this near to a cannon's column are taken to be bound for the same pests.
const SAME_LINE_PIXELS: i32 = 6;

impl Battle {
    pub fn pests(&self) -> &[Pest] {
        self.wave.as_ref().map_or(&[], |wave| &wave.pests)
    }

    /// In a fever, everyone has the spread.
    pub fn weapon_of(&self, player: usize) -> Option<Weapon> {
        if self.fever.is_some() { Some(Weapon::Spread) } else { self.cannons[player].weapon() }
    }

    /// The pests that are straight above a column, from the lowest.
    pub fn line_of_fire(&self, x: i32) -> Vec<&Pest> {
        let column = Rect::new(x - 1, 0, 3, MUZZLE_Y);
        let mut pests =
            Vec::from_iter(self.pests().iter().filter(|pest| pest.hit_box().is_some_and(|area| area.overlaps(column))));
        pests.sort_by_key(|pest| -pest.at.1);
        pests
    }

    /// Whether shooting this pest would break a player's chain. One that has left its place is fair game.
    pub fn would_break(&self, player: usize, pest: &Pest) -> bool {
        self.fever.is_none() && pest.is_in_formation() && self.cannons[player].chain.is_broken_by(pest.kind())
    }

    /// Whether a shot from where a player stands would break their chain, once those on their way have hit.
    pub fn next_shot_breaks(&self, player: usize) -> bool {
        let cannon = &self.cannons[player];
        let on_their_way =
            self.shots.iter().filter(|shot| shot.is_aimed && (shot.at.0 - cannon.x).abs() <= SAME_LINE_PIXELS).count();
        let line = self.line_of_fire(cannon.x);
        let Some(next) = line.get(on_their_way).filter(|next| self.fever.is_none() && next.is_in_formation()) else {
            return false;
        };
        line[..on_their_way]
            .last()
            .map_or(cannon.chain.is_broken_by(next.kind()), |before| before.kind() != next.kind())
    }

    pub(super) fn fire(&mut self, player: usize, events: &mut Vec<Event>) {
        let (weapon, x) = (self.weapon_of(player), self.cannons[player].x);
        let ammo = Ammo::of(weapon);
        self.cannons[player].fire(ammo.reload_ticks());
        self.shots.push(Shot::aimed(player, ammo, x));
        if weapon == Some(Weapon::Spread) {
            self.shots.extend([-2, 2].map(|lean| Shot::pellet(player, (x, MUZZLE_Y), lean)));
        }
        events.push(Event::Fired { player, weapon });
    }

    pub(super) fn fly_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| shot.fly() && !self.strike(shot, events));
        self.shots = shots;
        // A chain that can no longer be finished is let go, so that it cannot be broken through no fault of the player's.
        if let Some(wave) = self.wave.as_ref().filter(|_| self.fever.is_none()) {
            for cannon in &mut self.cannons {
                if cannon.chain.kind.is_some_and(|kind| !wave.has(kind)) {
                    cannon.chain.let_go();
                }
            }
        }
    }

    /// Says whether the shot is spent.
    fn strike(&mut self, shot: &mut Shot, events: &mut Vec<Event>) -> bool {
        let area = shot.hit_box();
        if let Some(saucer) = self.saucer.hit_box().filter(|saucer| saucer.overlaps(area)) {
            self.begin_fever(saucer.centre(), events);
            return true;
        }
        let is_hit = |pest: &&Pest| pest.hit_box().is_some_and(|pest| pest.overlaps(area));
        // Of two that it touches, it takes the one that suits the chain.
        let hit = self.pests().iter().filter(is_hit).min_by_key(|pest| self.would_break(shot.player, pest));
        let Some(&pest) = hit else { return self.strike_boss(shot, events) };
        if let Some(wave) = &mut self.wave
            && pest.is_hidden(wave.beat)
            && matches!(shot.ammo, Ammo::Seed | Ammo::Pellet)
        {
            wave.hit_leaf(pest.number);
            events.push(Event::Glanced((shot.at.0, pest.at.1 + 6)));
            return true;
        }
        self.kill(pest, shot.player, shot.is_aimed, events);
        shot.is_aimed = false;
        if shot.ammo == Ammo::Bulb {
            self.burst(pest.at, shot.player, events);
        }
        shot.ammo != Ammo::Lance
    }

    fn burst(&mut self, (x, y): Point, player: usize, events: &mut Vec<Event>) {
        let is_caught = |pest: &&Pest| {
            pest.hit_box().is_some() && (pest.at.0 - x).pow(2) + (pest.at.1 - y).pow(2) <= BLAST_PIXELS.pow(2)
        };
        for pest in Vec::from_iter(self.pests().iter().filter(is_caught).copied()) {
            self.kill(pest, player, false, events);
        }
        events.push(Event::Burst((x, y)));
    }

    fn kill(&mut self, pest: Pest, player: usize, is_aimed: bool, events: &mut Vec<Event>) {
        let Some(wave) = &mut self.wave else { return };
        wave.pests.retain(|each| each.number != pest.number);
        if pest.is_trickster(Kind::Aphid) {
            wave.split(pest.member);
            events.push(Event::Split);
        }
        if let Act::Carrying { cabbage, .. } = pest.act {
            self.patch.cabbages[cabbage] = Cabbage::Growing;
            events.push(Event::Rescued { cabbage, from: pest.at });
        }
        let (role, cannon) = (wave.formation.role, &mut self.cannons[player]);
        let Chain { multiplier, streak, .. } = cannon.chain;
        let is_chosen = is_aimed && (pest.is_in_formation() || cannon.chain.kind.is_none());
        let link = if role == Role::Fever || !cannon.is_standing() {
            Link::Ignored
        } else {
            cannon.chain.add(pest.kind(), is_chosen)
        };
        let worth = tuning::PEST_POINTS * if pest.is_in_formation() { 1 } else { 2 };
        let bonus = if link == Link::Finished { tuning::CHAIN_POINTS } else { 0 };
        let mut points = (worth + bonus) * multiplier;
        if role == Role::Escort {
            // A boss calls escorts without end, so all that they give is a weapon.
            (points, cannon.chain) = (0, Chain { multiplier, streak, ..cannon.chain });
        }
        cannon.score += points;
        events.push(Event::Killed { player, kind: pest.kind(), at: pest.at, link, points });
        if role == Role::Wave {
            self.saucer.count_kill();
        }
        if link == Link::Finished {
            self.reward_chain(pest, player, events);
        }
    }

    fn reward_chain(&mut self, last: Pest, player: usize, events: &mut Vec<Event>) {
        self.pods.push(Pod { weapon: last.kind().weapon(), at: last.at, lain: 0 });
        self.get_all_up(events);
        let cannon = &self.cannons[player];
        if cannon.chain.streak >= CHAINS_TO_CALL && self.saucer == Saucer::Away(0) && self.phase == Phase::Wave {
            self.saucer = Saucer::answering(cannon.x);
            events.push(Event::SaucerCame);
        }
    }

    fn strike_boss(&mut self, shot: &Shot, events: &mut Vec<Event>) -> bool {
        let Some(boss) = &mut self.boss else { return false };
        let Some((part, _)) = boss.parts().find(|(_, area)| area.overlaps(shot.hit_box())) else { return false };
        if !boss.can_be_hurt() {
            events.push(Event::Glanced(shot.at));
            return true;
        }
        // A slanting shot can slip past the guard, which takes it all the same.
        let part = if part == Part::Body && boss.health_of(Part::Guard) > 0 { Part::Guard } else { part };
        let (damage, cannon) = (shot.ammo.damage().min(boss.health_of(part)), &mut self.cannons[shot.player]);
        cannon.score += damage as u32 * tuning::DAMAGE_POINTS * cannon.chain.multiplier;
        events.push(Event::BossHit { part, at: shot.at });
        let mut parts = Vec::from_iter(boss.parts());
        boss.hurt(part, damage, &mut self.hazards, events);
        parts.retain(|&(part, _)| part != Part::Body && boss.health_of(part) == 0);
        let is_beaten = boss.health_of(Part::Body) == 0;
        for (part, area) in parts {
            let points = self.pay_all(tuning::PART_POINTS);
            events.push(Event::BrokeOff { part, at: area.centre(), points });
        }
        if is_beaten {
            self.rout_escort(shot.player, events);
            let points = self.pay_all(tuning::BOSS_POINTS);
            events.push(Event::BossBeaten { points });
        }
        true
    }

    /// It leaves nothing half done: no cabbage in the air, and no chain for the next stage to break.
    fn rout_escort(&mut self, player: usize, events: &mut Vec<Event>) {
        for pest in self.wave.take().map_or(Vec::new(), |wave| wave.pests) {
            events.push(Event::Killed { player, kind: pest.kind(), at: pest.at, link: Link::Ignored, points: 0 });
        }
        for cabbage in self.patch.cabbages.iter_mut().filter(|cabbage| **cabbage == Cabbage::Carried) {
            *cabbage = Cabbage::Growing;
        }
        for cannon in &mut self.cannons {
            cannon.chain.let_go();
        }
    }

    pub(super) fn drop_pods(&mut self, events: &mut Vec<Event>) {
        // A weapon is not used up while there is nothing to use it on.
        if self.fever.is_none() && (self.phase == Phase::Wave || self.boss.as_ref().is_some_and(Boss::can_be_hurt)) {
            for cannon in &mut self.cannons {
                if cannon.wear_weapon() {
                    events.push(Event::Disarmed);
                }
            }
        }
        let cannons = &mut self.cannons;
        self.pods.retain_mut(|pod| {
            let standing = cannons.iter_mut().enumerate().filter(|(_, cannon)| cannon.is_standing());
            let Some((player, cannon)) = standing.min_by_key(|(_, cannon)| (cannon.x - pod.at.0).abs()) else {
                return pod.fall(None);
            };
            if !cannon.bubble().contains(pod.at) {
                return pod.fall(Some(cannon.x));
            }
            cannon.weapon = Some((pod.weapon, tuning::WEAPON_TICKS));
            events.push(Event::Armed { player, weapon: pod.weapon, x: cannon.x });
            false
        });
    }
}
