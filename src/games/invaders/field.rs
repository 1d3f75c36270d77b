//! One player's game: an army, shields and a score, and the order in which things happen in a tick.

use std::iter::once;

use super::army::Army;
use super::bomb::{Bomb, Kind, Outlook};
use super::collision::{self, Impact, Target, strike};
use super::player::{Missile, Player};
use super::saucer::Saucer;
use super::shield::Shield;
use super::{mask, tuning};
use crate::assets::sounds::invaders as sounds;
use crate::console::{Button, Cues, Input, Rng, Rumble};

/// Semitones of the march's four falling notes.
const MARCH: [i8; 4] = [0, -2, -3, -5];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Defeat {
    Bombed,
    Overrun,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub wave: u32,
    pub wave_ticks: u32,
    pub lives: u32,
    pub score: u32,
    pub fired: u32,
    pub player: Player,
    pub missile: Missile,
    pub bombs: [Bomb; 3],
    pub saucer: Saucer,
    pub army: Army,
    pub shields: [Shield; 4],
    /// Ticks since the wave's last kill.
    pub cleared_ticks: Option<u32>,
    pub defeat: Option<Defeat>,
    notes_played: u32,
    note_ticks: u32,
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
            notes_played: 0,
            note_ticks: 0,
        }
    }

    pub fn tick(&mut self, input: Input, rng: &mut Rng, cues: &mut Cues) {
        self.wave_ticks += 1;
        self.bombs.iter_mut().for_each(Bomb::cool);
        self.player.tick(i32::from(input.held(Button::Right)) - i32::from(input.held(Button::Left)));
        if !(input.pressed(Button::A) && self.fire(cues)) {
            self.move_missile(cues);
        }
        self.run_bomb_slot(input.invincible, cues);
        self.fly_saucer(rng, cues);
        self.march(cues);
        self.wait_for_next_wave(cues);
    }

    /// Says whether it could.
    fn fire(&mut self, cues: &mut Cues) -> bool {
        let gun = self.player.gun().filter(|_| self.missile == Missile::Ready && !self.army.is_exploding());
        if let Some(x) = gun {
            self.missile = Missile::Flying { x, y: tuning::MISSILE_FIRST_Y_PIXELS };
            self.fired += 1;
            self.saucer.count_missile(self.fired);
            cues.play(&sounds::FIRE);
        }
        gun.is_some()
    }

    fn move_missile(&mut self, cues: &mut Cues) {
        self.missile.tick();
        let Some(shot) = self.missile.hit_box() else { return };
        let targets = collision::all(&mut self.shields)
            .chain(collision::all(&mut self.bombs))
            .chain(self.army.targets())
            .chain(once(&mut self.saucer as &mut dyn Target));
        match strike(shot, true, targets) {
            Some(Impact::Killed { points }) => {
                self.missile = Missile::Ready;
                cues.play_raised(&sounds::SPLAT, (points / 5) as i8);
                cues.rumble(Rumble::Tap);
                self.add_points(points, cues);
            }
            Some(Impact::SaucerHit) => {
                self.missile = Missile::Ready;
                cues.play(&sounds::SAUCER_HIT);
                cues.rumble(Rumble::Tap);
            }
            None if shot.y > tuning::MISSILE_LAST_Y_PIXELS => {}
            impact => {
                let burst = self.missile.burst();
                self.burst(&mask::MISSILE_BURST, burst, &mask::BOMB_BURST, impact, cues);
            }
        }
    }

    /// A shot has burst, and so has the one that it met, if any. Each bites its shape out of the shields.
    fn burst(
        &mut self,
        shape: &[u32],
        (x, y): (i32, i32),
        other_shape: &[u32],
        impact: Option<Impact>,
        cues: &mut Cues,
    ) {
        for shield in &mut self.shields {
            shield.erase_mask(shape, x, y);
            if let Some(Impact::Intercepted(x, y)) = impact {
                shield.erase_mask(other_shape, x, y);
            }
        }
        if impact.is_some() {
            cues.play(&sounds::CRUMBLE);
        }
    }

    fn run_bomb_slot(&mut self, invincible: bool, cues: &mut Cues) {
        // The first slot has a wave's second tick.
        let slot = (self.wave_ticks as usize + 1) % self.bombs.len();
        self.bombs[slot].fall(self.army.living());
        let Some(bomb) = self.bombs[slot].hit_box() else { return self.launch_bomb(slot) };
        let targets = collision::all(&mut self.shields).chain([&mut self.missile as &mut dyn Target, &mut self.player]);
        let impact = strike(bomb, false, targets);
        if impact.is_some() || bomb.y > tuning::BOMB_LAST_Y_PIXELS {
            let burst = self.bombs[slot].burst();
            self.burst(&mask::BOMB_BURST, burst, &mask::MISSILE_BURST, impact, cues);
        }
        if impact == Some(Impact::PlayerHit) && !invincible {
            self.lose_lives(1, Defeat::Bombed, cues);
        }
    }

    fn launch_bomb(&mut self, slot: usize) {
        let clear = self.bombs.iter().all(|bomb| bomb.allows_another(self.score));
        let ready = self.bombs[slot].is_ready() && clear && self.player.may_be_bombed();
        let Some(gun) = self.player.gun().filter(|_| ready) else { return };
        let outlook = Outlook {
            column_above_gun: self.army.column_at(gun),
            living: self.army.living(),
            saucer_out: self.saucer.is_out(),
        };
        if let Some(invader) = self.bombs[slot].next_column(&outlook).and_then(|column| self.army.lowest_in(column)) {
            self.bombs[slot].launch(invader.cell());
        }
    }

    fn fly_saucer(&mut self, rng: &mut Rng, cues: &mut Cues) {
        let points = self.saucer.tick();
        self.add_points(points, cues);
        if self.army.bottom_row_y() > tuning::SAUCER_ARMY_Y_PIXELS {
            self.saucer.run_timer();
        }
        let squiggly = self.bombs.iter().any(|bomb| bomb.kind() == Kind::Squiggly && bomb.hit_box().is_some());
        if self.saucer.is_due()
            && !squiggly
            && self.army.living() >= tuning::SAUCER_LEAST_INVADERS
            && self.defeat.is_none()
        {
            self.saucer.launch(rng.range(0, 1) == 0);
            self.saucer.count_missile(self.fired);
        }
    }

    fn march(&mut self, cues: &mut Cues) {
        let waiting = self.player.keeps_army_waiting();
        if let Some(ticks) = self.army.ticks_a_note().filter(|_| !waiting) {
            self.note_ticks += 1;
            if self.note_ticks >= ticks {
                cues.play_raised(&sounds::MARCH, MARCH[self.notes_played as usize % MARCH.len()]);
                (self.note_ticks, self.notes_played) = (0, self.notes_played + 1);
            }
        }
        if let Some(invader) = self.army.tick(waiting) {
            self.shields.iter_mut().for_each(|shield| shield.erase(invader.hit_box()));
            if invader.cell().1 >= tuning::PLAYER_Y_PIXELS {
                self.lose_lives(self.lives, Defeat::Overrun, cues);
            }
        }
    }

    fn wait_for_next_wave(&mut self, cues: &mut Cues) {
        if self.army.living() > 0 || self.defeat.is_some() {
            return;
        }
        let ticks = self.cleared_ticks.map_or(0, |ticks| ticks + 1);
        self.cleared_ticks = Some(ticks);
        if ticks == 0 {
            cues.play(&sounds::WAVE);
        }
        // A death in the pause is played out first.
        if ticks >= tuning::WAVE_PAUSE_TICKS && !self.player.is_exploding() {
            self.begin_next_wave(cues);
        }
    }

    fn begin_next_wave(&mut self, cues: &mut Cues) {
        self.clear_the_air(cues);
        *self = Field { lives: self.lives, score: self.score, ..Field::new(self.wave + 1) };
    }

    fn add_points(&mut self, points: u32, cues: &mut Cues) {
        let before = self.score;
        self.score = before.saturating_add(points);
        if (before + 1..=self.score).contains(&tuning::EXTRA_LIFE_POINTS) {
            self.lives += 1;
            cues.play(&sounds::EXTRA_LIFE);
        }
    }

    fn lose_lives(&mut self, lives: u32, cause: Defeat, cues: &mut Cues) {
        self.player.explode();
        cues.play(&sounds::DEATH);
        cues.rumble(Rumble::Thud);
        if lives == self.lives {
            // The score is final from this tick, so nothing may be left that could add to it.
            self.clear_the_air(cues);
        }
        self.lives = if cause == Defeat::Overrun { 0 } else { self.lives - lives };
        self.defeat = (self.lives == 0).then_some(cause);
    }

    /// Takes away all that flies. A saucer that has been hit is paid for.
    pub fn clear_the_air(&mut self, cues: &mut Cues) {
        let owed = self.saucer.dismiss();
        self.add_points(owed, cues);
        self.missile = Missile::Ready;
        self.bombs.iter_mut().for_each(Bomb::clear);
    }

    /// Follows the explosion of a life that was not the last.
    pub fn begin_next_life(&mut self, cues: &mut Cues) {
        if self.army.living() == 0 { self.begin_next_wave(cues) } else { self.player = Player::entering(true) }
    }
}
