//! Puts a level or a play on the clipboard as a link or a code, and shows it as a QR code.

use std::sync::Arc;

use super::text_entry::TextEntry;
use crate::assets::sounds::editor as sounds;
use crate::assets::sprites::replay as art;
use crate::console::cartridge::GameMode;
use crate::console::{Colour, Rect, Row, Screen, Style};
use crate::shell::code::{self, Shared};
use crate::shell::context::{Action, Context};
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::recording::{RecordedLevel, Recording};
use crate::shell::ui::{Band, Cursor, Menu, Qr, draw_glasshouse};

/// The least that the panel needs beside the QR code, or under it.
const PANEL_ROOM: i32 = 112;

pub struct Offer {
    label: String,
    about: &'static str,
    code: Result<String, String>,
}

impl Offer {
    pub fn play(label: &str, recording: Recording) -> Offer {
        Offer { label: label.into(), about: "A friend races your ghost.", code: code::write(&Shared::Play(recording)) }
    }

    pub fn level(noun: &str, file: Vec<u8>) -> Offer {
        let code = code::write(&Shared::Level(file));
        Offer { label: format!("Copy the {noun}"), about: "A friend plays it fresh.", code }
    }
}

pub struct Sharing {
    offers: Vec<Offer>,
    cursor: Cursor,
    /// What is on screen, with the text that it was made for. A text may be too long to have one.
    qr: Option<(String, Option<Arc<Qr>>)>,
    /// Making the codes has used up the tick on which it was opened.
    has_ticked: bool,
}

#[derive(Clone)]
enum Command {
    Copy(usize),
    Address,
    Back,
}

fn qr_area(screen: Screen) -> Rect {
    let screen = screen.area();
    if screen.w >= screen.h {
        Rect { w: screen.h.min(screen.w - PANEL_ROOM), ..screen }
    } else {
        Rect { h: screen.w.min(screen.h - PANEL_ROOM), ..screen }
    }
}

impl Sharing {
    pub fn new(offers: Vec<Offer>) -> Sharing {
        Sharing { offers, cursor: Cursor::default(), qr: None, has_ticked: false }
    }

    pub fn of_play(recording: Recording, cx: &Context) -> Sharing {
        let level = match (&recording.level, GameMode::with_files(&cx.games)) {
            (Some(RecordedLevel::File(file)), Some((_, files))) => {
                (files.editing.open)(file).ok().map(|draft| Offer::level(draft.noun(), file.clone()))
            }
            _ => None,
        };
        Sharing::new([Offer::play("Copy this play", recording)].into_iter().chain(level).collect())
    }

    /// The first stays up while the cursor is past them.
    fn shown(&self) -> Option<&Offer> {
        self.offers.get(self.cursor.selected).or(self.offers.first())
    }

    fn link(&self, cx: &Context) -> Option<String> {
        Some(code::link(cx.address(), self.shown()?.code.as_ref().ok()?))
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Share");
        menu.panel.band = Band::TEAL;
        menu.panel.keep_clear = Some(qr_area(cx.screen()));
        menu.panel.least_width = cx.screen().area().w;
        for (number, offer) in self.offers.iter().enumerate() {
            menu.add(offer.label.as_str(), Command::Copy(number));
        }
        if cx.own_address.is_none() {
            menu.add("Page address…", Command::Address);
        }
        menu.add_back("Back", Command::Back);
        let how = match &self.qr {
            Some((_, None)) => "Too long for a QR code.",
            _ if cx.address().is_some() => "Send the link, or scan it.",
            _ => "They choose Paste a code.",
        };
        menu.row(Row::text(match (menu.selected(self.cursor), self.shown()) {
            (Some(Command::Address), _) => "With one, a code becomes a link that plays.".into(),
            (_, Some(Offer { code: Err(cause), .. })) => format!("No code: {cause}."),
            (_, offer) => format!("{}\n{how}", offer.map_or("", |offer| offer.about)),
        }));
        menu.prompt(cx.prompts().select());
        menu
    }
}

impl Page for Sharing {
    fn work(&mut self, cx: &mut Context) -> Option<Transition> {
        let link = self.link(cx).filter(|_| self.has_ticked);
        if link.as_ref() == self.qr.as_ref().map(|(text, _)| text) {
            return None;
        }
        let area = qr_area(cx.screen());
        self.qr = link.map(|link| (link.clone(), Qr::new(&link, area.w.min(area.h)).map(Arc::new)));
        Some(Transition::Stay)
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.has_ticked = true;
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => {}
            Some(Command::Copy(number)) => {
                if let Ok(code) = &self.offers[number].code {
                    cx.cues.play(&sounds::COPIED);
                    cx.actions.push(Action::Copy(code::link(cx.address(), code)));
                }
            }
            Some(Command::Address) => {
                return Transition::push(
                    TextEntry::page_address(cx).in_front_of(scenery(View::default(), None, cx), None),
                );
            }
            Some(Command::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let qr = self.qr.as_ref().and_then(|(_, qr)| qr.clone());
        scenery(View { hides_badge: true, ..View::menu(self.menu(cx), self.cursor) }, qr, cx)
    }
}

fn scenery(view: View, qr: Option<Arc<Qr>>, cx: &Context) -> View {
    let clock = cx.tick as u32;
    view.in_front_of(move |canvas| {
        canvas.clear(Colour::TEAL);
        if canvas.screen() == Screen::WIDE {
            draw_glasshouse(canvas, clock);
        }
        let (x, y) = qr_area(canvas.screen()).centre();
        match &qr {
            Some(qr) => qr.draw(canvas, (x, y)),
            None => canvas.centred(art::ENVELOPE, x, y, Style::new()),
        }
    })
}
