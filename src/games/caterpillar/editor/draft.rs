//! A garden file that is being edited.

use std::rc::Rc;

use super::kind::{self, Kind, Symbols};
use crate::console::Point;
use crate::console::editor::{AnyDraft, Brush, CellBoard, Draft, Field, Finding, Stroke};
use crate::console::job::Job;
use crate::console::levels::Flaw;
use crate::console::puzzle::Marks;
use crate::games::caterpillar::file::{self, AnyFile, Document};
use crate::games::caterpillar::knots::rules::layout::Fault;
use crate::games::caterpillar::rules::grid::{Cell, Grid};

#[derive(Clone)]
pub struct FileDraft {
    kind: &'static Kind,
    document: Document,
    text: String,
    symbols: Symbols,
    /// The columns and rows that its map had when it was opened.
    first_size: Cell,
}

impl FileDraft {
    pub fn open(kind: &'static Kind, document: Document) -> Result<FileDraft, Flaw> {
        let text = document.text();
        let (rows, places) = file::read_map(&text, kind.size())?;
        (kind.check)(&rows).map_err(|Fault(cell, cause)| places.flaw(cell, cause))?;
        let first_size = Cell(rows[0].chars().count() as i8, rows.len() as i8);
        let ([corner, _], mut symbols) = (kind.centred(first_size), Grid::filled(kind.background));
        for (row, y) in rows.iter().zip(corner.1..) {
            for (symbol, x) in row.chars().zip(corner.0..) {
                symbols[Cell(x, y)] = symbol;
            }
        }
        Ok(FileDraft { kind, document, text, symbols, first_size })
    }

    fn changed(&self, change: impl FnOnce(&mut FileDraft)) -> AnyDraft {
        let mut draft = self.clone();
        change(&mut draft);
        draft.text = draft.document.text();
        Rc::new(draft)
    }
}

impl Draft for FileDraft {
    fn text(&self) -> &str {
        &self.text
    }

    fn noun(&self) -> &'static str {
        self.kind.noun
    }

    fn name(&self) -> String {
        file::read_title(self.text.as_bytes()).map(|title| title.name).unwrap_or_default()
    }

    fn layout(&self) -> Option<u32> {
        match file::read_any(self.text.as_bytes()).ok()? {
            AnyFile::Garden(reading) => Some(reading.layout),
            AnyFile::Knot(file) => file.layout,
        }
    }

    fn board(&self) -> CellBoard {
        self.kind.board
    }

    fn symbol(&self, cell: Point) -> char {
        self.symbols[kind::cell(cell)]
    }

    fn brushes(&self) -> &'static [Brush] {
        (self.kind.brushes)()
    }

    fn first_brushes(&self) -> [char; 3] {
        self.kind.first_brushes
    }

    fn painted(&self, stroke: &Stroke) -> AnyDraft {
        self.changed(|draft| {
            (self.kind.paint)(&mut draft.symbols, stroke);
            if draft.symbols != self.symbols {
                let part = (self.kind.crop)(&draft.symbols, self.first_size);
                draft.document.set_map(&kind::rows(&draft.symbols, part));
            }
        })
    }

    fn fields(&self) -> Vec<Field> {
        (self.kind.keys)(&self.document).iter().map(|key| key.field(&self.document)).collect()
    }

    fn stepped(&self, key: &str, step: i32) -> AnyDraft {
        let known = (self.kind.keys)(&self.document).into_iter().find(|known| known.path == key);
        self.changed(|draft| {
            if let Some(known) = known {
                known.step(&mut draft.document, step);
            }
        })
    }

    fn with_text(&self, key: &str, text: &str) -> AnyDraft {
        self.changed(|draft| if text.is_empty() { draft.document.remove(key) } else { draft.document.set(key, text) })
    }

    fn with_par(&self, par: u32) -> AnyDraft {
        self.changed(|draft| draft.document.set("par", i64::from(par)))
    }

    fn picture(&self) -> Marks {
        (self.kind.picture)(&self.symbols, &self.document)
    }

    fn solve(&self) -> Job<Finding> {
        (self.kind.solve)(&self.symbols, &self.text)
    }
}
