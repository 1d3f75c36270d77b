//! What a screen is, to the shell.

use std::sync::Arc;

use super::context::Context;
use super::input::{Device, TickInput};
use super::ui::{Cursor, Menu, Panel, Prompt, Toolbar};
use crate::console::puzzle::Marks;
use crate::console::{Backing, Button, Canvas, Sound};

/// One screen, which owns its cursor and whatever else it must remember. Only the top page of the stack is called.
pub trait Page {
    /// Acts on one tick's input.
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition;

    fn view(&self, cx: &Context) -> View;

    /// Is called each time that the page comes to the top: when it is opened, and when it is returned to.
    fn enter(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Does one short step of any long work. Between ticks, a host calls it for as long as it can spare.
    fn work(&mut self, _: &mut Context) -> Option<Transition> {
        None
    }

    fn role(&self) -> Role {
        Role::Menu
    }

    /// Music of its own, which takes the place of the game's or the title's.
    fn tune(&self) -> Option<&'static Sound> {
        None
    }

    /// The same, for a page that needs to say more than which tune.
    fn backing(&self) -> Option<Backing> {
        self.tune().map(Backing::tune)
    }

    /// A message of its own, which outranks any other.
    fn notice(&self) -> Option<&str> {
        None
    }

    /// The text so far, on a page that takes some.
    fn typed_text(&self) -> Option<&str> {
        None
    }

    /// What that text is.
    fn field_name(&self) -> &str {
        ""
    }

    /// Whether closing it would lose something, such as its undo.
    fn holds_work(&self) -> bool {
        self.role() == Role::Pause
    }

    /// Whether what it shows goes into a clip.
    fn is_filmed(&self) -> bool {
        true
    }

    /// The device from which it is waiting for any press at all, so that nothing else may act on one.
    fn listens_to(&self) -> Option<Device> {
        None
    }
}

pub enum Transition {
    Stay,
    Push(Box<dyn Page>),
    Pop,
    Replace(Box<dyn Page>),
    /// Back to the title, with these pages on top of it.
    Reset(Vec<Box<dyn Page>>),
    Quit,
}

impl Transition {
    pub fn push(page: impl Page + 'static) -> Transition {
        Transition::Push(Box::new(page))
    }

    pub fn replace(page: impl Page + 'static) -> Transition {
        Transition::Replace(Box::new(page))
    }

    pub fn title() -> Transition {
        Transition::Reset(Vec::new())
    }
}

/// How the shell treats input and sound while a page is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Menu,
    /// The game is running.
    Play,
    /// The game is paused. Its music is muffled and no clip is recorded, under any page that is opened from here too.
    Pause,
    /// A menu that needs the music to be heard, even in a pause.
    MusicVolume,
}

pub type Backdrop = Arc<dyn Fn(&mut Canvas) + Send + Sync>;

/// What a page shows.
#[derive(Clone, Default)]
pub struct View {
    pub panel: Option<(Panel, Cursor)>,
    /// The panel and the badge are not drawn, though a program still finds the panel open.
    pub hides_panel: bool,
    pub hides_badge: bool,
    /// Takes the place of the game, or of the glasshouse where there is no game.
    pub backdrop: Option<Backdrop>,
    /// Buttons to draw on the screen for a player who is using a pointer.
    pub buttons: Vec<Button>,
    /// Shown in a corner of the game.
    pub hint: Option<Prompt>,
    /// Shown along the bottom of the game.
    pub toolbar: Option<Toolbar>,
    /// Drawn over the game, with their clock.
    pub marks: Option<(Marks, u32)>,
}

impl View {
    pub fn menu<C>(menu: Menu<C>, cursor: Cursor) -> View {
        View { panel: Some((menu.panel, cursor)), ..View::default() }
    }

    pub fn in_front_of(self, draw: impl Fn(&mut Canvas) + Send + Sync + 'static) -> View {
        View { backdrop: Some(Arc::new(draw)), ..self }
    }
}
