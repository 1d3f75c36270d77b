//! Our side of `scripts/benchmark`. It lives among the tests only to reach what is private, and judges nothing.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use crate::console::{Button, Buttons, Canvas, Colour, Rect, Screen, Sprite};
use crate::shell::input::Scripted;
use crate::shell::{Event, Launch, Shell, Wanted};

const PLACES: i32 = 256;

/// The fastest of several rounds, in nanoseconds.
fn fastest(rounds: u32, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let began = Instant::now();
        work();
        began.elapsed().as_secs_f64() * 1e9
    };
    (0..rounds).map(time).fold(f64::MAX, f64::min)
}

/// A disc with scattered holes. `benches/sdl.c` makes the same, and draws it at the same places.
fn sprite(size: usize) -> Sprite {
    let pixel = |at: usize| {
        let [x, y] = [at % size, at / size];
        let inside = (2 * x + 1).abs_diff(size).pow(2) + (2 * y + 1).abs_diff(size).pow(2) < size * size;
        if inside && (x * 7 + y * 13) % 11 != 0 { 1 + ((x / 2 + y) % 30) as u8 } else { 0 }
    };
    Sprite::new(size, size, Vec::from_iter((0..size * size).map(pixel)).leak())
}

fn primitive(name: &str, draw: impl Fn(&mut Canvas, i32, i32, Colour)) {
    let mut canvas = Canvas::new(Screen::WIDE);
    let colours = [Colour::NIGHT, Colour::SLATE, Colour::STONE];
    let round = || {
        (0..PLACES).for_each(|at| draw(black_box(&mut canvas), at * 37 % 256, at * 23 % 116, colours[at as usize % 3]))
    };
    let nanoseconds = fastest(400, round) / f64::from(PLACES);
    let checksum = canvas.indices().iter().fold(0u32, |sum, &index| sum.wrapping_mul(31).wrapping_add(index.into()));
    println!("\nresult {name} {nanoseconds} {checksum}");
}

/// Each tick is timed in several whole runs and its fastest time kept, which leaves out the machine's hiccups.
fn busiest_frame(name: &str, launch: &Launch, ticks: usize) {
    let mut times = vec![f64::MAX; ticks];
    let mut copy = f64::MAX;
    let inputs = pilots_buttons(launch, ticks);
    for _ in 0..25 {
        let mut shell = Shell::new(games(), launch.clone(), None);
        let mut canvas = Canvas::new(shell.screen());
        let (mut rgba, mut other) = (canvas.to_rgba(), canvas.to_rgba());
        for (time, &held) in times.iter_mut().zip(&inputs) {
            shell.handle(Event::Script(Scripted { buttons: [held, Buttons::default()], pointer: None }));
            *time = time.min(fastest(1, || {
                shell.tick();
                shell.scene().draw(&mut canvas);
                canvas.expand(black_box(&mut rgba));
            }));
        }
        copy = copy.min(fastest(200, || black_box(&mut other).copy_from_slice(black_box(&rgba))));
    }
    let (tick, worst) = times.iter().enumerate().skip(1).max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
    println!("\nframe {name} {worst} {copy} {tick}");
}

/// What the built-in player would press, so that its thinking is not timed.
fn pilots_buttons(launch: &Launch, ticks: usize) -> Vec<Buttons> {
    let mut shell = Shell::new(games(), Launch { autoplay: true, ..launch.clone() }, None);
    for _ in 0..2 * ticks {
        shell.tick();
    }
    let inputs = shell.last_recording().unwrap().inputs;
    let held = (0..).map(|tick| inputs.get(tick).unwrap_or_default().players[0].held);
    std::iter::once(Buttons::default().with(Button::A)).chain(held).take(ticks).collect()
}

fn games() -> Vec<Arc<crate::Cartridge>> {
    crate::built_in().into_iter().map(Arc::new).collect()
}

#[test]
#[ignore = "it is run by scripts/benchmark"]
fn benchmark() {
    let (small, large) = (sprite(16), sprite(64));
    primitive("sprite16", |canvas, x, y, _| canvas.sprite(black_box(small), x, y));
    primitive("sprite64", |canvas, x, y, _| canvas.sprite(black_box(large), x, y));
    primitive("rectangle", |canvas, x, y, colour| canvas.fill(black_box(Rect::new(x, y, 48, 32)), colour));
    primitive("clear", |canvas, _, _, colour| canvas.clear(colour));
    let launch = |game: &str, stage: Option<usize>| {
        let level = stage.map(|stage| std::path::PathBuf::from((stage + 1).to_string()));
        let wanted = Wanted { game: Some(game), level: level.as_deref(), ..Wanted::default() };
        let target = wanted.resolve(&games(), Default::default(), &|_| Err(String::new())).unwrap();
        Launch { target, seed: 1, ..Launch::default() }
    };
    busiest_frame("Caterpillar", &launch("caterpillar", None), 1800);
    busiest_frame("Caterpillar,_last_garden", &launch("caterpillar", Some(23)), 1400);
    busiest_frame("Caterpillar,_night", &launch("caterpillar", Some(21)), 1000);
    busiest_frame("Cat", &launch("cat", None), 3000);
    busiest_frame("Invaders", &launch("invaders", None), 6200);
}
