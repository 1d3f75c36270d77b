use super::*;

#[test]
fn it_appears_after_128_ticks_and_is_spared_for_48_more() {
    let mut game = Invaders::wave(1);
    assert_eq!((game.until(|field| field.player.is_playing()), game.field().player.x()), (128, 16));
    assert_eq!(game.until(|field| field.bombs.iter().any(|bomb| bomb.hit_box().is_some())), 48);
}

#[test]
fn it_moves_a_pixel_a_tick_between_its_limits_and_two_directions_cancel() {
    let mut game = Invaders::wave(1);
    game.place_player(16);
    let mut hold = |buttons: &[Button], ticks| {
        for _ in 0..ticks {
            game.press(buttons, true);
        }
        game.field().player.x()
    };
    let (left, right) = (Button::Left, Button::Right);
    assert_eq!(
        [hold(&[left], 5), hold(&[right], 9), hold(&[left, right], 9), hold(&[right], 1), hold(&[right], 200)],
        [16, 25, 25, 26, 185]
    );
}

#[test]
fn a_missile_climbs_from_the_gun_bursts_at_the_top_and_needs_a_new_press() {
    let mut game = Invaders::with(1, |invader| invader.column() == 11);
    game.place_player(16);
    let fire = Buttons::default().with(Button::A);
    game.press(&[Button::A], true);
    assert_eq!(game.field().missile, Missile::Flying { x: 24, y: 212 });
    game.press(&[Button::A], true);
    assert_eq!(game.field().missile, Missile::Flying { x: 24, y: 208 });
    game.place_player(185);
    assert_eq!(game.until(|field| field.missile.hit_box().is_none()), 43);
    assert_eq!(game.until(|field| field.missile == Missile::Ready), 16);
    game.tick(Input::changing(fire, fire), &mut Cues::default());
    assert_eq!(game.field().fired, 1);
}

#[test]
fn a_bomb_kills_only_on_its_hit_box_and_in_its_rows() {
    let dies = |x, y, invincible| {
        let mut game = Invaders::with(1, |_| true);
        game.place_player(100);
        game.drop_bomb(x, y - 4, invincible);
        (game.field().lives == 2, game.field().bombs[0].hit_box().is_none())
    };
    assert_eq!([99, 100, 114, 115].map(|x| dies(x, 214, false).0), [false, true, true, false]);
    assert_eq!([209, 210, 218, 219].map(|y| dies(107, y, false).0), [false, true, true, false]);
    assert_eq!(dies(107, 214, true), (false, true));
}

#[test]
fn it_explodes_for_60_ticks_and_the_army_waits_until_it_is_back() {
    let mut game = Invaders::with(1, |_| true);
    game.die();
    let army = game.cells();
    assert_eq!(game.until(|field| !field.player.is_exploding()), 60);
    game.run(127);
    assert_eq!((game.cells(), game.field().player.gun()), (army.clone(), None));
    game.run(1);
    assert!(game.field().player.gun() == Some(24) && game.cells() != army);
}

#[test]
fn the_third_death_ends_the_game_unless_1500_points_have_earned_one_more_life() {
    for (score, deaths) in [(1480, 3), (1490, 4), (9990, 3)] {
        let mut game = Invaders::with(1, |_| true);
        game.edit().score = score;
        game.aim(32, 128);
        for _ in 0..deaths {
            game.run(60);
            assert_eq!(game.ending(), None);
            game.die();
        }
        assert_eq!((game.ending().is_some(), game.score()), (true, score + 10));
    }
}

#[test]
fn dying_with_the_last_invader_or_in_the_pause_costs_one_life_and_starts_the_next_wave() {
    for (lives, delay) in [(3, 0), (3, 45), (1, 0)] {
        let mut game = Invaders::with(1, |invader| invader.row() == 0 && invader.column() == 1);
        game.edit().lives = lives;
        // The next tick is the first bomb's turn.
        assert_eq!(game.field().wave_ticks % 3, 1);
        game.aim(32, 128);
        game.run(delay);
        game.die();
        game.run(200);
        let field = game.field();
        assert_eq!((field.lives, field.score, game.ending().is_some()), (lives - 1, 10, lives == 1));
        assert!(lives == 1 || field.wave == 2 && field.player.is_playing());
    }
}
