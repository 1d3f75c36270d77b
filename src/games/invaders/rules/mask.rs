//! The shapes that the rules work on pixel by pixel. They are not read from sprites, so redrawing cannot change a score.

/// One number for each row, with bit 0 as the leftmost pixel.
pub type Mask<const HEIGHT: usize> = [u32; HEIGHT];

pub const SHIELD_WIDTH: i32 = 22;
pub const SHIELD_HEIGHT: usize = 16;

#[rustfmt::skip]
pub const SHIELD: Mask<SHIELD_HEIGHT> = parse([
    ".....############.....",
    "...################...",
    "..##################..",
    ".####################.",
    "######################",
    "######################",
    "######################",
    "######################",
    "######################",
    "######################",
    "######################",
    "######################",
    "########......########",
    "#######........#######",
    "######..........######",
    "#####............#####",
]);

/// The hole that a missile leaves in a shield.
#[rustfmt::skip]
pub const MISSILE_BURST: Mask<8> = parse([
    ".#.#..#.",
    "..###...",
    "#.####.#",
    ".######.",
    ".#####..",
    "#.#####.",
    "...##..#",
    ".#..#...",
]);

/// The hole that a bomb leaves in a shield.
#[rustfmt::skip]
pub const BOMB_BURST: Mask<8> = parse([
    "..###.",
    "#.###.",
    ".#####",
    ".####.",
    "#.####",
    ".####.",
    "..#..#",
    "#..#..",
]);

pub const fn parse<const HEIGHT: usize>(rows: [&str; HEIGHT]) -> Mask<HEIGHT> {
    let mut mask = [0; HEIGHT];
    let mut y = 0;
    while y < HEIGHT {
        let row = rows[y].as_bytes();
        let mut x = 0;
        while x < row.len() {
            if row[x] == b'#' {
                mask[y] |= 1 << x;
            }
            x += 1;
        }
        y += 1;
    }
    mask
}
