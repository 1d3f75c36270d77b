//! The map of a garden file, and the checks that need no search.

use crate::console::levels::Flaw;
use crate::games::caterpillar::cabbage::{Cabbage, VARIETIES};
use crate::games::caterpillar::crawler::Crawler;
use crate::games::caterpillar::creature::Slug;
use crate::games::caterpillar::garden::Garden;
use crate::games::caterpillar::grid::{COLUMNS, Cell, Direction, Grid, ROWS};
use crate::games::caterpillar::routes::{Routes, poses_on};
use crate::games::caterpillar::terrain::{SYMBOLS, Terrain};

/// In the order of `Direction`.
const HEADS: &str = ">v<^";
const SLUG: char = 's';

/// Where in the file each cell was written.
pub struct Places {
    /// The cell of the first character.
    corner: Cell,
    /// The line of each row, and the column at which it starts.
    rows: Vec<(usize, usize)>,
}

impl Places {
    /// A cell of the ground around a small map is put at the nearest character.
    pub fn flaw(&self, cell: Cell, cause: impl Into<String>) -> Flaw {
        let [right, down] = [cell.0 - self.corner.0, cell.1 - self.corner.1].map(|offset| offset.max(0) as usize);
        let (line, column) = self.rows[down.min(self.rows.len() - 1)];
        Flaw { line, column: column + right, cause: cause.into() }
    }
}

/// `map` is the string's value, `written` is how it stands in the file, and `at` is where.
fn rows<'a>(map: &'a str, written: &str, at: &Flaw) -> Vec<(&'a str, (usize, usize))> {
    let quotes = if written.starts_with("\"\"\"") || written.starts_with("'''") { 3 } else { 1 };
    // TOML drops a line break that comes straight after the quotes.
    let dropped = usize::from(written.get(quotes..).is_some_and(|rest| rest.starts_with('\n')));
    let rows = map.split('\n').zip(dropped..).filter(|(row, _)| !row.trim().is_empty()).map(|(row, below)| {
        let indent = row.chars().take_while(|character| character.is_whitespace()).count();
        let below = below.min(written.matches('\n').count());
        (row.trim(), (at.line + below, indent + if below == 0 { at.column + quotes } else { 1 }))
    });
    rows.collect()
}

pub fn read(map: &str, written: &str, at: Flaw) -> Result<(Garden, Places), Flaw> {
    let rows = rows(map, written, &at);
    let whole = |cause: String| Flaw { cause, ..at.clone() };
    let width = rows.first().ok_or_else(|| whole("the map is empty; draw its rows".into()))?.0.chars().count();
    for (number, &(row, (line, column))) in rows.iter().enumerate() {
        let length = row.chars().count();
        if length > COLUMNS as usize || number >= ROWS as usize {
            let column = if number >= ROWS as usize { column } else { column + COLUMNS as usize };
            return Err(Flaw {
                line,
                column,
                cause: format!("the map is too large; keep it within {COLUMNS} columns and {ROWS} rows"),
            });
        }
        if length != width {
            let cause =
                format!("this row is ragged: it has {length} characters and the first has {width}; make them equal");
            return Err(Flaw { line, column: column + length.min(width), cause });
        }
    }
    let corner = Cell((COLUMNS - width as i8) / 2, (ROWS - rows.len() as i8) / 2);
    let places = Places { corner, rows: rows.iter().map(|&(_, place)| place).collect() };
    let (mut terrain, mut heads, mut planted, mut slugs) =
        (Grid::filled(Terrain::Outside), Vec::new(), Vec::new(), Vec::new());
    for (&(row, _), y) in rows.iter().zip(corner.1..) {
        for (symbol, cell) in row.chars().zip(corner.0..).map(|(symbol, x)| (symbol, Cell(x, y))) {
            if let Some(&(_, ground)) = SYMBOLS.iter().find(|&&(known, _)| known == symbol) {
                terrain[cell] = ground;
            } else if let Some(cabbage) = Cabbage::from_symbol(cell, symbol) {
                terrain[cell] = Terrain::Soil;
                planted.push(cabbage);
            } else if let Some(way) = HEADS.find(symbol) {
                heads.push((cell, Direction::ALL[way]));
            } else if symbol == SLUG {
                terrain[cell] = Terrain::Slime;
                slugs.push(cell);
            } else {
                let (ground, cabbages) = (
                    String::from_iter(SYMBOLS.map(|(symbol, _)| symbol)),
                    VARIETIES.map(|variety| variety.symbols).concat(),
                );
                return Err(places.flaw(
                    cell,
                    format!("the character {symbol:?} is unknown; use one of {ground} {cabbages} {SLUG} {HEADS}"),
                ));
            }
        }
    }
    let (head, heading) = match heads[..] {
        [head] => head,
        [] => return Err(whole("the map has no head; put one of < > ^ v on the ground outside".into())),
        [_, (second, _), ..] => return Err(places.flaw(second, "this is a second head; keep one")),
    };
    let slugs =
        slugs.into_iter().map(|start| Slug::new(start, |cell| terrain.get(cell) == Some(Terrain::Slime))).collect();
    let mut garden = Garden::new(terrain, head, heading);
    (garden.planted, garden.slugs) = (planted, slugs);
    check_ground(&garden, &places).map(|()| (garden, places))
}

fn check_ground(garden: &Garden, places: &Places) -> Result<(), Flaw> {
    if !Crawler::new(garden.start).body.iter().all(|&cell| garden.is_outside(cell)) {
        return Err(
            places.flaw(garden.start.cell, "there is no room for the body; leave three cells of `,` behind the head")
        );
    }
    let ends = |cell: Cell| Cell::all().filter(move |&other| garden.terrain(other) == garden.terrain(cell)).count();
    if let Some(cell) = Cell::all().find(|&cell| matches!(garden.terrain(cell), Terrain::Burrow(_)) && ends(cell) != 2)
    {
        return Err(places.flaw(cell, "a burrow has two ends; use its letter exactly twice"));
    }
    // An invincible caterpillar goes through poison, and a gate may be shut, so neither can be counted on.
    let is_stuck = |&pose: &_| Direction::ALL.into_iter().all(|way| garden.step(pose, way, false).is_none());
    match Routes::new(garden, &[]).poses.into_iter().find(is_stuck) {
        Some(pose) => Err(places.flaw(
            pose.cell,
            "this is a dead end, and a caterpillar cannot back out; open another side, or fill it in",
        )),
        None => Ok(()),
    }
}

/// The checks on the cabbages, once it is known what will be scattered.
pub fn check(garden: &Garden, places: &Places) -> Result<(), Flaw> {
    let good = || garden.planted.iter().filter(|cabbage| cabbage.variety.good);
    if good().next().is_none() && !garden.scatter.iter().any(|(variety, _)| variety.good) {
        return Err(places.flaw(places.corner, "there is no good cabbage; plant a `g`, or scatter some"));
    }
    let reached = Routes::new(garden, &garden.planted).reached();
    match good().find(|cabbage| !poses_on(cabbage.cell).any(|pose| reached.has(pose))) {
        Some(cabbage) => {
            Err(places.flaw(cabbage.cell, "this cabbage is out of reach; open a way to it that is free of poison"))
        }
        None => Ok(()),
    }
}
