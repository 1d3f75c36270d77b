//! One player's game: an army, shields and a score, and the order in which things happen in a tick.

use super::army::{Army, Invader};
use super::bomb::{Bomb, Kind, Situation};
use super::collision::FirstHit;
use super::event::Event;
use super::player::{Missile, Player};
use super::saucer::Saucer;
use super::shield::Shield;
use super::{mask, tuning};
use crate::console::{Button, Input, Rng};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Defeat {
    Bombed,
    Overrun,
}

enum MissileTarget {
    Shield,
    Bomb { slot: usize },
    Invader(Invader),
    Saucer,
}

#[derive(PartialEq)]
enum BombTarget {
    Shield,
    Missile,
    Player,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub wave: u32,
    pub wave_ticks: u32,
    pub lives: u32,
    pub score: u32,
    /// Missiles fired in this wave, which set the saucer's value.
    pub fired: u32,
    pub player: Player,
    pub missile: Missile,
    pub bombs: [Bomb; 3],
    pub saucer: Saucer,
    pub army: Army,
    pub shields: [Shield; 4],
    /// Ticks since the last invader of the wave was killed.
    pub cleared_ticks: Option<u32>,
    pub defeat: Option<Defeat>,
}

impl Field {
    pub fn new(wave: u32) -> Field {
        Field {
            wave,
            wave_ticks: 0,
            lives: tuning::LIVES,
            score: 0,
            fired: 0,
            player: Player::entering(false),
            missile: Missile::Ready,
            bombs: Bomb::slots(),
            saucer: Saucer::new(),
            army: Army::new(wave),
            shields: tuning::SHIELD_X_PIXELS.map(Shield::new),
            cleared_ticks: None,
            defeat: None,
        }
    }

    pub fn tick(&mut self, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        self.wave_ticks += 1;
        for bomb in &mut self.bombs {
            bomb.age_burst();
        }
        self.player.tick(i32::from(input.held(Button::Right)) - i32::from(input.held(Button::Left)));
        if input.pressed(Button::A)
            && self.is_loaded()
            && let Some(gun) = self.player.gun()
        {
            self.fire(gun, events);
        } else {
            self.move_missile(events);
        }
        self.run_bomb_slot(input.invincible, events);
        self.run_saucer(rng, events);
        self.march(events);
        self.wait_for_next_wave(events);
    }

    /// Whether the last missile is spent, and its victim's explosion over.
    pub fn is_loaded(&self) -> bool {
        self.missile == Missile::Ready && self.army.explosion().is_none()
    }

    fn fire(&mut self, gun: i32, events: &mut Vec<Event>) {
        self.missile = Missile::Flying { x: gun, y: tuning::MISSILE_FIRST_Y_PIXELS };
        self.fired += 1;
        self.saucer.update_value(self.fired);
        events.push(Event::Fired);
    }

    fn move_missile(&mut self, events: &mut Vec<Event>) {
        self.missile.tick();
        let Some(missile) = self.missile.hit_box() else { return };

        let mut hit = FirstHit::climbing();
        for shield in &self.shields {
            hit.add(MissileTarget::Shield, shield.contact(missile));
        }
        for (slot, bomb) in self.bombs.iter().enumerate() {
            hit.add(MissileTarget::Bomb { slot }, bomb.contact(missile));
        }
        if let Some(invader) = self.army.touched_by(missile) {
            hit.add(MissileTarget::Invader(invader), invader.hit_box().intersection(missile));
        }
        hit.add(MissileTarget::Saucer, self.saucer.contact(missile));

        match hit.target() {
            Some(MissileTarget::Shield) => {
                self.burst_missile();
                events.push(Event::ShotBlocked);
            }
            Some(MissileTarget::Bomb { slot }) => {
                self.burst_missile();
                self.burst_bomb(slot);
                events.push(Event::ShotBlocked);
            }
            Some(MissileTarget::Invader(invader)) => {
                self.missile = Missile::Ready;
                let points = self.army.kill(invader);
                events.push(Event::InvaderKilled { points });
                self.add_points(points, events);
            }
            Some(MissileTarget::Saucer) => {
                self.missile = Missile::Ready;
                self.saucer.explode();
                events.push(Event::SaucerHit);
            }
            None if missile.y <= tuning::MISSILE_LAST_Y_PIXELS => self.burst_missile(),
            None => {}
        }
    }

    fn burst_missile(&mut self) {
        let Some((x, y)) = self.missile.burst() else { return };
        for shield in &mut self.shields {
            shield.erase_mask(&mask::MISSILE_BURST, x, y);
        }
    }

    fn burst_bomb(&mut self, slot: usize) {
        let Some((x, y)) = self.bombs[slot].burst() else { return };
        for shield in &mut self.shields {
            shield.erase_mask(&mask::BOMB_BURST, x, y);
        }
    }

    /// The slots take turns, one a tick, to move their bomb or to launch one.
    fn run_bomb_slot(&mut self, invincible: bool, events: &mut Vec<Event>) {
        // The first slot has a wave's second tick.
        let slot = (self.wave_ticks as usize + 1) % self.bombs.len();
        self.bombs[slot].fall(self.army.living());
        let Some(bomb) = self.bombs[slot].hit_box() else {
            self.launch_bomb(slot);
            return;
        };

        let mut hit = FirstHit::falling();
        for shield in &self.shields {
            hit.add(BombTarget::Shield, shield.contact(bomb));
        }
        hit.add(BombTarget::Missile, self.missile.contact(bomb));
        hit.add(BombTarget::Player, self.player.contact(bomb));

        if let Some(target) = hit.target() {
            self.burst_bomb(slot);
            events.push(Event::ShotBlocked);
            if target == BombTarget::Missile {
                self.burst_missile();
            } else if target == BombTarget::Player && !invincible {
                self.lose_life(events);
            }
        } else if bomb.y > tuning::BOMB_LAST_Y_PIXELS {
            self.burst_bomb(slot);
        }
    }

    fn launch_bomb(&mut self, slot: usize) {
        // This comes first because a skipped turn is used up even when nothing could have been launched.
        if !self.bombs[slot].take_turn() {
            return;
        }
        let Some(gun) = self.player.gun() else { return };
        if !self.player.may_be_bombed() || !self.bombs.iter().all(|bomb| bomb.allows_another(self.score)) {
            return;
        }
        let situation = Situation {
            column_above_gun: self.army.column_at(gun),
            living: self.army.living(),
            saucer_out: self.saucer.is_out(),
        };
        if let Some(column) = self.bombs[slot].next_column(&situation)
            && let Some(invader) = self.army.lowest_in(column)
        {
            self.bombs[slot].launch(invader.cell());
        }
    }

    fn run_saucer(&mut self, rng: &mut Rng, events: &mut Vec<Event>) {
        let points = self.saucer.tick();
        self.add_points(points, events);
        if self.army.bottom_row_y() > tuning::SAUCER_ARMY_Y_PIXELS {
            self.saucer.run_timer();
        }
        // In the arcade machine the saucer and the squiggly bomb share a slot.
        let slot_taken = self.bombs.iter().any(|bomb| bomb.kind() == Kind::Squiggly && bomb.hit_box().is_some());
        if self.saucer.is_due()
            && !slot_taken
            && self.army.living() >= tuning::SAUCER_LEAST_INVADERS
            && self.defeat.is_none()
        {
            self.saucer.launch(rng.range(0, 1) == 0);
            self.saucer.update_value(self.fired);
        }
    }

    fn march(&mut self, events: &mut Vec<Event>) {
        let waiting = self.player.keeps_army_waiting();
        if !waiting && self.army.living() > 0 {
            events.push(Event::Marched { living: self.army.living() });
        }
        let Some(invader) = self.army.tick(waiting) else { return };
        for shield in &mut self.shields {
            shield.erase(invader.hit_box());
        }
        if invader.cell().1 >= tuning::PLAYER_Y_PIXELS {
            self.lose_to_landing(events);
        }
    }

    fn wait_for_next_wave(&mut self, events: &mut Vec<Event>) {
        if self.army.living() > 0 || self.defeat.is_some() {
            return;
        }
        let ticks = self.cleared_ticks.map_or(0, |ticks| ticks + 1);
        self.cleared_ticks = Some(ticks);
        if ticks == 0 {
            events.push(Event::WaveCleared);
        }
        // A death in the pause is played out first.
        if ticks >= tuning::WAVE_PAUSE_TICKS && !self.player.is_exploding() {
            self.begin_next_wave(events);
        }
    }

    fn begin_next_wave(&mut self, events: &mut Vec<Event>) {
        self.clear_shots_and_saucer(events);
        *self = Field { lives: self.lives, score: self.score, ..Field::new(self.wave + 1) };
        events.push(Event::WaveBegan);
    }

    fn add_points(&mut self, points: u32, events: &mut Vec<Event>) {
        let before = self.score;
        self.score = before.saturating_add(points);
        if before < tuning::EXTRA_LIFE_POINTS && self.score >= tuning::EXTRA_LIFE_POINTS {
            self.lives += 1;
            events.push(Event::LifeEarned);
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.player.explode();
        events.push(Event::PlayerDied);
        if self.lives == 1 {
            // The score must be final from this tick. The saucer's points can still earn the extra life here.
            self.clear_shots_and_saucer(events);
        }
        self.lives -= 1;
        if self.lives == 0 {
            self.defeat = Some(Defeat::Bombed);
        }
    }

    fn lose_to_landing(&mut self, events: &mut Vec<Event>) {
        self.player.explode();
        events.push(Event::PlayerDied);
        self.clear_shots_and_saucer(events);
        self.lives = 0;
        self.defeat = Some(Defeat::Overrun);
    }

    /// A saucer that has been hit is paid for at once.
    pub fn clear_shots_and_saucer(&mut self, events: &mut Vec<Event>) {
        let owed = self.saucer.dismiss();
        self.add_points(owed, events);
        self.missile = Missile::Ready;
        for bomb in &mut self.bombs {
            bomb.clear();
        }
    }

    /// Follows the explosion of a life that was not the last.
    pub fn begin_next_life(&mut self, events: &mut Vec<Event>) {
        if self.army.living() == 0 {
            self.begin_next_wave(events);
        } else {
            self.player = Player::entering(true);
        }
    }
}
