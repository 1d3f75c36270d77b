//! The five districts, in the order of the way home.

use std::sync::LazyLock;

use super::piece::{self, Piece};
use super::tricks::{self, Trick};

pub struct District {
    pub id: &'static str,
    pub name: &'static str,
    pub pieces: LazyLock<Vec<Piece>>,
    pub trick: &'static Trick,
    /// The tier of its first pieces and of its last, in tenths.
    pub tiers: (i32, i32),
    /// The name of the common piece that is repeated under its chase.
    pub chase_piece: &'static str,
}

fn read(text: &'static str) -> Vec<Piece> {
    piece::parse(text).expect("the built-in pieces are tested")
}

/// Those that suit any district.
pub static COMMON_PIECES: LazyLock<Vec<Piece>> = LazyLock::new(|| read(include_str!("pieces/common.txt")));

pub static DISTRICTS: [District; 5] = [
    District {
        id: "terraces",
        name: "The Terraces",
        pieces: LazyLock::new(|| read(include_str!("pieces/terraces.txt"))),
        trick: &tricks::LOBS,
        tiers: (10, 22),
        chase_piece: "bare_chase",
    },
    District {
        id: "market",
        name: "The Night Market",
        pieces: LazyLock::new(|| read(include_str!("pieces/market.txt"))),
        trick: &tricks::TRAYFUL,
        tiers: (14, 32),
        chase_piece: "chase",
    },
    District {
        id: "harbour",
        name: "The Harbour",
        pieces: LazyLock::new(|| read(include_str!("pieces/harbour.txt"))),
        trick: &tricks::NETS,
        tiers: (16, 36),
        chase_piece: "broken_chase",
    },
    District {
        id: "cathedral",
        name: "The Cathedral",
        pieces: LazyLock::new(|| read(include_str!("pieces/cathedral.txt"))),
        trick: &tricks::BROLLY,
        tiers: (17, 38),
        chase_piece: "chase",
    },
    District {
        id: "works",
        name: "The Works",
        pieces: LazyLock::new(|| read(include_str!("pieces/works.txt"))),
        trick: &tricks::DOUBLING_BACK,
        tiers: (19, 42),
        chase_piece: "broken_chase",
    },
];
