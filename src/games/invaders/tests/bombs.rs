use super::*;

#[derive(Debug)]
struct Launch {
    tick: u32,
    slot: usize,
    column: usize,
    /// The fewest moves that another falling bomb had made.
    lead: Option<u32>,
}

fn launches(game: &mut Invaders, ticks: u32) -> Vec<Launch> {
    let mut launches = Vec::new();
    for _ in 0..ticks {
        let before = game.field().clone();
        game.run(1);
        for (slot, bomb) in
            game.field().bombs.iter().enumerate().filter(|&(slot, _)| before.bombs[slot].hit_box().is_none())
        {
            let Some(at) = bomb.hit_box() else { continue };
            let owner =
                before.army.marching().find(|invader| invader.cell() == (at.x - 7, at.y - 10)).expect("a living owner");
            assert!(before.army.marching().all(|other| other.column() != owner.column() || other.row() >= owner.row()));
            let lead = before.bombs.iter().filter(|other| other.hit_box().is_some()).map(|other| other.moves()).min();
            launches.push(Launch { tick: game.field().wave_ticks, slot, column: owner.column(), lead });
        }
    }
    launches
}

fn columns(launches: &[Launch], slot: usize) -> Vec<usize> {
    launches.iter().filter(|launch| launch.slot == slot).map(|launch| launch.column).collect()
}

fn busy(kept: impl Fn(&Invader) -> bool) -> Invaders {
    let mut game = Invaders::with(1, kept);
    game.edit().score = 3100;
    game
}

#[test]
fn the_slots_take_turns_and_two_follow_their_lists() {
    let launches = launches(&mut busy(|_| true), 1950);
    assert!(launches.iter().all(|launch| launch.tick % 3 == [2, 0, 1][launch.slot]));
    assert_eq!(columns(&launches, 1)[..17], [1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 1]);
    assert_eq!(columns(&launches, 2)[..16], [11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10, 11]);
}

#[test]
fn an_empty_column_uses_up_its_entry() {
    let launches = launches(&mut busy(|invader| invader.column() != 1), 900);
    assert_eq!(columns(&launches, 1)[..5], [7, 4, 11, 6, 3]);
}

#[test]
fn the_rolling_bomb_takes_the_column_above_the_gun() {
    // At the first launch the army has stepped to x = 30.
    for (x, column) in [(16, 1), (37, 1), (38, 2), (100, 5), (185, 11)] {
        let mut game = Invaders::with(1, |_| true);
        game.run(120);
        game.edit().player = Player::Playing { x, ticks: 48 };
        assert_eq!(columns(&launches(&mut game, 1), 0), [column]);
    }
}

#[test]
fn the_score_sets_how_closely_bombs_follow_each_other() {
    let rates = [
        (299, None),
        (300, Some(16)),
        (1099, Some(16)),
        (1100, Some(11)),
        (2099, Some(11)),
        (2100, Some(8)),
        (3099, Some(8)),
        (3100, Some(7)),
    ];
    for (score, moves) in rates {
        let mut game = Invaders::with(1, |_| true);
        game.edit().score = score;
        assert_eq!(launches(&mut game, 900).iter().filter_map(|launch| launch.lead).min(), moves, "score {score}");
    }
    let mut bomb = Bomb::slots()[0];
    bomb.launch((0, 0));
    assert_eq!(
        (1..60).find(|_| {
            bomb.fall(55);
            bomb.allows_another(0)
        }),
        Some(48)
    );
}

#[test]
fn a_bomb_falls_four_pixels_or_five_once_eight_are_left_and_bursts_past_227() {
    for (living, y, after) in [(9, 100, Some(104)), (8, 100, Some(105)), (9, 223, Some(227)), (9, 224, None)] {
        let mut game = Invaders::with(1, |invader| invader.row() == 0 && invader.column() <= living);
        game.drop_bomb(210, y, true);
        assert_eq!(game.field().bombs[0].hit_box(), after.map(|y| Rect::new(210, y, 3, 7)));
    }
}

#[test]
fn a_slot_is_idle_twelve_ticks_after_a_burst_and_the_rolling_one_passes_up_a_turn() {
    for (slot, wait) in [(0, 18), (1, 15)] {
        let mut game = busy(|_| true);
        game.until(|field| field.bombs[slot].hit_box().is_some());
        game.until(|field| field.bombs[slot].hit_box().is_none());
        let relaunched = (1..40).find(|_| {
            for other in [(slot + 1) % 3, (slot + 2) % 3] {
                game.edit().bombs[other].clear();
            }
            game.run(1);
            game.field().bombs[slot].hit_box().is_some()
        });
        assert_eq!(relaunched, Some(wait));
    }
}

#[test]
fn the_plunger_stops_for_the_last_invader_and_the_squiggly_for_the_saucer() {
    let last = launches(&mut busy(|invader| invader.row() == 4 && invader.column() == 1), 700);
    assert!(columns(&last, 1).is_empty() && !columns(&last, 2).is_empty());
    let mut game = busy(|_| true);
    game.edit().saucer.launch(true);
    let escorted = launches(&mut game, 270);
    assert!(columns(&escorted, 2).is_empty() && !columns(&escorted, 1).is_empty());
}

#[test]
fn a_missile_and_a_bomb_never_pass_through_each_other() {
    for (gap, wait) in (0..17).flat_map(|gap| (0..3).map(move |wait| (gap, wait))) {
        let mut game = Invaders::with(1, |invader| invader.row() == 4 && invader.column() == 1);
        game.run(wait);
        game.edit().bombs[0].launch((203, 90 + gap));
        game.aim(210 + gap % 3, 160);
        game.run(13);
        assert!(game.field().bombs[0].hit_box().is_none() && game.field().missile.hit_box().is_none(), "{gap} {wait}");
    }
}

#[test]
fn the_player_can_shelter_under_the_last_row() {
    let mut game = Invaders::with(7, |invader| invader.row() == 0);
    game.until(|field| field.army.marching().all(|invader| invader.cell().1 == 208));
    for bomb in &mut game.edit().bombs {
        bomb.clear();
    }
    let mut bombs = 0;
    while game.field().defeat.is_none() {
        game.edit().player = Player::Playing { x: game.cells()[5].0, ticks: 99 };
        bombs += game.field().bombs.iter().filter(|bomb| bomb.hit_box().is_some()).count();
        assert_eq!(game.field().lives, 3);
        game.press(&[], false);
    }
    assert!(bombs > 0 && game.field().defeat == Some(Defeat::Overrun));
}
