//! Each primitive against a version that decides one pixel at a time.

use proptest::prelude::*;

use super::*;
use crate::console::{Mask, Sprite, Style};
use crate::testing::seeded;

const SCREEN: Screen = Screen { width: 90, height: 14 };
const RED: Colour = Colour::RED;

fn patterned() -> Canvas {
    let mut canvas = Canvas::new(SCREEN);
    canvas.pixels.iter_mut().enumerate().for_each(|(at, pixel)| *pixel = 1 + (at * 7 % 20) as u8);
    canvas
}

/// `naive` takes a place and what is there, and gives what should be there afterwards.
fn check(draw: impl FnOnce(&mut Canvas), naive: impl Fn(i128, i128, u8) -> u8) {
    let (before, mut after) = (patterned(), patterned());
    draw(&mut after);
    for (at, (&under, &drawn)) in before.pixels.iter().zip(&after.pixels).enumerate() {
        let (x, y) = ((at % before.width) as i128, (at / before.width) as i128);
        assert_eq!(drawn, naive(x, y, under), "at {x}, {y}");
    }
}

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![8 => -8..22, 3 => -100..100, 1 => any::<i32>(), 1 => Just(i32::MIN), 1 => Just(i32::MAX)]
}

fn rect() -> impl Strategy<Value = Rect> {
    [number(), number(), number(), number()].prop_map(|[x, y, w, h]| Rect::new(x, y, w, h))
}

/// The place within `area`, and its size.
fn inside(area: Rect, x: i128, y: i128) -> Option<[i128; 4]> {
    let [x, y, w, h] = [x - i128::from(area.x), y - i128::from(area.y), area.w.into(), area.h.into()];
    ((0..w).contains(&x) && (0..h).contains(&y)).then_some([x, y, w, h])
}

fn picture() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let row = |width| prop::collection::vec(prop_oneof![Just(0), 1..30u8], width);
    (1..88usize, 1..9usize).prop_flat_map(move |(width, height)| prop::collection::vec(row(width), height))
}

fn sprite(rows: &[Vec<u8>]) -> Sprite {
    Sprite::new(rows[0].len(), rows.len(), rows.concat().leak())
}

#[test]
fn rectangles_of_every_width() {
    for area in (0..=SCREEN.area().w).map(|width| Rect::new(3, 2, width, 4)) {
        check(|canvas| canvas.fill(area, RED), |x, y, under| inside(area, x, y).map_or(under, |_| RED.0));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn rectangles(area in rect()) {
        check(|canvas| canvas.fill(area, RED), |x, y, under| inside(area, x, y).map_or(under, |_| RED.0));
        check(
            |canvas| canvas.fill(area, Recolour::SHADOW),
            |x, y, under| inside(area, x, y).map_or(under, |_| Recolour::SHADOW.of(Colour(under)).0),
        );
        let not_corner = |&[x, y, w, h]: &[i128; 4]| !((x == 0 || x == w - 1) && (y == 0 || y == h - 1));
        check(|canvas| canvas.rounded(area, RED), |x, y, under| inside(area, x, y).filter(not_corner).map_or(under, |_| RED.0));
    }

    #[test]
    fn ellipses(area in rect()) {
        let within = |&[x, y, w, h]: &[i128; 4]| ((2 * x + 1 - w) * h).pow(2) + ((2 * y + 1 - h) * w).pow(2) <= (w * h).pow(2);
        check(|canvas| canvas.ellipse(area, RED), |x, y, under| inside(area, x, y).filter(within).map_or(under, |_| RED.0));
    }

    #[test]
    fn lines(from in (number(), number()), to in (number(), number())) {
        let [x0, y0, x1, y1] = [from.0, from.1, to.0, to.1].map(i128::from);
        // A pixel is on the line if the line passes within half a pixel of its centre, across the longer axis.
        let near = |along: i128, across: i128, a0: i128, a1: i128, b0: i128, b1: i128| {
            let off = 2 * ((across - b0) * (a1 - a0) - (along - a0) * (b1 - b0)) * (a1 - a0).signum();
            let run = (a1 - a0).abs();
            (a0.min(a1)..=a0.max(a1)).contains(&along) && if run == 0 { across == b0 } else { -run < off && off <= run }
        };
        let on = |x, y| if (y1 - y0).abs() > (x1 - x0).abs() { near(y, x, y0, y1, x0, x1) } else { near(x, y, x0, x1, y0, y1) };
        check(|canvas| canvas.line(from, to, RED), |x, y, under| if on(x, y) { RED.0 } else { under });
    }

    #[test]
    fn plain_sprites(rows in picture(), left in number(), top in number()) {
        let area = Rect::new(left, top, rows[0].len() as i32, rows.len() as i32);
        let own = |x, y| inside(area, x, y).map(|[x, y, ..]| rows[y as usize][x as usize]).filter(|&own| own != 0);
        check(|canvas| canvas.sprite(sprite(&rows), left, top), |x, y, under| own(x, y).unwrap_or(under));
    }

    #[test]
    fn layers(rows in picture(), (left, top) in (number(), number()), opaque: bool, hue in 0..16u8) {
        let size = Screen { width: rows[0].len() as u16 + 40, height: rows.len() as u16 + 2 };
        let layer = Layer::new(size, |canvas| {
            if opaque {
                canvas.clear(RED);
            }
            canvas.styled(sprite(&rows), 20, 1, Style::new().recoloured(Recolour::hue(0)));
        });
        let own = |x, y| {
            let place = inside(Rect { x: left, y: top, ..size.area() }, x, y);
            place.map(|[x, y, w, _]| layer.pixels[(y * w + x) as usize]).filter(|&own| own != 0)
        };
        check(|canvas| canvas.shifted(left, top, |canvas| canvas.layer(&layer)), |x, y, under| own(x, y).unwrap_or(under));
        check(|canvas| canvas.layer_in_hue(&layer, left, top, hue.into()), |x, y, under| own(x, y).map_or(under, |own| own | hue));
    }

    #[test]
    fn a_swirl_fills_its_reach_and_leaves_the_rest(centre in (-20..110, -20..30), reach in 0..120, clock: u32) {
        let (mut drawn, tones) = (patterned(), Layer::new(SCREEN, |canvas| canvas.clear(Colour::wheel(8, 0))));
        drawn.swirl(&tones, Swirl { centre, reach, petals: 7, ripple: 2, clock });
        check(|canvas| *canvas = drawn.clone(), |x, y, under| {
            let (pixel, far) = (drawn.pixels[(y * 90 + x) as usize], ((x as i32 - centre.0) as f64).hypot((y as i32 - centre.1) as f64));
            let washed = Colour::wheel(8, pixel.into()).0;
            // The petals reach an eighth further or less far, and the grid blurs them by a few pixels.
            if far * 1.13 + 6.0 < reach.into() { washed } else if far * 0.87 - 6.0 > reach.into() || pixel == under { under } else { washed }
        });
    }

    #[test]
    fn styled_sprites(
        mut rows in picture(),
        area in rect(),
        (flip_x, flip_y, sized) in any::<(bool, bool, bool)>(),
        turns in 0..4,
        ink in 0..4usize,
    ) {
        let (sprite, table) = (sprite(&rows), Recolour::hue(3));
        let style = Style::new().flip_x(flip_x).flip_y(flip_y).turned(turns);
        let style = [style, style.recoloured(table), style.silhouette(RED), style.silhouette(table)][ink];
        if flip_x {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        if flip_y {
            rows.reverse();
        }
        for _ in 0..turns {
            rows = (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect();
        }
        let (width, height) = (rows[0].len() as i128, rows.len() as i128);
        let (style, area) = if sized { (style.sized(area.w, area.h), area) } else { (style, Rect { w: width as i32, h: height as i32, ..area }) };
        check(|canvas| canvas.styled(sprite, area.x, area.y, style), |x, y, under| {
            let own = inside(area, x, y).map(|[x, y, w, h]| rows[((2 * y + 1) * height / (2 * h)) as usize][((2 * x + 1) * width / (2 * w)) as usize]);
            own.filter(|&own| own != 0).map_or(under, |own| [own, table.of(Colour(own)).0, RED.0, table.of(Colour(under)).0][ink])
        });
    }

    #[test]
    fn clipping_and_shifting(clip in rect(), area in rect(), right in number(), down in number()) {
        check(
            |canvas| canvas.within(clip, |canvas| canvas.shifted(right, down, |canvas| canvas.fill(area, RED))),
            |x, y, under| inside(clip, x, y).and(inside(area, x - i128::from(right), y - i128::from(down))).map_or(under, |_| RED.0),
        );
    }

    #[test]
    fn painting_through_a_mask(area in rect(), left in number(), top in number()) {
        let mut mask = Mask::empty();
        mask.add(area);
        let held = |x: i128, y: i128| inside(area, x, y).and(inside(Screen::WIDE.area(), x, y)).is_some();
        let expected = |x, y, under| if held(x - i128::from(left), y - i128::from(top)) { RED.0 } else { under };
        check(|canvas| canvas.shifted(left, top, |canvas| canvas.fill_mask(&mask, RED)), expected);
        let tile = Sprite::new(3, 2, &[RED.0; 6]);
        check(|canvas| canvas.shifted(left, top, |canvas| canvas.tile_mask(&mask, tile)), expected);
    }

    #[test]
    fn sliding_rows(offset in number()) {
        let before = patterned();
        check(|canvas| canvas.slide_rows(|_| offset), |x, y, under| {
            inside(SCREEN.area(), x - i128::from(offset), y).map_or(under, |[x, y, w, _]| before.pixels[(y * w + x) as usize])
        });
    }

    #[test]
    fn text_and_swirls_stay_inside_the_clip_wherever_they_are_put(clip in rect(), x in number(), y in number(), reach in number()) {
        let mut drawn = patterned();
        drawn.within(clip, |canvas| {
            canvas.label("Zoë", x, y, RED);
            let tones = Layer::new(SCREEN, |canvas| canvas.clear(Colour::wheel(3, 0)));
            canvas.swirl(&tones, Swirl { centre: (x, y), reach, petals: y, ripple: reach, clock: x as u32 });
        });
        check(|canvas| *canvas = drawn.clone(), |x, y, under| inside(clip, x, y).map_or(under, |_| drawn.pixels[(y * 90 + x) as usize]));
    }
}

#[test]
fn expanding_looks_each_index_up_in_the_palette() {
    let canvas = patterned();
    let naive: Vec<u8> = canvas.pixels.iter().flat_map(|&index| canvas.palette()[usize::from(index)]).collect();
    assert_eq!(canvas.to_rgba(), naive);
}

#[test]
fn a_packed_picture_keeps_its_colours_and_one_of_another_size_is_refused() {
    let mut canvas = patterned();
    canvas.palette.set(Colour(canvas.indices()[0]), [1, 2, 3]);
    let (screen, packed) = (canvas.screen(), canvas.pack());
    assert_eq!(Canvas::unpack(screen, &packed).unwrap().to_rgba(), canvas.to_rgba());
    assert!(Canvas::unpack(screen, &packed[1..]).is_none() && Canvas::unpack(screen, &[]).is_none());
}
