use super::*;
use crate::games::invaders::rules::saucer::hit_box;
use crate::games::invaders::rules::tuning;

#[test]
fn the_eight_positions() {
    let hits = |(x, y)| hit_box(100, 100).overlaps(tuning::MISSILE_HIT_BOX.moved(x, y));
    assert_eq!([(104, 100), (119, 104), (112, 104)].map(hits), [true; 3]);
    assert_eq!([(100, 100), (103, 100), (100, 107), (103, 107), (120, 104)].map(hits), [false; 5]);
}

/// Keeps the player away, so that the army stands still and drops nothing.
fn ticks_until_out(game: &mut Invaders) -> Option<u32> {
    (1..4000).find(|_| {
        game.edit().player = Player::entering(true);
        game.run(1);
        game.field().saucer.is_out()
    })
}

#[test]
fn it_comes_every_1536_ticks_once_the_army_has_dropped_and_while_eight_live() {
    assert_eq!(ticks_until_out(&mut Invaders::wave(1)), None);
    let mut game = Invaders::wave(2);
    assert_eq!(ticks_until_out(&mut game), Some(1536));
    game.edit().saucer.dismiss();
    assert_eq!(ticks_until_out(&mut game), Some(1536));
    for (living, comes) in [(8, true), (7, false)] {
        let mut game = Invaders::with(2, |invader| invader.row() == 4 && invader.column() <= living);
        assert_eq!(ticks_until_out(&mut game).is_some(), comes);
    }
}

#[test]
fn it_waits_for_a_squiggly_bomb() {
    let mut game = Invaders::wave(2);
    for _ in 0..1535 {
        game.edit().saucer.run_timer();
    }
    game.edit().bombs[2].launch((200, 178));
    assert_eq!(game.until(|field| field.saucer.is_out()), 28);
}

#[test]
fn it_crosses_from_either_side_two_pixels_in_three_ticks_and_warbles_meanwhile() {
    let crossing = |seed| {
        let mut game = Invaders::new(seed, 1);
        *game.edit() = Field::new(2);
        ticks_until_out(&mut game);
        let mut path = Vec::new();
        while game.backing().drone.is_some() {
            path.push(game.field().saucer.x());
            game.run(1);
        }
        (path[0], path[2], path[3], path[path.len() - 1], path.len())
    };
    let seen = std::collections::BTreeSet::from_iter((0..8).map(crossing));
    assert_eq!(Vec::from_iter(seen), [(9, 9, 11, 191, 276), (192, 192, 190, 10, 276)]);
}

#[test]
fn its_value_counts_the_missiles_and_is_paid_after_21_ticks_and_shown_for_72() {
    let values = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];
    for missile in 1..=38 {
        let mut game = Invaders::with(2, |invader| invader.column() == 11);
        game.place_player(16);
        game.edit().fired = missile - 1;
        game.edit().saucer.launch(true);
        game.press(&[Button::A], true);
        game.aim(20, 44);
        game.run(1);
        // A missile fired while it explodes changes nothing.
        game.press(&[Button::A], true);
        assert_eq!((game.backing().drone, 1 + game.until(|field| field.score > 0)), (None, 21));
        assert_eq!((game.score(), game.until(|field| !field.saucer.is_out())), (values[missile as usize % 15], 72));
    }
}
