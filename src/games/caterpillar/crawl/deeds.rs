//! What a run unlocks: species, harder years, and a butterfly for the title.

use super::rules::mutation::Mutation;
use super::rules::mutations;
use super::rules::run::Run;
use super::rules::species::{SPECIES, Species};
use super::rules::year::{self, Year};
use crate::console::loadouts::{Lock, Unlock};

const BUTTERFLY: &str = "butterfly";

struct Deed {
    /// The id of the species that it opens, which is also its key.
    species: &'static str,
    text: &'static str,
    is_done: fn(&Run) -> bool,
}

const DEEDS: [Deed; 3] = [
    Deed { species: "bear", text: "Beat the Great Snail to open it.", is_done: |run| run.tally.bosses >= 1 },
    Deed {
        species: "monarch",
        text: "Rot three poisons in one ring to open it.",
        is_done: |run| run.tally.most_poisons >= 3,
    },
    Deed {
        species: "inchworm",
        text: "Catch ten things in one ring to open it.",
        is_done: |run| run.tally.best_catch >= 10,
    },
];

fn year_key(Year(number): Year) -> String {
    format!("year-{number}")
}

pub fn species_lock(species: &Species) -> Option<Lock> {
    let deed = DEEDS.iter().find(|deed| deed.species == species.id)?;
    Some(Lock { key: deed.species.into(), deed: deed.text.into() })
}

pub fn year_lock(year: Year) -> Option<Lock> {
    (year.0 > 1)
        .then(|| Lock { key: year_key(year), deed: format!("Live through all of year {} to open it.", year.0 - 1) })
}

pub fn earned(run: &Run) -> Vec<Unlock> {
    let mut earned = Vec::new();
    for species in &SPECIES {
        if DEEDS.iter().any(|deed| deed.species == species.id && (deed.is_done)(run)) {
            earned.push(Unlock {
                key: species.id.into(),
                news: Some(format!("A new species is open: {}.", species.name)),
            });
        }
    }
    if run.is_complete() {
        let words = [BUTTERFLY, run.species.id].into_iter().chain(run.mutations.iter().map(|mutation| mutation.id));
        let key = Vec::from_iter(words).join("-");
        earned.push(Unlock { key, news: Some("Your butterfly now lives in the hothouse.".into()) });
        let next = Year(run.year.0 + 1);
        if next.0 as usize <= year::RULES.len() {
            earned.push(Unlock { key: year_key(next), news: Some(format!("Year {} is open.", next.0)) });
        }
    }
    earned
}

/// The mutations in the wings of the butterfly that has this key, if it is a butterfly's.
pub fn wings(key: &str) -> Option<Vec<&'static Mutation>> {
    let mut words = key.split('-');
    (words.next() == Some(BUTTERFLY)).then(|| words.filter_map(mutations::find).collect())
}
