//! A replay's controls, along the bottom of the screen.

use crate::assets::sprites::replay as art;
use crate::console::font::text_width;
use crate::console::{Canvas, Colour, Point, Rect, Screen, Style, TICKS_PER_SECOND};
use crate::shell::ui::theme::{GOLD, OUTLINE, PALE};
use crate::shell::ui::{Band, Prompt, Surface};

const HEIGHT: i32 = 15;
/// A finger that lands this far above the bar still has it.
const REACH: i32 = 10;
const BUTTON: i32 = 20;
const SPEED_WIDTH: i32 = 28;
const TIME_WIDTH: i32 = 32;
const PROMPT_GAP: i32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Pause,
    Speed,
    Track,
    Time,
    Clip,
    Menu,
}

pub struct Bar {
    pub position: u32,
    pub length: u32,
    pub speed: &'static str,
    pub is_frozen: bool,
    pub prompts: Vec<Prompt>,
}

fn parts(screen: Screen) -> [(Part, Rect); 6] {
    let (screen, mut left) = (screen.area(), 0);
    let track = (screen.w - 3 * BUTTON - SPEED_WIDTH - TIME_WIDTH).max(BUTTON);
    let widths = [
        (Part::Pause, BUTTON),
        (Part::Speed, SPEED_WIDTH),
        (Part::Track, track),
        (Part::Time, TIME_WIDTH),
        (Part::Clip, BUTTON),
        (Part::Menu, BUTTON),
    ];
    widths.map(|(part, width)| {
        left += width;
        (part, Rect::new(left - width, screen.h - HEIGHT, width, HEIGHT))
    })
}

pub fn part_at(screen: Screen, at: Point) -> Option<Part> {
    let reaches = |area: Rect| Rect { y: area.y - REACH, h: area.h + REACH, ..area }.contains(at);
    parts(screen).into_iter().find(|&(_, area)| reaches(area)).map(|(part, _)| part)
}

/// What the knob slides along.
fn groove(screen: Screen) -> Rect {
    let (_, track) = parts(screen)[Part::Track as usize];
    Rect::new(track.x + 5, track.centre().1, track.w - 10, 3)
}

pub fn tick_at(screen: Screen, (x, _): Point, length: u32) -> u32 {
    let groove = groove(screen);
    (x.saturating_sub(groove.x).clamp(0, groove.w) as u64 * u64::from(length) / groove.w as u64) as u32
}

impl Bar {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (screen, groove) = (canvas.screen().area(), groove(canvas.screen()));
        let shelf = Rect { y: screen.h - HEIGHT, h: HEIGHT, ..screen };
        self.draw_prompts(canvas, shelf.y);
        Surface::Shelf.draw(canvas, shelf, Band::default());
        let seconds = self.position / TICKS_PER_SECOND;
        for (part, area) in parts(canvas.screen()) {
            let (x, y) = area.moved(0, 1).centre();
            match part {
                Part::Pause => canvas.centred(if self.is_frozen { art::PLAY } else { art::PAUSE }, x, y, Style::new()),
                Part::Speed => canvas.label(self.speed, x, y - 3, GOLD),
                Part::Time => canvas.label(&format!("{}:{:02}", seconds / 60, seconds % 60), x, y - 3, PALE),
                Part::Clip => canvas.centred(art::CLIP, x, y, Style::new()),
                Part::Menu => drop(canvas.text("☰", x - text_width("☰") / 2, y - 3, PALE)),
                Part::Track => {
                    let done = (groove.w as u64 * u64::from(self.position) / u64::from(self.length.max(1))) as i32;
                    canvas.rounded(groove.inset(-1), OUTLINE);
                    canvas.fill(groove, Colour::SOIL);
                    canvas.fill(Rect { w: done, ..groove }, Colour::LIME);
                    canvas.centred(art::KNOB, groove.x + done, y, Style::new());
                }
            }
        }
    }

    /// As many as fit, on a second shelf.
    fn draw_prompts(&self, canvas: &mut Canvas, bottom: i32) {
        let (screen, mut prompts) = (canvas.screen().area(), &self.prompts[..]);
        let width = |prompts: &[Prompt]| prompts.iter().map(|prompt| prompt.width() + PROMPT_GAP).sum::<i32>();
        while width(prompts) > screen.w {
            prompts = &prompts[..prompts.len() - 1];
        }
        let shelf = Rect::new((screen.w - width(prompts)) / 2, bottom - HEIGHT + 1, width(prompts), HEIGHT);
        if !prompts.is_empty() {
            canvas.rounded(shelf.inset(-1), OUTLINE);
            canvas.fill(shelf, Colour::LOAM);
        }
        for (number, prompt) in prompts.iter().enumerate() {
            prompt.draw(canvas, (shelf.x + 3 + width(&prompts[..number]), shelf.y + 3), PALE);
        }
    }
}
