//! What an event throws into the air, in the course's coordinates.

use super::show::{Effect, Show};
use crate::assets::sprites::{cat as classic, lives_things as art};
use crate::console::motion::{between, flung, scatter, sine};
use crate::console::{Canvas, Colour, Point, Style};
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::Journey;
use crate::games::cat::lives::rules::kind::Kind;

const WORDS_TICKS: i32 = 36;

pub fn draw(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    for &Effect { event, at: (x, y), age } in show.recent() {
        match event {
            Event::Leapt | Event::Rebounded => canvas.play_once(classic::PUFF, (x - 2, y + 8), age / 3),
            Event::Landed { .. } | Event::Scrambled => canvas.play_once(art::DUST, (x - 4, y + 1), age / 4),
            // Over the vet, a ring would be one flash too many.
            Event::Bounced { off, .. } if off.kind != Kind::Vet => {
                canvas.play_once(art::RING, (off.area.centre().0, off.area.y), age / 3);
                if off.kind == Kind::Pigeon {
                    draw_feathers(canvas, off.area.centre(), age);
                }
            }
            Event::Ate { fish, .. } => canvas.play_once(art::SPARKLE, fish.area.centre(), age / 3),
            Event::Drank { bottle, .. } if bottle.is_harmful() => canvas.play_once(art::SPLASH, (x + 8, y), age / 4),
            Event::Smashed(_) if age < 8 => canvas.centred(classic::BANG, x + 14, y, Style::new()),
            Event::Crashed(_) => {
                // It keeps its place on the screen, since the street soon scrolls on.
                let x = journey.runner.hit_box().centre().0 + 30 + sine(age * 5, 4);
                canvas.centred(
                    art::ANGEL.frame(age as u32 / 10),
                    x,
                    y.min(176) - 10 - age * age / 48 - age / 3,
                    Style::new(),
                );
            }
            _ => {}
        }
    }
    draw_words(canvas, journey, show);
}

fn draw_feathers(canvas: &mut Canvas, (x, y): Point, age: i32) {
    for feather in (0..3).filter(|feather| age < 22 + 4 * feather) {
        let (right, down) = flung(scatter([x, feather]), age.min(12) + age / 4 + 4, 16, 6);
        canvas.centred(art::FEATHER.frame((age / 7 + feather) as u32), x + right, y + down, Style::new());
    }
}

fn words(event: Event) -> Option<(String, Colour)> {
    match event {
        Event::Bounced { off, points, .. } if off.kind == Kind::Vet => Some((format!("+{points}"), Colour::YELLOW)),
        Event::Bounced { perfect: true, .. } => Some(("Purrfect!".into(), Colour::YELLOW)),
        Event::Ate { fish, points } if fish.kind == Kind::GoldFish => Some((format!("+{points}"), Colour::YELLOW)),
        Event::Drank { points: 0, .. } => Some(("Yuck!".into(), Colour::PINK)),
        Event::Drank { bottle, points } => {
            Some((format!("{points:+}"), if bottle.is_harmful() { Colour::PINK } else { Colour::LIME }))
        }
        _ => None,
    }
}

/// Only the latest shows. It holds still on the screen behind the cat, since moving letters flicker.
fn draw_words(canvas: &mut Canvas, journey: &Journey, show: &Show) {
    let mut recent = show.recent().iter().rev().take_while(|effect| effect.age < WORDS_TICKS);
    if let Some((effect, (text, colour))) = recent.find_map(|effect| Some((effect, words(effect.event)?))) {
        let y = (effect.at.1 + 8).clamp(24, 156) + between(2, 0, effect.age, 4);
        canvas.label(&text, journey.runner.x() - 36, y, colour);
    }
}
