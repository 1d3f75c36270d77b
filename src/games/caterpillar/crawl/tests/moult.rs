use super::*;
use crate::console::font::wrap;
use crate::games::caterpillar::crawl::rules::cursor::OPENING_TICKS;
use crate::games::caterpillar::crawl::rules::moult::{MUTATING_TICKS, Moult, Offer};
use crate::games::caterpillar::crawl::rules::mutations::{FAMILIES, all, family_of, find};
use crate::games::caterpillar::crawl::rules::round::RoundEnd;
use crate::games::caterpillar::crawl::rules::route::Reward;
use crate::games::caterpillar::crawl::rules::run::Phase;
use crate::games::caterpillar::crawl::rules::tuning::ZIP_TICKS;
use crate::games::caterpillar::crawl::view::moulting;

/// At the first question after a garden.
fn after(garden: u32, length: u32, owned: &[&str]) -> Trial {
    let mut run = run_at(garden, length, owning(owned), 1);
    run.round.end = Some((RoundEnd::Left(run.round.gates[0].stop), 0));
    let mut trial = Trial { run, events: Vec::new() };
    trial.wait(ZIP_TICKS + OPENING_TICKS);
    trial
}

fn offering(id: &str, price: u32, length: u32, owned: &[&str]) -> Trial {
    let mut trial = after(1, length, owned);
    let Phase::Moulting(moult) = &mut trial.run.phase else { panic!("no moult") };
    (moult.offers[0], moult.cursor) = (Offer { mutation: find(id).unwrap(), price }, 0);
    trial
}

fn worn(trial: &Trial) -> Vec<&str> {
    trial.run.mutations.iter().map(|mutation| mutation.id).collect()
}

#[test]
fn a_mutation_is_paid_for_in_segments_and_four_must_remain() {
    let mut trial = offering("horn", 8, 12, &[]);
    trial.press(&[Button::A]).wait(MUTATING_TICKS);
    assert_eq!((worn(&trial), trial.run.length(), trial.run.round.stop.number), (vec!["horn"], 4, 2));
    let mut trial = offering("horn", 8, 11, &[]);
    assert!(trial.press(&[Button::A]).events.contains(&Event::Refused));
    trial.press(&[Button::Up]).press(&[Button::A]);
    assert_eq!((worn(&trial), trial.run.length(), trial.run.round.stop.number), (vec![], 11, 2));
}

#[test]
fn a_second_active_replaces_the_first_and_a_seventh_mutation_asks_which_to_shed() {
    assert_eq!(worn(offering("eye", 5, 30, &["dash", "cud"]).press(&[Button::A])), ["eye", "cud"]);
    let six = ["spool", "cud", "horn", "club", "ghost", "bloom"];
    let mut trial = offering("lasso", 5, 30, &six);
    assert_eq!(worn(trial.press(&[Button::A]).press(&[Button::A]).wait(OPENING_TICKS).press(&[Button::B])), six);
    assert_eq!(trial.run.length(), 30);
    trial.press(&[Button::A]).wait(OPENING_TICKS).press(&[Button::Down]).press(&[Button::A]);
    assert_eq!((&worn(&trial)[..3], trial.run.length()), (&["spool", "lasso", "horn"][..], 25));
}

#[test]
fn presses_that_were_meant_for_the_garden_buy_nothing() {
    let mut run = run_at(1, 30, owning(&[]), 1);
    run.round.end = Some((RoundEnd::Left(run.round.gates[0].stop), 0));
    while run.cursor().is_none() {
        run.tick(Input::pressing(&[Button::A, Button::Right]), &mut Vec::new());
    }
    assert_eq!((run.cursor(), run.length()), (Some(0), 30));
}

#[test]
fn offers_are_new_and_follow_the_signs_reward() {
    for seed in 0..50 {
        let (stop, owned) = (Stop::first(false, seed), owning(&["spool", "cud"]));
        let offers = |reward, year| Moult::new(&Stop { reward, ..stop }, Year(year), &owned, 4).offers;
        for ((plain, sale), dear) in offers(None, 1).iter().zip(offers(Some(Reward::Sale), 1)).zip(offers(None, 3)) {
            assert!(owned.iter().all(|own| own != plain.mutation));
            assert_eq!((sale.price, dear.price), (plain.price / 2, plain.price + 3));
        }
        assert!(
            offers(Some(Reward::Family(FAMILIES[3])), 1).iter().all(|offer| family_of(offer.mutation).id == "dream")
        );
        assert_eq!(Moult::new(&stop, Year(1), &owned, 4).cursor, 3, "with nothing in reach, it starts on keeping");
    }
}

#[test]
fn after_a_boss_it_goes_on_or_a_cocoon_wins_with_the_whole_score() {
    let mut trial = after(4, 30, &[]);
    assert!(matches!(trial.press(&[Button::A]).run.phase, Phase::Moulting(_)));
    let mut trial = after(4, 30, &[]);
    trial.plot().points = 900;
    trial.press(&[Button::Down]).press(&[Button::A]);
    assert_eq!((trial.run.is_won(), trial.run.is_complete(), trial.run.score()), (true, false, 900));
}

#[test]
fn every_remark_fits_its_strip() {
    for (mutation, owned) in all().flat_map(|mutation| [(mutation, "eye"), (mutation, "cud")]) {
        let trial = offering(mutation.id, 20, 60, &[owned]);
        let Phase::Moulting(moult) = &trial.run.phase else { panic!("no moult") };
        let remark = moulting::remark(&trial.run, moult);
        assert!(
            wrap(&remark, moulting::STRIP.w - 2).len() == 2 && wrap(mutation.text, moulting::STRIP.w - 2).len() == 1,
            "{remark} {}",
            mutation.text
        );
    }
}
