//! The mutations. To add one, write it in its family's list, and draw it under its id in
//! `sprites/mutation_picture_set.txt` and `sprites/mutation_segment_set.txt`.

mod dream;
mod gut;
mod silk;
mod spine;

use super::mutation::{Family, Mutation};

pub static FAMILIES: [&Family; 4] = [&silk::SILK, &spine::SPINE, &gut::GUT, &dream::DREAM];

pub fn all() -> impl Iterator<Item = &'static Mutation> {
    FAMILIES.iter().flat_map(|family| family.members)
}

pub fn find(id: &str) -> Option<&'static Mutation> {
    all().find(|mutation| mutation.id == id)
}

pub fn family_of(mutation: &Mutation) -> &'static Family {
    FAMILIES.iter().find(|family| family.members.contains(mutation)).unwrap_or(&FAMILIES[0])
}
