//! Stages: `stage NAME`, then a line of `SPRITE X Y [flip] [flat]` for each thing on it.

use super::sheet::Drawing;
use super::{Line, NotationError};

const MOST_PLACES: usize = 256;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Staging {
    pub name: String,
    pub places: Vec<Place>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// Which of the scene's drawings stands here.
    pub drawing: usize,
    pub x: i16,
    pub y: i16,
    pub flipped: bool,
    pub flat: bool,
}

pub(super) fn read(heading: &Line, rows: &[Line], drawings: &[Drawing]) -> Result<Staging, NotationError> {
    let [_, name] = heading.words[..] else {
        return Err(heading.fault("expected `stage NAME`"));
    };
    if let Some(extra) = rows.get(MOST_PLACES) {
        return Err(extra.fault(format!("a stage holds at most {MOST_PLACES} things")));
    }
    let places = rows.iter().map(|row| read_place(row, drawings)).collect::<Result<_, _>>()?;
    Ok(Staging { name: heading.name(name, [].iter())?, places })
}

fn read_place(row: &Line, drawings: &[Drawing]) -> Result<Place, NotationError> {
    let [name, x, y, ref flags @ ..] = row.words[..] else {
        return Err(row.fault("expected `SPRITE X Y`, and then `flip` or `flat` if wanted"));
    };
    let drawing = drawings.iter().position(|drawing| drawing.name == name);
    let drawing = drawing.ok_or_else(|| row.fault(format!("no sprite in this folder is named {name:?}")))?;
    let coordinate = |word: &str| {
        word.parse().map_err(|_| row.fault(format!("{word:?} is not a whole number from -32768 to 32767")))
    };
    if let Some(flag) = flags.iter().find(|flag| !["flip", "flat"].contains(flag)) {
        return Err(row.fault(format!("{flag:?} is neither `flip` nor `flat`")));
    }
    let (flipped, flat) = (flags.contains(&"flip"), flags.contains(&"flat"));
    Ok(Place { drawing, x: coordinate(x)?, y: coordinate(y)?, flipped, flat })
}
