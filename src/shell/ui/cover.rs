//! What is printed on the title's seed packet: a game's picture and its tagline.

use super::caption::Caption;
use super::rows::halves;
use crate::console::cartridge::{Cover, PACKET};
use crate::console::font::fitted;
use crate::console::notation::swatches::{SCENE_END, SPARE_START};
use crate::console::{Canvas, Colour, Rect};

/// The window that `art/title/packet.py` leaves.
const PICTURE: Rect = Rect { x: 239, y: 69, ..PACKET.area() };
const LINE_HEIGHT: i32 = 10;

pub fn print(canvas: &mut Canvas, cover: Cover, clock: u32) {
    canvas.turn_wheel(clock * 3 / 2);
    print_picture(canvas, cover, clock);
    for (line, number) in halves(cover.tagline).into_iter().zip(0..) {
        let y = PICTURE.bottom() + 7 + number * LINE_HEIGHT;
        Caption::small(fitted(line, PICTURE.w), Colour::WINE).around(PICTURE.centre().0, y).draw(canvas);
    }
}

/// It is drawn on a canvas of its own, since a game may mix colours in entries that the glasshouse has taken.
fn print_picture(canvas: &mut Canvas, cover: Cover, clock: u32) {
    let mut sheet = canvas.scratch(cover.size);
    sheet.clear(Colour::NIGHT);
    (cover.picture)(&mut sheet, clock);

    let whole = cover.size.area();
    let height = whole.h * PICTURE.w / whole.w;
    let top = PICTURE.y + (PICTURE.h - height) / 2;
    let columns = Vec::from_iter((0..PICTURE.w).map(|x| (x * whole.w / PICTURE.w) as usize));
    let mut pixels = Vec::with_capacity(columns.len() * height as usize);
    for y in 0..height {
        let row = &sheet.indices()[(y * whole.h / height * whole.w) as usize..];
        pixels.extend(columns.iter().map(|&x| row[x]));
    }
    let mut nearest = [None; 256];
    for entry in pixels.iter_mut().filter(|entry| (SPARE_START..SCENE_END).contains(entry)) {
        *entry = *nearest[usize::from(*entry)].get_or_insert_with(|| nearest_console_entry(sheet.palette(), *entry));
    }
    canvas.fill(PICTURE, Colour::NIGHT);
    canvas.picture(&pixels, Rect { y: top, h: height, ..PICTURE });
}

/// What stands in for an entry that a scene may take.
fn nearest_console_entry(palette: &[[u8; 4]; 256], entry: u8) -> u8 {
    let distance = |&own: &u8| -> u32 {
        let pairs = palette[usize::from(own)].into_iter().zip(palette[usize::from(entry)]);
        pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    (1..SPARE_START).min_by_key(distance).expect("the console has colours of its own")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Screen;
    use crate::console::font::text_width;
    use crate::games::built_in;

    #[test]
    fn a_tagline_breaks_evenly_and_those_of_the_built_in_games_fit() {
        assert_eq!(halves("Nine lives. No brakes."), ["Nine lives.", "No brakes."]);
        assert_eq!(halves("Pong"), ["Pong", ""]);
        for line in built_in().iter().flat_map(|game| halves(game.cover.tagline)) {
            assert!(text_width(line) <= PICTURE.w, "{line}");
        }
    }

    #[test]
    fn a_colour_that_a_cover_mixes_shows_as_the_nearest_and_leaves_the_palette_alone() {
        let picture = |canvas: &mut Canvas, _| {
            let nearly_red = canvas.mix(0, [0xd0, 0x30, 0x40]);
            canvas.clear(nearly_red);
        };
        let printed = |picture| {
            let mut canvas = Canvas::new(Screen::WIDE);
            print(&mut canvas, Cover { icon: None, tagline: "", picture, size: PACKET }, 0);
            (*canvas.palette(), canvas.indices().to_vec())
        };
        assert!(printed(picture as fn(&mut Canvas, u32)) == printed(|canvas, _| canvas.clear(Colour::RED)));
    }

    #[test]
    fn a_cover_of_160_by_90_shows_to_its_corners() {
        const CORNERS: [(i32, i32, Colour); 4] =
            [(0, 0, Colour::RED), (155, 0, Colour::BLUE), (0, 85, Colour::LIME), (155, 85, Colour::YELLOW)];
        let picture = |canvas: &mut Canvas, _| {
            for (x, y, colour) in CORNERS {
                canvas.fill(Rect::new(x, y, 5, 5), colour);
            }
        };
        let game = built_in().remove(0);
        let icon = game.cover.icon.unwrap();
        let mut canvas = Canvas::new(Screen::WIDE);
        print(&mut canvas, game.cover(icon, "", picture).cover, 0);
        for (_, _, colour) in CORNERS {
            assert!(canvas.indices().iter().any(|&entry| Colour::entry(entry) == colour), "{colour:?}");
        }
    }
}
