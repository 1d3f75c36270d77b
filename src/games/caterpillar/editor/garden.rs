//! Painting a garden.

use std::sync::Arc;

use super::kind::{self, Kind, Symbols, cell};
use super::{brushes, fields, garden_solver};
use crate::console::editor::{CellBoard, Stroke};
use crate::console::puzzle::Marks;
use crate::console::{Rect, Rng};
use crate::games::caterpillar::file::Document;
use crate::games::caterpillar::knots::rules::layout::Fault;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::garden::SEASONS;
use crate::games::caterpillar::rules::grid::{COLUMNS, Cell, ROWS};
use crate::games::caterpillar::rules::layout::{self, HEADS};
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::view::geometry::{CELL, STATUS_HEIGHT};
use crate::games::caterpillar::view::{self, SceneryCache, Setting};

const LAWN: char = ',';
const SOIL: char = '.';
/// A frame of one of these makes a bed.
const FENCES: &str = "#H";
const SOLIDS: &str = "#How*";

pub static GARDEN: Kind = Kind {
    noun: "garden",
    board: CellBoard { first: Rect::new(0, STATUS_HEIGHT, CELL, CELL), columns: COLUMNS as i32, rows: ROWS as i32 },
    background: LAWN,
    brushes: brushes::of_gardens,
    first_brushes: ['g', 'x', '#'],
    keys: fields::garden_keys,
    check,
    paint,
    crop,
    picture,
    solve: |_, text| garden_solver::solve(&GARDEN, text),
};

fn check(rows: &[String]) -> Result<(), Fault> {
    for (row, y) in rows.iter().zip(0..) {
        let is_known = |symbol: char| brushes::of_gardens().iter().any(|brush| brush.symbol == symbol);
        if let Some((symbol, x)) = row.chars().zip(0..).find(|&(symbol, _)| !is_known(symbol)) {
            return Err(Fault(Cell(x, y), format!("the character {symbol:?} is unknown in a garden; replace it")));
        }
    }
    Ok(())
}

fn paint(symbols: &mut Symbols, stroke: &Stroke) {
    let cells = Vec::from_iter(stroke.cells.iter().copied().map(cell));
    match (stroke.symbol, &cells[..]) {
        (_, []) => {}
        (Some(head), &[.., last]) if HEADS.contains(head) => {
            for cell in Cell::all() {
                if HEADS.contains(symbols[cell]) {
                    symbols[cell] = LAWN;
                }
            }
            symbols[last] = head;
        }
        (Some(symbol), _) => lay(symbols, &cells, |_| symbol),
        // A rub that begins on bare soil takes the soil up too.
        (None, &[first, ..]) if symbols[first] == SOIL => lay(symbols, &cells, |_| LAWN),
        (None, _) => {
            let before = symbols.clone();
            lay(symbols, &cells, |cell| bare_ground(&before, cell));
        }
    }
    if stroke.symbol.is_some_and(|symbol| FENCES.contains(symbol)) {
        for inside in stroke.inside.iter().copied().map(cell) {
            if symbols[inside] == LAWN {
                symbols[inside] = SOIL;
            }
        }
    }
}

/// The head is only ever moved, so that it cannot be lost.
fn lay(symbols: &mut Symbols, cells: &[Cell], symbol: impl Fn(Cell) -> char) {
    for &cell in cells {
        if !HEADS.contains(symbols[cell]) {
            symbols[cell] = symbol(cell);
        }
    }
}

/// What is left where something has been rubbed out: soil in or beside a bed, and lawn elsewhere.
fn bare_ground(symbols: &Symbols, cell: Cell) -> char {
    let is_lawn = |symbol: char| symbol == LAWN || HEADS.contains(symbol);
    let around = Vec::from_iter(cell.neighbours().into_iter().filter_map(|other| symbols.get(other)));
    let is_by_bed = around.iter().any(|&symbol| !is_lawn(symbol) && !SOLIDS.contains(symbol));
    if symbols[cell] == LAWN || !is_by_bed && around.iter().any(|&symbol| is_lawn(symbol)) { LAWN } else { SOIL }
}

/// A file's map is centred on the field, so it grows on both sides until it holds everything.
fn crop(symbols: &Symbols, mut size: Cell) -> [Cell; 2] {
    let Some([first, last]) = kind::bounds(symbols, LAWN) else { return GARDEN.centred(size) };
    loop {
        let [near, far] = GARDEN.centred(size);
        let (is_narrow, is_short) = (first.0 < near.0 || last.0 > far.0, first.1 < near.1 || last.1 > far.1);
        if !is_narrow && !is_short {
            return [near, far];
        }
        size = Cell(size.0 + i8::from(is_narrow), size.1 + i8::from(is_short));
    }
}

fn picture(symbols: &Symbols, document: &Document) -> Marks {
    // A hand-written map may have no head, or several. The garden is made round exactly one.
    let heads = Vec::from_iter(Cell::all().filter(|&cell| HEADS.contains(symbols[cell])));
    let mut one_headed = symbols.clone();
    for &head in heads.iter().skip(1) {
        one_headed[head] = LAWN;
    }
    if heads.is_empty() {
        one_headed[Cell(0, 0)] = '>';
    }
    let rows = GARDEN.all_rows(&one_headed);
    let Ok(mut garden) = layout::parse(&Vec::from_iter(rows.iter().map(String::as_str))) else {
        return Arc::new(|_, _| {});
    };
    let season =
        SEASONS.iter().find(|(name, _)| document.word("season").is_some_and(|word| word.eq_ignore_ascii_case(name)));
    (garden.season, garden.night) = (season.map(|&(_, season)| season), document.is_on("night"));
    for variety in Variety::ALL {
        if let Some(count @ 1..) = document.count(&format!("scatter.{}", variety.name())) {
            garden.scatter.push((variety, count as usize));
        }
    }
    let state = GardenState::new(Arc::new(garden), &mut Rng::new(0));
    // With a fixed choice of props, or every cabbage that is planted would shuffle them.
    let scenery = SceneryCache::new(Setting::Crawl(0));
    Arc::new(move |canvas, clock| view::draw_draft(canvas, &state, !heads.is_empty(), &scenery, clock))
}
