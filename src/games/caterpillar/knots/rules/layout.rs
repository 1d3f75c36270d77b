//! A knot's map, one character a cell.

use super::knot::{Food, Ground, Knot, MOST_CABBAGES, MOST_DROPS, MOST_LEAVES, MOST_POTS, Position};
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};

pub const COLUMNS: i8 = 20;
pub const ROWS: i8 = 10;

/// Those that a garden has too are written as there.
pub const GROUNDS: [(char, Ground); 10] = [
    ('#', Ground::Wall),
    ('.', Ground::Floor),
    ('w', Ground::Water),
    ('N', Ground::Flap(Direction::Up)),
    ('E', Ground::Flap(Direction::Right)),
    ('S', Ground::Flap(Direction::Down)),
    ('W', Ground::Flap(Direction::Left)),
    ('_', Ground::Stone),
    ('=', Ground::Gate),
    ('X', Ground::WayOut),
];
pub const FOODS: [(char, Food); 3] = [('g', Food::Cabbage), ('L', Food::Leaf), ('d', Food::Drop)];
pub const POT: char = 'P';
/// From the head to the tail.
pub const BODY: &str = "@123456789";

const LIMITS: [(char, usize, &str); 5] = [
    ('g', MOST_CABBAGES, "cabbages"),
    ('L', MOST_LEAVES, "leaves"),
    ('d', MOST_DROPS, "drops"),
    (POT, MOST_POTS, "pots"),
    ('X', 1, "way out (X)"),
];

/// What is wrong, and how to mend it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault(pub Cell, pub String);

impl Ground {
    pub fn symbol(self) -> char {
        GROUNDS.iter().find(|&&(_, ground)| ground == self).map_or('#', |&(symbol, _)| symbol)
    }
}

/// How many cells may have a symbol.
pub fn most_of(symbol: char) -> usize {
    LIMITS.iter().find(|&&(limited, ..)| limited == symbol).map_or(usize::MAX, |&(_, most, _)| most)
}

/// The rows must be within `COLUMNS` and `ROWS`.
pub fn parse(rows: &[impl AsRef<str>]) -> Result<Knot, Fault> {
    let mut symbols = Vec::new();
    for (row, y) in rows.iter().zip(0..) {
        symbols.extend(row.as_ref().chars().zip(0..).map(|(symbol, x)| (Cell(x, y), symbol)));
    }
    let (mut ground, mut food) = (Grid::filled(Ground::Wall), Vec::new());
    for &(cell, symbol) in &symbols {
        ground[cell] = Ground::Floor;
        if let Some(&(_, kind)) = GROUNDS.iter().find(|(known, _)| *known == symbol) {
            ground[cell] = kind;
        } else if let Some(&(_, kind)) = FOODS.iter().find(|(known, _)| *known == symbol) {
            food.push((cell, kind));
        } else if symbol != POT && !BODY.contains(symbol) {
            let [grounds, foods] =
                [String::from_iter(GROUNDS.map(|(s, _)| s)), String::from_iter(FOODS.map(|(s, _)| s))];
            let cause =
                format!("the character {symbol:?} is unknown in a knot; use one of {grounds} {foods}{POT} {BODY}");
            return Err(Fault(cell, cause));
        }
    }
    for (symbol, most, things) in LIMITS {
        if let Some(cell) = cells_with(&symbols, symbol).nth(most) {
            return Err(Fault(cell, format!("a knot has at most {most} {things}; take this one out")));
        }
    }
    let start = Position { pots: cells_with(&symbols, POT).collect(), ..read_body(&symbols)? };
    let way_out = cells_with(&symbols, Ground::WayOut.symbol()).next();
    let way_out = way_out.ok_or_else(|| Fault(Cell(0, 0), "the map has no way out; put an X on it".into()))?;
    let stones = cells_with(&symbols, Ground::Stone.symbol()).collect();
    let last = symbols.last().map_or(Cell(0, 0), |&(cell, _)| cell);
    Ok(Knot { columns: last.0 + 1, rows: last.1 + 1, ground, stones, way_out, food, start })
}

fn cells_with(symbols: &[(Cell, char)], wanted: char) -> impl Iterator<Item = Cell> {
    symbols.iter().filter(move |&&(_, symbol)| symbol == wanted).map(|&(cell, _)| cell)
}

fn read_body(symbols: &[(Cell, char)]) -> Result<Position, Fault> {
    let mut position = Position::default();
    for (number, symbol) in BODY.char_indices() {
        let mut cells = cells_with(symbols, symbol);
        let Some(cell) = cells.next() else {
            if number == 0 {
                return Err(Fault(Cell(0, 0), "the map has no head; put an @ on it, and 1, 2, 3 for the body".into()));
            }
            continue;
        };
        if let Some(second) = cells.next() {
            return Err(Fault(second, format!("this is a second {symbol}; keep one")));
        }
        if position.body.len() < number || position.body.last().is_some_and(|last| last.distance(cell) != 1) {
            let before = &BODY[number - 1..number];
            return Err(Fault(
                cell,
                format!("the body is broken here; put {symbol} beside {before}, and not at a corner"),
            ));
        }
        position.body.push(cell);
    }
    if position.body.len() == 1 {
        return Err(Fault(position.head(), "the head has no body; put a 1 beside it".into()));
    }
    Ok(position)
}
