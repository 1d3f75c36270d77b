//! `hothouse view`: a file of art or sounds, as it was last saved.

mod gallery;

use std::sync::Arc;

use crate::console::{Backing, Colour, Intensity, Row, ScenePalette, Sound};
use crate::shell::context::Context;
use crate::shell::exhibit::{Exhibit, Mailbox};
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Arrangement, Cursor, Menu};
use gallery::Slide;

const INTENSITIES: [Intensity; 4] = [Intensity::Calm, Intensity::Steady, Intensity::Lively, Intensity::Urgent];

#[derive(Default)]
pub struct Viewer {
    file_name: String,
    mailbox: Mailbox,
    /// What was last read without a mistake stays behind this.
    mistake: Option<String>,
    slides: Vec<Arc<Slide>>,
    looks: Vec<&'static ScenePalette>,
    sounds: Vec<(String, &'static Sound)>,
    /// Which slide or sound is on. These keep their places when the file is read again.
    shown: usize,
    look: usize,
    intensity: usize,
    /// The panel is out of the way until the next press.
    is_bare: bool,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Show(usize),
    Look,
    Bare,
    Intensity(i32),
    Quit,
}

fn is_tune(sound: &Sound) -> bool {
    sound.form.loop_start.is_some()
}

impl Viewer {
    pub fn new(file_name: String, mailbox: Mailbox) -> Viewer {
        Viewer { file_name, mailbox, intensity: 1, ..Viewer::default() }
    }

    fn receive(&mut self, exhibit: Exhibit, cx: &mut Context) {
        (self.slides, self.looks, self.sounds) = match exhibit {
            Exhibit::Art(art) => (gallery::slides(&art).into_iter().map(Arc::new).collect(), art.looks, Vec::new()),
            Exhibit::Sounds(sounds) => (Vec::new(), Vec::new(), sounds),
        };
        self.look = self.look.min(self.looks.len().saturating_sub(1));
        self.show(self.shown.min(self.slides.len() + self.sounds.len() - 1), cx);
    }

    fn show(&mut self, number: usize, cx: &mut Context) {
        self.shown = number;
        if let Some(&(_, effect)) = self.sounds.get(number).filter(|(_, sound)| !is_tune(sound)) {
            cx.cues.play(effect);
        }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new(&self.file_name);
        if let Some(mistake) = &self.mistake {
            menu.panel.title = "A mistake".into();
            menu.row(Row::text(mistake));
        } else if let Some(slide) = self.slides.get(self.shown) {
            self.add_slide_choices(&mut menu, slide);
        } else {
            for (number, (name, sound)) in self.sounds.iter().enumerate() {
                let is_playing = is_tune(sound) && number == self.shown;
                menu.add(
                    format!("{name}{}", if is_playing { " (playing)" } else { "" }).as_str(),
                    Command::Show(number),
                );
            }
            if self.sounds.iter().any(|(_, sound)| is_tune(sound)) {
                menu.add_adjustable("Intensity", self.intensity.to_string(), Command::Intensity);
            }
        }
        menu.add_back("Quit", Command::Quit);
        menu.prompt(cx.prompts().select());
        menu
    }

    fn add_slide_choices(&self, menu: &mut Menu<Command>, slide: &Slide) {
        let count = self.slides.len();
        let [previous, next] = [count - 1, 1].map(|step| Command::Show((self.shown + step) % count));
        let look = self.looks.get(self.look).filter(|_| self.looks.len() > 1).map(|look| look.name.trim_matches('/'));
        let banner = format!("{} {} of {count}", look.unwrap_or_default(), self.shown + 1);
        menu.panel.arrangement = Arrangement::Caption(banner.trim().into());
        menu.row(Row::text(&slide.caption));
        menu.add("Next", next.clone());
        if look.is_some() {
            menu.add("Look", Command::Look);
        }
        menu.add("Hide", Command::Bare);
        menu.on_sideways(previous, next);
    }
}

impl Page for Viewer {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let command = if self.is_bare { None } else { cx.navigate(self.menu(cx), &mut self.cursor, input) };
        self.is_bare &= input.menu.is_empty() && input.pointer.is_idle();
        // A menu's own clicks would be heard over the sound that is being judged.
        cx.cues.clear();
        match command {
            None => {}
            Some(Command::Show(number)) => self.show(number, cx),
            Some(Command::Look) => self.look = (self.look + 1) % self.looks.len(),
            Some(Command::Bare) => self.is_bare = true,
            Some(Command::Intensity(step)) => {
                self.intensity =
                    (self.intensity + if step < 0 { INTENSITIES.len() - 1 } else { 1 }) % INTENSITIES.len();
            }
            Some(Command::Quit) => return Transition::Quit,
        }
        if let Some(reading) = self.mailbox.take() {
            self.mistake = reading.map(|exhibit| self.receive(exhibit, cx)).err();
            self.is_bare &= self.mistake.is_none();
            self.cursor.selected = self.cursor.selected.min(self.menu(cx).panel.choices.len() - 1);
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let (slide, look, clock) = (self.slides.get(self.shown).cloned(), self.looks.get(self.look).copied(), cx.tick);
        let view = if self.is_bare { View::default() } else { View::menu(self.menu(cx), self.cursor) };
        view.in_front_of(move |canvas| match &slide {
            Some(slide) => slide.draw(canvas, look, clock as u32),
            None => canvas.clear(Colour::STONE),
        })
    }

    fn backing(&self) -> Option<Backing> {
        let tune = self.sounds.get(self.shown).map(|&(_, sound)| sound).filter(|sound| is_tune(sound));
        Some(Backing { tune, intensity: INTENSITIES[self.intensity], ..Backing::default() })
    }
}
