//! A garden file that says that it is a knot.

use toml_edit::{Item, TableLike};

use super::keys::{self, KNOT_KEYS, Section};
use super::map::{self, Places};
use super::source::Source;
use super::title;
use crate::console::levels::{Flaw, LevelTitle};
use crate::games::caterpillar::knots::place::Place;
use crate::games::caterpillar::knots::rules::Knot;
use crate::games::caterpillar::knots::rules::layout::{self, Fault};
use crate::games::caterpillar::rules::grid::Cell;

const DEFAULT_HINT: &str = "Eat every cabbage, then reach the way out.";

pub struct KnotFile {
    pub title: LevelTitle,
    pub hint: String,
    pub place: Place,
    /// The fewest steps, as the file claims them.
    pub par: Option<u32>,
    pub knot: Knot,
    /// `None` if it has no file of its own.
    pub layout: Option<u32>,
}

pub fn is_knot(source: Source, root: &dyn TableLike) -> Result<bool, Flaw> {
    Ok(source.value(root, "knot", Item::as_bool)?.unwrap_or(false))
}

pub fn read(source: Source, root: &dyn TableLike) -> Result<KnotFile, Flaw> {
    let is_foreign = |written: &&str| !KNOT_KEYS.iter().any(|key| keys::is_same(written, key));
    if let Some(written) = root.iter().map(|(written, _)| written).find(is_foreign) {
        return Err(source.flaw_at_key(root, written, format!("a knot has no such key; use {}", KNOT_KEYS.join(", "))));
    }
    source.check_keys(root, Section::Top)?;
    let (rows, row_starts) = map::rows(source, root, (layout::COLUMNS, layout::ROWS))?;
    let places = Places { top_left: Cell(0, 0), row_starts };
    Ok(KnotFile {
        layout: Some(map::checksum(&rows, &[])),
        knot: layout::parse(&rows).map_err(|Fault(cell, cause)| places.flaw(cell, cause))?,
        title: title::read(source, root)?,
        hint: source.line(root, "hint", keys::LONGEST_HINT)?.unwrap_or_else(|| DEFAULT_HINT.into()),
        place: source.value(root, "place", |item| Place::named(item.as_str()?))?.unwrap_or_default(),
        par: source.count(root, "par")?,
    })
}
