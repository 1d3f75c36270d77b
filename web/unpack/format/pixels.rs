//! Guesses each pixel from those above it and to its left, which takes 30% fewer bytes than LZMA does.
//!
//! Guesses are tried in turn, at one coded bit each, and the quickest come first. Neighbours wrap round a drawing's
//! edges, since a poor guess only costs bits. `stride` and `frame` are how far back the row above and the last frame lie.

use super::{Direction, Walk};

/// Larger tables would save 2%, and fall out of the processor's cache.
const SLOTS: usize = 1 << 13;
/// How many pixels one bit can stand for.
const RUN: usize = 8;

/// The chance of a bit, which is learnt quickly at first and then slowly.
#[derive(Clone, Copy)]
struct Odds {
    chance: u16,
    seen: u8,
}

impl Odds {
    fn table(bits: u32) -> Vec<Odds> {
        vec![Odds { chance: 0x8000, seen: 0 }; 1 << bits]
    }

    #[inline(always)]
    fn code(&mut self, direction: &mut impl Direction, bit: bool) -> bool {
        let bit = direction.bit(self.chance, bit);
        let (chance, goal) = (i32::from(self.chance), if bit { 0xffff } else { 1 });
        self.chance = (chance + (((goal - chance) * RATES[usize::from(self.seen)]) >> 15)) as u16;
        self.seen = self.seen.saturating_add(1);
        bit
    }
}

/// Out of 32,768: one over a count and a half.
const RATES: [i32; 256] = {
    let (mut rates, mut seen) = ([0; 256], 0);
    while seen < rates.len() {
        rates[seen] = 0x10000 / (2 * seen as i32 + 3);
        seen += 1;
    }
    rates
};

/// The colours that have followed some neighbours.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Memory {
    /// More of the neighbours' hash, to tell them from others that share the slot.
    check: u8,
    first: u8,
    second: u8,
    /// How well `first` has done, or 0 if these neighbours are new.
    trust: u8,
}

impl Memory {
    fn after(self, colour: u8) -> Memory {
        match (self.first == colour, self.trust) {
            (true, trust) => Memory { trust: (trust + 1).min(15), ..self },
            (false, trust @ 3..) => Memory { second: colour, trust: (trust / 2).min(3), ..self },
            (false, _) => Memory { first: colour, second: self.first, trust: 1, ..self },
        }
    }

    fn grade(self) -> usize {
        usize::from(self.trust > 0) + usize::from(self.trust > 1) + usize::from(self.trust > 4)
    }
}

pub struct Model {
    /// By the nearest eight neighbours, four and two.
    memories: Box<[[Memory; SLOTS]; 3]>,
    /// Where each wider neighbourhood was last seen.
    places: Box<[u32; SLOTS]>,
    /// How far back the pixels lie that the present ones seem to repeat. It is at least a run.
    echo: usize,
    /// A bit for each of the latest pixels, which is set if the echo was wrong.
    misses: u32,
    runs: Vec<Odds>,
    habits: Vec<Odds>,
    first_guesses: Vec<Odds>,
    later_guesses: Vec<Odds>,
    spellings: Vec<Odds>,
}

impl Model {
    pub fn new() -> Model {
        Model {
            memories: Box::new([[Memory::default(); SLOTS]; 3]),
            places: Box::new([0; SLOTS]),
            echo: RUN,
            misses: 0,
            runs: Odds::table(8),
            habits: Odds::table(11),
            first_guesses: Odds::table(15),
            later_guesses: Odds::table(16),
            spellings: Odds::table(16),
        }
    }

    pub fn drawing(&mut self, walk: &mut Walk<impl Direction>, width: usize, height: usize, length: usize) {
        // In a narrower drawing, some of the neighbours above would not be known yet.
        let stride = width.max(RUN + 1);
        (self.echo, self.misses) = (stride, 0);
        for row in 0..length / width {
            let frame = if row < height { stride } else { (width * height).max(RUN) };
            self.row(walk, width, stride, frame);
        }
    }

    // A browser optimises a function only between calls, so long work must be many calls.
    #[inline(never)]
    fn row(&mut self, walk: &mut Walk<impl Direction>, width: usize, stride: usize, frame: usize) {
        let end = walk.at + width;
        while walk.at < end {
            let stop = end.min(walk.at + RUN);
            if stop - walk.at == RUN && self.run(walk, stride, frame) {
                walk.at = stop;
                continue;
            }
            for at in walk.at..stop {
                let known = &walk.module[..at];
                let colour = self.pixel(walk.direction, known, stride, frame, walk.module[at]);
                self.misses = self.misses << 1 | u32::from(colour != known[at - self.echo]);
                walk.module[at] = colour;
            }
            walk.at = stop;
        }
    }

    /// Says with one bit whether a whole run is flat or follows the echo. Most pixels go no further.
    fn run(&mut self, walk: &mut Walk<impl Direction>, stride: usize, frame: usize) -> bool {
        let (module, at) = (&mut *walk.module, walk.at);
        let (above, echoed) = (eight(module, at - stride), eight(module, at - self.echo));
        let flat = u64::from_le_bytes([module[at - 1]; RUN]);
        let echo_fits = self.misses & 0xf == 0 && above == eight(module, at - stride - self.echo);
        if !echo_fits && above != flat {
            return false;
        }
        let guess = if above == flat { flat } else { echoed };
        let signs = [above, echoed, eight(module, at - frame), eight(module, at - 2 * stride)].map(|run| run == guess);
        let goes_on = module[at - stride + RUN] == module[at - 1];
        let context = flags(flags(0, signs), [echo_fits, self.misses == 0, guess == 0, goes_on]);
        let is_right = self.runs[context].code(walk.direction, eight(module, at) == guess);
        if is_right {
            module[at..at + RUN].copy_from_slice(&guess.to_le_bytes());
            self.misses = self.misses << RUN | u32::from(guess != echoed);
        }
        is_right
    }

    /// Codes the pixel that follows `known`, at once if it is the one that has been following these neighbours.
    #[inline(always)]
    fn pixel(&mut self, direction: &mut impl Direction, known: &[u8], stride: usize, frame: usize, colour: u8) -> u8 {
        let at = known.len();
        let (before, above) = (four(known, at - 4), four(known, at - stride - 1));
        let higher = four(known, at - 2 * stride - 1);
        // The nearest eight neighbours, in the order in which `guess` names them.
        let near = before & 0xffff_0000 | higher & 0xff00 | u32::from(known[at - stride - 2]);
        let near = u64::from(above) << 32 | u64::from(near);
        let wide = hash(near.rotate_left(7) ^ (u64::from(before) << 32 | u64::from(higher << 8)).wrapping_mul(31));
        let place = std::mem::replace(&mut self.places[wide >> 8], at as u32) as usize;
        if self.misses & 1 != 0 && place != 0 && at - place >= RUN {
            (self.echo, self.misses) = (at - place, 4);
        }

        let slot = hash(near);
        let best = &mut self.memories[0][slot >> 8];
        let echoed = known[at - self.echo];
        let mut ruled_out = None;
        if best.check == slot as u8 && best.trust > 0 && (best.first == echoed || self.misses & 0xff != 0) {
            let echo_fits = (above ^ four(known, at - self.echo - stride - 1)) & 0xff_ff00 == 0;
            let signs = [echoed, known[at - frame], known[at - 1], known[at - stride]].map(|other| other == best.first);
            let context = flags(best.trust.into(), [echo_fits, self.misses & 3 == 0, self.misses & 0xff == 0]);
            if self.habits[flags(context, signs)].code(direction, colour == best.first) {
                best.trust = (best.trust + 1).min(15);
                return best.first;
            }
            ruled_out = Some(best.first);
        }
        self.guess(direction, known, [stride, frame], near, ruled_out, colour)
    }

    /// Tries every other guess, and learns from the answer.
    #[inline(never)]
    fn guess(
        &mut self,
        direction: &mut impl Direction,
        known: &[u8],
        [stride, frame]: [usize; 2],
        near: u64,
        ruled_out: Option<u8>,
        colour: u8,
    ) -> u8 {
        let at = known.len();
        let above = (near >> 32) as u32;
        let [_, far_up, far_left, left, up_left, up, up_right, _] = near.to_le_bytes();
        let hashes = [near, near & 0x00ff_ffff_ff00_0000, near & 0x0000_ff00_ff00_0000].map(hash);
        let mut fallback = Memory { first: left, second: up, ..Memory::default() };
        let mut memories = [fallback; 3];
        for order in (0..3).rev() {
            let (stored, check) = (self.memories[order][hashes[order] >> 8], hashes[order] as u8);
            fallback = if stored.check == check { stored } else { Memory { check, trust: 0, ..fallback } };
            memories[order] = fallback;
        }
        let [best, good, fair] = memories;

        let (echoed, earlier) = (known[at - self.echo], known[at - frame]);
        let echo_fits = (above ^ four(known, at - self.echo - stride - 1)) & 0xff_ff00 == 0;
        let frame_fits =
            known[at - frame - 1] == left && (above ^ four(known, at - frame - stride - 1)) & 0xff_ff00 == 0;
        let streak = [3, 0xff, !0].into_iter().filter(|recent| self.misses & recent == 0).count();
        let favourite = if streak >= 2 && echo_fits { echoed } else { best.first };
        let backers = |guess| [good.first, fair.first, echoed, earlier, left, up].map(|other| other == guess);

        let colour = 'found: {
            if ruled_out.is_none() {
                let context = flags((best.grade() * 4 + good.grade()) * 4 + streak, backers(favourite));
                let context = flags(context, [best.first == favourite, echo_fits, frame_fits]);
                if self.first_guesses[context].code(direction, colour == favourite) {
                    break 'found favourite;
                }
            }
            let mut tried = [false; 256];
            tried[usize::from(ruled_out.unwrap_or(favourite))] = true;
            let likely = [best.first, good.first, echoed, best.second, fair.first, left, up];
            let unlikely = [good.second, earlier, fair.second, up_right, up_left, far_left, far_up];
            let mut wrong = 0;
            for (rank, &guess) in [likely, unlikely].as_flattened().iter().enumerate() {
                if std::mem::replace(&mut tried[usize::from(guess)], true) {
                    continue;
                }
                let context = flags(rank * 4 + wrong.min(3), backers(guess));
                let context = flags(context, [up_right == guess, best.trust > 0, good.trust > 0, frame_fits]);
                if self.later_guesses[context].code(direction, colour == guess) {
                    break 'found guess;
                }
                wrong += 1;
            }
            self.spell(direction, left, colour)
        };
        for order in 0..3 {
            self.memories[order][hashes[order] >> 8] = memories[order].after(colour);
        }
        colour
    }

    /// Codes a colour bit by bit, once every guess has failed.
    fn spell(&mut self, direction: &mut impl Direction, left: u8, colour: u8) -> u8 {
        let odds = &mut self.spellings[usize::from(left) << 8..];
        (0..8).rev().fold(1, |node, place| flags(node, [odds[node].code(direction, colour >> place & 1 == 1)])) as u8
    }
}

#[inline(always)]
fn eight(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap())
}

#[inline(always)]
fn four(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap())
}

/// A slot in a table, and below it eight bits to check.
fn hash(value: u64) -> usize {
    (value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (56 - SLOTS.ilog2())) as usize
}

/// Appends bits to a number.
#[inline(always)]
fn flags<const N: usize>(number: usize, flags: [bool; N]) -> usize {
    flags.into_iter().fold(number, |number, flag| number << 1 | usize::from(flag))
}
