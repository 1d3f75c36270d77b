//! Painting a knot. No stroke can leave it without its caterpillar or its way out, so it can always be drawn.

use std::sync::Arc;

use super::kind::{self, Kind, Symbols, cell};
use super::{brushes, fields, knot_solver};
use crate::console::editor::{CellBoard, Stroke};
use crate::console::puzzle::Marks;
use crate::games::caterpillar::file::Document;
use crate::games::caterpillar::knots::place::Place;
use crate::games::caterpillar::knots::rules::layout::{self, BODY, COLUMNS, ROWS};
use crate::games::caterpillar::knots::{self, FIRST_CELL};
use crate::games::caterpillar::rules::grid::Cell;

const WALL: char = '#';
const FLOOR: char = '.';
const HEAD: char = '@';
const WAY_OUT: char = 'X';

pub static KNOT: Kind = Kind {
    noun: "knot",
    board: CellBoard { first: FIRST_CELL, columns: COLUMNS as i32, rows: ROWS as i32 },
    background: WALL,
    brushes: brushes::of_knots,
    first_brushes: [WALL, FLOOR, 'g'],
    keys: fields::knot_keys,
    check: |rows| layout::parse(rows).map(drop),
    paint,
    crop,
    picture,
    solve: |symbols, text| knot_solver::solve(&KNOT.all_rows(symbols), text),
};

fn is_kept(symbol: char) -> bool {
    symbol == WAY_OUT || BODY.contains(symbol)
}

fn find(symbols: &Symbols, symbol: char) -> Option<Cell> {
    Cell::all().find(|&cell| symbols[cell] == symbol)
}

fn paint(symbols: &mut Symbols, stroke: &Stroke) {
    let cells = Vec::from_iter(stroke.cells.iter().copied().map(cell));
    let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else { return };
    match stroke.symbol {
        Some(HEAD) => lay_body(symbols, &cells),
        Some(WAY_OUT) if is_kept(symbols[last]) => {}
        Some(WAY_OUT) => {
            if let Some(old) = find(symbols, WAY_OUT) {
                symbols[old] = FLOOR;
            }
            symbols[last] = WAY_OUT;
        }
        symbol => {
            // A rub that begins on bare floor takes the floor up too.
            let symbol = symbol.unwrap_or(if symbols[first] == FLOOR { WALL } else { FLOOR });
            let mut room = layout::most_of(symbol) - Cell::all().filter(|&cell| symbols[cell] == symbol).count();
            for cell in cells {
                if room > 0 && symbols[cell] != symbol && !is_kept(symbols[cell]) {
                    (symbols[cell], room) = (symbol, room - 1);
                }
            }
        }
    }
    for inside in stroke.inside.iter().copied().map(cell) {
        if stroke.symbol == Some(WALL) && symbols[inside] == WALL {
            symbols[inside] = FLOOR;
        }
    }
}

/// The head is at the stroke's end, with the body along the way that it came. A single cell moves it as it lies.
fn lay_body(symbols: &mut Symbols, stroke: &[Cell]) {
    let old = Vec::from_iter(BODY.chars().map_while(|symbol| find(symbols, symbol)));
    let path: Vec<Cell> = match (stroke, old.first()) {
        (&[to], Some(head)) => old.iter().map(|cell| Cell(cell.0 + to.0 - head.0, cell.1 + to.1 - head.1)).collect(),
        _ => stroke.iter().rev().copied().collect(),
    };
    let mut body: Vec<Cell> = Vec::new();
    for cell in path.into_iter().take(BODY.len()) {
        let is_joined = body.last().is_none_or(|last| last.distance(cell) == 1) && !body.contains(&cell);
        if !is_joined || !KNOT.board.holds(kind::point(cell)) || symbols[cell] == WAY_OUT {
            break;
        }
        body.push(cell);
    }
    if body.len() >= 2 {
        for cell in old {
            symbols[cell] = FLOOR;
        }
        for (cell, symbol) in body.into_iter().zip(BODY.chars()) {
            symbols[cell] = symbol;
        }
    }
}

/// The room, with its wall all round as far as that fits.
fn crop(symbols: &Symbols, size: Cell) -> [Cell; 2] {
    let Some([first, last]) = kind::bounds(symbols, WALL) else { return KNOT.centred(size) };
    [Cell((first.0 - 1).max(0), (first.1 - 1).max(0)), Cell((last.0 + 1).min(COLUMNS - 1), (last.1 + 1).min(ROWS - 1))]
}

fn picture(symbols: &Symbols, document: &Document) -> Marks {
    let place = document.word("place").and_then(Place::named).unwrap_or_default();
    match layout::parse(&KNOT.all_rows(symbols)) {
        Ok(knot) => knots::draft_picture(knot, place),
        Err(_) => Arc::new(|_, _| {}),
    }
}
