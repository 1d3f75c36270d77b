//! A whole game for the console: a bee has thirty seconds to visit as many flowers as it can.
//!
//! `cargo run --release --example bee`

use std::process::ExitCode;
use std::sync::LazyLock;

use hothouse::{
    Backing, Button, Canvas, Cartridge, Colour, Cues, Ending, Game, Input, Outcome, Rect, Rng, Row, Setup, Sound,
    Sprite, Style, TICKS_PER_SECOND,
};

const SPRITES: &str = "
sprite bee
..II.II... ..........
..IwIwI... ..........
..kkkkkkk. .IIwkwIkk.
.kykykyyyk .kykykyyyk
kkykykykyk kkykykykyk
.kakakaaak .kakakaaak
..kkkkkkk. ..kkkkkkk.
sprite flower
..11.22..
.1112222.
.88yyy33.
..8yay3..
.77yya44.
.7766554.
..66m55..
.MM.m....
..mmm....
";
const SOUNDS: &str = "
instrument pipe pulse duty=25 sustain=30
instrument bass triangle
effect sip tempo=400
pipe: g5 c6 e6:2
tune buzz tempo=120 bar=8
pipe: e5 eb5 e5 g5 c5:2 r | d5:1 db5 d5 f5 b4:2 r | c5:1 e5 a5 g5 f5 e5 d5:2 | c5:4 r |
bass: c3:4 g2 | g2 b2 | a2 g2 | c3 g2 |
";
static BEE: LazyLock<Sprite> = LazyLock::new(|| Sprite::from_notation(SPRITES, "bee").expect("the bee"));
static FLOWER: LazyLock<Sprite> = LazyLock::new(|| Sprite::from_notation(SPRITES, "flower").expect("the flower"));
static SIP: LazyLock<Sound> = LazyLock::new(|| Sound::from_notation(SOUNDS, "sip").expect("the sip"));
static BUZZ: LazyLock<Sound> = LazyLock::new(|| Sound::from_notation(SOUNDS, "buzz").expect("the tune"));

/// Everything is in here, the random generator too. That is all that rewind and clips need.
#[derive(Clone, PartialEq, Eq)]
struct Meadow {
    bee: Rect,
    facing_left: bool,
    flower: Rect,
    visits: u32,
    ticks_left: u32,
    rng: Rng,
}

impl Meadow {
    fn new(setup: &Setup) -> Meadow {
        let (bee, flower) = (Rect::new(100, 86, 10, 7), Rect::new(200, 85, 9, 9));
        Meadow {
            bee,
            facing_left: false,
            flower,
            visits: 0,
            ticks_left: 30 * TICKS_PER_SECOND,
            rng: Rng::new(setup.seed),
        }
    }
}

impl Game for Meadow {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        let Some(ticks_left) = self.ticks_left.checked_sub(1) else { return };
        self.ticks_left = ticks_left;
        let axis = |less, more| 2 * (i32::from(input.held(more)) - i32::from(input.held(less)));
        let (right, down) = (axis(Button::Left, Button::Right), axis(Button::Up, Button::Down));
        (self.bee.x, self.bee.y) = ((self.bee.x + right).clamp(0, 310), (self.bee.y + down).clamp(0, 173));
        self.facing_left = right < 0 || self.facing_left && right == 0;
        if self.bee.overlaps(self.flower) {
            self.visits += 1;
            (self.flower.x, self.flower.y) = (self.rng.range(8, 303), self.rng.range(20, 160));
            cues.play(&SIP);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.turn_wheel(self.ticks_left);
        canvas.clear(Colour::GRASS);
        (0..320).step_by(40).for_each(|x| canvas.fill(Rect::new(x, 0, 20, 180), Colour::LAWN));
        canvas.recede();
        canvas.sprite(*FLOWER, self.flower.x, self.flower.y);
        canvas.styled(BEE.frame(self.ticks_left / 4), self.bee.x, self.bee.y, Style::new().flip_x(self.facing_left));
        let seconds = self.ticks_left.div_ceil(TICKS_PER_SECOND);
        canvas.label(&format!("{} flowers, {seconds} s left", self.visits), 160, 4, Colour::WHITE);
    }

    fn score(&self) -> u32 {
        self.visits
    }

    fn ending(&self) -> Option<Ending> {
        let tally = || Row::pictured(*FLOWER, format!("Flowers visited: {}", self.visits));
        (self.ticks_left == 0).then(|| Ending::new(Outcome::Won, "Home to the hive").row(tally()))
    }

    fn backing(&self) -> Backing {
        Backing::tune(&BUZZ)
    }
}

fn main() -> ExitCode {
    let cartridge = Cartridge::new("bee", "Bee", Meadow::new)
        .help(Row::pictured(*FLOWER, "Visit all the flowers you can in 30 seconds."))
        .control(&[Button::Left, Button::Up, Button::Down, Button::Right], "Fly");
    hothouse::launch("bee", vec![cartridge])
}
