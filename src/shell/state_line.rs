//! The line of JSON that tells a program what is on screen.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::context::Context;
use super::scene;
use super::session::Session;
use super::stack::Stack;
use super::ui::Layout;
use crate::console::question::Question;
use crate::console::{Outcome, Rect, text};

#[derive(Serialize)]
struct StateLine<'a> {
    tick: u64,
    game: Option<&'a str>,
    screen: [u16; 2],
    panel: Option<PanelState>,
    score: u32,
    outcome: Option<Outcome>,
    world: Option<Box<RawValue>>,
    notice: Option<&'a str>,
    seed: Option<u64>,
    assisted: bool,
    rewinding: bool,
    autoplay: bool,
    mode: Option<&'a str>,
    level: Option<&'a str>,
    ghost: Option<GhostState>,
}

#[derive(Serialize)]
struct GhostState {
    score: u32,
}

#[derive(Serialize)]
struct PanelState {
    text: String,
    choices: Vec<String>,
    selected: usize,
    areas: Vec<Option<[i32; 4]>>,
}

impl PanelState {
    fn of_question(Question { text, choices, selected }: Question) -> PanelState {
        let (choices, areas) =
            choices.into_iter().map(|(label, Rect { x, y, w, h })| (label, Some([x, y, w, h]))).unzip();
        PanelState { text, choices, selected, areas }
    }
}

/// Writes one line in one piece, and flushes it.
pub fn write(stack: &Stack, cx: &Context, out: &mut impl Write) -> io::Result<()> {
    let (session, screen) = (cx.session(), cx.screen());
    let panel = stack.top().view(cx).panel.map(|(panel, cursor)| {
        let layout = Layout::new(&panel, screen, cursor);
        let area = |index| layout.tap_area(index).map(|Rect { x, y, w, h }| [x, y, w, h]);
        PanelState {
            text: panel.text(),
            choices: panel.choices.iter().map(|choice| choice.text(layout.cursor)).collect(),
            selected: layout.cursor.selected,
            areas: (0..panel.choices.len()).map(area).collect(),
        }
    });
    let panel = panel.or_else(|| session?.question().map(PanelState::of_question));
    let mut line = serde_json::to_string(&StateLine {
        tick: cx.tick,
        game: session.map(|session| session.scenario.mode.game.id),
        screen: [screen.width, screen.height],
        panel,
        score: session.map_or(0, |session| session.game().score()),
        outcome: session.and_then(Session::ending).map(|ending| ending.outcome),
        world: session.map(|session| session.game().world()).transpose()?,
        notice: scene::notice(stack, cx).map(|(text, _)| text),
        seed: session.map(Session::seed),
        assisted: session.is_some_and(Session::is_assisted),
        rewinding: session.is_some_and(|session| session.rewind().is_some()),
        autoplay: session.is_some_and(Session::is_autoplay),
        mode: session.map(|session| session.scenario.mode.id),
        level: session.and_then(|session| session.scenario.level_key()),
        ghost: session.and_then(Session::ghost).map(|ghost| GhostState { score: ghost.game().score() }),
    })?;
    line.push('\n');
    out.write_all(text::escaped(&line).as_bytes())?;
    out.flush()
}
