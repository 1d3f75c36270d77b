//! Remakes the reference pictures, and the pictures in the docs.

use std::collections::VecDeque;

use crate::crawl_trials;
use crate::games::caterpillar::crawl::bot::{Shopper, Skill};
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::crawl::rules::species::SPECIES;
use crate::games::caterpillar::crawl::rules::year::Year;
use crate::pictures::{reference, scenes};
use crate::support::picture::Picture;
use crate::support::{Folder, Pipe, finished};

const CLIP_HUNDREDTHS: u16 = 500;
const CLIP_TICKS_AFTER: u32 = 90;

fn contact_sheet() -> Picture {
    let garden = |number: usize| Pipe::open(&["--garden", &number.to_string()]).send("1 a").send("1").picture();
    let gardens: Vec<Picture> = (1..=24).map(garden).collect();
    Picture::from_fn(4 * 322, 6 * 182, |x, y| match (x % 322, y % 182) {
        (320.., _) | (_, 180..) => [0, 0, 0, 255],
        (across, down) => gardens[x / 322 * 6 + y / 182].at(across, down),
    })
}

/// The script of a bot's run, up to a little after the first large ring that it closes in summer.
fn up_to_a_coil(seed: u64) -> Option<String> {
    let (mut coils, mut things, mut ticks) = (0, 0, Vec::new());
    let mut ticks_left = None;
    let run = Run::new(&SPECIES[0], Year(1), seed);
    let run = crawl_trials::play_until(run, Skill::PERFECT, Shopper::weighing("gut"), |run, held| {
        let field = &run.round.field;
        let is_large = run.tally.coils > coils && things >= field.pests.len() + 3 && field.plot.hit_stop_ticks >= 10;
        if is_large && run.route.len() > 4 && !field.plot.crawler.is_tripping() && run.round.ticks > 600 {
            ticks_left = ticks_left.or(Some(CLIP_TICKS_AFTER));
        }
        (coils, things, ticks_left) = (run.tally.coils, field.pests.len(), ticks_left.map(|left| left - 1));
        ticks.push(crawl_trials::line(1, held));
        ticks_left == Some(0) || run.route.len() > 7
    });
    (run.route.len() <= 7).then(|| format!("1 a\n{}", ticks.join("\n")))
}

/// The last seconds of that, at twice the size.
fn save_clip(path: &str) {
    let (folder, (seed, script)) = (Folder::new(), (1..).find_map(|seed| Some((seed, up_to_a_coil(seed)?))).unwrap());
    finished(&["run", "--mode", "crawl", "--seed", &seed.to_string(), "--gif", &folder.path("gif")], &script);
    let (mut frames, mut hundredths) = (VecDeque::new(), 0);
    for frame in gif::Decoder::new(&folder.read("gif")[..]).unwrap().into_iter().map(Result::unwrap) {
        hundredths += frame.delay;
        frames.push_back(frame);
        while hundredths > CLIP_HUNDREDTHS {
            hundredths -= frames.pop_front().unwrap().delay;
        }
    }
    let mut encoder = gif::Encoder::new(std::fs::File::create(path).unwrap(), 640, 360, &[]).unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    for frame in frames {
        let buffer = (0..640 * 360).map(|at| frame.buffer[at / 640 / 2 * 320 + at % 640 / 2]).collect();
        encoder.write_frame(&gif::Frame { width: 640, height: 360, buffer, ..frame }).unwrap();
    }
}

fn in_docs(name: &str) -> String {
    format!("{}/docs/pictures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn remake() {
    save_clip(&in_docs("coil.gif"));
    contact_sheet().save(&in_docs("gardens.png"));
    for (name, picture) in scenes() {
        picture.save(&reference(name));
        if ["title", "caterpillar", "cat", "invaders", "map", "moult", "boss"].contains(&name) {
            picture.enlarged(2).save(&in_docs(&format!("{name}.png")));
        }
    }
}
