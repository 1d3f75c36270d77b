//! What the shell's editor needs of a game: a level as a grid of symbols and a few fields, and a solver for it.

use std::rc::Rc;

use super::job::Job;
use super::levels::Flaw;
use super::puzzle::Marks;
use super::{Point, Rect, Sprite};

#[derive(Clone, Copy)]
pub struct Editing {
    pub blanks: &'static [Template],
    /// The levels that are built in, to be copied.
    pub built_in: fn() -> Vec<Template>,
    /// Makes up a name from a seed, for a blank or for a copy of the level of this name.
    pub fresh_name: fn(Option<&str>, u64) -> String,
    /// Fails only if the file has no map that can be shown. Other flaws are for the solver to point out.
    pub open: fn(&[u8]) -> Result<AnyDraft, Flaw>,
}

/// A level to start from.
#[derive(Debug, Clone, Copy)]
pub struct Template {
    pub label: &'static str,
    pub text: &'static str,
}

pub type AnyDraft = Rc<dyn Draft>;

/// A level that is being made, which may not be fit to play yet. It never changes, so undo is a list of these.
pub trait Draft {
    /// Its file, with whatever else its author wrote there.
    fn text(&self) -> &str;

    /// What its maker calls it, such as "garden".
    fn noun(&self) -> &'static str;

    fn name(&self) -> String;

    /// Its level's, if it is fit to play. Drafts with the same layout are won by the same buttons.
    fn layout(&self) -> Option<u32>;

    fn board(&self) -> CellBoard;

    fn symbol(&self, cell: Point) -> char;

    fn brushes(&self) -> &'static [Brush];

    /// The symbols of the brushes that are at hand at first.
    fn first_brushes(&self) -> [char; 3];

    fn painted(&self, stroke: &Stroke) -> AnyDraft;

    fn fields(&self) -> Vec<Field>;

    /// With a field moved on to its next value, or for -1 back.
    fn stepped(&self, key: &str, step: i32) -> AnyDraft;

    /// An empty text takes the key out.
    fn with_text(&self, key: &str, text: &str) -> AnyDraft;

    fn with_par(&self, par: u32) -> AnyDraft;

    /// As the game would draw it. That holds whole layers, so it is not kept for undo.
    fn picture(&self) -> Marks;

    fn solve(&self) -> Job<Finding>;
}

/// The key of the field that holds a level's name.
pub const NAME_KEY: &str = "name";

/// Where the cells lie on the screen.
#[derive(Debug, Clone, Copy)]
pub struct CellBoard {
    /// The top left one.
    pub first: Rect,
    pub columns: i32,
    pub rows: i32,
}

impl CellBoard {
    pub fn area_of(self, (column, row): Point) -> Rect {
        self.first.moved(column * self.first.w, row * self.first.h)
    }

    pub fn holds(self, cell: Point) -> bool {
        Rect::new(0, 0, self.columns, self.rows).contains(cell)
    }

    pub fn nearest(self, (column, row): Point) -> Point {
        (column.clamp(0, self.columns - 1), row.clamp(0, self.rows - 1))
    }

    /// The nearest to a pixel.
    pub fn cell_at(self, (x, y): Point) -> Point {
        self.nearest((x.saturating_sub(self.first.x) / self.first.w, y.saturating_sub(self.first.y) / self.first.h))
    }
}

pub struct Brush {
    pub symbol: char,
    pub name: String,
    pub help: &'static str,
    pub picture: Sprite,
    /// Shown on its picture, to tell it from others that have the same.
    pub mark: Option<char>,
    /// It is laid in areas, and not set down one at a time.
    pub is_ground: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Stroke {
    /// `None` rubs out.
    pub symbol: Option<char>,
    /// In the order in which they were crossed.
    pub cells: Vec<Point>,
    /// Those that a frame goes round.
    pub inside: Vec<Point>,
}

/// One of a level's keys, other than its map.
pub struct Field {
    pub key: &'static str,
    pub label: String,
    pub help: &'static str,
    pub value: String,
    /// The most characters, in a field that is typed and not stepped.
    pub longest: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Winnable,
    Unwinnable,
    Unknown,
}

/// What the solver makes of a draft.
pub struct Finding {
    pub prospect: Prospect,
    /// A cause may have its remedy after a semicolon.
    pub text: String,
    /// The cell that a cause speaks of.
    pub cell: Option<Point>,
    /// The head's cells in a win.
    pub route: Vec<Point>,
    /// A fair one for that win.
    pub par: Option<u32>,
    /// It can be won, but its par or its feat may be out of reach.
    pub has_doubt: bool,
    /// The search that goes on after a win.
    pub better: Option<Job<Finding>>,
}

impl Finding {
    pub fn new(prospect: Prospect, text: impl Into<String>) -> Finding {
        Finding {
            prospect,
            text: text.into(),
            cell: None,
            route: Vec::new(),
            par: None,
            has_doubt: false,
            better: None,
        }
    }
}
