use super::*;

#[test]
fn one_invader_appears_and_then_moves_each_tick_from_the_bottom_left() {
    let mut game = Invaders::wave(1);
    game.run(12);
    assert_eq!(game.cells()[9..], [(168, 128), (184, 128), (24, 112)]);
    game.run(45);
    assert_eq!((&game.cells()[..3], game.cells()[54]), (&[(26, 128), (42, 128), (56, 128)][..], (184, 64)));
    assert_eq!(Vec::from_iter(game.field().army.marching().take(3).map(Invader::steps)), [1, 1, 0]);
}

/// The first invader's cell after each sweep.
fn sweeps(mut game: Invaders, count: usize) -> Vec<(i32, i32)> {
    let living = game.field().army.living() as u32;
    (0..count)
        .map(|_| {
            game.run(living);
            game.cells()[0]
        })
        .collect()
}

#[test]
fn it_drops_once_at_each_edge_as_it_steps_back() {
    let path = sweeps(Invaders::with(1, |_| true), 28);
    assert_eq!(path[6..10], [(38, 128), (40, 128), (38, 136), (36, 136)]);
    assert_eq!(path[23..27], [(8, 136), (6, 136), (8, 144), (10, 144)]);
}

#[test]
fn it_turns_at_the_edge_of_the_living() {
    for (row, last_x) in [(0, 200), (2, 200), (4, 202)] {
        let path = sweeps(Invaders::with(1, |invader| invader.row() == row && invader.column() <= 2), 90);
        assert_eq!(path.iter().map(|cell| cell.0).max(), Some(last_x - 16));
    }
}

#[test]
fn the_last_invader_steps_three_to_the_right_from_its_next_turn_at_the_left() {
    let path = sweeps(Invaders::with(1, |invader| invader.row() == 0 && invader.column() == 11), 220);
    let mut steps: Vec<i32> = path.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    steps.dedup();
    assert_eq!(steps, [2, -2, 3, -2]);
}

#[test]
fn each_row_has_its_hit_box_and_its_points() {
    for (row, columns, points) in [(0, 2..=13, 10), (1, 2..=13, 10), (2, 3..=13, 20), (3, 3..=13, 20), (4, 4..=11, 30)]
    {
        for column in 0..16 {
            let mut game = Invaders::with(1, |invader| invader.row() == row);
            game.aim(24 + column, 128 - 16 * row as i32 + 4);
            game.run(1);
            assert_eq!(game.score(), if columns.contains(&column) { points } else { 0 }, "row {row}, column {column}");
        }
    }
}

#[test]
fn a_kill_stops_the_army_and_the_gun_for_sixteen_ticks_and_kills_one() {
    let mut game = Invaders::with(1, |_| true);
    game.place_player(16);
    game.aim(32, 128);
    game.run(1);
    let army = game.cells();
    for _ in 0..15 {
        game.press(&[Button::A], true);
    }
    assert_eq!((game.cells(), army.len(), game.field().fired), (army.clone(), 54, 0));
    game.press(&[Button::A], true);
    assert!(game.cells() != army && game.field().fired == 1);
}

#[test]
fn invaders_never_come_close_enough_for_one_missile_to_touch_two() {
    let mut game = Invaders::with(1, |_| true);
    while game.field().defeat.is_none() {
        game.run(1);
        let boxes = Vec::from_iter(game.field().army.marching().map(Invader::hit_box));
        for (index, first) in boxes.iter().enumerate() {
            let reach = Rect { y: first.y - 3, h: first.h + 6, ..*first };
            assert!(boxes[index + 1..].iter().all(|second| !second.overlaps(reach)));
        }
    }
}

#[test]
fn a_dead_invader_stops_no_missile() {
    let mut game = Invaders::with(1, |invader| invader.row() == 4);
    game.aim(128, 140);
    game.until(|field| field.missile == Missile::Ready);
    assert_eq!(game.score(), 30);
}

#[test]
fn each_wave_starts_at_its_height() {
    let heights = (1..=18).map(|wave| Invaders::with(wave, |_| true).cells()[0].1);
    assert_eq!(
        Vec::from_iter(heights),
        [128, 152, 168, 176, 176, 176, 184, 184, 184, 152, 168, 176, 176, 176, 184, 184, 184, 152]
    );
}

#[test]
fn an_army_that_lands_wipes_out_the_shields_and_ends_the_game_invincible_or_not() {
    let mut game = Invaders::wave(7);
    game.until(|field| field.defeat.is_some());
    assert_eq!((game.cells()[0].1, game.field().lives, game.ending().unwrap().outcome), (216, 0, Outcome::Lost));
    assert!(game.field().shields[1].pixels_left() < 20);
}

#[test]
fn the_next_wave_starts_afresh_48_ticks_after_the_last_kill() {
    let mut game = Invaders::with(1, |invader| invader.row() == 0 && invader.column() == 1);
    game.place_player(90);
    game.press(&[Button::A], true);
    game.edit().saucer.launch(true);
    game.aim(32, 128);
    game.drop_bomb(200, 40, true);
    assert!(game.cells().is_empty() && game.backing().drone.is_some());
    let since = game.field().cleared_ticks.unwrap();
    assert_eq!(since + game.until(|field| field.wave == 2), 48);
    let mut fresh = Field::new(2);
    fresh.score = 10;
    assert_eq!((game.field(), game.backing().drone), (&fresh, None));
}

#[test]
fn the_march_is_four_falling_notes_that_quicken() {
    let least = [50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1];
    for (living, ticks) in least.into_iter().zip([52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5]) {
        let mut game = Invaders::with(1, |invader| invader.row() * 11 + invader.column() <= living);
        let heard = (0..400).filter_map(|tick| {
            let cues = game.press(&[], true);
            cues.sounds.iter().find(|(sound, _)| **sound == sounds::MARCH).map(|&(_, pitch)| (tick, pitch))
        });
        let notes: Vec<(u32, i8)> = heard.take(5).collect();
        assert!(notes.windows(2).all(|pair| pair[1].0 - pair[0].0 == ticks), "{living}: {notes:?}");
        assert_eq!(notes.windows(2).filter(|pair| pair[1].1 < pair[0].1).count(), 3);
    }
}
