//! Swarm's rules, through what a player does and sees.

mod bosses;
mod chains;
mod formations;
mod pests;
mod plays;
mod trials;

use super::rules::battle::{Battle, Phase};
use super::rules::event::Event;
use super::rules::formation;
use super::rules::hazard::{Bomb, FINE};
use super::rules::kind::Weapon;
use super::rules::pest::Pest;
use super::rules::tuning::{RULES, WEAPON_TICKS};
use super::rules::wave::Wave;
use crate::console::{Button, Input};

/// A battle, and all that it has reported.
struct Bench {
    battle: Battle,
    events: Vec<Event>,
    is_invincible: bool,
}

impl Bench {
    /// These rows have just hatched, and hold still, since a squad as wide as the screen has no room to sway.
    /// A wasp in each top corner makes it so, and keeps the wave from ending.
    fn with(rows: &[&str], players: usize) -> Bench {
        let rows = rows.iter().map(|row| format!("{row:.^16}\n")).collect::<String>();
        let text = format!("wave Test\nsway right 1\nw..............w\n{rows}");
        let formation = Box::leak(Box::new(formation::parse(&text).unwrap().remove(0)));
        let mut battle = Battle::new(1, RULES, 0, players);
        (battle.phase, battle.wave) = (Phase::Wave, Some(Wave::new(formation, false)));
        let mut bench = Bench { battle, events: Vec::new(), is_invincible: true };
        bench.wait(40);
        bench
    }

    fn tick(&mut self, input: Input) {
        self.battle.tick(Input { invincible: self.is_invincible, ..input }, &mut self.events);
    }

    fn wait(&mut self, ticks: i32) -> &mut Bench {
        for _ in 0..ticks {
            self.tick(Input::default());
        }
        self
    }

    fn wait_until(&mut self, holds: impl Fn(&Bench) -> bool) -> &mut Bench {
        for _ in 0..10_000 {
            if holds(self) {
                return self;
            }
            self.wait(1);
        }
        panic!("it never happened: {:?}", self.events);
    }

    /// The first player fires once from this column, and waits until the shot is spent.
    fn shoot(&mut self, x: i32) -> &mut Bench {
        self.wait_until(|bench| bench.battle.cannons[0].reload == 0).battle.cannons[0].x = x;
        self.tick(Input::pressing(&[Button::A]));
        self.wait_until(|bench| bench.battle.shots.is_empty())
    }

    /// Shoots once under each of these columns of the notation.
    fn shoot_columns(&mut self, columns: impl IntoIterator<Item = i32>) -> &mut Bench {
        for column in columns {
            self.battle.cannons[0].weapon = None;
            self.shoot(10 + 20 * column);
        }
        self
    }

    fn arm(&mut self, weapon: Weapon) -> &mut Bench {
        self.battle.cannons[0].weapon = Some((weapon, WEAPON_TICKS));
        self
    }

    /// Drops a bomb on a player, from below the hedges.
    fn bomb(&mut self, player: usize) -> &mut Bench {
        let x = self.battle.cannons[player].x;
        self.battle.hazards.bombs.push(Bomb::toward((x, 142), x, 2 * FINE, 0));
        self.is_invincible = false;
        self.wait(10).is_invincible = true;
        self
    }

    fn count(&self, is_wanted: impl Fn(Event) -> bool) -> usize {
        self.events.iter().filter(|&&event| is_wanted(event)).count()
    }

    fn kills(&self) -> usize {
        self.count(|event| matches!(event, Event::Killed { .. }))
    }

    fn pest(&self, is_wanted: impl Fn(&Pest) -> bool) -> Option<Pest> {
        self.battle.pests().iter().copied().find(is_wanted)
    }
}
