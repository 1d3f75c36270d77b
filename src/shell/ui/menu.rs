//! A panel whose choices stand for a page's own commands, and how buttons and pointers move through it.

use super::choice::{Choice, Cursor, Look};
use super::layout::{Hit, Layout, Scroll};
use super::panel::{Arrangement, Panel};
use super::prompt::Prompt;
use crate::assets::sounds::shell as sounds;
use crate::console::{Button, Buttons, Cues, Row, Screen};
use crate::shell::input::{Phase, Pointer, TickInput};

/// A scroll bar is thin, so it can be grabbed from this many pixels away.
const SCROLL_BAR_REACH: i32 = 4;

pub struct Menu<C> {
    pub panel: Panel,
    /// For each choice: its command, and those for left and right.
    commands: Vec<(C, Option<[C; 2]>)>,
    /// For left and right, on a choice that has none of its own.
    sideways: Option<[C; 2]>,
    back: Option<C>,
}

/// What the player asked for on one tick.
#[derive(Debug, Clone, Copy)]
enum Intent {
    Choose,
    /// Left or right, as -1 or 1.
    Adjust(i32),
    Back,
}

impl<C: Clone> Menu<C> {
    pub fn new(title: impl Into<String>) -> Menu<C> {
        let panel = Panel { title: title.into(), ..Panel::default() };
        Menu { panel, commands: Vec::new(), sideways: None, back: None }
    }

    pub fn row(&mut self, row: Row) {
        self.panel.rows.push(row);
    }

    pub fn prompt(&mut self, prompt: Prompt) {
        self.panel.prompts.push(prompt);
    }

    pub fn add(&mut self, choice: impl Into<Choice>, command: C) {
        self.panel.choices.push(choice.into());
        self.commands.push((command, None));
    }

    /// Adds a value that can be changed. `command` is given -1 for left, 1 for right and 0 for confirm.
    pub fn add_adjustable(&mut self, label: &str, value: String, command: impl Fn(i32) -> C) {
        self.panel.choices.push(Choice::new(label, Look::Adjustable(value)));
        self.commands.push((command(0), Some([command(-1), command(1)])));
    }

    /// Adds a choice that the back and pause buttons choose too.
    pub fn add_back(&mut self, label: &str, command: C) {
        self.panel.back = Some(self.commands.len());
        self.add(label, command.clone());
        self.on_back(command);
    }

    pub fn on_back(&mut self, command: C) {
        self.back = Some(command);
    }

    /// Gives left and right something to do on the choices that are not adjustable.
    pub fn on_sideways(&mut self, left: C, right: C) {
        self.sideways = Some([left, right]);
    }

    /// The command that confirming would give.
    pub fn selected(&self, cursor: Cursor) -> Option<&C> {
        self.commands.get(cursor.selected).map(|(command, _)| command)
    }

    pub fn navigate(&self, cursor: &mut Cursor, input: &TickInput, screen: Screen, cues: &mut Cues) -> Option<C> {
        if input.menu.is_empty() && input.pointer.is_idle() || self.commands.is_empty() {
            return None;
        }
        let layout = Layout::new(&self.panel, screen, *cursor);
        *cursor = layout.cursor;
        let intent = if input.menu.is_empty() {
            follow_pointer(cursor, &input.pointer, &layout)
        } else {
            self.follow_buttons(cursor, input.menu, &layout)
        };
        if (cursor.selected, cursor.across) != (layout.cursor.selected, layout.cursor.across) {
            cues.play(&sounds::MOVE);
        }
        let (command, own_sideways) = &self.commands[cursor.selected];
        let (command, sound) = match intent? {
            Intent::Choose => (command, &sounds::CONFIRM),
            Intent::Adjust(step) => {
                (&own_sideways.as_ref().or(self.sideways.as_ref())?[usize::from(step > 0)], &sounds::MOVE)
            }
            Intent::Back => (self.back.as_ref()?, &sounds::BACK),
        };
        cues.play(sound);
        Some(command.clone())
    }

    fn follow_buttons(&self, cursor: &mut Cursor, pressed: Buttons, layout: &Layout) -> Option<Intent> {
        let axis = |less, more| i32::from(pressed.has(more)) - i32::from(pressed.has(less));
        let (right, down) = (axis(Button::Left, Button::Right), axis(Button::Up, Button::Down));
        // Left or right on the same tick as confirm is a player who is already steering.
        let sideways = if pressed.has(Button::A) { 0 } else { right };
        let mut step = down;
        if self.panel.is_grid {
            (cursor.selected, step) = (layout.choice_past(cursor.selected, down).unwrap_or(cursor.selected), sideways);
        } else if self.panel.choices.iter().any(|choice| matches!(choice.look, Look::Spot(_))) {
            cursor.selected = layout.spot_beside(cursor.selected, sideways).unwrap_or(cursor.selected);
        } else if layout.buttons && layout.pager.is_none() {
            let row = &self.panel.row;
            match row.iter().position(|&choice| choice == cursor.selected) {
                Some(place) => cursor.selected = row[(place as i32 + sideways).rem_euclid(row.len() as i32) as usize],
                None => step += sideways,
            }
        }
        cursor.selected = (cursor.selected as i32 + step).rem_euclid(self.commands.len() as i32) as usize;
        cursor.last_tapped = None;
        let has_keys = self.panel.choices.iter().any(|choice| matches!(choice.look, Look::Keys(_)));
        let is_adjustable = self.commands[cursor.selected].1.is_some();
        if !is_adjustable && (has_keys || layout.pager.is_some()) {
            cursor.across = cursor.across.wrapping_add(right);
        }
        if pressed.has(Button::A) {
            Some(Intent::Choose)
        } else if pressed.has(Button::B) || pressed.has(Button::Start) {
            Some(Intent::Back)
        } else {
            (right != 0).then_some(Intent::Adjust(right))
        }
    }

    pub fn arranged(mut self, arrangement: Arrangement) -> Menu<C> {
        self.panel.arrangement = arrangement;
        self
    }
}

fn follow_pointer(cursor: &mut Cursor, pointer: &Pointer, layout: &Layout) -> Option<Intent> {
    if pointer.wheel != 0 {
        return turn_wheel(cursor, pointer.wheel, layout);
    }
    if let Some(scroll) = &layout.scroll
        && pointer.phase != Phase::Hover
        && layout.hit(pointer.from).is_none()
        && scroll.track.inset(-SCROLL_BAR_REACH).contains(pointer.from)
    {
        scroll_to(cursor, scroll.first_at(pointer.at), scroll);
        return None;
    }
    if let Some(scroll) = layout.scroll.as_ref().filter(|_| pointer.tapped())
        && let Some(side) = scroll.arrows().find(|(_, area)| area.contains(pointer.from)).map(|(side, _)| side)
    {
        scroll_to(cursor, cursor.scroll.saturating_add_signed(side as isize * scroll.visible.len() as isize), scroll);
        return None;
    }
    if pointer.dragged && pointer.phase != Phase::Hover {
        drag(cursor, pointer, layout);
        return None;
    }
    if pointer.phase == Phase::Pressed {
        cursor.grabbed_scroll = cursor.scroll;
    }
    // A finger rolls a little as it lifts, so a tap counts where it began.
    let hit = layout.hit(if pointer.phase == Phase::Hover { pointer.at } else { pointer.from })?;
    let (index, intent) = match hit {
        Hit::Page(step) => {
            cursor.across = cursor.across.wrapping_add(if pointer.tapped() { step } else { 0 });
            return None;
        }
        Hit::Key(index, column) => {
            cursor.across = column as i32;
            (index, Intent::Choose)
        }
        Hit::Arrow(index, step) => (index, Intent::Adjust(step)),
        Hit::Choice(index) => (index, Intent::Choose),
    };
    cursor.selected = index;
    if !pointer.tapped() {
        return None;
    }
    let is_spot = matches!(layout.panel.choices[index].look, Look::Spot(_));
    let is_second_tap = cursor.last_tapped.replace(index) == Some(index);
    (!is_spot || is_second_tap || pointer.hovered).then_some(intent)
}

/// It scrolls the choices if they scroll, or else turns the pages, or else changes a sidebar's value or moves the cursor.
fn turn_wheel(cursor: &mut Cursor, notches: i32, layout: &Layout) -> Option<Intent> {
    if let Some(scroll) = &layout.scroll {
        scroll_to(cursor, cursor.scroll.saturating_add_signed(notches as isize), scroll);
    } else if layout.pager.is_some() {
        cursor.across = cursor.across.wrapping_add(notches.signum());
    } else if matches!(layout.panel.arrangement, Arrangement::Sidebar) {
        return Some(Intent::Adjust(notches.signum()));
    } else {
        cursor.selected = cursor.selected.saturating_add_signed(notches as isize).min(layout.areas.len() - 1);
    }
    None
}

/// Choices follow the pointer, and a page turns when it is let go.
fn drag(cursor: &mut Cursor, pointer: &Pointer, layout: &Layout) {
    let (back, up) = (pointer.from.0 - pointer.at.0, pointer.from.1 - pointer.at.1);
    let is_sideways = back.abs() > up.abs();
    match &layout.scroll {
        Some(scroll) if layout.pager.is_none() || is_sideways == (scroll.pitch.0 > 0) => {
            let steps = if scroll.pitch.0 > 0 { back * 2 / scroll.pitch.0 } else { up * 2 / scroll.pitch.1 };
            // Half a choice's length is enough for the next step.
            let steps = (steps + steps.signum()) / 2;
            scroll_to(cursor, cursor.grabbed_scroll.saturating_add_signed(steps as isize), scroll);
        }
        _ if layout.pager.is_some() && pointer.phase == Phase::Released => {
            cursor.across = cursor.across.wrapping_add(if is_sideways { back } else { up }.signum());
        }
        _ => {}
    }
}

/// The selection stays in view.
fn scroll_to(cursor: &mut Cursor, first: usize, scroll: &Scroll) {
    let shown = scroll.visible.len();
    cursor.scroll = first.min(scroll.places.len() - shown);
    // A wide choice that is half out of view would pull the run back.
    let (places, in_view) = (&scroll.places, cursor.scroll..cursor.scroll + shown);
    let is_whole =
        |&place: &usize| (0..places.len()).all(|other| places[other] != places[place] || in_view.contains(&other));
    let selected = places.iter().position(|&choice| choice == cursor.selected).unwrap_or(usize::MAX);
    if let Some(nearest) = in_view.clone().filter(is_whole).min_by_key(|place| place.abs_diff(selected)) {
        cursor.selected = places[nearest];
    }
}
