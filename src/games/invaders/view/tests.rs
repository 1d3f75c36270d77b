use super::effects::POP_TICKS;
use super::pests::{Heading, Mood, PESTS, mood};
use super::{Effects, hedges, scenery};
use crate::assets::sprites::invaders as art;
use crate::console::{Canvas, Colour, Rect, Screen};
use crate::games::invaders::rules::army::Army;
use crate::games::invaders::rules::event::Event;
use crate::games::invaders::rules::field::Field;
use crate::games::invaders::rules::shield::Shield;

fn picture(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(Screen::TALL);
    draw(&mut canvas);
    canvas
}

/// The whole army is on screen.
fn field() -> Field {
    let mut field = Field::new(1);
    for _ in 0..55 {
        field.army.tick(false);
    }
    field
}

#[test]
fn a_hedge_has_leaves_on_every_pixel_that_is_left_and_none_in_a_hole() {
    let (mut shield, hole) = (Shield::new(32), Rect::new(40, 196, 5, 4));
    shield.erase(hole);
    let blank = picture(|_| {});
    let canvas = picture(|canvas| hedges::draw(canvas, &shield));
    let has_leaves = |x: i32, y: i32| canvas.indices()[(y * 224 + x) as usize] != blank.indices()[0];
    for run in shield.runs() {
        assert!((run.x..run.right()).all(|x| has_leaves(x, run.y)), "{run:?}");
    }
    for y in hole.y..hole.bottom() {
        assert!((hole.x..hole.right()).all(|x| !has_leaves(x, y)), "row {y}");
    }
}

#[test]
fn nothing_is_drawn_of_a_hedge_that_is_gone() {
    let mut shield = Shield::new(32);
    shield.erase(shield.area());
    let mut canvas = picture(|canvas| canvas.clear(Colour::SKY));
    let before = canvas.clone();
    hedges::draw(&mut canvas, &shield);
    assert!(canvas == before);
}

#[test]
fn no_pest_is_drawn_more_than_two_pixels_wider_than_it_can_be_hit() {
    let pests = [(art::MOTH, (2, 13)), (art::BEETLE, (3, 13)), (art::TURNED_BEETLE, (3, 13)), (art::APHID, (4, 11))];
    for (sprite, (left, right)) in pests {
        for frame in (0..4).map(|number| sprite.frame(number)) {
            let columns = Vec::from_iter((0..16).filter(|&x| (0..frame.height()).any(|y| frame.is_solid(x, y))));
            assert!((left - 2..=left).contains(&columns[0]), "{columns:?}");
            assert!((right..=right + 2).contains(&columns[columns.len() - 1]), "{columns:?}");
        }
    }
}

#[test]
fn every_mood_of_every_pest_has_a_face_of_its_own() {
    use Mood::*;
    for (pest, heading) in PESTS.iter().flat_map(|pest| [(pest, Heading::Right), (pest, Heading::Left)]) {
        let mut seen = vec![picture(|canvas| pest.draw(canvas, (8, 8), heading, 0, None))];
        for mood in [LookingLeft, LookingRight, Blinking, Startled, Frantic, Gloating] {
            let face = picture(|canvas| pest.draw(canvas, (8, 8), heading, 0, Some(mood)));
            assert!(!seen.contains(&face), "{mood:?}");
            seen.push(face);
        }
    }
}

#[test]
fn a_pest_heads_the_way_that_it_steps() {
    for wave in 1..=9 {
        let mut army = Army::new(wave);
        let first_y = army.bottom_row_y();
        let mut last_xs = [None; 55];
        for _ in 0..3000 {
            army.tick(false);
            for pest in army.marching() {
                let x = pest.cell().0;
                if let Some(last_x) = last_xs[pest.index()].replace(x).filter(|&last_x| last_x != x) {
                    assert_eq!(Heading::of(pest, first_y) == Heading::Right, x > last_x, "wave {wave}");
                }
            }
        }
    }
}

#[test]
fn a_kill_startles_its_neighbours_the_last_eight_are_frantic_and_all_gloat_over_a_death() {
    let count =
        |field: &Field, wanted| field.army.marching().filter(|pest| mood(pest, field, 0) == Some(wanted)).count();
    let mut shot = field();
    let victim = *shot.army.lowest_in(4).unwrap();
    shot.army.kill(victim);
    assert_eq!(count(&shot, Mood::Startled), 5);

    let mut thinned = field();
    thinned.army.keep(|pest| pest.index() < 9);
    assert_eq!(count(&thinned, Mood::Frantic), 0);
    thinned.army.keep(|pest| pest.index() < 8);
    assert_eq!(count(&thinned, Mood::Frantic), 8);
    thinned.player.explode();
    assert_eq!(count(&thinned, Mood::Gloating), 8);
}

#[test]
fn a_pop_stays_where_its_pest_was_for_a_while() {
    let (mut field, mut effects) = (field(), Effects::default());
    field.player.tick(0);
    let victim = *field.army.lowest_in(4).unwrap();
    let points = field.army.kill(victim);
    effects.tick(&field, &[Event::InvaderKilled { points }]);
    for _ in 0..POP_TICKS {
        assert_eq!(Vec::from_iter(effects.pops.iter().map(|pop| pop.cell)), [victim.cell()]);
        effects.tick(&field, &[]);
    }
    assert_eq!(effects.pops, []);
}

#[test]
fn the_light_changes_without_a_jump_and_comes_round_every_four_waves() {
    let scene = |wave, wave_ticks| {
        picture(|canvas| scenery::draw(canvas, &Field { wave_ticks, ..Field::new(wave) }, 0)).to_rgba()
    };
    for wave in 1..=4 {
        assert!(scene(wave, 500) == scene(wave + 1, 0), "wave {wave}");
        assert!(scene(wave, 500) != scene(wave + 1, 500), "wave {wave}");
        assert!(scene(wave, 500) == scene(wave + 4, 500), "wave {wave}");
    }
}
