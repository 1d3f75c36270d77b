//! Every figure here is written out from the rules, not taken from `tuning`.

mod army;
mod bombs;
mod player;
mod saucer;

use super::game::Invaders;
use super::rules::army::Invader;
use super::rules::bomb::Bomb;
use super::rules::event::Event;
use super::rules::field::{Defeat, Field};
use super::rules::player::{Missile, Player};
use crate::assets::sounds::invaders as sounds;
use crate::console::{Button, Buttons, Cues, Game, Input, Outcome, Rect, Rng};

impl Invaders {
    fn wave(wave: u32) -> Invaders {
        let mut game = Invaders::new(0, 1);
        *game.edit() = Field::new(wave);
        game
    }

    /// The army is in place, with only these invaders, and no shields.
    fn with(wave: u32, kept: impl Fn(&Invader) -> bool) -> Invaders {
        let mut game = Invaders::wave(wave);
        game.run(55);
        game.edit().army.keep(kept);
        for shield in &mut game.edit().shields {
            shield.erase(shield.area());
        }
        game
    }

    fn field(&self) -> &Field {
        self.rules.field()
    }

    fn edit(&mut self) -> &mut Field {
        &mut self.rules.fields[self.rules.turn]
    }

    fn press(&mut self, buttons: &[Button], invincible: bool) -> Cues {
        let mut cues = Cues::default();
        self.tick(Input { invincible, ..Input::pressing(buttons) }, &mut cues);
        cues
    }

    /// With the player invincible.
    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.press(&[], true);
        }
    }

    /// With the player invincible. Returns the ticks that it took.
    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Field) -> bool) -> u32 {
        for ticks in 1..20_000 {
            self.run(1);
            if holds(self.field()) {
                return ticks;
            }
        }
        panic!("it never happened");
    }

    fn cells(&self) -> Vec<(i32, i32)> {
        self.field().army.marching().map(Invader::cell).collect()
    }

    /// The missile's next move brings it here.
    fn aim(&mut self, x: i32, y: i32) {
        self.edit().missile = Missile::Flying { x, y: y + 4 };
    }

    fn place_player(&mut self, x: i32) {
        self.edit().player = Player::Playing { x, ticks: 0 };
    }

    /// Puts the first bomb here, and runs until it has moved once.
    fn drop_bomb(&mut self, x: i32, y: i32, invincible: bool) {
        self.edit().bombs[0].launch((x - 7, y - 10));
        while self.field().bombs[0].moves() == 0 && self.field().bombs[0].hit_box().is_some() {
            self.press(&[], invincible);
        }
    }

    fn die(&mut self) {
        self.place_player(16);
        self.drop_bomb(24, 210, false);
        assert!(self.field().player.is_exploding());
    }
}

#[test]
fn shields_stand_in_their_places_and_can_be_tunnelled_through() {
    let mut game = Invaders::wave(1);
    assert_eq!(
        game.field().shields.each_ref().map(|shield| shield.area()),
        [32, 77, 122, 167].map(|x| Rect::new(x, 192, 22, 16))
    );
    let mut left = vec![294];
    while game.field().missile.hit_box().is_none_or(|shot| shot.y > 180) {
        game.aim(42, 208);
        game.until(|field| field.missile.hit_box().is_none_or(|shot| shot.y <= 180));
        left.push(game.field().shields[0].pixels_left());
    }
    assert!((4..=6).contains(&left.len()) && left[..left.len() - 1].is_sorted_by(|a, b| a > b), "{left:?}");
}

#[test]
fn no_shot_passes_through_a_shield_one_pixel_thick() {
    for row in 192..204 {
        let mut game = Invaders::wave(1);
        game.edit().army.keep(|invader| invader.row() == 4 && invader.column() == 11);
        game.edit().shields[0].erase(Rect::new(0, 0, 99, row));
        game.edit().shields[0].erase(Rect::new(0, row + 1, 99, 99));
        let (mut bombed, whole) = (game.clone(), game.field().shields[0].pixels_left());
        game.aim(42, 208);
        game.run(6);
        bombed.drop_bomb(42, 170, true);
        bombed.run(24);
        assert!([game, bombed].iter().all(|game| game.field().shields[0].pixels_left() < whole), "row {row}");
    }
}

#[test]
fn two_players_take_turns_with_a_field_each() {
    let mut game = Invaders::new(0, 2);
    game.run(200);
    game.edit().score = 70;
    game.die();
    let army = game.cells();
    game.run(60);
    assert_eq!((game.rules.turn, game.score(), game.field().lives, game.cells().len()), (1, 0, 3, 0));
    game.edit().lives = 1;
    game.die();
    assert_eq!(Vec::from_iter(game.standings().iter().map(|own| (own.score, own.finished))), [(70, false), (0, true)]);
    game.run(60);
    assert_eq!((game.rules.turn, game.cells(), game.ending()), (0, army, None));
    game.die();
    game.run(60);
    game.die();
    assert_eq!((game.rules.turn, game.ending().unwrap().rows.len()), (0, 3));
}

#[test]
fn the_rules_report_a_shot_a_kill_and_a_cleared_wave_in_order() {
    let mut game = Invaders::with(1, |invader| invader.index() == 0);
    game.place_player(16);
    let mut events = Vec::new();
    game.rules.tick(Input::pressing(&[Button::A]), &mut events);
    game.aim(34, 128);
    for _ in 0..60 {
        game.rules.tick(Input::default(), &mut events);
    }
    let killed = Event::InvaderKilled { points: 10 };
    assert_eq!(events[..5], [Event::Fired, Event::Marched { living: 1 }, killed, Event::WaveCleared, Event::WaveBegan]);
}

#[test]
fn the_focus_is_centred_on_the_gun_and_takes_in_a_row_that_has_landed() {
    let centre = |game: &Invaders| game.focus().map(|focus| 2 * focus.x + focus.w);
    let mut game = Invaders::wave(7);
    assert_eq!(centre(&game), Some(2 * 24), "entering");
    game.place_player(150);
    assert_eq!(game.focus(), Some(Rect::new(150, 216, 16, 8)));
    game.until(|field| field.defeat.is_some());
    assert_eq!(centre(&game), Some(2 * 158), "exploding");
    let focus = game.focus().unwrap();
    for invader in game.field().army.marching() {
        assert_eq!(focus.intersection(invader.hit_box()) == Some(invader.hit_box()), invader.row() == 0);
    }
}

#[test]
fn the_built_in_player_clears_a_wave() {
    let mut game = Invaders::new(1, 1);
    let mut pilot = game.pilot().unwrap();
    let mut before = Buttons::default();
    while game.field().wave == 1 {
        let held = pilot(&game).unwrap();
        game.tick(Input::changing(std::mem::replace(&mut before, held), held), &mut Cues::default());
        assert_eq!(game.ending(), None);
    }
}

#[test]
fn an_hour_of_random_buttons_never_panics_or_sticks() {
    for (seed, invincible) in (0..20).flat_map(|seed| [(seed, false), (seed, true)]) {
        let (mut rng, mut game, mut held) = (Rng::new(seed), Invaders::new(seed, 1), Buttons::default());
        let (mut games, mut still, mut last) = (0, 0, None);
        for _ in 0..216_000 {
            let before = held;
            if rng.range(0, 5) == 0 {
                held = Button::ALL.into_iter().filter(|_| rng.range(0, 1) == 0).collect();
            }
            game.tick(Input { invincible, ..Input::changing(before, held) }, &mut Cues::default());
            let first = game.field().army.marching().next().map(Invader::cell);
            still = if std::mem::replace(&mut last, first) == first { still + 1 } else { 0 };
            assert!(still < 600, "seed {seed} stuck");
            if game.ending().is_some() {
                games += 1;
                game = Invaders::new(rng.seed(), 1 + games % 2);
            }
        }
        assert!(games > 5);
    }
}
