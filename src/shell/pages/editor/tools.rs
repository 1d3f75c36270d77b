//! The tools, the brushes at hand, and the cells that a drag of each tool covers.

use crate::assets::sprites::editor as art;
use crate::console::editor::{Brush, Draft, Stroke};
use crate::console::{Point, Sprite};

pub const SLOTS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Frame,
    Block,
    Fill,
    Pick,
    Rubber,
}

impl Tool {
    pub const ALL: [Tool; 6] = [Tool::Pencil, Tool::Frame, Tool::Block, Tool::Fill, Tool::Pick, Tool::Rubber];

    /// Its name, what it does, and its icon.
    pub fn about(self) -> (&'static str, &'static str, Sprite) {
        match self {
            Tool::Pencil => ("Pencil", "paint a cell, or drag a trail of them", art::PENCIL),
            Tool::Frame => ("Frame", "drag a line or a rectangle, as for a fence", art::FRAME),
            Tool::Block => ("Block", "drag a filled rectangle, as for a pond", art::BLOCK),
            Tool::Fill => ("Fill", "paint all that is alike and joined", art::FILL),
            Tool::Pick => ("Pick", "take a brush from what is there", art::PICK),
            Tool::Rubber => ("Rubber", "rub out", art::RUBBER),
        }
    }

    pub fn name(self) -> &'static str {
        self.about().0
    }
}

pub struct Kit {
    pub tool: Tool,
    pub brushes: &'static [Brush],
    /// Those on the dock, by their place among `brushes`.
    pub slots: [usize; SLOTS],
    /// The slots, from the one in hand to the one that has been unused longest.
    by_use: [usize; SLOTS],
}

impl Kit {
    pub fn new(draft: &dyn Draft) -> Kit {
        let brushes = draft.brushes();
        let slots =
            draft.first_brushes().map(|symbol| brushes.iter().position(|brush| brush.symbol == symbol).unwrap_or(0));
        Kit { tool: Tool::Pencil, brushes, slots, by_use: std::array::from_fn(|slot| slot) }
    }

    pub fn slot_in_hand(&self) -> usize {
        self.by_use[0]
    }

    /// Its place among `brushes`.
    pub fn number(&self) -> usize {
        self.slots[self.slot_in_hand()]
    }

    pub fn brush(&self) -> &'static Brush {
        &self.brushes[self.number()]
    }

    pub fn brush_for(&self, symbol: char) -> Option<&'static Brush> {
        self.brushes.iter().find(|brush| brush.symbol == symbol)
    }

    /// One who takes a brush means to paint, and nobody means to fill a bed with lamps.
    pub fn take_slot(&mut self, slot: usize) {
        let place = self.by_use.iter().position(|&other| other == slot).unwrap_or(0);
        self.by_use[..=place].rotate_right(1);
        if matches!(self.tool, Tool::Pick | Tool::Rubber) || !self.brush().is_ground {
            self.tool = Tool::Pencil;
        }
    }

    pub fn take_brush(&mut self, number: usize) {
        let slot = self.slots.iter().position(|&other| other == number).unwrap_or(self.by_use[SLOTS - 1]);
        self.slots[slot] = number;
        self.take_slot(slot);
    }

    /// Says whether there is a brush for it.
    pub fn pick(&mut self, symbol: char) -> bool {
        self.brushes.iter().position(|brush| brush.symbol == symbol).map(|number| self.take_brush(number)).is_some()
    }

    /// What dragging along a path paints.
    pub fn stroke(&self, path: &[Point], draft: &dyn Draft) -> Stroke {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return Stroke::default() };
        let (columns, rows) = (first.0.min(last.0)..=first.0.max(last.0), first.1.min(last.1)..=first.1.max(last.1));
        let block = || rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y)));
        let is_edge = |&(x, y): &Point| [first.0, last.0].contains(&x) || [first.1, last.1].contains(&y);
        let (cells, inside) = match self.tool {
            Tool::Pencil | Tool::Rubber => (path.into(), Vec::new()),
            Tool::Frame => block().partition(is_edge),
            Tool::Block => (block().collect(), Vec::new()),
            Tool::Fill => (flood(first, draft), Vec::new()),
            Tool::Pick => Default::default(),
        };
        Stroke { symbol: (self.tool != Tool::Rubber).then_some(self.brush().symbol), cells, inside }
    }
}

fn flood(start: Point, draft: &dyn Draft) -> Vec<Point> {
    let (board, symbol) = (draft.board(), draft.symbol(start));
    let mut is_met = vec![false; (board.columns * board.rows) as usize];
    let (mut waiting, mut cells) = (vec![start], Vec::new());
    while let Some(cell @ (x, y)) = waiting.pop() {
        if board.holds(cell)
            && draft.symbol(cell) == symbol
            && !std::mem::replace(&mut is_met[(y * board.columns + x) as usize], true)
        {
            cells.push(cell);
            waiting.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    cells
}

/// Takes a path on to a cell by whole steps, so that a quick drag leaves no gap for a caterpillar to slip through.
pub fn extend(path: &mut Vec<Point>, to: Point) {
    let from = path.last().copied().unwrap_or(to);
    let (across, down) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
    let (mut x, mut y) = (0, 0);
    while (x, y) != (across, down) {
        if (2 * x + 1) * down < (2 * y + 1) * across {
            x += 1;
        } else {
            y += 1;
        }
        path.push((from.0 + x * (to.0 - from.0).signum(), from.1 + y * (to.1 - from.1).signum()));
    }
}
