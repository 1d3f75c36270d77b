//! Remakes the reference pictures, and the pictures in the docs.

use crate::caterpillar;
use crate::pictures::{reference, scenes};
use crate::support::picture::Picture;
use crate::support::{Folder, Pipe, finished};

fn contact_sheet() -> Picture {
    let garden = |number: usize| Pipe::open(&["--garden", &number.to_string()]).send("1 a").send("1").picture();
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

pub fn remake() {
    save_clip(&in_docs("play.gif"));
    contact_sheet().save(&in_docs("gardens.png"));
    for (name, picture) in scenes() {
        picture.save(&reference(name));
        if ["title", "caterpillar", "cat", "invaders", "map"].contains(&name) {
            picture.enlarged(2).save(&in_docs(&format!("{name}.png")));
        }
    }
}
