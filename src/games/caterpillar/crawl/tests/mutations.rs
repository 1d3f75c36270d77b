use super::*;
use crate::console::font::{text_width, wrap};
use crate::games::caterpillar::crawl::rules::boss::{Boss, BossStance};
use crate::games::caterpillar::crawl::rules::bosses::BOSSES;
use crate::games::caterpillar::crawl::rules::hazard::{BOOT, Mark, MarkKind};
use crate::games::caterpillar::crawl::rules::mutations::{FAMILIES, all};
use crate::games::caterpillar::crawl::view::{art, moulting};
use crate::games::caterpillar::rules::cell_set::CellSet;

const CLUMP: [(i8, i8); 4] = [(11, 8), (12, 8), (11, 9), (12, 9)];

/// What a play gives without some mutations, and with them.
fn without_and_with<T>(ids: &[&str], play: impl Fn(&[&str]) -> T) -> [T; 2] {
    [play(&ids[1..]), play(ids)]
}

fn rings(trial: &mut Trial) -> usize {
    trial.catches().len()
}

#[test]
fn there_are_24_in_four_families_and_each_has_its_art_and_fits_its_card() {
    assert_eq!(FAMILIES.map(|family| family.members.len()), [6; 4]);
    for mutation in all() {
        assert_eq!(all().filter(|other| other.id == mutation.id).count(), 1);
        assert!(![art::mutation_picture(mutation), art::mutation_segment(mutation)].contains(&art::MISSING));
        assert!(wrap(mutation.text, moulting::TEXT_AREA.w).len() <= 4, "{}", mutation.id);
        assert!(text_width(mutation.name) <= moulting::TEXT_AREA.w, "{}", mutation.id);
    }
    assert!(WILD.iter().all(|kind| art::pest(kind.id()).frames() == 6));
}

#[test]
fn silk_closes_rings_that_the_body_cannot() {
    let clump = |length, ids: &[&str]| Trial::new(length, ids).with_food(FoodKind::Good, &CLUMP);
    assert_eq!(without_and_with(&["spool"], |ids| rings(clump(7, ids).crawl(LOOP))), [0, 1]);
    assert_eq!(
        without_and_with(&["bolas"], |ids| rings(clump(10, ids).crawl("rrruuulll").press(&[Button::A]))),
        [0, 1]
    );
    assert_eq!(without_and_with(&["lasso"], |ids| rings(clump(12, ids).crawl("rrdlu"))), [0, 1]);
    let corner = |ids: &[&str]| {
        rings(Trial::new(20, ids).with_food(FoodKind::Good, &[(24, 12)]).crawl("ddddrrrrrrrrrrrruuurrrr"))
    };
    assert_eq!(without_and_with(&["trellis"], corner), [0, 1]);
}

#[test]
fn an_empty_ring_on_the_thread_is_no_bite_and_with_three_of_silk_a_bite_costs_one() {
    assert!(Trial::new(7, &["spool"]).crawl(LOOP).hits().is_empty());
    assert_eq!(
        without_and_with(&["cobweb", "swaddle", "bolas"], |ids| Trial::new(13, ids).crawl(LOOP).run.length()),
        [10, 12]
    );
}

#[test]
fn a_ring_leaves_a_cobweb_or_a_shield() {
    let trapped = |ids: &[&str]| {
        let mut trial = Trial::new(13, ids).with_food(FoodKind::Good, &CLUMP);
        trial.crawl(LOOP);
        trial.with_still_pest("ant", (12, 8)).crawl("d").pests()
    };
    assert_eq!(without_and_with(&["cobweb"], trapped), [1, 0]);
    let hits = |ids: &[&str]| {
        let trial =
            Trial::new(17, ids).with_food(FoodKind::Good, &[(13, 7), (13, 8)]).with_food(FoodKind::Good, &CLUMP);
        trial.with_food(FoodKind::Poison, &[(10, 12)]).crawl("rrrruuuullllddddddd").hits().len()
    };
    assert_eq!(without_and_with(&["swaddle"], hits), [1, 0]);
}

#[test]
fn spine_fights_pests_that_no_ring_holds() {
    let fight = |id, at, ways: &'static str| {
        without_and_with(&[id], |ids| {
            let trial = Trial::new(7, ids).with_still_pest("aphid", at).with_food(FoodKind::Good, &[(11, 10)]);
            trial.with_food(FoodKind::Poison, &[(12, 11)]).crawl("r").press(&[Button::A]).crawl(ways).pests()
        })
    };
    assert_eq!(fight("spines", (12, 9), "rrrr"), [1, 0]);
    assert_eq!(fight("dash", (14, 9), "rrrr"), [1, 0]);
    assert_eq!(fight("thorns", (16, 7), "rdddl"), [1, 0]);
    assert_eq!(fight("club", (14, 11), "rruuuuuuuu"), [1, 0]);
    assert_eq!(fight("horn", (16, 10), "rrrrr"), [1, 0]);
    assert_eq!(fight("quills", (18, 10), "uuuu"), [1, 0]);
    let health = |ids: &[&str]| {
        let mut trial = Trial::new(30, ids);
        trial.field().boss = Some(Boss { stance: BossStance::Resting, ..Boss::new(BOSSES[0], Cell(11, 7)) });
        trial.crawl("rrrrrruuuulllllldddd").field().boss.unwrap().health
    };
    assert_eq!(without_and_with(&["club", "horn", "thorns"], health), [5, 4]);
}

#[test]
fn gut_makes_more_of_food() {
    let row = Vec::from_iter((11..=20).map(|x| (x, 10)));
    let fed = |ids: &[&str]| Trial::new(13, ids).with_food(FoodKind::Good, &row);
    assert_eq!(without_and_with(&["marrow"], |ids| fed(ids).crawl("rrrrrrrrrr").food(FoodKind::Giant)), [0, 1]);
    assert_eq!(without_and_with(&["tongue"], |ids| fed(ids).crawl("u").run.length()), [13, 14]);
    let clump = |ids: &[&str]| Trial::new(13, ids).with_food(FoodKind::Good, &CLUMP);
    assert_eq!(without_and_with(&["seeds"], |ids| clump(ids).crawl(LOOP).food(FoodKind::Good)), [0, 1]);
    let leaves = |ids: &[&str]| Trial::new(13, ids).with_still_pest("ant", (11, 8)).crawl(LOOP).food(FoodKind::Leaf);
    assert_eq!(without_and_with(&["mulch"], leaves), [1, 2]);
    let poisoned = |ids: &[&str]| Trial::new(13, ids).with_food(FoodKind::Poison, &[(12, 10)]);
    assert_eq!(without_and_with(&["cud"], |ids| poisoned(ids).crawl("rr").food(FoodKind::Leaf)), [3, 7]);
    let after_a_bite = |ids: &[&str]| poisoned(ids).with_food(FoodKind::Good, &[(11, 10)]).crawl("rr").hits().len();
    assert_eq!(without_and_with(&["cud", "seeds", "mulch"], after_a_bite), [1, 0]);
}

#[test]
fn spit_needs_a_poison_to_be_swallowed_first() {
    let mut trial =
        Trial::new(13, &["spit"]).with_food(FoodKind::Poison, &[(12, 10)]).with_still_pest("snail", (19, 10));
    assert_eq!(trial.press(&[Button::A]).crawl("rr").pests(), 1);
    assert_eq!((trial.press(&[Button::A]).crawl("rrr").pests(), trial.hits(), trial.run.length()), (0, vec![], 14));
}

#[test]
fn dream_works_only_in_a_trip() {
    let sober_and_tripping =
        |id, play: fn(Trial) -> usize| [Trial::new(13, &[id]), Trial::new(13, &[id]).tripping()].map(play);
    assert_eq!(sober_and_tripping("ghost", |mut trial| trial.crawl(LOOP).hits().len()), [1, 0]);
    assert_eq!(
        sober_and_tripping("lantern", |trial| trial.with_still_pest("ant", (15, 10)).crawl("rrrrr").hits().len()),
        [1, 0]
    );
    assert_eq!(sober_and_tripping("bloom", |mut trial| trial.crawl(&"r".repeat(14)).food(FoodKind::Good)), [0, 1]);
    let landed = |mut trial: Trial| {
        trial.plot().marks.push(Mark::new(MarkKind::Boot, CellSet::around(Cell(6, 4), 1), 60, BOOT));
        trial.wait(90).count(|event| matches!(event, Event::Landed(_)))
    };
    assert_eq!(sober_and_tripping("hourglass", landed), [1, 0]);
}

#[test]
fn dream_starts_trips() {
    let trips = |trial: &mut Trial| trial.plot().crawler.is_tripping();
    let ringing = |ids: &[&str]| trips(Trial::new(13, ids).with_food(FoodKind::Good, &CLUMP).crawl(LOOP));
    assert_eq!(without_and_with(&["spiral"], ringing), [false, true]);
    assert_eq!(without_and_with(&["eye"], |ids| trips(Trial::new(13, ids).press(&[Button::A]))), [false, true]);
    assert_eq!(
        without_and_with(&["bloom", "spiral", "lantern"], |ids| trips(Trial::new(13, ids).crawl(LOOP))),
        [false, true]
    );
}

#[test]
fn an_active_mutation_must_recharge() {
    let mut trial = Trial::new(13, &["dash"]);
    for _ in 0..7 {
        trial.press(&[Button::A]).wait(59);
    }
    assert_eq!(trial.count(|event| *event == Event::Used), 2);
}

#[test]
fn a_ring_that_a_mutation_has_emptied_on_the_way_round_is_no_bite() {
    let mut licked = Trial::new(13, &["tongue"]).with_food(FoodKind::Good, &CLUMP);
    let mut pricked = Trial::new(13, &["spines"]).with_still_pest("aphid", (11, 9));
    assert_eq!((rings(licked.crawl(LOOP)), licked.hits()), (0, vec![]));
    // The leaf that it drops would be a catch.
    pricked.crawl(&LOOP[..10]).plot().food.clear();
    assert_eq!((pricked.pests(), rings(pricked.crawl(&LOOP[10..])), pricked.hits()), (0, 0, vec![]));
}

#[test]
fn bolas_makes_no_ring_of_a_body_that_is_still_on_the_lawn() {
    let mut trial = Trial { run: run_at(9, 60, owning(&["bolas"]), 5), events: Vec::new() };
    trial.wait_until(|trial| trial.run.round.field.plot.crawler.steps == 2).press(&[Button::A]);
    assert_eq!(rings(&mut trial), 0);
}
