//! Reference pictures. `scripts/pictures` remakes them.

use crate::lives::LIVES;
use crate::support::picture::Picture;
use crate::support::{Folder, Pipe};
use crate::swarm::SWARM;
use crate::{caterpillar, crawl, editor, ghosts, knots};

pub fn scenes() -> Vec<(&'static str, Picture)> {
    let (plain, high_contrast) = (crate::scores::released(), crate::scores::released());
    plain.write("settings.toml", "");
    let map = |folder: &Folder| {
        Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]).choose("A year").send("9").picture()
    };
    let crawl_at = |is_wanted: fn(&serde_json::Value) -> bool| {
        let (folder, _) = crawl::left_at(|state| is_wanted(&state["world"]));
        let suspended = folder.read(crawl::SUSPENDED);
        let mut pipe = Pipe::open(&["--data-dir", &folder.path(""), "--mode", "crawl"]);
        pipe.tap("a").send("44");
        folder.write(crawl::SUSPENDED, suspended);
        pipe.picture()
    };
    let knot_after = |number: usize, steps: usize| {
        let mut pipe = knots::playing(&["--level", &number.to_string()]);
        knots::step(&mut pipe, &knots::route(number)[..steps]).send("60");
        pipe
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
        ("nine-lives", LIVES.picture_when(&|world| world["chain"] == 6 && world["speed"].as_i64() < Some(-2000))),
        (
            "swarm",
            SWARM.picture_when(&|world| {
                world["stage"] == 1 && world["boss"].is_object() && world["bombs"][2]["wait"].as_u64() > Some(0)
            }),
        ),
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
        ("rewind", Pipe::playing("caterpillar", 1).send("60").send("1 tap:160,90").send("20 rewind").picture()),
        ("death", caterpillar::bitten(4).send("120").picture()),
        ("moult", crawl_at(|world| world["garden"] == 6 && world["asking"] == "moult")),
        ("boss", crawl_at(|world| world["boss"]["stance"] == "warning")),
        ("knot", knot_after(24, 4).picture()),
        ("knot-hint", knot_after(38, 3).tap("start").choose("Hint").send("10").picture()),
        ("knots-map", Pipe::open(&["caterpillar"]).choose("Knots").send("9").picture()),
        ("editor", editor::showpiece().picture()),
        (
            "ghost",
            Pipe::open(&["--ghost", &ghosts::recorded(&plain, &["--garden", "9"], 1500)])
                .tap("a")
                .send("200")
                .picture(),
        ),
        ("pointer", Pipe::playing("caterpillar", 1).send("30").send("1 tap:160,90").send("10").picture()),
    ]
}

pub fn reference(name: &str) -> String {
    format!("{}/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn every_scene_matches_its_reference() {
    let mut changed = Vec::new();
    for (name, picture) in scenes() {
        if picture != Picture::load(&reference(name)) {
            changed.push(format!("{}/{name}.png", crate::SCRATCH));
            picture.save(&changed[changed.len() - 1]);
        }
    }
    assert!(changed.is_empty(), "look at {changed:?}; if they are right, run scripts/pictures");
}
