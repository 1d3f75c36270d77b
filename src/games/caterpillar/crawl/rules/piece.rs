//! The designed pieces of gardens, from `pieces.txt`.

use std::sync::LazyLock;

pub const WIDTH: i8 = 8;
pub const HEIGHT: i8 = 9;

#[derive(Debug, PartialEq, Eq)]
pub struct Piece {
    /// What it is mostly made of.
    pub kind: &'static str,
    pub name: String,
    pub rows: Vec<&'static str>,
}

static SEASONS: LazyLock<Vec<Vec<Piece>>> = LazyLock::new(|| {
    let is_data = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let lines = Vec::from_iter(include_str!("pieces.txt").lines().filter(is_data));
    lines.chunks(1 + HEIGHT as usize).map(read_season).collect()
});

fn read_season(lines: &[&'static str]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (column, title) in lines[0].split(' ').enumerate() {
        let (kind, name) = title.split_once(':').unwrap_or_default();
        let rows = lines[1..].iter().filter_map(|line| line.split(' ').nth(column)).collect();
        pieces.push(Piece { kind, name: name.replace('_', " "), rows });
    }
    pieces
}

pub fn of_season(season: usize) -> &'static [Piece] {
    &SEASONS[season]
}
