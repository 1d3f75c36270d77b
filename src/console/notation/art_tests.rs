//! Scene palettes, pictures and stages.

use proptest::prelude::*;

use super::library::{self, ArtFile, Module};
use super::swatches::{self, SPARE_START};
use crate::testing::seeded;

const CONSOLE: &str = "k ink 000000 k\nw white ffffff k";
const PALETTE: &str = "w water 0000ff d\nd - 000080 k\ncycle 8 w d\nlook night\nw 000040";
const WATER: u8 = SPARE_START;

fn scene(files: &[(&str, &[u8])]) -> Result<Module, String> {
    let file =
        |&(name, bytes): &(&str, &[u8])| ArtFile { folder: "pond".into(), name: name.into(), bytes: bytes.into() };
    let files = Vec::from_iter(files.iter().map(file));
    library::parse_scene(&Vec::from_iter(&files), &swatches::parse(CONSOLE).unwrap())
}

/// One row. With a palette it is indexed, and its first colour is clear.
fn png(width: u32, samples: &[u8], palette: Option<&[u8]>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(if palette.is_some() { png::ColorType::Indexed } else { png::ColorType::Rgba });
    if let Some(palette) = palette {
        encoder.set_palette(palette);
        encoder.set_trns(&[0][..]);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

#[test]
fn a_scene_has_its_own_symbols_shades_ramps_and_looks() {
    let pond = scene(&[("art.txt", b"sprite drop\nwkd"), ("palette.txt", PALETTE.as_bytes())]).unwrap();
    assert_eq!(pond.drawings[0].pixels, [WATER, 1, WATER + 1]);
    assert_eq!(pond.colours.shades, [WATER + 1, 1]);
    assert_eq!((pond.colours.ramps[0].ticks, &pond.colours.ramps[0].entries[..]), (8, &[WATER, WATER + 1][..]));
    assert_eq!(pond.colours.looks[1], ("night".into(), vec![[0, 0, 0x40], [0, 0, 0x80]]));
}

#[test]
fn a_picture_is_the_same_in_any_order_of_palette_or_in_full_colour() {
    for bytes in [
        png(4, &[1, 0, 2, 1], Some(&[9, 9, 9, 0, 0, 255, 255, 255, 255])),
        png(4, &[3, 0, 1, 3], Some(&[0, 0, 255, 255, 255, 255, 1, 2, 3, 0, 0, 255])),
        png(4, &[0, 0, 255, 255, 7, 7, 7, 0, 255, 255, 255, 255, 0, 0, 255, 255], None),
    ] {
        let pond = scene(&[("palette.txt", PALETTE.as_bytes()), ("wave-2.png", &bytes)]).unwrap();
        let wave = &pond.drawings[0];
        assert_eq!((&wave.name[..], wave.width, &wave.pixels[..]), ("wave", 2, &[WATER, 0, 2, WATER][..]));
    }
}

#[test]
fn a_stage_places_sprites_of_any_file() {
    let pond = scene(&[("a.txt", b"stage bank\nreed 3 -4 flip"), ("b.txt", b"sprite dot\nk\nsprite reed\nk")]).unwrap();
    let place = pond.stages[0].places[0];
    assert_eq!((place.drawing, place.x, place.y, place.flipped, place.flat), (1, 3, -4, true, false));
}

#[test]
fn a_mistake_is_named_by_its_file_and_its_line_or_pixel() {
    let full =
        String::from_iter(('!'..='~').filter(|c| !"#.".contains(*c)).map(|c| format!("{c} - {:06x} k\n", c as u8)));
    let (stray, faint) = (png(2, &[0, 0, 0, 255, 1, 2, 3, 255], None), png(1, &[0, 0, 0, 128], None));
    let cases: [(&str, &[u8], &str); 15] = [
        ("palette.txt", b"a - 000001 z", ":1: unknown colour `z`"),
        ("palette.txt", b"a - 000001 k\nb - 000001 k", ":2: `a` is 000001 too"),
        ("palette.txt", b"a - 000001 k\ncycle 8 a k", ":2: \"k\" is not a colour of this file"),
        ("palette.txt", b"a - 000001 k\nb - 000002 k\ncycle 1 a b", ":3: a step takes 4 to 600"),
        ("palette.txt", b"a - 000001 k\nlook dusk\na", ":3: expected `look NAME`"),
        ("palette.txt", full.as_bytes(), ":81: the palette is full"),
        ("a.txt", b"stage s\nreed 1 2", ":2: no sprite in this folder is named \"reed\""),
        ("a.txt", b"sprite s\nk\nstage s", ":3: `s` is defined twice"),
        ("a.txt", b"sprite s\nk\nstage t\ns 1 2 upright", ":4: \"upright\" is neither"),
        ("a.txt", b"\xff\xfes\0", ": save it as UTF-8"),
        ("a.png", &stray, ": the pixel at 1,0 is 010203, which is not in the palette"),
        ("a.png", &faint, ": the pixel at 0,0 is partly transparent"),
        ("a-3.png", &stray, ": its width of 2 pixels does not divide into 3 frames"),
        ("a.png", &stray[..40], ": it is not a whole PNG file"),
        ("a.png", &png(4097, &[0; 4097], Some(&[0; 3])), ": it is 4097x1; the limit is"),
    ];
    for (name, bytes, cause) in cases {
        let mistake = scene(&[(name, bytes)]).unwrap_err();
        assert!(mistake.starts_with(&format!("pond/{name}{cause}")), "{mistake}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]
    #[test]
    fn any_jumble_is_read_or_refused_with_its_file(
        palette in "(a - 000001 a\n|b b 000002 a\n|cycle 8 |look |night\n|a |b |000003|[\n#é]){0,10}",
        sheet in "(sprite s\n|stage t\n|s 1 2|flip|[abk. \n-]){0,10}",
        (at, byte) in (0..80usize, any::<u8>()),
    ) {
        let mut picture = png(2, &[0, 1], Some(&[0, 0, 0, 255, 255, 255]));
        picture[at] = byte;
        for file in [("palette.txt", palette.as_bytes()), ("a.txt", sheet.as_bytes()), ("p.png", &picture)] {
            match scene(&[file]) {
                Ok(read) => prop_assert!(read.drawings.iter().all(|one| one.pixels.len() % (one.width * one.height) == 0)),
                Err(mistake) => prop_assert!(mistake.starts_with(&format!("pond/{}:", file.0)), "{mistake}"),
            }
        }
    }
}
