//! What the editor lays over a level: the solver's verdict, its route or the cell at fault, and the cursor.

use super::open_level::OpenLevel;
use super::tray::{TILE, draw_brush, draw_tile};
use crate::assets::sprites::editor as art;
use crate::console::editor::{Brush, CellBoard, Prospect};
use crate::console::font::wrap;
use crate::console::motion::sine;
use crate::console::{Canvas, Colour, Point, Rect, Style};
use crate::shell::ui::theme::{GOLD, OUTLINE, PALE};
use crate::shell::ui::{Band, Surface};

const LINE_PITCH: i32 = 10;
const TEXT_LEFT: i32 = 14;
/// A bead runs along the route at a cell in this many ticks, to show which way it goes.
const BEAD_TICKS: u32 = 8;

pub struct Overlay {
    pub board: CellBoard,
    pub prospect: Option<Prospect>,
    pub verdict: String,
    /// It takes the verdict's place.
    pub heading: Option<String>,
    pub fault: Option<Point>,
    pub route: Vec<Point>,
    pub cursor: Option<Rect>,
    /// Lines through the cursor, which a finger hides.
    pub has_guides: bool,
    /// Shown beside the cursor.
    pub brush: Option<&'static Brush>,
}

impl Overlay {
    pub fn of(level: &OpenLevel, shows_route: bool) -> Overlay {
        let (finding, verdict) = (level.finding.as_ref(), level.verdict());
        Overlay {
            board: level.draft().board(),
            prospect: finding.map(|finding| if finding.has_doubt { Prospect::Unknown } else { finding.prospect }),
            // The remedy is one press away.
            verdict: verdict.split(';').next().unwrap_or_default().into(),
            heading: None,
            fault: finding.and_then(|finding| finding.cell),
            route: finding.filter(|_| shows_route).map_or(Vec::new(), |finding| finding.route.clone()),
            cursor: None,
            has_guides: false,
            brush: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, clock: u32) {
        self.draw_route(canvas, clock);
        if let Some(area) = self.cursor {
            self.draw_cursor(canvas, area);
        }
        self.draw_verdict(canvas, clock);
        if let Some(area) = self.fault.map(|cell| self.board.area_of(cell)) {
            draw_frame(canvas, area.inset(-1), Colour::RED);
            let height = art::POINTER.height() / 2 + 3 + sine((clock % 256) as i32 * 4, 2);
            let is_under = area.y < 2 * LINE_PITCH + art::POINTER.height();
            let y = if is_under { area.bottom() + height } else { area.y - height };
            canvas.centred(art::POINTER, area.centre().0, y, Style::new().flip_y(is_under));
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, clock: u32) {
        let screen = canvas.screen().area();
        let lines = wrap(self.heading.as_ref().unwrap_or(&self.verdict), screen.w - TEXT_LEFT - 2);
        Surface::Shelf.draw(canvas, Rect { h: lines.len() as i32 * LINE_PITCH + 1, ..screen }, Band::default());
        let icon = match self.prospect {
            Some(Prospect::Winnable) => art::WINNABLE,
            Some(Prospect::Unwinnable) => art::UNWINNABLE,
            Some(Prospect::Unknown) => art::UNKNOWN,
            None => art::THINKING.frame(clock / 12),
        };
        canvas.sprite(icon, 2, 1);
        for (line, y) in lines.iter().zip((1..).step_by(LINE_PITCH as usize)) {
            canvas.text(line, TEXT_LEFT, y + 1, OUTLINE);
            canvas.text(line, TEXT_LEFT, y, if self.heading.is_some() { GOLD } else { PALE });
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas, area: Rect) {
        if self.has_guides {
            let (screen, (x, y)) = (canvas.screen().area(), area.centre());
            canvas.fill(Rect { y, h: 1, ..screen }, canvas.shadow());
            canvas.fill(Rect { x, w: 1, ..screen }, canvas.shadow());
        }
        draw_frame(canvas, area, PALE);
        if let Some(brush) = self.brush {
            // On a tile, or it would be taken for a thing that is there.
            let x =
                if area.right() + TILE + 3 > canvas.screen().area().w { area.x - TILE - 1 } else { area.right() + 1 };
            let tile = Rect::new(x, (area.y - TILE + 2).max(LINE_PITCH + 1), TILE, TILE);
            draw_tile(canvas, tile, false, false);
            draw_brush(canvas, brush, tile.centre());
        }
    }

    /// Each stretch keeps to its own right, so that there and back are two lines.
    fn draw_route(&self, canvas: &mut Canvas, clock: u32) {
        // Anything longer than a step is a burrow or a swap.
        let steps = self.route.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
        let steps = Vec::from_iter(steps.map(|step| Some(step).filter(|(right, down)| right.abs() + down.abs() == 1)));
        let place = |number: usize| {
            let (before, after) = (steps[number.saturating_sub(1)], steps[number.min(steps.len() - 1)]);
            let ((right, down), (next_right, next_down)) = (before.unwrap_or_default(), after.unwrap_or_default());
            let aside = (-2 * (down + next_down).signum(), 2 * (right + next_right).signum());
            self.board.area_of(self.route[number]).moved(aside.0, aside.1).centre()
        };
        let mut stretches = Vec::new();
        for number in (0..steps.len()).filter(|&number| steps[number].is_some()) {
            let (from, to) = (place(number), place(number + 1));
            let size = ((from.0 - to.0).abs() + 2, (from.1 - to.1).abs() + 2);
            stretches.push((Rect::new(from.0.min(to.0) - 1, from.1.min(to.1) - 1, size.0, size.1), from, to));
        }
        for (margin, colour) in [(1, Colour::NAVY), (0, Colour::SKY)] {
            for (line, ..) in &stretches {
                canvas.fill(line.inset(-margin), colour);
            }
        }
        let Some(&(_, from, to)) = stretches.get((clock / BEAD_TICKS) as usize % stretches.len().max(1)) else {
            return;
        };
        let part = |from: i32, to: i32| from + (to - from) * (clock % BEAD_TICKS) as i32 / BEAD_TICKS as i32;
        let bead = Rect::around(part(from.0, to.0), part(from.1, to.1), 6, 6);
        canvas.ellipse(bead.inset(-1), OUTLINE);
        canvas.ellipse(bead, PALE);
    }
}

/// Just outside an area, with a dark line round it.
fn draw_frame(canvas: &mut Canvas, area: Rect, colour: Colour) {
    for (Rect { x, y, w, h }, colour) in [(area.inset(-2), OUTLINE), (area.inset(-1), colour)] {
        for side in
            [Rect::new(x, y, w, 1), Rect::new(x, y + h - 1, w, 1), Rect::new(x, y, 1, h), Rect::new(x + w - 1, y, 1, h)]
        {
            canvas.fill(side, colour);
        }
    }
}
