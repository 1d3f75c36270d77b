//! Gardens and knots, as the shell's editor sees them.

mod brushes;
mod draft;
mod fields;
mod garden;
mod garden_solver;
mod kind;
mod knot;
mod knot_solver;
mod names;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::file::Document;
use super::{knots, levels};
use crate::assets::{GARDENS, KNOTS};
use crate::console::editor::{AnyDraft, Editing, Template};
use crate::console::levels::Flaw;
use draft::FileDraft;

pub const EDITING: Editing = Editing { blanks: &BLANKS, built_in, fresh_name: names::fresh_name, open };

/// Each can be won as it is, so that the solver has something to say from the start.
const BLANKS: [Template; 2] = [
    Template { label: "An empty garden", text: include_str!("blank_garden.toml") },
    Template { label: "An empty knot", text: include_str!("blank_knot.toml") },
];

fn built_in() -> Vec<Template> {
    let titles = (levels::CAMPAIGN.titles)().iter().chain(knots::titles());
    let files = GARDENS.iter().chain(KNOTS);
    titles.zip(files).map(|(title, &(_, text))| Template { label: &title.name, text: without_spoiler(text) }).collect()
}

/// A knot's file begins with a comment that gives its idea away.
fn without_spoiler(mut text: &str) -> &str {
    while let Some((_, rest)) = text.split_once('\n').filter(|_| text.starts_with('#')) {
        text = rest;
    }
    text
}

fn open(bytes: &[u8]) -> Result<AnyDraft, Flaw> {
    let document = Document::parse(bytes)?;
    let kind = if document.is_on("knot") { &knot::KNOT } else { &garden::GARDEN };
    Ok(Rc::new(FileDraft::open(kind, document)?))
}
