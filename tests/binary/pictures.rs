//! Reference pictures, and the pictures in the docs. `scripts/pictures` remakes both.

use crate::caterpillar;
use crate::support::picture::Picture;
use crate::support::{Folder, Pipe, finished};

fn scenes() -> Vec<(&'static str, Picture)> {
    let (plain, high_contrast) = (crate::scores::released(), crate::scores::released());
    plain.write("settings.toml", "");
    let map = |folder: &Folder| {
        Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]).choose("A year").send("9").picture()
    };
    vec![
        ("title", Pipe::open(&[]).send("90").picture()),
        ("caterpillar-opening", Pipe::open(&["caterpillar"]).send("10").picture()),
        (
            "caterpillar",
            caterpillar::until(2, |world| world.good_left() < 22 && world.psychedelic == 0).send("5").picture(),
        ),
        ("trip", caterpillar::until(1, |world| (1..250).contains(&world.psychedelic)).send("5").picture()),
        ("butterfly", caterpillar::until(1, |_| false).send("140").picture()),
        ("cat", crate::cat::invincible("1").picture()),
        ("options", Pipe::open(&[]).choose("Options").send("10").picture()),
        (
            "scores",
            Pipe::open(&["--data-dir", &crate::scores::released().path("")])
                .choose("Scores")
                .tap("right")
                .send("10")
                .picture(),
        ),
        ("invaders", crate::invaders::until(|world| world.saucer.is_some()).send("70").picture()),
        ("invaders-opening", Pipe::open(&["invaders"]).send("10").picture()),
        ("daily", Pipe::open(&["--garden", "daily:2026-12-25"]).send("1").picture()),
        ("map", map(&plain)),
        ("map-high-contrast", map(&high_contrast)),
        ("two-players", Pipe::open(&["caterpillar", "--players", "2"]).tap("a").send("190").picture()),
        ("pause", Pipe::playing("caterpillar", 1).send("30").tap("start").send("10").picture()),
        ("cat-opening", Pipe::open(&["cat"]).send("10").picture()),
        ("preview", Pipe::open(&["--garden", "18"]).send("10").picture()),
        ("garden-help", Pipe::open(&["--garden", "18"]).choose("How to play").send("10").picture()),
        ("death", caterpillar::bitten(4).send("120").picture()),
        ("pointer", Pipe::playing("caterpillar", 1).send("30").send("1 tap:160,90").send("10").picture()),
    ]
}

fn reference(name: &str) -> String {
    format!("{}/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn every_scene_matches_its_reference() {
    let mut changed = Vec::new();
    for (name, picture) in scenes() {
        if picture != Picture::load(&reference(name)) {
            changed.push(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")));
            picture.save(&changed[changed.len() - 1]);
        }
    }
    assert!(changed.is_empty(), "look at {changed:?}; if they are right, run scripts/pictures");
}

fn contact_sheet() -> Picture {
    let garden = |number: usize| Pipe::open(&["--garden", &number.to_string()]).send("1").picture();
    let gardens: Vec<Picture> = (1..=24).map(garden).collect();
    Picture::from_fn(4 * 322, 6 * 182, |x, y| match (x % 322, y % 182) {
        (320.., _) | (_, 180..) => [0, 0, 0, 255],
        (across, down) => gardens[x / 322 * 6 + y / 182].at(across, down),
    })
}

/// A bot's first seconds in a garden, up to the opening of a trip, at twice the size.
fn save_clip(path: &str) {
    let plays = (1..).map(|seed| caterpillar::until(seed, |world| (1..280).contains(&world.psychedelic)));
    let (pipe, folder) =
        (plays.into_iter().find(|pipe| (380..480).contains(&pipe.number("tick"))).unwrap(), Folder::new());
    finished(&pipe.arguments_with(&["--gif", &folder.path("gif")]), &pipe.script);
    let mut encoder = gif::Encoder::new(std::fs::File::create(path).unwrap(), 640, 360, &[]).unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    for frame in gif::Decoder::new(&folder.read("gif")[..]).unwrap().into_iter().map(Result::unwrap) {
        let buffer = (0..640 * 360).map(|at| frame.buffer[at / 640 / 2 * 320 + at % 640 / 2]).collect();
        encoder.write_frame(&gif::Frame { width: 640, height: 360, buffer, ..frame }).unwrap();
    }
}

fn in_docs(name: &str) -> String {
    format!("{}/docs/pictures/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
#[ignore = "it rewrites files in the repository"]
fn remake() {
    save_clip(&in_docs("play.gif"));
    contact_sheet().save(&in_docs("gardens.png"));
    for (name, picture) in scenes() {
        picture.save(&reference(name));
        if ["trip", "cat", "invaders", "map"].contains(&name) {
            picture.enlarged(2).save(&in_docs(&format!("{name}.png")));
        }
    }
}
