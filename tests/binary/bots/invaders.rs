//! Shoots the army from its left side, dodges bombs, and near the end wastes missiles until the next is worth 300.

use serde::Deserialize;

use crate::support::Pipe;

#[derive(Deserialize)]
pub struct World {
    pub wave: u32,
    pub fired: u32,
    pub player: Option<Cell>,
    missile: Option<Cell>,
    pub saucer: Option<Cell>,
    pub invaders: Vec<Cell>,
    bombs: Vec<Cell>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Cell {
    pub x: i32,
    y: i32,
}

#[derive(Default)]
pub struct Bot {
    /// Whether it waits for the saucer.
    pub counting: bool,
    army_x: i32,
    army_heading: i32,
    saucer_x: Option<i32>,
    saucer_heading: i32,
    firing: bool,
}

fn is_sheltered(gun: i32) -> bool {
    [32, 77, 122, 167].iter().any(|left| (0..22).contains(&(gun - left)))
}

impl Bot {
    fn watch(&mut self, world: &World) {
        let army_x = world.invaders.iter().map(|invader| invader.x).sum();
        if (1..=3).contains(&self.army_x.abs_diff(army_x)) {
            self.army_heading = (army_x - self.army_x).signum();
        }
        self.army_x = army_x;
        if let (None, Some(saucer)) = (self.saucer_x, world.saucer) {
            self.saucer_heading = if saucer.x < 100 { 1 } else { -1 };
        }
        self.saucer_x = world.saucer.map(|saucer| saucer.x);
    }

    /// Where the gun should be, and whether to fire from where it is.
    fn plan(&self, world: &World, gun: i32) -> (i32, bool) {
        if self.counting && world.invaders.len() <= 15 {
            let clear = |x: &i32| world.invaders.iter().all(|invader| (invader.x + 8 - x).abs() > 14);
            let spot = [28, 66, 110, 155, 191].into_iter().filter(clear).min_by_key(|x| (x - gun).abs());
            let due = self.saucer_x.is_some_and(|x| (x + 12 + self.saucer_heading * 28 - gun).abs() < 5);
            return (spot.unwrap_or(gun), (due || world.fired % 15 != 7) && clear(&gun) && !is_sheltered(gun));
        }
        let led =
            |invader: &Cell| invader.x + 8 + self.army_heading * (212 - invader.y) / 2 / world.invaders.len() as i32;
        let cost =
            |invader: &&Cell| if invader.y > 170 { -9 * invader.y + (led(invader) - gun).abs() } else { invader.x };
        let target = world.invaders.iter().min_by_key(cost).map_or(gun, led);
        (
            target,
            (target - gun).abs() < 4
                || !is_sheltered(gun) && world.invaders.iter().any(|invader| (led(invader) - gun).abs() < 3),
        )
    }

    /// Plays until `stop` holds or the game is over.
    pub fn play(&mut self, pipe: &mut Pipe, stop: impl Fn(&World) -> bool) {
        loop {
            let world: World = pipe.world();
            if stop(&world) || !pipe.is_playing() {
                return;
            }
            self.watch(&world);
            let x = world.player.map_or(16, |player| player.x);
            let (target, fire) = self.plan(&world, x + 8);
            let is_hit = |first: i32, then: i32| {
                world.bombs.iter().any(|bomb| {
                    let ticks = (207 - bomb.y) * 3 / 5..(220 - bomb.y) * 3 / 4 + 3;
                    ticks
                        .filter(|&tick| tick >= 0)
                        .any(|tick| (-2..17).contains(&(bomb.x - (x + first + then * tick).clamp(16, 185))))
                })
            };
            let way = [(target - x - 8).signum(), 0, 1, -1]
                .into_iter()
                .find(|&way| [0, 1, -1].iter().any(|&then| !is_hit(way, then)));
            self.firing = fire && world.missile.is_none() && !self.firing;
            let way = way.unwrap_or(if world.bombs.iter().any(|bomb| bomb.y > 190 && bomb.x > x + 7) { -1 } else { 1 });
            pipe.send(&format!(
                "1 {} {}",
                ["left", "", "right"][(way + 1) as usize],
                if self.firing { "a" } else { "" }
            ));
        }
    }
}
