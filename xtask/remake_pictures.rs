//! Remakes the reference pictures, and the pictures in the docs.

use serde_json::Value;

use crate::crawl_trials;
use crate::games::caterpillar::crawl::bot::{Shopper, Skill};
use crate::lives::LIVES;
use crate::pictures::{reference, scenes};
use crate::support::picture::Picture;
use crate::support::{Folder, Pipe};
use crate::swarm::SWARM;

const CLIP_TICKS: u64 = 600;

fn contact_sheet() -> Picture {
    let garden = |number: usize| Pipe::open(&["--garden", &number.to_string()]).send("1 a").send("1").picture();
    let gardens: Vec<Picture> = (1..=24).map(garden).collect();
    Picture::from_fn(4 * 322, 6 * 182, |x, y| match (x % 322, y % 182) {
        (320.., _) | (_, 180..) => [0, 0, 0, 255],
        (across, down) => gardens[x / 322 * 6 + y / 182].at(across, down),
    })
}

/// A moment of a chain in each district of Nine Lives, and one of the vet's swoops.
fn districts() -> Picture {
    let in_chain = |district: u64| {
        LIVES.picture_when(&|world| {
            world["district"] == district
                && world["chain"].as_u64() > Some(2)
                && (Some(600)..Some(2400)).contains(&world["speed"].as_i64())
        })
    };
    let is_swooping = |thing: &Value| thing["kind"] == "vet" && thing["x"].as_i64() < Some(150);
    let vet = LIVES
        .picture_when(&|world| world["district"] == 4 && world["hazards"].as_array().unwrap().iter().any(is_swooping));
    three_by_two(&Vec::from_iter((1..=5).map(in_chain).chain([vet])))
}

/// A wave, a fever, and each boss of Swarm as it attacks.
fn swarm_stages() -> Picture {
    let wave = SWARM.picture_when(&|world| world["wave"] == 6 && world["players"][0]["chain"].as_u64() > Some(1));
    let fever =
        SWARM.picture_when(&|world| world["stage"] == 2 && (Some(1)..Some(440)).contains(&world["fever"].as_u64()));
    let boss = |stage: u64| {
        SWARM.picture_when(&|world| {
            world["stage"] == stage && world["boss"].is_object() && world["bombs"][2]["wait"].as_u64() > Some(0)
        })
    };
    three_by_two(&Vec::from_iter([wave, fever].into_iter().chain((1..=4).map(boss))))
}

fn three_by_two(pictures: &[Picture]) -> Picture {
    Picture::from_fn(3 * 322, 2 * 182, |x, y| match (x % 322, y % 182) {
        (320.., _) | (_, 180..) => [0, 0, 0, 255],
        (across, down) => pictures[y / 182 * 3 + x / 322].at(across, down),
    })
}

/// A bot's run, up to a little after a ring round the whole of the great snail, if it has not just been hit.
fn up_to_a_coil(seed: u64, folder: &Folder) -> Option<Pipe> {
    let mut pipe = Pipe::open(&["--mode", "crawl", "--seed", &seed.to_string(), "--data-dir", &folder.path("")]);
    pipe.send("1 a");
    let figures = |pipe: &Pipe| ["/world/boss/health", "/world/length"].map(|path| pipe.state.pointer(path)?.as_u64());
    let (mut closed, mut hit) = (None, 0);
    let (_, script) = crawl_trials::script(seed, Skill::PERFECT, Shopper::weighing("gut"));
    for line in script.iter().take_while(|line| line.garden <= 4) {
        let ([health, length], [health_now, length_now]) = (figures(&pipe), figures(pipe.send(&line.text)));
        let tick = pipe.number("tick");
        if length_now < length {
            (closed, hit) = (None, tick);
        } else if health_now.is_some_and(|now| health == Some(now + 2)) && tick - hit > CLIP_TICKS {
            closed = Some(tick);
        }
        if closed.is_some_and(|closed| tick >= closed + 60) {
            return Some(pipe);
        }
    }
    None
}

/// The console's own clip of that.
fn save_clip(path: &str) {
    for seed in 1.. {
        let folder = Folder::new();
        let Some(mut pipe) = up_to_a_coil(seed, &folder) else { continue };
        pipe.tap("start").choose("Save a clip");
        drop(pipe);
        let clip = std::fs::read_dir(folder.path("pictures")).unwrap().next().unwrap().unwrap();
        std::fs::copy(clip.path(), path).unwrap();
        return;
    }
}

fn in_docs(name: &str) -> String {
    format!("{}/docs/pictures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn remake() {
    save_clip(&in_docs("coil.gif"));
    contact_sheet().save(&in_docs("gardens.png"));
    districts().save(&in_docs("districts.png"));
    swarm_stages().save(&in_docs("swarm-stages.png"));
    for (name, picture) in scenes() {
        picture.save(&reference(name));
        if ["title", "caterpillar", "cat", "invaders", "map", "moult", "boss", "knot", "editor", "ghost", "swarm"]
            .contains(&name)
        {
            picture.enlarged(2).save(&in_docs(&format!("{name}.png")));
        }
    }
}
